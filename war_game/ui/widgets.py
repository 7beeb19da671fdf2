"""Buttons, and the rows that settings are made of.

A scene builds its widgets afresh from its state whenever they are needed, so none goes stale.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from pygame import FRect

from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, Point, around, paint

T = TypeVar("T")


@dataclass
class Widget:
    label: str
    rect: FRect
    press: Callable[[], object]
    _: KW_ONLY
    name: str = ""  # what keeps the focus; the label will do if it is unique and does not change

    def __post_init__(self) -> None:
        self.name = self.name or self.label

    def click(self, at: Point) -> None:
        self.press()

    def adjust(self, by: int) -> bool:
        """Left or Right. False if this widget has no use for them."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError


@dataclass
class Button(Widget):
    key: str = ""  # the key that does the same
    lit: bool = False
    size: float = 0  # of the label, if not in keeping with the button

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.GOLD if self.lit else theme.PANEL, radius=rect.h)
        if not self.lit:
            canvas.box(rect, theme.FAINT, radius=rect.h, outline=1.2)
        if focused:
            canvas.box(rect.inflate(10, 10), theme.IVORY, radius=rect.h, outline=3)
        size = self.size or min(23, rect.h * 0.46)
        small = max(14, size * 0.68)
        key = canvas.measure(self.key, small, "") + small * 0.6 if self.key else 0
        room = rect.w - 14 - key
        width = min(canvas.measure(self.label, size), room)
        x, y = rect.centerx - key / 2, rect.centery - 1
        canvas.text(self.label, (x, y), size, theme.INK if self.lit else theme.IVORY, room=room + 2)
        colour = theme.INK if self.lit else theme.MUTED
        canvas.text(self.key, (x + width / 2 + small * 0.6, y + 1), small, colour, "", "midleft")


@dataclass
class Row(Widget):
    """A label and a line of explanation on the left, and a value on the right."""

    hint: str = ""
    value: str = ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.PANEL)
        if focused:
            canvas.box(rect.inflate(4, 4), theme.IVORY, radius=16, outline=3)
        left = rect.x + self.draw_icon(canvas)
        room = rect.right - self.value_width(canvas) - 10 - left
        y = rect.centery - (10 if self.hint else 1)
        long_hint = canvas.measure(self.hint, 15, "") > max(room, 0)
        self.draw_value(canvas, y if long_hint else rect.centery - 1)
        canvas.text(self.label, (left, y), 20, anchor="midleft", room=room)
        canvas.text(self.hint, (left, y + 22), 15, theme.MUTED, "", "midleft", rect.w - 36)

    def draw_icon(self, canvas: Canvas) -> float:
        """Returns where the label starts."""
        return 18

    def value_width(self, canvas: Canvas) -> float:
        return canvas.measure(self.value, 20) + 18

    def draw_value(self, canvas: Canvas, y: float) -> None:
        canvas.text(self.value, (self.rect.right - 18, y), 20, theme.GOLD, anchor="midright")


@dataclass
class NameRow(Row):
    seat: int = 0

    def draw_icon(self, canvas: Canvas) -> float:
        canvas.badge(self.seat, (self.rect.x + 30, self.rect.centery), 32)
        return 58

    def value_width(self, canvas: Canvas) -> float:
        return 32

    def draw_value(self, canvas: Canvas, y: float) -> None:
        pencil = f'<path d="M0 16l1-5 8-8 4 4-8 8ZM10 2l2-2 4 4-2 2Z" fill="{paint(theme.GOLD)}"/>'
        canvas.svg(around((self.rect.right - 24, y + 1), 16, 16), pencil)


@dataclass
class Switch(Row):
    on: bool = False

    def adjust(self, by: int) -> bool:
        if self.on != (by > 0):
            self.press()
        return True

    def value_width(self, canvas: Canvas) -> float:
        return 72

    def draw_value(self, canvas: Canvas, y: float) -> None:
        track = FRect(self.rect.right - 72, y - 13, 54, 28)
        knob = FRect(track.right - 25 if self.on else track.x + 3, track.y + 3, 22, 22)
        canvas.box(track, theme.GOLD if self.on else theme.FAINT)
        canvas.box(knob, theme.INK if self.on else theme.IVORY)


@dataclass(kw_only=True)
class Stepper(Row):
    """Steps through values. A click on or near its left arrow steps back; any other, on."""

    step: Callable[[int], object]
    span: float  # from arrow to arrow

    def adjust(self, by: int) -> bool:
        self.step(by)
        return True

    def click(self, at: Point) -> None:
        left_arrow = self.rect.right - 22 - self.span
        self.step(-1 if abs(at[0] - left_arrow) < min(30, self.span / 2) else 1)

    def value_width(self, canvas: Canvas) -> float:
        return self.span + 28

    def draw_value(self, canvas: Canvas, y: float) -> None:
        right = self.rect.right - 22
        canvas.text("‹", (right - self.span, y - 2), 30, theme.GOLD)
        canvas.text(self.value, (right - self.span / 2, y), 20, theme.GOLD, room=self.span - 20)
        canvas.text("›", (right, y - 2), 30, theme.GOLD)


def stepper(
    label: str,
    rect: FRect,
    options: dict[T, str],
    value: T,
    change: Callable[[T], object],
    hint: str = "",
    name: str = "",
) -> Stepper:
    """A stepper through `options`. A value from an edited file need not be among them."""
    values = list(options)
    place = values.index(value) if value in options else 0

    def step(by: int) -> None:
        change(values[(place + by) % len(values)])

    span = min(44 + 9.4 * max(map(len, options.values())), rect.w - 44)
    text = options.get(value, str(value))
    return Stepper(label, rect, lambda: step(1), hint, text, step=step, span=span, name=name)


def column(top: FRect, count: int, gap: float = 8) -> list[FRect]:
    """So many rectangles like `top`, one under another."""
    return [top.move(0, place * (top.h + gap)) for place in range(count)]


def share(rect: FRect, weights: Sequence[float], gap: float = 10) -> list[FRect]:
    """The rectangle cut into pieces, side by side."""
    unit = (rect.w - gap * (len(weights) - 1)) / sum(weights)
    return [
        FRect(rect.x + unit * sum(weights[:place]) + gap * place, rect.y, unit * weight, rect.h)
        for place, weight in enumerate(weights)
    ]
