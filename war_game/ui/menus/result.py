"""Who won, how the sitting stands, and what turned the game."""

from dataclasses import dataclass

from war_game.match import Match
from war_game.players import Mood
from war_game.story import Story
from war_game.ui.device.intents import Do
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Panel, Portrait, Row, Space, Text
from war_game.ui.kit.buttons import Button, IconButton
from war_game.ui.kit.canvas import NARROWEST, around
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.words import captions, faces
from war_game.ui.words.language import _

MOST_STARS = 5  # beyond that, one star and a number
CHAMPION, RAYS_Y = 250, 230  # the width of their portrait, and how far down its middle is


class Result(Page):
    """The winner stands in the middle. Only a person's win gets rays and gold."""

    focus = "again"
    presses = frozenset({Do.CONFIRM, Do.MINE})  # never Space: somebody may still be on it

    def __init__(self, stage: Stage, match: Match, score: list[int], chatter: bool) -> None:
        super().__init__(stage)
        assert match.game.outcome
        self.setup, self.outcome, self.score = match.setup, match.game.outcome, score
        self.names, self.winner = names(match.setup.players), self.outcome.winner
        self.defeat = match.setup.is_defeat(self.winner)
        story = Story(match.game)
        self.counts = [counts[-1] for counts in story.counts]
        self.turn = None if self.winner is None else story.turning_point(self.winner)
        rivals = [seat for seat, player in enumerate(self.setup.players) if player.computer]
        speaks = chatter and rivals and self.winner is not None
        self.speaker = (self.winner if self.winner in rivals else rivals[-1]) if speaks else None

    def back(self) -> Route:
        return Go.TITLE

    def draw(self) -> None:
        if self.winner is not None and not self.defeat:
            self.stage.canvas.rays((self.stage.canvas.width / 2, RAYS_Y))
        super().draw()

    def content(self) -> Block:
        heading, style = captions.result(self.outcome, self.names), styles.WINNER
        if self.defeat and self.winner is not None:
            heading, style = captions.defeat(self.names[self.winner]), styles.GENTLE
        figures = IconButton("figures", _("Chart and figures"), Go.FIGURES, icon="chart")
        buttons = [
            IconButton("title", _("Title screen"), Go.TITLE, icon="home", width=68, height=68),
            Button(
                "again", _("Again"), Start(self.setup), icon="again", lit=True, size=34, width=300
            ),
            IconButton("choose", _("Choose a game"), Go.CHOOSE, icon="games", width=68, height=68),
        ]
        return Column(
            [
                Space(height=12),
                self.podium(),
                Text(heading, style, height=66),
                Text(captions.reason(self.outcome, self.setup.rules), styles.NOTE, height=26),
                Space(height=12),
                Row([*self.turning_point(), figures], gap=14, height=90),
                Space(height=20),
                Row(buttons, gap=24, height=78),
                Space(height=22),
            ],
            width=self.width,
        )

    def podium(self) -> Block:
        others = [self.figure(seat) for seat in range(len(self.names)) if seat != self.winner]
        if self.winner is None:
            return Row([Space(), *others, Space()])
        half = (len(others) + (self.winner > 0)) // 2 if len(others) != 2 else 1
        gap = (self.width - NARROWEST) / 5 + 20
        left, right = Row([Space(), *others[:half]]), Row([*others[half:], Space()])
        return Row([left, self.champion(self.winner), right], gap=gap)

    def champion(self, seat: int) -> Block:
        face = self.setup.players[seat].face
        crowned = Crowned(face, theme.GOLD, "glad", self.counts[seat], line=self.line(seat))
        stars = Stars(self.score[seat], max(self.score), height=40)
        return Column([Space(height=100), crowned, Space(height=6), stars], width=CHAMPION)

    def figure(self, seat: int) -> Block:
        """Nobody is dismayed here: a rival is glad for the winner, and a person is calm."""
        player = self.setup.players[seat]
        mood: Mood = "glad" if seat == self.speaker else "calm"
        parts = [
            Space(),
            Guest(
                player.face,
                theme.SEATS[seat],
                mood,
                self.counts[seat],
                line=self.line(seat),
                height=140,
            ),
            Text(self.names[seat], styles.STRONG, height=36),
            Stars(self.score[seat], max(self.score), height=26),
            Space(height=7),
        ]
        return Column(parts, width=200)

    def line(self, seat: int) -> str:
        if seat != self.speaker:
            return ""
        rival = faces.rivals()[self.setup.players[seat].face]
        return rival.won if seat == self.winner else rival.lost

    def turning_point(self) -> list[Block]:
        if not (self.turn and self.winner is not None):
            return []
        words = [
            Text(_("The turning point"), styles.SMALL_LABEL.inked(theme.GOLD), "midleft"),
            Text(
                captions.turning_point(self.turn, self.names[self.winner]), styles.BODY, "midleft"
            ),
        ]
        width = 140 + max(self.stage.canvas.measure(text.words, text.style) for text in words)
        cards = Illustration(" ".join(map(str, self.turn.taken)), width=80)
        inside = Row([cards, Column(words, height=62)], gap=14)
        return [Panel(inside, (16, 8), radius=22, width=min(width, self.width - 70))]


@dataclass(kw_only=True, eq=False)
class Guest(Portrait):
    """Beside the winner, whom their words must not cover."""

    line: str

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        room = stage.canvas.rect.inflate(-16, 0)
        room.w = room.w / 2 - CHAMPION / 2 - 6
        if self.rect.centerx > stage.canvas.rect.centerx:
            room.right = stage.canvas.width - 8
        stage.canvas.speech(self.line, self.disc.move(0, -2).midtop, room)


@dataclass(kw_only=True, eq=False)
class Crowned(Portrait):
    line: str

    def draw(self, stage: Stage) -> None:
        canvas, across = stage.canvas, min(self.rect.size)
        super().draw(stage)
        top = self.rect.centerx, self.rect.centery - across * 0.64
        canvas.picture("pictures/crown", around(top, across * 0.6, across * 0.42))
        beside_crown = canvas.rect.move(canvas.width / 2 + across * 0.34, 0).clip(canvas.rect)
        canvas.speech(self.line, (self.disc.right - 14, self.disc.top + 30), beside_crown)


@dataclass(eq=False)
class Stars(Block):
    """One for each win, in a row that is as long for everybody."""

    wins: int
    most: int

    def draw(self, stage: Stage) -> None:
        canvas, (x, y), size = stage.canvas, self.rect.center, self.rect.h
        if self.most > MOST_STARS:
            canvas.icon("star", (x - size / 2, y), size, theme.GOLD)
            canvas.text(str(self.wins), (x + 4, y), styles.FACT, "midleft")
            return
        for star in range(self.most):
            ink = theme.GOLD if star < self.wins else theme.IDLE
            canvas.icon("star", (x + size * (star - (self.most - 1) / 2), y), size, ink)
