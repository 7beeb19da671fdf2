"""Around the table of Numbers: the way in, the result, the shelf and the parent's page."""

import re

import pytest
from helpers import play, stacked
from pupil import answer, cards, enrol, flip, play_through, sit_down
from senses import Robot
from visiting import faces, picture, portrait, tap_faces

from war_game.numbers.learner import Learner
from war_game.numbers.steps import STEPS


def test_a_child_gets_from_the_title_to_a_prize_and_another_game_by_pictures_alone(robot):
    robot.tap(picture(robot.sight, "game-numbers"))
    tap_faces(robot, "frog")
    robot.tap(min(robot.sight.cards, key=lambda card: card.rect.topleft), ":play")
    assert play_through(robot) == 12
    assert "You win!" in robot.sight.words
    robot.tap(next(it for it in robot.sight.of("picture") if it.what == "backs/sunrise"), ":again")
    piles = [robot.sight.within(home.pile.rect).cards[-1] for home in robot.app.scene.layout.homes]
    assert [pile.what for pile in piles] == ["backs/sunrise.svg", "backs/navy.svg"]


def test_where_she_starts_is_asked_once(robot):
    robot.click("numbers", "face 0")
    robot.tap("Taking away from 5")
    robot.click("face 0", "face 0", "play")
    flip(robot)
    assert "−" in robot.sight.words


def test_a_child_who_misses_most_loses_and_has_only_her_first_tries_as_stars(robot):
    sit_down(robot, "add 20")
    play_through(robot, right=lambda turn: turn == 0)
    assert "You win!" not in robot.sight.words and "The Archer wins" in " ".join(robot.sight.words)
    assert (robot.sight.words[0], robot.sight.beside("Fox").words[0]) == ("2", "1")


def test_a_grown_up_takes_the_rivals_place_and_is_never_asked(robot):
    robot.click("numbers", "face 0", "step 2", "face 1", "grown_up", "play")
    assert faces(robot.sight) == ["fox", "owl"]
    assert play_through(robot) == 12
    assert [learner.stars for learner in robot.family.learners.values()] == [12, 0]


def test_a_second_child_wins_the_first_prize_for_herself(robot):
    sit_down(robot, "add 5", "add 5")
    robot.family.learners["fox"].stars = 300
    play_through(robot)
    assert "backs/sunrise" in robot.sight.beside("Owl").pictures
    assert "backs/sunrise" not in robot.sight.beside("Fox").pictures


def test_her_card_back_is_on_her_own_pile_in_war_too(robot):
    robot.family.learners["fox"] = Learner(stars=4)
    robot.click("numbers", "face 0", "shelf fox", "prize sunrise")
    stacked(robot, "AS 2S", "KD 4D")
    assert [robot.sight.pile(seat).what for seat in (0, 1)] == [
        "backs/sunrise.svg",
        "backs/navy.svg",
    ]


@pytest.mark.parametrize(
    ("stars", "won", "coming"),
    [(0, 0, "4 more stars"), (9, 1, "1 more star"), (10, 2, "8 more"), (360, 12, "Every prize")],
)
def test_her_shelf_has_what_she_has_won_and_what_is_next(robot, stars, won, coming):
    robot.family.learners["fox"] = Learner(stars=stars)
    robot.click("numbers", "face 0", "shelf fox")
    assert robot.sight.pictures.count("icons/lock") == 12 - won
    assert any(words.startswith(coming) for words in robot.sight.words)


def test_a_face_that_she_has_won_can_be_put_on_and_taken_off(robot):
    robot.family.learners["fox"] = Learner(stars=18)
    robot.click("numbers", "face 0", "shelf fox", "prize tiger")
    assert "fox" not in faces(robot.sight)
    robot.tap(portrait(robot.sight.within(0, 100, 960, 250), "tiger"))
    assert "fox" in faces(robot.sight)


def test_war_and_numbers_never_replace_each_others_saved_games(home):
    with Robot(home, (800, 600)) as robot:
        stacked(robot, "AS 2S", "KD 4D")
        robot.deal(robot.table.match.setup, 1)
        robot.settle()
        play(robot, "space")
        counts = robot.sight.counts
        robot.tap(":pause", "Title screen")
        robot.click("numbers", "face 0", "step 2", "play")
        flip(robot)
        answer(robot)
    with Robot(home, (800, 600)) as robot:
        play(robot, "return")
        assert robot.sight.counts == counts
        robot.deal(robot.table.match.setup, 2)
        robot.tap(":pause", "Title screen")
        robot.click("numbers", "continue")
        assert cards(robot) == [2, 0]


def test_her_stars_outlive_clear_records(robot):
    robot.family.learners["fox"] = Learner(stars=7)
    robot.app.store.clear_records()
    robot.click("numbers", "face 0", "shelf fox")
    assert "7" in robot.sight.words


def test_the_parents_page_says_where_she_is_and_moves_her(robot):
    enrol(robot, "add 10")
    robot.family.learners["fox"].facts = {"sum 5 3": "x", "sum 6 1": "oo"}
    robot.click("numbers", "parents")
    sentence = "Fox is on step 4 of 12, “Adding to 10”, and is practising 5 + 3."
    assert sentence in " ".join(robot.sight.words)
    robot.click("step")
    robot.tap("Move Fox here")
    robot.click("leave", "face 0", "play")
    flip(robot)
    assert "−" in robot.sight.words


def test_the_parents_grids_show_every_fact_once(robot):
    enrol(robot, "higher 5")
    robot.click("numbers", "parents")
    shown = []
    for _ in STEPS:
        shown += [it for it in robot.sight.words if re.fullmatch(r"\d+ \S+ \d+", it)]
        robot.click("step")
    assert len(shown) == len(set(shown)) == 45 + 55 + 55 + 50
    assert all(int(it.split()[0]) >= int(it.split()[-1]) for it in shown)


def test_a_child_who_taps_the_cup_by_mistake_is_asked_again_when_she_presses_play(robot):
    robot.click("numbers", "face 0", "grown_up", "play", "step 2", "play")
    flip(robot)
    assert "+" in robot.sight.words
