"""What is decided before the deal: who plays, and by which rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, Self, get_args

from war_game.players import COURT, Court, Family, Player, rival
from war_game.rules import Rules
from war_game.rules.options import has_choices, has_hands, has_pairs, has_won_piles, idle_options

LAST_DEAL = 999_999_999
Minutes = Literal[3, 5, 10, 15]
MINUTES: tuple[Minutes, ...] = get_args(Minutes)
Company = frozenset[str]  # the ids of those who play a game together


@dataclass(frozen=True)
class Setup:
    """Everything that is chosen for a game, except its deal number.

    The rules say how many seats there are. Rivals fill any that `players` leaves empty, and
    no player has two seats.
    """

    rules: Rules = field(default_factory=Rules)
    players: tuple[Player, ...] = (Player(),)
    who_wins: bool = False  # ask a question after each flip: Who wins?, or with pairs the sum
    minutes: Minutes | None = None  # the length of the game, if it is played against the clock
    until_person_out: bool = False  # stop when a person is out, but play on if it is only a rival
    court_rival: Court | None = None  # in a game of the court, the rival whose rung it is

    def __post_init__(self) -> None:
        by_id: dict[str, Player] = {}
        for player in (*self.players, *map(rival, COURT)):
            by_id.setdefault(player.id, player)
        object.__setattr__(self, "players", tuple(by_id.values())[: self.rules.players])

    def played_by(self, players: Iterable[Player]) -> Self:
        """The same game with these players, and as many seats. Chaos adapts to their number."""
        seated = tuple(players)
        rules = replace(self.rules, players=max(len(seated), 2))
        if self.rules == chaos(self.rules.players):
            rules = chaos(rules.players)
        return replace(self, players=seated, rules=rules)

    def as_known_to(self, family: Family) -> Self:
        """The same set-up, with each person's face and name as the family has them now."""
        return self.played_by(map(family.current, self.players))

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def company(self) -> Company:
        return frozenset(player.id for player in self.players)

    @property
    @lru_cache  # noqa: B019 (it is asked in every frame, and a set-up is small)
    def preset(self) -> str | None:
        """The id of the preset that this is an edition of. None for the family's own rules."""
        if self.court_rival:
            return "court"
        return next(
            (id for id, editions in EDITIONS.items() if any(map(self.is_same_game, editions))), None
        )

    def is_same_game(self, other: Self) -> bool:
        """Whether the two have the same rules and clock, no matter who is seated."""
        return other.played_by(self.players) == self

    @property
    def for_children(self) -> bool:
        """Whether this is the children's game, in which a person is quizzed after each flip."""
        return self.who_wins and can_quiz(self.rules) and bool(self.people)

    @property
    def has_questions(self) -> bool:
        """Whether a person ever has more to do than flip."""
        return has_choices(self.rules) or self.for_children

    @property
    def may_never_end(self) -> bool:
        """Whether nothing forces an end. Players with hands can keep their best cards for ever."""
        rules = self.rules
        ends = has_won_piles(rules) or rules.battle_limit or rules.wars_to_win or self.minutes
        return has_hands(rules) and not ends

    def is_defeat(self, winner: int | None) -> bool:
        """Whether a rival has beaten the people."""
        return winner is not None and bool(self.people) and winner not in self.people


def can_quiz(rules: Rules) -> bool:
    """Whether these rules allow the children's questions.

    With pairs there are sums to ask. With one card each, the best card must be what decides the
    battle, or "Who wins?" would be a trick question.
    """
    if has_pairs(rules) or has_hands(rules):
        return has_pairs(rules)
    surprises = {
        "automatic_war": rules.automatic_war,
        "underdog": rules.underdog,
        "war_on": rules.war_on == "any_tie",
    }
    return not any(on for option, on in surprises.items() if option not in idle_options(rules))


def chaos(players: int) -> Rules:
    """The rules of Chaos. Four players have smaller wars, or one deal in three would put somebody
    out within five battles.
    """
    rules = Rules(players=players, deck="jokers", face_down=3, automatic_war=True, underdog=True)
    return replace(rules, face_down=1, tied_only=True) if players == 4 else rules


COUNTING = Rules(deck="numbers", face_down=0, one_pass=True)
PRESETS = {
    "little_ones": Setup(COUNTING, who_wins=True),
    "sums": Setup(replace(COUNTING, turn_up="sum"), who_wins=True),
    "quick": Setup(minutes=5, until_person_out=True),
    "classic": Setup(),
    "strategy": Setup(Rules(turn_up="from_hand", one_pass=True)),
    "prisoners": Setup(Rules(prisoners=True, battle_limit=180), until_person_out=True),
    "chaos": Setup(chaos(2), until_person_out=True),
}
# The editions of each preset, such as Quick's four lengths. The preset itself is one of them.
EDITIONS = {id: [setup] for id, setup in PRESETS.items()} | {
    "little_ones": [
        PRESETS["little_ones"],
        Setup(replace(COUNTING, deck="standard", aces_low=True), who_wins=True),
    ],
    "sums": [
        Setup(replace(COUNTING, turn_up=turn_up), who_wins=True)
        for turn_up in ("sum", "difference", "product")
    ],
    "quick": [replace(PRESETS["quick"], minutes=minutes) for minutes in MINUTES],
}
