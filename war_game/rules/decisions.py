"""What the game is waiting for, and the words that answer it."""

from typing import NamedTuple

from war_game.rules.cards import ALL_CARDS

Action = str
FLIP, PILE, PRISONER, PASS = "flip", "pile", "prisoner", "pass"
TAKE = {card: f"take {card}" for card in ALL_CARDS}
TAKEN = {action: card for card, action in TAKE.items()}
PLAY = {card: f"play {card}" for card in ALL_CARDS}
PLAYED = {action: card for card, action in PLAY.items()}


class Decision(NamedTuple):
    """`seat` must pick one of `actions`. A flip is the whole table's, and has no seat."""

    seat: int | None
    actions: tuple[Action, ...]


EVERYONE_FLIPS = Decision(None, (FLIP,))
