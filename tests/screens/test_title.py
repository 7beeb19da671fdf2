"""The title: its fan, what Enter starts, and everybody's unfinished games."""

import pygame
import pytest
from helpers import play, seated, stacked
from senses import Robot
from visiting import faces, picture, portrait, waiting

COMPANIES = [(1, 2), (2, 2), (2, 3), (3, 3), (4, 4)]  # people, and seats


def leave_unfinished(robot, people=1, players=2, deal=8):
    robot.deal(seated(people, players=players), deal)
    robot.settle()
    while not robot.table.match.game.battles:
        play(robot, "space")
    robot.tap(":pause", "Title screen")


def test_the_title_says_what_enter_would_start(robot):
    assert (robot.sight.focused, waiting(robot)) == (["Play", "Fox and the Archer", "Classic"], [])
    robot.settings.setup = setup = seated(people=2, players=3, peace=True)
    robot.app.since_launch.next_deal = 12
    robot.wait(0.1)
    assert robot.sight.focused == ["Play", "Fox, Owl and the Archer", "Our rules · Deal 12"]
    robot.press("return")
    assert (robot.table.match.setup, robot.table.match.deal) == (setup, 12)


def test_numbers_is_on_the_title_whether_or_not_a_game_is_saved(robot):
    assert "Numbers" in robot.sight.words and robot.sight.focused[0] == "Play"
    stacked(robot, "AS 2S", "KD 4D")
    play(robot, "space")
    robot.tap(":pause", "Title screen")
    assert robot.sight.focused[0] == "Continue"
    robot.tap(picture(robot.sight, "game-numbers"))
    assert robot.sight.words[0] == "Who’s playing?"


def test_each_company_has_its_game_shown_by_its_faces_tomorrow_too(home):
    with Robot(home, (800, 600)) as robot:
        for deal, company in enumerate(COMPANIES[:3]):
            leave_unfinished(robot, *company, deal)
    with Robot(home, (800, 600)) as robot:
        assert robot.sight.focused[::2] == ["Continue", "Classic · 1 battle played"]
        assert waiting(robot) == [["fox", "owl", "JC"], ["fox", "owl"], ["fox", "JC"]]
        robot.tap(portrait(robot.sight, "JC"))
        robot.until(lambda: robot.screen == "TableScene")
        assert (robot.table.match.deal, robot.table.match.game.battles) == (0, 1)
        robot.tap(":pause", "Title screen")
        assert waiting(robot) == [["fox", "JC"], ["fox", "owl", "JC"], ["fox", "owl"]]


def test_more_games_than_fit_are_a_page_away(robot):
    for company in COMPANIES:
        leave_unfinished(robot, *company)
    assert [len(company) for company in waiting(robot)] == [4, 3, 3, 2]
    robot.tap(":next")
    assert waiting(robot) == [["fox", "owl", "bear", "cat"], ["fox", "JC"]]


@pytest.mark.parametrize(("answer", "battles"), [("Continue", 1), ("Start anew", 0)])
def test_a_company_that_deals_again_is_asked_about_its_own_game(robot, answer, battles):
    leave_unfinished(robot)
    robot.tap("Choose a game", "Chaos", "Deal")
    assert faces(robot.sight.beside("Continue")) == ["fox", "JC"]
    assert "Continue" in robot.sight.focused
    assert "icons/flag" in robot.sight.beside("Start anew").pictures
    assert "pictures/game-classic" in robot.sight.beside("Continue").pictures
    assert "pictures/game-chaos" in robot.sight.beside("Start anew").pictures
    robot.tap(":back", "Deal", answer)
    assert robot.table.match.game.battles == battles
    robot.tap(":pause", "Title screen")
    assert waiting(robot) == [["fox", "JC"]] * battles


def test_an_unfinished_rung_is_continued_from_the_title_as_the_same_rung(home):
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game", "The court", "Challenge")
        robot.settle()
        play(robot, "1")
    with Robot(home, (800, 600)) as robot:
        assert robot.sight.focused[-1].startswith("The court · ")
        robot.tap("Continue")
        robot.until(lambda: robot.screen == "TableScene")
        assert (robot.table.match.setup.court_rival, robot.settings.setup.court_rival) == (
            "JC",
            None,
        )


def test_another_company_deals_unasked_and_costs_nobody_their_game(robot):
    leave_unfinished(robot)
    robot.tap("Choose a game", ":plus", "Owl", "Deal")
    robot.settle()
    robot.press("space")
    robot.tap(":pause", "Title screen")
    assert waiting(robot) == [["fox", "JC", "owl"], ["fox", "JC"]]


def test_escape_at_the_title_only_points_at_quit(robot):
    robot.press("escape")
    assert (robot.sight.focused, robot.app.running) == (["Quit"], True)
    robot.press("return")
    assert not robot.app.running


def test_enter_plays_although_the_window_opened_under_the_mouse(robot):
    robot.post(pygame.MOUSEMOTION, pos=robot.sight.find("Quit").pixels.center, rel=(0, 0))
    robot.press("return")
    assert (robot.screen, robot.app.running) == ("TableScene", True)


def test_the_cards_fan_out_and_hop_when_touched(robot):
    assert not robot.sight.faces
    robot.wait(2)
    fan = robot.sight.faces
    assert list(fan) == ["7C", "JD", "QS", "KH", "AS", "XR", "7H"]
    robot.point_at(fan["7H"])
    robot.wait(0.4)
    assert robot.sight.faces["7H"].rect.centery < fan["7H"].rect.centery - 20
    robot.wait(0.5)
    assert robot.sight.faces["7H"].rect.center == pytest.approx(fan["7H"].rect.center, abs=2)


def test_with_reduced_motion_the_cards_keep_still(robot):
    def heights():
        return [mark.rect.centery for mark in robot.sight.faces.values()]

    robot.settings.reduced_motion = True
    robot.app.frame(0.01)
    before = heights()
    robot.point_at(robot.sight.faces["7H"])
    robot.wait(0.3)
    assert len(before) == 7 and heights() == pytest.approx(before, abs=2)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.usefixtures("pixels")
def test_nothing_hides_a_face_in_the_fan(robot, size):
    """A court card's head is in the middle half of its width, above its waist."""
    robot.resize(size)
    robot.wait(2, frame=1)
    window, sight = robot.photograph().get_rect(), robot.sight
    assert picture(sight, "logo").ink.w > 250
    for code in ("JD", "QS", "KH", "XR"):
        card = sight.faces[code]
        head = card.ink.scale_by(0.5, 0.4).move(0, -0.2 * card.ink.h)
        assert window.contains(card.ink)
        assert not any(head.colliderect(over.ink) for over in sight[sight.index(card) + 1 :])
