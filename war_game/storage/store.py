"""Keeps the three files up to date, on a thread of its own so that no frame waits for a disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from war_game.match import Match
from war_game.storage import records, saved_game, settings
from war_game.storage.folder import Folder
from war_game.storage.troubles import Trouble, Unwritable


class Store:
    """The settings, the saved game and the records, as the rest of the program sees them.

    Change `settings` and `match` freely, and call `save` often: it writes only what has changed.
    Nothing here raises for a bad file or a full disk. `troubles` says what went wrong.
    """

    def __init__(self, path: Path) -> None:
        self._folder = Folder(path)
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None
        # Only the latest write of each thing waits here, and it stays until it has succeeded.
        self._pending: dict[str, Callable[[], object]] = {
            "check": lambda: records.load(self._folder)
        }
        found = self._folder.load(settings.FILE, settings.parse)
        self.settings = found or settings.Settings()
        self.match = self._folder.load(saved_game.FILE, saved_game.parse)
        self._saved_settings = found and settings.encode(found)
        # A finished game on disk may not have reached the records, so it counts as unsaved.
        self._loaded = self._saved_progress = self._progress() if self.unfinished else None

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and not self.match.game.outcome else None

    def save(self) -> None:
        folder, data = self._folder, settings.encode(self.settings)
        if data != self._saved_settings:
            self._saved_settings = data
            self._pending["settings"] = partial(folder.write, settings.FILE, data)
        if self.match and self._progress() != self._saved_progress:
            self._saved_progress = self._progress()
            game = saved_game.encode(self.match)
            # In this order, a finished game is in one file or both whenever the program dies.
            self._pending["game"] = partial(folder.write, saved_game.FILE, game)
            if record := records.record_of(self.match):
                self._pending[f"record {record.id}"] = partial(self._record, record, game)
        if self._pending and (not self._writing or self._writing.done()):
            if self._writing:
                self._writing.result()  # an unforeseen error must not stay on the other thread
            self._writing = self._writer.submit(self._flush)

    def read_records(self) -> list[records.Record]:
        self._writer.submit(self._flush)
        return self._writer.submit(records.load, self._folder).result()

    def clear_records(self) -> None:
        self._writer.submit(self._attempt, partial(self._folder.remove, records.FILE)).result()

    def troubles(self) -> list[Trouble]:
        """What the players have not yet been told."""
        waiting = self._folder.troubles
        return [waiting.popleft() for _ in range(len(waiting))]

    def close(self) -> None:
        if self.unfinished and self._progress() != self._loaded:
            self._saved_progress = None  # another copy of the game may have saved over ours
        self._writing = None
        self.save()
        self._writer.shutdown()

    def _progress(self) -> object:
        return self.match and (self.match.id, self.match.actions, self.match.stopped)

    def _flush(self) -> None:
        for thing in self._pending.copy():
            write = self._pending.pop(thing)
            if not self._attempt(write):
                self._pending.setdefault(thing, write)

    def _attempt(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except OSError as error:
            self._folder.tell(Trouble(str(self._folder.path), Unwritable(error), "play_on"))
            return False
        return True

    def _record(self, record: records.Record, game: bytes) -> None:
        folder = self._folder
        if records.FILE not in folder.hands_off:
            with folder.locked():
                records.add(folder, record)
                if folder.holds(saved_game.FILE, game):  # and not some later game
                    folder.remove(saved_game.FILE)
