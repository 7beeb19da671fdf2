"""The first screen. Its cards fan out and hop when touched, and otherwise nothing is redrawn."""

import math

from war_game.family.players import ANIMALS
from war_game.games.setup import Setup
from war_game.rules.cards import card
from war_game.storage.saved_game import SavedGame
from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import (
    Block,
    Column,
    Drawing,
    Icon,
    Portrait,
    Row,
    Space,
    Text,
    face_row,
    game_picture,
)
from war_game.ui.kit.buttons import Button, Tile
from war_game.ui.kit.hold import HOLD_TO_LEAVE
from war_game.ui.kit.names import names
from war_game.ui.kit.pose import Pose, fan_pose, interpolate
from war_game.ui.kit.routes import Continue, Explain, Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.menus.since_launch import SinceLaunch
from war_game.ui.words import figures, setups, spoken, terms
from war_game.ui.words.language import _

HAND = [card(code) for code in ("7C", "JD", "QS", "KH", "AS", "XR", "7H")]
FLIGHT, STAGGER, HOP = 0.7, 0.11, 0.8  # a card's flight, the delay between cards, and a hop
FAN_Y, CARD_WIDTH, LOGO_TOP = 118, 126, 222
MAX_NAMES_WIDTH = 280  # the width past which the players are counted instead of named
GAMES_PER_PAGE = 3  # how many other unfinished games are listed at once


