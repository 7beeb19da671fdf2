"""Lays out and draws what the children's table adds: sums, question marks, tallies and stars."""

from collections.abc import Mapping

import pygame
from pygame import FRect

from war_game.players import Mood
from war_game.rules import Card
from war_game.rules.cards import DECKS
from war_game.rules.options import has_pairs, has_won_piles
from war_game.setup import Setup
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pips import PIPS
from war_game.ui.kit.pose import Pose, ease
from war_game.ui.kit.styles import Style
from war_game.ui.table.children.counting import CROSSED_OUT
from war_game.ui.table.paint import effects
from war_game.ui.table.paint.layout import SIGN, Layout, pair
from war_game.ui.table.paint.painter import Painter, sign_style
from war_game.ui.table.paint.picture import Cues, Frame, Picture, in_order
from war_game.ui.table.paint.stations import BAND, Station

ANSWERS = 84  # the height of the buttons under a sum
ANSWER_BOX = 0.72  # the width of the box after a sum's equals sign, in card widths
STACKED = 5  # how much of a covered card shows
TALLY = 0.295  # the width of the disc on a counted pip, in card widths
STAR, SEAT_STAR = 32, 52  # the widths of a star in the row at the top, and of one by a face
FIRST_STARS = 9  # how many places that row starts with, if the number of questions is unknown
MOST_STARS = 30


class ChildrensLayout(Layout):
    """Cards lie straight, so that they are easy to compare, and a sum has the table to itself."""

    tilts = (0,)

    def laid(self, number: int, picture: Picture) -> dict[Card, Pose]:
        if picture.quiz.spotlit is None:
            return super().laid(number, picture)
        seat, station = picture.on_show.seats[number], self.stations(picture)[number]
        poses = dict.fromkeys(super().laid(number, picture), station.pile)  # they wait face down
        if picture.quiz.spotlit == number:
            room = sum_room(self, picture)
            room.h -= ANSWERS + 14
            places = pair(room, self.largest, beyond=SIGN * 1.2 + ANSWER_BOX)
            poses |= zip(in_order(seat.turned, self.rules)[::-1], places, strict=True)
        return poses

    def places(self, room: int, fullest: int, station: Station, spread: bool = False) -> list[Pose]:
        """In a war each card covers the last, or a child would read a 6 beside a 4 as 64."""
        if has_pairs(self.rules) or self.rules.face_down:
            return super().places(room, fullest, station, spread)
        [top] = super().places(1, 1, station)
        return [top._replace(y=top.y + STACKED * min(place, 3)) for place in range(room)]

    def spots(self, station: Station, picture: Picture) -> list[FRect]:
        return super().spots(station, picture) if picture.quiz.spotlit is None else []


def sum_room(layout: Layout, picture: Picture) -> FRect:
    """The space for a sum that is being asked, with its answer buttons at the bottom."""
    stations = layout.stations(picture).values()
    first, *others = (station.fields[-1] for station in stations)
    room = first.unionall(others)
    return room.move_to(h=room.h + BAND + 70 * (len(stations) == 2 and layout.area[2] > 1100))


def answer_row(layout: Layout, picture: Picture) -> FRect:
    """Where a quiz's buttons go: the three answers to a sum, or the one that says "a tie"."""
    if picture.quiz.spotlit is None:
        band = layout.stations(picture)[picture.seated[0]].band
        return around((FRect(layout.area).centerx, band.centery), 150, band.h - 4)
    room = sum_room(layout, picture)
    return FRect(room.x, room.bottom - ANSWERS - 6, room.w, ANSWERS)


