"""The records, read once in the background and kept as running totals.

Twenty thousand games take seconds to read, and hundreds of megabytes to hold. So they are read a
few lines at a time between frames, and only their totals are kept.
"""

from collections.abc import Generator
from functools import partial

from war_game.storage import records
from war_game.storage.folder import Folder
from war_game.storage.problems import FileError, NewerVersionError, Outcome
from war_game.storage.records import FILE, Record
from war_game.storage.standings import Totals
from war_game.storage.writer import Writer


class History:
    """The totals are complete once it is `ready`. No game is added to the file before then."""

    def __init__(self, folder: Folder, writer: Writer) -> None:
        self._folder = folder
        self.totals, self.ready, self.progress = Totals(), False, 0.0
        self.reading = self._read(writer)  # each step reads one more line
        self._stamp: object = folder.stamp(FILE)  # as it was when the totals matched the file

    @property
    def outdated(self) -> bool:
        """Whether the file should be read again: it could not be, or somebody has changed it."""
        return self._folder.stamp(FILE) != self._stamp

    def add(self, record: Record) -> None:
        """Put a finished game in the file and in the totals, unless it is there already.

        So it is safe to try again after a crash. Raises as `Folder.append` does.
        """
        if record.identity not in self.totals.games:
            was_current = not self.outdated
            records.add(self._folder, record)
            self.totals.add(record)
            if was_current:
                self._stamp = self._folder.stamp(FILE)

    def _read(self, writer: Writer) -> Generator[None, None, None]:
        folder, size, damaged = self._folder, max(self._folder.stamp(FILE).size, 1), False
        try:
            for text, record in records.read(folder):
                self.progress = min(self.progress + (len(text) + 1) / size, 1)
                damaged |= isinstance(record, FileError)
                if isinstance(record, NewerVersionError):
                    folder.leave_alone(FILE, record)
                elif isinstance(record, Record):
                    self.totals.add(record)
                yield
        except OSError as error:
            folder.report(FILE.name, error, Outcome.READ_LATER)
            self._stamp = None
        except FileError as past_a_limit:
            folder.set_aside(FILE, past_a_limit)
            self.totals = Totals()
        if damaged and FILE not in folder.protected:
            writer.add(FILE.name, partial(records.mend, folder))
        self.ready = True
