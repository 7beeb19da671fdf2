"""The result of a game, and its chart and figures."""

import math
import re
from itertools import pairwise

import pytest
from helpers import deal_where, play, seated, stacked, won_outright_by
from visiting import crowned, faces, portrait, watch_to_the_end

from war_game.family.players import rival
from war_game.ui.kit import shapes, theme

# Fox wins a battle, loses one and then a war of six, and wins the last: 7, 6, 3 and 4 cards of 12.
PILES = "AS 3S 7H 2C 4C KS", "KD 9D 7S 2D QC 5D"
WIN, LOSS, DRAW = ("AS", "2D"), ("2D", "AS"), ("7H", "7S")


def finish(robot, *piles, **details):
    stacked(robot, *piles, **details)
    watch_to_the_end(robot)
    return robot.sight


def wins(sight, face):
    """What is written under it about earlier games."""
    rect = portrait(sight, face).rect
    return [w for w in sight.within(rect.x, rect.bottom, rect.w, 80).words if w.startswith("Won")]


@pytest.fixture
def result(robot):
    return finish(robot, *PILES, people=2, battle_limit=4)


@pytest.fixture
def figures(robot, result):
    robot.tap(":chart")
    return robot.sight


def test_the_result_says_who_won_and_why_with_no_chart_and_no_numbers_for_seats(result):
    assert {"Owl wins!", "The battles are done, and the most cards win"} < set(result.words)
    assert list(filter(str.isdecimal, result.words)) == ["4", "8"]  # only their cards
    assert not any("polyline" in mark.what for mark in result.of("svg"))


@pytest.mark.parametrize(("seats", "winner"), [(2, 0), (2, 1), (3, 0), (3, 2), (4, 1), (4, 3)])
def test_the_winner_is_crowned_glad_largest_and_in_the_middle(robot, seats, winner):
    piles, family = ["2D", "3D", "4D", "5D"][:seats], ["fox", "owl", "bear", "cat"][:seats]
    piles[winner] = "AS"
    sight = finish(robot, *piles, people=seats)
    largest = max(sight.of("face"), key=lambda mark: mark.rect.w)
    assert crowned(sight) == largest.what == f"{family[winner]}-glad"
    assert largest.rect.centerx == pytest.approx(480, abs=2)
    assert sorted(faces(sight)) == sorted(family)


def test_a_draw_crowns_nobody_and_has_no_turning_point(robot):
    sight = finish(robot, *DRAW)
    assert (sight.portraits, sight.pictures.count("pictures/crown")) == (["fox-calm", "JC-calm"], 0)
    assert "It’s a draw" in sight.words and "The turning point" not in sight.words


def test_from_their_second_game_a_companys_trophies_say_what_they_count(robot):
    assert "icons/trophy" not in finish(robot, *WIN).pictures
    for games, (piles, fox, archer) in enumerate([(LOSS, 1, 1), (DRAW, 1, 1), (WIN, 2, 1)], 2):
        finish(robot, *WIN, people=2)  # which is another company's
        sight = finish(robot, *piles)
        assert wins(sight, "fox") + wins(sight, "JC") == [
            f"Won {count} of {games} games" for count in (fox, archer)
        ]


def test_the_score_goes_with_the_face_when_seats_are_changed_and_counts_a_game_once(robot):
    finish(robot, *WIN, people=2)
    robot.tap(":chart", ":back")
    fox, owl = seated(people=2).players
    robot.deal(seated(battle_limit=1).played_by([owl, fox]), 8)
    watch_to_the_end(robot)
    won = {"fox-glad": 2, "owl-glad": 1}[crowned(robot.sight)]
    assert wins(robot.sight, "fox") == [f"Won {won} of 2 games"]


