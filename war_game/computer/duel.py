"""The search for a two-player game of Strategy, in which both know what each pile holds.

The engine is too slow to search with, so this is a smaller model of the same rules, and
tests/test_evaluator.py checks that the two agree. In the search, a chance is the leader's chance of
winning the game, and a margin is the leader's score minus the other player's.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import permutations
from math import fsum
from random import Random
from typing import NamedTuple, TypeVar

from war_game.computer.hands import Habit, allowed_cards, make_turn
from war_game.computer.worth import clamp_chance, margin_to_chance
from war_game.rules import Card, Rules, View
from war_game.rules.cards import RED, shuffle
from war_game.rules.options import HAND_SIZE, has_hands, only_red_scores, points, strengths

T = TypeVar("T")
Cards = tuple[Card, ...]
Draw = tuple[Cards, Cards]  # the cards that a pile gives, in order, and the rest of the pile

MAX_EXACT_CARDS = 6  # a game is searched to its end only with at most this many cards each
MAX_DRAWS = 36  # pairs of draws to try; an exact search never has more than this
MAX_TIES = 3  # a war that ties more often than this is treated as an even chance
# The weights of the estimate, in points, fitted to 750 games that the search played against itself.
LEAD_COST = 0.3  # the cost of having to lead, which lets the other player answer the card
# The spread of the final margin for each card that a player has left, as (every card scores, only
# red scores).
SPREAD = 0.27, 0.18


class Side(NamedTuple):
    """One player's cards, and how the player is expected to choose among them."""

    hand: Cards  # the oldest first, which is how a war takes them once the pile is empty
    pile: Cards  # sorted, because the true order is hidden
    habit: Habit | None = None
    confidence: float = 1  # multiplies this player's estimated odds: see `evaluator.computers_card`

    def holding(self, hand: Cards, pile: Cards) -> "Side":
        return Side(hand, pile, self.habit, self.confidence)

    def playing(self, card: Card) -> "Side":
        return self.holding(without(self.hand, card), self.pile)


def sides(view: View) -> list[Side] | None:
    """Each seat's cards, or None if the model does not cover these rules or a pile is unknown."""
    rules = view.rules
    unsupported = rules.automatic_war, rules.underdog, rules.battle_limit, rules.wars_to_win
    if not (rules.players == 2 and has_hands(rules) and rules.one_pass) or any(unsupported):
        return None
    hidden = any(seat.unseen or len(seat.runs) > 1 for seat in view.seats)
    if hidden or rules.short_war != "last_card" or view.seats[0].cards != view.seats[1].cards:
        return None
    return [Side(seat.hand, seat.runs[0] if seat.runs else ()) for seat in view.seats]


class Duel:
    """One search, `depth` battles ahead. It is `exact` if it can reach the end of the game."""

    def __init__(self, rules: Rules, cards: int, depth: int) -> None:
        self.rules, self.strength, self.red = rules, strengths(rules), only_red_scores(rules)
        self.exact = cards <= min(HAND_SIZE * depth, MAX_EXACT_CARDS)
        self.depth = cards if self.exact else depth
        # The same cards come up again and again, so each search remembers its own results.
        self.points, self.net_points = (
            cache(partial(points, rules)),
            cache(partial(net_points, rules)),
        )
        self.draws, self.search = cache(draws), cache(self.next_battle)

    def chance(self, leader: Side, other: Side, lead: Card, answer: Card, margin: int) -> float:
        """The chance if this lead meets this answer."""
        rest = leader.playing(lead), other.playing(answer)
        chance = self.battle(*rest, (lead,), (answer,), margin, self.depth)
        return chance if self.exact else scale_odds(chance, other.confidence / leader.confidence)

    def next_battle(self, leader: Side, other: Side, margin: int, depth: int) -> float:
        """The chance before both players draw, if each then plays their best card."""
        chances = [
            self.best_lead(
                leader.holding(leader.hand + mine, my_pile),
                other.holding(other.hand + theirs, their_pile),
                margin,
                depth,
            )
            for (mine, my_pile), (theirs, their_pile) in self.draws(leader.pile, other.pile, 1)
        ]
        return self.average(chances)

    def best_lead(self, leader: Side, other: Side, margin: int, depth: int) -> float:
        best = 0.0
        for lead in self.playable(leader, None, other):
            worst, rest = 1.0, leader.playing(lead)
            for answer in self.playable(other, lead, leader):
                if worst <= best:
                    break  # this lead is already no better than an earlier one
                chance = self.battle(rest, other.playing(answer), (lead,), (answer,), margin, depth)
                worst = min(worst, chance)
            best = max(best, worst)
        return best

    def playable(self, side: Side, led: Card | None, other: Side) -> Sequence[Card]:
        if not side.habit:
            return side.hand
        return allowed_cards(side.habit, make_turn(self.rules, side.hand, led, other.hand))

    def battle(
        self, leader: Side, other: Side, mine: Cards, theirs: Cards, margin: int, depth: int
    ) -> float:
        """The chance once the leader has laid `mine` and the other `theirs`, the last face up."""
        pot = self.points(mine) + self.points(theirs)
        ahead = self.strength[mine[-1]] - self.strength[theirs[-1]]
        if ahead > 0:
            return self.after_winning(leader, other, pot + margin, depth - 1)
        if ahead < 0:
            return 1 - self.after_winning(other, leader, pot - margin, depth - 1)
        if not leader.hand:
            return float(margin >= 0)  # the tie cannot be broken, so the pot is nobody's
        if len(leader.pile) > max(MAX_EXACT_CARDS - HAND_SIZE, self.rules.face_down):
            return self.estimate_war(leader, other, pot, margin)
        count, chances = self.rules.face_down + 1, []
        for (my_draw, my_pile), (their_draw, their_pile) in self.draws(
            leader.pile, other.pile, count
        ):
            my_cards, their_cards = my_draw + leader.hand, their_draw + other.hand
            rest = (
                leader.holding(my_cards[count:], my_pile),
                other.holding(their_cards[count:], their_pile),
            )
            laid = mine + my_cards[:count], theirs + their_cards[:count]
            chances.append(self.battle(*rest, *laid, margin, depth))
        return self.average(chances)

    def after_winning(self, leader: Side, other: Side, margin: int, depth: int) -> float:
        """The chance for the player who has just won a battle, and so leads and wins any tie."""
        unplayed = sum(map(self.points, (leader.hand, leader.pile, other.hand, other.pile)))
        if not leader.hand or abs(margin) > unplayed:
            return float(margin >= 0)
        if depth:
            return self.search(leader, other, margin, depth)
        return self.estimate(leader, other, margin)

    def estimate(self, leader: Side, other: Side, margin: float, pile_share: float = 1) -> float:
        """The chance if the hands, and this share of each pile, met at random."""
        left = len(leader.hand) + pile_share * len(leader.pile)
        gain = (
            self.net_points(leader.hand, other.hand)
            + pile_share
            * (self.net_points(leader.hand, other.pile) + self.net_points(leader.pile, other.hand))
            + pile_share * pile_share * self.net_points(leader.pile, other.pile)
        )
        chance = margin_to_chance(margin + gain / left - LEAD_COST, SPREAD[self.red] * left)
        return scale_odds(chance, leader.confidence / other.confidence)

    def estimate_war(self, leader: Side, other: Side, pot: int, margin: int) -> float:
        """A war's estimate, which stakes an average share of each pile and tries no draws."""
        share = (self.rules.face_down + 1) / len(leader.pile)
        stake = pot + share * (self.points(leader.pile) + self.points(other.pile))
        won = self.estimate(leader, other, stake + margin, 1 - share)
        lost = 1 - self.estimate(other, leader, stake - margin, 1 - share)
        piles = sorted_strengths(self.rules, leader.pile), sorted_strengths(self.rules, other.pile)
        wins_war = pile_win_chance(*piles, 1, 0.5)
        return wins_war * won + (1 - wins_war) * lost

    def average(self, chances: list[float]) -> float:
        chance = fsum(chances) / len(chances)
        return chance if self.exact else clamp_chance(chance)


