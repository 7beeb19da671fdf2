"""Measures that the computer players share: of a card, of the battles left, and of a lead."""

from functools import lru_cache
from math import sqrt

from war_game.rules import Card, Rules
from war_game.rules.cards import ALL_CARDS, DECKS, TWO
from war_game.rules.options import has_won_piles, strengths
from war_game.rules.state import State

FAR_OFF = 100  # battles; an end that is further away makes no difference to the play
MIN_CHANCE = 0.001  # how near an estimated chance may come to 0 or 1


@lru_cache
def ranks_above(rules: Rules) -> dict[Card, int]:
    """For each card, how many of the deck's ranks beat it, so 0 is the best."""
    war_cards = [card for card in ALL_CARDS if rules.automatic_war and card.rank == TWO]
    strength = strengths(rules)
    ranks = {strength[card] for card in DECKS[rules.deck] if card not in war_cards}
    place = {card: sum(rank > strength[card] for rank in ranks) for card in ALL_CARDS}
    # A card that always starts a war wins half the time, as a middling card does.
    return place | dict.fromkeys(war_cards, len(ranks) // 2)


def best_ranks(rules: Rules) -> int:
    """How many of the best ranks players keep an eye on: usually aces and kings, and any jokers."""
    return 3 if rules.deck == "jokers" else 2


@lru_cache
def mean_strength(rules: Rules) -> float:
    deck = DECKS[rules.deck]
    return sum(strengths(rules)[card] for card in deck) / len(deck)


def battles_left(state: State) -> int:
    """The most battles before the piles run out or the limit is reached, or else FAR_OFF."""
    rules, left = state.rules, FAR_OFF
    if has_won_piles(rules):
        left = sorted([player.cards for player in state.players])[-2]
    if rules.battle_limit:
        left = min(left, max(rules.battle_limit - state.battles, 0))
    return left


def margin_to_chance(ahead: float, spread: float) -> float:
    """The chance that a lead holds. The S-curve uses `sqrt`, as `exp` varies between systems."""
    return 0.5 + 0.5 * ahead / sqrt(ahead * ahead + spread * spread)


def clamp_chance(chance: float) -> float:
    """An estimated chance, kept short of certainty because the search did not try every case."""
    return min(max(chance, MIN_CHANCE), 1 - MIN_CHANCE)
