"""Choosing who plays, which game and for how long, all by pictures."""

from functools import partial

from war_game.games.presets import PRESETS
from war_game.games.setup import ready_made
from war_game.rules.options import COUNTS
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Row, Text, game_picture, grid
from war_game.ui.kit.buttons import Button, FaceButton, Tile
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route
from war_game.ui.menus.page import BUTTON_HEIGHT
from war_game.ui.menus.player_picker import PlayerPicker
from war_game.ui.menus.setup_page import SetupPage
from war_game.ui.menus.who_is import ask_name
from war_game.ui.words import setups
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.spoken import Line

SEAT_WIDTH, FACE_HEIGHT, NAME_HEIGHT = 146, 88, 34


class Choose(SetupPage):
    narrated = True
    focus = "start"

    @property
    def narration(self) -> Line:
        return (_("Who’s playing?"),)

    def content(self) -> Block:
        label = _("Rules and variants")
        rules = Button("rules", label, Go.RULES, icon="sliders", width=250, height=BUTTON_HEIGHT)
        length = [self.length_choices(""), Text(self.length_note, styles.FINE_PRINT, height=22)]
        bottom = [rules, Column([Column(length, gap=2, width=480)]), self.deal_button()]
        games = ["numbers", *PRESETS, "court", "ours"]
        tiles = grid(list(map(self.tile, games)), columns=3, gap=14)
        return self.page(_("Who’s playing?"), tiles, [self.seats()], bottom)

    def seats(self) -> Block:
        """A row of faces over a row of names, with an empty seat if there is room for one."""
        seats = range(len(self.setup.players))
        faces, labels = list(map(self.face, seats)), list(map(self.name, seats))
        if len(seats) < max(COUNTS["players"]):
            add = _("Add a player")
            pick = partial(PlayerPicker, self.stage, len(seats))
            faces += [FaceButton("add", "", pick, face=None, says=(add,))]
            labels += [Text(add, styles.SMALL_LABEL)]
        rows = [Row(faces, gap=6, height=FACE_HEIGHT), Row(labels, gap=6, height=NAME_HEIGHT)]
        return Column(rows, gap=6, width=(SEAT_WIDTH + 6) * len(faces))

    def face(self, seat: int) -> Block:
        face, ring = self.setup.players[seat].face, theme.SEATS[seat]
        pick = partial(PlayerPicker, self.stage, seat)
        return FaceButton(f"seat {seat}", "", pick, face=face, ring=ring)

    def name(self, seat: int) -> Block:
        """The name under a seat. A person's name is a button, for typing a different one."""
        player, shown = self.setup.players[seat], names(self.setup.players)[seat]
        if player.computer:
            return Text(shown, styles.SMALL_LABEL)
        ask, says = ask_name(self.stage, seat), (_("Who sits here?"),)
        return Button(f"name {seat}", shown, ask, icon="pencil", size=17, says=says)

    def tile(self, game: str) -> Block:
        (label, note), ticked = setups.game(game), game == self.setup.preset
        if game == "ours" and ticked:
            note = setups.summary(self.setup, at_any_table=True)
        elif game == "ours" and (kept := len(self.settings.own)):
            note = ngettext("{count} set of rules", "{count} sets of rules", kept)
        inside = [
            game_picture(game),
            Text(label, styles.TILE_LABEL.inked(theme.GOLD if ticked else theme.IVORY), height=36),
            Text(note, styles.NOTE, height=24),
        ]
        pick, says = partial(self.pick, game), setups.game(game)
        return Tile(game, label, pick, inside=Column(inside), ticked=ticked, says=says)

    def pick(self, game: str) -> Route | None:
        if game in ("numbers", "court"):
            return Go.NUMBERS if game == "numbers" else Go.COURT
        self.focus = "start"
        if game == "ours":
            return Go.OUR_RULES if self.settings.own else Go.RULES
        if game != self.setup.preset:
            self.settings.choose(ready_made(game))
        return None
