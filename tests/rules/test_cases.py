"""The worked examples, and the corners of the rulebook that they leave out."""

import json
import statistics
from pathlib import Path

import pytest

from war_game.rules import Game, Rules, card, events

FILES = sorted((Path(__file__).parents[1] / "fixtures").glob("*-cases.json"))
CASES = [case for file in FILES for case in json.loads(file.read_text())["cases"]]


def piles(game):
    return [" ".join(map(str, seat.pile)) for seat in game.table.seats]


def start(*piles, **options):
    return Game.from_piles(Rules(players=len(piles), pickup="winner_first", **options), piles)


def play(game, *actions):
    return [step.event for action in actions for step in game.play(action)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_example(case):
    game = Game.from_piles(Rules(**case["rules"]), case["piles"])
    choices, expect = list(case["choices"]), case["expect"]
    while game.decision and game.battles < case["battles"]:
        game.play("flip" if game.decision.seat is None else choices.pop(0))

    assert not choices
    assert game.battles == case["battles"]
    assert (game.outcome and game.outcome._asdict()) == expect["outcome"]
    if "piles" in expect:
        assert piles(game) == expect["piles"]
    prisoners = [seat.prisoner and str(seat.prisoner) for seat in game.table.seats]
    assert prisoners == expect.get("prisoners", [None] * len(prisoners))
    hands = [" ".join(map(str, seat.hand)) for seat in game.table.seats]
    assert hands == expect.get("hands", [""] * len(hands))
    assert [len(seat.won) for seat in game.table.seats] == expect.get("won", [0] * len(hands))


@pytest.mark.parametrize(
    ("deck", "players", "each", "aside"),
    [
        ("standard", 2, 26, 0),
        ("standard", 3, 17, 1),
        ("standard", 4, 13, 0),
        ("jokers", 4, 13, 2),
        ("short", 3, 10, 2),
        ("numbers", 4, 9, 0),
    ],
)
def test_everyone_is_dealt_the_same_number(deck, players, each, aside):
    table = Game(Rules(deck=deck, players=players), seed=1).table
    assert [seat.cards for seat in table.seats] == [each] * players
    assert len(table.aside) == aside


def test_a_war_tells_its_story_in_order():
    game = start("7H JH KD 4C", "7S JD 3C 5C", underdog=True)
    told = play(game, "flip", "flip")
    assert [type(event).__name__ for event in told] == [
        *("Flipped", "WarDeclared", "LaidDown", "Flipped", "Won", "Stolen", "Shown", "Collected")
    ]
    assert (told[1].reason, told[4].reason) == ("tie", "high_card")
    assert [seat.wars for seat in game.table.seats] == [0, 1]


def test_any_tie_covers_only_the_first_flip():
    game = start("5H 2C 3C 6C", "5S 2D 3D 6D", "KH 2H 9H 6H", war_on="any_tie")
    play(game, "flip", "flip")
    assert [seat.cards for seat in game.table.seats] == [1, 1, 10]


def test_a_war_in_which_nobody_can_lay_needs_no_flip():
    game = start("2H", "9S", automatic_war=True)
    play(game, "flip")
    assert game.outcome == (1, "all_cards")


def test_the_last_player_in_a_battle_lays_nothing_more():
    game = start("AH", "AS", "5H 2H 9H")
    told = play(game, "flip")
    assert events.DroppedOut((0, 1), "tied_last_cards") in told
    assert piles(game) == ["", "", "2H 9H 5H AH AS"]


def test_a_player_who_drops_out_cannot_claim_underdog():
    game = start("7H JH", "7S 2C KC 3C", "4H 2D 5D 3D", underdog=True, short_war="lose")
    play(game, "flip", "flip")
    assert [seat.cards for seat in game.table.seats] == [0, 9, 1]


def test_a_stalemate_leaves_the_cards_on_the_table():
    game = start("7H KD", "7S KC")
    game.play_out()
    assert len(game.table.pot) == 4


def test_the_first_to_choose_moves_round_the_table():
    game = start("AS 2C 9C 9D 9H", "KD 8C 3C 3D 3H", prisoners=True)
    play(game, "flip", "take KD", "pile", "flip", "take 2C")
    assert game.decision.seat == 0
    play(game, "pile", "pile", "flip", "pass")
    assert game.decision.seat == 1


def test_the_winner_may_take_any_card_but_their_own_face_up_ones():
    game = start("7H 3C KD 4C", "7S AD QC 5C", prisoners=True)
    play(game, "flip", "flip")
    assert game.decision == (0, ("pass", "take 3C", "take 7S", "take AD", "take QC"))


def test_no_prisoner_is_taken_in_the_last_battle():
    game = start("AS 3C", "KD 4C", prisoners=True, battle_limit=1)
    play(game, "flip")
    assert game.outcome == (0, "battle_limit")


def test_a_shared_lead_plays_on_after_the_first_knock_out():
    game = start("AS 3C", "2D", "4H 5H 6H 7H 8H", until_first_out=True)
    play(game, "flip")
    assert game.outcome is None
    play(game, "flip")
    assert game.outcome == (2, "first_out")


def test_a_position_that_comes_round_again_ends_the_game():
    game = start("2C 3C 5C", "4C 6C")
    positions = []
    while game.decision:
        positions.append(piles(game))
        game.play("flip")
    assert positions.count(piles(game)) == 1
    assert game.outcome == (1, "repetition")


def test_stopping_gives_the_game_to_the_most_cards():
    level, ahead = start("AS 3C", "KD 4C"), start("AS 3C", "KD 4C")
    ahead.play("flip")
    level.stop()
    ahead.stop()
    assert (level.outcome, ahead.outcome) == ((None, "stopped"), (0, "stopped"))


def test_a_game_cannot_be_stopped_in_a_war():
    game = start("7H 3C KD", "7S AD QC")
    game.play("flip")
    with pytest.raises(ValueError, match="between battles"):
        game.stop()


@pytest.mark.parametrize(
    "option",
    [
        {"players": 5},
        {"players": 2.0},
        {"face_down": True},
        {"deck": "tarot"},
        {"peace": "yes"},
        {"battle_limit": 0},
        {"wars_to_win": "3"},
    ],
)
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        Rules(**option)


@pytest.mark.parametrize(
    ("piles", "why"),
    [
        (["AS"], "2 players"),
        (["AS", " "], "empty"),
        (["AS", "AS"], "AS"),
        (["AS", "1Z"], "1Z"),
        (["AS", ["KD"]], "is a string"),
        ([None, 7], "not None"),
    ],
)
def test_bad_piles_are_explained(piles, why):
    with pytest.raises(ValueError, match=why):
        Game.from_piles(Rules(), piles)


@pytest.mark.parametrize("battles", [2.5, "3", float("nan"), [2]])
def test_a_count_of_battles_that_is_not_whole_is_refused(battles):
    game = Game(Rules(), 2024)
    with pytest.raises(ValueError, match="whole number"):
        game.play_out(battles=battles)
    assert game.battles == 0


@pytest.mark.parametrize(("battles", "played"), [(3.0, 3), (-1, 0), (float("inf"), 878)])
def test_any_whole_count_of_battles_will_do(battles, played):
    game = Game(Rules(), 2024)
    game.play_out(battles=battles)
    assert game.battles == played


def test_a_card_can_be_had_from_its_code():
    assert (card("10H").rank, card("10H").suit) == (10, "H")
    assert card("AS") in start("AS", "KD").table.seats[0].pile
    for wrong in ("1H", "", ["AS"]):
        with pytest.raises(ValueError, match="is not a card"):
            card(wrong)


def test_games_are_as_long_as_published():
    """The source (docs/interface.md) gives a mean of 440 to 445 and a median of 330 to 335."""
    lengths = []
    for deal in range(3000):
        game = Game(Rules(short_war="lose"), deal)
        game.play_out()
        lengths.append(game.battles)
    assert statistics.mean(lengths) == pytest.approx(442, abs=20)  # three standard errors
    assert statistics.median(lengths) == pytest.approx(333, abs=20)
    assert statistics.quantiles(lengths, n=20)[-1] == pytest.approx(1160, abs=90)
