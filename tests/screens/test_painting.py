"""Only what has changed is painted, and the window is none the worse for it."""

from random import Random

import pygame
import pytest
from helpers import EASY, seated, stacked

from war_game.ui.kit import strokes

pytestmark = pytest.mark.usefixtures("pixels")

SETUPS = [
    seated(face_down=3, deck="short"),
    seated(people=2, players=4, prisoners=True, deck="short"),
    seated(players=3, turn_up="from_hand", one_pass=True),
    seated(turn_up="sum", one_pass=True),
]
KEYS = ["space"] * 8 + ["return", "1", "2", "right", "h", "escape", "t", "up"]


@pytest.fixture
def frames(robot, monkeypatch):
    """For each frame from now on: what a screen would show, and the same strokes painted whole.

    The screen is given only the rectangles that are presented, as a real one is.
    """
    frames, screen, present = [], [None], robot.app.window.present

    def spy(rects):
        canvas = robot.app.stage.canvas
        if not screen[0] or screen[0].size != canvas.size:
            screen[0] = pygame.Surface(canvas.size)
        for rect in rects:
            screen[0].blit(canvas.surface, rect, rect)
        whole = pygame.Surface(canvas.size)
        for image, corner, shown, opacity in canvas._painted:
            whole.set_clip(shown)
            image.set_alpha(opacity)
            whole.blit(image, corner)
        same = screen[0].get_buffer().raw == whole.get_buffer().raw
        frames.append((same, sum(rect.w * rect.h for rect in rects) / (whole.width * whole.height)))
        present(rects)

    monkeypatch.setattr(robot.app.window, "present", spy)
    robot.post(pygame.WINDOWEXPOSED)
    return frames


@pytest.mark.parametrize("seed", range(len(SETUPS)))
def test_a_frame_is_the_same_as_if_it_were_painted_whole(robot, frames, seed):
    rng = Random(seed)
    robot.deal(SETUPS[seed], seed)
    for step in range(45):
        if step % 15 == 14:
            robot.resize((rng.randrange(800, 1000), rng.randrange(600, 700)))
        robot.press(rng.choice(KEYS))
        robot.press(*["escape"] * (robot.screen == "Pause"))
        robot.app.frame(rng.choice([0.02, 0.1, 0.4, 2]))
    assert len(frames) > 60 and all(same for same, _ in frames)


def test_pointing_at_a_button_presents_little_of_the_window(robot, frames):
    stacked(robot, *EASY)
    robot.photograph()
    robot.point_at(robot.sight.icon("pause"))
    _, share = frames[-1]
    assert 0 < share < 0.05


def test_an_overlays_backdrop_is_copied_and_not_blended(robot):
    """The pixels would be the same, but blending takes many times as long."""
    stacked(robot, *EASY)
    robot.press("escape")
    robot.photograph()
    backdrop = robot.app.stage.canvas._painted[0].image
    assert (robot.screen, backdrop.size) == ("Pause", robot.window.size)
    assert backdrop.get_alpha() is None


@pytest.mark.parametrize("kind", ["opaque", "per-pixel alpha", "colour key"])
def test_what_is_clear_in_an_image_stays_clear_at_every_opacity(kind):
    image = pygame.Surface((2, 1), pygame.SRCALPHA if kind == "per-pixel alpha" else 0)
    image.set_at((0, 0), "red")
    if kind == "colour key":
        image.set_colorkey("black")
    for opacity in 255, 128, 255:
        window = pygame.Surface((2, 1))
        window.fill("blue")
        stroke = strokes.Stroke(image, (0, 0), (0, 0, 2, 1), opacity)
        strokes.paint(window, [stroke], [window.get_rect()])
        assert window.get_at((0, 0)).r == pytest.approx(opacity, abs=2)
        blue = 255 - opacity if kind == "opaque" else 255
        assert window.get_at((1, 0)).b == pytest.approx(blue, abs=2)
