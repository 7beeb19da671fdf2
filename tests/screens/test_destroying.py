"""Removing a person or clearing the records takes a bin and a held press."""

from random import Random

import pygame
import pytest
from helpers import play, stacked
from visiting import climb, game, keep, name_family

from war_game.numbers.learner import Learner
from war_game.ui.kit.scene import Scene

DEVICES = {
    "mouse": (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    "finger": (pygame.FINGERDOWN, pygame.FINGERUP),
    "key": (pygame.KEYDOWN, pygame.KEYUP),
    "pad": (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP),
}


@pytest.fixture
def asked(robot, home):
    keep(robot, game("fox JC", 0), game("fox JC", 1))
    robot.tap("Records", "Clear records")


def event_for(robot, device):
    x, y = robot.sight.find("Hold to clear").pixels.center
    return {
        "mouse": {"button": 1, "pos": (x, y)},
        "finger": {"x": x / 800, "y": y / 600},
        "key": {"key": pygame.K_SPACE, "scancode": pygame.KSCAN_SPACE, "mod": 0},
        "pad": {"instance_id": 0, "button": pygame.CONTROLLER_BUTTON_A},
    }[device]


@pytest.mark.parametrize("device", DEVICES)
def test_short_presses_never_add_up_and_one_long_one_does_it(robot, home, asked, device):
    assert "icons/tick" not in robot.sight.pictures
    assert "icons/bin" in robot.sight.beside("Hold to clear").pictures
    (down, up), details = DEVICES[device], event_for(robot, device)
    robot.press("right")
    for seconds in (0, 2, 2, 2, 3.2):
        assert (home / "records.jsonl").exists()
        robot.post(down, **details)
        robot.wait(seconds)
        robot.post(up, **details)
        robot.wait(2)
    assert (robot.screen, (home / "records.jsonl").exists()) == ("Records", False)


@pytest.mark.parametrize("slip", ["moving off", "losing the focus", "a stall"])
def test_a_press_that_only_seems_to_be_held_does_nothing(robot, asked, slip):
    robot.post(pygame.MOUSEBUTTONDOWN, **event_for(robot, "mouse"))
    if slip == "a stall":
        robot.wait(10, frame=10)
    else:
        robot.post(pygame.WINDOWFOCUSLOST) if "focus" in slip else robot.point_at(robot.sight[0])
        robot.wait(4)
    assert robot.screen == "Ask"


def test_the_question_names_all_that_would_go_with_a_person(robot, home):
    keep(robot, game("fox JC", 0))
    robot.family.learners["fox"] = Learner(stars=1)
    robot.tap("Records", ":back")
    climb(robot, fox=3)
    stacked(robot, "AS 2S 3S", "KD 4D 5D")
    play(robot, "space")
    robot.tap(":pause", "Choose a game")
    robot.click("seat 0", "profile", "remove")
    assert robot.sight.words[1] == (
        "These will go for good: their name and face, their line in the records, "
        "1 unfinished game, 3 rungs of the court, 1 star and 3 prizes."
    )


def test_two_thousand_random_clicks_remove_no_person_and_no_record(robot, home, monkeypatch):
    """Every click is on a button, and half are aimed along the way to a bin."""
    keep(robot, game("fox owl", 0), game("fox JC", 1))
    name_family(robot, "Ann", "Bo")
    records, rng, asked = (home / "records.jsonl").read_text(), Random(1), set()
    way = ["yes", "clear", "remove", "profile", "seat 0", "records", "title", "pause"]
    monkeypatch.setattr(Scene, "draw", lambda _: None)  # for speed
    monkeypatch.setattr("war_game.ui.menus.setup_page.ESTIMATE_SECONDS", 0)
    for _ in range(2000):
        ids = [widget.id for widget in robot.app.scene.widgets() if widget.id != "quit"]
        aimed = [id for id in way if id in ids][:1] * (rng.random() < 0.5)
        if robot.screen == "Ask":
            asked.add(robot.app.scene.yes)
        robot.click(*aimed or [rng.choice(ids)])
        robot.settings.language = None
    assert {"Hold to remove", "Hold to clear"} <= asked
    assert {"fox", "owl"} <= {person.id for person in robot.family.people}
    assert (home / "records.jsonl").read_text().startswith(records)
