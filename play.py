#!/usr/bin/env python3
"""Starts War, or with --test its tests, from a private environment made on first use."""

import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENV = HERE / ".venv"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extras: str) -> None:
    """The stamp is written last, so an interrupted or outdated set-up is simply done again."""
    stamp = ENV / f"ready{extras}"
    wanted = f"{HERE}\n".encode() + (HERE / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(
        f"Setting up War in {ENV}. This takes a minute, once, and needs the internet.", flush=True
    )
    venv.create(ENV, clear=True, with_pip=True)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([PYTHON, *pip, "--editable", f".{extras}"], cwd=HERE, check=True)
    for done in (ENV / "ready", stamp):
        done.write_bytes(wanted)


def run(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an old Python so)
        print("War needs Python 3.11 or later, from python.org.", file=sys.stderr)
        return 1
    try:
        if arguments[:1] == ["--test"]:
            prepare("[test]")
            return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=HERE)
        prepare("")
        return subprocess.call([PYTHON, "-m", "war_game", *arguments])
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:  # Debian's venv exits
        print(f"War could not be set up: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    status = run(sys.argv[1:])
    if status and "--test" not in sys.argv and sys.stdin and sys.stdin.isatty():
        input("Press Enter to close.")  # a double-clicked window would vanish with the message
    sys.exit(status)
