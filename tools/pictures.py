"""Takes the manual's pictures from the real game. It needs no screen."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame
from robot import Robot

from war_game.rules import Rules
from war_game.setup import COMPUTER, PRESETS, Player, Setup

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
FAMILY = (Player(), Player(), COMPUTER, COMPUTER)


def save(robot: Robot, name: str) -> None:
    pygame.image.save(robot.photograph(), PICTURES / f"{name}.png")


def war(robot: Robot) -> None:
    robot.deal(Setup(Rules(face_down=3)), 41)
    for key in ("t", "space"):
        robot.settle()
        robot.press(key)
    robot.until(lambda: robot.frame.moment == "verdict")
    robot.wait(0.3)
    save(robot, "war")


def prisoners(robot: Robot) -> None:
    robot.deal(Setup(Rules(players=4, prisoners=True), FAMILY), 5)
    robot.settle()
    while not (robot.dealer.question and robot.table.match.game.table.shown):
        robot.press("return")
        robot.settle()
    save(robot, "prisoners")


def result(robot: Robot) -> None:
    robot.deal(Setup(Rules(players=3), FAMILY), 12)
    robot.press("g", *"=====")
    robot.settle()
    save(robot, "result")


def new_game(robot: Robot) -> None:
    robot.settings.setup = replace(PRESETS["classic"], rules=Rules(players=4), players=FAMILY)
    robot.click("new_game", "prisoners")
    robot.wait(60)
    save(robot, "new-game")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Robot(Path(home), (1280, 720)) as robot:
        for picture in (war, prisoners, result, new_game):
            picture(robot)


if __name__ == "__main__":
    main()
