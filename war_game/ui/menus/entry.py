"""The screen for typing a name or a number, with keys on it for a mouse or a pad to press."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import KSCAN_END

from war_game.family.players import LONGEST_NAME, clean_name, fits_in_a_name
from war_game.games.setup import LAST_DEAL
from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Row, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.canvas import around
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.typefaces import can_draw, right_to_left_ending
from war_game.ui.menus.page import BUTTON_HEIGHT
from war_game.ui.words.language import _, pgettext


class Form(NamedTuple):
    """What may be typed, and what to say when something else is."""

    keys: tuple[str, ...]  # the rows of keys on the screen
    accepts: Callable[[str], bool]
    longest: int
    wrong_letter: str
    too_long: str


def name_form() -> Form:
    # Translators: Up to 13 more letters that names need, for the keys on the screen.
    accents = pgettext("keys", "ÁÄÅÇÉÈÍÑÓÖØÚÜ")
    keys = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", accents, "1234567890-’.")
    too_long = _("At most {count} letters", count=LONGEST_NAME)
    return Form(keys, fits_in_a_name, LONGEST_NAME, _("Only letters, please"), too_long)


def number_form() -> Form:
    keys, longest = ("12345", "67890"), len(str(LAST_DEAL))
    too_long = _("At most {count} digits", count=longest)
    return Form(keys, "".join(keys).__contains__, longest, _("Only digits, please"), too_long)


@dataclass(eq=False)
class Entry(Scene):
    title: str
    form: Form
    text: str
    then: Callable[[str], Route]  # called with the text that has been typed
    composing: str = ""  # an input method's unfinished text, which SDL does not draw
    error: str = ""
    overlay = True
    typing = True
    focus = "done"
    presses = frozenset({Do.CONFIRM, Do.PAD_A})  # not Space, which types a space

    def __post_init__(self) -> None:
        super().__post_init__()
        self.selected = bool(self.text)  # while the old text is selected, typing replaces it

    def content(self) -> Block:
        keys = [
            Row(list(map(self.key, row)), gap=10, height=BUTTON_HEIGHT) for row in self.form.keys
        ]
        space = Button("space", _("Space"), partial(self.tap, " "))
        spaces = [space] if self.form.accepts(" ") else []
        buttons = [
            Button("cancel", _("Cancel"), Go.BACK, icon="cross", key=_("Esc"), width=190),
            *spaces,
            Button("erase", _("Erase"), self.erase),
            Button("done", _("Done"), self.done, icon="tick", lit=True, width=190),
        ]
        shown = ("" if self.selected and self.composing else self.text) + self.composing
        return Column(
            [
                Space(height=70),
                Text(self.title, styles.PROMPT, height=94),
                Field(shown, self.selected and not self.composing, width=620, height=72),
                Text(self.error, styles.VALUE, height=68),
                Column(keys, gap=10),
                Space(height=30),
                Row(buttons, gap=18, width=700, height=BUTTON_HEIGHT),
                Space(),
            ]
        )

    def key(self, letter: str) -> Button:
        return Button(
            f"key {letter}", letter, partial(self.tap, letter), width=BUTTON_HEIGHT, says=()
        )

    def handle(self, intent: Intent) -> Route | None:
        if intent.do is Do.TYPE:
            self.type(intent.text)
            self.focus, self.composing = "done", ""
        elif intent.do is Do.COMPOSE:
            self.composing = clean_name(intent.text)
        elif intent.do is Do.ERASE:
            self.erase()
        elif intent.key == KSCAN_END or (intent.do is Do.CLICK and not self.widget_at(intent.at)):
            self.selected = False
        return super().handle(intent)

    def tap(self, letter: str) -> None:
        """Type a letter from the on-screen keys. Having no Shift, they capitalise each word."""
        self.type(letter.lower() if self.text[-1:].isalpha() and not self.selected else letter)

    def type(self, letters: str) -> None:
        form, self.error = self.form, ""
        for letter in letters:
            if not form.accepts(letter):
                self.error = form.wrong_letter
            elif self.selected:
                self.text, self.selected = (self.text, True) if letter == " " else (letter, False)
            elif len(self.text) >= form.longest:
                self.error = form.too_long
            else:
                self.text += letter
        if not can_draw(self.text):
            self.error = _("This computer has no font for that, so the picture’s name will show")

    def erase(self) -> None:
        self.text = "" if self.selected else self.text[:-1]
        self.selected, self.error = False, ""

    def done(self) -> Route:
        return self.then(self.text.strip())


@dataclass(eq=False)
class Field(Block):
    """What has been typed, either selected or with a caret where the next letter will go."""

    text: str
    selected: bool

    def draw(self, stage: Stage) -> None:
        canvas, rect, room = stage.canvas, self.rect, self.rect.w - 50
        canvas.box(rect, theme.IVORY)
        stage.place_input_method(rect)
        width = canvas.measure(self.text, styles.TYPED)
        words = around(rect.center, min(width, room) + 6, 48)
        if self.selected:
            canvas.box(words, theme.GOLD, radius=4)
        else:
            backwards = canvas.measure(right_to_left_ending(self.text), styles.TYPED) / max(
                width, 1
            )
            x = words.right - words.w * backwards + (-1.5 if backwards else 1.5)
            canvas.box(around((x, words.centery), 3, 40), theme.INK)
        canvas.text(self.text, rect.center, styles.TYPED, room=room)
