"""Runs the table: takes people's presses and answers, and plays the computers' turns.

An action is played first and shown afterwards. The next is played only when the show has caught
up, so no mix of speeds, skips and presses can change the game.
"""

from collections.abc import Iterable

from war_game.computer import Level
from war_game.match import Match
from war_game.rules import Action, Card, Step
from war_game.rules.decisions import FLIP, TAKE
from war_game.ui.table.picture import Frame, Question
from war_game.ui.table.playback import Playback
from war_game.ui.table.script import Early, Script, second_try

FRAME_EFFORT, CHOICE_EFFORT = 30, 10  # in flips: how much may be played in one frame


class Dealer:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.everybody = range(match.setup.rules.players)
        self.autoplay = not match.setup.people and not match.actions
        self.choose_for_me = False
        self.finishing = False  # stop after this battle
        self._pressed: set[int] = set()  # seats whose press has not yet been acted on
        self._laid: Early = {}
        self._resumed_at = match.actions
        self._script = Script(match.setup, match.before_last)
        self.show = Playback(self._script.picture._replace(dealt=match.actions > 0))
        if match.actions:
            self._enact(match.last_steps)
        else:
            self.show.queue.append(self._script.deal(match.game.view()))

    # What the screen shows

    @property
    def frame(self) -> Frame:
        return self.show.frame

    @property
    def question(self) -> Question | None:
        return self.show.question

    @property
    def over(self) -> bool:
        return self.show.at_rest and self.match.game.outcome is not None

    @property
    def people(self) -> list[int]:
        """The people who are still in the game, as far as the screen has shown."""
        seats = self.show.live.settled.table.seats
        return [seat for seat in self.match.setup.people if seats[seat].cards or seats[seat].laid]

    @property
    def asks(self) -> bool:
        """Whether this game has questions for anybody."""
        return bool(self.people) and self.match.setup.has_questions

    @property
    def by_hand(self) -> bool:
        """Whether the game is under way, and moves on only when somebody flips."""
        show = self.show
        return show.live.settled.dealt and not (show.ending or show.skipping or self.autoplay)

    @property
    def early(self) -> Early:
        """Who has laid for the coming flip. Choosing pile or prisoner counts."""
        return {seat: 1 for seat in self.people if seat in self.match.spoken} | self._laid

    @property
    def awaited(self) -> set[int]:
        """The seats whose press the coming flip is waiting for."""
        decision = self.match.game.decision
        if not (self.show.at_rest and self.by_hand and decision and decision.seat is None):
            return set()
        table = self.match.game.table
        seats = self.people or self.everybody
        able = {s for s in seats if table.seats[s].cards and (table.seats[s].up or not table.pot)}
        return able - set(self.early)

    # What people do

    def press(self, seats: Iterable[int]) -> None:
        """Lay for these seats. During an animation, hurry it and keep the press for the flip."""
        if not self.question:
            self._pressed.update(seats)
            self.show.hurried |= not self.show.at_rest

    def answer(self, action: Action) -> None:
        """Make the choice that is on show."""
        self.show.question = None
        self._enact(self.match.play(action))

    def pick(self, option: Card | None) -> None:
        """Take a prisoner, or say who wins."""
        show, question = self.show, self.question
        assert question
        show.question = None
        if question.kind == "take" and option:
            self.answer(TAKE[option])
        elif option is question.best:
            show.sounds.append("right")
        else:
            show.queue.appendleft(second_try(show.live.beat))

    def toggle_autoplay(self) -> None:
        self.autoplay = not self.autoplay

    def toggle_choose_for_me(self) -> None:
        if self.asks:
            self.choose_for_me = not self._delegated
            self.autoplay |= self.choose_for_me

    def skip(self) -> None:
        """To the next war or, once every person is out, to the end. Again, to stop skipping."""
        show = self.show
        if show.skipping or show.ending or show.live.beat.question:
            show.skipping = None
        else:
            show.skipping = "war" if self.people else "end"

    # The game moving on

    def update(self, seconds: float, speed: float) -> None:
        show, effort, people = self.show, 0, self.people
        time = show.time_for(seconds, speed, self._delegated or (self.autoplay and not self.asks))
        if self._delegated or (self.finishing and not show.live.after.table.pot):
            show.question = None
        while effort < FRAME_EFFORT:
            time = show.play(time)
            if show.live.beat.question:
                self._pressed.clear()
            if show.question or not show.at_rest:
                break
            if not (cost := self._move()):
                show.hurried = False
                break
            effort += cost
        if people and not self.people and self.match.actions > self._resumed_at:
            self.autoplay = True  # nobody is left to press for the computers

    @property
    def _delegated(self) -> bool:
        return self.autoplay and self.choose_for_me

    def _move(self) -> int:
        """Do the next thing that needs nobody's press. Returns the effort, or 0 if none."""
        game = self.match.game
        if not game.decision:
            return 0
        if self.finishing and not game.table.pot:
            self._enact(game.stop())
            return 1
        if game.decision.seat is None:
            return self._flip_when_ready()
        if level := self._level(game.decision.seat):
            self.answer(self.match.advice(level))
            return CHOICE_EFFORT
        self.show.queue.append(self._script.choice(game.decision))
        return 1

    def _level(self, seat: int) -> Level | None:
        player = self.match.setup.players[seat]
        return player.level if player.computer else "normal" if self._delegated else None

    def _flip_when_ready(self) -> int:
        awaited = self.awaited
        laying, self._pressed = awaited & self._pressed, set()
        if laying == awaited:
            self.show.hurried = False
            self._enact(self.match.play(FLIP))
            self._laid = {}
        elif laying:  # the computers lay with the first person, and keep nobody waiting
            counts = self.match.laid_after_flip()
            seats = laying | (set(self.everybody) - set(self.people))
            self._laid |= {seat: counts[seat] for seat in seats}
            self.show.queue.append(self._script.lay(self.match.game.table, self.early))
        else:
            return 0
        return 1

    def _enact(self, steps: list[Step]) -> None:
        watching = bool(self.people) and not (self._delegated or self.show.skipping)
        quiz = watching and self.match.setup.asks_who_wins
        self.show.queue.extend(self._script.beats(steps, self.early, self.match.game.view(), quiz))
