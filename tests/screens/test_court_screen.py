"""The court: each profile's ladder, and winning a rung of it."""

import pytest
from helpers import seated, stacked
from pupil import enrol
from senses import Robot
from visiting import (
    by_chance,
    climb,
    faces,
    leave_to_normal,
    portrait,
    rung_deal,
    tap_faces,
    watch_to_the_end,
)

from war_game.family.players import COURT

TO_COURT = "Choose a game", "The court"


def badged(robot, icon):
    """The rivals that wear it, from the lowest rung up."""
    sight = robot.sight
    badges = [mark.rect for mark in sight.of("picture") if mark.what == f"icons/{icon}"]
    return [face for face in COURT if portrait(sight, face).rect.collidelist(badges) >= 0]


def card(robot):
    return robot.sight.within(robot.sight.ground("Challenge").rect.move_to(y=140, h=560))


def court_setup(robot, won):
    with by_chance(rung_deal("JC", won)):
        robot.tap(*TO_COURT, "Challenge")


def test_the_ladder_rises_from_the_jacks_to_the_kings_and_all_but_the_first_is_locked(robot):
    robot.tap(*TO_COURT)
    sight = robot.sight
    heights = [portrait(sight, face).rect.centery for face in COURT]
    assert heights == sorted(heights, reverse=True) and heights[0] > heights[4] > heights[8]
    assert badged(robot, "lock") == list(COURT[1:]) and not badged(robot, "star")
    assert [face for face in COURT if not portrait(sight, face).colour] == ["JC"]
    assert "0 of 12 beaten" in sight.words and sight.focused == ["Challenge"]


def test_a_locked_rival_cannot_be_challenged(robot):
    climb(robot, fox=1)
    robot.tap(*TO_COURT)
    tap_faces(robot, "JD")
    robot.press("return")
    assert list(card(robot).faces) == ["JH"]
    robot.tap("Challenge")
    assert faces(robot.sight)[:2] == ["fox", "JH"]


@pytest.mark.parametrize(
    ("whose", "stars", "said"),
    [
        ("fox", 3, ["Prize", "Sunrise cards"]),
        ("owl", 400, ["Prize", "Sunrise cards"]),
        ("fox", 4, ["Prize won", "Sunrise cards", "Press to use it"]),
    ],
)
def test_a_rungs_prize_is_won_already_only_by_ones_own_stars(robot, whose, stars, said):
    enrol(robot, "add 5", "add 5")
    robot.family.learners[whose].stars = stars
    robot.tap(*TO_COURT)
    assert card(robot).words[-len(said) - 2 : -2] == said


def test_a_beaten_rival_has_a_star_and_can_be_played_again_at_no_cost(robot):
    climb(robot, fox=3)
    robot.tap(*TO_COURT)
    assert (badged(robot, "star"), badged(robot, "lock")) == (list(COURT[:3]), list(COURT[4:]))
    assert list(card(robot).faces) == ["JS"] and "Prize" in card(robot).words
    tap_faces(robot, "JC")
    assert list(card(robot).faces) == ["JC"] and "Prize won" in card(robot).words
    with by_chance(rung_deal("JC", won=True)):
        robot.press("return")
    leave_to_normal(robot)
    robot.tap("The court")
    assert "3 of 12 beaten" in robot.sight.words


def test_at_the_top_nothing_is_locked_and_the_last_rival_is_on_offer(robot):
    climb(robot, fox=12)
    robot.tap(*TO_COURT)
    assert (badged(robot, "star"), badged(robot, "lock")) == (list(COURT), [])
    assert list(card(robot).faces) == ["KS"] and "12 of 12 beaten" in robot.sight.words


