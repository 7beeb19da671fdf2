"""Widgets, the blocks that can be pressed: their base class, and the rows of a settings menu."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, divide
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.routes import Route
from war_game.ui.kit.stage import Stage
from war_game.ui.words.spoken import Line

OnPress = Route | Callable[[], Route | None] | None  # where a press leads, or what it does
MARGIN = 18  # the space at each end of a setting's row
MAX_VALUE_SHARE = 0.6  # the fraction of a link's row that its value may take


@dataclass(eq=False)
class Widget(Block):
    """A block that can take the focus and be pressed."""

    id: str  # keeps the focus from one frame to the next; it is never shown
    label: str
    action: OnPress = None
    hold: float = 0  # the seconds for which it must be held down, if a tap is not enough

    @property
    def narration(self) -> Line:
        """What the narrator says when it is pointed at."""
        return ()

    def press(self) -> Route | None:
        return self.action() if callable(self.action) else self.action

    def click(self, at: Point) -> Route | None:
        return self.press()

    def adjust(self, step: int) -> bool:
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
    idle: bool = False  # whether it is drawn faint, because it can have no effect just now

    def draw(self, stage: Stage) -> None:
        canvas, rect = stage.canvas, self.rect
        canvas.box(rect, theme.PANEL)
        left = rect.x + MARGIN
        room = rect.right - self.value_width(canvas) - 10 - left
        line_gap = 25 if canvas.large_print else 22
        y = rect.centery - (line_gap / 2 - 1 if self.hint else 1)
        # A hint too long to fit beside the value runs under it, so the value moves up.
        long_hint = canvas.measure(self.hint, styles.FINE_PRINT) > max(room, 0)
        self.draw_value(canvas, y if long_hint else rect.centery - 1)
        label = styles.LABEL.inked(theme.DISABLED) if self.idle else styles.LABEL
        canvas.text(self.label, (left, y), label, "midleft", room)
        canvas.text(
            self.hint, (left, y + line_gap), styles.FINE_PRINT, "midleft", rect.w - 2 * MARGIN
        )

    def value_width(self, canvas: Canvas) -> float:
        return canvas.measure(self.shown, styles.VALUE) + MARGIN

    def draw_value(self, canvas: Canvas, y: float) -> None:
        canvas.text(self.shown, (self.rect.right - MARGIN, y), styles.VALUE, "midright")


class Link(Setting):
    """A row that leads to another page, and says what is set there."""

    def draw_value(self, canvas: Canvas, y: float) -> None:
        right, room = self.rect.right - MARGIN, self.rect.w * MAX_VALUE_SHARE - 20
        canvas.text(self.shown, (right - 20, y), styles.VALUE, "midright", room)
        canvas.text("›", (right, y - 2), styles.ARROW, "midright")

    def value_width(self, canvas: Canvas) -> float:
        return min(super().value_width(canvas) + 20, self.rect.w * MAX_VALUE_SHARE + MARGIN)


@dataclass(kw_only=True, eq=False)
class Switch(Setting):
    """A setting that is on or off. A press toggles it, Left turns it off and Right turns it on."""

    value: bool
    change: Callable[[bool], object]

    def press(self) -> None:
        self.change(not self.value)

    def adjust(self, step: int) -> bool:
        if self.value != (step > 0):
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
class Choices(Setting):
    """A setting with a short list of values, all on show. With no label they fill the row."""

    values: Mapping[Any, str]
    value: Any
    change: Callable[[Any], object]

    @property
    def pills(self) -> dict[Any, FRect]:
        """Each value's rectangle. They shrink if they would leave too little room for the label."""
        rect, widths = self.rect, [max(28 + 9.5 * len(name), 42) for name in self.values.values()]
        total = min(sum(widths), rect.w - 12 - 9 * len(self.label) - MARGIN * bool(self.label))
        total = total if self.label else rect.w - 12
        spans = divide(total, [(0, width) for width in widths], gap=0)
        return {
            value: FRect(rect.right - 6 - total + start, rect.centery - 20, width, 40)
            for value, (start, width) in zip(self.values, spans, strict=True)
        }

    def press(self) -> None:
        values = list(self.values)
        self.change(values[(values.index(self.value) + 1) % len(values)])

    def click(self, at: Point) -> None:
        for value, pill in self.pills.items():
            if pill.left <= at[0] < pill.right:
                self.change(value)

    def adjust(self, step: int) -> bool:
        values = list(self.values)
        if (index := values.index(self.value) + step) in range(len(values)):
            self.change(values[index])
        return True

    def value_width(self, canvas: Canvas) -> float:
        return self.rect.right - next(iter(self.pills.values())).left - 8

    def draw_value(self, canvas: Canvas, y: float) -> None:
        for value, pill in self.pills.items():
            if chosen := value == self.value:
                canvas.box(pill, theme.GOLD, radius=20)
            style = styles.SMALL_LABEL.inked(theme.INK if chosen else theme.IVORY)
            canvas.text(self.values[value], pill.move(0, -1).center, style, room=pill.w - 8)


@dataclass(kw_only=True, eq=False)
class Stepper(Setting):
    """A setting with a long list of values, between two arrows.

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

    def adjust(self, step: int) -> bool:
        if (value := self.neighbour(step)) != self.value:
            self.change(value)
        return True

    def neighbour(self, step: int) -> Any:
        """The value before (-1) or after (1) the current one.

        Numbers, which are listed in rising order with any None first, stop at their ends. Other
        values wrap round.
        """
        values = list(self.values)
        if not isinstance(values[-1], int | float):
            return values[(values.index(self.value) + step) % len(values)]
        sizes, size = [value or 0 for value in values], self.value or 0
        index = bisect_right(sizes, size) if step > 0 else bisect_left(sizes, size) - 1
        return values[index] if 0 <= index < len(values) else self.value

    def value_width(self, canvas: Canvas) -> float:
        return self.rect.right - self.arrows[0] + 6

    def draw_value(self, canvas: Canvas, y: float) -> None:
        left, right = self.arrows
        shown = self.values.get(self.value, str(self.value))
        canvas.text(shown, ((left + right) / 2, y), styles.VALUE, room=right - left - 20)
        for arrow, x, step in (("‹", left, -1), ("›", right, 1)):
            ink = theme.DISABLED if self.neighbour(step) == self.value else styles.ARROW.colour
            canvas.text(arrow, (x, y - 2), styles.ARROW.inked(ink))
