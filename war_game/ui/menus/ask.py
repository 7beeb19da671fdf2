"""A yes-or-no question, asked before doing something that cannot be undone."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Paragraph, Row, Space, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.words.language import _

HOLD = 3.0  # the seconds for which the bin must be held down
LONGEST_FRAME = 0.1  # seconds; a stall of the computer's does not count as holding


@dataclass(eq=False)
class Ask(Scene):
    """Where yes would destroy something it must be held down, which no wild tapping does."""

    question: str
    detail: str
    no: str
    yes: str
    then: Callable[[], Route]  # is called if the answer is yes
    destroys: bool = False  # so yes has a bin, and must be held down
    held: float | None = None  # the seconds for which the bin has been held
    overlay = True
    focus = "no"

    def content(self) -> Block:
        no = Button("no", self.no, Go.BACK, icon="back", key=_("Esc"), lit=True)
        yes = Button("yes", self.yes, self.then, icon="flag")
        top: Block = Space(height=1)
        if self.destroys:
            yes = Bin("yes", self.yes, self.hold, icon="bin", share=(self.held or 0) / HOLD)
            top = Icon("bin", theme.WARNING, height=90)
        return Column(
            [
                top,
                Text(self.question, styles.HEADING, height=60),
                Paragraph(self.detail, styles.BODY, "center", width=760, height=110),
                Row([no, yes], gap=24, width=660, height=56),
                Space(height=31),
            ],
            gap=8,
        )

    def hold(self) -> None:
        self.held = 0

    def let_go(self) -> None:
        self.held = None

    def handle(self, intent: Intent) -> Route | None:
        """Any new press ends a hold, and so does the pointer's leaving the bin."""
        widget = self.widget_at(intent.at)
        if not (intent.held or (intent.do is Do.POINT and widget and widget.id == "yes")):
            self.let_go()
        return super().handle(intent)

    def update(self, seconds: float) -> Route | None:
        if self.held is None:
            return None
        self.held += min(seconds, LONGEST_FRAME)
        return self.then() if self.held >= HOLD else None

    @property
    def at_rest(self) -> bool:
        return self.held is None

    def looks(self) -> object:
        return self.held


@dataclass(kw_only=True, eq=False)
class Bin(Button):
    """A button that fills with red as it is held down."""

    share: float

    def draw_ground(self, canvas: Canvas, rect: FRect, radius: float) -> None:
        canvas.box(rect, theme.PANEL, radius)
        with canvas.clipped(rect.move_to(w=rect.w * self.share)):
            canvas.box(rect, theme.CRIMSON, radius)
        canvas.box(rect, theme.WARNING, radius, outline=2.5)
