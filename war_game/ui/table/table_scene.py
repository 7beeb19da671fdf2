"""The table as a screen: it joins the input, the dealer, the painter and the narrator."""

import math

from war_game.family.players import COURT
from war_game.play.advice import hints_left
from war_game.play.earnings import earnings
from war_game.play.match import Match
from war_game.play.rounds import CROWN_SHARE
from war_game.rules import Card
from war_game.rules.decisions import PILE, PRISONER
from war_game.rules.options import has_choices, has_hands, has_won_piles
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.window import Point
from war_game.ui.kit.blocks import Block
from war_game.ui.kit.buttons import IconButton
from war_game.ui.kit.names import names
from war_game.ui.kit.routes import Go, Route
from war_game.ui.kit.scene import Scene
from war_game.ui.kit.stage import Stage
from war_game.ui.table.briefing import briefing
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.questions import Offer, PlayCard
from war_game.ui.table.input import TableInput
from war_game.ui.table.paint.header import WARNING_SECONDS
from war_game.ui.table.paint.layout import Layout, layout_for, table_area
from war_game.ui.table.paint.painter import Painter
from war_game.ui.table.paint.picture import NO_CARDS, Cues, Frame
from war_game.ui.table.toolbar import toolbar
from war_game.ui.words import asking, briefs, figures, rungs, setups, spoken, terms
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line

LONG_WAIT = 5.0  # seconds, after which a hand points at the pile that the table is waiting for
TICKING_SECONDS = 15  # the clock ticks aloud for this many final seconds
REMINDER_BATTLES = 3  # the opening battles in which each person is told what to press


