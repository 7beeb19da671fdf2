"""A chart of everyone's cards over a game, with the wars marked."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from war_game.players import Face
from war_game.story import Story
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.shapes import paint
from war_game.ui.kit.stage import Stage
from war_game.ui.words import figures
from war_game.ui.words.language import _

MOST_POINTS = 400  # on a line: more could not be told apart
BLEED = 16  # round the plot: room for the thickness of the lines, and for the wars underneath


@dataclass(eq=False)
class Chart(Block):
    story: Story
    faces: list[Face]

    @property
    def plot(self) -> FRect:
        return FRect(self.rect.x + 52, self.rect.y + 44, self.rect.w - 80, self.rect.h - 104)

    @property
    def deck(self) -> int:
        return sum(counts[0] for counts in self.story.counts)

    def draw(self, stage: Stage) -> None:
        canvas, plot, story = stage.canvas, self.plot, self.story
        canvas.box(self.rect, theme.PANEL)
        shapes = []
        for cards in (0, self.deck // 2, self.deck):
            y = self.point(0, cards)[1]
            shapes.append(self.line([(plot.left, y), (plot.right, y)], theme.IVORY, 1, 0.25))
            canvas.text(str(cards), (plot.x - 12, y), styles.HINT, "midright")
        for x in sorted({round(self.point(battle, 0)[0]) for battle in story.wars}):
            shapes.append(self.line([(x, plot.top), (x, plot.bottom)], theme.GOLD, 1, 0.16))
            shapes.append(self.line([(x, plot.bottom + 5), (x, plot.bottom + 14)], theme.GOLD, 2))
        courses = [self.course(seat) for seat in range(len(story.counts))]
        shapes += [self.line(course, theme.SEATS[seat], 2.5) for seat, course in enumerate(courses)]
        canvas.svg(plot.inflate(2 * BLEED, 2 * BLEED), "".join(shapes))
        for seat, course in enumerate(courses):
            # Each face goes a different part of the way along its line, to hide no other.
            at = along(course, (seat + 1) / (len(courses) + 1))
            canvas.face(self.faces[seat], around(at, 40, 40), theme.SEATS[seat])
        self.label(canvas)

    def label(self, canvas: Canvas) -> None:
        plot, below = self.plot, self.plot.bottom + 36
        canvas.text(_("Cards"), (self.rect.x + 18, self.rect.y + 20), styles.SECTION, "midleft")
        canvas.text(_("The deal"), (plot.x, below), styles.HINT, "midleft")
        if self.story.wars:
            key = _("Each upright line is a war")
            canvas.text(key, (plot.centerx, below), styles.HINT.inked(theme.GOLD))
        canvas.text(
            figures.battle(self.story.battles), (plot.right, below), styles.HINT, "midright"
        )

    def point(self, battle: int, cards: int) -> Point:
        plot, battles = self.plot, max(self.story.battles, 1)
        return plot.x + plot.w * battle / battles, plot.bottom - plot.h * cards / self.deck

    def course(self, seat: int) -> list[Point]:
        """A seat's cards, from the deal until it is out."""
        counts, battles = self.story.counts[seat], self.story.battles
        sampled = [*range(0, battles, max(-(-battles // MOST_POINTS), 1)), battles]
        alive = sum(counts[battle] > 0 for battle in sampled)
        return [self.point(battle, counts[battle]) for battle in sampled[: alive + 1]]

    def line(
        self, points: list[Point], colour: theme.Colour, width: float, opacity: float = 1
    ) -> str:
        left, top = self.plot.x - BLEED, self.plot.y - BLEED
        path = " ".join(f"{x - left:.1f},{y - top:.1f}" for x, y in points)
        return (
            f'<polyline points="{path}" fill="none" stroke="{paint(colour)}" opacity="{opacity}" '
            f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"/>'
        )


def along(points: list[Point], share: float) -> Point:
    passed, between = divmod((len(points) - 1) * share, 1)
    start, end = points[int(passed)], points[min(int(passed) + 1, len(points) - 1)]
    x, y = Vector2(start).lerp(end, between)
    return x, y
