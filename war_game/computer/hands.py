"""How the Normal and Hard computer players pick a card from a hand of three."""

from collections.abc import Mapping, Sequence
from math import fsum, sqrt
from random import Random

from war_game.computer.worth import battles_left, middling
from war_game.rules import Action, Card, Game, View
from war_game.rules.decisions import FLIP, PLAY
from war_game.rules.game import Rehearsal, state_of
from war_game.rules.options import has_won_piles
from war_game.rules.player import PlayerState
from war_game.rules.state import State
from war_game.rules.view import SeatView

# How many battles Hard looks ahead: usually, and once a one-pass game has no more than ENDGAME
# left.
DEPTH, ENDGAME = 2, 4
# Hard tries this many orders of the unknown cards, divided by the number of players.
EFFORT = 26

# The weights with which Hard judges a position. The unit is one card won.
RANK = 0.24  # the worth of each rank above average, on each card yet to be played
LEAD = 0.45  # the cost of having to lead, which lets the others answer the card
SKILL = 0.25  # what Hard expects to gain in each battle that is left
LUCK = 1.5  # the spread of one battle's luck


def normal(game: Game) -> Action:
    """Normal's card: the weakest that beats those played so far, or else its weakest of all.

    When it leads there is nothing to beat, so it plays its weakest.
    """
    state = state_of(game)
    assert game.decision and game.decision.seat is not None
    seat, strength = game.decision.seat, state.strengths
    hand, target = state.players[seat].hand, to_beat(state.players, state.leader, seat, strength)
    winners = [card for card in hand if target and strength[card] > strength[target]]
    return PLAY[min(winners or hand, key=strength.__getitem__)]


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


def hard(view: View, rng: Random) -> Action:
    """Hard's card: the one that `appraise` gives the best chance."""
    chances = appraise(view, rng)
    return max(chances, key=chances.__getitem__)


def appraise(view: View, rng: Random) -> Mapping[Action, float]:
    """For each card that could be played, a rough chance of going on to win, against Normal."""
    assert view.decision
    seat, actions = view.decision
    assert seat is not None
    chances = dict.fromkeys(actions, 0.0)
    ending = has_won_piles(view.rules) and max(other.cards for other in view.seats) <= ENDGAME
    samples, depth = EFFORT // len(view.seats), DEPTH
    # Look further with fewer samples: few cards are unknown, and few choices remain.
    if ending:
        samples, depth = samples // 4, ENDGAME
    for _ in range(samples):
        game = Rehearsal.imagine(view, rng)  # each card is tried against the same luck
        for action in actions:
            chances[action] += after(game, action, seat, view.battles + depth) / samples
    return chances


def after(start: Rehearsal, action: Action, seat: int, until: int) -> float:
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
            return max(after(game, choice, seat, until) for choice in decision.actions)
        game.play_unwatched(FLIP if decision.seat is None else normal(game))
    if state.outcome:
        return float(state.outcome.winner == seat)
    return chance(state, seat, state.leader)


def chance(state: State, seat: int, leader: int) -> float:
    """An estimate of the seat's chance of winning from this position, without playing on.

    `leader` has won the last battle, or is assumed to win the war that has been declared.
    """
    rules, strength, middle = state.rules, state.strengths, middling(state.rules)
    left = battles_left(state)
    standing = []
    for player in state.players:
        to_play = player.hand if has_won_piles(rules) else (*player.hand, *player.pile)
        standing.append(
            player.score
            + RANK * (sum([strength[card] for card in to_play]) - middle * len(to_play))
        )
    if state.war_round:
        for player in state.playing:
            more = min(rules.face_down + 1, player.cards) * (player in state.fighting)
            standing[player.seat] -= more
            standing[leader] += more + len(player.laid)
        left = max(left - (rules.face_down + 1) * has_won_piles(rules), 0)
    standing[leader] -= LEAD
    ahead = standing.pop(seat) - max(standing) + SKILL * left
    # An S-curve from 0 to 1. Unlike `exp`, a square root is the same on every system.
    return 0.5 + 0.5 * ahead / sqrt(ahead * ahead + 2 * LUCK * LUCK * (left + 0.1))
