"""Runs the table: takes people's presses and answers, and plays the computers' turns."""

from collections.abc import Iterable
from time import perf_counter

from war_game.computer import Level
from war_game.match import Match
from war_game.rules import Action, Decision, Step, events
from war_game.rules.decisions import FLIP
from war_game.storage.settings import Settings
from war_game.ui.table.flow.driver import Drive, Driver
from war_game.ui.table.flow.questions import Answer, Choice, Mark, Question, WhoWins, choice
from war_game.ui.table.show import timing
from war_game.ui.table.show.playback import Beat, Playback
from war_game.ui.table.show.script import Early, Script
from war_game.ui.words.captions import Names

FRAME_EFFORT, CHOICE_EFFORT = 30, 10  # in flips: how much may be played in one frame
RUSH = 0.025  # seconds of each frame that are spent on skipping to the end


class Dealer:
    """Stands between the people and the match, and keeps the screen in step with the game.

    An action is played first and shown afterwards: the rules return its steps, the script makes
    beats of them, and the playback shows those. Only when it has come to rest does the dealer do
    the next thing, so no mix of speeds, skips and presses can change the game.
    """

    def __init__(self, match: Match, names: Names, settings: Settings) -> None:
        self.match, self.names = match, names
        self.everybody = range(match.setup.rules.players)
        self.driver = Driver(settings, asks=lambda: self.asks)
        if not (match.setup.people or match.actions):
            self.driver.start_autoplay()
        self._question: Question | None = None  # from when it is queued until it is answered
        self._untold: list[Step] = []  # played, but kept back until that answer
        self._pressed: set[int] = set()  # seats whose press has not yet been acted on
        self._laid: Early = {}
        self._resumed_at = match.actions
        self._script = Script(match.setup, names, match.before_last)
        self.playback = Playback(self._script.picture._replace(dealt=match.actions > 0))
        if match.actions:  # a resumed game shows its last action again
            self._enact(match.last_steps)
        else:
            self.playback.add(self._script.deal(match.game.view()))

    # How things stand

    @property
    def question(self) -> Question | None:
        """The one that is on show, and waiting for its answer."""
        return self._question if self.playback.at_rest else None

    @property
    def over(self) -> bool:
        return self.playback.ending and self.playback.at_rest

    @property
    def people(self) -> list[int]:
        """The people who are still in the game, as far as the screen has shown."""
        seats = self.playback.reached.table.seats
        return [seat for seat in self.match.setup.people if seats[seat].cards or seats[seat].laid]

    @property
    def asks(self) -> bool:
        """Whether this game has questions for anybody."""
        return bool(self.people) and self.match.setup.has_questions

    @property
    def sheltered(self) -> bool:
        """Whether a child is playing, so that nothing may skip the game or speed it up."""
        return bool(self.people) and self.match.setup.for_children

    @property
    def by_hand(self) -> bool:
        """Whether the game is under way, and moves on only when somebody flips."""
        playback = self.playback
        under_way = playback.reached.dealt and not playback.ending
        return under_way and self.driver.drive is Drive.BY_HAND and not playback.skipping

    @property
    def early(self) -> Early:
        """Who has laid for the coming flip. Choosing pile or prisoner counts."""
        return {seat: 1 for seat in self.people if seat in self.match.spoken} | self._laid

    @property
    def awaited(self) -> set[int]:
        """The seats whose press the coming flip is waiting for."""
        decision, caught_up = self.match.game.decision, self.playback.at_rest and not self._untold
        if not (caught_up and self.by_hand and decision and decision.seat is None):
            return set()
        table = self.match.game.table
        seats = self.people or self.everybody
        able = {s for s in seats if table.seats[s].cards and (table.seats[s].up or not table.pot)}
        return able - set(self.early)

    # What people do

    def press(self, seats: Iterable[int]) -> None:
        """Lay for these seats. During an animation, hurry it and keep the press for the flip."""
        if self.playback.at_rest or not self.sheltered:
            self._pressed.update(seats)
            self.playback.hurry()

    def answer(self, answer: Answer) -> None:
        """Answer the question on show."""
        question, self._question = self._question, None
        assert question
        match question.reply(answer):
            case Mark.RIGHT:
                self.playback.add([Beat(question.picture, timing.AT_ONCE, "right")])
            case Mark.WRONG:
                self._question = question
                self.playback.add([Beat(question.picture, timing.WRONG, "wrong", "wrong")])
            case action:
                self._enact(self.match.play(action))

    def hint(self) -> None:
        if isinstance(self.question, Choice):
            self.question.hint(self.match.advice("hard"))

    def toggle_skip(self) -> None:
        """To the next war or, once every person is out, to the end."""
        self.playback.toggle_skip(to_end=not self.people)

    # The game moving on

    def update(self, seconds: float) -> None:
        playback, effort, people = self.playback, 0, self.people
        time = playback.start_frame(seconds, self.driver.speed)
        while effort < FRAME_EFFORT:
            time = playback.play(time)
            if self._question:
                self._pressed.clear()  # a press never outlasts a question
            if not playback.at_rest:
                break
            if not (cost := self._move()):
                playback.ease()
                break
            effort += cost
        if people and not self.people and self.match.actions > self._resumed_at:
            self.driver.start_autoplay()  # nobody is left to press for the computers

    def _move(self) -> int:
        """Do the next thing that needs nobody's press. Returns the effort, or 0 if none."""
        game = self.match.game
        stopping = self.match.finishing and game.decision and not (self._untold or game.table.pot)
        if self._question and not (stopping or self.driver.drive is Drive.DELEGATED):
            return 0
        self._question = None
        if self._untold:
            steps, self._untold = self._untold, []
            self._tell(steps)
        elif not game.decision:
            return 0
        elif stopping:
            self._enact(game.stop())
        elif self.playback.skipping_to_end and not self.match.finishing:
            self._rush()
            return FRAME_EFFORT
        elif game.decision.seat is None:
            return self._flip_when_ready()
        elif level := self._level(game.decision.seat):
            self._enact(self.match.play(self.match.advice(level)))
            return CHOICE_EFFORT
        else:
            self._ask(choice(game.decision, self.names, self._script.picture, game.rules))
        return 1

    def _level(self, seat: int) -> Level | None:
        """How well the computer is to choose for this seat, if at all."""
        player = self.match.setup.players[seat]
        if player.computer:
            return player.level
        return "normal" if self.driver.drive is Drive.DELEGATED else None

    def _rush(self) -> None:
        """Play on unwatched for a moment, which is far quicker, and then show how things stand."""
        match, game, deadline = self.match, self.match.game, perf_counter() + RUSH

        def action(decision: Decision) -> Action:
            level = None if decision.seat is None else self._level(decision.seat)
            return match.advice(level) if level else FLIP

        while game.decision and perf_counter() < deadline:
            match.play_unwatched(action(game.decision))
        self._script, self._laid = Script(match.setup, self.names, game.table), {}
        if game.decision:
            self._tell(match.play(action(game.decision)))
        elif game.outcome:
            self._tell([Step(events.Ended(game.outcome), game.table)])

    def _flip_when_ready(self) -> int:
        awaited = self.awaited
        laying, self._pressed = awaited & self._pressed, set()
        if laying == awaited:
            self.playback.ease()
            self._enact(self.match.play(FLIP))
            self._laid = {}
        elif laying:  # the computers lay with the first person, and keep nobody waiting
            counts = self.match.laid_after_flip()
            seats = laying | (set(self.everybody) - set(self.people))
            self._laid |= {seat: counts[seat] for seat in seats}
            self.playback.add([self._script.lay(self.match.game.table, self.early)])
        else:
            return 0
        return 1

    def _enact(self, steps: list[Step]) -> None:
        """Show an action's steps. If somebody is to say who wins, stop after the flip and ask."""
        unwatched = self.driver.drive is Drive.DELEGATED or self.playback.skipping
        quiz = self.match.setup.asks_who_wins and self.people and not unwatched
        flips = [n for n, step in enumerate(steps, 1) if isinstance(step.event, events.Flipped)]
        if quiz and flips:
            self._tell(steps[: flips[0]])
            self._untold = steps[flips[0] :]
            self._ask(WhoWins(self._script.picture, self._untold[0].event, self.match.game.rules))
        else:
            self._tell(steps)

    def _tell(self, steps: list[Step]) -> None:
        self.playback.add(self._script.beats(steps, self.early, self.match.game.view()))

    def _ask(self, question: Question) -> None:
        self._question = question
        self.playback.add([Beat(question.picture, timing.QUESTION, moment="question")])
