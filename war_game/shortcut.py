"""Puts War in the applications menu and on the desktop.

pyshortcuts was no use here: it does not quote a path with spaces, and cannot remove what it made.
"""

import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from war_game.assets import asset


def install() -> list[Path]:
    make = {"win32": windows_link, "darwin": mac_app}.get(sys.platform, desktop_entry)
    menu, desktop = places()
    menu.parent.mkdir(parents=True, exist_ok=True)
    made = [menu, desktop] if desktop.parent.is_dir() else [menu]
    for path in made:
        make(path)
    return made


def remove() -> list[Path]:
    found = [path for path in places() if path.exists()]
    for path in found:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    return found


def places() -> tuple[Path, Path]:
    """In the menu, and on the desktop."""
    if sys.platform == "win32":
        menu, name = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs"), "War.lnk"
    elif sys.platform == "darwin":  # not War.app, which may be the game itself
        menu, name = Path.home() / "Applications", "Play War.app"
    else:
        menu, name = platformdirs.user_data_path() / "applications", "war-game.desktop"
    return menu / name, platformdirs.user_desktop_path() / name


def command() -> list[str]:
    """What starts this very copy of the game."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    python = Path(sys.executable)
    return [
        str(python.with_name("pythonw.exe") if sys.platform == "win32" else python),
        "-m",
        "war_game",
    ]


def desktop_entry(path: Path) -> None:
    def value(text: str) -> str:
        return text.replace("\\", "\\\\").replace("\n", "\\n")

    def quoted(word: str) -> str:
        return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'

    path.write_text(
        "[Desktop Entry]\n"
        "Type=Application\n"
        "Name=War\n"
        "Comment=The card game, for two to four players\n"
        f"Exec={value(' '.join(map(quoted, command())))}\n"
        f"Icon={value(str(asset('icon.png')))}\n"
        "Terminal=false\n"
        "Categories=Game;CardGame;\n"
        "StartupWMClass=war-game\n",
        encoding="utf-8",
    )
    path.chmod(0o755)


def mac_app(path: Path) -> None:
    contents = path / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    info = {"CFBundleExecutable": "war", "CFBundleIconFile": "icon", "CFBundlePackageType": "APPL"}
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
    shutil.copyfile(asset("icon.icns"), contents / "Resources/icon.icns")
    script = contents / "MacOS/war"
    script.write_text(f"#!/bin/sh\nexec {shlex.join(command())}\n", encoding="utf-8")
    script.chmod(0o755)


def windows_link(path: Path) -> None:
    """The paths travel in the environment, so that PowerShell never reads them as code."""
    target, *arguments = command()
    paths = {"LINK": str(path), "TARGET": target, "ICON": str(asset("icon.ico"))}
    script = (
        "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK);"
        "$link.TargetPath = $env:TARGET; $link.IconLocation = $env:ICON;"
        f"$link.Arguments = '{' '.join(arguments)}'; $link.Save()"
    )
    if subprocess.call(["powershell", "-NoProfile", "-Command", script], env=os.environ | paths):
        raise OSError(f"PowerShell could not make {path}")
