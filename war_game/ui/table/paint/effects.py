"""Visual effects that make a moment stand out, such as a shaking table, a badge or confetti.

No effect has state or a timer: its progress comes from the frame, or from its caller. To add one,
write it here and call it from the painter. Trigger it by the frame's `moment` or by a field of its
picture, both of which the script sets. If it goes on after the cards have landed, list its moment
in `Frame.motionless`, or the table will not be redrawn meanwhile.
"""

import math
from collections.abc import Sequence
from random import Random

from pygame import FRect, Vector2

from war_game.family.players import Face
from war_game.rules import Card
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import Layer, Pose, ease
from war_game.ui.kit.shapes import svg_colour
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.picture import Badge, Frame, Tag
from war_game.ui.words import captions

CONFETTI_SCRAPS = 110
CONFETTI_ANGLES = 8  # how many different angles a scrap of confetti is drawn at
BADGE_HEIGHT = 26
POP_RISE = 6  # how far a badge or a gain rises as it pops up
TAPS, TAP_HEIGHT = 3, 16  # how many times a pointing hand taps, and how far it moves


def shaken(frame: Frame, card: Card, pose: Pose) -> Pose:
    """A card's pose with any trembling or shaking added. Prisoners and hands keep still."""
    if frame.moment == "roll" and card in frame.after.unturned:
        if frame.finished:
            return pose
        # A card that is waiting to be turned trembles more and more with the drum roll.
        phase, force = 42 * frame.elapsed + pose.x, 1 + 3 * frame.elapsed / frame.timing.total
        dx, dy = force * math.sin(phase), force * math.cos(phase) / 2
        return pose._replace(x=pose.x + dx, y=pose.y + dy)
    # A war shakes the table, harder with each round, and so does a knock-out. The shake dies away.
    force = {"war": 3 * min(frame.after.table.war_round, 4), "knock_out": 10}.get(frame.moment, 0)
    dx = force * math.sin(4 * math.pi * frame.progress) * (1 - frame.progress)
    return pose._replace(x=pose.x + dx) if dx and pose.layer is not Layer.HELD else pose


def pointing_hand(canvas: Canvas, pile: Pose, nudge: float) -> None:
    """A hand that points from below at the pile or card which should be clicked.

    It taps as `nudge` goes from 0 to 1.
    """
    size = min(max(pile.width, 64), 110)
    hop = TAP_HEIGHT * abs(math.sin(math.pi * TAPS * nudge))
    at = pile.x + size * 0.1, pile.y + size * 0.25 - hop
    canvas.picture("pictures/hand", around(at, size * 0.8, size))


def confetti(canvas: Canvas, progress: float, colour: theme.Colour) -> None:
    """Scraps fall over the whole window as `progress` goes from 0 to 1."""
    whole = canvas.window_rect
    rng = Random(0)  # the same scraps in every frame
    colours = (theme.GOLD, theme.IVORY, colour)
    for scrap in range(CONFETTI_SCRAPS):
        start, across, phase = rng.uniform(0, 0.4), rng.random(), rng.uniform(0, math.tau)
        fallen = (progress - start) / rng.uniform(0.45, 0.6)
        if 0 < fallen < 1 and progress < 1:
            spin = phase + 9 * fallen
            x, y = whole.x + across * whole.w + 24 * math.sin(spin), whole.y + fallen * whole.h
            step = round(spin / math.pi * CONFETTI_ANGLES) % CONFETTI_ANGLES
            angle = 180 / CONFETTI_ANGLES * (step)
            fill = svg_colour(colours[scrap % len(colours)])
            shape = f'<path d="M1 4h14v8H1Z" transform="rotate({angle} 8 8)" fill="{fill}"/>'
            canvas.svg(around((x, y), 16, 16), shape)


def gain(canvas: Canvas, cards: int, place: FRect, progress: float) -> None:
    """The "+2" that pops up over the stack which the winner's cards will go to."""
    backing = place.move(0, POP_RISE * (1 - ease(progress)))
    canvas.box(backing, theme.GOLD, radius=backing.h)
    style = Style(place.h * 0.76, theme.INK, "Black")
    canvas.text(f"+{cards}", backing.move(0, -1).center, style, room=backing.w - 4)


def flying_award(canvas: Canvas, progress: float, art: str, start: Point, end: Point) -> None:
    """A new star or crown swells over the cards, and then flies to whoever earned it."""
    if progress < 1:
        flown = max(progress - 0.5, 0) * 2
        # The size is rounded, so that only a few images have to be made.
        size = round(150 * ease(min(progress * 4, 1)) * (1 - 0.65 * flown), -1)
        x, y = Vector2(start).lerp(end, flown * flown)
        for rim, ink in ((20, theme.INK), (10, theme.GOLD)):
            canvas.picture(art, around((x, y), size + rim, size + rim), ink)


