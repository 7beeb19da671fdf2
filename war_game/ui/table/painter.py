"""Draws a frame of the table: its cards, seats and scores."""

import math
from typing import NamedTuple

from pygame import FRect

from war_game.rules import Card
from war_game.setup import Setup
from war_game.story import holdings
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, around
from war_game.ui.drawing.pose import Pose, ease
from war_game.ui.drawing.sprites import Sprites
from war_game.ui.table import fanfare
from war_game.ui.table.layout import Layout
from war_game.ui.table.motion import scatter
from war_game.ui.table.picture import Frame
from war_game.ui.widgets import share
from war_game.ui.words import plural, rules_in_force

STAR = '<path d="M40 0Q45 35 80 40Q45 45 40 80Q35 45 0 40Q35 35 40 0Z" fill="#fff" opacity=".12"/>'


class Cues(NamedTuple):
    """What the table is asking for, over and above the frame."""

    statuses: list[str]  # under each name
    glowing: list[Pose]  # piles and prisoners that would answer a press
    chances: tuple[float, ...] | None
    chooser: int | None = None
    pointed: Card | None = None
    hint: str = ""


class Painter:
    def __init__(self, canvas: Canvas, sprites: Sprites, setup: Setup) -> None:
        self.canvas, self.sprites, self.setup = canvas, sprites, setup
        self.layout = Layout(canvas.width, setup.rules)
        self.names = setup.names

    def table(self, frame: Frame, cues: Cues) -> None:
        cards = scatter(frame, self.layout)
        self.sprites.expect(cards.landings)
        for seat in range(self.setup.rules.players):
            self.markings(seat, frame)
        for pose in cues.glowing:
            self.sprites.glow(pose._replace(glow=1))
        if cues.pointed in cards.loose:
            pose = cards.loose[cues.pointed]
            cards.loose[cues.pointed] = pose._replace(y=pose.y - 18)

        loose = sorted(cards.loose.items(), key=lambda item: item[1].depth)
        for card, pose in loose:
            if pose.depth < -1:
                self.sprites.card(card, pose)
        for pose, count in cards.piles.items():
            self.sprites.pile(pose, count)
        for seat in range(self.setup.rules.players):
            self.tags(seat, frame, cues)
        shake = fanfare.shake(frame)
        for card, pose in loose:
            if card is cues.pointed:  # not in gold, which is for a card that has won
                colour = theme.IVORY if cues.chooser is None else theme.SEATS[cues.chooser]
                self.sprites.glow(pose._replace(glow=1), colour)
            if pose.depth > -1:
                self.sprites.card(card, pose._replace(x=pose.x + shake))
        if (question := frame.beat.question) and question.kind == "who_wins":
            for option in filter(None, question.options):
                self.question_mark(cards.loose[option])

        for seat in range(self.setup.rules.players):
            paraded = frame.after.champion is not None
            held = holdings(frame.after.table)[seat] if paraded else cards.held(self.layout, seat)
            self.plate(seat, held, frame, cues)
        fanfare.confetti(self.canvas, frame)
        fanfare.captions(self.canvas, frame, cues.hint)

    def question_mark(self, pose: Pose) -> None:
        """Tells a child who cannot read that this card may be the answer."""
        at = pose.rect.right - 12, pose.rect.top + 14
        self.canvas.box(around(at, 44, 44), theme.GOLD, radius=22)
        self.canvas.text("?", at, 32, theme.INK, "Black")

    def markings(self, seat: int, frame: Frame) -> None:
        """The places printed on the felt."""
        canvas, pile, prison = self.canvas, self.layout.pile(seat), self.layout.prison(seat)
        canvas.box(pile.rect.inflate(-4, -4), theme.FAINT, radius=8, outline=2)
        if seat == 0 and frame.settled.dealt and frame.after.table.aside:
            aside = self.layout.aside()
            canvas.text("left over", (aside.x, aside.rect.bottom + 12), 14, theme.MUTED, "")
        if not holdings(frame.settled.table)[seat]:
            canvas.text("OUT", (pile.x, pile.y), 24, theme.MUTED, "Bold")
            return
        covered = frame.before.table.seats[seat].laid and frame.after.table.seats[seat].laid
        if not (covered or frame.after.table.war_round or frame.beat.moment == "end"):
            spot = self.layout.spot(seat).inflate(-12, -12)
            canvas.box(spot, theme.FAINT, radius=12, outline=2)
            canvas.svg(around(spot.center, 80, 80), STAR)
        if self.setup.rules.prisoners:
            canvas.box(prison.rect.inflate(-4, -4), theme.FAINT, radius=7, outline=2)
            canvas.text("PRISONER", (prison.x, prison.rect.top - 16), 14, theme.MUTED)

    def tags(self, seat: int, frame: Frame, cues: Cues) -> None:
        """Notes pinned on a pile."""
        table, pile = frame.settled.table, self.layout.pile(seat)
        if not holdings(table)[seat] or not frame.settled.dealt:
            return
        if goal := self.setup.rules.wars_to_win:
            self.tag(f"{table.seats[seat].wars} of {plural(goal, 'war')}", pile, -48)
        if cues.chances and frame.beat.moment != "end":
            percent = min(max(round(100 * cues.chances[seat]), 1), 99)  # nothing is ever certain
            self.tag(f"{percent}% to win", pile, 48)

    def tag(self, words: str, pile: Pose, drop: float) -> None:
        rect = around((pile.x, pile.y + drop), 88, 24)
        self.canvas.box(rect, theme.INK)
        self.canvas.text(words, rect.center, 15, room=rect.w - 8)

    def plate(self, seat: int, count: int, frame: Frame, cues: Cues) -> None:
        canvas, rect, colour = self.canvas, self.layout.plate(seat), theme.SEATS[seat]
        canvas.box(rect, theme.PANEL, radius=rect.h)
        if seat in (cues.chooser, frame.after.champion):
            canvas.box(rect.inflate(8, 8), colour, radius=rect.h, outline=3)
        canvas.badge(seat, (rect.x + 26, rect.centery), 36)
        left, room, status = rect.x + 52, rect.w - 106, cues.statuses[seat]
        y = rect.centery - (10 if status else 1)
        canvas.text(self.names[seat], (left, y), 20, anchor="midleft", room=room)
        canvas.text(status, (left, y + 21), 15, theme.MUTED, "", "midleft", room)
        canvas.text(str(count), (rect.right - 17, rect.centery), 30, colour, "Bold", "midright")

    def scoreboard(self, frame: Frame, right: float, finishing: bool) -> None:
        """The battle, the rules, and a bar of everyone's share of the cards."""
        canvas, rules, picture = self.canvas, self.setup.rules, frame.settled
        table = frame.after.table if frame.after.table.pot else picture.table
        battle = max(table.battles + (bool(table.pot) and frame.beat.moment != "end"), 1)
        label = f"Battle {battle:,}"
        if finishing:
            label = "Last battle"
        elif rules.battle_limit:
            label = (
                f"{label} of {rules.battle_limit}" if battle <= rules.battle_limit else "Tie-break"
            )
        canvas.text(label, (24, 28), 22, anchor="midleft", room=170)
        canvas.text(
            rules_in_force(rules), (24, 58), 15, theme.MUTED, "", "midleft", canvas.width - 48
        )

        grown = ease(frame.progress)
        then, now = holdings(frame.before.table), holdings(frame.after.table)
        shares = {
            seat: a + (b - a) * grown
            for seat, (a, b) in enumerate(zip(then, now, strict=True))
            if a or b
        }
        bar = FRect(206, 20, right - 206, 18)
        for seat, piece in zip(shares, share(bar, list(shares.values()), gap=4), strict=True):
            canvas.box(piece.move_to(w=math.ceil(piece.w)), theme.SEATS[seat])
            if piece.w > 16:
                canvas.text(str(seat + 1), piece.center, 14, theme.INK, "Bold")
