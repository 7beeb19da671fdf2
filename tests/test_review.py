"""The choice that cost a person most."""

from unittest.mock import patch

import pytest
from helpers import seated

from war_game.play.match import Match
from war_game.play.review import Review
from war_game.rules import card
from war_game.rules.state import State


def costliest(hands, *cards, people=1):
    """Of a game of Strategy from these hands, in which these cards are chosen."""
    piles = [list(map(card, hand.split())) for hand in hands]
    with patch("war_game.rules.game.State", lambda rules, *rest: State(rules, piles, (), rest[-1])):
        match, chosen = Match(seated(people, turn_up="from_hand", one_pass=True), 0), list(cards)
        while match.game.decision:
            match.play("flip" if match.game.decision.seat is None else f"play {chosen.pop(0)}")
        review = Review(match)
        while not review.settled:
            review.work()
    slip = review.worst
    return slip and (slip.battle, slip.seat, str(slip.played), str(slip.better))


def test_the_choice_that_threw_the_game_away_is_found():
    """Each will win one battle, and a level score goes to whoever wins the second."""
    assert costliest(["3S KS", "5D 9D"], "KS", "5D") == (1, 0, "KS", "3S")


def test_good_play_has_no_costly_choice():
    assert costliest(["3S KS", "5D 9D"], "3S", "5D") is None


def test_nothing_is_blamed_in_a_game_that_could_not_be_won():
    assert costliest(["2S 3S 4S", "9D KD AD"], "4S", "9D", "KD", "3S") is None


@pytest.mark.parametrize(("people", "slip"), [(1, None), (2, (1, 1, "KD", "3D"))])
def test_only_a_persons_choices_are_judged(people, slip):
    assert costliest(["5S 9S", "3D KD"], "5S", "KD", people=people) == slip
