"""Names and descriptions for the games on offer, and the players' levels."""

from typing import NamedTuple

from war_game.computer import Level
from war_game.games.court import rung_of
from war_game.games.setup import PRESETS, Setup
from war_game.rules.options import has_hands, has_pairs
from war_game.ui.words import captions, catalogue
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.lessons import Lesson
from war_game.ui.words.terms import DOT


class GameName(NamedTuple):
    """A game's name, and a few words that describe it."""

    label: str
    note: str


def game(preset: str | None) -> GameName:
    """The name of the preset with this id. None stands for rules of the players' own."""
    return {
        "numbers": GameName(_("Numbers"), _("From counting to times tables")),
        "classic": GameName(_("Classic"), _("Win every card")),
        "strategy": GameName(_("Strategy"), _("Pick from three; red cards score")),
        "chaos": GameName(_("Chaos"), _("Wars all the time")),
        "court": GameName(_("The court"), _("Beat twelve rivals")),
        None: GameName(_("Our rules"), _("Make up your own")),
    }[preset]


def summary(setup: Setup) -> str:
    """One line that says which game a set-up is: its name, or else how it is not Classic."""
    if setup.preset in PRESETS or rung_of(setup):
        return game(setup.preset).label
    return DOT.join(differences(setup)) or _("Classic")


def own_name(setup: Setup) -> str:
    """The name of a set of house rules, which is what it says, whoever is seated."""
    return DOT.join(differences(setup.game, at_any_table=True))


def differences(setup: Setup, at_any_table: bool = False) -> list[str]:
    """A name for each way in which a set-up differs from Classic, apart from any clock."""
    stops = setup.game.until_person_out and (at_any_table or setup.rules.players > 2)
    return [
        *catalogue.in_force(setup.rules, at_any_table).values(),
        *[_("Until a person is out")] * stops,
    ]


def ending(setup: Setup) -> str:
    """A few words on what ends the game."""
    in_force = catalogue.in_force(setup.rules)
    ends = [ngettext("{count} minute", "{count} minutes", n) for n in [setup.minutes] if n]
    ends += [in_force[field] for field in catalogue.ENDINGS if field in in_force]
    ends += [name for name in differences(setup) if name == _("Until a person is out")]
    return DOT.join(ends) or _("When one has every card")


def battle(setup: Setup) -> Lesson:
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
