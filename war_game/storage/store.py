"""Keeps the three files up to date, on a thread of its own so that no frame waits for a disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from war_game.match import Match
from war_game.storage import records, saved_game, settings
from war_game.storage.folder import Folder


class Store:
    """Change `settings` and `match` freely; `save` writes whichever has changed."""

    def __init__(self, path: Path) -> None:
        self._folder = Folder(path)
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._jobs: deque[Future[None]] = deque()
        self._warned = False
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
        data = settings.encode(self.settings)
        if data != self._saved_settings:
            self._saved_settings = data
            self._later(lambda: self._folder.write(settings.FILE, data))
        if self.match and self._progress() != self._saved_progress:
            self._saved_progress = self._progress()
            saved, record = saved_game.snapshot(self.match), records.record_of(self.match)
            self._later(lambda: self._write_game(saved, record))

    def check_records(self) -> None:
        """Look the records over in the background, so that any damage gets its notice."""
        self._later(lambda: records.load(self._folder))

    def read_records(self) -> list[records.Record]:
        return self._writer.submit(records.load, self._folder).result()

    def clear_records(self) -> None:
        self._later(lambda: self._folder.remove(records.FILE))

    def notices(self) -> list[str]:
        """What the players have not yet been told. A writer's unforeseen error is raised here."""
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()
        waiting = self._folder.notices
        return [waiting.popleft() for _ in range(len(waiting))]

    def close(self) -> None:
        if self.unfinished and self._progress() != self._loaded:
            self._saved_progress = None  # another copy of the game may have saved over ours
        self.save()
        self._writer.shutdown()

    def _progress(self) -> object:
        return self.match and (self.match.id, self.match.actions, self.match.stopped)

    def _write_game(self, saved: saved_game.SavedGame, record: records.Record | None) -> None:
        # In this order, a finished game is in one file or both whenever the program dies.
        with self._folder.locked():
            self._folder.write(saved_game.FILE, saved_game.encode(saved))
            if record:
                records.add(self._folder, record)
                self._folder.remove(saved_game.FILE)

    def _later(self, job: Callable[[], object]) -> None:
        def attempt() -> None:
            try:
                job()
            except OSError as error:
                if not self._warned:
                    self._warned = True
                    self._folder.notices.append(
                        f"War is not being saved: {self._folder.path} cannot be written to "
                        f"({error.strerror or error}). You can play on."
                    )

        self._jobs.append(self._writer.submit(attempt))
