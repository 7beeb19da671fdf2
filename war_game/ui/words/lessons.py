"""Short illustrated explanations of the game. Those for one rule option are in catalogue.py."""

from typing import NamedTuple

from war_game.ui.words.language import _


class Lesson(NamedTuple):
    """A rule, explained in a few words and a picture of cards."""

    title: str
    text: str
    cards: str  # the picture, in the notation of `kit.illustration`
    topic: str = ""  # its name in Help's list; without one, it has no page there


def battle() -> Lesson:
    return Lesson(
        _("The highest card wins"),
        _(
            "Everyone turns over their top card, and the highest takes them all. Aces are high, "
            "and suits don’t matter. Win every card to win the game."
        ),
        "AS* | 9H-",
        _("A battle"),
    )


def war() -> Lesson:
    return Lesson(
        _("A tie is a war"),
        _(
            "Everyone lays a card face down and another face up. The new best card takes the lot. "
            "Another tie is a double war, and so on."
        ),
        "7H- # KD* | 7S- # QC",
        _("A war"),
    )


def endings() -> Lesson:
    return Lesson(
        _("Shorter games"),
        _(
            "Stop after so many battles, or when somebody is out, and the most cards win; a shared "
            "lead plays on. Or play until somebody has won so many wars."
        ),
        "# # # #* | #",
        _("Shorter games"),
    )


def who_wins() -> Lesson:
    return Lesson(
        _("Who wins?"),
        _(
            "For little ones: before the cards move, tap the winner, or = if the best cards "
            "tie. A right answer earns a star, and a wrong one help. It needs rules in which the "
            "face-up cards decide."
        ),
        "8D | 3C",
        _("Who wins?"),
    )


def sums() -> Lesson:
    return Lesson(
        _("Two cards make a sum"),
        _(
            "Everyone turns up two cards and adds them, takes the smaller from the larger, or "
            "multiplies them. The greater answer wins, and equal answers are a war."
        ),
        "6H* 7S* | 9C- 2D-",
        _("Sums"),
    )


def clock() -> Lesson:
    return Lesson(
        _("Done by bedtime"),
        _(
            "When the time is up there is one last battle, and then the most cards win; a shared "
            "lead plays on. The clock stops while the game is paused."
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
