"""The words that fill the placeholders in other sentences: numbers, ranks and lists."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from war_game.rules import Card
from war_game.rules.cards import ACE, JACK, JOKER, KING, QUEEN
from war_game.ui.words.language import Titled, _, in_digits, in_mid_sentence, ngettext, pgettext

SEPARATOR = " · "  # separates the items of a list on one line


class Rank(NamedTuple):
    """A rank's name, in each form that a sentence may need.

    The article is translated with the name, because it depends on it: "an eight", "la reina".
    """

    bare: str
    a: str
    the: str
    two: str  # a pair, as in "two eights"


def rank(card: Card) -> Rank:
    return {
        2: Rank(pgettext("rank", "two"), _("a two"), _("the two"), _("two twos")),
        3: Rank(pgettext("rank", "three"), _("a three"), _("the three"), _("two threes")),
        4: Rank(pgettext("rank", "four"), _("a four"), _("the four"), _("two fours")),
        5: Rank(pgettext("rank", "five"), _("a five"), _("the five"), _("two fives")),
        6: Rank(pgettext("rank", "six"), _("a six"), _("the six"), _("two sixes")),
        7: Rank(pgettext("rank", "seven"), _("a seven"), _("the seven"), _("two sevens")),
        8: Rank(pgettext("rank", "eight"), _("an eight"), _("the eight"), _("two eights")),
        9: Rank(pgettext("rank", "nine"), _("a nine"), _("the nine"), _("two nines")),
        10: Rank(pgettext("rank", "ten"), _("a ten"), _("the ten"), _("two tens")),
        JACK: Rank(_("Jack"), _("a Jack"), _("the Jack"), _("two Jacks")),
        QUEEN: Rank(_("Queen"), _("a Queen"), _("the Queen"), _("two Queens")),
        KING: Rank(_("King"), _("a King"), _("the King"), _("two Kings")),
        ACE: Rank(_("Ace"), _("an Ace"), _("the Ace"), _("two Aces")),
        JOKER: Rank(_("Joker"), _("a Joker"), _("the Joker"), _("two Jokers")),
    }[card.rank]


def corners() -> str:
    # Translators: The letters in the corners of the Jack, Queen, King and Ace.
    return pgettext("corners", "JQKA")


def corner(rank: int) -> str:
    """What is printed in the corner of a card of this rank. A joker has a star."""
    return str(rank) if rank < JACK else (corners() + "*")[rank - JACK]


def card_name(card: Card) -> str:
    """A card's name with its suit, as in "the six of spades"."""
    forms = rank(card)
    return {
        "S": _("{card.the} of spades", card=forms),
        "H": _("{card.the} of hearts", card=forms),
        "D": _("{card.the} of diamonds", card=forms),
        "C": _("{card.the} of clubs", card=forms),
        "R": _("the red Joker"),
        "B": _("the black Joker"),
    }[card.suit]


def percent(chance: float) -> str:
    """A chance as a whole percentage, which is 0% or 100% only if it is certain."""
    rounded = round(100 * chance)
    return _("{number}%", number=min(max(rounded, 1), 99) if 0 < chance < 1 else rounded)


def spelled(number: int) -> str:
    """A number in words if it is from one to twelve, and otherwise in figures."""
    words = (
        *(_("one"), _("two"), _("three"), _("four"), _("five"), _("six")),
        *(_("seven"), _("eight"), _("nine"), _("ten"), _("eleven"), _("twelve")),
    )
    return words[number - 1] if 1 <= number <= len(words) else in_digits(number)


def capitalised(sentence: str) -> str:
    """The sentence with a capital first letter, for when it may open with a rank or a number.

    Never use this where the sentence may open with a player's name, which must stay as typed.
    """
    return sentence[0].upper() + sentence[1:]


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count)


def stars(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count)


def battles(count: int) -> str:
    return ngettext("{count} battle", "{count} battles", count)


def players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def and_more(count: int) -> str:
    return ngettext("and {count} more", "and {count} more", count)


def speed(times: float) -> str:
    return "½×" if times < 1 else f"{times:g}×"


def listed(items: Sequence[str]) -> str:
    """The items joined as in "A, B and C". There must be at least one."""
    *first, last = items[0], *map(in_mid_sentence, items[1:])
    if not first:
        return last
    if re.match("h?[ií](?![aeou])", last.lower()):
        # Translators: For a last item that begins with the sound of i, as Spanish has "e" for "y".
        joiner = pgettext("before an i", "and")
    else:
        joiner = pgettext("in a list", "and")
    words = f"{', '.join(first)} {joiner} {last}"
    return Titled(words) if isinstance(items[0], Titled) else words
