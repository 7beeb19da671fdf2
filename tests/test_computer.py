"""The computer players: legal, fair, repeatable, and in order of strength."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from strategies import any_rules, at_random, deals

from war_game.computer import LEVELS, choose
from war_game.rules import Game, Rules

PRISONERS = Rules(prisoners=True)


def played(piles, *actions, **options):
    game = Game.from_piles(Rules(prisoners=True, players=len(piles), **options), piles)
    for action in actions:
        game.play(action)
    return game


def choices(game, level):
    return {choose(game.view(), level, Random(seed)) for seed in range(12)}


def wins(level, against, games, **options):
    rules, rng = replace(PRISONERS, **options), Random(0)

    def wins_deal(deal):
        def chooser(game):
            seat = game.decision.seat
            if seat is None:
                return "flip"
            return choose(game.view(), level if seat == deal % 2 else against, rng)

        return Game(rules, deal).play_out(chooser).winner == deal % 2

    return sum(map(wins_deal, range(games)))


def test_normal_beats_easy():
    assert wins("normal", "easy", games=60) >= 38


@pytest.mark.parametrize("peace", [False, True])
def test_hard_beats_normal(peace):
    # The short deck makes games a third as long.
    assert wins("hard", "normal", games=10, deck="short", peace=peace) >= 7


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=12)
@given(rules=any_rules, deal=deals)
def test_every_choice_is_legal(level, rules, deal):
    rng = Random(deal)

    def chooser(game):
        action = choose(game.view(), level, rng)
        assert action in game.decision.actions
        return action

    for turn_up in ("one", "from_hand"):
        Game(replace(rules, prisoners=True, turn_up=turn_up), deal).play_out(chooser, battles=12)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_rearranging_unseen_cards_never_changes_a_choice(level, players):
    rng = Random(players)
    game = Game(replace(PRISONERS, players=players), seed=3)
    compared = 0
    while game.battles < 40:
        twin = Game.imagine(game.view(), rng)
        if game.decision.seat is not None and twin.table != game.table:
            assert choose(twin.view(), level, Random(1)) == choose(game.view(), level, Random(1))
            compared += 1
        game.play(choose(game.view(), "easy", rng))
    assert compared > 30


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rules", [PRISONERS, Rules(turn_up="from_hand")], ids=["prisoners", "hands"]
)
def test_chance_comes_only_from_the_method_that_python_keeps_stable(level, rules):
    class Stable:
        random = Random(5).random

    game, rng = Game(rules, seed=5), Random(5)
    for _ in range(60):
        assert choose(game.view(), level, Stable()) == choose(game.view(), level, rng)
        game.play(at_random(Random(game.battles))(game))


@pytest.mark.parametrize(
    ("level", "counts"), [("easy", [0, 21, 30]), ("normal", [0, 3, 48]), ("hard", [0, 4, 47])]
)
def test_a_game_between_computers_is_the_same_everywhere(level, counts):
    game, rng = Game(replace(PRISONERS, players=3), seed=7), Random(7)
    game.play_out(lambda game: choose(game.view(), level, rng), battles=50)
    assert [seat.cards for seat in game.table.seats] == counts


@pytest.mark.parametrize(
    ("loser", "takers"),
    [("KD", set(LEVELS)), ("QD", {"easy", "hard"}), ("9D", {"easy", "hard"}), ("8D", {"hard"})],
)
def test_each_level_has_its_own_idea_of_a_card_worth_taking(loser, takers):
    game = played(["AS 2S", f"{loser} 3D"], "flip")
    for level in LEVELS:
        assert choices(game, level) == {f"take {loser}" if level in takers else "pass"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("options", "best"),
    [
        ({}, "AD"),
        ({"peace": True}, "2S"),
        ({"peace": True, "automatic_war": True}, "3S"),
        ({"peace": True, "aces_low": True}, "AD"),
    ],
)
def test_the_best_card_on_offer_depends_on_the_rules(level, options, best):
    game = played(["7S 2S 3S 9S 5S", "7D AD 6D 8D 5D"], "flip", "flip", face_down=2, **options)
    assert choices(game, level) == {f"take {best}"}


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_prizes_a_low_ace(level):
    game = played(["7S 2S 3S KS 5S", "7D AD QD 8D 5D"], "flip", "flip", face_down=2, aces_low=True)
    assert choices(game, level) == {"take QD"}


@pytest.mark.parametrize(
    ("cards", "limit", "action"), [(12, None, "prisoner"), (13, None, "pile"), (13, 90, "prisoner")]
)
def test_normal_saves_its_prisoner_for_an_opponents_last_twelve_cards_unless_time_is_limited(
    cards, limit, action
):
    theirs = [f"{rank}{suit}" for rank in range(2, 10) for suit in "CD"][:cards]
    game = played(["AS 2S 3S", " ".join(["KD", *theirs])], "flip", "take KD", battle_limit=limit)
    assert choices(game, "normal") == {action}


@pytest.mark.parametrize(("held", "action"), [("QD", "take KC"), ("KD", "pass")])
def test_normal_gives_its_prisoner_up_only_for_a_better_one(held, action):
    game = played(["AS AH 3S", f"{held} KC 5D"], "flip", f"take {held}", "pile", "flip")
    assert choices(game, "normal") == {action}


def test_only_easy_plays_a_prisoner_into_a_better_one():
    opening = ("flip", "take KD", "pile", "flip", "take AH")
    game = played(["AS AH 2S 3S 6S", "KD XR 4D 5D 7D"], *opening)
    assert game.decision.seat == 0
    assert choices(game, "easy") == {"pile", "prisoner"}
    assert choices(game, "normal") == choices(game, "hard") == {"pile"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_weak_prisoner_is_played_against_a_weaker_one(level):
    opening = ("flip", "take 3D", "pile", "flip", "take 5S", "prisoner")
    game = played(["AS 5S 2S 4S 6S", "3D AD 7D 8D 9D"], *opening)
    assert choices(game, level) == {"prisoner"}


@pytest.mark.parametrize(("next_card", "action"), [("JD", "prisoner"), ("KD", "pile")])
def test_hard_remembers_which_card_comes_next(next_card, action):
    opening = ("flip", "pass", "flip", "take QD", "pile", "flip", "pass")
    piles = ["2S AS 3S 4S 5S 6S 7S", f"{next_card} QD 8D"]
    game = played(piles, *opening, pickup="winner_first")
    assert str(game.table.seats[1].pile[0]) == next_card
    assert choices(game, "hard") == {action}


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard, not 'expert'"):
        choose(Game(PRISONERS, 0).view(), "expert", Random(0))


def test_a_finished_game_is_refused():
    with pytest.raises(ValueError, match="game is over"):
        choose(played(["AS", "KD"], "flip").view(), "hard", Random(0))
