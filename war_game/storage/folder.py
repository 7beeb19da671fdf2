"""The data folder: files are read with care, and written whole or not at all."""

import errno
import os
import re
import shutil
import time
from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
import platformdirs

from war_game.storage import troubles
from war_game.storage.troubles import Fault, Remedy, Trouble

T = TypeVar("T")
Document = dict[str, Any]
VERSION = 2
JSON = msgspec.json.Decoder(float_hook=float)  # which allows 1e999
MB = 1_000_000
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)  # seconds between tries, while another program has a file


class File(NamedTuple):
    name: str
    limit: int  # bytes


class Header(msgspec.Struct):
    version: int


def home() -> Path:
    chosen = os.environ.get("WAR_GAME_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("war-game", appauthor=False)


def parse(data: bytes) -> object:
    """The JSON in a file or a line. Raises the Fault, if there is one."""
    try:
        return JSON.decode(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise troubles.NotUtf8 from None
    except RecursionError:
        raise troubles.TooDeep from None
    except msgspec.DecodeError:
        raise troubles.NotJson from None


def convert(document: object, shape: type[T], migrate: Callable[[Document], Document]) -> T:
    """A document of any released version, in today's shape. Raises the Fault, if there is one."""
    try:
        version = msgspec.convert(document, Header).version
        if version > VERSION:
            raise troubles.TooNew
        if version == 1 and isinstance(document, dict):
            document = migrate(document) | {"version": VERSION}
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        key = re.search(r"(?:required field `|at `\$\.)([^`[]+)", str(error))
        raise troubles.BadValue([key[1]] if key else []) from None


class Folder:
    """Reads and writes the data folder, and keeps a list of what went wrong in doing so.

    Only one copy of the game uses a folder at a time: see `lock`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.troubles: deque[Trouble] = deque()  # for the window to show
        self.hands_off: dict[File, Fault] = {}  # files that must stay exactly as they are, and why
        self._failing: set[str] = set()
        self._told: set[tuple[str, str]] = set()

    def tell(self, trouble: Trouble) -> None:
        """Report a lasting trouble, once."""
        if (trouble.file, trouble.remedy) not in self._told:
            self._told.add((trouble.file, trouble.remedy))
            self.troubles.append(trouble)

    def load(self, file: File, decode: Callable[[bytes], T]) -> T | None:
        """The parsed file. If there is one and it is no use, say why and see that it is kept."""
        try:
            return decode(self.read(file))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except troubles.TooNew as fault:
            self.leave_alone(file, fault)
        except OSError as error:
            self.leave_alone(file, troubles.Unreadable(error))
        except Fault as fault:
            self.set_aside(file, fault)
        return None

    def locate(self, file: File) -> Path:
        """Where it really is, so that a link to it stays a link."""
        return Path(os.path.realpath(self.path / file.name))

    def read(self, file: File) -> bytes:
        path = self.locate(file)
        check_size(file, path.stat().st_size)
        return self._patiently(f"read {file.name}", path.read_bytes)

    def leave_alone(self, file: File, fault: Fault) -> None:
        self.hands_off[file] = fault
        self.tell(Trouble(file.name, fault, "left_alone"))

    def set_aside(self, file: File, fault: Fault, salvaged: bytes = b"") -> None:
        """Keep the original under a new name, and in its place whatever was salvaged."""
        original = self.locate(file)
        names = (self.path / f"{file.name}.damaged-{number}" for number in count(1))
        try:
            kept = next(name for name in names if not name.exists())
            if salvaged:
                write_whole(kept, original.read_bytes())
                self.write(file, salvaged)
            else:
                self._patiently(f"move {file.name}", lambda: shutil.move(original, kept))
        except OSError:
            self.leave_alone(file, fault)
        else:
            remedy: Remedy = "salvaged" if salvaged else "set_aside"
            self.troubles.append(Trouble(file.name, fault, remedy, kept.name))

    def write(self, file: File, data: bytes) -> None:
        """Raises TooBig, sooner than write what could not be read again."""
        if file not in self.hands_off:
            check_size(file, len(data))
            self.path.mkdir(parents=True, exist_ok=True)
            self._patiently(f"write {file.name}", lambda: write_whole(self.locate(file), data))

    def remove(self, file: File) -> None:
        if file not in self.hands_off:
            self._patiently(
                f"remove {file.name}", lambda: self.locate(file).unlink(missing_ok=True)
            )

    def _patiently(self, task: str, action: Callable[[], T]) -> T:
        """A virus scanner or a backup may hold a file for a moment, and Windows then refuses us.

        A task that failed even so gets one try next time, or every save would wait for it.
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
        raise troubles.TooBig(file.limit // MB)


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())  # or a power cut could leave the new name on an empty file
    draft.replace(path)
