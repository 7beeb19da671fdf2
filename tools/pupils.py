"""Simulates children playing Numbers, for the figures in docs/numbers.md. Takes five minutes."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean, median
from time import process_time

from tournament import heading, row

from war_game.learner import TOPICS, Fact, Topic, facts
from war_game.match import Match
from war_game.players import COURT, Family, Player, rival
from war_game.practice import practice_deal
from war_game.rules import Game
from war_game.setup import PRESETS, Setup
from war_game.storage.settings import Settings
from war_game.ui.table.children.quizzes import Quiz
from war_game.ui.table.children.tutor import Tutor

GUESSED, PICKED = 100, 1000  # how many games are played by a guesser, and how many deals are picked


def numbers(level: Topic, children: int = 1, seats: int = 2) -> Setup:
    people = [Player(str(child), learning=level) for child in range(children)]
    return PRESETS["numbers"].played_by([*people, *map(rival, COURT)][:seats])


def quizzes(setup: Setup, deal: int) -> Iterator[Quiz]:
    """Each question of a game, as the real table puts it."""
    tutor = Tutor(Match(setup, deal), COURT, Settings(), Family())
    tutor.autoplay.start()
    while not tutor.over:
        tutor.update(9)
        if isinstance(quiz := tutor.question, Quiz):
            yield quiz
            tutor.answer(quiz.right)


def guessers() -> None:
    heading("Stars of a child who always taps", "The left", "The middle", "The right")
    for level in TOPICS[1:]:
        asked = [quiz for deal in range(GUESSED) for quiz in quizzes(numbers(level), deal)]
        places = Counter(quiz.answers.index(quiz.right) for quiz in asked)
        row(level, *(f"{places[place] / len(asked):.0%}" for place in range(3)))


def met(setup: Setup, deal: int) -> set[Fact]:
    """The facts that the first seat is asked in this deal."""
    match = Match(setup, deal)
    while match.game.decision:
        match.play("flip")
        for question in match.open_questions:
            match.mark(question.seat, question.fact, right=True)
    return {attempt.fact for attempt in match.attempts if attempt.seat == 0}


def weak_facts() -> None:
    """Each child knows every fact but five, which are drawn afresh for each deal."""
    heading("Children, seats", "Weak facts met", "Four or more", "Wins by seat", "ms to pick")
    for children, seats, deals in ((1, 2, PICKED), (2, 2, PICKED), (2, 3, PICKED // 4)):
        setup, rng = numbers("product", children, seats), Random(0)
        counts, winners, seconds = [], Counter[int | None](), []
        for _ in range(deals):
            family, weak = Family(), [rng.sample(facts("product"), 5) for _ in range(children)]
            for child, missed in zip(setup.players, weak, strict=False):
                for fact in facts("product"):
                    family.note_first_try(child, fact, right=fact not in missed)
            start, deal = process_time(), practice_deal(setup, family, rng)
            seconds.append(process_time() - start)
            counts.append(len(met(setup, deal).intersection(weak[0])))
            outcome = Game(setup.rules, deal).play_out()
            winners[outcome and outcome.winner] += 1
        wins = ", ".join(f"{winners[seat] / deals:.1%}" for seat in range(seats))
        four = f"{fmean(count >= 4 for count in counts):.1%}"
        row(
            f"{children}, {seats}",
            f"{fmean(counts):.1f}",
            four,
            wins,
            round(1000 * median(seconds)),
        )


if __name__ == "__main__":
    guessers()
    weak_facts()
