"""Questions about pairs: each child's own, the choices, typing, and the help that grows."""

import pygame
import pytest
from helpers import play, stacked

PILES = "5S 7S 2S 3S", "4D 6D 9D 8D"  # 12 and 10, and then 5 and 17


def asked(robot, *piles, turn_up="sum", **details):
    match = stacked(robot, *piles, turn_up=turn_up, who_wins=True, one_pass=True, **details)
    play(robot, "space")
    return match


def say(robot, *answers):
    for answer in answers:
        robot.tap(str(answer))
        robot.settle()


def wrong(robot, right):
    return [answer for answer in robot.sight.answers if answer != right]


@pytest.mark.parametrize(
    ("turn_up", "question", "sign", "right", "verdict", "counts"),
    [
        ("sum", "How many altogether?", "+", 12, "12 is more than 10", [4, 0]),
        ("difference", "How many more?", "−", 2, "3 is more than 2", [0, 4]),
        ("product", "What do they make?", "×", 35, "35 is more than 4", [4, 0]),
    ],
)
def test_she_answers_for_her_own_pair_and_then_the_greater_value_wins(
    robot, turn_up, question, sign, right, verdict, counts
):
    theirs = {"sum": "4D 6D", "difference": "3D 6D", "product": "2D 2C"}[turn_up]
    asked(robot, PILES[0], f"{theirs} 9D 8D", turn_up=turn_up)
    sight = robot.sight
    assert (sight.caption[0], list(sight.faces)) == (question, ["7S", "5S"])
    assert (sight.field.words[:3], sight.counts) == ([sign, "=", "?"], [0, 0])
    say(robot, right)
    sight = robot.sight
    assert (sight.caption[0], sight.counts, sight.stars) == (verdict, counts, [1, 0])
    assert f"= {right}" in sight.battle(0).words and len(sight.faces) == 4


def test_the_answer_is_not_on_show_while_the_pair_is_turned(robot):
    stacked(robot, *PILES, turn_up="sum", who_wins=True)
    robot.press("space")
    while not robot.sight.answers:
        assert not [words for words in robot.sight.words if "12" in words]
        robot.app.frame(0.05)


def test_each_person_is_asked_in_turn_and_no_rival_is(robot):
    asked(robot, *PILES, "2H 3H 4H 5H", people=2)
    for name, pair, right in [("Fox", ["7S", "5S"], 12), ("Owl", ["6D", "4D"], 10)]:
        assert robot.sight.caption[0] == f"{name}: How many altogether?"
        assert list(robot.sight.faces) == pair
        say(robot, right)
    assert (robot.sight.caption[0], robot.sight.stars) == ("12 is most", [1, 1, 0])


@pytest.mark.parametrize(
    ("turn_up", "rights", "slips"),
    [
        ("sum", [4, 5, 20, 13, 12, 11], [2] * 6),
        ("difference", [0, 1, 0, 5, 2, 5], [2] * 6),
        ("product", [4, 6, 100, 36, 35, 24], [4, 6, 20, 18, 14, 16]),  # two rows of the table
    ],
)
def test_the_three_choices_are_near_misses_and_the_right_one_moves_about(
    robot, turn_up, rights, slips
):
    mine = "2S 2H 2C 3S 10S 10H 9S 4S 7S 5S 8S 3H"
    asked(robot, mine, "2D AD 3D AH 4D AS 5D AC 6D KD 4C KH", turn_up=turn_up)
    places = set()
    for right, slip in zip(rights, slips, strict=True):
        answers = robot.sight.answers
        assert len(set(answers)) == 3
        assert all(answer >= 0 and abs(answer - right) <= slip for answer in answers)
        places.add(answers.index(right))
        say(robot, right)
        play(robot, "space")
    assert len(places) > 1


def test_an_answer_can_be_typed_and_rubbed_out(robot):
    asked(robot, *PILES)
    robot.press("9")
    assert robot.sight.field.words[:3] == ["+", "=", "9"]
    robot.press("backspace")
    assert robot.sight.field.words[:3] == ["+", "=", "?"]
    play(robot, "1", "2")
    assert (robot.sight.stars, robot.sight.counts) == ([1, 0], [4, 0])


def test_a_short_answer_is_given_with_enter_and_the_keypad_types_too(robot):
    asked(robot, *PILES)
    play(robot, "9", "return")
    assert robot.sight.caption[0] == "Let’s count together"
    for scancode in (pygame.KSCAN_KP_1, pygame.KSCAN_KP_2):
        robot.post(pygame.KEYDOWN, key=0, scancode=scancode, mod=pygame.KMOD_NUM)
    robot.settle()
    assert robot.sight.caption[0] == "12 is more than 10"


def test_one_wrong_answer_of_two_digits_is_one_miss(robot):
    asked(robot, "4S 5S 2S 3S", PILES[1])
    assert 10 in robot.sight.answers
    play(robot, "1", "0")
    assert robot.sight.caption[0] == "Let’s count together"


