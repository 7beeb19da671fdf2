"""A game with its players, its clock and its marks, and enough of its past to play it again."""

import os
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from war_game.computer import Level, at_random, choose
from war_game.court import RUNGS
from war_game.players import Court
from war_game.rules import Action, Decision, Game, Step
from war_game.rules.decisions import FLIP, PASS, TAKEN
from war_game.rules.ending import Reason, leader
from war_game.rules.events import Flipped, LaidDown
from war_game.rules.game import LoggedGame
from war_game.setup import Setup

Ending = Reason | Literal["clock"]
Topic = Literal["one", "sum", "difference", "product"]  # the rules' `turn_up`; "one" is Who wins?
SHOWN_AFTER = 3  # misses, when the answer is given away


@dataclass(frozen=True)
class Fact:
    topic: Topic
    numbers: tuple[int, ...]  # the greatest first

    def __post_init__(self) -> None:
        if not 2 <= len(self.numbers) <= 4:
            raise ValueError("a question is about two to four cards")


@dataclass(frozen=True)
class Attempt:
    """How a child did with one question."""

    action: int  # how many had been played, which with the seat tells it from any other
    seat: int
    fact: Fact
    misses: int = 0
    solved: bool = False


@dataclass(eq=False)
class Match:
    """One game at the table: the rules' `Game`, who is playing it, and what has happened so far.

    Play through `play` and not `game.play`, so that each action is noted. The deal number and
    those notes are all that is saved, because playing them again makes the rest.
    """

    setup: Setup
    deal: int
    deal_picked: bool = False  # somebody picked the deal number, so the game can set no record
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    finishing: bool = False  # the players have asked to stop after this battle
    seconds: float = 0  # that any clock has run
    last_battle: int | None = None  # once the clock has called it
    attempts: list[Attempt] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.game = LoggedGame(self.setup.rules, self.deal)
        self.actions = 0
        self.choices: list[Action] = []  # the actions, less the flips
        self.have_chosen: set[int] = set()  # who has said what they play in the coming flip
        self.before_last = self.game.table  # so that a resumed game can show its last action again
        self.last_steps: list[Step] = []
        self.quizzing = False  # a child is being asked about the last action, so more may be marked

    @property
    def stopped(self) -> bool:
        return self.game.outcome is not None and self.game.outcome.reason == "stopped"

    @property
    def seconds_left(self) -> float | None:
        return self.setup.minutes and max(60 * self.setup.minutes - self.seconds, 0)

    @property
    def likely_last_battle(self) -> int | None:
        """By the clock, at the pace so far."""
        if left := self.seconds_left:
            return (
                self.game.battles + 1 + int(left * (self.game.battles + 1) / (self.seconds + 1.5))
            )
        return self.last_battle

    @property
    def is_last_battle(self) -> bool:
        """Whether the one in hand has been called as the last, by the players or the clock."""
        return self.finishing or self.game.battles + 1 == self.last_battle

    @property
    def may_stop_soon(self) -> bool:
        """Whether somebody must look at `finishing` and `due` after every battle."""
        setup = self.setup
        return bool(self.finishing or self.last_battle or (setup.until_person_out and setup.people))

    @property
    def due(self) -> Ending | None:
        """Any reason to stop between battles that the rules know nothing of.

        As with their own endings, a shared lead plays on.
        """
        if not self.may_stop_soon:
            return None
        seats, setup = self.game.table.seats, self.setup
        if leader([seat.score for seat in seats]) is None:
            return None
        if self.last_battle is not None and self.game.battles >= self.last_battle:
            return "clock"
        out = not setup.rules.one_pass and any(not seats[seat].cards for seat in setup.people)
        return "first_out" if setup.until_person_out and out else None

    @property
    def ending(self) -> Ending | None:
        """The rules give every stop the same reason, but only the players' own is "stopped"."""
        outcome = self.game.outcome
        return outcome and ((self.stopped and self.due) or outcome.reason)

    @property
    def rung_won(self) -> Court | None:
        """Finishing early, while ahead, wins none."""
        won = self.game.outcome and self.game.outcome.winner == 0 and self.ending != "stopped"
        return self.setup.rung if won else None

    @property
    def stars(self) -> tuple[int, ...]:
        """By seat: one for each answer that was found before it had to be shown."""
        earned = [a.seat for a in self.attempts if a.solved and a.misses < SHOWN_AFTER]
        return tuple(map(earned.count, range(len(self.setup.players))))

    def attempt(self, seat: int, fact: Fact) -> Attempt:
        """At the question after the last action. A game that is continued asks that again."""
        asked = (a for a in self.attempts[-4:] if (a.action, a.seat) == (self.actions, seat))
        return next(asked, Attempt(self.actions, seat, fact))

    def mark(self, seat: int, fact: Fact, right: bool) -> None:
        old = self.attempt(seat, fact)
        if not old.solved:
            new = replace(old, solved=right, misses=old.misses + (not right))
            self.attempts = [*(attempt for attempt in self.attempts if attempt is not old), new]

    def play(self, action: Action) -> list[Step]:
        decision, self.before_last = self.game.decision, self.game.table
        self.last_steps = self.game.play(action)
        self._note(decision, action)
        return self.last_steps

    def play_unwatched(self, action: Action) -> None:
        """Many times faster, for what nobody will see."""
        decision = self.game.decision
        self.game.play_unwatched(action)
        self._note(decision, action)

    def _note(self, decision: Decision | None, action: Action) -> None:
        self.actions += 1
        if action == FLIP:
            self.have_chosen.clear()
        else:
            self.choices.append(action)
            if action not in TAKEN and action != PASS and decision and decision.seat is not None:
                self.have_chosen.add(decision.seat)

    def advice(self, level: Level) -> Action:
        """What a computer player would do now. Asking again, or after a reload, gives the same."""
        return choose(self.game.view(), level, Random(f"{self.deal}:{self.actions}"))

    def rivals_choice(self) -> Action:
        """By its level or, in the court, by its rung's blend of levels."""
        decision = self.game.decision
        assert decision and decision.seat is not None
        if not self.setup.rung:
            return self.advice(self.setup.players[decision.seat].level)
        skill, rng = RUNGS[self.setup.rung].skill, Random(f"{self.deal}:{self.actions}:rung")
        if rng.random() >= abs(skill):
            return self.advice("normal")
        return self.advice("hard") if skill > 0 else at_random(decision.actions, rng)

    def laid_after_flip(self) -> list[int]:
        """How many cards each seat will have on the table after the coming flip."""
        rehearsal = Game.imagine(self.game.view(), Random(0))
        steps = [s for s in rehearsal.play(FLIP) if isinstance(s.event, LaidDown | Flipped)]
        return [len(seat.laid) for seat in steps[-1].table.seats]
