"""Choosing who plays and which game, all by pictures."""

from functools import partial

from war_game.rules.options import COUNTS
from war_game.setup import PRESETS
from war_game.storage.settings import Settings
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Row, Text, game_picture
from war_game.ui.kit.buttons import Button, FaceButton, Tile
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, PickPlayer, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import BUTTON
from war_game.ui.menus.setup_page import SetupPage
from war_game.ui.words import setups
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

SEAT = 132  # the width and height of a player's button
TOP_ROW = 4  # how many of the games' tiles are in the first row


class Choose(SetupPage):
    narrated = True

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage, settings)
        self.focus = "start"

    @property
    def line(self) -> Line:
        return (_("Who’s playing?"),)

    def content(self) -> Block:
        label = _("Rules and variants")
        rules = Button("rules", label, Go.RULES, icon="sliders", width=250, height=BUTTON)
        tiles = list(map(self.tile, [*PRESETS, "court", None]))
        rows = Column([Row(tiles[:TOP_ROW], gap=14), Row(tiles[TOP_ROW:], gap=14)], gap=14)
        bottom = [rules, *self.editions(), *self.deal()]
        return self.page(_("Who’s playing?"), rows, [self.seats()], bottom)

    def editions(self) -> list[Block]:
        """A button for each edition of the current game, such as Quick's lengths, if it has any."""
        editions = self.settings.games[self.setup.preset]
        buttons = [
            Button(
                f"edition {place}",
                setups.edition_sign(edition, place),
                partial(self.settings.choose, edition),
                lit=self.setup.is_same_game(edition),
                says=(setups.edition_name(edition) if edition.preset else str(place + 1),),
                size=30,
                width=BUTTON,
                height=BUTTON,
            )
            for place, edition in enumerate(editions)
        ]
        return [Row(buttons, gap=8)] * (len(editions) > 1)

    def seats(self) -> Block:
        players = self.setup.players
        seats = [
            FaceButton(
                f"seat {seat}", name, PickPlayer(seat), face=player.face, ring=ring, icon="pencil"
            )
            for seat, (player, name, ring) in enumerate(
                zip(players, names(players), theme.SEATS, strict=False)
            )
        ]
        if len(players) < max(COUNTS["players"]):
            seats += [FaceButton("add", _("Add a player"), PickPlayer(len(players)), face=None)]
        room = Row(seats, gap=4, width=(SEAT + 8) * len(seats))
        return Row([room], width=max(room.width, self.width - 660), height=SEAT)

    def tile(self, game: str | None) -> Block:
        (label, note), ticked = setups.game(game), game == self.setup.preset
        editions = self.settings.games.get(game, [])
        if ticked and (len(editions) > 1 or game is None):
            note = setups.edition_name(self.setup)
        elif game is None and editions:
            note = setups.edition_name(editions[-1])
        inside = [
            game_picture(game),
            Text(label, styles.FACT.inked(theme.GOLD if ticked else theme.IVORY), height=34),
            Text(note, styles.NOTE, height=24),
        ]
        pick, says = partial(self.pick, game), setups.game(game)
        return Tile(game or "ours", label, pick, inside=Column(inside), ticked=ticked, says=says)

    def pick(self, game: str | None) -> Route | None:
        if game == "court":
            return Go.COURT
        if not (editions := self.settings.games[game]):
            return Go.RULES
        if game != self.setup.preset:
            self.settings.choose(PRESETS[game] if game else editions[-1])
        self.focus = "start"
        return None
