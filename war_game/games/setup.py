"""What is decided before the deal: who plays, and by which rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self, cast

from war_game.family.players import COURT, Court, Family, Player, rival
from war_game.games.presets import PRESETS, Minutes, preset_with, rules_key
from war_game.rules import Rules
from war_game.rules.options import has_hands, has_won_piles

LAST_DEAL = 999_999_999
PlayerIds = frozenset[str]  # the ids of those who play a game together


@dataclass(frozen=True)
class Setup:
    """Everything that is chosen for a game, except its deal number.

    The rules say how many seats there are. Rivals fill any that `players` leaves empty, and
    no player has two seats.
    """

    rules: Rules = field(default_factory=Rules)
    players: tuple[Player, ...] = (Player(),)
    minutes: Minutes | None = None  # the time on the clock; a game with a clock is played in rounds
    # The id of a ready-made game, or "court", or "ours" for house rules. If it is not given, it is
    # worked out from the rules.
    preset: str = ""
    name: str = ""  # what the family calls these house rules, if it has named them

    def __post_init__(self) -> None:
        by_id: dict[str, Player] = {}
        for player in (*self.players, *map(rival, COURT)):
            by_id.setdefault(player.id, player)
        object.__setattr__(self, "players", tuple(by_id.values())[: self.rules.players])
        if self.preset not in (*PRESETS, "court", "ours"):
            object.__setattr__(self, "preset", preset_with(self.rules))
        is_a_duel = len(self.people) == len(self.rivals) == 1 and has_hands(self.rules)
        if self.preset == "court" and (self.minutes or not is_a_duel):
            raise ValueError("a game of the court is a duel with hands, and has no clock")

    def with_rules(self, rules: Rules) -> Self:
        return replace(self, rules=rules, preset=preset_with(rules), name="")

    def has_rules_of(self, other: "Setup") -> bool:
        return rules_key(self.rules) == rules_key(other.rules)

    def played_by(self, players: Iterable[Player]) -> Self:
        """The same game for these players. A ready-made game adapts its rules to their number."""
        seated = tuple(players)
        seats = max(len(seated), 2)
        if self.preset in PRESETS:
            return replace(self, players=seated, rules=PRESETS[self.preset].rules_for(seats))
        # House rules stay house rules, even at a table where they match a ready-made game's.
        preset = "ours" if self.preset == "ours" else ""
        return replace(
            self, players=seated, rules=replace(self.rules, players=seats), preset=preset
        )

    def as_known_to(self, family: Family) -> Self:
        """The same set-up, with each person's face, name and card back as they are now."""
        return replace(self, players=tuple(map(family.current, self.players)))

    @property
    def in_rounds(self) -> bool:
        return bool(self.minutes)

    @property
    def court_rival(self) -> Court | None:
        """In a game of the court, the rival whose rung it is."""
        return cast(Court, self.players[self.rivals[0]].face) if self.preset == "court" else None

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def rivals(self) -> list[int]:
        """The seats that the computer plays."""
        return [seat for seat, player in enumerate(self.players) if player.computer]

    @property
    def player_ids(self) -> PlayerIds:
        return frozenset(player.id for player in self.players)

    @property
    def may_never_end(self) -> bool:
        """Whether nothing forces an end, as players with hands can hold their best cards back."""
        rules = self.rules
        ends = has_won_piles(rules) or rules.battle_limit or rules.wars_to_win or self.minutes
        return has_hands(rules) and not ends

    def is_defeat(self, winner: int | None) -> bool:
        """Whether a rival has beaten the people."""
        return winner is not None and bool(self.people) and winner not in self.people


def ready_made(id: str) -> Setup:
    """A ready-made game's set-up, for one person and a rival."""
    return Setup(PRESETS[id].rules, minutes=PRESETS[id].minutes, preset=id)


def random_deal(rng: Random) -> int:
    """A deal number that is short enough to be read out and typed in again."""
    return 1 + int(rng.random() * 999_999)  # only `random` is the same on every Python
