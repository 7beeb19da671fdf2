"""The screen for changing a person's name or face, or for removing them."""

from dataclasses import dataclass, replace
from functools import partial

from war_game.family.players import Face, Player, clean_name, faces_worn
from war_game.family.prizes import animals, won_by
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Portrait, Row, Text, grid
from war_game.ui.kit.buttons import Button, FaceButton
from war_game.ui.kit.names import name
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.typefaces import can_draw
from war_game.ui.menus.ask import Ask
from war_game.ui.menus.entry import Entry, name_form
from war_game.ui.menus.page import BUTTON_HEIGHT, Page
from war_game.ui.words import faces, terms
from war_game.ui.words.language import _, ngettext


@dataclass(eq=False)
class Profile(Page):
    _person: Player
    focus = "rename"

    @property
    def person(self) -> Player:
        return self.family.current(self._person)

    def content(self) -> Block:
        person = self.person
        title = _("A new name for {name}", name=name(person))
        rename = Entry(self.stage, title, name_form(), clean_name(person.name), self.rename)
        note = "" if can_draw(rename.text) else _("This computer has no font for the name")
        who = [
            Portrait(person.face, theme.GOLD, "glad", height=240),
            Text(name(person), styles.PROMPT, height=50),
            Text(note, styles.FINE_PRINT, height=20),
            Button("rename", _("Change the name"), rename, icon="pencil", height=BUTTON_HEIGHT),
            Button("remove", _("Remove"), self.ask_to_remove, icon="bin", height=BUTTON_HEIGHT),
        ]
        buttons = grid(list(map(self.face, animals(self.family, person))), columns=4, gap=16)
        pictures = Panel(buttons, (20, 24), radius=22)
        return self.page(_("Profile"), Row([Column(who, gap=14, width=290), pictures], gap=30))

    def rename(self, text: str) -> Route:
        self.store.change(replace(self.person, name=text))
        return Go.BACK

    def face(self, face: Face) -> Block:
        """A face's button. Another person's face can be picked only if no face is free."""
        own = face == self.person.face
        taken = {*faces_worn(self.family)} - {self.person.usual_face}
        free = own or face not in taken or taken.issuperset(animals(self.family, self.person))
        wear = partial(self.store.change, self.person.wearing(face))
        return FaceButton(
            f"face {face}",
            faces.name(face),
            wear if free else None,
            face=face,
            ring=theme.GOLD if own else theme.FAINT,
            icon="tick" * own,
        )

    def ask_to_remove(self) -> Route:
        family, person = self.family, self.person
        games, prizes = len(self.store.games_with(person)), len(won_by(person, family))
        rungs, stars = family.climbed.get(person.id, 0), family.stars(person)
        losses = [
            _("their name and face"),
            _("their line in the records"),
            *[ngettext("{count} unfinished game", "{count} unfinished games", games)] * (games > 0),
            *[ngettext("{count} rung of the court", "{count} rungs of the court", rungs)]
            * (rungs > 0),
            *[terms.stars(stars)] * (stars > 0),
            *[ngettext("{count} prize", "{count} prizes", prizes)] * (prizes > 0),
        ]
        question = _("Remove {name}?", name=name(person))
        detail = _("These will go for good: {things}.", things=terms.listed(losses))
        keep, hold = _("Keep"), _("Hold to remove")
        return Ask(self.stage, question, detail, keep, hold, self.remove, destroys=True)

    def remove(self) -> Route:
        self.store.remove(self.person)
        return Go.CHOOSE