@pytest.mark.parametrize(
    ("piles", "rules", "said", "taken"),
    [
        pytest.param(
            ("AS KS QS 7H 2C 4C 3H 5H", "2D 3D 4D 7S 5D QC 9D 10D"),
            {"battle_limit": 5},
            "Battle 4: Owl won a seven and a four in a war",
            ["7H", "4C"],
            id="Owl has 7, 6, 5, 8 and 9 of 16, so the war only gets level",
        ),
        pytest.param(
            ("2S 3S 4S 7H 2C 3C 9C 5H", "AD KD QD 7S 5D 6D 4D 10D"),
            {"battle_limit": 4, "peace": True, "face_down": 2},
            "Battle 4: Owl won a two and a three in a war, and led from then on",
            ["2C", "3C"],
            id="Owl has 7, 6, 5 and 9 of 16, and under Peace the best cards are the lowest",
        ),
    ],
)
def test_the_turning_point_is_the_war_that_brought_the_winner_back(
    robot, piles, rules, said, taken
):
    panel = finish(robot, *piles, people=2, **rules).beside("The turning point")
    assert (panel.words[1], sorted(panel.faces)) == (said, sorted(taken))


@pytest.mark.parametrize(
    ("piles", "rules"),
    [
        pytest.param(PILES, {"battle_limit": 4}, id="hardly behind"),
        pytest.param(("AS 7H 2C KC", "3D 7S 2D 4D"), {}, id="never behind"),
        pytest.param(
            ("2S 3S 4S AS AH AC KS KH", "5D 6D 7D 2D 3D 4D 8D 9D"),
            {"battle_limit": 7},
            id="back card by card",
        ),
        pytest.param(
            ("AS KS QS JS 7H 9C 9H", "2D 3D 4D 5D 7S 6D QC"), {"wars_to_win": 1}, id="a race"
        ),
    ],
)
def test_there_is_no_turning_point_where_nothing_turned(robot, piles, rules):
    assert "The turning point" not in finish(robot, *piles, people=2, **rules).words


@pytest.mark.usefixtures("pixels")
def test_losing_to_a_rival_is_gentle_and_looks_and_sounds_unlike_winning(robot):
    def ending(piles, heading):
        sight = finish(robot, *piles)
        window = robot.photograph()
        reds = [window.get_at((2, y)).r for y in range(window.height)]
        rays = any(abs(one - other) > 10 for one, other in pairwise(reds))
        return robot.listen()[-1].name, rays, sight.find(heading).colour == theme.GOLD

    assert ending(WIN, "Fox wins!") == ("victory", True, True)
    assert ending(LOSS, "The Archer wins this one") == ("defeat", False, False)
    assert (robot.sight.portraits, crowned(robot.sight)) == (["fox-calm", "JC-glad"], "JC-glad")


@pytest.mark.parametrize(
    ("piles", "line"), [(WIN, "You hit the mark!"), (LOSS, "A lucky arrow. Again?")]
)
@pytest.mark.parametrize("chatter", [True, False])
def test_the_rival_has_a_kind_word_unless_chatter_is_off(robot, piles, line, chatter):
    robot.settings.chatter = chatter
    assert (line in finish(robot, *piles).words) == chatter


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("speaker", range(4))
def test_the_rivals_words_keep_clear_of_every_face(robot, speaker, large_print):
    robot.settings.large_print = large_print
    setup = seated(people=3, players=4, battle_limit=1)
    players = list(setup.players[:3])
    players.insert(speaker, rival("JH"))
    robot.deal(
        setup.played_by(players), deal_where(setup, won_outright_by(3 if speaker < 3 else 0))
    )
    watch_to_the_end(robot)
    bubble = robot.sight.ground("I’ll write a song about you!").rect
    for face in robot.sight.of("face"):
        nearest = face.rect.scale_by(0).clamp(bubble).center
        assert math.dist(nearest, face.rect.center) > face.rect.w / 2, face.what


def test_again_is_the_biggest_button_and_enter_presses_it_but_space_never_does(robot, result):
    again = result.ground("Again").rect
    others = [box.rect for box in result.within(0, again.y, 960, again.h).of("box")]
    assert result.is_lit("Again") and all(r == again or r.w < again.w / 3 for r in others)
    robot.press("space")
    assert robot.sight.focused == ["Again"]
    robot.press("return")
    assert robot.screen == "TableScene"


