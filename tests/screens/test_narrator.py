"""The narrator says what a parent would, and has a recording of all of it."""

from functools import partial
from random import Random

import pupil
import pygame
import pytest
from helpers import EASY, play, seated, stacked
from phrases import phrases
from visiting import portrait

from war_game.assets import asset
from war_game.family.players import ANIMALS, COURT, RARE
from war_game.games.presets import PRESETS
from war_game.games.setup import ready_made
from war_game.numbers.steps import STEPS
from war_game.ui.device.narrator import Narrator, recording_path
from war_game.ui.kit.routes import Go
from war_game.ui.words import language

VOICES = sorted(folder.name for folder in asset("voice").iterdir())
WAR = "7H 2C KC 5C 4C", "7S AD 9D 6D 4D"
KING_WINS, FOX_WINS = ["the king", "beats the nine"], ["fox", "wins the game"]


def hear(robot, *keys, seconds=8):
    """All that is said from these presses on, as one text."""
    robot.said()
    robot.press(*keys)
    robot.wait(seconds)
    return " ".join(robot.said())


@pytest.mark.parametrize("code", VOICES)
def test_every_phrase_has_a_clip_of_its_own_and_no_clip_is_spare(code):
    language.choose([code])
    assert sorted(map(asset, map(recording_path, phrases()))) == sorted(
        asset(f"voice/{code}").iterdir()
    )


GAMES = [*map(ready_made, PRESETS), seated(minutes=3, battle_limit=2)] + [
    seated(one_pass=True, turn_up=topic, deck="jokers", peace=peace)
    for topic in ("one", "sum", "difference", "product")
    for peace in (False, True)
]


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_all_that_is_said_in_a_game_has_been_recorded(robot, monkeypatch, number):
    rng, asked = Random(number), set()
    language.choose([VOICES[number % len(VOICES)]])
    monkeypatch.setattr(Narrator, "set_line", lambda _, line, on: asked.update(line))
    monkeypatch.setattr(robot.app, "_draw", lambda: None)
    company = seated(rng.choice((1, 2)), players=4).players
    robot.deal(GAMES[number].played_by(company[: rng.choice((2, 3, 4))]), number)
    for _ in range(40):
        robot.settle(frame=0.25)
        if robot.screen != "TableScene":
            break
        asked.update(phrase for widget in robot.table.widgets() for phrase in widget.narration)
        if question := robot.dealer.question:
            robot.dealer.answer(rng.choice(question.answers))
        else:
            robot.press("space")
    assert len(asked) > 4 and set(map(recording_path, asked)) <= set(map(recording_path, phrases()))


@pytest.mark.parametrize("face", [ANIMALS[-1], RARE[-1]])
def test_a_winner_is_called_after_their_portrait_whatever_their_name(robot, face):
    robot.settings.voice = "always"
    match = stacked(robot, "AS", "2D", names=["Zoë"])
    fox, rival = match.setup.players
    robot.family.change(type(fox)(fox.id, face, "Zoë"))
    robot.app.follow(Go.TABLE)
    robot.settle()
    assert (
        rival.face in COURT
        and hear(robot, "space") == f"the ace beats the two {face} wins the game"
    )


@pytest.mark.parametrize("place", range(len(STEPS)))
def test_all_that_is_said_in_numbers_has_been_recorded(robot, monkeypatch, place):
    """One answer in three is wrong, so the help is heard too."""
    lines = set()
    language.choose([VOICES[place % len(VOICES)]])
    monkeypatch.setattr(Narrator, "set_line", lambda _, line, on: lines.update(line))
    pupil.sit_down(robot, *[STEPS[place].id] * (1 + place % 2))
    pupil.play_through(robot, right=lambda turn: turn % 3)
    assert len(lines) > 15 and set(map(recording_path, lines)) <= set(
        map(recording_path, phrases())
    )


def asked(robot, fact):
    """What is said as a child flips the cards of this fact."""
    pupil.sit_down(robot, "times 9")
    robot.said()
    pupil.flip(robot, fact, wait=False)
    robot.wait(5)
    return " ".join(robot.said())


def test_a_child_is_asked_for_the_higher_card_helped_and_told_why(robot):
    assert asked(robot, "higher 7 4") == "which card is higher"
    robot.tap(pupil.choices(robot.sight)[4])
    robot.wait(4)
    assert robot.said()[:2] == ["let s count together", "1"]
    robot.tap(pupil.choices(robot.sight)[7])
    robot.wait(8)
    assert " ".join(robot.said()) == "7 is more than 4 good try the archer takes these"


def test_a_sum_is_said_counted_out_after_a_miss_and_said_again_with_its_answer(robot):
    assert asked(robot, "sum 3 2") == "3 plus 2 how many altogether"
    counted = hear(robot, "9", seconds=8)
    assert counted == "let s count together 1 2 3 4 5 3 plus 2 how many altogether"
    assert hear(robot, "5", seconds=4).startswith("3 plus 2 equals 5")


def test_with_two_children_it_says_whose_turn_it_is(robot):
    pupil.sit_down(robot, "add 5", "add 5")
    assert "your turn fox" in hear(robot)
    pupil.flip(robot, "sum 3 2")
    assert "your turn owl" in hear(robot, "5")


def test_a_button_repeats_the_question(robot):
    question = asked(robot, "sum 3 2")
    robot.tap(":speaker")
    robot.wait(4)
    assert " ".join(robot.said()) == question != ""


