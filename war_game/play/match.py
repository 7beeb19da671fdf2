"""A game as the players know it: who is playing, and the clock and its rounds.

To add an ending: if the cards and the `Rules` alone decide it, it goes in `rules/ending.py`. If it
needs anything else, such as the clock or who is a person, it goes in `Match.reason_to_stop`. Either
way `ui.words.results.reason` has its words, and the table needs no change.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import Literal

from war_game.computer import Level, choose, hands
from war_game.computer.habits import choose_with
from war_game.family.players import Family
from war_game.games.court import rung_of
from war_game.games.setup import Setup, random_deal
from war_game.rules import Action, Decision, Game, Step
from war_game.rules.counts import counts, is_decided
from war_game.rules.decisions import FLIP, PASS, TAKEN
from war_game.rules.ending import Reason, sole_best
from war_game.rules.events import Flipped, LaidDown
from war_game.rules.game import LoggedGame
from war_game.rules.options import has_choices, has_hands, has_knock_outs

# Why a match ended: one of the rules' reasons, or one of its own (see `Match.reason_to_stop`).
Ending = Reason | Literal["clock", "decided", "resigned"]
ENDED_EARLY: tuple[Ending, ...] = "stopped", "resigned"  # by the players' own choice
SHORTEST_ROUND = 30  # seconds; with less on the clock, no more rounds are dealt
NEXT_ROUND = "next round"  # counts as an action, so that a replay goes through it


class Phase(Enum):
    """What a match needs next. Exactly one holds at a time."""

    FLIP = auto()  # `play` the flip
    CHOICE = auto()  # `play` one seat's choice
    LAST_CALL = auto()  # time is up, so `call_last_battle`
    STOP = auto()  # the players, the clock or a knock-out has ended this deal, so `stop`
    NEXT_ROUND = auto()  # a round is over and there is time left, so `deal_next_round`
    ENDED = auto()


@dataclass(eq=False)
class Match:
    """The rules' `Game`, together with everything about it that the rules know nothing of.

    With a clock a match is played in `rounds`, each a game with a crown for its winner. Without one
    it is a single game.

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
    single_round: bool = False  # it was dealt before clocks had rounds, and keeps to its one game
    helped: frozenset[int] = frozenset()  # the people's seats that the computer has chosen for

    def __post_init__(self) -> None:
        self.game = LoggedGame(self.setup.rules, self.deal)  # the one that is being played
        self.rounds = [self.game]
        self._earlier_battles = 0  # in the rounds before this one
        self.actions = 0  # how many have been played
        self.choices: list[Action] = []  # those of the actions that were not flips
        self.committed: set[int] = set()  # the seats that have said what they play in the next flip
        # The latest action's steps and the table before it, for a continued game to show again.
        self.last_steps: list[Step] = []
        self.before_last = self.game.table

    def update_players(self, family: Family) -> None:
        """Take on any names, faces and card backs that have been changed since the deal."""
        self.setup = self.setup.as_known_to(family)

    # Playing

    @property
    def phase(self) -> Phase:
        decision = self.game.decision
        if decision is None:
            return Phase.ENDED if self.ending else Phase.NEXT_ROUND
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
            if self.in_rounds and self.round_is_over:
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

    @property
    def battles(self) -> int:
        """How many are finished, in all the rounds."""
        return self._earlier_battles + self.game.battles

    @property
    def scores(self) -> list[int]:
        """Each seat's score in the latest game or round."""
        return self.game.scores

    @property
    def still_in(self) -> set[int]:
        """The seats that have not been knocked out of this game."""
        rules = self.setup.rules
        cards = enumerate(counts(self.game.table.seats, rules))
        return {seat for seat, count in cards if count or not has_knock_outs(rules)}

    def laid_after_flip(self) -> list[int]:
        """How many cards each seat will have on the table after the coming flip."""
        rehearsal = Game.imagine(self.game.view(), Random(0))
        steps = [s for s in rehearsal.play(FLIP) if isinstance(s.event, LaidDown | Flipped)]
        return [len(seat.laid) for seat in steps[-1].table.seats]

    # The computer's play

    def advice(self, level: Level) -> Action:
        """What a computer player would do now. Asking again, or after a reload, gives the same."""
        return choose(self.game.view(), level, self._chance)

    @property
    def habit(self) -> hands.Habit | None:
        """That of the court's rival, which any advice to the person must allow for."""
        return rung.habit if (rung := rung_of(self.setup)) else None

    def hint(self) -> Action:
        """Hard's advice. A card from the hand is thought over for longer than a rival would."""
        if has_hands(self.setup.rules):
            return hands.hard(self.game.view(), self._chance, hands.LOOKS, self.habit)
        return self.advice("hard")

    def computers_action(self) -> Action:
        """The next action if it is left to the computer, which chooses for a person as Normal.

        A rival chooses by its level or, in the court, by its habit.
        """
        decision = self.game.decision
        assert decision
        if decision.seat is None:
            return FLIP
        player = self.setup.players[decision.seat]
        if player.computer and (rung := rung_of(self.setup)):
            return choose_with(rung.habit, rung.foresight, self.game.view(), self._chance)
        return self.advice(player.level if player.computer else "normal")

    def note_help(self, seat: int) -> None:
        """Note that the computer is making a choice for the person in this seat."""
        self.helped |= {seat}

    @property
    def _chance(self) -> Random:
        return Random(f"{self.deal}:{self.actions}")

    # The clock and its rounds

    @property
    def seconds_left(self) -> float | None:
        """The time on the clock, or None in a game that has no clock."""
        return self.setup.minutes and max(60 * self.setup.minutes - self.seconds, 0)

    def pass_time(self, seconds: float) -> None:
        if self.seconds_left and not self.ending:
            self.seconds += seconds

    def call_last_battle(self) -> None:
        self.last_battle = self.battles + 1

    @property
    def is_last_battle(self) -> bool:
        """Whether the players or the clock have called the current battle as the last."""
        return self.finishing or self.battles + 1 == self.last_battle

    @property
    def in_rounds(self) -> bool:
        return bool(self.setup.minutes) and not self.single_round

    @property
    def round_is_over(self) -> bool:
        """Whether the cards have ended this game. In rounds they do as soon as a person is out."""
        cut_short = (self.in_rounds and self._person_is_out) or self._is_decided
        return bool(self.game.outcome or (cut_short and not self.game.table.pot))

    @property
    def _is_decided(self) -> bool:
        """Whether nobody can catch the leader. Only a game with hands is cut short for that."""
        return has_hands(self.setup.rules) and is_decided(self.game.table.seats, self.setup.rules)

    @property
    def _person_is_out(self) -> bool:
        return not self.still_in.issuperset(self.setup.people)

    def deal_next_round(self) -> None:
        """Each round's deal number follows from the match's, so that the one number gives all."""
        if not self.game.outcome:
            self.stop()
        self._earlier_battles += self.game.battles
        deal = random_deal(Random(f"{self.deal}:{len(self.rounds)}"))
        self.game = LoggedGame(self.setup.rules, deal)
        self.rounds.append(self.game)
        self.actions += 1
        self.last_steps, self.before_last, self.committed = [], self.game.table, set()

    def crowns(self, rounds: int | None = None) -> tuple[int, ...]:
        """Each seat's crowns, from all the finished rounds or from only so many of the first."""
        winners = self._round_winners[:rounds] if self.in_rounds else []
        return tuple(map(winners.count, range(len(self.setup.players))))

    @property
    def _round_winners(self) -> list[int | None]:
        return [game.outcome.winner for game in self.rounds if game.outcome]

    # The end

    def ask_to_finish(self) -> None:
        self.finishing = True

    def play_on(self) -> None:
        """Take back `ask_to_finish`."""
        self.finishing = False

    def finish_unwatched(self) -> None:
        """Finish now, away from the table. Any battle that has begun is fought to its end."""
        self.ask_to_finish()
        while self.phase in (Phase.FLIP, Phase.CHOICE) and self.game.decision:
            self.play_unwatched(self.game.decision.actions[0])  # a flip, or a pass
        if self.phase is Phase.STOP:
            self.stop()

    @property
    def _rivals_left(self) -> list[int]:
        """The rivals who could still win. In rounds, being out of one of them is no bar."""
        return [seat for seat in self.setup.rivals if self.in_rounds or seat in self.still_in]

    @property
    def finishing_resigns(self) -> bool:
        """Whether finishing early gives the game to a rival, as it does where skill counts."""
        people = self.setup.people if self.in_rounds else self.still_in & {*self.setup.people}
        return has_choices(self.setup.rules) and bool(people and self._rivals_left)

    @property
    def _early_ending(self) -> Ending:
        return "resigned" if self.finishing_resigns else "stopped"

    @property
    def reason_to_stop(self) -> Ending | None:
        """Why this game should stop between battles, though the rules would go on, if it should.

        A round stops at once, so that nobody is left watching. A single game plays on while the
        lead is shared, as it does for the rules' own endings.
        """
        reason: Ending
        if self._is_decided:
            return "decided"
        if self.last_battle is not None and self.battles >= self.last_battle:
            reason = "clock"
        elif (self.in_rounds or self.setup.until_person_out) and self._person_is_out:
            reason = "first_out"
        else:
            return None
        return reason if self.in_rounds or sole_best(self.scores) is not None else None

    def stop(self) -> None:
        """End this game now, between battles. The best score wins, unless the people resign."""
        leader = self.game.leader if self.in_rounds else sole_best(self.scores)
        resigns = self.finishing_resigns and not self.reason_to_stop
        self.game.stop_in_favour_of(None if resigns else leader)

    @property
    def stopped(self) -> bool:
        """Whether `stop` ended this game, and not the rules."""
        return self.game.outcome is not None and self.game.outcome.reason == "stopped"

    @property
    def game_ending(self) -> Ending | None:
        """Why this game ended."""
        if self.stopped:
            return self.reason_to_stop or self._early_ending
        return self.game.outcome and self.game.outcome.reason

    @property
    def ending(self) -> Ending | None:
        """Why the whole match ended, or None if it has not."""
        seconds = self.seconds_left or 0
        if not (self.in_rounds and self.game.outcome) or self.game_ending in ENDED_EARLY:
            return self.game_ending
        if seconds < SHORTEST_ROUND:
            return "clock"
        return self._early_ending if self.finishing else None

    @property
    def winner(self) -> int | None:
        """Who has won the most games, and of several, the one who won a game last.

        If the people have resigned, it is the rival who stands best.
        """
        if self.ending == "resigned":
            standing = self.crowns() if self.in_rounds else self.scores
            return max(self._rivals_left, key=standing.__getitem__)
        winners = [seat for seat in reversed(self._round_winners) if seat is not None]
        return max(winners, key=winners.count, default=None)

    @property
    def over(self) -> bool:
        return self.ending is not None
