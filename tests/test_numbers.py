"""Numbers without its screens: the steps, the questions, and what the answers win."""

from collections import Counter
from random import Random

import pupils
import pytest

from war_game.numbers.game import NumbersGame, cards_won, resume_or_add
from war_game.numbers.learner import Learner
from war_game.numbers.steps import STEP_IDS, STEPS, Fact, facts_of

SEEDS = range(40)


def always(question, rng):
    return True


def missing(*turns):
    """A child who misses these questions of the game, counted from 0, and no others."""
    asked = iter(range(99))
    return lambda question, rng: next(asked) not in turns


def tried(step, marks):
    """A child after first tries at her step's facts, each "o" for right or "x" for a miss."""
    learner = Learner(step)
    for mark in marks:
        learner.record_answer(facts_of(learner.place)[0], mark == "o", asked_before=False)
    return learner


def test_every_pair_of_cards_from_ace_to_ten_is_on_one_step_for_each_operation():
    facts = [fact for place in range(len(STEPS)) for fact in facts_of(place)]
    assert len(facts) == len(set(facts))
    assert Counter(fact.operation for fact in facts) == {
        "higher": 45,
        "sum": 55,
        "difference": 55,
        "product": 50,  # all but one times 1, 6, 7, 8 and 9, which are too easy for the last step
    }


@pytest.mark.parametrize(
    ("step", "fits"),
    [
        ("higher 5", lambda a, b: b < a <= 5),
        ("add 5", lambda a, b: a + b <= 5),
        ("add 10", lambda a, b: 5 < a + b <= 10),
        ("take 5", lambda a, b: b <= a <= 5),
        ("doubles", lambda a, b: a == b > 5 or a == 10),
        ("times 2", lambda a, b: {a, b} & {2, 10}),
        ("times 5", lambda a, b: 5 in (a, b)),
    ],
)
def test_a_step_asks_only_what_its_name_says(step, fits):
    place = STEP_IDS.index(step)
    assert STEPS[place].example in facts_of(place)
    assert all(fits(fact.big, fact.small) for fact in facts_of(place))


@pytest.mark.parametrize(
    ("step", "marks", "then"),
    [
        ("add 10", "oooooooo", "add 10"),
        ("add 10", "ooooooooo", "take 5"),
        ("add 10", "ooooxooooo", "take 5"),
        ("add 10", "ooooxooxooo", "add 10"),
        ("add 10", "xoox", "add 10"),
        ("add 10", "xoxox", "add 5"),
        ("add 10", "xooxox", "add 10"),
        ("higher 5", "xxxxxx", "higher 5"),
        ("higher 5", "o" * 10, "higher 10"),
        ("higher 5", "x" + "o" * 16, "higher 5"),
        ("higher 5", "x" + "o" * 17, "higher 10"),
        ("times 9", "o" * 30, "times 9"),
    ],
)
def test_she_goes_up_after_nine_right_of_ten_and_down_after_three_missed_of_five(step, marks, then):
    learner = tried(step, marks)
    assert learner.step == then
    assert (step in learner.badges) == (
        STEP_IDS.index(then) > STEP_IDS.index(step) or step == STEP_IDS[-1]
    )


@pytest.mark.parametrize(
    ("games", "mastery"),
    [
        ("o", "right_once"),
        ("ooo", "right_once"),
        ("o o", "known"),
        ("xo o", "right_once"),
        ("o o x", "missed"),
        ("o ox", "missed"),
    ],
)
def test_a_fact_is_known_only_once_it_has_been_right_in_two_games(games, mastery):
    learner, fact = Learner("add 20"), Fact("sum", 8, 7)
    for game in games.split():
        for times, mark in enumerate(game):
            learner.record_answer(fact, mark == "o", asked_before=times > 0)
    assert learner.mastery(fact) == mastery


@pytest.mark.parametrize(("children", "turns"), [(1, 12), (2, 9), (3, 7), (4, 6)])
def test_the_children_take_equal_turns_and_nobodys_first_is_a_war(children, turns):
    for seed in SEEDS:
        learners = [Learner(step) for step in ("doubles", "higher 5", "take 5", "times 2")]
        game = pupils.play(learners[:children], always, Random(seed))
        assert [it.seat for it in game.questions] == [*range(children)] * turns
        assert not any(it.tie for it in game.questions[:children])
        assert [it.stars for it in learners[:children]] == [turns] * children


