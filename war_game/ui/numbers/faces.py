"""The first screens of Numbers: children tap their faces, and a new child picks a first step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import choice

from war_game.family.players import COURT, Family, Player
from war_game.numbers.game import TURNS, NumbersGame, resume_or_add
from war_game.numbers.learner import Learner
from war_game.numbers.steps import STEPS, starting_steps
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import (
    Block,
    Column,
    Icon,
    Panel,
    Portrait,
    Row,
    Space,
    Text,
    face_row,
    grid,
)
from war_game.ui.kit.buttons import Button, FaceButton, Tile
from war_game.ui.kit.names import name, names_by_id
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import BUTTON_HEIGHT, Page
from war_game.ui.menus.player_picker import people_and_animals
from war_game.ui.numbers import words
from war_game.ui.numbers.pictures import Example
from war_game.ui.numbers.shelf import Shelf
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

FACES_PER_PAGE, COLUMNS = 18, 6


class Faces(Page):
    """Nobody is picked at first, so that no child plays as the previous one by mistake."""

    narrated = True
    focus = "face 0"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.picked: list[str] = []  # ids, in the order of tapping

    @property
    def narration(self) -> Line:
        if self.picked:
            return (_("Tap Play to begin"),)
        return _("Who’s playing?"), _("Tap your face")

    @property
    def children(self) -> list[str]:
        return [id for id in self.picked if not self.family.learners[id].grown_up][: max(TURNS)]

    @property
    def grown_up(self) -> str | None:
        return next((id for id in reversed(self.picked) if self.family.learners[id].grown_up), None)

    def content(self) -> Block:
        people, names = people_and_animals(self.family), names_by_id(self.family.people)
        shown = self.page_slice(len(people), FACES_PER_PAGE)
        faces = [
            self.face(place, person, names.get(person.id) or name(person))
            for place, person in list(enumerate(people))[shown]
        ]
        parents = Button(
            "parents", _("For parents"), Go.PARENTS, icon="book", width=230, height=BUTTON_HEIGHT
        )
        ready, start = bool(self.picked), self.play if self.picked else None
        play = Button(
            "play", _("Play"), start, icon="play", lit=ready, size=38, width=250, height=92
        )
        shelves = [self.shelf(id) for id in self.children] or self.unfinished()
        body = Panel(grid(faces, COLUMNS, gap=8), (18, 18), radius=22)
        top = [*self.next_page_button(len(people), FACES_PER_PAGE), parents]
        return self.page(_("Who’s playing?"), body, top, [*shelves, Space(), play])

    def face(self, place: int, person: Player, label: str) -> Block:
        seat = self.children.index(person.id) if person.id in self.children else None
        playing = seat is not None or person.id == self.grown_up
        learner = self.family.learners.get(person.id)
        is_grown_up = bool(learner and learner.grown_up)
        has_seat = playing or is_grown_up or len(self.children) < max(TURNS)
        has_room = self.family.has(person) or not self.family.full
        return FaceButton(
            f"face {place}",
            label,
            partial(self.tap, person) if has_seat and has_room else None,
            face=person.face,
            ring=theme.SEATS[seat] if seat is not None else theme.IVORY if playing else theme.FAINT,
            icon="tick" if playing else "cup" if is_grown_up else "star" if learner else "",
            lit=playing,
        )

    def unfinished(self) -> list[Block]:
        """A button that continues the latest game, if that game is unfinished."""
        game = next(iter(self.family.numbers), None)
        if not (game and game.questions and game.turn is not None):
            return []
        players = list(map(self.family.player, (*game.children, game.opponent)))
        inside = Row([face_row(players, 60), Icon("play", width=44)], gap=8)
        label, width = _("Continue"), inside.width + 36
        return [Tile("continue", label, Go.NUMBERS_TABLE, inside=inside, width=width, height=92)]

    def shelf(self, id: str) -> Block:
        child = self.family.player(id)
        face = Portrait(child.face, theme.SEATS[self.children.index(id)])
        inside, shelf = Row([face, Icon("trophy", width=44)], gap=4), Shelf(self.stage, id)
        return Tile(f"shelf {id}", _("Your prizes"), shelf, inside=inside, width=140, height=92)

    def tap(self, person: Player) -> Route | None:
        if person.id in (*self.children, self.grown_up):
            self.picked = [id for id in (*self.children, self.grown_up) if id and id != person.id]
        elif person.id in self.family.learners:
            self.picked.append(person.id)
        else:
            return StartingStep(self.stage, person, partial(self.picked.append, person.id))
        return None

    def play(self) -> Route:
        """Start the game. A lone grown-up may be a child who tapped Grown-up, so is asked again."""
        if self.grown_up and not self.children:
            return StartingStep(self.stage, self.family.player(self.grown_up), lambda: None)
        return play(self.family, tuple(self.children), self.grown_up)


def play(family: Family, children: tuple[str, ...], grown_up: str | None) -> Route:
    """Go on with these players' unfinished game, or deal them a new one."""
    resume_or_add(family.numbers, NumbersGame(children, grown_up or choice(COURT)), COURT)
    return Go.NUMBERS_TABLE


@dataclass(eq=False)
class StartingStep(Page):
    """Shows example questions, from which a child picks the step to start on."""

    person: Player
    then: Callable[[], None]  # called once a choice has been made
    narrated = True
    focus = "step 0"

    @property
    def narration(self) -> Line:
        return (_("Which one can you do?"),)

    def content(self) -> Block:
        cup = [
            Row([Icon("cup", width=110)]),
            Text(_("Grown-up"), styles.LABEL, height=30),
            Text(_("Plays against the children"), styles.FINE_PRINT, height=22),
        ]
        grown_up = Tile("grown_up", _("Grown-up"), partial(self.start, None), inside=Column(cup))
        who = Portrait(self.person.face, theme.GOLD, "glad", width=84, height=84)
        tiles = grid([*map(self.tile, starting_steps()), grown_up], columns=3, gap=16)
        return self.page(_("Which one can you do?"), tiles, [who])

    def tile(self, place: int) -> Block:
        step, fact = STEPS[place], STEPS[place].example
        inside = Column([Example(fact), Text(words.step_name(step), styles.LABEL, height=34)])
        start, says = partial(self.start, place), words.problem(fact) or words.asked(fact)
        return Tile(f"step {place}", words.step_name(step), start, inside=inside, says=says)

    def start(self, place: int | None) -> Route:
        """Start the person on the step with this index, or as a grown-up if it is None."""
        self.family.add_profiles([self.person])
        learner = self.family.learners.setdefault(self.person.id, Learner())
        learner.grown_up = place is None
        if place is not None:
            learner.move_to(place)
        self.then()
        return Go.BACK
