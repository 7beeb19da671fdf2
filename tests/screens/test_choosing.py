"""Choosing a game by its picture, and the family's own rules."""

from dataclasses import replace

import pytest
from helpers import seated
from senses import Robot
from visiting import faces, picture

from war_game.rules import Rules
from war_game.setup import Setup

COUNTING = Rules(deck="numbers", face_down=0, one_pass=True)
CHAOS = Rules(automatic_war=True, underdog=True, face_down=3, deck="jokers")
PRESETS = {
    "Little ones": Setup(COUNTING, who_wins=True),
    "Sums": Setup(replace(COUNTING, turn_up="sum"), who_wins=True),
    "Quick": Setup(minutes=5, until_person_out=True),
    "Classic": Setup(),
    "Strategy": Setup(Rules(turn_up="from_hand", one_pass=True)),
    "Prisoners": Setup(Rules(prisoners=True, battle_limit=180), until_person_out=True),
    "Chaos": Setup(CHAOS, until_person_out=True),
}
GAMES = [*PRESETS, "The court", "Our rules"]
OURS = ("Rules and variants", "Peace", "Cards down in a war", ":back")


def ticked(robot):
    return [game for game in GAMES if "icons/tick" in robot.sight.beside(game).pictures]


def steps(robot):
    """The signs on the buttons between the rules and Deal, with a star by the one that is lit."""
    sight = robot.sight
    rules = sight.ground("Rules and variants").rect
    row = sight.within(rules.right, rules.y, sight.ground("Deal").rect.x - rules.right, rules.h)
    return " ".join(sign + "*" * row.is_lit(sign) for sign in row.words if len(sign) < 3)


def note(robot, game):
    return robot.sight.beside(game).words[1]


def estimate(robot):
    def said():
        return [words for words in robot.sight.words if words.startswith("Usually")]

    robot.until(said)
    return said()[0]


def test_faces_are_above_a_different_picture_for_each_game_and_deal_is_below(robot):
    robot.tap("Choose a game")
    sight = robot.sight
    drawn = [
        [what for what in sight.beside(game).pictures if what.startswith("pictures/")]
        for game in GAMES
    ]
    assert len({what for [what] in drawn}) == 9
    tiles = [sight.ground(game).rect for game in GAMES]
    assert faces(sight) == ["fox", "JC"]
    assert max(face.rect.bottom for face in sight.of("face")) < min(tile.top for tile in tiles)
    assert max(tile.bottom for tile in tiles) < sight.ground("Deal").rect.top
    assert (ticked(robot), sight.focused) == (["Classic"], ["Deal"])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_sets_the_rules_and_keeps_the_players(robot, preset):
    robot.settings.setup = before = seated(people=2, players=3, peace=True, level="hard")
    robot.tap("Choose a game", preset)
    assert ticked(robot) == [preset]
    robot.press("return")
    rules = replace(PRESETS[preset].rules, players=3)
    assert robot.table.match.setup == replace(PRESETS[preset], rules=rules, players=before.players)
    assert preset in robot.sight.words


@pytest.mark.parametrize(
    ("game", "sign", "signs", "said", "changes"),
    [
        ("Little ones", "10", "10* K", "Numbers up to ten", {}),
        (
            "Little ones",
            "K",
            "10 K*",
            "With the court cards",
            {"deck": "standard", "aces_low": True},
        ),
        ("Sums", "+", "+* − ×", "Addition", {}),
        ("Sums", "−", "+ −* ×", "Subtraction", {"turn_up": "difference"}),
        ("Sums", "×", "+ − ×*", "Multiplication", {"turn_up": "product"}),
    ],
)
def test_the_childrens_games_step_up(robot, game, sign, signs, said, changes):
    robot.tap("Choose a game", game, sign, game)
    assert (ticked(robot), steps(robot), note(robot, game)) == ([game], signs, said)
    robot.tap("Deal")
    assert robot.table.match.setup == Setup(replace(PRESETS[game].rules, **changes), who_wins=True)


def test_quicks_steps_are_the_minutes_on_its_clock(robot):
    robot.tap("Choose a game", "Quick")
    assert steps(robot) == "3 5* 10 15"
    for minutes in (3, 10, 15):
        robot.tap(str(minutes))
        assert (ticked(robot), note(robot, "Quick")) == (["Quick"], f"{minutes} minutes")
        assert robot.settings.setup == replace(PRESETS["Quick"], minutes=minutes)


def test_the_other_games_have_no_steps(robot):
    robot.tap("Choose a game", *OURS)
    for game in ("Classic", "Strategy", "Prisoners", "Chaos", "Our rules"):
        robot.tap(game)
        assert (ticked(robot), steps(robot)) == ([game], "")


def test_chaos_is_gentler_with_a_fourth_player_and_as_it_was_without(robot):
    robot.settings.setup = seated(players=3)
    robot.tap("Choose a game", "Chaos", ":plus", "Owl")
    assert ticked(robot) == ["Chaos"]
    assert robot.settings.setup.rules == replace(CHAOS, players=4, face_down=1, tied_only=True)
    robot.tap("Owl", "Nobody")
    assert (ticked(robot), robot.settings.setup.rules) == (["Chaos"], replace(CHAOS, players=3))


