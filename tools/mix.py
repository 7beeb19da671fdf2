"""Records the real game's sound through SDL's disk driver, and measures it for docs/sound.md.

The game plays in real time, so a run takes about two minutes. It needs no screen and no speaker.
"""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import numpy as np
import pygame
import pyloudnorm
from robot import Robot

from war_game.family.players import COURT, Player, rival
from war_game.games.setup import Setup, ready_made
from war_game.rules import Game, Rules, Step, events

RATE = 44_100
# The targets: the range of loudness for battles without a war, in LUFS, and how far from that
# loudness a big moment may be.
PLAIN, WITHIN = (-26, -18), 10


class Tape:
    """The file to which SDL writes all the sound that the game plays."""

    def __init__(self, robot: Robot, file: Path) -> None:
        self.robot, self.file = robot, file

    def record(self, done: Callable[[], object], key: str = "") -> np.ndarray:
        """Run the game until `done()` is true, holding `key` if given.

        Returns the sound it made.
        """
        start = self.file.stat().st_size // 4
        if key:
            self.robot.hold(key)
        while not done():
            self.robot.app.tick()
        if key:
            self.robot.release(key)
        return np.fromfile(self.file, np.int16).reshape(-1, 2)[start:] / 32_768


@contextmanager
def tape() -> Iterator[Tape]:
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "tape.raw")
        os.environ["SDL_DISKAUDIOFILE"] = str(file)
        with Robot(Path(home), (800, 600)) as robot:
            yield Tape(robot, file)
        pygame.mixer.quit()


def first_deal(rules: Rules, fits: Callable[[list[Step]], bool], battles: int = 1) -> int:
    """The lowest deal number for which the steps of the first `battles` satisfy `fits`."""

    def steps(game: Game) -> Iterator[Step]:
        while game.decision and game.battles < battles:
            yield from game.play("flip")

    return next(deal for deal in count() if fits(list(steps(Game(rules, deal)))))


def has(kind: type) -> Callable[[list[Step]], bool]:
    return lambda steps: any(isinstance(step.event, kind) for step in steps)


def won_by(seat: int) -> Callable[[list[Step]], bool]:
    """A test of whether this seat wins the first battle of a two-player game, without a war."""
    return lambda steps: bool(steps[-1].table.seats[seat].cards == 27)


def loudness(samples: np.ndarray) -> float:
    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples))


def peak(samples: np.ndarray) -> float:
    return float(20 * np.log10(np.abs(samples).max()))


def report(what: str, figure: str, met: bool) -> None:
    print(f"{what}: {figure} ({'met' if met else 'MISSED'})", flush=True)


def plain_battles(players: int) -> float:
    """Measure, report and return the loudness of twelve battles without a war."""
    rules = Rules(players=players)
    with tape() as game:
        peaceful = first_deal(rules, lambda steps: not has(events.WarDeclared)(steps), battles=12)
        game.robot.deal(Setup(rules), peaceful)
        game.robot.settle()
        game.record(lambda: not pygame.mixer.get_busy())
        heard = game.record(lambda: game.robot.frame.after.table.battles == 12, "g")
    level = loudness(heard)
    report(f"Plain battles for {players}", f"{level:.1f} LUFS", PLAIN[0] <= level <= PLAIN[1])
    return level


def big_moment(what: str, rules: Rules, deal: int, moment: str, plain: float) -> None:
    """Measure a moment, such as a steal, and report whether it is near the `plain` loudness.

    The recording runs from the moment's start until the table comes to rest after the battle.
    """
    with tape() as game:
        robot = game.robot
        robot.deal(Setup(rules), deal)
        robot.press("g")
        game.record(lambda: robot.frame.moment == moment)
        heard = game.record(lambda: robot.screen == "Result" or robot.frame.after.table.battles > 1)
    level = loudness(heard)
    report(what, f"{level:.1f} LUFS, peak {peak(heard):.1f} dBFS", abs(level - plain) <= WITHIN)


def loudest() -> None:
    """Check that the sound does not clip at its loudest.

    That is at full volume, with the narrator, and a key held down through a game full of wars.
    """
    for speed in (1, 3):
        with tape() as game:
            robot = game.robot
            robot.settings.volume, robot.settings.voice, robot.settings.speed = 100, "always", speed
            robot.deal(ready_made("chaos").played_by([Player(), *map(rival, COURT[:3])]), 3)
            heard = game.record(lambda: robot.frame.after.table.battles > 5, "space")  # noqa: B023
        report(f"Peak at full volume, at {speed}×", f"{peak(heard):.1f} dBFS", peak(heard) < -0.1)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk")
    plain = min(plain_battles(2), plain_battles(4))
    war, steal = Rules(face_down=3), Rules(underdog=True)
    crowd = Rules(players=4, deck="short", face_down=3, tied_only=True)
    short = Rules(battle_limit=1)
    triple = first_deal(war, lambda steps: any(step.table.war_round == 3 for step in steps))
    big_moment("A triple war", war, triple, "war", plain)
    big_moment("A steal", steal, first_deal(steal, has(events.Stolen)), "steal", plain)
    one_out = first_deal(crowd, lambda steps: isinstance(steps[-1].event, events.KnockedOut))
    big_moment("A knock-out", crowd, one_out, "knock_out", plain)
    big_moment("A win", short, first_deal(short, won_by(0)), "end", plain)
    big_moment("A loss", short, first_deal(short, won_by(1)), "end", plain)
    loudest()


if __name__ == "__main__":
    main()
