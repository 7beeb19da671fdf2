"""Counting a card's pips with a child: what is written on each pip, and in what order."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from war_game.numbers.steps import Fact

CROSSED_OUT = "×"  # the mark on a pip that is taken away


class PipMark(NamedTuple):
    """A mark that is written on one pip."""

    number: int  # the number on the card that the pip is on
    on_big: bool  # whether that card is the fact's big number, and not its small one
    pip: int
    mark: str
    order: int  # marks appear in this order, and marks with the same value appear together


def pip_marks(fact: Fact) -> list[PipMark]:
    """The marks that work out a fact's answer.

    To find the higher card, both cards are counted at once. A sum counts on from the big number,
    and a product counts in multiples of it. Only a sum up to ten counts the big card pip by pip. In
    a difference, each pip of the small card crosses out one of the big card's, and the rest are
    counted.
    """
    operation, big, small = fact

    def on(on_big: bool, marks: Iterable[object], after: int = 0) -> Iterator[PipMark]:
        number = big if on_big else small
        for pip, mark in zip(range(number), marks, strict=False):
            yield PipMark(number, on_big, pip, str(mark), after + pip)

    if operation == "higher":
        return [*on(True, count(1)), *on(False, count(1))]
    if operation == "difference":
        crosses = [CROSSED_OUT] * small
        return [*on(True, [*crosses, *range(1, big - small + 1)]), *on(False, crosses)]
    going_on = count(big + 1) if operation == "sum" else count(big, big)
    if operation == "sum" and fact.answer <= 10:
        return [*on(True, count(1)), *on(False, going_on, after=big)]
    at_once = [pip_mark._replace(order=0) for pip_mark in on(True, count(1))]
    return [*at_once, *on(False, going_on, after=1)]
