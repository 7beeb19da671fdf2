"""The result screen: the winner on a podium, notes on the game, and what to play next."""

from dataclasses import dataclass

from war_game.family.players import Mood
from war_game.play.earnings import earnings
from war_game.play.match import Match
from war_game.play.review import can_review
from war_game.play.story import Story
from war_game.storage.store import Store
from war_game.ui.device.intents import Do
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import (
    Block,
    Column,
    Drawing,
    Icon,
    Panel,
    Paragraph,
    Portrait,
    Row,
    Space,
    Text,
)
from war_game.ui.kit.buttons import Button, IconButton, Tile
from war_game.ui.kit.canvas import NARROWEST, around
from war_game.ui.kit.illustration import Illustration
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route, Start
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.menus.pause import ButtonSpec
from war_game.ui.menus.prize import rung_prize
from war_game.ui.words import faces, figures, results, spoken
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.spoken import Line

RAYS_Y = 230  # the centre of the rays, which is the middle of the winner's portrait


class Result(Page):
    """The screen after a game. Only a person's win gets rays and gold; a rival's is quiet."""

    focus = "again"
    presses = frozenset({Do.CONFIRM, Do.PAD_A})  # not Space, which somebody may still be tapping

    def __init__(self, stage: Stage, match: Match, wins: list[int], games: int) -> None:
        super().__init__(stage)
        assert match.result
        self.setup, self.winner = match.setup, match.result.winner
        self.rung_won = earnings(match).rung
        called, self.defeat = names(match.setup.players), match.setup.is_defeat(self.winner)
        self.heading = results.result(self.winner, called, self.defeat)
        self.reasons = [results.reason(match, called), *results.footnotes(match, called)]
        self.podium = Podium(match, wins, games, self.settings.chatter)
        self.notes = ResultNotes(match, self.store)

    def back(self) -> Route:
        return Go.TITLE

    @property
    def narration(self) -> Line:
        """The same line as the table's last, so that the narrator does not say it twice."""
        return spoken.result(self.setup.players, self.winner)

    def draw_felt(self) -> None:
        canvas, cheering = self.stage.canvas, self.winner is not None and not self.defeat
        canvas.clear(sun=(canvas.width / 2, RAYS_Y) if cheering else None)

    def content(self) -> Block:
        style = styles.DEFEAT if self.defeat else styles.WINNER
        again: ButtonSpec = "again", _("Again"), Start(self.setup), "again"
        if self.rung_won:
            again = "again", _("The court"), Go.COURT, "trophy"
        chart = IconButton("figures", _("Chart and figures"), Go.FIGURES, icon="chart")
        return Column(
            [
                Space(height=12),
                self.podium.block(self.width),
                Text(self.heading, style, height=66),
                *(Text(line, styles.CELL, height=28) for line in self.reasons),
                Space(height=12),
                Row([*self.notes.blocks(self.width - 56), chart], gap=12, height=96),
                Space(height=20),
                result_buttons(again, Go.CHOOSE),
                Space(height=22),
            ],
            width=self.width,
        )


def result_buttons(again: ButtonSpec, choose: Route) -> Block:
    """The buttons at the foot of a result: the title screen, the next game, and another game."""
    id, label, action, icon = again
    buttons = [
        IconButton("title", _("Title screen"), Go.TITLE, icon="home", width=68, height=68),
        Button(id, label, action, icon=icon, lit=True, size=34, width=320),
        IconButton("choose", _("Choose a game"), choose, icon="games", width=68, height=68),
    ]
    return Row(buttons, gap=24, height=78)


WINNER_WIDTH = 250


class Podium:
    """The row of faces, with the winner crowned in the middle."""

    def __init__(self, match: Match, wins: list[int], games: int, chatter: bool) -> None:
        self.setup, self.wins, self.games = match.setup, wins, games
        assert match.result
        self.winner = winner = match.result.winner
        self.names = names(match.setup.players)
        self.crowns = match.rounds.crowns() if match.setup.in_rounds else None
        self.cards = [None if match.setup.in_rounds else count for count in match.game.scores]
        self.wars = [seat.wars for seat in match.game.table.seats]
        rivals = self.setup.rivals
        speaks = chatter and rivals and winner is not None
        self.speaker = (winner if winner in rivals else rivals[-1]) if speaks else None

    def block(self, width: float) -> Block:
        others = [self.loser(seat) for seat in range(len(self.names)) if seat != self.winner]
        if self.winner is None:
            return Row([Space(), *others, Space()])
        half = (len(others) + (self.winner > 0)) // 2 if len(others) != 2 else 1
        gap = (width - NARROWEST) / 5 + 20
        left, right = Row([Space(), *others[:half]]), Row([*others[half:], Space()])
        return Row([left, self.champion(self.winner), right], gap=gap)

    def champion(self, seat: int) -> Block:
        face = self.setup.players[seat].face
        remark = self.remark(seat)
        crowned = WinnerPortrait(face, theme.GOLD, "glad", self.cards[seat], remark=remark)
        return Column([Space(height=100), crowned, *self.tallies(seat)], width=WINNER_WIDTH)

    def tallies(self, seat: int) -> list[Block]:
        """The seat's crowns or wars, if those were raced for, and its wins in earlier games."""
        lines = []
        if self.crowns:
            crowns = ngettext("{count} crown", "{count} crowns", self.crowns[seat])
            lines += [tally(Drawing("crown", width=38), crowns, styles.STRONG, height=36)]
        elif goal := self.setup.rules.wars_to_win:
            wars = figures.wars_won(self.wars[seat], goal)
            lines += [tally(Icon("flame", width=26), wars, styles.STRONG, height=36)]
        if self.games > 1:
            won = _("Won {wins} of {games} games", wins=self.wins[seat], games=self.games)
            lines += [tally(Icon("trophy", width=22), won, styles.SMALL, height=28)]
        return [*lines, Space(height=6)]

    def loser(self, seat: int) -> Block:
        """A player who did not win. Nobody looks dismayed here, and a rival who speaks smiles."""
        face, ring = self.setup.players[seat].face, theme.SEATS[seat]
        mood: Mood = "glad" if seat == self.speaker else "calm"
        parts = [
            Space(),
            LoserPortrait(face, ring, mood, self.cards[seat], remark=self.remark(seat), height=140),
            Text(self.names[seat], styles.STRONG, height=36),
            *self.tallies(seat),
        ]
        return Column(parts, width=200)

    def remark(self, seat: int) -> str:
        if seat != self.speaker:
            return ""
        rival = faces.rivals()[self.setup.players[seat].face]
        return rival.won if seat == self.winner else rival.lost


