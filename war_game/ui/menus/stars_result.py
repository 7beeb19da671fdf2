"""The result of a children's game: each child's stars and next prize, and only then who won."""

from dataclasses import replace
from functools import partial

from war_game.court import PRIZES, Prize, prizes_for
from war_game.learner import TOPICS, Topic
from war_game.match import ENDED_EARLY, Match
from war_game.players import Player
from war_game.storage.store import Store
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
from war_game.ui.kit.pose import TALL
from war_game.ui.kit.routes import Go
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.prize import NEXT_SIZE, named, next_prize, pictured
from war_game.ui.menus.result import ResultPage
from war_game.ui.words import asking, setups, spoken, terms
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line


class StarsResult(ResultPage):
    narrated = True

    def __init__(self, stage: Stage, match: Match, store: Store) -> None:
        super().__init__(stage, match)
        self.store, self.family, self.stars = store, store.family, match.stars
        self.figures = match.crowns() if match.in_rounds else match.scores
        self.prizes: dict[int, Prize] = {}
        for seat in self.setup.learners:
            total = self.family.stars.get(self.setup.players[seat].id, 0)
            if prizes_for(total) > prizes_for(total - self.stars[seat]):
                self.prizes[seat] = PRIZES[prizes_for(total) - 1]
        self.offers = {
            seat: self.family.learner(player).better_level(player.learning)
            for seat, player in enumerate(self.setup.players)
            if player.learning and match.ending not in ENDED_EARLY
        }

    @property
    def line(self) -> Line:
        players, children = self.setup.players, self.setup.learners
        stars = (spoken.stars(players[seat].face, self.stars[seat]) for seat in children)
        return *(phrase for line in stars for phrase in line), *spoken.result(players, self.winner)

    def content(self) -> Block:
        children = Column(list(map(self.child, self.setup.learners)), gap=10)
        progress = IconButton("progress", _("Children"), Go.PROGRESS, icon="book")
        width = self.stage.canvas.measure(self.heading, styles.SUBHEADING) + 4
        who_won: list[Block] = [Text(self.heading, styles.SUBHEADING, width=width)]
        who_won[:0] = map(self.figure, range(len(self.names)))
        return Column(
            [
                Space(height=8),
                Row([children]),
                Row([Space(width=56), Space(), *who_won, Space(), progress], gap=14, height=84),
                *(Text(line, styles.NOTE, height=20) for line in self.footnotes),
                self.buttons(),
                Space(height=10),
            ],
            gap=12,
            width=min(self.width, 1000),
        )

    def figure(self, seat: int) -> Block:
        won, face = seat == self.winner, self.setup.players[seat].face
        portrait = Portrait(face, theme.SEATS[seat], "glad" if won else "calm", self.figures[seat])
        crown = Drawing("crown", height=26) if won else Space(height=26)
        return Column([crown, portrait], gap=-3, width=64)

    def child(self, seat: int) -> Block:
        """One child's line: her face, the stars of this game, any prize won, and the next."""
        player, earned = self.family.current(self.setup.players[seat]), self.stars[seat]
        total = self.family.stars.get(player.id, 0)
        stars = [Icon("star", width=64), Text(str(earned), styles.WINNER, "midleft")]
        called = self.names[seat] + terms.DOT + _("{stars} in all", stars=terms.stars(total))
        figures = [Row(stars, gap=6, height=64), Text(called, styles.SMALL, "midleft", height=26)]
        height = min(460 / len(self.setup.learners), 250)
        parts = [
            Portrait(player.face, theme.SEATS[seat], "glad", width=min(height - 20, 170)),
            Column(figures, weight=2),
            Column(self.rewards(seat, total, height - 24), gap=4, weight=3),
        ]
        if level := self.offers.get(seat):
            parts.append(self.offer(seat, player, level))
        return Panel(Row(parts, gap=16), (14, 8), radius=22, height=height)

    def rewards(self, seat: int, stars: int, height: float) -> list[Block]:
        """A row for any prize that she has just won, and one for how near the next is."""
        if not (won := self.prizes.get(seat)):
            return [Row([next_prize(stars, self.family)], height=96)]
        size = height / 2 / TALL
        words = Paragraph(_("Prize won") + terms.DOT + named(won), styles.VALUE, "midleft")
        row: Block = Row([pictured(won, size), words], gap=14)
        kind, look = won
        if kind != "face":
            use, in_use = (
                partial(setattr, self.store.settings, kind, look),
                getattr(self.store.settings, kind) == look,
            )
            row = Tile(f"prize {seat}", named(won), use, inside=row, ticked=in_use, says=())
        return [
            row,
            Row([next_prize(stars, self.family, min(size, NEXT_SIZE))]),
        ]

    def offer(self, seat: int, player: Player, level: Topic) -> Block:
        """A button that moves a child to a better level, and back again if it is pressed twice."""
        played, moved = self.setup.players[seat], player.learning == level
        assert played.learning
        is_up = TOPICS.index(level) > TOPICS.index(played.learning)
        title = _("Ready for more?") if is_up else _("Try an easier one?")
        change = partial(self.store.change, played if moved else replace(played, learning=level))
        label = f"{asking.SIGNS[level]}  {setups.learning(level)}"
        says = title, setups.learning(level)
        button = Button(
            f"offer {seat}", label, change, icon="tick" * moved, lit=moved, says=says, height=46
        )
        return Column([Text(title, styles.SMALL, height=26), button], gap=4, width=180)
