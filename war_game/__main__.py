"""The `war-game` command."""

import argparse
import io
import os
import sys
from typing import NoReturn

from war_game import __version__


class Parser(argparse.ArgumentParser):
    """An argument parser that shows its errors in a message box when there is no console."""

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        # There is no stderr when, for instance, the game is started from an icon on Windows.
        if status and message and sys.stderr is None:
            from war_game.ui.launch import alert

            alert(message)
        super().exit(status, message)


def deal_number(text: str) -> int:
    # Imported late, as the rules load faster once `launch` has paused garbage collection.
    from war_game.games.setup import LAST_DEAL

    if not (text.isdecimal() and int(text) <= LAST_DEAL):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {LAST_DEAL}")
    return int(text)


def main() -> None:
    parser = Parser("war-game", description="The card game War.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--fullscreen", action="store_true", help="start in full screen")
    parser.add_argument("--deal", type=deal_number, metavar="N", help="the next game's deal number")
    menus = parser.add_mutually_exclusive_group()
    menus.add_argument(
        "--install-shortcut", action="store_true", help="put War in the menu and on the desktop"
    )
    menus.add_argument("--remove-shortcut", action="store_true", help="take it out again")
    arguments = parser.parse_args()

    if arguments.install_shortcut or arguments.remove_shortcut:
        from war_game import shortcut

        try:
            changed = shortcut.install() if arguments.install_shortcut else shortcut.remove()
        except OSError as error:
            parser.exit(1, f"The shortcut could not be changed: {error}\n")
        if isinstance(sys.stdout, io.TextIOWrapper):  # the console may be unable to encode a path
            sys.stdout.reconfigure(errors="backslashreplace")
        for path in changed:
            print("Made" if arguments.install_shortcut else "Removed", path)
    else:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from war_game.ui.launch import launch

        launch(arguments.deal, arguments.fullscreen)


if __name__ == "__main__":
    main()
