"""The table as a screen."""

from war_game.match import Match
from war_game.rules import Card
from war_game.rules.cards import DECKS
from war_game.rules.decisions import PILE, PRISONER
from war_game.storage.settings import Settings
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.pads import Pads
from war_game.ui.device.sound import Speaker
from war_game.ui.device.window import Point
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.buttons import IconButton
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import ARROWS, Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.table import buttons
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.meter import Meter
from war_game.ui.table.flow.nudge import Nudge
from war_game.ui.table.flow.questions import TIE, Answer, Choice, Question
from war_game.ui.table.prompts import Prompts
from war_game.ui.table.view.cues import Cues
from war_game.ui.table.view.layout import Layout, table_area
from war_game.ui.table.view.painter import Painter
from war_game.ui.table.view.scoreboard import scoreboard
from war_game.ui.table.view.seats import Sitter
from war_game.ui.words import catalogue, setups


class TableScene(Scene):
    """Turns intents into presses and answers for the dealer, and has its frames painted.

    The focus is on the cards, and so empty, until Up, Down or Tab takes it to the buttons.
    """

    tapped_on = True

    def __init__(
        self, stage: Stage, match: Match, settings: Settings, pads: Pads, speaker: Speaker
    ) -> None:
        super().__init__(stage)
        self.match, self.settings, self.speaker = match, settings, speaker
        players, shown = match.setup.players, names(match.setup.players)
        self.sitters = [Sitter(name, p.face) for name, p in zip(shown, players, strict=True)]
        self.dealer = Dealer(match, shown, settings)
        self.prompts = Prompts(self.dealer, settings, pads)
        self.meter, self.nudge = Meter(), Nudge()
        self.hovered = ""  # a button under the mouse, which Enter must not work

    @property
    def layout(self) -> Layout:
        x, y, width, height = table_area(self.stage.canvas)
        return Layout((x, y, width, height), self.match.setup.rules)

    @property
    def ringed(self) -> str:
        return self.focus or self.hovered

    @property
    def asking(self) -> bool:
        return self.dealer.question is not None

    def update(self, seconds: float) -> Route | None:
        dealer, asked = self.dealer, self.dealer.question
        dealer.update(seconds)
        for sound in dealer.playback.take_sounds():
            self.speaker.play(sound)
        if dealer.question and dealer.question is not asked:
            self.focus = ""
        waiting = bool(dealer.awaited or dealer.question)
        self.nudge.update(seconds, waiting and (dealer.sheltered or not self.match.actions))
        if (
            dealer.awaited
            and dealer.sheltered
            and not self.match.actions
            and self.nudge.progress is None
        ):
            self.nudge.give()  # a child's first flip
        if self.settings.meter:
            self.meter.update(dealer.playback.frame.settled.known)
        return Go.RESULT if dealer.over else None

    def back(self) -> Route:
        return Go.PAUSE

    # Input

    def handle(self, intent: Intent) -> Route | None:
        dealer, question, focused = self.dealer, self.dealer.question, self.focused()
        match intent.do:
            case Do.AUTOPLAY:
                dealer.driver.toggle_autoplay()
            case Do.FASTER if question and TIE in question.row and keyboard.name(intent.key) == "=":
                dealer.answer(TIE)
            case Do.CHOOSE_FOR_ME | Do.SKIP | Do.FASTER | Do.SLOWER if dealer.sheltered:
                pass
            case Do.CHOOSE_FOR_ME:
                dealer.driver.toggle_delegation()
            case Do.SKIP:
                dealer.toggle_skip()
            case Do.FASTER | Do.SLOWER:
                dealer.driver.change_speed(1 if intent.do is Do.FASTER else -1)
            case Do.HINT:
                dealer.hint()
            case Do.POINT | Do.CLICK:
                return self.mouse(intent.at, click=intent.do is Do.CLICK)
            case Do.BACK:
                return self.back()
            case _ if question and self.prompts.is_meddling(intent, question.seat):
                pass
            case Do.KEY if self.prompts.seat_of(intent) is None:
                pass
            case Do.FLIP | Do.KEY:
                self.key(intent)
            case Do.CONFIRM | Do.MINE if not focused:
                self.key(intent)
            case Do.LEFT | Do.RIGHT if not focused:
                if question:
                    question.move(ARROWS[intent.do])
            case Do.UP if focused and not isinstance(focused, IconButton):
                self.focus = ""  # the cards lie between the toolbar and the answers
            case Do.DOWN if isinstance(focused, IconButton):
                self.focus = ""
            case _:
                return super().handle(intent)
        return None

    def key(self, intent: Intent) -> None:
        dealer, question = self.dealer, self.dealer.question
        seat = self.prompts.seat_of(intent)
        if not question:
            if not intent.held or dealer.awaited:
                for_all = seat is None or intent.do is Do.CONFIRM
                dealer.press([s for s in dealer.everybody if for_all or s == seat])
        elif not intent.held and (answer := self.answer_by_key(question, intent.do, seat)):
            dealer.answer(answer)

    def answer_by_key(self, question: Question, do: Do, seat: int | None) -> Answer | None:
        if do is Do.CONFIRM or (do is Do.MINE and question.seat is None):
            return question.pointed
        own_key = seat == question.seat or (do is Do.FLIP and len(self.dealer.people) == 1)
        return question.plain if own_key else None

    def mouse(self, at: Point, click: bool) -> Route | None:
        dealer, question, widget = self.dealer, self.dealer.question, self.widget_at(at)
        self.focus, self.hovered = "", widget.id if widget and not click else ""
        if widget:
            return widget.press() if click else None
        if question and (answer := self.answer_at(question, at)):
            if answer in question.row:
                question.pointed = answer
            if click:
                dealer.answer(answer)
        elif click and not question and (seats := self.seats_at(at)):
            dealer.press(seats)
        elif click and dealer.sheltered and (question or dealer.awaited):
            self.nudge.give()
            self.speaker.play("nudge")
        return None

    def seats_at(self, at: Point) -> list[int]:
        """Whom a click lays for. A child must find her own pile; others have the middle too."""
        dealer, picture = self.dealer, self.dealer.playback.frame.after
        homes = {seat: s.home.inflate(20, 30) for seat, s in self.layout.stations(picture).items()}
        own = [seat for seat in homes if homes[seat].collidepoint(at)]
        if dealer.sheltered:
            return [seat for seat in own if seat in dealer.awaited]
        for_all = len(dealer.people) < 2 or self.layout.middle(picture).collidepoint(at)
        return list(dealer.everybody) if for_all else own

    def answer_at(self, question: Question, at: Point) -> Answer | None:
        poses = self.layout.poses(question.picture)
        under = [card for card, pose in poses.items() if pose.rect.collidepoint(at)]
        if (top := max(under, key=lambda card: poses[card].depth, default=None)) in question.row:
            return top
        if question.seat is not None:
            station = self.layout.stations(question.picture)[question.seat]
            if station.prison.rect.collidepoint(at):
                return PRISONER if question.pointed == PRISONER else None
            if station.home.collidepoint(at):
                return question.plain
        return None

    # Drawing

    def blocks(self) -> list[Block]:
        canvas = self.stage.canvas
        return [
            *buttons.answers(canvas, self.layout, self.dealer, self.prompts, self.focus),
            *buttons.toolbar(table_area(canvas), self.dealer),
        ]

    def looks(self) -> object:
        playback = self.dealer.playback
        frame = playback.frame
        if not playback.ending:  # nothing moves while a picture is held, but for the confetti
            frame = frame._replace(elapsed=frame.progress)
        return frame, playback.at_rest, self.meter.shares, self.nudge.progress

    def draw(self) -> None:
        frame, setup, canvas = self.dealer.playback.frame, self.match.setup, self.stage.canvas
        if self.settings.reduced_motion:
            frame = frame._replace(elapsed=frame.timing.total)
        if not self.settings.chatter:
            frame = frame._replace(after=frame.after._replace(speech=None))
        self.stage.sprites.for_children = setup.for_children or setup.rules.deck == "numbers"
        Painter(self.stage, self.layout, self.sitters).paint(frame, self.cues())
        summary = (
            setups.game(setup.preset).label if setup.preset else catalogue.summary(setup.rules)
        )
        scoreboard(canvas, table_area(canvas), frame, setup.rules, summary, self.match.finishing)
        super().draw()
        self.stage.sprites.prepare(DECKS[setup.rules.deck])

    def cues(self) -> Cues:
        dealer, question, nudge = self.dealer, self.dealer.question, self.nudge.progress
        cues = Cues(
            statuses=[self.prompts.status(seat) for seat in dealer.everybody],
            awaited=[seat for seat in dealer.people if seat in dealer.awaited],
            chances=self.meter.shares if self.settings.meter else None,
            nudge=1 if self.settings.reduced_motion and nudge is not None else nudge,
        )
        if question and isinstance(question.pointed, Card):
            cues = cues._replace(pointed=question.pointed)
        if isinstance(question, Choice):
            station = self.layout.stations(question.picture)[question.seat]
            places = {PILE: station.pile, PRISONER: station.prison}
            answers = [question.hinted] if question.hinted else [question.plain, question.pointed]
            glowing = tuple(pose for answer, pose in places.items() if answer in answers)
            cues = cues._replace(glowing=glowing, chooser=question.seat, hint=question.advice)
        return cues
