"""Widgets, the blocks that can be pressed: their base class, and the rows of a settings menu."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from war_game.players import Face
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.routes import Route
from war_game.ui.kit.stage import Stage
from war_game.ui.words.spoken import Line

OnPress = Route | Callable[[], Route | None] | None  # where a press leads, or what it does
MARGIN = 18  # the space at each end of a setting's row


@dataclass(eq=False)
class Widget(Block):
    """A block that can take the focus and be pressed."""

    id: str  # keeps the focus from one frame to the next; it is never shown
    label: str
    action: OnPress = None

    @property
    def line(self) -> Line:
        """What the narrator says when it is pointed at."""
        return ()

    def press(self) -> Route | None:
        return self.action() if callable(self.action) else self.action

    def click(self, at: Point) -> Route | None:
        return self.press()

    def adjust(self, by: int) -> bool:
        """Respond to Left (-1) or Right (1). Returns False if this widget has no use for them."""
        return False

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(4, 4), theme.IVORY, radius=16, outline=3)


@dataclass(kw_only=True, eq=False)
class Setting(Widget):
    """A menu row, with a label and a line of explanation on the left, and a value on the right."""

    height: float = 52
    hint: str = ""
    shown: str = ""  # the value, in words

    def draw(self, stage: Stage) -> None:
        canvas, rect = stage.canvas, self.rect
        canvas.box(rect, theme.PANEL)
        left = rect.x + self.draw_icon(canvas)
        room = rect.right - self.value_width(canvas) - 10 - left
        apart = 25 if canvas.large_print else 22
        y = rect.centery - (apart / 2 - 1 if self.hint else 1)
        # A hint too long to fit beside the value runs under it, so the value moves up.
        long_hint = canvas.measure(self.hint, styles.HINT) > max(room, 0)
        self.draw_value(canvas, y if long_hint else rect.centery - 1)
        canvas.text(self.label, (left, y), styles.LABEL, "midleft", room)
        canvas.text(self.hint, (left, y + apart), styles.HINT, "midleft", rect.w - 2 * MARGIN)

    def draw_icon(self, canvas: Canvas) -> float:
        """Draw any icon, and return how far from the row's left edge the label starts."""
        return MARGIN

    def value_width(self, canvas: Canvas) -> float:
        return canvas.measure(self.shown, styles.VALUE) + MARGIN

    def draw_value(self, canvas: Canvas, y: float) -> None:
        canvas.text(self.shown, (self.rect.right - MARGIN, y), styles.VALUE, "midright")


@dataclass(kw_only=True, eq=False)
class Name(Setting):
    """A row that shows a player's name beside their face."""

    face: Face
    ring: theme.Colour

    def draw_icon(self, canvas: Canvas) -> float:
        canvas.face(self.face, around((self.rect.x + 28, self.rect.centery), 44, 44), self.ring)
        return 60


@dataclass(kw_only=True, eq=False)
class Switch(Setting):
    """A setting that is on or off. A press toggles it, Left turns it off and Right turns it on."""

    value: bool
    change: Callable[[bool], object]

    def press(self) -> None:
        self.change(not self.value)

    def adjust(self, by: int) -> bool:
        if self.value != (by > 0):
            self.press()
        return True

    def value_width(self, canvas: Canvas) -> float:
        return 72

    def draw_value(self, canvas: Canvas, y: float) -> None:
        track = FRect(self.rect.right - self.value_width(canvas), y - 13, 54, 28)
        knob = FRect(track.right - 25 if self.value else track.x + 3, track.y + 3, 22, 22)
        canvas.box(track, theme.GOLD if self.value else theme.FAINT)
        canvas.box(knob, theme.INK if self.value else theme.IVORY)


@dataclass(kw_only=True, eq=False)
class Stepper(Setting):
    """A setting with a list of values, between two arrows.

    A click on or near the left arrow picks the previous value, and any other click the next.
    """

    values: Mapping[Any, str]
    value: Any  # a number from a hand-edited file need not be one of `values`
    change: Callable[[Any], object]

    @property
    def arrows(self) -> tuple[float, float]:
        """The x coordinates of the left and right arrows."""
        span = min(44 + 9.4 * max(map(len, self.values.values())), self.rect.w - 44)
        return self.rect.right - 22 - span, self.rect.right - 22

    def press(self) -> None:
        self.adjust(1)

    def click(self, at: Point) -> None:
        left, right = self.arrows
        self.adjust(-1 if abs(at[0] - left) < min(30, (right - left) / 2) else 1)

    def adjust(self, by: int) -> bool:
        if (value := self.neighbour(by)) != self.value:
            self.change(value)
        return True

    def neighbour(self, by: int) -> Any:
        """The value before (-1) or after (1) the current one.

        Numbers, which are listed in rising order with any None first, stop at their ends. Other
        values wrap round.
        """
        values = list(self.values)
        if not isinstance(values[-1], int | float):
            return values[(values.index(self.value) + by) % len(values)]
        sizes, size = [value or 0 for value in values], self.value or 0
        place = bisect_right(sizes, size) if by > 0 else bisect_left(sizes, size) - 1
        return values[place] if 0 <= place < len(values) else self.value

    def value_width(self, canvas: Canvas) -> float:
        return self.rect.right - self.arrows[0] + 6

    def draw_value(self, canvas: Canvas, y: float) -> None:
        left, right = self.arrows
        shown = self.values.get(self.value, str(self.value))
        canvas.text(shown, ((left + right) / 2, y), styles.VALUE, room=right - left - 20)
        for arrow, x, by in (("‹", left, -1), ("›", right, 1)):
            at_end = self.neighbour(by) == self.value
            canvas.text(
                arrow, (x, y - 2), styles.ARROW.inked(theme.IDLE) if at_end else styles.ARROW
            )
