"""Draws one frame of the table of Numbers."""

from typing import NamedTuple

from pygame import FRect

from war_game.family.players import Mood, Player
from war_game.numbers.game import NumbersGame, cards_won
from war_game.numbers.questions import Question
from war_game.numbers.steps import STEP_IDS
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.names import names
from war_game.ui.kit.pips import PIPS
from war_game.ui.kit.pose import Pose, ease, interpolate
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.numbers.counting import CROSSED_OUT, pip_marks
from war_game.ui.numbers.layout import ANSWER_BOX, Layout, staked_cards
from war_game.ui.numbers.pictures import Badge
from war_game.ui.numbers.script import Beat
from war_game.ui.table.paint import effects, header, seats
from war_game.ui.table.paint.layout import SIGN_GAP
from war_game.ui.table.paint.painter import sign_style
from war_game.ui.words.asking import SIGNS
from war_game.ui.words.language import _

PIP_MARK_WIDTH = 0.295  # the width of the disc on a counted pip, in card widths


class Frame(NamedTuple):
    before: Beat
    beat: Beat
    progress: float  # how far the cards have moved from the one beat to the other, from 0 to 1
    beat_progress: float  # how much of the beat's whole time has passed, from 0 to 1
    nudge: float | None  # the progress of the hand that taps the child's pile, or None for no hand
    typed: str  # the digits of the answer that have been typed so far


