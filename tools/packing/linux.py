"""Makes the Linux installer: a .deb, with a menu entry and AppStream data for software centres."""

import re
import shutil
import subprocess
import time
from pathlib import Path

from packing import ASSETS, IDENTIFIER, PACKAGING, run
from war_game import __version__
from war_game.shortcut import entry_text

NAME, ENDING = "linux", ".deb"


def strip(app: Path) -> None:
    """Remove the debug symbols from Python's library and the compiled modules, to save space.

    pygame's are left alone. They have few symbols, and were patched when its wheel was made, after
    which stripping may break them.
    """
    modules = [file for file in app.rglob("*.cpython-*.so") if "pygame" not in file.parts]
    run("strip", "--strip-unneeded", *app.rglob("libpython*"), *modules)


def glibc_needed(app: Path) -> str:
    """The oldest glibc that can run the app, which is the newest that any of its binaries names.

    It is read from the binaries because it depends on where the building Python was compiled.
    """
    binaries = [app / "War", *app.rglob("*.so*")]
    asked = {v for file in binaries for v in re.findall(rb"\0GLIBC_2\.(\d+)", file.read_bytes())}
    return f"2.{max(map(int, asked))}"


def installer(app: Path, work: Path) -> Path:
    """Lay the files out under `work` as they will be installed, and pack them as a .deb."""
    root = work / "deb"
    shutil.copytree(app, root / "usr/lib/war-game", symlinks=True)
    facts = {
        "identifier": IDENTIFIER,
        "version": __version__,
        "date": time.strftime("%Y-%m-%d"),
        "architecture": subprocess.getoutput("dpkg --print-architecture"),
        "glibc": glibc_needed(app),
        "kilobytes": sum(file.lstat().st_size for file in app.rglob("*")) // 1024,
    }

    def place(name: str) -> Path:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        return root / name

    def filled(template: str) -> str:
        return (PACKAGING / template).read_text(encoding="utf-8").format_map(facts)

    texts = {
        "DEBIAN/control": filled("control"),
        f"usr/share/metainfo/{IDENTIFIER}.metainfo.xml": filled("metainfo.xml"),
        "usr/share/applications/war-game.desktop": entry_text(["/usr/games/war-game"], "war-game"),
        "usr/share/doc/war-game/copyright": filled("copyright"),
    }
    for name, text in texts.items():
        place(name).write_text(text, encoding="utf-8")
    for size, kind in ("scalable", "svg"), ("512x512", "png"):
        icon = place(f"usr/share/icons/hicolor/{size}/apps/war-game.{kind}")
        shutil.copy(ASSETS / f"icon.{kind}", icon)
    place("usr/games/war-game").symlink_to("../lib/war-game/War")

    for library in root.rglob("*.so*"):
        library.chmod(0o644)  # Debian's shared libraries are not marked executable
    run("chmod", "-R", "u=rwX,go=rX", root)  # readable by all, whatever the builder's umask
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, work / "war.deb")
    return work / "war.deb"
