"""Draws the scoreboard of a game with hands and won piles: the scores, and the unseen cards."""

from pygame import FRect

from war_game.family.players import Face
from war_game.games.setup import Setup
from war_game.rules import Rules
from war_game.rules.cards import DECKS, RED
from war_game.rules.options import HAND_SIZE, has_hands, has_won_piles, only_red_scores, points
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.styles import Style
from war_game.ui.table.paint.picture import Picture, in_order
from war_game.ui.table.paint.plan import Plan, columns, cut_top
from war_game.ui.words import terms
from war_game.ui.words.language import _

MAX_WIDTH, MAX_HEIGHT = 380, 360  # for all the panels together
TITLE_HEIGHT, GAP = 28, 8


def has_a_scoreboard(rules: Rules) -> bool:
    return has_hands(rules) and has_won_piles(rules) and not rules.wars_to_win


def draw(canvas: Canvas, plan: Plan, picture: Picture, setup: Setup) -> None:
    """Draw the scores. Two players get progress bars and, after an even deal, their piles."""
    rules, room, faces = setup.rules, plan.scoreboard, [it.face for it in setup.players]
    if len(faces) > 2:
        score_row(canvas, room, picture, rules, faces)
        return
    downwards = sorted(plan.stations, key=lambda seat: plan.stations[seat].home.face.y)
    room = around(room.center, min(room.w - GAP, MAX_WIDTH), min(room.h, MAX_HEIGHT))
    third = room.h / 3
    middle = around(room.center, room.w, third - GAP)
    progress_bars(canvas, middle, picture, rules, {seat: faces[seat] for seat in downwards})
    if rules.even_deal:
        for seat, side in zip(downwards, (-1, 1), strict=True):
            pile(canvas, middle.move(0, side * third), picture, rules, seat, faces[seat])


def panel(canvas: Canvas, rect: FRect, title: str, indent: float = 0) -> tuple[FRect, FRect]:
    """Draw a panel with a title. Returns the title's line, and the room under it."""
    canvas.box(rect, theme.PANEL)
    line, rest = cut_top(rect.inflate(-2 * GAP, -GAP), TITLE_HEIGHT)
    canvas.text(title, line.move(indent + 2, 0).midleft, styles.MARKING, "midleft", line.w - indent)
    return line, rest


def score_title(rules: Rules) -> str:
    return _("Red cards won") if only_red_scores(rules) else _("Cards won")


def score_row(
    canvas: Canvas, rect: FRect, picture: Picture, rules: Rules, faces: list[Face]
) -> None:
    """Draw each player's face and score, for a table of three or four."""
    _line, room = panel(canvas, rect, score_title(rules))
    for seat, cell in enumerate(columns(room, len(faces))):
        canvas.face(faces[seat], around((cell.x + 14, cell.centery), 28, 28), theme.SEATS[seat])
        score, at = str(picture.score(seat, rules)), (cell.x + 30, cell.centery - 1)
        canvas.text(score, at, Style(22, theme.SEATS[seat], "Black"), "midleft", cell.w - 30)


def progress_bars(
    canvas: Canvas, rect: FRect, picture: Picture, rules: Rules, faces: dict[int, Face]
) -> None:
    """Draw a bar for each of two players, with a segment for each point needed to win."""
    goal = sum(seat.score + points(rules, seat.laid) for seat in picture.table.seats) // 2 + 1
    title = score_title(rules) + terms.SEPARATOR + _("First to {count}", count=goal)
    _line, room = panel(canvas, rect, title)
    for (seat, face), track in zip(faces.items(), cut_top(room, room.h / 2), strict=True):
        size, won = track.h - 2, picture.score(seat, rules)
        canvas.face(face, around(track.move(size / 2, 0).midleft, size, size), theme.SEATS[seat])
        steps = FRect(track.x + size + GAP, track.y + 6, track.w - size - GAP - 6, track.h - 12)
        for place, step in enumerate(columns(steps, goal)):
            ink = theme.SEATS[seat] if place < won else theme.FAINT
            canvas.box(step.move_to(w=step.w * 0.76), ink, radius=3)
    canvas.box(room.move_to(w=4, right=room.right), theme.GOLD, radius=2)


def pile(
    canvas: Canvas, rect: FRect, picture: Picture, rules: Rules, seat: int, face: Face
) -> None:
    """Draw the cards that a seat has not shown yet: a row of red over a row of black, by rank.

    A card that lies face down in a war is still listed, because its absence would give it away.
    """
    line, room = panel(canvas, rect, _("Not yet seen"), indent=TITLE_HEIGHT + 2)
    canvas.face(face, line.move_to(w=TITLE_HEIGHT).inflate(-2, -2), theme.SEATS[seat])
    own = picture.table.seats[seat]
    unseen = {(card.rank, card in RED) for card in (*own.pile, *picture.hidden & set(own.laid))}
    ranks = dict.fromkeys(card.rank for card in in_order(DECKS[rules.deck], rules))
    for red, row in zip((True, False), cut_top(room, room.h / 2), strict=True):
        for rank, cell in zip(ranks, columns(row, len(ranks)), strict=True):
            if (rank, red) in unseen:
                backing, ink = (theme.RED, theme.IVORY) if red else (theme.IVORY, theme.INK)
                canvas.box(cell.inflate(-1.5, -4), backing, radius=3)
                style = Style(min(cell.w * 0.9, 20), ink, "Bold")
                canvas.text(terms.corner(rank), cell.move(0, -1).center, style, room=cell.w - 1)
            else:
                canvas.box(cell.inflate(-1.5, -4), theme.PANEL, radius=3)


def is_nearly_over(picture: Picture) -> bool:
    """Whether so few cards are left that one war could end the game."""
    return 0 < max(seat.cards + bool(seat.laid) for seat in picture.table.seats) <= 2 * HAND_SIZE


def tie_warning(canvas: Canvas, bar: FRect) -> None:
    words, backing = _("If it ends level, the last battle wins"), bar.inflate(150, 20)
    canvas.box(backing, theme.GOLD, radius=backing.h)
    style = styles.SMALL_LABEL.inked(theme.INK)
    canvas.text(words, backing.move(0, -1).center, style, room=backing.w - 16)
