"""Buttons: with words, with an icon alone, with a face, or with a whole picture."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from war_game.family.players import Face, Mood
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.kit.widgets import Widget
from war_game.ui.words import spoken
from war_game.ui.words.spoken import Line

TILE_RADIUS = 22
NAME_HEIGHT = 28  # the room for the name under a face


@dataclass(kw_only=True, eq=False)
class Button(Widget):
    """A button with a label, and optionally an icon and a key. It is faint if it has no action."""

    icon: str = ""
    key: str = ""  # a small note after the label, such as the key that does the same
    lit: bool = False  # whether it is gold, to stand out from the other buttons
    size: float = 0  # the label's text size; 0 to suit the button's height
    says: Line | None = None  # what the narrator says for it; None to read the label

    @property
    def narration(self) -> Line:
        return (self.label,) if self.says is None else self.says

    @property
    def ink(self) -> theme.Colour:
        return theme.INK if self.lit else theme.IVORY if self.action else theme.DISABLED

    def draw(self, stage: Stage) -> None:
        canvas, rect = stage.canvas, self.rect
        self.draw_background(canvas, rect, radius=rect.h)
        label_style = Style(self.size or min(23, rect.h * 0.46), self.ink)
        key_ink = self.ink if self.lit else theme.MUTED
        key_style = Style(max(14, label_style.size * 0.68), key_ink, "Regular")
        gap, icon = key_style.size * 0.6, label_style.size * 1.35
        before = icon + gap if self.icon else 0
        after = canvas.measure(self.key, key_style) + gap if self.key else 0
        room = rect.w - (28 if self.icon else 14) - before - after
        width = min(canvas.measure(self.label, label_style), room)
        x, y = rect.centerx + (before - after) / 2, rect.centery - 1
        if self.icon:
            canvas.icon(self.icon, (x - width / 2 - gap - icon / 2, y + 1), icon, self.ink)
        canvas.text(self.label, (x, y), label_style, room=room + 2)
        canvas.text(self.key, (x + width / 2 + gap, y + 1), key_style, "midleft")

    def draw_background(self, canvas: Canvas, rect: FRect, radius: float) -> None:
        canvas.box(rect, theme.GOLD if self.lit else theme.PANEL, radius)
        if not self.lit:
            canvas.box(rect, theme.FAINT, radius, outline=1.2)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), theme.IVORY, radius=self.rect.h, outline=3)


@dataclass(kw_only=True, eq=False)
class IconButton(Button):
    """A round button with only an icon. Any label is a tooltip while it has the focus."""

    width: float = 56
    height: float = 56

    def draw(self, stage: Stage) -> None:
        self.draw_background(stage.canvas, self.rect, radius=self.rect.h)
        stage.canvas.icon(self.icon, self.rect.center, self.rect.h * 0.56, self.ink)

    def draw_focus(self, canvas: Canvas) -> None:
        super().draw_focus(canvas)
        if self.label:
            draw_tooltip(canvas, self.rect, self.label + (f" ({self.key})" if self.key else ""))


@dataclass(kw_only=True, eq=False)
class FaceButton(Button):
    """A portrait with any name under it. With no face it is an empty seat."""

    face: Face | None
    ring: theme.Colour = theme.MUTED

    @property
    def narration(self) -> Line:
        return spoken.face_names([self.face]) if self.face else super().narration

    @property
    def disc(self) -> FRect:
        name = NAME_HEIGHT * bool(self.label)
        diameter = min(self.rect.w, self.rect.h - name)
        return around(self.rect.move(0, -name / 2).center, diameter, diameter)

    def draw(self, stage: Stage) -> None:
        canvas, disc = stage.canvas, self.disc
        if self.face:
            mood: Mood = "glad" if self.lit else "calm"
            canvas.face(self.face, disc, self.ring, mood, faded=not self.action)
        else:
            canvas.box(disc, theme.FAINT, radius=disc.w, outline=3)
            canvas.icon("plus", disc.center, disc.w * 0.45, theme.MUTED)
        self.draw_badge(canvas)
        at = disc.centerx, disc.bottom + NAME_HEIGHT / 2 + 2
        canvas.text(self.label, at, styles.SMALL_LABEL, room=self.rect.w)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.disc.inflate(12, 12), theme.IVORY, radius=self.disc.w, outline=3)
        self.draw_badge(canvas)

    def draw_badge(self, canvas: Canvas) -> None:
        if self.icon:
            disc = self.disc
            corner = disc.right - disc.w * 0.1, disc.bottom - disc.w * 0.16
            canvas.box(around(corner, 32, 32), self.ring, radius=16)
            canvas.icon(self.icon, corner, 20, theme.INK)


@dataclass(kw_only=True, eq=False)
class Tile(Button):
    """A large button with other blocks on it. A `ticked` tile is the current choice."""

    inside: Block
    ticked: bool = False

    def place(self, room: FRect) -> Iterator[Block]:
        yield from super().place(room)
        yield from self.inside.place(self.rect.inflate(-24, -20))
        if self.ticked:
            yield from Tick().place(around(self.rect.move(-24, 24).topright, 34, 34))

    def draw(self, stage: Stage) -> None:
        self.draw_background(stage.canvas, self.rect, TILE_RADIUS)
        if self.ticked:
            stage.canvas.box(self.rect, theme.GOLD, TILE_RADIUS, outline=5)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(10, 10), theme.IVORY, TILE_RADIUS + 5, outline=3)


class Tick(Block):
    def draw(self, stage: Stage) -> None:
        stage.canvas.box(self.rect, theme.GOLD, radius=self.rect.w)
        stage.canvas.icon("tick", self.rect.center, 22, theme.INK)


def draw_tooltip(canvas: Canvas, button: FRect, words: str) -> None:
    """Draw a few words under a button, or above it if there is no room below."""
    side = 1 if button.bottom + 36 < canvas.window_rect.bottom else -1
    at = button.centerx, button.centery + side * (button.h / 2 + 20)
    tip = around(at, canvas.measure(words, styles.TAG) + 20, 24)
    tip.clamp_ip(canvas.window_rect.inflate(-12, 0))
    canvas.box(tip, theme.INK)
    canvas.text(words, tip.center, styles.TAG)
