"""What the screens that lead to a deal share: the set-up, its length, and Deal."""

from dataclasses import replace
from functools import lru_cache
from time import perf_counter
from typing import get_args

from war_game.computer.forecast import LengthForecast
from war_game.games.presets import Minutes
from war_game.games.setup import Setup
from war_game.storage.settings import MAX_HOUSE_RULES
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.routes import Start
from war_game.ui.kit.widgets import Choices
from war_game.ui.menus.page import Page
from war_game.ui.table.pace import pace
from war_game.ui.words import figures
from war_game.ui.words.language import _, pgettext

ESTIMATE_SECONDS = 0.01  # the time spent on the estimate in each frame
estimate_for = lru_cache(maxsize=32)(LengthForecast)


class SetupPage(Page):
    """A page that changes the current set-up. There is no Cancel: it edits the settings."""

    @property
    def setup(self) -> Setup:
        return self.settings.setup

    def pick_length(self, minutes: Minutes | None) -> None:
        self.settings.setup = replace(self.setup, minutes=minutes)
        self.settings.length_picked = True

    @property
    def estimate(self) -> LengthForecast:
        return estimate_for(self.setup.rules, pace(self.setup, self.settings.speed))

    @property
    def at_rest(self) -> bool:
        return bool(self.setup.minutes or self.setup.may_never_end or self.estimate.usual)

    def update(self, seconds: float) -> None:
        deadline = perf_counter() + ESTIMATE_SECONDS
        while not self.at_rest and perf_counter() < deadline:
            self.estimate.work()

    def animation_state(self) -> object:
        return self.at_rest

    @property
    def length_note(self) -> str:
        """A line on what to expect of the game: how long it will take, or else a warning."""
        if self.setup.preset == "ours" and not self.settings.has_room_for(self.setup):
            return _(
                "Our rules is full, at {count}. Remove one to keep these", count=MAX_HOUSE_RULES
            )
        if self.setup.minutes:
            return _("Rounds until the bell, and the most crowns win")
        if self.setup.may_never_end:
            return _("This may never end: add a clock or an ending")
        return figures.usual_length(*usual) if (usual := self.estimate.usual) else ""

    def length_choices(self, label: str) -> Block:
        values = {None: _("One game")} | {n: _("{count} min", count=n) for n in get_args(Minutes)}
        return Choices(
            "minutes", label, values=values, value=self.setup.minutes, change=self.pick_length
        )

    def deal_button(self) -> Block:
        label, start = pgettext("verb", "Deal"), Start(self.setup)
        return Button("start", label, start, icon="play", lit=True, size=28, width=200, height=64)