class ChildrensPainter(Painter):
    def paint(self, frame: Frame, cues: Cues) -> None:
        """Use the plain cards, which have nothing on them to count but their pips."""
        self.sprites.plain_pips = True
        self.sprites.counting = bool(frame.after.quiz.tallies) or frame.moment == "counting"
        super().paint(frame, cues)

    def mood(self, seat: int, picture: Picture) -> Mood:
        """A child's face is never dismayed, or she would think that her answer was wrong."""
        mood = "glad" if seat == picture.quiz.praised else super().mood(seat, picture)
        return "calm" if mood == "dismayed" and seat in self.setup.people else mood

    def total(self, total: int, cards: list[Pose], seat: int, picture: Picture, cues: Cues) -> None:
        """A pair that is being asked about has an equals sign and a box, in place of its total."""
        if picture.quiz.spotlit is None:
            super().total(total, cards, seat, picture, cues)
            return
        canvas, width, y = self.canvas, cards[0].width, cards[0].y
        right, solved = max(card.rect.right for card in cards), picture.quiz.praised is not None
        canvas.text("=", (right + width * SIGN * 0.6, y), sign_style(width))
        box = around((right + width * (SIGN * 1.2 + ANSWER_BOX / 2), y), *[width * ANSWER_BOX] * 2)
        canvas.box(box, theme.GOLD if solved else theme.PANEL, radius=20)
        canvas.box(box, theme.GOLD, radius=20, outline=4)
        style = Style(box.h * 0.6, theme.INK if solved else theme.GOLD, "Black")
        canvas.text(str(total) if solved else cues.typed or "?", box.center, style, room=box.w - 16)

    def pot(self, frame: Frame) -> None:
        if not frame.after.quiz.on_show:  # its figure could be taken for part of the question
            super().pot(frame)

    def over_the_cards(self, frame: Frame, cues: Cues, poses: Mapping[Card, Pose]) -> None:
        picture, marks = frame.after, frame.after.quiz
        for seat in picture.seated:
            if stars := frame.arrived.stars[seat]:
                self.canvas.star(stars, self.star_spot(seat), SEAT_STAR)
        for card, pip, mark, _ in marks.tallies:
            self.tally(poses[card], card, pip, mark)
        if marks.praised is not None and frame.before.stars != picture.stars:
            self.flying_star(frame, self.star_spot(marks.praised))
        super().over_the_cards(frame, cues, poses)
        for card in marks.queried:  # which tells a child who cannot read that it may be the answer
            at = poses[card].rect.right - 16, poses[card].rect.top + 18 + effects.hop(cues.nudge)
            self.canvas.box(around(at, 48, 48), theme.GOLD, radius=24)
            self.canvas.text("?", at, styles.QUERY)

    def star_spot(self, seat: int) -> Point:
        """Where a seat's stars are shown: on the face's other shoulder from the count."""
        station = self.seats[seat].station
        face = station.face
        return face.centerx - station.inwards * (face.w / 2 - 22), face.top + 8

    def tally(self, pose: Pose, card: Card, pip: int | None, mark: str) -> None:
        across, down = (0, 0) if pip is None else PIPS[card.rank][pip]
        size = pose.width * TALLY * (1.6 if pip is None else 1)
        at = pose.x + across * pose.width, pose.y + down * pose.width
        ground = theme.MUTED if mark == CROSSED_OUT else theme.GOLD
        self.canvas.box(around(at, size, size), ground, radius=size)
        self.canvas.text(mark, at, Style(size * 0.7, theme.INK, "Black"), room=size)

    def flying_star(self, frame: Frame, end: Point) -> None:
        """A new star swells over the cards, and then flies to whoever earned it."""
        if frame.progress < 1:
            flown = max(frame.progress - 0.5, 0) * 2
            size = 150 * ease(min(frame.progress * 4, 1)) * (1 - 0.65 * flown)
            x, y = pygame.Vector2(self.layout.middle(frame.after).center).lerp(end, flown * flown)
            for rim, ink in ((20, theme.INK), (10, theme.GOLD)):
                # The size is rounded, so that only a few images have to be made.
                self.canvas.icon("star", (x, y), rim + round(size, -1), ink)

    def progress(self, frame: Frame, bar: FRect) -> None:
        """A row of stars, with a place for each question: gold for those earned by any child."""
        bar, stars = bar.inflate(180, 0), sum(frame.arrived.stars)
        places = min(max(stars, most_questions(self.setup) or FIRST_STARS), MOST_STARS)
        apart = min(bar.w / places, STAR + 4)
        for place in range(places):
            at = bar.centerx + apart * (place - (places - 1) / 2), bar.centery
            ink = theme.GOLD if place < stars else theme.IDLE
            self.canvas.icon("star", at, min(STAR, round(apart * 1.2)), ink)


def most_questions(setup: Setup) -> int:
    """How many questions a game can ask, or 0 if there is no telling, as won cards come round."""
    rules = setup.rules
    cards = len(DECKS[rules.deck]) // rules.players if has_won_piles(rules) else 0
    return cards // 2 * len(setup.people) if has_pairs(rules) else cards
