"""The children's table as a screen: answer buttons, gentler input, and a pointing hand."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from war_game.rules import Card
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Drawing, Row
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.routes import Route
from war_game.ui.kit.stage import Stage
from war_game.ui.table.children.painting import ChildrensLayout, ChildrensPainter, answer_row
from war_game.ui.table.children.quizzes import TIE, Quiz
from war_game.ui.table.children.tutor import Tutor
from war_game.ui.table.flow.questions import Offer
from war_game.ui.table.paint.picture import Frame
from war_game.ui.table.table_scene import LONG_WAIT, TableScene
from war_game.ui.words import spoken
from war_game.ui.words.spoken import Line

TAPPING = 1.5  # the seconds for which the pointing hand taps
ASKED_AGAIN = (10, 25, 45)  # the seconds of waiting after which a question is said again


class ChildrensTable(TableScene):
    """The ordinary table, for somebody who cannot read and may press anything.

    The narrator speaks. A child flips only by clicking her own pile, and a hand points at it before
    her first flip, after a long wait, and after a click anywhere else.
    """

    narrated = True
    dealer_type, layout_type, painter_type = Tutor, ChildrensLayout, ChildrensPainter

    def update(self, seconds: float) -> Route | None:
        waited, route, quiz = self.waited, super().update(seconds), self.dealer.question
        if isinstance(quiz, Quiz) and any(waited < moment <= self.waited for moment in ASKED_AGAIN):
            self.stage.narrator.say(quiz.aloud)
        if self.dealer.awaited and not self.match.actions:
            self.waited = max(self.waited, LONG_WAIT)
        return route

    @property
    def nudge(self) -> float | None:
        if self.waited < LONG_WAIT or self.dealer.can_hurry:
            return None
        return 1 if self.settings.reduced_motion else min((self.waited - LONG_WAIT) / TAPPING, 1)

    @property
    def line(self) -> Line:
        """A quiz is always read out, even in autoplay."""
        picture = self.dealer.playback.frame.after
        return picture.line if picture.quiz.on_show else super().line

    def to_go(self, frame: Frame) -> str:
        """Nothing: the row of stars shows how far through the game is."""
        return ""

    def handle(self, intent: Intent) -> Route | None:
        """The = key, which is Faster at the ordinary table, says that the cards tie."""
        question = self.dealer.question
        equals = intent.do is Do.FASTER and keyboard.name(intent.key) == "="
        if equals and question and TIE in question.answers:
            self.dealer.answer(TIE)
            return None
        return super().handle(intent)

    def click_on_table(self, at: Point) -> None:
        dealer, question = self.dealer, self.dealer.question
        seat = self.layout.seat_at(dealer.playback.frame.after, at)
        may_flip = {question.seat} if isinstance(question, Offer) else dealer.awaited
        if dealer.gathering:  # also while somebody else's card is on its way
            may_flip = set(dealer.people_in) - set(dealer.laid_ahead)
        if dealer.can_hurry or seat in may_flip:
            super().click_on_table(at)
        elif dealer.playback.at_rest and (question or dealer.awaited):
            self.waited = LONG_WAIT
            self.stage.speaker.play("nudge")
            self.stage.narrator.repeat()

    def blocks(self) -> list[Block]:
        quiz = self.dealer.question
        return [*(self.answers(quiz) if isinstance(quiz, Quiz) else []), *super().blocks()]

    def answers(self, quiz: Quiz) -> list[Block]:
        """A button for each answer that is not a card, and a hand at one that is given away."""
        buttons = {
            answer: AnswerButton(
                f"answer {answer}",
                "=" if answer == TIE else str(answer),
                None if answer in quiz.tried else partial(self.dealer.answer, answer),
                lit=answer == quiz.pointed or (quiz.shown and answer == quiz.right),
                tried=answer in quiz.tried,
                says=spoken.call("same") if answer == TIE else None,
                width=150,
            )
            for answer in quiz.answers
            if not isinstance(answer, Card)
        }
        row: FRect = answer_row(self.layout, quiz.picture)
        blocks = list(Row(list(buttons.values()), gap=20).place(row))
        if quiz.shown:
            right, poses = quiz.right, self.layout.poses(quiz.picture)
            at = poses[right].rect if isinstance(right, Card) else buttons[right].rect
            hand = around((at.right - 6, at.bottom + 16), 76, 92).clamp(self.layout.area)
            blocks += Drawing("hand").place(hand)
        return blocks


@dataclass(kw_only=True, eq=False)
class AnswerButton(Button):
    """A button for one answer. It is as bright as a card, until it has been tried in vain."""

    tried: bool

    def draw(self, stage: Stage) -> None:
        canvas, rect = stage.canvas, self.rect
        ground = theme.GOLD if self.lit else theme.PANEL if self.tried else theme.IVORY
        style = styles.ANSWER.inked(theme.IDLE if ground == theme.PANEL else theme.INK)
        canvas.box(rect, ground, radius=20)
        canvas.text(self.label, rect.move(0, -2).center, style, room=rect.w - 16)
        if self.label == "=":  # two tiny cards that are alike, one on each side of the sign
            for side in (-1, 1):
                card = around(rect.move(side * 42, 0).center, 26, 36)
                canvas.box(card, style.colour, radius=5, outline=2.5)
                canvas.box(around(card.center, 9, 9), style.colour)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), theme.IVORY, radius=25, outline=3)
