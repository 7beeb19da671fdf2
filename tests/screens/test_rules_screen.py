"""Rules and variants, and its second page."""

import pygame
import pytest
from helpers import seated
from senses import Sight
from visiting import faces, tap_faces

from war_game.rules import Rules
from war_game.ui.words import figures

LESSON = pygame.FRect(480, 485, 480, 130)


@pytest.fixture(autouse=True)
def _rules(robot):
    robot.tap("Choose a game", "Rules and variants")


def hint(robot, label):
    return robot.sight.beside(label).words[-1]


def lesson(robot):
    return robot.sight.within(LESSON).words[0]


@pytest.mark.parametrize(
    ("label", "field", "value", "shown", "summary", "title"),
    [
        ("Cards down in a war", "face_down", 2, "2", "Two down", "Multi-Card Wars"),
        ("Automatic War", "automatic_war", True, None, "Automatic War", "A two starts a war"),
        ("Peace", "peace", True, None, "Peace", "The lowest card wins"),
        ("Prisoners of War", "prisoners", True, None, "Prisoners of War", "Playing a prisoner"),
        ("Underdog", "underdog", True, None, "Underdog", "A hidden Jack"),
        ("Turn up", "turn_up", "from_hand", "Hand of three", "Hand of three", "Play from a hand"),
        ("Only the tied fight", "tied_only", True, None, "Only the tied fight", "Only the tied"),
        ("One pass", "one_pass", True, None, "One pass", "Once through the cards"),
        ("Deck", "deck", "jokers", "With jokers", "Jokers", "Four decks"),
        ("Running short", "short_war", "lose", "You lose", "Running short loses", "Running short"),
        ("War on", "war_on", "any_tie", "Any tie", "Any tie is a war", "Which ties"),
        ("Pick up", "pickup", "winner_first", "Winner’s first", "No shuffling", "Picking up"),
        ("Aces low", "aces_low", True, None, "Aces low", "An Ace counts as one"),
        ("Battle limit", "battle_limit", 10, "10", "10 battles", "Shorter"),
        ("Stop when someone is out", "until_first_out", True, None, "Until someone is out", "Sho"),
        ("Wars to win", "wars_to_win", 1, "1 war", "First to 1 war", "Shorter"),
    ],
)
def test_each_row_sets_shows_and_explains_its_rule(
    robot, label, field, value, shown, summary, title
):
    robot.tap("Players")
    if label not in robot.sight.words:
        robot.tap("More rules")
    robot.tap(label)
    assert robot.settings.setup.rules == Rules(players=3, **{field: value})
    rows = Sight(mark for mark in robot.sight if not LESSON.collidepoint(mark.rect.center))
    assert shown in rows.focused if shown else rows.is_on(label)
    assert lesson(robot).startswith(title)
    robot.tap("Deal")
    assert summary in robot.sight.words


def test_turn_up_goes_on_to_the_three_sums_which_have_a_lesson_of_their_own(robot):
    robot.tap("Turn up")
    for shown, turn_up in [
        ("Addition", "sum"),
        ("Subtraction", "difference"),
        ("Multiplication", "product"),
    ]:
        robot.tap("Turn up")
        assert robot.settings.setup.rules == Rules(turn_up=turn_up)
        assert (robot.sight.focused[0], lesson(robot)) == (shown, "Two cards make a sum")
    robot.tap("More rules", "Ask the sums", "Deal")
    assert "Multiplication · Ask the sums" in robot.sight.words


def test_the_clock_has_four_lengths_and_is_no_rule(robot):
    assert robot.sight.beside("Clock").words[0] == "Off"
    for minutes in (3, 5, 10, 15, 15):
        robot.tap("Clock")
        assert robot.sight.focused[0] == f"{minutes} minutes"
    assert lesson(robot) == "Done by bedtime"
    robot.tap("Deal")
    assert (robot.table.match.setup.minutes, robot.table.match.setup.rules) == (15, Rules())
    assert "15 minutes" in robot.sight.words


def test_stopping_when_a_person_is_out_is_no_rule_either(robot):
    robot.tap("More rules", "Stop when a person is out")
    assert robot.sight.is_on("Stop when a person is out") and lesson(robot) == "Shorter games"
    robot.tap(":back")
    assert hint(robot, "More rules") == "Until a person is out"
    robot.tap("Deal")
    assert robot.table.match.setup.until_person_out and robot.table.match.setup.rules == Rules()


def test_the_battle_limit_of_prisoners_can_be_tried_and_put_back(robot):
    robot.tap(":back", "Prisoners", "Rules and variants", "More rules", "Battle limit")
    assert robot.sight.words[1] == "Our rules"
    robot.press("left")
    assert robot.sight.words[1] == "Prisoners"


def test_the_lesson_stands_clear_of_the_last_row(robot):
    row, panel = map(robot.sight.ground, ("Turn up", lesson(robot)))
    assert panel.rect.top - row.rect.bottom >= 4