def test_it_reads_out_what_is_under_the_pointer_once(robot):
    def pointed(mark):
        robot.said()
        for _ in range(3):
            robot.point_at(mark)
            robot.wait(1.5)
        return robot.said()

    assert pointed(robot.sight.find("Choose a game")) == ["choose a game"]
    assert pointed(robot.sight.find("Numbers"))[0] == "numbers"
    robot.tap("Choose a game")
    robot.click("seat 0")
    assert pointed(portrait(robot.sight, "panda")) == ["panda"]


@pytest.mark.parametrize(
    ("clicks", "spoken"),
    [(0, [False, True]), (1, [True, True]), (2, [False, False])],
    ids=["for children", "always", "never"],
)
def test_it_speaks_in_childrens_games_unless_the_options_say_otherwise(robot, clicks, spoken):
    robot.tap("Options", *["Narrator"] * clicks)
    games = partial(stacked, robot, *EASY), partial(pupil.sit_down, robot, "add 5")
    for start, speaks in zip(games, spoken, strict=True):
        start()
        assert bool(hear(robot, "space")) == ("icons/speaker" in robot.sight.pictures) == speaks


def test_a_war_is_called_and_its_result_is_not_said_before_it_is_seen(robot):
    robot.settings.voice = "always"
    stacked(robot, *WAR)
    assert hear(robot, "space") == "war"
    robot.press("space")
    robot.until(lambda: "KC" in robot.sight.faces, frame=0.02)
    assert robot.said() == []
    robot.wait(5)
    assert robot.said() == [*KING_WINS, "the ace", "is captured"]


def test_one_phrase_is_over_before_the_next_begins(robot):
    pupil.sit_down(robot, "add 5")
    pupil.flip(robot, "sum 3 2", wait=False)
    robot.said()
    quiet_at, phrases_said = 0, 0
    for tick in range(400):
        robot.app.frame(0.02)
        for phrase in robot.said():
            assert tick * 0.02 >= quiet_at
            quiet_at = tick * 0.02 + pygame.Sound(asset(recording_path(phrase))).get_length()
            phrases_said += 1
    assert phrases_said == 3


def test_it_blocks_no_press_and_drops_what_the_table_has_left_behind(robot):
    robot.settings.voice = "always"
    stacked(robot, *EASY)
    play(robot, "space", "space", "space")
    assert robot.sight.counts == [10, 4]
    assert hear(robot, "space") == "the jack beats the five"


def test_a_product_is_counted_in_fours_from_the_first_four(robot):
    asked(robot, "product 4 3")
    assert hear(robot, "9", "9").startswith("let s count together 4 4 8 12")


# A plain battle, a war, and the battle that ends it. Nobody has a streak or runs short.
SHORT_GAME = "3S 7H 2C KC 5C 8C 8H", "JD 7S 3D 9D 4D 6D 6H"
SPEEDS = {"½×": "-", "1×": "", "2×": "=", "3×": "==", "10×": "===", "60×": "===="}  # by keys


def short_game(robot, battles=3):
    robot.settings.voice = "always"
    stacked(robot, *SHORT_GAME, battle_limit=battles)
    robot.said()


@pytest.mark.parametrize("speed", SPEEDS)
def test_autoplay_has_only_its_wars_called_and_when_fast_only_its_winner(robot, speed):
    short_game(robot)
    robot.press("g", *SPEEDS[speed])
    robot.until(lambda: robot.screen == "Result")
    banners = ["war", *KING_WINS] if speed in ("½×", "1×") else []
    assert robot.said() == [*banners, *FOX_WINS]
    robot.wait(4)
    assert robot.said() == []


@pytest.mark.parametrize("speed", ["½×", "1×", "2×", "3×"])
def test_play_by_hand_is_narrated_at_every_speed(robot, speed):
    short_game(robot)
    robot.press(*SPEEDS[speed])
    heard = [hear(robot, "space") for _ in range(3)]
    assert heard == ["the jack beats the three", "war", "the king beats the nine"]


def test_it_speaks_again_when_a_fast_autoplay_is_slowed_down(robot):
    short_game(robot)
    robot.press("g", "=", "=")
    robot.until(lambda: "JD" in robot.sight.faces, frame=0.02)
    robot.press("-", "-")
    robot.until(lambda: "KC" in robot.sight.faces)
    assert robot.said() == ["war"]


@pytest.mark.parametrize(("before", "passed", "then"), [(0, "JD", ["war"]), (2, "KC", KING_WINS)])
def test_nothing_is_said_of_a_flip_that_a_press_hurries_past(robot, before, passed, then):
    """That press makes the next flip too, which is heard as usual, unless a war is ending."""
    short_game(robot, battles=None)
    play(robot, *["space"] * before)
    robot.press("space")
    robot.until(lambda: passed in robot.sight.faces, frame=0.02)
    robot.said()
    robot.press("space")
    robot.wait(3, frame=0.04)
    assert robot.said() == then


@pytest.mark.parametrize("keys", ["t", "gt"], ids=["by hand", "in autoplay"])
def test_a_skip_to_the_next_war_is_silent_until_it_gets_there(robot, keys):
    short_game(robot)
    assert hear(robot, *keys, seconds=1) == "war"


def test_a_war_that_is_skipped_is_seen_to_be_won_but_not_heard(robot):
    """No other war follows it, so the skip has a long way to go."""
    robot.settings.voice = "always"
    stacked(robot, "7H 2C KC QD 5C 10H 6D", "7S 3D 9D AS 8C 4D JD", battle_limit=150)
    assert hear(robot, "space") == "war"
    robot.hold("t")
    assert "King beats nine" in robot.sight.caption
    robot.wait(8)
    assert robot.screen == "Result" and robot.said() == FOX_WINS
