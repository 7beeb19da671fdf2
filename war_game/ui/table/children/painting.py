"""Lays out and draws what the children's table adds: sums, question marks, tallies and stars."""

from collections.abc import Mapping

from pygame import FRect

from war_game.learner import Fact
from war_game.players import Mood
from war_game.quiz import answer_to
from war_game.rules import Card
from war_game.rules.cards import DECKS
from war_game.rules.options import has_pairs, has_won_piles
from war_game.setup import Setup
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pips import PIPS
from war_game.ui.kit.pose import Pose
from war_game.ui.kit.styles import Style
from war_game.ui.table.children.counting import CROSSED_OUT
from war_game.ui.table.paint import effects
from war_game.ui.table.paint.layout import SIGN, Layout, pair
from war_game.ui.table.paint.painter import Painter, sign_style
from war_game.ui.table.paint.picture import Cues, Frame, Picture
from war_game.ui.table.paint.plan import AIR, cut_top
from war_game.ui.table.paint.stations import Station
from war_game.ui.words.asking import SIGNS

ANSWERS = 84  # the height of the answer buttons
ANSWER_BOX = 0.72  # the width of the box after a sum's equals sign, in card widths
STACKED = 5  # how much of a covered card shows
TALLY = 0.295  # the width of the disc on a counted pip, in card widths
TURN = 76  # the width of the face that says whose question it is
STAR = 32  # the width of a star in the row at the top
FIRST_STARS = 9  # how many places that row starts with, if the number of questions is unknown
MOST_STARS = 30


class ChildrensLayout(Layout):
    """A sum has the table to itself, and a war's stake keeps out of the way of its questions."""

    def laid(self, number: int, picture: Picture) -> dict[Card, Pose]:
        poses, sum_cards = super().laid(number, picture), picture.quiz.pair
        if not sum_cards:
            return poses
        places = pair(sum_places(self, picture)[0], beyond=SIGN * 1.2 + ANSWER_BOX)
        in_the_sum = dict(zip(sum_cards, places, strict=True))
        pile = self.stations(picture)[number].home.pile  # where the other cards wait, face down
        return {card: in_the_sum.get(card, pile) for card in poses}

    def places(self, number: int, picture: Picture) -> tuple[list[Pose], list[Pose]]:
        """Until a war is won its stake is tucked under the cards that the child is asked about."""
        large, small = super().places(number, picture)
        if has_pairs(self.rules) or picture.winner is not None:
            return large, small
        [top] = large
        depths = range(len(small), 0, -1)
        return large, [top._replace(y=top.y + STACKED * min(depth, 3)) for depth in depths]

    def spots(self, station: Station, picture: Picture) -> list[FRect]:
        return super().spots(station, picture) if not picture.quiz.pair else []


def sum_places(layout: Layout, picture: Picture) -> tuple[FRect, FRect]:
    """The space for a sum that is being asked, and the space under it for the answers."""
    middle = layout.middle(picture)
    middle = around(middle.center, middle.w, min(middle.h, middle.w * 0.4 + ANSWERS + 3 * AIR))
    above, below = cut_top(middle, middle.h - ANSWERS - AIR)
    return above, below.move_to(y=below.bottom - ANSWERS, h=ANSWERS)


def answer_row(layout: Layout, picture: Picture) -> FRect:
    """Where a quiz's buttons go: the three answers to a sum, or the one that says "a tie"."""
    if picture.quiz.pair:
        return sum_places(layout, picture)[1]
    stake = layout.stations(picture)[picture.seated[0]].stake
    return around((FRect(layout.area).centerx, stake.centery + 4), stake.w, min(stake.h - 12, 76))