def test_left_and_its_arrow_step_back_and_switch_off(robot):
    robot.tap("Cards down in a war")
    robot.tap(robot.sight.beside("Cards down in a war").find("‹"))
    assert robot.settings.setup.rules.face_down == 1
    robot.press("left", "down", "right", "right", "down", "return", "left", "left")
    assert robot.settings.setup.rules == Rules(face_down=0, automatic_war=True)
    assert (robot.sight.is_on("Automatic War"), robot.sight.is_on("Peace")) == (True, False)
    robot.tap("Deal")
    assert "None down · Automatic War" in robot.sight.words


def test_more_rules_names_what_is_set_there_and_escape_turns_back_a_page(robot):
    robot.tap(":back", "Little ones", "Rules and variants", "Peace", "Players")
    assert hint(robot, "More rules") == "Numbers deck · One pass · Who wins?"
    robot.tap("More rules")
    assert robot.sight.beside("Deck").words[0] == "2 to 10"
    assert robot.sight.is_on("Who wins?")
    robot.tap("Who wins?")
    assert not robot.settings.setup.who_wins
    robot.press("escape")
    assert (robot.sight.words[0], robot.sight.focused[1]) == ("Rules and variants", "More rules")


@pytest.mark.parametrize(
    ("options", "label"),
    [
        ({"deck": "numbers"}, "Underdog"),
        ({"face_down": 0}, "Underdog"),
        ({"deck": "short"}, "Automatic War"),
        ({"deck": "numbers"}, "Aces low"),
        ({"players": 2}, "War on"),
        ({"players": 2}, "Only the tied fight"),
        ({"one_pass": True}, "Pick up"),
        ({"one_pass": True, "players": 3}, "Stop when someone is out"),
        ({"turn_up": "from_hand"}, "Prisoners of War"),
        ({"turn_up": "sum"}, "Prisoners of War"),
        ({"players": 2}, "Stop when someone is out"),
    ],
)
def test_the_menu_says_when_an_option_has_no_effect(robot, options, label):
    robot.tap("Players")
    if label not in robot.sight.words:
        robot.tap("More rules")
    assert not hint(robot, label).startswith("No effect")
    robot.settings.setup = seated(**options)
    robot.press("tab")
    assert hint(robot, label).startswith("No effect")


@pytest.mark.parametrize("rule", ["Automatic War", "Turn up"])
def test_who_wins_is_not_offered_when_the_face_up_cards_do_not_decide(robot, rule):
    robot.tap(":back", "Little ones", "Rules and variants")
    robot.tap(rule, "More rules", "Who wins?")
    assert not robot.settings.setup.for_children
    assert robot.sight.focused[-1].startswith("Not with")


@pytest.mark.parametrize("rule", ["Prisoners of War", "Turn up"])
def test_there_is_a_row_for_each_seat_and_levels_only_with_prisoners_or_hands(robot, rule):
    def seats():
        top, bottom = robot.sight.ground("Players").rect.bottom, robot.sight.find("GAME").rect.top
        return [w for w in robot.sight.within(0, top, 470, bottom - top).words if w not in "‹›"]

    assert seats() == ["Fox", "The Archer"]
    robot.tap(rule, "Players", "Normal")
    assert seats() == ["Fox", "The Archer", "Normal", "The Minstrel", "Hard"]


def test_a_seats_row_leads_to_the_faces_and_back(robot):
    robot.tap("The Archer")
    tap_faces(robot, "dog")
    assert (robot.screen, faces(robot.sight)) == ("RulesAndVariants", ["fox", "dog"])


def test_the_page_names_the_game_that_its_rules_make(robot):
    for label, game in [
        ("Peace", "Our rules"),
        ("Peace", "Classic"),
        ("Turn up", "Our rules"),
        ("More rules", "Our rules"),
        ("One pass", "Strategy"),
    ]:
        robot.tap(label)
        assert robot.sight.words[1] == game


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        ((5, 50), "Usually under a minute"),
        ((50, 70), "Usually about 1 minute"),
        ((360, 1200), "Usually 6 to 20 minutes"),
        ((300, float("inf")), "From 5 minutes to hours"),
        ((float("inf"),) * 2, "Usually many hours"),
    ],
)
def test_lengths_are_said_plainly(seconds, said):
    assert figures.usual_length(*seconds) == said


def test_a_deal_number_is_for_one_game(robot):
    robot.tap("More rules", "Random")
    robot.type("1x")
    assert "Only digits, please" in robot.sight.words
    robot.type("2")
    robot.press("return")
    assert robot.sight.beside("Deal number").words[0] == "12"
    robot.tap("Deal")
    assert (robot.table.match.deal, robot.table.match.deal_picked) == (12, True)
    robot.tap(":pause", "Choose a game", "Deal")
    assert not robot.table.match.deal_picked


def test_deal_zero_is_a_deal_number_and_nothing_is_a_random_one(robot):
    robot.tap(
        "More rules", "Random", "0", "Done", "0", "Erase", "Done", "Random", "0", "Done", "Deal"
    )
    assert (robot.table.match.deal, robot.table.match.deal_picked) == (0, True)
