"""What is decided before the deal: who plays, and by which rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Literal, Self, get_args

from war_game.family.players import COURT, Court, Family, Player, rival
from war_game.rules import Rules
from war_game.rules.options import (
    has_hands,
    has_knock_outs,
    has_won_piles,
    idle_options,
)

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
    minutes: Minutes | None = None  # the clock, with which the game is played in rounds
    # Stop when a person is out, but not when a rival is. Only an older file can ask for this, as
    # the menu offers the rules' own `until_first_out`. Every round ends so anyway.
    until_person_out: bool = False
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
    def rivals(self) -> list[int]:
        """The seats that the computer plays."""
        return [seat for seat, player in enumerate(self.players) if player.computer]

    @property
    def company(self) -> Company:
        return frozenset(player.id for player in self.players)

    @property
    @lru_cache  # noqa: B019 (it is asked in every frame, and a set-up is small)
    def preset(self) -> str | None:
        """The id of the ready-made game that this is. None for the family's own rules."""
        if self.court_rival:
            return "court"
        game = replace(self, until_person_out=False).game
        return next(
            (id for id in PRESETS if PRESETS[id].played_by(self.players).game == game), None
        )

    @property
    @lru_cache(maxsize=256)  # noqa: B019
    def game(self) -> "Setup":
        """What tells one set of rules from another: not the players, clock or idle options."""
        rules = replace(self.rules, players=2)
        rules = replace(rules, **{idle: getattr(Rules(), idle) for idle in always_idle(rules)})
        stops = self.until_person_out and not self.minutes and has_knock_outs(rules)
        return Setup(rules, until_person_out=stops)

    @property
    def may_never_end(self) -> bool:
        """Whether nothing forces an end. Players with hands can keep their best cards for ever."""
        rules = self.rules
        ends = has_won_piles(rules) or rules.battle_limit or rules.wars_to_win or self.minutes
        return has_hands(rules) and not ends

    def is_defeat(self, winner: int | None) -> bool:
        """Whether a rival has beaten the people."""
        return winner is not None and bool(self.people) and winner not in self.people


def always_idle(rules: Rules) -> set[str]:
    """The options that can have no effect however many play."""
    return idle_options(replace(rules, players=2)) & idle_options(replace(rules, players=4))


def chaos(players: int) -> Rules:
    """The rules of Chaos. Four players have smaller wars, or one deal in three would put somebody
    out within five battles.
    """
    rules = Rules(players=players, deck="jokers", face_down=3, automatic_war=True, underdog=True)
    return replace(rules, face_down=1, tied_only=True) if players == 4 else rules


def random_deal(rng: Random) -> int:
    """A deal number that is short enough to be read out and typed in again."""
    return 1 + int(rng.random() * 999_999)  # only `random` is the same on every Python


PRESETS = {
    "classic": Setup(),
    "chaos": Setup(chaos(2), minutes=5),
    "strategy": Setup(Rules(turn_up="from_hand", one_pass=True, even_deal=True, red_scores=True)),
}
