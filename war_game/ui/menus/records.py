"""The family's record: wins, rivalries, and the games worth dealing again."""

from collections.abc import Callable
from dataclasses import replace

from war_game.storage.records import Record
from war_game.storage.standings import Standings
from war_game.storage.store import Store
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Paragraph, Row, Space, Text
from war_game.ui.kit.routes import Confirm, Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.kit.widgets import Button
from war_game.ui.menus.page import Page
from war_game.ui.words import catalogue, figures, terms
from war_game.ui.words.language import _, figure, ngettext

ROWS = 7  # on a page
Cells = tuple[str, str, str]


class Records(Page):
    focus = "leave"

    def __init__(self, stage: Stage, store: Store) -> None:
        super().__init__(stage)
        self.store = store
        self.standings = Standings(store.read_records())
        self.turned = 0  # pages

    @property
    def pages(self) -> int:
        return -(-max(len(self.standings.tallies), len(self.standings.rivalries)) // ROWS)

    def turn_page(self) -> None:
        self.turned = (self.turned + 1) % self.pages

    def ask_to_clear(self) -> Route:
        detail = ngettext(
            "{count} game will be forgotten for good.",
            "{count} games will be forgotten for good.",
            self.standings.games,
        )
        return Confirm(_("Clear the records?"), detail, _("Keep them"), _("Clear"), self.clear)

    def clear(self) -> Route:
        self.store.clear_records()
        self.standings, self.turned, self.focus = Standings(self.store.read_records()), 0, "leave"
        return Go.BACK

    def content(self) -> Block:
        if not self.standings.games:
            empty = _("Finish a game, and it will be here.")
            if not self.store.recording:
                empty = _("This version of War cannot read or add to the records.")
            return self.page(_("Records"), Text(empty, styles.EMPTY))
        number = _("Page {number} of {count}", number=self.turned + 1, count=self.pages)
        return self.page(
            _("Records"),
            Column([self.listings(), self.bests()], gap=14),
            top=[Button("page", number, self.turn_page, width=170)] if self.pages > 1 else [],
            bottom=[Space(), Button("clear", _("Clear records"), self.ask_to_clear, width=200)],
        )

    def listings(self) -> Block:
        shown = slice(self.turned * ROWS, (self.turned + 1) * ROWS)
        tallies = [
            (terms.name(name), figure(games), figure(wins))
            for name, games, wins in self.standings.tallies[shown]
        ]
        rivalries = [
            (terms.name(leader), f"{figure(wins)} – {figure(losses)}", terms.name(rival))
            for leader, wins, losses, rival in self.standings.rivalries[shown]
        ]
        by_player = listing((_("PLAYER"), _("GAMES"), _("WINS")), tallies, left=4)
        return Row([by_player, listing((_("HEAD TO HEAD"), "", ""), rivalries, left=1)], gap=14)

    def bests(self) -> Block:
        def length(record: Record) -> str:
            return terms.battles(record.battles)

        def war(record: Record) -> str:
            return terms.cards(record.biggest_war)

        standings = self.standings
        tiles = [
            self.best("longest", _("LONGEST GAME"), standings.longest, length),
            self.best("shortest", _("SHORTEST GAME"), standings.shortest, length),
            self.best("biggest_war", _("BIGGEST WAR"), standings.biggest_war, war),
        ]
        return Row(tiles, gap=14, height=200)

    def best(
        self, id: str, title: str, record: Record | None, measure: Callable[[Record], str]
    ) -> Block:
        heading = Text(title, styles.SECTION, "midleft", height=22)
        if not record:
            none = Text(_("None yet"), styles.EMPTY.inked(theme.MUTED), "midleft", height=44)
            return Panel(Column([heading, none, Space()]), (18, 14))
        players = ngettext("{count} player", "{count} players", record.rules.players)
        again = Start(replace(self.store.settings.setup, rules=record.rules), record.deal)
        foot = [
            Text(figures.deal(record.deal), styles.SMALL_LABEL, "midleft"),
            Button(id, _("Deal again"), again, width=122),
        ]
        lines = [
            heading,
            Text(measure(record), styles.FIGURE, "midleft", height=44),
            Paragraph(players + terms.DOT + catalogue.summary(record.rules), styles.SMALL),
            Row(foot, height=38),
        ]
        return Panel(Column(lines), (18, 14))


def listing(headings: Cells, rows: list[Cells], left: float) -> Block:
    """Three columns. `left` is how many times wider the first is than the last."""

    def line(cells: Cells, style: Style) -> Block:
        first = Text(cells[0], style, "midleft", weight=left)
        middle, last = Text(cells[1], style, width=116), Text(cells[2], style, "midright")
        return Row([first, middle, last], gap=4, height=35)

    lines = [line(headings, styles.SECTION), *(line(row, styles.LABEL) for row in rows)]
    return Panel(Column([*lines, Space()]), (18, 9))
