"""The court's prizes, where they are put to use: in Options, at a seat and in a profile."""

import pytest
from senses import Robot
from visiting import climb, faces, name_family

from war_game.family.players import ANIMALS, COURT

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
def test_what_the_family_shares_is_on_offer_to_all(robot, rungs, backs, tables, animals):
    robot.family.shared_prizes = rungs
    won = zip(FREE.items(), (backs, tables, animals, animals), strict=True)
    assert on_offer(robot) == {where: free | set(prizes.split()) for (where, free), prizes in won}


@pytest.mark.parametrize(("winner", "her_faces"), [("fox", {"tiger"}), ("owl", set())])
def test_a_face_or_a_back_is_its_winners_and_a_table_is_everybodys(robot, winner, her_faces):
    name_family(robot, "", "")
    climb(robot, **{winner: 3})
    won = {"Table": {"Plum"}, "profile": her_faces}
    assert on_offer(robot) == {where: free | won.get(where, set()) for where, free in FREE.items()}


def test_the_prizes_are_seen_at_the_table_tomorrow_too(home):
    with Robot(home, (800, 600)) as robot:
        climb(robot, fox=3)
        robot.tap("Choose a game", "The court")
        for rung in COURT[:3]:
            robot.click(rung, "prize")
    with Robot(home, (800, 600)) as robot:
        robot.tap("Play")
        robot.settle()
        assert faces(robot.sight) == ["tiger", "JC"] and robot.settings.felt == "plum"
        backs = [robot.sight.pile(seat).what for seat in (0, 1)]
        assert backs == ["backs/sunrise.svg", "backs/navy.svg"]


def test_a_won_back_is_put_to_use_by_a_press_and_one_still_to_win_is_not(robot):
    robot.family.climbed["fox"] = 1
    robot.tap("Choose a game", "The court", "Plum table")
    assert robot.settings.felt == "green"
    robot.tap("The Archer", "Sunrise cards")
    assert (robot.family.people[0].back, "In use" in robot.sight.words) == ("sunrise", True)
