"""Starts a built game, plays three battles in its window, listens for its sound, and closes it."""

import argparse
import ctypes
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE = 90  # seconds
# Her name has the game look for fonts, which takes libraries that plain letters never load.
PERSON = {"id": "fox", "face": "fox", "name": "Zoë 小明", "level": "normal"}
SETTINGS = {"version": 2, "family": {"people": [PERSON]}, "setup": {"players": [PERSON]}}
HINTS = {
    "SDL_AUDIODRIVER": "disk",  # which writes what would be heard to the file below
    "SDL_DISKAUDIOFILE": "sound.raw",
}
# A build machine has no GPU, so SDL is told to draw without one. Only X11 and Windows can do that:
# on a Mac, the same hint leaves the window with nothing to draw on.
if sys.platform != "darwin":
    HINTS["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

if sys.platform == "win32":
    KEY_DOWN, KEY_UP, CLOSE = 0x100, 0x101, 0x10

    def post(message: int, code: int = 0, details: int = 0) -> None:
        if window := ctypes.windll.user32.FindWindowW("pygame", None):
            ctypes.windll.user32.PostMessageW(window, message, code, details)

    def press(key: str, game: subprocess.Popen[bytes]) -> None:
        code, scancode = {"Return": (13, 28), "space": (32, 57)}[key]
        post(KEY_DOWN, code, scancode << 16)
        post(KEY_UP, code, scancode << 16)

elif sys.platform == "darwin":

    def press(key: str, game: subprocess.Popen[bytes]) -> None:
        script = f"""tell application "System Events"
            set frontmost of (first process whose unix id is {game.pid}) to true
            key code { {"Return": 36, "space": 49}[key] }
        end tell"""
        subprocess.call(["osascript", "-e", script], timeout=PATIENCE)

else:

    def press(key: str, game: subprocess.Popen[bytes]) -> None:
        window = ["search", "--onlyvisible", "--class", "war-game", "windowfocus", "--sync"]
        subprocess.call(["xdotool", *window, "key", "--window", "0", key], timeout=PATIENCE)


def close(game: subprocess.Popen[bytes]) -> None:
    """As a player would, so that it saves."""
    if sys.platform == "win32":
        post(CLOSE)
    else:
        game.terminate()


def battles(home: Path) -> int:
    try:
        return int(json.loads((home / "game.json").read_bytes())["battles"])
    except OSError:
        return 0


def play(command: list[str], home: Path, environment: dict[str, str], work: Path) -> None:
    if not home.exists():
        home.mkdir()
        (home / "settings.json").write_text(json.dumps(SETTINGS))
    goal, deadline = battles(home) + 3, time.monotonic() + PATIENCE
    game = subprocess.Popen(command, cwd=work, env=environment)
    try:
        while battles(home) < goal and game.poll() is None and time.monotonic() < deadline:
            for key in "Return", "space":  # to deal or continue, and to flip
                press(key, game)
                time.sleep(0.2)
        close(game)
        status = game.wait(20)
    finally:
        game.kill()
        if (home / "crash.log").exists():
            sys.exit((home / "crash.log").read_text(encoding="utf-8"))
    if status or battles(home) < goal:
        sys.exit(f"The game left with status {status}, after {battles(home)} of {goal} battles.")
    sound = work / HINTS["SDL_DISKAUDIOFILE"]
    if not (sound.exists() and any(sound.read_bytes())):
        sys.exit("The game was silent: its sounds did not load.")
    print(f"Played to battle {battles(home)}, with sound")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", type=Path, help="where the game will keep its files, unasked")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="with its whole path")
    arguments = parser.parse_args()
    environment = os.environ | HINTS | {"PATH": ""}  # it may lean on nothing that is installed
    with tempfile.TemporaryDirectory() as work:
        home = arguments.home or Path(work, "home")
        if not arguments.home:
            environment["WAR_GAME_HOME"] = str(home)
        play(arguments.command, home, environment, Path(work))


if __name__ == "__main__":
    main()
