"""Where things lie on the table, in windows of every shape and as seats empty."""

from itertools import combinations

import pygame
import pytest
from helpers import play, stacked

from war_game.ui.kit import theme
from war_game.ui.table.paint.plan import TOP_BAR

WINDOWS = {"small": (800, 600), "usual": (1066, 600), "wide": (1400, 600), "tall": (800, 1400)}
WINDOWS |= {"widest": (2134, 600), "square": (800, 800)}
# A plain battle, a war with three cards down, and two more battles.
PILES = "AS 7S 2S 3S 4S KS 9S 8S", "KD 7D 2D 3D 4D QD 6D 5D", "QH 5H 2H 3H 4H JH 6H 8H"
PILES += ("JC 5C 2C 3C 4C 9C 6C 8C",)
PAIRS = "2H 3H 4H 5H 6H 7H 8H", "2C 3C 4C 5C 6C 7C 8C"
HAND, SUMS = {"turn_up": "from_hand", "one_pass": True}, {"turn_up": "sum"}


def span(marks):
    first, *others = (mark.ink for mark in marks)
    return first.unionall(others)


def battle(robot, window, players):
    robot.resize(WINDOWS[window])
    stacked(robot, *PILES[:players], people=4)
    play(robot, "space")
    return robot.sight


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("window", WINDOWS)
def test_every_seat_and_card_is_in_the_window_and_clear_of_the_others(robot, window, players):
    sight = battle(robot, window, players)
    inks = [mark.ink for mark in (*sight.of("face"), *sight.faces.values())]
    assert len(inks) == 2 * players
    assert pygame.Rect((0, 0), WINDOWS[window]).contains(span([*sight.cards, *sight.of("words")]))
    assert not [pair for pair in combinations(inks, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("window", ["small", "wide", "tall", "square"])
def test_every_hand_is_in_the_window_and_clear_of_the_faces_and_the_battle(robot, window, players):
    robot.resize(WINDOWS[window])
    stacked(robot, *PILES[:players], people=4, **HAND)
    play(robot, *"3" * (players - 1))
    robot.press("3")
    robot.until(lambda: robot.frame.after.unswept)
    sight, played = robot.sight, ["AS", "KD", "QH", "JC"][:players]
    held = [
        span(mark for code, mark in sight.faces.items() if code[-1] == it[-1] and code != it)
        for it in played
    ]
    inks = [*held, *(mark.ink for mark in (*sight.of("face"), *map(sight.faces.get, played)))]
    assert len(sight.faces) >= 3 * players
    assert pygame.Rect((0, 0), WINDOWS[window]).contains(span(sight.cards))
    assert not [pair for pair in combinations(inks, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("window", "side"), [("tall", 1), ("wide", 0)])
def test_a_tall_or_very_wide_window_is_used(robot, window, side, players):
    sight = battle(robot, window, players)
    used = span([*sight.cards, *sight.of("face"), *sight.of("words")])
    assert used.size[side] > 0.8 * WINDOWS[window][side]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("window", ["tall", "wide"])
def test_more_room_never_makes_the_cards_smaller(robot, window, players):
    small, large = (battle(robot, it, players).faces["AS"].ink.h for it in ("small", window))
    assert large >= small


@pytest.mark.parametrize("window", ["tall", "wide"])
def test_each_of_four_people_lays_by_clicking_their_own_face(robot, window):
    robot.resize(WINDOWS[window])
    stacked(robot, *PILES, people=4)
    for ready, name in enumerate(["Cat", "Fox", "Bear"], 1):
        robot.tap(next(m for m in robot.sight.of("face") if m.what.startswith(name.lower())))
        robot.settle()
        assert [name, "Ready"] in robot.sight.plates
        assert robot.sight.words.count("Ready") == ready


def test_survivors_close_up_at_the_press_after_a_knock_out(robot):
    def places():
        return [mark.pixels for mark in robot.sight.of("face")]

    stacked(robot, "AS 2S 3S", "KD 2D 4D", people=2)
    duel = places()
    stacked(robot, "AS 2S", "2D 3D", "3H 9H", people=3)
    play(robot, "space", "space")
    assert [face.colour for face in robot.sight.of("face")] == ["", "faded", ""]
    play(robot, "space")
    assert robot.sight.plates == [["Fox"], ["Bear"]]
    assert places() == duel
    assert theme.SEATS[2] in [mark.colour for mark in robot.sight.home(1)]


def trespasses(robot):
    """The buttons and the lines of the caption or the scoreboard that a card is touching."""
    sight, top = robot.sight, robot.app.stage.canvas.window_rect.top
    grounds = [b for b in sight.of("box") if b.colour in (theme.PANEL, theme.GOLD, theme.IVORY)]
    # The rest are marks that belong on a card, and a rival's remarks.
    buttons = [box for box in grounds if box.rect.y < top + 20 or box.rect.h > 60]
    if race := sight.plan.scoreboard:  # which is printed on the felt
        buttons = [box for box in buttons if not race.collidepoint(box.rect.center)]
    said = *sight.within(-999, top, 4000, TOP_BAR), *sight.within(sight.plan.captions)
    lines = [mark for mark in said if mark.kind in ("words", "svg")]
    return {
        (card.what, mark.what if mark.kind == "words" else str(mark.rect))
        for mark in (*buttons, *lines)
        for card in sight.cards
        if card.pixels.colliderect(mark.pixels) and overlap(card, mark)
    }


def overlap(one, other):
    masks = [
        pygame.mask.from_surface(mark.image, 80 + 120 * (mark is one)) for mark in (one, other)
    ]
    return masks[0].overlap(masks[1], pygame.Vector2(other.pixels.topleft) - one.pixels.topleft)


@pytest.mark.parametrize(
    ("window", "players", "game"),
    [
        ("small", 2, {"prisoners": True}),
        ("small", 4, {"prisoners": True}),
        ("small", 3, {}),
        ("square", 3, {}),
        ("usual", 2, {}),
        ("wide", 2, {"prisoners": True}),
        ("tall", 4, {"prisoners": True, "people": 4}),
        ("tall", 3, {}),
        ("small", 2, HAND),
        ("small", 4, HAND),
        ("wide", 3, HAND),
        ("tall", 4, HAND),
        ("small", 2, SUMS),
        ("usual", 2, SUMS),
        ("small", 4, SUMS),
        ("tall", 3, SUMS),
        ("small", 3, {"tied_only": True, "one_pass": True}),
    ],
    ids=str,
)
def test_no_card_passes_under_a_button_or_over_a_caption(robot, window, players, game):
    robot.resize(WINDOWS[window])
    robot.settings.large_print = True
    piles = PILES[:players][::-1] if "people" in game else PILES[:players]
    found = set()
    if game is SUMS:  # a war at twelve
        piles = ["7S 5S 2S 3S 4S 10S 9S", "8D 4D 2D 3D 5D 6D 7D", *PAIRS][:players]
    stacked(robot, *piles, face_down=3, battle_limit=2 if game is HAND else 3, **game)
    while robot.screen == "TableScene":
        found |= trespasses(robot)
        if robot.dealer.question and game is HAND:
            robot.press("2")
        elif robot.dealer.question or robot.dealer.awaited:
            robot.press("return")
        else:
            robot.app.frame(0.06 if robot.frame.progress < 1 else 0.3)
    assert found == set()


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("window", ["small", "wide", "tall"])
@pytest.mark.parametrize("game", [{"wars_to_win": 3}, {"prisoners": True}], ids=str)
def test_after_a_war_no_face_writing_or_stack_touches_another(robot, window, players, game):
    robot.resize(WINDOWS[window])
    stacked(robot, *PILES[:players], people=4, face_down=3, **game)
    play(robot, "space", "space", "space")
    sight = robot.sight
    stacks = [span(it) for seat in range(players) if (it := sight.home(seat).cards)]
    battles = [span(sight.battle(seat).cards) for seat in range(players)]
    marks = [m for m in (*sight.of("face"), *sight.of("words")) if "captured" not in m.what]
    inks = [*stacks, *battles, *(mark.ink for mark in marks)]
    assert not [pair for pair in combinations(inks, 2) if pair[0].colliderect(pair[1])]


def test_a_notice_covers_nothing(robot):
    stacked(robot, *PILES)
    robot.app.notices.waiting.append("Something is wrong")
    play(robot, "space")
    notice = robot.sight.ground("Something is wrong").pixels
    others = [*robot.sight.cards, *robot.sight.of("face"), *robot.sight.of("words")[:-2]]
    assert span(others).bottom < notice.top


def test_in_large_print_a_long_caption_wraps_and_stays_large(robot):
    robot.settings.large_print = True
    stacked(robot, "9S KS", "2D QD", people=2, **HAND)
    play(robot, "2")
    line = robot.sight.find("Your turn").rect.h
    robot.press("h")
    hint = robot.sight.find(robot.sight.caption[1]).rect
    assert hint.h > 2 * line and hint.w * hint.h / len(robot.sight.caption[1]) > 0.3 * line**2
