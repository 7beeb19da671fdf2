"""Writing stands out from its ground, and seats from each other, for colour-blind eyes too."""

import math
from itertools import combinations, product

import pygame
import pytest
from helpers import play, stacked

from war_game.ui.kit import theme

FELTS = [*theme.FELTS.values(), *theme.WAR_FELTS]
# What linear RGB becomes with one kind of cone missing: Machado, Oliveira and Fernandes (2009).
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "no red": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "no green": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "no blue": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# From linear RGB to CIE XYZ, with white as (1, 1, 1).
XYZ = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727)


def linear(colour):
    parts = [part / 255 for part in colour[:3]]
    return [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]


def through(matrix, parts):
    return [min(max(pygame.Vector3(row).dot(parts), 0), 1) for row in matrix]


def contrast(one, other):
    dark, light = sorted(through(XYZ, linear(colour))[1] + 0.05 for colour in (one, other))
    return light / dark


def lab(colour, eye):
    """In CIELAB, where a distance of 2 can just be seen, and 20 is plainly another colour."""
    x, y, z = (part ** (1 / 3) for part in through(XYZ, through(EYES[eye], linear(colour))))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_text_has_a_contrast_of_four_and_a_half_and_a_seats_large_figure_of_three(felt):
    brightest = felt[0]
    panel = [part * (1 - theme.PANEL[3] / 255) for part in brightest]
    veiled = [
        part * shade / 255 for part, shade in zip(theme.IVORY, theme.BACKDROP_TINT, strict=True)
    ]
    pairs = [
        *product((theme.IVORY, theme.MUTED, theme.GOLD), (brightest, veiled, theme.CRIMSON)),
        *product(theme.SEATS, (panel, theme.INK)),
        *product((theme.GOLD, theme.IVORY), (theme.INK,)),
        *product(map(pygame.Color, theme.FOUR_INKS.values()), (theme.IVORY,)),
    ]
    assert min(contrast(text, ground) for text, ground in pairs) >= 4.5
    assert min(contrast(seat, brightest) for seat in theme.SEATS) >= 3


@pytest.mark.parametrize("eye", EYES)
def test_no_two_seats_look_alike(eye):
    seen = [lab(colour, eye) for colour in theme.SEATS]
    least = 10 if eye == "no blue" else 25
    assert min(math.dist(*pair) for pair in combinations(seen, 2)) >= least


@pytest.mark.usefixtures("pixels")
def test_a_beaten_red_card_is_still_easy_to_read(robot):
    stacked(robot, "KS 2S", "5D 2D")
    play(robot, "space")
    window, card = robot.photograph(), robot.sight.faces["5D"].ink
    pip, paper = (window.get_at((card.centerx, card.centery + dy)) for dy in (0, card.h // 3))
    assert pip.r > 2 * pip.g and contrast(pip, paper) >= 4
