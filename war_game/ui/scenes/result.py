"""Who won and why, and the story of the game."""

from typing import TYPE_CHECKING

from pygame import FRect

from war_game.match import Match
from war_game.ui import words
from war_game.ui.chart import draw_chart
from war_game.ui.controls import Do
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, around
from war_game.ui.scenes.new_game import NewGame
from war_game.ui.scenes.scene import Scene
from war_game.ui.table import captions
from war_game.ui.widgets import Button, Widget, share

if TYPE_CHECKING:
    from war_game.ui.app import App

GRACE = 0.6  # seconds in which a press is taken to be meant for the table


class Result(Scene):
    focus = "Rematch"
    presses = frozenset[Do]()

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.comeback = match.story.best_comeback()
        self.age = 0.0

    def update(self, seconds: float) -> bool:
        self.age += seconds
        if self.age > GRACE:
            self.presses = frozenset({Do.CONFIRM, Do.MINE})  # never Space: somebody is still on it
        return False

    def back(self) -> None:
        self.app.go_to_title()

    def widgets(self) -> list[Widget]:
        app, match = self.app, self.match
        rects = share(around((app.canvas.width / 2, 666), 880, 52), [1] * 4, gap=18)
        return [
            Button(
                "Rematch",
                rects[0],
                lambda: app.deal(match.setup),
                "Enter" * (self.focus == "Rematch"),
                lit=True,
            ),
            Button("Same deal again", rects[1], lambda: app.deal(match.setup, match.deal)),
            Button("New game", rects[2], lambda: app.push(NewGame(app))),
            Button("Title screen", rects[3], self.back, "Esc"),
        ]

    def paint(self, canvas: Canvas) -> None:
        match, page, middle = self.match, self.page, canvas.width / 2
        game, names, story = match.game, match.setup.names, match.story
        assert game.outcome
        canvas.text(
            captions.result(game.outcome, names), (middle, 54), 56, theme.GOLD, "Black", room=page.w
        )
        canvas.text(captions.reason(game.outcome, game.rules), (middle, 108), 22, weight="")

        key = around((middle, 158), min(page.w, 270 * len(names)), 44)
        for seat, rect in enumerate(share(key, [1] * len(names))):
            canvas.box(rect, theme.PANEL, radius=rect.h)
            canvas.badge(seat, (rect.x + 22, rect.centery), 30)
            canvas.text(
                names[seat], (rect.x + 46, rect.centery - 1), 19, anchor="midleft", room=rect.w - 96
            )
            count = str(story.counts[-1][seat])
            canvas.text(
                count, (rect.right - 16, rect.centery), 24, theme.SEATS[seat], "Bold", "midright"
            )
        draw_chart(canvas, FRect(page.x, 194, page.w, 332), story)

        comeback = self.comeback
        facts = {
            "Battles": f"{story.battles:,}",
            "Wars": f"{len(story.wars):,}",
            "Biggest pot": words.plural(story.biggest_pot, "card"),
            f"Comeback: {names[comeback.seat]}" if comeback else "Best comeback": (
                f"{comeback.low} to {comeback.high} cards" if comeback else "None"
            ),
            "Deal number": str(match.deal),
        }
        tiles = share(FRect(page.x, 538, page.w, 80), (3, 3, 4, 7, 4))
        for (label, value), tile in zip(facts.items(), tiles, strict=True):
            canvas.box(tile, theme.PANEL)
            canvas.text(value, (tile.centerx, tile.y + 29), 28, weight="Bold", room=tile.w - 16)
            canvas.text(label, (tile.centerx, tile.y + 60), 16, theme.MUTED, "", room=tile.w - 16)
