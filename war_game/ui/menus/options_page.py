"""How the game looks and sounds, with a preview."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from war_game.court import PrizeKind, locked
from war_game.storage.settings import SPEEDS, Settings
from war_game.ui.device.narrator import when_it_speaks
from war_game.ui.device.window import Window
from war_game.ui.kit.blocks import Block, Column, Panel, Row, Space
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.routes import Go
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Setting, Stepper, Switch
from war_game.ui.menus.page import LINE, Page
from war_game.ui.words import language, looks, terms
from war_game.ui.words.language import _

PREVIEW = "# | 9C 10D QH AS"


class Options(Page):
    focus = "speed"

    def __init__(self, stage: Stage, settings: Settings, window: Window) -> None:
        super().__init__(stage)
        self.settings, self.window = settings, window
        self.languages = language.names()  # read from the disk, so only once

    def content(self) -> Block:
        speeds = {speed: terms.speed(speed) for speed in SPEEDS}
        volumes = {volume: _("{percent}%", percent=volume) for volume in range(10, 101, 10)}
        voices = {"children": _("For children"), "always": _("Always"), "never": _("Never")}
        languages: dict[str | None, str] = {None: _("Automatic")}
        languages.update(self.languages.items())
        play = [
            self.stepper(
                "speed", _("Speed"), speeds, _("Autoplay can go faster, with + at the table")
            ),
            self.stepper("volume", _("Volume"), volumes),
            self.switch("muted", _("Mute"), _("No sound at all")),
            self.stepper("voice", _("Narrator"), voices, _("Reads the game aloud, in English")),
            self.switch(
                "reduced_motion", _("Reduced motion"), _("Cards appear in place, and nothing flies")
            ),
            self.switch(
                "meter", _("Who is winning?"), _("Show each player’s chance on their pile")
            ),
            self.switch("chatter", _("Rivals’ chatter"), _("A few kind words, now and then")),
            Setting(
                "keys",
                _("Keys and pads"),
                Go.KEYS,
                hint=_("Which is whose"),
                shown="→",
                height=LINE,
            ),
            Space(),
        ]
        appearance = [
            self.stepper("language", _("Language"), languages, _("Model-translated from English")),
            self.stepper("back", _("Card backs"), self.won("back", looks.backs())),
            self.stepper("felt", _("Table"), self.won("felt", looks.felts())),
            self.switch("four_colours", _("Four-colour deck"), _("Blue diamonds and green clubs")),
            self.switch(
                "large_print", _("Large print"), _("Bigger text, and big numbers on the cards")
            ),
            Switch(
                "fullscreen",
                _("Full screen"),
                hint=_("F11, on any screen"),
                value=self.window.fullscreen,
                change=lambda on: self.window.toggle_fullscreen(),
                height=LINE,
            ),
            Panel(Illustration(PREVIEW), (24, 28)),
        ]
        return self.page(
            _("Options"), Row([Column(play, gap=8), Column(appearance, gap=8)], gap=24)
        )

    def won(self, kind: PrizeKind, names: dict[str, str]) -> dict[str, str]:
        """These card backs or tables, without any that have yet to be won in the court."""
        to_win = locked(self.settings.family, kind) - {getattr(self.settings, kind)}
        return {id: name for id, name in names.items() if id not in to_win}

    def switch(self, field: str, label: str, hint: str) -> Switch:
        value, change = getattr(self.settings, field), partial(self.change, field)
        return Switch(field, label, hint=hint, value=value, change=change, height=LINE)

    def stepper(self, field: str, label: str, values: Mapping[Any, str], hint: str = "") -> Stepper:
        known = self.settings.language if self.settings.language in self.languages else None
        in_effect = {"voice": when_it_speaks(self.settings), "language": known}
        value = in_effect.get(field, getattr(self.settings, field))
        change = partial(self.change, field)
        return Stepper(
            field, label, hint=hint, values=values, value=value, change=change, height=LINE
        )

    def looks(self) -> object:
        return self.window.fullscreen

    def change(self, field: str, value: object) -> None:
        setattr(self.settings, field, value)
        if field in ("volume", "muted"):  # a sample, since a button's tick is too soft to judge by
            self.stage.speaker.play("right")
