"""A child's shelf: the prizes and badges that the child has won, and the next prize."""

from dataclasses import dataclass

from war_game.family.players import Player
from war_game.family.prizes import PRIZES, Prize, won_by
from war_game.numbers.steps import STEPS
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Icon, Panel, Portrait, Row, Space, Text, grid
from war_game.ui.kit.names import name
from war_game.ui.menus.page import Page
from war_game.ui.menus.prize import prize_button, prize_picture
from war_game.ui.numbers.pictures import Badge, next_prize
from war_game.ui.words.language import _, in_digits
from war_game.ui.words.spoken import Line


@dataclass(eq=False)
class Shelf(Page):
    id: str  # the child's player id
    narrated = True
    focus = "leave"

    @property
    def child(self) -> Player:
        return self.family.player(self.id)

    @property
    def narration(self) -> Line:
        return (_("Your prizes"),)

    def content(self) -> Block:
        child = self.child
        top = [
            Icon("star", width=52),
            Text(in_digits(self.family.stars(child)), styles.WINNER, "midleft", width=170),
            Portrait(child.face, theme.GOLD, "glad", width=76, height=76),
        ]
        body = [
            grid(list(map(self.prize, PRIZES)), columns=6, gap=12),
            Row([Space(), next_prize(child, self.family, 76), Space()], height=76),
            Panel(Row(list(map(self.badge, range(len(STEPS)))), gap=2), (10, 8), 22, height=150),
        ]
        return self.page(name(child), Column(body, gap=14), top)

    def prize(self, prize: Prize) -> Block:
        """A prize that has been won is a button for using it. Any other is shown as a lock."""
        if prize in won_by(self.child, self.family):
            picture = prize_picture(prize)
            return prize_button(f"prize {prize.id}", prize, self.child, self.store, picture)
        return Row([Space(), Icon("lock", theme.DISABLED, width=48), Space()])

    def badge(self, place: int) -> Block:
        """A step's badge, with the child's face under it if that is the child's current step."""
        learner = self.family.learners[self.id]
        here = Portrait(self.child.face, theme.GOLD) if place == learner.place else Space()
        return Column([Badge(place, STEPS[place].id in learner.badges, height=86), here])
