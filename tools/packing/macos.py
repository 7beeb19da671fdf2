"""Makes the Mac's installer: a disk image, from which the app is dragged to Applications."""

import shutil
import time
from pathlib import Path

from packing import BuildError, run
from war_game import __version__
from war_game.ui.words import language

NAME, ENDING = "macos", ".dmg"
# Entries for the app's Info.plist. PyInstaller adds its identifier, name, icon and version.
INFO = {
    "CFBundleVersion": __version__,
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": language.codes(),
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSMinimumSystemVersion": "11.0",
}
PAUSES = (5, 10, 15, 20, 25, 30, 35, 40, 45)  # seconds to wait after each failure of hdiutil


def installer(app: Path, work: Path) -> Path:
    """Make a disk image under `work`, of the app and a link to Applications."""
    disk, image = work / "disk", work / "war.dmg"
    shutil.copytree(app, disk / app.name, symlinks=True)
    (disk / "Applications").symlink_to("/Applications")
    # PyInstaller only warns if it could not sign the app, so the signature is checked here.
    run("codesign", "--verify", "--deep", "--strict", disk / app.name)
    kind = ("-fs", "HFS+", "-format", "ULMO")  # ULMO is LZMA compression, which packs smallest
    # -ov overwrites whatever a failed try has left of the image.
    hdiutil("create", "-ov", "-volname", "War", "-srcfolder", disk, *kind, image)
    return image


def hdiutil(*arguments: str | Path) -> None:
    """Run Apple's disk image tool, and try again if it fails.

    On GitHub's Macs it fails at random with "Resource busy", sometimes several times in a row.
    """
    for pause in PAUSES:
        try:
            return run("hdiutil", *arguments)
        except BuildError as error:
            print(f"{error} Trying again in {pause} s.", flush=True)
            time.sleep(pause)
    return run("hdiutil", *arguments)  # if this last try fails, so does the build
