"""What the presets and the court promise, and the endings that the rules know nothing of."""

import pytest
from helpers import seated

from war_game.court import RUNGS, challenge
from war_game.match import Match
from war_game.players import COURT, Player
from war_game.rules import Game, Rules
from war_game.setup import EDITIONS, PRESETS, Setup


def preset(name, people, players):
    return PRESETS[name].played_by(seated(people, players=players).players)


def until(match, done):
    while match.game.decision and (match.game.table.pot or not done(match.game.table.seats)):
        match.play(match.advice("normal"))
    return match


def test_four_player_chaos_seldom_puts_the_first_seat_out_in_five_battles():
    games = [Game(preset("chaos", 1, 4).rules, deal) for deal in range(400)]
    for game in games:
        game.play_out(battles=5)
    assert sum(not game.table.seats[0].cards for game in games) < 40


@pytest.mark.parametrize("name", EDITIONS)
def test_a_preset_is_still_itself_as_players_come_and_go(name):
    for edition in EDITIONS[name]:
        four = edition.played_by(seated(2, players=4).players)
        assert (four.preset, four.played_by(edition.players)) == (name, edition)


@pytest.mark.parametrize("name", PRESETS)
def test_only_in_classic_does_a_person_sit_and_watch(name):
    match = until(Match(preset(name, 3, 4), 2), lambda seats: not all(s.cards for s in seats[:3]))
    watches = match.game.decision and not (match.reason_to_stop or match.setup.rules.one_pass)
    assert bool(watches) == (name == "classic")


def test_a_rival_may_go_out_but_a_person_may_not():
    for deal in range(12):
        match = until(Match(preset("quick", 2, 4), deal), lambda s: not all(x.cards for x in s))
        *_, second, most = sorted(seat.cards for seat in match.game.table.seats)
        person_out = not all(seat.cards for seat in match.game.table.seats[:2])
        assert match.reason_to_stop == ("first_out" if person_out and most > second else None)


def test_the_clocks_last_battle_plays_on_while_the_lead_is_shared():
    match = Match(Setup(minutes=3), 1)
    match.play("flip")
    match = until(match, lambda seats: seats[0].cards == seats[1].cards)
    match.last_battle = match.game.battles
    assert (match.game.outcome, match.reason_to_stop) == (None, None)
    match.play("flip")
    assert until(match, lambda _: True).reason_to_stop == "clock"


def test_the_court_has_twelve_different_games_and_twelve_different_prizes():
    assert len({challenge(Player(), face).rules for face in COURT}) == 12
    assert len({rung.prize for rung in RUNGS.values()}) == 12


def test_the_court_teaches_every_variant():
    ladder = [challenge(Player(), face).rules for face in COURT]
    variants = "face_down automatic_war peace prisoners underdog aces_low tied_only one_pass"
    for option in variants.split():
        assert any(getattr(rules, option) != getattr(Rules(), option) for rules in ladder), option


def test_the_first_rung_is_much_easier_than_the_last():
    def wins(face, games):
        matches = [Match(challenge(Player(), face), deal) for deal in range(games)]
        for match in matches:
            while decision := match.game.decision:
                match.play(match.computers_action() if decision.seat else match.advice("normal"))
        return sum(match.rung_won == face for match in matches) / games

    assert wins("JC", 40) >= 0.65 > 0.55 >= wins("KS", 20)
