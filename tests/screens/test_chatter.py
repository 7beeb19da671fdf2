"""What the rivals say at the table, and how seldom."""

import pytest
from helpers import play, seated, stacked

from war_game.ui.kit import theme

WON, LOST = "7H 2C KC 5C 4C", "7S 2D 9D 6D 4D"  # a war


def bubbles(robot):
    return [box for box in robot.sight.of("box") if box.colour == theme.IVORY]


def said(robot):
    return [words for bubble in bubbles(robot) for words in robot.sight.within(bubble.rect).words]


def test_one_rival_says_hello_by_their_own_face_until_the_first_press(robot):
    stacked(robot, "AS 2S", "KD 2D", "QH 2H")
    assert said(robot) == ["Ready? Take aim!"]
    assert "Ready? Take aim!" in robot.sight.home(1).words
    robot.press("space")
    assert said(robot) == []
    robot.settle()
    assert said(robot) == []


@pytest.mark.parametrize(
    ("piles", "line"), [((WON, LOST), "Ooh, what a shot!"), ((LOST, WON), "Bullseye!")]
)
def test_a_rival_remarks_on_a_war_once_it_is_decided(robot, piles, line):
    stacked(robot, *piles)
    for lines in ([], [line]):
        play(robot, "space")
        assert said(robot) == lines
    robot.press("space")
    assert said(robot) == []


def test_people_are_given_no_lines(robot):
    stacked(robot, WON, LOST, people=2)
    assert said(robot) == []
    play(robot, "space", "space")
    assert said(robot) == []


def test_remarks_are_rare_even_when_wars_are_not(robot):
    robot.deal(seated(automatic_war=True), 1)
    robot.settle()
    match, remarks, wars = robot.table.match, 0, 0
    while match.game.battles < 45:
        robot.press("space")
        robot.settle(frame=9)
        remarks += len(said(robot))
        wars += "WAR!" in robot.sight.caption
    assert wars >= 6 and 1 <= remarks <= 3


def test_a_remark_keeps_nobody_waiting(robot):
    def frames(people):
        stacked(robot, WON, LOST, people=people)
        play(robot, "space")
        robot.press("space")
        return next(n for n in range(99) if robot.app.frame(0.1) or robot.dealer.awaited)

    assert frames(people=2) == frames(people=1)
    assert said(robot)


def test_chatter_can_be_switched_off_in_mid_sentence(robot):
    stacked(robot, WON, LOST)
    assert said(robot)
    robot.tap(":pause", "Options", "Rivals’ chatter", ":back", "Resume")
    assert said(robot) == []
    play(robot, "space", "space")
    assert said(robot) == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_remark_covers_a_card_in_a_hand(robot, players):
    piles = "7H 2C KC 5C", "7S 2D QD 6D", "3H 4H 5H 6H", "3S 4S 5S 6S"
    stacked(robot, *piles[:players], turn_up="from_hand")
    covers = [bubble.rect for bubble in bubbles(robot)]
    corners = {code: face.rect.move(20, 30).topleft for code, face in robot.sight.faces.items()}
    assert len(corners) == 3 * players
    assert [code for code, at in corners.items() if any(c.collidepoint(at) for c in covers)] == []