class ChildrensPainter(Painter):
    def paint(self, frame: Frame, cues: Cues) -> None:
        """Use the plain cards, which have nothing on them to count but their pips."""
        self.sprites.plain_pips = self.sprites.counting = True
        super().paint(frame, cues)

    def mood(self, seat: int, picture: Picture) -> Mood:
        """A child's face is never dismayed, or she would think that her answer was wrong."""
        mood = "glad" if seat == picture.quiz.praised else super().mood(seat, picture)
        return "calm" if mood == "dismayed" and seat in self.setup.people else mood

    def pairs(self, frame: Frame) -> None:
        """While a sum is being asked it has an `equation`, with no total to give it away."""
        if not frame.after.quiz.pair:
            super().pairs(frame)

    def equation(self, fact: Fact, cards: list[Pose], solved: bool, typed: str) -> None:
        """The signs of a sum that is being asked, and a box for its answer."""
        (left, right), canvas = cards, self.canvas
        width, y, end = right.width, right.y, right.x + right.width / 2
        canvas.text(SIGNS[fact.topic], ((left.x + right.x) / 2, y), sign_style(width))
        canvas.text("=", (end + width * SIGN * 0.6, y), sign_style(width))
        box = around((end + width * (SIGN * 1.2 + ANSWER_BOX / 2), y), *[width * ANSWER_BOX] * 2)
        canvas.box(box, theme.GOLD if solved else theme.PANEL, radius=20)
        canvas.box(box, theme.GOLD, radius=20, outline=4)
        style = Style(box.h * 0.6, theme.INK if solved else theme.GOLD, "Black")
        words = str(answer_to(fact)) if solved else typed or "?"
        canvas.text(words, box.center, style, room=box.w - 16)

    def over_the_cards(self, frame: Frame, cues: Cues, poses: Mapping[Card, Pose]) -> None:
        picture, marks = frame.after, frame.after.quiz
        if marks.fact and frame.arrived.quiz.pair == marks.pair:
            cards = [self.layout.poses(picture)[card] for card in marks.pair]
            self.equation(marks.fact, cards, marks.praised is not None, cues.typed)
        if marks.asked is not None and len(self.setup.people) > 1:
            self.whose_turn(marks.asked, picture)
        for card, pip, mark, _ in marks.tallies:
            self.tally(poses[card], card, pip, mark)
        super().over_the_cards(frame, cues, poses)
        # A "?" on a card tells a child who cannot read that the card may be the answer.
        for card in marks.queried:
            at = poses[card].rect.right - 16, poses[card].rect.top + 18 + effects.hop(cues.nudge)
            self.canvas.box(around(at, 48, 48), theme.GOLD, radius=24)
            self.canvas.text("?", at, styles.QUERY)

    def whose_turn(self, seat: int, picture: Picture) -> None:
        """The child's face beside the question, for those who cannot read her name in it."""
        captions = self.layout.plan(picture).captions
        disc = around((captions.centerx - 330, captions.centery + 4), TURN, TURN)
        self.canvas.box(disc.inflate(16, 16), theme.GOLD, radius=TURN)
        self.canvas.face(
            self.setup.players[seat].face, disc, theme.SEATS[seat], self.mood(seat, picture)
        )

    def is_faded(self, seat: int, picture: Picture) -> bool:
        """While one of several people is asked, all the other faces fade."""
        waiting = picture.quiz.asked not in (None, seat) and len(self.setup.people) > 1
        return waiting or super().is_faded(seat, picture)

    def tally(self, pose: Pose, card: Card, pip: int | None, mark: str) -> None:
        across, down = (0, 0) if pip is None else PIPS[card.rank][pip]
        size = pose.width * TALLY * (1.6 if pip is None else 1)
        at = pose.x + across * pose.width, pose.y + down * pose.width
        ground = theme.MUTED if mark == CROSSED_OUT else theme.GOLD
        self.canvas.box(around(at, size, size), ground, radius=size)
        self.canvas.text(mark, at, Style(size * 0.7, theme.INK, "Black"), room=size)

    def progress(self, frame: Frame, bar: FRect) -> None:
        """A row with a place for each question: a gold star if it earned one, or else a dot."""
        bar, stars = bar.inflate(180, 0), frame.arrived.first_tries[-MOST_STARS:]
        places = min(max(len(stars), most_questions(self.setup) or FIRST_STARS), MOST_STARS)
        apart = min(bar.w / places, STAR + 4)
        for place in range(places):
            at = bar.centerx + apart * (place - (places - 1) / 2), bar.centery
            if place < len(stars) and not stars[place]:
                self.canvas.box(around(at, 10, 10), theme.MUTED)
            else:
                ink = theme.GOLD if place < len(stars) else theme.IDLE
                self.canvas.icon("star", at, min(STAR, round(apart * 1.2)), ink)


def most_questions(setup: Setup) -> int:
    """How many questions a game can ask: one a flip or, with pairs, one a flip for each child.

    It is 0 where won cards are played again, since such a game could go on for any time.
    """
    rules = setup.rules
    cards = len(DECKS[rules.deck]) // rules.players if has_won_piles(rules) else 0
    return cards // 2 * len(setup.learners) if has_pairs(rules) else cards
