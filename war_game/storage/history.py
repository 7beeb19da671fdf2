"""The records, read once in the background and kept as running totals.

Twenty thousand games take seconds to read, and hundreds of megabytes to hold. So they are read a
few lines at a time between frames, and only their totals are kept.
"""

from war_game.storage import records, troubles
from war_game.storage.folder import Folder
from war_game.storage.records import Record
from war_game.storage.standings import Results
from war_game.storage.troubles import Fault, Trouble


class History:
    """The totals are complete once it is `ready`. No game is added to the file before then."""

    def __init__(self, folder: Folder) -> None:
        self.results = Results()
        self.ready = False
        self.damaged = False  # some lines could not be used, so the file needs `records.mend`
        self._folder, self._lines = folder, records.read(folder)
        self._counted: set[tuple[str, int, int]] = set()  # each game's `Record.identity`
        self._bytes_read = 0
        self._stamp = folder.stamp(records.FILE)  # of the file that the totals are true to
        self._failed = False

    @property
    def progress(self) -> float:
        """How far the reading has got, from 0 to 1."""
        return min(self._bytes_read / max(self._stamp.size, 1), 1)

    @property
    def outdated(self) -> bool:
        """Whether the file should be read again: it could not be, or somebody has changed it."""
        return self._failed or self._folder.stamp(records.FILE) != self._stamp

    def read_a_line(self) -> None:
        try:
            text, record = next(self._lines)
        except StopIteration:
            self.ready = True
        except OSError as error:
            self._folder.tell(Trouble(records.FILE.name, troubles.Unreadable(error), "try_later"))
            self._failed = True
        except Fault as past_a_limit:
            self._folder.set_aside(records.FILE, past_a_limit)
            self.results = Results()
        else:
            self._bytes_read += len(text) + 1
            if isinstance(record, troubles.TooNew):
                self._folder.leave_alone(records.FILE, record)
            elif isinstance(record, Fault):
                self.damaged = True
            elif record:
                self._count(record)

    def add(self, record: Record) -> None:
        """Put a finished game in the file and in the totals, unless it is there already.

        So it is safe to try again after a crash. Raises as `Folder.append` does.
        """
        if record.identity not in self._counted:
            was_true = not self.outdated
            records.add(self._folder, record)
            self._count(record)
            if was_true:
                self._stamp = self._folder.stamp(records.FILE)

    def close(self) -> None:
        """Let go of the file. Windows will not remove one that is open."""
        self._lines.close()

    def _count(self, record: Record) -> None:
        if record.identity not in self._counted:
            self._counted.add(record.identity)
            self.results.add(record)
