"""Starts the window, and leaves word when it cannot or when something unforeseen goes wrong."""

import os
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

import pygame

from war_game import __version__
from war_game.assets import asset
from war_game.storage.folder import home
from war_game.storage.store import Store
from war_game.ui.words import language
from war_game.ui.words.language import _


def launch(deal: int | None, fullscreen: bool) -> None:
    language.load(asset("languages"))
    if not getattr(pygame, "IS_CE", False):
        sys.exit(
            _(
                'War needs pygame-ce, but plain pygame has overwritten it: run "{python}" -m pip '
                "uninstall -y pygame pygame-ce, then pip install pygame-ce.",
                python=sys.executable,
            )
        )
    from war_game.ui.app import App  # only now: plain pygame could not even import it

    open_display()
    try:
        with suppress(KeyboardInterrupt):
            App(Store(home()), deal, fullscreen).run()  # which saves, however it ends
    except Exception:
        apologise(traceback.format_exc())


def open_display() -> None:
    no_display = _("War cannot open a window because there is no display: start it from a desktop.")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "war-game"  # what the menu entry looks for
    try:
        pygame.display.init()
    except pygame.error:
        sys.exit(no_display)
    # With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        sys.exit(no_display)
    pygame.font.init()


def apologise(report: str) -> None:
    """Somebody who double-clicked has no console, so this needs a file and a message box."""
    log = write_log(report)
    details = _("The details are in {file}", file=log) if log else report
    message = _("Something went wrong, and War has to close.") + f"\n{details}"
    with suppress(pygame.error):
        pygame.display.message_box("War", message, message_type="error")
    sys.exit(message)


def write_log(report: str) -> Path | None:
    log = home() / "crash.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(f"{time.asctime()}, War {__version__}\n{report}\n")
    except OSError:
        return None
    return log
