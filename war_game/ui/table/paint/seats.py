"""Draws everything that belongs to a seat except its cards: face, name, count and markings."""

from pygame import FRect, Vector2

from war_game.players import Face, Mood
from war_game.rules import Card
from war_game.rules.counts import counts
from war_game.rules.options import has_knock_outs, takes_prisoners
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import Pose, between, ease
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.picture import Cues, Frame
from war_game.ui.table.paint.stations import Station
from war_game.ui.words import figures, terms
from war_game.ui.words.language import _

# The faint star that is printed on the felt where a card will lie.
STAR = '<path d="M40 0Q45 35 80 40Q45 45 40 80Q35 45 0 40Q35 35 40 0Z" fill="#fff" opacity=".12"/>'
SMALLEST_COUNT, TAG, CHIP = 52, 92, 22  # the widths of a count's disc, a tag and a chip


class SeatPainter:
    """Draws one seat in one frame. The painter calls its methods as it comes to each layer."""

    def __init__(self, canvas: Canvas, layout: Layout, seat: int, frame: Frame, cues: Cues) -> None:
        self.canvas, self.layout, self.rules, self.seat = canvas, layout, layout.rules, seat
        self.frame, self.cues, self.colour = frame, cues, theme.SEATS[seat]
        self.out = (
            has_knock_outs(self.rules) and not counts(frame.arrived.table.seats, self.rules)[seat]
        )
        now = layout.stations(frame.after)[seat]
        then = layout.stations(frame.before).get(seat, now)
        self.station = now if then == now else closing_up(then, now, frame.progress)

    def markings(self) -> None:
        """The outlines printed on the felt: for the pile, for a card that is laid, and a prison."""
        canvas, station, frame = self.canvas, self.station, self.frame
        canvas.box(station.pile.rect.inflate(-4, -4), theme.FAINT, radius=8, outline=2)
        if self.out:
            canvas.text(_("OUT"), station.pile.rect.center, styles.COUNT, room=station.pile.width)
            return
        covered = all(p.on_show.seats[self.seat].laid for p in (frame.before, frame.after))
        if not (covered or frame.after.on_show.war_round or frame.moment == "end"):
            for spot in self.layout.spots(station, frame.after):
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
        """Small notes on the pile: the known best cards, the chance of winning, and wars won."""
        picture, chances, pile = self.frame.arrived, self.cues.chances, self.station.pile.rect
        if self.out or not picture.dealt:
            return
        y = pile.bottom - 10
        if picture.best_cards and picture.best_cards[self.seat]:
            self.best_cards(picture.best_cards[self.seat], self.station.plate.top - 14)
            y = min(y, self.station.plate.top - 42)
        if chances and self.frame.moment != "end":
            self.tag(figures.chance(chances[self.seat]), y)
            y -= 28
        if goal := self.rules.wars_to_win:
            self.tag(figures.wars_won(picture.table.seats[self.seat].wars, goal), y)

    def best_cards(self, cards: tuple[Card, ...], y: float) -> None:
        """A chip with the rank of each of these cards, in a row under the pile and the prison."""
        room = self.station.pile.rect.union(self.station.prison.rect)
        apart = min(CHIP + 2, room.w / len(cards))
        left = room.right - apart * len(cards) if self.station.side > 0 else room.left
        for place, card in enumerate(cards):
            chip = around((left + apart * (place + 0.5), y), apart - 2, 28)
            self.canvas.box(chip.inflate(2, 2), theme.INK, radius=5)
            self.canvas.box(chip, theme.IVORY, radius=4)
            ink = theme.CRIMSON if card.suit in "HDR" else theme.INK
            self.canvas.text(terms.letter(card), chip.center, Style(17, ink, "Bold"), room=apart)

    def tag(self, words: str, y: float) -> None:
        pile, inwards = self.station.pile, self.station.inwards
        overhang = max(TAG - pile.width, 0)  # which goes on the side away from the face
        rect = around((pile.x + inwards * overhang / 2, y), TAG, 24)
        self.canvas.box(rect, theme.INK)
        self.canvas.text(words, rect.center, styles.TAG, room=rect.w - 8)

    def player(self, portrait: Face, mood: Mood, name: str, count: int) -> None:
        """The player's face, with their count on its shoulder and their name plate under it."""
        canvas, station, colour = self.canvas, self.station, self.colour
        face, plate, status = station.face, station.plate, self.cues.statuses[self.seat]
        if self.seat in (self.cues.asked, *self.cues.awaited):
            canvas.box(face.inflate(14, 14), (*colour[:3], 90), radius=face.w)
        faded = self.out and self.frame.after.champion is None  # but not once the game is over
        canvas.face(portrait, face, colour, mood, faded)

        canvas.box(plate, theme.INK, radius=plate.h)
        canvas.box(plate, colour, radius=plate.h, outline=2)
        apart, room = 22 if canvas.large_print else 20, plate.w - 28
        y = plate.centery - (apart / 2 if status else 1)
        canvas.text(name, (plate.centerx, y), styles.LABEL, room=room)
        canvas.text(status, (plate.centerx, y + apart), styles.MARKING, room=room)

        if self.seat == self.frame.after.champion:
            crown = around(face.midtop, face.w * 0.56, face.w * 0.4).move(0, -face.w * 0.14)
            canvas.picture("pictures/crown", crown)
        self.count(count)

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
    """A seat's station while it slides along, to close the gap left by somebody who is out.

    The face and plate take their new sizes at once, since each size is an image to be made.
    """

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
