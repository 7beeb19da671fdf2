"""The table: turns what people do into presses and answers, and shows what the dealer shows."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from war_game.match import Match
from war_game.rules import Action, Card
from war_game.rules.cards import DECKS
from war_game.rules.decisions import PASS, PILE, PRISONER, TAKEN
from war_game.storage.settings import SPEEDS
from war_game.ui import words
from war_game.ui.canvas import Canvas, Point, around
from war_game.ui.controls import Do, Intent
from war_game.ui.forecasts import Meter
from war_game.ui.scenes.pause import Pause
from war_game.ui.scenes.result import Result
from war_game.ui.scenes.scene import Scene
from war_game.ui.table.dealer import Dealer
from war_game.ui.table.layout import BUTTONS_Y, Layout
from war_game.ui.table.painter import Cues, Painter
from war_game.ui.table.picture import Frame, Question
from war_game.ui.table.prompts import Prompts
from war_game.ui.widgets.widget import Button, Widget, share

if TYPE_CHECKING:
    from war_game.ui.app import App

TOOLBAR = (92, 38, 56, 38, 128, 104)  # widths
TOOLBAR_WIDTH = sum(TOOLBAR) + 6 * (len(TOOLBAR) - 1)


class TableScene(Scene):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.dealer = Dealer(match)
        self.prompts = Prompts(self.dealer, app.controls)
        self.meter = Meter()
        self.pointer: int | None = None  # the place, among a question's options, under the focus
        self.hinted: Action | None = None

    @property
    def layout(self) -> Layout:
        return Layout(self.app.canvas.width, self.match.setup.rules)

    def update(self, seconds: float) -> bool:
        dealer = self.dealer
        frame, question = dealer.frame, dealer.question
        dealer.update(seconds, self.settings.speed)
        while dealer.sounds:
            self.app.speaker.play(dealer.sounds.pop(0))
        if dealer.question is not question:
            self.meet(dealer.question)
        if dealer.over:
            self.app.go_to(Result(self.app, self.match))
        metered = self.settings.meter and self.meter.update(dealer.frame.settled.view)
        return metered or dealer.frame is not frame or dealer.question is not question

    def meet(self, question: Question | None) -> None:
        """A prisoner question starts on the best card. "Who wins?" must not."""
        self.focus, self.hinted, self.pointer = "", None, None
        if question and question.kind == "take":
            self.pointer = question.options.index(question.answer)

    # Input

    def handle(self, intent: Intent) -> None:
        commands: dict[Do, Callable[[], None]] = {
            Do.BACK: self.back,
            Do.AUTOPLAY: self.toggle_autoplay,
            Do.CHOOSE_FOR_ME: self.toggle_choose_for_me,
            Do.HINT: self.hint,
            Do.SKIP: self.dealer.skip,
            Do.FASTER: partial(self.change_speed, 1),
            Do.SLOWER: partial(self.change_speed, -1),
        }
        if intent.do in commands:
            commands[intent.do]()
        elif intent.do in (Do.POINT, Do.CLICK):
            self.mouse(intent.at, intent.do is Do.CLICK)
        elif intent.do in (Do.CONFIRM, Do.MINE) and self.focused():
            super().handle(intent)
        elif intent.do in (Do.LEFT, Do.RIGHT) and not self.focused():
            self.move_pointer(1 if intent.do is Do.RIGHT else -1)
        elif intent.do in (Do.FLIP, Do.SEAT, Do.MINE, Do.CONFIRM):
            self.key(intent)
        elif intent.do in (Do.UP, Do.DOWN) and self.focused():
            self.change_line(intent.do)
        else:
            super().handle(intent)

    def change_line(self, do: Do) -> None:
        """Up and Down go from the cards to one row of buttons, the other, and back."""
        current = self.focused()
        assert current
        on_toolbar = current.rect.y < BUTTONS_Y / 2
        if on_toolbar == (do is Do.UP):
            self.move_focus(do)
        else:
            self.focus = ""

    def key(self, intent: Intent) -> None:
        dealer, question = self.dealer, self.dealer.question
        seat = intent.seat if intent.do is Do.SEAT else None
        if intent.pad is not None:
            seat = self.prompts.seat_of_pad(intent.pad)
        if not question:
            if not intent.held or dealer.awaited:
                dealer.press(self.everybody if seat is None else [seat])
        elif intent.held:
            pass  # a held key stops at a question
        elif question.seat is None:
            if intent.do in (Do.CONFIRM, Do.MINE):
                self.confirm(question)
        elif intent.do is Do.CONFIRM:
            if seat in (None, question.seat):
                self.confirm(question)
        elif seat == question.seat or (intent.do is Do.FLIP and len(dealer.people) == 1):
            self.decline(question)

    def mouse(self, at: Point, click: bool) -> None:
        question, layout = self.dealer.question, self.layout
        self.focus = ""
        if widget := self.widget_at(at):
            if click:
                widget.press()
        elif question and (card := self.card_at(at)) and card in question.options:
            self.pointer = question.options.index(card)
            if click:
                self.dealer.point_at(card)
        elif click and not question:
            self.dealer.press(s for s in self.everybody if layout.pile(s).rect.collidepoint(at))
        elif click and question and question.seat is not None:
            if layout.pile(question.seat).rect.collidepoint(at):
                self.decline(question)
            elif not question.options and layout.prison(question.seat).rect.collidepoint(at):
                self.confirm(question)

    def card_at(self, at: Point) -> Card | None:
        poses = self.layout.poses(self.dealer.frame.after)
        under = [card for card, pose in poses.items() if pose.rect.collidepoint(at)]
        return max(under, key=lambda card: poses[card].depth, default=None)

    @property
    def everybody(self) -> range:
        return range(self.match.setup.rules.players)

    def move_pointer(self, by: int) -> None:
        if (question := self.dealer.question) and question.options:
            start = self.pointer if self.pointer is not None else (-1 if by > 0 else 0)
            self.pointer = (start + by) % len(question.options)

    def confirm(self, question: Question) -> None:
        """What Enter does."""
        if question.kind == "pile_or_prisoner":
            self.dealer.answer(PRISONER)
        elif self.pointer is not None:
            self.dealer.point_at(question.options[self.pointer])

    def decline(self, question: Question) -> None:
        """What the seat's own key does."""
        self.dealer.answer(PASS if question.kind == "take" else PILE)

    def hint(self) -> None:
        question = self.dealer.question
        if question and question.seat is not None:
            self.hinted = self.match.advice("hard")
            self.focus = ""
            if self.hinted in TAKEN:
                self.pointer = question.options.index(TAKEN[self.hinted])

    def toggle_autoplay(self) -> None:
        self.dealer.autoplay = not self.dealer.autoplay

    def toggle_choose_for_me(self) -> None:
        dealer = self.dealer
        if dealer.asks:
            dealer.choose_for_me = not (dealer.autoplay and dealer.choose_for_me)
            dealer.autoplay |= dealer.choose_for_me

    def change_speed(self, by: int) -> None:
        place = SPEEDS.index(self.settings.speed) + by
        self.settings.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]

    def cycle_speed(self) -> None:
        self.change_speed(-len(SPEEDS) if self.settings.speed == SPEEDS[-1] else 1)

    def back(self) -> None:
        self.app.push(Pause(self.app, self.dealer))

    # Buttons

    def widgets(self) -> list[Widget]:
        return [*self.answers(), *self.toolbar()]

    def toolbar(self) -> list[Widget]:
        dealer = self.dealer
        bar = FRect(self.app.canvas.width - 20 - TOOLBAR_WIDTH, 10, TOOLBAR_WIDTH, 38)
        auto, slower, speed, faster, skip, menu = share(bar, TOOLBAR, gap=6)
        goal = "Next war" if dealer.people else "Skip to end"
        return [
            Button("Auto", auto, self.toggle_autoplay, "G", dealer.autoplay),
            Button("−", slower, partial(self.change_speed, -1)),
            Button(words.speed(self.settings.speed), speed, self.cycle_speed, name="Speed"),
            Button("+", faster, partial(self.change_speed, 1)),
            Button(goal, skip, dealer.skip, "T", bool(dealer.skipping), name="Skip"),
            Button("Menu", menu, self.back, "Esc"),
        ]

    def answers(self) -> list[Widget]:
        """The row between the battle and the piles: whatever can be done just now."""
        dealer, question, prompts = self.dealer, self.dealer.question, self.prompts
        nowhere, centre = FRect(), self.app.canvas.width / 2
        row = []
        if question and question.seat is not None:
            centre, taking = self.layout.lanes[question.seat].centerx, question.kind == "take"
            label, key = "No prisoner" if taking else "Pile", prompts.own_key(question.seat)
            advised = self.hinted in (PILE, PASS)
            row.append(Button(label, nowhere, partial(self.decline, question), key, advised))
            label = "Take it" if taking else "Prisoner"
            key, advised = prompts.enter_key(question.seat), bool(self.hinted) and not advised
            row.append(Button(label, nowhere, partial(self.confirm, question), key, advised))
            row.append(Button("Hint", nowhere, self.hint, "H"))
        elif question:
            tie = around((centre, BUTTONS_Y + 4), 110, 56)
            pointed = self.pointer == question.options.index(None)
            row.append(Button("=", tie, partial(dealer.point_at, None), lit=pointed, size=56))
        elif dealer.by_hand:
            label = "Flip all" if len(dealer.people) > 1 else "Flip"
            row.append(Button(label, nowhere, partial(dealer.press, self.everybody), "Space"))
        if dealer.asks and dealer.autoplay:
            toggle = self.toggle_choose_for_me
            row.append(Button("Choose for me", nowhere, toggle, "C", dealer.choose_for_me))
        return self.line_up(row, centre)

    def line_up(self, buttons: list[Button], centre: float) -> list[Widget]:
        canvas = self.app.canvas
        widths = [
            b.rect.w or canvas.measure(b.label, 18) + canvas.measure(b.key, 14) + 48
            for b in buttons
        ]
        line = around((centre, BUTTONS_Y), sum(widths) + 12 * (len(widths) - 1), 38)
        line.clamp_ip(FRect(20, 0, canvas.width - 40, 720))
        for button, rect in zip(
            buttons, share(line, widths, gap=12) if buttons else [], strict=True
        ):
            button.rect = rect.inflate(0, max(button.rect.h - rect.h, 0))
        return list(buttons)

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        frame = self.dealer.frame
        if self.settings.reduced_motion:
            frame = frame._replace(elapsed=frame.beat.timing.total)
        painter = Painter(canvas, self.app.sprites, self.match.setup)
        painter.table(self.with_hint(frame), self.cues())
        painter.scoreboard(frame, canvas.width - TOOLBAR_WIDTH - 44, self.dealer.finishing)
        self.app.sprites.prepare(DECKS[self.match.setup.rules.deck])

    def with_hint(self, frame: Frame) -> Frame:
        if not (self.hinted and self.dealer.question):
            return frame
        advice = {PILE: "play the pile", PRISONER: "play the prisoner", PASS: "take no prisoner"}
        what = advice.get(self.hinted) or f"take the {words.rank(TAKEN[self.hinted])}"
        picture = frame.after._replace(detail=f"Hint: {what}")
        return frame._replace(beat=frame.beat._replace(picture=picture))

    def cues(self) -> Cues:
        dealer, question, layout = self.dealer, self.dealer.question, self.layout
        glowing = [layout.pile(seat) for seat in dealer.awaited if seat in dealer.people]
        if question and question.seat is not None and question.kind == "pile_or_prisoner":
            places = {PILE: layout.pile(question.seat), PRISONER: layout.prison(question.seat)}
            glowing = [places[action] for action in places if self.hinted in (None, action)]
        pointing = question and self.pointer is not None and self.hinted != PASS
        return Cues(
            statuses=[self.prompts.status(seat) for seat in self.everybody],
            glowing=glowing,
            chooser=question.seat if question else None,
            pointed=question.options[self.pointer or 0] if question and pointing else None,
            chances=self.meter.shares if self.settings.meter else None,
        )
