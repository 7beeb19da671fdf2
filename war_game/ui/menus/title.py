"""The first screen. Its cards fan out and follow the mouse, and otherwise cost nothing."""

import math

from war_game.rules.cards import card
from war_game.storage.store import Store
from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Row, Space, Text
from war_game.ui.kit.pose import Pose, between, in_hand
from war_game.ui.kit.routes import Go, Route, Start
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Button
from war_game.ui.menus.sitting import Sitting
from war_game.ui.words import catalogue, figures, terms
from war_game.ui.words.language import _

HAND = [card(code) for code in ("7C", "JD", "QS", "KH", "AS", "XR", "7H")]
FLIGHT, APART, HOP = 0.7, 0.11, 0.8  # seconds
FAN_Y, FAN_CARD, LOGO_Y = 170, 170, 396


class Title(Scene):
    focus = "play"

    def __init__(self, stage: Stage, store: Store, sitting: Sitting) -> None:
        super().__init__(stage)
        self.store, self.sitting = store, sitting
        self.age = 0.0
        self.hops: dict[int, float] = {}  # when each card that is in the air was touched

    def content(self) -> Block:
        unfinished = self.store.unfinished
        play = Button(
            "play",
            _("Continue") if unfinished else _("Play"),
            Go.TABLE if unfinished else Start(self.store.settings.setup),
            key=_("Enter") * (self.focus == "play"),
            lit=True,
            size=28,
            width=320,
            height=62,
        )
        others = [
            Button("new_game", _("New game"), Go.NEW_GAME),
            Button("help", _("How to play"), Go.HELP),
            Button("records", _("Records"), Go.RECORDS),
            Button("options", _("Options"), Go.OPTIONS),
            Button("quit", _("Quit"), Go.QUIT),
        ]
        return Column(
            [
                Space(),
                play,
                Text(terms.DOT.join(self.notes()), styles.NOTE, height=60),
                Space(height=4),
                Row(others, gap=16, width=860, height=50),
                Space(height=47),
            ],
            width=self.stage.canvas.width - 60,
        )

    def notes(self) -> list[str]:
        """What the first button would start or continue."""
        unfinished, deal = self.store.unfinished, self.sitting.next_deal
        setup = unfinished.setup if unfinished else self.store.settings.setup
        who = terms.listed(terms.names(setup))
        if unfinished:
            return [who, figures.played(unfinished.battles)]
        chosen = [] if deal is None else [figures.deal(deal)]
        return [who, *chosen, catalogue.summary(setup.rules)]

    def back(self) -> None:
        self.focus = "quit"

    def handle(self, intent: Intent) -> Route | None:
        """A card hops when the mouse touches it, or when the focus comes to its button."""
        focus = self.focus
        route = super().handle(intent)
        if intent.do is Do.POINT and not self.widget_at(intent.at):
            self.focus = "play"
        touched = [p for p in range(len(HAND)) if self.fanned(p).rect.collidepoint(intent.at)]
        if self.focus != focus:
            touched = [[widget.id for widget in self.widgets()].index(self.focus)]
        if touched and (intent.do is Do.POINT or self.focus != focus):
            self.hops.setdefault(touched[-1], self.age)
        return route

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.hops = {place: at for place, at in self.hops.items() if self.age < at + HOP}

    def looks(self) -> object:
        moving = self.age < FLIGHT + APART * len(HAND) or self.hops
        return self.age if moving else None, self.store.unfinished

    @property
    def middle(self) -> Pose:
        return Pose(self.stage.canvas.width / 2, FAN_Y, FAN_CARD)

    def fanned(self, place: int) -> Pose:
        return in_hand(self.middle, place, len(HAND), apart=9, radius=620)

    def pose(self, place: int) -> Pose:
        fanned = self.fanned(place)
        if self.store.settings.reduced_motion:
            return fanned
        if place in self.hops:
            hop = math.sin(math.pi * (self.age - self.hops[place]) / HOP)
            return fanned._replace(y=fanned.y - 34 * hop, height=hop)
        stacked = self.middle._replace(turn=0, order=-place)
        return between(stacked, fanned, (self.age - APART * place) / FLIGHT)

    def draw(self) -> None:
        canvas, poses = self.stage.canvas, map(self.pose, range(len(HAND)))
        for face, pose in sorted(zip(HAND, poses, strict=True), key=lambda pair: pair[1].depth):
            self.stage.sprites.card(face, pose)
        canvas.text(_("WAR"), (canvas.width / 2, LOGO_Y + 7), styles.LOGO.inked(theme.INK))
        canvas.text(_("WAR"), (canvas.width / 2, LOGO_Y), styles.LOGO)
        super().draw()
