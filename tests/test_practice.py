"""What a child knows, the level that suits her, and the deal that is picked for her."""

from random import Random

import pytest
from helpers import children

from war_game import practice
from war_game.learner import Fact, Learner, Score, facts
from war_game.match import Match
from war_game.players import Family
from war_game.practice import practice_deal
from war_game.rules import Game
from war_game.setup import random_deal

HIGH = [Fact("product", numbers) for numbers in [(10, 9), (9, 8), (8, 7), (9, 7), (10, 8)]]


def family_with(setup, weak):
    family = Family(setup.players)
    for fact in facts("product"):
        family.note_first_try(setup.players[0], fact, right=fact not in weak)
    return family


def asked(setup, deal):
    match = Match(setup, deal)
    while match.game.decision:
        match.play("flip")
        for question in match.open_questions:
            match.mark(question.seat, question.fact, right=True)
    return match.attempts


@pytest.mark.parametrize(
    ("tries", "grasp"),
    [
        ([], "unasked"),
        ([True], "known"),
        ([True, True, False], "missed"),
        ([False, True], "shaky"),
        ([False, False, True, True], "known"),
    ],
)
def test_a_missed_fact_takes_two_right_answers_to_be_known(tries, grasp):
    learner = Learner()
    for right in tries:
        learner.note(HIGH[0], right)
    assert (learner.grasp(HIGH[0]), learner.grasp(Fact("sum", (10, 9)))) == (grasp, "unasked")


def test_a_guessers_lucky_answer_is_only_shaky():
    learner = Learner()
    for fact, right in zip(HIGH, (False, False, True), strict=False):
        learner.note(fact, right)
    assert learner.grasp(HIGH[2]) == "shaky"


@pytest.mark.parametrize(
    ("level", "rights", "offer"),
    [
        ("sum", [18], None),
        ("sum", [16, 18], "difference"),
        ("sum", [18, 13, 18], None),
        ("sum", [18, 6, 7], "one"),
        ("product", [18, 18], None),
        ("one", [0, 0], None),
    ],
)
def test_two_games_in_a_row_decide_what_is_offered(level, rights, offer):
    learner = Learner()
    for game, right in enumerate(rights):
        for _ in range(2):
            learner.finish(Score(str(game), level, right, 18))
    assert learner.better_level(level) == offer
    assert learner.better_level("difference") is None


@pytest.mark.parametrize("seed", range(5))
def test_of_five_weak_facts_at_least_four_come_back_among_easy_ones(seed):
    setup, rng = children("product", rivals=1), Random(seed)
    weak = rng.sample(facts("product"), 5)
    met = [a.fact for a in asked(setup, practice_deal(setup, family_with(setup, weak), rng))]
    assert len(set(met) & set(weak)) >= 4 and sum(fact not in weak for fact in met) >= 9


@pytest.mark.parametrize("rivals", [1, 3])
def test_a_picked_deal_is_won_by_whoever_would_have_won_a_random_one(monkeypatch, rivals):
    monkeypatch.setattr(practice, "DEALS", 30)
    setup = children("product", rivals=rivals)
    family, changed = family_with(setup, HIGH), 0
    for seed in range(20):
        plain, picked = random_deal(Random(seed)), practice_deal(setup, family, Random(seed))
        winners = {Game(setup.rules, deal).play_out().winner for deal in (plain, picked)}
        assert len(winners) == 1
        changed += plain != picked
    assert changed > 10


def test_children_take_turns_at_their_own_levels_about_their_card_and_the_best_other():
    setup = children("one", None, "difference", "product")
    piles = [[card.rank for card in seat.pile] for seat in Game(setup.rules, 4).table.seats]
    attempts = asked(setup, 4)
    assert [attempt.seat for attempt in attempts] == [0, 2, 3] * 3
    for attempt, flip in zip(attempts, zip(*piles, strict=True), strict=True):
        own, others = flip[attempt.seat], [n for at, n in enumerate(flip) if at != attempt.seat]
        numbers = flip if attempt.seat == 0 else (own, max(others))
        topic = setup.players[attempt.seat].learning
        assert attempt.fact == Fact(topic, tuple(sorted(numbers, reverse=True)))
