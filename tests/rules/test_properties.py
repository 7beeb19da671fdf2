"""What holds under every combination of options."""

import copy
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from strategies import any_rules, at_random, deals

from war_game.rules import Game, Rules, card, events
from war_game.rules.options import inactive_options

RANKS = [*range(2, 11), *"JQKA"]
DECKS = {
    deck: [card(f"{rank}{suit}") for rank in ranks for suit in "CDHS"]
    for deck, ranks in {"standard": RANKS, "short": RANKS[5:], "numbers": RANKS[:9]}.items()
}
DECKS["jokers"] = [*DECKS["standard"], card("XR"), card("XB")]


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
        for wrong in {"flip", "pile", "pass", "take AS", "play AS", "", None} - set(
            game.decision.actions
        ):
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


@given(any_rules, deals)
def test_one_pass_plays_no_won_card_again_and_puts_nobody_out(rules, deal):
    game, chooser = Game(replace(rules, one_pass=True), deal), at_random(Random(deal))
    won = set()
    while game.decision:
        for event, table in game.play(chooser(game)):
            assert not isinstance(event, events.KnockedOut)
            assert won.isdisjoint(table.pot)
            won.update(*(seat.won for seat in table.seats))
    winner, reason = game.outcome
    scores = [seat.score for seat in game.table.seats]
    assert reason in ("played_out", "battle_limit", "wars")
    assert reason == "wars" or winner is None or scores[winner] == max(scores)


@given(any_rules, deals)
def test_whoever_stands_aside_lays_nothing_and_wins_nothing(rules, deal):
    rules = replace(rules, players=4, tied_only=True, prisoners=False)
    game, chooser, aside = Game(rules, deal), at_random(Random(deal)), {}
    while game.decision and game.battles < 40:
        for event, table in game.play(chooser(game)):
            if isinstance(event, events.StoodAside):
                aside |= {seat: table.seats[seat].laid for seat in event.seats}
            elif isinstance(event, events.Collected):
                assert event.seat not in aside
            if isinstance(event, events.Collected | events.CameBack):
                aside = {}
            assert {seat: table.seats[seat].laid for seat in aside} == aside


@given(any_rules, deals)
def test_hands_are_full_between_battles(rules, deal):
    game = Game(replace(rules, turn_up="from_hand"), deal)
    for _ in decisions(game, deal, most=40):
        seats = game.table.seats
        assert game.table.pot or all(len(seat.hand) == min(seat.cards, 3) for seat in seats)


@pytest.mark.parametrize(
    ("given_that", "idle"),
    [
        ({"players": 2}, {"tied_only": True}),
        ({"one_pass": True}, {"pickup": "winner_first", "until_first_out": True}),
        ({"turn_up": "from_hand"}, {"prisoners": True}),
        ({"players": 3}, {"even_deal": True}),
        ({"one_pass": False}, {"red_scores": True}),
        ({"turn_up": "product"}, {"prisoners": True}),
    ],
    ids=str,
)
@settings(max_examples=25)
@given(rules=any_rules, deal=deals)
def test_an_option_that_is_said_to_have_no_effect_has_none(given_that, idle, rules, deal):
    usual = {option: getattr(Rules(), option) for option in idle}
    game, twin = (Game(replace(rules, **given_that, **more), deal) for more in (usual, idle))
    for either in (game, twin):
        either.play_out(at_random(Random(deal)), battles=40)
    assert (game.table, game.outcome) == (twin.table, twin.outcome)
    assert set(idle) <= inactive_options(twin.rules)


@given(any_rules, deals)
def test_an_even_deal_gives_each_seat_its_suits_and_everybody_knows_it(rules, deal):
    rules = replace(rules, players=2, even_deal=True)
    game = Game(rules, deal)
    imagined = Game.imagine(game.view(), Random(deal))
    for table in (game.table, imagined.table):
        for seat, suits in zip(table.seats, ("SHB", "CDR"), strict=True):
            assert {*seat.pile, *seat.hand} == {c for c in DECKS[rules.deck] if c.suit in suits}
    assert imagined.table != game.table != Game(rules, deal + 1).table


@given(any_rules, deals)
def test_red_scores_counts_hearts_and_diamonds_and_changes_no_battle(rules, deal):
    rules = replace(rules, one_pass=True, battle_limit=None)
    red, plain = (Game(replace(rules, red_scores=on), deal) for on in (True, False))
    for action in decisions(red, deal):
        for seat, twin in zip(red.table.seats, plain.table.seats, strict=True):
            cards = filter(None, (*twin.pile, *twin.hand, *twin.won, twin.prisoner))
            assert (seat.won, seat.score) == (twin.won, sum(card.suit in "HD" for card in cards))
        plain.play(action)


def test_from_piles_deals_what_it_is_given_even_in_an_even_deal():
    game = Game.from_piles(Rules(even_deal=True), ["2C 3D", "AS KH"])
    assert str([seat.pile for seat in game.table.seats]) == "[(2C, 3D), (AS, KH)]"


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
