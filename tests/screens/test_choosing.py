"""Choosing a game by its picture, and the family's own rules."""

from dataclasses import replace

import pytest
from helpers import seated
from senses import Robot
from visiting import faces, picture, tap_faces

from war_game.games.setup import Setup
from war_game.rules import Rules
from war_game.ui.menus.setup_page import estimate_for

CHAOS = Rules(automatic_war=True, underdog=True, face_down=3, deck="jokers")
PRESETS = {
    "Classic": Setup(),
    "Chaos": Setup(CHAOS, minutes=5),
    "Strategy": Setup(Rules(turn_up="from_hand", one_pass=True, even_deal=True, red_scores=True)),
}
GAMES = [*PRESETS, "The court", "Our rules"]
LENGTHS = "One game", "3 min", "5 min", "10 min", "15 min"
AGAIN = ":pause", "Choose a game"


def ticked(robot):
    return [game for game in GAMES if "icons/tick" in robot.sight.beside(game).pictures]


def length(robot):
    [lit] = filter(robot.sight.is_lit, LENGTHS)
    return lit


def deal_own(robot, *switches):
    """From the chooser, and back to it."""
    robot.tap("Rules and variants", "Back to Classic", *switches, "Deal", *AGAIN)


def our_rules(robot):
    robot.tap("Our rules")
    return robot.sight.within(0, 90, 960, 630).words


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
    assert len({what for [what] in drawn}) == len(GAMES) == 5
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
    assert any(words.endswith(preset) for words in robot.sight.words)


def test_a_length_that_is_picked_stays_for_every_game(robot):
    robot.tap("Choose a game")
    for taps, lit in [
        (["Chaos"], "5 min"),
        (["Classic"], "One game"),
        (["10 min", "Chaos"], "10 min"),
        (["Classic"], "10 min"),
        (["Strategy"], "10 min"),
    ]:
        robot.tap(*taps)
        assert (ticked(robot), length(robot)) == (taps[-1:], lit)
    robot.tap("3 min", "Deal")
    assert robot.table.match.setup.minutes == 3


def test_chaos_is_gentler_with_a_fourth_player_and_as_it_was_without(robot):
    robot.settings.setup = seated(players=3)
    robot.tap("Choose a game", "Chaos", ":plus", "Owl")
    assert ticked(robot) == ["Chaos"]
    assert robot.settings.setup.rules == replace(CHAOS, players=4, face_down=1, tied_only=True)
    tap_faces(robot, "owl")
    robot.tap("Nobody")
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


def test_house_rules_are_found_by_name_after_five_other_games_and_a_restart(home):
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game", "Rules and variants", "Peace", "High")
        robot.pick("Cards down", "3")
        robot.tap("Deal", *AGAIN)
        for switches in (["Underdog"], ["Low"], ["You lose"], ["Automatic War"], ["Low", "Peace"]):
            deal_own(robot, *switches)
    with Robot(home, (800, 600)) as robot:
        robot.tap("Choose a game")
        assert our_rules(robot) == [
            *("Peace · Aces low", "Automatic War", "Running short loses", "Aces low", "Underdog"),
            "Three down · Peace",
        ]
        robot.tap("Three down · Peace")
        assert (ticked(robot), note(robot, "Our rules")) == (["Our rules"], "Three down · Peace")
        robot.tap("Deal")
        assert robot.table.match.setup == Setup(Rules(face_down=3, peace=True))


def test_a_clock_a_player_or_an_idle_option_makes_no_new_set(robot):
    robot.tap("Choose a game")
    deal_own(robot, "Peace")
    robot.tap("10 min", ":plus", "Owl", "Deal", *AGAIN, "Classic", "3 min", "Deal", *AGAIN)
    assert our_rules(robot) == ["Peace"]
    for underdog in (False, True):
        robot.deal(seated(face_down=0, underdog=underdog), 1)
    robot.tap(*AGAIN)
    assert our_rules(robot) == ["None down", "Peace"]


def test_our_rules_seat_whoever_is_playing(robot):
    robot.tap("Choose a game")
    deal_own(robot, "Peace")
    robot.tap("Classic", ":plus", "Owl", picture(robot.sight, "game-ours"), "Peace", "Deal")
    assert robot.table.match.setup.rules == Rules(players=3, peace=True)


def test_a_set_is_removed_only_by_holding_its_bin(robot):
    robot.tap("Choose a game")
    deal_own(robot, "Peace")
    deal_own(robot, "Underdog")
    robot.tap("Our rules", ":bin", "Hold to remove")
    assert robot.sight.words[:2] == ["Remove these rules?", "Peace"]
    robot.hold_down("Hold to remove")
    assert robot.sight.within(0, 90, 960, 630).words == ["Underdog"]


def test_at_a_hundred_sets_it_says_so_and_none_is_pushed_out(robot):
    kept = robot.settings.own = tuple(seated(battle_limit=n) for n in range(1, 101))
    robot.tap("Choose a game", "Rules and variants", "Peace")
    assert "Our rules is full, at 100. Remove one to keep these" in robot.sight.words
    robot.tap("Deal", *AGAIN, "Our rules", *[":next"] * 14)
    assert robot.settings.own == kept and "100 battles" in robot.sight.words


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


def test_a_clock_has_no_estimate_to_contradict_it(robot):
    robot.settings.setup = seated(people=4, players=4)
    robot.tap("Choose a game", "10 min")
    robot.wait(3)
    assert "Rounds until the bell, and the most crowns win" in robot.sight.words
    assert not [words for words in robot.sight.words if words.startswith("Usually")]


def test_one_set_up_has_one_estimate_on_every_screen_and_at_every_moment(robot):
    estimate_for.cache_clear()
    seen = set()
    for page in ("Choose a game", "Rules and variants", "More rules"):
        robot.tap(page)
        seen.add(estimate(robot))
        estimate_for.cache_clear()
        robot.until(lambda: robot.app.scene.at_rest)
        seen.add(estimate(robot))
    assert len(seen) == 1


def test_house_rules_that_were_never_dealt_outlast_choosing_another_game(robot):
    robot.tap("Choose a game", "Rules and variants", "Automatic War", ":back", "Chaos")
    assert our_rules(robot) == ["Automatic War"]


def test_back_from_numbers_leads_to_the_games_that_it_was_chosen_from(robot):
    robot.tap("Choose a game", "Numbers", ":back")
    assert "Who’s playing?" in robot.sight.words and "Chaos" in robot.sight.words
