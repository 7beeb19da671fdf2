"""What holds under every combination of options."""

import copy
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from strategies import any_rules, at_random, deals

from war_game.rules import Game, Rules
from war_game.rules.cards import DECKS


def cards_on(table):
    held = [card for seat in table.seats for card in (*seat.pile, *seat.hand, *seat.won)]
    held += [seat.prisoner for seat in table.seats if seat.prisoner]
    return Counter([*held, *table.pot, *table.aside])


def decisions(game, deal, most=150):
    """Play at random, pausing at each decision."""
    chooser = at_random(Random(deal))
    while game.decision and game.battles < most:
        action = chooser(game)
        yield action
        game.play(action)


@given(any_rules, deals)
def test_no_card_is_lost_or_doubled(rules, deal):
    game, chooser = Game(rules, deal), at_random(Random(deal))
    while game.decision and game.battles < 200:
        for step in game.play(chooser(game)):
            assert cards_on(step.table) == Counter(DECKS[rules.deck])


@given(any_rules, deals)
def test_every_game_ends(rules, deal):
    game = Game(rules, deal)
    assert game.play_out(at_random(Random(deal)), battles=200_000)
    assert game.decision is None


@given(any_rules, deals)
def test_an_illegal_action_changes_nothing(rules, deal):
    game, twin = Game(rules, deal), Game(rules, deal)
    for action in decisions(game, deal, most=40):
        for wrong in {"flip", "pile", "pass", "take AS", "", None} - set(game.decision.actions):
            with pytest.raises(ValueError, match="cannot play"):
                game.play(wrong)
        assert (game.table, game.view()) == (twin.table, twin.view())
        twin.play(action)


@given(any_rules, deals)
def test_a_deal_number_gives_the_same_game_watched_or_not(rules, deal):
    game, twin = Game(rules, deal), Game(rules, deal)
    actions = iter(list(decisions(game, deal)))
    twin.play_out(lambda _: next(actions), battles=150)
    assert (game.table, game.outcome, game.view()) == (twin.table, twin.outcome, twin.view())


@given(any_rules, deals)
def test_an_imagined_game_fits_the_view_and_plays_on(rules, deal):
    game, rng = Game(rules, deal), Random(deal)
    for _ in decisions(game, deal, most=60):
        imagined = Game.imagine(game.view(), rng)
        assert imagined.view() == game.view()
        imagined.play_out(at_random(rng), battles=3)
        assert cards_on(imagined.table) == Counter(DECKS[rules.deck])


def test_a_view_holds_nothing_that_nobody_has_seen():
    one = Game.from_piles(Rules(), ["7H 3C 9D 4C", "7S AD 9C 5C"], seed=1)
    other = Game.from_piles(Rules(), ["7H KS 9D 2C", "7S 8H 9C XR"], seed=2)
    for game in (one, other):
        game.play("flip")
        game.play("flip")
    assert one.view() == other.view()


def test_a_view_remembers_which_cards_went_under_together_but_not_their_order():
    games = [Game.from_piles(Rules(), ["AS 9C 3C", "KD 5C 4C"], seed) for seed in range(8)]
    for game in games:
        game.play_out(battles=2)
    assert len({game.table for game in games}) > 1
    [view] = {game.view() for game in games}
    assert (view.seats[0].unseen, str(view.seats[0].runs)) == (1, "((KD, AS), (5C, 9C))")


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_game_is_its_own_and_has_the_same_future(duplicate):
    game = Game(Rules(players=3), seed=5)
    game.play_out(battles=10)
    twin = duplicate(game)
    outcome = game.play_out()
    assert twin.battles == 10
    assert (outcome, game.table) == (twin.play_out(), twin.table)
