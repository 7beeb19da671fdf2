"""In a children's game nothing at the table rushes it, and the table shows what it waits for."""

import pytest
from helpers import EASY, play, stacked


def buttons(robot):
    return [picture for picture in robot.sight.pictures if picture != "icons/star"]


@pytest.fixture
def match(robot):
    """One battle has been won, and the table waits for the next flip."""
    match = stacked(robot, *EASY, who_wins=True)
    play(robot, "space")
    robot.tap("AS")
    robot.settle()
    robot.listen()
    return match


def pointed_at(robot):
    """The seats with a hand on their pile."""
    piles = [robot.sight.pile(seat).rect for seat in range(len(robot.sight.plates))]
    return [
        n for n, pile in enumerate(piles) if "pictures/hand" in robot.sight.within(pile).pictures
    ]


def test_the_only_buttons_are_to_pause_and_to_hear_it_again(robot, match):
    assert buttons(robot) == ["icons/speaker", "icons/pause"]


@pytest.mark.parametrize("asking", [False, True])
def test_no_key_or_pad_skips_changes_the_speed_or_answers(robot, match, asking):
    play(robot, *["space"] * asking)
    caption = robot.sight.caption
    robot.press("t", "c", "-")
    robot.push("BACK", "LEFTSHOULDER", "RIGHTSHOULDER")
    robot.wait(3, frame=1)
    assert (robot.sight.caption, match.actions, robot.settings.speed) == (caption, 1 + asking, 1)


def test_autoplay_stops_at_each_question_and_offers_only_its_own_end(robot, match):
    robot.press("g", "c", "t", "=")
    for winner, counts in [("KS", [7, 5]), ("QS", [8, 4])]:
        robot.wait(20, frame=2)
        assert (robot.sight.caption[0], robot.sight.counts) == ("Who wins?", counts)
        assert buttons(robot) == ["icons/speaker", "icons/forward", "icons/pause"]
        robot.tap(winner)


def test_presses_neither_hurry_a_verdict_nor_are_kept(robot, match):
    play(robot, "space")
    robot.tap("KS")
    robot.press("space", "space")
    robot.wait(0.1)
    assert robot.sight.counts == [7, 5]
    robot.wait(3, frame=1)
    assert (robot.sight.laid, robot.sight.counts) == (["KS", "3D"], [9, 5])


def test_clicks_all_over_the_table_move_the_game_on_only_from_her_own_place(robot, match):
    own, pause = robot.sight.pile(0).rect, robot.sight.ground(":pause").rect
    for x in range(10, 960, 85):
        for y in range(30, 720, 85):
            if not (pause.collidepoint(x, y) or x < own.right + 60):
                robot.click((x, y))
    assert (robot.screen, match.actions) == ("TableScene", 1)
    robot.tap(robot.sight.pile(0))
    assert match.actions == 2


def test_a_hand_shows_her_the_first_flip_and_goes_when_she_makes_it(robot):
    stacked(robot, *EASY, who_wins=True)
    assert pointed_at(robot) == [0]
    robot.tap(robot.sight.pile(0))
    assert "pictures/hand" not in robot.sight.pictures


@pytest.mark.parametrize("stray", ["the winning card", "the rival's pile"])
def test_a_stray_click_points_at_her_pile(robot, match, stray):
    assert pointed_at(robot) == []
    robot.tap("AS" if "card" in stray else robot.sight.pile(1))
    assert (pointed_at(robot), robot.sounds()) == ([0], ["nudge"])


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_long_wait_points_at_her_pile(robot, match, reduced_motion):
    robot.settings.reduced_motion = reduced_motion
    robot.wait(2, frame=1)
    assert pointed_at(robot) == []
    places = set()
    for _ in range(30):
        robot.wait(0.2, frame=0.2)
        places |= {m.pixels.y for m in robot.sight if m.what == "pictures/hand"}
    assert pointed_at(robot) == [0]
    assert (len(places) == 1) == reduced_motion


def test_the_hand_is_for_whoever_has_yet_to_lay(robot):
    stacked(robot, *EASY, who_wins=True, people=2)
    assert pointed_at(robot) == [0, 1]
    for _ in range(2):
        robot.tap(robot.sight.pile(0))
        robot.settle()
    assert (pointed_at(robot), robot.sight.laid) == ([1], ["#", ""])


def test_a_stray_click_at_a_question_bobs_both_its_marks_alike(robot, match):
    def heights():
        return [mark.pixels.y for mark in robot.sight if mark.what == "?"]

    play(robot, "space")
    still = heights()
    robot.tap(robot.sight.pile(0))
    robot.wait(0.2)
    first, second = (now - then for now, then in zip(heights(), still, strict=True))
    assert first > 5 and first == pytest.approx(second, abs=1)
    assert robot.sounds()[-1] == "nudge"


def test_grown_ups_are_nudged_only_before_their_first_flip(robot):
    stacked(robot, *EASY)
    assert pointed_at(robot) == []
    robot.wait(10, frame=1)
    assert pointed_at(robot) == [0]
    play(robot, "space")
    robot.wait(10, frame=1)
    assert pointed_at(robot) == []
