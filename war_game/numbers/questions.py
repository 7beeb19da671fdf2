"""A question, and how the next one is chosen for a child."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from war_game.numbers.learner import Learner
from war_game.numbers.steps import Fact, facts_of, facts_up_to

WAR_CARDS = 3  # the cards that each side lays in a war
REVIEW_EVERY = 5  # one in this many of a child's questions is from an earlier step
RETURNS_AFTER = 2  # how many other questions a child gets before a missed fact comes back
TIE_CHANCE = 0.2  # the chance that a higher-card question is a war, when a war is allowed


@dataclass
class Question:
    """One child's turn: what she is asked, and what she has answered so far."""

    seat: int
    fact: Fact
    choices: tuple[int, ...]  # left to right; for the higher card, the child's and the opponent's
    # In a war, this is the number on the two equal cards. A question about a double uses those two
    # cards. Any other question uses the last two cards laid, which are turned up for it.
    tie: int | None = None
    wrong: tuple[int, ...] = ()  # the wrong answers given so far
    solved: bool = False
    stars_after: int = 0  # the child's total of stars, after her first try was counted
    badge: str | None = None  # the id of a step whose badge this answer won

    @property
    def has_star(self) -> bool:
        """Whether the first try was right, which wins a star and the cards."""
        return self.solved and not self.wrong

    @property
    def cards(self) -> int:
        """How many cards are at stake."""
        return 2 * (1 + WAR_CARDS) if self.tie else 2


def next_question(
    seat: int, learner: Learner, past: Sequence[Question], left: int, allow_war: bool, rng: Random
) -> Question:
    """A child's next question, given her `past` ones in this game.

    `left` is how many turns she has, counting this one. Unless `allow_war` is true, only a fact
    that she has missed can make it a war.
    """
    fact = missed_fact(learner, past, left) or new_fact(learner, past, allow_war, rng)
    tie = fact.big if fact.is_double else None
    if fact.operation == "higher" and allow_war and rng.random() < TIE_CHANCE:
        tie = rng.randint(1, fact.big)
    return Question(seat, fact, choices(fact, rng), tie)


def to_ask_again(learner: Learner, past: Sequence[Question]) -> list[Fact]:
    """The facts, up to her step, that a child missed in this game and has not been asked since.

    Each fact comes back only once, so that a game full of misses still ends.
    """
    within, owed, returned = facts_up_to(learner.place), list[Fact](), set[Fact]()
    for question in past:
        if question.fact in owed:
            owed.remove(question.fact)
            returned.add(question.fact)
        elif question.wrong and question.fact not in returned:
            owed.append(question.fact)
    return [fact for fact in owed if fact in within]


def missed_fact(learner: Learner, past: Sequence[Question], left: int) -> Fact | None:
    """A fact that the child missed in this game or an earlier one, if it is time to ask one.

    Missed facts are spread among other questions, until she has only just enough turns for them.
    """
    asked = [question.fact for question in past]
    recent = to_ask_again(learner, past)
    older = [fact for fact in learner.missed if fact not in asked]
    if recent and (recent[0] not in asked[-RETURNS_AFTER:] or len(recent) >= left):
        return recent[0]
    if past and older and (len(past) % 2 or len(recent) + len(older) >= left):
        return older[0]
    return None


def new_fact(learner: Learner, past: Sequence[Question], allow_war: bool, rng: Random) -> Fact:
    """A fact from the child's step or, now and then, from an earlier one, most often a near one."""
    place, asked = learner.place, [question.fact for question in past]
    if place and len(past) % REVIEW_EVERY == REVIEW_EVERY - 2:
        [place] = rng.choices(range(place), [2**below for below in range(place)])

    def reasons_to_wait(fact: Fact) -> tuple[bool, int, bool, float]:
        is_known = learner.mastery(fact) == "known"
        return fact in asked[-RETURNS_AFTER:], asked.count(fact), is_known, rng.random()

    facts = (fact for fact in facts_of(place) if allow_war or not fact.is_double)
    return min(facts, key=reasons_to_wait)


def choices(fact: Fact, rng: Random) -> tuple[int, ...]:
    """The answers to offer, shuffled. The right one may be the lowest, middle or highest.

    The wrong answers are likely slips: out by one or two, or by one or two rows of a times table.
    """
    if fact.operation == "higher":
        return tuple(rng.sample([fact.big, fact.small], 2))
    is_times = fact.operation == "product"
    slip = rng.choice([fact.big, fact.small]) if is_times else 1
    below = rng.randint(0, min(2, fact.answer // slip - is_times))  # no product is 0
    return tuple(rng.sample([fact.answer + slip * (n - below) for n in range(3)], 3))
