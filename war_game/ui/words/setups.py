"""Names and descriptions for the games on offer, the court's twists and the rivals' levels.

A preset is a ready-made game. Some presets come in editions, such as Quick's different lengths. A
twist is the change of rules that comes with one rival of the court.
"""

from typing import NamedTuple

from war_game.computer import Level
from war_game.court import RUNGS
from war_game.players import Court
from war_game.rules import Rules, card
from war_game.rules.options import has_pairs, operation
from war_game.setup import Setup
from war_game.ui.words import catalogue
from war_game.ui.words.asking import SIGNS
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.terms import DOT, letter


class GameName(NamedTuple):
    """A game's name, and a few words that describe it."""

    label: str
    note: str


def game(preset: str | None) -> GameName:
    """The name of the preset with this id. None stands for rules of the players' own."""
    return {
        "little_ones": GameName(_("Little ones"), _("Tap the winning card")),
        "sums": GameName(_("Sums"), _("Work out two cards")),
        "quick": GameName(_("Quick"), _("Against the clock")),
        "classic": GameName(_("Classic"), _("Win every card")),
        "strategy": GameName(_("Strategy"), _("Pick from three")),
        "prisoners": GameName(_("Prisoners"), _("Keep a card for later")),
        "chaos": GameName(_("Chaos"), _("Wars all the time")),
        "court": GameName(_("The court"), _("Beat twelve rivals")),
        None: GameName(_("Our rules"), _("Make up your own")),
    }[preset]


def summary(setup: Setup) -> str:
    """One line that says which game a set-up is.

    That is a preset's name, with any twist, or else every way in which it is not the classic game.
    """
    if setup.court_rival:
        rung, in_force = RUNGS[setup.court_rival], catalogue.in_force(setup.rules)
        twists = [in_force[field] for field in rung.twist if field in in_force]
        return DOT.join([game(rung.game).label, *twists])
    return game(setup.preset).label if setup.preset else details(setup)


def details(setup: Setup) -> str:
    """Every way in which a set-up differs from the classic game, on one line."""
    return DOT.join([*catalogue.in_force(setup.rules).values(), *extras(setup)]) or _(
        "Classic rules"
    )


def extras(setup: Setup) -> list[str]:
    """Names for what a set-up adds to its rules: a clock, an early finish and a children's quiz."""
    clock = [minutes(setup.minutes)] if setup.minutes else []
    return (
        clock
        + [_("Until a person is out")] * setup.until_person_out
        + [quiz(setup.rules)] * setup.for_children
    )


def quiz(rules: Rules) -> str:
    return _("Ask the sums") if has_pairs(rules) else _("Who wins?")


def minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count)


def edition_sign(setup: Setup, place: int) -> str:
    """The few characters on an edition's button. `place` is its position in the row, from 0."""
    if setup.preset == "quick":
        return str(setup.minutes)
    if setup.preset == "little_ones":
        return "10" if setup.rules.deck == "numbers" else letter(card("KS"))
    return SIGNS[operation(setup.rules)] if setup.preset == "sums" else str(place + 1)


def edition_name(setup: Setup) -> str:
    if setup.preset == "little_ones":
        return (
            _("Numbers up to ten") if setup.rules.deck == "numbers" else _("With the court cards")
        )
    if setup.preset == "sums":
        return catalogue.in_force(setup.rules)["turn_up"]
    return minutes(setup.minutes) if setup.preset and setup.minutes else details(setup)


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
