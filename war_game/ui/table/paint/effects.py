"""The flourishes that make a moment stand out, such as a shaking table, a badge or confetti.

Each is a function of the frame alone, with no state or timer of its own. To add one, write it here
and call it from the painter. What sets it off is either the frame's `moment` or a field of its
picture, both of which the script sets.
"""

import math
from collections.abc import Mapping
from random import Random

import pygame
from pygame import FRect

from war_game.rules import Card
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import Layer, Pose, ease
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.picture import Badge, Frame
from war_game.ui.table.paint.stations import Station
from war_game.ui.words import captions
from war_game.ui.words.language import ngettext

CONFETTI = 110  # how many scraps there are
BADGE = 44  # a badge's height
POP = 18  # how far a badge or a gain rises as it pops up
TAPS, TAP_HEIGHT = 3, 16  # how many times a pointing hand taps, and how far it moves


def jolted(frame: Frame, poses: Mapping[Card, Pose]) -> dict[Card, Pose]:
    """The cards' poses, with any trembling or shaking added. Prisoners and hands keep still."""
    sideways, unturned, jolted = shake(frame), frame.after.unturned, {}
    for card, pose in poses.items():
        pose = trembling(frame, pose) if card in unturned else pose
        shaken = sideways and pose.layer is not Layer.PRISONS
        jolted[card] = pose._replace(x=pose.x + sideways) if shaken else pose
    return jolted


def shake(frame: Frame) -> float:
    """How far sideways the cards are just now, in a shake that dies away.

    A war shakes the table, harder with each round, and so does a knock-out. After a wrong answer
    the cards shake as a head does.
    """
    forces = {"war": 3 * min(frame.after.table.war_round, 4), "wrong": 12, "knock_out": 10}
    force = forces.get(frame.moment, 0)
    return force * math.sin(4 * math.pi * frame.progress) * (1 - frame.progress)


def trembling(frame: Frame, pose: Pose) -> Pose:
    """A card that is waiting to be turned shivers with the drum roll, more and more."""
    if frame.moment != "roll" or frame.finished:
        return pose
    phase, force = 42 * frame.elapsed + pose.x, 1 + 3 * frame.elapsed / frame.timing.total
    return pose._replace(x=pose.x + force * math.sin(phase), y=pose.y + force * math.cos(phase) / 2)


def hop(nudge: float | None) -> float:
    """How far something has hopped, at this point in a nudge's tapping (see `Cues.nudge`)."""
    return TAP_HEIGHT * abs(math.sin(math.pi * TAPS * (nudge or 0)))


def pointing_hand(canvas: Canvas, pile: Pose, nudge: float) -> None:
    """A hand that points from below at the pile which should be clicked."""
    at = pile.x + pile.width * 0.1, pile.y + pile.width * 0.3 + hop(nudge)
    canvas.picture("pictures/hand", around(at, pile.width * 0.8, pile.width))


def confetti(canvas: Canvas, frame: Frame) -> None:
    """Scraps fall over the whole window when a person wins the game."""
    champion, total = frame.after.champion, frame.timing.total
    if champion is None or frame.after.defeat or frame.elapsed >= total:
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


def pot(canvas: Canvas, frame: Frame, disc: FRect) -> None:
    """A medallion that counts up a war's cards as they land, and grows with each round."""
    picture = frame.after
    if not picture.on_show.war_round:
        return
    then = len(frame.before.on_show.pot) if frame.before.on_show.war_round else 0
    count = then + math.ceil((len(picture.on_show.pot) - then) * frame.progress)
    disc = disc.scale_by(0.7 + 0.1 * min(picture.on_show.war_round, 3))
    canvas.box(disc, theme.INK, radius=disc.w)
    canvas.box(disc, theme.GOLD, radius=disc.w, outline=4)
    figure = Style(round(disc.w * 0.52), theme.GOLD, "Black")
    canvas.text(str(count), disc.move(0, -disc.h * 0.11).center, figure)
    cards = ngettext("card", "cards", count)
    canvas.text(cards, disc.move(0, disc.h * 0.26).center, styles.TAG, room=disc.w * 0.72)


def gain(canvas: Canvas, frame: Frame, pile: Pose) -> None:
    """The "+3" that pops up on the winner's pile, beside the count that it has just raised."""
    new = (frame.before.winner, frame.before.gain) != (frame.after.winner, frame.after.gain)
    grown = ease(frame.progress) if new else 1
    style = Style(4 * round(pile.width * (0.05 + 0.055 * grown)), theme.INK, "Black")
    words = f"+{frame.after.gain}"
    at = pile.x, pile.rect.top + pile.width / 10 + POP * (1 - grown)
    ground = around(at, canvas.measure(words, style) + 20, style.size * 1.25)
    canvas.box(ground, theme.GOLD, radius=ground.h)
    canvas.text(words, ground.move(0, -1).center, style)


def singled_out(canvas: Canvas, frame: Frame, pose: Pose) -> None:
    """The label, such as "Ace captured!", on the best card that a war has cost a loser."""
    if frame.arrived.singled_out and frame.after.singled_out:
        words = captions.singled_out(frame.after.singled_out)
        label = around(
            pose.rect.move(0, -16).midbottom, canvas.measure(words, styles.SHOUT) + 32, 38
        )
        label.clamp_ip(canvas.whole.inflate(-16, 0))
        canvas.box(label, theme.WARNING, radius=label.h)
        canvas.text(words, label.move(0, -1).center, styles.SHOUT)


def badge(canvas: Canvas, frame: Frame, badge: Badge, station: Station) -> None:
    """A badge pops up by its seat's face, in the place where a speech bubble would go."""
    risen = 1 if badge in frame.before.badges else ease(frame.progress)
    width = BADGE + (canvas.measure(badge.words, styles.SHOUT) + 16 if badge.words else 0)
    y = station.home.bottom + BADGE * 0.7 if station.upper else station.home.top - BADGE * 0.6
    ground = around((station.face.centerx, y + POP * (1 - risen)), width, BADGE)
    ground.clamp_ip(canvas.whole.inflate(-16, 0))
    canvas.box(ground, theme.WARNING if badge.icon == "heart" else theme.GOLD, radius=BADGE)
    canvas.icon(badge.icon, (ground.x + BADGE / 2, ground.centery), 30, theme.INK)
    canvas.text(badge.words, (ground.x + BADGE - 2, ground.centery - 1), styles.SHOUT, "midleft")


def dizzy(canvas: Canvas, frame: Frame, station: Station) -> None:
    """Stars go round the head of somebody who is knocked out."""
    face = station.face.move(-station.inwards * station.face.w * 0.12, 4)  # clear of the count
    spun = frame.elapsed / frame.timing.total if frame.moment == "knock_out" else 1
    for star in range(4):
        angle = math.tau * (ease(spun) * 2 + star / 4 + 0.06)
        at = (
            face.centerx + face.w * 0.28 * math.cos(angle),
            face.y + face.h * 0.16 * math.sin(angle),
        )
        canvas.icon("star", at, 34, theme.INK)
        canvas.icon("star", at, 28, theme.GOLD)
