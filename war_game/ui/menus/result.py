"""Who won and why, and the story of the game."""

from war_game.match import Match
from war_game.ui.device.controls import Do
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Badge, Block, Column, Panel, Row, Space, Text
from war_game.ui.kit.routes import Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.kit.widgets import Button
from war_game.ui.menus.chart import Chart
from war_game.ui.menus.page import BUTTON, Page
from war_game.ui.words import captions, terms
from war_game.ui.words.language import _, figure, ngettext, pgettext

GRACE = 0.6  # seconds in which a press is taken to be meant for the table


class Result(Page):
    focus = "rematch"
    presses = frozenset[Do]()

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match, self.names = match, terms.names(match.setup)
        self.comeback = match.story.best_comeback()
        self.age = 0.0

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self.age > GRACE:
            self.presses = frozenset({Do.CONFIRM, Do.MINE})  # never Space: somebody is still on it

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
                Chart(self.match.story),
                Space(height=12),
                self.facts(),
                Space(height=22),
                self.buttons(),
                Space(height=28),
            ],
            width=self.width,
        )

    def plate(self, seat: int) -> Block:
        count = str(self.match.story.counts[-1][seat])
        parts = [
            Badge(seat, width=30),
            Text(self.names[seat], styles.LABEL.sized(19), "midleft"),
            Text(count, Style(24, theme.SEATS[seat], "Bold"), "midleft", width=33),
        ]
        return Panel(Row(parts, gap=9), (7, 0), radius=22)

    def facts(self) -> Block:
        story = self.match.story
        comeback = fact(_("Best comeback"), pgettext("comeback", "None"), 7)
        if self.comeback:
            seat, low, high = self.comeback
            climb = ngettext("{low} to {count} card", "{low} to {count} cards", high, low=low)
            comeback = fact(_("Comeback: {name}", name=self.names[seat]), climb, 7)
        facts = [
            fact(_("Battles"), figure(story.battles), 3),
            fact(_("Wars"), figure(len(story.wars)), 3),
            fact(_("Biggest pot"), terms.cards(story.biggest_pot), 4),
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
    lines = [Text(value, styles.FACT), Text(label, styles.HINT.sized(16), height=22)]
    return Panel(Column(lines), (8, 9), weight=weight)
