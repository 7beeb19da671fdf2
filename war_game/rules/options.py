"""`Rules`, which describes any variant of the game, and functions that ask questions of it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from operator import add, mul
from typing import Literal, cast, get_args

from war_game.rules.cards import ACE, ALL_CARDS, DECKS, JACK, RED, TWO, Card

Deck = Literal["standard", "jokers", "short", "numbers"]
ShortWar = Literal["last_card", "lose"]
WarOn = Literal["best_tie", "any_tie"]
Pickup = Literal["shuffled", "winner_first"]
TurnUp = Literal["one", "from_hand", "sum", "difference", "product"]
Operation = Literal["sum", "difference", "product"]
HAND_SIZE = 3  # the number of cards in a full hand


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
    tied_only: bool = False
    one_pass: bool = False
    turn_up: TurnUp = "one"
    even_deal: bool = False
    red_scores: bool = False

    def __post_init__(self) -> None:
        for option, values in ALLOWED_VALUES.items():
            value = getattr(self, option)
            # The type is checked too, because True == 1 == 1.0.
            if value not in values or type(value) is not type(values[0]):
                allowed = ", ".join(map(repr, values))
                raise ValueError(f"{option} must be one of {allowed}, not {value!r}")
        for option in LIMITS:
            value = getattr(self, option)
            if value is not None and (type(value) is not int or value < 1):
                raise ValueError(f"{option} must be None or a whole number from 1, not {value!r}")


LIMITS = ("battle_limit", "wars_to_win")
COUNTS = {"players": (2, 3, 4), "face_down": (0, 1, 2, 3, 4, 5)}
# The allowed values of every option except the LIMITS. Unless COUNTS lists them, they come from the
# field's type: the strings of a Literal, or else False and True.
ALLOWED_VALUES: dict[str, tuple[object, ...]] = {
    field.name: COUNTS.get(field.name) or get_args(field.type) or (False, True)
    for field in fields(Rules)
    if field.name not in LIMITS
}


# How each operation makes one value from the numbers on a pair of cards.
ARITHMETIC: dict[Operation, Callable[[int, int], int]] = {
    "sum": add,
    "difference": lambda one, other: abs(one - other),
    "product": mul,
}


def number(rules: Rules, card: Card) -> int:
    """The number that a card counts as: its rank, or 1 for an ace when aces are low."""
    return 1 if rules.aces_low and card.rank == ACE else card.rank


def value(rules: Rules, turned: Sequence[Card]) -> int:
    """The value of a player's one or two face-up cards."""
    numbers = [number(rules, card) for card in turned]
    return ARITHMETIC[operation(rules)](*numbers) if len(numbers) > 1 else numbers[0]


def strength(rules: Rules, turned: Sequence[Card]) -> int:
    """How good these face-up cards are: the greater strength wins, under Peace too.

    The engine and the computer players both rank cards by this.
    """
    return -value(rules, turned) if rules.peace else value(rules, turned)


@lru_cache
def strengths(rules: Rules) -> Mapping[Card, int]:
    """The strength of each card when it is turned up alone."""
    return {card: strength(rules, [card]) for card in ALL_CARDS}


def takes_prisoners(rules: Rules) -> bool:
    return rules.prisoners and rules.turn_up == "one"


def has_hands(rules: Rules) -> bool:
    return rules.turn_up == "from_hand"


def has_pairs(rules: Rules) -> bool:
    """Whether each player turns up two cards, to be added, subtracted or multiplied."""
    return rules.turn_up in ARITHMETIC


def operation(rules: Rules) -> Operation:
    """How the two cards of a pair make one value. The rules must have pairs."""
    return cast(Operation, rules.turn_up)


def has_won_piles(rules: Rules) -> bool:
    """Whether won cards go to a separate pile as a score, so that no card is played twice."""
    return rules.one_pass


def only_red_scores(rules: Rules) -> bool:
    return rules.red_scores and rules.one_pass


def points(rules: Rules, cards: Collection[Card]) -> int:
    """What these cards add to a score."""
    return len(RED.intersection(cards)) if only_red_scores(rules) else len(cards)


def has_knock_outs(rules: Rules) -> bool:
    """Whether a player with no cards is out, and not merely sitting out the last battles."""
    return not rules.one_pass


def has_choices(rules: Rules) -> bool:
    return takes_prisoners(rules) or has_hands(rules)


def inactive_options(rules: Rules) -> set[str]:
    """The options that can have no effect, given the others."""
    ranks = {card.rank for card in DECKS[rules.deck]}
    idle = {
        "underdog": JACK not in ranks or rules.face_down == 0,
        "automatic_war": TWO not in ranks,
        "aces_low": ACE not in ranks,
        "war_on": rules.players == 2,
        "until_first_out": rules.players == 2 or rules.one_pass,
        "tied_only": rules.players == 2,
        "pickup": rules.one_pass,
        "prisoners": rules.turn_up != "one",
        "even_deal": rules.players != 2,
        "red_scores": not rules.one_pass,
    }
    return {option for option in idle if idle[option]}


def always_inactive(rules: Rules) -> set[str]:
    """The options that can have no effect, whatever the number of players."""
    return inactive_options(replace(rules, players=2)) & inactive_options(replace(rules, players=4))
