"""Looks back over people's choices from the hand, judging each by what could be known then."""

from collections import deque
from typing import NamedTuple

from war_game.computer.evaluator import Appraisal
from war_game.play.match import Match
from war_game.rules import Card, Table, View
from war_game.rules.decisions import PLAY, PLAYED
from war_game.rules.options import has_hands

MOST_CHOICES = 60  # of a longer game, only so many of the last are reviewed
NOTICEABLE = 0.08  # an estimated chance must fall by this much for the choice to be a mistake


class Choice(NamedTuple):
    """A card that a person played, and the position in which they chose it."""

    actions: int  # how many of the match's actions came before it
    view: View
    table: Table
    seat: int
    card: Card
    answers: list[Card]  # the cards that were chosen after it in the same battle


def can_review(match: Match) -> bool:
    """Whether the match is a single game, in which people chose their own cards from a hand."""
    setup = match.setup
    by_people = bool(setup.people and match.game.battles) and not match.helped
    return has_hands(setup.rules) and not setup.in_rounds and by_people


def choices_in(match: Match) -> list[Choice]:
    again, choices = match.back_to(0), deque[Choice](maxlen=MOST_CHOICES)
    game = again.game
    for action in again.replay(match.actions, match.choices):
        if not (card := PLAYED.get(action)):
            continue
        for earlier in choices:
            if earlier.view.battles == game.battles:
                earlier.answers.append(card)
        if game.decision and (seat := game.decision.seat) in match.setup.people:
            assert seat is not None
            choices.append(Choice(again.actions, game.view(), game.table, seat, card, []))
    return [choice for choice in choices if choice.view.battles < game.battles]


def is_mistake(choice: Choice, appraisal: Appraisal) -> bool:
    """Whether another card was better: at all if that is known exactly, or else noticeably."""
    cost = appraisal.chances[appraisal.best] - appraisal.chances[PLAY[choice.card]]
    return cost > 0 if appraisal.exact else cost >= NOTICEABLE
