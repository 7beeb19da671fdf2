"""The Children screen, which shows a parent what each child knows, fact by fact."""

from dataclasses import dataclass
from functools import partial

from war_game.learner import NUMBERS, RIGHT, TOPICS, Fact, Grasp, Topic, facts
from war_game.players import Player
from war_game.quiz import answer_to, fact
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Panel, Row, Space, Text, grid
from war_game.ui.kit.buttons import FaceButton
from war_game.ui.kit.names import names_by_id
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Choices
from war_game.ui.menus.page import Page
from war_game.ui.menus.prize import next_prize
from war_game.ui.words import asking, setups, terms
from war_game.ui.words.language import _

CHILDREN = 5  # how many faces are at the top at once
TO_PRACTISE = 4  # how many of the weakest facts are listed


class Progress(Page):
    focus = "topic"

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self.family = family = store.family
        self.children = [
            p for p in family.people if family.learner(p).asked or p.id in family.stars
        ]
        playing = [p for p in self.children if p.id in store.settings.setup.company]
        for child in (playing or self.children)[:1]:
            self.show(child)
            self.turned = self.children.index(child) // CHILDREN

    def show(self, child: Player) -> None:
        self.child, self.learner = child, self.family.learner(child)
        tried = [topic for topic in TOPICS if topic in self.learner.lately]
        self.topic: Topic = child.learning if child.learning in tried else (["one", *tried])[-1]

    def content(self) -> Block:
        if not self.children:
            empty = Text(_("Play Numbers, and the answers will be here."), styles.EMPTY)
            return self.page(_("Children"), empty)
        count = len(self.children)
        faces = list(map(self.face, self.children[self.shown(count, CHILDREN)]))
        topics = {topic: setups.learning(topic) for topic in TOPICS}
        change = partial(setattr, self, "topic")
        tabs = Choices("topic", "", values=topics, value=self.topic, change=change)
        left = Column([tabs, self.table(), key()], gap=8, width=540)
        body = Row([left, Column([self.knowledge(), self.stars()], gap=14)], gap=24)
        return self.page(
            names_by_id(self.family.people)[self.child.id],
            body,
            [*faces, *self.turner(count, CHILDREN)],
        )

    def face(self, child: Player) -> Block:
        lit, show = child == self.child, partial(self.show, child)
        ring = theme.GOLD if lit else theme.FAINT
        return FaceButton(
            f"child {child.id}", "", show, face=child.face, ring=ring, lit=lit, width=64, height=64
        )

    def table(self) -> Block:
        """A cell for each pair of numbers, with its answer. So each fact but a double has two."""
        cells: list[Block] = [Text(asking.SIGNS[self.topic], styles.VALUE)]
        cells += [Text(str(number), styles.SMALL_LABEL) for number in NUMBERS]
        for row in NUMBERS:
            cells += [Text(str(row), styles.SMALL_LABEL)]
            cells += [self.cell(fact(self.topic, [row, column])) for column in NUMBERS]
        return grid(cells, columns=len(NUMBERS) + 1, gap=4)

    def cell(self, fact: Fact) -> Block:
        is_tie = fact.topic == "one" and len(set(fact.numbers)) == 1
        return Cell(self.learner.grasp(fact), "=" if is_tie else str(answer_to(fact)))

    def knowledge(self) -> Block:
        every, lately = facts(self.topic), self.learner.lately.get(self.topic, "")
        grasp = self.learner.grasp
        known = sum(grasp(fact) == "known" for fact in every)
        weak = [fact for how in ("missed", "shaky") for fact in every if grasp(fact) == how]
        tries = _(
            "Right at the first try: {right} of the last {asked}",
            right=lately.count(RIGHT),
            asked=len(lately),
        )
        chips = [Panel(Text(asking.fact(fact), styles.STRONG), (4, 0), 24) for fact in weak]
        lines = [
            Text(
                _("Knows {known} of {count}", known=known, count=len(every)),
                styles.FIGURE,
                "midleft",
                height=44,
            ),
            Text(tries if lately else _("Not asked yet"), styles.DETAIL, "midleft", height=30),
            Space(),
            Text(_("To practise") if weak else "", styles.SECTION, "midleft", height=30),
            Column(
                [grid(chips[:TO_PRACTISE] or [Space()], columns=2, gap=8)],
                height=104 if weak[2:] else 48,
            ),
        ]
        return Panel(Column(lines), (22, 18), weight=3)

    def stars(self) -> Block:
        stars = self.family.stars.get(self.child.id, 0)
        total = [Icon("star", width=44), Text(terms.stars(stars), styles.FIGURE, "midleft")]
        return Panel(
            Column([Row(total, gap=10, height=50), Row([next_prize(stars, self.family)])]),
            (22, 18),
            weight=2,
        )


def key() -> Block:
    labels: dict[Grasp, str] = {
        "known": _("Known"),
        "shaky": _("Shaky"),
        "missed": _("Missed"),
        "unasked": _("Not asked"),
    }
    parts = (
        Row([Cell(grasp, "", width=30), Text(label, styles.HINT, "midleft")], gap=6)
        for grasp, label in labels.items()
    )
    return Row(list(parts), gap=4, height=30)


@dataclass(eq=False)
class Cell(Block):
    """Each grasp has a shape as well as a colour: a square, a disc, a crossed frame, or a blank."""

    grasp: Grasp
    answer: str

    def draw(self, stage: Stage) -> None:
        canvas, rect, ink = stage.canvas, self.rect, theme.INK
        if self.grasp == "unasked":
            canvas.box(rect, theme.FAINT, radius=7, outline=1.2)
            return
        if self.grasp == "missed":
            ink = theme.IVORY
            canvas.box(rect, theme.CRIMSON, radius=7)
            canvas.box(rect, theme.WARNING, radius=7, outline=2.5)
            canvas.icon("cross", (rect.right - 9, rect.top + 9), 11)
        else:
            shaky = self.grasp == "shaky"
            canvas.box(rect, theme.GOLD if shaky else theme.KNOWN, radius=rect.h if shaky else 7)
        canvas.text(self.answer, rect.center, styles.SMALL_LABEL.inked(ink), room=rect.w - 6)
