"""What the children's game asks after a flip, and how a child did with each question.

This is the part that is saved. The asking itself is in `ui/table/children/`.
"""

from typing import Literal

from msgspec import Struct

from war_game.rules import Step, events
from war_game.rules.options import has_pairs, number, operation
from war_game.setup import Setup

Topic = Literal["one", "sum", "difference", "product"]  # "one" is Who wins?, with one card each


class Fact(Struct, frozen=True):
    """What a question is about, such as the sum of 7 and 5, whichever suits the cards had."""

    topic: Topic
    numbers: tuple[int, ...]  # the greatest first

    def __post_init__(self) -> None:
        if not 2 <= len(self.numbers) <= 4:
            raise ValueError("a question is about two to four cards")


class Attempt(Struct, frozen=True):
    """How one child has done with one question. `action` and `seat` tell it from any other."""

    action: int  # how many of the match's actions had been played when it was asked
    seat: int
    fact: Fact
    misses: int = 0
    solved: bool = False

    @property
    def has_star(self) -> bool:
        """A star is for a right answer at the first try, and for nothing else."""
        return self.solved and not self.misses


def facts_to_ask(flip: Step, setup: Setup, asked_before: int) -> dict[int, Fact]:
    """The question that each seat is to be asked about a flip. Rivals are never asked.

    With pairs, every person who turned two cards works out their own. With one card each there is
    only one question, Who wins?, so the people take turns: `asked_before` says whose turn it is.
    """
    assert isinstance(flip.event, events.Flipped)
    rules, seats = setup.rules, flip.table.seats
    if has_pairs(rules):
        pairs = {seat: set(seats[seat].turned) & set(flip.event.cards) for seat in setup.people}
        return {
            seat: fact(operation(rules), [number(rules, card) for card in pair])
            for seat, pair in pairs.items()
            if len(pair) == 2
        }
    playing = [seat for seat in setup.people if seats[seat].cards or seats[seat].laid]
    if not playing:
        return {}
    face_up = [number(rules, seat.up) for seat in seats if seat.up]
    return {playing[asked_before % len(playing)]: fact("one", face_up)}


def fact(topic: Topic, numbers: list[int]) -> Fact:
    return Fact(topic, tuple(sorted(numbers, reverse=True)))
