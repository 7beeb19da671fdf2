"""The size of the show follows the size of the moment, and none of it gives anything away."""

from itertools import groupby

import pygame
import pytest
from helpers import EASY, play, stacked

WAR = "7H 2C KC 5C 4C", "7S AD 9D 6D 4D"  # which the first seat wins, and an ace with it
TRIPLE = "7H 2C 8H 3C 9H 4C KC 5C 6C", "7S 2D 8S AD 9S 4D JD 3D 6D"
THREE_DOWN = "7H 2C 3C 4C KC 5C 6C", "7S 2D 3D 4D 9D 5D 6D"
STEAL = "7H JC 3C 5C 6C", "7S 2D KD 5D 6D"


def film(robot, key="space", frame=0.05):
    """Every sight from a press until the table waits again, or is left."""
    robot.press(key)
    sights = [robot.sight]
    while robot.screen == "TableScene" and not (robot.dealer.awaited or robot.dealer.question):
        robot.app.frame(frame)
        sights.append(robot.sight)
    return sights


def changes(values):
    return [value for value, _ in groupby(values)]


def banners(sights):
    return changes(sight.caption[0] for sight in sights if sight.caption)


def felt(robot):
    return robot.photograph().get_at((5, 300))


def test_the_winning_card_strikes_and_only_then_is_the_loser_knocked_askew(robot):
    stacked(robot, *EASY)
    sights = [s.faces for s in film(robot, frame=1 / 60) if s.field.under("glow") == ["AS"]]
    lunges = [faces["AS"].rect.centerx for faces in sights]
    assert max(lunges) > lunges[-1] + 30
    assert sights[0]["2D"].rect == sights[1]["2D"].rect != sights[-1]["2D"].rect
    ace, two = (sights[-1][code].ink for code in ("AS", "2D"))
    assert two.w / two.h > 1.05 * ace.w / ace.h  # a card that is tilted takes up more width


@pytest.mark.parametrize(
    ("piles", "presses", "winner", "cards", "words"),
    [(EASY, 1, 0, 2, "two"), (EASY[::-1], 1, 1, 2, "two"), (WAR, 2, 0, 6, "six")],
)
def test_the_gain_is_what_the_caption_says_and_what_the_figure_rises_by(
    robot, piles, presses, winner, cards, words
):
    stacked(robot, *piles)
    sights = [sight for _ in range(presses) for sight in film(robot)]
    gains = [[it for it in robot.sight.home(seat).words if it[0] == "+"] for seat in (0, 1)]
    assert (gains[winner], gains[1 - winner]) == ([f"+{cards}"], [])
    assert robot.sight.caption[1].endswith(f"takes {words} cards")
    *_, before, after = changes(sight.counts[winner] for sight in sights)
    assert after - before == cards


@pytest.mark.parametrize("others", [[], ["3H 4H 5H 6H 8H 9H 2H 10H JH"]], ids=["two", "three"])
def test_a_wars_deciding_cards_stay_large_and_its_stake_builds_up_below(robot, others):
    stacked(robot, *TRIPLE, *others)
    play(robot, "space")
    first = robot.sight.faces["7H"].rect
    play(robot, "space", "space", "space")
    faces = robot.sight.faces
    assert faces["KC"].rect.center == pytest.approx(first.center, abs=2)
    assert faces["KC"].rect.h >= first.h - 1
    assert all(faces[code].ink.top > faces["KC"].ink.bottom for code in ("7H", "8H", "9H", "7S"))


def test_a_plain_battle_takes_about_a_second(robot):
    stacked(robot, *EASY)
    assert max(len(film(robot)) for _ in range(4)) * 0.05 <= 1.1


@pytest.mark.usefixtures("pixels")
def test_each_round_of_a_war_changes_the_felt_until_its_cards_are_swept_away(robot):
    stacked(robot, *TRIPLE)
    felts = [felt(robot)]
    for _ in range(5):
        play(robot, "space")
        felts.append(felt(robot))
    peace, *wars, won, after = felts
    assert all(war.g < peace.g for war in wars) and len(set(map(tuple, wars))) == 3
    assert (won, after) == (wars[-1], peace)


