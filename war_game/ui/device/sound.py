"""Plays the sounds, if there is anything to play them on."""

from contextlib import suppress
from threading import Thread

import pygame

from war_game.assets import asset
from war_game.storage.settings import Settings
from war_game.ui.device import sdl

CARD_SOUNDS = {"deal", "flip", "lay", "collect", "sweep"}
LOOK_EVERY = 2  # seconds, at most, and only while there are sounds to play


class Speaker:
    """One channel for cards and one for everything else, so that sounds cannot pile up.

    The output may be missing, come late or go away. Looking for one can take seconds, so that is
    done on another thread, and the game is silent until it has been found.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}
        self._search: Thread | None = None
        self._found = False
        self._wanted = True
        self._wait = 0.0  # until the next search may start

    @property
    def searching(self) -> bool:
        return self._search is not None

    def notice(self, event: pygame.Event) -> None:
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and self._sounds:
            pygame.mixer.quit()
            self._sounds, self._wanted = {}, True

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._search and not self._search.is_alive():
            self._search, self._wait = None, LOOK_EVERY
            if self._found:
                self._open()
        elif self._wanted and self._wait <= 0 and not (self._search or self._sounds):
            self._search, self._wanted = Thread(target=self._look, daemon=True), False
            self._search.start()

    def play(self, name: str) -> None:
        if self._settings.muted:
            return
        self._wanted = True
        if self._sounds:
            sound = self._sounds[name]
            sound.set_volume((self._settings.volume / 100) ** 1.5)  # nearer to how ears hear it
            pygame.Channel(name in CARD_SOUNDS).play(sound)

    def close(self) -> None:
        """SDL must not be shut down in the middle of a search, unless that has hung."""
        if self._search:
            self._search.join(timeout=1)

    def _look(self) -> None:
        self._found = sdl.has_sound_output()

    def _open(self) -> None:
        with suppress(pygame.error):  # it has gone again
            pygame.mixer.init()
            files = asset("sounds").glob("[!.]*.wav")  # a file manager may leave its own files here
            self._sounds = {path.stem: pygame.Sound(path) for path in files}
