"""The window, and a canvas that always fits it."""

import pygame

from war_game.storage.settings import Settings
from war_game.ui.drawing.canvas import Canvas, Point

SMALLEST = (800, 600)
BACK_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)


class Display:
    def __init__(self, settings: Settings, fullscreen: bool) -> None:
        self._settings = settings
        screen = pygame.display.get_desktop_sizes()[0]
        size = list(map(max, SMALLEST, map(min, settings.window, screen)))
        self.window = pygame.Window("War", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST
        self.minimised = False
        self.fullscreen = fullscreen or settings.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        self.canvas = Canvas(self.window.get_surface(), settings.felt)

    def toggle_fullscreen(self) -> None:
        self.fullscreen = self._settings.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED or event.type in BACK_IN_SIGHT:
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.WINDOWSIZECHANGED and not self.fullscreen:
            self._settings.window = self.window.size

    def fit(self) -> bool:
        """Call before drawing: a resize frees the old surface. True if the canvas is new."""
        surface, felt = self.window.get_surface(), self._settings.felt
        changed = (surface.size, felt) != (self.canvas.size, self.canvas.felt)
        if changed:
            self.canvas = Canvas(surface, felt)
        self.canvas.surface = surface
        return changed

    def locate(self, position: Point) -> Point:
        """From the mouse to the stage. On a high-DPI screen it moves in units of several pixels."""
        density = self.canvas.size[0] / self.window.size[0]
        return self.canvas.point((position[0] * density, position[1] * density))
