"""Asks a company that has an unfinished game whether to go on with it, or to deal in its place."""

from war_game.setup import Setup
from war_game.storage.saved_game import Kept
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Icon, Row, Space, Text, company
from war_game.ui.kit.buttons import IconButton, Tile
from war_game.ui.kit.routes import Continue, Go, Route, Start
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.choose import game_picture
from war_game.ui.words import figures
from war_game.ui.words.language import _


class Clash(Scene):
    overlay = True
    focus = "continue"

    def __init__(self, stage: Stage, old: Kept, new: Start) -> None:
        super().__init__(stage)
        self.old, self.new = old, new

    def content(self) -> Block:
        old, new = self.old, self.new
        tiles = [
            tile(
                "continue",
                "play",
                _("Continue"),
                figures.played(old.battles),
                old.setup,
                Continue(old),
            ),
            tile(
                "anew",
                "plus",
                _("Start anew"),
                _("The unfinished game is lost"),
                new.setup,
                new._replace(sure=True),
            ),
        ]
        return Column(
            [
                company(new.setup.players, 110),
                Text(_("You have an unfinished game"), styles.HEADING, height=60),
                Row(tiles, gap=30, width=730, height=290),
                Space(height=4),
                IconButton("leave", "", Go.BACK, icon="back"),
            ],
            gap=18,
        )


def tile(id: str, icon: str, label: str, note: str, setup: Setup, route: Route) -> Block:
    words = Row([Icon(icon, width=44), Text(label, styles.FACT, width=170)], height=50)
    inside = Column([game_picture(setup.preset), words, Text(note, styles.NOTE, height=28)])
    return Tile(id, label, route, inside=inside)
