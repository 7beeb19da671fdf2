"""The flourishes of the big moments: a shaking table, trembling cards, a star and confetti."""

import math
from random import Random

import pygame

from war_game.ui.device.window import Point
from war_game.ui.kit import theme
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.pose import Pose, ease
from war_game.ui.table.paint.picture import Frame

CONFETTI = 110  # scraps


def shake(frame: Frame) -> float:
    """How far the cards are jolted sideways by a war, harder each round, or shake their heads."""
    forces = {"war": 3 * min(frame.after.table.war_round, 4), "wrong": 12, "knock_out": 10}
    force = forces.get(frame.moment, 0)
    return force * math.sin(4 * math.pi * frame.progress) * (1 - frame.progress)


def tremble(frame: Frame, pose: Pose) -> Pose:
    """A card that is waiting to be turned shivers with the drum roll, more and more."""
    if frame.moment != "roll" or frame.finished:
        return pose
    phase, force = 42 * frame.elapsed + pose.x, 1 + 3 * frame.elapsed / frame.timing.total
    return pose._replace(x=pose.x + force * math.sin(phase), y=pose.y + force * math.cos(phase) / 2)


def star(canvas: Canvas, frame: Frame, start: Point, end: Point) -> None:
    """It swells over the cards, and then flies to whoever earned it."""
    if frame.progress < 1:
        flown = max(frame.progress - 0.5, 0) * 2
        size = 150 * ease(min(frame.progress * 4, 1)) * (1 - 0.65 * flown)
        x, y = pygame.Vector2(start).lerp(end, flown * flown)
        for rim, ink in ((20, theme.INK), (10, theme.GOLD)):
            canvas.icon("star", (x, y), rim + round(size, -1), ink)  # few sizes, to be cached


def confetti(canvas: Canvas, frame: Frame) -> None:
    champion, total = frame.after.champion, frame.timing.total
    if champion is None or frame.after.gentle or frame.elapsed >= total:
        return
    whole = canvas.whole
    rng = Random(0)  # the same scraps in every frame
    colours = (theme.GOLD, theme.IVORY, theme.SEATS[champion])
    for scrap in range(CONFETTI):
        start, across, phase = rng.uniform(0, 0.4), rng.random(), rng.uniform(0, math.tau)
        fallen = (frame.elapsed / total - start) / rng.uniform(0.45, 0.6)
        if 0 < fallen < 1:
            spin = phase + 9 * fallen
            x, y = whole.x + across * whole.w + 24 * math.sin(spin), whole.y + fallen * whole.h
            corners = [
                canvas.pixel((x + 8 * math.cos(spin + turn), y + 8 * math.sin(spin + turn)))
                for turn in (0, 1, math.pi, math.pi + 1)
            ]
            pygame.draw.polygon(canvas.surface, colours[scrap % len(colours)], corners)
