"""What is settled before the deal: who plays, and by which rules."""

import unicodedata
from dataclasses import dataclass, field

from war_game.computer import Level
from war_game.rules import Rules
from war_game.rules.options import idle_options

LONGEST_NAME = 20
LAST_DEAL = 999_999_999


@dataclass(frozen=True)
class Player:
    """Who sits in a seat. Without a name, they get one from `Setup.names`."""

    name: str = ""
    computer: bool = False
    level: Level = "normal"


COMPUTER = Player(computer=True)


@dataclass(frozen=True)
class Setup:
    """All that the New game screen decides, but for the deal number."""

    rules: Rules = field(default_factory=Rules)
    # Always four, so that a name outlasts a game with fewer seats.
    players: tuple[Player, Player, Player, Player] = (Player(), COMPUTER, COMPUTER, COMPUTER)
    who_wins: bool = False

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return [seat for seat in range(self.rules.players) if not self.players[seat].computer]

    @property
    def names(self) -> tuple[str, ...]:
        """A name for each seat that is printable, not empty, and nobody else's."""
        names: list[str] = []
        for seat, player in enumerate(self.players[: self.rules.players]):
            default = "Computer" if player.computer else f"Player {seat + 1}"
            name = printable(player.name) or default
            choices = (name, f"{name} 2", f"{name} 3", f"{name} 4")
            names.append(next(choice for choice in choices if choice not in names))
        return tuple(names)

    @property
    def asks_who_wins(self) -> bool:
        return self.who_wins and face_up_cards_decide(self.rules)

    @property
    def has_questions(self) -> bool:
        return self.rules.prisoners or self.asks_who_wins


def face_up_cards_decide(rules: Rules) -> bool:
    """Whether a child can tell who wins from the best card, or a tie for it."""
    surprises = {
        "automatic_war": rules.automatic_war,
        "underdog": rules.underdog,
        "war_on": rules.war_on == "any_tie",
    }
    return not any(on for option, on in surprises.items() if option not in idle_options(rules))


def printable(name: str, longest: int = LONGEST_NAME) -> str:
    """The name on one line, without what cannot be shown. Empty if nothing would be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = "".join(filter(str.isprintable, spaced)).strip()[:longest]
    return kept if any(unicodedata.category(letter)[0] in "LNPS" for letter in kept) else ""


PRESETS = {
    "classic": Setup(),
    "quick": Setup(Rules(battle_limit=90, until_first_out=True)),
    "little_ones": Setup(
        Rules(deck="numbers", battle_limit=20, until_first_out=True), who_wins=True
    ),
    "strategy": Setup(Rules(prisoners=True)),
    "chaos": Setup(Rules(automatic_war=True, underdog=True, face_down=3, deck="jokers")),
}
