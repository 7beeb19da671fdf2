"""The family's record: wins, rivalries, and the games worth dealing again."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from war_game.setup import printable
from war_game.storage.records import Record
from war_game.storage.standings import Standings
from war_game.ui import words
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas
from war_game.ui.scenes.ask import Ask
from war_game.ui.scenes.scene import Scene
from war_game.ui.widgets import Button, Widget, share

if TYPE_CHECKING:
    from war_game.ui.app import App

ROWS = 7  # on a page


class Records(Scene):
    focus = "Back"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.standings = Standings(app.store.read_records())
        self.first = 0  # the row at the top of the page

    @property
    def rows(self) -> int:
        return max(len(self.standings.tallies), len(self.standings.rivalries))

    def bests(self) -> list[tuple[str, Record | None, FRect]]:
        standings = self.standings
        titles = ("Longest game", "Shortest game", "Biggest war")
        records = (standings.longest, standings.shortest, standings.biggest_war)
        tiles = share(FRect(self.page.x, 420, self.page.w, 200), (1, 1, 1), gap=14)
        return list(zip(titles, records, tiles, strict=True))

    def widgets(self) -> list[Widget]:
        page, widgets = self.page, list[Widget]()
        if self.rows > ROWS:
            label = f"Page {self.first // ROWS + 1} of {-(-self.rows // ROWS)}"
            rect = FRect(page.right - 170, 38, 170, 42)
            widgets.append(Button(label, rect, self.turn_page, name="Page"))
        for title, record, tile in self.bests():
            if record:
                rect = FRect(tile.right - 136, tile.bottom - 52, 122, 38)
                widgets.append(Button("Deal again", rect, partial(self.deal, record), name=title))
        widgets.append(self.back_button())
        if self.standings.games:
            widgets.append(Button("Clear records", FRect(page.right - 200, 640, 200, 52), self.ask))
        return widgets

    def turn_page(self) -> None:
        self.first = self.first + ROWS if self.first + ROWS < self.rows else 0

    def deal(self, record: Record) -> None:
        self.app.deal(replace(self.settings.setup, rules=record.rules), record.deal)

    def ask(self) -> None:
        detail = f"{words.plural(self.standings.games, 'game')} will be forgotten for good."
        self.app.push(Ask(self.app, "Clear the records?", detail, "Keep them", "Clear", self.clear))

    def clear(self) -> None:
        self.app.store.clear_records()
        self.standings, self.first, self.focus = Standings(self.app.store.read_records()), 0, "Back"

    def paint(self, canvas: Canvas) -> None:
        self.heading(canvas, "Records")
        standings, shown = self.standings, slice(self.first, self.first + ROWS)
        if not standings.games:
            canvas.text("Finish a game, and it will be here.", self.page.center, 28, weight="")
            return
        left, right = share(self.page.move_to(h=298), (1, 1), gap=14)
        tallies = [
            (printable(t.name), f"{t.games:,}", f"{t.wins:,}") for t in standings.tallies[shown]
        ]
        self.listing(canvas, left, ("PLAYER", "GAMES", "WINS"), tallies, middle=0.72)
        rivalries = [
            (printable(r.leader), f"{r.wins:,} – {r.losses:,}", printable(r.rival))
            for r in standings.rivalries[shown]
        ]
        self.listing(canvas, right, ("HEAD TO HEAD", "", ""), rivalries, middle=0.5)
        for title, record, tile in self.bests():
            self.best(canvas, title, record, tile)

    def listing(
        self,
        canvas: Canvas,
        panel: FRect,
        headings: tuple[str, str, str],
        rows: list[tuple[str, str, str]],
        middle: float,
    ) -> None:
        canvas.box(panel, theme.PANEL)
        room = panel.w * middle - 80
        for row, (left, centre, right) in enumerate([headings, *rows]):
            y = panel.y + 26 + 35 * row
            size, colour = (20, theme.IVORY) if row else (15, theme.MUTED)
            canvas.text(left, (panel.x + 18, y), size, colour, anchor="midleft", room=room)
            canvas.text(centre, (panel.x + panel.w * middle, y), size, colour, room=116)
            canvas.text(right, (panel.right - 18, y), size, colour, anchor="midright", room=room)

    def best(self, canvas: Canvas, title: str, record: Record | None, tile: FRect) -> None:
        x = tile.x + 18
        canvas.box(tile, theme.PANEL)
        canvas.text(title.upper(), (x, tile.y + 24), 15, theme.MUTED, anchor="midleft")
        if not record:
            canvas.text("None yet", (x, tile.y + 56), 28, theme.MUTED, anchor="midleft")
            return
        war, battles = (
            words.plural(record.biggest_war, "card"),
            words.plural(record.battles, "battle"),
        )
        canvas.text(
            war if "war" in title else battles, (x, tile.y + 56), 30, theme.GOLD, "Bold", "midleft"
        )
        rules = f"{record.rules.players} players · {words.rules_in_force(record.rules)}"
        canvas.paragraph(rules, FRect(x, tile.y + 80, tile.w - 36, 64), 17)
        canvas.text(f"Deal {record.deal}", (x, tile.bottom - 34), 18, anchor="midleft")
