"""The Chart and figures screen: everyone's cards over a finished game, and its numbers."""

import math
from dataclasses import dataclass

from pygame import FRect, Vector2

from war_game.family.players import Face
from war_game.play.match import Match
from war_game.play.story import Story
from war_game.rules.options import has_won_piles, only_red_scores
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.blocks import Block, Column, Drawing, Panel, Portrait, Row, Text, grid
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.canvas import Canvas, around
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Start
from war_game.ui.kit.shapes import polyline
from war_game.ui.kit.stage import Stage
from war_game.ui.menus.page import BUTTON_HEIGHT, Page
from war_game.ui.words import figures, terms
from war_game.ui.words.language import _, in_digits, ngettext, pgettext

CHARTS_PER_PAGE = 12


class Figures(Page):
    focus = "leave"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match, self.names = match, names(match.setup.players)
        self.faces = [player.face for player in match.setup.players]
        self.story = Story(*match.rounds.dealt)

    def content(self) -> Block:
        nameplates = list(map(self.nameplate, range(len(self.names))))
        rounds = len(self.match.rounds.dealt)
        if rounds > 1:
            shown = range(rounds)[self.page_slice(rounds, CHARTS_PER_PAGE)]
            charts = list(map(self.round_chart, shown))
            chart = grid(charts, columns=math.ceil(math.sqrt(len(charts))), gap=8)
        else:
            red = only_red_scores(self.match.setup.rules)
            title = _("Red cards won") if red else _("Cards")
            chart = Chart(self.story, self.match.game.scores, self.faces, title)
        legend = Row(nameplates, gap=10, width=270 * len(nameplates), height=52)
        body = [legend, chart, self.facts()]
        start = Start(self.match.setup, self.match.deal)
        again = Button(
            "same_deal", _("Same deal again"), start, icon="again", width=270, height=BUTTON_HEIGHT
        )
        top = [*self.next_page_button(rounds, CHARTS_PER_PAGE), again]
        return self.page(_("Chart and figures"), Column(body, gap=12), top)

    def round_chart(self, place: int) -> Block:
        game, title = self.match.rounds.dealt[place], figures.round_number(place + 1)
        winner = game.result and game.result.winner
        return RoundChart(Story(game), game.scores, self.faces, title, winner)

    def nameplate(self, seat: int) -> Block:
        count = str(self.match.totals[seat])
        crown = [Drawing("crown", width=26)] * self.match.setup.in_rounds
        parts = [
            Portrait(self.faces[seat], theme.SEATS[seat], width=44),
            Text(self.names[seat], styles.SMALL_LABEL, "midleft"),
            *crown,
            Text(count, styles.COUNT.inked(theme.SEATS[seat]), "midleft", width=38),
        ]
        return Panel(Row(parts, gap=7), (4, 0), radius=26)

    def facts(self) -> Block:
        story = self.story
        facts = [
            fact(_("Battles"), in_digits(story.battles), 3),
            fact(_("Wars"), in_digits(len(story.wars)), 3),
            fact(_("Biggest pot"), terms.cards(max(story.pots)), 4),
        ]
        if self.match.setup.in_rounds:
            facts.append(fact(_("Rounds"), in_digits(len(self.match.rounds.dealt)), 3))
        elif not has_won_piles(self.match.setup.rules):  # a won pile never shrinks
            facts.append(self.comeback())
        return Row([*facts, fact(_("Deal number"), str(self.match.deal), 4)], gap=10, height=80)

    def comeback(self) -> Block:
        winner = self.match.rounds.seat_with_most_crowns
        if winner is None or not (made := self.story.comeback(winner)):
            return fact(_("Best comeback"), pgettext("comeback", "None"), 7)
        climb = ngettext(
            "{low} to {count} card", "{low} to {count} cards", made.final, low=made.fewest
        )
        return fact(_("Comeback: {name}", name=self.names[winner]), climb, 7)


def fact(label: str, value: str, weight: float) -> Block:
    lines = [Text(value, styles.TILE_LABEL), Text(label, styles.FINE_PRINT, height=22)]
    return Panel(Column(lines), (8, 9), weight=weight)


MAX_POINTS = 400  # more points on one seat's line could not be told apart
PLOT_MARGIN = 16  # room for the lines' thickness, and for the wars' marks under the plot


