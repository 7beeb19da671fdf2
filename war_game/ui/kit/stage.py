"""The stage, which gives a scene all that it works with: the store, the devices and a canvas."""

from pygame import FRect, Surface, key, transform

from war_game.storage.store import Store
from war_game.ui.device.narrator import Narrator
from war_game.ui.device.pads import Pads
from war_game.ui.device.sound import Speaker
from war_game.ui.device.window import Point, Window
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.sprites import Sprites
from war_game.ui.words import language

DRAG_ENDS_AFTER = 0.2  # seconds; resizes that come closer together than this are one drag


class Stage:
    """Replaces its canvas for each size of window, except while the window's edge is dragged.

    A new size means rendering every image again, which is too slow to keep up with a drag. So until
    the drag ends, frames are painted at the old size and stretched.
    """

    canvas: Canvas

    def __init__(self, store: Store, window: Window, pads: Pads) -> None:
        self.store, self.window, self.pads = store, window, pads
        self._canvas_key: object = None  # everything that the canvas's cached images depend on
        self._size, self._since_resize = window.native.get_surface().size, DRAG_ENDS_AFTER
        self._stretching = False
        self.update_canvas(0)
        self.sprites = Sprites(store.settings)
        self.speaker = Speaker(store.settings)
        self.narrator = Narrator(self.speaker)

    def update_canvas(self, seconds: float, footer: float = 0) -> bool:
        """Replace the canvas if the window or the settings have changed. Returns True if so.

        Call this before drawing, because resizing the window frees the old surface.
        """
        surface, settings = self.window.native.get_surface(), self.store.settings
        self._since_resize += seconds
        resized, dragging = surface.size != self._size, self._since_resize < DRAG_ENDS_AFTER
        if resized:
            self._size, self._since_resize = surface.size, 0
        if dragging and resized and not self._stretching:
            self.canvas.surface = Surface(self.canvas.size, 0, surface)
            self.canvas.invalidate()
        self._stretching = dragging and (resized or self._stretching)
        if self._stretching:
            self._canvas_key = None  # so that the canvas is replaced afterwards
            return False
        canvas_key = surface.size, settings.felt, settings.large_print, footer, language.current()
        if changed := canvas_key != self._canvas_key:
            self.canvas = Canvas(surface, settings.felt, settings.large_print, footer)
            self._canvas_key = canvas_key
        self.canvas.surface = surface
        return changed

    def present(self) -> None:
        """Paint the frame that has been drawn, and show whatever has changed."""
        changed, surface = self.canvas.paint(), self.window.native.get_surface()
        if self._stretching:
            changed = [transform.scale(self.canvas.surface, surface.size, surface).get_rect()]
        self.window.present(changed)

    def locate(self, position: Point) -> Point:
        """Convert a mouse position to canvas units."""
        return self.canvas.point(self.window.pixel(position))

    def place_input_method(self, field: FRect) -> None:
        """Have an input method show its candidates by this field."""
        density, _ = self.window.pixel((1, 1))
        pixels = *self.canvas.pixel(field.topleft), *map(self.canvas.pixels, field.size)
        key.set_text_input_rect([length / density for length in pixels])
