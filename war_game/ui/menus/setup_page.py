"""What the screens that lead to a deal share: the set-up, how long it will take, and Deal."""

from war_game.forecast import Length
from war_game.setup import Setup
from war_game.storage.settings import Settings
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Paragraph
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.routes import Start
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.table.flow.meter import work_on
from war_game.ui.table.pace import pace
from war_game.ui.words import figures
from war_game.ui.words.language import pgettext


class SetupPage(Page):
    """A page that changes the current set-up. There is no Cancel: it edits the settings."""

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self.settings = settings
        self.estimate = ""
        self.forecast_for: tuple[Setup, Length] | None = None

    @property
    def setup(self) -> Setup:
        return self.settings.setup

    @property
    def at_rest(self) -> bool:
        return bool(self.forecast_for and self.forecast_for[1].settled)

    def update(self, seconds: float) -> None:
        if not self.forecast_for or self.forecast_for[0] != self.setup:
            length = Length(self.setup.rules, pace(self.setup, self.settings.speed))
            self.forecast_for = self.setup, length
        length = self.forecast_for[1]
        work_on(length, 0.008)
        self.estimate = figures.usual_length(*length.usual) if length.usual else ""

    def looks(self) -> object:
        return self.estimate

    def deal(self) -> list[Block]:
        label, start = pgettext("verb", "Deal"), Start(self.setup)
        return [
            Paragraph(self.estimate, styles.BODY, "midright", height=60),
            Button("start", label, start, icon="play", lit=True, size=28, width=210, height=64),
        ]
