"""The forecasts agree with games that are really played, and come in small slices."""

import math
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest
from helpers import reopened, seated
from hypothesis import given, settings
from senses import Robot
from strategies import any_rules

from war_game.computer import choose, normal
from war_game.forecast import LONGEST, Chances, Length, Pace, stride
from war_game.match import Match
from war_game.rules import Game, Rules, events

IN_BATTLES = Pace(battle=1, war=0, war_round=0, choices=(0, 0, 0, 0), capture=0, extra=0)


def usual(rules, pace):
    length = Length(rules, pace)
    while length.usual is None:
        length.work()
    return length.usual


def shares(game):
    chances = Chances(game.view())
    while chances.shares is None:
        chances.work()
    return chances.shares


def watched_seconds(rules, pace, deal):
    """A game's length, added up from the events that the table would show."""
    game, seconds = Game(rules, deal), pace.extra
    while game.decision:
        if game.decision.seat is not None:
            seconds += pace.choices[game.decision.seat]
        elif game.table.war_round:
            seconds += pace.war_round
        for event, table in game.play(choose(game.view(), "normal", Random(0))):
            seconds += pace.battle * isinstance(event, events.Collected)
            seconds += pace.capture * isinstance(event, events.Captured)
            seconds += pace.war * (isinstance(event, events.WarDeclared) and table.war_round == 1)
    return seconds


def test_the_usual_length_holds_eight_games_in_ten():
    short, long = usual(Rules(deck="short"), IN_BATTLES)
    games = [Game(Rules(deck="short"), deal) for deal in range(5000, 5500)]
    for game in games:
        game.play_out()
    assert fmean(game.battles < short for game in games) == pytest.approx(0.1, abs=0.05)
    assert fmean(game.battles > long for game in games) == pytest.approx(0.1, abs=0.05)


@pytest.mark.parametrize(
    "options", [{"prisoners": True}, {"turn_up": "from_hand", "battle_limit": 20}], ids=str
)
def test_each_part_of_the_pace_is_counted(monkeypatch, options):
    monkeypatch.setattr(Length, "USABLE", 1)  # so that the figure is that of the first deal alone
    rules = Rules(automatic_war=True, players=3, **options)
    pace = Pace(battle=2, war=3, war_round=5, choices=(7, 0, 11), capture=13, extra=17)
    assert usual(rules, pace) == (watched_seconds(rules, pace, deal=0),) * 2


@pytest.mark.parametrize(("turn_up", "most"), [("one", 18), ("from_hand", 18), ("sum", 9)])
def test_one_pass_lasts_no_longer_than_the_piles(turn_up, most):
    short, long = usual(Rules(deck="numbers", one_pass=True, turn_up=turn_up), IN_BATTLES)
    assert most / 2 <= short <= long == most


def test_a_clock_cuts_short_only_the_games_that_would_outlast_it():
    short, long = usual(Rules(), replace(IN_BATTLES, clock=300))
    assert (short, long) == (pytest.approx(usual(Rules(), IN_BATTLES)[0], rel=0.25), 300)


def test_a_game_that_needs_a_person_lasts_until_they_are_out():
    rules, lengths = Rules(players=4, deck="short"), []
    short, long = usual(rules, replace(IN_BATTLES, needed=(0, 1)))
    for deal in range(5000, 5300):
        game = Game(rules, deal)
        while game.decision and all(seat.cards for seat in game.table.seats[:2]):
            game.play_out(battles=1)
        lengths.append(game.battles)
    assert fmean(battles < short for battles in lengths) == pytest.approx(0.1, abs=0.06)
    assert fmean(battles > long for battles in lengths) == pytest.approx(0.1, abs=0.06)


def test_games_beyond_the_longest_are_endless(monkeypatch):
    monkeypatch.setattr("war_game.forecast.LONGEST", 333)
    short, long = usual(Rules(), IN_BATTLES)
    assert short < 333
    assert long == math.inf


