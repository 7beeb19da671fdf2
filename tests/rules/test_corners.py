"""Corners of Only the tied, One pass, pairs and hands, worked out from the rulebook."""

from random import Random

import pytest

from war_game.rules import Game, Rules, card, events
from war_game.rules.cards import DECKS


def start(*piles, **options):
    options = {"pickup": "winner_first"} | options
    return Game.from_piles(Rules(players=len(piles), **options), piles)


def play(game, *actions):
    return [step.event for action in actions for step in game.play(action)]


def each(game, part):
    """Each seat's "pile", "hand", "down" or "won"."""
    return [" ".join(map(str, getattr(seat, part))) for seat in game.table.seats]


def scores(game):
    return [seat.score for seat in game.table.seats]


# Standing aside and coming back


def test_one_who_comes_back_alone_takes_the_pot_and_lays_nothing():
    game = start("KH 9C", "KS 9D", "4C 2C 5C", tied_only=True)
    assert events.StoodAside((2,)) in play(game, "flip")
    assert events.CameBack((2,)) in play(game, "flip")
    assert each(game, "pile") == ["", "", "2C 5C 4C KH 9C KS 9D"]
    assert game.table.seats[2].wars == 1


def test_nobody_stands_aside_for_a_tie_of_last_cards():
    game = start("KH", "KS", "4C 2C 5C", "3C 2D 8C", tied_only=True)
    told = play(game, "flip", "flip")
    assert not any(isinstance(event, events.StoodAside) for event in told)
    assert game.outcome == (3, "all_cards")


def test_a_lower_tie_narrows_nothing():
    game = start("5H 2C 3C", "5S 2D 4D", "KH 2H 6H", "9C 2S AS", tied_only=True, war_on="any_tie")
    play(game, "flip", "flip")
    assert scores(game) == [0, 0, 0, 12]


def test_a_two_in_a_narrowed_war_calls_nobody_back():
    piles = "KH 2C 5C", "KS 9D 4D", "4C AC AD"
    game = start(*piles, tied_only=True, automatic_war=True, face_down=0)
    play(game, "flip", "flip", "flip")
    assert scores(game) == [7, 0, 2]


def test_it_is_a_stalemate_if_those_who_stood_aside_have_no_cards_either():
    game = start("KH 9C", "KS 9D", "4C", tied_only=True)
    assert game.play_out() == (None, "stalemate")


@pytest.mark.parametrize(("short_war", "winner"), [("last_card", 2), ("lose", 3)])
def test_one_who_comes_back_with_no_cards_is_short_like_any_other(short_war, winner):
    game = start("KH 9C", "KS 9D", "QC", "3C 2D 8C", tied_only=True, short_war=short_war)
    assert game.play_out(battles=1) == (winner, "all_cards")


def test_one_who_comes_back_can_claim_with_a_jack_laid_before_standing_aside():
    piles = "KH 3C 9C 7C", "KS 3D 9D 7D", "KC JC 5S 4H 2H", "6S 4S AS"
    game = start(*piles, tied_only=True, underdog=True)
    told = play(game, "flip", "flip", "flip", "flip")
    assert events.CameBack((2, 3)) in told
    assert events.Stolen(2, card("JC")) in told
    assert scores(game) == [0, 0, 16, 0]


def test_one_who_stood_aside_fights_the_next_battle():
    game = start("KH 9C 2C", "KS 8D 3C", "4C AC", tied_only=True, face_down=0)
    game.play_out(battles=2)
    assert scores(game) == [5, 0, 3]


# Pairs


@pytest.mark.parametrize(
    ("pair", "options", "values"),
    [
        ("AS KS", {"turn_up": "sum"}, (27, 7)),
        ("AS KS", {"turn_up": "sum", "aces_low": True}, (14, 7)),
        ("2S XR", {"turn_up": "difference"}, (13, 1)),
        ("9S 9C", {"turn_up": "difference", "peace": True}, (0, 1)),
        ("JS QS", {"turn_up": "product"}, (132, 12)),
        ("9S", {"turn_up": "difference"}, (9, 1)),
    ],
)
def test_what_a_pair_comes_to(pair, options, values):
    told = play(start(pair, "3D 4D", **options), "flip")
    [won] = [event for event in told if isinstance(event, events.Won)]
    assert (won.seat, won.values) == (0, values)


