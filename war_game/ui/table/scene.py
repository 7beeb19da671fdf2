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
from war_game.ui.table.flow.questions import Choice, Offer
from war_game.ui.table.flow.quizzes import TIE, Quiz
from war_game.ui.table.moves import Moves
from war_game.ui.table.prompts import Prompts
from war_game.ui.table.view.cues import Cues
from war_game.ui.table.view.layout import Layout, table_area
from war_game.ui.table.view.painter import Painter
from war_game.ui.table.view.picture import Frame
from war_game.ui.table.view.scoreboard import battle, scoreboard
from war_game.ui.table.view.seats import Sitter
from war_game.ui.words import figures, setups, terms
from war_game.ui.words.language import _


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
        self.moves = Moves(self.dealer, self.prompts)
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
        return bool(self.dealer.question and self.dealer.question.stops)

    def update(self, seconds: float) -> Route | None:
        dealer, asked = self.dealer, self.dealer.question
        dealer.update(seconds)
        for sound in dealer.playback.take_sounds():
            self.speaker.play(sound)
        if dealer.question and dealer.question is not asked:
            self.focus = ""
        waiting = bool(dealer.awaited or dealer.question)
        self.nudge.update(seconds, waiting and (dealer.sheltered or not self.match.actions))
        childs_first_flip = dealer.awaited and dealer.sheltered and not self.match.actions
        if childs_first_flip and self.nudge.progress is None:
            self.nudge.give()
        if self.settings.meter:
            self.meter.update(dealer.playback.frame.settled.known, self.match.likely_last_battle)
        return Go.RESULT if dealer.over else None

    def back(self) -> Route:
        return Go.PAUSE

    # Input

    def handle(self, intent: Intent) -> Route | None:
        dealer, question, focused = self.dealer, self.dealer.question, self.focused()
        match intent.do:
            case Do.KEY | Do.SLOWER if self.moves.is_digit(intent):  # French has its minus on the 6
                self.moves.digit(intent)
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
            case _ if question and self.prompts.is_meddling(intent, question):
                pass
            case Do.ERASE if isinstance(question, Quiz):
                question.typed = ""
            case Do.KEY if self.prompts.seat_of(intent) is None:
                pass
            case Do.FLIP | Do.KEY:
                self.moves.key(intent)
            case Do.CONFIRM | Do.MINE if not focused:
                self.moves.key(intent)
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

    def mouse(self, at: Point, click: bool) -> Route | None:
        dealer, question, widget = self.dealer, self.dealer.question, self.widget_at(at)
        self.focus, self.hovered = "", widget.id if widget and not click else ""
        if widget:
            return widget.press() if click else None
        if question and (answer := self.moves.answer_at(question, self.layout, at)):
            question.pointed = answer
            if click:
                dealer.answer(answer)
        elif click:
            stray = not self.moves.click_to_lay(self.layout, at)
            if stray and dealer.sheltered and (question or dealer.awaited):
                self.nudge.give()
                self.speaker.play("nudge")
        return None

    # Drawing

    def blocks(self) -> list[Block]:
        area = table_area(self.stage.canvas)
        return [*buttons.answers(self.layout, self.dealer), *buttons.toolbar(area, self.dealer)]

    def looks(self) -> object:
        playback = self.dealer.playback
        frame = playback.frame
        if not playback.ending:  # nothing moves while a picture is held, but for the confetti
            frame = frame._replace(elapsed=frame.progress)
        return frame, playback.at_rest, self.meter.shares, self.nudging, self.label(frame)

    def draw(self) -> None:
        frame, setup, canvas = self.dealer.playback.frame, self.match.setup, self.stage.canvas
        if self.settings.reduced_motion and frame.moment != "counting":
            frame = frame._replace(elapsed=frame.timing.total)
        if not self.settings.chatter:
            frame = frame._replace(after=frame.after._replace(speech=None))
        self.stage.sprites.for_children = setup.for_children or setup.rules.deck == "numbers"
        self.stage.sprites.counting = bool(frame.after.tallies)
        Painter(self.stage, self.layout, self.sitters).paint(frame, self.cues())
        scoreboard(
            canvas,
            table_area(canvas),
            frame,
            self.label(frame),
            setups.summary(setup),
            setup.questions,
        )
        super().draw()
        self.stage.sprites.prepare(DECKS[setup.rules.deck])

    @property
    def nudging(self) -> float | None:
        """The hand taps only for a child."""
        still = self.settings.reduced_motion or not self.dealer.sheltered
        return 1 if still and self.nudge.progress is not None else self.nudge.progress

    def label(self, frame: Frame) -> str:
        """The battle's number, and how near the end is."""
        match, rules, number = self.match, self.match.setup.rules, battle(frame)
        if match.finishing or (match.last_battle and number <= match.last_battle):
            return _("Last battle")
        notes = [figures.battle(number, match.last_battle or rules.battle_limit)]
        if match.seconds_left:
            notes += [figures.time_left(match.seconds_left)]
        elif rules.one_pass and not (rules.battle_limit or match.setup.for_children):
            notes += [figures.cards_to_go(max(seat.cards for seat in frame.settled.table.seats))]
        return terms.DOT.join(notes)

    def cues(self) -> Cues:
        dealer, question = self.dealer, self.dealer.question
        cues = Cues(
            statuses=[self.prompts.status(seat) for seat in dealer.everybody],
            awaited=[seat for seat in dealer.people if seat in dealer.awaited],
            chances=self.meter.shares if self.settings.meter else None,
            nudge=self.nudging,
        )
        if not (question := question or dealer.quiz):
            return cues
        pointed = question.pointed if isinstance(question.pointed, Card) else None
        cues = cues._replace(chooser=question.seat, pointed=pointed)
        if isinstance(question, Quiz):
            return cues._replace(typed=question.typed)
        assert isinstance(question, Choice)
        station, glowing = self.layout.stations(question.picture)[question.seat], []
        if isinstance(question, Offer) and question.hinted != PRISONER:
            glowing += [station.pile]
        if question.pointed == PRISONER and question.hinted != PILE:
            glowing += [station.prison]
        return cues._replace(glowing=tuple(glowing), hint=question.advice)