@settings(max_examples=5)
@given(rules=any_rules)
def test_any_rules_get_figures_in_a_bounded_number_of_calls(rules):
    length, chances = Length(rules, IN_BATTLES), Chances(Game(rules, 0).view())
    for _ in range(Length.USABLE + LONGEST // stride(rules)):
        length.work()
        if length.usual:
            break
    for _ in range(Chances.USABLE):
        chances.work()
    assert 1 <= length.usual[0] <= length.usual[1]
    assert len(chances.shares) == rules.players
    assert 0.5 < sum(chances.shares) < 1.000001


@pytest.mark.parametrize("start", [Chances, lambda view: Length(view.rules, IN_BATTLES)])
def test_work_is_a_slice_and_stops_once_settled(start, monkeypatch):
    slices, play_out = [], Game.play_out

    def counted(game, *arguments):
        before = game.battles
        play_out(game, *arguments)
        slices.append(game.battles - before)

    monkeypatch.setattr(Game, "play_out", counted)
    forecast = start(Game(Rules(), 0).view())
    forecast.SETTLED = 30
    for _ in range(40):
        forecast.work()
    assert forecast.settled
    assert len(slices) == 30
    assert max(slices) <= 100


def test_chances_ignore_cards_that_nobody_has_seen():
    game = Game(Rules(), 4)
    game.play_out(battles=10)
    twin = Game.imagine(game.view(), Random(1))
    assert twin.table != game.table
    assert shares(twin) == shares(game)


def test_a_fresh_deal_is_even():
    assert shares(Game(Rules(players=4), 1)) == pytest.approx([0.25] * 4, abs=0.08)


def deal_with_aces_behind(rules):
    """After 60 battles, seat 0 is known to hold all four aces, but no more than 20 cards."""
    for deal in range(1000):
        game = Game(rules, deal)
        game.play_out(battles=60)
        pile = game.table.seats[0].pile
        if len(pile) <= 20 and sum(card.rank == 14 for card in pile) == 4:
            return deal
    raise AssertionError("no such deal")


def aces_behind(rules):
    game = Game(rules, deal_with_aces_behind(rules))
    game.play_out(battles=60)
    return game


def test_four_aces_outweigh_a_bigger_pile():
    assert shares(aces_behind(Rules()))[0] > 0.6


def test_low_aces_do_not():
    assert shares(aces_behind(Rules(aces_low=True)))[0] < 0.4


def test_only_the_bigger_pile_counts_as_the_limit_nears():
    assert shares(aces_behind(Rules(battle_limit=61))) == (0, 1)


def test_the_meter_does_not_favour_four_aces_that_the_clock_has_beaten(home):
    match = Match(seated(minutes=5), deal_with_aces_behind(Rules()), seconds=300, last_battle=61)
    while match.game.battles < 60:
        match.play("flip")
    store = reopened(home)
    store.settings.meter = True
    store.begin(match)
    store.close()
    with Robot(home) as robot:
        robot.tap("Continue")
        robot.settle()
        robot.until(lambda: robot.table.meter.shares, frame=0)
        assert robot.table.meter.shares[0] < 0.1


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=4), Rules(peace=True, face_down=3), Rules(aces_low=True)]
)
def test_chances_agree_with_playing_to_the_end(rules):
    game, rng = Game(rules, 1), Random(9)
    assert not game.play_out(battles=40)
    winners = [Game.imagine(game.view(), rng).play_out().winner for _ in range(300)]
    really = [winners.count(seat) / 300 for seat in range(rules.players)]
    assert shares(game) == pytest.approx(really, abs=0.08)


@pytest.mark.parametrize(
    "options",
    [
        {"one_pass": True},
        {"one_pass": True, "turn_up": "from_hand"},
        {"turn_up": "difference"},
        {"players": 3, "tied_only": True, "deck": "short"},
    ],
    ids=str,
)
def test_chances_allow_for_what_is_turned_up_and_where_it_goes(options):
    game, rng = Game(Rules(**options), 1), Random(9)
    assert not game.play_out(normal, battles=10)
    winners = [Game.imagine(game.view(), rng).play_out(normal).winner for _ in range(300)]
    assert shares(game)[0] == pytest.approx(winners.count(0) / 300, abs=0.1)


def test_cards_that_are_put_away_cannot_be_won_back():
    game = Game.from_piles(Rules(one_pass=True), ["AS KS 2S", "2D 3D AD"])
    game.play_out(battles=2)
    assert shares(game) == (1, 0)


@pytest.mark.parametrize(("piles", "result"), [(["KS", "AD"], (0, 1)), (["AS", "AD"], (0, 0))])
def test_a_finished_game_settles_at_once(piles, result):
    game = Game.from_piles(Rules(), piles)
    game.play_out()
    chances = Chances(game.view())
    chances.work()
    assert (chances.shares, chances.settled) == (result, True)
