"""Handles a name that is typed for a seat, never taking over a profile without asking."""

from dataclasses import replace
from functools import partial

from war_game.family.players import Player, clean_name, faces_worn, newcomer
from war_game.family.prizes import animals
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Paragraph, Portrait, Row, Text
from war_game.ui.kit.buttons import IconButton, Tile
from war_game.ui.kit.names import name
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import OnPress
from war_game.ui.menus.entry import Entry, name_form
from war_game.ui.words import spoken
from war_game.ui.words.language import _


def ask_name(stage: Stage, seat: int) -> Entry:
    """The screen for typing a seat's name. If the name is ambiguous, it leads to `WhoIsIt`."""
    store, occupant = stage.store, stage.store.settings.setup.players[seat]

    def typed(text: str) -> Route:
        if not clean_name(text) or text == name(occupant):
            return Go.BACK
        same_name = is_called(occupant, text)  # so only its capitals are being changed
        if same_name or not (store.has_played(occupant) or namesake(store, text)):
            store.change(replace(occupant, name=text))
            return Go.BACK
        return WhoIsIt(stage, seat, text)

    return Entry(stage, _("Who sits here?"), name_form(), clean_name(occupant.name), typed)


def is_called(person: Player, text: str) -> bool:
    return name(person).casefold() == clean_name(text).casefold()


def namesake(store: Store, text: str) -> Player | None:
    return next((person for person in store.family.people if is_called(person, text)), None)


class WhoIsIt(Scene):
    """Asks whether the name is somebody's in the family, a new person's, or the occupant's own."""

    overlay = True

    def __init__(self, stage: Stage, seat: int, typed: str) -> None:
        super().__init__(stage)
        self.seat, self.name = seat, typed
        self.occupant = self.settings.setup.players[self.seat]
        self.known = namesake(self.store, self.name)
        worn = faces_worn(self.family)
        self.new = replace(newcomer(min(animals(self.family), key=worn.count)), name=self.name)
        self.focus = "known" if self.known else "new"

    def content(self) -> Block:
        tiles = []
        if known := self.known:
            about = _("Has their own stars and records")
            tiles += [tile("known", known, name(known), about, partial(self.sit, known))]
        sit = None if self.store.family.full else partial(self.sit, self.new)
        about = _("Starts from nothing") if sit else _("The family is full")
        tiles += [tile("new", self.new, _("Somebody new"), about, sit)]
        old_name = name(self.occupant)
        label = _("{name}, renamed", name=old_name)
        about = _("Keeps the stars and records of {name}", name=old_name)
        tiles += [tile("rename", self.occupant, label, about, self.rename)]
        return Column(
            [
                Text(_("Who is {name}?", name=self.name), styles.HEADING, height=60),
                Row(tiles, gap=20, width=305 * len(tiles), height=330),
                IconButton("leave", "", Go.BACK, icon="back", says=spoken.fixed("back")),
            ],
            gap=26,
        )

    def sit(self, person: Player) -> Route:
        self.store.seat(person, self.seat)
        return Go.CHOOSE

    def rename(self) -> Route:
        self.store.change(replace(self.occupant, name=self.name))
        return Go.CHOOSE


def tile(id: str, person: Player, label: str, about: str, press: OnPress) -> Block:
    inside = [
        Portrait(person.face, theme.GOLD, "glad"),
        Paragraph(label, styles.TILE_LABEL, "center", height=72),
        Paragraph(about, styles.NOTE, "midtop", height=76),
    ]
    return Tile(
        id, label, press, inside=Column(inside, gap=4), says=spoken.face_names([person.face])
    )
