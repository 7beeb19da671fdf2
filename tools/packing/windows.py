"""Makes the Windows installer with NSIS, and draws its pictures from the game's art."""

import io
import shutil
from pathlib import Path

import pygame

from packing import ASSETS, PACKAGING, run
from war_game import __version__
from war_game.ui.kit import theme

NAME, ENDING = "windows", "-setup.exe"
# The pictures are drawn at this many times NSIS's size, as it stretches them on a high-DPI screen.
SHARPNESS = 2


def program_details() -> dict[str, object]:
    """War.exe's icon, and the version resource that Explorer and Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info  # cannot be imported on other systems

    numbers = [int(number) for number in f"{__version__}.0".split(".")]
    words = dict.fromkeys(("ProductName", "FileDescription", "InternalName"), "War")
    words |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    words["OriginalFilename"] = "War.exe"
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(*pair) for pair in words.items()]
    resource = info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
    return {"icon": str(ASSETS / "icon.ico"), "version": resource}


def installer(app: Path, work: Path) -> Path:
    """Compile packaging/war.nsi into an installer under `work`.

    That script names its files by relative paths, so it and its pictures are put beside the app.
    """
    folder = app.parent
    shutil.copy(PACKAGING / "war.nsi", folder)
    shutil.copy(ASSETS / "icon.ico", folder)
    pygame.image.save(side_picture(), folder / "side.bmp")
    pygame.image.save(header_picture(), folder / "header.bmp")
    run("makensis", "-V2", "-WX", f"-DVERSION={__version__}", "war.nsi", folder=folder)
    return (folder / "war-setup.exe").rename(work / "war-setup.exe")


def side_picture() -> pygame.Surface:
    """The tall picture on the installer's first and last pages. Wordless, to suit any language."""
    lit, dark = theme.FELTS["green"]
    shades = pygame.Surface((1, 3), depth=24)
    shades.fill(dark)
    shades.set_at((0, 1), lit)
    picture = pygame.transform.smoothscale(shades, (164 * SHARPNESS, 314 * SHARPNESS))
    draw(picture, "pictures/crown", (82, 72), width=92)
    draw(picture, "backs/crimson", (56, 182), width=76, tilt=14)
    draw(picture, "cards/AS", (104, 196), width=76, tilt=-10)
    return picture


def header_picture() -> pygame.Surface:
    """The strip with the game's icon, at the top of the installer's other pages."""
    picture = pygame.Surface((150 * SHARPNESS, 57 * SHARPNESS), depth=24)
    picture.fill("white")
    draw(picture, "icon", (120, 28), width=48)
    return picture


def draw(
    picture: pygame.Surface, art: str, middle: tuple[int, int], width: int, tilt: int = 0
) -> None:
    """Draw one of the game's SVGs on the picture, placed in NSIS's pixels and tilted in degrees.

    The art is turned at twice its size and then shrunk, which gives it smooth edges.
    """
    across = 2 * SHARPNESS * width
    svg = (ASSETS / f"{art}.svg").read_text("utf-8").replace("currentColor", theme.SUIT_INKS["S"])
    large = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (across, 2 * across))
    image = pygame.transform.smoothscale_by(pygame.transform.rotozoom(large, tilt, 1), 0.5)
    picture.blit(image, image.get_rect(center=pygame.Vector2(middle) * SHARPNESS))
