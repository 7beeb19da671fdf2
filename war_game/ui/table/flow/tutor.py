"""Puts the children's questions, and marks their answers."""

from collections.abc import Iterator
from random import Random

from war_game.match import Match
from war_game.rules import Step, events
from war_game.ui.table.flow.quizzes import Quiz, Sum, WhoWins
from war_game.ui.table.paint.picture import Picture
from war_game.ui.table.show import counting, timing
from war_game.ui.table.show.beat import Beat
from war_game.ui.words import spoken
from war_game.ui.words.captions import Names


class Tutor:
    def __init__(self, match: Match, names: Names) -> None:
        self.match, self.rules, self.names = match, match.setup.rules, names
        self._pupils: list[int] = []  # who have yet to be asked about this flip

    def line_up(self, flip: Step, people: list[int]) -> bool:
        """Each does their own sum, but they take turns at Who wins?. False if nobody is to."""
        if people and self.rules.turn_up == "one":
            earlier = sum(attempt.action < self.match.actions for attempt in self.match.attempts)
            self._pupils = [people[earlier % len(people)]]
        else:
            assert isinstance(flip.event, events.Flipped)
            just_turned = set(flip.event.cards)
            pairs = {seat: flip.table.seats[seat].turned for seat in people}
            self._pupils = [s for s in people if len(just_turned.intersection(pairs[s])) == 2]
        return bool(self._pupils)

    def next_quiz(self, picture: Picture, verdict: Step) -> Quiz | None:
        if not self._pupils:
            return None
        match, seat = self.match, self._pupils.pop(0)
        quiz: Quiz
        if self.rules.turn_up == "one":
            quiz = WhoWins(seat, self.names[seat], picture, verdict.event, self.rules)
        else:
            rng = Random(f"{match.deal}:{match.actions}:{seat}")
            quiz = Sum(seat, self.names[seat], picture, self.rules, rng)
        if self.names[seat]:
            call = spoken.turn(match.setup.players[seat].face)
            quiz.picture = quiz.picture._replace(line=call + quiz.picture.line)
        attempt = match.attempt(seat, quiz.fact)  # there is one already if the game was continued
        quiz.misses = 0 if attempt.solved else attempt.misses
        return quiz

    def mark(self, quiz: Quiz, right: bool) -> Iterator[Beat]:
        self.match.mark(quiz.seat, quiz.fact, right)
        if right:
            pause = timing.SOLVED if isinstance(quiz, Sum) else timing.PRAISE
            yield Beat(quiz.praised(self.match.stars), pause, "right", "right", quiz.seat)
        elif quiz.counting:
            yield from counting.aloud(quiz.picture)
        else:
            yield Beat(quiz.picture, timing.WRONG, "wrong", "wrong")