@pytest.mark.parametrize("pair", ["2S 9S", "9S 2S"])
def test_either_card_of_a_pair_can_be_the_two_that_starts_a_war(pair):
    game = start(f"{pair} 5S", "3D 4D 5D", turn_up="sum", automatic_war=True)
    assert play(game, "flip")[-1].reason == "two"


@pytest.mark.parametrize(("second", "war"), [("4D 5D", True), ("3D 7D", False)])
def test_any_tie_goes_by_values_and_not_by_ranks(second, war):
    game = start("3S 6S 2S", f"{second} 2D", "KH QH 2H", turn_up="sum", war_on="any_tie")
    play(game, "flip")
    assert game.table.war_round == war


@pytest.mark.parametrize(
    ("short_war", "left", "down", "turned"),
    [
        ("last_card", "2C 3C 4C", "2C", "3C 4C"),
        ("last_card", "2C", "", "2C"),
        ("last_card", "", "", "5S 6S"),
        ("lose", "2C 3C 4C", "2C 3C", "4C"),
    ],
)
def test_a_short_player_turns_up_what_is_left_of_a_pair(short_war, left, down, turned):
    piles = f"5S 6S {left}", "4D 7D 2D 3D KD QD 9D"
    game = start(*piles, turn_up="sum", face_down=2, short_war=short_war)
    game.play("flip")
    [table] = [table for event, table in game.play("flip") if isinstance(event, events.Won)]
    short = table.seats[0]
    assert [" ".join(map(str, cards)) for cards in (short.down, short.turned)] == [down, turned]


def test_a_lone_card_is_not_added_to_the_last_battles_pair():
    game = start("KS QS 5S", "2D 3D 2C 4C", turn_up="sum", one_pass=True)
    game.play_out()
    assert scores(game) == [4, 3]


# Hands


def test_the_choices_go_clockwise_from_the_last_winner_in_the_order_drawn():
    game = start("2S 3S 4S 5S", "9D 8D 7D 6D", "2H 3H 4H 5H", turn_up="from_hand")
    play(game, "play 3S", "play 8D", "play 2H", "flip")
    assert game.decision == (1, ("play 9D", "play 7D", "play 6D"))
    play(game, "play 9D")
    assert game.decision.seat == 2
    play(game, "play 3H")
    assert game.decision == (0, ("play 2S", "play 4S", "play 5S"))


def test_an_underdog_leads_the_next_battle():
    game = start("7S 2S 3S 4S KS", "7D 2D 3D JD 5D", turn_up="from_hand", underdog=True)
    play(game, "play 7S", "play 7D", "flip", "flip")
    assert (scores(game), game.decision.seat) == ([2, 8], 1)


def test_a_last_card_is_played_unasked():
    game = start("KS", "2D 3D", turn_up="from_hand")
    assert game.decision.seat == 1
    play(game, "play 3D", "flip")
    assert each(game, "hand") == ["KS 3D", "2D"]


@pytest.mark.parametrize(
    ("short_war", "hands"), [("last_card", ["7S 2S AS", "3D"]), ("lose", ["", "2D 3D 7D"])]
)
def test_a_hand_runs_short_as_a_pile_does(short_war, hands):
    piles = "2S 7S AS", "7D 2D 3D 4D 5D"
    game = start(*piles, turn_up="from_hand", face_down=2, short_war=short_war)
    play(game, "play 7S", "play 7D", "flip", "flip")
    assert each(game, "hand") == hands


def test_the_same_cards_are_no_repetition_until_the_same_player_leads():
    """Each plays their oldest card. Seat 0 leads the deal, and seat 1 when it comes round."""
    game = start("7C 3S", "4H 6C 5S", turn_up="from_hand")
    dealt = each(game, "hand")
    assert game.play_out(battles=6) is None
    assert (each(game, "hand"), game.decision.seat) == (dealt, 1)
    assert game.play_out(battles=1) == (0, "repetition")


# One pass


def test_a_player_with_no_cards_sits_out_and_can_still_win():
    game = start("AS", "2D 9D", "3H 4H", one_pass=True, until_first_out=True)
    told = play(game, "flip", "flip")
    assert not any(isinstance(event, events.KnockedOut) for event in told)
    assert (scores(game), game.outcome) == ([3, 2, 0], (0, "played_out"))


