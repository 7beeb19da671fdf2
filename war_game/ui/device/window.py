"""The game's window on the desktop: its size, position and full screen, kept between runs."""

import math
import sys

import pygame
from pygame import Rect

from war_game.assets import asset
from war_game.storage.settings import Settings
from war_game.ui.device import sdl
from war_game.ui.words import language

Point = tuple[float, float]

MIN_SIZE = (800, 600)  # unless the display is smaller still
# The proportions of the window when no size has been saved, and its fraction of the display.
DEFAULT_SHAPE, DEFAULT_SCALE = Rect(0, 0, 16, 9), 0.85
LIKELY_BORDERS = (40, 8, 8, 8)  # a guess, used until the window exists and can be measured
SETTLE_TIME = 0.3  # seconds without a change, after which the window's state is read
NOTCH = 0.05  # a Mac's camera notch takes up to this fraction of the display's height
FOCUS_EVENTS = (pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)
RESTORE_EVENTS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
CHANGE_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, *RESTORE_EVENTS)


class Window:
    """pygame's window, opened as it was left but always wholly on a display.

    The window manager can also maximise the window or make it full screen, and reports that in
    several events, in any order. So events only show that something is changing. Once the changes
    stop, the state is read from the window itself and kept in the settings.
    """

    def __init__(self, settings: Settings, fullscreen: bool) -> None:
        self._settings = settings
        self._since_change: float | None = None  # seconds, or None once the state has been read
        self._needs_placing = False  # whether it has left full screen and must be moved back
        self._kept_awake = False
        self.minimised = False
        self.focused = True  # taken to mean visible, as SDL cannot tell if a window is covered
        self.fullscreen = fullscreen or settings.fullscreen
        rect, _ = self._placement(LIKELY_BORDERS)
        self.native = pygame.Window(
            language.title(),
            rect.size,
            rect.topleft,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        # To make the first surface, SDL may destroy the window and open another for OpenGL, as it
        # does on X11. So the surface is made before the window is shown or placed.
        self.native.get_surface()
        self.native.show()
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self._place()

    def set_icon(self) -> None:
        """Give the window its icon. On a Mac that is the Dock's, which is shown far larger.

        A Mac's bundle has its own icon in every size, and is left with that.
        """
        on_a_mac = sys.platform == "darwin"
        if not (on_a_mac and getattr(sys, "frozen", False)):
            side = 1024 if on_a_mac else 128
            self.native.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (side, side)))

    def toggle_fullscreen(self) -> None:
        self._read_state()
        self.fullscreen = self._settings.fullscreen = not self.fullscreen
        # SDL skips a change that it believes is already made, and it may not know what the window
        # manager has done. So the opposite state is set first.
        if self.fullscreen:
            self.native.set_windowed()
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_fullscreen(desktop=True)
            self.native.set_windowed()
            self._needs_placing = True  # it is placed later, once its borders are back
            self._since_change = 0

    def handle_event(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED or event.type in RESTORE_EVENTS:
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        if event.type == pygame.WINDOWFOCUSLOST or event.type in FOCUS_EVENTS:
            self.focused = event.type in FOCUS_EVENTS
        if event.type in CHANGE_EVENTS:
            self._since_change = 0

    def update(self, seconds: float) -> None:
        if self._since_change is not None:
            self._since_change += seconds
            if self._since_change >= SETTLE_TIME:
                self._read_state()

    def present(self, rects: list[Rect]) -> None:
        """Show these parts of what has been painted."""
        if rects:
            sdl.present(self.native, rects)

    def keep_awake(self, awake: bool) -> None:
        """Stop the display from sleeping, or allow it to sleep again."""
        if awake != self._kept_awake:
            self._kept_awake = awake
            sdl.allow_sleep(self.native, not awake)

    def pixel(self, position: Point) -> Point:
        """Convert a mouse position to pixels, which are smaller units on a high-DPI display."""
        density = self.native.get_surface().width / self.native.size[0]
        return position[0] * density, position[1] * density

    def close(self) -> None:
        self._read_state()
        self.keep_awake(False)
        self.native.destroy()

    def _read_state(self) -> None:
        """If the window has changed, note its size, position and mode in the settings."""
        if self._since_change is None or self.minimised:
            return
        self._since_change, native, settings = None, self.native, self._settings
        maximised = sdl.is_maximised(native)
        # SDL does not report it when the window manager makes a window full screen, so that is
        # inferred: the window fills a display and has no borders. On a desktop with no bars or
        # borders a maximised window looks the same, and must not be taken for full screen.
        covers = self._covers_a_display(maximised)
        fullscreen = covers and not any(sdl.borders(native)) and (self.fullscreen or not maximised)
        if fullscreen != self.fullscreen:
            self.fullscreen = settings.fullscreen = fullscreen
            if not fullscreen:
                native.set_windowed()  # otherwise SDL still believes that it is full screen
        returning, self._needs_placing = self._needs_placing, False
        if returning and not fullscreen:
            self._place()
        elif not fullscreen:
            settings.maximised = maximised
            if not maximised:
                settings.window, settings.position = native.size, native.position

    def _covers_a_display(self, maximised: bool) -> bool:
        """Whether the window is the size of a whole display.

        Under a notch that is a little less than the display's height. Such a size is trusted only
        in a window that was made full screen, and has not since been maximised under a thin bar.
        """
        width, height = size = self.native.size
        under_a_bar = maximised and size in [display.size for display in sdl.displays(usable=True)]
        spare = NOTCH if self.fullscreen and not under_a_bar else 0
        displays = sdl.displays(usable=False)
        return any(width == it.w and it.h * (1 - spare) <= height <= it.h for it in displays)

    def _place(self) -> None:
        """Give the window its saved size and position, as far as they fit on a display."""
        rect, smallest = self._placement(sdl.borders(self.native))
        self.native.minimum_size = smallest
        if self.native.size != rect.size:  # on X11, setting the size waits for the server
            self.native.size = rect.size
        self.native.position = rect.topleft
        if self._settings.maximised:
            self.native.maximize()

    def _placement(self, borders: tuple[int, int, int, int]) -> tuple[Rect, tuple[int, int]]:
        """The rectangle that the window should have, inside its borders, and its minimum size."""
        size, position = self._settings.window, self._settings.position
        displays = sdl.displays(usable=True)
        saved = Rect(position or displays[0].topleft, size or MIN_SIZE)
        display = max(displays, key=lambda display: math.prod(display.clip(saved).size))
        top, left, bottom, right = borders
        room = display.move(left, top)
        room.size = display.w - left - right, display.h - top - bottom
        smallest = min(MIN_SIZE[0], room.w), min(MIN_SIZE[1], room.h)
        width, height = size or DEFAULT_SHAPE.fit(display.scale_by(DEFAULT_SCALE)).size
        width, height = max(width, smallest[0]), max(height, smallest[1])
        rect = Rect(0, 0, min(width, room.w), min(height, room.h))
        rect = rect.move_to(topleft=position) if position else rect.move_to(center=room.center)
        return rect.clamp(room), smallest
