"""The stage, which gives a scene all that it works with: the store, the devices and a canvas."""

from pygame import FRect, key

from war_game.storage.store import Store
from war_game.ui.device.narrator import Narrator
from war_game.ui.device.pads import Pads
from war_game.ui.device.sound import Speaker
from war_game.ui.device.window import Point, Window
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.sprites import Sprites
from war_game.ui.words import language


class Stage:
    def __init__(self, store: Store, window: Window, pads: Pads) -> None:
        self.store, self.window, self.pads = store, window, pads
        self._look: object = None  # all that the canvas's cached images depend on
        self.fit()
        self.sprites = Sprites(store.settings)
        self.speaker = Speaker(store.settings)
        self.narrator = Narrator(self.speaker)

    def fit(self, footer: float = 0) -> bool:
        """Keep the canvas in line with the window and settings. Returns True if it was replaced.

        Call this before drawing, because resizing the window frees the old surface.
        """
        surface, settings = self.window.native.get_surface(), self.store.settings
        look = surface.size, settings.felt, settings.large_print, footer, language.current()
        if changed := look != self._look:
            self.canvas = Canvas(surface, settings.felt, settings.large_print, footer)
            self._look = look
        self.canvas.surface = surface
        return changed

    def locate(self, position: Point) -> Point:
        """Convert a mouse position to stage units."""
        return self.canvas.point(self.window.pixel(position))

    def place_input_method(self, field: FRect) -> None:
        """Have an input method show its candidates by this field."""
        density, _ = self.window.pixel((1, 1))
        pixels = *self.canvas.pixel(field.topleft), *map(self.canvas.pixels, field.size)
        key.set_text_input_rect([length / density for length in pixels])
