"""Hands and clocks outlast a break, and reach the records."""

import json

import pytest
from folders import keep, records
from helpers import EASY, play, played, reopened, seated, stacked
from senses import Robot

from war_game.family.players import Player
from war_game.play.advice import advice
from war_game.play.match import Match, Phase
from war_game.storage import saved_game

FOX, OWL = Player("fox", "fox"), Player("owl", "owl")


def at_the_bell(match):
    match.pass_time(60 * match.setup.minutes)
    match.rounds.call_last_battle()
    match.play("flip")
    match.stop()
    return match


@pytest.mark.parametrize("turn_up", ["from_hand", "sum"])
def test_a_game_of_hands_or_pairs_saved_at_every_decision_plays_on_identically(home, turn_up):
    setup = seated(players=3, deck="short", turn_up=turn_up, tied_only=True, one_pass=True)
    whole, match = played(setup, 5), Match(setup, 5)
    while match.game.decision:
        keep(home, match)
        match = reopened(home).match
        match.play(advice(match, "normal"))
    assert (match.game.table, match.game.log) == (whole.game.table, whole.game.log)


def test_the_clock_is_saved_though_nobody_moves_and_goes_on_from_there(home):
    with Robot(home) as robot:
        robot.deal(seated(minutes=5), 1)
        robot.settle()
        play(robot, "space")
        robot.wait(100, frame=10)
        left = robot.table.match.rounds.seconds_left
    assert left == pytest.approx(200, abs=5)
    with Robot(home) as robot:
        robot.wait(30, frame=10)
        robot.tap("Continue")
        robot.wait(20, frame=10)
        assert robot.table.match.rounds.seconds_left == pytest.approx(left - 20, abs=1.5)


def test_a_last_battle_that_was_called_is_the_last_after_a_break_too(home):
    match = played(seated(minutes=5), 1, actions=2)
    match.pass_time(300)
    match.rounds.call_last_battle()
    keep(home, match)
    with Robot(home) as robot:
        robot.tap("Continue")
        assert "Last battle" in robot.sight.words
        robot.hold("space")
        robot.until(lambda: robot.screen == "Result")
    assert [(record.reason, record.battles) for record in records(home)] == [("clock", 3)]


def test_a_game_that_the_clock_ended_counts_in_full_however_short_and_even_after_a_crash(home):
    match = at_the_bell(played(seated(minutes=5), 1, actions=2))
    (home / "game.json").write_bytes(saved_game.encode(match, order=0))
    [record] = records(home)
    cards = [seat.cards for seat in match.game.table.seats]
    assert (record.reason, record.winner) == ("clock", cards.index(max(cards)))
    totals = reopened(home).history.totals
    assert (len(totals.games), totals.shortest) == (1, None)  # its length was the clock's


def test_a_clock_game_that_is_finished_early_is_only_stopped(home):
    match = played(seated(minutes=5), 3, actions=30)
    match.pass_time(100)
    match.finishing = True
    match.stop()
    keep(home, match)
    assert [record.reason for record in records(home)] == ["stopped"]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("somebody_out", [False, True])
@pytest.mark.parametrize("ending", [{"until_person_out": True}, {"minutes": 5}], ids=str)
def test_an_old_ending_becomes_todays_nearest_unless_that_would_have_ended_the_game(
    home, version, somebody_out, ending
):
    """Until somebody is out, an old game of one deal with a clock is the first of its rounds."""
    match = Match(seated(3, players=3), 1)
    while match.game.battles < 5 or (somebody_out and len(match.game.still_in) == 3):
        match.play("flip")
    for _ in range(3):
        match.play("flip")
    old = json.loads(saved_game.encode(match, order=0)) | {"version": version, "helped": False}
    del old["setup"]["preset"]
    (home / "game.json").write_text(json.dumps(old | {"setup": old["setup"] | ending}))
    opened = reopened(home).match
    assert (opened.game.table, opened.phase) == (match.game.table, Phase.FLIP)
    nearest = (False, 5) if "minutes" in ending else (True, None)
    kept = opened.setup.rules.until_first_out, opened.setup.minutes
    assert kept == ((False, None) if somebody_out else nearest)


def test_version_2s_own_rules_are_kept_whole_and_so_is_a_game_that_lost_its_tile(home):
    prisoners = {"rules": {"prisoners": True, "battle_limit": 180}, "until_person_out": True}
    own = [{"minutes": 10}, {"until_person_out": True}, {"rules": {"peace": True}, "minutes": 3}]
    (home / "settings.json").write_text(json.dumps({"version": 2, "setup": prisoners, "own": own}))
    assert reopened(home).settings.own == (
        seated(prisoners=True, battle_limit=180, until_first_out=True),
        seated(peace=True, minutes=3),
        seated(until_first_out=True),
    )


@pytest.mark.usefixtures("no_races")
def test_a_running_clock_is_saved_every_ten_seconds_and_at_a_pause(robot, home):
    def saved_seconds():
        return json.loads((home / "game.json").read_bytes())["seconds"]

    match = stacked(robot, *EASY, minutes=3)
    robot.press("escape", "escape")
    start = match.rounds.seconds
    robot.wait(15, frame=1)
    assert 9 < saved_seconds() - start < 12
    robot.press("escape")
    assert saved_seconds() == pytest.approx(start + 15, abs=0.1)
