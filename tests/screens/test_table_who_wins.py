"""Numbers: saying who wins, the help that grows, and stars."""

import pytest
from helpers import EASY, play, seated, stacked

from war_game.ui.kit import theme


def say(robot, *answers):
    for answer in answers:
        robot.tap(answer)
        robot.settle()


def test_nothing_is_given_away_and_no_flip_answers(robot):
    stacked(robot, "3S 2S", "8D 4D", who_wins=True)
    robot.hold("space")
    robot.wait(3)
    robot.press("q", "return", "t", "h", "1")
    sight = robot.sight
    assert (sight.caption[0], sight.under("glow"), sight.under("shade")) == ("Who wins?", [], [])
    assert (sight.counts, sight.words.count("?"), sight.statuses[0]) == ([1, 1], 2, "Your turn")


def test_a_right_answer_is_praised_and_earns_a_star_though_she_loses_the_battle(robot):
    stacked(robot, "3S 2S", "8D 4D", who_wins=True)
    play(robot, "space")
    robot.tap("8D")
    robot.wait(0.3)
    assert (robot.sight.caption, robot.sounds()[-1]) == (["Well done!"], "right")
    assert (robot.sight.portraits[0], robot.sight.field.pictures[-1]) == ("fox-glad", "icons/star")
    robot.settle()
    assert (robot.sight.stars, robot.sight.counts) == ([1, 0], [1, 3])
    assert robot.sight.portraits == ["fox-calm", "JC-glad"]
    row = robot.sight.within(0, 0, 700, 60).of("picture")
    assert [star.colour for star in row].count(theme.GOLD) == 1


def test_help_counts_then_shows_and_never_changes_who_wins(robot):
    stacked(robot, "3S 2S", "5D 4D", who_wins=True)
    play(robot, "space")
    say(robot, "3S", "3S")
    robot.wait(6, frame=1)
    assert robot.sight.caption[0] == "Let’s count together"
    assert (robot.sight.under("shade"), robot.sight.words.count("?")) == (["3S"], 1)
    assert (robot.sight.tallies("3S"), robot.sight.tallies("5D")) == (list("123"), list("12345"))
    assert "pictures/hand" not in robot.sight.pictures
    say(robot, "=")
    assert robot.sight.is_idle("=")
    assert robot.sight.caption[0] == "Here it is!"
    assert "pictures/hand" in robot.sight.battle(1).pictures
    say(robot, "5D")
    assert (robot.sight.stars, robot.sight.counts) == ([0, 0], [1, 3])


def test_a_court_card_is_helped_with_its_number(robot):
    stacked(robot, "QS 2S", "AD 4D", who_wins=True, aces_low=True)
    play(robot, "space")
    say(robot, "AD", "=")
    assert (robot.sight.tallies("QS"), robot.sight.tallies("AD")) == (["12"], ["1"])


def test_the_people_take_turns_and_each_has_their_own_stars(robot):
    stacked(robot, *EASY, "2C 3C 4C 5C 6C 7C 8C", who_wins=True, people=2)
    for name, answers in [("Fox", ["2D", "AS"]), ("Owl", ["KS"]), ("Fox", ["QS"])]:
        play(robot, "space")
        assert robot.sight.caption[0] == f"{name}: Who wins?"
        say(robot, *answers)
    assert robot.sight.stars == [1, 1, 0]  # Fox needed a second try at the first


def test_stars_and_turns_survive_continue_and_none_is_earned_twice(robot):
    stacked(robot, *EASY, who_wins=True, people=2)
    play(robot, "space")
    say(robot, "AS")
    robot.tap(":pause", "Title screen", "Continue")
    robot.settle()
    say(robot, *["AS"] * ("?" in robot.sight.words))
    play(robot, "space")
    assert (robot.sight.caption[0], robot.sight.stars) == ("Owl: Who wins?", [1, 0])


def test_in_one_pass_nobody_is_knocked_out_for_losing_every_battle(robot):
    stacked(robot, "2S 3S", "9D 8D", "4H 5H", who_wins=True, one_pass=True)
    play(robot, "space")
    say(robot, "9D")
    assert robot.sight.counts == [0, 3, 0]
    play(robot, "space")
    robot.tap("8D")
    while robot.screen == "TableScene":
        assert not {"OUT", "KNOCK-OUT!"} & set(robot.sight.words)
        assert [face.colour for face in robot.sight.of("face")] == [""] * 3
        robot.app.frame(0.4)
    assert "Fox · 2 stars in all" in robot.sight.words


def test_it_is_not_asked_once_every_person_is_out(robot):
    stacked(robot, "2S 3S", "AD 4D", "KH QH", who_wins=True, battle_limit=3)
    for winner in ("AD", "QH"):
        play(robot, "space")
        say(robot, winner)
    assert robot.screen == "Result"


def test_the_equals_key_says_that_they_tie(robot):
    stacked(robot, "3S 2S", "3D 4D", who_wins=True)
    play(robot, "space", "=")
    assert (robot.sight.caption[0], robot.settings.speed) == ("WAR!", 1)


@pytest.mark.parametrize("button", ["A", "X"])
def test_under_peace_the_lowest_is_the_answer_and_a_pad_can_give_it(robot, button):
    stacked(robot, "3S 2S", "8D 4D", who_wins=True, peace=True)
    play(robot, "space")
    assert robot.sight.caption[1].startswith("Tap the lowest card")
    robot.push("DPAD_RIGHT", "DPAD_RIGHT")
    assert robot.sight.is_lit("=")
    robot.push("DPAD_LEFT", button)
    robot.settle()
    assert robot.sight.counts == [3, 1]


def test_the_row_has_a_place_for_each_questions_star_and_a_tied_card_is_covered(robot):
    robot.deal(seated(who_wins=True, deck="numbers", one_pass=True, face_down=0), 1)
    robot.settle()
    assert robot.sight.within(0, 0, 960, 60).pictures.count("icons/star") == 36 // 2
    stacked(robot, "6H 4H", "6S 3S", who_wins=True, face_down=0)
    play(robot, "space", "=", "space")
    assert robot.sight.faces["6H"].rect.x == robot.sight.faces["4H"].rect.x
