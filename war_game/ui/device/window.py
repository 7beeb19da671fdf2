"""The window on the desktop."""

import pygame
from pygame import Rect

from war_game.storage.settings import Settings
from war_game.ui.device import sdl
from war_game.ui.words import language

Point = tuple[float, float]

SMALLEST = (800, 600)  # unless the screen is smaller still
FIRST_SHAPE, FIRST_SHARE = Rect(0, 0, 16, 9), 0.85  # of the screen, for the very first window
LIKELY_BORDERS = (40, 8, 8, 8)  # until the window is there to be measured
STILL_AFTER = 0.3  # seconds
BACK_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
CHANGES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, *BACK_IN_SIGHT)


class Window:
    """pygame's window, opened as it was left but always wholly on a screen.

    The window manager can maximise it or make it full screen too, and tells of that in pieces and
    in any order. So the events only say when to look, and the state is read off the window itself
    once it has stopped changing, and kept in the settings.
    """

    def __init__(self, settings: Settings, fullscreen: bool) -> None:
        self._settings = settings
        self._since_change: float | None = None  # seconds since the last change
        self._returning = False  # from full screen
        self._awake = False
        self.minimised = False
        self.fullscreen = fullscreen or settings.fullscreen
        rect, _ = self._plan(LIKELY_BORDERS)
        self.native = pygame.Window(
            language.title(), rect.size, rect.topleft, resizable=True, allow_high_dpi=True
        )
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self._place()

    def toggle_fullscreen(self) -> None:
        self._read_state()
        self.fullscreen = self._settings.fullscreen = not self.fullscreen
        # SDL skips a change that it believes to be made, and may not know what the manager did.
        if self.fullscreen:
            self.native.set_windowed()
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_fullscreen(desktop=True)
            self.native.set_windowed()
            self._returning, self._since_change = True, 0  # it is placed once its borders are back

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED or event.type in BACK_IN_SIGHT:
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        if event.type in CHANGES:
            self._since_change = 0

    def update(self, seconds: float) -> None:
        if self._since_change is not None:
            self._since_change += seconds
            if self._since_change >= STILL_AFTER:
                self._read_state()

    def keep_awake(self, awake: bool) -> None:
        """Whether to stop the screen from sleeping."""
        if awake != self._awake:
            self._awake = awake
            sdl.allow_sleep(self.native, not awake)

    def pixel(self, position: Point) -> Point:
        """Where the mouse is. On a high-DPI screen it moves in units of several pixels."""
        density = self.native.get_surface().width / self.native.size[0]
        return position[0] * density, position[1] * density

    def close(self) -> None:
        self._read_state()
        self.keep_awake(False)
        self.native.destroy()

    def _read_state(self) -> None:
        if self._since_change is None or self.minimised:
            return
        self._since_change, native, settings = None, self.native, self._settings
        maximised = sdl.is_maximised(native)
        # SDL does not report the manager's full screen, so go by its look: it fills a screen, and
        # has no borders. With no bars or borders a maximised window may too, and that is not it.
        covers = native.size in [screen.size for screen in sdl.screens(usable=False)]
        fullscreen = covers and not any(sdl.borders(native)) and (self.fullscreen or not maximised)
        if fullscreen != self.fullscreen:
            self.fullscreen = settings.fullscreen = fullscreen
            if not fullscreen:
                native.set_windowed()  # or SDL would go on believing otherwise
        returning, self._returning = self._returning, False
        if returning and not fullscreen:
            self._place()
        elif not fullscreen:
            settings.maximised = maximised
            if not maximised:
                settings.window, settings.position = native.size, native.position

    def _place(self) -> None:
        rect, smallest = self._plan(sdl.borders(self.native))
        self.native.minimum_size = smallest
        if self.native.size != rect.size:  # on X11, setting it waits for the server
            self.native.size = rect.size
        self.native.position = rect.topleft
        if self._settings.maximised:
            self.native.maximize()

    def _plan(self, borders: tuple[int, int, int, int]) -> tuple[Rect, tuple[int, int]]:
        """Where the window belongs, less its borders, and how small it may be made."""
        size, position = self._settings.window, self._settings.position
        screens = sdl.screens(usable=True)
        left_at = Rect(position or screens[0].topleft, size or SMALLEST)
        screen = max(screens, key=lambda screen: screen.clip(left_at).w * screen.clip(left_at).h)
        top, left, bottom, right = borders
        room = Rect(
            screen.x + left, screen.y + top, screen.w - left - right, screen.h - top - bottom
        )
        smallest = min(SMALLEST[0], room.w), min(SMALLEST[1], room.h)
        width, height = size or FIRST_SHAPE.fit(screen.scale_by(FIRST_SHARE)).size
        rect = Rect(
            0, 0, min(max(width, smallest[0]), room.w), min(max(height, smallest[1]), room.h)
        )
        rect = rect.move_to(topleft=position) if position else rect.move_to(center=room.center)
        return rect.clamp(room), smallest
