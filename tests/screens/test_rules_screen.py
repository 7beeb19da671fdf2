"""Rules and variants, and its two other pages."""

import pytest
from helpers import seated
from senses import Sight
from visiting import faces, tap_faces

from war_game.rules import Rules
from war_game.ui.words import figures


@pytest.fixture(autouse=True)
def _rules(robot):
    robot.tap("Choose a game", "Rules and variants")


def panel(robot):
    """The lesson's, which is the one with cards on it."""
    at = robot.sight.cards[0].rect.center
    return next(box.rect for box in robot.sight.of("box") if box.rect.collidepoint(at))


def lesson(robot):
    return robot.sight.within(panel(robot)).words[0]


def rows(robot):
    return Sight(mark for mark in robot.sight if not panel(robot).collidepoint(mark.rect.center))


def turn_to(robot, label):
    for page in ("The game ends", "More rules"):
        if label not in rows(robot).words:
            robot.tap(*[":back"] * (robot.screen != "RulesAndVariants"), page)


def test_the_first_page_has_all_the_printed_rules_with_every_choice_on_show(robot):
    assert {
        row: rows(robot).beside(row).words[:-1] for row in ("Players", "Cards down", "Aces")
    } == {
        "Players": list("234"),
        "Cards down": list("012345"),
        "Aces": ["High", "Low"],
    }
    variants = {"Automatic War", "Peace", "Prisoners of War", "Underdog"}
    assert {*variants, "Last card stands", "You lose"} < set(rows(robot).words)


@pytest.mark.parametrize(
    ("label", "field", "value", "shown", "summary", "title"),
    [
        ("Cards down", "face_down", 5, "5", "Five down", "Multi-Card Wars"),
        ("Automatic War", "automatic_war", True, None, "Automatic War", "A two starts a war"),
        ("Peace", "peace", True, None, "Peace", "The lowest card wins"),
        ("Prisoners of War", "prisoners", True, None, "Prisoners of War", "Playing a prisoner"),
        ("Underdog", "underdog", True, None, "Underdog", "A hidden Jack"),
        ("Turn up", "turn_up", "from_hand", "Hand of three", "Hand of three", "Play from a hand"),
        ("Turn up", "turn_up", "sum", "Addition", "Addition", "Two cards make"),
        ("Turn up", "turn_up", "difference", "Subtraction", "Subtraction", "Two cards make"),
        ("Turn up", "turn_up", "product", "Multiplication", "Multiplication", "Two cards make"),
        ("Only the tied fight", "tied_only", True, None, "Only the tied fight", "Only the tied"),
        ("One pass", "one_pass", True, None, "One pass", "Once through the cards"),
        ("Deck", "deck", "jokers", "With jokers", "Jokers", "Four decks"),
        ("Running short", "short_war", "lose", "You lose", "Running short loses", "Running short"),
        ("War on", "war_on", "any_tie", "Any tie", "Any tie is a war", "Which ties"),
        ("Pick up", "pickup", "winner_first", "Winner’s first", "No shuffling", "Picking up"),
        ("Aces", "aces_low", True, "Low", "Aces low", "Aces high or low"),
        ("Battle limit", "battle_limit", 10, "›", "10 battles", "Shorter"),
        ("Stop when someone is out", "until_first_out", True, None, "Until someone is out", "Sho"),
        ("Wars to win", "wars_to_win", 1, "›", "First to 1 war", "Shorter"),
    ],
)
def test_each_row_sets_shows_and_explains_its_rule(
    robot, label, field, value, shown, summary, title
):
    robot.pick("Players", "3")
    turn_to(robot, label)
    robot.tap(rows(robot).beside(label).find(shown or label))
    assert robot.settings.setup.rules == Rules(players=3, **{field: value})
    if shown != "›":
        left = rows(robot).within(0, 80, 960, 560)
        assert left.chosen(label) == shown if shown else left.is_on(label)
    assert lesson(robot).startswith(title)
    robot.tap("Deal")
    assert summary in robot.sight.words


def test_strategy_is_made_by_its_four_rules_and_with_more_players_keeps_its_name(robot):
    robot.tap("More rules", "Hand of three", "Even deal")
    assert lesson(robot) == "The same ranks each"
    robot.tap(":back", "The game ends")
    assert rows(robot).is_idle("Only red scores")
    robot.tap("One pass", "Only red scores")
    assert (lesson(robot), robot.sight.words[1]) == ("Only red cards score", "Strategy")
    robot.tap(":back")
    robot.pick("Players", "3")
    robot.tap("More rules")
    assert rows(robot).is_idle("Even deal") and robot.sight.words[1] == "Strategy"


