"""The data folder. Every file is checked as it is read, and is written whole or not at all."""

import errno
import os
import re
import shutil
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TextIO, TypeVar

import msgspec
import platformdirs
from filelock import BaseFileLock, FileLock, Timeout

from war_game.assets import N_
from war_game.storage.problems import (
    BadValueError,
    Consequence,
    FileError,
    NewerVersionError,
    Problem,
)

T = TypeVar("T")
Document = dict[str, Any]
Migration = Callable[[Document], Document]
VERSION = 4
JSON = msgspec.json.Decoder(float_hook=float)  # with this hook, 1e999 is read as infinity
MB = 1_000_000
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds between tries, while another program holds a file


class File(NamedTuple):
    name: str
    limit: int  # bytes


class Stamp(NamedTuple):
    """A file's size and modification time, which show whether it has changed."""

    size: int = 0
    modified: int = 0


class Header(msgspec.Struct):
    """The one key that every file has, in every version of the format."""

    version: int


def home() -> Path:
    chosen = os.environ.get("WAR_GAME_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("war-game", appauthor=False)


def lock(folder: Path) -> BaseFileLock | None:
    """Lock the folder for as long as the result is kept. None if another copy has the lock."""
    held = FileLock(folder / ".lock", timeout=0)
    try:
        held.acquire()
    except Timeout:
        return None
    except OSError:
        pass  # nothing can be written here, so there is nothing to protect
    return held


def parse(data: bytes) -> object:
    """The JSON in a file or a line. Raises FileError if it cannot be parsed."""
    try:
        text = data.decode("utf-8-sig")
        return JSON.decode(text)
    except UnicodeDecodeError:
        raise FileError(N_("{what} is not saved as UTF-8.")) from None
    except RecursionError:
        raise FileError(N_("{what} is nested too deeply.")) from None
    except msgspec.DecodeError as error:
        if not (place := re.search(r"\(byte (\d+)\)", str(error))):
            raise FileError(N_("{what} is cut short.")) from None
        lines = (text.encode()[: int(place[1])] + b"?").splitlines()
        line, column = len(lines), len(lines[-1].decode(errors="replace"))
        sentence = N_("{what} is garbled at line {line}, character {column}.")
        if line == 1:
            sentence = N_("{what} is garbled at character {column}.")
        raise FileError(sentence, line=line, column=column) from None


def convert(document: object, shape: type[T], migrations: Sequence[Migration]) -> T:
    """A document of any released version, as the current `shape`. Raises FileError if invalid.

    The first of the `migrations` leads from version 1 to 2, the second from 2 to 3, and so on.
    """
    try:
        version = msgspec.convert(document, Header).version
        if version > VERSION:
            raise NewerVersionError(N_("{what} comes from a newer version of War."))
        for old, migrate in enumerate(migrations, start=1):
            if 1 <= version <= old and isinstance(document, dict):
                document = migrate(document) | {"version": old + 1}
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        key = re.search(r"(?:required field `|at `\$\.)([^`[]+)", str(error))
        raise BadValueError([key[1]] if key else []) from None


class Folder:
    """Reads and writes the data folder, and keeps a list of what went wrong in doing so."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: deque[Problem] = deque()  # for the window to show
        self.protected: dict[File, FileError | OSError] = {}  # files never to be changed, and why
        self._failing: set[str] = set()  # the tasks that `_retrying` has given up on
        self._reported: set[tuple[str, Consequence]] = set()

    def report(self, name: str, error: FileError | OSError, consequence: Consequence) -> None:
        """Report a problem, unless the same one has been reported for this file already."""
        if (name, consequence) not in self._reported:
            self._reported.add((name, consequence))
            self.problems.append(Problem(name, error, consequence))

    def load(self, file: File, decode: Callable[[bytes], T]) -> T | None:
        """The decoded file, or None. A file that cannot be used is reported, and is never lost."""
        try:
            return decode(self.read(file))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (NewerVersionError, OSError) as error:
            self.protect(file, error)
        except FileError as error:
            self.set_aside(file, error)
        return None

    def locate(self, file: File) -> Path:
        """The file's real path, after any symbolic link, so that writing leaves the link alone."""
        return Path(os.path.realpath(self.path / file.name))

    def read(self, file: File) -> bytes:
        path = self.locate(file)
        check_size(file, path.stat().st_size)
        return self._retrying(f"read {file.name}", path.read_bytes)

    def open(self, file: File, encoding: str) -> TextIO:
        path = self.locate(file)
        return self._retrying(f"read {file.name}", lambda: path.open(encoding=encoding))

    def stamp(self, file: File) -> Stamp:
        with suppress(OSError):
            status = self.locate(file).stat()
            return Stamp(status.st_size, status.st_mtime_ns)
        return Stamp()

    def protect(self, file: File, error: FileError | OSError) -> None:
        """Never write to this file or remove it, and report why."""
        self.protected[file] = error
        self.report(file.name, error, Consequence.LEFT_ALONE)

    def set_aside(self, file: File, error: FileError, salvaged: bytes = b"") -> None:
        """Keep a damaged file under a new name, and write anything `salvaged` in its place."""
        original = self.locate(file)
        names = (self.path / f"{file.name}.damaged-{number}" for number in count(1))
        try:
            kept = next(name for name in names if not name.exists())
            if salvaged:
                with removed_on_failure(kept):
                    write_atomically(kept, original.read_bytes())
                    self.write(file, salvaged)
            else:
                self._retrying(f"move {file.name}", lambda: shutil.move(original, kept))
        except OSError:
            self.protect(file, error)
        else:
            consequence = Consequence.SALVAGED if salvaged else Consequence.SET_ASIDE
            self.problems.append(Problem(file.name, error, consequence, kept.name))

    def write(self, file: File, data: bytes) -> None:
        """Replace a file. Raises FileError if it would be too big to be read again."""
        if file not in self.protected:
            check_size(file, len(data))
            self.path.mkdir(parents=True, exist_ok=True)
            self._retrying(f"write {file.name}", lambda: write_atomically(self.locate(file), data))

    def append(self, file: File, line: bytes) -> None:
        """Add a line without rewriting the file. Raises FileError if it would be too big."""
        check_size(file, self.stamp(file).size + len(line) + 2)
        self.path.mkdir(parents=True, exist_ok=True)
        self._retrying(f"add to {file.name}", lambda: append_line(self.locate(file), line))

    def remove_temporary_files(self) -> None:
        """Remove any temporary file that a crash in the middle of a write left behind."""
        with suppress(OSError):
            for temporary in self.path.glob(".*.draft"):
                temporary.unlink()

    def remove(self, file: File) -> None:
        if file not in self.protected:
            self._retrying(f"remove {file.name}", lambda: self.locate(file).unlink(missing_ok=True))

    def _retrying(self, task: str, action: Callable[[], T]) -> T:
        """Do something to a file, trying again for a moment if another program is holding it.

        A virus scanner or a backup may do that, and Windows then refuses everybody else. A task
        that failed every try gets only one try next time, or every save would wait for it.
        """
        for pause in () if task in self._failing else PAUSES:
            try:
                return action()
            except OSError as error:
                if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                    raise
            time.sleep(pause)
        self._failing.add(task)
        result = action()
        self._failing.remove(task)
        return result


def check_size(file: File, size: int) -> None:
    if size > file.limit:
        raise too_big(file.limit)


def too_big(limit: int) -> FileError:
    return FileError(N_("{what} is over the limit of {limit} MB."), limit=limit // MB)


def write_atomically(path: Path, data: bytes) -> None:
    """Write a temporary file and then rename it, so that the file is never seen half written."""
    temporary = path.with_name(f".{path.name}.draft")
    with removed_on_failure(temporary):
        with temporary.open("wb") as stream:
            write_to_disk(stream, data)
        temporary.replace(path)


def append_line(path: Path, line: bytes) -> None:
    """Add a line, on a line of its own. If only part of it fits, the file is put back as it was."""
    stream = path.open("a+b")
    size = stream.seek(0, os.SEEK_END)
    try:
        with stream:
            stream.seek(max(size - 1, 0))
            unended = stream.read() not in (b"", b"\n")
            write_to_disk(stream, b"\n" * unended + line + b"\n")
    except OSError:
        os.truncate(path, size)
        raise


def write_to_disk(stream: BinaryIO, data: bytes) -> None:
    """Return only when the data is on the disk, or a power cut could leave an empty file."""
    stream.write(data)
    stream.flush()
    os.fsync(stream.fileno())


@contextmanager
def removed_on_failure(path: Path) -> Iterator[None]:
    """Remove this file if the block raises OSError, so that a partial file cannot fill the disk."""
    try:
        yield
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise
