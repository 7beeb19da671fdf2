"""The search for games with hands that `duel` does not cover. It plays imagined games out."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from math import fsum, sqrt
from random import Random

from war_game.computer.hands import Habit, normal
from war_game.computer.worth import battles_left, clamp_chance, margin_to_chance, mean_strength
from war_game.rules import Action, Card, Rules, View
from war_game.rules.decisions import FLIP
from war_game.rules.game import SearchGame, state_of
from war_game.rules.options import has_won_piles, only_red_scores, points, strengths
from war_game.rules.state import State

ENDGAME_BATTLES = 4  # with this few battles left in one pass, the search sees them all
SAMPLE_BUDGET = 36  # divided by the number of players, this is how many games are imagined

# The weights of the estimate, in points. They come from fitting the final score of 6,000 games to
# the cards left. Each tuple is (every card scores, only red scores).
RANK_WORTH = 0.22  # the worth of each rank above average, on a card that scores
BLACK_RANK_WORTH = 0.07  # the same, on a card that does not score
LEAD_COST = 0.5, 0.3  # the cost of having to lead, which lets the others answer the card
SKILL_GAIN = 0.25, 0.15  # what Hard expects to gain in each battle that is left
SPREAD = 1.5, 1.0  # the spread of the points won in one battle


def sampled_chance(view: View, seat: int, action: Action, habit: Habit | None, depth: int) -> float:
    """A rough chance that the seat goes on to win after this action, against Normal's replies."""
    if has_won_piles(view.rules) and max(other.cards for other in view.seats) <= ENDGAME_BATTLES:
        depth = ENDGAME_BATTLES
    rng = Random(view.battles)  # every action is tried against the same orders of the cards
    games = [SearchGame.imagine(view, rng) for _ in range(SAMPLE_BUDGET // len(view.seats))]
    chances = [search(game, action, seat, view.battles + depth, habit) for game in games]
    return clamp_chance(fsum(chances) / len(chances))


def search(start: SearchGame, action: Action, seat: int, until: int, habit: Habit | None) -> float:
    """The seat's chance of winning if it plays `action`, and its best card each time after that.

    The others play as Normal does, within any `habit`. The search stops after battle `until`.
    """
    game = start.branch()
    game.play_unwatched(action)
    state = state_of(game)
    while (decision := state.decision) and state.battles < until:
        if state.war_round and any(player.pile for player in state.fighting):
            # Every fighter is taken to be equally likely to win the war. Playing it out would let
            # the search peek at the piles.
            chances = [estimate(state, seat, winner.seat) for winner in state.fighting]
            return fsum(chances) / len(chances)
        if decision.seat == seat:
            return max(search(game, choice, seat, until, habit) for choice in decision.actions)
        game.play_unwatched(FLIP if decision.seat is None else normal(game, habit))
    if state.outcome:
        return float(state.outcome.winner == seat)
    return estimate(state, seat, state.leader)


def estimate(state: State, seat: int, leader: int) -> float:
    """An estimate of the seat's chance of winning from this position, without playing on.

    `leader` has won the last battle, or is assumed to win the war that has been declared.
    """
    rules, worth = state.rules, card_worths(state.rules)
    won_piles, left = has_won_piles(rules), battles_left(state)
    totals = [
        (points(rules, player.won) if won_piles else player.cards)
        + fsum(map(worth.__getitem__, (*player.hand, *player.pile)))
        for player in state.players
    ]
    if state.war_round:
        for player in state.playing:
            war_cards = [*islice(player.pile, (rules.face_down + 1) * (player in state.fighting))]
            held = 0 if won_piles else len(war_cards)
            totals[player.seat] -= fsum(map(worth.__getitem__, war_cards)) + held
            totals[leader] += points(rules, war_cards + player.laid)
        left = max(left - (rules.face_down + 1) * won_piles, 0)
    red = only_red_scores(rules)
    totals[leader] -= LEAD_COST[red]
    totals[seat] += SKILL_GAIN[red] * left * (len(totals) == 2)
    spread = SPREAD[red] * sqrt(2 * (left + 0.1))
    best, second = sorted(totals, reverse=True)[:2]
    chances = [margin_to_chance(it - (second if it == best else best), spread) for it in totals]
    return chances[seat] / fsum(chances)  # among three or four, they would add up to more than 1


@lru_cache
def card_worths(rules: Rules) -> Mapping[Card, float]:
    """The points that each card is likely to win when it is played, beyond an average card's."""
    middle = mean_strength(rules)
    return {
        card: (RANK_WORTH if points(rules, [card]) else BLACK_RANK_WORTH) * (strength - middle)
        for card, strength in strengths(rules).items()
    }
