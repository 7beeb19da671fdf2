"""Choosing a language, and all that changes with it."""

import json

import pygame
import pytest
from helpers import EASY, play, seated, stacked
from pupil import flip, sit_down
from senses import Robot
from visiting import name_family

from war_game.ui.words import language

NAMES = {"en": "War", "es": "Guerra", "fr": "Bataille", "de": "Krieg"}


def pixels(mark):
    return pygame.image.tobytes(mark.image, "RGBA")


@pytest.mark.parametrize(
    ("system", "code"),
    [
        (["fr_CA"], "fr"),
        (["ja_JP", "de_AT", "es"], "de"),
        (["en_GB", "es"], "en"),
        (["ja_JP"], "en"),
        ([], "en"),
    ],
)
def test_it_speaks_the_first_of_the_systems_languages_that_it_has(
    home, system_language, system, code
):
    system_language(*system)
    with Robot(home) as robot:
        assert robot.app.window.native.title == NAMES[code]
        assert ("Play" in robot.sight.words) == (code == "en")


def test_a_language_chosen_in_options_changes_at_once_and_overrules_the_system(
    home, system_language
):
    with Robot(home) as robot:
        robot.tap("Options", "Language", "Deutsch")
        assert {"Deutsch", "Sprache"} < set(robot.sight.words)
        assert robot.app.window.native.title == "Krieg"
    system_language("fr")
    with Robot(home) as robot:
        assert robot.app.window.native.title == "Krieg"


@pytest.mark.parametrize("stored", ["tlh", "", "../fr"])
def test_a_stored_language_that_is_not_there_gives_way_to_the_systems(
    home, system_language, stored
):
    (home / "settings.json").write_text(
        json.dumps({"version": 2, "family": {}, "language": stored})
    )
    system_language("es")
    with Robot(home) as robot:
        assert robot.app.window.native.title == "Guerra"


def test_a_game_in_progress_changes_language_and_loses_nothing(robot):
    stacked(robot, "KS QS JS", "2D 3D 4D")
    play(robot, "space")
    robot.click("pause", "options", "language", "language de", "leave", "leave", "resume")
    robot.settle()
    assert robot.sight.caption[0].startswith("König") and robot.sight.counts == [4, 2]
    assert robot.sight.plates[0][0] == "Fuchs"


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.usefixtures("pixels")
def test_each_language_has_its_own_logo_and_corner_letters(home, system_language, large_print):
    logos, corners = set(), {}
    for code in NAMES:
        system_language(code)
        with Robot(home, (800, 600)) as robot:
            robot.settings.large_print = large_print
            robot.wait(2)
            robot.photograph()
            logos |= {pixels(m) for m in robot.sight.of("picture") if m.what == "pictures/logo"}
            for card in ("JD", "QS", "KH", "AS"):
                corners.setdefault(card, []).append(pixels(robot.sight.faces[card]))
    alike = {card: [images.index(image) for image in images] for card, images in corners.items()}
    # J J V B, Q Q D D, K K R K and A A A A
    assert alike == {"JD": [0, 0, 2, 3], "QS": [0, 0, 2, 2], "KH": [0, 0, 2, 0], "AS": [0] * 4}
    assert len(logos) == 4


@pytest.mark.parametrize(
    ("code", "called", "won"),
    [
        ("en", "your turn fox", "fox wins the game"),
        ("es", "zorro te toca", "gana la partida zorro"),
        ("fr", "renard c est a toi", "renard gagne la partie"),
    ],
)
def test_the_narrator_speaks_the_language_in_its_own_order(
    home, system_language, code, called, won
):
    system_language(code)
    with Robot(home) as robot:
        sit_down(robot, "add 5", "add 5")
        robot.wait(6)
        assert called in " ".join(robot.said())
        robot.settings.voice = "always"
        stacked(robot, "AS", "2D")
        play(robot, "space")
        robot.wait(8)
        assert " ".join(robot.said()).endswith(won)


def test_german_has_no_voice_and_says_so(home, system_language):
    system_language("de")
    with Robot(home) as robot:
        robot.settings.voice = "always"
        robot.click("options")
        assert "Auf Deutsch gibt es keine Stimme" in robot.sight.words
        sit_down(robot, "add 5")
        flip(robot)
        robot.wait(4)
        assert robot.said() == [] and "icons/speaker" not in robot.sight.pictures


@pytest.mark.parametrize(
    ("code", "name", "said"),
    [
        ("en", "The Boss", "The Boss and the Archer"),
        ("es", "Ana", "Ana y el Arquero"),
        ("fr", "Ana", "Ana et l’Archer"),
        ("de", "Ana", "Ana und Bogenschütze"),
    ],
)
def test_a_rivals_article_has_no_capital_in_mid_sentence(robot, code, name, said):
    language.choose([code])
    name_family(robot, name)
    assert said in robot.sight.words


@pytest.mark.parametrize(
    ("name", "joined"), [("Inés", "e"), ("Hilda", "e"), ("Ian", "y"), ("Eva", "y")]
)
def test_spanish_has_e_for_y_before_an_i(robot, name, joined):
    language.choose(["es"])
    robot.settings.setup = seated(people=2)
    name_family(robot, "Ana", name)
    assert f"Ana {joined} {name}" in robot.sight.words


def test_a_seats_key_is_named_in_the_language(robot):
    language.choose(["es"])
    robot.settings.seat_keys = (
        pygame.KSCAN_PAGEUP,
        pygame.KSCAN_V,
        pygame.KSCAN_M,
        pygame.KSCAN_KP_5,
    )
    stacked(robot, *EASY, people=2)
    assert robot.sight.statuses == ["Tecla Re Pág", "Tecla 5 (num.)"]


def test_a_game_that_was_finished_early_still_ends_after_a_change_of_language(robot):
    stacked(robot, *EASY)
    play(robot, "space")
    robot.click("pause", "finish", "yes")
    robot.until(lambda: robot.frame.moment == "end")
    robot.press("escape")
    robot.click("options", "language", "language de", "leave", "leave", "resume")
    robot.until(lambda: robot.screen == "Result")
    assert "Fuchs gewinnt!" in robot.sight.words
