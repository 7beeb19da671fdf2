"""Takes the manual's pictures from the real game. It needs ffmpeg, and no screen."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

import pupils
import pygame
from robot import Robot

from war_game.family.players import Player, rival
from war_game.games.court import court_setup
from war_game.games.setup import Setup
from war_game.numbers.game import NumbersGame
from war_game.numbers.learner import Learner
from war_game.rules import Game, Rules
from war_game.rules.cards import ACE
from war_game.ui.kit.routes import Go
from war_game.ui.numbers.shelf import Shelf

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
RATE = 20  # frames a second
FAMILY = (Player(), Player("owl", "owl"), rival("QC"), rival("KH"))


def save(robot: Robot, name: str) -> None:
    pygame.image.save(robot.photograph(), PICTURES / f"{name}.png")


def war(robot: Robot) -> None:
    """Film the README's animation: two battles, and then a war with three cards down."""
    setup = Setup(Rules(face_down=3), (Player(), rival("KH")))
    robot.deal(setup, next(deal for deal in count() if makes_a_good_show(Game(setup.rules, deal))))
    size = "{}x{}".format(*robot.photograph().size)
    film = ["-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", size, "-r", str(RATE)]
    colours = "scale=720:-1,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
    command = ["ffmpeg", "-v", "error", "-y", *film, "-i", "-", "-vf", colours]
    with subprocess.Popen([*command, PICTURES / "war.gif"], stdin=subprocess.PIPE) as ffmpeg:
        for frame in frames(robot, presses=4):
            assert ffmpeg.stdin
            ffmpeg.stdin.write(pygame.image.tobytes(frame, "RGB"))


def makes_a_good_show(game: Game) -> bool:
    """Whether each seat wins a battle, and then the first seat wins a war and an ace with it."""
    mine, theirs = ([card.rank for card in seat.pile] for seat in game.table.seats)
    battles = mine[0] > theirs[0] and mine[1] < theirs[1] and mine[2] == theirs[2]
    return battles and mine[6] > theirs[6] > 10 and ACE in theirs[3:6]


def frames(robot: Robot, presses: int) -> Iterator[pygame.Surface]:
    """The film's frames, as Space is pressed this many times with a pause before each."""
    robot.settle()
    for pause in [0.5] * presses + [2.5]:
        while not robot.dealer.awaited:
            robot.app.frame(1 / RATE)
            yield robot.photograph()
        yield from [robot.photograph()] * round(pause * RATE)
        robot.press("space")


def prisoners(robot: Robot) -> None:
    robot.deal(Setup(Rules(prisoners=True)).played_by(FAMILY[::2]), 5)
    robot.settle()
    while not (robot.table.match.game.battles > 26 and robot.table.match.game.table.shown):
        robot.press("space")
        robot.settle()
    save(robot, "prisoners")


def strategy(robot: Robot) -> None:
    robot.deal(court_setup(Player(), "QH"), 4)
    robot.settle()
    while not robot.frame.after.table.pot:
        robot.press("1")
        robot.settle()
    robot.press("h")
    save(robot, "strategy")


def numbers(robot: Robot) -> None:
    """Two children at the table, then one's shelf, and her parent's page, after a few games."""
    family, rng = robot.family, Random(1)
    family.people += (Player("frog", "frog"), Player("lion", "lion"))
    family.learners |= {"frog": Learner("add 5"), "lion": Learner("times 2")}
    for _ in range(6):
        pupils.play([family.learners["frog"]], pupils.pupil(3), rng)
    family.numbers = [NumbersGame(("frog", "lion"), "JH")]
    family.numbers[0].flip(family.learners, rng)
    for name, route in (
        ("numbers", Go.NUMBERS_TABLE),
        ("shelf", Shelf(robot.app.stage, "frog")),
        ("progress", Go.PARENTS),
    ):
        robot.app.follow(route)
        robot.wait(1)
        save(robot, name)
    robot.app.follow(Go.TITLE)


def court(robot: Robot) -> None:
    robot.family.climbed[Player().id] = 4
    robot.click("court")
    save(robot, "court")


def result(robot: Robot) -> None:
    robot.deal(Setup(Rules(players=3), FAMILY), 12)
    robot.press("g", *"=====")
    robot.settle()
    save(robot, "result")


def choose(robot: Robot) -> None:
    robot.settings.setup = Setup().played_by(FAMILY[:3])
    robot.click("choose")
    robot.wait(60)
    save(robot, "choose")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Robot(Path(home), (1280, 720)) as robot:
        for picture in (war, prisoners, strategy, numbers, result, choose, court):
            picture(robot)


if __name__ == "__main__":
    main()
