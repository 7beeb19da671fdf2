"""Takes the manual's pictures from the real game. It needs no screen."""

import os
import tempfile
from pathlib import Path

import pygame
from robot import Robot

from war_game.players import Player, rival
from war_game.rules import Rules
from war_game.setup import PRESETS, Setup

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
FAMILY = (Player(), Player("owl", "owl"), rival("QC"), rival("KH"))


def save(robot: Robot, name: str) -> None:
    pygame.image.save(robot.photograph(), PICTURES / f"{name}.png")


def war(robot: Robot) -> None:
    robot.deal(Setup(Rules(face_down=3)), 41)
    for key in ("t", "space"):
        robot.settle()
        robot.press(key)
    robot.settle()
    save(robot, "war")


def prisoners(robot: Robot) -> None:
    robot.deal(PRESETS["prisoners"].played_by(FAMILY[::2]), 5)
    robot.settle()
    while not (robot.table.match.game.battles > 26 and robot.table.match.game.table.shown):
        robot.press("space")
        robot.settle()
    save(robot, "prisoners")


def strategy(robot: Robot) -> None:
    robot.deal(PRESETS["strategy"].played_by([Player(), rival("QS")]), 4)
    robot.settle()
    while not robot.frame.after.table.pot:
        robot.press("1")
        robot.settle()
    robot.press("h")
    save(robot, "strategy")


def sums(robot: Robot) -> None:
    robot.deal(PRESETS["sums"].played_by([Player("frog", "frog"), rival("JH")]), 6)
    robot.settle()
    robot.press("space")
    robot.settle()
    save(robot, "sums")


def court(robot: Robot) -> None:
    robot.settings.family.climbed[Player().id] = 4
    robot.click("court")
    save(robot, "court")


def result(robot: Robot) -> None:
    robot.deal(Setup(Rules(players=3), FAMILY), 12)
    robot.press("g", *"=====")
    robot.settle()
    save(robot, "result")


def choose(robot: Robot) -> None:
    robot.settings.setup = PRESETS["little_ones"].played_by(FAMILY[:3])
    robot.click("choose")
    robot.wait(60)
    save(robot, "choose")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Robot(Path(home), (1280, 720)) as robot:
        for picture in (war, prisoners, strategy, sums, result, choose, court):
            picture(robot)


if __name__ == "__main__":
    main()
