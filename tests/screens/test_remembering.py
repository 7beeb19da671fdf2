"""The menus keep what was chosen, and say what they have kept."""

import pytest
from helpers import play, seated
from senses import Robot


def length(robot):
    return next(it for it in ("One game", "5 min", "10 min") if robot.sight.is_lit(it))


@pytest.mark.parametrize("detour", ["Numbers", "Strategy", "Chaos", "The court"])
def test_a_length_stays_until_it_is_changed_even_after_a_restart(home, detour):
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game", "Classic", "10 min", detour)
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game", "Classic")
        assert length(robot) == "10 min"


def test_until_a_length_is_picked_each_game_has_its_own(robot):
    robot.tap("Choose a game", "Chaos")
    assert length(robot) == "5 min"
    robot.tap("Classic")
    assert length(robot) == "One game"


@pytest.mark.parametrize("options", [{}, {"turn_up": "from_hand"}], ids=["flips", "a rival leads"])
def test_a_deal_that_nobody_touched_is_not_a_saved_game(home, options):
    for people in 1, 2, 1:
        with Robot(home, (800, 600)) as robot:
            assert "Play" in robot.sight.words and "Continue" not in robot.sight.words
            robot.deal(seated(people, players=3, **options), 2)
            robot.settle()
    assert len(list(home.glob("game*.json"))) == 1


def test_another_saved_game_says_whose_it_is_and_which(robot):
    for setup in seated(2, ("Ann", "Bo")), seated():
        robot.deal(setup, 4)
        robot.settle()
        play(robot, "space")
    robot.tap(":pause", "Title screen")
    assert robot.sight.beside("Ann and Bo").words == ["Ann and Bo", "Classic", "1 battle played"]


def test_house_rules_keep_their_name_wherever_they_are_shown(home):
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game", "Rules and variants", "Peace", ":pencil")
        robot.type("Gran’s {war}")
        robot.tap("Done", "Underdog")
        assert "Peace · Underdog" in robot.sight.words
        robot.tap("Underdog", "Deal")
        assert "Gran’s {war}" in robot.sight.words
    with Robot(home, (800, 600)) as robot:
        assert "Gran’s {war}" in robot.sight.words
        robot.tap("Choose a game", "Classic", "Our rules")
        assert robot.sight.beside("Gran’s {war}").words == ["Gran’s {war}", "Peace"]


def test_the_language_list_says_which_has_no_narrator(robot):
    robot.click("options", "language")
    assert robot.sight.beside("No narrator").words == ["Deutsch", "No narrator"]
    assert robot.sight.words.count("No narrator") == 1
