"""The data folder: files are read with care, and written whole or not at all."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
import platformdirs

from war_game.storage import troubles
from war_game.storage.troubles import Fault, Trouble

T = TypeVar("T")
VERSION = 1
MB = 1_000_000
LOCK_WAIT = 2  # seconds


class File(NamedTuple):
    name: str
    limit: int  # bytes


class Header(msgspec.Struct):
    version: int = VERSION


def home() -> Path:
    chosen = os.environ.get("WAR_GAME_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("war-game", appauthor=False)


def decode(data: bytes, shape: type[T]) -> T:
    """Raises the Fault, if there is one."""
    try:
        text = data.decode("utf-8-sig")
        return msgspec.json.decode(text, type=shape)
    except UnicodeDecodeError:
        raise troubles.NotUtf8 from None
    except RecursionError:
        raise troubles.TooDeep from None
    except msgspec.ValidationError as error:
        with suppress(msgspec.DecodeError, RecursionError):
            if msgspec.json.decode(text, type=Header).version > VERSION:
                raise troubles.TooNew from None
        key = re.search(r"(?:required field `|at `\$\.)([^`[]+)", str(error))
        raise troubles.BadValue(key[1] if key else "") from None
    except msgspec.DecodeError:
        raise troubles.NotJson from None


class Folder:
    """Reads and writes the data folder, and keeps a list of what went wrong in doing so."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.troubles: deque[Trouble] = deque()  # for the window to show
        self.hands_off: set[File] = set()  # files that must stay exactly as they are
        self._told: set[str] = set()

    def tell(self, trouble: Trouble) -> None:
        """Report a lasting trouble, once."""
        if trouble.file not in self._told:
            self._told.add(trouble.file)
            self.troubles.append(trouble)

    def load(self, file: File, parse: Callable[[bytes], T]) -> T | None:
        """The parsed file. If there is one and it is no use, say why and see that it is kept."""
        try:
            return parse(self.read(file))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except troubles.TooNew as fault:
            self.leave_alone(file, fault)
        except OSError as error:
            self.leave_alone(file, troubles.Unreadable(error))
        except Fault as fault:
            self.set_aside(file, fault)
        return None

    def read(self, file: File) -> bytes:
        path = self.path / file.name
        if path.stat().st_size > file.limit:
            raise troubles.TooBig(file.limit // MB)
        return path.read_bytes()

    def holds(self, file: File, data: bytes) -> bool:
        path = self.path / file.name
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data

    def leave_alone(self, file: File, fault: Fault) -> None:
        self.hands_off.add(file)
        self.tell(Trouble(file.name, fault, "left_alone"))

    def set_aside(self, file: File, fault: Fault, salvaged: bytes = b"") -> None:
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
            self.leave_alone(file, fault)
        else:
            self.troubles.append(Trouble(file.name, fault, "set_aside", kept.name))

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
