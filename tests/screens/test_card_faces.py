"""The children's cards and those in large print, as they lie on the table."""

import pygame
import pytest
from helpers import play, stacked
from pupil import flip, sit_down

from war_game.ui.kit import theme


def blots(robot, code):
    """Each separate patch of the card's ink."""
    robot.photograph()
    image, ink = robot.sight.faces[code].image, theme.SUIT_INKS[code[-1]]
    mask = pygame.mask.from_threshold(image, ink, (60, 60, 60))
    mask = mask.overlap_mask(pygame.mask.from_surface(image, 250), (0, 0))
    return mask.connected_components(4)


def height(blot):
    return blot.get_bounding_rects()[0].h


@pytest.mark.parametrize("number", range(1, 11))
@pytest.mark.usefixtures("pixels")
def test_a_childs_card_has_its_pips_and_its_number_and_nothing_else(robot, number):
    sit_down(robot, "times 9")
    flip(robot, f"sum {number} {number}", tie=number)
    counted = [len(blots(robot, code)) for code in robot.sight.faces]
    assert counted == [number + len(str(number))] * 2


@pytest.mark.parametrize(
    ("game", "count"), [({}, 5 + 4), ({"deck": "numbers"}, 5 + 1)], ids=["usual", "numbers"]
)
@pytest.mark.usefixtures("pixels")
def test_only_the_usual_cards_have_suits_in_their_corners(robot, game, count):
    stacked(robot, "5H 2S", "3S 2D", **game)
    play(robot, "space")
    assert len(blots(robot, "5H")) == count


@pytest.mark.usefixtures("pixels")
def test_in_large_print_a_card_is_mostly_its_numeral_or_letter(robot):
    codes = "7H", "10S", "KD", "AC"
    robot.settings.large_print = True
    stacked(robot, *(f"{code} 2{code[-1]}" for code in codes))
    play(robot, "space")
    for code in codes:
        assert max(map(height, blots(robot, code))) > 0.4 * robot.sight.faces[code].ink.h


@pytest.mark.usefixtures("pixels")
def test_large_print_reaches_a_game_in_progress_and_enlarges_its_words(robot):
    def heights():
        return [robot.sight.find(words).rect.h for words in ("Fox", "Battle 1", "Seven beats two")]

    stacked(robot, "7H 3S 3H", "2D 4D 5D")
    play(robot, "space")
    usual, pip = heights(), max(map(height, blots(robot, "7H")))
    robot.tap(":pause", "Options", "Large print", ":back", "Resume")
    assert all(large > 1.15 * small for large, small in zip(heights(), usual, strict=True))
    assert max(map(height, blots(robot, "7H"))) > 2 * pip


@pytest.mark.parametrize("code", ["4S", "4H", "4D", "4C"])
@pytest.mark.usefixtures("pixels")
def test_a_corners_suit_is_too_small_to_be_counted_as_a_pip(robot, code):
    stacked(robot, f"{code} 5S", "2S 3S")
    play(robot, "space")
    areas = sorted(blot.count() for blot in blots(robot, code))
    assert areas[1] < areas[-4] / 3.5