def test_the_court_is_a_screen_of_its_own_and_leaves_the_chosen_game_alone(robot):
    robot.tap("Choose a game", "Chaos", "The court")
    assert robot.sight.words[0] == "The court"
    robot.tap("Challenge", ":pause", "Choose a game")
    assert (ticked(robot), robot.settings.setup) == (["Chaos"], PRESETS["Chaos"])


def test_our_rules_leads_to_the_rules_until_there_are_some(robot):
    robot.tap("Choose a game", "Our rules")
    assert robot.screen == "RulesAndVariants"
    robot.tap("Peace", ":back")
    assert ticked(robot) == ["Our rules"]
    assert robot.sight.beside("Our rules").words == ["Our rules", "Peace"]


def test_no_preset_overwrites_the_familys_own_rules(robot):
    robot.tap("Choose a game", *OURS)
    for preset in PRESETS:
        robot.tap(preset)
        assert robot.sight.beside("Our rules").words[1] == "Two down · Peace"
    robot.tap("Our rules", "Deal")
    assert robot.table.match.setup.rules == Rules(peace=True, face_down=2)


def test_our_rules_outlast_a_game_of_a_preset_and_closing_the_window(home):
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game", *OURS, "Little ones", "Deal")
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game")
        assert ticked(robot) == ["Little ones"]
        robot.tap(picture(robot.sight, "game-ours"), "Deal")
        setup = robot.table.match.setup
        assert (setup.rules, setup.who_wins) == (Rules(peace=True, face_down=2), False)


def test_the_latest_three_of_our_rules_are_its_steps_tomorrow_too(home):
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game")
        for rule in ("Peace", "Underdog", "Automatic War", "Clock"):
            robot.tap("Rules and variants", rule, ":back", "Classic")
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game", "Our rules")
        assert (steps(robot), note(robot, "Our rules")) == ("1 2 3*", "3 minutes")
        for sign, said in [("1", "Underdog"), ("3", "3 minutes"), ("2", "Automatic War")]:
            robot.tap(sign)
            assert note(robot, "Our rules") == said
        robot.tap("Deal")
        assert robot.table.match.setup == Setup(Rules(automatic_war=True))


def test_the_same_rules_made_up_twice_are_one_of_the_three(robot):
    robot.tap("Choose a game")
    for rule in ("Peace", "Underdog", "Peace"):
        robot.tap("Classic", "Rules and variants", rule, ":back")
    assert (steps(robot), note(robot, "Our rules")) == ("1* 2", "Peace")


def test_our_rules_goes_back_to_the_ones_that_were_last_in_use(robot):
    robot.tap("Choose a game")
    for rule in ("Peace", "Underdog", "Peace"):
        robot.tap("Classic", "Rules and variants", rule, ":back")
    robot.tap("Classic", "Our rules")
    assert note(robot, "Our rules") == "Peace"


def test_more_players_for_a_preset_is_still_that_preset_and_our_rules_seat_them_too(robot):
    robot.tap("Choose a game", *OURS, "Quick", "Rules and variants", "Players", ":back")
    assert ticked(robot) == ["Quick"]
    robot.tap("Our rules", "Deal")
    assert robot.table.match.setup.rules == Rules(players=3, peace=True, face_down=2)


def test_a_rule_tried_on_a_preset_and_put_back_leaves_our_rules_alone(robot):
    robot.tap("Choose a game", *OURS, "Quick")
    robot.tap("Rules and variants", "Underdog", "Underdog", ":back")
    assert ticked(robot) == ["Quick"]
    assert robot.sight.beside("Our rules").words[1] == "Two down · Peace"


def test_a_list_of_rules_that_is_too_long_loses_whole_ones_and_says_how_many(robot):
    rules = {"deck": "jokers", "face_down": 2, "automatic_war": True, "peace": True}
    robot.settings.setup = seated(**rules, prisoners=True, underdog=True, aces_low=True)
    robot.tap("Choose a game")
    *named, rest = robot.sight.beside("Our rules").words[1].split(" · ")
    assert named == ["Jokers", "Two down", "Automatic War"][: max(len(named), 1)]
    assert rest == f"and {7 - len(named)} more"


@pytest.mark.parametrize(
    ("speed", "said"), [(1, "Usually 2 to 3 minutes"), (3, "Usually about 1 minute")]
)
def test_the_estimate_follows_the_rules_and_the_speed(robot, speed, said):
    """Ninety battles, at about a second and a press of 0.4 s each, and half a dozen wars."""
    robot.settings.speed, robot.settings.setup = speed, seated(battle_limit=90)
    robot.tap("Choose a game")
    assert estimate(robot) == said


def test_no_estimate_outlasts_the_clock(robot):
    robot.tap("Choose a game", "Quick", "3")
    assert estimate(robot) == "Usually about 3 minutes"


def test_sums_is_estimated_at_a_childs_pace(robot):
    """Nine sums for each child would be over in half a minute at the pace of Classic."""
    robot.settings.setup = seated(people=2)
    robot.tap("Choose a game", "Sums")
    assert 3 <= int(estimate(robot).split()[-2]) <= 6