def test_a_first_try_takes_the_cards_and_a_miss_gives_them_to_the_rival():
    wars = 0
    for seed in SEEDS:
        game = pupils.play([Learner("add 20"), Learner("doubles")], pupils.guesser, Random(seed))
        expected = [0, 0, 0]
        for it in game.questions:
            assert it.tie or it.fact.big != it.fact.small
            expected[2 if it.wrong else it.seat] += 8 if it.tie else 2
            wars += bool(it.tie)
        assert cards_won(game.questions, 2) == expected
        assert game.children_win == (expected[0] + expected[1] >= expected[2])
    assert wars > len(SEEDS)


def test_most_questions_are_from_her_step_and_the_rest_from_earlier_ones():
    place = STEP_IDS.index("add 20")
    games = [pupils.play([Learner("add 20")], always, Random(seed)) for seed in SEEDS]
    steps = [pupils.PLACES[it.fact] for game in games for it in game.questions[:10]]
    assert max(steps) == place and 0.7 < steps.count(place) / len(steps) < 0.9


@pytest.mark.parametrize("children", [1, 4])
@pytest.mark.parametrize("turn", [0, 2, 5])
def test_a_missed_fact_returns_in_the_same_game_and_in_the_next(children, turn):
    for seed in SEEDS:
        rng, learners = Random(seed), [Learner("add 20") for _ in range(children)]
        hers = pupils.play(learners, missing(turn * children), rng).questions_of(0)
        assert hers[turn].fact in [it.fact for it in hers[turn + 1 :]]
        again = pupils.play(learners, always, rng).questions_of(0)
        assert hers[turn].fact in [it.fact for it in again]


def test_a_child_who_misses_everything_is_moved_down_in_mid_game_and_the_game_ends():
    learner = Learner("times 9")
    game = pupils.play([learner], lambda *_: False, Random(1))
    assert (learner.step, game.children_win) == ("add 20", False)  # a step for each three misses
    assert len(game.questions) <= 13


def test_a_guesser_sinks_and_wins_no_badge():
    learners = [Learner("add 10") for _ in SEEDS]
    for seed, learner in enumerate(learners):
        rng = Random(seed)
        for _ in range(10):
            pupils.play([learner], pupils.guesser, rng)
    assert max(it.place for it in learners) <= 1
    assert sum(bool(it.badges) for it in learners) <= 2


@pytest.mark.parametrize("step", ["higher 10", "add 20", "times 9"])
def test_neither_its_place_nor_its_size_gives_the_answer_away(step):
    games = [pupils.play([Learner(step)], always, Random(seed)) for seed in range(150)]
    asked = [
        it for game in games for it in game.questions if it.fact in facts_of(STEP_IDS.index(step))
    ]
    count = len(asked[0].choices)
    assert all(len(set(it.choices)) == count and min(it.choices) >= 0 for it in asked)
    for order in [list] if count == 2 else [list, sorted]:
        places = Counter(order(it.choices).index(it.fact.answer) for it in asked)
        shares = [places[place] / len(asked) for place in range(count)]
        assert shares == pytest.approx([1 / count] * count, abs=0.05)


def test_only_the_first_try_at_a_question_is_counted():
    learners, game = {"fox": Learner("add 10")}, NumbersGame(("fox",), "JC")
    game.flip(learners, Random(0))
    right = game.question.fact.answer
    for number in (right + 1, right + 2, right + 3, right):
        game.answer(number, learners)
    assert (learners["fox"].tries, learners["fox"].stars, game.question) == ("x", 0, None)


def test_a_game_is_not_resumed_with_child_and_grown_up_swapped():
    games = [NumbersGame(("ann",), "dad")]
    resume_or_add(games, NumbersGame(("dad",), "ann"), any_opponent=())
    assert [game.children for game in games] == [("dad",), ("ann",)]
