"""The search for any rules with hands that `duel` does not cover: imagined games in the engine."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from math import fsum, sqrt
from random import Random

from war_game.computer.hands import Habit, normal
from war_game.computer.worth import battles_left, hedged, middling, s_curve
from war_game.rules import Action, Card, Rules, View
from war_game.rules.decisions import FLIP
from war_game.rules.game import SearchGame, state_of
from war_game.rules.options import has_won_piles, only_red_scores, points, strengths
from war_game.rules.state import State

ENDGAME = 4  # once a one-pass game has no more battles left than this, the search sees them all
EFFORT = 36  # the orders of the unknown cards that are tried, times the number of players

# The weights of the estimate, in points. They come from fitting the final score of 6,000 games to
# the cards left. Each tuple is (every card scores, only red scores).
RANK, BLACK_RANK = 0.22, 0.07  # the worth of each rank, on a card that scores and one that does not
LEAD = 0.5, 0.3  # the cost of having to lead, which lets the others answer the card
SKILL = 0.25, 0.15  # what Hard expects to gain in each battle that is left
LUCK = 1.5, 1.0  # the spread of one battle's luck


def sampled(view: View, seat: int, action: Action, against: Habit | None, depth: int) -> float:
    """A rough chance that the seat goes on to win after this action, against Normal's replies."""
    if has_won_piles(view.rules) and max(other.cards for other in view.seats) <= ENDGAME:
        depth = ENDGAME
    rng = Random(view.battles)  # every action is tried against the same orders of the cards
    games = [SearchGame.imagine(view, rng) for _ in range(EFFORT // len(view.seats))]
    chances = [after(game, action, seat, view.battles + depth, against) for game in games]
    return hedged(fsum(chances) / len(chances))


def after(start: SearchGame, action: Action, seat: int, until: int, against: Habit | None) -> float:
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
    return s_curve(ahead, LUCK[red] * sqrt(2 * (left + 0.1)))


@lru_cache
def promise(rules: Rules) -> Mapping[Card, float]:
    """The points that each card is likely to win when it is played, beyond an average card's."""
    middle = middling(rules)
    return {
        card: (RANK if points(rules, [card]) else BLACK_RANK) * (strength - middle)
        for card, strength in strengths(rules).items()
    }
