"""What the children's game asks after a flip, and how a child did with each question.

This is the part that is saved. The asking itself is in `ui/table/children/`.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from war_game.learner import Fact, Topic
from war_game.players import Family, Player
from war_game.rules import Step, events
from war_game.rules.options import ARITHMETIC, has_pairs, number, operation
from war_game.setup import Setup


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


def recall(family: Family, players: Sequence[Player], attempts: Iterable[Attempt]) -> None:
    """Note the answers of an earlier game, as if they had just been given."""
    for attempt in attempts:
        family.note_first_try(players[attempt.seat], attempt.fact, right=not attempt.misses)


def facts_to_ask(flip: Step, setup: Setup, asked_before: int) -> dict[int, Fact]:
    """The question that each seat is to be asked about a flip. Rivals and grown-ups have none.

    With pairs, every child who turned two cards works out their own. With one card each there is
    one question, and the children take turns: `asked_before` says whose turn it is.
    """
    assert isinstance(flip.event, events.Flipped)
    rules, seats = setup.rules, flip.table.seats
    if has_pairs(rules):
        pairs = {seat: set(seats[seat].turned) & set(flip.event.cards) for seat in setup.learners}
        return {
            seat: fact(operation(rules), [number(rules, card) for card in pair])
            for seat, pair in pairs.items()
            if len(pair) == 2
        }
    face_up = {place: number(rules, seat.up) for place, seat in enumerate(seats) if seat.up}
    playing = [seat for seat in setup.learners if seat in face_up]
    if not playing:
        return {}
    seat = playing[asked_before % len(playing)]
    topic, own = setup.players[seat].learning, face_up.pop(seat)
    assert topic
    return {seat: fact_for(topic, own, list(face_up.values()), rules.peace)}


def fact_for(topic: Topic, own: int, others: Sequence[int], peace: bool = False) -> Fact:
    """Who wins? is about every card. A sum is about the child's own, and the best of the others."""
    best = min(others) if peace else max(others)
    return fact(topic, [own, *others] if topic == "one" else [own, best])


def answer_to(fact: Fact) -> int:
    """What a sum comes to. For Who wins? it is the greatest number."""
    greater, less = fact.numbers[:2]
    return greater if fact.topic == "one" else ARITHMETIC[fact.topic](greater, less)


def fact(topic: Topic, numbers: list[int]) -> Fact:
    return Fact(topic, tuple(sorted(numbers, reverse=True)))
