"""Builds the app for this system, and packs it in dist/ as an archive that needs no Python."""

import platform
import shutil
import sys
import sysconfig
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import get_args

import PyInstaller.__main__

from war_game import __version__
from war_game.ui.kit.styles import Weight
from war_game.ui.kit.typefaces import font_file

ROOT = Path(__file__).resolve().parents[1]
BUNDLED = (
    "pygame-ce",
    "font-source-sans-pro",
    "msgspec",
    "platformdirs",
    "filelock",
    "pyinstaller",
)
# The game uses none of these, but pygame or the standard library would bring them along.
LEFT_OUT = ("numpy", "tkinter", "setuptools", "pkg_resources", "pygame.docs", "pygame.examples")


def build(work: Path) -> Path:
    """Returns a folder with the app in it."""
    data = {ROOT / "assets": "war_game/assets"}
    for weight in get_args(Weight):
        data[font_file(weight)] = "font_source_sans_pro/files"
    icon = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
    PyInstaller.__main__.run(
        [
            str(ROOT / "war_game/__main__.py"),
            *("--name=War", "--onedir", "--windowed", "--log-level=WARN", f"--paths={ROOT}"),
            *(f"--{place}path={work / place}" for place in ("dist", "work", "spec")),
            *(f"--add-data={source}:{target}" for source, target in data.items()),
            *(f"--exclude-module={module}" for module in LEFT_OUT),
            *([f"--icon={ROOT / 'assets' / icon}"] if icon else []),
        ]
    )
    folder = work / "dist/War"
    if sys.platform == "darwin":  # the .app holds its own copy of everything
        shutil.rmtree(folder)
        folder.mkdir()
        (work / "dist/War.app").rename(folder / "War.app")
    for runtime in ("libstdc++.so.6", "libgcc_s.so.1"):  # a graphics driver needs the system's own
        (folder / "_internal" / runtime).unlink(missing_ok=True)
    return folder


def add_licences(folder: Path) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "docs/credits.md", folder)
    for name in BUNDLED:
        files = distribution(name).files or []
        licence = next(file for file in files if file.stem in ("LICENSE", "COPYING", "LGPL"))
        shutil.copy(licence.locate(), folder / f"{name}.txt")
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = [Path(home, "LICENSE.txt") for home in homes]
    shutil.copy(next(path for path in python if path.exists()), folder / "python.txt")


def main() -> None:
    name = f"war-{__version__}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"  # a zip would lose links and permissions
    with tempfile.TemporaryDirectory() as work:
        folder = build(Path(work))
        add_licences(folder / "Licences")
        print(shutil.make_archive(str(ROOT / "dist" / name), kind, folder.parent, folder.name))


if __name__ == "__main__":
    main()
