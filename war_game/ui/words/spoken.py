"""What the narrator says. Every phrase is a recording, in each language that has a voice.

Labels and questions are read out as they are written on the screen. Most other phrases are
here, and `tools/phrases.py` lists all of them for recording. A "|" in a message is where one
recording ends and the next begins, so each language puts its own pieces in its own order.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from war_game.family.players import Face, Player
from war_game.rules import Card, events
from war_game.ui.words import faces
from war_game.ui.words.language import _, pgettext
from war_game.ui.words.terms import rank

Line = tuple[str, ...]  # phrases, to be said one after another
FixedLine = Literal[
    "back",
    "next_page",
    "tap_your_pile",
    "pick_a_card",
    "chant",
    "steal",
    "last_card",
    "saved",
    "knock_out",
    "last_battle",
]


def line(message: str) -> Line:
    return tuple(message.split("|"))


def fixed(which: FixedLine) -> Line:
    """A line that is always the same."""
    calls = {
        "back": pgettext("spoken", "Back"),
        "next_page": _("Next page"),
        "tap_your_pile": _("Tap your pile of cards"),
        "pick_a_card": _("Pick a card"),
        "chant": _("I declare war!"),
        "steal": _("A Jack steals it!"),
        "last_card": _("Last card!"),
        "saved": _("Saved by the last card!"),
        "knock_out": _("Knockout!"),
        "last_battle": _("Last battle"),
    }
    return line(calls[which])


def face_names(portraits: Iterable[Face]) -> Line:
    """A line that names these portraits. People's own names have no recordings."""
    return tuple(map(faces.name, portraits))


def turn(face: Face | None) -> Line:
    """A line that calls on a person. `face` is None if only one person is playing."""
    return line(_("Your turn|{name}", name=faces.name(face)) if face else _("Your turn"))


def verdict(won: events.Won) -> Line:
    """A line that says why the battle was won. It is empty if nobody was left to beat."""
    low = won.reason == "low_card"
    if not won.beaten:
        return ()
    if len(won.values) == 2:
        one, other = won.values
        if low:
            return line(_("{one}|is less than|{other}", one=one, other=other))
        return line(_("{one}|is more than|{other}", one=one, other=other))
    if won.values:
        best = won.values[0]
        if low:
            return line(_("{best}|is the least", best=best))
        return line(_("{best}|is the most", best=best))
    card = rank(won.card)
    if low:
        return line(_("{card.the}|is lowest", card=card))
    if len(won.beaten) > 1:
        return line(_("{card.the}|is highest", card=card))
    return line(_("{card.the}|beats {beaten.the}", card=card, beaten=rank(won.beaten[0])))


def war(war_round: int) -> Line:
    wars = _("War!"), _("Double war!"), _("Triple war!"), _("Another war!")
    return line(wars[min(war_round, len(wars)) - 1])


def best_card_taken(card: Card) -> Line:
    return line(_("{card.the}|is captured!", card=rank(card)))


def crown(face: Face) -> Line:
    return line(_("{name}|wins a crown!", name=faces.name(face)))


def result(players: Sequence[Player], winner: int | None) -> Line:
    if winner is None:
        return line(_("It’s a draw"))
    return line(_("{name}|wins the game!", name=faces.name(players[winner].face)))
