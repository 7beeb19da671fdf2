"""Names and descriptions for the games on offer, and the players' levels."""

from typing import NamedTuple

from war_game.computer import Level
from war_game.family.players import clean_name
from war_game.games.presets import PRESETS
from war_game.games.setup import Setup
from war_game.rules.options import has_hands, has_pairs
from war_game.ui.words import captions, catalogue
from war_game.ui.words.language import _, ngettext, translate_marked
from war_game.ui.words.lessons import Lesson
from war_game.ui.words.terms import SEPARATOR


class GameName(NamedTuple):
    label: str
    note: str  # a few words that describe the game


def game(id: str) -> GameName:
    """The name of a ready-made game, or of one of the other tiles on Choose a game."""
    if id in PRESETS:
        return GameName(translate_marked(PRESETS[id].name), translate_marked(PRESETS[id].note))
    return {
        "numbers": GameName(_("Numbers"), _("From counting to times tables")),
        "court": GameName(_("The court"), _("Beat twelve rivals")),
        "ours": GameName(_("Our rules"), _("Make up your own")),
    }[id]


def title(setup: Setup) -> str:
    """What a set-up's game is called: its own name, or else that of its tile."""
    return clean_name(setup.name) or game(setup.preset).label


def summary(setup: Setup, at_any_table: bool = False) -> str:
    """One line that says which game a set-up is: its name, or how it differs from Classic."""
    return title(setup) if setup.preset != "ours" or setup.name else variants(setup, at_any_table)


def variants(setup: Setup, at_any_table: bool) -> str:
    """How a set-up differs from Classic. `catalogue.in_force` explains `at_any_table`."""
    return SEPARATOR.join(catalogue.in_force(setup.rules, at_any_table).values()) or _("Classic")


def ending(setup: Setup) -> str:
    """A few words on what ends the game."""
    ends = [ngettext("{count} minute", "{count} minutes", setup.minutes)] if setup.minutes else []
    ends += catalogue.names_of(catalogue.endings(), setup.rules)
    return SEPARATOR.join(ends) or _("When one has every card")


def battle_lesson(setup: Setup) -> Lesson:
    """The lesson on how a battle goes under these rules."""
    rules = setup.rules
    if has_hands(rules) or has_pairs(rules):
        return catalogue.lesson(rules, "turn_up")
    text = _(
        "Everyone turns over their top card, and the winner takes them all. Suits don’t matter."
    )
    if ending(setup) == _("When one has every card"):
        text += " " + _("Win every card to win the game.")
    return Lesson(captions.goal(rules), text, "7S* | 9H-" if rules.peace else "9H* | 7S-")


def levels() -> dict[Level, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}
