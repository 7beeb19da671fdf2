"""The chart and figures of a finished game."""

from war_game.match import Match
from war_game.story import Story
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Portrait, Row, Text
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Start
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.chart import Chart
from war_game.ui.menus.page import BUTTON, Page
from war_game.ui.words import terms
from war_game.ui.words.language import _, figure, ngettext, pgettext


class Figures(Page):
    focus = "leave"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match, self.names = match, names(match.setup.players)
        self.faces = [player.face for player in match.setup.players]
        self.story = Story(match.game)

    def content(self) -> Block:
        plates = list(map(self.plate, range(len(self.names))))
        body = [
            Row(plates, gap=10, width=270 * len(plates), height=52),
            Chart(self.story, self.faces),
            self.facts(),
        ]
        start = Start(self.match.setup, self.match.deal)
        again = Button(
            "same_deal", _("Same deal again"), start, icon="again", width=270, height=BUTTON
        )
        return self.page(_("Chart and figures"), Column(body, gap=12), [again])

    def plate(self, seat: int) -> Block:
        count = str(self.story.counts[seat][-1])
        parts = [
            Portrait(self.faces[seat], theme.SEATS[seat], width=44),
            Text(self.names[seat], styles.SMALL_LABEL, "midleft"),
            Text(count, styles.COUNT.inked(theme.SEATS[seat]), "midleft", width=38),
        ]
        return Panel(Row(parts, gap=7), (4, 0), radius=26)

    def facts(self) -> Block:
        story, winner = self.story, self.match.game.outcome and self.match.game.outcome.winner
        comeback = fact(_("Best comeback"), pgettext("comeback", "None"), 7)
        if winner is not None and (made := story.comeback(winner)):
            low, high = made
            climb = ngettext("{low} to {count} card", "{low} to {count} cards", high, low=low)
            comeback = fact(_("Comeback: {name}", name=self.names[winner]), climb, 7)
        facts = [
            fact(_("Battles"), figure(story.battles), 3),
            fact(_("Wars"), figure(len(story.wars)), 3),
            fact(_("Biggest pot"), terms.cards(max(story.pots)), 4),
            comeback,
            fact(_("Deal number"), str(self.match.deal), 4),
        ]
        return Row(facts, gap=10, height=80)


def fact(label: str, value: str, weight: float) -> Block:
    lines = [Text(value, styles.FACT), Text(label, styles.HINT, height=22)]
    return Panel(Column(lines), (8, 9), weight=weight)
