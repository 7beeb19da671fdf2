"""The family as versions 1 to 3 kept it, and its conversion to the current `Family`.

Versions 2 and 3 had a copy of it in the settings, and version 2 kept a child's answers with her
games. So a folder with no family file may still have much of a family.
"""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from war_game.family.players import COURT, MAX_PEOPLE, Family, Player
from war_game.numbers.learner import RIGHT, WRONG, Learner
from war_game.numbers.steps import STEP_IDS, STEPS, facts_of

Level = Literal["one", "sum", "difference", "product"]  # "one" was the higher card
PRIZE_STARS = (4, 25, 60, 100, 150, 210, 280, 360, 450, 550, 670, 800)  # the stars for each prize
MASTERED_SHARE = 0.85  # a child who had this share of a step's answers right starts above it
MIN_ANSWERS = 3  # a step with fewer answers is judged by the next, as the deck had no aces


@dataclass(frozen=True)
class OldPerson(Player):
    learning: Level | None = "one"  # None for a grown-up


@dataclass
class OldLearner:
    facts: dict[str, str] = field(default_factory=dict)  # two marks, by a key like "one 7 5"
    lately: dict[Level, str] = field(default_factory=dict)  # the latest tries at each level


@dataclass
class OldFamily:
    people: Annotated[tuple[OldPerson, ...], Meta(max_length=MAX_PEOPLE)] = ()
    removed: tuple[str, ...] = ()  # the ids of people who must not come back from the records
    climbed: dict[str, Annotated[int, Meta(ge=0, le=len(COURT))]] = field(default_factory=dict)
    stars: dict[str, Annotated[int, Meta(ge=0, lt=10**9)]] = field(default_factory=dict)
    learners: dict[str, OldLearner] = field(default_factory=dict)


class WithFamily(Struct):
    family: OldFamily | None = None


class Fact(Struct):
    topic: Level
    numbers: Annotated[tuple[int, ...], Meta(min_length=2)]


class Attempt(Struct):
    seat: int
    fact: Fact
    misses: int = 0


class WithAttempts(Struct):
    attempts: tuple[Attempt, ...] = ()


class FamilyFragments:
    """Whatever the settings, the records and the saved games hold of the family."""

    def __init__(self, copy: OldFamily | None) -> None:
        self.has_a_copy = bool(copy)
        self._copy, self._answers = copy or OldFamily(), OldFamily()
        self.removed = self._copy.removed

    def add_answers(self, players: Sequence[Player], document: object) -> None:
        """Collect any Numbers answers in a record or a saved game."""
        with suppress(msgspec.ValidationError, IndexError):
            for attempt in msgspec.convert(document, WithAttempts).attempts:
                id, mark = players[attempt.seat].id, WRONG if attempt.misses else RIGHT
                topic, (big, small, *_) = attempt.fact.topic, attempt.fact.numbers
                old = self._answers.learners.setdefault(id, OldLearner())
                key = f"{topic} {big} {small}"
                old.facts[key] = (old.facts.get(key, "") + mark)[-2:]
                old.lately[topic] = old.lately.pop(topic, "")  # move it to the end, as the latest
                self._answers.stars[id] = self._answers.stars.get(id, 0) + (mark == RIGHT)

    def family(self) -> Family:
        copy, answers = self._copy, self._answers
        stars, learners = answers.stars | copy.stars, answers.learners | copy.learners
        return upgraded(replace(copy, stars=stars, learners=learners))


def upgraded(old: OldFamily) -> Family:
    """The family in the current format. Everybody shares whichever prizes anybody had won."""
    by_stars = (bisect_right(PRIZE_STARS, stars) for stars in old.stars.values())
    levels = {person.id: person.learning for person in old.people}
    learners = {
        id: upgraded_learner(
            levels.get(id, "one"), old.learners.get(id, OldLearner()), old.stars.get(id, 0)
        )
        for id in (*levels, *old.stars, *old.learners)
        if id in old.stars or id in old.learners or levels[id] != "one"
    }
    return Family(
        tuple(Player(person.id, person.face, person.name) for person in old.people),
        {id: rungs for id, rungs in old.climbed.items() if id not in old.removed},
        {id: learner for id, learner in learners.items() if id not in old.removed},
        shared_prizes=max([0, *old.climbed.values(), *by_stars]),
    )


def upgraded_learner(level: Level | None, old: OldLearner, stars: int) -> Learner:
    """A child's progress. She starts on the first step of her level that she has not mastered."""
    facts = {key.replace("one", "higher"): marks[-2:] for key, marks in old.facts.items()}
    new = Learner(grown_up=level is None, stars=stars, facts=facts)
    if level in (None, "one") and "one" not in old.lately:  # she may never have been given a level
        level = next(reversed(old.lately), "one")
    operation = "higher" if level in (None, "one") else level
    places = [n for n, step in enumerate(STEPS) if step.example.operation == operation]
    new.move_to(places[0])
    for n, place in enumerate(places):
        tries = "".join(facts.get(fact.key, "")[-1:] for fact in facts_of(place))
        if len(tries) < MIN_ANSWERS:
            continue
        if tries.count(RIGHT) < MASTERED_SHARE * len(tries):
            break
        new.badges = tuple(STEP_IDS[gained] for gained in places[: n + 1])
        new.move_to(places[min(n + 1, len(places) - 1)])
    return new