class Painter:
    """Draws a frame. The game is ahead of the screen, so a question is scored only once shown."""

    def __init__(
        self, stage: Stage, layout: Layout, game: NumbersGame, players: list[Player], frame: Frame
    ) -> None:
        self.stage, self.canvas, self.layout = stage, stage.canvas, layout
        self.game, self.players, self.frame, self.moment = game, players, frame, frame.beat.moment
        self.names = names(players)
        self.question = None if self.moment == "waiting" else game.questions[-1]
        self.seat = self.question.seat if self.question else game.turn
        taken = not self.question or self.moment == "badge"
        taken |= self.moment == "taking" and frame.progress == 1
        self.won = cards_won(game.questions[: None if taken else -1], len(game.children))
        praised = taken or self.moment == "taking" or (self.moment, frame.progress) == ("praise", 1)
        self.done = game.questions[: None if praised else -1]

    def paint(self) -> None:
        self.stage.sprites.counting = True
        self.row_of_stars()
        for seat in range(len(self.players)):
            self.home(seat)
        if len(self.game.children) > 1:
            self.team()
        self.caption()
        if self.question:
            self.cards(self.question)
            self.rewards(self.question)
        elif self.seat is not None:
            colours = theme.SEATS[self.seat], theme.MUTED
            for spot, colour in zip(self.layout.spots, colours, strict=True):
                seats.draw_spot(self.canvas, spot.rect, colour)
            if self.frame.nudge is not None:
                pile = self.layout.homes[self.seat].pile
                effects.pointing_hand(self.canvas, pile, self.frame.nudge)

    def row_of_stars(self) -> None:
        """Draw a mark for each question: a gold star if it earned one, or a dot if it did not."""
        game, area = self.game, self.layout.area
        places = len(game.questions) + sum(map(self.turns_left, range(len(game.children))))
        apart = min((area.w - 330) / places, 36)
        for place in range(places):
            at = area.centerx + apart * (place - (places - 1) / 2), area.y + 30
            if place < len(self.done) and not self.done[place].has_star:
                self.canvas.box(around(at, 10, 10), theme.MUTED)
            else:
                ink = theme.GOLD if place < len(self.done) else theme.DISABLED
                self.canvas.icon("star", at, min(32, round(apart * 1.1)), ink)

    def turns_left(self, seat: int) -> int:
        flips_next = seat == self.game.turn and not self.game.question
        return max(self.game.turns_left(seat), flips_next)

    def home(self, seat: int) -> None:
        canvas, sprites, home = self.canvas, self.stage.sprites, self.layout.homes[seat]
        children = range(len(self.game.children))
        colour = theme.SEATS[seat] if seat in children else theme.MUTED
        pile = sum(
            self.turns_left(child) for child in children if seat not in children or child == seat
        )
        canvas.box(home.pile.rect.inflate(-4, -4), theme.FAINT, radius=8, outline=2)
        if seat == self.seat:
            seats.draw_halo(canvas, home, colour)
            sprites.glow(home.pile._replace(glow=not self.question))
        if pile:
            sprites.pile(home.pile, pile)
        if self.won[seat]:
            sprites.heap(home.heap, self.won[seat])
        else:
            canvas.icon("trophy", home.heap.rect.center, home.heap.width * 0.9, theme.DISABLED)
        canvas.face(self.players[seat].face, home.face, colour, self.mood(seat))
        seats.draw_name(canvas, home, self.names[seat])
        seats.draw_score(canvas, home, self.won[seat], colour)
        stars = sum(it.has_star for it in self.done if it.seat == seat)
        seats.draw_award_count(canvas, home, "icons/star", stars)

    def mood(self, seat: int) -> Mood:
        """Nobody is ever dismayed, and the opponent never gloats."""
        return "glad" if seat == self.seat and self.moment in ("praise", "badge") else "calm"

    def team(self) -> None:
        """Draw, at the left, the child whose turn it is and the children's combined score."""
        canvas, home = self.canvas, self.layout.left
        if self.seat is not None:
            seats.draw_halo(canvas, home, theme.SEATS[self.seat])
            face = self.players[self.seat].face
            canvas.face(face, home.face, theme.SEATS[self.seat], self.mood(self.seat))
            seats.draw_name(canvas, home, self.names[self.seat])
        x, y, children = home.nameplate.centerx, home.pile.y, self.players[:-1]
        for seat, child in enumerate(children):
            at = x + 44 * (seat - (len(children) - 1) / 2), y - 14
            canvas.face(child.face, around(at, 52, 52), theme.SEATS[seat])
        canvas.text(_("Together"), (x, y + 30), styles.MARKING, room=home.nameplate.w)
        home = home._replace(score=home.score.move_to(centerx=x))
        seats.draw_score(canvas, home, sum(self.won[:-1]), theme.GOLD)

    def caption(self) -> None:
        before, beat, room = self.frame.before, self.frame.beat, self.layout.captions
        if self.moment == "war" and beat.headline:
            progress = 1 if before.headline else self.frame.progress
            header.banner(self.canvas, beat.headline, room, progress, 1, theme.CRIMSON)
        else:
            ink = theme.GOLD if self.moment in ("asking", "praise", "badge") else theme.IVORY
            self.canvas.paragraph(beat.headline, room, styles.CAPTION.inked(ink), "center")

    def cards(self, question: Question) -> None:
        layout, (before, beat, progress, *_) = self.layout, self.frame
        sides = zip(
            staked_cards(question, len(self.game.questions)),
            layout.poses(question, before),
            layout.poses(question, beat),
            strict=True,
        )
        cards = [
            (card, interpolate(start, end, progress))
            for side in sides
            for card, start, end in zip(*side, strict=True)
        ]
        for card, pose in sorted(cards, key=lambda item: item[1].depth):
            if not pose.in_pile:
                self.stage.sprites.card(card, pose)
        if self.moment in ("asking", "praise"):
            if question.fact.operation != "higher":
                self.equation(question)
            self.counting(question)

    def equation(self, question: Question) -> None:
        """Draw the operator, the equals sign, and the box for the answer."""
        (left, right), canvas = self.layout.question_poses(question), self.canvas
        width, y, end = right.width, right.y, right.x + right.width / 2
        canvas.text(SIGNS[question.fact.operation], ((left.x + right.x) / 2, y), sign_style(width))
        canvas.text("=", (end + width * SIGN_GAP * 0.6, y), sign_style(width))
        x = end + width * (SIGN_GAP * 1.2 + ANSWER_BOX / 2)
        box = around((x, y), *[width * ANSWER_BOX] * 2)
        canvas.box(box, theme.GOLD if question.solved else theme.PANEL, radius=20)
        canvas.box(box, theme.GOLD, radius=20, outline=4)
        style = Style(box.h * 0.6, theme.INK if question.solved else theme.GOLD, "Black")
        words = str(question.fact.answer) if question.solved else self.frame.typed or "?"
        canvas.text(words, box.center, style, room=box.w - 16)

    def counting(self, question: Question) -> None:
        sides = self.layout.poses(question, self.frame.beat)
        small, big = (max(poses, key=lambda pose: pose.depth) for poses in reversed(sides))
        if question.fact.operation == "higher" and question.choices[0] != question.fact.big:
            small, big = big, small
        for number, on_big, pip, mark, turn in pip_marks(question.fact):
            if turn < self.frame.beat.counted:
                self.pip_mark(big if on_big else small, *PIPS[number][pip], mark)

    def pip_mark(self, pose: Pose, across: float, down: float, mark: str) -> None:
        size, at = pose.width * PIP_MARK_WIDTH, effects.on_card(pose, across, down)
        backing = theme.MUTED if mark == CROSSED_OUT else theme.GOLD
        self.canvas.box(around(at, size, size), backing, radius=size)
        self.canvas.text(mark, at, Style(size * 0.7, theme.INK, "Black"), room=size)

    def rewards(self, question: Question) -> None:
        """Draw the star, the gain and any badge that this question has won."""
        canvas, frame, homes = self.canvas, self.frame, self.layout.homes
        if self.moment == "praise" and question.has_star:
            way = self.layout.answers.center, homes[question.seat].crown_area.center
            effects.flying_award(canvas, frame.progress, "icons/star", *way)
        elif self.moment == "taking":
            place = homes[question.seat if question.has_star else -1].gain
            effects.gain(canvas, question.cards, place, frame.progress)
        elif self.moment == "badge" and question.badge:
            room: FRect = self.layout.field.union(self.layout.answers)
            size = round(min(room.size) * 0.9 * ease(frame.progress), -1) or 10
            for badge in Badge(STEP_IDS.index(question.badge)).place(
                around(room.center, size, size)
            ):
                badge.draw(self.stage)
            effects.confetti(canvas, frame.beat_progress, theme.SEATS[question.seat])
