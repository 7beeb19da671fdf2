"""Captions, and the flourishes of the big moments: banners, a shaking table, confetti."""

import math
from random import Random

import pygame

from war_game.ui import theme
from war_game.ui.canvas import HEIGHT, Canvas, around
from war_game.ui.pose import ease
from war_game.ui.table.picture import Frame

CONFETTI = 110


def captions(canvas: Canvas, frame: Frame) -> None:
    picture, middle, room = frame.after, canvas.width / 2, canvas.width - 170
    if picture.banner:
        banner(canvas, frame)
        line = ". ".join(filter(None, [picture.headline, picture.detail]))
        canvas.text(line, (middle, 149), 22, room=room)
    else:
        colour = theme.GOLD if frame.beat.question else theme.IVORY
        canvas.text(picture.headline, (middle, 104), 31, colour, room=room)
        canvas.text(picture.detail, (middle, 141), 20, weight="", room=room)


def banner(canvas: Canvas, frame: Frame) -> None:
    """A ribbon that unrolls, with one more stripe at each end for each round of a war."""
    picture, centre = frame.after, (canvas.width / 2, 102)
    unrolled = 1 if frame.before.banner == picture.banner else ease(min(frame.elapsed / 0.35, 1))
    if frame.progress == 1:
        unrolled = 1
    stripes = 0 if frame.beat.moment == "end" else min(picture.table.war_round, 5)
    size = 42 + 3 * min(stripes, 3)
    full = min(canvas.measure(picture.banner, size, "Black"), 640) + 130 + 36 * stripes
    ribbon = around(centre, full * (0.75 + 0.25 * unrolled), 60)

    def chevron(inset: float, side: int) -> list[tuple[float, float]]:
        x = centre[0] + side * (ribbon.w / 2 - inset)
        return [(x, ribbon.top), (x - side * 20, ribbon.centery), (x, ribbon.bottom)]

    def fill(points: list[tuple[float, float]], colour: theme.Colour) -> None:
        pixels = [canvas.pixel(point) for point in points]
        pygame.draw.polygon(canvas.surface, colour, pixels)
        pygame.draw.aalines(canvas.surface, colour, True, pixels)

    fill(chevron(0, 1) + chevron(0, -1)[::-1], theme.CRIMSON)
    for side in (-1, 1):
        for inset in range(12, 12 + 18 * stripes, 18):
            fill(chevron(inset, side) + chevron(inset + 7, side)[::-1], theme.GOLD)
    canvas.text(picture.banner, (centre[0], centre[1] - 1), size, theme.GOLD, "Black", room=640)


def shake(frame: Frame) -> float:
    """How far the cards are jolted sideways as a war is declared: harder each round."""
    if frame.beat.moment != "war":
        return 0
    force = 3 * min(frame.after.table.war_round, 4)
    return force * math.sin(4 * math.pi * frame.progress) * (1 - frame.progress)


def confetti(canvas: Canvas, frame: Frame) -> None:
    champion, total = frame.after.champion, frame.beat.timing.total
    if champion is None or frame.elapsed >= total:
        return
    rng = Random(0)  # the same scraps in every frame
    colours = (theme.GOLD, theme.IVORY, theme.SEATS[champion])
    for scrap in range(CONFETTI):
        start, across, phase = rng.uniform(0, 0.4), rng.random(), rng.uniform(0, math.tau)
        fallen = (frame.elapsed / total - start) / rng.uniform(0.45, 0.6)
        if 0 < fallen < 1:
            spin = phase + 9 * fallen
            x, y = across * canvas.width + 24 * math.sin(spin), fallen * HEIGHT
            corners = [
                canvas.pixel((x + 8 * math.cos(spin + turn), y + 8 * math.sin(spin + turn)))
                for turn in (0, 1, math.pi, math.pi + 1)
            ]
            pygame.draw.polygon(canvas.surface, colours[scrap % len(colours)], corners)
