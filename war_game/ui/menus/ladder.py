"""The court's screen: one person's ladder of rivals, and the details of the selected rival."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from pygame import Vector2

from war_game.family.players import COURT, Court, Player
from war_game.games.court import court_setup
from war_game.play.advice import COURT_HINTS
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Row, Space, Text
from war_game.ui.kit.buttons import Button, FaceButton
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.names import name
from war_game.ui.kit.routes import Start
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.menus.player_picker import PlayerPicker
from war_game.ui.menus.prize import rung_prize
from war_game.ui.menus.since_launch import SinceLaunch
from war_game.ui.words import faces, rungs, terms
from war_game.ui.words.language import _, ngettext

COLUMNS = 4


class Ladder(Page):
    """The twelve rivals, winding upwards from the bottom left. Beaten ones can be played again."""

    focus = "challenge"

    def __init__(self, stage: Stage, since_launch: SinceLaunch) -> None:
        super().__init__(stage)
        self.since_launch = since_launch
        self.picks: dict[str, Court] = {}  # by a person's id, the rival that they have clicked on

    @property
    def seat(self) -> int:
        """The seat of the person whose ladder this is: the first person in the current set-up."""
        return next(iter(self.settings.setup.people), 0)

    @property
    def person(self) -> Player:
        player = self.settings.setup.players[self.seat]
        return self.store.family.people[0] if player.computer else player

    @property
    def climbed(self) -> int:
        return self.store.family.climbed.get(self.person.id, 0)

    @property
    def medals(self) -> list[Court]:
        return self.store.family.medals_of(self.person)

    @property
    def picked(self) -> Court:
        return self.picks.get(self.person.id, COURT[min(self.climbed, len(COURT) - 1)])

    def pick(self, face: Court) -> None:
        self.picks[self.person.id], self.focus = face, "challenge"

    def content(self) -> Block:
        steps = list(map(self.rung, COURT))
        rows = [steps[start : start + COLUMNS] for start in range(0, len(steps), COLUMNS)]
        winding = [Row(row[:: -1 if n % 2 else 1], gap=14) for n, row in enumerate(rows)]
        ladder = LadderPath(winding[::-1], gap=34, rungs=steps, climbed=self.climbed)
        beaten = _("{beaten} of {count} beaten", beaten=self.climbed, count=len(COURT))
        medals = ngettext("{count} gold medal", "{count} gold medals", len(self.medals))
        tally = [Text(beaten, styles.STRONG, "midright"), Text(medals, styles.NOTE, "midright")]
        label, face, ring = name(self.person), self.person.face, theme.SEATS[0]
        pick = partial(PlayerPicker, self.stage, self.seat)
        who = FaceButton(
            "who", label, pick, face=face, ring=ring, icon="pencil", width=150, height=108
        )
        body = Row([ladder, self.rival_panel()], gap=20)
        return self.page(_("The court"), body, [Column(tally, height=60), who])

    def rung(self, face: Court) -> FaceButton:
        place = COURT.index(face)
        return (MedalButton if face in self.medals else FaceButton)(
            face,
            faces.name(face),
            partial(self.pick, face) if place <= self.climbed else None,
            face=face,
            ring=theme.GOLD if place < self.climbed or face == self.picked else theme.MUTED,
            icon="star" if place < self.climbed else "lock" if place > self.climbed else "",
            lit=face == self.picked,
        )

    def rival_panel(self) -> Block:
        """The panel that says who the picked rival is, what the game is, and what it can win."""
        face, setup = self.picked, court_setup(self.person, self.picked)
        red = setup.rules.red_scores
        scoring = _("Only red cards score") if red else _("Every card scores")
        if setup.rules.face_down == 3:
            scoring += terms.SEPARATOR + _("Wars have three down")
        lines = [
            Illustration(face),
            Text(faces.name(face), styles.PROMPT, height=44),
            Text(scoring, styles.LABEL, height=28),
            Paragraph(rungs.habit(face).full, styles.DETAIL, height=84),
            rung_prize(face, self.person, self.store),
            Paragraph(self.hints_note(), styles.FINE_PRINT, "center", height=40),
            *self.deal_warning(),
            Space(height=6),
            Button(
                "challenge", _("Challenge"), Start(setup), icon="play", lit=True, size=28, height=64
            ),
        ]
        return Panel(Column(lines, gap=6), (20, 16), radius=22, width=370)

    def hints_note(self) -> str:
        if self.picked in self.medals:
            return _("You have this gold medal")
        return _("You may have {count} hints. Win with none for a gold medal", count=COURT_HINTS)

    def deal_warning(self) -> list[Block]:
        """If a deal number is picked, a button that warns of it and clears it when pressed."""
        if (deal := self.since_launch.next_deal) is None:
            return []
        label = _("Deal {number} wins no rung", number=deal)
        return [Button("any_deal", label, self.clear_deal, icon="cross", says=(), height=44)]

    def clear_deal(self) -> None:
        self.since_launch.next_deal, self.focus = None, "challenge"


class MedalButton(FaceButton):
    """The button of a rival who has been beaten with no hint, which has a gold medal on it."""

    def draw_badge(self, canvas: Canvas) -> None:
        corner = self.disc.move(-8, -24).bottomright
        canvas.picture("pictures/medal", around(corner, 44, 58))


@dataclass(kw_only=True, eq=False)
class LadderPath(Column):
    """The rows of faces, with a dotted line from each rival to the next."""

    rungs: list[FaceButton]
    climbed: int

    def draw(self, stage: Stage) -> None:
        for place, (one, other) in enumerate(pairwise(self.rungs)):
            start, end = Vector2(one.disc.center), Vector2(other.disc.center)
            for step in range(1, 12):
                at = start.lerp(end, step / 12)
                dot = around((at.x, at.y), 6, 6)
                if not dot.colliderect(other.rect if start.x == end.x else other.disc):
                    stage.canvas.box(dot, theme.GOLD if place < self.climbed else theme.DISABLED)
