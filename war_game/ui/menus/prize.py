"""Shows a prize, and lets its winner switch it on or off."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from war_game.family.players import ANIMALS, COURT, Court, Face, Player
from war_game.family.prizes import PRIZES, Prize, won_by
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Portrait, Row, Text
from war_game.ui.kit.buttons import Tile
from war_game.ui.kit.canvas import around
from war_game.ui.kit.stage import Stage
from war_game.ui.words import faces, looks
from war_game.ui.words.language import _


def prize_name(prize: Prize) -> str:
    if prize.kind == "face":
        return _("Play as {name}", name=faces.name(cast(Face, prize.id)))
    if prize.kind == "back":
        return _("{name} cards", name=looks.backs()[prize.id])
    return _("{name} table", name=looks.felts()[prize.id])


def prize_picture(prize: Prize, width: float = 0) -> Block:
    if prize.kind == "face":
        return Portrait(cast(Face, prize.id), theme.GOLD, "glad", width=width)
    return PrizeSample(prize, width=width)


def in_use(prize: Prize, person: Player, store: Store) -> bool:
    owner = store.settings if prize.kind == "felt" else store.family.current(person)
    return bool(getattr(owner, prize.kind) == prize.id)


def toggle_use(prize: Prize, person: Player, store: Store) -> None:
    """Start using a prize, or stop using it if it is in use."""
    person, is_on = store.family.current(person), in_use(prize, person, store)
    id: Any = None if is_on else prize.id
    if prize.kind == "felt":
        store.settings.felt = id or "green"
    elif prize.kind == "back":
        store.change(replace(person, back=id))
    else:
        store.change(person.wearing(id or person.usual_face or ANIMALS[0]))


def prize_button(
    id: str, prize: Prize, person: Player, store: Store, inside: Block, **size: Any
) -> Tile:
    press, ticked = partial(toggle_use, prize, person, store), in_use(prize, person, store)
    return Tile(id, prize_name(prize), press, inside=inside, ticked=ticked, says=(), **size)


def rung_prize(rung: Court, person: Player, store: Store, width: float = 0) -> Block:
    """A panel showing a rung's prize. Once the person has won it, it is a button."""
    prize = PRIZES[COURT.index(rung)]
    won = prize in won_by(person, store.family)
    title = _("Prize won") if won else _("Prize")
    lines = [
        Text(title, styles.SMALL_LABEL.inked(theme.GOLD), "midleft"),
        Text(prize_name(prize), styles.SMALL, "midleft"),
    ]
    if won:
        how = _("In use") if in_use(prize, person, store) else _("Press to use it")
        lines += [Text(how, styles.FINE_PRINT, "midleft")]
    inside = Row([prize_picture(prize, 70), Column(lines, height=24 * len(lines))], gap=14)
    if won:
        return prize_button("prize", prize, person, store, inside, width=width, height=96)
    return Panel(inside, (12, 10), radius=22, width=width, height=96)


@dataclass(eq=False)
class PrizeSample(Block):
    """A picture of a card back, or of a round table with a battle on it."""

    prize: Prize

    def draw(self, stage: Stage) -> None:
        canvas, across = stage.canvas, min(self.rect.size)
        if self.prize.kind == "back":
            canvas.picture(f"backs/{self.prize.id}", self.rect)
            return
        top, (lit, dark) = around(self.rect.center, across, across), theme.FELTS[self.prize.id]
        canvas.box(top, dark, radius=across)
        canvas.box(top.scale_by(0.84), lit, radius=across)
        canvas.box(top, theme.GOLD, radius=across, outline=across * 0.04)
        for side, code in ((-1, "backs/crimson"), (1, "backs/navy")):
            canvas.picture(code, top.scale_by(0.4).move(side * across * 0.17, 0))
