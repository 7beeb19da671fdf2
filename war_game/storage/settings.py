"""settings.json: the last set-up, the options and the window."""

from collections.abc import Callable
from typing import Annotated, Literal

import msgspec

from war_game.setup import Setup
from war_game.storage.folder import MB, File, Folder, decode
from war_game.storage.troubles import BadValue

FILE = File("settings.json", limit=1 * MB)
SPEEDS = (0.5, 1.0, 2.0, 3.0)
Back = Literal["navy", "crimson", "forest", "plum"]
Felt = Literal["green", "blue", "red", "slate"]
Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
Offset = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
Scancode = Annotated[int, msgspec.Meta(ge=0, lt=512)]
LOST = object()


class Settings(msgspec.Struct):
    version: Literal[1] = 1
    setup: Setup = Setup()
    speed: float = 1.0
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    four_colours: bool = False
    back: Back = "navy"
    felt: Felt = "green"
    meter: bool = False
    window: tuple[Pixels, Pixels] | None = None  # when neither maximised nor full screen
    fullscreen: bool = False
    position: tuple[Offset, Offset] | None = None
    maximised: bool = False
    seat_keys: tuple[Scancode, Scancode, Scancode, Scancode] | None = None  # if not the usual
    pads: tuple[str, ...] = ()  # each one's model and serial number, in their people's order

    def __post_init__(self) -> None:
        if self.speed in (10, 60):  # a time-lapse, which older files kept
            self.speed = 1.0
        if self.speed not in SPEEDS:
            raise ValueError(f"speed must be one of {SPEEDS}, not {self.speed}")


def load(folder: Folder) -> Settings | None:
    """A bad value costs only itself."""

    def parse(data: bytes) -> Settings:
        try:
            return decode(data, Settings)
        except BadValue:
            lost: list[str] = []
            good = salvage(decode(data, object), is_valid, lost, key="")
            if good is LOST:
                raise
            settings = msgspec.convert(good, Settings)
            folder.set_aside(FILE, BadValue(lost), encode(settings))
            return settings

    return folder.load(FILE, parse)


def is_valid(document: object) -> bool:
    try:
        msgspec.convert(document, Settings)
    except msgspec.ValidationError:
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

        return {name: kept for name in value if (kept := part(name)) is not LOST}
    if isinstance(value, list) and key == "players":  # always four, so none can be left out
        players = list(msgspec.to_builtins(Setup().players))
        for seat, player in enumerate(value[:4]):
            if (kept := salvage(player, lambda it: fits([it] * 4), lost, key)) is not LOST:
                players[seat] = kept
        if len(value) != 4:
            lost.append(key)
        return players
    lost.append(key)
    return LOST


def encode(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"
