"""The result screen: the winner on a podium, notes on the game, and what to play next."""

from dataclasses import dataclass

from war_game.court import RUNGS
from war_game.match import Match
from war_game.players import Mood
from war_game.review import Review
from war_game.rules.options import has_hands
from war_game.storage.settings import Settings
from war_game.story import Story
from war_game.ui.device.intents import Do
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Panel, Paragraph, Portrait, Row, Space, Text
from war_game.ui.kit.buttons import Button, IconButton
from war_game.ui.kit.canvas import NARROWEST, around
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.menus.prize import prize
from war_game.ui.words import captions, faces, spoken, terms
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.spoken import Line

RAYS_Y = 230  # how far down the rays' centre is, which is the middle of the winner's portrait


class Result(Page):
    """The screen after a game. Only a person's win gets rays and gold; a rival's is quiet."""

    focus = "again"
    presses = frozenset({Do.CONFIRM, Do.PAD_A})  # not Space, which somebody may still be tapping

    def __init__(self, stage: Stage, match: Match, score: list[int], settings: Settings) -> None:
        super().__init__(stage)
        assert match.game.outcome and match.ending
        self.setup, outcome = match.setup, match.game.outcome
        self.names, self.winner = names(match.setup.players), outcome.winner
        self.defeat, self.rung_won = match.setup.is_defeat(self.winner), match.rung_won
        self.reason = captions.reason(outcome, match.ending, self.setup.rules, match.game.table)
        self.podium = Podium(match, self.winner, score, settings.chatter)
        self.notes = ResultNotes(match, self.winner, settings)
        self.review = self.notes.review
        self.narrated = self.setup.for_children

    @property
    def line(self) -> Line:
        """The same line as the table's last, so that the narrator does not say it twice."""
        return spoken.result(self.setup.players, self.winner)

    def back(self) -> Route:
        return Go.TITLE

    @property
    def at_rest(self) -> bool:
        return not self.review or self.review.settled

    def update(self, seconds: float) -> None:
        if self.review and not self.review.settled:
            self.review.work()

    def looks(self) -> object:
        return self.at_rest

    def draw_felt(self) -> None:
        canvas, cheering = self.stage.canvas, self.winner is not None and not self.defeat
        canvas.clear(sun=(canvas.width / 2, RAYS_Y) if cheering else None)

    def content(self) -> Block:
        heading = captions.result(self.winner, self.names, self.defeat)
        style = styles.GENTLE if self.defeat else styles.WINNER
        figures = IconButton("figures", _("Chart and figures"), Go.FIGURES, icon="chart")
        again: Route = Start(self.setup)
        label, icon = _("Again"), "again"
        if self.rung_won:
            label, icon, again = _("The court"), "trophy", Go.COURT
        buttons = [
            IconButton("title", _("Title screen"), Go.TITLE, icon="home", width=68, height=68),
            Button("again", label, again, icon=icon, lit=True, size=34, width=320),
            IconButton("choose", _("Choose a game"), Go.CHOOSE, icon="games", width=68, height=68),
        ]
        return Column(
            [
                Space(height=12),
                self.podium.block(self.width),
                Text(heading, style, height=66),
                Text(self.reason, styles.NOTE, height=26),
                Space(height=12),
                Row([*self.notes.blocks(self.width - 56), figures], gap=12, height=96),
                Space(height=20),
                Row(buttons, gap=24, height=78),
                Space(height=22),
            ],
            width=self.width,
        )


MOST_TROPHIES = 5  # in a row; more wins than this are one trophy and a number
CHAMPION = 250  # the width of the winner's portrait


class Podium:
    """The row of faces, with the winner crowned in the middle and each one's wins underneath."""

    def __init__(self, match: Match, winner: int | None, score: list[int], chatter: bool) -> None:
        self.setup, self.winner, self.score = match.setup, winner, score
        self.names = names(match.setup.players)
        self.figures = list(zip(match.counts(), match.stars, strict=True))
        rivals = [seat for seat, player in enumerate(self.setup.players) if player.computer]
        speaks = chatter and rivals and winner is not None
        self.talker = (winner if winner in rivals else rivals[-1]) if speaks else None

    def block(self, width: float) -> Block:
        others = [self.figure(seat) for seat in range(len(self.names)) if seat != self.winner]
        if self.winner is None:
            return Row([Space(), *others, Space()])
        half = (len(others) + (self.winner > 0)) // 2 if len(others) != 2 else 1
        gap = (width - NARROWEST) / 5 + 20
        left, right = Row([Space(), *others[:half]]), Row([*others[half:], Space()])
        return Row([left, self.champion(self.winner), right], gap=gap)

    def champion(self, seat: int) -> Block:
        face = self.setup.players[seat].face
        crowned = Crowned(face, theme.GOLD, "glad", *self.figures[seat], remark=self.remark(seat))
        wins = Trophies(self.score[seat], max(self.score), height=40)
        return Column([Space(height=100), crowned, Space(height=6), wins], width=CHAMPION)

    def figure(self, seat: int) -> Block:
        """A player who did not win. Nobody looks dismayed here, and a rival is glad for you."""
        player, ring = self.setup.players[seat], theme.SEATS[seat]
        mood: Mood = "glad" if seat == self.talker else "calm"
        parts = [
            Space(),
            Guest(
                player.face, ring, mood, *self.figures[seat], remark=self.remark(seat), height=140
            ),
            Text(self.names[seat], styles.STRONG, height=36),
            Trophies(self.score[seat], max(self.score), height=26),
            Space(height=7),
        ]
        return Column(parts, width=200)

    def remark(self, seat: int) -> str:
        if seat != self.talker:
            return ""
        rival = faces.rivals()[self.setup.players[seat].face]
        return rival.won if seat == self.winner else rival.lost


