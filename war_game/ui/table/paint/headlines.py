"""Draws the words above the cards: a headline and a detail, or a banner and one line under it."""

from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import ease
from war_game.ui.kit.shapes import paint
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.picture import Frame
from war_game.ui.words.captions import run_on

HEADLINE_Y, DETAIL_Y, BANNER_Y, UNDER_BANNER_Y = 102, 138, 100, 148
WIDEST_BANNER = 590  # its words


def headlines(canvas: Canvas, layout: Layout, frame: Frame, hint: str) -> None:
    _, top, width, _ = layout.area
    picture, middle, room = frame.after, canvas.width / 2, width - 180
    room -= 56 * bool(picture.on_show.war_round)  # for the pot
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
    dye = theme.INK if picture.gentle else theme.CRIMSON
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
