"""Plays the sounds, if there is anything to play them on."""

from contextlib import suppress

import pygame

from war_game.assets import asset
from war_game.storage.settings import Settings

CARD_SOUNDS = {"deal", "flip", "lay", "collect"}


class Speaker:
    """One channel for cards and one for everything else, so that sounds cannot pile up."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}

    def switch_on(self) -> None:
        with suppress(pygame.error):  # no audio device: play on in silence
            pygame.mixer.init()
            files = asset("sounds").glob("[!.]*.wav")  # a file manager may leave its own files here
            self._sounds = {path.stem: pygame.Sound(path) for path in files}

    def play(self, name: str) -> None:
        if self._sounds and not self._settings.muted:
            sound = self._sounds[name]
            sound.set_volume((self._settings.volume / 100) ** 1.5)  # nearer to how ears hear it
            pygame.Channel(name in CARD_SOUNDS).play(sound)
