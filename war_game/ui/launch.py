"""Starts the game's window, and reports a failure to start or any unforeseen error.

Somebody who started the game by double-clicking has no console, so errors are shown in a message
box too. Even an import can fail, so pygame and most of the game are imported inside the functions,
where the failure can be caught.
"""

import gc
import os
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from war_game import __version__
from war_game.ui.words import language
from war_game.ui.words.language import _

SDL_ENVIRONMENT = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",  # otherwise Windows hides an input method's list of candidates
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # otherwise the desktop may lose its effects
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


def launch(deal: int | None, fullscreen: bool) -> None:
    """Run the game until it is closed. An unforeseen error is logged, shown, and ends it."""
    # Nothing made before the title is painted becomes garbage, so collecting would waste time.
    gc.disable()
    try:
        with suppress(KeyboardInterrupt):
            open_display()
            play(deal, fullscreen)
    except Exception:
        report = traceback.format_exc()
        log = write_log(report)
        details = _("The details are in {file}", file=log) if log else report
        abort(_("Something went wrong, and War has to close.") + f"\n{details}")


def open_display() -> None:
    """Start pygame's display and fonts, or exit with a message that says what is wrong."""
    import pygame

    if not getattr(pygame, "IS_CE", False):
        abort(
            f'War needs pygame-ce, but plain pygame has overwritten it: run "{sys.executable}" '
            "-m pip uninstall -y pygame pygame-ce, then pip install pygame-ce."
        )
    from war_game.ui.device import locales

    language.choose(locales.preferred())  # until the settings have been read
    for variable, value in SDL_ENVIRONMENT.items():
        os.environ.setdefault(variable, value)
    # The desktop's menu entry recognises the window by this class.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "war-game"
    with suppress(pygame.error):
        pygame.display.init()
    # With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
    if not pygame.display.get_init() or (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and not os.environ.get("SDL_VIDEODRIVER")
    ):
        abort(_("War cannot open a window because there is no display: start it from a desktop."))
    pygame.font.init()


def play(deal: int | None, fullscreen: bool) -> None:
    """Paint the title screen and run the game, unless another copy is using the saved files."""
    from war_game.storage.folder import home, lock
    from war_game.storage.store import Store
    from war_game.ui.app import App
    from war_game.ui.kit.placard import show_message

    folder_lock = lock(home())  # it is taken first, because reading a damaged file repairs it
    if folder_lock is None:
        show_message(_("War is already open."))
        sys.exit(_("War is already open."))
    app = App(Store(home()), deal, fullscreen)  # this paints the title
    gc.freeze()  # later collections skip all that exists now, and so delay no frame
    gc.enable()
    app.run()


def abort(message: str) -> NoReturn:
    """Show the message both on the console and in a message box, and exit."""
    print(message, file=sys.stderr, flush=True)
    alert(message)
    sys.exit(1)


def alert(message: str) -> None:
    """Show a message box if that is possible, and otherwise do nothing."""
    with suppress(Exception):
        if sys.platform == "win32":  # Windows' own box works even if pygame and SDL do not
            from ctypes import windll

            windll.user32.MessageBoxW(None, message, language.title(), 0x10)
        else:
            from war_game.ui.device.sdl import error_box

            error_box(language.title(), message)


def write_log(report: str) -> Path | None:
    """Add the report to crash.log. Returns the log's path, or None if it cannot be written."""
    with suppress(OSError, ImportError):
        from war_game.storage.folder import home

        log = home() / "crash.log"
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(f"{time.asctime()}, War {__version__}\n{report}\n")
        return log
    return None
