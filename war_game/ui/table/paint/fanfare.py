"""Draws what is shouted about at the table: the pot, a gain, a captured card and the badges."""

import math

from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pose import Pose, ease
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.picture import Badge, Frame
from war_game.ui.table.paint.stations import Station
from war_game.ui.words import captions
from war_game.ui.words.language import ngettext

BADGE = 44  # high
POP = 18  # how far something that pops up rises


def pot(canvas: Canvas, layout: Layout, frame: Frame) -> None:
    """Counts up a war's cards as they land, and grows with each round."""
    picture = frame.after
    if not picture.on_show.war_round or picture.quizzing:
        return
    then = len(frame.before.on_show.pot) if frame.before.on_show.war_round else 0
    count = then + math.ceil((len(picture.on_show.pot) - then) * frame.progress)
    disc = layout.pot(picture)
    disc = disc.scale_by(0.7 + 0.1 * min(picture.on_show.war_round, 3))
    canvas.box(disc, theme.INK, radius=disc.w)
    canvas.box(disc, theme.GOLD, radius=disc.w, outline=4)
    figure = Style(round(disc.w * 0.52), theme.GOLD, "Black")
    canvas.text(str(count), disc.move(0, -disc.h * 0.11).center, figure)
    cards = ngettext("card", "cards", count)
    canvas.text(cards, disc.move(0, disc.h * 0.26).center, styles.TAG, room=disc.w * 0.72)


def gain(canvas: Canvas, frame: Frame, pile: Pose) -> None:
    """On the winner's pile, above its tags, and beside the count that it has just raised."""
    new = (frame.before.winner, frame.before.gain) != (frame.after.winner, frame.after.gain)
    grown = ease(frame.progress) if new else 1
    style = Style(4 * round(pile.width * (0.05 + 0.055 * grown)), theme.INK, "Black")
    words = f"+{frame.after.gain}"
    at = pile.x, pile.rect.top + pile.width / 10 + POP * (1 - grown)
    ground = around(at, canvas.measure(words, style) + 20, style.size * 1.25)
    canvas.box(ground, theme.GOLD, radius=ground.h)
    canvas.text(words, ground.move(0, -1).center, style)


def singled_out(canvas: Canvas, frame: Frame, pose: Pose) -> None:
    if frame.arrived.singled_out and frame.after.singled_out:
        words = captions.singled_out(frame.after.singled_out)
        label = around(
            pose.rect.move(0, -16).midbottom, canvas.measure(words, styles.SHOUT) + 32, 38
        )
        label.clamp_ip(canvas.whole.inflate(-16, 0))
        canvas.box(label, theme.WARNING, radius=label.h)
        canvas.text(words, label.move(0, -1).center, styles.SHOUT)


def badge(canvas: Canvas, frame: Frame, badge: Badge, station: Station) -> None:
    """Over a face, where that seat's words would be."""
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
