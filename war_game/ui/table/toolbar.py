"""The table's buttons: a small toolbar, and the answers to a quiz."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from war_game.rules import Card
from war_game.rules.options import has_choices
from war_game.ui.device.narrator import Narrator
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Drawing, Row, Space, Text
from war_game.ui.kit.buttons import Button, IconButton
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.routes import Go
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import OnPress
from war_game.ui.table.flow.autoplay import Drive
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.questions import Answer, Choice
from war_game.ui.table.flow.quizzes import TIE
from war_game.ui.table.paint.layout import ANSWERS, Layout
from war_game.ui.words import spoken, terms
from war_game.ui.words.language import _

TOOL, MARGIN = 46, 14


def toolbar(area: FRect, dealer: Dealer, narrator: Narrator) -> list[Block]:
    """Autoplay, Pause, and any Hint and Say it again. The rest come out in autoplay."""
    driver, playback = dealer.driver, dealer.playback
    auto = driver.drive is not Drive.BY_HAND

    def tool(id: str, label: str, press: OnPress, icon: str, key: str, lit: bool = False) -> Block:
        return IconButton(id, label, press, icon=icon, key=key, lit=lit, width=TOOL, height=TOOL)

    def speed(id: str, label: str, icon: str, by: int) -> Block:
        change = partial(driver.change_speed, by) if driver.next_speed(by) != driver.speed else None
        return tool(id, label, change, icon, "")

    tools: list[Block] = []
    figure = Text(terms.speed(driver.speed), styles.SMALL_LABEL, width=42)
    if (auto or playback.skipping) and not dealer.sheltered:
        if dealer.asks and auto:
            lit = driver.drive is Drive.DELEGATED
            tools += [
                tool("delegate", _("Choose for me"), driver.toggle_delegation, "wand", "C", lit)
            ]
        goal = _("Next war") if dealer.people else _("Skip to end")
        skip = dealer.toggle_skip if playback.can_skip else None
        tools += [tool("skip", goal, skip, "skip", "T", playback.skipping)]
        tools += [
            speed("slower", _("Slower"), "minus", -1),
            figure,
            speed("faster", _("Faster"), "plus", 1),
        ]
    else:
        tools += [figure] * (driver.speed != 1)
        if dealer.people and has_choices(dealer.match.setup.rules):
            hint = dealer.hint if isinstance(dealer.question, Choice) else None
            tools += [tool("hint", _("Hint"), hint, "hint", "H")]
        if narrator.on:
            tools += [tool("repeat", _("Say it again"), narrator.repeat, "speaker", "")]
    if auto or not dealer.sheltered:
        tools += [tool("auto", _("Autoplay"), driver.toggle_autoplay, "forward", "G", auto)]
    tools += [tool("pause", _("Pause"), Go.PAUSE, "pause", _("Esc"))]
    bar = FRect(area.x, area.y + 8, area.w - MARGIN, TOOL)
    return list(Row([Space(), *tools], gap=6).place(bar))


def answers(layout: Layout, dealer: Dealer) -> list[Block]:
    """A quiz's, but for any that are cards. Once the answer is given away, a hand points at it."""
    if not (quiz := dealer.quiz):
        return []

    def give(answer: Answer) -> None:
        if dealer.question:
            dealer.answer(answer)

    buttons = {
        answer: AnswerButton(
            f"answer {answer}",
            "=" if answer == TIE else str(answer),
            partial(give, answer),
            lit=answer == quiz.pointed or (quiz.shown and answer == quiz.right),
            spent=answer in quiz.spent,
            says=spoken.SAME if answer == TIE else None,
            width=150,
        )
        for answer in quiz.row
        if not isinstance(answer, Card)
    }
    if TIE in buttons:
        band = layout.stations(quiz.picture)[quiz.picture.seated[0]].band
        line = around((FRect(layout.area).centerx, band.centery), 150, band.h - 4)
    else:
        room = layout.sum_room(quiz.picture)
        line = FRect(room.x, room.bottom - ANSWERS - 6, room.w, ANSWERS)
    blocks = list(Row(list(buttons.values()), gap=20).place(line))
    if quiz.shown:
        right = quiz.right
        at = (
            layout.poses(quiz.picture)[right].rect
            if isinstance(right, Card)
            else buttons[right].rect
        )
        blocks += Drawing("hand").place(around((at.right - 6, at.bottom + 16), 76, 92))
    return blocks


@dataclass(kw_only=True, eq=False)
class AnswerButton(Button):
    """As bright as a card, until it has been tried in vain."""

    spent: bool

    def draw(self, stage: Stage) -> None:
        canvas, rect = stage.canvas, self.rect
        ground = theme.GOLD if self.lit else theme.PANEL if self.spent else theme.IVORY
        style = styles.ANSWER.inked(theme.IDLE if ground == theme.PANEL else theme.INK)
        canvas.box(rect, ground, radius=20)
        canvas.text(self.label, rect.move(0, -2).center, style, room=rect.w - 16)
        if self.label == "=":  # between two cards that are the same
            for side in (-1, 1):
                card = around(rect.move(side * 42, 0).center, 26, 36)
                canvas.box(card, style.colour, radius=5, outline=2.5)
                canvas.box(around(card.center, 9, 9), style.colour)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), theme.IVORY, radius=25, outline=3)
