"""The endings that the rules know nothing of: the clock's rounds, and a person's being out."""

import re

import pygame
import pytest
from helpers import EASY, play, seated, stacked
from senses import Robot
from visiting import watch_to_the_end

TIME_UP = "Time is up, and the most crowns win"
OUT = "Owl is out, and the most cards win"


def seconds_left(robot):
    minutes, seconds = re.search(r"(\d+):(\d\d)", " ".join(robot.sight.words)).groups()
    return 60 * int(minutes) + int(seconds)


def run_out(robot):
    robot.wait(180, frame=60)
    robot.wait(2, frame=1)


@pytest.mark.parametrize("minutes", [3, 15])
def test_the_clock_counts_down_at_any_speed(robot, minutes):
    robot.settings.speed = 3
    stacked(robot, *EASY, minutes=minutes)
    start = seconds_left(robot)
    robot.wait(65, frame=13)
    assert (start, start - seconds_left(robot)) == (pytest.approx(60 * minutes, abs=1), 65)


def test_it_stands_still_while_paused_or_minimised(robot):
    stacked(robot, *EASY, minutes=3)
    start = seconds_left(robot)
    robot.press("escape")
    robot.wait(600, frame=300)
    robot.press("escape")
    robot.post(pygame.WINDOWMINIMIZED)
    robot.wait(600, frame=300)
    robot.post(pygame.WINDOWRESTORED)
    assert seconds_left(robot) == pytest.approx(start, abs=1)


def test_it_calls_one_last_battle_and_then_the_leader_takes_the_round(robot):
    match = stacked(robot, *EASY, minutes=3)
    play(robot, "space")
    run_out(robot)
    assert (robot.sight.caption[0], "Last battle" in robot.sight.words) == ("LAST BATTLE!", True)
    play(robot, "space")
    assert {"Fox wins!", TIME_UP} < set(robot.sight.words)
    assert match.rounds.battles == 2 and {"1 crown", "0 crowns"} < set(robot.sight.words)


def test_the_call_waits_for_the_war_in_hand(robot):
    stacked(robot, "7H 2C KC 5C 2S", "7S 2D 9D 6D 3S", minutes=3)
    play(robot, "space")
    run_out(robot)
    assert robot.sight.caption[0] == "WAR!"
    play(robot, "space")
    assert (robot.sight.caption[0], robot.sight.counts) == ("LAST BATTLE!", [8, 2])


def test_a_shared_lead_at_the_bell_goes_to_the_last_battles_winner(robot):
    stacked(robot, "AS 2S 3S 4S", "2D KD QD JD", minutes=3)
    play(robot, "space")
    run_out(robot)
    robot.press("space")
    robot.until(lambda: robot.frame.moment == "crown")
    assert robot.sight.caption == [
        "A crown for the Archer!",
        "The score is level, and the Archer won a battle more recently",
    ]


def test_a_person_who_is_out_is_flipping_again_three_seconds_later_with_no_screen_between(robot):
    stacked(robot, "AS KS 2S", "2D 3D 4D", "3H 4H 5H", people=3, minutes=3)
    play(robot, "space", "space")
    robot.press("space")  # which leaves 6, 0 and 3
    robot.until(lambda: robot.frame.moment == "crown", frame=0.02)
    assert robot.sight.caption == ["A crown for Fox!", OUT]
    start = robot.table.match.rounds.seconds
    while not robot.dealer.awaited:
        robot.press("space") if robot.frame.moment == "crown" else robot.app.frame(0.05)
    assert 2.5 < robot.table.match.rounds.seconds - start < 3.2
    assert (robot.sight.crowns, robot.sight.counts) == ([1, 0, 0], [17] * 3)
    assert robot.dealer.awaited == {0, 1, 2} and "Round 2" in robot.sight.words
    assert seconds_left(robot) > 170


def test_a_person_alone_who_is_out_still_flips_for_herself_in_the_next_round(robot):
    stacked(robot, "2S", "AD", "3H", minutes=3)
    play(robot, "space")
    assert (robot.sight.crowns, robot.dealer.awaited) == ([0, 1, 0], {0})


def test_level_crowns_go_to_whoever_won_a_round_last(robot):
    match = stacked(robot, "AS", "2D", people=2, minutes=3)
    play(robot, "space")
    while match.game.scores[1] < 30 or match.game.table.pot:
        play(robot, "space")
    robot.tap(":pause", "Finish now", "Finish")
    robot.until(lambda: robot.screen == "Result")
    assert {"Owl wins!", "The crowns are level, and Owl won a round more recently"} < set(
        robot.sight.words
    )


def test_all_the_rounds_are_one_game_to_continue_to_the_result_and_to_the_records(home):
    with Robot(home, (800, 600)) as robot:
        robot.deal(seated(people=4, players=4, minutes=3), 5)
        robot.press("g")
        robot.until(lambda: len(robot.table.match.rounds.dealt) == 3, frame=1)
        play(robot, "g")
        before = robot.sight.crowns, robot.sight.counts
    with Robot(home, (800, 600)) as robot:
        assert robot.sight.focused[-1].startswith("Classic · 2:")
        robot.tap("Continue")
        robot.settle()
        assert (robot.sight.crowns, robot.sight.counts) == before and sum(before[0]) == 2
        run_out(robot)
        watch_to_the_end(robot)
        robot.tap(":chart")
        assert robot.sight.beside("Rounds").words[0] == "3"
        robot.tap(":back", ":home", "Records")
        assert robot.sight.beside("PLAYER").words[4::3] == ["1"] * 4


def test_a_card_is_still_asked_for_after_the_call(robot):
    stacked(robot, *EASY, minutes=3, turn_up="from_hand")
    run_out(robot)
    assert {"Last battle", "Pick a card to lead"} < set(robot.sight.words)
    play(robot, "1")
    assert TIME_UP in robot.sight.words


def test_flipping_on_from_the_last_battles_spoils_starts_no_other(robot):
    match = stacked(robot, *EASY, minutes=3, prisoners=True)
    run_out(robot)
    play(robot, "space", "space")
    assert (TIME_UP in robot.sight.words, match.game.battles) == (True, 1)


def test_the_time_and_the_call_survive_quitting(home):
    with Robot(home, (800, 600)) as robot:
        robot.deal(seated(minutes=3), 1)
        play(robot, "space")
        robot.wait(100, frame=50)
        left = seconds_left(robot)
    with Robot(home, (800, 600)) as robot:
        robot.tap("Continue")
        robot.until(lambda: robot.screen == "TableScene")
        assert seconds_left(robot) == pytest.approx(left, abs=1)
        run_out(robot)
    with Robot(home, (800, 600)) as robot:
        robot.tap("Continue")
        robot.until(lambda: robot.screen == "TableScene")
        robot.settle()
        assert "Last battle" in robot.sight.words
