"""A few screens, pixel by pixel, against fixtures/pictures.

After a change that is meant, run the tests with --accept, and look at the new pictures.
"""

import shutil

import pupil
import pygame
import pytest
from helpers import FIXTURES, play, seated, stacked
from visiting import (
    by_chance,
    climb,
    leave_to_normal,
    remember,
    rung_deal,
    watch_to_the_end,
)

from war_game.numbers.learner import Learner

SIZE = (400, 300)  # halved, which forgives a letter's edge but not another letter
SHADES, STRAYS = 32, 12  # how far a pixel may be out, and how many may be further


def title(robot, home):
    robot.wait(2, frame=1)


def options(robot, home):
    robot.click("options", "four_colours", "back", "felt")


def choose(robot, home):
    robot.settings.setup = seated(people=2, players=3, peace=True)
    robot.click("choose")


def seating(robot, home):
    robot.click("choose", "seat 1")


def profile(robot, home):
    robot.click("choose", "seat 0", "profile", "face frog")


def rules(robot, home):
    robot.settings.setup = seated(people=2, players=4, prisoners=True)
    robot.click("choose", "rules", "underdog")


def records(robot, home):
    shutil.copy(FIXTURES / "version-1/records.jsonl", home)
    remember(robot)
    robot.click("records")


def children(robot, home):
    pupil.enrol(robot, "add 20", "higher 5")
    robot.family.learners["fox"].facts = {"sum 7 6": "x", "sum 8 3": "oo", "sum 9 4": "xo"}
    robot.click("records", "progress")


def shelf(robot, home):
    robot.family.learners["fox"] = Learner("add 10", stars=35, badges=("higher 10", "add 5"))
    robot.click("numbers", "face 0", "shelf fox")


def court(robot, home):
    climb(robot, fox=5)
    robot.click("choose", "court")


def rung_won(robot, home):
    with by_chance(rung_deal("JC", won=True)):
        robot.click("choose", "court", "challenge")
    leave_to_normal(robot)


def strategy(robot, home):
    stacked(robot, "3D JC AH 5S", "10S QH KD 6S", people=2, turn_up="from_hand", one_pass=True)
    play(robot, "2")


def sums(robot, home):
    pupil.sit_down(robot, "add 20", "add 5")
    pupil.flip(robot, "sum 7 6", choices=(12, 14, 13))
    pupil.say(robot, 12, 14)


def war(robot, home):
    stacked(robot, "7H 2C 3C 4C KD 9C", "7S 2D 3D 4D QC 9D", face_down=3)
    play(robot, "space")
    robot.press("space")
    robot.until(lambda: robot.frame.moment == "verdict", frame=0.05)
    robot.wait(0.3)


def flipping(robot, home):
    stacked(robot, "JS 2C", "10H 2D", "XR 2H")
    robot.press("space")
    robot.app.frame(0.28)


def prisoners(robot, home):
    piles = "AS 7H JC 2H 5S", "KD 7S QH 10S 6S", "4C 5C 6C 8C 7C", "4D 5D AD 8D 7D"
    stacked(robot, *piles, people=2, prisoners=True)
    play(robot, "space", "return", "q", "v", "space")


def victory(robot, home):
    stacked(robot, "AS KS", "2D 3D")
    play(robot, "space")
    robot.press("space")
    robot.until(lambda: robot.frame.moment == "end")
    robot.app.frame(1.5)


def result(robot, home):
    stacked(robot, "7H 2C AC", "7S KD QH", "3H 4H 5H", people=2, battle_limit=1)
    watch_to_the_end(robot)


def defeat(robot, home):
    stacked(robot, "2D", "AS")
    watch_to_the_end(robot)


def figures(robot, home):
    robot.deal(seated(people=0, players=3, battle_limit=60), 12)
    robot.press("t")
    robot.until(lambda: robot.screen == "Result", frame=1)
    robot.click("figures")


def large_print(robot, home):
    robot.settings.large_print = True
    stacked(robot, "9H 2C", "6S 2D")
    play(robot, "space")


MENUS = [title, options, choose, seating, profile, rules, records, result, defeat, figures]
MENUS += [children, shelf, court, rung_won]
TABLES = [war, flipping, prisoners, strategy, sums, victory, large_print]


@pytest.mark.parametrize("scene", MENUS + TABLES)
@pytest.mark.usefixtures("pixels", "no_races")
def test_a_screen_looks_like_its_picture(robot, home, scene, request, tmp_path):
    scene(robot, home)
    seen = pygame.transform.smoothscale(robot.photograph(), SIZE)
    if scene in (choose, rules):
        seen.fill("black", (200, 264, 98, 30))  # the estimate comes when it comes
    pinned = FIXTURES / "pictures" / f"{scene.__name__}.png"
    pygame.image.save(
        seen, pinned if request.config.getoption("accept") else tmp_path / pinned.name
    )
    expected = pygame.image.load(pinned).convert(seen)
    alike = pygame.mask.from_threshold(seen, "black", (SHADES, SHADES, SHADES, 255), expected)
    assert SIZE[0] * SIZE[1] - alike.count() <= STRAYS, f"compare {tmp_path / pinned.name}"
