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

PATIENCE = 90  # seconds that the game gets to start and to play its battles
# The player's name has Chinese letters, which the game's font lacks. That makes the game search the
# system's fonts, and so tries a part of the bundle that a plain name would never load.
PERSON = {"id": "fox", "face": "fox", "name": "Zoë 小明", "level": "normal"}
SETTINGS = {"version": 2, "family": {"people": [PERSON]}, "setup": {"players": [PERSON]}}
HINTS = {  # environment variables that steer SDL
    "SDL_AUDIODRIVER": "disk",  # SDL writes the sound to the file below, not to a speaker
    "SDL_DISKAUDIOFILE": "sound.raw",
}
# A build machine has no GPU, so SDL is told to draw without one. Only X11 and Windows can do that:
# on a Mac, the same hint leaves the window with nothing to draw on.
if sys.platform != "darwin":
    HINTS["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

# Each system has its own `press`, which sends a key to the game's window from outside.
if sys.platform == "win32":
    KEY_DOWN, KEY_UP, CLOSE = 0x100, 0x101, 0x10  # Windows' WM_KEYDOWN, WM_KEYUP and WM_CLOSE

    def post(message: int, code: int = 0, details: int = 0) -> None:
        """Send a Windows message to the game's window, if that has opened yet."""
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
    """Ask the game to quit, as closing its window does, so that it saves before it ends."""
    if sys.platform == "win32":
        post(CLOSE)
    else:
        game.terminate()


def battles(home: Path) -> int:
    """How many battles the game saved in this data folder has had, or 0 if none is saved."""
    try:
        return int(json.loads((home / "game.json").read_bytes())["battles"])
    except OSError:
        return 0


def play(command: list[str], home: Path, environment: dict[str, str], work: Path) -> None:
    """Play three more battles, and exit with the reason if the game crashes, stalls or is mute."""
    if not home.exists():
        home.mkdir()
        (home / "settings.json").write_text(json.dumps(SETTINGS))
    goal, deadline = battles(home) + 3, time.monotonic() + PATIENCE
    game = subprocess.Popen(command, cwd=work, env=environment)
    try:
        while battles(home) < goal and game.poll() is None and time.monotonic() < deadline:
            for key in "Return", "space":  # Return deals or continues, and space flips a card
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
    parser.add_argument(
        "--home",
        type=Path,
        help="the game's usual data folder, to watch in place of a temporary one",
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the game, by its whole path")
    arguments = parser.parse_args()
    # The PATH is emptied to show that the game needs no other program to be installed.
    environment = os.environ | HINTS | {"PATH": ""}
    with tempfile.TemporaryDirectory() as work:
        home = arguments.home or Path(work, "home")
        if not arguments.home:
            environment["WAR_GAME_HOME"] = str(home)
        play(arguments.command, home, environment, Path(work))


if __name__ == "__main__":
    main()
