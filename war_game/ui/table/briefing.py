"""The briefing: a picture and a few words for each variant, on the table until play begins.

It asks for no press of its own, so it holds up nobody who knows the rules.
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

LARGEST, GAP = (520, 150), 6  # the greatest size of one variant's panel, and the gap between two
SHAPE = 3.2  # a panel is best when it is so many times as wide as it is high


def briefing(lessons: Sequence[Lesson], room: FRect) -> list[Block]:
    """A panel for each lesson, in as many columns as makes them largest."""

    def size(columns: int) -> tuple[float, float]:
        rows = math.ceil(len(lessons) / columns)
        return min(room.w / columns, LARGEST[0]), min(room.h / rows, LARGEST[1])

    columns = max(range(1, len(lessons) + 1), key=lambda n: min(size(n)[0], SHAPE * size(n)[1]))
    width, height = size(columns)
    whole = around(room.center, width * columns, height * math.ceil(len(lessons) / columns))
    return list(grid([panel(it, width, height) for it in lessons], columns, GAP).place(whole))


def panel(lesson: Lesson, width: float, height: float) -> Block:
    """A lesson with no cards is about crowns. A small panel has no room for a lesson's title."""
    across = min(0.3 * width, 1.3 * height)
    picture = (
        Illustration(lesson.cards, width=across) if lesson.cards else Drawing("crown", width=across)
    )
    words: Block = Paragraph(lesson.text, Style(17, theme.IVORY, "Regular"), "midleft")
    if height > 90 and width > 230:
        title = Paragraph(lesson.title, styles.STRONG.inked(theme.GOLD), "midleft", height=32)
        words = Column([title, Paragraph(lesson.text, styles.DETAIL)], height=min(height - 16, 96))
    return Panel(Row([picture, words], gap=min(width / 30, 16)), (8, 4))