def scale_odds(chance: float, factor: float) -> float:
    """The chance after its odds are multiplied by `factor`."""
    return factor * chance / (factor * chance + (1 - chance))


def draws(mine: Cards, theirs: Cards, count: int) -> list[tuple[Draw, Draw]]:
    """Equally likely ways for both piles to give `count` cards, or all that they have.

    If there are more than MAX_DRAWS, the result is a sample that has each card equally often.
    """
    shuffled = list(theirs)
    shuffle(shuffled, Random(0))  # or else low cards would meet only low cards
    my_draws, their_draws = (
        [
            (drawn, tuple([card for card in pile if card not in drawn]))
            for drawn in permutations(order, min(count, len(pile)))
        ]
        for pile, order in ((mine, mine), (theirs, shuffled))
    )
    shifts = range(min(len(my_draws), MAX_DRAWS // len(my_draws)) or 1)
    return [(draw, their_draws[n - shift]) for shift in shifts for n, draw in enumerate(my_draws)]


def net_points(rules: Rules, mine: Cards, theirs: Cards) -> int:
    """The points won less the points lost, if each of my cards met each of theirs."""
    strength, total = strengths(rules), 0
    for cards, others, sign in (mine, theirs, 1), (theirs, mine, -1):
        against = sorted_strengths(rules, others)
        for card in RED.intersection(cards) if only_red_scores(rules) else cards:
            beaten = bisect_left(against, strength[card])
            beating = len(against) - bisect_right(against, strength[card])
            total += sign * (beaten - beating)
    return total


def war_win_chance(rules: Rules, mine: Side, theirs: Side) -> float:
    """The chance that my side wins a war that both sides fight with these cards."""
    strength, pile = strengths(rules), len(mine.pile)
    cards = pile + len(mine.hand)
    # The places of the cards that would be turned up, counting through the pile and then the hand.
    places = [*range(rules.face_down, cards - 1, rules.face_down + 1), cards - 1]
    from_hand = [place - pile for place in places if place >= pile]
    wins_from_hand = [strength[mine.hand[n]] for n in from_hand] > [
        strength[theirs.hand[n]] for n in from_hand
    ]
    rounds = len(places) - len(from_hand)
    piles = sorted_strengths(rules, mine.pile), sorted_strengths(rules, theirs.pile)
    return pile_win_chance(
        *piles, min(rounds, MAX_TIES), 0.5 if rounds > MAX_TIES else float(wins_from_hand)
    )


@lru_cache(maxsize=1024)
def pile_win_chance(
    mine: tuple[int, ...], theirs: tuple[int, ...], rounds: int, tied: float
) -> float:
    """The chance that my pile wins a war. `tied` is that chance if all the `rounds` are ties.

    Cards laid face down change nothing, since any card is as likely to be turned up after them.
    """
    if not rounds:
        return tied
    wins = [float(bisect_left(theirs, strength)) for strength in mine]
    for tie in set(mine) & set(theirs):
        rest = pile_win_chance(without(mine, tie), without(theirs, tie), rounds - 1, tied)
        wins.append(mine.count(tie) * theirs.count(tie) * rest)
    return fsum(wins) / len(mine) ** 2


def sorted_strengths(rules: Rules, cards: Cards) -> tuple[int, ...]:
    return tuple(sorted(map(strengths(rules).__getitem__, cards)))


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]
