"""How the game looks and sounds, with a preview."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from war_game.family.prizes import Kind, locked
from war_game.storage.settings import SPEEDS
from war_game.ui.device.narrator import has_voice, voice_setting
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Panel, Row, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.routes import Go
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Choices, Link, Setting, Stepper, Switch
from war_game.ui.menus.page import ROW_HEIGHT, Page
from war_game.ui.words import language, looks, terms
from war_game.ui.words.language import _

PREVIEW = "# | 9C 10D QH AS"
VOLUMES = (0, 20, 40, 70, 100)


class Options(Page):
    focus = "speed"

    def content(self) -> Block:
        speeds = {speed: terms.speed(speed) for speed in SPEEDS}
        speed, change = self.settings.speed, partial(self.change, "speed")
        play = [
            Choices(
                "speed", _("Speed"), values=speeds, value=speed, change=change, height=ROW_HEIGHT
            ),
            self.volume(),
            self.narrator(),
            self.switch(
                "reduced_motion", _("Reduced motion"), _("Cards appear in place, and nothing flies")
            ),
            self.switch("chatter", _("Rivals’ chatter"), _("A few kind words, now and then")),
            Link("keys", _("Keys and pads"), Go.KEYS, height=ROW_HEIGHT),
            Space(),
        ]
        appearance = [
            Link("language", _("Language"), Go.LANGUAGE, shown=language.name(), height=ROW_HEIGHT),
            self.stepper("back", _("Card backs"), self.unlocked("back", looks.backs())),
            self.stepper("felt", _("Table"), self.unlocked("felt", looks.felts())),
            self.switch("four_colours", _("Four-colour deck"), _("Blue diamonds and green clubs")),
            self.switch(
                "large_print", _("Large print"), _("Bigger text, and big numbers on the cards")
            ),
            Switch(
                "fullscreen",
                _("Full screen"),
                hint=_("F11, on any screen"),
                value=self.stage.window.fullscreen,
                change=lambda on: self.stage.window.toggle_fullscreen(),
                height=ROW_HEIGHT,
            ),
            Panel(Illustration(PREVIEW), (24, 28)),
        ]
        body = Row([Column(play, gap=8), Column(appearance, gap=8)], gap=24)
        return self.page(_("Options"), body)

    def narrator(self) -> Block:
        label = _("Narrator")
        if not has_voice(language.current()):
            hint = _("There is no voice in this language")
            return Setting("voice", label, hint=hint, idle=True, height=ROW_HEIGHT)
        voices = {"children": _("For children"), "always": _("Always"), "never": _("Never")}
        return self.stepper("voice", label, voices, _("Reads the game aloud"))

    def volume(self) -> Block:
        """The volume row. Off mutes but keeps the stored volume, which is always a choice."""
        settings = self.settings
        volume = 0 if settings.muted else settings.volume
        steps = {
            n: _("{percent}%", percent=n) if n else _("Off") for n in sorted({*VOLUMES, volume})
        }

        def change(volume: int) -> None:
            settings.muted, settings.volume = not volume, volume or settings.volume
            self.stage.speaker.play("right")  # a button's tick is too soft to judge by

        return Choices(
            "volume", _("Volume"), values=steps, value=volume, change=change, height=ROW_HEIGHT
        )

    def unlocked(self, kind: Kind, names: dict[str, str]) -> dict[str, str]:
        """The card backs or felts in `names` that are unlocked, or already in use.

        A felt that anybody has won is open to all. A card back is won only for that person's own
        pile.
        """
        winners = self.family.people if kind == "felt" else ()
        to_win = locked(kind, self.family, *winners) - {getattr(self.settings, kind)}
        return {id: name for id, name in names.items() if id not in to_win}

    def switch(self, field: str, label: str, hint: str) -> Switch:
        value, change = getattr(self.settings, field), partial(self.change, field)
        return Switch(field, label, hint=hint, value=value, change=change, height=ROW_HEIGHT)

    def stepper(self, field: str, label: str, values: Mapping[Any, str], hint: str = "") -> Stepper:
        value = voice_setting(self.settings) if field == "voice" else getattr(self.settings, field)
        change = partial(self.change, field)
        return Stepper(
            field, label, hint=hint, values=values, value=value, change=change, height=ROW_HEIGHT
        )

    def animation_state(self) -> object:
        return self.stage.window.fullscreen

    def change(self, field: str, value: object) -> None:
        setattr(self.settings, field, value)


class Languages(Page):
    """The languages have a page of their own, so that one stray click cannot switch language."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.names = language.names()  # read from the disk, so only once
        self.focus = f"language {self.chosen}"

    @property
    def chosen(self) -> str | None:
        return self.settings.language if self.settings.language in self.names else None

    def content(self) -> Block:
        buttons = [
            Button(
                f"language {code}",
                name,
                partial(setattr, self.settings, "language", code),
                icon="tick" * (code == self.chosen),
                key="" if not code or has_voice(code) else _("No narrator"),
                lit=code == self.chosen,
                says=(),
                height=ROW_HEIGHT,
            )
            for code, name in [(None, _("Automatic")), *self.names.items()]
        ]
        note = Text(_("Translated from English by an AI model"), styles.NOTE, height=30)
        return self.page(_("Language"), Column([*buttons, note], gap=14, width=380))