class Title(Page):
    focus = "play"
    narrated = True

    def __init__(self, stage: Stage, since_launch: SinceLaunch) -> None:
        super().__init__(stage)
        self.since_launch = since_launch
        self.age = 0.0
        self.hops: dict[int, float] = {}  # for each card that is hopping, the age when it began

    @property
    def setup(self) -> Setup:
        """The game that the big button leads to."""
        latest = next((game.setup for game in self.store.unfinished), self.store.settings.setup)
        return latest.as_known_to(self.store.family)

    def content(self) -> Block:
        others = self.store.unfinished[1:]
        shown = others[self.page_slice(len(others), GAMES_PER_PAGE)]
        saved = [self.saved_game_tile(game) for game in shown]
        menus = [
            Button("help", _("How to play"), Explain(self.setup), icon="help"),
            Button("records", _("Records"), Go.RECORDS, icon="trophy"),
            Button("options", _("Options"), Go.OPTIONS, icon="gear"),
            Button("quit", _("Quit"), Go.QUIT, HOLD_TO_LEAVE, icon="power"),
        ]
        games = [self.play(), self.numbers(), self.choose()]
        saved += self.next_page_button(len(others), GAMES_PER_PAGE)
        waiting = [Row(saved, gap=12, width=min(342 * len(saved), self.width), height=88)]
        return Column(
            [
                Space(height=LOGO_TOP),
                Drawing("logo"),
                Row(games, gap=20, width=min(self.width, 1140), height=150),
                *waiting * bool(others),
                Row(menus, gap=16, width=880, height=50),
                Space(height=10),
            ],
            gap=16,
        )

    def play(self) -> Block:
        """The big button, which continues the latest game, or else deals a new one at once."""
        setup, deal = self.setup, self.since_launch.next_deal
        route: Route = Start(setup)
        label, note = _("Play"), "" if deal is None else figures.deal(deal)
        for game in self.store.unfinished[:1]:
            label, route = _("Continue"), Continue(game)
            note = figures.progress(game.battles, game.match.rounds.seconds_left)
        notes = terms.SEPARATOR.join(filter(None, [setups.title(setup), note]))
        ink = styles.SMALL.inked(theme.INK)
        who = terms.listed(names(setup.players))
        if self.stage.canvas.measure(who, ink) > MAX_NAMES_WIDTH:
            who = terms.players(len(setup.players))
        heading = [Icon("play", theme.INK, width=44), Text(label, styles.BIG_BUTTON, "midleft")]
        words = [
            Row(heading, gap=8, height=50),
            Text(who, ink, "midleft", height=24),
            Text(notes, ink, "midleft", height=24),
        ]
        faces = face_row(setup.players, min(76, 150 / len(setup.players)))
        # With no game to continue, only Choose a game has faces, so that a child taps that one.
        beside = faces if self.store.unfinished else game_picture(setup.preset, 130)
        inside = Row([beside, Column(words)], gap=16)
        return Tile("play", label, route, inside=inside, lit=True, weight=4.6)

    def numbers(self) -> Block:
        """The tile for Numbers. It is as bright as Play, for a child who cannot read."""
        label = setups.game("numbers").label
        words = Text(label, styles.TILE_LABEL.inked(theme.INK), height=32)
        inside = Column([game_picture("numbers"), words])
        return Tile("numbers", label, Go.NUMBERS, inside=inside, lit=True, weight=2.6)

    def choose(self) -> Block:
        label = _("Choose a game")
        faces = Row([Portrait(face, width=76) for face in ANIMALS[:3]], gap=-12)
        words = Row([Icon("games", width=36), Text(label, styles.TILE_LABEL, width=220)], height=44)
        return Tile("choose", label, Go.CHOOSE, inside=Column([faces, words]), weight=2.9)

    def saved_game_tile(self, game: SavedGame) -> Block:
        """A small button that continues one of the older unfinished games."""
        players = game.setup.as_known_to(self.store.family).players
        label = terms.listed(names(players))
        progress = figures.progress(game.battles, game.match.rounds.seconds_left)
        lines = [
            Text(label, styles.TAG, "midleft"),
            Text(setups.title(game.setup), styles.TAG.inked(theme.GOLD), "midleft"),
            Text(progress, styles.FINE_PRINT, "midleft"),
        ]
        inside = Row([face_row(players, min(46, 104 / len(players))), Column(lines)], gap=10)
        says = _("Continue"), *spoken.face_names(player.face for player in players)
        return Tile(game.file.name, label, Continue(game), inside=inside, width=330, says=says)

    def back(self) -> None:
        self.focus = "quit"

    def handle(self, intent: Intent) -> Route | None:
        """A card hops when the mouse touches it, or when the focus comes to its button."""
        focus = self.focus
        if route := super().handle(intent):
            return route
        if intent.do is Do.POINT and not self.widget_at(intent.at):
            self.focus = "play"
        touched = [p for p in range(len(HAND)) if self.fanned(p).rect.collidepoint(intent.at)]
        if self.focus != focus:
            touched = [[widget.id for widget in self.widgets()].index(self.focus) % len(HAND)]
        if touched and (intent.do is Do.POINT or self.focus != focus):
            self.hops.setdefault(touched[-1], self.age)
        return None

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.hops = {place: at for place, at in self.hops.items() if self.age < at + HOP}

    def animation_state(self) -> object:
        moving = self.age < FLIGHT + STAGGER * len(HAND) or self.hops
        return self.age if moving else None, self.store.unfinished

    @property
    def middle(self) -> Pose:
        return Pose(self.stage.canvas.width / 2, FAN_Y, CARD_WIDTH)

    def fanned(self, place: int) -> Pose:
        return fan_pose(self.middle, place, len(HAND), apart=4.4, radius=1560)

    def pose(self, place: int) -> Pose:
        fanned = self.fanned(place)
        if self.store.settings.reduced_motion:
            return fanned
        if place in self.hops:
            hop = math.sin(math.pi * (self.age - self.hops[place]) / HOP)
            return fanned._replace(y=fanned.y - 24 * hop, lift=hop)
        stacked = self.middle._replace(flipped=0, order=-place)
        return interpolate(stacked, fanned, (self.age - STAGGER * place) / FLIGHT)

    def draw(self) -> None:
        poses = map(self.pose, range(len(HAND)))
        for face, pose in sorted(zip(HAND, poses, strict=True), key=lambda pair: pair[1].depth):
            self.stage.sprites.card(face, pose)
        super().draw()
