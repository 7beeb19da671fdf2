"""Draws what belongs to a seat, but for its cards."""

from typing import NamedTuple

from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.table.view.cues import Cues
from war_game.ui.table.view.layout import Layout
from war_game.ui.table.view.picture import Frame, holdings
from war_game.ui.words import figures
from war_game.ui.words.language import _

STAR = '<path d="M40 0Q45 35 80 40Q45 45 40 80Q35 45 0 40Q35 35 40 0Z" fill="#fff" opacity=".12"/>'
TAG_DROP = 48  # from the middle of the pile, up or down


class SeatPainter(NamedTuple):
    canvas: Canvas
    layout: Layout
    seat: int
    frame: Frame
    cues: Cues

    @property
    def out(self) -> bool:
        return not holdings(self.frame.settled.table)[self.seat]

    def markings(self) -> None:
        """The places printed on the felt."""
        canvas, layout, seat, frame = self.canvas, self.layout, self.seat, self.frame
        pile, prison = layout.pile(seat), layout.prison(seat)
        canvas.box(pile.rect.inflate(-4, -4), theme.FAINT, radius=8, outline=2)
        if self.out:
            canvas.text(_("OUT"), (pile.x, pile.y), styles.COUNT)
            return
        covered = frame.before.table.seats[seat].laid and frame.after.table.seats[seat].laid
        if not (covered or frame.after.table.war_round or frame.moment == "end"):
            spot = layout.spot(seat).inflate(-12, -12)
            canvas.box(spot, theme.FAINT, radius=12, outline=2)
            canvas.svg(around(spot.center, 80, 80), STAR)
        if layout.rules.prisoners:
            canvas.box(prison.rect.inflate(-4, -4), theme.FAINT, radius=7, outline=2)
            canvas.text(_("PRISONER"), (prison.x, prison.rect.top - 16), styles.MARKING)

    def tags(self) -> None:
        """Notes pinned on the pile."""
        picture, chances = self.frame.settled, self.cues.chances
        if self.out or not picture.dealt:
            return
        if goal := self.layout.rules.wars_to_win:
            self.tag(figures.wars_won(picture.table.seats[self.seat].wars, goal), -TAG_DROP)
        if chances and self.frame.moment != "end":
            self.tag(figures.chance(chances[self.seat]), TAG_DROP)

    def tag(self, words: str, drop: float) -> None:
        pile = self.layout.pile(self.seat)
        rect = around((pile.x, pile.y + drop), 88, 24)
        self.canvas.box(rect, theme.INK)
        self.canvas.text(words, rect.center, styles.TAG, room=rect.w - 8)

    def plate(self, name: str, count: int) -> None:
        canvas, layout, seat, frame, cues = self
        rect, colour, status = layout.plate(seat), theme.SEATS[seat], cues.statuses[seat]
        canvas.box(rect, theme.PANEL, radius=rect.h)
        if seat in (cues.chooser, frame.after.champion):
            canvas.box(rect.inflate(8, 8), colour, radius=rect.h, outline=3)
        canvas.badge(seat, (rect.x + 26, rect.centery), 36)
        left, room, y = rect.x + 52, rect.w - 106, rect.centery - (10 if status else 1)
        canvas.text(name, (left, y), styles.LABEL, "midleft", room)
        canvas.text(status, (left, y + 21), styles.HINT, "midleft", room)
        at = rect.right - 17, rect.centery
        canvas.text(str(count), at, styles.FIGURE.inked(colour), "midright")
