"""Runs the table: takes people's presses and answers, and plays the computers' turns."""

from collections.abc import Iterable
from time import perf_counter

from war_game.match import Match
from war_game.rules import Action, Decision, Step, events
from war_game.rules.decisions import FLIP, PASS, PILE, PRISONER
from war_game.storage.settings import Settings
from war_game.ui.table.flow.autoplay import Autoplay, Drive
from war_game.ui.table.flow.presses import Press, implied
from war_game.ui.table.flow.questions import (
    Answer,
    Choice,
    Offer,
    PlayCard,
    PlayPrisoner,
    Question,
    TakePrisoner,
)
from war_game.ui.table.flow.quizzes import Quiz
from war_game.ui.table.flow.tutor import Tutor
from war_game.ui.table.show import timing
from war_game.ui.table.show.beat import Beat
from war_game.ui.table.show.playback import Playback
from war_game.ui.table.show.script import Script
from war_game.ui.table.show.tables import LaidAhead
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
        self.driver = Autoplay(settings, asks=lambda: self.asks)
        if not (match.setup.people or match.actions):
            self.driver.start_autoplay()
        self._question: Question | None = None  # from when it is queued until it is answered
        self._untold: list[Step] = []  # played, but kept back until that answer
        self.pressed: dict[int, Press] = {}  # by seat, those that have not yet been acted on
        # Where only one person is playing, a question need not say whose it is.
        self._callings = tuple(name * (len(match.setup.people) > 1) for name in names)
        self._tutor = Tutor(match, self._callings)
        self._laid: LaidAhead = {}
        self._resumed_at = match.actions
        self._script = Script(match.setup, names, match.before_last)
        if match.setup.for_children and match.setup.people:
            self._script.change(stars=match.stars)
        self._script.remember(match.game.view())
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
    def quiz(self) -> Quiz | None:
        """The one that is on show, though its help may still be playing."""
        helping = self.playback.at_rest or self.playback.frame.moment in ("wrong", "counting")
        return self._question if helping and isinstance(self._question, Quiz) else None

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
        setup = self.match.setup
        return setup.for_children and bool(setup.people if self.match.game.outcome else self.people)

    @property
    def by_hand(self) -> bool:
        """Whether the game is under way, and moves on only when somebody flips."""
        playback = self.playback
        under_way = playback.reached.dealt and not playback.ending
        return under_way and self.driver.drive is Drive.BY_HAND and not playback.skipping

    @property
    def early(self) -> LaidAhead:
        """Who has laid for the coming flip. Saying what you play counts."""
        return {seat: 1 for seat in self.people if seat in self.match.have_chosen} | self._laid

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

    def press(self, seats: Iterable[int], press: Press) -> None:
        """Lay for these seats. During an animation, hurry it and keep the press for the flip."""
        at_rest = self.playback.at_rest
        if at_rest or not self.sheltered:
            press = Press.BLIND if press is Press.PILE and not at_rest else press
            self.pressed |= {seat: max(press, self.pressed.get(seat, press)) for seat in seats}
            self.playback.hurry()

    def answer(self, answer: Answer) -> None:
        """Answer the question on show."""
        question, self._question = self._question, None
        if isinstance(question, Quiz):
            right = question.check(answer)
            self.playback.add(self._tutor.mark(question, right))
            self._script.change(stars=self.match.stars)
            self._question = None if right else question
        else:
            assert isinstance(question, Choice)
            self.pressed.pop(question.seat, None)
            if answer == PRISONER:  # said to the spoils, it takes none and plays the one held
                self.pressed[question.seat] = Press.PRISONER
            self._enact(self.match.play(question.reply(answer)))

    def hint(self) -> None:
        if isinstance(self.question, Choice):
            self.question.hint(self.match.advice("hard"))

    def toggle_skip(self) -> None:
        """To the next war or, once every person is out, to the end."""
        self.playback.toggle_skip(to_end=not self.people)

    # The game moving on

    def update(self, seconds: float) -> None:
        match, playback, effort, people = self.match, self.playback, 0, self.people
        if match.seconds_left and playback.reached.dealt:
            match.seconds += seconds
        time = playback.start_frame(seconds, self.driver.speed)
        while effort < FRAME_EFFORT:
            time = playback.play(time)
            if self._question and not isinstance(self._question, Offer):
                self.pressed.clear()  # a press never outlasts a question
            if not playback.at_rest:
                break
            if not (cost := self._move()):
                playback.ease()
                break
            effort += cost
        if people and not self.people and match.game.decision and match.actions > self._resumed_at:
            self.driver.start_autoplay()  # nobody is left to press for the computers

    def _move(self) -> int:
        """Do the next thing that needs no more presses. Returns the effort, or 0 if none."""
        match, game, question = self.match, self.match.game, self._question
        between_battles = game.decision and not (self._untold or game.table.pot)
        if between_battles and (match.finishing or match.due):
            self._question = None
            self._enact(game.stop())
        elif between_battles and match.seconds_left == 0 and match.last_battle is None:
            match.last_battle, self._question, self.pressed = game.battles + 1, None, {}
            self.playback.add([self._script.last_call()])
        elif question and self.driver.drive is not Drive.DELEGATED:
            if not (isinstance(question, Offer) and self._pass_over(question)):
                return 0
        elif self._untold:
            self._go_on_from_the_flip()
        elif not game.decision:
            if self.playback.ending or not game.outcome:
                return 0
            self._tell([Step(events.Ended(game.outcome), game.table)])  # it ended out of sight
        elif self.playback.skipping_to_end and not match.may_stop_soon:
            self._rush()
            return FRAME_EFFORT
        elif game.decision.seat is None:
            return self._flip_when_ready()
        elif game.decision.seat not in match.setup.people or self.driver.drive is Drive.DELEGATED:
            self._question = None
            self._enact(match.play(self._for_them(game.decision)))
            return CHOICE_EFFORT
        else:
            self._put(game.decision)
        return 1

    def _for_them(self, decision: Decision) -> Action:
        """What the computer does: for a rival as itself, and for a person as Normal would."""
        if decision.seat is None:
            return FLIP
        person = decision.seat in self.match.setup.people
        return self.match.advice("normal") if person else self.match.rivals_choice()

    def _put(self, decision: Decision) -> None:
        """Put a decision to a person, unless a press that they have made has answered it."""
        (seat, actions), view, script = decision, self.match.game.view(), self._script
        assert seat is not None
        name = self._callings[seat]
        if PILE not in actions and PASS not in actions:
            self._ask(PlayCard(view, script.picture, name))
            return
        normal = self.match.advice("normal")
        if PASS in actions and self.match.is_last_battle:  # a prisoner would be of no use
            self._enact(self.match.play(PASS))
        elif PASS in actions:
            # Even one that a press will pass over is shown, or a won battle would never be seen.
            self._ask(TakePrisoner(view, normal, script.spoils(seat, view), name))
        elif not self._pass_over(offer := PlayPrisoner(view, normal, script.picture, name)):
            self._ask(offer)

    def _pass_over(self, offer: Offer) -> bool:
        """Answer an offer by its seat's press, if that says anything. Autoplay is a held key."""
        press = self.pressed.get(offer.seat, None if self.by_hand else Press.BLIND)
        if not (action := implied(offer, press)):
            self.pressed.pop(offer.seat, None)
            return False
        self._question = None
        self._enact(self.match.play(action))
        return True

    def _rush(self) -> None:
        """Play on unwatched for a moment, which is far quicker, and then show how things stand."""
        match, game, deadline = self.match, self.match.game, perf_counter() + RUSH
        while game.decision and perf_counter() < deadline:
            match.play_unwatched(self._for_them(game.decision))
        self._script, self._laid = Script(match.setup, self.names, game.table), {}
        if game.decision:
            self._tell(match.play(self._for_them(game.decision)))

    def _flip_when_ready(self) -> int:
        awaited = self.awaited
        laying, self.pressed = awaited & set(self.pressed), {}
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
        """Show an action's steps. If a child has a question coming, stop after the flip."""
        if any(isinstance(event, events.Chose) and event.prisoner for event, _ in steps):
            self._let_them_think_again()
        flips = [n for n, step in enumerate(steps, 1) if isinstance(step.event, events.Flipped)]
        if not (flips and self.sheltered and self._tutor.line_up(steps[flips[0] - 1], self.people)):
            self._tell(steps)
            return
        *beats, flip = self._script.beats(steps[: flips[0]], self.early, self.match.game.view())
        self._untold, self.match.quizzing = steps[flips[0] :], True
        quiz = self._tutor.next_quiz(self._script.picture, self._untold[0])
        assert quiz
        # A pair goes straight to where it is asked about, so that its answer is never on show.
        self.playback.add(
            [*beats, flip._replace(picture=flip.picture._replace(asked=quiz.picture.asked))]
        )
        self._ask(quiz)

    def _let_them_think_again(self) -> None:
        """A prisoner is being played. Whoever has one too had not seen that when they pressed."""
        for number, seat in enumerate(self.match.game.table.seats):
            if seat.prisoner and seat.pile and number not in self.match.have_chosen:
                self.pressed.pop(number, None)

    def _go_on_from_the_flip(self) -> None:
        picture = self._script.picture
        if quiz := self._tutor.next_quiz(picture, self._untold[0]):
            self._ask(quiz)
            return
        if self.playback.reached.asked is not None:
            self.playback.add([Beat(picture, timing.GATHER, "flip")])
        steps, self._untold, self.match.quizzing = self._untold, [], False
        self._tell(steps)

    def _tell(self, steps: list[Step]) -> None:
        self._script.ending = self.match.ending
        self.playback.add(self._script.beats(steps, self.early, self.match.game.view()))

    def _ask(self, question: Question) -> None:
        self._question = question
        asking = Beat(question.picture, timing.QUESTION, moment="question")
        self.playback.add([asking if question.stops else Beat(question.picture, timing.COLLECT)])
