"""What one child knows, and the rule that moves her up and down the steps."""

from dataclasses import dataclass, field
from typing import Literal

from war_game.numbers.steps import STEP_IDS, STEPS, Fact, facts_of, facts_up_to

Mastery = Literal["known", "right_once", "missed", "unasked"]
RIGHT, WRONG = "o", "x"  # the marks that record a first try
# A child goes up a step once she has this many right answers with at most one miss among them.
# Picking the higher of two cards needs more, because a guess is right half the time.
RIGHT_TO_GO_UP, RIGHT_TO_GO_UP_FROM_HIGHER = 9, 17
FLAWLESS = RIGHT * 10  # a child whose tries on a step begin like this goes up at once
MISSES_TO_GO_DOWN, RECENT_TRIES = 3, 5  # a child goes down after 3 misses in her last 5 tries


@dataclass
class Learner:
    """One person's progress in Numbers. Only the first try at each question counts."""

    step: str = STEP_IDS[0]  # the id of the learner's current step
    grown_up: bool = False  # a grown-up plays against the children, and is never asked
    stars: int = 0
    badges: tuple[str, ...] = ()  # the ids of the steps that the learner has passed
    tries: str = ""  # the marks of the latest first tries on the current step
    # By `Fact.key`, a mark for each of the latest two games in which the fact was asked.
    facts: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.step not in STEP_IDS:
            raise ValueError("there is no such step")
        if not 0 <= self.stars < 10**9:
            raise ValueError("nobody has that many stars")

    @property
    def place(self) -> int:
        """The index of the current step in STEPS."""
        return STEP_IDS.index(self.step)

    def move_to(self, place: int) -> None:
        self.step, self.tries = STEP_IDS[min(place, len(STEP_IDS) - 1)], ""

    def mastery(self, fact: Fact) -> Mastery:
        """How well the fact is known. One right answer may be luck, so "known" takes two games."""
        marks = self.facts.get(fact.key)
        if not marks:
            return "unasked"
        return "missed" if marks[-1] == WRONG else "known" if marks == RIGHT * 2 else "right_once"

    @property
    def missed(self) -> list[Fact]:
        """The facts, up to the current step, that were missed when they were last asked."""
        return [fact for fact in facts_up_to(self.place) if self.mastery(fact) == "missed"]

    def record_answer(self, fact: Fact, right: bool, asked_before: bool) -> None:
        """Record a first try, which may move the learner up or down a step.

        A fact gets one mark for each game. If this game has `asked_before`, only a miss changes it.
        """
        mark, marks = RIGHT if right else WRONG, self.facts.get(fact.key, "")
        if not asked_before:
            self.facts[fact.key] = (marks + mark)[-2:]
        elif not right:
            self.facts[fact.key] = marks[:-1] + mark
        self.stars += right
        # Being right about an earlier step says nothing of this one, but being wrong does.
        if not right or fact in facts_of(self.place):
            self._record_mark(mark)

    def _record_mark(self, mark: str) -> None:
        is_higher = STEPS[self.place].example.operation == "higher"
        needed = RIGHT_TO_GO_UP_FROM_HIGHER if is_higher else RIGHT_TO_GO_UP
        self.tries = (self.tries + mark)[-needed - 1 :]
        if self.tries.count(RIGHT) >= needed or self.tries == FLAWLESS:
            self.badges = tuple(dict.fromkeys([*self.badges, self.step]))
            self.move_to(self.place + 1)
        elif self.place and self.tries[-RECENT_TRIES:].count(WRONG) >= MISSES_TO_GO_DOWN:
            self.move_to(self.place - 1)
