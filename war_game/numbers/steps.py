"""The facts that Numbers asks, sorted into small steps from the easiest to the hardest."""

from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple

from war_game.assets import N_

Operation = Literal["higher", "sum", "difference", "product"]
NUMBERS = range(1, 11)  # the numbers on the cards, where an ace is 1


class Fact(NamedTuple):
    """What a question is about, such as the sum of 7 and 5."""

    operation: Operation
    big: int
    small: int  # never more than `big`

    @property
    def answer(self) -> int:
        operation, big, small = self
        results = {"sum": big + small, "difference": big - small, "product": big * small}
        return results.get(operation, big)

    @property
    def is_double(self) -> bool:
        return self.big == self.small

    @property
    def key(self) -> str:
        """The fact's name in the family's file."""
        return f"{self.operation} {self.big} {self.small}"


class Step(NamedTuple):
    """The facts of one operation that pass the `includes` test and are in no earlier step."""

    id: str  # the step's name in the family's file
    name: str  # in English; the screens translate it
    example: Fact  # gives the operation, and is shown on the badge and when choosing a start
    includes: Callable[[int, int], bool]  # takes a fact's big number and its small one


# To add a step, add a row, and translate its name.
STEPS = (
    Step("higher 5", N_("The higher card, to 5"), Fact("higher", 4, 2), lambda a, b: b < a <= 5),
    Step("higher 10", N_("The higher card, to 10"), Fact("higher", 9, 6), lambda a, b: b < a),
    Step("add 5", N_("Adding to 5"), Fact("sum", 2, 1), lambda a, b: a + b <= 5),
    Step("add 10", N_("Adding to 10"), Fact("sum", 5, 3), lambda a, b: a + b <= 10),
    Step("take 5", N_("Taking away from 5"), Fact("difference", 4, 1), lambda a, b: a <= 5),
    Step("take 10", N_("Taking away from 10"), Fact("difference", 9, 4), lambda a, b: True),
    Step("doubles", N_("Doubles and ten-plus"), Fact("sum", 7, 7), lambda a, b: a in (b, 10)),
    Step("add 20", N_("Adding to 20"), Fact("sum", 8, 6), lambda a, b: True),
    Step(
        "times 2", N_("Times 2 and 10"), Fact("product", 4, 2), lambda a, b: a in (2, 10) or b == 2
    ),
    Step("times 5", N_("Times 5"), Fact("product", 6, 5), lambda a, b: 5 in (a, b)),
    Step(
        "times 3",
        N_("Times 3 and 4"),
        Fact("product", 7, 3),
        lambda a, b: a in (3, 4) or b in (3, 4),
    ),
    Step("times 9", N_("Times 6 to 9"), Fact("product", 8, 7), lambda a, b: b >= 6),
)
STEP_IDS = [step.id for step in STEPS]


@cache
def facts_of(place: int) -> tuple[Fact, ...]:
    """The facts of the step at this index in STEPS."""
    step = STEPS[place]
    earlier = {fact for below in range(place) for fact in facts_of(below)}
    pairs = ((big, small) for big in NUMBERS for small in range(1, big + 1))
    facts = (Fact(step.example.operation, *pair) for pair in pairs if step.includes(*pair))
    return tuple(fact for fact in facts if fact not in earlier)


def facts_up_to(place: int) -> list[Fact]:
    """The facts of this step and of all those below it, from the highest step down."""
    return [fact for below in range(place, -1, -1) for fact in facts_of(below)]


def starting_steps() -> list[int]:
    """The indexes of the steps that a child may start on: the first step of each operation."""
    operations = [step.example.operation for step in STEPS]
    return [n for n in range(len(STEPS)) if n == 0 or operations[n] != operations[n - 1]]
