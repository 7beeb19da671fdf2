"""What players are called on the screen."""

from collections.abc import Iterable

from war_game.players import LONGEST_NAME, Player, printable
from war_game.ui.kit.typefaces import can_draw
from war_game.ui.words import faces


def name(player: Player) -> str:
    """A player's own name, or their portrait's if they have none or no font here can draw it."""
    own = printable(player.name, LONGEST_NAME + len(" 2"))
    return own if own and can_draw(own) else faces.name(player.face)


def names(players: Iterable[Player]) -> tuple[str, ...]:
    """The names of the players at one table. A name that is already taken gets a number."""
    shown: list[str] = []
    for plain in map(name, players):
        choices = (plain, f"{plain} 2", f"{plain} 3", f"{plain} 4")
        shown.append(next(choice for choice in choices if choice not in shown))
    return tuple(shown)
