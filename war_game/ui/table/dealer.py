"""Runs the table: takes people's presses, plays the computers' turns, and keeps the show in step.

An action is played first and shown afterwards. The next is played only when the show has caught
up, so no mix of speeds, skips and presses can change the game.
"""

import math
from collections.abc import Iterable
from typing import Literal

from war_game.computer import Level
from war_game.match import Match
from war_game.rules import Action, Card, Step
from war_game.rules.decisions import FLIP, TAKE
from war_game.ui.table import timing
from war_game.ui.table.picture import Beat, Frame, Question
from war_game.ui.table.playback import Playback, still
from war_game.ui.table.script import Early, Script

FRAME_EFFORT, CHOICE_EFFORT = 30, 10  # in flips: how much may be played in one frame


class Dealer:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.everybody = range(match.setup.rules.players)
        self.autoplay = not match.setup.people and not match.actions
        self.choose_for_me = False
        self.finishing = False  # stop after this battle
        self.skipping: Literal["war", "end"] | None = None
        self.sounds: list[str] = []  # due since the scene last played them
        self.question: Question | None = None  # on show, and waiting for its answer
        self._unanswered: Question | None = None  # on its way to being on show
        self._laid: Early = {}
        self._resumed_at = match.actions
        self._pressed: set[int] = set()  # seats whose press has not yet been acted on
        self._hurried = False
        self._still: Frame | None = None
        self._still_age = 0.0

        self._script = Script(match.setup, match.before_last)
        self._playback = Playback(self._script.picture._replace(dealt=match.actions > 0))
        if match.actions:
            self._show(match.last_steps)
        else:
            self._playback.queue.append(self._script.deal(match.game.view()))

    # What the screen shows

    @property
    def frame(self) -> Frame:
        return self._still or self._playback.frame

    @property
    def at_rest(self) -> bool:
        return self._playback.resting and not self._playback.queue

    @property
    def over(self) -> bool:
        return self.at_rest and self.match.game.outcome is not None

    @property
    def people(self) -> list[int]:
        """The people who are still in the game, as far as the screen has shown."""
        seats = self._playback.frame.settled.table.seats
        return [seat for seat in self.match.setup.people if seats[seat].cards or seats[seat].laid]

    @property
    def asks(self) -> bool:
        """Whether this game has questions for anybody."""
        return bool(self.people) and self.match.setup.has_questions

    @property
    def awaited(self) -> set[int]:
        """The seats whose press the coming flip is waiting for."""
        decision = self.match.game.decision
        if not self.at_rest or not decision or decision.seat is not None or self._unattended:
            return set()
        table = self.match.game.table
        seats = self.people or self.everybody
        able = {s for s in seats if table.seats[s].cards and (table.seats[s].up or not table.pot)}
        return able - set(self._early)

    @property
    def by_hand(self) -> bool:
        """Whether the game is under way, and moves on only when somebody flips."""
        frame = self.frame
        return frame.settled.dealt and frame.beat.moment != "end" and not self._unattended

    def has_laid(self, seat: int) -> bool:
        return seat in self._early and not self._unattended

    # What people do

    def press(self, seats: Iterable[int]) -> None:
        """Lay for these seats. During an animation, hurry it and keep the press for the flip."""
        if not self.question:
            self._pressed.update(seats)
            self._hurried |= not self.at_rest

    def answer(self, action: Action) -> None:
        """Make the choice that is on show."""
        self.question = None
        self._show(self.match.play(action))

    def pick(self, option: Card | None) -> None:
        """Take a prisoner, or say who wins."""
        question, beat = self.question, self._playback.frame.beat
        assert question
        if question.kind == "take" and option:
            self.answer(TAKE[option])
            return
        self.question = None
        if option is question.best:
            self.sounds.append("right")
        else:
            again = beat.picture._replace(headline="Not quite. Have another look!")
            self._playback.queue.appendleft(Beat(again, timing.WRONG, "wrong", "wrong", question))
        self._start_beat()

    def toggle_autoplay(self) -> None:
        self.autoplay = not self.autoplay

    def toggle_choose_for_me(self) -> None:
        if self.asks:
            self.choose_for_me = not self._delegated
            self.autoplay |= self.choose_for_me

    def skip(self) -> None:
        """To the next war or, once every person is out, to the end. Again, to stop skipping."""
        if self.skipping or self.question or self._playback.frame.beat.moment == "end":
            self.skipping = None
        else:
            self.skipping = "war" if self.people else "end"

    # Time passing

    def update(self, seconds: float, speed: float) -> None:
        lapse = self._time_lapse(speed)
        self._still_age += seconds
        self._still = (self._still or still(self.frame.settled)) if lapse else None
        time = math.inf if self.skipping else seconds * self._rate(speed, lapse)
        effort, people = 0, self.people
        while effort < FRAME_EFFORT:
            time = self._playback.advance(time)
            if not self._playback.resting or self._waiting_for_answer():
                break
            if self._playback.queue:
                if self._start_beat():
                    time = 0
            elif cost := self._move():
                effort += cost
            else:
                self._hurried = False
                break
        if people and not self.people and self.match.actions > self._resumed_at:
            self.autoplay = True  # nobody is left to press for the computers

    def _rate(self, speed: float, lapse: bool) -> float:
        beat = self._playback.frame.beat
        if beat.question and not self._playback.resting:
            return timing.INTERRUPTED if self._hurried else 1
        if self._hurried and not lapse:
            return timing.HURRIED
        if beat.moment == "end":
            return 1
        return speed if lapse else min(speed, timing.FASTEST_ANIMATED)

    def _time_lapse(self, speed: float) -> bool:
        if self._playback.frame.beat.moment == "end" or self.question:
            return False
        runs_alone = self.autoplay and (self.choose_for_me or not self.asks)
        return bool(self.skipping) or (runs_alone and speed > timing.FASTEST_ANIMATED)

    @property
    def _early(self) -> Early:
        """Choosing pile or prisoner counts as a person's press for the flip."""
        return {seat: 1 for seat in self.people if seat in self.match.spoken} | self._laid

    @property
    def _unattended(self) -> bool:
        return self.autoplay or self.skipping is not None

    @property
    def _delegated(self) -> bool:
        return self.autoplay and self.choose_for_me

    def _start_beat(self) -> bool:
        """True if it is one that must be watched from its start."""
        beat = self._playback.next_beat()
        self._unanswered = beat.question
        stop = beat.question is not None or beat.moment in ("end", self.skipping)
        if stop:
            self.skipping, self._still, self._hurried = None, None, False
            self._pressed.clear()
        if not self._still and beat.sound:
            self.sounds.append(beat.sound)
        if self._still and beat.moment == "verdict" and self._still_age >= timing.STILL_EVERY:
            self._still, self._still_age = still(beat.picture), 0
        return stop

    def _waiting_for_answer(self) -> bool:
        if self._unanswered:
            self.question, self._unanswered = self._unanswered, None
            self._pressed.clear()
            self._hurried = False
        if self._delegated or (self.finishing and not self.match.game.table.pot and self.at_rest):
            self.question = None
        return self.question is not None

    # The game moving on

    def _move(self) -> int:
        """Do the next thing that needs nobody's press. Returns the effort, or 0 if none."""
        game = self.match.game
        if not game.decision:
            return 0
        if self.finishing and not game.table.pot:
            self._show(game.stop())
            return 1
        if game.decision.seat is None:
            return self._flip_when_ready()
        if level := self._level(game.decision.seat):
            self._show(self.match.play(self.match.advice(level)))
            return CHOICE_EFFORT
        self._playback.queue.append(self._script.choice(game.decision))
        return 1

    def _level(self, seat: int) -> Level | None:
        player = self.match.setup.players[seat]
        return player.level if player.computer else "normal" if self._delegated else None

    def _flip_when_ready(self) -> int:
        awaited = self.awaited
        laying, self._pressed = awaited & self._pressed, set()
        if laying == awaited:
            self._hurried = False
            self._show(self.match.play(FLIP))
            self._laid = {}
        elif laying:
            counts = self.match.laid_after_flip()
            seats = laying | (set(self.everybody) - set(self.people))
            self._laid |= {seat: counts[seat] for seat in seats}
            self._playback.queue.append(self._script.lay(self.match.game.table, self._early))
        else:
            return 0
        return 1

    def _show(self, steps: list[Step]) -> None:
        quiz = self.match.setup.asks_who_wins and bool(self.people)
        quiz = quiz and not self._delegated and not self.skipping
        beats: Iterable[Beat] = self._script.beats(steps, self._early, self.match.game.view(), quiz)
        self._playback.queue.extend(beats)
