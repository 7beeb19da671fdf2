"""Draws the top of the table: the clock, the labels, the bar of card shares and the captions."""

import math

from pygame import FRect, Vector2

from war_game.rules import Rules
from war_game.rules.counts import counts
from war_game.rules.options import has_won_piles, points
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import divide
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import ease
from war_game.ui.kit.shapes import svg_colour
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.picture import Frame, Picture
from war_game.ui.table.paint.plan import cut_top
from war_game.ui.words import figures
from war_game.ui.words.captions import join_sentences

MARGIN = 24
CORNER_WIDTH = 370  # kept free at each side of the bar, enough for the fullest toolbar
MAX_BAR_WIDTH = 440
CLOCK_WIDTH = 150
WARNING_SECONDS = 30  # the clock is red for this many final seconds
RIBBON_HEIGHT = 54
MAX_BANNER_WIDTH = 560  # the limit for the text on a banner's ribbon


def captions(canvas: Canvas, frame: Frame, room: FRect, hint: str) -> None:
    """Draw the headline and the detail, under any banner. A hint replaces the detail.

    The banner has a ribbon only when the captions are above the cards, where there is room for one.
    """
    picture = frame.after
    if not picture.banner:
        ink = theme.GOLD if frame.asking else theme.IVORY
        first = picture.headline, styles.CAPTION.inked(ink)
        canvas.paragraphs([first, (hint or picture.detail, styles.DETAIL)], room, "center")
        return
    line = hint or join_sentences(picture.headline, picture.detail), styles.STRONG
    if room.w > MAX_BANNER_WIDTH:
        top, rest = cut_top(room, RIBBON_HEIGHT + 2)
        fighting = frame.moment != "end" and picture.winner is None
        new = frame.before.banner != picture.banner and frame.moment not in ("chant", "roll")
        stripes = min(picture.table.war_round, 5) * fighting
        colour = theme.INK if picture.defeat else theme.CRIMSON
        banner(canvas, picture.banner, top, frame.progress if new else 1, stripes, colour)
        canvas.paragraphs([line], rest, "midtop")
    else:
        canvas.paragraphs([(picture.banner, styles.BANNER), line], room, "center")


def banner(
    canvas: Canvas, words: str, room: FRect, progress: float, stripes: int, colour: theme.Colour
) -> None:
    """A ribbon that unrolls, with a stripe at each end for each round of a war."""
    width = min(canvas.measure(words, styles.BANNER), MAX_BANNER_WIDTH) + 130 + 36 * stripes
    ribbon, half = around(room.center, width, RIBBON_HEIGHT), RIBBON_HEIGHT / 2
    style = f'fill="{svg_colour(colour)}" stroke="{svg_colour(theme.GOLD)}" stroke-width="2"'
    notch = half - 1
    shapes = f'<path d="M2 1H{width - 2}l-19 {notch} 19 {notch}H2l19-{notch}Z" {style}/>'
    for inset in range(12, 12 + 18 * stripes, 18):
        left = f"M{inset} 0h7l20 {half}-20 {half}h-7l20-{half}Z"
        right = f"M{width - inset} 0h-7l-20 {half} 20 {half}h7l-20-{half}Z"
        shapes += f'<path d="{left}{right}" fill="{svg_colour(theme.GOLD)}"/>'

    with canvas.clipped(around(ribbon.center, ribbon.w * ease(progress) + 2, 70)):
        canvas.svg(ribbon, shapes)
        canvas.text(words, ribbon.move(0, -1).center, styles.BANNER, room=MAX_BANNER_WIDTH)


def corner(canvas: Canvas, area: FRect, label: str, summary: str, indent: float) -> None:
    """Write the battle and the rules in the top left corner of the table's `area`."""
    left, room = area.x + MARGIN + indent, area.w - CORNER_WIDTH - MARGIN - indent
    label_room = CORNER_WIDTH - 2 * MARGIN - indent
    canvas.text(label, (left, area.y + 22), styles.STRONG, "midleft", label_room)
    canvas.text(summary, (left, area.y + 48), styles.FINE_PRINT, "midleft", room)


def clock(canvas: Canvas, area: FRect, seconds: int, minutes: int) -> None:
    """Draw the time that is left, as a pie and in digits, in red when it is nearly up."""
    backing, late = FRect(area.x + 14, area.y + 6, CLOCK_WIDTH - 6, 52), seconds <= WARNING_SECONDS
    canvas.box(backing, theme.RED if late else theme.PANEL, radius=26)
    share = min(seconds / (60 * minutes), 0.999)  # a whole turn would make the arc vanish
    x, y = Vector2(0, -19).rotate(-360 * share) + Vector2(22, 22)
    ivory, gold, ink = map(svg_colour, (theme.IVORY, theme.GOLD, theme.INK))
    pie = f'<path d="M22 22V3A19 19 0 {share > 0.5:d} 0 {x:.1f} {y:.1f}Z" fill="{gold}"/>'
    rim = f'<circle cx="22" cy="22" r="20" fill="none" stroke="{ivory}" stroke-width="3"/>'
    hand = f'<path d="M22 8V22L{x:.1f} {y:.1f}" fill="none" stroke="{ink}" stroke-width="3"/>'
    canvas.svg(FRect(backing.x + 4, backing.y + 4, 44, 44), pie + rim + hand)
    at = backing.x + 94, backing.centery - 1
    canvas.text(figures.clock_time(seconds), at, Style(32, theme.IVORY, "Black"), room=82)


def bar_rect(area: FRect) -> FRect:
    """The rectangle for the bar of card shares, between the corner's label and the toolbar."""
    return around((area.centerx, area.y + 24), min(area.w - 2 * CORNER_WIDTH, MAX_BAR_WIDTH), 14)


def share_bar(canvas: Canvas, frame: Frame, rules: Rules, bar: FRect) -> None:
    """Draw a bar with a part for each seat, as long as that seat's share of the cards.

    With won piles, only won cards count, and a faint part stands for the cards still to be won.
    """

    def lengths(picture: Picture) -> list[int]:
        seats = picture.table.seats
        if not has_won_piles(rules):
            return [*counts(seats, rules, picture.winner), 0]
        owned = [picture.score(seat, rules) for seat in range(len(seats))]
        unwon = sum(seat.score + points(rules, seat.laid) for seat in seats) - sum(owned)
        return [*owned, unwon]

    colours: list[theme.Colour] = [*theme.SEATS[: rules.players], theme.FAINT]
    changes = zip(colours, lengths(frame.before), lengths(frame.after), strict=True)
    parts = [(colour, then + (now - then) * ease(frame.progress)) for colour, then, now in changes]
    if rules.players == 2:  # put the faint part between the players, who grow towards each other
        parts.insert(1, parts.pop())
    parts = [(colour, length) for colour, length in parts if length]
    pieces = divide(bar.w, [(0, length) for _, length in parts], gap=4)
    for (colour, _), (start, width) in zip(parts, pieces, strict=True):
        canvas.box(FRect(bar.x + start, bar.y, math.ceil(width), bar.h), colour)


def crown_marks(canvas: Canvas, bar: FRect, share: float) -> None:
    """Mark with a crown the point on the bar that each of two players must reach to win."""
    for seat, along in enumerate((share, 1 - share)):
        at = bar.x + bar.w * along, bar.centery
        canvas.box(around(at, 34, 34), theme.INK, radius=17)
        canvas.box(around(at, 34, 34), theme.SEATS[seat], radius=17, outline=3)
        canvas.picture("pictures/crown", around(at, 24, 22))
