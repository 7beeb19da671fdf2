"""A small child's mashing neither quits nor discards anything. An adult leaves in one step."""

from random import Random

import pygame
import pytest
from helpers import play, seated

KEYS = [*["return", "escape"] * 2, "space", "tab", "up", "down", "left", "right", *"ahg1"]


@pytest.fixture
def begun(robot):
    """A long game that has had a battle, with the title on show."""
    robot.deal(seated(), 2024)
    robot.settle()
    play(robot, "space")
    match = robot.table.match
    robot.tap(":pause", "Title screen")
    robot.wait(2)
    robot.hasty = True
    return match


@pytest.mark.parametrize("seed", range(6))
def test_mashing_quits_nothing_and_ends_no_game(robot, begun, seed):
    rng = Random(seed)
    for _ in range(200):
        if rng.random() < 0.5:
            robot.press(rng.choice(KEYS))
        elif widgets := robot.app.scene.widgets():  # an unlucky child, who hits only buttons
            robot.click(rng.choice(widgets).rect.center, seconds=rng.choice([0, 0.1, 0.4]))
        robot.wait(rng.choice([0.1, 0.1, 0.8]))
        assert robot.app.running
    assert begun in [game.match for game in robot.app.store.unfinished] and not begun.finishing


@pytest.mark.parametrize("way", [["quit"], ["play", "pause", "quit"]])
def test_quit_says_that_it_must_be_held_and_then_takes_a_second(robot, begun, way):
    for button in way:
        robot.click(button)
        robot.wait(1)
    assert robot.app.running and "Press and hold" in robot.sight.words
    robot.click("quit", seconds=1.2)
    assert not robot.app.running


def test_another_press_or_a_slip_of_the_mouse_ends_a_hold(robot, begun):
    robot.press("escape")
    for interrupt in lambda: robot.hold("x"), lambda: robot.point_at(robot.sight.find("Records")):
        robot.point_at(robot.sight.find("Quit"))
        robot.hold("return")
        robot.wait(0.6)
        interrupt()
        robot.wait(0.8)
        robot.release("return")
        assert robot.app.running


def test_closing_the_window_needs_no_hold(robot, begun):
    robot.post(pygame.QUIT)
    assert not robot.app.running
