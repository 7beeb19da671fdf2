"""A person's level in Numbers: the badge that shows it, and the screen that changes it."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from war_game.learner import TOPICS, Topic
from war_game.players import Player
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Portrait, Row, Text
from war_game.ui.kit.buttons import Button, IconButton, Tile
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.names import name
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.words import asking, setups, spoken
from war_game.ui.words.language import _


class Levels(Scene):
    overlay = True

    def __init__(self, stage: Stage, store: Store, person: Player) -> None:
        super().__init__(stage)
        self.store, self.person = store, person
        self.focus = f"level {person.learning}"

    def content(self) -> Block:
        return Column(
            [
                Portrait(self.person.face, theme.GOLD, height=130),
                Text(
                    _("What shall we ask {name}?", name=name(self.person)), styles.PROMPT, height=50
                ),
                Row(list(map(self.tile, (*TOPICS, None))), gap=12, width=920, height=190),
                IconButton("leave", "", Go.BACK, icon="back", says=spoken.call("back")),
            ],
            gap=24,
            width=920,
        )

    def tile(self, level: Topic | None) -> Block:
        label, ticked = setups.learning(level), level == self.person.learning
        example = f"7 {asking.SIGNS[level]} 3" if level else ""
        inside: list[Block] = [
            Text(example, styles.WINNER) if level else Icon("cup", height=60),
            Text(label, styles.LABEL, height=30),
        ]
        if not level:
            inside = [Row(inside[:1]), inside[1], Text(_("Never asked"), styles.HINT, height=22)]
        pick = partial(self.pick, level)
        return Tile(f"level {level}", label, pick, inside=Column(inside), ticked=ticked)

    def pick(self, level: Topic | None) -> Route:
        self.store.change(replace(self.person, learning=level))
        return Go.BACK


@dataclass(kw_only=True, eq=False)
class LevelBadge(Button):
    """A disc with a level's sign, low beside a face. A grown-up has a cup of tea."""

    level: Topic | None
    width: float = 44

    @property
    def disc(self) -> FRect:
        return around((self.rect.centerx - 6, self.rect.bottom - 22), 44, 44)

    def draw(self, stage: Stage) -> None:
        canvas, disc = stage.canvas, self.disc
        canvas.box(disc, theme.GOLD if self.level else theme.MUTED, radius=22)
        if self.level:
            canvas.text(asking.SIGNS[self.level], disc.move(0, -1).center, styles.QUERY)
        else:
            canvas.icon("cup", disc.center, 26, theme.INK)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.disc.inflate(8, 8), theme.IVORY, radius=26, outline=3)
