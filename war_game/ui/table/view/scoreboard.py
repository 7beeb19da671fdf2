"""Draws the top of the table: the battle, the rules, and everyone's share of the cards."""

import math

from pygame import FRect

from war_game.rules import Rules
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import share
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import ease
from war_game.ui.table.view.picture import Frame, holdings
from war_game.ui.words import figures
from war_game.ui.words.language import _

MARGIN = 24
CORNERS = 370  # kept free at each side of the bar: the toolbar's width at its fullest
LONGEST_BAR = 440


def scoreboard(
    canvas: Canvas, area: FRect, frame: Frame, rules: Rules, summary: str, finishing: bool
) -> None:
    label = _("Last battle") if finishing else figures.battle(battle(frame), rules.battle_limit)
    left = area.x + MARGIN
    canvas.text(label, (left, area.y + 26), styles.STRONG, "midleft", CORNERS - 2 * MARGIN)
    canvas.text(summary, (left, area.y + 53), styles.HINT, "midleft", area.w - CORNERS - MARGIN)
    width = min(area.w - 2 * CORNERS, LONGEST_BAR)
    share_bar(canvas, frame, around((area.centerx, area.y + 28), width, 18))


def battle(frame: Frame) -> int:
    """The one that is being fought or asked about, or else the last that was."""
    table = frame.after.on_show if frame.after.on_show.pot else frame.settled.on_show
    if frame.asking:
        table = frame.after.table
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
