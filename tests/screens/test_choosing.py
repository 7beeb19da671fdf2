"""Choosing a game by its picture, and the family's own rules."""

import pytest
from helpers import seated
from senses import Robot
from visiting import faces, picture

from war_game.rules import Rules

PRESETS = {
    "Little ones": {"deck": "numbers", "battle_limit": 20, "until_first_out": True},
    "Quick": {"battle_limit": 90, "until_first_out": True},
    "Classic": {},
    "Strategy": {"prisoners": True},
    "Chaos": {"automatic_war": True, "underdog": True, "face_down": 3, "deck": "jokers"},
}
GAMES = [*PRESETS, "Our rules"]
OURS = ("Rules and variants", "Peace", "Cards down in a war", ":back")


def ticked(robot):
    return [game for game in GAMES if "icons/tick" in robot.sight.beside(game).pictures]


def test_faces_are_above_a_different_picture_for_each_game_and_deal_is_below(robot):
    robot.tap("Choose a game")
    sight = robot.sight
    drawn = [
        [what for what in sight.beside(game).pictures if what.startswith("pictures/")]
        for game in GAMES
    ]
    assert len({what for [what] in drawn}) == 6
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
    setup = robot.table.match.setup
    assert setup.rules == Rules(players=3, **PRESETS[preset])
    assert (setup.players, setup.who_wins) == (before.players, preset == "Little ones")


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
    assert (named[:2], rest) == (["Jokers", "Two down"], f"and {7 - len(named)} more")


@pytest.mark.parametrize(
    ("speed", "said"), [(1, "Usually 2 to 3 minutes"), (3, "Usually about 1 minute")]
)
def test_the_estimate_follows_the_rules_and_the_speed(robot, speed, said):
    """Ninety battles, at about a second and a press of 0.4 s each, and half a dozen wars."""

    def estimate():
        return [words for words in robot.sight.words if words.startswith("Usually")]

    robot.settings.speed = speed
    robot.tap("Choose a game", "Quick")
    robot.until(estimate)
    assert estimate() == [said]
