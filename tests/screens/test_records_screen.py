"""The records of many games, as they are shown."""

import json

import pytest
from helpers import FIXTURES, stacked
from visiting import game, keep, name_family, remember, watch_to_the_end

from war_game.rules import Rules

FAMILY = [
    game("fox owl", 1, 11, 300, 10),
    game("owl fox cat", 0, 12, 1200, 9, rules={"peace": True}),
    game("fox owl", 0, 13, 40, 0),
    game("fox owl", None, 14, 90, 22, reason="stalemate"),
    game("fox owl", 1, 15, 5000, 30, chosen=True),
    game("fox owl", 1, 16, 12, 40, reason="stopped"),
]


def listed(robot, title):
    return ", ".join(robot.sight.beside(title).words[1:]).removeprefix("GAMES, WINS, ")


def portraits(robot, title):
    return [mark.what.split("-")[0] for mark in robot.sight.beside(title).of("face")]


def test_a_finished_game_is_in_the_records(robot, home):
    stacked(robot, "AS 3S 7H 2C 4C KS", "KD 9D 7S 2D QC 5D", people=2, battle_limit=4)
    watch_to_the_end(robot)
    robot.tap(":home", "Records")
    assert listed(robot, "PLAYER") == "Owl, 1, 1, Fox, 1, 0"
    record = json.loads((home / "records.jsonl").read_bytes())
    expected = {"winner": 1, "reason": "battle_limit", "battles": 4, "biggest_war": 6}
    assert record.items() >= (expected | {"deal": 0, "chosen": True}).items()


def test_the_records_add_up_and_chosen_or_stopped_games_set_none(robot, home):
    keep(robot, *FAMILY)
    robot.tap("Records")
    shown = {
        "PLAYER": "Owl, 6, 4, Fox, 6, 1, Cat, 1, 0",
        "HEAD TO HEAD": "Owl, 4 – 1, Fox, Owl, 1 – 0, Cat",
        "LONGEST, WITH NO CLOCK": "1,200 battles, 3 players · Peace, Deal 12, Deal again",
        "SHORTEST, WITH NO CLOCK": "40 battles, 2 players · Classic, Deal 13, Deal again",
        "BIGGEST WAR": "22 cards, 2 players · Classic, Deal 14, Deal again",
    }
    assert {title: listed(robot, title) for title in shown} == shown
    assert portraits(robot, "PLAYER") == ["owl", "fox", "cat"]
    assert portraits(robot, "HEAD TO HEAD") == ["owl", "fox", "owl", "cat"]
    assert "icons/next" not in robot.sight.pictures


def test_head_to_head_counts_only_the_games_that_a_pair_shared(robot, home):
    wins = ["fox owl"] * 3 + ["owl fox"] + ["owl cat"] * 5 + ["cat fox", "fox cat"]
    keep(robot, *(game(players, 0) for players in wins))
    robot.tap("Records")
    assert listed(robot, "HEAD TO HEAD") == "Owl, 5 – 0, Cat, Fox, 3 – 1, Owl, Fox, 1 – 1, Cat"


@pytest.mark.parametrize("rules", [{"prisoners": True}, {"turn_up": "from_hand"}])
def test_beating_hard_leaves_a_trace_where_there_was_something_to_choose(robot, home, rules):
    hard, easy = game("fox KS:hard", 0, rules=rules), game("fox KS:easy", 1, rules=rules)
    keep(robot, hard, hard, hard, easy, game("fox KS:hard", 0), game("fox KS:easy", 0))
    robot.tap("Records")
    assert listed(robot, "HEAD TO HEAD") == (
        "Fox, 3 – 0, The Old King, Hard, Fox, 2 – 0, The Old King, The Old King, Easy, 1 – 0, Fox"
    )


def test_a_child_with_a_rivals_name_keeps_a_record_of_her_own(robot, home):
    name_family(robot, "The Archer")
    keep(robot, game("fox JC", 0), game("JH JC", 1))
    robot.tap("Records")
    assert listed(robot, "PLAYER") == "The Archer, 1, 1, The Archer 2, 2, 1, The Minstrel, 1, 0"
    assert portraits(robot, "PLAYER") == ["fox", "JC", "JH"]


def test_the_first_versions_computer_has_a_line_but_no_rivals_face(robot, home):
    first = (FIXTURES / "version-1/records.jsonl").read_bytes().splitlines()[0]
    (home / "records.jsonl").write_bytes(first)
    remember(robot)
    robot.tap("Records")
    assert listed(robot, "PLAYER") == "Zoë, 1, 0, Computer, 1, 1"
    assert len(portraits(robot, "PLAYER")) == 1


def test_a_game_with_no_war_is_no_biggest_war(robot, home):
    keep(robot, FAMILY[2])
    robot.tap("Records")
    assert listed(robot, "BIGGEST WAR") == "None yet"


def test_a_record_can_be_dealt_again(robot, home):
    keep(robot, *FAMILY)
    robot.tap("Records")
    robot.tap(robot.sight.beside("LONGEST, WITH NO CLOCK").find("Deal again"))
    match = robot.table.match
    assert (match.deal, match.deal_picked, match.setup.rules) == (
        12,
        True,
        Rules(players=3, peace=True),
    )


def test_a_record_is_dealt_again_without_the_clock_of_the_game_that_is_chosen(robot, home):
    keep(robot, *FAMILY)
    robot.tap("Choose a game", "5 min", ":back", "Records")
    robot.tap(robot.sight.beside("LONGEST, WITH NO CLOCK").find("Deal again"))
    setup = robot.table.match.setup
    assert setup.minutes is None


def test_a_game_that_the_clock_ended_is_a_full_one(robot, home):
    keep(robot, FAMILY[2], game("fox owl", 0, 17, 150, reason="clock"))
    robot.tap("Records")
    assert listed(robot, "LONGEST, WITH NO CLOCK").startswith("150 battles")


def test_clearing_the_records_asks_first(robot, home):
    keep(robot, *FAMILY)
    robot.tap("Records", "Clear records")
    assert robot.sight.words[1].startswith("6 games will go for good")
    robot.press("return")
    assert "Owl" in robot.sight.words
    robot.tap("Clear records")
    robot.hold_down("Hold to clear")
    assert "Finish a game, and it will be here." in robot.sight.words
    assert not (home / "records.jsonl").exists()


def test_ten_thousand_games_among_many_people_can_be_paged_through(robot, home):
    """Cousin 1 wins once, cousin 2 twice and so on, and Gran wins the rest."""
    wins = [game(f"Gran C{n}", 1) for n in range(1, 15) for _ in range(n)]
    keep(robot, *wins, *[game("Gran C1", 0)] * (10_000 - len(wins)))
    robot.tap("Records")
    robot.until(lambda: "PLAYER" in robot.sight.words)
    assert robot.sight.beside("PLAYER").words[3:6] == ["Gran", "10,000", "9,895"]
    names = []
    for _ in range(3):
        names += filter(str.isalnum, robot.sight.beside("PLAYER").words[3::3])
        robot.tap(":next")
    assert names == ["Gran", *(f"C{n}" for n in range(14, 0, -1))]
    assert "Page 1 of 3" in robot.sight.words


def test_a_record_from_the_court_says_so_and_is_not_dealt_again_as_another_game(robot, home):
    keep(robot, game("fox JC", 0, 11, 20, court=True))
    robot.tap("Records")
    assert listed(robot, "LONGEST, WITH NO CLOCK") == "20 battles, 2 players · The court, Deal 11"