def match_winner(canvas: Canvas, room: FRect, face: Face, crowns: int) -> None:
    """The winner of a match of rounds, beside the crowns that won it."""
    (x, y), size = room.center, min(room.h * 0.7, room.w / 3, 200)
    canvas.face(face, around((x - size * 0.85, y), size, size), theme.GOLD, "glad")
    canvas.picture("pictures/crown", around((x + size * 0.2, y), size * 0.8, size * 0.8))
    canvas.text(str(crowns), (x + size * 0.7, y), Style(size * 0.6, theme.GOLD, "Black"), "midleft")


def on_card(pose: Pose, across: float, down: float) -> Point:
    """The point at this offset, in card widths, from the centre of a card that may be tilted."""
    x, y = Vector2(across, down).rotate(-pose.tilt) * pose.width + (pose.x, pose.y)
    return x, y


def scoring_mark(canvas: Canvas, pose: Pose) -> None:
    """A trophy on a card that scores. Colour is not enough, as diamonds may be blue."""
    size, at = max(round(pose.width * 0.05) * 4, 18), on_card(pose, -0.44, 0.64)
    canvas.box(around(at, size, size), theme.GOLD, radius=size)
    canvas.icon("trophy", at, size * 0.68, theme.INK)


def tag(canvas: Canvas, pose: Pose, tag: Tag) -> None:
    """Draw a tag at the top left of a card, where the next card in the hand does not cover it."""
    style = Style(min(19, max(pose.width * 0.16, 15)), theme.INK, "Black")
    at, room = on_card(pose, -0.08, -0.76), max(pose.width * 0.8, 80)
    backing = around(at, min(canvas.measure(tag.words, style), room) + 10, style.size * 1.5)
    canvas.box(backing, tag.colour, radius=20)
    canvas.text(tag.words, backing.move(0, -1).center, style, room=room)


def clockwise(canvas: Canvas, fields: Sequence[FRect]) -> None:
    """An arrow on the felt between the seats' fields, which shows the way that play goes round."""
    canvas.icon("again", fields[0].unionall(fields).center, 56, theme.DISABLED)


def singled_out(canvas: Canvas, frame: Frame, pose: Pose) -> None:
    """The label, such as "Ace captured!", on the best card that a war has cost a loser.

    It waits until that card has arrived in its place.
    """
    if card := frame.arrived.singled_out:
        words = captions.best_card_taken(card)
        style = styles.SHOUT._replace(size=min(styles.SHOUT.size, pose.width * 0.28))
        label = around(pose.rect.center, canvas.measure(words, style) + 24, style.size * 1.6)
        label.bottom = pose.rect.bottom + 4
        label.clamp_ip(canvas.window_rect.inflate(-16, 0))
        canvas.box(label, theme.WARNING, radius=label.h)
        canvas.text(words, label.move(0, -1).center, style)


def badge(canvas: Canvas, frame: Frame, shown: Badge, line: FRect) -> None:
    """A badge pops up in a line under its seat's name."""
    risen = 1 if shown in frame.before.badges else ease(frame.progress)
    style = Style(16, theme.INK, "Black")
    width = BADGE_HEIGHT + 12 + (canvas.measure(shown.words, style) + 2 if shown.words else 0)
    backing = around(line.move(0, POP_RISE * (1 - risen)).center, width, BADGE_HEIGHT)
    canvas.box(backing, theme.WARNING if shown.icon == "heart" else theme.GOLD, radius=BADGE_HEIGHT)
    at = (backing.x + BADGE_HEIGHT / 2 + 6, backing.centery)
    canvas.icon(shown.icon, at, BADGE_HEIGHT - 6, theme.INK)
    canvas.text(shown.words, (backing.x + BADGE_HEIGHT + 4, backing.centery - 1), style, "midleft")


def knock_out_stars(canvas: Canvas, frame: Frame, perch: FRect) -> None:
    """Stars go round over the head of somebody who is knocked out."""
    spun = frame.elapsed / frame.timing.total if frame.moment == "knock_out" else 1
    for star in range(4):
        angle = math.tau * (ease(spun) * 2 + star / 4 + 0.06)
        x = perch.centerx + perch.w * 0.34 * math.cos(angle)
        y = perch.bottom - 4 + perch.h * 0.4 * math.sin(angle)
        canvas.icon("star", (x, y), 32, theme.INK)
        canvas.icon("star", (x, y), 26, theme.GOLD)
