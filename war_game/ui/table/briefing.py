"""The briefing: a picture and a few words for each variant, shown until play begins.

It needs no press to close it, so it delays nobody who already knows the rules.
"""

import math
from collections.abc import Sequence

from pygame import FRect

from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Drawing, Panel, Paragraph, Row, grid
from war_game.ui.kit.canvas import around
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.styles import Style
from war_game.ui.words.lessons import Lesson

MAX_PANEL_SIZE, GAP = (520, 150), 6
PANEL_ASPECT = 3.2  # the ideal ratio of a panel's width to its height


def briefing(lessons: Sequence[Lesson], room: FRect) -> list[Block]:
    """A panel for each lesson, in as many columns as makes them largest."""

    def size(columns: int) -> tuple[float, float]:
        rows = math.ceil(len(lessons) / columns)
        return min(room.w / columns, MAX_PANEL_SIZE[0]), min(room.h / rows, MAX_PANEL_SIZE[1])

    counts = range(1, len(lessons) + 1)
    columns = max(counts, key=lambda n: min(size(n)[0], PANEL_ASPECT * size(n)[1]))
    width, height = size(columns)
    whole = around(room.center, width * columns, height * math.ceil(len(lessons) / columns))
    return list(grid([panel(it, width, height) for it in lessons], columns, GAP).place(whole))


def panel(lesson: Lesson, width: float, height: float) -> Block:
    """One lesson's panel. The lesson on rounds has no cards, so its picture is a crown."""
    picture_width = min(0.3 * width, 1.3 * height)
    picture = (
        Illustration(lesson.cards, width=picture_width)
        if lesson.cards
        else Drawing("crown", width=picture_width)
    )
    words: Block = Paragraph(lesson.text, Style(17, theme.IVORY, "Regular"), "midleft")
    if height > 90 and width > 230:
        title = Paragraph(lesson.title, styles.STRONG.inked(theme.GOLD), "midleft", height=32)
        words = Column([title, Paragraph(lesson.text, styles.DETAIL)], height=min(height - 16, 96))
    return Panel(Row([picture, words], gap=min(width / 30, 16)), (8, 4))
