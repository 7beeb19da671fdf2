"""Pile or prisoner, taking a prisoner, and who wins."""

import pygame
import pytest
from helpers import play, stacked

TAKE = "Take a prisoner?"


def prisoners(robot):
    return ["".join(robot.sight.home(seat).faces) for seat in range(len(robot.sight.plates))]


def glowing(robot):
    return set(robot.sight.within(0, 490, 2000, 170).under("glow"))


@pytest.fixture
def taking(robot):
    """The first seat has won with an Ace, and may take the five, the King or the nine."""
    piles = "AS 2S 3S 4S", "5D 6D 7D 8D", "KH 2H 3H 4H", "9C 2C 3C 4C"
    stacked(robot, *piles, prisoners=True)
    play(robot, "space")


@pytest.fixture
def choosing(robot, taking):
    play(robot, "return")


def test_the_best_card_is_pointed_at_and_the_arrows_go_round_the_offer(robot, taking):
    assert robot.sight.statuses[0] == "Choosing…"
    assert robot.sight.beside("No prisoner").words == ["No prisoner", "Space"]
    assert robot.sight.beside("Take it").words == ["Take it", "Enter"]
    assert (robot.sight.field.under("glow"), glowing(robot)) == (["KH"], set())
    for key, pointed in [("right", "9C"), ("right", "5D"), ("left", "9C"), ("left", "KH")]:
        robot.press(key)
        assert robot.sight.field.under("glow") == [pointed]
    robot.point_at(robot.sight.faces["5D"])
    robot.tap("AS")
    assert robot.sight.field.under("glow") == ["5D"]
    robot.tap("Take it")
    robot.settle()
    assert (prisoners(robot), robot.sight.counts) == (["5D", "", "", ""], [7, 3, 3, 3])


@pytest.mark.parametrize("how", ["button", "pile", "space", "q"])
def test_a_prisoner_can_be_declined(robot, taking, how):
    if how in ("space", "q"):
        robot.press(how)
    else:
        robot.tap("No prisoner" if how == "button" else robot.sight.pile(0))
    robot.settle()
    assert (prisoners(robot)[0], robot.sight.counts) == ("", [7, 3, 3, 3])


def test_a_hint_says_what_hard_would_take_and_does_not_take_it(robot):
    stacked(robot, "AS 2S 3S", "4D 6D 7D", "5H 2H 3H", prisoners=True)  # Normal would take neither
    play(robot, "space", "left")
    robot.tap("Hint")
    assert robot.sight.caption[1] == "Hint: take the five"
    assert robot.sight.field.under("glow") == ["5H"]
    assert (robot.sight.is_lit("No prisoner"), robot.sight.is_lit("Take it")) == (False, True)
    assert prisoners(robot) == ["", "", ""]


def test_a_hint_lights_only_the_pile_or_the_prisoner(robot):
    stacked(robot, "AS KS 2S 3S 6S", "QD AD 4D 5D 7D", prisoners=True)
    play(robot, "space", "return", "space")  # the rival's Ace takes the King, which beats ours
    assert (prisoners(robot), glowing(robot)) == (["QD", "KS"], {"#", "QD"})
    robot.press("h")
    assert (robot.sight.caption[1], glowing(robot)) == ("Hint: play the pile", {"#"})
    assert (robot.sight.is_lit("Pile"), robot.sight.is_lit("Prisoner")) == (True, False)


@pytest.mark.parametrize(("target", "card"), [("KH", "KH"), ("Prisoner", "KH"), ("Pile", "2S")])
def test_choosing_counts_as_the_press_for_the_flip(robot, choosing, target, card):
    robot.tap(target)
    robot.until(lambda: robot.frame.moment == "verdict")
    assert list(robot.sight.field.faces) == [card, "6D", "2H", "2C"]


def test_a_kept_or_held_press_never_answers_a_choice(robot):
    stacked(robot, "AS 2S", "KD 4D", prisoners=True)
    while not robot.dealer.question:
        robot.hold("space")
    robot.wait(5)
    assert robot.sight.caption[0].endswith(TAKE)
    robot.release("space")
    play(robot, "space")
    robot.wait(5, frame=1)
    assert robot.sight.counts == [3, 1]


def test_nobodys_key_answers_anothers_choice(robot):
    stacked(robot, "KS 2S", "AD 4D", people=2, prisoners=True)
    play(robot, "space", "q", "space", "z")
    robot.tap(robot.sight.pile(0))
    assert robot.sight.statuses == ["Waiting", "Choosing…"]
    assert "No prisoner" in robot.sight.lane(1).words
    play(robot, "p")
    assert robot.sight.counts == [1, 3]


