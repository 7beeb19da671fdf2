"""What a player with a perfect memory could know, and the games that would fit it."""

from itertools import groupby
from operator import attrgetter
from random import Random
from typing import NamedTuple

from war_game.rules.cards import ALL_CARDS, DECKS, Card, shuffle
from war_game.rules.decisions import Decision
from war_game.rules.ending import Outcome, position
from war_game.rules.options import Rules
from war_game.rules.player import Player
from war_game.rules.state import State

DECK_ORDER = attrgetter("rank", "suit")


class SeatView(NamedTuple):
    """A seat's hidden cards are those it has face down in this war, then its pile.

    They begin with `unseen` cards that nobody has seen, and go on with `runs`: cards that were
    seen to go under the pile together, in an order that nobody knows.
    """

    cards: int  # pile and prisoner
    prisoner: Card | None
    said_prisoner: bool
    laid: tuple[Card | None, ...]  # None while face down
    down: tuple[int, ...]  # the places in `laid` of the cards laid face down
    up: Card | None
    wars: int
    unseen: int
    runs: tuple[tuple[Card, ...], ...]


class View(NamedTuple):
    rules: Rules
    seats: tuple[SeatView, ...]
    decision: Decision | None
    outcome: Outcome | None
    battles: int
    war_round: int
    shown: bool
    aside: int


def look(game: State) -> View:
    return View(
        rules=game.rules,
        seats=tuple([look_at(player, game) for player in game.players]),
        decision=game.decision,
        outcome=game.outcome,
        battles=game.battles,
        war_round=game.war_round,
        shown=game.shown,
        aside=len(game.aside),
    )


def look_at(player: Player, game: State) -> SeatView:
    face_down = () if game.shown else player.down
    unseen, runs = 0, []
    for run, cards in groupby((*face_down, *player.pile), game.runs.get):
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
        up=player.up if player.laid and player in game.fighting else None,
        wars=player.wars,
        unseen=unseen,
        runs=tuple(runs),
    )


def imagine(view: View, rng: Random) -> State:
    """A game that fits the view, its unknown cards dealt at random."""
    stock = unseen_cards(view, rng)
    game = State(view.rules, [()] * len(view.seats), (), Random(rng.random()))
    for player, seat in zip(game.players, view.seats, strict=True):
        player.pile.extend([stock.pop() for _ in range(seat.unseen)])
        for run in seat.runs:
            cards = list(run)
            if len(cards) > 1:
                shuffle(cards, rng)
            for card in cards:
                player.pile.append(card)
                game.runs[card] = run
        player.laid = [card or player.pile.popleft() for card in seat.laid]
        player.down = tuple([player.laid[place] for place in seat.down])
        player.prisoner, player.said_prisoner = seat.prisoner, seat.said_prisoner
        player.wars = seat.wars
        if seat.prisoner:
            game.runs[seat.prisoner] = seat.prisoner
        if seat.up:
            player.up = seat.up
    game.aside = tuple(stock[: view.aside])
    game.playing = [player for player in game.players if player.cards or player.laid]
    game.fighting = [p for p in game.playing if view.seats[p.seat].up or not p.laid]
    game.battles, game.war_round, game.shown = view.battles, view.war_round, view.shown
    game.decision, game.outcome = view.decision, view.outcome
    if view.rules.pickup == "winner_first":
        game.positions.add(position(game.players))
    return game


def unseen_cards(view: View, rng: Random) -> list[Card]:
    """Enough cards that nobody has seen to fill the view's gaps, shuffled."""
    needed = view.aside + sum(seat.unseen for seat in view.seats)
    if not needed:
        return []
    seen: set[Card | None] = set()
    for seat in view.seats:
        seen.update(seat.laid, *seat.runs, [seat.prisoner])
    stock = [card for card in DECKS[view.rules.deck] if card not in seen]
    if len(stock) < needed:  # from_piles takes cards from any deck
        stock = [card for card in ALL_CARDS if card not in seen]
    shuffle(stock, rng)
    return stock
