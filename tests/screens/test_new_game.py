"""Choosing the players and the rules."""

import pytest
from helpers import seated

from war_game.rules import Rules
from war_game.ui.words import figures

PRESETS = {
    "Classic": {},
    "Quick": {"battle_limit": 90, "until_first_out": True},
    "Little ones": {"deck": "numbers", "battle_limit": 20, "until_first_out": True},
    "Strategy": {"prisoners": True},
    "Chaos": {"automatic_war": True, "underdog": True, "face_down": 3, "deck": "jokers"},
}


@pytest.fixture(autouse=True)
def _new_game(robot):
    robot.tap("New game")


def hint(robot, label):
    return robot.sight.beside(label).words[-1]


def lesson(robot):
    return robot.sight.within(480, 440, 480, 170).words[0]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_sets_the_rules_and_keeps_the_players(robot, preset):
    robot.click("kind 1", "peace", "players")
    assert not any(map(robot.sight.is_lit, PRESETS))
    robot.tap(preset)
    setup = robot.settings.setup
    assert setup.rules == Rules(players=3, **PRESETS[preset])
    assert (setup.people, setup.who_wins) == ([0, 1], preset == "Little ones")
    assert list(filter(robot.sight.is_lit, PRESETS)) == [preset]


@pytest.mark.parametrize(
    ("label", "field", "value", "shown", "summary", "title"),
    [
        ("Cards down in a war", "face_down", 2, "2", "Two down", "Multi-Card Wars"),
        ("Automatic War", "automatic_war", True, None, "Automatic War", "A two starts a war"),
        ("Peace", "peace", True, None, "Peace", "The lowest card wins"),
        ("Prisoners of War", "prisoners", True, None, "Prisoners of War", "Playing a prisoner"),
        ("Underdog", "underdog", True, None, "Underdog", "A hidden Jack"),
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
    assert shown in robot.sight.focused if shown else robot.sight.is_on(label)
    assert lesson(robot).startswith(title)
    robot.tap("Deal")
    assert summary in robot.sight.words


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
    robot.tap("Little ones", "Peace", "Players")
    assert hint(robot, "More rules") == "Numbers deck · Until someone is out · Who wins?"
    robot.tap("More rules")
    assert robot.sight.beside("Deck").words[0] == "2 to 10"
    assert robot.sight.is_on("Who wins?")
    robot.tap("Who wins?")
    assert not robot.settings.setup.who_wins
    robot.press("escape")
    assert (robot.sight.words[0], robot.sight.focused[1]) == ("New game", "More rules")


@pytest.mark.parametrize(
    ("options", "label"),
    [
        ({"deck": "numbers"}, "Underdog"),
        ({"face_down": 0}, "Underdog"),
        ({"deck": "short"}, "Automatic War"),
        ({"deck": "numbers"}, "Aces low"),
        ({"players": 2}, "War on"),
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


def test_who_wins_is_not_offered_when_the_face_up_cards_do_not_decide(robot):
    robot.tap("Little ones", "Automatic War", "More rules", "Who wins?")
    assert not robot.settings.setup.asks_who_wins
    assert robot.sight.focused[-1].startswith("Not with")


def test_there_is_a_row_for_each_seat_and_levels_only_with_prisoners(robot):
    def seats():
        return [words for words in robot.sight.within(0, 195, 470, 240).words if words not in "‹›"]

    assert seats() == ["1", "Player 1", "Person", "2", "Computer", "Computer"]
    robot.click("prisoners", "players", "kind 1")
    assert seats()[3:] == ["2", "Computer", "Computer, hard", "3", "Computer 2", "Computer, normal"]


@pytest.mark.parametrize(
    ("speed", "said"), [(1, "Usually 2 to 3 minutes"), (3, "Usually about 1 minute")]
)
def test_the_estimate_follows_the_rules_and_the_speed(robot, speed, said):
    """Ninety battles, at 1.1 s and a press of 0.4 s each, and half a dozen wars."""
    robot.settings.speed = speed
    robot.tap("Quick")
    robot.until(lambda: robot.sight.within(200, 640, 500, 50).words)
    assert robot.sight.within(200, 640, 500, 50).words == [said]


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
    assert (robot.table.match.deal, robot.table.match.chosen) == (12, True)
    robot.tap("Menu", "New game", "Deal", "Start anew")
    assert not robot.table.match.chosen


def test_deal_zero_is_a_deal_number_and_nothing_is_a_random_one(robot):
    robot.tap(
        "More rules", "Random", "0", "Done", "0", "Erase", "Done", "Random", "0", "Done", "Deal"
    )
    assert (robot.table.match.deal, robot.table.match.chosen) == (0, True)


def test_a_name_is_typed_tapped_and_erased_and_kept_only_when_done(robot):
    robot.click("name 1")
    assert robot.sight.words[0] == "Who is player 2?"
    robot.tap("J", "O", "Space", "B")
    robot.type("oo ")
    robot.press("backspace", "backspace", "space")
    assert robot.sight.words[1] == "Jo Bo"
    robot.press("return")
    robot.click("name 0")
    robot.type("Nobody")
    robot.press("escape")
    assert robot.sight.beside("Jo Bo").words == ["2", "Jo Bo"]
    assert robot.settings.setup.names == ("Player 1", "Jo Bo")
    assert robot.settings.setup.people == [0]


def test_typing_replaces_an_old_name_unless_it_is_clicked_first(robot):
    for keys, name in [(["A", "N"], "An"), (["B", "O"], "Bo"), (["Bo", "B"], "Bob"), ([], "Bob")]:
        robot.click("name 0")
        robot.tap(*keys, "Done")
        assert robot.settings.setup.names[0] == name
    robot.click("name 0")
    robot.type(" Cy")
    assert robot.sight.words[1] == "Cy"


def test_a_name_past_the_limit_is_told_so(robot):
    robot.click("name 0")
    robot.type("ж" * 21)
    assert robot.sight.words[1:3] == ["ж" * 20, "At most 20 letters"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Sam", "Sam", "Sam 2", " Sam "), ("Sam", "Sam 2", "Sam 2 2", "Sam 3")),
        (("i" * 20,) * 4, tuple("i" * 20 + end for end in ("", " 2", " 3", " 4"))),
        (("", " ", "\u200b", "\u0301"), ("Player 1", "Player 2", "Player 3", "Player 4")),
        (("Zoe\u0308", "a\0b\nc", "i" * 99, "Ελένη"), ("Zoë", "ab c", "i" * 20, "Ελένη")),
        (("<b>", "\"'{0}%s", "../../x", "😀"), ("<b>", "\"'{0}%s", "../../x", "😀")),
    ],
)
def test_any_name_is_only_text_from_the_table_to_the_records(robot, typed, shown):
    robot.deal(seated(people=4, players=4, names=typed, battle_limit=1), 1)
    robot.press("g")
    assert tuple(plate[1] for plate in robot.sight.plates) == shown
    robot.settle()
    assert set(shown) < set(robot.sight.words)
    robot.press("escape")
    robot.tap("Records")
    assert set(shown) < set(robot.sight.beside("PLAYER").words)