def test_each_pad_is_one_persons(robot):
    stacked(robot, "KS 2S", "AD 4D", people=2, prisoners=True)
    robot.push("A", pad=40)
    robot.settle()
    assert robot.sight.laid == ["#", ""]
    robot.push("A", pad=41)
    robot.settle()
    robot.push("X", "A", pad=40)
    assert robot.sight.beside("Take it").words[1] == "Enter or pad X"
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=40)
    robot.push("X", pad=41)
    robot.settle()
    assert prisoners(robot) == ["", "KS"]


@pytest.mark.parametrize(("level", "kept"), [("normal", ""), ("hard", "5S")])
def test_a_rival_plays_at_its_level(robot, level, kept):
    stacked(robot, "5S 2S", "AD 4D", prisoners=True, level=level)
    play(robot, "space")
    assert robot.sight.statuses[1] == level.capitalize()
    assert prisoners(robot) == ["", kept]


def test_autoplay_waits_at_a_choice_unless_it_may_choose(robot, taking):
    robot.press("g")
    robot.wait(10, frame=1)
    assert robot.sight.caption[0].endswith(TAKE)
    robot.tap(":wand")
    robot.wait(0.5)
    assert robot.sight.caption[0] == "Fox keeps the King as a prisoner"
    assert robot.sight.is_lit(":wand")
    robot.press("c")
    robot.wait(10, frame=1)
    assert robot.sight.caption[0] == "Fox: pile or prisoner?"


def test_who_wins_gives_nothing_away_and_takes_only_the_right_answer(robot):
    stacked(robot, "3S 2S", "8D 4D", who_wins=True)
    robot.hold("space")
    robot.wait(3)
    robot.press("q", "return", "t", "h")
    sight = robot.sight
    assert (sight.caption[0], sight.under("glow"), sight.under("shade")) == ("Who wins?", [], [])
    assert (sight.counts, sight.words.count("?"), sight.statuses[0]) == (
        [2, 2],
        2,
        "Tap the winner",
    )

    robot.release("space")
    for wrong in ("=", "3S"):
        robot.tap(wrong)
        robot.settle()
        assert robot.sight.caption[0] == "Not quite. Have another look!"
    robot.tap("8D")
    robot.settle()
    assert robot.sight.counts == [1, 3]


def test_who_wins_is_not_asked_once_every_person_is_out(robot):
    stacked(robot, "2S 3S", "AD 4D", "KH QH", who_wins=True, battle_limit=3)
    for winner in ("AD", "QH"):
        play(robot, "space")
        robot.tap(winner)
        robot.settle()
    assert robot.screen == "Result"


def test_choices_are_made_for_a_person_as_normal_would(robot):
    stacked(robot, "AS 2S 3S", "9D 6D 7D", prisoners=True)  # Easy and Hard would take a nine
    play(robot, "space")
    robot.press("g", "c")
    robot.wait(0.2)
    assert robot.sight.caption == ["Ace beats nine", "Fox takes two cards"]
    assert prisoners(robot) == ["", ""]


def test_a_question_takes_the_focus_from_the_buttons(robot):
    stacked(robot, "AS 2S 3S", "KD 6D 7D", prisoners=True)
    play(robot, "up", "space", "return")
    assert prisoners(robot)[0] == "KD"


def test_the_equals_key_says_that_they_tie(robot):
    stacked(robot, "3S 2S", "3D 4D", who_wins=True)
    play(robot, "space", "=")
    assert (robot.sight.caption[0], robot.settings.speed) == ("WAR!", 1)


def test_take_it_claims_enter_only_while_enter_would_take_it(robot, taking):
    robot.press("down")
    assert (robot.sight.focused[0], robot.sight.beside("Take it").words) == (
        "No prisoner",
        ["Take it"],
    )


def test_under_peace_the_lowest_is_the_answer_and_a_pad_can_give_it(robot):
    stacked(robot, "3S 2S", "8D 4D", who_wins=True, peace=True)
    play(robot, "space")
    assert robot.sight.caption[1].startswith("Tap the lowest card")
    robot.push("DPAD_RIGHT", "DPAD_RIGHT")
    assert robot.sight.is_lit("=")
    robot.push("DPAD_LEFT", "A")
    robot.settle()
    assert robot.sight.counts == [3, 1]
