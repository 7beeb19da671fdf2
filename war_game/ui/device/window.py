"""The window on the desktop."""

import pygame

from war_game.storage.settings import Settings

Point = tuple[float, float]
SMALLEST = (800, 600)
BACK_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)


class Window:
    """pygame's window, opened as it was left. Its size and state are kept in the settings."""

    def __init__(self, settings: Settings, fullscreen: bool) -> None:
        self._settings = settings
        screen = pygame.display.get_desktop_sizes()[0]
        size = list(map(max, SMALLEST, map(min, settings.window, screen)))
        self.native = pygame.Window("War", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.minimised = False
        self.fullscreen = fullscreen or settings.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)

    def toggle_fullscreen(self) -> None:
        self.fullscreen = self._settings.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED or event.type in BACK_IN_SIGHT:
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.WINDOWSIZECHANGED and not self.fullscreen:
            self._settings.window = self.native.size

    def pixel(self, position: Point) -> Point:
        """Where the mouse is. On a high-DPI screen it moves in units of several pixels."""
        density = self.native.get_surface().width / self.native.size[0]
        return position[0] * density, position[1] * density
