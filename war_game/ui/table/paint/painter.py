"""Draws a frame of the table, from the felt upwards."""

import math
from collections.abc import Sequence

from war_game.rules import Card
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import Layer, Pose
from war_game.ui.kit.stage import Stage
from war_game.ui.table.paint import fanfare, flourishes, sums
from war_game.ui.table.paint.cues import Cues
from war_game.ui.table.paint.headlines import headlines
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.motion import scatter
from war_game.ui.table.paint.picture import Frame
from war_game.ui.table.paint.seats import NamedFace, SeatPainter
from war_game.ui.words.language import _

STAND_OUT = 12  # how far a card that is pointed at rises
TAPS, TAP_HEIGHT = 3, 16  # of a nudge


class Painter:
    """Takes every card, count and caption from the frame, and so never runs ahead of the show."""

    def __init__(self, stage: Stage, layout: Layout, sitters: Sequence[NamedFace]) -> None:
        self.canvas, self.sprites = stage.canvas, stage.sprites
        self.layout, self.sitters = layout, sitters

    def paint(self, frame: Frame, cues: Cues) -> None:
        layout, sprites, picture = self.layout, self.sprites, frame.after
        seats = {n: SeatPainter(self.canvas, layout, n, frame, cues) for n in picture.seated}
        awaited = [seats[seat].station.pile for seat in cues.awaited]
        cards = scatter(frame, layout)
        sprites.expect(cards.landings)
        if cues.pointed in cards.loose:
            pose = cards.loose[cues.pointed]
            cards.loose[cues.pointed] = pose._replace(y=pose.y - STAND_OUT, dim=0)
        loose = sorted(cards.loose.items(), key=lambda item: item[1].depth)

        self.label_aside(frame)
        for seat in seats.values():
            seat.markings()
        for pose in (*awaited, *cues.glowing):
            if pose.layer is Layer.PILES and not cards.piles[pose]:
                self.canvas.box(pose.rect, theme.GOLD, radius=8, outline=3)
            else:
                sprites.glow(pose._replace(glow=1))
        for card, pose in loose:
            if pose.layer is Layer.PILES:  # on its way under one
                sprites.card(card, pose)
        for pose, count in cards.piles.items():
            sprites.pile(pose, count)
        self.cards([item for item in loose if item[1].layer > Layer.PILES], frame, cues)

        counts = picture.counts(layout.rules)
        dealing = not (frame.before.dealt or layout.rules.one_pass)
        for number, seat in seats.items():
            dealt = cards.piles[seat.station.pile]
            seat.tags()
            seat.sitter(self.sitters[number], dealt if dealing else counts[number])
        if layout.pairs:
            sums.sums(self.canvas, layout, frame, cues.typed)
        sums.tallies(self.canvas, picture.tallies, cards.loose)
        if (
            frame.moment == "right"
            and picture.praised is not None
            and frame.before.stars != picture.stars
        ):
            flourishes.star(
                self.canvas, frame, layout.middle(picture).center, seats[picture.praised].star_spot
            )
        self.shout(frame, seats, cards.loose)
        hop = TAP_HEIGHT * abs(math.sin(math.pi * TAPS * (cues.nudge or 0)))
        for card in picture.queried:
            self.question_mark(cards.loose[card], hop)
        if cues.nudge is not None:
            for pile in awaited:
                self.hand(pile, hop)
        flourishes.confetti(self.canvas, frame)
        headlines(self.canvas, layout, frame, cues.hint)

    def shout(self, frame: Frame, seats: dict[int, SeatPainter], poses: dict[Card, Pose]) -> None:
        canvas, picture, speech = self.canvas, frame.after, frame.after.speech
        fanfare.pot(canvas, self.layout, frame)
        if picture.winner is not None:
            fanfare.gain(canvas, frame, seats[picture.winner].station.pile)
        if picture.singled_out:
            fanfare.singled_out(canvas, frame, poses[picture.singled_out])
        for seat in picture.knocked_out:
            fanfare.dizzy(canvas, frame, seats[seat].station)
        badges = {badge.seat: badge for badge in picture.badges}  # the latest of each seat's
        for seat, badge in badges.items():
            fanfare.badge(canvas, frame, badge, seats[seat].station)
        if speech and speech.seat not in badges:
            seats[speech.seat].speech(speech.words)

    def label_aside(self, frame: Frame) -> None:
        if frame.arrived.dealt and frame.after.table.aside:
            x, y = self.layout.aside().rect.midbottom
            self.canvas.text(_("left over"), (x, y + 18), styles.HINT, room=80)

    def cards(self, cards: list[tuple[Card, Pose]], frame: Frame, cues: Cues) -> None:
        shake = flourishes.shake(frame)
        spoils = () if frame.after.winner is None else frame.after.table.pot
        unturned = frame.after.unturned
        poses = [
            flourishes.tremble(frame, pose) if card in unturned else pose for card, pose in cards
        ]
        if shake:
            poses = [p._replace(x=p.x + shake * (p.layer is not Layer.PRISONS)) for p in poses]
        for place, ((card, __), pose) in enumerate(zip(cards, poses, strict=True), 1):
            later = poses[place : place + len(self.sitters)]  # the seats' cards take turns
            next_up = next((other for other in later if abs(other.x - pose.x) < pose.width), None)
            if card is frame.after.singled_out:
                self.sprites.glow(pose._replace(glow=1), theme.WARNING)
            chooser = cues.chooser if card is cues.pointed else None
            won = chooser is not None and card in spoils
            if chooser is not None and not won:  # not in gold, which is for a card that has won
                self.sprites.glow(pose._replace(glow=1), theme.SEATS[chooser])
            self.sprites.card(card, pose, under=next_up)
            if won:
                self.cage(pose)

    def cage(self, pose: Pose) -> None:
        """Marks the won card that a click or Enter would take prisoner."""
        at = pose.rect.left + pose.width * 0.14, pose.rect.bottom - 8
        self.canvas.box(around(at, 40, 40), theme.INK, radius=20)
        self.canvas.icon("cage", at, 26)

    def question_mark(self, pose: Pose, hop: float) -> None:
        """Tells a child who cannot read that this card may be the answer."""
        at = pose.rect.right - 16, pose.rect.top + 18 + hop
        self.canvas.box(around(at, 48, 48), theme.GOLD, radius=24)
        self.canvas.text("?", at, styles.QUERY)

    def hand(self, pile: Pose, hop: float) -> None:
        """Points at a pile from below."""
        at = pile.x + pile.width * 0.1, pile.y + pile.width * 0.3 + hop
        self.canvas.picture("pictures/hand", around(at, pile.width * 0.8, pile.width))
