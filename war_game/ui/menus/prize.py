"""Shows what a rung of the court has to win."""

from dataclasses import dataclass
from functools import partial
from typing import cast

from war_game.court import Rung
from war_game.players import Face
from war_game.storage.settings import Settings
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Portrait, Row, Text
from war_game.ui.kit.buttons import Tile
from war_game.ui.kit.stage import Stage
from war_game.ui.words import faces, looks
from war_game.ui.words.language import _

SIZE, HEIGHT = 60, 96


def prize(rung: Rung, won: bool, settings: Settings, width: float = 0) -> Block:
    """A panel showing a rung's prize. A card back or table that is won is a button to use it."""
    kind, id = rung.prize
    title = _("Prize won") if won else _("Prize")
    picture: Block = Sample(kind, id, width=SIZE)
    if kind == "face":
        picture = Portrait(cast(Face, id), theme.GOLD, "glad", width=SIZE)
        what = _("Play as {name}", name=faces.name(cast(Face, id)))
    elif kind == "back":
        what = _("{name} cards", name=looks.backs()[id])
    else:
        what = _("{name} table", name=looks.felts()[id])
    usable = won and kind != "face"
    lines = [
        Text(title, styles.SMALL_LABEL.inked(theme.GOLD), "midleft"),
        Text(what, styles.SMALL, "midleft"),
    ]
    if usable:
        use = _("In use") if getattr(settings, kind) == id else _("Press to use it")
        lines += [Text(use, styles.HINT, "midleft")]
    inside = Row([picture, Column(lines, height=24 * len(lines))], gap=14)
    if usable:
        press = partial(setattr, settings, kind, id)
        return Tile("prize", what, press, inside=inside, width=width, height=HEIGHT, says=(title,))
    return Panel(inside, (12, 10), radius=22, width=width, height=HEIGHT)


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
