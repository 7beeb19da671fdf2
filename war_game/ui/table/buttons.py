"""The table's buttons: a toolbar, and a row of whatever can be done just now."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from war_game.rules.decisions import PASS, PILE
from war_game.storage.settings import SPEEDS, Settings
from war_game.ui import words
from war_game.ui.drawing.canvas import HEIGHT, Canvas, around
from war_game.ui.table.chooser import Chooser
from war_game.ui.table.dealer import Dealer
from war_game.ui.table.layout import BUTTONS_Y, Layout
from war_game.ui.table.prompts import Prompts
from war_game.ui.table.timing import FASTEST_ANIMATED
from war_game.ui.widgets import Button, share

WIDTHS = (84, 38, 84, 38, 122, 100)
TOOLBAR_WIDTH = sum(WIDTHS) + 6 * (len(WIDTHS) - 1)


def change_speed(settings: Settings, by: int) -> None:
    place = SPEEDS.index(settings.speed) + by
    settings.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]


def toolbar(
    canvas: Canvas, dealer: Dealer, settings: Settings, pause: Callable[[], None]
) -> list[Button]:
    bar = FRect(canvas.width - 20 - TOOLBAR_WIDTH, 10, TOOLBAR_WIDTH, 38)
    auto, slower, speed, faster, skip, menu = share(bar, WIDTHS, gap=6)
    onward = partial(change_speed, settings, 1 if settings.speed < SPEEDS[-1] else -len(SPEEDS))
    only_auto = "auto" if settings.speed > FASTEST_ANIMATED else ""
    goal = "Next war" if dealer.people else "Skip to end"
    return [
        Button("Auto", auto, dealer.toggle_autoplay, "G", dealer.autoplay),
        Button("−", slower, partial(change_speed, settings, -1)),
        Button(words.speed(settings.speed), speed, onward, only_auto, name="Speed"),
        Button("+", faster, partial(change_speed, settings, 1)),
        Button(goal, skip, dealer.skip, "T", bool(dealer.show.skipping), name="Skip"),
        Button("Menu", menu, pause, "Esc"),
    ]


def answers(
    canvas: Canvas, dealer: Dealer, chooser: Chooser | None, prompts: Prompts
) -> list[Button]:
    def button(label: str, press: Callable[[], None], key: str, lit: bool = False) -> Button:
        width = canvas.measure(label, 18) + canvas.measure(key, 14) + 48
        return Button(label, FRect(0, 0, width, 38), press, key, lit)

    row, centre = [], canvas.width / 2
    if chooser and (seat := chooser.question.seat) is not None:
        centre = Layout(canvas.width, dealer.match.setup.rules).lane(seat).centerx
        no, yes = ("No prisoner", "Take it") if chooser.question.options else ("Pile", "Prisoner")
        decline = chooser.hinted in (PILE, PASS)
        accept = chooser.hinted is not None and not decline
        row.append(button(no, chooser.decline, prompts.own_key(seat), decline))
        row.append(button(yes, chooser.confirm, prompts.enter_key(seat), accept))
        row.append(button("Hint", chooser.hint, "H"))
    elif chooser:
        pointed = chooser.place is not None and chooser.pointed is None
        tie = partial(dealer.pick, None)
        row.append(Button("=", FRect(0, 0, 150, 42), tie, lit=pointed, size=64))
    elif dealer.by_hand and not dealer.match.setup.asks_who_wins:  # or "=" would replace it
        label = "Flip all" if len(dealer.people) > 1 else "Flip"
        row.append(button(label, partial(dealer.press, dealer.everybody), "Space"))
    if dealer.asks and dealer.autoplay:
        row.append(button("Choose for me", dealer.toggle_choose_for_me, "C", dealer.choose_for_me))

    line = around((centre, BUTTONS_Y), sum(b.rect.w + 12 for b in row) - 12, 0)
    x = line.clamp(FRect(20, 0, canvas.width - 40, HEIGHT)).x
    for placed in row:
        placed.rect.midleft = x, BUTTONS_Y
        x += placed.rect.w + 12
    return row
