"""What a bundle takes with it, and what it leaves out because the game never loads it."""

import subprocess
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from typing import get_args

from packing import ASSETS, ROOT, BuildError
from war_game.ui.kit.styles import Weight
from war_game.ui.kit.typefaces import font_file

# pygame, filelock or the standard library can import these, and does without them.
UNUSED_MODULES = [
    *("numpy", "setuptools", "pkg_resources", "tkinter", "pygame.docs", "pygame.examples"),
    *("ssl", "_hashlib", "sqlite3", "asyncio", "multiprocessing", "_uuid", "_wmi"),
    *("bz2", "lzma", "_bz2", "_lzma", "_zstd"),
    "_decimal",  # has mpdecimal in it; `decimal` falls back on its twin in pure Python
    *(() if sys.platform == "darwin" else ("plistlib", "xml", "pyexpat")),  # for a Mac's shortcut
]
# Patterns for paths in the bundle, in lower case.
UNUSED_EVERYWHERE = ["*/assets/art/*", "*.po", "*/.ds_store", "pygame/freesansbold.ttf"]
UNUSED_FILES = {
    "win32": [
        *("*/icon.icns", "*/icon.png"),
        "pygame/*.dll",  # each is also in the folder above
        *("api-ms-win-*", "ucrtbase.dll"),  # part of Windows since 10
        # Here SDL opens a codec only when a file needs it, and has SVG and Vorbis built in.
        *("libjpeg*", "libpng*", "libtiff*", "libwebp*"),
        *("libogg*", "libopus*", "libwavpack*", "libxmp*", "portmidi.dll"),
    ],
    "darwin": ["*/icon.ico", "*/icon.png"],
    "linux": [
        *("*/icon.ico", "*/icon.icns"),
        # The system's graphics driver needs the system's own copies of these.
        *("libstdc++*", "libgcc_s*", "libx11*", "libxau*", "libxcb*", "libxdmcp*", "libxext*"),
        *("libxss*", "libbsd*", "libmd.*"),
    ],
}


def data() -> list[tuple[Path, str]]:
    """Each file or folder that is not code, and the folder that it goes to."""
    fonts = [(font_file(weight), "font_source_sans_pro/files") for weight in get_args(Weight)]
    return [(ASSETS, "war_game/assets"), *fonts]


def is_used(path: str, system: str = sys.platform) -> bool:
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
