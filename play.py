#!/usr/bin/env python3
"""Starts War, or with --test its tests, in a virtual environment that is made on first use."""

import os
import signal
import stat
import subprocess
import sys
import sysconfig
import venv
import zlib
from contextlib import suppress
from pathlib import Path

HERE = Path(__file__).resolve().parent
# An environment works only with the Python that made it, so each Python has its own.
MAKER = f"{os.path.realpath(sys.base_prefix)} {sys.version}"
ENV = HERE / ".venv" / f"{zlib.crc32(os.fsencode(MAKER)):08x}"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = HERE / ".venv" / "setup.log"


class SetUpError(Exception):
    """A failure to set up, whose message says what went wrong in words for a player."""


def requirements(testing: bool) -> "list[str]":
    """The packages that pyproject.toml lists for the game, and for its tests if `testing`."""
    import tomllib

    try:
        project = tomllib.loads((HERE / "pyproject.toml").read_text("utf-8-sig"))["project"]
        return [*project["dependencies"], *project["optional-dependencies"]["test"] * testing]
    except (OSError, ValueError, KeyError):
        raise SetUpError(
            "Its file pyproject.toml is missing or damaged: download War again."
        ) from None


def prepare(wanted: "list[str]") -> None:
    """Make the environment if need be, and install any wanted packages that it lacks.

    A working environment is only ever added to, so a set-up that fails spoils nothing.
    """
    stamp = ENV / "installed.txt"  # written last, so an interrupted set-up is simply done again
    installed = (
        stamp.read_text("utf-8").splitlines() if stamp.exists() and PYTHON.exists() else None
    )
    if installed is not None and set(wanted) <= set(installed):
        return
    print("Setting up War. This takes a minute, once, and needs the internet.", flush=True)
    if os.pathsep in str(HERE):
        raise SetUpError(f"Python cannot use a folder with {os.pathsep} in its name: rename {HERE}")
    ENV.mkdir(parents=True, exist_ok=True)
    LOG.write_bytes(b"")
    if installed is None:
        # Symbolic links are used, because a copy of a relocatable Python cannot find its library.
        venv.create(ENV, clear=True, symlinks=os.name != "nt")
        python(["ensurepip"], "This Python has no pip. On Debian or Ubuntu, install python3-venv.")
        # The .pth file makes the game importable. It holds a relative path, because Python may
        # misread accents in such a file.
        packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(ENV)}))
        (packages / "war_game.pth").write_text(os.path.relpath(HERE, packages), "ascii")
    install = ["pip", "install", "--disable-pip-version-check", "--retries=1", *wanted]
    python(install, "What it needs could not be downloaded. Check the internet, and try again.")
    stamp.write_text("\n".join({*(installed or []), *wanted}), "utf-8")


def python(arguments: "list[str]", trouble: str) -> None:
    """Run a module in the environment, logging its output. If it fails, report `trouble`."""
    with LOG.open("ab") as log:
        if subprocess.call([PYTHON, "-m", *arguments], stdout=log, stderr=log):
            raise SetUpError(f"{trouble} The details are in {LOG}")


def run(arguments: "list[str]") -> int:
    """Set up if need be, then run the game or its tests. Returns the exit status."""
    testing = arguments[:1] == ["--test"]
    try:
        if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an old Python so)
            raise SetUpError("It needs Python 3.11 or later, from python.org.")
        prepare(requirements(testing))
        # Ignore Ctrl-C here. The game receives it too, and must be left to save.
        signal.signal(signal.SIGINT, lambda *_: None)
        if testing:
            # Without this, pytest's workers misread accents in the path.
            os.environ["PYTHONIOENCODING"] = "utf-8"
            return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=HERE)
        return subprocess.call([PYTHON, "-m", "war_game", *arguments])
    except KeyboardInterrupt:
        print("\nStopped. The set-up will go on next time.", file=sys.stderr)
        return 130
    except SetUpError as error:
        apologise(str(error))
    except OSError as error:
        apologise(f"It cannot use the folder {HERE}: {error.strerror}.")
    return 1


def apologise(why: str) -> None:
    """Say why the set-up failed, in a message box too if nobody is likely to see the console."""
    message = f"War could not be set up. {why}"
    print(message, file=sys.stderr)
    with suppress(Exception):  # there may be no tkinter, or no display
        if not (sys.stderr and (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(2).st_mode))):
            from tkinter import messagebox  # with no terminal or pipe, this was a double click

            messagebox.showerror("War", message)


if __name__ == "__main__":
    status = run(sys.argv[1:])
    if status == 1 and "--test" not in sys.argv and sys.stdin and sys.stdin.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            input("Press Enter to close.")  # a double-clicked window would vanish with the message
    sys.exit(status)
