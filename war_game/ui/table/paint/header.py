"""Draws the top of the table: the corner's label, the bar of shares, the captions and banners."""

import math

from pygame import FRect

from war_game.rules import Rules
from war_game.rules.counts import counts
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import share
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import ease
from war_game.ui.kit.shapes import paint
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.picture import Cues, Frame
from war_game.ui.words.captions import run_on

MARGIN = 24
CORNERS = 370  # the width kept free at each side of the bar, which is the toolbar's at its fullest
LONGEST_BAR = 440
# How far down the table each line is.
HEADLINE_Y, DETAIL_Y, BANNER_Y, UNDER_BANNER_Y = 102, 138, 100, 148
WIDEST_BANNER = 590  # the most room that a banner's words may take


def captions(canvas: Canvas, layout: Layout, frame: Frame, hint: str) -> None:
    """A headline over a detail, or a banner with both on one line under it. A hint comes first."""
    _, top, width, _ = layout.area
    picture, middle, room = frame.after, canvas.width / 2, width - 180
    room -= 56 * bool(picture.on_show.war_round)  # for the pot's medallion
    if picture.banner:
        banner(canvas, frame, top + BANNER_Y)
        line = hint or run_on(picture.headline, picture.detail)
        canvas.text(line, (middle, top + UNDER_BANNER_Y), styles.STRONG, room=room)
    else:
        style = styles.CAPTION.inked(
            theme.GOLD if frame.asking or frame.moment == "right" else theme.IVORY
        )
        canvas.text(picture.headline, (middle, top + HEADLINE_Y), style, room=room)
        canvas.text(hint or picture.detail, (middle, top + DETAIL_Y), styles.DETAIL, room=room)


def banner(canvas: Canvas, frame: Frame, y: float) -> None:
    """A ribbon that unrolls, with one more stripe at each end for each round of a war."""
    picture = frame.after
    fighting = frame.moment != "end" and picture.winner is None
    stripes = min(picture.table.war_round, 5) if fighting else 0
    width = min(canvas.measure(picture.banner, styles.BANNER), WIDEST_BANNER) + 130 + 36 * stripes
    ribbon = around((canvas.width / 2, y), width, 60)
    dye = theme.INK if picture.defeat else theme.CRIMSON
    cloth = f'fill="{paint(dye)}" stroke="{paint(theme.GOLD)}" stroke-width="2"'
    shapes = f'<path d="M2 1H{width - 2}l-19 29 19 29H2l19-29Z" {cloth}/>'
    for inset in range(12, 12 + 18 * stripes, 18):
        left = f"M{inset} 0h7l20 30-20 30h-7l20-30Z"
        right = f"M{width - inset} 0h-7l-20 30 20 30h7l-20-30Z"
        shapes += f'<path d="{left}{right}" fill="{paint(theme.GOLD)}"/>'

    new = frame.before.banner != picture.banner and frame.moment not in ("chant", "roll")
    unrolled = ease(frame.progress) if new else 1
    with canvas.clipped(around(ribbon.center, ribbon.w * unrolled + 2, 70)):
        canvas.svg(ribbon, shapes)
        canvas.text(picture.banner, (ribbon.centerx, y - 1), styles.BANNER, room=WIDEST_BANNER)


def corner(canvas: Canvas, layout: Layout, cues: Cues) -> FRect:
    """Write the battle and the rules in the top left corner. Returns the place for a bar beside."""
    area = FRect(layout.area)
    left = area.x + MARGIN
    canvas.text(cues.label, (left, area.y + 26), styles.STRONG, "midleft", CORNERS - 2 * MARGIN)
    canvas.text(
        cues.summary, (left, area.y + 53), styles.HINT, "midleft", area.w - CORNERS - MARGIN
    )
    return around((area.centerx, area.y + 28), min(area.w - 2 * CORNERS, LONGEST_BAR), 18)


def share_bar(canvas: Canvas, frame: Frame, rules: Rules, bar: FRect) -> None:
    """A bar in the seats' colours, each as long as that seat's share of the cards."""
    before, after = (counts(it.table.seats, rules) for it in (frame.before, frame.after))
    shares = {
        seat: then + (now - then) * ease(frame.progress)
        for seat, (then, now) in enumerate(zip(before, after, strict=True))
        if now or (then and frame.progress < 1)
    }
    pieces = share(bar.w, [(0, weight) for weight in shares.values()], gap=4)
    for seat, (start, width) in zip(shares, pieces, strict=True):
        canvas.box(FRect(bar.x + start, bar.y, math.ceil(width), bar.h), theme.SEATS[seat])
