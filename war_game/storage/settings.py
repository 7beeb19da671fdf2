"""settings.json: the family, the last set-up, the options and the window."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

import msgspec

from war_game.players import COURT, Family
from war_game.setup import EDITIONS, Setup
from war_game.storage import version_1
from war_game.storage.folder import MB, VERSION, File, Folder, convert, parse
from war_game.storage.troubles import BadValue, Fault

FILE = File("settings.json", limit=1 * MB)
SPEEDS = (0.5, 1.0, 2.0, 3.0)
Back = Literal["navy", "crimson", "forest", "plum", "sunrise", "ocean", "honey", "royal"]
Felt = Literal["green", "blue", "red", "slate", "plum", "teal", "walnut", "midnight"]
Voice = Literal["children", "always", "never"]  # when the narrator speaks
Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
Offset = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
Scancode = Annotated[int, msgspec.Meta(ge=0, lt=512)]
OWN_GAMES = 3  # the latest are kept
LOST = object()


class Settings(msgspec.Struct):
    version: Literal[2] = 2
    family: Family = msgspec.field(default_factory=Family)
    setup: Setup = Setup()
    own: tuple[Setup, ...] = ()  # the family's own games, put by when another was chosen
    speed: float = 1.0
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    four_colours: bool = False
    back: Back = "navy"
    felt: Felt = "green"
    meter: bool = False
    large_print: bool = False
    chatter: bool = True
    window: tuple[Pixels, Pixels] | None = None  # when neither maximised nor full screen
    fullscreen: bool = False
    position: tuple[Offset, Offset] | None = None
    maximised: bool = False
    seat_keys: tuple[Scancode, Scancode, Scancode, Scancode] | None = None  # if not the usual
    pads: tuple[str, ...] = ()  # each one's model and serial number, in their people's order
    voice: Voice | None = None  # if it has been chosen
    language: str | None = None  # its code, if not the system's

    def __post_init__(self) -> None:
        if any(setup.rung for setup in (self.setup, *self.own)):
            raise ValueError("a game of the court is started only from there")
        if self.speed in (10, 60):  # a time-lapse, which older files kept
            self.speed = 1.0
        if self.speed not in SPEEDS:
            raise ValueError(f"speed must be one of {SPEEDS}, not {self.speed}")

    @property
    def games(self) -> dict[str | None, list[Setup]]:
        """What there is to choose from: each preset's editions, and under None the family's own."""
        own = list(self.own)
        if not (self.setup.preset or any(map(self.setup.is_same_game, own))):
            own = [*own, self.setup][-OWN_GAMES:]
        return dict([*EDITIONS.items(), (None, own)])

    def choose(self, game: Setup) -> None:
        own = self.games[None]
        if game.preset:  # the one that is being left counts as the latest
            own.sort(key=self.setup.is_same_game)
        self.own, self.setup = tuple(own), game.played_by(self.setup.players)


def load(folder: Folder) -> Settings | None:
    """A bad value costs only itself."""

    def decode(data: bytes) -> Settings:
        if not isinstance(document := parse(data), dict):
            raise BadValue([])
        likely = VERSION if "family" in document else 1  # if it does not say
        try:
            return settings_in(likely, document)
        except BadValue:
            version = VERSION if document.get("version") == VERSION else likely
            lost: list[str] = []
            good = salvage(document, partial(is_valid, version), lost, key="")
            settings = settings_in(version, good)
            folder.set_aside(FILE, BadValue(lost), encode(settings))
            return settings

    return folder.load(FILE, decode)


def settings_in(version: int, document: object) -> Settings:
    if isinstance(document, dict):
        document = {"version": version} | document
    return convert(document, Settings, version_1.settings)


def is_valid(version: int, part: object) -> bool:
    try:
        settings_in(version, part)
    except Fault:
        return False
    return True


def salvage(value: object, fits: Callable[[object], bool], lost: list[str], key: str) -> object:
    """As much of the value as `fits` allows, or else LOST. Keys left out are added to `lost`.

    Every key has a default, so each part is tried alone, in an otherwise empty document.
    """
    if fits(value):
        return value
    if isinstance(value, dict) and fits({}):

        def part(name: str) -> object:
            return salvage(value[name], lambda it: fits({name: it}), lost, name)

        good = {name: kept for name in value if (kept := part(name)) is not LOST}
        # With the default id, a player would be somebody else; so would a rival with its face.
        needed = "face" if value.get("id") in COURT else "id"
        return LOST if needed in value and needed not in good else good
    if isinstance(value, list) and key in ("players", "people", "removed", "own"):
        parts = (salvage(item, lambda it: fits([it]), lost, key) for item in value)
        return [kept for kept in parts if kept is not LOST]
    lost.append(key)
    return LOST


def encode(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"
