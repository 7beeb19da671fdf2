"""Draws the figures that go with the cards: signs, answers, and the counting of pips."""

from collections.abc import Iterable, Mapping

from war_game.rules import Card
from war_game.rules.options import value
from war_game.ui.kit import theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.pips import PIPS
from war_game.ui.kit.pose import Pose
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.fans import ANSWER_BOX, SIGN, TOTAL
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.picture import CROSSED_OUT, Frame, Tally
from war_game.ui.words.asking import SIGNS

TALLY = 0.295  # across, in card widths


def sums(canvas: Canvas, layout: Layout, frame: Frame, typed: str) -> None:
    """For each pair that lies face up and at rest."""
    picture, poses = frame.after, layout.poses(frame.after)
    was = layout.poses(frame.arrived)
    for number, seat in enumerate(picture.on_show.seats):
        pair = [poses[card] for card in seat.turned]
        places = {(pose.x, pose.face_up) for pose in pair}
        landed = places == {(was[card].x, was[card].face_up) for card in seat.turned}
        latest = seat.laid[-1:] == seat.turned[-1:]
        if not (pair and latest and landed and all(pose.face_up for pose in pair)):
            continue
        x, y = sum(pose.x for pose in pair) / len(pair), pair[0].y
        width, total = min(pose.width for pose in pair), str(value(layout.rules, seat.turned))
        sign = Style(min(width * SIGN * 1.3, 84), theme.GOLD, "Black")
        if len(pair) == 2:
            canvas.text(SIGNS[layout.rules.turn_up], (x, y), sign)
        if picture.asked is None:
            ink = theme.GOLD if picture.winner == number else theme.IVORY
            at = x, pair[0].rect.bottom + TOTAL / 2 + 4
            canvas.text(f"= {total}", at, Style(TOTAL * 0.9, ink, "Black"))
        else:
            right = max(pose.rect.right for pose in pair)
            canvas.text("=", (right + width * SIGN * 0.6, y), sign)
            box = around(
                (right + width * (SIGN * 1.2 + ANSWER_BOX / 2), y), *[width * ANSWER_BOX] * 2
            )
            solved = picture.praised is not None
            canvas.box(box, theme.GOLD if solved else theme.PANEL, radius=20)
            canvas.box(box, theme.GOLD, radius=20, outline=4)
            style = Style(box.h * 0.6, theme.INK if solved else theme.GOLD, "Black")
            canvas.text(total if solved else typed or "?", box.center, style, room=box.w - 16)


def tallies(canvas: Canvas, tallies: Iterable[Tally], poses: Mapping[Card, Pose]) -> None:
    for card, pip, mark, _ in tallies:
        pose = poses[card]
        across, down = (0, 0) if pip is None else PIPS[card.rank][pip]
        size = pose.width * TALLY * (1.6 if pip is None else 1)
        at = pose.x + across * pose.width, pose.y + down * pose.width
        ground = theme.MUTED if mark == CROSSED_OUT else theme.GOLD
        canvas.box(around(at, size, size), ground, radius=size)
        canvas.text(mark, at, Style(size * 0.7, theme.INK, "Black"), room=size)
