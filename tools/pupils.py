"""Simulates children playing Numbers, for the figures in docs/teaching.md. Takes a few minutes.

A simulated child is right 95% of the time below her true step, 75% on it and 40% above it. She
learns nothing, so her true step stays where it is.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, median, quantiles

from tournament import heading, row

from war_game.numbers.game import TURNS, NumbersGame
from war_game.numbers.learner import Learner
from war_game.numbers.questions import Question
from war_game.numbers.steps import STEP_IDS, STEPS, facts_of

CHILDREN, GAMES = 2000, 20  # how many are simulated for each row, and the most that each plays
PLACES = {fact: place for place in range(len(STEPS)) for fact in facts_of(place)}
Child = Callable[[Question, Random], bool]  # whether she is right at the first try


def pupil(true_step: int) -> Child:
    def is_right(question: Question, rng: Random) -> bool:
        place = PLACES[question.fact]
        return rng.random() < (0.95 if place < true_step else 0.75 if place == true_step else 0.4)

    return is_right


def guesser(question: Question, rng: Random) -> bool:
    return rng.choice(question.choices) == question.fact.answer


def play(
    learners: Sequence[Learner], child: Child, rng: Random, visited: set[int] | None = None
) -> NumbersGame:
    """One game. Each step that the first child stands on is added to `visited`."""
    by_id = {str(seat): learner for seat, learner in enumerate(learners)}
    game = NumbersGame(tuple(by_id), "JC")
    while game.turn is not None:
        game.flip(by_id, rng)
        question = game.questions[-1]
        if not child(question, rng):
            game.answer(next(it for it in question.choices if it != question.fact.answer), by_id)
        game.answer(question.fact.answer, by_id)
        if visited is not None:
            visited.add(learners[0].place)
    return game


def share_right(games: Sequence[NumbersGame]) -> str:
    return f"{fmean(question.has_star for game in games for question in game.questions):.0%}"


def share_won(games: Sequence[NumbersGame]) -> str:
    return f"{fmean(game.children_win for game in games):.1%}"


def starting_steps() -> None:
    heading("Started", "Right in her first game", "Wins it", "Games to her step: median", "9 in 10")
    for name, offset in (("On her step", 0), ("Four too high", 4), ("Four too low", -4)):
        rng, firsts, counts = Random(0), [], []
        for _ in range(CHILDREN):
            true_step = rng.choice([n for n in range(len(STEPS)) if 0 <= n + offset < len(STEPS)])
            learner, visited, games = (
                Learner(STEP_IDS[true_step + offset]),
                set[int](),
                list[NumbersGame](),
            )
            while not games or (offset and true_step not in visited):
                games.append(play([learner], pupil(true_step), rng, visited))
            firsts.append(games[0])
            counts.append(len(games))
        row(
            name,
            share_right(firsts),
            share_won(firsts),
            median(counts),
            quantiles(counts, n=10)[-1],
        )


def settled() -> None:
    heading(
        f"Children, over {GAMES} games",
        "Right",
        "Wins",
        "Wars",
        "Missed facts met again",
        "Next game",
    )
    for children in TURNS:
        rng, games, in_game, in_next = Random(0), [], [], []
        for _ in range(CHILDREN // 10):
            true_step = rng.randrange(len(STEPS))
            learners = [Learner(STEP_IDS[true_step]) for _ in range(children)]
            for _ in range(GAMES):
                missed, visited = learners[0].missed, {learners[0].place}
                games.append(game := play(learners, pupil(true_step), rng, visited))
                asked = [question.fact for question in game.questions_of(0)]
                # A fact is rightly left alone if she has been moved below its step.
                in_next += [fact in asked for fact in missed if PLACES[fact] <= min(visited)]
                misses = {it.fact for it in game.questions_of(0) if it.wrong}
                in_game += [
                    asked.count(fact) > 1 for fact in misses if PLACES[fact] <= min(visited)
                ]
        wars = fmean(bool(question.tie) for game in games for question in game.questions)
        row(
            children,
            share_right(games),
            share_won(games),
            f"{wars:.0%}",
            f"{fmean(in_game):.1%}",
            f"{fmean(in_next):.1%}",
        )


def guessers() -> None:
    heading(
        "A guesser who starts on",
        "Right in her first game",
        "Wins it",
        f"After {GAMES} games: on step 1",
        "Has a badge",
    )
    for start in (0, 3, 8):
        rng, firsts, learners = Random(0), [], [Learner(STEP_IDS[start]) for _ in range(CHILDREN)]
        for learner in learners:
            firsts.append(next(iter([play([learner], guesser, rng) for _ in range(GAMES)])))
        lowest, badged = (
            fmean(not it.place for it in learners),
            fmean(bool(it.badges) for it in learners),
        )
        row(
            f"Step {start + 1}",
            share_right(firsts),
            share_won(firsts),
            f"{lowest:.1%}",
            f"{badged:.1%}",
        )


def tells() -> None:
    heading(
        "The right answer to a sum is", "Left", "Centre", "Right", "Least", "Middle", "Greatest"
    )
    rng = Random(0)
    for name, places in (("On every step", range(2, len(STEPS))), (STEPS[4].name, [4])):
        games = (
            play([Learner(STEP_IDS[rng.choice(places)])], pupil(99), rng) for _ in range(CHILDREN)
        )
        sums = [it for game in games for it in game.questions if PLACES[it.fact] in places]
        where = Counter(it.choices.index(it.fact.answer) for it in sums)
        size = Counter(sorted(it.choices).index(it.fact.answer) for it in sums)
        row(name, *(f"{count[n] / len(sums):.0%}" for count in (where, size) for n in range(3)))


if __name__ == "__main__":
    for table in (starting_steps, settled, guessers, tells):
        table()
