"""Briefly shows a message in a window of its own, for when the game itself cannot start."""

from time import monotonic

import pygame

from war_game.storage.settings import Settings
from war_game.ui.device.window import Window
from war_game.ui.kit import styles
from war_game.ui.kit.canvas import Canvas

SHOWN_FOR = 2.5  # seconds
DISMISS_EVENTS = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


def show_message(words: str) -> None:
    """Show the words for SHOWN_FOR seconds, or until a key, a click or closing the window."""
    window = Window(Settings(), fullscreen=False)
    until = monotonic() + SHOWN_FOR
    while monotonic() < until:
        canvas = Canvas(window.native.get_surface(), "green", large_print=False, footer=0)
        canvas.clear()
        canvas.text(words, canvas.rect.center, styles.HEADING)
        window.present(canvas.paint())
        if pygame.event.wait(100).type in DISMISS_EVENTS:
            return
