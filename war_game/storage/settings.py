"""settings.json: the last set-up, the options and the window."""

from typing import Annotated, Literal

import msgspec

from war_game.setup import Setup
from war_game.storage.folder import MB, File, decode

FILE = File("settings.json", limit=1 * MB)
SPEEDS = (0.5, 1.0, 2.0, 3.0, 10.0, 60.0)
Back = Literal["navy", "crimson", "forest", "plum"]
Felt = Literal["green", "blue", "red", "slate"]
Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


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
    window: tuple[Pixels, Pixels] = (1184, 666)  # fits a 1366x768 screen, title bar and all
    fullscreen: bool = False

    def __post_init__(self) -> None:
        if self.speed not in SPEEDS:
            raise ValueError(f"speed must be one of {SPEEDS}, not {self.speed}")


def parse(data: bytes) -> Settings:
    return decode(data, Settings)


def encode(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"
