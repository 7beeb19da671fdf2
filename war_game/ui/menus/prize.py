"""Shows what a rung of the court has to win."""

from dataclasses import dataclass
from typing import cast

from war_game.court import Rung
from war_game.players import Face
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Portrait, Row, Text
from war_game.ui.kit.stage import Stage
from war_game.ui.words.language import _

SIZE = 64


def prize(rung: Rung, won: bool) -> Block:
    kind, id = rung.prize
    picture = (
        Portrait(cast(Face, id), theme.GOLD, "glad", width=SIZE)
        if kind == "face"
        else Sample(kind, id, width=SIZE)
    )
    what = {
        "back": _("A card back, for Options"),
        "felt": _("A table, for Options"),
        "face": _("A new face to play as"),
    }
    words = [
        Text(
            _("Prize won") if won else _("Prize"), styles.SMALL_LABEL.inked(theme.GOLD), "midleft"
        ),
        Text(what[kind], styles.SMALL, "midleft"),
    ]
    return Row([picture, Column(words, height=52)], gap=14, height=SIZE)


@dataclass(eq=False)
class Sample(Block):
    kind: str
    id: str

    def draw(self, stage: Stage) -> None:
        if self.kind == "back":
            stage.canvas.picture(f"backs/{self.id}", self.rect)
        else:
            stage.canvas.box(self.rect, theme.FELTS[self.id][0])
            stage.canvas.box(self.rect, theme.GOLD, outline=2)