@dataclass(eq=False)
class Chart(Block):
    """A line for each seat's cards over the game, with an upright line at each war."""

    story: Story
    scores: list[int]  # the final scores, including any unplayed cards
    faces: list[Face]
    title: str

    @property
    def plot(self) -> FRect:
        return FRect(self.rect.x + 52, self.rect.y + 44, self.rect.w - 80, self.rect.h - 104)

    @property
    def top(self) -> int:
        """The top of the y axis: all the cards or, if scores start at zero, the highest score."""
        counts = self.story.counts
        return sum(seat[0] for seat in counts) or max(*map(max, counts), *self.scores) or 1

    def draw(self, stage: Stage) -> None:
        canvas, plot, story = stage.canvas, self.plot, self.story
        canvas.box(self.rect, theme.PANEL)
        shapes, bounds = [], plot.inflate(2 * PLOT_MARGIN, 2 * PLOT_MARGIN)
        for cards in (0, self.top // 2, self.top):
            y = self.point(0, cards)[1]
            shapes += [polyline([(plot.left, y), (plot.right, y)], bounds, theme.IVORY, 1, 0.25)]
        for x in sorted({round(self.point(battle, 0)[0]) for battle in story.wars}):
            shapes += [polyline([(x, plot.top), (x, plot.bottom)], bounds, theme.GOLD, 1, 0.16)]
            mark = [(x, plot.bottom + 5), (x, plot.bottom + 14)]
            shapes += [polyline(mark, bounds, theme.GOLD, 2)]
        lines = [self.seat_line(seat) for seat in range(len(story.counts))]
        shapes += [polyline(it, bounds, theme.SEATS[seat], 2.5) for seat, it in enumerate(lines)]
        canvas.svg(bounds, "".join(shapes))
        canvas.text(self.title, (self.rect.x + 18, self.rect.y + 20), styles.SECTION, "midleft")
        self.label(canvas, lines)

    def label(self, canvas: Canvas, lines: list[list[Point]]) -> None:
        plot, below = self.plot, self.plot.bottom + 36
        for cards in (0, self.top // 2, self.top):
            canvas.text(
                str(cards), (plot.x - 12, self.point(0, cards)[1]), styles.FINE_PRINT, "midright"
            )
        for seat, seat_line in enumerate(lines):
            # Each face is a different distance along its line, so that the faces do not overlap.
            at = point_along(seat_line, (seat + 1) / (len(lines) + 1))
            canvas.face(self.faces[seat], around(at, 40, 40), theme.SEATS[seat])
        canvas.text(_("The deal"), (plot.x, below), styles.FINE_PRINT, "midleft")
        if self.story.wars:
            key = _("Each upright line is a war")
            canvas.text(key, (plot.centerx, below), styles.FINE_PRINT.inked(theme.GOLD))
        last = figures.battle(self.story.battles)
        canvas.text(last, (plot.right, below), styles.FINE_PRINT, "midright")

    def point(self, battle: int, cards: int) -> Point:
        plot, battles = self.plot, max(self.story.battles, 1)
        return plot.x + plot.w * battle / battles, plot.bottom - plot.h * cards / self.top

    def seat_line(self, seat: int) -> list[Point]:
        """The points of a seat's line: its cards at each battle, from the deal until it is out."""
        counts, battles = self.story.counts[seat], self.story.battles
        sampled = [*range(0, battles, max(-(-battles // MAX_POINTS), 1)), battles]
        held = [place for place, battle in enumerate(sampled) if counts[battle]]
        points = [self.point(b, counts[b]) for b in sampled[: max(held, default=battles) + 2]]
        counted_in = self.scores[seat] > counts[-1]
        return points + [self.point(battles, self.scores[seat])] * counted_in


@dataclass(eq=False)
class RoundChart(Chart):
    """The small chart of one round. Its only label is the winner's face and crown."""

    winner: int | None

    @property
    def plot(self) -> FRect:
        return FRect(self.rect.x + 18, self.rect.y + 42, self.rect.w - 36, self.rect.h - 62)

    def label(self, canvas: Canvas, lines: list[list[Point]]) -> None:
        if self.winner is not None:
            face = around(self.rect.move(-30, 22).topright, 34, 34)
            canvas.face(self.faces[self.winner], face, theme.SEATS[self.winner], "glad")
            canvas.picture("pictures/crown", face.move(-36, 0).scale_by(0.8))


def point_along(points: list[Point], share: float) -> Point:
    """The point that is this share of the way along a line."""
    passed, between = divmod((len(points) - 1) * share, 1)
    start, end = points[int(passed)], points[min(int(passed) + 1, len(points) - 1)]
    x, y = Vector2(start).lerp(end, between)
    return x, y
