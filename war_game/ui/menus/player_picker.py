"""Fills one seat: tap a face."""

from dataclasses import replace
from functools import partial

from war_game.computer import Level
from war_game.court import animals
from war_game.players import ANIMALS, COURT, RARE, Player, newcomer, rival
from war_game.storage.settings import Settings
from war_game.ui.kit import theme
from war_game.ui.kit.blocks import Block, Column, Panel, Space, grid
from war_game.ui.kit.buttons import Button, FaceButton
from war_game.ui.kit.names import name
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Stepper
from war_game.ui.menus.page import BUTTON, Page
from war_game.ui.words import setups
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

COLUMNS = 6  # faces in a row, unless there are more than two rows would hold
PAGE = 16  # faces at most


class PlayerPicker(Page):
    """Every animal is on offer. One that nobody has yet becomes a profile when it is tapped."""

    narrated = True

    def __init__(self, stage: Stage, settings: Settings, seat: int) -> None:
        super().__init__(stage)
        self.settings, self.seat = settings, seat
        self.focus = self.id_of(self.occupant) if self.occupant else f"face {ANIMALS[0]}"
        self.turned = next(
            (n // PAGE for n, p in enumerate(self.people()) if p == self.occupant), 0
        )

    @property
    def players(self) -> list[Player]:
        return list(self.settings.setup.players)

    @property
    def occupant(self) -> Player | None:
        return self.players[self.seat] if self.seat < len(self.players) else None

    @property
    def line(self) -> Line:
        return (_("Who sits here?"),)

    def people(self) -> list[Player]:
        """In the animals' order, so that a child finds her face where it was yesterday."""
        family = self.settings.family.people
        worn = {person.face for person in family}
        free = [face for face in animals(self.settings.family) if face not in worn]
        return sorted(
            [*family, *map(newcomer, free)], key=lambda p: (*ANIMALS, *RARE, *COURT).index(p.face)
        )

    def id_of(self, player: Player) -> str:
        known = player in self.settings.family.people
        return f"person {player.id}" if known else f"face {player.face}"

    def content(self) -> Block:
        people, occupant = self.people(), self.occupant
        seated, usual = {p.id: p for p in self.players}, occupant.level if occupant else "normal"
        rivals = [seated.get(face, rival(face, usual)) for face in COURT]
        shown = people[self.shown(len(people), PAGE)]
        across = min(max(-(-len(people) // 2), COLUMNS), PAGE // 2)
        panels = [
            Panel(grid(list(map(self.face, group)), columns, gap=6), (12, 10), radius=22)
            for group, columns in ((shown, across), (rivals, COLUMNS))
        ]
        top: list[Block] = self.turner(len(people), PAGE)
        if occupant and len(self.players) > 2:
            top += [
                Button("nobody", _("Nobody"), self.vacate, icon="minus", width=170, height=BUTTON)
            ]
        top += [Button("family", _("Names"), Go.FAMILY, icon="pencil", width=170, height=BUTTON)]
        level = [self.level(occupant), Space()] if occupant and occupant.computer else []
        return self.page(_("Who sits here?"), Column(panels, gap=10), top, level)

    def face(self, player: Player) -> Block:
        ids = [seated.id for seated in self.players]
        seat = ids.index(player.id) if player.id in ids else None
        return FaceButton(
            self.id_of(player),
            name(player),
            partial(self.sit, player) if seat is None or self.occupant else None,
            face=player.face,
            ring=theme.FAINT if seat is None else theme.SEATS[seat],
            icon="tick" * (seat == self.seat),
            lit=seat == self.seat,
        )

    def level(self, occupant: Player) -> Block:
        def change(level: Level) -> None:
            self.sit(replace(occupant, level=level))

        return Stepper(
            "level",
            _("How well {name} plays", name=name(occupant)),
            hint=_("In games with choices, such as Strategy"),
            values=setups.levels(),
            value=occupant.level,
            change=change,
            width=520,
        )

    def sit(self, player: Player) -> Route:
        """Somebody who has another seat already changes places."""
        occupant = self.occupant
        self.settings.family.welcome([player])
        players = [occupant if occupant and p.id == player.id else p for p in self.players]
        players[self.seat : self.seat + 1] = [player]
        return self.seat_these(players)

    def vacate(self) -> Route:
        """The people move up to the left, where a child on her own expects to be."""
        others = [player for player in self.players if player != self.occupant]
        return self.seat_these(sorted(others, key=lambda player: player.computer))

    def seat_these(self, players: list[Player]) -> Route:
        self.settings.setup = self.settings.setup.played_by(players)
        return Go.BACK
