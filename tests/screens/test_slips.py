"""No slip loses anything, and the screen says only true things."""

import pygame
import pytest
from helpers import EASY, a_war, deal_where, play, seated, stacked

from war_game.ui.device.intents import Do, Intent

RULES = "Choose a game", "Rules and variants"
KING_FIRST = "AS QS JS 10S", "KD 3D 4D 5D"  # Normal would take the King, and then play it
TAKE = "Flip on, or click the King to keep it as a prisoner"


def test_finishing_asks_first_and_the_same_press_again_says_no(robot):
    match = stacked(robot, *EASY)
    robot.press("escape")
    robot.point_at(robot.sight.find("Finish now"))
    robot.press("space")
    assert robot.sight.words[0] == "Finish this game?"
    robot.press("space", "escape")
    robot.wait(3, frame=1)
    assert (robot.screen, match.game.outcome) == ("TableScene", None)


@pytest.mark.parametrize("gap", [0, 0.1, 0.5])
def test_a_double_click_acts_on_one_screen_only(robot, gap):
    stacked(robot, "AS", "2D")
    play(robot, "space")
    robot.wait(1.5)
    home = robot.sight.ground(":home").rect
    robot.hasty, spot = True, (home.right - 8, home.centery)  # Records is there on the title
    robot.click(spot)
    robot.wait(gap)
    robot.click(spot)
    assert robot.screen == "Title"
    robot.wait(1)
    robot.click(spot)
    assert robot.screen == "Records"


def test_a_double_click_on_more_rules_or_a_double_enter_on_resume_does_no_more(robot):
    robot.tap(*RULES)
    robot.hasty, spot = True, robot.sight.find("More rules").rect.center
    robot.click(spot, spot)
    assert robot.screen == "MoreRules"
    stacked(robot, *KING_FIRST, prisoners=True)
    play(robot, "space")
    robot.press("escape", "return", "return")
    robot.wait(1)
    assert robot.sight.caption[1] == TAKE


@pytest.mark.parametrize(("how", "gap"), [("enter", 0.3), ("enter", 1), ("pad", 0.3), ("mouse", 1)])
def test_the_result_stays_for_as_long_as_somebody_goes_on_tapping(robot, how, gap):
    def tap():
        if how == "mouse":
            robot.click((450 + 60 * (len(screens) % 2), 660))  # the felt, and later Again
        else:
            robot.press("return") if how == "enter" else robot.push("A")

    stacked(robot, "AS KS", "2D 3D")
    robot.hasty, screens = True, []
    for _ in range(30):
        tap()
        robot.wait(gap, frame=gap)
        screens.append(robot.screen)
    assert set(screens[15:]) == {"Result"}
    robot.wait(1.3)
    tap()
    assert robot.screen == "TableScene"


@pytest.mark.parametrize("key", ["space", "return"])
def test_a_run_of_flips_never_answers_for_a_prisoner_worth_taking(robot, key):
    stacked(robot, *KING_FIRST, prisoners=True)
    robot.hasty = True
    for _ in range(12):
        robot.press(key)
        robot.wait(0.3)
    assert robot.table.match.choices == []
    robot.wait(0.5)
    robot.press(key)
    assert len(robot.table.match.choices) == 1


def test_a_run_of_enters_takes_no_poor_prisoner_and_plays_none(robot):
    match = stacked(robot, *EASY, prisoners=True)
    robot.hasty = True
    for _ in range(12):
        robot.press("return")
        robot.wait(0.3)
    assert set(match.choices) <= {"pass"}


def test_nobody_who_knows_the_way_is_held_up(robot):
    robot.hasty = True
    robot.tap("Options", "Keys and pads")
    robot.press("escape", "escape", "up", "left", "return")
    assert robot.screen == "TableScene"
    for _ in range(10):  # tapping on, from the very press that dealt
        robot.press("return")
        robot.wait(0.3)
    assert robot.table.match.actions > 1


