"""Takes the manual's pictures from the real game. It needs ffmpeg, and no screen."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from random import Random

import pupils
import pygame
from robot import Robot

from war_game.family.players import Player, rival
from war_game.games.setup import Setup, ready_made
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


def animation(robot: Robot) -> None:
    """Film the README's animation: a war, a sum in Numbers, and a choice in Strategy."""
    size = "{}x{}".format(*robot.photograph().size)
    film = ["-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", size, "-r", str(RATE)]
    colours = "scale=720:-1,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
    command = ["ffmpeg", "-v", "error", "-y", *film, "-i", "-", "-vf", colours]
    with subprocess.Popen([*command, PICTURES / "war.gif"], stdin=subprocess.PIPE) as ffmpeg:
        assert ffmpeg.stdin
        for frame in chain(a_war(robot), a_sum(robot), a_choice(robot)):
            ffmpeg.stdin.write(pygame.image.tobytes(frame, "RGB"))


def watch(robot: Robot, seconds: float) -> Iterator[pygame.Surface]:
    for _ in range(round(seconds * RATE)):
        robot.app.frame(1 / RATE)
        yield robot.photograph()


def a_war(robot: Robot) -> Iterator[pygame.Surface]:
    setup = Setup(Rules(face_down=3), (Player(), rival("KH")))
    robot.deal(setup, next(deal for deal in count() if makes_a_good_show(Game(setup.rules, deal))))
    for _ in range(2):
        robot.settle()
        robot.press("space")
    robot.settle()
    for _ in range(2):
        robot.press("space")
        while not robot.dealer.awaited:
            yield from watch(robot, 1 / RATE)
            if robot.frame.after.winner is not None and robot.frame.after.table.war_round:
                save(robot, "war")
        yield from watch(robot, 0.5)


def a_sum(robot: Robot) -> Iterator[pygame.Surface]:
    family = robot.family
    family.people += (Player("frog", "frog"), Player("lion", "lion"))
    family.learners |= {"frog": Learner("add 10"), "lion": Learner("times 2")}
    family.numbers = [game := NumbersGame(("frog", "lion"), "JH")]
    game.flip(family.learners, Random(3))
    robot.app.follow(Go.NUMBERS_TABLE)
    robot.wait(3)
    save(robot, "numbers")
    yield from watch(robot, 1.6)
    robot.click(f"answer {game.questions[-1].fact.answer}")
    yield from watch(robot, 2)


def a_choice(robot: Robot) -> Iterator[pygame.Surface]:
    robot.deal(ready_made("strategy").played_by(FAMILY[::2]), 4)
    robot.settle()
    while robot.table.match.game.battles < 4 or not robot.frame.after.table.pot:
        robot.press("h", "return")
        robot.settle()
    yield from watch(robot, 1.2)
    robot.press("h")
    robot.until(lambda: not robot.dealer.thinking)
    save(robot, "strategy")
    yield from watch(robot, 2)
    robot.press("return")
    yield from watch(robot, 1.6)


def makes_a_good_show(game: Game) -> bool:
    """Whether each seat wins a battle, and then the first seat wins a war and an ace with it."""
    mine, theirs = ([card.rank for card in seat.pile] for seat in game.table.seats)
    battles = mine[0] > theirs[0] and mine[1] < theirs[1] and mine[2] == theirs[2]
    return battles and mine[6] > theirs[6] > 10 and ACE in theirs[3:6]


def prisoners(robot: Robot) -> None:
    robot.deal(Setup(Rules(prisoners=True)).played_by(FAMILY[::2]), 5)
    robot.settle()
    while not (robot.dealer.question and robot.dealer.question.halts_play):
        robot.press("space")
        robot.settle()
    save(robot, "prisoners")


def review(robot: Robot) -> None:
    robot.deal(ready_made("strategy").played_by(FAMILY[::2]), 8)
    while robot.screen == "TableScene":
        robot.press("1")
        robot.settle()
    robot.click("review")
    robot.until(lambda: robot.app.scene.at_rest)
    robot.click("mistake", "mistake")
    robot.wait(1)
    save(robot, "review")


def chaos(robot: Robot) -> None:
    robot.deal(ready_made("chaos").played_by(FAMILY[:3]), 5)
    robot.settle()
    save(robot, "chaos")


def numbers(robot: Robot) -> None:
    """A child's shelf and her parent's page, after a few games."""
    rng = Random(1)
    for _ in range(6):
        pupils.play([robot.family.learners["frog"]], pupils.pupil(4), rng)
    for name, route in ("shelf", Shelf(robot.app.stage, "frog")), ("progress", Go.PARENTS):
        robot.app.follow(route)
        robot.wait(1)
        save(robot, name)


def court(robot: Robot) -> None:
    robot.family.climbed[Player().id] = 4
    robot.family.medals[Player().id] = ["JC", "JD"]
    robot.app.follow(Go.COURT)
    robot.wait(1)
    save(robot, "court")


def result(robot: Robot) -> None:
    robot.deal(Setup(Rules(players=3), FAMILY), 12)
    robot.press("g", *"=====")
    robot.settle()
    save(robot, "result")


def choose(robot: Robot) -> None:
    robot.settings.setup = Setup().played_by(FAMILY[:3])
    robot.app.follow(Go.CHOOSE)
    robot.until(lambda: robot.app.scene.at_rest)
    save(robot, "choose")
    robot.click("rules", "underdog")
    robot.until(lambda: robot.app.scene.at_rest)
    save(robot, "rules")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Robot(Path(home), (1280, 720)) as robot:
        for picture in (animation, prisoners, review, chaos, numbers, result, choose, court):
            picture(robot)


if __name__ == "__main__":
    main()
