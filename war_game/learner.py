"""What a child is asked about in Numbers, and what her answers say that she knows."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from msgspec import Struct

# The levels, from the easiest. "one" is Who wins?, and the others are sums.
Topic = Literal["one", "sum", "difference", "product"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
Grasp = Literal["known", "shaky", "missed", "unasked"]
NUMBERS = range(2, 11)  # those of the numbers deck
RIGHT, WRONG = "o", "x"  # how a first try is written down
LATELY = 18  # how many first tries are kept for each topic, which is a game for two
NEARLY_PERFECT, VERY_HARD = 0.85, 0.45  # shares of a game's answers that are right at the first try


class Fact(Struct, frozen=True):
    """What a question is about, such as the sum of 7 and 5, whichever suits the cards had."""

    topic: Topic
    numbers: tuple[int, ...]  # the greatest first

    def __post_init__(self) -> None:
        if not 2 <= len(self.numbers) <= 4:
            raise ValueError("a question is about two to four cards")

    @property
    def key(self) -> str:
        """Its name in the files. Who wins? comes down to the two greatest, however many play."""
        return f"{self.topic} {self.numbers[0]} {self.numbers[1]}"


def facts(topic: Topic) -> list[Fact]:
    """The 45 facts that Numbers can ask at one level."""
    return [Fact(topic, (big, small)) for big in NUMBERS for small in NUMBERS if small <= big]


class Score(Struct, frozen=True):
    """How a child did in one finished game."""

    game: str  # the match's id
    topic: Topic
    right: int  # at the first try
    asked: int


@dataclass
class Learner:
    """One person's answers. Only the first try at each question says what they know."""

    asked: int = 0  # how many questions in all
    facts: dict[str, str] = field(default_factory=dict)  # by `Fact.key`, the latest two tries
    lately: dict[Topic, str] = field(default_factory=dict)
    scores: tuple[Score, ...] = ()  # of the latest two games

    def note(self, fact: Fact, right: bool) -> None:
        mark = RIGHT if right else WRONG
        self.asked += 1
        self.facts[fact.key] = (self.facts.get(fact.key, "") + mark)[-2:]
        self.lately[fact.topic] = (self.lately.get(fact.topic, "") + mark)[-LATELY:]

    def grasp(self, fact: Fact) -> Grasp:
        """One right answer may be luck. It leaves a fact shaky after a miss, or from a guesser."""
        tries, lately = self.facts.get(fact.key), self.lately.get(fact.topic, "")
        if not tries:
            return "unasked"
        if tries[-1] == WRONG:
            return "missed"
        guessing = lately.count(WRONG) > lately.count(RIGHT)
        return "shaky" if WRONG in tries or (guessing and len(tries) == 1) else "known"

    def finish(self, score: Score) -> None:
        """Note a finished game. Doing so twice does no harm."""
        self.scores = (*(old for old in self.scores if old.game != score.game), score)[-2:]

    def better_level(self, level: Topic) -> Topic | None:
        """The level above after two nearly perfect games, or that below after two hard ones."""
        shares = [it.right / it.asked for it in self.scores if it.topic == level and it.asked]
        if len(shares) < 2:
            return None
        step = (min(shares) >= NEARLY_PERFECT) - (max(shares) <= VERY_HARD)
        place = TOPICS.index(level) + step
        return TOPICS[place] if step and place in range(len(TOPICS)) else None
