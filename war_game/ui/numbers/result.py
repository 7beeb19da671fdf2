"""The result of a game of Numbers: who won, and then each child's own stars and prizes."""

from functools import partial

from war_game.family.players import COURT, Player
from war_game.family.prizes import PRIZES, Prize
from war_game.numbers.game import cards_won
from war_game.numbers.steps import STEP_IDS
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
from war_game.ui.kit.buttons import IconButton
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import Page
from war_game.ui.menus.prize import prize_button, prize_picture
from war_game.ui.menus.result import result_buttons
from war_game.ui.numbers import words
from war_game.ui.numbers.faces import play
from war_game.ui.numbers.pictures import Badge, next_prize
from war_game.ui.numbers.shelf import Shelf
from war_game.ui.table.paint import effects
from war_game.ui.table.show import timing
from war_game.ui.words import results, spoken
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line


class NumbersResult(Page):
    """The children win or lose together. Below the result, each child has a row, in seat order."""

    narrated = True
    focus = "again"
    presses = frozenset({Do.CONFIRM, Do.PAD_A})  # not Space, which somebody may still be tapping

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.game = self.family.numbers[0]
        self.seats, self.won = range(len(self.game.children)), self.game.children_win
        self.confetti = 0.0 if self.won and not self.settings.reduced_motion else 1
        stage.speaker.play("victory" if self.won else "defeat")
        players = self.players
        result = (_("You win!"),) if self.won else (*spoken.result(players, -1), _("Good try!"))
        stars = (words.stars(players[seat].face, self.game.stars(seat)) for seat in self.seats)
        prize = (_("A new prize! Tap it to use it"),) * any(map(self.new_prizes, self.seats))
        self._line = *result, *(phrase for line in stars for phrase in line), *prize

    @property
    def players(self) -> list[Player]:
        return list(map(self.family.player, (*self.game.children, self.game.opponent)))

    @property
    def narration(self) -> Line:
        return self._line

    def back(self) -> Route:
        return Go.TITLE

    def new_prizes(self, seat: int) -> list[Prize]:
        """The prizes that a child's stars won in this game, less any already won in the court."""
        totals = [it.stars_after for it in self.game.questions_of(seat) if it.has_star]
        rungs = self.family.climbed.get(self.game.children[seat], 0)
        return [prize for prize in PRIZES[rungs:] if prize.stars in totals]

    def update(self, seconds: float) -> None:
        self.confetti = min(self.confetti + seconds / timing.VICTORY.total, 1)

    def animation_state(self) -> object:
        return self.confetti

    @property
    def at_rest(self) -> bool:
        return self.confetti == 1

    def draw_felt(self) -> None:
        canvas = self.stage.canvas
        canvas.clear(sun=(canvas.width / 2, 90) if self.won else None)

    def draw(self) -> None:
        super().draw()
        effects.confetti(self.stage.canvas, self.confetti, theme.SEATS[0])

    def content(self) -> Block:
        game = self.game
        grown_up = None if game.opponent in COURT else game.opponent
        again = partial(play, self.family, game.children, grown_up)
        children = Column(list(map(self.child, self.seats)), gap=8)
        return Column(
            [
                Space(height=4),
                self.score(),
                Row([children]),
                result_buttons(("again", _("Again"), again, "again"), Go.NUMBERS),
                Space(height=8),
            ],
            gap=10,
            width=min(self.width, 1040),
        )

    def score(self) -> Block:
        """The top row: the children and their score, the heading, and the opponent and theirs."""
        *children, opponent = players = self.players
        *ours, theirs = cards_won(self.game.questions, len(children))
        size = 110 - 16 * len(children)
        faces = [
            Portrait(child.face, theme.SEATS[seat], "glad" if self.won else "calm", width=size)
            for seat, child in enumerate(children)
        ]
        other = Portrait(opponent.face, theme.MUTED, "glad", width=94)
        heading: Block = Text(_("You win!"), styles.WINNER)
        if not self.won:
            result = results.result(-1, names(players), defeat=True)
            heading = Paragraph(result, styles.SUBHEADING, "center")
        level = _("Level cards go to the children") * (sum(ours) == theirs)
        return Row(
            [
                side(Row(faces, gap=-6), self.won),
                Text(str(sum(ours)), styles.WINNER, width=76),
                Column([heading, *[Text(level, styles.NOTE, height=24)] * bool(level)]),
                Text(str(theirs), styles.WINNER.inked(theme.MUTED), width=76),
                side(other, not self.won),
            ],
            gap=8,
            height=140,
        )

    def child(self, seat: int) -> Block:
        """One child's row: this game's stars, any new badges and prizes, and the next prize."""
        child, questions = self.players[seat], self.game.questions_of(seat)
        height = min(440 / len(self.seats) - 8, 250)
        size = min(height - 16, 150)
        count = Text(str(self.game.stars(seat)), styles.WINNER, "midleft")
        stars = Row([Icon("star", width=52), count], gap=4, height=58)
        called = Text(names(self.players)[seat], styles.SMALL_LABEL, "midleft", height=24)
        new: list[Block] = [
            Badge(STEP_IDS.index(it.badge), width=size) for it in questions if it.badge
        ]
        for prize in self.new_prizes(seat):
            id, picture = f"prize {seat} {prize.id}", prize_picture(prize)
            new += [prize_button(id, prize, child, self.store, picture, width=size, height=size)]
        shelf = Shelf(self.stage, child.id)
        parts = [
            Portrait(child.face, theme.SEATS[seat], "glad", width=min(size, 120)),
            Column([stars, called], width=140),
            *new,
            next_prize(child, self.family, 64),
            IconButton(f"shelf {seat}", _("Your prizes"), shelf, icon="trophy"),
        ]
        return Panel(Row(parts, gap=14), (14, 8), radius=22, height=height)


def side(faces: Block, crowned: bool) -> Block:
    crown = Drawing("crown", height=44) if crowned else Space(height=44)
    return Column([crown, faces], gap=-6, width=max(faces.width, 94))
