"""Decisions, which are what a game waits for, and actions, the strings that answer them."""

from typing import NamedTuple

from war_game.rules.cards import ALL_CARDS

Action = str
FLIP, PILE, PRISONER, PASS = "flip", "pile", "prisoner", "pass"
# TAKE gives the action that takes a card prisoner, and PLAY the one that plays it from a hand.
# TAKEN and PLAYED go the other way, from the action to its card.
TAKE = {card: f"take {card}" for card in ALL_CARDS}
TAKEN = {action: card for card, action in TAKE.items()}
PLAY = {card: f"play {card}" for card in ALL_CARDS}
PLAYED = {action: card for card, action in PLAY.items()}


class Decision(NamedTuple):
    """What a game is waiting for: `seat` must pick one of `actions`.

    A flip is made by the whole table, so its `seat` is None.
    """

    seat: int | None
    actions: tuple[Action, ...]


EVERYONE_FLIPS = Decision(None, (FLIP,))