@dataclass(kw_only=True, eq=False)
class LoserPortrait(Portrait):
    """A portrait beside the winner's. Its speech bubble keeps clear of the winner."""

    remark: str

    def draw(self, stage: Stage) -> None:
        super().draw(stage)
        room = stage.canvas.rect.inflate(-16, 0)
        room.w = room.w / 2 - WINNER_WIDTH / 2 - 6
        if self.rect.centerx > stage.canvas.rect.centerx:
            room.right = stage.canvas.width - 8
        room.h = self.disc.top - 12
        stage.canvas.speech_bubble(self.remark, self.disc.midtop, room)


@dataclass(kw_only=True, eq=False)
class WinnerPortrait(Portrait):
    """The winner's portrait, with a crown and any speech bubble."""

    remark: str

    def draw(self, stage: Stage) -> None:
        canvas, across = stage.canvas, min(self.rect.size)
        super().draw(stage)
        top = self.rect.centerx, self.rect.centery - across * 0.64
        canvas.picture("pictures/crown", around(top, across * 0.6, across * 0.42))
        beside_crown = canvas.rect.move(canvas.width / 2 + across * 0.34, 0).clip(canvas.rect)
        beside_crown.h = self.disc.top + 20
        canvas.speech_bubble(self.remark, (self.disc.right - 14, self.disc.top + 30), beside_crown)


class ResultNotes:
    """The panels under the heading: the review or else a turning point, and any medal and prize."""

    def __init__(self, match: Match, store: Store) -> None:
        self.store, self.earned, self.reviewable = store, earnings(match), can_review(match)
        self.person = match.setup.players[(match.setup.people or [0])[0]]
        self.winner, self.names = match.result and match.result.winner, names(match.setup.players)
        self.comeback = None
        # In a match of rounds, no single battle is the turning point.
        if self.winner is not None and not (match.setup.in_rounds or self.reviewable):
            self.comeback = Story(match.game).turning_point(self.winner)

    def blocks(self, room: float) -> list[Block]:
        rung, notes = self.earned.rung, [*self.turning_point(), *self.medal()]
        width = min(room / max(len(notes) + self.reviewable + bool(rung), 1) - 12, 520)
        blocks: list[Block] = [Panel(it, (12, 8), radius=22, width=width) for it in notes]
        if rung:
            blocks += [rung_prize(rung, self.person, self.store, width)]
        if self.reviewable:
            label, words = _("Review"), _("Walk through the game, and see each card’s chance")
            inside = note(label, words, Icon("book", width=44))
            blocks += [Tile("review", label, Go.REVIEW, inside=inside, says=(), width=width)]
        return blocks

    def turning_point(self) -> list[Block]:
        if not (self.comeback and self.winner is not None):
            return []
        words = results.turning_point(self.comeback, self.names[self.winner])
        taken = Illustration(" ".join(map(str, self.comeback.taken)), width=72)
        return [note(_("The turning point"), words, taken)]

    def medal(self) -> list[Block]:
        medal = note(_("Gold medal"), _("Won with no hint"), Drawing("medal", width=56))
        return [medal] * self.earned.medal


def tally(picture: Block, words: str, style: styles.Style, height: float) -> Block:
    label = Text(words, style, "midleft", width=min(len(words) * style.size * 0.55, 176))
    return Row([picture, label], gap=6, height=height)


def note(title: str, words: str, picture: Block) -> Block:
    heading = Text(title, styles.SMALL_LABEL.inked(theme.GOLD), "midleft", height=24)
    return Row([picture, Column([heading, Paragraph(words, styles.DETAIL)])], gap=12)
