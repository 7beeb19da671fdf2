"""Plays the sound effects and the narrator's recordings, if there is a sound output."""

from collections import deque
from contextlib import suppress
from pathlib import Path
from random import randrange
from threading import Thread

import pygame

from war_game.assets import asset
from war_game.storage.settings import Settings
from war_game.ui.device import sdl

VOICE_CHANNEL, CHANNEL_COUNT = 0, 40
BUFFER = 1024  # samples, or 23 ms. pygame's own 512 wakes the process twice as often
FADE = 0.06  # seconds that the narrator takes to fade out when broken off
GAIN_UNDER_VOICE = 0.6  # sound effects are turned down while the narrator speaks
FAR_GAIN = 0.25  # the gain in the opposite speaker, for a sound at one edge of the window
SEARCH_EVERY = 2  # the fewest seconds between searches for a sound output


class Speaker:
    """Plays each sound on a channel of its own, so that none cuts another off.

    The output may be missing, come late or go away. Looking for one can take seconds, so that is
    done on another thread, and the game is silent until it has been found.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # The files of each sound's takes (its alternative recordings), by the sound's name. This is
        # empty while there is no output.
        self._takes: dict[str, deque[Path]] = {}
        self._loaded: dict[Path, pygame.Sound] = {}  # a file is read when it is first played
        self._search: Thread | None = None
        self._found = False
        self._search_due = True  # a search is repeated only while there are sounds to play
        self._wait = 0.0  # seconds until the next search may start

    @property
    def searching(self) -> bool:
        return self._search is not None

    def handle_event(self, event: pygame.Event) -> None:
        """Close the mixer if an output device has been removed, so that a new search starts."""
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and self._takes:
            pygame.mixer.quit()
            self._takes, self._loaded, self._search_due = {}, {}, True

    def update(self, seconds: float) -> None:
        """Let time pass, and start or finish a search for an output as needed."""
        self._wait -= seconds
        if self._search and not self._search.is_alive():
            self._search, self._wait = None, SEARCH_EVERY
            if self._found:
                self._open()
        elif self._search_due and self._wait <= 0 and not (self._search or self._takes):
            self._search, self._search_due = Thread(target=self._probe, daemon=True), False
            self._search.start()

    def play(self, name: str, pan: float = 0, gain: float = 1) -> None:
        """Play a sound, picking any of its takes but the last one heard.

        `pan` runs from -1, on the left, to 1, on the right.
        """
        if self._audible() and (channel := self._free_channel()):
            takes = self._takes[name]
            takes.rotate(1 + randrange(max(len(takes) - 1, 1)))
            if takes[0] not in self._loaded:
                self._loaded[takes[0]] = pygame.Sound(takes[0])
            gain *= GAIN_UNDER_VOICE if pygame.Channel(VOICE_CHANNEL).get_busy() else 1
            left, right = (gain * (1 - max(away, 0) * (1 - FAR_GAIN)) for away in (pan, -pan))
            self._start(self._loaded[takes[0]], channel, left, right)

    def speak(self, recording: str) -> float:
        """Start one of the narrator's recordings, and return its length in seconds.

        The length is 0 if the phrase has no recording or nothing can be heard.
        """
        if not (self._audible() and asset(recording).exists()):
            return 0
        sound = pygame.Sound(asset(recording))
        self._start(sound, pygame.Channel(VOICE_CHANNEL), 1, 1)
        return sound.get_length()

    def stop_speaking(self) -> None:
        if self._takes:
            pygame.Channel(VOICE_CHANNEL).fadeout(round(1000 * FADE))

    def close(self) -> None:
        """Wait for any search, as SDL must not shut down during one, but give up if it hangs."""
        if self._search:
            self._search.join(timeout=1)

    def _audible(self) -> bool:
        """Whether a sound would be heard now. Unless muted, this also requests a new search."""
        self._search_due |= not self._settings.muted
        return bool(self._takes) and not self._settings.muted

    def _free_channel(self) -> pygame.Channel | None:
        channels = map(pygame.Channel, range(VOICE_CHANNEL + 1, CHANNEL_COUNT))
        return next((channel for channel in channels if not channel.get_busy()), None)

    def _start(
        self, sound: pygame.Sound, channel: pygame.Channel, left: float, right: float
    ) -> None:
        """Play a sound, with a gain for each speaker.

        The channel's volume is set every time, because a fade that is cut short by the next sound
        leaves the channel as quiet as the fade had made it.
        """
        # The power of 1.5 brings the volume setting nearer to how loudness is heard.
        sound.set_volume((self._settings.volume / 100) ** 1.5)
        channel.play(sound)
        channel.set_volume(left, right)

    def _probe(self) -> None:
        self._found = sdl.has_sound_output()

    def _open(self) -> None:
        with suppress(pygame.error):  # the output may have gone since it was found
            # The mixer is kept to stereo, since it cannot pan or set a gain for more speakers.
            # SDL spreads the stereo over whatever the device has.
            pygame.mixer.init(
                channels=2, buffer=BUFFER, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
            )
            pygame.mixer.set_num_channels(CHANNEL_COUNT)
            for path in sorted(asset("sounds").glob("*-?.ogg")):
                self._takes.setdefault(path.stem[:-2], deque()).append(path)
