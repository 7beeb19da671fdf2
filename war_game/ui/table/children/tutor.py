"""Runs the children's game: holds back each verdict until the questions on that flip are done."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from war_game.earnings import award
from war_game.rules import Step, Table, events
from war_game.rules.options import has_pairs
from war_game.setup import Setup
from war_game.ui.table.children.quizzes import Quiz, Sum, WhoWins
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.questions import Answer, Question
from war_game.ui.table.paint.picture import Cards, QuizMarks
from war_game.ui.table.show import timing
from war_game.ui.table.show.playback import Beat
from war_game.ui.table.show.script import Script
from war_game.ui.words import spoken

# The seconds that a child is taken to need, for the estimate of a game's length.
TO_FLIP, TO_SAY_WHO_WINS, TO_DO_A_SUM = 2.0, 4.0, 10.0


class Tutor(Dealer):
    """The dealer of the children's game.

    The rules play a flip and its verdict as one action. The tutor shows that action only as far as
    the flip, asks each of the match's `open_questions`, and then shows the rest. So an answer never
    changes who wins.
    """

    _held_back: Sequence[Step] = ()  # the steps after the flip, until its questions are done

    def _new_script(self, table: Table) -> Script:
        script = ChildrensScript(self.match, self.names, table)
        self._count_stars(script)
        return script

    def _count_stars(self, script: Script) -> None:
        tries = tuple(attempt.has_star for attempt in self.match.attempts if attempt.solved)
        script.change(stars=self.match.stars, first_tries=tries)

    @property
    def can_hurry(self) -> bool:
        """Only once every child is out and the rivals play on, so that wild taps skip nothing."""
        return not (self.people_in or self.match.game.outcome)

    @property
    def awaited(self) -> set[int]:
        return set() if self._held_back else super().awaited

    @property
    def question(self) -> Question | None:
        """A quiz can be answered at any moment of its help, too."""
        helping = self.playback.frame.moment in ("wrong", "counting")
        return self._question if helping else super().question

    def answer(self, answer: Answer) -> None:
        if not isinstance(quiz := self._question, Quiz):
            super().answer(answer)
            return
        if answer in quiz.tried:
            quiz.typed = ""
            return
        right = answer == quiz.right
        if not quiz.misses:
            self.family.note_first_try(self.match.setup.players[quiz.seat], quiz.fact, right)
        self.match.mark(quiz.seat, quiz.fact, right)
        award(self.match, self.family)
        self.playback.cut_short()
        if right:
            self._question = None
            self._count_stars(self._script)
            self.playback.add([quiz.praise(self.match.stars)])
        else:
            self.playback.add(quiz.miss(answer))

    def _show(self, steps: Sequence[Step]) -> None:
        if not self.match.open_questions:
            super()._show(steps)
            return
        cut = next(n for n, step in enumerate(steps, 1) if isinstance(step.event, events.Flipped))
        *beats, flip = self._script.beats(steps[:cut], self.laid_ahead)
        self._held_back = steps[cut:]
        quiz = self._next_quiz()
        # A child's own pair flies straight to the middle. In its usual place it would have its
        # total written under it, which would give the answer away.
        if has_pairs(self.match.setup.rules):
            marks = QuizMarks(pair=quiz.picture.quiz.pair)
            flip = flip._replace(picture=flip.picture._replace(quiz=marks))
        elif isinstance(quiz, Sum):  # everybody's card is seen, before two of them make a sum
            beats, flip = [*beats, flip], Beat(flip.picture, timing.LOOK)
        self.playback.add([*beats, flip])
        self._ask(quiz)

    def _advance(self) -> int:
        """Ask each open question before the verdict. Returns the effort, or 0 to wait."""
        if not self._held_back:
            return super()._advance()
        if self._question:
            return 0
        if self.match.open_questions:
            self._ask(self._next_quiz())
        else:
            self._show_the_rest()
        return 1

    def _next_quiz(self) -> Quiz:
        match, picture = self.match, self._script.picture
        attempt, rules = match.open_questions[0], match.setup.rules
        name = self._address(attempt.seat)
        quiz: Quiz
        if attempt.fact.topic != "one":
            quiz = Sum(attempt, name, picture, rules, match.deal)
        else:
            outcome = self._held_back[0].event  # the step after a flip is its win, or its war
            quiz = WhoWins(attempt, name, picture, rules, outcome)
        if name:
            call = spoken.turn(match.setup.players[attempt.seat].face)
            quiz.picture = quiz.picture._replace(line=call + quiz.picture.line)
            quiz.aloud = call + quiz.aloud
        return quiz

    def _show_the_rest(self) -> None:
        if self.playback.reached.quiz.pair:  # bring everybody's cards back out
            self.playback.add([Beat(self._script.picture, timing.GATHER, sound="flip")])
        steps, self._held_back = self._held_back, ()
        self._show(steps)


class ChildrensScript(Script):
    """The ordinary script, less two flourishes that would get in the way of the questions."""

    def _order_of_turning(self, cards: Cards) -> list[Cards]:
        """Pairs all turn together, or a child's total would be on show before she was asked it."""
        return [cards] if has_pairs(self.rules) else super()._order_of_turning(cards)

    def _single_out(self, winner: int) -> Iterator[Beat]:
        """No lost card is held up, since it would distract from the card that won."""
        return iter(())


def seconds_per_flip(setup: Setup) -> float:
    """How long the children and their questions add to each flip."""
    who_wins = timing.QUESTION.total + TO_SAY_WHO_WINS + timing.PRAISE.total
    a_sum = timing.QUESTION.total + TO_DO_A_SUM + timing.SOLVED.total
    if has_pairs(setup.rules):
        return TO_FLIP + len(setup.learners) * a_sum + timing.GATHER.total
    a_sum += timing.LOOK.total + timing.GATHER.total
    levels = [setup.players[seat].learning for seat in setup.learners]
    return TO_FLIP + fmean(who_wins if level == "one" else a_sum for level in levels)
