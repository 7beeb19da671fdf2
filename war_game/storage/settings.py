"""settings.json: the last set-up, Our rules, the options and the window."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Annotated, Any, Literal

import msgspec

from war_game.family.players import COURT, Back
from war_game.games.setup import Setup
from war_game.storage import migrations
from war_game.storage.folder import MB, Document, File, Folder, convert, parse
from war_game.storage.problems import BadValueError, FileError

FILE = File("settings.json", limit=2 * MB)
SPEEDS = (0.5, 1.0, 2.0, 3.0)
Felt = Literal["green", "blue", "red", "slate", "plum", "teal", "walnut", "midnight"]
Voice = Literal["children", "always", "never"]  # when the narrator speaks
Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
Offset = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
Scancode = Annotated[int, msgspec.Meta(ge=0, lt=512)]
MAX_HOUSE_RULES = 100  # how many of the family's own sets of rules can be kept
MAX_SALVAGE_TRIES = 2000  # a damaged file is given up after this many of its parts have been tried
LIST_KEYS = ("players", "own", *migrations.SETTINGS_LISTS)  # salvaged item by item
LOST = object()  # what `salvage` returns for a value of which nothing can be used


class Settings(msgspec.Struct):
    """What is in the file, and what the menus change. A missing key takes its default."""

    version: Literal[4] = 4
    setup: Setup = Setup()
    # The "Our rules" list: every set of house rules that the family has made, the latest first.
    own: Annotated[tuple[Setup, ...], msgspec.Meta(max_length=MAX_HOUSE_RULES)] = ()
    length_picked: bool = False  # once a length is picked, choosing a game does not change it
    speed: float = 1.0
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    four_colours: bool = False
    back: Back = "navy"
    felt: Felt = "green"
    large_print: bool = False
    chatter: bool = True
    window: tuple[Pixels, Pixels] | None = None  # the size when not maximised or full screen
    fullscreen: bool = False
    position: tuple[Offset, Offset] | None = None  # the window's left and top, if known
    maximised: bool = False
    seat_keys: tuple[Scancode, Scancode, Scancode, Scancode] | None = None  # from the left
    pads: tuple[str, ...] = ()  # each gamepad's model and serial number, in their owners' order
    voice: Voice | None = None  # None means "children"
    language: str | None = None  # a language code; None or an unknown code means the system's

    def __post_init__(self) -> None:
        if any(setup.court_rival for setup in (self.setup, *self.own)):
            raise ValueError("a game of the court is started only from there")
        if self.speed not in SPEEDS:
            raise ValueError(f"speed must be one of {SPEEDS}, not {self.speed}")

    def keep(self, setup: Setup) -> None:
        """Put house rules first in Our rules, if there is room. A ready-made game is ignored."""
        if setup.preset == "ours" and self.has_room_for(setup):
            named = replace(setup, name=self.name_of(setup) or setup.name)
            self.own = named, *self._others(setup)

    def name_of(self, setup: Setup) -> str:
        """The name that Our rules has for this set of rules, if any."""
        return next((kept.name for kept in self.own if kept.has_rules_of(setup)), "")

    def rename(self, setup: Setup, name: str) -> None:
        """Name a set of rules, which puts it in Our rules."""
        self.forget(setup)
        self.keep(replace(setup, name=name))
        if self.setup.has_rules_of(setup):
            self.setup = replace(self.setup, name=name)

    def has_room_for(self, setup: Setup) -> bool:
        return len(self._others(setup)) < MAX_HOUSE_RULES

    def forget(self, setup: Setup) -> None:
        self.own = self._others(setup)

    def _others(self, setup: Setup) -> tuple[Setup, ...]:
        return tuple(kept for kept in self.own if not kept.has_rules_of(setup))

    def choose(self, game: Setup) -> None:
        """Make this the current set-up, with the same players and any length that was picked.

        House rules that were saved with a clock keep that clock.
        """
        if self.length_picked and not (game.preset == "ours" and game.minutes):
            game = replace(game, minutes=self.setup.minutes)
        self.setup = game.played_by(self.setup.players)


def load(folder: Folder) -> tuple[Settings, Document] | None:
    """The settings and their JSON, or None. Each bad value is replaced by its default."""

    def decode(data: bytes) -> tuple[Settings, Document]:
        if not isinstance(document := parse(data), dict):
            raise BadValueError([])
        version = {"version": migrations.version_of_settings(document)}
        try:
            return settings_in(version | document), version | document
        except BadValueError as error:
            lost: list[str] = []
            good = salvage(document, validator(version, error), lost, key="")
            assert isinstance(good, dict)
            good = version | good
            settings = settings_in(good)
            folder.set_aside(FILE, BadValueError(list(dict.fromkeys(lost))), encode(good))
            return settings, good

    return folder.load(FILE, decode)


def settings_in(document: Document) -> Settings:
    return convert(document, Settings, migrations.SETTINGS)


def validator(version: Document, error: FileError) -> Callable[[Any], bool]:
    """A function that tests a document, and raises `error` once it has been called too often."""
    tries = count()

    def is_valid(part: Document) -> bool:
        if next(tries) == MAX_SALVAGE_TRIES:
            raise error
        try:
            settings_in(version | part)
        except FileError:
            return False
        return True

    return is_valid


def salvage(value: object, fits: Callable[[object], bool], lost: list[str], key: str) -> object:
    """As much of the value as `fits` allows, or else LOST. Keys left out are added to `lost`.

    Every key has a default, so each part is tried alone, in an otherwise empty document.
    """
    if fits(value):
        return value
    if isinstance(value, dict) and fits({}):

        def salvage_key(name: str) -> object:
            return salvage(value[name], lambda part: fits({name: part}), lost, name)

        good = {name: kept for name in value if (kept := salvage_key(name)) is not LOST}
        # A player is dropped whole if their id is lost or, for a rival, its face. The default for
        # either would turn them into somebody else.
        needed = "face" if value.get("id") in COURT else "id"
        return LOST if needed in value and needed not in good else good
    if isinstance(value, list) and key in LIST_KEYS:
        parts = (salvage(item, lambda part: fits([part]), lost, key) for item in value)
        return [kept for kept in parts if kept is not LOST]
    lost.append(key)
    return LOST


def encode(settings: Settings | Document) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"