@pytest.mark.parametrize(
    ("page", "label", "least", "most"),
    [
        (["Options"], "Volume", "Off", "100%"),
        (["Options"], "Speed", "½×", "3×"),
        (RULES, "Players", "2", "4"),
        (RULES, "Cards down", "0", "5"),
        ([*RULES, "The game ends"], "Battle limit", "None", "500"),
    ],
)
def test_a_quantity_stops_at_its_ends(robot, page, label, least, most):
    robot.tap(*page, label)
    for key, end, arrow in (("right", most, "›"), ("left", least, "‹")):
        for _ in range(11):
            robot.app.scene.handle(Intent(Do[key.upper()]))
        robot.press(key)
        row = robot.sight.beside(label)
        if arrow in row.words:
            assert (end in row.words, list(filter(row.is_idle, "‹›"))) == (True, [arrow])
        else:
            assert row.chosen(label) == end


@pytest.mark.parametrize(("key", "volume"), [("left", 20), ("right", 40)])
def test_a_quantity_from_an_edited_file_steps_to_its_neighbour(robot, key, volume):
    robot.settings.volume = 25
    robot.tap("Options")
    robot.press("down", key)
    assert robot.settings.volume == volume


def test_a_time_lapse_belongs_to_one_autoplay(robot):
    robot.deal(seated(), 1)
    robot.press("=", "g", *"======")
    assert "60×" in robot.sight.words and robot.sight.is_idle(":plus")
    robot.press("g")
    assert "2×" in robot.sight.words
    robot.press("g")
    assert "2×" in robot.sight.words
    robot.press(*"=====")
    robot.deal(seated(), 2)
    assert ("2×" in robot.sight.words, robot.settings.speed) == (True, 2)
    robot.press(*"=====")
    assert "3×" in robot.sight.words


def test_a_stray_key_gives_no_choice_away(robot):
    stacked(robot, *KING_FIRST, prisoners=True)
    play(robot, "space", "c")
    robot.wait(3, frame=1)
    assert robot.sight.caption[1] == TAKE


def test_finishing_during_a_skip_stops_at_that_battle(robot):
    setup = seated(people=0)
    robot.deal(setup, deal_where(setup, a_war))
    robot.until(lambda: robot.frame.moment == "war")
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_t, scancode=0, mod=0))
    robot.press("escape")  # in the same frame as the skip
    robot.tap("Finish after this battle", "Finish")
    robot.settle()
    robot.tap(":chart")
    assert robot.sight.beside("Battles").words[0] == "1"


def test_there_is_no_time_lapse_for_a_game_that_stops_to_ask(robot):
    robot.deal(seated(prisoners=True), 1)
    robot.press("g", *"=====")
    assert "3×" in robot.sight.words
    robot.press("c", "=")
    assert "10×" in robot.sight.words


@pytest.fixture
def choosing(robot):
    """Before battle 4. The rival has said "prisoner", and it is the person's turn to say."""
    stacked(robot, "AS 9S KS 3S 6S", "KD 2D AD 5D 7D", prisoners=True)
    play(robot, "space", "return", "space", "space")
    assert robot.sight.caption[1] == "Next, the Archer plays the prisoner: the King"


def test_finishing_at_a_question_ends_the_game_with_no_card_laid(robot, choosing):
    robot.tap(":pause", "Resign", "Resign")
    robot.wait(2)
    assert robot.sight.caption == ["The Archer wins this one", "You resigned"]
    assert "KS" in robot.sight.home(1).faces
    robot.tap(":pause")
    assert not [words for words in robot.sight.words if words.startswith(("Finish", "Play on"))]


def test_a_question_has_the_number_of_its_battle(robot):
    stacked(robot, *KING_FIRST, prisoners=True)
    for key, question, number in [("space", "the King", 1), ("return", "your prisoner", 2)]:
        play(robot, key)
        assert question in robot.sight.caption[1] and f"Battle {number}" in robot.sight.words


def test_a_question_cannot_be_skipped(robot):
    stacked(robot, *KING_FIRST, prisoners=True)
    robot.press("g")
    assert not robot.sight.is_idle(":skip")
    for question in ("click the King", "click your prisoner"):
        robot.settle()
        play(robot, "t")
        assert question in robot.sight.caption[1] and robot.sight.is_idle(":skip")
        robot.press("return")