@pytest.mark.parametrize("piles", [WAR, WAR[::-1]], ids=["winning", "losing"])
def test_a_wars_last_cards_turn_in_turn_with_the_persons_last(robot, piles):
    mine, theirs = (pile.split()[2] for pile in piles)
    stacked(robot, *piles)
    play(robot, "space")
    sights = film(robot)
    turned = changes({mine, theirs} & set(sight.faces) for sight in sights)
    assert turned == [set(), {theirs}, {mine, theirs}]
    for sight in sights:
        if mine not in sight.faces:
            assert sight.counts[0] == sight.counts[1] and not sight.field.under("glow")[2:]
            assert sight.caption[0] == "WAR!" and all(f.endswith("calm") for f in sight.portraits)


def test_three_cards_down_land_to_the_chant(robot):
    stacked(robot, *THREE_DOWN, face_down=3)
    play(robot, "space")
    chant = {sight.caption[0]: sight.laid[0].count("#") for sight in film(robot)}
    assert list(chant.items())[:4] == [
        ("I…", 1),
        ("I DE…", 2),
        ("I DE-CLARE…", 3),
        ("I DE-CLARE WAR!", 4),
    ]


def test_a_triple_war_ends_with_its_winner_and_the_ace_that_it_cost(robot):
    stacked(robot, *TRIPLE)
    sights = [sight for _ in range(4) for sight in film(robot)]
    assert [banner for banner in banners(sights) if banner.endswith("!")] == [
        *("WAR!", "DOUBLE WAR!", "TRIPLE WAR!", "Fox wins the war!")
    ]
    label, ace = robot.sight.find("Ace captured!"), robot.sight.faces["AD"]
    assert label.rect.colliderect(ace.rect) and ace in robot.sight.battle(1)
    assert not any("Ace captured!" in s.words for s in sights if "AD" not in s.faces)


def test_a_war_of_small_cards_singles_nothing_out(robot):
    stacked(robot, "7H AC 9C 5C 4C", "7S 2D 3D 6D 4D")  # the ace was the winner's own
    play(robot, "space", "space")
    assert "AC" in robot.sight.faces
    assert not [words for words in robot.sight.words if "captured" in words]


def test_a_streak_is_counted_from_three_and_ends_with_a_loss(robot):
    stacked(robot, "AS KS QS JS 2S 3S", "2D 3D 4D 5D 6D 7D")
    streaks = []
    for _ in range(5):
        play(robot, "space")
        streaks += [[words for words in robot.sight.words if "row" in words]]
    assert streaks == [[], [], ["3 in a row"], ["4 in a row"], []]


def test_a_last_card_and_its_survival_each_have_a_moment(robot):
    stacked(robot, "2S AS", "KD 3D")
    play(robot, "space")
    assert robot.sight.caption == ["LAST CARD!", "Fox has one card left"]
    assert "icons/heart" in robot.sight.home(0).pictures
    play(robot, "space")
    assert robot.sight.caption[0] == "SAVED!" and "icons/shield" in robot.sight.home(0).pictures


def test_a_steal_unsays_nothing(robot):
    stacked(robot, *STEAL, underdog=True)
    play(robot, "space")
    sights = film(robot)
    assert banners(sights)[:2] == ["WAR!", "STOLEN!"]
    assert all("JC" in sight.faces for sight in sights if "icons/mask" in sight.pictures)
    rivals = [sight.counts[1] for sight in sights]
    assert rivals == sorted(rivals, reverse=True) and robot.sight.counts == [8, 2]


@pytest.mark.parametrize("down", ["JC", "9C"])
def test_the_wait_for_a_jack_is_the_same_whether_or_not_there_is_one(robot, down):
    stacked(robot, f"7H {down} 4C 2C", "7S 3D KD 2D", underdog=True)
    play(robot, "space")
    robot.press("space")
    robot.until(lambda: "Jack hiding" in robot.sight.caption[-1])
    assert robot.sight.caption == ["WAR!", "King beats four. But is a Jack hiding?"]
    assert robot.sight.counts == [1, 1] and down not in robot.sight.faces
    robot.until(lambda: robot.sight.counts == ([7, 1] if down == "JC" else [1, 7]))


