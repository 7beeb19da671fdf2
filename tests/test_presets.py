"""What the presets and the court promise."""

from dataclasses import replace

import pytest
from helpers import seated

from war_game.games.presets import PRESETS
from war_game.games.setup import ready_made
from war_game.play.advice import advice
from war_game.play.match import Match, Phase
from war_game.rules import Game


def preset(name, people, players):
    return ready_made(name).played_by(seated(people, players=players).players)


def until(match, done):
    while match.game.decision and (match.game.table.pot or not done(match.game.table.seats)):
        match.play(advice(match, "normal"))
    return match


def test_four_player_chaos_seldom_puts_the_first_seat_out_in_five_battles():
    games = [Game(preset("chaos", 1, 4).rules, deal) for deal in range(400)]
    for game in games:
        game.play_out(battles=5)
    assert sum(not game.table.seats[0].cards for game in games) < 40


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("minutes", [None, 10])
def test_a_preset_is_still_itself_with_a_clock_and_as_players_come_and_go(name, minutes):
    two = replace(ready_made(name), minutes=minutes)
    four = two.played_by(seated(2, players=4).players)
    assert (four.preset, four.played_by(two.players)) == (name, two)


@pytest.mark.parametrize("name", ["classic", "chaos"])
def test_without_a_clock_a_person_who_is_out_stops_nothing(name):
    match = Match(replace(preset(name, 3, 4), minutes=None), 2)
    until(match, lambda seats: not all(seat.cards for seat in seats[:3]))
    assert match.phase is Phase.FLIP


def test_house_rules_survive_a_table_at_which_they_match_a_ready_made_game():
    four = preset("chaos", 1, 4)
    ours = four.with_rules(replace(four.rules, face_down=3, tied_only=False))
    assert ours.played_by(ours.players[:3]).played_by(ours.players) == ours
