"""`View`: what a player with a perfect memory could know of a game.

`view_of` makes the view of a game, and `imagine` makes up a game that fits a view. Computer players
are given only a view, so they cannot see hidden cards.
"""

from itertools import groupby
from operator import attrgetter
from random import Random
from typing import NamedTuple

from war_game.rules.cards import ALL_CARDS, DECKS, Card, shuffle
from war_game.rules.decisions import Decision
from war_game.rules.ending import Outcome, repetition_key
from war_game.rules.options import Rules, strength
from war_game.rules.player import PlayerState
from war_game.rules.state import State

DECK_ORDER = attrgetter("rank", "suit")


class SeatView(NamedTuple):
    """What everybody could know of one seat's cards.

    The seat's hidden cards are, in order, those it has face down in this war and then its pile. The
    first `unseen` of them have never been seen. The rest are in `runs`: groups of cards that were
    seen to go under the pile together, in an order that nobody knows.
    """

    cards: int  # how many cards the seat holds: pile, hand and prisoner
    prisoner: Card | None
    said_prisoner: bool
    laid: tuple[Card | None, ...]  # this battle's cards, with None for each that is face down
    down: tuple[int, ...]  # the places in `laid` of the cards laid face down
    up: Card | None
    wars: int
    unseen: int
    runs: tuple[tuple[Card, ...], ...]
    hand: tuple[Card, ...] = ()
    won: tuple[Card, ...] = ()
    said: Card | None = None
    # The face-up cards of a seat that is fighting, or is standing aside and so may come back.
    turned: tuple[Card, ...] = ()
    standing_aside: bool = False
    last_win: int = 0  # the number of the latest battle won, in a game of one pass; otherwise 0


class View(NamedTuple):
    """What a player with a perfect memory could know of a game. It is the same for every seat."""

    rules: Rules
    seats: tuple[SeatView, ...]
    decision: Decision | None
    outcome: Outcome | None
    battles: int
    war_round: int
    shown: bool
    aside: int  # how many cards were left over from the deal
    leader: int = 0  # the seat that plays first, in a game with hands


def view_of(state: State) -> View:
    return View(
        rules=state.rules,
        seats=tuple([seat_view(player, state) for player in state.players]),
        decision=state.decision,
        outcome=state.outcome,
        battles=state.battles,
        war_round=state.war_round,
        shown=state.shown,
        aside=len(state.aside),
        leader=state.leader if state.has_hands else 0,
    )


def seat_view(player: PlayerState, state: State) -> SeatView:
    face_down = () if state.shown else player.down
    stands_aside = player in state.standing_aside
    unseen, runs = 0, []
    for run, cards in groupby((*face_down, *player.pile), state.run_ids.get):
        if run is None:
            unseen = len(list(cards))
        else:
            runs.append(tuple(sorted(cards, key=DECK_ORDER)))
    return SeatView(
        cards=player.cards,
        prisoner=player.prisoner,
        said_prisoner=player.said_prisoner,
        laid=tuple([None if card in face_down else card for card in player.laid]),
        down=tuple(map(player.laid.index, player.down)),
        up=player.up if player.laid and player in state.fighting else None,
        wars=player.wars,
        unseen=unseen,
        runs=tuple(runs),
        hand=tuple(player.hand),
        won=tuple(player.won),
        said=player.said,
        turned=player.turned if stands_aside or player in state.fighting else (),
        standing_aside=stands_aside,
        last_win=player.last_win if state.rules.one_pass else 0,
    )


def imagine(view: View, rng: Random) -> State:
    """A game that fits the view, with its unknown cards dealt at random."""
    stock = unseen_cards(view, rng)
    state = State(view.rules, [()] * len(view.seats), (), Random(rng.random()))
    for player, seat in zip(state.players, view.seats, strict=True):
        player.pile.extend([stock.pop() for _ in range(seat.unseen)])
        for run in seat.runs:
            cards = list(run)
            if len(cards) > 1:
                shuffle(cards, rng)
            for card in cards:
                player.pile.append(card)
                state.run_ids[card] = run
        player.laid = [card or player.pile.popleft() for card in seat.laid]
        player.down = tuple([player.laid[place] for place in seat.down])
        player.prisoner, player.said_prisoner = seat.prisoner, seat.said_prisoner
        player.hand, player.won, player.said = list(seat.hand), list(seat.won), seat.said
        player.wars, player.last_win = seat.wars, seat.last_win
        for card in seat.hand:
            state.run_ids[card] = card
        if seat.prisoner:
            state.run_ids[seat.prisoner] = seat.prisoner
        if seat.turned:
            player.first_up, player.up = (None, *seat.turned)[-2], seat.turned[-1]
            player.strength = strength(view.rules, seat.turned)
    state.aside = tuple(stock[: view.aside])
    state.playing = [player for player in state.players if player.cards or player.laid]
    state.fighting = [p for p in state.playing if view.seats[p.seat].up or not p.laid]
    state.standing_aside = [p for p in state.playing if view.seats[p.seat].standing_aside]
    state.leader = view.leader
    state.battles, state.war_round, state.shown = view.battles, view.war_round, view.shown
    state.decision, state.outcome = view.decision, view.outcome
    if state.may_repeat:
        state.positions.add(repetition_key(state.players, state.leader))
    return state


def unseen_cards(view: View, rng: Random) -> list[Card]:
    """The cards that nobody has seen, shuffled, from which the view's gaps are filled."""
    needed = view.aside + sum(seat.unseen for seat in view.seats)
    if not needed:
        return []
    seen: set[Card | None] = set()
    for seat in view.seats:
        seen.update(seat.laid, *seat.runs, [seat.prisoner], seat.hand, seat.won)
    stock = [card for card in DECKS[view.rules.deck] if card not in seen]
    if len(stock) < needed:  # from_piles takes cards from any deck
        stock = [card for card in ALL_CARDS if card not in seen]
    shuffle(stock, rng)
    return stock
