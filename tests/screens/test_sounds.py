"""What is heard, from where, and when."""

import shutil
from itertools import pairwise

import pygame
import pytest
from helpers import EASY, play, seated, stacked
from senses import Robot

from war_game.assets import asset

TRIPLE = "7H 2C 8H 3C 9H 4C KC 5C 6C", "7S 2D 8S AD 9S 4D JD 5D 6D"
CARDS = {"flip", "lay", "sweep", "deal", "roll"}


def test_the_sounds_and_each_voice_are_under_three_megabytes():
    for folder in (asset("sounds"), *asset("voice").iterdir()):
        assert 0 < sum(file.stat().st_size for file in folder.iterdir()) < 3_000_000


def test_no_sound_is_read_before_the_title_is_on_show(home, monkeypatch):
    def read(path):
        pytest.fail(f"{path} was read")

    monkeypatch.setattr(pygame, "Sound", read)
    with Robot(home) as robot:
        assert "Play" in robot.sight.words


@pytest.mark.parametrize(("piles", "sound"), [(EASY, "win"), (EASY[::-1], "lose")])
def test_winning_a_battle_sounds_unlike_losing_it(robot, piles, sound):
    stacked(robot, *piles)
    robot.listen()
    play(robot, "space")
    assert robot.sounds() == ["flip", "lay", "lay", sound]


@pytest.mark.parametrize(
    ("piles", "ending"),
    [(TRIPLE, ["war_won", "haul"]), (TRIPLE[::-1], ["war_lost", "loss"])],
    ids=["won", "lost"],
)
def test_a_war_escalates_and_has_an_ending(robot, piles, ending):
    stacked(robot, *piles)
    rolls = []
    for heard in (["war1"], ["war2"], ["war3"], ending):
        robot.listen()
        play(robot, "space")
        sounds = robot.sounds()
        assert [name for name in sounds if name not in CARDS] == heard
        rolls.append(sounds.count("roll"))
    assert rolls == sorted(set(rolls))


def test_a_card_is_heard_as_it_lands(robot):
    stacked(robot, *EASY, people=2)
    robot.listen()
    robot.hold("q")
    places = []
    while not robot.sounds():
        robot.app.frame(1 / 60)
        places += [mark.rect.center for mark in robot.sight.cards][-1:]
    robot.settle()
    robot.wait(1)
    [rest] = robot.sight.field.cards
    assert len(places) > 5 and pygame.Vector2(places[-1]).distance_to(rest.rect.center) < 3


def test_a_deal_is_heard_going_round_the_table(robot):
    robot.deal(seated(players=4), 1)
    robot.settle(frame=0.02)
    pans = [sound.right - sound.left for sound in robot.listen() if sound.name == "deal"]
    assert pans[0] < pans[1] < 0 < pans[2] < pans[3] and pans == pans[:4] * 4


def test_a_common_sound_never_has_the_same_take_twice_running(robot):
    stacked(robot, *EASY)
    robot.listen()
    play(robot, *["space"] * 6)
    heard = robot.listen()
    for name in ("flip", "lay", "sweep", "win"):
        takes = [sound.take for sound in heard if sound.name == name]
        assert len(takes) >= 5 and all(one != other for one, other in pairwise(takes))


def test_no_sound_takes_the_channel_of_one_that_is_playing(robot):
    stacked(robot, *TRIPLE)
    play(robot, *["space"] * 4)
    channels = [sound.channel for sound in robot.listen()]
    assert len(channels) > 50
    assert all(now not in channels[max(n - 8, 0) : n] for n, now in enumerate(channels))


def test_buttons_answer_unless_muted(robot):
    robot.tap("Options", "Four-colour deck")
    assert robot.sounds() == ["button", "button"]
    robot.tap("Off", ":back", "Play")
    robot.settle()
    play(robot, "space")
    assert (robot.sounds(), robot.said()) == ([], [])


def test_stray_files_among_the_sounds_do_not_silence_the_game(home, tmp_path, monkeypatch):
    sounds = shutil.copytree(asset("sounds"), tmp_path / "sounds")
    for stray in (".DS_Store", "._button-1.ogg", "Thumbs.db"):
        (sounds / stray).write_bytes(b"not a sound")
    monkeypatch.setattr("war_game.ui.device.sound.asset", lambda name: tmp_path / name)
    with Robot(home) as robot:
        robot.press("return")
        assert robot.sounds() == ["button"]
