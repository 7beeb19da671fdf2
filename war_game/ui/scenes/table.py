"""The table: turns what people do into presses and answers, and shows what the dealer shows."""

from typing import TYPE_CHECKING

from war_game.match import Match
from war_game.rules import Card
from war_game.rules.cards import DECKS
from war_game.rules.decisions import PILE, PRISONER
from war_game.ui.controls import Do, Intent
from war_game.ui.drawing.canvas import Canvas, Point
from war_game.ui.forecasts import Meter
from war_game.ui.scenes.pause import Pause
from war_game.ui.scenes.result import Result
from war_game.ui.scenes.scene import ARROWS, Scene
from war_game.ui.table import buttons
from war_game.ui.table.chooser import Chooser
from war_game.ui.table.dealer import Dealer
from war_game.ui.table.layout import BUTTONS_Y, Layout
from war_game.ui.table.painter import Cues, Painter
from war_game.ui.table.prompts import Prompts
from war_game.ui.widgets import Widget

if TYPE_CHECKING:
    from war_game.ui.app import App


class TableScene(Scene):
    """The focus is on the cards until Up, Down or Tab takes it to the buttons."""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.dealer = Dealer(match)
        self.prompts = Prompts(self.dealer, app.controls)
        self.meter = Meter()
        self._chooser: Chooser | None = None

    @property
    def layout(self) -> Layout:
        return Layout(self.app.canvas.width, self.match.setup.rules)

    @property
    def chooser(self) -> Chooser | None:
        return self._chooser if self.dealer.question else None

    def widgets(self) -> list[Widget]:
        canvas, dealer = self.app.canvas, self.dealer
        return [
            *buttons.answers(canvas, dealer, self.chooser, self.prompts),
            *buttons.toolbar(canvas, dealer, self.settings, self.back),
        ]

    def update(self, seconds: float) -> bool:
        dealer = self.dealer
        looks, question = self.looks(), dealer.question
        dealer.update(seconds, self.settings.speed)
        while dealer.show.sounds:
            self.app.speaker.play(dealer.show.sounds.pop(0))
        if dealer.question and dealer.question is not question:
            self._chooser, self.focus = Chooser(dealer, dealer.question), ""
        if dealer.over:
            self.app.go_to(Result(self.app, self.match))
        metered = self.settings.meter and self.meter.update(dealer.frame.settled.view)
        return metered or self.looks() != looks

    def looks(self) -> object:
        """Stays equal for as long as the drawing does, as it does while a beat is held."""
        show = self.dealer.show
        moving = show.frame.elapsed if show.ending else show.frame.progress
        return show.frame.beat, moving, show.at_rest, show.question

    def back(self) -> None:
        self.app.push(Pause(self.app, self.dealer))

    def handle(self, intent: Intent) -> None:
        chooser, focused = self.chooser, self.focused()
        match intent.do:
            case Do.AUTOPLAY:
                self.dealer.toggle_autoplay()
            case Do.CHOOSE_FOR_ME:
                self.dealer.toggle_choose_for_me()
            case Do.SKIP:
                self.dealer.skip()
            case Do.FASTER | Do.SLOWER:
                buttons.change_speed(self.settings, 1 if intent.do is Do.FASTER else -1)
            case Do.HINT if chooser:
                chooser.hint()
            case Do.POINT | Do.CLICK:
                self.mouse(intent.at, click=intent.do is Do.CLICK)
            case Do.BACK:
                self.back()
            case _ if chooser and self.prompts.is_meddling(intent.pad, chooser.question.seat):
                pass
            case Do.FLIP | Do.SEAT:
                self.key(intent)
            case Do.CONFIRM | Do.MINE if not focused:
                self.key(intent)
            case Do.LEFT | Do.RIGHT if not focused:
                if chooser:
                    chooser.move(ARROWS[intent.do])
            case Do.UP | Do.DOWN if focused and (focused.rect.centery == BUTTONS_Y) == (
                intent.do is Do.UP
            ):
                self.focus = ""  # the cards lie between the two rows of buttons
            case _:
                super().handle(intent)

    def key(self, intent: Intent) -> None:
        dealer, chooser = self.dealer, self.chooser
        seat = intent.seat if intent.do is Do.SEAT else self.prompts.seat_of_pad(intent.pad)
        if not chooser:
            if not intent.held or dealer.awaited:
                dealer.press(dealer.everybody if seat is None else [seat])
        elif intent.held:
            pass  # a held key stops at a question
        elif chooser.question.seat is None:
            if intent.do in (Do.CONFIRM, Do.MINE):
                chooser.confirm()
        elif intent.do is Do.CONFIRM:
            chooser.confirm()
        elif seat == chooser.question.seat or (intent.do is Do.FLIP and len(dealer.people) == 1):
            chooser.decline()

    def mouse(self, at: Point, click: bool) -> None:
        dealer, chooser, layout = self.dealer, self.chooser, self.layout
        self.focus = ""
        if widget := self.widget_at(at):
            if click:
                widget.press()
        elif chooser and (card := self.card_at(at)) and card in chooser.question.options:
            chooser.point_at(card)
            if click:
                chooser.confirm()
        elif click and not chooser:
            dealer.press(s for s in dealer.everybody if layout.pile(s).rect.collidepoint(at))
        elif click and chooser and (seat := chooser.question.seat) is not None:
            if layout.pile(seat).rect.collidepoint(at):
                chooser.decline()
            elif not chooser.question.options and layout.prison(seat).rect.collidepoint(at):
                chooser.confirm()

    def card_at(self, at: Point) -> Card | None:
        poses = self.layout.poses(self.dealer.frame.after)
        under = [card for card, pose in poses.items() if pose.rect.collidepoint(at)]
        return max(under, key=lambda card: poses[card].depth, default=None)

    def paint(self, canvas: Canvas) -> None:
        frame = self.dealer.frame
        if self.settings.reduced_motion:
            frame = frame._replace(elapsed=frame.beat.timing.total)
        painter = Painter(canvas, self.app.sprites, self.match.setup)
        painter.table(frame, self.cues())
        painter.scoreboard(frame, canvas.width - buttons.TOOLBAR_WIDTH - 44, self.dealer.finishing)
        self.app.sprites.prepare(DECKS[self.match.setup.rules.deck])

    def cues(self) -> Cues:
        dealer, chooser, layout = self.dealer, self.chooser, self.layout
        cues = Cues(
            statuses=[self.prompts.status(seat) for seat in dealer.everybody],
            glowing=[layout.pile(seat) for seat in dealer.awaited if seat in dealer.people],
            chances=self.meter.shares if self.settings.meter else None,
        )
        if not chooser:
            return cues
        seat, hinted = chooser.question.seat, chooser.hinted
        if seat is not None and not chooser.question.options:
            places = {PILE: layout.pile(seat), PRISONER: layout.prison(seat)}
            cues.glowing.extend(places[action] for action in places if hinted in (None, action))
        return cues._replace(chooser=seat, pointed=chooser.pointed, hint=chooser.advice)
