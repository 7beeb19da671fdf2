"""The parent's page: where each child is, what she is practising, and a way to move her."""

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
from war_game.ui.menus.page import BUTTON, Page
from war_game.ui.numbers import words
from war_game.ui.words import terms
from war_game.ui.words.language import _

FACES = 5  # how many people are at the top at once
PRACTISING = 3  # how many of her missed facts the sentence names
COLUMNS, ROWS = 7, 6  # of facts, which is room for the largest step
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
        playing = [
            it for it in self.people if family.numbers and it.id in family.numbers[0].children
        ]
        for person in (playing or self.people)[:1]:
            self.show(person)
            self.turned = self.people.index(person) // FACES

    def show(self, person: Player) -> None:
        self.person, self.learner = person, self.family.learners[person.id]
        self.place = self.learner.place  # of the step whose facts are on show

    def content(self) -> Block:
        if not self.people:
            empty = Text(_("Play Numbers, and the answers will be here."), styles.EMPTY)
            return self.page(_("For parents"), empty)
        count, learner = len(self.people), self.learner
        faces = list(map(self.face, self.people[self.shown(count, FACES)]))
        name = names_by_id(self.family.people)[self.person.id]
        grown_up = Switch(
            "grown_up",
            _("Grown-up"),
            hint=_("Plays against the children"),
            value=learner.grown_up,
            change=partial(setattr, learner, "grown_up"),
        )
        where = Paragraph(sentence(name, learner), styles.BODY, "midleft", height=84)
        progress = [Space()] if learner.grown_up else [self.steps(name), self.facts()]
        top = [*faces, *self.turner(count, FACES)]
        return self.page(_("For parents"), Column([where, *progress, grown_up], gap=10), top)

    def face(self, person: Player) -> Block:
        lit, show = person == self.person, partial(self.show, person)
        ring = theme.GOLD if lit else theme.FAINT
        return FaceButton(
            f"child {person.id}",
            "",
            show,
            face=person.face,
            ring=ring,
            lit=lit,
            width=64,
            height=64,
        )

    def steps(self, name: str) -> Block:
        """Arrows that go through the steps, and a button that moves her to the one on show."""
        steps = {n: f"{n + 1}. {words.step_name(step)}" for n, step in enumerate(STEPS)}
        look = partial(setattr, self, "place")
        arrows = Stepper("step", _("Step"), values=steps, value=self.place, change=look)
        if self.place == self.learner.place:
            move: Block = Text(_("{name} is here", name=name), styles.VALUE, width=360)
        else:
            label = _("Move {name} here", name=name)
            move = Button("move", label, self.move, lit=True, says=(), width=360)
        return Row([arrows, move], gap=14, height=BUTTON)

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
            marked(mastery, Text(label, styles.HINT, "midright"))
            for mastery, label in labels.items()
        ]
        return Panel(Column([grid(cells, COLUMNS, gap=4), Row(key, height=34)]), (22, 10))

    def cell(self, fact: Fact) -> Block:
        mastery = self.learner.mastery(fact)
        style = styles.LABEL if mastery in MARKS else styles.NOTE
        return marked(mastery, Text(words.written(fact), style, "midright"))


def marked(mastery: Mastery, words: Text) -> Block:
    """The words, with the mastery's mark after them, where it cannot be read as part of a sum."""
    return Row(
        [words, Icon(*MARKS[mastery], width=22) if mastery in MARKS else Space(width=22)], gap=6
    )


def sentence(name: str, learner: Learner) -> str:
    if learner.grown_up:
        return _("{name} is a grown-up, and is never asked.", name=name)
    step = words.step_name(STEPS[learner.place])
    places = {"name": name, "number": learner.place + 1, "count": len(STEPS), "step": step}
    if missed := [words.written(fact) for fact in learner.missed[:PRACTISING]]:
        return _(
            "{name} is on step {number} of {count}, “{step}”, and is practising {facts}.",
            facts=terms.listed(missed),
            **places,
        )
    return _(
        "{name} is on step {number} of {count}, “{step}”, with no missed facts to practise.",
        **places,
    )
