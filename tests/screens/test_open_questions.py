"""Whether a child is still being asked follows from what is saved, wherever the game is left."""

import pytest
from helpers import SUMS, play, reopened, seated
from senses import Robot

ALL_NINE = "Right at the first try: 9 of the last 9"


def up_to_the_ninth_sum(robot):
    robot.deal(SUMS, 5)
    robot.settle()
    for _ in range(8):
        play(robot, "space")
        robot.tap(str(total(robot)))
        robot.settle()
    play(robot, "space")


def total(robot):
    return sum(int(code[:-1]) for code in robot.sight.faces)


def children(robot):
    robot.tap("Records", "Children")
    return [words for words in robot.sight.words if "the last" in words]


def test_a_game_left_at_its_last_sum_is_continued_there_and_recorded_whole(home):
    with Robot(home, (800, 600)) as robot:
        up_to_the_ninth_sum(robot)
        asked = list(robot.sight.faces)
    assert not (home / "records.jsonl").exists()
    with Robot(home, (800, 600)) as robot:
        robot.tap("Continue")
        robot.settle()
        assert (robot.sight.caption[0], list(robot.sight.faces)) == ("How many altogether?", asked)
        robot.tap(str(total(robot)))
        robot.settle()
        assert "Fox · 9 stars in all" in robot.sight.words
        robot.tap(":home")
        assert ("Continue" in robot.sight.words, children(robot)) == (False, [ALL_NINE])


@pytest.mark.parametrize("seconds", [0.1, 4, 7], ids=["in the praise", "later", "in the ending"])
def test_the_last_sum_stays_solved_when_the_language_is_changed(robot, home, seconds):
    up_to_the_ninth_sum(robot)
    robot.tap(str(total(robot)))
    robot.wait(seconds)
    robot.tap(":pause", "Options", "Language", "English")  # which rebuilds the table
    robot.tap(":back", ":back", "Resume")
    robot.settle()
    assert "Fox · 9 stars in all" in robot.sight.words
    robot.tap(":home")
    assert ("Continue" in robot.sight.words, children(robot)) == (False, [ALL_NINE])
    assert reopened(home).unfinished == []


def test_only_the_child_who_had_not_answered_is_asked_after_a_break(robot):
    robot.deal(SUMS.played_by(seated(people=2).players), 5)
    robot.settle()
    play(robot, "space")
    robot.tap(str(total(robot)))
    robot.settle()
    robot.tap(":pause", "Title screen", "Continue")
    robot.settle()
    assert (robot.sight.caption[0], robot.sight.stars) == ("Owl: How many altogether?", [1, 0])
