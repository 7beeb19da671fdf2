"""A match: a set-up being played, one action at a time, or replayed from its actions."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from war_game.games.setup import Setup
from war_game.play.result import ENDED_EARLY, Ending, Result
from war_game.play.rounds import Round, Rounds
from war_game.rules import Action, Decision, Step
from war_game.rules.decisions import FLIP, PASS, TAKEN
from war_game.rules.ending import sole_best
from war_game.rules.options import has_choices

NEXT_ROUND = "next round"  # counts as an action, so that a replay goes through it


class Phase(Enum):
    """What the caller must do next with a match."""

    FLIP = auto()  # `play` the flip
    CHOICE = auto()  # `play` one seat's choice
    LAST_CALL = auto()  # time is up, so use `rounds.call_last_battle`
    STOP = auto()  # the players, the clock or the cards have ended this round, so `stop`
    NEXT_ROUND = auto()  # a round is over and there is time left, so `deal_next_round`
    ENDED = auto()  # there is a `result`


PLAYABLE = Phase.FLIP, Phase.CHOICE  # the phases in which there is an action to play


@dataclass(eq=False)
class Match:
    """One set-up being played. `phase` says what to do next, and `result` says how it ended.

    Every action must go through the match, which records it. A saved game holds those actions, the
    clock and the fields below, and `replay` rebuilds everything else from them.
    """

    setup: Setup
    deal: int
    deal_picked: bool = False  # a deal number that somebody picked can set no record
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    finishing: bool = False  # whether the players have asked to stop after this battle
    helped: frozenset[int] = frozenset()  # the people's seats that the computer has chosen for
    hinted: frozenset[int] = frozenset()  # the value of `actions` at each choice that had a hint
    practice: bool = False  # a game started from a review is practice, and earns nothing
    first_lead: int | None = None  # with hands, who leads each round; None if the deal decides
    to_the_line: bool = True  # whether reaching `Rounds.crown_line` wins a round

    def __post_init__(self) -> None:
        self.rounds = Rounds(self.setup, self.deal, self.first_lead, self.to_the_line)
        self.actions = 0  # how many actions have been played
        self.choices: list[Action] = []  # the actions that were not flips
        self.committed: set[int] = set()  # the seats that have said what they play in the next flip
        # The latest action's steps and the table before it, for a continued game to show again.
        self.last_steps: list[Step] = []
        self.before_last = self.game.table

    @property
    def game(self) -> Round:
        """The round that is being played, or else the last one."""
        return self.rounds.dealt[-1]

    @property
    def phase(self) -> Phase:
        decision = self.game.decision
        if decision is None:
            return Phase.ENDED if self.result else Phase.NEXT_ROUND
        stopping = self.finishing or self._reason_to_stop
        time_up = self.rounds.seconds_left == 0 and self.rounds.last_battle is None
        if (stopping or time_up) and not self.game.table.pot:  # never in the middle of a battle
            return Phase.STOP if stopping else Phase.LAST_CALL
        return Phase.FLIP if decision.seat is None else Phase.CHOICE

    @property
    def result(self) -> Result | None:
        """Who has won the whole match and why, or None while it goes on."""
        if not (last := self.game.result):
            return None
        reason = last.reason
        if self.setup.in_rounds and reason not in ENDED_EARLY:
            if self.rounds.time_for_another and not self.finishing:
                return None
            reason = self._early_ending if self.rounds.time_for_another else "clock"
        if reason == "resigned":
            return Result(max(self._rivals_left, key=self.totals.__getitem__), reason)
        return Result(self.rounds.seat_with_most_crowns, reason)

    @property
    def totals(self) -> list[int]:
        """By seat, the totals that decide the match: crowns if it has a clock, or else scores."""
        return list(self.rounds.crowns()) if self.setup.in_rounds else self.game.scores

    @property
    def begun(self) -> bool:
        """Whether there has been a flip, or a person has chosen a card or had a hint."""
        chosen = self.committed.intersection(self.setup.people)
        return bool(self.rounds.battles or self.game.table.pot or chosen or self.hinted)

    # Playing

    def play(self, action: Action) -> list[Step]:
        decision, self.before_last = self.game.decision, self.game.table
        self.last_steps = self.game.play(action)
        self._record_action(decision, action)
        return self.last_steps

    def play_unwatched(self, action: Action) -> None:
        """Play an action that nobody will see. With no steps to build, it is many times faster."""
        decision, self.last_steps = self.game.decision, []
        self.game.play_unwatched(action)
        self._record_action(decision, action)

    def _record_action(self, decision: Decision | None, action: Action) -> None:
        self.actions += 1
        if action == FLIP:
            self.committed.clear()
        else:
            self.choices.append(action)
            if action not in TAKEN and action != PASS and decision and decision.seat is not None:
                self.committed.add(decision.seat)

    def pass_time(self, seconds: float) -> None:
        if self.rounds.seconds_left and not self.result:
            self.rounds.seconds += seconds

    def deal_next_round(self) -> None:
        self.stop()
        self.rounds.deal_next()
        self.actions += 1
        self.last_steps, self.before_last, self.committed = [], self.game.table, set()

    def replay(self, actions: int, choices: Iterable[Action]) -> Iterator[Action]:
        """Replay the first `actions` actions of an earlier match of this deal, from its `choices`.

        Each action is yielded just before it is played, so that the caller can look at the game, or
        spread a long replay over many frames. Raises ValueError if the rules refuse a choice.
        """
        remaining, in_rounds = iter(choices), self.setup.in_rounds
        for left in range(actions, 0, -1):
            if in_rounds and self.game.is_over:
                yield NEXT_ROUND
                self.deal_next_round()
                continue
            decision = self.game.decision
            action = next(remaining, "") if decision and decision.seat is not None else FLIP
            yield action
            if left > 1:
                self.play_unwatched(action)
            else:
                self.play(action)

    def back_to(self, actions: int) -> "Match":
        """A practice match of the same deal, replayed through its first `actions` actions."""
        practice = Match(self.setup, self.deal, practice=True, first_lead=self.first_lead)
        deque(practice.replay(actions, self.choices), maxlen=0)
        return practice

    # Stopping

    @property
    def _reason_to_stop(self) -> Ending | None:
        """Why this round must stop between battles, whatever the players want."""
        cut_short = self.game.cut_short
        is_won = cut_short in ("decided", "crown_line")
        return "clock" if self.rounds.last_battle_is_done and not is_won else cut_short

    def stop(self) -> None:
        """End this round, if the rules have not. The best score wins, unless the people resign."""
        if not self.game.outcome:
            reason = self._reason_to_stop or self._early_ending
            leader = self.game.seat_ahead if self.setup.in_rounds else sole_best(self.game.scores)
            self.game.finish(Result(None if reason == "resigned" else leader, reason))

    def finish_unwatched(self) -> None:
        """Finish the match without showing it. Any battle that has begun is fought to its end."""
        self.finishing = True
        while self.phase in PLAYABLE and self.game.decision:
            self.play_unwatched(self.game.decision.actions[0])  # a flip, or a pass
        self.stop()

    @property
    def finishing_resigns(self) -> bool:
        """Whether finishing early gives the game to a rival, as it does in games with choices."""
        people = [seat for seat in self.setup.people if self._could_win(seat)]
        return has_choices(self.setup.rules) and bool(people and self._rivals_left)

    @property
    def _early_ending(self) -> Ending:
        return "resigned" if self.finishing and self.finishing_resigns else "stopped"

    @property
    def _rivals_left(self) -> list[int]:
        return [seat for seat in self.setup.rivals if self._could_win(seat)]

    def _could_win(self, seat: int) -> bool:
        """Being out of one round does not bar a seat from winning a match of several."""
        return self.setup.in_rounds or seat in self.game.still_in
