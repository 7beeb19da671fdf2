"""Keeps a second copy of the game out of the data folder."""

from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout


class InUseError(Exception):
    """Another copy of the game has the folder."""


def lock(folder: Path) -> ExitStack:
    """Hold the folder until the `with` or the process ends. Raises InUseError if it is held."""
    held = ExitStack()
    with suppress(OSError):  # nothing can be written here, so there is nothing to protect
        folder.mkdir(parents=True, exist_ok=True)
        try:
            held.enter_context(FileLock(folder / ".lock", timeout=0))
        except Timeout:
            raise InUseError from None
    return held
