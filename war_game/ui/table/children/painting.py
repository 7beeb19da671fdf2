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
from war_game.ui.table.paint.plan import AIR, cut_top
from war_game.ui.table.paint.stations import Station

ANSWERS = 84  # the height of the answer buttons
ANSWER_BOX = 0.72  # the width of the box after a sum's equals sign, in card widths
STACKED = 5  # how much of a covered card shows
TALLY = 0.295  # the width of the disc on a counted pip, in card widths
STAR = 32  # the width of a star in the row at the top
FIRST_STARS = 9  # how many places that row starts with, if the number of questions is unknown
MOST_STARS = 30


class ChildrensLayout(Layout):
    """A sum has the table to itself, and a war's stake keeps out of the way of its questions."""

    def laid(self, number: int, picture: Picture) -> dict[Card, Pose]:
        if picture.quiz.solver is None:
            return super().laid(number, picture)
        seat, home = picture.on_show.seats[number], self.stations(picture)[number].home
        poses = dict.fromkeys(super().laid(number, picture), home.pile)  # they wait face down
        if picture.quiz.solver == number:
            above, _ = sum_places(self, picture)
            places = pair(above, beyond=SIGN * 1.2 + ANSWER_BOX)
            greater_first = reversed(in_order(seat.turned, self.rules))
            poses |= zip(greater_first, places, strict=True)
        return poses

    def places(self, number: int, picture: Picture) -> tuple[list[Pose], list[Pose]]:
        """Until a war is won its stake is tucked under the cards that the child is asked about."""
        large, small = super().places(number, picture)
        if has_pairs(self.rules) or picture.winner is not None:
            return large, small
        [top] = large
        depths = range(len(small), 0, -1)
        return large, [top._replace(y=top.y + STACKED * min(depth, 3)) for depth in depths]

    def spots(self, station: Station, picture: Picture) -> list[FRect]:
        return super().spots(station, picture) if picture.quiz.solver is None else []


def sum_places(layout: Layout, picture: Picture) -> tuple[FRect, FRect]:
    """The space for a sum that is being asked, and the space under it for the answers."""
    middle = layout.middle(picture)
    middle = around(middle.center, middle.w, min(middle.h, middle.w * 0.4 + ANSWERS + 3 * AIR))
    above, below = cut_top(middle, middle.h - ANSWERS - AIR)
    return above, below.move_to(y=below.bottom - ANSWERS, h=ANSWERS)


def answer_row(layout: Layout, picture: Picture) -> FRect:
    """Where a quiz's buttons go: the three answers to a sum, or the one that says "a tie"."""
    if picture.quiz.solver is not None:
        return sum_places(layout, picture)[1]
    stake = layout.stations(picture)[picture.seated[0]].stake
    return around((FRect(layout.area).centerx, stake.centery + 4), 150, min(stake.h - 12, 76))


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
        if picture.quiz.solver is None:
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

    def over_the_cards(self, frame: Frame, cues: Cues, poses: Mapping[Card, Pose]) -> None:
        picture, marks = frame.after, frame.after.quiz
        for seat in picture.seated:
            # The champion's crown takes the place of their stars.
            if (stars := frame.arrived.stars[seat]) and seat != picture.champion:
                self.stars(stars, self.seats[seat].home.perch)
        for card, pip, mark, _ in marks.tallies:
            self.tally(poses[card], card, pip, mark)
        if marks.praised is not None and frame.before.stars != picture.stars:
            self.flying_star(frame, self.seats[marks.praised].home.perch.center)
        super().over_the_cards(frame, cues, poses)
        # A "?" on a card tells a child who cannot read that the card may be the answer.
        for card in marks.queried:
            at = poses[card].rect.right - 16, poses[card].rect.top + 18 + effects.hop(cues.nudge)
            self.canvas.box(around(at, 48, 48), theme.GOLD, radius=24)
            self.canvas.text("?", at, styles.QUERY)

    def stars(self, count: int, perch: FRect) -> None:
        """A star and how many the child has earned, above her face."""
        size = min(perch.h * 0.9, 40)
        x, y = perch.centerx, perch.centery - 4
        self.canvas.icon("star", (x - size * 0.45, y), size, theme.GOLD)
        self.canvas.text(
            str(count), (x + size * 0.15, y), Style(size * 0.8, theme.GOLD, "Black"), "midleft"
        )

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
    """How many questions a game can ask: one a flip or, with pairs, one a flip for each child.

    It is 0 where won cards are played again, since such a game could go on for any time.
    """
    rules = setup.rules
    cards = len(DECKS[rules.deck]) // rules.players if has_won_piles(rules) else 0
    return cards // 2 * len(setup.people) if has_pairs(rules) else cards
