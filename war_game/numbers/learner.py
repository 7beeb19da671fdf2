"""What one child knows, and the rule that moves her up and down the steps."""

from dataclasses import dataclass, field
from typing import Literal

from war_game.numbers.steps import IDS, STEPS, Fact, facts_of, facts_up_to

Mastery = Literal["known", "right_once", "missed", "unasked"]
RIGHT, WRONG = "o", "x"  # how a first try is written down
# A child goes up once she has so many right with at most one miss among them. Picking the higher
# of two cards needs more, because a guess is right half the time.
TO_GO_UP, TO_GO_UP_FROM_TWO_CARDS = 9, 17
FLAWLESS = RIGHT * 10  # if her first tries on a step are these, she goes up without waiting
TO_GO_DOWN, OF_THE_LAST = 3, 5  # she goes down after so many misses in so many tries


@dataclass
class Learner:
    """One person's progress in Numbers. Only her first try at each question counts."""

    step: str = IDS[0]  # the id of the step that she is on
    grown_up: bool = False  # a grown-up plays against the children, and is never asked
    stars: int = 0
    badges: tuple[str, ...] = ()  # the ids of the steps that she has gained
    tries: str = ""  # her latest first tries since she came to this step
    # By `Fact.key`, a mark for each of the latest two games in which the fact was asked.
    facts: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.step not in IDS:
            raise ValueError("there is no such step")
        if not 0 <= self.stars < 10**9:
            raise ValueError("nobody has that many stars")

    @property
    def place(self) -> int:
        """Her step's place on the ladder, from 0."""
        return IDS.index(self.step)

    def move_to(self, place: int) -> None:
        self.step, self.tries = IDS[min(place, len(IDS) - 1)], ""

    def mastery(self, fact: Fact) -> Mastery:
        """One right answer may be luck, so a fact is known only after two games' worth."""
        marks = self.facts.get(fact.key)
        if not marks:
            return "unasked"
        return "missed" if marks[-1] == WRONG else "known" if marks == RIGHT * 2 else "right_once"

    @property
    def missed(self) -> list[Fact]:
        """The facts that she missed when they were last asked, less any above her step."""
        return [fact for fact in facts_up_to(self.place) if self.mastery(fact) == "missed"]

    def note(self, fact: Fact, right: bool, again: bool) -> None:
        """Note a first try, and move her if it is time. `again` means that this game has asked it.

        A fact gets one mark for each game, which is a miss if she missed it at all.
        """
        mark, marks = RIGHT if right else WRONG, self.facts.get(fact.key, "")
        if not again:
            self.facts[fact.key] = (marks + mark)[-2:]
        elif not right:
            self.facts[fact.key] = marks[:-1] + mark
        self.stars += right
        # Being right about an earlier step says nothing of this one, but being wrong does.
        if not right or fact in facts_of(self.place):
            self._note_try(mark)

    def _note_try(self, mark: str) -> None:
        two_cards = STEPS[self.place].example.operation == "higher"
        needed = TO_GO_UP_FROM_TWO_CARDS if two_cards else TO_GO_UP
        self.tries = (self.tries + mark)[-needed - 1 :]
        if self.tries.count(RIGHT) >= needed or self.tries == FLAWLESS:
            self.badges = tuple(dict.fromkeys([*self.badges, self.step]))
            self.move_to(self.place + 1)
        elif self.place and self.tries[-OF_THE_LAST:].count(WRONG) >= TO_GO_DOWN:
            self.move_to(self.place - 1)