def test_each_rungs_card_names_the_game_that_is_dealt_and_no_two_are_alike(robot):
    climb(robot, fox=11)
    robot.settings.setup = seated(people=3, players=4, peace=True)
    games = set()
    for face in COURT:
        robot.tap(*TO_COURT)
        tap_faces(robot, face)
        name, game, habit, *_ = card(robot).words
        robot.tap("Challenge")
        setup = robot.table.match.setup
        assert (faces(robot.sight)[:2], setup.people) == (["fox", face], [0])
        assert name in robot.sight.words
        assert game.startswith("Only red cards score") == setup.rules.red_scores
        assert robot.sight.statuses[1] not in ("", "Easy", "Normal", "Hard")
        games.add((habit, robot.sight.statuses[1]))
        robot.tap(":pause")
    assert len(games) == 12


@pytest.mark.parametrize("large_print", [False, True])
def test_each_rungs_card_has_room_for_all_of_its_habit(robot, large_print):
    robot.settings.large_print = large_print
    climb(robot, fox=11)
    robot.tap(*TO_COURT)
    said = []
    for face in COURT:
        tap_faces(robot, face)
        said += card(robot).words
    assert len(said) > 5 * 12 and not [words for words in said if words.endswith((" more", "…"))]


def test_each_profile_has_a_ladder_of_its_own(robot):
    robot.settings.setup = seated(people=2)
    robot.family.add_profiles(robot.settings.setup.players)
    climb(robot, fox=5, owl=2)
    robot.tap(*TO_COURT)
    assert {"Fox", "5 of 12 beaten"} < set(robot.sight.words)
    tap_faces(robot, "QC", "fox", "owl")
    assert {"Owl", "2 of 12 beaten"} < set(robot.sight.words)
    robot.tap("Challenge")
    assert faces(robot.sight)[:2] == ["owl", "JD"]


def test_with_only_rivals_seated_the_ladder_is_still_a_persons(robot):
    robot.settings.setup = seated(people=0)
    robot.tap(*TO_COURT, "Challenge")
    assert (faces(robot.sight)[:2], robot.table.match.setup.people) == (["fox", "JC"], [0])


def test_winning_a_rung_shows_its_prize_and_opens_the_next_for_her_alone_and_for_good(home):
    with Robot(home, (800, 600)) as robot:
        court_setup(robot, won=True)
        leave_to_normal(robot)
        assert "backs/sunrise" in robot.sight.beside("Prize won").pictures
        assert robot.sight.focused == ["The court"]
        robot.press("return")
        assert "pictures/medal" in robot.sight.pictures and list(card(robot).faces) == ["JH"]
    with Robot(home, (800, 600)) as robot:
        robot.tap(*TO_COURT)
        assert "1 of 12 beaten" in robot.sight.words
        tap_faces(robot, "fox", "owl")
        assert "0 of 12 beaten" in robot.sight.words


def test_the_computer_will_not_choose_for_her_in_the_court(robot):
    court_setup(robot, won=True)
    robot.settle()
    robot.press("g", "c", "t")
    robot.wait(20, frame=2)
    assert robot.table.match.choices == [] and "icons/wand" not in robot.sight.pictures


def test_a_rung_that_is_won_early_counts_in_full_and_is_recorded_with_no_level(robot):
    court_setup(robot, won=True)
    leave_to_normal(robot)
    assert {"Nobody can catch up", "Prize won"} < set(robot.sight.words)
    robot.tap(":home", "Records")
    assert robot.sight.beside("PLAYER").words[3:] == ["Fox", "1", "1", "The Archer", "1", "0"]


def test_losing_wins_nothing_and_again_is_the_same_rung(robot):
    court_setup(robot, won=False)
    leave_to_normal(robot)
    assert "Prize won" not in robot.sight.words
    robot.tap("Again")
    assert robot.table.match.setup.court_rival == "JC"
    robot.tap(":pause", *TO_COURT)
    assert "0 of 12 beaten" in robot.sight.words


def test_beating_the_same_rival_outside_the_court_wins_no_rung(robot):
    stacked(robot, "AS", "2D")
    watch_to_the_end(robot)
    assert "Fox wins!" in robot.sight.words
    robot.tap(":games", "The court")
    assert "0 of 12 beaten" in robot.sight.words