@pytest.mark.parametrize("how", ["keys", "pad"])
def test_the_arrows_go_along_the_answers_and_none_is_lit_at_first(robot, how):
    asked(robot, *PILES)
    answers = robot.sight.answers
    assert not any(robot.sight.is_lit(str(answer)) for answer in answers)
    for answer in answers[: answers.index(12) + 1]:
        robot.press("right") if how == "keys" else robot.push("DPAD_RIGHT")
        assert robot.sight.is_lit(str(answer))
    robot.press("return") if how == "keys" else robot.push("A")
    robot.settle()
    assert robot.sight.stars == [1, 0]


@pytest.mark.parametrize(
    ("turn_up", "right", "greater", "less"),
    [
        ("sum", 8, "1 2 3 4 5", "6 7 8"),
        ("difference", 2, "× × × 1 2", "× × ×"),
        ("product", 15, "1 2 3 4 5", "5 10 15"),
    ],
)
def test_one_miss_counts_the_pips_and_a_second_shows_the_answer(
    robot, turn_up, right, greater, less
):
    asked(robot, "3S 5S 2S 4S", "2D 8D 9D 6D", turn_up=turn_up)
    first, second = wrong(robot, right)
    say(robot, first)
    assert [a for a in robot.sight.answers if robot.sight.is_idle(str(a))] == [first]
    robot.until(lambda: robot.dealer.playback.at_rest, frame=2)
    say(robot, first)  # which is dead now
    assert robot.sight.caption[0] == "Let’s count together"
    assert (robot.sight.tallies("5S"), robot.sight.tallies("3S")) == (greater.split(), less.split())
    assert not robot.sight.is_lit(str(right))
    say(robot, second)
    assert (robot.sight.caption[0], robot.sight.is_lit(str(right))) == ("Here it is!", True)
    assert "pictures/hand" in robot.sight.pictures


def test_pips_are_counted_one_at_a_time_and_are_there_to_count_in_large_print(robot):
    robot.settings.large_print = True
    asked(robot, *PILES)
    robot.tap(str(wrong(robot, 12)[0]))
    counted = set()
    while not robot.dealer.playback.at_rest:
        robot.app.frame(0.3)
        counted.add(len(robot.sight.tallies("7S") + robot.sight.tallies("5S")))
    assert counted == set(range(13))
    assert robot.sight.faces["7S"].what == "cards/children/7S.svg"


@pytest.mark.parametrize("seconds", [0, 1, 5])
def test_the_right_answer_is_taken_at_any_moment_of_the_counting(robot, seconds):
    asked(robot, *PILES)
    robot.tap(str(wrong(robot, 12)[0]))
    robot.wait(seconds)
    robot.tap("12")
    assert robot.frame.moment == "praise"


def test_a_dimmed_answer_is_dead_to_the_mouse_the_digits_and_the_arrows(robot):
    match = asked(robot, *PILES)
    miss = wrong(robot, 12)[0]
    say(robot, miss, miss)
    play(robot, *str(miss))
    for _ in range(4):
        robot.press("right")
        assert not robot.sight.is_lit(str(miss))
    assert match.attempts[0].misses == 1


@pytest.mark.parametrize(("misses", "stars"), [(0, 1), (1, 0), (3, 0), (10, 0)])
def test_misses_never_change_who_wins_and_only_a_first_try_earns_a_star(robot, misses, stars):
    asked(robot, *PILES)
    say(robot, *wrong(robot, 12)[:1] * misses, 12)
    assert (robot.sight.counts, robot.sight.stars) == ([4, 0], [stars, 0])


def test_a_break_wipes_out_no_miss(robot):
    asked(robot, *PILES)
    miss = wrong(robot, 12)[0]
    say(robot, miss)
    robot.tap(":pause", "Title screen", "Continue")
    robot.settle()
    say(robot, miss)
    assert robot.sight.is_lit("12")
    say(robot, 12)
    assert robot.sight.stars == [0, 0]


def test_a_war_asks_about_the_new_pair(robot):
    asked(robot, "5S 7S 2S 3S 4S 4H", "4D 8D 9D 8C 5D 6D", face_down=0)
    say(robot, 12)
    assert robot.sight.caption == ["WAR!", "A tie at 12. Four cards at stake"]
    play(robot, "space")
    assert list(robot.sight.faces) == ["3S", "2S"]
    say(robot, 5)
    assert (robot.sight.counts, robot.sight.stars) == ([0, 8], [2, 0])


def test_a_last_card_on_its_own_has_no_question(robot):
    asked(robot, "5S 7S 9S", "4D 6D 2D")
    say(robot, 12)
    play(robot, "space")
    assert {"Fox wins!", "Fox · 1 star in all"} < set(robot.sight.words)
