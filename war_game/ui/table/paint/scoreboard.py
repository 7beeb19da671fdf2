"""Draws the top of the table: the battle, the rules, and everyone's share of the cards."""

import math

from pygame import FRect

from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import share
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import ease
from war_game.ui.table.paint.layout import table_area
from war_game.ui.table.paint.picture import Frame, holdings

MARGIN = 24
CORNERS = 370  # kept free at each side of the bar: the toolbar's width at its fullest
LONGEST_BAR = 440
STAR = 32  # across
FIRST_STARS, MOST_STARS = 9, 30  # places in the row: if the questions are unknown, and at most


def scoreboard(canvas: Canvas, frame: Frame, label: str, summary: str, questions: int) -> None:
    area = table_area(canvas)
    left = area.x + MARGIN
    canvas.text(label, (left, area.y + 26), styles.STRONG, "midleft", CORNERS - 2 * MARGIN)
    canvas.text(summary, (left, area.y + 53), styles.HINT, "midleft", area.w - CORNERS - MARGIN)
    bar = around((area.centerx, area.y + 28), min(area.w - 2 * CORNERS, LONGEST_BAR), 18)
    if frame.after.stars:
        star_row(canvas, sum(frame.arrived.stars), questions, bar.inflate(180, 0))
    else:
        share_bar(canvas, frame, bar)


def star_row(canvas: Canvas, stars: int, questions: int, bar: FRect) -> None:
    """All that the company has earned, with a place for each of the game's questions, if known."""
    places = min(max(stars, questions or FIRST_STARS), MOST_STARS)
    step = min(bar.w / places, STAR + 4)
    for place in range(places):
        at = bar.centerx + step * (place - (places - 1) / 2), bar.centery
        canvas.icon(
            "star", at, min(STAR, round(step * 1.2)), theme.GOLD if place < stars else theme.IDLE
        )


def battle(frame: Frame) -> int:
    """The one that is being fought or asked about, or else the last that was."""
    shown = frame.after if frame.after.on_show.pot else frame.arrived
    table = frame.after.table if frame.asking else shown.on_show
    begun = (bool(table.pot) or frame.asking) and frame.moment != "end"
    return max(table.battles + begun, 1)


def share_bar(canvas: Canvas, frame: Frame, bar: FRect) -> None:
    counts = zip(holdings(frame.before.table), holdings(frame.after.table), strict=True)
    shares = {
        seat: then + (now - then) * ease(frame.progress)
        for seat, (then, now) in enumerate(counts)
        if now or (then and frame.progress < 1)
    }
    pieces = share(bar.w, [(0, weight) for weight in shares.values()], gap=4)
    for seat, (start, width) in zip(shares, pieces, strict=True):
        canvas.box(FRect(bar.x + start, bar.y, math.ceil(width), bar.h), theme.SEATS[seat])
