"""What is settled before the deal: who plays, and by which rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from war_game.players import COURT, Player, rival
from war_game.rules import Rules
from war_game.rules.options import idle_options

LAST_DEAL = 999_999_999
Company = frozenset[str]  # the ids of those who play a game together


@dataclass(frozen=True)
class Setup:
    """All that is chosen for a game, but for the deal number.

    The rules say how many seats there are. Rivals fill any that `players` leaves empty, and
    nobody has two.
    """

    rules: Rules = field(default_factory=Rules)
    players: tuple[Player, ...] = (Player(),)
    who_wins: bool = False

    def __post_init__(self) -> None:
        by_id: dict[str, Player] = {}
        for player in (*self.players, *map(rival, COURT)):
            by_id.setdefault(player.id, player)
        object.__setattr__(self, "players", tuple(by_id.values())[: self.rules.players])

    def played_by(self, players: Iterable[Player]) -> Self:
        """The same game, with a seat for each of these."""
        seated = tuple(players)
        return replace(self, players=seated, rules=replace(self.rules, players=max(len(seated), 2)))

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def company(self) -> Company:
        return frozenset(player.id for player in self.players)

    @property
    def preset(self) -> str | None:
        """Which of the presets it is. None if the rules are the family's own."""
        return next((id for id in PRESETS if PRESETS[id].played_by(self.players) == self), None)

    @property
    def asks_who_wins(self) -> bool:
        return self.who_wins and face_up_cards_decide(self.rules)

    @property
    def for_children(self) -> bool:
        return self.asks_who_wins

    @property
    def has_questions(self) -> bool:
        return self.rules.prisoners or self.asks_who_wins

    def is_defeat(self, winner: int | None) -> bool:
        """Whether a rival has beaten the people."""
        return winner is not None and bool(self.people) and winner not in self.people


def face_up_cards_decide(rules: Rules) -> bool:
    """Whether a child can tell who wins from the best card, or a tie for it."""
    surprises = {
        "automatic_war": rules.automatic_war,
        "underdog": rules.underdog,
        "war_on": rules.war_on == "any_tie",
    }
    return not any(on for option, on in surprises.items() if option not in idle_options(rules))


PRESETS = {
    "little_ones": Setup(
        Rules(deck="numbers", battle_limit=20, until_first_out=True), who_wins=True
    ),
    "quick": Setup(Rules(battle_limit=90, until_first_out=True)),
    "classic": Setup(),
    "strategy": Setup(Rules(prisoners=True)),
    "chaos": Setup(Rules(automatic_war=True, underdog=True, face_down=3, deck="jokers")),
}
