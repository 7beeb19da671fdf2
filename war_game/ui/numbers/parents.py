"""The parents' page: each child's step and missed facts, and a way to change the step."""

from functools import partial

from war_game.family.players import Player
from war_game.numbers.learner import Learner, Mastery
from war_game.numbers.steps import STEPS, Fact, facts_of
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Panel, Paragraph, Row, Space, Text, grid
from war_game.ui.kit.buttons import Button, FaceButton
from war_game.ui.kit.names import names_by_id
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Stepper, Switch
from war_game.ui.menus.page import BUTTON_HEIGHT, Page
from war_game.ui.numbers import words
from war_game.ui.words import terms
from war_game.ui.words.language import _

FACES_PER_PAGE = 5
MISSED_FACTS_NAMED = 3  # how many of a child's missed facts the summary names
COLUMNS, ROWS = 7, 6  # the grid of facts, which has room for the largest step
# A fact that has been asked has a mark, whose shape differs as well as its colour.
MARKS: dict[Mastery, tuple[str, theme.Colour]] = {
    "known": ("star", theme.KNOWN),
    "right_once": ("tick", theme.GOLD),
    "missed": ("cross", theme.WARNING),
}


class Parents(Page):
    focus = "leave"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        family = self.family
        self.people = [person for person in family.people if person.id in family.learners]
        latest = family.numbers[0].children if family.numbers else ()
        playing = [person for person in self.people if person.id in latest]
        for person in (playing or self.people)[:1]:
            self.show(person)
            self.page_turns = self.people.index(person) // FACES_PER_PAGE

    def show(self, person: Player) -> None:
        self.person, self.learner = person, self.family.learners[person.id]
        self.place = self.learner.place  # the index of the step whose facts are shown

    def content(self) -> Block:
        if not self.people:
            empty = Text(_("Play Numbers, and the answers will be here."), styles.EMPTY)
            return self.page(_("For parents"), empty)
        count, learner = len(self.people), self.learner
        faces = list(map(self.face, self.people[self.page_slice(count, FACES_PER_PAGE)]))
        name = names_by_id(self.family.people)[self.person.id]
        grown_up = Switch(
            "grown_up",
            _("Grown-up"),
            hint=_("Plays against the children"),
            value=learner.grown_up,
            change=partial(setattr, learner, "grown_up"),
        )
        where = Paragraph(summary(name, learner), styles.BODY, "midleft", height=84)
        progress = [Space()] if learner.grown_up else [self.steps(name), self.facts()]
        top = [*faces, *self.next_page_button(count, FACES_PER_PAGE)]
        return self.page(_("For parents"), Column([where, *progress, grown_up], gap=10), top)

    def face(self, person: Player) -> Block:
        lit, show = person == self.person, partial(self.show, person)
        id, ring = f"child {person.id}", theme.GOLD if lit else theme.FAINT
        return FaceButton(id, "", show, face=person.face, ring=ring, lit=lit, width=64, height=64)

    def steps(self, name: str) -> Block:
        """Arrows that browse the steps, and a button that moves the child to the one shown."""
        steps = {n: f"{n + 1}. {words.step_name(step)}" for n, step in enumerate(STEPS)}
        look = partial(setattr, self, "place")
        arrows = Stepper("step", _("Step"), values=steps, value=self.place, change=look)
        if self.place == self.learner.place:
            move: Block = Text(_("{name} is here", name=name), styles.VALUE, width=360)
        else:
            label = _("Move {name} here", name=name)
            move = Button("move", label, self.move, lit=True, says=(), width=360)
        return Row([arrows, move], gap=14, height=BUTTON_HEIGHT)

    def move(self) -> None:
        self.learner.move_to(self.place)
        self.focus = "step"

    def facts(self) -> Block:
        labels: dict[Mastery, str] = {
            "known": _("Known: right in two games"),
            "right_once": _("Right last time"),
            "missed": _("Missed lately"),
        }
        cells = list(map(self.cell, facts_of(self.place)))
        cells += [Space() for _ in range(COLUMNS * ROWS - len(cells))]
        key = [
            with_mark(mastery, Text(label, styles.FINE_PRINT, "midright"))
            for mastery, label in labels.items()
        ]
        return Panel(Column([grid(cells, COLUMNS, gap=4), Row(key, height=34)]), (22, 10))

    def cell(self, fact: Fact) -> Block:
        mastery = self.learner.mastery(fact)
        style = styles.LABEL if mastery in MARKS else styles.NOTE
        return with_mark(mastery, Text(words.written(fact), style, "midright"))


def with_mark(mastery: Mastery, words: Text) -> Block:
    """The words, with the mastery's mark after them, where it cannot be read as part of a sum."""
    mark = Icon(*MARKS[mastery], width=22) if mastery in MARKS else Space(width=22)
    return Row([words, mark], gap=6)


def summary(name: str, learner: Learner) -> str:
    if learner.grown_up:
        return _("{name} is a grown-up, and is never asked.", name=name)
    step = words.step_name(STEPS[learner.place])
    places = {"name": name, "number": learner.place + 1, "count": len(STEPS), "step": step}
    if missed := [words.written(fact) for fact in learner.missed[:MISSED_FACTS_NAMED]]:
        return _(
            "{name} is on step {number} of {count}, “{step}”, and is practising {facts}.",
            facts=terms.listed(missed),
            **places,
        )
    return _(
        "{name} is on step {number} of {count}, “{step}”, with no missed facts to practise.",
        **places,
    )
