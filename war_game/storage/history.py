"""The records, read between frames and kept as running totals.

Twenty thousand games take seconds to read, and hundreds of megabytes to hold. So they are read a
few lines at a time between frames, and only their totals are kept.
"""

from collections.abc import Generator
from functools import partial

from war_game.storage import records
from war_game.storage.folder import Folder
from war_game.storage.problems import Consequence, FileError, NewerVersionError
from war_game.storage.records import FILE, Record
from war_game.storage.standings import Totals
from war_game.storage.writer import Writer


class History:
    """The records' totals, which are complete once `ready`. No game is added before then."""

    def __init__(self, folder: Folder, writer: Writer) -> None:
        self._folder = folder
        self.totals, self.ready, self.progress = Totals(), False, 0.0
        self.reading = self._read(writer)  # each `next` reads one more line
        self._stamp: object = folder.stamp(FILE)  # the file's stamp when the totals matched it

    @property
    def outdated(self) -> bool:
        """Whether the file must be read again, because reading failed or the file has changed."""
        return self._folder.stamp(FILE) != self._stamp

    def add(self, record: Record) -> None:
        """Add a game to the file and the totals, unless it is there already, as after a crash.

        Raises FileError if the file would be too big.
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
                    folder.protect(FILE, record)
                elif isinstance(record, Record):
                    self.totals.add(record)
                yield
        except OSError as error:
            folder.report(FILE.name, error, Consequence.READ_LATER)
            self._stamp = None
        except FileError as past_a_limit:
            folder.set_aside(FILE, past_a_limit)
            self.totals = Totals()
        if damaged and FILE not in folder.protected:
            writer.add(FILE.name, partial(records.remove_bad_lines, folder))
        self.ready = True
