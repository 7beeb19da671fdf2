"""The migration from format version 3 to version 4.

Until version 4, Numbers was a game of War with questions, and a child had one of four levels in it.
The settings had a copy of the family, which `rebuild` starts from if it has no file of its own.
"""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from war_game.family.players import COURT, MOST_PEOPLE, Family, Player
from war_game.games.setup import Setup
from war_game.numbers.learner import RIGHT, WRONG, Learner
from war_game.numbers.steps import IDS, STEPS, facts_of
from war_game.rules import Rules
from war_game.storage.folder import Document

Level = Literal["one", "sum", "difference", "product"]  # "one" was the higher card
NUMBERS = Setup(Rules(deck="numbers", face_down=0, one_pass=True))
STARS = (4, 25, 60, 100, 150, 210, 280, 360, 450, 550, 670, 800)  # that won each prize
SURE = 0.85  # a child who had this share of a step's answers right starts above it
ENOUGH = 3  # a step with fewer answers, as the deck had no aces, is judged by the next


@dataclass(frozen=True)
class OldPerson(Player):
    learning: Level | None = "one"  # None for a grown-up


@dataclass
class OldLearner:
    facts: dict[str, str] = field(default_factory=dict)  # by a key such as "one 7 5", two tries
    lately: dict[Level, str] = field(default_factory=dict)  # the latest tries at each level


@dataclass
class OldFamily:
    people: Annotated[tuple[OldPerson, ...], Meta(max_length=MOST_PEOPLE)] = ()
    removed: tuple[str, ...] = ()  # the ids of people who must not come back from the records
    climbed: dict[str, Annotated[int, Meta(ge=0, le=len(COURT))]] = field(default_factory=dict)
    stars: dict[str, Annotated[int, Meta(ge=0, lt=10**9)]] = field(default_factory=dict)
    learners: dict[str, OldLearner] = field(default_factory=dict)


class FamilyFile(Struct):
    family: OldFamily


class Game(Struct):
    setup: Setup
    helped: bool = False


class Setups(Struct):
    setup: Setup = Setup()
    own: Annotated[tuple[Setup, ...], Meta(max_length=100)] = ()


class Fact(Struct):
    topic: Level
    numbers: Annotated[tuple[int, ...], Meta(min_length=2)]


class Attempt(Struct):
    seat: int
    fact: Fact
    misses: int = 0


class WithAttempts(Struct):
    attempts: tuple[Attempt, ...] = ()


def game(old: Document) -> Document:
    """`helped` did not say whom the computer had chosen for, so it stands for all the people."""
    it = msgspec.convert(old, Game)
    return old | {"helped": it.setup.people * it.helped}


def settings(old: Document) -> Document:
    """Numbers gives way to Classic. Without their questions, two sets of rules may be one."""
    it = msgspec.convert(old, Setups)
    was_numbers = it.setup.game == NUMBERS and old.get("setup", {}).get("who_wins")
    setup = Setup().played_by(it.setup.players) if was_numbers else it.setup
    own = {kept.game: kept for kept in reversed(it.own) if not kept.preset or kept.until_person_out}
    latest_first = [kept for kept in it.own if own.get(kept.game) is kept]
    return old | {"setup": msgspec.to_builtins(setup), "own": msgspec.to_builtins(latest_first)}


def family(old: Document) -> Document:
    return old | {"family": msgspec.to_builtins(upgraded(msgspec.convert(old, FamilyFile).family))}


def upgraded(old: OldFamily) -> Family:
    """The family shares whichever prizes anybody had won."""
    by_stars = (bisect_right(STARS, stars) for stars in old.stars.values())
    levels = {person.id: person.learning for person in old.people}
    learners = {
        id: learner(levels.get(id, "one"), old.learners.get(id, OldLearner()), old.stars.get(id, 0))
        for id in (*levels, *old.stars, *old.learners)
        if id in old.stars or id in old.learners or levels[id] != "one"
    }
    return Family(
        tuple(Player(person.id, person.face, person.name) for person in old.people),
        {id: rungs for id, rungs in old.climbed.items() if id not in old.removed},
        {id: learner for id, learner in learners.items() if id not in old.removed},
        shared_prizes=max([0, *old.climbed.values(), *by_stars]),
    )


def learner(level: Level | None, old: OldLearner, stars: int) -> Learner:
    """A child starts on the first step of her level that her answers do not show her sure of."""
    facts = {key.replace("one", "higher"): marks[-2:] for key, marks in old.facts.items()}
    new = Learner(grown_up=level is None, stars=stars, facts=facts)
    if level in (None, "one") and "one" not in old.lately:  # she may never have been given a level
        level = next(reversed(old.lately), "one")
    operation = "higher" if level in (None, "one") else level
    places = [n for n, step in enumerate(STEPS) if step.example.operation == operation]
    new.move_to(places[0])
    for n, place in enumerate(places):
        tries = "".join(facts.get(fact.key, "")[-1:] for fact in facts_of(place))
        if len(tries) < ENOUGH:
            continue
        if tries.count(RIGHT) < SURE * len(tries):
            break
        new.badges = tuple(IDS[gained] for gained in places[: n + 1])
        new.move_to(places[min(n + 1, len(places) - 1)])
    return new


def recall(family: OldFamily, players: Sequence[Player], document: object) -> None:
    """Note the answers in a record or a saved game, which is where version 2 kept them."""
    with suppress(msgspec.ValidationError, IndexError):
        for attempt in msgspec.convert(document, WithAttempts).attempts:
            id, mark = players[attempt.seat].id, WRONG if attempt.misses else RIGHT
            topic, numbers = attempt.fact.topic, attempt.fact.numbers
            old, key = (
                family.learners.setdefault(id, OldLearner()),
                f"{topic} {numbers[0]} {numbers[1]}",
            )
            old.facts[key] = (old.facts.get(key, "") + mark)[-2:]
            old.lately[topic] = (old.lately.pop(topic, "") + mark)[-18:]
            family.stars[id] = family.stars.get(id, 0) + (mark == RIGHT)
