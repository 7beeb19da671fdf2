"""The review's chart: the chance of winning at each choice, with the mistakes marked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from war_game.computer.evaluator import Appraisal
from war_game.play.review import Choice, is_mistake
from war_game.rules.decisions import PLAY
from war_game.ui.device.window import Point
from war_game.ui.kit import styles, theme
from war_game.ui.kit.canvas import around
from war_game.ui.kit.shapes import polyline
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Widget
from war_game.ui.words import terms


@dataclass(kw_only=True, eq=False)
class ChanceChart(Widget):
    """A line for each person, faint where it is an estimate. A click selects a choice."""

    choices: Sequence[Choice]
    appraisals: Sequence[Appraisal]  # one for each choice that has been appraised so far
    selected: int  # the index of the choice that the table shows
    go_to: Callable[[int], None]

    def point(self, index: int, chance: float) -> Point:
        plot = self.rect.move_to(y=self.rect.y + 28, h=self.rect.h - 38).inflate(-76, 0).move(20, 0)
        x = plot.x + plot.w * index / max(len(self.choices) - 1, 1)
        return x, plot.bottom - plot.h * chance

    def click(self, at: Point) -> None:
        indexes = range(len(self.choices))
        self.go_to(min(indexes, key=lambda index: abs(self.point(index, 0)[0] - at[0])))

    def draw(self, stage: Stage) -> None:
        canvas, rect, last = stage.canvas, self.rect, len(self.choices) - 1
        canvas.box(rect, theme.PANEL)
        canvas.text(
            self.label, (rect.x + 60, rect.y + 13), styles.FINE_PRINT, "midleft", rect.w - 70
        )
        lines = [
            polyline([self.point(0, level), self.point(last, level)], rect, theme.IVORY, 1, 0.25)
            for level in (0, 0.5, 1)
        ]
        for level in 0, 1:
            at = self.point(0, level)
            canvas.text(terms.percent(level), (at[0] - 10, at[1]), styles.FINE_PRINT, "midright")
        lines += [polyline([self.point(self.selected, y) for y in (0, 1)], rect, theme.GOLD, 3)]
        judged = list(zip(self.choices, self.appraisals, strict=False))
        points = [
            self.point(n, it.chances[PLAY[choice.card]]) for n, (choice, it) in enumerate(judged)
        ]
        for seat in {choice.seat for choice in self.choices}:
            own = [index for index, (choice, _) in enumerate(judged) if choice.seat == seat]
            for one, other in pairwise(own):
                width, opacity = (4, 1) if self.appraisals[one].exact else (2, 0.7)
                line = [points[one], points[other]]
                lines += [polyline(line, rect, theme.SEATS[seat], width, opacity)]
        canvas.svg(rect, "".join(lines))
        for at, (choice, appraisal) in zip(points, judged, strict=True):
            if is_mistake(choice, appraisal):
                canvas.box(around(at, 18, 18), theme.WARNING, radius=9)
                canvas.icon("cross", at, 13, theme.INK)
            else:
                canvas.box(around(at, 7, 7), theme.SEATS[choice.seat], radius=4)
