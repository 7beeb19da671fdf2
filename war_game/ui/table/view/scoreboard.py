"""Draws the top left of the table: the battle, the rules, and everyone's share of the cards."""

import math

from pygame import FRect

from war_game.rules import Rules
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import share
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.pose import ease
from war_game.ui.table.view.picture import Frame, holdings
from war_game.ui.words import catalogue, figures
from war_game.ui.words.language import _

LEFT, BAR_LEFT = 24, 206


def scoreboard(canvas: Canvas, frame: Frame, rules: Rules, right: float, finishing: bool) -> None:
    label = _("Last battle") if finishing else figures.battle(battle(frame), rules.battle_limit)
    canvas.text(label, (LEFT, 28), styles.STRONG, "midleft", BAR_LEFT - LEFT - 12)
    summary = catalogue.summary(rules)
    canvas.text(summary, (LEFT, 58), styles.HINT, "midleft", canvas.width - 2 * LEFT)
    share_bar(canvas, frame, FRect(BAR_LEFT, 20, right - BAR_LEFT, 18))


def battle(frame: Frame) -> int:
    """The one that is being fought or asked about, or else the last that was."""
    table = frame.after.table if frame.after.table.pot else frame.settled.table
    begun = (bool(table.pot) or frame.asking) and frame.moment != "end"
    return max(table.battles + begun, 1)


def share_bar(canvas: Canvas, frame: Frame, bar: FRect) -> None:
    counts = zip(holdings(frame.before.table), holdings(frame.after.table), strict=True)
    shares = {
        seat: then + (now - then) * ease(frame.progress)
        for seat, (then, now) in enumerate(counts)
        if then or now
    }
    pieces = share(bar.w, [(0, weight) for weight in shares.values()], gap=4)
    for seat, (start, width) in zip(shares, pieces, strict=True):
        piece = FRect(bar.x + start, bar.y, width, bar.h)
        canvas.box(piece.move_to(w=math.ceil(width)), theme.SEATS[seat])
        if width > 16:
            canvas.text(str(seat + 1), piece.center, styles.BAR_NUMBER)
