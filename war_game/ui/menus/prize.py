"""Shows a prize, which is won by a rung of the court or by stars."""

from dataclasses import dataclass
from functools import partial
from typing import cast

from war_game.court import PRIZES, STARS, Prize, prizes_for
from war_game.players import Face
from war_game.storage.settings import Settings
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Bar, Block, Column, Panel, Portrait, Row, Text
from war_game.ui.kit.buttons import Tile
from war_game.ui.kit.stage import Stage
from war_game.ui.words import faces, looks, terms
from war_game.ui.words.language import _, ngettext

SIZE, HEIGHT = 60, 96


def named(prize: Prize) -> str:
    kind, id = prize
    if kind == "face":
        return _("Play as {name}", name=faces.name(cast(Face, id)))
    if kind == "back":
        return _("{name} cards", name=looks.backs()[id])
    return _("{name} table", name=looks.felts()[id])


def pictured(prize: Prize, size: float = SIZE) -> Block:
    kind, id = prize
    if kind == "face":
        return Portrait(cast(Face, id), theme.GOLD, "glad", width=size)
    return Sample(kind, id, width=size, height=size * 1.4)


def prize(
    prize: Prize, won: bool, settings: Settings, width: float = 0, id: str = "prize"
) -> Block:
    """A panel showing a prize. A card back or table that is won is a button to use it."""
    (kind, look), what, picture = prize, named(prize), pictured(prize)
    title = _("Prize won") if won else _("Prize")
    usable = won and kind != "face"
    in_use = usable and getattr(settings, kind) == look
    lines = [
        Text(title, styles.SMALL_LABEL.inked(theme.GOLD), "midleft"),
        Text(what, styles.SMALL, "midleft"),
    ]
    if usable:
        use = _("In use") if in_use else _("Press to use it")
        lines += [Text(use, styles.HINT, "midleft")]
    inside = Row([picture, Column(lines, height=24 * len(lines))], gap=14)
    if usable:
        press = partial(setattr, settings, kind, look)
        return Tile(
            id, what, press, inside=inside, ticked=in_use, width=width, height=HEIGHT, says=(title,)
        )
    return Panel(inside, (12, 10), radius=22, width=width, height=HEIGHT)


def next_prize(stars: int) -> Block:
    """A bar from the last prize that these stars have won to the next, which is at its end."""
    won = prizes_for(stars)
    if won == len(PRIZES):
        return Text(_("Every prize is won!"), styles.VALUE)
    start, goal = (0, *STARS)[won], STARS[won]
    to_go = ngettext("{count} more star", "{count} more stars", goal - stars)
    bar = Bar((stars - start) / (goal - start), height=22)
    words = Text(to_go + terms.DOT + named(PRIZES[won]), styles.SMALL, "midright", height=26)
    return Row([Column([bar, words], gap=6), pictured(PRIZES[won], 54)], gap=14)


@dataclass(eq=False)
class Sample(Block):
    """A small picture of a card back or of a table's felt."""

    kind: str
    id: str

    def draw(self, stage: Stage) -> None:
        if self.kind == "back":
            stage.canvas.picture(f"backs/{self.id}", self.rect)
        else:
            stage.canvas.box(self.rect, theme.FELTS[self.id][0])
            stage.canvas.box(self.rect, theme.GOLD, outline=2)
