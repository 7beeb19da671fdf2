"""The reasons for hints."""

from random import Random

import pytest

from war_game.computer.coach import fate, why
from war_game.computer.habits import answers_nearest, goes_to_war
from war_game.computer.hands import appraise
from war_game.rules import Game, Rules

RED = {"turn_up": "from_hand", "one_pass": True, "red_scores": True}


def after(piles, *actions, **options):
    game = Game.from_piles(Rules(players=len(piles), **options), piles)
    for action in actions:
        game.play(action)
    return game.view()


@pytest.mark.parametrize(
    ("card", "theirs", "options", "reason"),
    [
        ("KS", "QD", {}, "unbeatable"),
        ("KS", "KD", {}, "war"),
        ("3S", "QD", {}, "lose_little"),
        ("9S", "QD", {}, "draws_out"),
        ("3S", "QD", {"peace": True}, "unbeatable"),
        ("KS", "QD", {"peace": True}, "lose_little"),
    ],
)
def test_why_to_lead_a_card(card, theirs, options, reason):
    view = after(["3S 9S KS", f"4D 5D {theirs}"], turn_up="from_hand", **options)
    assert why(view, f"play {card}") == reason


@pytest.mark.parametrize(
    ("led", "card", "reason"),
    [
        ("7S", "9D", "cheapest"),
        ("7S", "KD", "wins"),
        ("7S", "4D", "save"),
        ("9S", "9D", "war"),
        ("AS", "4D", "cannot_win"),
    ],
)
def test_why_to_answer_with_a_card(led, card, reason):
    view = after([f"{led} 2S 3S", "4D 9D KD"], f"play {led}", turn_up="from_hand")
    assert why(view, f"play {card}") == reason


@pytest.mark.parametrize(
    ("led", "card", "reason"),
    [
        ("7H", "KC", "wins_red"),
        ("7S", "9D", "banks_red"),
        ("7S", "4C", "not_worth_it"),
        ("AS", "4C", "gives_nothing"),
        ("7H", "4C", "save"),
        ("9S", "9D", "war"),
    ],
)
def test_why_to_answer_with_a_card_when_only_red_scores(led, card, reason):
    view = after([f"{led} 2S 3S", "4C 9D KC"], f"play {led}", **RED)
    assert why(view, f"play {card}") == reason


@pytest.mark.parametrize(
    ("piles", "led", "options", "fates"),
    [
        (["4S 9S KS 2S", "5D 9D QD 2D"], [], {}, ["loses", None, "wins"]),
        (["9S 2S 3S 4S", "5D 9D QD 2D"], ["9S"], {}, ["loses", "war", "wins"]),
        (["9S 2S 3S 4S", "5D 9D QD 2D"], ["9S"], {"peace": True}, ["wins", "war", "loses"]),
        (["9S 2S 3S 4S", "2D 4D QD 5D"], ["9S"], {"automatic_war": True}, ["war", "loses", "wins"]),
        (["9S 2S 3S 4S", "5D JD AD 2D", "2H 3H KH 4H"], ["9S"], {}, ["loses", None, "wins"]),
    ],
)
def test_a_card_is_said_to_win_or_go_to_war_only_if_it_surely_does(piles, led, options, fates):
    view = after(piles, *(f"play {code}" for code in led), **RED, **options)
    assert [fate(view, card) for card in view.seats[len(led)].hand] == fates


def test_a_card_is_not_said_to_win_when_every_card_of_the_next_player_beats_it():
    view = after(["7S 2S 3S", "4D 9D 10D", "QH KH AH"], "play 7S", turn_up="from_hand")
    assert not {why(view, "play 9D"), why(view, "play 10D")} & {"cheapest", "wins"}


@pytest.mark.parametrize(("loser", "reason"), [("KD", "good_prisoner"), ("2D", "splits_pot")])
def test_why_to_take_a_prisoner(loser, reason):
    view = after(["AS 3S", f"{loser} 4D"], "flip", prisoners=True)
    assert why(view, f"take {loser}") == reason


@pytest.mark.parametrize(
    ("mine", "said", "action", "reason"),
    [
        ("KS", "pile", "prisoner", "likely"),
        ("4S", "pile", "prisoner", "shifts"),
        ("4S", "pile", "pile", "later"),
        ("9S", "prisoner", "prisoner", "ambush"),
        ("4S", "prisoner", "pile", "outranked"),
    ],
)
def test_why_to_play_or_keep_a_prisoner_against_an_eight(mine, said, action, reason):
    opening = "flip", "take 8D", "pile", "flip", f"take {mine}", said
    view = after([f"AS {mine} 2S 3S", "8D AD 5D 6D"], *opening, prisoners=True)
    assert why(view, action) == reason


@pytest.mark.parametrize(("card", "reason"), [("10H", "habit"), ("AH", "banks_red")])
def test_advice_in_the_court_allows_for_the_habit(card, reason):
    """The nearest card to the ten is the eight, so the King is no danger to it."""
    view = after(["10H AH 2S", "6D 8D KC"], **RED)
    assert why(view, f"play {card}", answers_nearest) == reason


def test_a_lead_that_only_the_habit_lets_through_is_recommended():
    """Against Normal the Jack would lose to the Ace, and with it both red cards."""
    view = after(["JH 2S", "9D AC"], **RED)
    chances = [appraise(view, Random(0), against=habit) for habit in (None, answers_nearest)]
    assert [it["play JH"] for it in chances] == [0, 1]


@pytest.mark.parametrize(("card", "reason"), [("9S", "war"), ("5H", "no_war")])
def test_a_war_that_a_habit_makes_certain_is_given_as_the_reason(card, reason):
    assert why(after(["9S 5H 2S", "9D AC 3C"], **RED), f"play {card}", goes_to_war) == reason
