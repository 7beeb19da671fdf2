"""How each level plays from a hand of three."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from war_game.computer import LEVELS, choose, normal
from war_game.rules import Game, Rules

STRATEGY = Rules(turn_up="from_hand", one_pass=True, even_deal=True, red_scores=True)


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
    ("hand", "theirs", "options", "lead"),
    [
        ("3S 9H KH", "2D 5D 8C", {}, "9H"),
        ("2H 9S KS", "2D 5D 8C", {}, "9S"),
        ("2H 5H 8H", "2D 5D 8C", {}, "2H"),
        ("3H 9S KS", "4D 5D 8C", {"peace": True}, "3H"),
        ("3S 9S KS", "2D 5D 8C", {"red_scores": False}, "9S"),
        ("3S 9S AS", "2D 5D KD", {"red_scores": False, "aces_low": True}, "AS"),
    ],
)
def test_normal_leads_a_sure_red_card_or_else_its_lowest_black(hand, theirs, options, lead):
    assert set(choices(after([hand, theirs], **options), "normal")) == {lead}


@pytest.mark.parametrize(
    ("led", "hand", "answer"),
    [
        ("7S", "8C 10D KD", "10D"),
        ("7H", "2C 8C KC", "8C"),
        ("7S", "2C 8C KC", "2C"),
        ("7S", "2D 3D KC", "KC"),
        ("7H", "2C 3D 7C", "7C"),
        ("7H", "2D 3C 4C", "3C"),
        ("7H", "2D 3D 4D", "2D"),
    ],
)
def test_normal_answers_by_colour_and_goes_to_war_when_nothing_wins(led, hand, answer):
    assert set(choices(after([f"{led} 5S 6S", hand], led), "normal")) == {answer}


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
    played = choices(after(["9S 3S AS", "2D 5D KC"]), "easy", times=600)
    assert played == pytest.approx({"3S": 400, "9S": 100, "AS": 100}, abs=35)


def test_hard_throws_a_battle_to_win_the_last_one():
    """Each will win one of the two, and a level score goes to whoever wins the second."""
    view = after(["5S 9S", "3D KD"], "5S", red_scores=False)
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


def test_two_normals_go_to_war():
    games = [Game(STRATEGY, deal) for deal in range(100)]
    for game in games:
        game.play_out(normal)
    assert sum(seat.wars for game in games for seat in game.table.seats) >= 70


def test_normal_beats_easy():
    assert wins("normal", "easy", games=100) >= 58


def test_hard_beats_normal():
    assert wins("hard", "normal", games=4) >= 3
