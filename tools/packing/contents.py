"""What a bundle takes with it, and what it leaves out because the game never loads it."""

import subprocess
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from typing import get_args

from packing import ASSETS, ROOT, BuildError
from war_game.ui.kit.styles import Weight
from war_game.ui.kit.typefaces import font_file

# Modules to leave out. PyInstaller would take them, as one of the game's libraries or Python's own
# has an import of each, but the game either never reaches that import or works when it fails.
UNUSED_MODULES = [
    *("numpy", "setuptools", "pkg_resources", "tkinter", "pygame.docs", "pygame.examples"),
    # Optional packages, which would be taken wherever they happen to be installed.
    *("yaml", "tomli", "tomli_w", "attrs", "jnius", "cv2", "OpenGL"),
    *("ssl", "_hashlib", "sqlite3", "asyncio", "multiprocessing", "_uuid", "_wmi"),
    *("bz2", "lzma", "_bz2", "_lzma", "_zstd"),
    "_decimal",  # has mpdecimal in it; `decimal` falls back on its twin in pure Python
    # Only a Mac needs these, to write the Info.plist of the shortcut that the game can make.
    *(() if sys.platform == "darwin" else ("plistlib", "xml", "pyexpat")),
]
# Files to leave out, on all systems and then on each. These are lower-case patterns for paths.
UNUSED_EVERYWHERE = ["*/assets/art/*", "*.po", "*/.ds_store"]
UNUSED_EVERYWHERE += ["pygame/freesansbold.ttf"]  # pygame's own font, which is GPL
UNUSED_FILES = {
    "win32": [
        *("*/icon.icns", "*/icon.png"),
        "pygame/*.dll",  # second copies: each of these DLLs is also in the folder above
        *("api-ms-win-*", "ucrtbase.dll"),  # the C runtime, which is part of Windows since 10
        # Codecs and MIDI. On Windows, SDL opens a codec only when a file needs it, and the game's
        # two formats, SVG and Vorbis, are built in.
        *("libjpeg*", "libpng*", "libtiff*", "libwebp*"),
        *("libogg*", "libopus*", "libwavpack*", "libxmp*", "portmidi.dll"),
    ],
    "darwin": ["*/icon.ico", "*/icon.png"],
    "linux": [
        *("*/icon.ico", "*/icon.icns"),
        # The C++ runtime and X11. The player's graphics driver loads these too, and needs the
        # system's own versions, which the bundle's copies would hide.
        *("libstdc++*", "libgcc_s*", "libx11*", "libxau*", "libxcb*", "libxdmcp*", "libxext*"),
        *("libxss*", "libbsd*", "libmd.*"),
    ],
}


def data() -> list[tuple[Path, str]]:
    """The game's assets and fonts: each file or folder, and where in the bundle it goes."""
    fonts = [(font_file(weight), "font_source_sans_pro/files") for weight in get_args(Weight)]
    return [(ASSETS, "war_game/assets"), *fonts]


def is_used(path: str, system: str = sys.platform) -> bool:
    """Whether the file at this path in the bundle is to be kept, on that system."""
    path = path.replace("\\", "/").lower()
    return not any(fnmatchcase(path, unused) for unused in UNUSED_EVERYWHERE + UNUSED_FILES[system])


def check_imports() -> None:
    """Fail unless every module of the game can be imported without the UNUSED_MODULES.

    Another version of a library may need one of them. PyInstaller would leave it out all the same,
    and the bundle would crash as it started.
    """
    files = sorted((ROOT / "war_game").rglob("*.py"))
    modules = [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]
    # Python refuses to import a module whose entry in sys.modules is None.
    block = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}))"
    command = [sys.executable, "-c", f"{block}; import {', '.join(modules)}"]
    trial = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace")
    if trial.returncode:
        raise BuildError(
            f"{trial.stderr}The bundle would crash with the error above. If a library needs a "
            "module that is left out, take that off the list in tools/packing/contents.py."
        )
