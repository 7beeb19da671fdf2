"""Keeps the three files up to date, on a thread of its own so that no frame waits for a disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from war_game.match import Match
from war_game.setup import Setup
from war_game.storage import records, saved_game, settings
from war_game.storage.folder import Folder
from war_game.storage.troubles import BadMoves, Fault, Trouble, Unwritable


class Unfinished(NamedTuple):
    setup: Setup
    battles: int  # finished


class Store:
    """The settings, the saved game and the records, as the rest of the program sees them.

    Change `settings` and `match` freely, and call `save` often: it writes only what has changed.
    The saved game starts as a `replay`, and becomes the `match` once `catch_up` has had the time.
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
        found = settings.load(self._folder)
        self.settings = found or settings.Settings()
        self.replay = self._folder.load(saved_game.FILE, saved_game.Replay)
        self.match: Match | None = None
        self._saved_settings = found and settings.encode(found)
        self._saved_progress: object = None
        self._on_disk = b""  # the game that was last written

    @property
    def unfinished(self) -> Unfinished | None:
        if match := self.match:
            return None if match.game.outcome else Unfinished(match.setup, match.game.battles)
        if replay := self.replay:
            return Unfinished(replay.saved.setup, replay.saved.battles)
        return None

    @property
    def recording(self) -> bool:
        return records.FILE not in self._folder.hands_off

    def begin(self, match: Match) -> None:
        """A new game, in place of any other."""
        self.match, self.replay = match, None

    def catch_up(self, seconds: float) -> None:
        """Replay the saved game for about so long."""
        deadline = perf_counter() + seconds
        while self.replay and perf_counter() < deadline:
            try:
                match = self.replay.work()
            except BadMoves as fault:
                self.replay = None
                self._folder.set_aside(saved_game.FILE, fault)
                return
            if match:
                self.begin(match)
                # A finished game may not have reached the records, so it counts as unsaved.
                self._saved_progress = None if match.game.outcome else progress(match)

    def save(self) -> None:
        folder, match, data = self._folder, self.match, settings.encode(self.settings)
        if data != self._saved_settings:
            self._saved_settings = data
            self._pending["settings"] = partial(folder.write, settings.FILE, data)
        if match and progress(match) != self._saved_progress:
            self._saved_progress, game = progress(match), saved_game.encode(match)
            # In this order, a finished game is in one file or both whenever the program dies.
            self._pending["game"] = partial(self._write_game, game)
            if match.game.outcome:
                retire = partial(self._retire, records.record_of(match), game)
                self._pending[f"record {match.id}"] = retire
        if self._pending and (not self._writing or self._writing.done()):
            if self._writing:
                self._writing.result()  # an unforeseen error must not stay on the other thread
            self._writing = self._writer.submit(self._flush)

    def read_records(self) -> list[records.Record]:
        self._writer.submit(self._flush)
        return self._writer.submit(records.load, self._folder).result()

    def clear_records(self) -> None:
        folder, file = self._folder, records.FILE
        try:
            self._writer.submit(folder.remove, file).result()
        except OSError as error:
            folder.troubles.append(Trouble(file.name, Unwritable(error), "uncleared"))
        if file in folder.hands_off:
            folder.troubles.append(Trouble(file.name, folder.hands_off[file], "uncleared"))

    def troubles(self) -> list[Trouble]:
        """What the players have not yet been told."""
        waiting = self._folder.troubles
        return [waiting.popleft() for _ in range(len(waiting))]

    def close(self) -> None:
        self.save()
        self._writer.submit(self._flush)  # one that is under way may have missed the last change
        self._writer.shutdown()

    def _flush(self) -> None:
        for thing in self._pending.copy():
            write = self._pending.pop(thing)
            try:
                write()
            except OSError as error:
                self._pending.setdefault(thing, write)
                if thing.startswith("record") and "game" not in self._pending:  # the folder is fine
                    trouble = Trouble(records.FILE.name, Unwritable(error), "unrecorded")
                else:
                    trouble = Trouble(str(self._folder.path), Unwritable(error), "play_on")
                self._folder.tell(trouble)

    def _write_game(self, game: bytes) -> None:
        try:
            self._folder.write(saved_game.FILE, game)
        except Fault as fault:
            self._folder.tell(Trouble(saved_game.FILE.name, fault, "play_on"))
        else:
            self._on_disk = game

    def _retire(self, record: records.Record | None, game: bytes) -> None:
        """Move a finished game to the records. If they cannot take it, it waits, until the next."""
        folder = self._folder
        if record:
            try:
                records.add(folder, record)
            except Fault as fault:
                folder.tell(Trouble(records.FILE.name, fault, "unrecorded"))
                return
            if not self.recording:
                return
        if self._on_disk == game:  # and not some later game
            folder.remove(saved_game.FILE)


def progress(match: Match) -> object:
    """Changes whenever there is something new to save."""
    return match.id, match.actions, match.stopped, match.finishing
