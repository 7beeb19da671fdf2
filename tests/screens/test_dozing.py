"""The loop rests only when there is nothing to do, and a press loses nothing by it."""

from concurrent.futures import Future
from types import SimpleNamespace

import pygame
import pytest
from helpers import EASY, play, seated, stacked
from pupil import flip, sit_down

from war_game.games.setup import Setup
from war_game.ui.device import clock
from war_game.ui.table.flow import thinker

pytestmark = pytest.mark.usefixtures("no_races")  # an image that came late would wake the loop


class Time:
    """Stands in for pygame's clock, and passes only while the loop waits."""

    def __init__(self):
        self.slept = self.unticked = 0
        self.meanwhile = lambda: None

    def wait(self, milliseconds):
        self.slept += milliseconds
        self.unticked += milliseconds
        self.meanwhile()

    def tick(self, rate):
        elapsed, self.unticked = max(self.unticked, 1000 // rate), 0
        return elapsed


@pytest.fixture
def time(robot, monkeypatch):
    time = Time()
    monkeypatch.setattr(pygame, "Clock", lambda: time)
    monkeypatch.setattr(pygame.time, "wait", time.wait)
    robot.app._clock = clock.Clock()
    return time


def test_a_press_wakes_it_and_its_cards_set_off_from_the_start(robot, time):
    stacked(robot, *EASY)
    while time.slept < 1000:
        robot.app.tick()
    press = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0)
    due = time.slept + 200
    time.meanwhile = lambda: time.slept >= due and pygame.event.post(press)
    robot.app.tick()
    assert time.slept - due <= 50 and robot.table.match.actions == 1
    assert robot.frame.elapsed < 0.02


def test_it_stays_awake_through_a_long_beat(robot, time):
    sit_down(robot, "add 5")
    robot.settings.voice = "never"
    flip(robot, "sum 3 2")
    robot.press("5")
    while robot.app.scene.queue:
        robot.app.tick()
    assert time.slept == 0


def test_it_dozes_under_a_clock_and_wakes_for_each_tick(robot, time):
    robot.deal(Setup(minutes=3), 1)
    robot.settle()
    play(robot, "space")  # before the first flip, a hand would appear after five seconds
    match, ticks = robot.table.match, []
    while match.rounds.seconds < 3.5:
        robot.app.tick()
    time.slept, shown = 0, robot.sight.words
    while match.rounds.seconds < 8.5:
        robot.app.tick()
        if shown != (shown := robot.sight.words):
            ticks.append(match.rounds.seconds)
    assert ticks == pytest.approx([4, 5, 6, 7, 8], abs=0.02)
    assert time.slept > 4900


def test_it_dozes_under_a_clock_that_waits_for_the_first_flip(robot, time):
    robot.deal(Setup(minutes=3), 1)
    robot.settle()
    for _ in range(100):
        robot.app.tick()
    assert time.slept > 4900


def test_while_the_computer_thinks_frames_go_on_and_the_loop_stays_awake(robot, time, monkeypatch):
    thought = Future()
    monkeypatch.setattr(thinker, "WAIT_SECONDS", 0)
    monkeypatch.setattr(thinker, "THREAD", SimpleNamespace(submit=lambda _: thought))
    robot.deal(seated(turn_up="from_hand", level="hard"), 1)
    for _ in range(300):
        robot.app.tick()
    assert (time.slept, robot.table.match.actions) == (0, 0)
    thought.set_result(robot.table.match.game.decision.actions[0])
    robot.settle()
    assert robot.sight.statuses[0] == "Your turn"
