"""The table's buttons: a small toolbar, and the answers to any question."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Row, Space, Text
from war_game.ui.kit.buttons import Button, IconButton
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.routes import Go
from war_game.ui.kit.widgets import Action
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.driver import Drive
from war_game.ui.table.flow.questions import TIE, Choice
from war_game.ui.table.prompts import Prompts
from war_game.ui.table.view.layout import Layout
from war_game.ui.words import terms
from war_game.ui.words.language import _

TOOL, HEIGHT, MARGIN = 46, 42, 14


def toolbar(area: FRect, dealer: Dealer) -> list[Block]:
    """Autoplay and Pause. The rest come out while the game runs by itself."""
    driver, playback = dealer.driver, dealer.playback
    auto = driver.drive is not Drive.BY_HAND

    def tool(id: str, label: str, press: Action, icon: str, key: str, lit: bool = False) -> Block:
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
    elif driver.speed != 1:
        tools += [figure]
    if auto or not dealer.sheltered:
        tools += [tool("auto", _("Autoplay"), driver.toggle_autoplay, "forward", "G", auto)]
    tools += [tool("pause", _("Pause"), Go.PAUSE, "pause", _("Esc"))]
    bar = FRect(area.x, area.y + 8, area.w - MARGIN, TOOL)
    return list(Row([Space(), *tools], gap=6).place(bar))


def answers(
    canvas: Canvas, layout: Layout, dealer: Dealer, prompts: Prompts, focus: str
) -> list[Block]:
    """Under the cards: in the middle, or in front of whoever is being asked."""

    def button(
        id: str, label: str, icon: str, press: Callable[[], None], key: str, lit: bool = False
    ) -> Button:
        width = canvas.measure(label, styles.LABEL) + canvas.measure(key, styles.MARKING) + 80
        return Button(id, label, press, icon=icon, key=key, lit=lit, width=width, height=HEIGHT)

    if not (question := dealer.question):
        return []
    area, stations = FRect(layout.area), layout.stations(question.picture)
    if isinstance(question, Choice):
        centre, (no, yes) = stations[question.seat].band.center, question.labels
        decline, accept = (partial(dealer.answer, a) for a in (question.plain, question.pointed))
        hinted_no = question.hinted == question.plain
        hinted_yes = question.hinted is not None and not hinted_no
        enter = prompts.enter_key(question.seat) * (focus in ("", "yes"))  # or it works another
        buttons = [
            button("no", no, "cross", decline, prompts.own_key(question.seat), hinted_no),
            button("yes", yes, "tick", accept, enter, hinted_yes),
            button("hint", _("Hint"), "hint", dealer.hint, "H"),
        ]
        if len(stations) == 2 and len(stations[question.seat].fields) > 1:  # between the piles
            centre = area.centerx, centre[1]
    else:
        centre = area.centerx, stations[question.picture.seated[0]].band.centery
        tie, pointed = partial(dealer.answer, TIE), question.pointed == TIE
        buttons = [Button("tie", "=", tie, lit=pointed, size=64, width=150, height=52)]

    row = Row(buttons, gap=12)
    line = around(centre, row.width, buttons[0].height)
    return list(row.place(line.clamp(area.inflate(-2 * MARGIN, 0))))
