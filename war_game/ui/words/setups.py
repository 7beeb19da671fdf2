"""The games to choose from, and the rivals' levels, by their ids."""

from typing import NamedTuple

from war_game.computer import Level
from war_game.ui.words.language import _


class GameName(NamedTuple):
    label: str
    note: str


def game(preset: str | None) -> GameName:
    return {
        "little_ones": GameName(_("Little ones"), _("Tap the winning card")),
        "quick": GameName(_("Quick"), _("A few minutes")),
        "classic": GameName(_("Classic"), _("Win every card")),
        "strategy": GameName(_("Strategy"), _("Keep a prisoner for later")),
        "chaos": GameName(_("Chaos"), _("Wars all the time")),
        None: GameName(_("Our rules"), _("Make up your own")),
    }[preset]


def levels() -> dict[Level, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}
