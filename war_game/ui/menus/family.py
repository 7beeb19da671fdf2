"""Two screens: the list of the family's profiles, and the one for changing a profile."""

from dataclasses import replace
from functools import partial
from typing import Any

from war_game.court import animals
from war_game.players import Player, printable
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Portrait, Row, Space, Text, grid
from war_game.ui.kit.buttons import Button, FaceButton
from war_game.ui.kit.names import name
from war_game.ui.kit.routes import Confirm, EditProfile, Go, Route, TypeIn
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.typefaces import can_draw
from war_game.ui.menus.page import BUTTON, Page
from war_game.ui.words import faces
from war_game.ui.words.language import _

COLUMNS, PAGE = 6, 18  # how many faces are in a row, and on a page


class FamilyList(Page):
    focus = "leave"

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self.family = store.family

    def content(self) -> Block:
        people = self.family.people
        buttons: list[Block] = [
            FaceButton(f"person {p.id}", name(p), EditProfile(p), face=p.face, icon="pencil")
            for p in people[self.shown(len(people), PAGE)]
        ]
        body = grid(buttons + [Space() for _ in range(PAGE - len(buttons))], COLUMNS, gap=24)
        if not people:
            body = Text(_("Tap an animal for a seat, and it will be here."), styles.EMPTY)
        return self.page(_("The family"), body, self.turner(len(people), PAGE))


class Profile(Page):
    focus = "rename"

    def __init__(self, stage: Stage, store: Store, person: Player) -> None:
        super().__init__(stage)
        self.store, self.person = store, person

    def content(self) -> Block:
        person, typed = self.person, printable(self.person.name)
        rename = TypeIn(_("What is your name?"), "name", typed, lambda text: self.change(name=text))
        note = "" if can_draw(typed) else _("This computer has no font for the name")
        who = [
            Portrait(person.face, theme.GOLD, "glad", height=240),
            Text(name(person), styles.PROMPT, height=50),
            Text(note, styles.HINT, height=20),
            Button("rename", _("Change the name"), rename, icon="pencil", height=BUTTON),
            Button("remove", _("Remove"), self.ask_to_remove, icon="bin", height=BUTTON),
        ]
        buttons = [
            FaceButton(
                f"face {face}",
                faces.name(face),
                partial(self.change, face=face),
                face=face,
                ring=theme.GOLD if face == person.face else theme.FAINT,
                icon="tick" * (face == person.face),
            )
            for face in animals(self.store.family)
        ]
        pictures = Panel(grid(buttons, columns=4, gap=16), (20, 24), radius=22)
        return self.page(_("Profile"), Row([Column(who, gap=14, width=290), pictures], gap=30))

    def change(self, **changes: Any) -> None:
        self.person = replace(self.person, **changes)
        self.store.change(self.person)

    def ask_to_remove(self) -> Route:
        return Confirm(
            _("Remove {name}?", name=name(self.person)),
            _("Their line in the records and their unfinished games will go for good."),
            _("Keep"),
            _("Remove"),
            self.remove,
        )

    def remove(self) -> Route:
        self.store.remove(self.person)
        return Go.CHOOSE
