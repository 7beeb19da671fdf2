"""The forecast agrees with games that are really played, and comes in small slices."""

import math
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from strategies import any_rules

from war_game.computer import choose
from war_game.computer.forecast import CALLS, LONGEST, LengthForecast, Pace, battles_per_call
from war_game.rules import Game, Rules, events

IN_BATTLES = Pace(battle=1, war=0, war_round=0, choices=(0, 0, 0, 0), capture=0, extra=0)


def usual(rules, pace):
    length = LengthForecast(rules, pace)
    while length.usual is None:
        length.work()
    return length.usual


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
    monkeypatch.setattr("war_game.computer.forecast.CALLS", 1)  # so that one deal is the sample
    rules = Rules(automatic_war=True, players=3, **options)
    pace = Pace(battle=2, war=3, war_round=5, choices=(7, 0, 11), capture=13, extra=17)
    assert usual(rules, pace) == (watched_seconds(rules, pace, deal=0),) * 2


@pytest.mark.parametrize(("turn_up", "most"), [("one", 18), ("from_hand", 18), ("sum", 9)])
def test_one_pass_lasts_no_longer_than_the_piles(turn_up, most):
    short, long = usual(Rules(deck="numbers", one_pass=True, turn_up=turn_up), IN_BATTLES)
    assert most / 2 <= short <= long == most


def test_games_beyond_the_longest_are_endless(monkeypatch):
    monkeypatch.setattr("war_game.computer.forecast.LONGEST", 333)
    short, long = usual(Rules(), IN_BATTLES)
    assert short < 333
    assert long == math.inf


@settings(max_examples=5)
@given(rules=any_rules)
def test_any_rules_get_figures_in_a_bounded_number_of_calls(rules):
    length = LengthForecast(rules, IN_BATTLES)
    for _ in range(CALLS + LONGEST // battles_per_call(rules)):
        length.work()
        if length.usual:
            break
    assert 1 <= length.usual[0] <= length.usual[1]


def test_work_is_a_slice_and_stops_once_it_is_done(monkeypatch):
    slices, play_out = [], Game.play_out

    def counted(game, *arguments):
        before = game.battles
        play_out(game, *arguments)
        slices.append(game.battles - before)

    monkeypatch.setattr(Game, "play_out", counted)
    forecast = LengthForecast(Rules(), IN_BATTLES)
    monkeypatch.setattr("war_game.computer.forecast.CALLS", 30)
    for _ in range(40):
        forecast.work()
    assert forecast.usual
    assert len(slices) == 30
    assert max(slices) <= 100
