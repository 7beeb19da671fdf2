"""Computer players: a view in, an action out. docs/computer.md says how well they play."""

from functools import lru_cache
from random import Random
from typing import Literal, get_args

from war_game.rules import Action, Card, Game, Rules, Seat, View
from war_game.rules.cards import ALL_CARDS, DECKS, TWO
from war_game.rules.decisions import EVERYONE_FLIPS, PASS, PILE, PRISONER, TAKEN
from war_game.rules.options import strengths

__all__ = ["LEVELS", "Level", "choose"]

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# What a card adds to the chance of winning, from the best rank down. The best changes hands
# only in a war, so it outweighs all the rest. Whole numbers add up alike on every Python.
WORTH = (320, 95, 48, 24, 13, 7, 4, 2, 1, 1, 1, 1, 1, 1, 1)

SAMPLES = 24  # the most orders of the unknown cards that Hard tries
HOPELESS = 5  # it gives up once fewer than one order in so many favours the prisoner
STRETCHES = (2, 4)  # battles; Hard weighs its cards after each, so the first two count double
PATIENCE = 8  # the worth of keeping a prisoner for a better moment


def choose(view: View, level: Level, rng: Random) -> Action:
    """What a computer player of this level does at the pending decision.

    The same view, level and state of `rng` give the same action on every Python.
    Raises ValueError for an unknown level or a finished game.
    """
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {level!r}")
    if view.decision is None:
        raise ValueError("there is nothing to choose: the game is over")
    seat, actions = view.decision
    if seat is None:
        return actions[0]
    if level == "easy":
        return easy(view.rules, actions, rng)
    if level == "normal":
        return normal(Game.imagine(view, rng))
    return hard(view, seat, actions, rng)


def easy(rules: Rules, actions: tuple[Action, ...], rng: Random) -> Action:
    """Takes a nine or better, and plays it on a whim, even into a better prisoner."""
    if PILE in actions:
        return PRISONER if rng.random() < 1 / 3 else PILE
    return take_best(rules, actions, top=6)


def normal(game: Game) -> Action:
    """Takes a queen or better, and plays it unless it could meet a better prisoner.

    This is a chooser for `play_out`, so that forecasts need not build a view at every turn.
    """
    assert game.decision
    seat, actions = game.decision
    if seat is None:
        return actions[0]
    if PASS in actions:
        return take_best(game.rules, actions, top=3)
    seats, place = game.table.seats, places(game.rules)
    held = {other: place[s.prisoner] for other, s in enumerate(seats) if s.prisoner}
    mine = held.pop(seat)
    if any(theirs < mine for theirs in held.values()):
        return PILE
    ambush = any(seats[other].said_prisoner and mine < held[other] for other in held)
    return PRISONER if ambush or mine < 3 else PILE


def hard(view: View, seat: int, actions: tuple[Action, ...], rng: Random) -> Action:
    """Remembers every card, and plays its prisoner when the next battles go better for it."""
    if PASS in actions:
        # Even a poor prisoner splits the pot, so that Hard knows just where each card lies.
        return take_best(view.rules, actions)
    pile, prisoner = after(view, PILE, rng), after(view, PRISONER, rng)
    gains: list[int] = []
    for sample in range(1, SAMPLES + 1):
        seed = rng.random()  # both choices meet the same cards, so that luck cancels out
        gains.append(prospects(prisoner, seat, seed) - prospects(pile, seat, seed) - PATIENCE)
        if sum(gain > 0 for gain in gains) < sample // HOPELESS:
            return PILE
    return PRISONER if sum(gains) > 0 else PILE


def after(view: View, action: Action, rng: Random) -> View:
    """The view at the flip, if those who have yet to speak answer `action` as Normal would."""
    game = Game.imagine(view, rng)
    game.play(action)
    while game.decision != EVERYONE_FLIPS:
        game.play(normal(game))
    return game.view()


def prospects(view: View, seat: int, seed: float) -> int:
    """What the seat's cards are worth over the next battles of one imagined game."""
    game, total = Game.imagine(view, Random(seed)), 0
    for battles in STRETCHES:
        game.play_out(battles=battles)
        total += holding(game.table.seats[seat], view.rules)
    return total


def take_best(rules: Rules, actions: tuple[Action, ...], top: int = len(WORTH)) -> Action:
    """Take the best card on offer, if it is of one of the `top` ranks."""
    place, choice = places(rules), PASS
    for action in actions[1:]:
        if place[TAKEN[action]] < top:
            choice, top = action, place[TAKEN[action]]
    return choice


def holding(seat: Seat, rules: Rules) -> int:
    """What a player's pile and prisoner are worth."""
    cards = (*seat.pile, seat.prisoner) if seat.prisoner else seat.pile
    return sum(map(worths(rules).__getitem__, cards))


@lru_cache
def worths(rules: Rules) -> dict[Card, int]:
    return {card: WORTH[place] for card, place in places(rules).items()}


@lru_cache
def places(rules: Rules) -> dict[Card, int]:
    """For each card, how many of the deck's ranks beat it."""
    gambles = [card for card in ALL_CARDS if rules.automatic_war and card.rank == TWO]
    strength = strengths(rules)
    ranks = {strength[card] for card in DECKS[rules.deck] if card not in gambles}
    place = {card: sum(rank > strength[card] for rank in ranks) for card in ALL_CARDS}
    # A card that always starts a war wins half the time, as a middling card does.
    return place | dict.fromkeys(gambles, len(ranks) // 2)
