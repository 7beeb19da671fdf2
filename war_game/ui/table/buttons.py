"""The table's buttons: a toolbar, and a row of whatever can be done just now."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Row, Text
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.routes import Go
from war_game.ui.kit.widgets import Button
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.driver import Drive
from war_game.ui.table.flow.questions import TIE, Choice
from war_game.ui.table.prompts import Prompts
from war_game.ui.table.view.layout import BUTTONS_Y, Layout
from war_game.ui.words import terms
from war_game.ui.words.language import _

TOOLBAR_WIDTH, HEIGHT, MARGIN = 496, 38, 20


def toolbar(canvas: Canvas, dealer: Dealer) -> list[Block]:
    driver, playback = dealer.driver, dealer.playback

    def speed(id: str, label: str, by: int) -> Button:
        change = partial(driver.change_speed, by) if driver.next_speed(by) != driver.speed else None
        return Button(id, label, change, width=HEIGHT)

    goal = _("Next war") if dealer.people else _("Skip to end")
    skip = dealer.toggle_skip if playback.can_skip else None
    auto = driver.drive is not Drive.BY_HAND
    buttons = [
        Button("auto", _("Auto"), driver.toggle_autoplay, key="G", lit=auto, width=84),
        speed("slower", "−", -1),
        Text(terms.speed(driver.speed), styles.SMALL_LABEL, width=84),
        speed("faster", "+", 1),
        Button("skip", goal, skip, key="T", lit=playback.skipping),
        Button("pause", _("Menu"), Go.PAUSE, key=_("Esc"), width=100),
    ]
    bar = FRect(canvas.width - MARGIN - TOOLBAR_WIDTH, 10, TOOLBAR_WIDTH, HEIGHT)
    return list(Row(buttons, gap=6).place(bar))


def answers(
    canvas: Canvas, layout: Layout, dealer: Dealer, prompts: Prompts, focus: str
) -> list[Block]:
    """Under the cards: in the middle, or in front of whoever is being asked."""

    def button(
        id: str, label: str, press: Callable[[], None], key: str, lit: bool = False
    ) -> Button:
        width = canvas.measure(label, styles.SMALL_LABEL) + canvas.measure(key, styles.MARKING) + 48
        return Button(id, label, press, key=key, lit=lit, width=width, height=HEIGHT)

    question, buttons, centre = dealer.question, [], canvas.width / 2
    if isinstance(question, Choice):
        centre, (no, yes) = layout.lane(question.seat).centerx, question.labels
        decline, accept = (partial(dealer.answer, a) for a in (question.plain, question.pointed))
        hinted_no = question.hinted == question.plain
        hinted_yes = question.hinted is not None and not hinted_no
        buttons = [
            button("no", no, decline, prompts.own_key(question.seat), hinted_no),
            button("yes", yes, accept, prompts.enter_key(question.seat), hinted_yes),
            button("hint", _("Hint"), dealer.hint, "H"),
        ]
        if focus not in ("", "yes"):  # Enter would work the focused button
            buttons[1].key = ""
    elif question:
        tie, pointed = partial(dealer.answer, TIE), question.pointed == TIE
        buttons = [Button("tie", "=", tie, lit=pointed, size=64, width=150)]
    elif dealer.by_hand and not dealer.match.setup.asks_who_wins:
        # In Who wins?, "=" appears in this place, and a child still clicking here would answer.
        label = _("Flip all") if len(dealer.people) > 1 else _("Flip")
        buttons = [button("flip", label, partial(dealer.press, dealer.everybody), _("Space"))]
    if dealer.asks and dealer.driver.drive is not Drive.BY_HAND:
        delegated = dealer.driver.drive is Drive.DELEGATED
        buttons += [
            button("delegate", _("Choose for me"), dealer.driver.toggle_delegation, "C", delegated)
        ]

    row = Row(buttons, gap=12)
    line = around((centre, BUTTONS_Y), row.width, HEIGHT + 4)
    return list(row.place(line.clamp(canvas.rect.inflate(-2 * MARGIN, 0))))
