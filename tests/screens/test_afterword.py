"""What a result tells besides the winner: the costliest choice, and why level cards have one."""

import re

import pytest
from helpers import play, seated, stacked
from visiting import leave_to_normal, watch_to_the_end

from war_game.rules import card
from war_game.rules.state import State

HANDS = {"turn_up": "from_hand", "one_pass": True}
COSTLIEST = "The costliest choice"


def costliest(robot, monkeypatch, hands, *cards):
    """Fox and Owl play these cards. The look back deals again, and so needs the same hands."""
    monkeypatch.setattr(
        "war_game.rules.game.State",
        lambda rules, *dealt: State(rules, [map(card, h.split()) for h in hands], (), dealt[-1]),
    )
    robot.deal(seated(people=2, **HANDS), 0)
    robot.settle()
    for code in cards:
        robot.tap(code)
        robot.settle()
    while robot.screen != "Result":
        play(robot, "space")
    robot.until(lambda: "…" not in robot.sight.words)
    return robot.sight.beside(COSTLIEST)


def test_the_costliest_choice_is_shown_beside_the_card_that_was_better(robot, monkeypatch):
    """Only the Queen wins a second battle for Owl, whose Ace must be kept for the King."""
    note = costliest(robot, monkeypatch, ("JS KS 9S", "QD AD 2D"), "JS", "2D", "9S", "AD")
    assert note.words[1] == (
        "Battle 2: Owl played the Ace, but the Queen was better: it is the cheapest card that wins"
    )
    assert (note.under("shade"), note.under("glow")) == (["AD"], ["QD"])


def test_where_no_choice_could_matter_none_is_blamed(robot, monkeypatch):
    note = costliest(robot, monkeypatch, ("AS KS QS", "2D 3D 4D"), "AS", "4D", "KS", "3D")
    assert (note.words[1], note.faces) == ("None cost much. Well played!", {})


def test_in_a_whole_game_it_is_a_choice_that_the_person_really_had(robot):
    robot.deal(seated(**HANDS), 4)
    robot.settle()
    hands = {}
    while robot.screen != "Result":
        if question := robot.dealer.question:
            hands[robot.table.match.game.battles + 1] = list(map(str, question.answers))
        play(robot, str(len(question.answers)) if question else "space")  # always her highest
    robot.until(lambda: "…" not in robot.sight.words)
    note = robot.sight.beside(COSTLIEST)
    *others, highest = hands[int(re.match(r"Battle (\d+): Fox played", note.words[1])[1])]
    assert note.under("shade") == [highest] and note.under("glow")[0] in others


@pytest.mark.parametrize("setup", [{"people": 0, **HANDS}, {"prisoners": True}])
def test_without_a_person_who_held_a_hand_there_is_no_such_note(robot, setup):
    robot.deal(seated(battle_limit=3, **setup), 4)
    if "people" in setup:
        robot.until(lambda: robot.screen == "Result", frame=5)
    else:
        leave_to_normal(robot)
    assert not {COSTLIEST, "Prize won"} & set(robot.sight.words)


@pytest.mark.parametrize("how", ["finishing at once", "leaving it to the computer"])
def test_no_choice_is_praised_when_none_was_made(robot, how):
    robot.deal(seated(**HANDS), 4)
    robot.settle()
    robot.tap(":pause", "Resign", "Resign") if "once" in how else leave_to_normal(robot)
    robot.until(lambda: robot.screen == "Result" and "…" not in robot.sight.words)
    assert COSTLIEST not in robot.sight.words


def test_a_game_of_one_pass_says_why_level_cards_have_a_winner(robot):
    stacked(robot, "AS 2S", "KD 3D", people=2, one_pass=True)
    watch_to_the_end(robot)
    said = {"Owl wins!", "The score is level, and Owl won a battle more recently"}
    assert said < set(robot.sight.words)