@pytest.mark.parametrize(
    ("piles", "winner"),
    [
        (("AS 2S 2C 3C 3D", "2D AD AH 4C 4D", "3H 4H 5H KH KD"), 2),
        (("AS AC 2S 2C 3C", "2D 2H AD AH 4C", "3H 4H 5H 6H KH"), 1),
        (("2S AS 7S", "AD 2D 7D"), 0),
        (("7S", "7D"), None),
        (("7S 2S", "7D 3D 4D 5D"), 1),
    ],
    ids=["the last winner", "the later of the level", "a last tie", "no winner yet", "not level"],
)
def test_who_wins_when_the_cards_are_played_out(piles, winner):
    assert start(*piles, one_pass=True).play_out() == (winner, "played_out")


@pytest.mark.parametrize(
    ("limit", "reason"), [({"wars_to_win": 1}, "wars"), ({"battle_limit": 1}, "played_out")]
)
def test_played_out_comes_after_wars_and_before_the_battle_limit(limit, reason):
    assert start("7S KS", "7D 2D", one_pass=True, **limit).play_out() == (0, reason)


def test_the_battle_limit_and_stopping_go_by_score():
    limited, stopped = (start("AS 2S", "KD 3D 4D", one_pass=True, battle_limit=n) for n in (1, 9))
    play(stopped, "flip")
    stopped.stop()
    assert (limited.play_out(), stopped.outcome) == ((0, "battle_limit"), (0, "stopped"))


def test_a_freed_prisoner_goes_under_the_pile_and_the_pot_is_put_away():
    game = start("AS AC 2S", "KD QD 3D 4D", one_pass=True, prisoners=True)
    play(game, "flip", "take KD", "pile", "flip", "take QD")
    assert (each(game, "pile")[0], each(game, "won")[0]) == ("2S KD", "AS AC")
    assert scores(game) == [5, 2]


def test_a_prisoner_keeps_a_player_with_no_pile_in_the_game():
    game = start("AS", "KD 3D", "2H 4H", one_pass=True, prisoners=True)
    play(game, "flip", "take KD", "flip")
    assert (scores(game), game.outcome) == ([5, 0, 0], (0, "played_out"))


def test_no_prisoner_is_taken_in_the_battle_that_plays_the_cards_out():
    game = start("AS", "KD 3D", one_pass=True, prisoners=True)
    play(game, "flip")
    assert game.outcome == (0, "played_out")


# What an onlooker knows


def test_a_view_has_nothing_of_the_piles_behind_the_hands():
    one = start("7S 2S 3S 4S 5S 6S", "7D 2D 3D 4D 5D 6D", turn_up="from_hand")
    other = start("7S 2S 3S KS 5S AS", "7D 2D 3D QD 5D JD", turn_up="from_hand")
    for action in ("play 7S", "play 7D", "flip", "flip"):
        assert one.view() == other.view()
        play(one, action)
        play(other, action)
    assert (one.table.war_round, one.view()) == (2, other.view())


def test_a_view_has_the_hands_and_what_has_been_said():
    game = start("7S 2S 3S 4S", "7D 2D 3D 4D", turn_up="from_hand")
    play(game, "play 2S")
    assert [(str(seat.hand), seat.said, seat.unseen) for seat in game.view().seats] == [
        ("(7S, 2S, 3S)", card("2S"), 1),
        ("(7D, 2D, 3D)", None, 1),
    ]


@pytest.mark.parametrize(
    ("piles", "options", "flips", "winner"),
    [
        (("KH 9C", "KS 9D", "QC", "3C 9H"), {"tied_only": True}, 1, 2),
        (("AS 2S 7S", "2D AD 7D"), {"one_pass": True}, 2, 1),
        (("KS 2S", "7D 8D 3D"), {"turn_up": "sum"}, 1, 0),
    ],
    ids=["who stands aside, and with what", "who won last", "both cards of a pair"],
)
def test_an_imagined_game_remembers(piles, options, flips, winner, monkeypatch):
    cards = tuple(map(card, " ".join(piles).split()))
    monkeypatch.setitem(DECKS, "standard", cards)  # so that few cards are left to guess
    game = start(*piles, **options)
    play(game, *["flip"] * flips)
    winners = {Game.imagine(game.view(), Random(seed)).play_out().winner for seed in range(12)}
    assert winners == {winner}
