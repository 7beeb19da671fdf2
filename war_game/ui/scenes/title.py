"""The first screen. Its cards fan out and follow the mouse, and otherwise cost nothing."""

import math
from typing import TYPE_CHECKING

from war_game.rules.cards import card
from war_game.ui import words
from war_game.ui.controls import Do, Intent
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, around
from war_game.ui.drawing.pose import Pose, between, in_hand
from war_game.ui.scenes.help import Help
from war_game.ui.scenes.new_game import NewGame
from war_game.ui.scenes.options import Options
from war_game.ui.scenes.records import Records
from war_game.ui.scenes.scene import Scene
from war_game.ui.scenes.table import TableScene
from war_game.ui.widgets import Button, Widget, share

if TYPE_CHECKING:
    from war_game.ui.app import App

HAND = [card(code) for code in ("7C", "JD", "QS", "KH", "AS", "XR", "7H")]
FLIGHT, APART, TWIRL = 0.7, 0.11, 0.8  # seconds


class Title(Scene):
    focus = "first"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.age = 0.0
        self.twirls: dict[int, float] = {}  # when each card was last touched

    def widgets(self) -> list[Widget]:
        app, middle = self.app, self.app.canvas.width / 2
        first = around((middle, 528), 320, 62)
        others = {
            "New game": lambda: app.push(NewGame(app)),
            "How to play": lambda: app.push(Help(app)),
            "Records": lambda: app.push(Records(app)),
            "Options": lambda: app.push(Options(app)),
            "Quit": app.quit,
        }
        rects = share(around((middle, 648), 860, 50), [1] * len(others), gap=16)
        label = "Continue" if app.store.unfinished else "Play"
        return [
            Button(
                label,
                first,
                self.play,
                "Enter" * (self.focus == "first"),
                lit=True,
                size=28,
                name="first",
            ),
            *(
                Button(label, rect, others[label])
                for label, rect in zip(others, rects, strict=True)
            ),
        ]

    def play(self) -> None:
        if match := self.app.store.unfinished:
            self.app.go_to(TableScene(self.app, match))
        else:
            self.app.deal(self.settings.setup)

    def back(self) -> None:
        self.focus = "Quit"

    def handle(self, intent: Intent) -> None:
        focus = self.focus
        super().handle(intent)
        if intent.do is Do.POINT and not self.widget_at(intent.at):
            self.focus = "first"
        touched = [p for p in range(len(HAND)) if self.fanned(p).rect.collidepoint(intent.at)]
        if self.focus != focus:
            touched = [[widget.name for widget in self.widgets()].index(self.focus)]
        if touched and (intent.do is Do.POINT or self.focus != focus):
            self.twirls.setdefault(touched[-1], self.age)

    def update(self, seconds: float) -> bool:
        moving = self.age < FLIGHT + APART * len(HAND) or bool(self.twirls)
        self.age += seconds
        self.twirls = {place: at for place, at in self.twirls.items() if self.age < at + TWIRL}
        return moving

    def fanned(self, place: int) -> Pose:
        middle = Pose(self.app.canvas.width / 2, 170, 170)
        return in_hand(middle, place, len(HAND), apart=9, radius=620)

    def pose(self, place: int) -> Pose:
        fanned = self.fanned(place)
        if self.settings.reduced_motion:
            return fanned
        if place in self.twirls:
            hop = math.sin(math.pi * (self.age - self.twirls[place]) / TWIRL)
            return fanned._replace(y=fanned.y - 34 * hop, height=hop)
        stacked = Pose(self.app.canvas.width / 2, 170, 170, turn=0, depth=-place)
        return between(stacked, fanned, (self.age - APART * place) / FLIGHT)

    def paint(self, canvas: Canvas) -> None:
        middle = canvas.width / 2
        for place in sorted(range(len(HAND)), key=lambda place: self.pose(place).depth):
            self.app.sprites.card(HAND[place], self.pose(place))
        canvas.text("WAR", (middle, 403), 170, theme.INK, "Black")
        canvas.text("WAR", (middle, 396), 170, theme.GOLD, "Black")

        match = self.app.store.unfinished
        setup = match.setup if match else self.settings.setup
        notes = [words.listed(list(setup.names)), words.rules_in_force(setup.rules)]
        if match:
            notes[1] = f"Battle {match.game.battles + 1:,}"
        elif self.app.next_deal is not None:
            notes.insert(1, f"Deal {self.app.next_deal}")
        canvas.text(" · ".join(notes), (middle, 588), 18, theme.MUTED, "", room=canvas.width - 60)
