"""The table as a screen."""

from war_game.match import Match
from war_game.rules import Card
from war_game.rules.cards import DECKS
from war_game.rules.decisions import PILE, PRISONER
from war_game.storage.settings import Settings
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.pads import Pads
from war_game.ui.device.window import Point
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.buttons import IconButton
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import ARROWS, Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.table import toolbar
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.meter import Meter
from war_game.ui.table.flow.nudge import Nudge
from war_game.ui.table.flow.questions import Choice, Offer
from war_game.ui.table.flow.quizzes import TIE, Quiz
from war_game.ui.table.moves import Moves
from war_game.ui.table.owners import Owners
from war_game.ui.table.paint.cues import Cues
from war_game.ui.table.paint.layout import Layout, table_area
from war_game.ui.table.paint.painter import Painter
from war_game.ui.table.paint.picture import Frame
from war_game.ui.table.paint.scoreboard import battle, scoreboard
from war_game.ui.table.paint.seats import NamedFace
from war_game.ui.table.prompts import Prompts
from war_game.ui.words import figures, setups, terms
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line


class TableScene(Scene):
    """Turns intents into presses and answers for the dealer, and has its frames painted.

    The focus is on the cards, and so empty, until Up, Down or Tab takes it to the buttons.
    """

    playing = played_by_tapping = True

    def __init__(self, stage: Stage, match: Match, settings: Settings, pads: Pads) -> None:
        super().__init__(stage)
        self.match, self.settings, self.narrated = match, settings, match.setup.for_children
        players, shown = match.setup.players, names(match.setup.players)
        self.sitters = [NamedFace(name, p.face) for name, p in zip(shown, players, strict=True)]
        self.dealer = Dealer(match, shown, settings)
        self.owners = Owners(match.setup, settings, pads)
        self.prompts = Prompts(self.dealer, self.owners)
        self.moves = Moves(self.dealer, self.owners)
        self.summary = setups.summary(match.setup)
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
    def at_rest(self) -> bool:
        """Never while a clock runs, or its seconds would be seen to tick unevenly."""
        busy = self.match.seconds_left or (self.settings.meter and self.meter.working)
        return self.dealer.playback.at_rest and not busy

    @property
    def asking(self) -> bool:
        return bool(self.dealer.question and self.dealer.question.stops)

    @property
    def line(self) -> Line:
        return self.prompts.line(nudging=self.nudge.progress is not None)

    def pan(self, seat: int | None) -> float:
        """Where a seat is heard: from -1, at the left of the table, to 1."""
        left, _, width, _ = self.layout.area
        stations = self.layout.stations(self.dealer.playback.frame.after)
        if seat is None or seat not in stations:
            return 0
        return 2 * (stations[seat].pile.x - left) / width - 1

    def update(self, seconds: float) -> Route | None:
        dealer, asked = self.dealer, self.dealer.question
        dealer.update(seconds)
        for sound in dealer.playback.take_sounds(flying=not self.settings.reduced_motion):
            self.stage.speaker.play(sound.name, self.pan(sound.seat), sound.gain)
        if dealer.question and dealer.question is not asked:
            self.focus = ""
        waiting = bool(dealer.awaited or dealer.question)
        self.nudge.update(seconds, waiting and (dealer.sheltered or not self.match.actions))
        childs_first_flip = dealer.awaited and dealer.sheltered and not self.match.actions
        if childs_first_flip and self.nudge.progress is None:
            self.nudge.give()
        if self.settings.meter:
            self.meter.update(dealer.playback.frame.arrived.known, self.match.likely_last_battle)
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
            case _ if question and self.owners.is_meddling(intent, question):
                pass
            case Do.ERASE if isinstance(question, Quiz):
                question.typed = ""
            case Do.KEY if self.owners.seat_of(intent) is None:
                pass
            case Do.FLIP | Do.KEY:
                self.moves.key(intent)
            case Do.CONFIRM | Do.PAD_A if not focused:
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
        self.read_out(widget)
        if widget:
            return self.work(widget) if click else None
        if question and (answer := self.moves.answer_at(question, self.layout, at)):
            question.pointed = answer
            if click:
                dealer.answer(answer)
        elif click:
            stray = not self.moves.click_to_lay(self.layout, at)
            if stray and dealer.sheltered and (question or dealer.awaited):
                self.nudge.give()
                self.stage.speaker.play("nudge")
                self.stage.narrator.repeat()
        return None

    # Drawing

    def blocks(self) -> list[Block]:
        tools = toolbar.toolbar(table_area(self.stage.canvas), self.dealer, self.stage.narrator)
        return [*toolbar.answers(self.layout, self.dealer), *tools]

    @property
    def frame(self) -> Frame:
        """The playback's, as the options would have it."""
        frame = self.dealer.playback.frame
        if self.settings.reduced_motion or frame.still:
            frame = frame._replace(elapsed=frame.timing.total)
        if not self.settings.chatter:
            frame = frame._replace(after=frame.after._replace(speech=None))
        return frame

    def looks(self) -> object:
        frame, at_rest = self.frame, self.dealer.playback.at_rest
        voiced = self.stage.narrator.on
        return frame, at_rest, voiced, self.meter.shares, self.nudging, self.label(frame)

    def draw_felt(self) -> None:
        """A war darkens it, until that battle's cards are swept away."""
        frame = self.frame
        then, now = frame.before.on_show.war_round, frame.after.on_show.war_round
        depth = 1 if then and now else frame.progress if now else 1 - frame.progress
        self.stage.canvas.clear(now or (then if depth else 0), depth)

    def draw(self) -> None:
        frame, setup, canvas = self.frame, self.match.setup, self.stage.canvas
        self.stage.sprites.plain_pips = setup.for_children or setup.rules.deck == "numbers"
        self.stage.sprites.counting = bool(frame.after.tallies) or frame.moment == "counting"
        Painter(self.stage, self.layout, self.sitters).paint(frame, self.cues())
        scoreboard(canvas, frame, self.label(frame), self.summary, setup.questions)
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
            notes += [figures.cards_to_go(max(seat.cards for seat in frame.arrived.table.seats))]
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
