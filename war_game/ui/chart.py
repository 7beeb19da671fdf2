"""A chart of everyone's cards over a game, with the wars marked."""

from pygame import FRect, Vector2

from war_game.story import Story
from war_game.ui.drawing import theme
from war_game.ui.drawing.canvas import Canvas, Point, paint

MOST_POINTS = 400  # on a line: more could not be told apart


def draw_chart(canvas: Canvas, panel: FRect, story: Story) -> None:
    canvas.box(panel, theme.PANEL)
    plot = FRect(panel.x + 52, panel.y + 44, panel.w - 80, panel.h - 104)
    battles, deck = max(story.battles, 1), sum(story.counts[0])
    margin = 16  # room for the thickness of the lines, and for the wars underneath

    def place(battle: int, cards: float) -> Point:
        return plot.x + plot.w * battle / battles, plot.bottom - plot.h * cards / deck

    def line(points: list[Point], colour: theme.Colour, width: float, opacity: float = 1) -> str:
        path = " ".join(f"{x - plot.x + margin:.1f},{y - plot.y + margin:.1f}" for x, y in points)
        return (
            f'<polyline points="{path}" fill="none" stroke="{paint(colour)}" opacity="{opacity}" '
            f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"/>'
        )

    shapes = []
    for cards in (0, deck // 2, deck):
        shapes.append(line([place(0, cards), place(battles, cards)], theme.IVORY, 1, 0.25))
        canvas.text(str(cards), (plot.x - 12, place(0, cards)[1]), 15, theme.MUTED, "", "midright")
    for x in sorted({round(place(war.battle, 0)[0]) for war in story.wars}):
        shapes.append(line([(x, plot.top), (x, plot.bottom)], theme.GOLD, 1, 0.16))
        shapes.append(line([(x, plot.bottom + 5), (x, plot.bottom + 14)], theme.GOLD, 2))

    sampled = [*range(0, story.battles, -(-battles // MOST_POINTS)), story.battles]
    seats = range(len(story.counts[0]))
    badges = []
    for seat in seats:
        alive = [b for b in sampled if story.counts[b][seat]]
        points = [place(b, story.counts[b][seat]) for b in sampled[: len(alive) + 1]]
        shapes.append(line(points, theme.SEATS[seat], 2.5))
        # Each number goes a different part of the way along its line, so that none hides another.
        along, between = divmod((len(points) - 1) * (seat + 1) / (len(seats) + 1), 1)
        start, end = points[int(along)], points[min(int(along) + 1, len(points) - 1)]
        badges.append(Vector2(start).lerp(end, between))
    canvas.svg(plot.inflate(2 * margin, 2 * margin), "".join(shapes))
    for seat, at in enumerate(badges):
        canvas.badge(seat, (at.x, at.y), 24)

    below = plot.bottom + 36
    canvas.text("Cards", (panel.x + 18, panel.y + 20), 15, theme.MUTED, anchor="midleft")
    canvas.text("The deal", (plot.x, below), 15, theme.MUTED, "", "midleft")
    if story.wars:
        canvas.text("Each upright line is a war", (plot.centerx, below), 15, theme.GOLD, "")
    canvas.text(f"Battle {story.battles:,}", (plot.right, below), 15, theme.MUTED, "", "midright")
