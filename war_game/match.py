"""A game with its players, and enough of its past to play it again."""

import os
from dataclasses import dataclass, field
from random import Random

from war_game.computer import Level, choose
from war_game.rules import Action, Decision, Game, Step
from war_game.rules.decisions import FLIP, PILE, PRISONER
from war_game.rules.events import Flipped, LaidDown
from war_game.rules.game import LoggedGame
from war_game.setup import Setup


@dataclass(eq=False)
class Match:
    """One game at the table: the rules' `Game`, who is playing it, and what has happened so far.

    Play through `play` and not `game.play`, so that each action is noted. The deal number and
    those notes are all that is saved, because playing them again makes the rest.
    """

    setup: Setup
    deal: int
    chosen: bool = False  # somebody picked the deal number, so the game can set no record
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    finishing: bool = False  # the players have asked to stop after this battle

    def __post_init__(self) -> None:
        self.game = LoggedGame(self.setup.rules, self.deal)
        self.actions = 0
        self.choices: list[Action] = []  # the actions, less the flips
        self.spoken: set[int] = set()  # who has said "pile" or "prisoner" for the coming flip
        self.before_last = self.game.table  # so that a resumed game can show its last action again
        self.last_steps: list[Step] = []

    @property
    def stopped(self) -> bool:
        return self.game.outcome is not None and self.game.outcome.reason == "stopped"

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
            self.spoken.clear()
        else:
            self.choices.append(action)
            if action in (PILE, PRISONER) and decision and decision.seat is not None:
                self.spoken.add(decision.seat)

    def advice(self, level: Level) -> Action:
        """What a computer player would do now. Asking again, or after a reload, gives the same."""
        return choose(self.game.view(), level, Random(f"{self.deal}:{self.actions}"))

    def laid_after_flip(self) -> list[int]:
        """How many cards each seat will have on the table after the coming flip."""
        rehearsal = Game.imagine(self.game.view(), Random(0))
        steps = [s for s in rehearsal.play(FLIP) if isinstance(s.event, LaidDown | Flipped)]
        return [len(seat.laid) for seat in steps[-1].table.seats]
