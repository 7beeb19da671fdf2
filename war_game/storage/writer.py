"""Does the writing on a thread of its own, so that no frame waits for a disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from war_game.storage.folder import File, Folder
from war_game.storage.problems import Consequence, FileError


class Writer:
    """Keeps one waiting task for each file, and runs them in the order in which they were added.

    A newer task for a file replaces the waiting one. A task that fails goes on waiting, and is
    tried again at every `start`, so nothing is lost if the disk is only full for a while.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._running: Future[None] | None = None
        self._waiting: dict[str, Callable[[], object]] = {}  # by the file's name
        self._written: dict[File, bytes] = {}

    def add(self, name: str, task: Callable[[], object]) -> None:
        self._waiting[name] = task

    def start(self) -> None:
        """Start running the waiting tasks, unless the previous ones are still running."""
        if self._waiting and (not self._running or self._running.done()):
            if self._running:
                self._running.result()  # raises any unexpected error from the other thread
            self._running = self._thread.submit(self._do_tasks)

    def finish(self) -> None:
        """Try every waiting task, and return only when that is done."""
        self._thread.submit(self._do_tasks).result()

    def close(self) -> None:
        self._thread.submit(self._do_tasks)
        self._thread.shutdown()

    def write(self, files: dict[File, bytes]) -> None:
        """Write these files in order, skipping any that is unchanged. Only a task may call this."""
        for file, data in files.items():
            try:
                if data != self._written.get(file):
                    self._folder.write(file, data)
            except FileError as too_big:
                self._folder.report(file.name, too_big, Consequence.NOT_SAVED)
            self._written[file] = data

    def _do_tasks(self) -> None:
        for name in self._waiting.copy():
            task = self._waiting.pop(name)
            try:
                task()
            except OSError as error:
                self._waiting.setdefault(name, task)
                self._folder.report(str(self._folder.path), error, Consequence.NOT_SAVED)
