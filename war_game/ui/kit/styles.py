"""The styles of text. Sizes are in canvas units."""

from typing import Literal, NamedTuple

from war_game.ui.kit.theme import GOLD, INK, IVORY, MUTED, Colour

Weight = Literal["Regular", "Semibold", "Bold", "Black"]


class Style(NamedTuple):
    size: float
    colour: Colour = IVORY
    weight: Weight = "Semibold"

    def inked(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)


# Headings
WINNER = Style(56, GOLD, "Black")
DEFEAT = Style(44, IVORY, "Bold")  # the headline when a rival has won
PAUSED = Style(52, GOLD, "Bold")
BANNER = Style(42, GOLD, "Black")
HEADING = Style(38, GOLD, "Bold")
PROMPT = Style(36, GOLD, "Bold")
SUBHEADING = Style(30, GOLD)
SECTION = Style(15, MUTED)

# Sentences
CAPTION = Style(31)
EMPTY = Style(28, IVORY, "Regular")  # where there is nothing to show yet
STRONG = Style(22)
BODY = Style(22, IVORY, "Regular")
DETAIL = Style(20, IVORY, "Regular")
CELL = Style(19, IVORY, "Regular")
SHOUT = Style(22, INK, "Black")
SPEECH = Style(19, INK)
NOTE = Style(18, MUTED, "Regular")
SMALL = Style(17, IVORY, "Regular")
FINE_PRINT = Style(15, MUTED, "Regular")

# Labels and figures
BIG_BUTTON = Style(38, INK, "Bold")
TYPED = Style(36, INK)
ANSWER = Style(54, INK, "Black")
QUESTION_MARK = Style(32, INK, "Black")
FIGURE = Style(30, GOLD, "Bold")
TILE_LABEL = Style(28, IVORY, "Bold")
COUNT = Style(24, MUTED, "Bold")
LABEL = Style(20)
SMALL_LABEL = Style(18)
VALUE = Style(20, GOLD)
ARROW = Style(30, GOLD)
TAG = Style(15)
MARKING = Style(16, MUTED)  # printed on the felt
