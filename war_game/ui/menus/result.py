"""Who won and why, and the story of the game."""

from war_game.match import Match
from war_game.story import Story
from war_game.ui.device.intents import Do
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Badge, Block, Column, Panel, Row, Space, Text
from war_game.ui.kit.routes import Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Button
from war_game.ui.menus.chart import Chart
from war_game.ui.menus.page import BUTTON, Page
from war_game.ui.words import captions, terms
from war_game.ui.words.language import _, figure, ngettext, pgettext


class Result(Page):
    focus = "rematch"
    presses = frozenset({Do.CONFIRM, Do.MINE})  # never Space: somebody may still be on it

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match, self.names = match, terms.names(match.setup)
        self.story = Story(match.game)

    def back(self) -> Route:
        return Go.TITLE

    def content(self) -> Block:
        game, seats = self.match.game, range(len(self.names))
        assert game.outcome
        return Column(
            [
                Space(height=19),
                Text(captions.result(game.outcome, self.names), styles.WINNER, height=72),
                Text(captions.reason(game.outcome, game.rules), styles.BODY, height=36),
                Space(height=9),
                Row(list(map(self.plate, seats)), gap=10, width=270 * len(seats), height=44),
                Space(height=14),
                Chart(self.story),
                Space(height=12),
                self.facts(),
                Space(height=22),
                self.buttons(),
                Space(height=28),
            ],
            width=self.width,
        )

    def plate(self, seat: int) -> Block:
        count = str(self.story.counts[seat][-1])
        parts = [
            Badge(seat, width=30),
            Text(self.names[seat], styles.SMALL_LABEL, "midleft"),
            Text(count, styles.COUNT.inked(theme.SEATS[seat]), "midleft", width=33),
        ]
        return Panel(Row(parts, gap=9), (7, 0), radius=22)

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

    def buttons(self) -> Block:
        setup, enter = self.match.setup, _("Enter") * (self.focus == "rematch")
        buttons = [
            Button("rematch", _("Rematch"), Start(setup), key=enter, lit=True),
            Button("same_deal", _("Same deal again"), Start(setup, self.match.deal)),
            Button("new_game", _("New game"), Go.NEW_GAME),
            Button("title", _("Title screen"), Go.TITLE, key=_("Esc")),
        ]
        return Row(buttons, gap=18, width=880, height=BUTTON)


def fact(label: str, value: str, weight: float) -> Block:
    lines = [Text(value, styles.FACT), Text(label, styles.HINT, height=22)]
    return Panel(Column(lines), (8, 9), weight=weight)
