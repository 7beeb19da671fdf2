"""The review as a screen: the table as it was at one choice, under a strip of controls."""

from functools import partial

from war_game.computer.evaluator import Appraisal, appraise
from war_game.games.court import habit_of
from war_game.play.match import Match
from war_game.play.review import Choice, choices_in, is_mistake
from war_game.play.story import Story
from war_game.rules.decisions import PLAYED
from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit import theme
from war_game.ui.kit.blocks import Block, Column, Row
from war_game.ui.kit.buttons import Button, IconButton
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Practise, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.kit.widgets import Widget
from war_game.ui.table.flow.thinker import Thinker
from war_game.ui.table.paint.layout import layout_for, table_area
from war_game.ui.table.paint.painter import Painter
from war_game.ui.table.paint.picture import Cues, Frame, Picture, Tag
from war_game.ui.table.paint.plan import GAP, TOP_BAR, cut_top
from war_game.ui.table.review.chances import ChanceChart
from war_game.ui.table.show import timing
from war_game.ui.table.show.script import Script
from war_game.ui.words import review, spoken
from war_game.ui.words.language import _

STRIP_HEIGHT = 112  # of the strip that holds the chart and the buttons


class Review(Scene):
    """Left and Right step through the choices, wherever the focus is."""

    focus = "mistake"

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match, self.names = match, names(match.setup.players)
        self.choices, self.story = choices_in(match), Story(match.game)
        self.appraisals: list[Appraisal] = []  # one for each choice that has been appraised so far
        self.thinker = Thinker[Appraisal]()
        self.index = self.previous_index = 0  # into `choices`
        self.elapsed = timing.PLAY.total  # the seconds since the selection changed

    def go_to(self, index: int) -> None:
        if 0 <= index < len(self.choices) and index != self.index:
            self.previous_index, self.index = self.index, index
            self.elapsed = timing.PLAY.total * self.settings.reduced_motion

    def handle(self, intent: Intent) -> Route | None:
        if intent.do in (Do.LEFT, Do.RIGHT):
            self.go_to(self.index + (1 if intent.do is Do.RIGHT else -1))
            return None
        return super().handle(intent)

    def next_focus(self, do: Do) -> Widget:
        """Up and Down visit every button, because Left and Right step through the choices."""
        return super().next_focus({Do.UP: Do.PREVIOUS, Do.DOWN: Do.NEXT}.get(do, do))

    def update(self, seconds: float) -> None:
        self.elapsed = min(self.elapsed + seconds, timing.PLAY.total)
        for choice in self.choices[len(self.appraisals) :][:1]:
            work = partial(appraise, choice.view, habit_of(self.match.setup))
            self.appraisals += filter(None, [self.thinker.answer(choice.actions, work)])

    @property
    def at_rest(self) -> bool:
        return len(self.appraisals) == len(self.choices) and self.elapsed == timing.PLAY.total

    def animation_state(self) -> object:
        return len(self.appraisals), self.elapsed

    @property
    def mistakes(self) -> list[int]:
        judged = enumerate(zip(self.choices, self.appraisals, strict=False))
        return [index for index, (choice, appraisal) in judged if is_mistake(choice, appraisal)]

    def next_mistake(self) -> None:
        self.go_to(min(self.mistakes, key=lambda index: (index <= self.index, index)))

    def practise(self) -> Route:
        return Practise(self.match.back_to(self.choices[self.index].actions))

    def blocks(self) -> list[Block]:
        def step(id: str, label: str, icon: str, by: int) -> Block:
            there = 0 <= self.index + by < len(self.choices)
            go = partial(self.go_to, self.index + by) if there else None
            return IconButton(id, label, go, icon=icon, says=(), width=46, height=46)

        exact = self.index < len(self.appraisals) and self.appraisals[self.index].exact
        chart = ChanceChart(
            "chart",
            review.chart_legend(exact),
            choices=self.choices,
            appraisals=self.appraisals,
            selected=self.index,
            go_to=self.go_to,
        )
        faultless = len(self.appraisals) == len(self.choices) and not self.mistakes
        label = _("No mistakes") if faultless else _("Next mistake")
        buttons = [
            Button("mistake", label, self.next_mistake if self.mistakes else None, says=()),
            Button("try", _("Try from here"), self.practise, icon="play", lit=True, says=()),
        ]
        strip = [
            IconButton("leave", "", Go.BACK, icon="cross", says=spoken.fixed("back")),
            step("earlier", _("Earlier"), "back", -1),
            chart,
            step("later", _("Later"), "next", 1),
            Column(buttons, gap=8, width=210),
        ]
        room = table_area(self.stage.canvas).move_to(h=STRIP_HEIGHT).inflate(-32, -20).move(0, 2)
        return list(Row(strip, gap=10).place(room))

    def picture(self, index: int) -> Picture:
        """The table at a choice, with each card's chance once that has been worked out."""
        choice = self.choices[index]
        picture = Script(self.match, self.names, choice.table).picture
        tags = [Tag(card, _("Answer"), theme.IVORY) for card in choice.answers]
        sentences = [review.outcome(choice, self.story, self.names)]
        for appraisal in self.appraisals[index : index + 1]:
            tags += chance_tags(choice, appraisal)
            sentences.insert(0, review.judgement(choice, appraisal))
        return picture._replace(
            headline=review.heading(choice, self.names),
            detail=" ".join(sentences),
            chooser=choice.seat,
            tags=tuple(tags),
        )

    def draw(self) -> None:
        choice, setup = self.choices[self.index], self.match.setup
        area = table_area(self.stage.canvas)
        area = cut_top(area, STRIP_HEIGHT + GAP - TOP_BAR)[1]  # the strip replaces the top bar
        pictures = self.picture(self.previous_index), self.picture(self.index)
        cues = Cues([""] * len(self.names), asked=choice.seat, pointed=choice.card)
        layout = layout_for(setup, area, self.settings.large_print)
        Painter(self.stage, layout, setup, self.names).paint(
            Frame(*pictures, timing.PLAY, elapsed=self.elapsed), cues
        )
        super().draw()


def chance_tags(choice: Choice, appraisal: Appraisal) -> list[Tag]:
    """A tag with each card's chance: gold if it rounds to the best, and red for a mistake."""
    tags, best = [], review.chance(appraisal, appraisal.best)
    for action in appraisal.chances:
        words = review.chance(appraisal, action)
        colour = theme.GOLD if words == best else theme.IVORY
        if PLAYED[action] is choice.card and is_mistake(choice, appraisal):
            colour = theme.WARNING
        tags += [Tag(PLAYED[action], words, colour)]
    return tags
