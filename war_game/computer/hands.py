"""The rule of thumb by which Normal picks a card from a hand, and how a habit narrows the pick."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from war_game.rules import Action, Card, Game, Rules
from war_game.rules.cards import RED
from war_game.rules.decisions import PLAY
from war_game.rules.game import state_of
from war_game.rules.options import only_red_scores, strengths
from war_game.rules.player import PlayerState
from war_game.rules.view import SeatView


class HandChoice(NamedTuple):
    """What a player looks at to pick a card by rule of thumb."""

    hand: list[Card]  # the weakest first
    led: Card | None  # the card to beat, or None for the leader
    theirs: list[Card]  # the cards in everybody else's hands
    strength: Mapping[Card, int]
    scoring: Container[Card]  # the cards that are worth a point

    def beats(self, card: Card, other: Card) -> bool:
        return self.strength[card] > self.strength[other]


Habit = Callable[[Card, HandChoice], bool]  # whether a rival may play a card: see `habits`


def allowed_cards(habit: Habit | None, turn: HandChoice) -> list[Card]:
    """The cards that a habit allows, or the whole hand if it allows none or there is no habit."""
    return [card for card in turn.hand if not habit or habit(card, turn)] or turn.hand


def make_turn(
    rules: Rules, hand: Iterable[Card], led: Card | None, theirs: Iterable[Card]
) -> HandChoice:
    strength = strengths(rules)
    scoring = RED if only_red_scores(rules) else strength
    return HandChoice(sorted(hand, key=strength.__getitem__), led, list(theirs), strength, scoring)


def current_turn(game: Game) -> HandChoice:
    state = state_of(game)
    assert state.decision and state.decision.seat is not None
    seat, players = state.decision.seat, state.players
    led = to_beat(players, state.leader, seat, state.strengths)
    theirs = [card for other in players if other.seat != seat for card in other.hand]
    return make_turn(state.rules, players[seat].hand, led, theirs)


def normal(game: Game, habit: Habit | None = None) -> Action:
    return normal_action(current_turn(game), habit)


def normal_action(turn: HandChoice, habit: Habit | None) -> Action:
    """Normal's pick among the cards that a habit allows."""
    return PLAY[rule_of_thumb(turn._replace(hand=allowed_cards(habit, turn)) if habit else turn)]


def best_action(chances: Mapping[Action, float], turn: HandChoice, habit: Habit | None) -> Action:
    """Of the cards that a habit allows, the one with the best chance.

    Normal's rule settles a tie, so that a game that is already won or lost is played sensibly.
    """
    cards = allowed_cards(habit, turn)
    most = max(chances[PLAY[card]] for card in cards)
    equals = [card for card in cards if chances[PLAY[card]] == most]
    return PLAY[rule_of_thumb(turn._replace(hand=equals))]


def rule_of_thumb(turn: HandChoice) -> Card:
    """Normal's card.

    Normal leads a scoring card that nobody can beat, or else its spare card: its lowest that does
    not score, or its lowest of all. It answers with its lowest scoring winner, or with another
    winner if losing would give away a point. If nothing wins, it matches the card for a war, and
    failing that it plays the spare card.
    """
    hand, led, theirs, strength, scoring = turn
    spare = next((card for card in hand if card not in scoring), hand[0])
    to_match = strength[led] if led else max(map(strength.__getitem__, theirs))
    winners = [card for card in hand if strength[card] > to_match]
    for card in winners:
        if card in scoring:
            return card
    if not led:
        return spare
    if winners:
        return winners[0] if led in scoring or spare in winners else spare
    return next((card for card in hand if strength[card] == to_match), spare)


def to_beat(
    seats: Sequence[PlayerState | SeatView], leader: int, seat: int, strength: Mapping[Card, int]
) -> Card | None:
    """The best card played by those who choose before this seat, or None if there is none.

    A player with only one card in hand is never asked, so that card counts as played.
    """
    best, earlier = None, leader
    while earlier != seat:
        if hand := seats[earlier].hand:
            card = seats[earlier].said or hand[0]
            best = card if best is None or strength[card] > strength[best] else best
        earlier = (earlier + 1) % len(seats)
    return best
