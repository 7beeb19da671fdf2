"""Types a name or a number: on the keyboard, or on keys on the screen for a mouse or a pad."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from war_game.setup import LAST_DEAL, LONGEST_NAME
from war_game.ui.controls import Do, Intent
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, around
from war_game.ui.scenes.scene import Scene
from war_game.ui.widgets import Button, Widget, share

if TYPE_CHECKING:
    from war_game.ui.app import App


class Form(NamedTuple):
    keys: tuple[str, ...]
    accepts: Callable[[str], bool]
    longest: int
    unit: str


NAME = Form(
    ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "ÁÄÅÇÉÈÍÑÓÖØÚÜ", "1234567890-’."),
    str.isprintable,
    LONGEST_NAME,
    "letters",
)
NUMBER = Form(("12345", "67890"), "0123456789".__contains__, len(str(LAST_DEAL)), "digits")


class Entry(Scene):
    overlay = True
    typing = True
    focus = "Done"
    presses = frozenset({Do.CONFIRM, Do.MINE})  # Space is for typing

    def __init__(
        self, app: "App", title: str, form: Form, text: str, then: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.title, self.form, self.text, self.then = title, form, text, then
        self.complaint = ""

    def widgets(self) -> list[Widget]:
        middle, keys = self.app.canvas.width / 2, list[Widget]()
        for row, letters in enumerate(self.form.keys):
            line = around((middle, 330 + 62 * row), 62 * len(letters) - 10, 52)
            for letter, rect in zip(letters, share(line, [1] * len(letters)), strict=True):
                keys.append(Button(letter, rect, partial(self.tap, letter)))
        bottom = around((middle, 350 + 62 * len(self.form.keys)), 700, 52)
        cancel, space, erase, done = share(bottom, (1, 1, 1, 1), gap=18)
        spaces = [Button("Space", space, partial(self.tap, " "))] if self.form.accepts(" ") else []
        return [
            *keys,
            Button("Cancel", cancel, self.back, "Esc"),
            *spaces,
            Button("Erase", erase if spaces else erase.union(space), self.erase),
            Button("Done", done, self.done, lit=True),
        ]

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.TYPE:
            self.type(intent.text)
            self.focus = "Done"
        elif intent.do is Do.ERASE:
            self.erase()
        else:
            super().handle(intent)

    def tap(self, letter: str) -> None:
        """The keys on the screen have no Shift, so each word starts with a capital."""
        self.type(letter.lower() if self.text[-1:].isalpha() else letter)

    def type(self, letters: str) -> None:
        form, self.complaint = self.form, ""
        for letter in letters:
            if not form.accepts(letter):
                self.complaint = f"Only {form.unit}, please"
            elif len(self.text) >= form.longest:
                self.complaint = f"At most {form.longest} {form.unit}"
            else:
                self.text += letter

    def erase(self) -> None:
        self.text, self.complaint = self.text[:-1], ""

    def done(self) -> None:
        self.then(self.text.strip())
        self.back()

    def paint(self, canvas: Canvas) -> None:
        middle = canvas.width / 2
        canvas.text(self.title, (middle, 116), 36, theme.GOLD, "Bold")
        field = around((middle, 200), 620, 72)
        canvas.box(field, theme.IVORY)
        canvas.text(self.text, field.center, 36, theme.INK, room=field.w - 50)
        end = middle + min(canvas.measure(self.text, 36), field.w - 50) / 2
        canvas.box(FRect(end + 3, field.y + 16, 3, 40), theme.INK)
        canvas.text(self.complaint, (middle, 266), 20, theme.GOLD)