def test_a_click_on_a_rows_name_explains_it_and_changes_nothing(robot):
    robot.tap("Cards down")
    assert (lesson(robot), robot.settings.setup.rules) == ("Multi-Card Wars", Rules())


def test_the_endings_are_on_one_page_and_the_first_says_which_are_set(robot):
    assert robot.sight.beside("The game ends").words[0] == "When one has every card"
    robot.tap("The game ends", "15 min")
    assert lesson(robot) == "Rounds until the bell"
    assert [words for words in robot.sight.words if words.startswith("Stop when")] == [
        "Stop when someone is out"
    ]
    robot.tap("One pass", ":back")
    assert robot.sight.beside("The game ends").words[0] == "15 minutes · One pass"
    robot.tap("Deal")
    assert robot.table.match.setup == seated(minutes=15, one_pass=True)


def test_the_arrows_work_each_row_and_back_to_classic_undoes_them(robot):
    robot.tap("Cards down")
    robot.press("left", "left", "down", "right", "right", "down", "return")
    assert robot.settings.setup.rules == Rules(face_down=0, aces_low=True, short_war="lose")
    robot.tap("Back to Classic")
    assert robot.settings.setup.rules == Rules() and robot.sight.is_idle("Back to Classic")


def test_more_rules_names_what_is_set_there_and_escape_turns_back_a_page(robot):
    robot.resize((1280, 720))
    robot.tap("More rules", "2 to 10", ":back")
    assert robot.sight.beside("More rules").words[0] == "Numbers deck"
    robot.tap("More rules")
    assert robot.sight.chosen("Deck") == "2 to 10"
    robot.press("escape")
    assert (robot.sight.words[0], robot.sight.focused[-1]) == ("Rules and variants", "More rules")


@pytest.mark.parametrize(
    ("options", "label"),
    [
        ({"deck": "numbers"}, "Underdog"),
        ({"face_down": 0}, "Underdog"),
        ({"deck": "short"}, "Automatic War"),
        ({"deck": "numbers"}, "Aces"),
        ({"players": 2}, "War on"),
        ({"players": 2}, "Only the tied fight"),
        ({"one_pass": True}, "Pick up"),
        ({"one_pass": True, "players": 3}, "Stop when someone is out"),
        ({"people": 3, "players": 3, "minutes": 5}, "Stop when someone is out"),
        ({"turn_up": "from_hand"}, "Prisoners of War"),
        ({"turn_up": "sum"}, "Prisoners of War"),
        ({"players": 2}, "Stop when someone is out"),
    ],
)
def test_an_option_with_no_effect_is_faint_says_why_and_cannot_be_changed(robot, options, label):
    robot.pick("Players", "3")
    turn_to(robot, label)
    assert not rows(robot).is_idle(label)
    robot.settings.setup = setup = seated(**options)
    robot.press("tab")
    robot.tap(rows(robot).find(label))
    robot.press("right", "return")
    row = rows(robot).beside(label)
    assert (row.is_idle(label), len(row.words), len(row.of("box"))) == (True, 2, 1)
    assert robot.settings.setup == setup


def test_each_seat_says_who_is_the_computer_and_its_level_where_that_matters(robot):
    robot.pick("Players", "3")
    assert robot.sight.beside("Fox").words == ["Fox", "Computer", "Computer"]
    robot.tap("Prisoners of War")
    assert robot.sight.beside("Fox").words == ["Fox", "Normal", "Normal"]


def test_a_seat_leads_to_the_faces_and_back(robot):
    tap_faces(robot, "JC", "dog")
    assert (robot.screen, faces(robot.sight)) == ("RulesAndVariants", ["fox", "dog"])


def test_the_page_names_the_game_that_its_rules_make(robot):
    for label, game in [
        ("Low", "Aces low"),
        ("Underdog", "Underdog · Aces low"),
        ("High", "Underdog"),
    ]:
        robot.tap(rows(robot).find(label))
        assert robot.sight.words[1] == game
    robot.tap("Underdog")
    assert robot.sight.words[1] == "Classic"


def test_hands_with_no_ending_are_said_to_be_endless(robot):
    robot.tap("More rules", "Hand of three")
    assert "This may never end: add a clock or an ending" in robot.sight.words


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
