"""Runs the computer's searches on another thread, so that a long search delays no frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

T = TypeVar("T")

THREAD = ThreadPoolExecutor(max_workers=1)  # the thread starts with the first search
WAIT_SECONDS = 0.008  # how long a frame waits for a result; most searches finish sooner


class Thinker(Generic[T]):
    """Runs one search at a time. Call `answer` in each frame, until it returns the result."""

    def __init__(self) -> None:
        self._question: object = None
        self._future: Future[T] | None = None

    def answer(self, question: object, think: Callable[[], T]) -> T | None:
        """The result of `think`, or None while it runs. It is run once for each new `question`."""
        if not self._future or question != self._question:
            self._question, self._future = question, THREAD.submit(think)
        done, _ = wait([self._future], WAIT_SECONDS)
        return self._future.result() if done else None
