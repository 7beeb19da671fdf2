"""Evaluates a choice from a hand, for Hard, the court's rivals, the hints and the review.

The result depends only on the view, because the search is limited by depth and never by time. It
changes nothing that it is given, so any thread may call it.
"""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from war_game.computer.duel import Duel, Side, sides, war_win_chance
from war_game.computer.hands import (
    Habit,
    HandChoice,
    allowed_cards,
    best_action,
    current_turn,
    make_turn,
    normal,
    normal_action,
)
from war_game.computer.sampling import sampled_chance
from war_game.rules import Action, Card, Game, View
from war_game.rules.decisions import PLAY
from war_game.rules.options import points

DEPTH = 2  # the battles that Hard looks ahead; each one more takes many times as long
CONFIDENCE = 8  # a computer player takes its odds to be this many times the estimate


class Appraisal(NamedTuple):
    """What the deciding seat can expect from each action."""

    # The chance of winning the game. It is 0 or 1 only if that is certain.
    chances: Mapping[Action, float]
    # The actions that are expected from the seats still to choose in this battle, in their order.
    answers: Mapping[Action, tuple[Action, ...]]
    exact: bool  # whether the chances are exact, given the best replies that a habit allows
    best: Action  # the action with the best chance, of those that the seat's habit allows


def computers_card(view: View, depth: int = DEPTH, habit: Habit | None = None) -> Action:
    """The card that Hard, or a rival with this habit, plays from a hand.

    A computer player expects to outplay its opponent, so it searches as if it were ahead, and
    risks a war only for a clear gain. That wins more games, but skews the chances, so hints and
    the review use a plain `appraise`.
    """
    return appraise(view, depth=depth, own=habit, confidence=CONFIDENCE).best


def appraise(
    view: View,
    against: Habit | None = None,
    depth: int = DEPTH,
    own: Habit | None = None,
    confidence: float = 1,
) -> Appraisal:
    """Appraise a pending choice from a hand, looking `depth` battles ahead, which is 1 or more.

    `against` is the habit that the other players are expected to keep to. `own` is the deciding
    seat's habit, which limits its choice now and the choices that it plans.
    """
    assert view.decision and view.decision.seat is not None
    seat, actions = view.decision.seat, view.decision.actions
    if seats := sides(view):
        seats[seat] = seats[seat]._replace(habit=own, confidence=confidence)
        seats[1 - seat] = seats[1 - seat]._replace(habit=against)
        return appraise_duel(view, seats[view.leader], seats[1 - view.leader], depth)
    chances = {action: sampled_chance(view, seat, action, against, depth) for action in actions}
    answers = {action: normal_answers(view, action, against) for action in actions}
    turn = current_turn(Game.imagine(view, Random(0)))
    return Appraisal(chances, answers, False, best_action(chances, turn, own))


def appraise_duel(view: View, leader: Side, other: Side, depth: int) -> Appraisal:
    """Appraise each answer to the card that has been led or, if none has, each possible lead."""
    rules, leading, following = view.rules, view.seats[view.leader], view.seats[1 - view.leader]
    duel = Duel(rules, leading.cards, depth)
    margin = points(rules, leading.won) - points(rules, following.won)

    def answering(lead: Card) -> tuple[dict[Action, float], HandChoice]:
        """The other player's chance with each answer, rounded so that equal chances are equal."""
        chances = {
            PLAY[card]: round(1 - duel.chance(leader, other, lead, card, margin), 12)
            for card in other.hand
        }
        return chances, make_turn(rules, other.hand, lead, leader.hand)

    if leading.said:
        chances, turn = answering(leading.said)
        answer = best_action(chances, turn, other.habit)
        return Appraisal(chances, dict.fromkeys(chances, ()), duel.exact, answer)
    chances, answers = {}, dict[Action, tuple[Action, ...]]()
    for lead in leader.hand:
        replies, turn = answering(lead)
        answer = best_action(replies, turn, other.habit)
        # An inexact search averages the best answer with Normal's, so that it prefers a lead that
        # Normal would answer badly.
        likely = answer if duel.exact else normal_action(turn, other.habit)
        chances[PLAY[lead]] = round(1 - (replies[answer] + replies[likely]) / 2, 12)
        answers[PLAY[lead]] = (answer,)
    turn = make_turn(rules, leader.hand, None, other.hand)
    return Appraisal(chances, answers, duel.exact, best_action(chances, turn, leader.habit))


def normal_answers(view: View, action: Action, habit: Habit | None) -> tuple[Action, ...]:
    """What the seats still to choose would play after this action, by Normal's rule."""
    game, answers = Game.imagine(view, Random(0)), []
    game.play(action)
    while game.decision and game.decision.seat is not None:
        answers.append(normal(game, habit))
        game.play(answers[-1])
    return tuple(answers)


def allowed_answers(view: View, lead: Card, habit: Habit | None) -> list[Card]:
    """In a game for two, the cards with which the habit lets the rival answer a lead."""
    leader, rival = view.seats[view.leader], view.seats[1 - view.leader]
    return allowed_cards(habit, make_turn(view.rules, rival.hand, lead, leader.hand))


def war_chance(view: View, card: Card) -> float | None:
    """The deciding seat's chance of winning the war, if it plays this card and the card is matched.

    None if the card can start no war, if the chance depends on which of two cards matches it, or
    if `duel` does not cover the game.
    """
    assert view.decision and view.decision.seat is not None
    seat = view.decision.seat
    if not (seats := sides(view)):
        return None
    mine, following, led = seats[seat].playing(card), seats[1 - seat], view.seats[1 - seat].said
    matches = [other for other in ([led] if led else following.hand) if other.rank == card.rank]
    chances = {war_win_chance(view.rules, mine, following.playing(match)) for match in matches}
    return chances.pop() if len(chances) == 1 else None
