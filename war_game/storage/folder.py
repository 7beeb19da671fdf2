"""The data folder: files are read with care, and written whole or not at all."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
import platformdirs

T = TypeVar("T")
VERSION = 1
TOO_NEW = "comes from a newer version of War"
MB = 1_000_000
LOCK_WAIT = 2  # seconds


class File(NamedTuple):
    name: str
    limit: int  # bytes


class Header(msgspec.Struct):
    version: int = VERSION


class TooNewError(Exception):
    """A later version of the game wrote this."""


def home() -> Path:
    chosen = os.environ.get("WAR_GAME_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("war-game", appauthor=False)


def decode(data: bytes, shape: type[T]) -> T:
    """Raises TooNewError, or a ValueError that says what is wrong."""
    text = data.decode("utf-8-sig")
    try:
        return msgspec.json.decode(text, type=shape)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except msgspec.DecodeError as error:
        with suppress(msgspec.DecodeError, RecursionError):
            if msgspec.json.decode(text, type=Header).version > VERSION:
                raise TooNewError from None
        raise ValueError(str(error)) from None


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()  # for the window to show
        self.hands_off: set[File] = set()  # files that must stay exactly as they are
        self._told: set[str] = set()

    def tell(self, topic: str, notice: str) -> None:
        """Give notice of a lasting trouble, once."""
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(notice)

    def load(self, file: File, parse: Callable[[bytes], T]) -> T | None:
        """The parsed file. If there is one and it is no use, say why and see that it is kept."""
        try:
            return parse(self.read(file))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except TooNewError:
            self.leave_alone(file, TOO_NEW)
        except OSError as error:
            self.leave_alone(file, f"cannot be opened ({error.strerror})")
        except ValueError as error:
            self.set_aside(file, f"cannot be used: {error}")
        return None

    def read(self, file: File) -> bytes:
        path = self.path / file.name
        if path.stat().st_size > file.limit:
            raise ValueError(f"it is over the limit of {file.limit // MB} MB")
        return path.read_bytes()

    def holds(self, file: File, data: bytes) -> bool:
        path = self.path / file.name
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data

    def leave_alone(self, file: File, why: str) -> None:
        self.hands_off.add(file)
        self.tell(file.name, f"{file.name} {why}. It is left as it is, and not saved to.")

    def set_aside(self, file: File, why: str, salvaged: bytes = b"") -> None:
        """Keep the original under a new name, and in its place whatever was salvaged."""
        original = self.path / file.name
        names = (self.path / f"{file.name}.damaged-{number}" for number in count(1))
        try:
            with self.locked():
                kept = next(name for name in names if not name.exists())
                if salvaged:
                    write_whole(kept, original.read_bytes())
                    self.write(file, salvaged)
                else:
                    original.rename(kept)
        except OSError:
            self.leave_alone(file, why)
        else:
            self.notices.append(f"{file.name} {why}. The original is kept as {kept.name}.")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold this to change anything: another copy of the game may be running."""
        from filelock import FileLock  # slow to import, and the title screen can do without

        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / ".lock", timeout=LOCK_WAIT, is_singleton=True):
            yield

    def write(self, file: File, data: bytes) -> None:
        if file not in self.hands_off:
            with self.locked():
                write_whole(self.path / file.name, data)

    def remove(self, file: File) -> None:
        if file not in self.hands_off:
            with self.locked():
                (self.path / file.name).unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(".draft")
    with draft.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())  # or a power cut could leave the new name on an empty file
    draft.replace(path)
