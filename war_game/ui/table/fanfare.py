"""Captions, and the flourishes of the big moments: banners, a shaking table, confetti."""

import math
from random import Random

import pygame

from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import HEIGHT, Canvas, around, paint
from war_game.ui.drawing.pose import ease
from war_game.ui.table.picture import Frame

BANNER = 46  # the size of its letters
CONFETTI = 110


def captions(canvas: Canvas, frame: Frame, hint: str) -> None:
    picture, middle, room = frame.after, canvas.width / 2, canvas.width - 170
    if picture.banner:
        banner(canvas, frame)
        line = ". ".join(filter(None, [picture.headline, picture.detail]))
        canvas.text(line, (middle, 149), 22, room=room)
    else:
        colour = theme.GOLD if frame.beat.question else theme.IVORY
        canvas.text(picture.headline, (middle, 104), 31, colour, room=room)
        canvas.text(hint or picture.detail, (middle, 139), 20, weight="", room=room)


def banner(canvas: Canvas, frame: Frame) -> None:
    """A ribbon that unrolls, with one more stripe at each end for each round of a war."""
    picture = frame.after
    stripes = 0 if frame.beat.moment == "end" else min(picture.table.war_round, 5)
    width = min(canvas.measure(picture.banner, BANNER, "Black"), 600) + 130 + 36 * stripes
    ribbon = around((canvas.width / 2, 102), width, 60)
    cloth = f'fill="{paint(theme.CRIMSON)}" stroke="{paint(theme.GOLD)}" stroke-width="2"'
    shapes = f'<path d="M2 1H{width - 2}l-19 29 19 29H2l19-29Z" {cloth}/>'
    for inset in range(12, 12 + 18 * stripes, 18):
        left = f"M{inset} 0h7l20 30-20 30h-7l20-30Z"
        right = f"M{width - inset} 0h-7l-20 30 20 30h7l-20-30Z"
        shapes += f'<path d="{left}{right}" fill="{paint(theme.GOLD)}"/>'

    unrolled = 1 if frame.before.banner == picture.banner else ease(frame.progress)
    with canvas.clipped(around(ribbon.center, ribbon.w * unrolled + 2, 70)):
        canvas.svg(ribbon, shapes)
        canvas.text(picture.banner, (ribbon.centerx, 101), BANNER, theme.GOLD, "Black", room=600)


def shake(frame: Frame) -> float:
    """How far the cards are jolted sideways by a war, harder each round, or shake their heads."""
    forces = {"war": 3 * min(frame.after.table.war_round, 4), "wrong": 12}
    force = forces.get(frame.beat.moment, 0)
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
