"""The menus, by mouse alone, keyboard alone and pad alone."""

from dataclasses import fields

import pygame
import pytest
from helpers import played, seated

from war_game.rules import Rules
from war_game.setup import PRESETS
from war_game.ui import words

CHANGED = Rules(
    players=3,
    deck="jokers",
    face_down=2,
    automatic_war=True,
    peace=True,
    prisoners=True,
    underdog=True,
    short_war="lose",
    war_on="any_tie",
    pickup="winner_first",
    battle_limit=10,
    until_first_out=True,
    wars_to_win=1,
)


def widget(robot, name):
    return next(widget for widget in robot.app.scene.widgets() if widget.name == name)


def walk_to(robot, name, press):
    """Down to the widget's line, and then along it."""
    for _ in range(40):
        scene = robot.app.scene
        if scene.focus == name:
            return
        here, there = scene.focused(), widget(robot, name)
        beside = here and type(here).__name__ == "Button" and here.rect.y == there.rect.y
        press("right" if beside else "down")
    pytest.fail(f"{name} cannot be reached")


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def use(request, robot):
    def push(key):
        robot.push("A" if key == "return" else f"DPAD_{key.upper()}")

    def use(*names):
        for name in names:
            if request.param == "mouse":
                robot.click(name)
            else:
                press = robot.press if request.param == "keyboard" else push
                walk_to(robot, name, press)
                press("return")

    return use


def test_every_rule_a_name_and_a_deal_number_can_be_set(robot, use):
    use("New game", "players", "kind 1", "name 0", "Z", "O", "É", "Done")
    use("face_down", "automatic_war", "peace", "prisoners", "underdog", "kind 2", "More rules")
    use("deck", "short_war", "war_on", "pickup", "battle_limit", "until_first_out", "wars_to_win")
    use("deal", "4", "2", "Done", "Deal")
    match = robot.table.match
    assert all(getattr(CHANGED, field.name) != field.default for field in fields(Rules))
    assert (match.setup.rules, match.deal) == (CHANGED, 42)
    assert (match.setup.names, match.setup.people) == (("Zoé", "Player 2", "Computer"), [0, 1])
    assert match.setup.players[2].level == "hard"


def test_a_game_can_be_played_paused_finished_and_dealt_again(robot, use):
    use("first")
    match = robot.table.match
    robot.settle()
    use("Flip")
    robot.settle()
    assert match.actions == 1
    robot.table.focus = "Auto"  # Down steps through the buttons and back to the cards
    use("Auto", "Menu", "Finish after this battle")
    robot.settle()
    robot.wait(1)
    use("Same deal again")
    assert (robot.table.match.deal, robot.table.match.actions) == (match.deal, 0)


def test_every_option_can_be_changed(robot, use):
    use("Options", "Speed", "Volume", "Mute", "Reduced motion", "Who is winning?")
    use("Card backs", "Table", "Four-colour deck", "Full screen", "Back")
    chosen = robot.settings
    assert (chosen.speed, chosen.volume, chosen.back, chosen.felt) == (2, 80, "crimson", "blue")
    assert chosen.muted and chosen.reduced_motion and chosen.meter and chosen.four_colours
    assert (chosen.fullscreen, robot.screen) == (True, "Title")


def test_each_help_topic_has_a_page_of_its_own(robot):
    robot.click("How to play")
    pages = set()
    topics = [widget.name for widget in robot.app.scene.widgets()][:-1]
    for topic in topics:
        robot.click(topic)
        pages.add(pygame.image.tobytes(robot.photograph().subsurface(230, 90, 550, 430), "RGB"))
    assert len(pages) == len(topics) > 10


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_sets_the_rules_and_keeps_the_players(robot, preset):
    robot.click("New game", "kind 1", "peace", preset)
    assert robot.settings.setup.rules == PRESETS[preset].rules
    assert robot.settings.setup.people == [0, 1]
    assert widget(robot, preset).lit


def test_the_menu_says_when_an_option_has_no_effect(robot):
    robot.click("New game")
    assert "No effect" not in widget(robot, "underdog").hint
    robot.click("Little ones")
    assert "No effect" in widget(robot, "underdog").hint


def test_who_wins_is_not_offered_when_the_face_up_cards_do_not_decide(robot):
    robot.click("New game", "Little ones", "automatic_war", "More rules", "who_wins")
    assert not robot.settings.setup.asks_who_wins
    assert widget(robot, "who_wins").hint.startswith("Not with")


def test_levels_are_offered_only_with_prisoners(robot):
    robot.click("New game")
    assert widget(robot, "kind 1").value == "Computer"
    robot.click("prisoners")
    assert widget(robot, "kind 1").value == "Computer, normal"


def test_the_estimate_follows_the_options(robot):
    robot.click("New game")
    robot.until(lambda: robot.app.scene.estimate)
    classic = robot.app.scene.estimate
    robot.click("Quick")
    robot.until(lambda: robot.app.scene.estimate)
    assert robot.app.scene.estimate == "Usually 2 to 3 minutes" != classic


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
    assert words.usual_length(*seconds) == said


def test_a_deal_number_is_for_one_game(robot):
    robot.click("New game", "More rules", "deal")
    robot.type("1x2")
    robot.press("return")
    robot.click("Deal")
    assert (robot.table.match.deal, robot.table.match.chosen) == (12, True)
    robot.click("Menu", "New game", "Deal", "Start anew")
    assert not robot.table.match.chosen


def test_a_name_past_the_limit_is_told_so(robot):
    robot.click("New game", "name 0")
    robot.type("Ж" * 21)
    assert (robot.app.scene.text, robot.app.scene.complaint) == ("Ж" * 20, "At most 20 letters")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Sam", "Sam", "Sam 2", " Sam "), ("Sam", "Sam 2", "Sam 2 2", "Sam 3")),
        (("", " ", "\u200b", "\u0301"), ("Player 1", "Player 2", "Player 3", "Player 4")),
        (("Zoe\u0308", "a\0b\nc", "x" * 99, "Ελένη"), ("Zoë", "ab c", "x" * 20, "Ελένη")),
        (("<b>", "\"'{0}%s", "../../x", "😀"), ("<b>", "\"'{0}%s", "../../x", "😀")),
    ],
)
def test_any_name_is_only_text_from_the_table_to_the_records(robot, typed, shown):
    robot.settings.setup = seated(people=4, players=4, names=typed, battle_limit=1)
    robot.press("return", "g")
    robot.settle()
    robot.press("escape")
    robot.click("Records")
    assert {tally.name for tally in robot.app.scene.standings.tallies} == set(shown)


def test_the_story_counts_what_happened():
    match = played(seated(face_down=3), 3)
    story, winner = match.story, match.game.outcome.winner
    assert len(story.counts) == match.game.battles + 1
    assert len(story.wars) == sum(seat.wars for seat in match.game.table.seats)
    swings = [abs(b[0] - a[0]) for a, b in zip(story.counts, story.counts[1:], strict=False)]
    assert max(swings) < story.biggest_pot <= 2 * max(swings) + 4
    low = min(counts[winner] for counts in story.counts)
    assert story.best_comeback() == (winner, low, 52)


def test_enter_plays_although_the_window_opened_under_the_mouse(robot):
    over_quit = robot.app.canvas.pixel(widget(robot, "Quit").rect.center)
    robot.post(pygame.MOUSEMOTION, pos=over_quit, rel=(0, 0))
    robot.press("return")
    assert (robot.screen, robot.app.running) == ("TableScene", True)
