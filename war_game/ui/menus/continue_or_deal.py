"""Asks players who have an unfinished game whether to go on with it, or to deal in its place."""

from war_game.storage.saved_game import SavedGame
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Paragraph, Row, Text, company, game_picture
from war_game.ui.kit.buttons import IconButton, Tile
from war_game.ui.kit.hold import TO_LEAVE
from war_game.ui.kit.routes import Continue, Go, Start
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.words import figures, results, spoken
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

NOTE = 78  # the height of the words that say what each tile does


class ContinueOrDeal(Scene):
    overlay = True
    focus = "continue"

    def __init__(self, stage: Stage, old: SavedGame, new: Start) -> None:
        super().__init__(stage)
        self.old, self.new = old, new
        now = {player.id: player for player in new.setup.players}
        self.players = [now[player.id] for player in old.setup.players]

    @property
    def line(self) -> Line:
        return (_("You have an unfinished game"),)

    def content(self) -> Block:
        return Column(
            [
                Text(_("You have an unfinished game"), styles.HEADING, height=60),
                Row([self.go_on(), self.start_anew()], gap=30, width=800, height=440),
                IconButton("leave", "", Go.BACK, icon="back", says=spoken.call("back")),
            ],
            gap=26,
        )

    def go_on(self) -> Block:
        label, old = _("Continue"), self.old
        inside = [
            game_picture(old.setup.preset),
            company(self.players, 76, old.scores),
            Text(
                figures.so_far(old.battles, old.match.rounds.seconds_left), styles.NOTE, height=NOTE
            ),
            labelled("play", label),
        ]
        return Tile("continue", label, Continue(old), inside=Column(inside, gap=8))

    @property
    def consequence(self) -> str:
        return _("The unfinished game ends now.") + " " + results.finishing(self.old.match)

    def start_anew(self) -> Block:
        """The tile for a new deal, which shows the old game being finished."""
        label, old = _("Start anew"), self.old
        finished = [
            company(self.players, min(64, 220 / len(self.players)), old.scores),
            Icon("next", theme.WARNING, width=28),
            Icon("flag", theme.WARNING, width=64),
        ]
        inside = [
            game_picture(self.new.setup.preset),
            Row(finished, gap=4, height=76),
            Paragraph(self.consequence, styles.NOTE, "center", height=NOTE),
            labelled("again", label),
        ]
        return Tile(
            "anew", label, self.new._replace(sure=True), TO_LEAVE, inside=Column(inside, gap=8)
        )


def labelled(icon: str, label: str) -> Block:
    return Row([Icon(icon, width=44), Text(label, styles.FACT, width=170)], height=50)
