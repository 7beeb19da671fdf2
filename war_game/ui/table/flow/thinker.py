"""Lets the computer think on another thread, so that a long thought holds up no frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

T = TypeVar("T")

THREAD = ThreadPoolExecutor(max_workers=1)  # it starts with the first thought
PATIENCE = 0.008  # the seconds for which a frame waits; most thoughts are over by then


class Thinker(Generic[T]):
    """Works on one question at a time. Ask it again in each frame, until it has the answer."""

    def __init__(self) -> None:
        self._question: object = None
        self._thought: Future[T] | None = None

    def answer(self, question: object, think: Callable[[], T]) -> T | None:
        """What `think` returns, or None for now. It is called once for each new `question`."""
        if not self._thought or question != self._question:
            self._question, self._thought = question, THREAD.submit(think)
        done, _ = wait([self._thought], PATIENCE)
        return self._thought.result() if done else None