@dataclass(kw_only=True, eq=False)
class Guest(Portrait):
    """A portrait beside the winner's. Its speech bubble keeps clear of the winner."""

    remark: str

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        room = stage.canvas.rect.inflate(-16, 0)
        room.w = room.w / 2 - CHAMPION / 2 - 6
        if self.rect.centerx > stage.canvas.rect.centerx:
            room.right = stage.canvas.width - 8
        room.h = self.disc.top - 12
        stage.canvas.speech(self.remark, self.disc.midtop, room)


@dataclass(kw_only=True, eq=False)
class Crowned(Portrait):
    """The winner's portrait."""

    remark: str

    def draw(self, stage: Stage) -> None:
        canvas, across = stage.canvas, min(self.rect.size)
        super().draw(stage)
        top = self.rect.centerx, self.rect.centery - across * 0.64
        canvas.picture("pictures/crown", around(top, across * 0.6, across * 0.42))
        beside_crown = canvas.rect.move(canvas.width / 2 + across * 0.34, 0).clip(canvas.rect)
        beside_crown.h = self.disc.top + 20
        canvas.speech(self.remark, (self.disc.right - 14, self.disc.top + 30), beside_crown)


@dataclass(eq=False)
class Trophies(Block):
    """A gold trophy for each game won since launch, and grey ones up to the leader's number."""

    wins: int
    most: int

    def draw(self, stage: Stage) -> None:
        canvas, (x, y), size = stage.canvas, self.rect.center, self.rect.h
        if self.most > MOST_TROPHIES:
            canvas.icon("trophy", (x - size / 2, y), size, theme.GOLD)
            canvas.text(str(self.wins), (x + 4, y), styles.FACT, "midleft")
            return
        for win in range(self.most):
            ink = theme.GOLD if win < self.wins else theme.IDLE
            canvas.icon("trophy", (x + size * (win - (self.most - 1) / 2), y), size, ink)


class ResultNotes:
    """The panels under the heading: turning point, costliest choice, stars and any prize."""

    def __init__(self, match: Match, winner: int | None, settings: Settings) -> None:
        self.settings = settings
        self.setup, self.winner, self.names = match.setup, winner, names(match.setup.players)
        self.stars, self.rung_won = match.stars, match.rung_won
        self.turn = None if winner is None else Story(match.game).turning_point(winner)
        self.review = Review(match) if has_hands(match.setup.rules) else None

    def blocks(self, room: float) -> list[Block]:
        notes = [*self.turning_point(), *self.slip(), *self.stars_earned()]
        width = min(room / max(len(notes) + bool(self.rung_won), 1) - 12, 600)
        won = [prize(RUNGS[self.rung_won], True, self.settings, width)] if self.rung_won else []
        return [*(Panel(note, (12, 8), radius=22, width=width) for note in notes), *won]

    def turning_point(self) -> list[Block]:
        if not (self.turn and self.winner is not None):
            return []
        words = captions.turning_point(self.turn, self.names[self.winner])
        return [note(_("The turning point"), words, cards(" ".join(map(str, self.turn.taken))))]

    def slip(self) -> list[Block]:
        if not (self.review and self.setup.people):
            return []
        title, slip = _("The costliest choice"), self.review.worst
        if not self.review.settled:
            return [note(title, "…", Space(width=1))]
        if not slip:
            return [note(title, _("None cost much. Well played!"), Icon("tick", width=50))]
        words = captions.slip(slip.battle, self.names[slip.seat], slip.played, slip.better)
        return [note(title, words, cards(f"{slip.played}- {slip.better}*"))]

    def stars_earned(self) -> list[Block]:
        earned = [
            ngettext(
                "{name}, {count} star",
                "{name}, {count} stars",
                self.stars[seat],
                name=self.names[seat],
            )
            for seat in self.setup.people
        ]
        if not any(self.stars):
            return []
        return [note(_("Right answers"), terms.DOT.join(earned), Icon("star", width=64))]


def note(title: str, words: str, picture: Block) -> Block:
    heading = Text(title, styles.SMALL_LABEL.inked(theme.GOLD), "midleft", height=24)
    return Row([picture, Column([heading, Paragraph(words, styles.DETAIL)])], gap=12)


def cards(codes: str) -> Block:
    return Illustration(codes, width=72)
