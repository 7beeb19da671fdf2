"""Shown if Continue is pressed while a very long saved game is still being replayed."""

from dataclasses import dataclass

from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Text
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Button
from war_game.ui.menus.page import BUTTON
from war_game.ui.words.language import _

SLICE = 0.03  # seconds of each frame


class Loading(Scene):
    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self.store = store

    @property
    def progress(self) -> float:
        return self.store.replay.progress if self.store.replay else 1

    def update(self, seconds: float) -> Route | None:
        self.store.catch_up(SLICE)
        if self.store.replay:
            return None
        return Go.TABLE if self.store.match else Go.TITLE

    def looks(self) -> object:
        return round(self.progress, 2)

    def back(self) -> Route:
        return Go.TITLE

    def content(self) -> Block:
        return Column(
            [
                Text(_("Finding your place in a long game"), styles.SUBHEADING, height=44),
                Bar(self.progress, width=480, height=20),
                Button("leave", _("Back"), self.back, key=_("Esc"), width=140, height=BUTTON),
            ],
            gap=32,
        )


@dataclass(eq=False)
class Bar(Block):
    share: float

    def draw(self, stage: Stage) -> None:
        rect = self.rect
        stage.canvas.box(rect, theme.PANEL)
        stage.canvas.box(rect.move_to(w=rect.h + (rect.w - rect.h) * self.share), theme.GOLD)
