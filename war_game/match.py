"""A game as the players know it: who is playing, the clock, children's answers, and its past.

To add an ending: if the cards and the `Rules` alone decide it, it goes in `rules/ending.py`. If it
needs anything else, such as the clock or who is a person, it goes in `Match.reason_to_stop`. Either
way `ui.words.captions.reason` has its words, and the table needs no change.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import Literal

from war_game.computer import Level, at_random, choose
from war_game.court import RUNGS
from war_game.players import Court, Family
from war_game.quiz import Attempt, Fact, facts_to_ask
from war_game.rules import Action, Decision, Game, Step
from war_game.rules.counts import counts
from war_game.rules.decisions import FLIP, PASS, TAKEN
from war_game.rules.ending import Reason, sole_best
from war_game.rules.events import Flipped, LaidDown
from war_game.rules.game import LoggedGame
from war_game.rules.options import has_knock_outs
from war_game.setup import Setup

# Why a match ended: one of the rules' reasons, or one of its own (see `Match.reason_to_stop`).
Ending = Reason | Literal["clock"]


class Phase(Enum):
    """What a match needs next, once any child has answered. Exactly one holds at a time."""

    FLIP = auto()  # `play` the flip
    CHOICE = auto()  # `play` one seat's choice
    LAST_CALL = auto()  # time is up, so `call_last_battle`
    STOP = auto()  # the players, the clock or a knock-out has ended it, so `stop`
    ENDED = auto()


@dataclass(eq=False)
class Match:
    """The rules' `Game`, together with everything about it that the rules know nothing of.

    Only a match's own methods change it or its `game`. They note each action, and what is saved is
    those notes and the fields below: `replay` makes all the rest from them.
    """

    setup: Setup
    deal: int
    deal_picked: bool = False  # somebody picked the deal number, so the game can set no record
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    finishing: bool = False  # the players have asked to stop after this battle
    seconds: float = 0  # how long the clock has run, if there is one
    last_battle: int | None = None  # the number of the battle that the clock has called as the last
    attempts: list[Attempt] = field(default_factory=list)  # the children's answers

    def __post_init__(self) -> None:
        self.game = LoggedGame(self.setup.rules, self.deal)
        self.actions = 0  # how many have been played
        self.choices: list[Action] = []  # those of the actions that were not flips
        self.committed: set[int] = set()  # the seats that have said what they play in the next flip
        # The latest action's steps and the table before it, for a continued game to show again.
        self.last_steps: list[Step] = []
        self.before_last = self.game.table

    def update_players(self, family: Family) -> None:
        """Take on any names and faces that have been changed since the deal."""
        self.setup = self.setup.as_known_to(family)

    # Playing

    @property
    def phase(self) -> Phase:
        decision = self.game.decision
        if decision is None:
            return Phase.ENDED
        stopping = self.finishing or self.reason_to_stop
        time_up = self.seconds_left == 0 and self.last_battle is None
        if (stopping or time_up) and not self.game.table.pot:  # never in the middle of a battle
            return Phase.STOP if stopping else Phase.LAST_CALL
        return Phase.FLIP if decision.seat is None else Phase.CHOICE

    def play(self, action: Action) -> list[Step]:
        decision, self.before_last = self.game.decision, self.game.table
        self.last_steps = self.game.play(action)
        self._note(decision, action)
        return self.last_steps

    def play_unwatched(self, action: Action) -> None:
        """Play an action that nobody will see. With no steps to build, it is many times faster."""
        decision, self.last_steps = self.game.decision, []
        self.game.play_unwatched(action)
        self._note(decision, action)

    def _note(self, decision: Decision | None, action: Action) -> None:
        self.actions += 1
        if action == FLIP:
            self.committed.clear()
        else:
            self.choices.append(action)
            if action not in TAKEN and action != PASS and decision and decision.seat is not None:
                self.committed.add(decision.seat)

    def replay(self, actions: int, choices: Iterable[Action]) -> Iterator[Action]:
        """Play so many actions of an earlier match of this deal again, given its `choices`.

        Each action is yielded just before it is played, so that the caller can look at the game,
        or spread a long one over many frames. Raises ValueError if the rules refuse a choice.
        """
        remaining = iter(choices)
        for left in range(actions, 0, -1):
            decision = self.game.decision
            action = next(remaining, "") if decision and decision.seat is not None else FLIP
            yield action
            if left > 1:
                self.play_unwatched(action)
            else:
                self.play(action)

    def counts(self, so_far: bool = False) -> list[int]:
        """Each seat's cards. `rules.counts` says what they are, and what `so_far` leaves out."""
        return counts(self.game.table.seats, self.setup.rules, so_far=so_far)

    def laid_after_flip(self) -> list[int]:
        """How many cards each seat will have on the table after the coming flip."""
        rehearsal = Game.imagine(self.game.view(), Random(0))
        steps = [s for s in rehearsal.play(FLIP) if isinstance(s.event, LaidDown | Flipped)]
        return [len(seat.laid) for seat in steps[-1].table.seats]

    # The computer's play

    def advice(self, level: Level) -> Action:
        """What a computer player would do now. Asking again, or after a reload, gives the same."""
        return choose(self.game.view(), level, Random(f"{self.deal}:{self.actions}"))

    def computers_action(self) -> Action:
        """The next action if it is left to the computer, which chooses for a person as Normal.

        A rival chooses by its level or, in the court, by its rung's blend of two levels.
        """
        decision = self.game.decision
        assert decision
        if decision.seat is None:
            return FLIP
        player = self.setup.players[decision.seat]
        if not (player.computer and self.setup.court_rival):
            return self.advice(player.level if player.computer else "normal")
        skill = RUNGS[self.setup.court_rival].skill
        rng = Random(f"{self.deal}:{self.actions}:rung")
        if rng.random() >= abs(skill):
            return self.advice("normal")
        return self.advice("hard") if skill > 0 else at_random(decision.actions, rng)

    # The clock

    @property
    def seconds_left(self) -> float | None:
        """The time on the clock, or None in a game that has no clock."""
        return self.setup.minutes and max(60 * self.setup.minutes - self.seconds, 0)

    def pass_time(self, seconds: float) -> None:
        if self.seconds_left:
            self.seconds += seconds

    def call_last_battle(self) -> None:
        self.last_battle = self.game.battles + 1

    @property
    def is_last_battle(self) -> bool:
        """Whether the players or the clock have called the current battle as the last."""
        return self.finishing or self.game.battles + 1 == self.last_battle

    @property
    def likely_last_battle(self) -> int | None:
        """The battle at which the clock will end the game, if play keeps its pace so far."""
        if left := self.seconds_left:
            battle = self.game.battles + 1
            return battle + int(left * battle / (self.seconds + 1.5))
        return self.last_battle

    # The end

    def ask_to_finish(self) -> None:
        self.finishing = True

    def play_on(self) -> None:
        """Take back `ask_to_finish`."""
        self.finishing = False

    @property
    def reason_to_stop(self) -> Ending | None:
        """Why the match should stop between battles, though the rules would go on, if it should.

        As with the rules' own endings, the game plays on while the lead is shared.
        """
        setup = self.setup
        clock = self.last_battle is not None and self.game.battles >= self.last_battle
        if not (clock or (setup.until_person_out and has_knock_outs(setup.rules))):
            return None
        cards = self.counts()
        if sole_best(cards) is None:
            return None
        if clock:
            return "clock"
        return None if all(cards[seat] for seat in setup.people) else "first_out"

    def stop(self) -> list[Step]:
        """End the game now, between battles. The most cards win."""
        return self.game.stop()

    @property
    def stopped(self) -> bool:
        """Whether `stop` ended the game, and not the rules."""
        return self.game.outcome is not None and self.game.outcome.reason == "stopped"

    @property
    def ending(self) -> Ending | None:
        """Why the game ended. It is "stopped" only if the players themselves finished early."""
        outcome = self.game.outcome
        return outcome and ((self.stopped and self.reason_to_stop) or outcome.reason)

    @property
    def over(self) -> bool:
        """Whether nothing is left to do. A child may still owe an answer about the last flip."""
        return self.game.outcome is not None and not self.open_questions

    @property
    def rung_won(self) -> Court | None:
        """The rival of the court who has been beaten. Finishing early while ahead beats nobody."""
        won = self.game.outcome and self.game.outcome.winner == 0 and self.ending != "stopped"
        return self.setup.court_rival if won else None

    def award(self, family: Family) -> None:
        """Move the winner of a rung up the court. Doing so twice does no harm."""
        if beaten := self.rung_won:
            family.climb(self.setup.players[0], beaten)

    # The children's questions

    @property
    def open_questions(self) -> list[Attempt]:
        """The questions about the latest flip that are not yet solved, in the order of asking.

        They follow from the actions and the attempts, both of which are saved. So a game that is
        continued asks exactly what was still unanswered.
        """
        flip = next((step for step in self.last_steps if isinstance(step.event, Flipped)), None)
        if not (flip and self.setup.for_children) or self.stopped:
            return []
        asked_before = sum(attempt.action < self.actions for attempt in self.attempts)
        facts = facts_to_ask(flip, self.setup, asked_before)
        attempts = (self._attempt(seat, fact) for seat, fact in facts.items())
        return [attempt for attempt in attempts if not attempt.solved]

    def mark(self, seat: int, fact: Fact, right: bool) -> None:
        """Note one answer to the seat's question about the latest flip."""
        old = self._attempt(seat, fact)
        if not old.solved:
            new = Attempt(old.action, seat, old.fact, old.misses + (not right), solved=right)
            self.attempts = [*(attempt for attempt in self.attempts if attempt is not old), new]

    def _attempt(self, seat: int, fact: Fact) -> Attempt:
        """How the seat has done so far with its question about the latest flip."""
        begun = (a for a in self.attempts[-4:] if (a.action, a.seat) == (self.actions, seat))
        return next(begun, Attempt(self.actions, seat, fact))

    @property
    def stars(self) -> tuple[int, ...]:
        """The stars that each seat has earned in this game."""
        earned = [attempt.seat for attempt in self.attempts if attempt.has_star]
        return tuple(map(earned.count, range(len(self.setup.players))))
