"""Has PyInstaller turn the game into a folder that needs no Python."""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE

from packing import ASSETS, IDENTIFIER, PACKAGING, ROOT, contents, licences, linux, macos, windows
from war_game import __version__


def freeze(work: Path) -> Path:
    """Build the app under `work`, and return it: a folder named War, or on a Mac, War.app."""
    contents.check_imports()
    places = (f"--{place}path={work / place}" for place in ("dist", "work"))
    PyInstaller.__main__.run([str(PACKAGING / "war.spec"), "--log-level=WARN", *places])
    return work / "dist" / ("War.app" if sys.platform == "darwin" else "War")


def assemble(dist: str) -> None:
    """Find what the game needs, drop what it never loads, add the licences, and make the app.

    PyInstaller calls this, through packaging/war.spec, with the folder that the app goes in.
    """
    found = Analysis(
        [ROOT / "war_game/__main__.py"],
        pathex=[str(ROOT)],
        datas=contents.data(),
        excludes=contents.UNUSED_MODULES,
    )
    files = [entry for entry in found.binaries + found.datas if contents.is_used(entry[0])]
    texts = Path(dist, "Licences")
    licences.collect(licences.parts_of(found.pure + files) | licences.built_in_parts(), texts)

    looks = windows.program_details() if sys.platform == "win32" else {}
    program = EXE(
        PYZ(found.pure), found.scripts, name="War", console=False, exclude_binaries=True, **looks
    )
    folder = COLLECT(program, files, name="War")
    if sys.platform == "darwin":  # BUNDLE signs the app, so the licences cannot be added after it
        BUNDLE(
            folder,
            Tree(str(texts), prefix=texts.name),
            name="War.app",
            icon=str(ASSETS / "icon.icns"),
            bundle_identifier=IDENTIFIER,
            version=__version__,
            info_plist=macos.INFO,
        )
    else:
        shutil.move(texts, folder.name)
    if sys.platform == "linux":
        linux.strip(Path(folder.name))
