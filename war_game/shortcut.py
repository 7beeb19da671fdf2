"""Makes and removes the shortcuts to War in the applications menu and on the desktop.

The pyshortcuts package is not used because it does not quote a path with spaces, and cannot remove
what it has made.
"""

import ctypes
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from uuid import UUID

import platformdirs

from war_game.assets import asset
from war_game.ui.words import language

# The COM identifiers of Windows' shortcut class, and of the two interfaces to it that are used.
SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
# The index of each method that is used, in its COM interface's table of methods.
QUERY_INTERFACE, RELEASE, SAVE, SET_ARGUMENTS, SET_ICON, SET_PATH = 0, 2, 6, 11, 17, 20


def install() -> list[Path]:
    """Make the menu's shortcut, and the desktop's if there is a desktop. Returns their paths."""
    if sys.platform == "win32":
        make = write_windows_link
    else:
        make = write_mac_app if sys.platform == "darwin" else write_desktop_entry
    menu, desktop = places()
    menu.parent.mkdir(parents=True, exist_ok=True)
    # On Linux, the desktop folder is disabled by setting it to the home folder.
    has_desktop = desktop.parent.is_dir() and desktop.parent.resolve() != Path.home().resolve()
    made = [menu, desktop] if has_desktop else [menu]
    for path in made:
        make(path)
    return made


def remove() -> list[Path]:
    """Delete whichever shortcuts exist, and return their paths."""
    found = [path for path in places() if path.exists()]
    for path in found:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    return found


def places() -> tuple[Path, Path]:
    """The paths of the two shortcuts on this system: the menu's, and then the desktop's."""
    if sys.platform == "win32":
        menu, name = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs"), "War.lnk"
    elif sys.platform == "darwin":  # the name is not War.app, because that may be the game itself
        menu, name = Path.home() / "Applications", "Play War.app"
    else:
        menu, name = platformdirs.user_data_path() / "applications", "war-game.desktop"
    return menu / name, platformdirs.user_desktop_path() / name


def command() -> list[str]:
    """The command line that starts this copy of the game, and not any other that is installed."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    python = Path(sys.executable)
    if sys.platform == "win32":
        python = python.with_name("pythonw.exe")  # which opens no console
    return [str(python), "-m", "war_game"]


def write_desktop_entry(path: Path) -> None:
    try:
        words = [os.fsencode(word).decode() for word in command()]
        icon = os.fsencode(asset("icon.png")).decode()
    except UnicodeDecodeError as error:
        raise OSError(f"a menu entry cannot hold {error.object!r}, which is not UTF-8") from error
    # GLib looks for the program before it turns %% back into %, and the format forbids = in the
    # program's path. Both are safe in an argument, so the shell starts such a program.
    if re.search("[%=]", words[0]):
        words = ["/bin/sh", "-c", 'exec "$0" "$@"', *words]
    path.write_text(entry_text(words, icon), encoding="utf-8")
    path.chmod(0o755)


def entry_text(words: list[str], icon: str) -> str:
    """A Linux menu entry that runs this command."""

    def escaped(text: str) -> str:
        return text.replace("\\", "\\\\").replace("\n", "\\n")

    def quoted(word: str) -> str:
        return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'

    names = ""
    for code in language.codes():
        translations, suffix = language.translations(code), f"[{code}]" * (code != language.ENGLISH)
        name = translations.pgettext("the game’s name", "War")
        comment = translations.gettext("The card game, for two to four players")
        names += f"Name{suffix}={name}\nComment{suffix}={comment}\n"
    return (
        "[Desktop Entry]\n"
        "Type=Application\n"
        f"{names}"
        f"Exec={escaped(' '.join(map(quoted, words)))}\n"
        f"Icon={escaped(icon)}\n"
        "Terminal=false\n"
        "Categories=Game;CardGame;\n"
        "StartupWMClass=war-game\n"
    )


def write_mac_app(path: Path) -> None:
    """Write a small macOS application whose only job is to start the game."""
    import plistlib  # imported here, as only the Mac build of the bundled game includes it

    contents = path / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    info = {
        "CFBundleExecutable": "war",
        "CFBundleIconFile": "icon",
        "CFBundlePackageType": "APPL",
        # A script has no architecture, so macOS would take it for Intel's and ask for Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
    shutil.copyfile(asset("icon.icns"), contents / "Resources/icon.icns")
    script = contents / "MacOS/war"
    script.write_bytes(os.fsencode(f"#!/bin/sh\nexec {shlex.join(command())}\n"))
    script.chmod(0o755)


if sys.platform == "win32":

    def write_windows_link(path: Path) -> None:
        """Write a Windows shortcut file.

        This calls the shell's own COM class, because its scripting objects lose non-ANSI letters.
        """
        target, *arguments = command()
        link, file, in_process = ctypes.c_void_p(), ctypes.c_void_p(), 1
        ole = ctypes.oledll.ole32
        ole.CoInitialize(None)
        ole.CoCreateInstance(SHELL_LINK, None, in_process, I_SHELL_LINK_W, ctypes.byref(link))
        call(link, SET_PATH, target)
        call(link, SET_ARGUMENTS, " ".join(arguments))
        call(link, SET_ICON, str(asset("icon.ico")), 0)
        call(link, QUERY_INTERFACE, I_PERSIST_FILE, ctypes.byref(file))
        call(file, SAVE, str(path), True)
        call(file, RELEASE)
        call(link, RELEASE)

    def call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
        """Call a method of a COM interface by its index. Raises OSError if the method fails."""
        prototype = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * len(arguments))
        prototype(method, "method")(interface, *arguments)
