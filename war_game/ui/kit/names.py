"""What players are called on the screen."""

from collections.abc import Iterable, Sequence
from itertools import count

from war_game.family.players import FACES, LONGEST_NAME, Player, clean_name
from war_game.ui.kit.typefaces import can_draw
from war_game.ui.words import faces


def name(player: Player) -> str:
    """A player's own name, or their portrait's if they have none or no font here can draw it."""
    own = clean_name(player.name, LONGEST_NAME + len(" 2"))
    return own if own and can_draw(own) else faces.name(player.face)


def names_by_id(players: Iterable[Player]) -> dict[str, str]:
    """The names of players who are shown together. A name that is already taken gets a number.

    Namesakes are numbered in the order of their faces and not their seats, so that the table and
    the records agree on which is which.
    """
    shown: dict[str, str] = {}
    for player in sorted(players, key=lambda player: (FACES.index(player.face), player.id)):
        numbered = plain = name(player)
        numbers = count(2)
        while numbered in shown.values():
            numbered = f"{plain} {next(numbers)}"
        shown[player.id] = numbered
    return shown


def names(players: Sequence[Player]) -> tuple[str, ...]:
    """The names of the players at one table, by seat."""
    by_id = names_by_id(players)
    return tuple(by_id[player.id] for player in players)
