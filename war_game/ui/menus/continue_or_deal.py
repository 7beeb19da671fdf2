"""Asks players who have an unfinished game whether to go on with it, or to deal in its place."""

from war_game.play.earnings import is_too_short
from war_game.storage.saved_game import SavedGame
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Paragraph, Row, Text, face_row, game_picture
from war_game.ui.kit.buttons import IconButton, Tile
from war_game.ui.kit.hold import HOLD_TO_LEAVE
from war_game.ui.kit.routes import Continue, Go, Start
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.words import figures, results, setups, spoken, terms
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

NOTE_HEIGHT = 78


class ContinueOrDeal(Scene):
    overlay = True
    focus = "continue"

    def __init__(self, stage: Stage, old: SavedGame, new: Start) -> None:
        super().__init__(stage)
        self.old, self.new = old, new
        now = {player.id: player for player in new.setup.players}
        self.scores = old.scores if any(old.scores) else ()  # no crowns yet is not 0 to 0
        self.players = [now[player.id] for player in old.setup.players]

    @property
    def narration(self) -> Line:
        return (_("You have an unfinished game"),)

    def content(self) -> Block:
        return Column(
            [
                Text(_("You have an unfinished game"), styles.HEADING, height=60),
                Row([self.continue_tile(), self.new_deal_tile()], gap=30, width=800, height=440),
                IconButton("leave", "", Go.BACK, icon="back", says=spoken.fixed("back")),
            ],
            gap=26,
        )

    def continue_tile(self) -> Block:
        label, old = _("Continue"), self.old
        progress = figures.progress(old.battles, old.match.rounds.seconds_left)
        inside = [
            game_picture(old.setup.preset),
            face_row(self.players, 76, self.scores),
            Text(
                setups.title(old.setup) + terms.SEPARATOR + progress,
                styles.NOTE,
                height=NOTE_HEIGHT,
            ),
            icon_and_label("play", label),
        ]
        return Tile("continue", label, Continue(old), inside=Column(inside, gap=8))

    def new_deal_tile(self) -> Block:
        """The tile for a new deal, with a picture that warns that the old game will end."""
        label, old = _("Start anew"), self.old
        # A game that is too short to be recorded is replaced without a result.
        outcome = (
            results.too_short() if is_too_short(old.match) else results.finish_warning(old.match)
        )
        consequence = _("The unfinished game ends now.") + " " + outcome
        finished = [
            face_row(self.players, min(64, 220 / len(self.players)), self.scores),
            Icon("next", theme.WARNING, width=28),
            Icon("flag", theme.WARNING, width=64),
        ]
        inside = [
            game_picture(self.new.setup.preset),
            Row(finished, gap=4, height=76),
            Paragraph(consequence, styles.NOTE, "center", height=NOTE_HEIGHT),
            icon_and_label("again", label),
        ]
        start = self.new._replace(confirmed=True)
        return Tile("anew", label, start, HOLD_TO_LEAVE, inside=Column(inside, gap=8))


def icon_and_label(icon: str, label: str) -> Block:
    return Row([Icon(icon, width=44), Text(label, styles.TILE_LABEL, width=170)], height=50)
