"""Reviews people's choices from a hand, judging each by what could be known at the time."""

from collections import deque
from typing import NamedTuple

from war_game.computer.evaluator import Appraisal
from war_game.play.match import Match
from war_game.rules import Card, Table, View
from war_game.rules.decisions import PLAY, PLAYED
from war_game.rules.options import has_hands

MAX_CHOICES = 60  # only this many of a game's last choices are reviewed
MIN_MISTAKE = 0.08  # an estimated chance must fall by this much for the choice to be a mistake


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
    replayed, choices = match.back_to(0), deque[Choice](maxlen=MAX_CHOICES)
    game = replayed.game
    for action in replayed.replay(match.actions, match.choices):
        if not (card := PLAYED.get(action)):
            continue
        for earlier in choices:
            if earlier.view.battles == game.battles:
                earlier.answers.append(card)
        if game.decision and (seat := game.decision.seat) in match.setup.people:
            assert seat is not None
            choices.append(Choice(replayed.actions, game.view(), game.table, seat, card, []))
    return [choice for choice in choices if choice.view.battles < game.battles]


def is_mistake(choice: Choice, appraisal: Appraisal) -> bool:
    """Whether another card was better: by any amount if the chances are exact, else clearly so."""
    cost = appraisal.chances[appraisal.best] - appraisal.chances[PLAY[choice.card]]
    return cost > 0 if appraisal.exact else cost >= MIN_MISTAKE
