"""Every variant of the game, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Literal, get_args

from war_game.rules.cards import ACE, ALL_CARDS, DECKS, JACK, TWO, Card

Deck = Literal["standard", "jokers", "short", "numbers"]
ShortWar = Literal["last_card", "lose"]
WarOn = Literal["best_tie", "any_tie"]
Pickup = Literal["shuffled", "winner_first"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options in force. Every combination is legal; a bad value raises ValueError."""

    players: int = 2
    deck: Deck = "standard"
    face_down: int = 1
    automatic_war: bool = False
    peace: bool = False
    prisoners: bool = False
    underdog: bool = False
    short_war: ShortWar = "last_card"
    war_on: WarOn = "best_tie"
    pickup: Pickup = "shuffled"
    battle_limit: int | None = None
    until_first_out: bool = False
    wars_to_win: int | None = None
    aces_low: bool = False

    def __post_init__(self) -> None:
        for option, values in VALUES.items():
            value = getattr(self, option)
            if value not in values or type(value) is not type(values[0]):  # True == 1 == 1.0
                allowed = ", ".join(map(repr, values))
                raise ValueError(f"{option} must be one of {allowed}, not {value!r}")
        for option in LIMITS:
            value = getattr(self, option)
            if value is not None and (type(value) is not int or value < 1):
                raise ValueError(f"{option} must be None or a whole number from 1, not {value!r}")


LIMITS = ("battle_limit", "wars_to_win")
COUNTS = {"players": (2, 3, 4), "face_down": (0, 1, 2, 3, 4, 5)}
# What every other option may be. A field's type says so: the words of a Literal, or off and on.
VALUES: dict[str, tuple[object, ...]] = {
    field.name: COUNTS.get(field.name) or get_args(field.type) or (False, True)
    for field in fields(Rules)
    if field.name not in LIMITS
}


@lru_cache
def strengths(rules: Rules) -> Mapping[Card, int]:
    """The one ranking, for the engine and the computer alike: the greater beats the less."""
    numbers = {card: 1 if rules.aces_low and card.rank == ACE else card.rank for card in ALL_CARDS}
    return {card: -number if rules.peace else number for card, number in numbers.items()}


def idle_options(rules: Rules) -> set[str]:
    """The options that can have no effect, given the others."""
    ranks = {card.rank for card in DECKS[rules.deck]}
    idle = {
        "underdog": JACK not in ranks or rules.face_down == 0,
        "automatic_war": TWO not in ranks,
        "aces_low": ACE not in ranks,
        "war_on": rules.players == 2,
        "until_first_out": rules.players == 2,
    }
    return {option for option in idle if idle[option]}
