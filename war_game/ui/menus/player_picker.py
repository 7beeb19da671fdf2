"""The screen "Who sits here?", which fills one seat with whichever face is tapped."""

from dataclasses import replace
from functools import partial

from war_game.computer import Level
from war_game.family.players import (
    ANIMALS,
    COURT,
    FACES,
    MAX_PEOPLE,
    Family,
    Player,
    faces_worn,
    newcomer,
    rival,
)
from war_game.family.prizes import animals
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Space, Text, grid
from war_game.ui.kit.buttons import Button, FaceButton
from war_game.ui.kit.names import name, names_by_id
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Choices
from war_game.ui.menus.page import BUTTON_HEIGHT, Page
from war_game.ui.menus.profile import Profile
from war_game.ui.words import setups
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

COLUMNS = 6  # the faces in a row; there are more if two rows would not hold everybody
FACES_PER_PAGE = 16


class PlayerPicker(Page):
    """Offers every person, animal and rival. Tapping an unused animal makes a new profile."""

    narrated = True

    def __init__(self, stage: Stage, seat: int) -> None:
        super().__init__(stage)
        self.seat = seat
        self.focus = self.id_of(self.occupant) if self.occupant else f"face {ANIMALS[0]}"
        people = people_and_animals(self.family)
        if self.occupant in people:
            self.page_turns = people.index(self.occupant) // FACES_PER_PAGE

    @property
    def players(self) -> list[Player]:
        return list(self.settings.setup.players)

    @property
    def occupant(self) -> Player | None:
        return self.players[self.seat] if self.seat < len(self.players) else None

    @property
    def narration(self) -> Line:
        return (_("Who sits here?"),)

    def id_of(self, player: Player) -> str:
        known = player in self.family.people
        return f"person {player.id}" if known else f"face {player.face}"

    def content(self) -> Block:
        people, occupant = people_and_animals(self.family), self.occupant
        seated, usual = {p.id: p for p in self.players}, occupant.level if occupant else "normal"
        rivals = [seated.get(face, rival(face, usual)) for face in COURT]
        shown = people[self.page_slice(len(people), FACES_PER_PAGE)]
        across = min(max(-(-len(people) // 2), COLUMNS), FACES_PER_PAGE // 2)
        panels = [
            self.panel(_("PEOPLE"), shown, across),
            self.panel(_("THE COMPUTER PLAYS THESE"), rivals, COLUMNS),
        ]
        top: list[Block] = self.next_page_button(len(people), FACES_PER_PAGE)
        if occupant and len(self.players) > 2:
            top += [
                Button(
                    "nobody",
                    _("Nobody"),
                    self.vacate,
                    icon="minus",
                    width=170,
                    height=BUTTON_HEIGHT,
                )
            ]
        if occupant and not occupant.computer:
            edit = Profile(self.stage, occupant)
            top += [
                Button(
                    "profile", _("Profile"), edit, icon="pencil", width=170, height=BUTTON_HEIGHT
                )
            ]
        level = [self.level(occupant), Space()] if occupant and occupant.computer else []
        if self.family.full:
            full = _(
                "The family is full, at {count} people. Remove somebody to add another.",
                count=MAX_PEOPLE,
            )
            level[1:] = [Paragraph(full, styles.DETAIL, height=BUTTON_HEIGHT)]
        return self.page(_("Who sits here?"), Column(panels, gap=10), top, level)

    def panel(self, heading: str, players: list[Player], columns: int) -> Block:
        names = names_by_id(self.family.people)
        faces = grid([self.face(player, names) for player in players], columns, gap=4)
        title = Text(heading, styles.SMALL_LABEL.inked(theme.GOLD), "midleft", height=24)
        return Panel(Column([title, faces], gap=4), (16, 8), radius=22)

    def face(self, player: Player, names: dict[str, str]) -> Block:
        ids = [seated.id for seated in self.players]
        seat = ids.index(player.id) if player.id in ids else None
        has_room = player.computer or player in self.family.people or not self.family.full
        return FaceButton(
            self.id_of(player),
            names.get(player.id) or name(player),
            partial(self.sit, player) if has_room and (seat is None or self.occupant) else None,
            face=player.face,
            ring=theme.FAINT if seat is None else theme.SEATS[seat],
            icon="tick" * (seat == self.seat),
            lit=seat == self.seat,
        )

    def level(self, occupant: Player) -> Block:
        def change(level: Level) -> None:
            self.sit(replace(occupant, level=level))

        return Choices(
            "level",
            _("Skill, in games with choices"),
            values=setups.levels(),
            value=occupant.level,
            change=change,
            width=560,
        )

    def sit(self, player: Player) -> Route:
        self.store.seat(player, self.seat)
        return Go.BACK

    def vacate(self) -> Route:
        """Remove this seat. People then move to the left, where a lone player expects to sit."""
        others = [player for player in self.players if player != self.occupant]
        others.sort(key=lambda player: player.computer)
        self.settings.setup = self.settings.setup.played_by(others)
        return Go.BACK


def people_and_animals(family: Family) -> list[Player]:
    """Every profile and unused animal, in a fixed order so that a child can find one again."""
    worn = faces_worn(family)
    free = [newcomer(face) for face in animals(family) if face not in worn]
    return sorted([*family.people, *free], key=lambda it: FACES.index(it.usual_face or it.face))
