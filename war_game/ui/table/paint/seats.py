"""Draws what belongs to a seat, but for its cards."""

from typing import NamedTuple

from pygame import FRect, Vector2

from war_game.players import COURT, Face
from war_game.rules import Card
from war_game.rules.options import takes_prisoners
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import Pose, between, ease
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.cues import Cues
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.picture import Frame, holdings
from war_game.ui.table.paint.stations import Station
from war_game.ui.words import figures, terms
from war_game.ui.words.language import _

STAR = '<path d="M40 0Q45 35 80 40Q45 45 40 80Q35 45 0 40Q35 35 40 0Z" fill="#fff" opacity=".12"/>'
SMALLEST_COUNT, TAG, CHIP = 52, 92, 22  # across


class NamedFace(NamedTuple):
    name: str
    face: Face


class SeatPainter:
    def __init__(self, canvas: Canvas, layout: Layout, seat: int, frame: Frame, cues: Cues) -> None:
        self.canvas, self.layout, self.rules, self.seat = canvas, layout, layout.rules, seat
        self.frame, self.cues, self.colour = frame, cues, theme.SEATS[seat]
        self.out = not (holdings(frame.arrived.table)[seat] or layout.rules.one_pass)
        now = layout.stations(frame.after)[seat]
        then = layout.stations(frame.before).get(seat, now)
        self.station = now if then == now else closing_up(then, now, frame.progress)

    def markings(self) -> None:
        """The places printed on the felt."""
        canvas, station, frame = self.canvas, self.station, self.frame
        canvas.box(station.pile.rect.inflate(-4, -4), theme.FAINT, radius=8, outline=2)
        if self.out:
            canvas.text(_("OUT"), station.pile.rect.center, styles.COUNT, room=station.pile.width)
            return
        covered = all(p.on_show.seats[self.seat].laid for p in (frame.before, frame.after))
        busy = frame.after.on_show.war_round or frame.after.asked is not None
        if not (covered or busy or frame.moment == "end"):
            for spot in self.layout.spots(station):
                canvas.box(spot.inflate(-12, -12), (*self.colour[:3], 110), radius=12, outline=2)
                canvas.svg(around(spot.center, 80, 80), STAR)
        if takes_prisoners(self.rules):
            cell = station.prison.rect.inflate(-4, -4)
            canvas.box(cell, theme.FAINT, radius=7, outline=2)
            for bar in (-1, 0, 1):
                canvas.box(
                    around(cell.move(bar * cell.w / 4, 0).center, 3, cell.h - 4), theme.FAINT
                )

    def tags(self) -> None:
        """Notes pinned on the pile."""
        picture, chances, pile = self.frame.arrived, self.cues.chances, self.station.pile.rect
        if self.out or not picture.dealt:
            return
        y = pile.bottom - 10
        if picture.seen and picture.seen[self.seat]:
            self.best_cards(picture.seen[self.seat], self.station.plate.top - 14)
            y = min(y, self.station.plate.top - 42)
        if chances and self.frame.moment != "end":
            self.tag(figures.chance(chances[self.seat]), y)
            y -= 28
        if goal := self.rules.wars_to_win:
            self.tag(figures.wars_won(picture.table.seats[self.seat].wars, goal), y)

    def best_cards(self, cards: tuple[Card, ...], y: float) -> None:
        """A chip for each, in a row under the pile and the prison."""
        room = self.station.pile.rect.union(self.station.prison.rect)
        step = min(CHIP + 2, room.w / len(cards))
        left = room.right - step * len(cards) if self.station.side > 0 else room.left
        for place, card in enumerate(cards):
            chip = around((left + step * (place + 0.5), y), step - 2, 28)
            self.canvas.box(chip.inflate(2, 2), theme.INK, radius=5)
            self.canvas.box(chip, theme.IVORY, radius=4)
            ink = theme.CRIMSON if card.suit in "HDR" else theme.INK
            self.canvas.text(terms.letter(card), chip.center, Style(17, ink, "Bold"), room=step)

    def tag(self, words: str, y: float) -> None:
        pile, inwards = self.station.pile, self.station.inwards
        rect = around((pile.x + inwards * max(TAG - pile.width, 0) / 2, y), TAG, 24)  # off the face
        self.canvas.box(rect, theme.INK)
        self.canvas.text(words, rect.center, styles.TAG, room=rect.w - 8)

    def sitter(self, sitter: NamedFace, count: int) -> None:
        """Their face, with their count on its shoulder and their name under it."""
        canvas, station, colour = self.canvas, self.station, self.colour
        face, plate, status = station.face, station.plate, self.cues.statuses[self.seat]
        if self.seat in (self.cues.chooser, *self.cues.awaited):
            canvas.box(face.inflate(14, 14), (*colour[:3], 90), radius=face.w)
        faded = self.out and self.frame.after.champion is None  # losing the game is not so grim
        mood = self.frame.after.mood(self.seat)
        if mood == "dismayed" and self.frame.after.stars and sitter.face not in COURT:
            mood = "calm"  # or a child would think that her answer was wrong
        canvas.face(sitter.face, face, colour, mood, faded)

        canvas.box(plate, theme.INK, radius=plate.h)
        canvas.box(plate, colour, radius=plate.h, outline=2)
        apart, room = 22 if canvas.large_print else 20, plate.w - 28
        y = plate.centery - (apart / 2 if status else 1)
        canvas.text(sitter.name, (plate.centerx, y), styles.LABEL, room=room)
        canvas.text(status, (plate.centerx, y + apart), styles.MARKING, room=room)

        if self.seat == self.frame.after.champion:
            crown = around(face.midtop, face.w * 0.56, face.w * 0.4).move(0, -face.w * 0.14)
            canvas.picture("pictures/crown", crown)
        self.count(count)
        if self.frame.arrived.stars and (stars := self.frame.arrived.stars[self.seat]):
            canvas.star(stars, self.star_spot, SMALLEST_COUNT)

    @property
    def star_spot(self) -> Point:
        """On the shoulder that the count is not."""
        face, inwards = self.station.face, self.station.inwards
        return face.centerx - inwards * (face.w / 2 - 22), face.top + 8

    def count(self, cards: int) -> None:
        face, inwards = self.station.face, self.station.inwards
        across = max(face.w * 0.44, SMALLEST_COUNT)
        disc = around(face.midtop, across, across).move(inwards * (face.w * 0.64 - across / 2), 2)
        self.canvas.count(cards, disc, self.colour)

    def speech(self, words: str) -> None:
        station = self.station
        if station.upper:
            self.canvas.speech(words, (station.face.centerx, station.home.bottom), below=True)
        else:
            self.canvas.speech(words, (station.face.centerx, station.home.top - 2))


def closing_up(then: Station, now: Station, progress: float) -> Station:
    """On the way from one to the other. Faces and plates have their new sizes at once."""

    def slid(start: FRect, end: FRect) -> FRect:
        return end.move_to(center=Vector2(start.center).lerp(end.center, ease(progress)))

    def moved(start: Pose, end: Pose) -> Pose:
        return between(start, end, progress)

    return now._replace(
        face=slid(then.face, now.face),
        plate=slid(then.plate, now.plate),
        pile=moved(then.pile, now.pile),
        prison=moved(then.prison, now.prison),
    )
