"""Presets and computer players, by their ids."""

from typing import NamedTuple

from war_game.computer import Level
from war_game.ui.words import catalogue, lessons
from war_game.ui.words.language import _
from war_game.ui.words.lessons import Lesson


class Preset(NamedTuple):
    label: str
    lesson: Lesson


def presets() -> dict[str, Preset]:
    options = catalogue.options()
    return {
        "classic": Preset(_("Classic"), lessons.battle()),
        "quick": Preset(_("Quick"), lessons.endings()),
        "little_ones": Preset(_("Little ones"), lessons.who_wins()),
        "strategy": Preset(_("Strategy"), options["prisoners"].lesson),
        "chaos": Preset(_("Chaos"), options["automatic_war"].lesson),
    }


def level(id: Level) -> str:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}[id]


def computer(level: Level) -> str:
    return {
        "easy": _("Computer, easy"),
        "normal": _("Computer, normal"),
        "hard": _("Computer, hard"),
    }[level]
