"""A few words in a small window of their own, which goes away by itself."""

from time import monotonic

import pygame

from war_game.ui.kit import styles, theme
from war_game.ui.kit.lettering import lettering

SHOWN_FOR = 2.5  # seconds
DISMISSALS = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


def placard(words: str) -> None:
    size, colour, weight = styles.SUBHEADING
    image = lettering(words, weight, int(size), colour)
    window = pygame.Window("War", (image.width + 120, image.height + 100))
    until = monotonic() + SHOWN_FOR
    while monotonic() < until and pygame.event.wait(50).type not in DISMISSALS:
        surface = window.get_surface()
        surface.fill(theme.INK)
        surface.blit(image, image.get_rect(center=surface.get_rect().center))
        window.flip()
    window.destroy()
