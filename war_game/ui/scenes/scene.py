"""What every screen shares: widgets, and a focus that mouse, keys and pads all move."""

from itertools import groupby
from typing import TYPE_CHECKING

from pygame import FRect

from war_game.ui.controls import Do, Intent
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import NARROWEST, Canvas, Point
from war_game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from war_game.ui.app import App

ARROWS = {Do.UP: -1, Do.DOWN: 1, Do.LEFT: -1, Do.RIGHT: 1, Do.PREVIOUS: -1, Do.NEXT: 1}


class Scene:
    focus = ""  # a widget's name
    overlay = False  # drawn over the scene beneath
    typing = False
    presses = frozenset({Do.CONFIRM, Do.FLIP, Do.MINE})  # what works the focused widget

    def __init__(self, app: "App") -> None:
        self.app = app
        self.settings = app.store.settings

    @property
    def page(self) -> FRect:
        """The space between a menu's heading and its bottom row of buttons."""
        width = self.app.canvas.width
        margin = 24 + (width - NARROWEST) / 9
        return FRect(margin, 108, width - 2 * margin, 512)

    def widgets(self) -> list[Widget]:
        """In the order that the keyboard visits them."""
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        """Draw everything but the widgets."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. True if that calls for a new frame."""
        return False

    def back(self) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        for widget in self.widgets():
            widget.draw(canvas, widget.name == self.focus)

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.BACK:
            self.back()
        elif intent.do in (Do.POINT, Do.CLICK) and (widget := self.widget_at(intent.at)):
            self.focus = widget.name
            if intent.do is Do.CLICK:
                widget.click(intent.at)
        elif intent.do in ARROWS:
            self.move_focus(intent.do)
        elif intent.do in self.presses and not intent.held and (widget := self.focused()):
            widget.press()

    def focused(self) -> Widget | None:
        return next((widget for widget in self.widgets() if widget.name == self.focus), None)

    def widget_at(self, at: Point) -> Widget | None:
        return next((widget for widget in self.widgets() if widget.rect.collidepoint(at)), None)

    def move_focus(self, do: Do) -> None:
        """Tab visits everything. Buttons side by side make one line for Up and Down."""
        widgets, current, by = self.widgets(), self.focused(), ARROWS[do]
        if current is None:
            self.focus = widgets[0 if by > 0 else -1].name
            return
        if do in (Do.LEFT, Do.RIGHT) and current.adjust(by):
            return
        lines = [list(line) for _, line in groupby(widgets, line_of)]
        row = next(row for row, line in enumerate(lines) if line_of(line[0]) == line_of(current))
        if do in (Do.UP, Do.DOWN):
            line = lines[(row + by) % len(lines)]
            self.focus = min(line, key=lambda w: abs(w.rect.centerx - current.rect.centerx)).name
        else:
            names = [w.name for w in (lines[row] if do in (Do.LEFT, Do.RIGHT) else widgets)]
            self.focus = names[(names.index(current.name) + by) % len(names)]

    def heading(self, canvas: Canvas, words: str) -> None:
        canvas.text(words, (self.page.x, 58), 42, theme.GOLD, "Bold", "midleft")

    def back_button(self) -> Button:
        return Button("Back", FRect(self.page.x, 640, 140, 52), self.back, "Esc")


def line_of(widget: Widget) -> object:
    return widget.rect.centery if isinstance(widget, Button) else widget.name
