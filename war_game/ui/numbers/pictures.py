"""The pictures that stand for a step, and for how near a child's next prize is."""

from dataclasses import dataclass

from war_game.family.players import Family, Player
from war_game.family.prizes import PRIZES, won_by
from war_game.numbers.steps import STEPS, Fact
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Bar, Block, Column, Icon, Row, Text
from war_game.ui.kit.canvas import around
from war_game.ui.kit.shapes import svg_colour
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.styles import Style
from war_game.ui.menus.prize import prize_picture
from war_game.ui.numbers.layout import number_card
from war_game.ui.table.paint.layout import pair
from war_game.ui.table.paint.painter import sign_style
from war_game.ui.words.asking import SIGNS
from war_game.ui.words.language import _, ngettext

BADGE_COLOURS = dict(zip(("higher", "sum", "difference", "product"), theme.SEATS, strict=True))


@dataclass(eq=False)
class Example(Block):
    """A question as the table puts it: two cards, with a sign or a question mark between them."""

    fact: Fact

    def draw(self, stage: Stage) -> None:
        stage.sprites.counting = True
        left, right = poses = pair(self.rect)
        for number, suit, pose in zip(self.fact[1:], "HS", poses, strict=True):
            stage.sprites.card(number_card(number, suit), pose)
        sign = SIGNS.get(self.fact.operation, "?")
        stage.canvas.text(sign, ((left.x + right.x) / 2, left.y), sign_style(left.width))


@dataclass(eq=False)
class Badge(Block):
    """A step's medal, which bears its example. It is only an outline until it has been won."""

    step: int  # the step's index in STEPS
    won: bool = True

    def draw(self, stage: Stage) -> None:
        canvas, (operation, big, small) = stage.canvas, STEPS[self.step].example
        size = min(self.rect.size)
        square = around(self.rect.center, size, size)
        disc = around(square.move(0, -size * 0.1).center, size * 0.8, size * 0.8)
        if self.won:
            tails = "M30 55L16 92l16-3 9 11 14-38ZM70 55l14 37-16-3-9 11-14-38Z"
            fill = svg_colour(theme.WARNING)
            canvas.svg(square, f'<path d="{tails}" fill="{fill}" transform="scale({size / 100})"/>')
            canvas.box(disc, theme.GOLD, radius=size)
            canvas.box(disc.scale_by(0.84), BADGE_COLOURS[operation], radius=size)
        else:
            canvas.box(disc, theme.FAINT, radius=size, outline=2)
        ink = theme.INK if self.won else theme.DISABLED
        if operation == "higher":  # two little cards, of which the higher is held up
            for number, across, down in ((big, -0.13, -0.05), (small, 0.13, 0.05)):
                card = disc.scale_by(0.29, 0.42).move(size * across, size * down)
                canvas.box(card, theme.IVORY if self.won else theme.FAINT, radius=size * 0.04)
                canvas.text(str(number), card.center, Style(size * 0.3, ink, "Black"))
        else:
            words = f"{big}{SIGNS[operation]}{small}"
            canvas.text(words, disc.center, Style(size * 0.32, ink, "Black"), room=disc.w * 0.8)


def next_prize(child: Player, family: Family, height: float) -> Block:
    """A progress bar of the child's stars, with the next prize at its end."""
    won, stars = won_by(child, family), family.stars(child)
    if len(won) == len(PRIZES):
        return Text(_("Every prize is won!"), styles.VALUE, height=height)
    coming = PRIZES[len(won)]
    start = max((prize.stars for prize in won if prize.stars <= stars), default=0)
    to_go = ngettext("{count} more star", "{count} more stars", coming.stars - stars)
    filled = (stars - start) / (coming.stars - start)
    bar = Row([Icon("star", width=30), Bar(filled, height=22)], gap=6, height=30)
    words = Text(to_go, styles.SMALL_LABEL, height=26)
    return Row([Column([bar, words]), prize_picture(coming, height)], gap=12, height=height)
