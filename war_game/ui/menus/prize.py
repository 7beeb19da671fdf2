"""Shows a prize, which is won by a rung of the court or by stars."""

from dataclasses import dataclass
from functools import partial
from typing import cast

from war_game.court import PRIZES, STARS, Prize, prizes_for, unlocked
from war_game.players import Face, Family
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Bar, Block, Column, Panel, Paragraph, Portrait, Row, Text
from war_game.ui.kit.buttons import Tile
from war_game.ui.kit.pose import TALL
from war_game.ui.kit.stage import Stage
from war_game.ui.words import faces, looks, terms
from war_game.ui.words.language import _, ngettext

SIZE, HEIGHT = 60, 96
NEXT_SIZE = 54  # the width of the picture at the end of the bar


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
    return Sample(kind, id, width=size, height=size * TALL)


def prize(prize: Prize, won: bool, store: Store, width: float = 0) -> Block:
    """A panel showing a rung's prize. A card back or table that the family has is a button."""
    (kind, look), what, picture = prize, named(prize), pictured(prize)
    owned = prize in unlocked(store.family)
    title = _("Prize won") if won else _("Already unlocked") if owned else _("Prize")
    usable = owned and kind != "face"
    in_use = usable and getattr(store.settings, kind) == look
    lines = [
        Text(title, styles.SMALL_LABEL.inked(theme.GOLD), "midleft"),
        Text(what, styles.SMALL, "midleft"),
    ]
    if owned:
        use = _("In use") if in_use else _("Press to use it")
        lines += [Text(use if usable else _("Pick it in your profile"), styles.HINT, "midleft")]
    inside = Row([picture, Column(lines, height=24 * len(lines))], gap=14)
    if usable:
        press = partial(setattr, store.settings, kind, look)
        return Tile(
            "prize",
            what,
            press,
            inside=inside,
            ticked=in_use,
            width=width,
            height=HEIGHT,
            says=(title,),
        )
    return Panel(inside, (12, 10), radius=22, width=width, height=HEIGHT)


def next_prize(stars: int, family: Family, size: float = NEXT_SIZE) -> Block:
    """A bar from the last prize that these stars have won to the next, which is at its end."""
    won = prizes_for(stars)
    if won == len(PRIZES):
        return Text(_("Every prize is won!"), styles.VALUE)
    start, goal, coming = (0, *STARS)[won], STARS[won], PRIZES[won]
    to_go = ngettext("{count} more star", "{count} more stars", goal - stars)
    bar = Bar((stars - start) / (goal - start), height=size * 0.4)
    what = _("Your family has it already") if coming in unlocked(family) else named(coming)
    words = Paragraph(to_go + terms.DOT + what, styles.SMALL, "midtop", height=size * 0.8)
    return Row([Column([bar, words], gap=4), pictured(coming, size)], gap=14)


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
