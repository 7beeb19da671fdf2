"""The table of Numbers: questions, help, wars, and every way of answering."""

import pygame
import pytest
from pupil import (
    answer,
    buttons,
    caption,
    cards,
    choices,
    flip,
    right_answer,
    say,
    settle,
    sit_down,
    stars,
    tallies,
)
from senses import Robot


def asked(robot, fact, **details):
    sit_down(robot, "times 9")
    flip(robot, fact, **details)


@pytest.mark.parametrize(
    ("fact", "question", "right"),
    [
        ("higher 7 1", "Which card is higher?", 7),
        ("sum 7 5", "How many altogether?", 12),
        ("difference 7 5", "How many are left?", 2),
        ("product 7 5", "What do they make?", 35),
    ],
)
@pytest.mark.parametrize("first_try", [True, False])
def test_a_first_try_takes_both_cards_and_a_star_and_otherwise_the_rival_takes_them(
    robot, fact, question, right, first_try
):
    asked(robot, fact)
    assert (caption(robot), right_answer(robot.sight), cards(robot)) == (question, right, [0, 0])
    answer(robot, first_try)
    assert (cards(robot), stars(robot)) == (([2, 0], [1]) if first_try else ([0, 2], [0]))
    assert not robot.sight.faces


@pytest.mark.parametrize(("fact", "tie"), [("sum 6 6", 6), ("higher 5 2", 3)])
@pytest.mark.parametrize("first_try", [True, False])
def test_equal_cards_are_a_war_for_eight_cards(robot, fact, tie, first_try):
    asked(robot, fact, tie=tie, wait=False)
    robot.until(lambda: caption(robot) == "WAR!")
    assert [code[0] for code in robot.sight.faces] == [str(tie)] * 2
    settle(robot)
    answer(robot, first_try)
    assert cards(robot) == ([8, 0] if first_try else [0, 8])


def test_each_child_has_her_own_turn_cards_and_stars_and_together_they_have_the_sum(robot):
    sit_down(robot, "add 5", "higher 5", "times 2")
    for name, right in [("Fox", True), ("Owl", False), ("Bear", True)]:
        assert caption(robot) == f"{name}: Your turn"
        flip(robot)
        answer(robot, right)
    assert (cards(robot), stars(robot)) == ([2, 0, 2, 2], [1, 0, 1])
    assert "4" in robot.sight.words[robot.sight.words.index("Together") :]


@pytest.mark.parametrize(
    ("fact", "big", "small"),
    [
        ("sum 5 3", "1 2 3 4 5", "6 7 8"),
        ("difference 5 3", "× × × 1 2", "× × ×"),
        ("product 5 3", "1 2 3 4 5", "5 10 15"),
    ],
)
def test_one_miss_counts_the_pips_and_a_second_shows_the_answer(robot, fact, big, small):
    asked(robot, fact)
    _, first, second = buttons(robot.sight)
    assert tallies(robot.sight) == ["", ""]
    say(robot, first, first)  # the second press is on a dead button
    assert [it for it in buttons(robot.sight) if robot.sight.is_idle(str(it))] == [first]
    assert tallies(robot.sight) == [big, small] and "pictures/hand" not in robot.sight.pictures
    say(robot, second)
    assert caption(robot) == "Here it is!" and "pictures/hand" in robot.sight.pictures


def test_pips_are_counted_one_at_a_time_and_are_there_to_count_in_large_print(robot):
    robot.settings.large_print = True
    asked(robot, "sum 7 5")
    robot.tap("13")
    counted = set()
    while robot.app.scene.queue:
        robot.app.frame(0.3)
        counted.add(len(" ".join(tallies(robot.sight)).split()))
    assert counted == {0, *range(7, 13)}  # she counts on from the seven
    assert all(it.what.startswith("cards/children/") for it in robot.sight.faces.values())


@pytest.mark.parametrize("seconds", [0, 1, 5])
def test_the_right_answer_is_taken_at_any_moment_of_the_counting(robot, seconds):
    asked(robot, "sum 7 5")
    robot.tap("13")
    robot.wait(seconds)
    robot.tap(buttons(robot.sight)[12])
    assert caption(robot) == "That’s the one"


def test_an_answer_can_be_typed_on_the_keypad_too_and_rubbed_out(robot):
    asked(robot, "sum 7 5")
    robot.press("9")
    assert "9" in robot.sight.words and "?" not in robot.sight.words
    robot.press("backspace")
    assert "?" in robot.sight.words
    for scancode in (pygame.KSCAN_KP_1, pygame.KSCAN_KP_2):
        robot.post(pygame.KEYDOWN, key=0, scancode=scancode, mod=pygame.KMOD_NUM)
    settle(robot)
    assert stars(robot) == [1]


def test_one_wrong_answer_of_two_digits_is_one_miss(robot):
    asked(robot, "sum 5 4")
    robot.press("1", "0")
    settle(robot)
    assert caption(robot) == "How many altogether?" and robot.sight.is_idle("10")


def test_no_flip_enter_or_stray_click_gives_an_answer(robot):
    asked(robot, "sum 7 5")
    robot.press("space", "return", "q", "t", "g", "space")
    robot.push("A", "X")
    robot.click((100, 400), (480, 130))
    robot.wait(20, frame=1)
    assert (caption(robot), tallies(robot.sight)) == ("How many altogether?", ["", ""])


def test_a_hand_shows_her_the_first_flip_and_only_her_own_place_makes_it(robot):
    sit_down(robot, "add 5")
    robot.wait(0.5)
    ours, theirs = (home.pile.rect.center for home in robot.app.scene.layout.homes)
    robot.click(theirs, (480, 360))
    robot.wait(1)
    assert "pictures/hand" in robot.sight.pictures and not robot.sight.faces
    robot.click(ours)
    settle(robot)
    assert "pictures/hand" not in robot.sight.pictures and len(robot.sight.faces) == 2


def test_a_step_is_gained_in_mid_game_with_a_badge(robot):
    sit_down(robot, "add 5")
    robot.family.learners["fox"].tries = "o" * 8
    flip(robot, "sum 2 1")
    robot.press("3")
    robot.until(lambda: caption(robot) == "A new badge!")
    settle(robot)
    flip(robot)
    assert 5 < right_answer(robot.sight) <= 10


@pytest.mark.parametrize("misses", [0, 1, 2])
def test_a_restart_gives_no_second_chance_and_no_second_miss(home, misses):
    with Robot(home, (800, 600)) as robot:
        sit_down(robot, "add 20")
        flip(robot, "sum 7 5", choices=(13, 12, 11))
        for number in (13, 11)[:misses]:
            robot.tap(choices(robot.sight)[number])
    with Robot(home, (800, 600)) as robot:
        robot.click("numbers", "face 0", "play")
        settle(robot)
        assert list(buttons(robot.sight)) == [13, 12, 11]
        say(robot, 12)
        assert (stars(robot), robot.family.learners["fox"].tries) == (
            ([0], "x") if misses else ([1], "o")
        )


def test_an_answer_is_on_the_disk_before_its_praise_is_over(robot, home, no_races):
    asked(robot, "sum 7 5")
    robot.press("1", "2")
    assert b'"stars":1' in (home / "family.json").read_bytes().replace(b" ", b"")


def test_four_childrens_unfinished_game_has_a_button_with_all_five_faces(robot):
    sit_down(robot, *["add 5"] * 4)
    settle(robot)
    flip(robot)
    robot.tap(":pause", "Title screen", "Numbers")
    robot.click("continue")
    assert robot.screen == "NumbersTable"