def test_a_knock_out_has_its_banner_and_stars(robot):
    stacked(robot, "AS 2S", "2D KD", "2H 3H")
    play(robot, "space", "space")
    assert robot.sight.caption[0] == "KNOCK-OUT!"
    assert ["icons/star" in robot.sight.home(seat).pictures for seat in range(3)] == [0, 0, 1]


WARS = [(WAR, {}), (THREE_DOWN, {"face_down": 3}), (STEAL, {"underdog": True})]


@pytest.mark.parametrize(("piles", "rules"), WARS)
def test_a_press_hurries_a_war_as_far_as_its_verdict(robot, piles, rules):
    def frames(*keys):
        stacked(robot, *piles, **rules)
        play(robot, "space")
        robot.press("space", *keys)
        return next(n for n in range(999) if robot.app.frame(0.02) or told(robot, "wins the war"))

    assert frames("space") < frames() / 2.5


def told(robot, words):
    return any(words in line for line in robot.sight.caption)


@pytest.mark.parametrize("every", [3, 14, 40], ids=["mashing", "often", "every two seconds"])
@pytest.mark.parametrize(("piles", "rules"), WARS)
def test_no_run_of_presses_hurries_a_war_past_its_verdict(robot, piles, rules, every):
    stacked(robot, *piles, automatic_war=True, **rules)
    verdict, seen = "STOLEN!" if "underdog" in rules else "Fox wins the war!", 0
    for frame in range(200):
        robot.press("space") if frame % every == 0 else robot.app.frame(0.05)
        seen += 0.05 * told(robot, verdict)
        if seen and not told(robot, verdict):
            break
    assert seen > 0.9


@pytest.mark.usefixtures("pixels")
def test_a_held_key_flashes_nothing_more_than_three_times_a_second(robot):
    """A flash is a brightening and a darkening, each of a tenth, of a quarter of the window."""
    stacked(robot, *TRIPLE, automatic_war=True)
    robot.settings.speed = 3
    robot.hold("space")
    lights = []
    for _ in range(30 * 6):
        robot.app.frame(1 / 30)
        quarters = pygame.transform.smoothscale(robot.window, (2, 2))
        lights += [[quarters.get_at((x, y)).grayscale().r for x in (0, 1) for y in (0, 1)]]
    swings = []
    for light in zip(*lights, strict=True):
        level, turns = light[0], []
        for frame, now in enumerate(light):
            if abs(now - level) > 25:
                turns, level = [*turns, (frame, now > level)], now
        swings += [[next(same)[0] for _, same in groupby(turns, lambda turn: turn[1])]]
    assert any(swings)
    assert all(b - a >= 30 for at in swings for a, b in zip(at, at[6:], strict=False))


def test_with_reduced_motion_a_war_is_all_there_and_nothing_moves_between_its_pictures(robot):
    def war(calm):
        robot.settings.reduced_motion = calm
        stacked(robot, *THREE_DOWN, face_down=3)
        sights = film(robot) + film(robot)
        places = changes([tuple(mark.rect) for mark in sight] for sight in sights)
        return changes(sight.caption for sight in sights), robot.sight.words, len(places)

    (*calm, pictures), (*lively, frames) = war(calm=True), war(calm=False)
    assert calm == lively and pictures < frames / 3


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.usefixtures("pixels")
def test_one_screen_dissolves_into_the_next_unless_motion_is_reduced(robot, calm):
    def window():
        return pygame.image.tobytes(robot.window, "RGB")

    robot.settings.reduced_motion = calm
    robot.tap("Records")
    robot.app.frame(0)
    at_once = window()
    robot.wait(0.2)
    soon = window()
    robot.wait(1)
    assert (at_once == soon) == calm and soon == window()
