"""Short illustrated explanations of the game. Those for one rule option are in catalogue.py."""

from typing import NamedTuple

from war_game.ui.words.language import _, ngettext
from war_game.ui.words.terms import spelled


class Lesson(NamedTuple):
    """A rule, explained in a few words and a picture of cards."""

    title: str
    text: str
    cards: str  # the picture, in the notation of `kit.illustration`


def war(face_down: int) -> Lesson:
    lay = ngettext(
        "Everyone lays {count} card face down, and then another face up.",
        "Everyone lays {count} cards face down, and then another face up.",
        face_down,
        count=spelled(face_down),
    )
    lay = lay if face_down else _("Everyone turns up again.")
    then = _("Whoever wins that takes the lot. Another tie is a double war, and so on.")
    down = "# " * face_down
    return Lesson(_("A tie is a war"), f"{lay} {then}", f"7H- {down}KD | 7S- {down}4C")


def endings() -> Lesson:
    return Lesson(
        _("Shorter games"),
        _(
            "Stop after so many battles, or when somebody is out, and the most cards win; a shared "
            "lead plays on. Or play until somebody has won so many wars."
        ),
        "# # # #* | #",
    )


def sums() -> Lesson:
    return Lesson(
        _("Two cards make a sum"),
        _(
            "Everyone turns up two cards and adds them, takes the smaller from the larger, or "
            "multiplies them. The greater answer wins, and equal answers are a war."
        ),
        "6H* 7S* | 9C- 2D-",
    )


def rounds() -> Lesson:
    return Lesson(
        _("Rounds until the bell"),
        _(
            "A round ends as a game would, or when a person is out, and its winner takes a crown. "
            "Between two, three quarters of the cards are enough. "
            "At the bell the leader takes the last round. The most crowns win; if they are level, "
            "whoever won a round last."
        ),
        "# # # #* | #",
    )


def deal_numbers() -> Lesson:
    return Lesson(
        _("Deal numbers"),
        _(
            "The same number, rules and choices always give the same game. A number that you "
            "choose lasts for one game, and that game sets no record."
        ),
        "# # # # #",
    )
