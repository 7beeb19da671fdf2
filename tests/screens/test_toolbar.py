"""The table's few icons, by mouse, keys and pad."""

import pytest
from helpers import EASY, play, stacked

WAR_THIRD = "AS KS 7S 2S 3S", "2D 3D 7D 4D 5D"


def tools(robot):
    return [name.removeprefix("icons/") for name in robot.sight.within(0, 0, 2000, 60).pictures]


@pytest.mark.parametrize("game", [{}, {"prisoners": True}, {"turn_up": "from_hand"}], ids=str)
def test_there_are_few_icons_and_the_rest_come_out_in_autoplay(robot, game):
    stacked(robot, *EASY, **game)
    by_hand = ["hint"] * bool(game) + ["forward", "pause"]
    assert (tools(robot), robot.sight.within(600, 0, 2000, 60).words) == (by_hand, [])
    robot.tap(":forward")
    assert tools(robot) == ["wand"] * bool(game) + ["skip", "minus", "plus", "forward", "pause"]
    robot.tap(":forward")
    assert tools(robot) == by_hand


def test_the_icons_change_the_speed_skip_and_pause(robot):
    stacked(robot, *WAR_THIRD)
    robot.tap(":forward", ":plus", ":plus", ":minus")
    assert "2×" in robot.sight.words
    robot.tap(":skip")
    robot.wait(0.2)
    assert robot.sight.caption[0] == "WAR!"
    robot.tap(":pause")
    assert robot.screen == "Pause"


def test_an_icon_under_the_mouse_tells_its_name_and_key_and_enter_still_flips(robot):
    stacked(robot, *EASY)
    for icon, tip in [("forward", "Autoplay (G)"), ("pause", "Pause (Esc)")]:
        assert tip not in robot.sight.words
        robot.point_at(robot.sight.icon(icon))
        assert tip in robot.sight.words
    play(robot, "return")
    assert robot.sight.counts == [8, 6]


def test_a_pads_buttons_do_what_the_icons_do(robot):
    stacked(robot, *WAR_THIRD)
    robot.push("RIGHTSHOULDER", "RIGHTSHOULDER", "LEFTSHOULDER", "BACK")
    robot.settle()
    assert {"2×", "WAR!"} < set(robot.sight.words)
    assert robot.sight.statuses[0] == "Space or pad A"
    robot.push("Y")
    assert robot.sight.is_lit(":forward")
    robot.push("START")
    assert robot.screen == "Pause"
    robot.push("B")
    assert robot.screen == "TableScene"


def test_a_pad_alone_can_hand_over_the_choosing(robot):
    stacked(robot, *EASY, turn_up="from_hand")
    robot.push("Y")
    robot.settle()
    robot.push("DPAD_UP")
    for _ in range(6):
        if "Choose for me (C)" not in robot.sight.words:
            robot.push("DPAD_LEFT")
    robot.push("A")
    assert robot.sight.is_lit(":wand")


def test_a_pad_alone_can_ask_for_a_hint_and_take_it(robot):
    match = stacked(robot, "AS 2S 3S", "KD 2D 3D", prisoners=True)
    play(robot, "space")
    robot.push("DPAD_UP")
    for _ in range(3):
        if "Hint (H)" not in robot.sight.words:
            robot.push("DPAD_LEFT")
    robot.push("A")
    assert robot.sight.caption[1].startswith("Hint: take the King")
    robot.push("DPAD_DOWN", "X")
    assert match.choices == ["take KD"]


def test_enter_flips_again_once_a_focused_icon_has_gone(robot):
    stacked(robot, *EASY)
    robot.press("g", "up", "left", "left")
    assert "Faster" in robot.sight.words
    play(robot, "g", "return")
    assert robot.sight.counts == [9, 5]
