"""Every variant of the game, as data."""

from dataclasses import dataclass
from typing import Literal, get_args

from war_game.rules.cards import DECKS, JACK, TWO, Card

Deck = Literal["standard", "jokers", "short", "numbers"]
ShortWar = Literal["last_card", "lose"]
WarOn = Literal["best_tie", "any_tie"]
Pickup = Literal["shuffled", "winner_first"]

SWITCH = (False, True)
VALUES: dict[str, tuple[object, ...]] = {
    "players": (2, 3, 4),
    "deck": get_args(Deck),
    "face_down": (0, 1, 2, 3, 4, 5),
    "automatic_war": SWITCH,
    "peace": SWITCH,
    "prisoners": SWITCH,
    "underdog": SWITCH,
    "short_war": get_args(ShortWar),
    "war_on": get_args(WarOn),
    "pickup": get_args(Pickup),
    "until_first_out": SWITCH,
}
LIMITS = ("battle_limit", "wars_to_win")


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


def strength(card: Card, rules: Rules) -> int:
    """Greater is better: the rank, or under Peace its opposite."""
    return -card.rank if rules.peace else card.rank


def idle_options(rules: Rules) -> set[str]:
    """The options that can have no effect, given the others."""
    ranks = {card.rank for card in DECKS[rules.deck]}
    idle = {
        "underdog": JACK not in ranks or rules.face_down == 0,
        "automatic_war": TWO not in ranks,
        "war_on": rules.players == 2,
        "until_first_out": rules.players == 2,
    }
    return {option for option in idle if idle[option]}
