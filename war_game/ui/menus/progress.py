"""The Children screen, which shows a parent how each child is getting on with the questions."""

from war_game.players import Player
from war_game.quiz import Topic
from war_game.storage.learning import Learning
from war_game.storage.store import Store
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Icon, Panel, Portrait, Row, Space, Text
from war_game.ui.kit.names import name
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.words import asking, terms
from war_game.ui.words.language import _, figure, ngettext

CHILDREN = 4  # how many a page has
FACTS = 4  # how many of a child's most missed are listed


class Progress(Page):
    focus = "leave"

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self.children, self.stars = list(store.learning().items()), store.family.stars

    def content(self) -> Block:
        count = len(self.children)
        shown = self.children[self.shown(count, CHILDREN)]
        lines = [line(child, learnt, self.stars.get(child.id, 0)) for child, learnt in shown]
        body: Block = Column([*lines, Space()], gap=12)
        if not lines:
            body = Text(_("Play Little ones or Sums, and the answers will be here."), styles.EMPTY)
        return self.page(_("Right at the first try"), body, self.turner(count, CHILDREN))


def line(child: Player, learnt: Learning, stars: int) -> Block:
    topics: dict[Topic, str] = {
        "one": _("Who wins?"),
        "sum": _("Adding"),
        "difference": _("Taking away"),
        "product": _("Times"),
    }
    shares = [
        share(label, learnt.right[topic], learnt.asked[topic]) for topic, label in topics.items()
    ]
    missed = [
        ngettext("{fact} (once)", "{fact} ({count} times)", times, fact=asking.fact(fact))
        for fact, times in learnt.missed.most_common(FACTS)
    ]
    note = (
        _("Most often missed: {facts}", facts=terms.DOT.join(missed))
        if missed
        else _("Nothing missed")
    )
    earned = [Icon("star", width=26), Text(figure(stars), styles.VALUE, "midleft", width=50)]
    called = Text(name(child), styles.LABEL, height=26)
    who = Column([Portrait(child.face), called, Row(earned, gap=4, height=24)], width=150)
    figures = Column([Row(shares), Text(note, styles.DETAIL, height=34)])
    return Panel(Row([who, figures], gap=12), height=138)


def share(label: str, right: int, asked: int) -> Block:
    percent = _("{percent}%", percent=round(100 * right / asked)) if asked else "–"
    of = _("{right} of {asked}", right=figure(right), asked=figure(asked)) if asked else ""
    return Column(
        [
            Text(label, styles.SECTION, height=20),
            Text(percent, styles.FIGURE),
            Text(of, styles.HINT, height=20),
        ]
    )
