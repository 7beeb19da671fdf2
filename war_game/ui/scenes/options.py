"""How the game looks and sounds, with a preview."""

from functools import partial
from typing import get_args

from pygame import FRect

from war_game.storage.settings import SPEEDS, Back, Felt
from war_game.ui import words
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas
from war_game.ui.lessons import illustrate
from war_game.ui.scenes.scene import Scene
from war_game.ui.widgets import Switch, Widget, column, share, stepper

PREVIEW = "# | 9C 10D QH AS"


class Options(Scene):
    focus = "Speed"

    def widgets(self) -> list[Widget]:
        settings = self.settings
        left, right = (column(half.move_to(h=58), 5) for half in share(self.page, (1, 1), gap=24))

        def switch(label: str, rect: FRect, field: str, hint: str) -> Switch:
            on = getattr(settings, field)
            return Switch(label, rect, partial(self.change, field, not on), hint, on=on)

        def choice(
            label: str, rect: FRect, field: str, options: dict[object, str], hint: str = ""
        ) -> Widget:
            change = partial(self.change, field)
            return stepper(label, rect, options, getattr(settings, field), change, hint)

        def names(kind: object) -> dict[object, str]:
            return {name: name.capitalize() for name in get_args(kind)}

        speeds: dict[object, str] = {speed: words.speed(speed) for speed in SPEEDS}
        volumes: dict[object, str] = {volume: f"{volume}%" for volume in range(10, 101, 10)}
        return [
            choice("Speed", left[0], "speed", speeds, "Above 3×, autoplay becomes a time-lapse"),
            choice("Volume", left[1], "volume", volumes),
            switch("Mute", left[2], "muted", "No sound at all"),
            switch(
                "Reduced motion",
                left[3],
                "reduced_motion",
                "Cards appear in place, and nothing flies",
            ),
            switch("Who is winning?", left[4], "meter", "Show each player’s chance on their pile"),
            choice("Card backs", right[0], "back", names(Back)),
            choice("Table", right[1], "felt", names(Felt)),
            switch("Four-colour deck", right[2], "four_colours", "Blue diamonds and green clubs"),
            Switch(
                "Full screen",
                right[3],
                self.app.display.toggle_fullscreen,
                "F11, on any screen",
                on=self.app.display.fullscreen,
            ),
            self.back_button(),
        ]

    def change(self, field: str, value: object) -> None:
        setattr(self.settings, field, value)
        if field in ("volume", "muted"):
            self.app.speaker.play("right")

    def paint(self, canvas: Canvas) -> None:
        self.heading(canvas, "Options")
        panel = share(self.page, (1, 1), gap=24)[1].move(0, 264).move_to(h=248)
        canvas.box(panel, theme.PANEL)
        illustrate(PREVIEW, panel.inflate(-48, -56), self.app.sprites)
