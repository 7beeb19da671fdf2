"""Every face, in each of its moods."""

from itertools import combinations

import pygame
import pytest

from war_game.family.players import ANIMALS, COURT, RARE
from war_game.ui.kit.shapes import portrait

FACES = (*ANIMALS, *RARE, *COURT)
MOODS = ("calm", "glad", "dismayed")
ACROSS = 120  # pixels, as at the table in the smallest window


def differ(one, other):
    """The share of the pixels that are plainly unlike."""
    images = [portrait(name, ACROSS, False) for name in (one, other)]
    alike = pygame.mask.from_threshold(images[0], "black", (40, 40, 40, 255), images[1])
    return 1 - alike.count() / ACROSS**2


@pytest.mark.parametrize("face", FACES)
def test_a_face_has_three_moods_and_looks_like_no_other(face):
    moods = [differ(f"{face}-{a}", f"{face}-{b}") for a, b in combinations(MOODS, 2)]
    others = [differ(f"{face}-calm", f"{o}-calm") for o in FACES if o != face]
    assert min(moods) > 0.01 and min(others) > 0.1
