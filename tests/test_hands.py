"""How each level plays from a hand of three."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from war_game.computer import LEVELS, choose
from war_game.rules import Game, Rules

STRATEGY = Rules(turn_up="from_hand", one_pass=True)


def after(hands, *cards, **options):
    game = Game.from_piles(replace(STRATEGY, players=len(hands), **options), hands)
    for card in cards:
        game.play(f"play {card}")
    return game.view()


def choices(view, level, times=8):
    return Counter(choose(view, level, Random(seed)).split()[1] for seed in range(times))


def wins(level, against, games):
    rng, won = Random(0), 0
    for deal in range(games):
        game = Game(STRATEGY, deal)
        while game.decision:
            game.play(
                choose(game.view(), level if game.decision.seat == deal % 2 else against, rng)
            )
        won += game.outcome.winner == deal % 2
    return won


@pytest.mark.parametrize(
    ("options", "lowest"), [({}, "3S"), ({"peace": True}, "AS"), ({"aces_low": True}, "AS")]
)
def test_normal_leads_its_lowest(options, lowest):
    assert set(choices(after(["9S 3S AS", "2D 5D KD"], **options), "normal")) == {lowest}


@pytest.mark.parametrize(
    ("led", "options", "answer"),
    [
        ("2S", {}, "4D"),
        ("7S", {}, "9D"),
        ("9S", {}, "KD"),
        ("KS", {}, "4D"),
        ("AS", {}, "4D"),
        ("10S", {"peace": True}, "9D"),
        ("2S", {"peace": True}, "KD"),
    ],
)
def test_normal_answers_with_the_cheapest_card_that_wins_or_else_its_lowest(led, options, answer):
    assert set(choices(after([f"{led} 5C 6C", "KD 4D 9D"], led, **options), "normal")) == {answer}


@pytest.mark.parametrize(
    ("hands", "said"),
    [
        (["10S 2S", "5H 2H"], ["10S", "5H"]),
        (["5S 2S", "10H 2H"], ["5S", "10H"]),
        (["10S", "5H"], []),
    ],
    ids=["the first", "the second", "a last card"],
)
def test_normal_answers_the_best_card_before_it(hands, said):
    assert set(choices(after([*hands, "KD 4D 9D"], *said), "normal")) == {"KD"}


def test_easy_plays_as_normal_half_the_time_and_otherwise_at_random():
    played = choices(after(["9S 3S AS", "2D 5D KD"]), "easy", times=600)
    assert played == pytest.approx({"3S": 400, "9S": 100, "AS": 100}, abs=35)


def test_hard_throws_a_battle_to_win_the_last_one():
    """Each will win one of the two, and a level score goes to whoever wins the second."""
    view = after(["5S 9S", "3D KD"], "5S")
    assert (set(choices(view, "normal")), set(choices(view, "hard"))) == ({"KD"}, {"3D"})


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 4])
def test_rearranging_the_piles_never_changes_a_choice(level, players):
    game, rng = Game(replace(STRATEGY, players=players), seed=3), Random(0)
    while game.battles < 5:
        twin = Game.imagine(game.view(), rng)
        action = choose(game.view(), level, Random(1))
        assert twin.table != game.table
        assert choose(twin.view(), level, Random(1)) == action
        game.play(action)


def test_normal_beats_easy():
    assert wins("normal", "easy", games=100) >= 58


def test_hard_beats_normal():
    assert wins("hard", "normal", games=20) >= 12
