"""How the Normal and Hard computer players pick a card from a hand of three."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from war_game.computer.worth import battles_left, middling
from war_game.rules import Action, Card, Game, Rules, View
from war_game.rules.cards import RED
from war_game.rules.decisions import FLIP, PLAY
from war_game.rules.game import Rehearsal, state_of
from war_game.rules.options import has_won_piles, only_red_scores, points, strengths
from war_game.rules.player import PlayerState
from war_game.rules.state import State
from war_game.rules.view import SeatView

# How many battles Hard looks ahead: usually, and once a one-pass game has no more than ENDGAME
# left.
DEPTH, ENDGAME = 2, 4
LOOKS = 8  # one appraisal is a little noisy, so advice to a person takes this many
# Hard tries this many orders of the unknown cards, divided by the number of players.
EFFORT = 12

# The weights with which Hard judges a position, in points. They come from fitting the final score
# of 6,000 games to the cards left. A pair is for when every card scores, and when only red does.
RANK, BLACK_RANK = 0.22, 0.07  # the worth of each rank, on a card that scores and one that does not
LEAD = 0.5, 0.3  # the cost of having to lead, which lets the others answer the card
SKILL = 0.25, 0.15  # what Hard expects to gain in each battle that is left
LUCK = 1.5, 1.0  # the spread of one battle's luck


class Turn(NamedTuple):
    """What a player looks at to pick a card by rule of thumb."""

    hand: list[Card]  # the weakest first
    led: Card | None  # the card to beat, or None for the leader
    theirs: list[Card]  # everybody else's hands
    strength: Mapping[Card, int]
    scoring: Container[Card]

    def beats(self, card: Card, other: Card) -> bool:
        return self.strength[card] > self.strength[other]


Habit = Callable[[Card, Turn], bool]  # whether a rival may play a card: see `habits`


def allowed(habit: Habit, turn: Turn) -> list[Card]:
    return [card for card in turn.hand if habit(card, turn)] or turn.hand


def turn_in(game: Game) -> Turn:
    state = state_of(game)
    assert state.decision and state.decision.seat is not None
    seat, players, strength = state.decision.seat, state.players, state.strengths
    return Turn(
        sorted(players[seat].hand, key=strength.__getitem__),
        to_beat(players, state.leader, seat, strength),
        [card for other in players if other.seat != seat for card in other.hand],
        strength,
        RED if players[seat].red_scores else strength,
    )


def normal(game: Game, habit: Habit | None = None) -> Action:
    turn = turn_in(game)
    return PLAY[rule_of_thumb(turn._replace(hand=allowed(habit, turn)) if habit else turn)]


def rule_of_thumb(turn: Turn) -> Card:
    """Normal's card. Where every card scores, read every card as red.

    It leads a red card that nobody can beat, or else its lowest black. It answers with its cheapest
    red winner, or with a black one if losing would give a red card away. If nothing wins it matches
    for a war, and failing that it throws its lowest black.
    """
    hand, led, theirs, strength, red = turn
    spare = next((card for card in hand if card not in red), hand[0])
    bar = strength[led] if led else max(map(strength.__getitem__, theirs))
    winners = [card for card in hand if strength[card] > bar]
    for card in winners:
        if card in red:
            return card
    if not led:
        return spare
    if winners:
        return winners[0] if led in red or spare in winners else spare
    return next((card for card in hand if strength[card] == bar), spare)


def to_beat(
    seats: Sequence[PlayerState | SeatView], leader: int, seat: int, strength: Mapping[Card, int]
) -> Card | None:
    """The best card played by those who choose before this seat, or None if there is none.

    A player with only one card in hand is never asked, so that card counts as played.
    """
    best = None
    while leader != seat:
        if hand := seats[leader].hand:
            card = seats[leader].said or hand[0]
            best = card if best is None or strength[card] > strength[best] else best
        leader = (leader + 1) % len(seats)
    return best


def hard(view: View, rng: Random, looks: int = 1, against: Habit | None = None) -> Action:
    """Hard's card: the one that `appraise` gives the best chance, over so many `looks`."""
    chances = [appraise(view, rng, against=against) for _ in range(looks)]
    return max(chances[0], key=lambda action: fsum(look[action] for look in chances))


def appraise(
    view: View, rng: Random, depth: int = DEPTH, against: Habit | None = None
) -> Mapping[Action, float]:
    """For each card that could be played, a rough chance of going on to win, against Normal.

    It looks `depth` battles ahead, and expects the others to keep to the habit it is `against`.
    """
    assert view.decision
    seat, actions = view.decision
    assert seat is not None
    chances = dict.fromkeys(actions, 0.0)
    ending = has_won_piles(view.rules) and max(other.cards for other in view.seats) <= ENDGAME
    samples = EFFORT // len(view.seats)
    # Look further with fewer samples: few cards are unknown, and few choices remain.
    if ending and depth == DEPTH:
        samples, depth = max(samples // 3, 1), ENDGAME
    for _ in range(samples):
        game = Rehearsal.imagine(view, rng)  # each card is tried against the same luck
        for action in actions:
            chances[action] += after(game, action, seat, view.battles + depth, against) / samples
    return chances


def after(start: Rehearsal, action: Action, seat: int, until: int, against: Habit | None) -> float:
    """The seat's chance of winning if it plays `action`, and its best card each time after that.

    The others play as Normal does. The search stops once `until` battles are finished.
    """
    game = start.branch()
    game.play_unwatched(action)
    state = state_of(game)
    while (decision := state.decision) and state.battles < until:
        if state.war_round and any(player.pile for player in state.fighting):
            # Every fighter is taken to be equally likely to win the war. Playing it out would let
            # the search peek at the piles.
            chances = [chance(state, seat, winner.seat) for winner in state.fighting]
            return fsum(chances) / len(chances)
        if decision.seat == seat:
            return max(after(game, choice, seat, until, against) for choice in decision.actions)
        game.play_unwatched(FLIP if decision.seat is None else normal(game, against))
    if state.outcome:
        return float(state.outcome.winner == seat)
    return chance(state, seat, state.leader)


def chance(state: State, seat: int, leader: int) -> float:
    """An estimate of the seat's chance of winning from this position, without playing on.

    `leader` has won the last battle, or is assumed to win the war that has been declared.
    """
    rules, worth = state.rules, promise(state.rules)
    put_away, left = has_won_piles(rules), battles_left(state)
    standing = [
        (points(rules, player.won) if put_away else player.cards)
        + fsum(map(worth.__getitem__, (*player.hand, *player.pile)))
        for player in state.players
    ]
    if state.war_round:
        for player in state.playing:
            more = [*islice(player.pile, (rules.face_down + 1) * (player in state.fighting))]
            standing[player.seat] -= fsum(map(worth.__getitem__, more)) + len(more) * (not put_away)
            standing[leader] += points(rules, more + player.laid)
        left = max(left - (rules.face_down + 1) * put_away, 0)
    red = only_red_scores(rules)
    standing[leader] -= LEAD[red]
    ahead = standing.pop(seat) - max(standing) + SKILL[red] * left
    # An S-curve from 0 to 1. Unlike `exp`, a square root is the same on every system.
    return 0.5 + 0.5 * ahead / sqrt(ahead * ahead + 2 * LUCK[red] ** 2 * (left + 0.1))


@lru_cache
def promise(rules: Rules) -> Mapping[Card, float]:
    """The points that each card is likely to win when it is played, beyond an average card's."""
    middle = middling(rules)
    return {
        card: (RANK if points(rules, [card]) else BLACK_RANK) * (strength - middle)
        for card, strength in strengths(rules).items()
    }
