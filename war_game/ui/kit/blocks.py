"""Blocks, from which menus are laid out: rows, columns, text and pictures.

A menu says only what follows what, and its rows and columns work out where each block goes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pygame import FRect

from war_game.family.players import Face, Mood, Player
from war_game.ui.kit import theme
from war_game.ui.kit.canvas import Anchor, around
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style


@dataclass(kw_only=True, eq=False)
class Block:
    """Anything that takes up room. With no width or no height, it stretches in that direction."""

    width: float = 0
    height: float = 0
    weight: float = 1  # the blocks that stretch divide the spare room in proportion to this
    rect: FRect = field(init=False)

    def place(self, room: FRect) -> Iterator["Block"]:
        """Set `rect` to the middle of `room`, and yield this block and every block inside it."""
        width, height = min(self.width or room.w, room.w), min(self.height or room.h, room.h)
        self.rect = around(room.center, width, height)
        yield self

    def draw(self, stage: Stage) -> None:
        pass


class Space(Block):
    """An empty block, which leaves a gap."""


@dataclass(eq=False)
class Row(Block):
    """Blocks side by side. If they all have a width, so does the row."""

    blocks: Sequence[Block]
    gap: float = 0

    def __post_init__(self) -> None:
        self.width = self.width or total_length([block.width for block in self.blocks], self.gap)

    def place(self, room: FRect) -> Iterator[Block]:
        yield from super().place(room)
        x, y, width, height = self.rect
        spans = divide(width, [(block.width, block.weight) for block in self.blocks], self.gap)
        for block, (start, length) in zip(self.blocks, spans, strict=True):
            yield from block.place(FRect(x + start, y, length, height))


@dataclass(eq=False)
class Column(Block):
    """Blocks one under another. If they all have a height, so does the column."""

    blocks: Sequence[Block]
    gap: float = 0

    def __post_init__(self) -> None:
        self.height = self.height or total_length([block.height for block in self.blocks], self.gap)

    def place(self, room: FRect) -> Iterator[Block]:
        yield from super().place(room)
        x, y, width, height = self.rect
        spans = divide(height, [(block.height, block.weight) for block in self.blocks], self.gap)
        for block, (start, length) in zip(self.blocks, spans, strict=True):
            yield from block.place(FRect(x, y + start, width, length))


def total_length(lengths: list[float], gap: float) -> float:
    """The length of a row or column with its gaps, or 0 if any of its blocks stretches."""
    return sum(lengths) + gap * (len(lengths) - 1) if lengths and all(lengths) else 0


def divide(
    room: float, requests: Sequence[tuple[float, float]], gap: float
) -> Iterator[tuple[float, float]]:
    """Divide a row or column among its blocks, yielding a start and a length for each.

    Each request is a block's (length, weight). Blocks with a length get it, shrinking in proportion
    if there is too little room. Blocks with a length of 0 divide what is left, by weight.
    """
    room -= gap * (len(requests) - 1)
    fixed = sum(length for length, _ in requests)
    weights = sum(weight for length, weight in requests if not length)
    start = 0.0
    for length, weight in requests:
        size = length * min(1, room / fixed) if length else max(room - fixed, 0) * weight / weights
        yield start, size
        start += size + gap


@dataclass(eq=False)
class Panel(Block):
    """A block on a dark background. `margin` is the space at each side, then above and below."""

    inside: Block
    margin: tuple[float, float] = (18, 12)
    radius: float = 14

    def place(self, room: FRect) -> Iterator[Block]:
        yield from super().place(room)
        yield from self.inside.place(self.rect.inflate(-2 * self.margin[0], -2 * self.margin[1]))

    def draw(self, stage: Stage) -> None:
        stage.canvas.box(self.rect, theme.PANEL, self.radius)


@dataclass(eq=False)
class Text(Block):
    """One line of text, which is shrunk or cut short to fit."""

    words: str
    style: Style
    anchor: Literal["midleft", "center", "midright"] = "center"

    def draw(self, stage: Stage) -> None:
        at = getattr(self.rect.move(0, -1), self.anchor)  # letters sit a little low in their line
        stage.canvas.text(self.words, at, self.style, self.anchor, self.rect.w)


@dataclass(eq=False)
class Paragraph(Block):
    """Text that wraps, and shrinks if need be to fit."""

    words: str
    style: Style
    anchor: Anchor = "topleft"

    def draw(self, stage: Stage) -> None:
        stage.canvas.paragraph(self.words, self.rect, self.style, self.anchor)


@dataclass(eq=False)
class Drawing(Block):
    """A picture in assets/pictures."""

    name: str

    def draw(self, stage: Stage) -> None:
        stage.canvas.picture(f"pictures/{self.name}", self.rect)


@dataclass(eq=False)
class Icon(Block):
    name: str
    ink: theme.Colour = theme.GOLD

    def draw(self, stage: Stage) -> None:
        stage.canvas.icon(self.name, self.rect.center, min(self.rect.size), self.ink)


@dataclass(eq=False)
class Portrait(Block):
    """A player's face in a ring, with a badge for any `count` of their cards."""

    face: Face
    ring: theme.Colour = theme.MUTED
    mood: Mood = "calm"
    count: int | None = None

    @property
    def disc(self) -> FRect:
        return around(self.rect.center, min(self.rect.size), min(self.rect.size))

    def draw(self, stage: Stage) -> None:
        disc = self.disc
        stage.canvas.face(self.face, disc, self.ring, self.mood)
        if self.count is not None:
            diameter = 24 + disc.w / 6
            corner = around(disc.bottomright, diameter, diameter).move(-disc.w / 7, -disc.w / 7)
            stage.canvas.badge(self.count, corner, self.ring)


@dataclass(eq=False)
class Bar(Block):
    """A progress bar."""

    fraction: float

    def draw(self, stage: Stage) -> None:
        rect = self.rect
        stage.canvas.box(rect, theme.FAINT)
        stage.canvas.box(rect.move_to(w=rect.h + (rect.w - rect.h) * self.fraction), theme.GOLD)


def face_row(players: Sequence[Player], size: float, counts: Sequence[int] = ()) -> Block:
    """A row of the players' faces, in the colours of their seats, with any counts of cards."""
    rings = *theme.SEATS, theme.MUTED  # in Numbers, four children have a fifth player as opponent
    faces = [
        Portrait(player.face, rings[seat], count=counts[seat] if counts else None, width=size)
        for seat, player in enumerate(players)
    ]
    return Row(faces, gap=size / 10 if counts else -size / 12, height=size)


def game_picture(game: str, width: float = 0) -> Block:
    return Drawing(f"game-{game}", width=width)


def grid(blocks: Sequence[Block], columns: int, gap: float) -> Block:
    """The blocks in rows of equal cells. The last row is filled out with empty ones."""
    cells = [*blocks, *(Space() for _ in range(-len(blocks) % columns))]
    rows = [Row(cells[start : start + columns], gap) for start in range(0, len(cells), columns)]
    return Column(rows, gap)
