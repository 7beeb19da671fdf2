"""The narrator, who says lines aloud. A line is a few phrases, each of which is a recording."""

import re
import unicodedata
from collections import deque
from functools import cache

from war_game.assets import asset
from war_game.storage.settings import Settings, Voice
from war_game.ui.device.sound import FADE, Speaker
from war_game.ui.words import language
from war_game.ui.words.spoken import Line

PHRASE_GAP = 0.04  # seconds
WORD = r"\w+"


def recording_path(phrase: str) -> str:
    """The path in assets/ of a phrase's recording, which is named after its unaccented words."""
    letters = unicodedata.normalize("NFKD", phrase.lower())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return f"voice/{language.current()}/{'-'.join(re.findall(WORD, plain))}.ogg"


@cache
def has_voice(code: str) -> bool:
    return asset(f"voice/{code}").is_dir()


def voice_setting(settings: Settings) -> Voice:
    """When the narrator speaks: as the settings say, or never if the language has no voice."""
    return (settings.voice or "children") if has_voice(language.current()) else "never"


class Narrator:
    """Says one line at a time, and breaks off when that line is no longer on the screen.

    The game never waits for the narrator to finish.
    """

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self.on = False
        self._screen_line: Line = ()
        self._phrases: deque[str] = deque()
        self._wait = 0.0  # seconds until the next phrase may start

    @property
    def has_more_to_say(self) -> bool:
        """Whether any phrase has yet to be started. The one being heard does not count."""
        return bool(self._phrases)

    def set_line(self, line: Line, on: bool) -> None:
        """Say the screen's current line if it has changed, and switch the narrator on or off.

        If the line has only grown longer, just the new part is said.
        """
        said, switched = self._screen_line, on != self.on
        self._screen_line, self.on = line, on
        if switched or line[: len(said)] != said or (line and not said):
            self.say(line)
        elif on:
            self._phrases += line[len(said) :]

    def repeat(self) -> None:
        self.say(self._screen_line)

    def say(self, line: Line) -> None:
        """Break off whatever is being said, and say this line instead if the narrator is on."""
        self._speaker.stop_speaking()
        self._phrases, self._wait = deque(line if self.on else ()), FADE

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._phrases and self._wait <= 0:
            self._wait = self._speaker.speak(recording_path(self._phrases.popleft())) + PHRASE_GAP
