"""Draws the score of a game with hands and won piles, as a race to the winning line."""

from collections.abc import Sequence

from pygame import FRect

from war_game.family.players import Face
from war_game.rules import Rules
from war_game.rules.options import HAND, has_hands, has_won_piles, only_red_scores, points
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.table.paint.picture import Picture
from war_game.ui.words.language import _

WIDEST, HEIGHT = 360, 190  # of the panel
FACE = 40


def is_a_race(rules: Rules) -> bool:
    return has_hands(rules) and has_won_piles(rules) and not rules.wars_to_win


def race(
    canvas: Canvas, room: FRect, picture: Picture, rules: Rules, faces: Sequence[Face]
) -> None:
    """A track for each of two players, with a step for each point up to more than half."""
    seats = picture.table.seats
    goal = sum(seat.score + points(rules, seat.laid) for seat in seats) // 2 + 1
    panel = around(room.center, min(room.w, WIDEST), HEIGHT)
    inside, red = panel.inflate(-24, -16), only_red_scores(rules)
    canvas.box(panel, theme.PANEL)
    title = _("Red cards won") if red else _("Cards won")
    canvas.text(title, (inside.centerx, inside.y + 16), styles.LABEL, room=inside.w)
    line = inside.right - 6
    for seat, face in enumerate(faces):
        y, won = inside.y + 60 + 50 * seat, picture.figure(seat, rules)
        canvas.face(face, around((inside.x + FACE / 2, y), FACE, FACE), theme.SEATS[seat])
        start = inside.x + FACE + 8
        step = (line - start) / goal
        for place in range(goal):
            ink = theme.SEATS[seat] if place < won else theme.FAINT
            canvas.box(FRect(start + step * place, y - 13, step * 0.76, 26), ink, radius=3)
    canvas.box(FRect(line, inside.y + 38, 4, 94), theme.GOLD, radius=2)
    first_to = _("First to {count}", count=goal)
    canvas.text(first_to, (inside.right, inside.bottom - 16), styles.VALUE, "midright", inside.w)


def is_nearly_over(picture: Picture) -> bool:
    """Whether so few cards are left that one war could end the game."""
    return 0 < max(seat.cards + bool(seat.laid) for seat in picture.table.seats) <= 2 * HAND


def level_warning(canvas: Canvas, bar: FRect) -> None:
    words, ground = _("If it ends level, the last battle wins"), bar.inflate(150, 20)
    canvas.box(ground, theme.GOLD, radius=ground.h)
    style = styles.SMALL_LABEL.inked(theme.INK)
    canvas.text(words, ground.move(0, -1).center, style, room=ground.w - 16)
