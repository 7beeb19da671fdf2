"""Names and descriptions for the games on offer, the court's twists and the rivals' levels.

A preset is a ready-made game. A twist is the change of rules that comes with a rung of the court.
"""

from typing import NamedTuple

from war_game.computer import Level
from war_game.learner import Topic
from war_game.players import Court
from war_game.setup import PRESETS, Setup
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
        "strategy": GameName(_("Strategy"), _("Pick from three")),
        "chaos": GameName(_("Chaos"), _("Wars all the time")),
        "court": GameName(_("The court"), _("Beat twelve rivals")),
        None: GameName(_("Our rules"), _("Make up your own")),
    }[preset]


def summary(setup: Setup) -> str:
    """One line that says which game a set-up is: its name, or else how it is not Classic."""
    if setup.preset in PRESETS:
        return game(setup.preset).label
    return DOT.join(differences(setup)) or _("Classic")


def own_name(setup: Setup) -> str:
    """The name of a set of house rules, which is what it says, whoever is seated."""
    return DOT.join(differences(setup.game))


def differences(setup: Setup) -> list[str]:
    """A name for each way in which a set-up differs from Classic, apart from any clock."""
    stops = setup.game.until_person_out and setup.rules.players > 2
    return [
        *catalogue.in_force(setup.rules).values(),
        *[_("Until a person is out")] * stops,
        *[_("Questions")] * setup.game.who_wins,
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
    if rules.turn_up != "one":
        return catalogue.lesson(rules, "turn_up")
    text = _(
        "Everyone turns over their top card, and the winner takes them all. Suits don’t matter."
    )
    if ending(setup) == _("When one has every card"):
        text += " " + _("Win every card to win the game.")
    return Lesson(captions.goal(rules), text, "7S* | 9H-" if rules.peace else "9H* | 7S-")


def learning(level: Topic | None) -> str:
    """The name of a level in Numbers."""
    return {
        "one": _("Who wins?"),
        "sum": _("Adding"),
        "difference": _("Taking away"),
        "product": _("Times"),
        None: _("Grown-up"),
    }[level]


def levels() -> dict[Level, str]:
    return {"easy": _("Easy"), "normal": _("Normal"), "hard": _("Hard")}


def twist(rung: Court) -> str:
    """The description of the twist in the game against this rival of the court."""
    return {
        "JC": _("Pick one of three cards. In a war none go face down: the next card decides."),
        "JH": _("Two jokers join the deck, and they beat even an Ace."),
        "JD": _("An Ace counts as one, so the King is the best card."),
        "JS": _("A short deck, from seven to Ace, and won cards come round again for 24 battles."),
        "QC": _("Peace: the lowest card wins, so a two is the best and an Ace the worst."),
        "QD": _("Keep a won card to play later. Underdog: a face-down Jack steals a lost war."),
        "QH": _("Automatic War: any two starts a war, with no cards face down."),
        "QS": _("A race: the first to win six wars wins the game."),
        "KC": _("Won cards are never shuffled, so you can remember what is coming."),
        "KH": _("Three players. Any tie is a war, but after a tie for best only the tied fight."),
        "KD": _("Two cards go down in a war, and whoever runs short loses it."),
        "KS": _("No twist this time: only the best player of all."),
    }[rung]
