"""The court's prizes, where they are put to use: in Options, at a seat and in a profile."""

import pytest
from senses import Robot
from visiting import climb, faces, tap_faces

from war_game.players import ANIMALS, COURT

FREE = {
    "Card backs": {"Navy", "Crimson", "Forest", "Plum"},
    "Table": {"Green", "Blue", "Red", "Slate"},
    "seat": {*ANIMALS, *COURT},
    "profile": {*ANIMALS},
}


def on_offer(robot):
    """From the title, and back to it."""
    offered = {"Card backs": set(), "Table": set()}
    robot.tap("Options")
    for label, seen in offered.items():
        while (shown := robot.sight.beside(label).words[0]) not in seen:
            seen.add(shown)
            robot.tap(label)
    robot.click("leave", "choose", "seat 0")
    offered["seat"] = set(faces(robot.sight))
    robot.tap("Profile")
    offered["profile"] = set(faces(robot.sight))
    robot.press(*["escape"] * 3)
    return offered


def test_all_that_is_no_prize_is_free_from_the_start(robot):
    assert on_offer(robot) == FREE


@pytest.mark.parametrize(
    ("rungs", "backs", "tables", "animals"),
    [
        (1, "Sunrise", "", ""),
        (2, "Sunrise", "Plum", ""),
        (3, "Sunrise", "Plum", "tiger"),
        (11, "Sunrise Ocean Honey", "Plum Teal Walnut Midnight", "tiger octopus unicorn dragon"),
        (
            12,
            "Sunrise Ocean Honey Royal",
            "Plum Teal Walnut Midnight",
            "tiger octopus unicorn dragon",
        ),
    ],
)
def test_what_anybody_has_won_is_the_whole_familys(robot, rungs, backs, tables, animals):
    climb(robot, fox=0, owl=rungs)
    won = zip(FREE.items(), (backs, tables, animals, animals), strict=True)
    assert on_offer(robot) == {where: free | set(prizes.split()) for (where, free), prizes in won}


@pytest.mark.parametrize("climbed", [(2, 1, 1), (1, 2, 1), (1, 1, 2), (2, 2, 2)], ids=str)
def test_the_prizes_are_those_of_whoever_is_highest_and_rungs_do_not_add_up(robot, climbed):
    climb(robot, **dict(zip(("fox", "owl", "bear"), climbed, strict=True)))
    won = {"Card backs": {"Sunrise"}, "Table": {"Plum"}}
    assert on_offer(robot) == {where: free | won.get(where, set()) for where, free in FREE.items()}


def test_the_prizes_are_seen_at_the_table_tomorrow_too(home):
    with Robot(home, (800, 600)) as robot:
        climb(robot, fox=3)
        robot.tap("Options", *["Card backs", "Table"] * 4, ":back", "Choose a game")
        tap_faces(robot, "JC", "tiger")
    with Robot(home, (800, 600)) as robot:
        robot.tap("Play")
        robot.settle()
        assert faces(robot.sight) == ["fox", "tiger"] and "Tiger" in robot.sight.words
        assert (robot.sight.pile(0).what, robot.settings.felt) == ("backs/sunrise.svg", "plum")


def test_a_prize_stays_when_its_winner_is_removed(robot):
    climb(robot, fox=3)
    robot.open_profile()
    robot.tap("Remove")
    robot.hold_down("Hold to remove")
    robot.click("seat 1")
    assert "tiger" in faces(robot.sight)
    robot.tap(":back", "The court")
    assert "0 of 12 beaten" in robot.sight.words


def test_a_won_back_is_put_to_use_by_a_press_and_one_still_to_win_is_not(robot):
    robot.family.climbed["fox"] = 1
    robot.tap("Choose a game", "The court", "Plum table")
    assert robot.settings.felt == "green"
    robot.tap("The Archer", "Sunrise cards")
    assert (robot.settings.back, "In use" in robot.sight.words) == ("sunrise", True)
