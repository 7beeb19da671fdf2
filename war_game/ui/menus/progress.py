"""For a parent: how each child is getting on with the questions."""

from war_game.match import Match, Topic
from war_game.players import Player
from war_game.storage.learning import Learning, learning
from war_game.storage.store import Store
from war_game.ui.kit import styles
from war_game.ui.kit.blocks import Block, Column, Panel, Portrait, Row, Space, Text
from war_game.ui.kit.names import name
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.words import asking, terms
from war_game.ui.words.language import _, figure, ngettext

CHILDREN, FACTS = 4, 4  # on a page; and for each child


class Progress(Page):
    focus = "leave"

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        unfinished = [kept.game for kept in store.unfinished if isinstance(kept.game, Match)]
        self.children = list(
            learning([*store.read_records(), *unfinished], store.settings.family).items()
        )

    def content(self) -> Block:
        count = len(self.children)
        lines = [line(*child) for child in self.children[self.shown(count, CHILDREN)]]
        body: Block = Column([*lines, Space()], gap=12)
        if not lines:
            body = Text(_("Play Little ones or Sums, and the answers will be here."), styles.EMPTY)
        return self.page(_("Right at the first try"), body, self.turner(count, CHILDREN))


def line(child: Player, learnt: Learning) -> Block:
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
    who = Column([Portrait(child.face), Text(name(child), styles.LABEL, height=28)], width=150)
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