@pytest.mark.parametrize("buttons", [["Again"], [":chart", "Same deal again"]])
def test_another_game_has_the_same_players_and_rules(robot, buttons):
    setup = seated(people=0, players=3, battle_limit=1)
    robot.deal(setup, 1_234_567)  # beyond those that are dealt at random
    robot.until(lambda: robot.screen == "Result", frame=1)
    robot.tap(*buttons)
    match, same = robot.table.match, buttons != ["Again"]
    assert (match.setup, match.deal == 1_234_567, match.deal_picked) == (setup, same, same)


@pytest.mark.parametrize("icons", [[":games", ":back"], [":home"], [":chart", ":back", ":home"]])
def test_the_result_leads_to_the_title_where_the_game_is_over(robot, result, icons):
    robot.tap(*icons)
    assert robot.sight.focused[0] == "Play"


def test_the_figures_are_one_press_away(figures):
    plates = [figures.beside(name) for name in ("Fox", "Owl")]
    assert [(*faces(plate), *plate.words) for plate in plates] == [
        ("fox", "Fox", "4"),
        ("owl", "Owl", "8"),
    ]
    facts = {"Battles": "4", "Wars": "1", "Biggest pot": "6 cards", "Best comeback": "None"}
    facts |= {"Deal number": "0"}
    assert {label: figures.beside(label).words[0] for label in facts} == facts


def test_a_comeback_is_the_winners_and_from_far_behind(robot):
    """Owl falls from six cards to four, and then wins the war."""
    finish(robot, "AS KS 7H 2C 4C 3C", "2D 3D 7S 5D QC 9D", people=2, wars_to_win=1)
    robot.tap(":chart")
    assert robot.sight.beside("Comeback: Owl").words[0] == "4 to 7 cards"

    finish(robot, "AS KS QS 7H 2C 4C", "2D 3D 4D 7S 5D QC", wars_to_win=1)  # only gets level
    robot.tap(":chart")
    assert robot.sight.beside("Best comeback").words[0] == "None"


def test_a_prisoner_counts_in_the_pot_that_it_was_taken_from(robot):
    stacked(robot, "7H 2C KC AS", "7S AD QC 3D", prisoners=True, battle_limit=2)
    play(robot, "space", "space", "return", "space")
    robot.tap(":chart")
    assert robot.sight.beside("Biggest pot").words[0] == "6 cards"


def test_the_chart_follows_each_seats_cards_and_marks_the_war(figures):
    [chart] = figures.of("svg")
    lines = [
        (colour, [tuple(map(float, point.split(","))) for point in points.split()])
        for points, colour in re.findall(r'points="(.*?)".*?stroke="(.*?)"', chart.what)
    ]
    (left, bottom), (right, _) = lines[0][1]
    top = lines[2][1][0][1]

    def read(colour):
        return [
            (round(4 * (x - left) / (right - left)), round(12 * (bottom - y) / (bottom - top)))
            for x, y in next(points for ink, points in lines if ink == shapes.svg_colour(colour))
        ]

    assert read(theme.SEATS[0]) == list(enumerate([6, 7, 6, 3, 4]))
    assert read(theme.SEATS[1]) == list(enumerate([6, 5, 6, 9, 8]))
    assert read(theme.GOLD) == [(3, 12), (3, 0)]
    badges = [portrait(figures.within(chart.rect), face).rect for face in ("fox", "owl")]
    heights = [12 * (bottom - (at.centery - chart.rect.y)) / (bottom - top) for at in badges]
    assert heights == pytest.approx([6.67, 8], abs=0.1)  # a third and two thirds along their lines
    assert figures.find("12").rect.y < figures.beside("Cards").find("0").rect.y
    assert "Battle 4" in figures.words