class TableScene(Scene):
    """Passes input and time to the dealer, and has the dealer's frames painted and narrated.

    `focus` is empty while the keyboard controls the cards. Up, Down or Tab moves it to the buttons.
    """

    playing = played_by_tapping = True
    rebuild_route = Go.TABLE

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match
        self.dealer = Dealer(match, names(match.setup.players), self.settings, self.family)
        self.input = TableInput(self.dealer, self.settings, stage.pads)
        self._briefs = briefs.briefs(match.setup, match.rounds.crown_line)
        self._rules_summary = setups.summary(match.setup)
        self.waited = 0.0  # the seconds for which the table has been waiting for somebody
        self._battles_at_start = match.game.battles
        self.hovered = ""  # the id of the button under the mouse; Enter does not press it

    @property
    def layout(self) -> Layout:
        return layout_for(
            self.match.setup, table_area(self.stage.canvas), self.settings.large_print
        )

    @property
    def focus_ring_id(self) -> str:
        return self.focus or self.hovered

    @property
    def asking(self) -> bool:
        return bool(self.dealer.question and self.dealer.question.halts_play)

    def back(self) -> Route:
        return Go.PAUSE

    # Time

    @property
    def at_rest(self) -> bool:
        return self.dealer.playback.at_rest and not self.dealer.thinking

    @property
    def countdown(self) -> float:
        return self.match.rounds.seconds_left or 0

    def update(self, seconds: float) -> Route | None:
        dealer, asked = self.dealer, self.dealer.question
        then = math.ceil(self.countdown)
        dealer.update(seconds)
        self.sound_the_clock(then, math.ceil(self.countdown))
        for sound in dealer.playback.take_sounds(flying=not self.settings.reduced_motion):
            self.stage.speaker.play(sound.name, self.stereo_position(sound.seat), sound.volume)
        if dealer.question and dealer.question is not asked:
            self.focus = ""
        waiting = dealer.playback.at_rest and (dealer.awaited or dealer.question)
        self.waited = self.waited + seconds if waiting else 0
        if not dealer.over:
            return None
        return Go.CORONATION if earnings(self.match).rung == COURT[-1] else Go.RESULT

    @property
    def nudge(self) -> bool:
        """Whether to point at the pile: after a long wait, where a flip may come as a surprise."""
        unexpected = not self.match.actions or has_hands(self.match.setup.rules)
        return self.waited >= LONG_WAIT and unexpected

    @property
    def reminding(self) -> bool:
        """Whether to say what to press: in the first few battles, and again after a long wait.

        A game with hands always says it, because there a flip is rare enough to be a surprise.
        """
        battles = self.dealer.playback.latest_arrived.table.battles - self._battles_at_start
        early = battles < REMINDER_BATTLES
        return early or self.waited >= LONG_WAIT or has_hands(self.match.setup.rules)

    # Input

    def handle(self, intent: Intent) -> Route | None:
        if intent.do in (Do.POINT, Do.CLICK):
            return self.mouse(intent.at, click=intent.do is Do.CLICK)
        if intent.do is Do.BACK:
            return self.back()
        focused = self.focused()
        if self.input.handle(intent, button_has_focus=bool(focused)):
            return None
        # The cards lie below the toolbar, and above any other buttons.
        if focused and intent.do is (Do.DOWN if isinstance(focused, IconButton) else Do.UP):
            self.focus = ""
            return None
        return super().handle(intent)

    def mouse(self, at: Point, click: bool) -> Route | None:
        question, widget = self.dealer.question, self.widget_at(at)
        self.focus, self.hovered = "", widget.id if widget and not click else ""
        self.read_out(widget)
        if widget:
            return self.activate(widget) if click else None
        if question and (answer := self.input.answer_at(question, self.layout, at)):
            question.pointed = answer
            if click:
                self.dealer.answer(answer)
        elif click:
            self.input.click_to_flip(self.layout, at)
        return None

    # Sound

    def sound_the_clock(self, then: int, now: int) -> None:
        """Play the clock's warning or tick, as the seconds left go from `then` to `now`."""
        if now <= WARNING_SECONDS < then:
            self.stage.speaker.play("nudge")
        elif 0 < now < then and now <= TICKING_SECONDS:
            self.stage.speaker.play("tick")

    def stereo_position(self, seat: int | None) -> float:
        """A seat's stereo position: from -1, at the left of the table, to 1 at the right."""
        left, _, width, _ = self.layout.area
        stations = self.layout.stations(self.dealer.playback.frame.after)
        if seat is None or seat not in stations:
            return 0
        return 2 * (stations[seat].home.pile.x - left) / width - 1

    @property
    def narration(self) -> Line:
        """What the narrator says: in autoplay only the banners, and above normal speed nothing."""
        dealer, playback = self.dealer, self.dealer.playback
        frame, question = playback.frame, dealer.question
        line, waiting = frame.after.line, dealer.awaited.intersection(dealer.people_in)
        if isinstance(question, PlayCard):
            return *line, *self.your_turn(question.seat), *spoken.fixed("pick_a_card")
        if waiting and self.nudge:
            return *line, *self.your_turn(min(waiting)), *spoken.fixed("tap_your_pile")
        if frame.asking or playback.ending:
            return line
        if playback.hurried or playback.skipping:
            return ()
        if dealer.manual:
            return line
        return frame.after.banner_line if frame.after.banner and dealer.autoplay.speed <= 1 else ()

    def your_turn(self, seat: int) -> Line:
        setup = self.match.setup
        return spoken.turn(setup.players[seat].face if len(setup.people) > 1 else None)

    # Drawing

    def blocks(self) -> list[Block]:
        return toolbar(table_area(self.stage.canvas), self.dealer, self.stage.narrator)

    @property
    def briefing(self) -> bool:
        """Whether the briefing is visible, as it is from the deal until somebody plays."""
        playing = self.dealer.partly_laid or self.match.begun
        return bool(self._briefs) and self.dealer.playback.latest_arrived.dealt and not playing

    @property
    def frame(self) -> Frame:
        """The playback's frame, less any motion or chatter that is switched off in Options."""
        frame = self.dealer.playback.frame
        if self.settings.reduced_motion or frame.motionless:
            frame = frame._replace(elapsed=frame.timing.total)
        if not self.settings.chatter:
            frame = frame._replace(after=frame.after._replace(speech=None))
        return frame

    def animation_state(self) -> object:
        frame, at_rest = self.frame, self.dealer.playback.at_rest
        voiced, hint = self.stage.narrator.on, self.dealer.question and self.dealer.question.hint
        return frame, at_rest, voiced, hint, self.nudge, self.reminding

    def draw_felt(self) -> None:
        """Draw the felt, which is darker from the start of a war until its cards are swept up."""
        frame = self.frame
        then, now = frame.before.visible_table.war_round, frame.after.visible_table.war_round
        depth = (
            frame.progress if now and not then else 1 - frame.progress if then and not now else 1
        )
        self.stage.canvas.clear(now or then, depth)

    def draw(self) -> None:
        frame, setup = self.frame, self.match.setup
        painter = Painter(self.stage, self.layout, setup, self.dealer.names)
        painter.paint(frame, self.cues())
        seconds, share = math.ceil(self.countdown), CROWN_SHARE * bool(self.match.rounds.crown_line)
        painter.top_bar(frame, self.label(frame), self.summary, seconds, share)
        if self.briefing:
            for block in briefing(self._briefs, self.layout.plan(frame.after).briefing):
                block.draw(self.stage)
        super().draw()

    def cues(self) -> Cues:
        dealer, question = self.dealer, self.dealer.question
        cues = Cues(
            statuses=[self.status(seat) for seat in dealer.everybody],
            awaited=tuple(seat for seat in dealer.people_in if seat in dealer.awaited),
            nudge=self.nudge,
            briefing=self.briefing,
        )
        if not question:
            return cues
        offer = question if isinstance(question, Offer) else None
        hinted = offer.recommended if offer and offer.hint else None  # only its target glows
        return cues._replace(
            asked=question.seat,
            pointed=question.pointed if isinstance(question.pointed, Card) else None,
            rival_replies=question.rival_replies if isinstance(question, PlayCard) else NO_CARDS,
            pile_glows=bool(offer and hinted != PRISONER),
            prisoner_glows=bool(offer and offer.pointed == PRISONER and hinted != PILE),
            hint=question.note,
        )

    @property
    def summary(self) -> str:
        """The line under the label: which game this is, and what it is played for."""
        match, notes = self.match, [self._rules_summary]
        if match.setup.in_rounds:
            notes.insert(0, briefs.crown_rule(match.setup, match.rounds.crown_line))
        elif match.practice:
            notes += [_("Practice, which earns nothing")]
        elif (left := hints_left(match)) is not None:
            notes += [asking.hints_left(left, not (match.hinted or match.deal_picked))]
        return terms.SEPARATOR.join(notes)

    def label(self, frame: Frame) -> str:
        """The words in the top left corner: the battle's number, and how near the end is."""
        match, number = self.match, frame.battle
        rules, in_round = match.setup.rules, frame.after.round
        if match.finishing or match.rounds.last_battle:
            return _("Last battle")
        battle = figures.battle(number, rules.battle_limit)
        if in_round and not rules.battle_limit:
            battle = figures.round_number(in_round)
        return terms.SEPARATOR.join(
            filter(None, [battle, "" if in_round else self.cards_to_go(frame)])
        )

    def cards_to_go(self, frame: Frame) -> str:
        """How many cards are left to play, in a game that ends when they run out."""
        rules = self.match.setup.rules
        if rules.battle_limit or not has_won_piles(rules):
            return ""
        return figures.cards_to_go(max(seat.cards for seat in frame.arrived.table.seats))

    def status(self, seat: int) -> str:
        """The line under a seat's name: a rival's level or habit, or what a person should do."""
        dealer, setup, question = self.dealer, self.match.setup, self.dealer.question
        if (player := setup.players[seat]).computer:
            if setup.court_rival:
                return rungs.habit(setup.court_rival).brief
            return setups.levels()[player.level] if has_choices(setup.rules) else ""
        if question and not isinstance(question, Offer):
            return _("Your turn") if question.seat == seat else ""
        has_pressed = seat in dealer.laid_ahead or seat in dealer.pressed
        if has_pressed and dealer.manual and len(dealer.people_in) > 1:
            return _("Ready")
        can_always_press = not has_hands(setup.rules)
        can_press = seat in dealer.people_in and (can_always_press or seat in dealer.awaited)
        needed = can_press and self.reminding and not dealer.playback.ending
        return self.input.how_to_flip(seat) if needed else ""
