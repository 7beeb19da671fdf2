"""Choosing who plays and which game, all by pictures."""

from functools import partial

from war_game.rules.options import COUNTS
from war_game.setup import PRESETS
from war_game.storage.settings import Settings
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Drawing, Row, Text, grid
from war_game.ui.kit.buttons import Button, FaceButton, Tile
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Fill, Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.dealing import Dealing
from war_game.ui.menus.page import BUTTON
from war_game.ui.words import catalogue, setups
from war_game.ui.words.language import _

SEAT = 132  # across and down


class Choose(Dealing):
    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage, settings)
        self.focus = "start"

    def content(self) -> Block:
        label = _("Rules and variants")
        rules = Button("rules", label, Go.RULES, icon="sliders", width=280, height=BUTTON)
        tiles = grid(list(map(self.tile, [*PRESETS, None])), columns=3, gap=18)
        return self.page(_("Who’s playing?"), tiles, [self.seats()], [rules, *self.deal()])

    def seats(self) -> Block:
        players = self.setup.players
        seats = [
            FaceButton(f"seat {seat}", name, Fill(seat), face=player.face, ring=ring, icon="pencil")
            for seat, (player, name, ring) in enumerate(
                zip(players, names(players), theme.SEATS, strict=False)
            )
        ]
        if len(players) < max(COUNTS["players"]):
            seats += [FaceButton("add", _("Add a player"), Fill(len(players)), face=None)]
        room = Row(seats, gap=4, width=(SEAT + 8) * len(seats))
        return Row([room], width=max(room.width, self.width - 660), height=SEAT)

    def tile(self, game: str | None) -> Block:
        (label, note), chosen = setups.game(game), game == self.setup.preset
        if game is None and (own := self.settings.games.get(None)):
            note = catalogue.summary(own.rules, own.asks_who_wins)
        inside = [
            game_picture(game),
            Text(label, styles.FACT.inked(theme.GOLD if chosen else theme.IVORY), height=34),
            Text(note, styles.NOTE, height=24),
        ]
        pick = partial(self.pick, game)
        return Tile(game or "ours", label, pick, inside=Column(inside), chosen=chosen)

    def pick(self, game: str | None) -> Route | None:
        if game not in self.settings.games:
            return Go.RULES
        self.settings.choose(game)
        self.focus = "start"
        return None


def game_picture(preset: str | None, width: float = 0) -> Block:
    return Drawing(f"game-{preset or 'ours'}", width=width)
