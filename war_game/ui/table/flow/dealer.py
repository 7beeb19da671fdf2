"""Runs the table: takes people's presses and answers, and plays the computer's turns."""

from collections.abc import Iterable, Sequence
from functools import partial
from time import perf_counter

from war_game.computer import coach
from war_game.family.players import Family
from war_game.games.court import habit_of
from war_game.play.advice import advice, computers_action, deferred_action, hints_left
from war_game.play.earnings import award
from war_game.play.match import PLAYABLE, Match, Phase
from war_game.rules import Action, Step
from war_game.rules.decisions import FLIP, PASS, PILE, PRISONER
from war_game.rules.options import has_choices, has_hands
from war_game.storage.settings import Settings
from war_game.ui.table.flow.autoplay import Autoplay
from war_game.ui.table.flow.questions import (
    Answer,
    Offer,
    PlayCard,
    PlayPrisoner,
    Press,
    Question,
    TakePrisoner,
)
from war_game.ui.table.flow.thinker import Thinker
from war_game.ui.table.show import timing
from war_game.ui.table.show.laid_ahead import LaidAhead, laid_after_flip
from war_game.ui.table.show.playback import Beat, Playback
from war_game.ui.table.show.script import Script
from war_game.ui.words import asking
from war_game.ui.words.captions import Names

# At high speeds many actions are played in one frame. Each costs some "effort" (a flip costs 1),
# and a frame stops at FRAME_EFFORT so that it is not late.
FRAME_EFFORT, CHOICE_EFFORT = 30, 10
FAST_FORWARD_SECONDS = 0.025  # the time spent on playing in each frame, when skipping to the end


class Dealer:
    """Stands between the people and the match, and keeps the screen in time with the game.

    An action is played first and shown afterwards: the rules return its steps, the script makes
    beats of them, and the playback shows those. Only when the playback has come to rest does the
    dealer do the next thing, so no mix of speeds, skips and presses can change the game.

    The dealer never decides that a game is over. `Match.phase` does.
    """

    def __init__(self, match: Match, names: Names, settings: Settings, family: Family) -> None:
        self.match, self.names, self.family = match, names, family
        self.everybody = range(match.setup.rules.players)
        self.autoplay = Autoplay(settings, lambda: self.may_ask, not match.setup.court_rival)
        self.autoplay.on = not (match.setup.people or match.actions)
        self.pressed: dict[int, Press] = {}  # by seat, the presses that have yet to be acted on
        self._question: Question | None = None  # kept from when it is queued until it is answered
        self._move_thinker, self._hint_thinker = Thinker[Action](), Thinker[coach.Hint]()
        self.thinking = False  # whether the table is waiting for the computer's move or hint
        self._laid: LaidAhead = {}  # cards laid early, while the flip waits for other people
        self._actions_at_start = match.actions  # how many had been played when this table opened
        self._script = Script(match, self.names, match.before_last)
        self.playback = Playback(self._script.picture._replace(dealt=match.actions > 0))
        if match.actions:  # a continued game shows its last action again, as a reminder
            self._show(match.last_steps)
        else:
            self.playback.add(self._script.deal())

    # The table's state

    @property
    def question(self) -> Question | None:
        """The question that can be answered now. There is none while anything is moving."""
        return self._question if self.playback.at_rest else None

    @property
    def over(self) -> bool:
        """Whether the game has ended, and the whole of its ending has been shown."""
        return self.playback.ending and self.playback.at_rest

    @property
    def people_in(self) -> list[int]:
        """The seats of the people who are still in the game, as far as the screen has shown."""
        seats = self.playback.latest_arrived.table.seats
        return [seat for seat in self.match.setup.people if seats[seat].cards or seats[seat].laid]

    @property
    def may_ask(self) -> bool:
        """Whether anybody who is still in the game may be asked anything."""
        return bool(self.people_in) and has_choices(self.match.setup.rules)

    @property
    def manual(self) -> bool:
        """Whether the game is under way, and moves on only when somebody flips."""
        playback = self.playback
        under_way = playback.latest_arrived.dealt and not playback.ending
        return under_way and not self.autoplay.on and not playback.skipping

    @property
    def laid_ahead(self) -> LaidAhead:
        """The cards laid for the coming flip by those who have pressed or chosen what to play."""
        return {seat: 1 for seat in self.people_in if seat in self.match.committed} | self._laid

    @property
    def partly_laid(self) -> bool:
        """Whether some have laid their cards, and the flip waits for the rest."""
        return bool(self._laid)

    @property
    def awaited(self) -> set[int]:
        """The seats whose press the coming flip is waiting for."""
        decision = self.match.game.decision
        if not (self.playback.at_rest and self.manual and decision and decision.seat is None):
            return set()
        table = self.match.game.table
        seats = self.people_in or self.everybody
        # In a war, a seat with no `up` card has dropped out or is standing aside.
        able = {s for s in seats if table.seats[s].cards and (table.seats[s].up or not table.pot)}
        return able - set(self.laid_ahead)

    # What people do

    def press(self, seats: Iterable[int], press: Press) -> None:
        """Record a flip press for these seats. During an animation, a press also speeds it up.

        If a seat presses more than once, its most informative press is kept: see `Press`.
        """
        at_rest = self.playback.at_rest
        if at_rest or self.partly_laid or not self.playback.cannot_hurry:
            press = Press.BLIND if press is Press.PILE and not at_rest else press
            self.pressed |= {seat: max(press, self.pressed.get(seat, press)) for seat in seats}
            self.playback.hurry()

    def answer(self, answer: Answer) -> None:
        """Answer the current `question`."""
        question = self._question
        assert question
        self.pressed.pop(question.seat, None)
        if answer == PRISONER:
            # Clicking one's own prisoner means "play it", so it counts as the press for the flip.
            # If the question was which card to take, the answer takes none, and this press then
            # answers the next question, which is whether to play the prisoner.
            self.pressed[question.seat] = Press.PRISONER
        self._play(question.action_for(answer))

    @property
    def may_hint(self) -> bool:
        """Whether a hint is available now. Repeating this turn's hint costs nothing."""
        allowed = hints_left(self.match) != 0 or self.match.actions in self.match.hinted
        return bool(self.question) and allowed

    def hint(self) -> None:
        if isinstance(self.question, Offer):
            self.question.give_hint()
        elif self.question and self.may_hint:
            self.question.wants_a_hint = True

    def toggle_skip(self) -> None:
        """Start or stop skipping: to the next war or, once every person is out, to the end."""
        self.playback.toggle_skip(to_end=not self.people_in)

    # Advancing the game

    def update(self, seconds: float) -> None:
        """Let time pass: show what is queued, and whenever that runs out, do the next thing."""
        match, playback, effort, people = self.match, self.playback, 0, self.people_in
        if match.actions or match.rounds.seconds:  # the clock starts with the first move
            match.pass_time(seconds)
        self.thinking = False
        time = playback.start_frame(seconds, self.autoplay.speed)
        while effort < FRAME_EFFORT:
            time = playback.play(time)
            if playback.cannot_hurry or (self._question and not isinstance(self._question, Offer)):
                self.pressed.clear()  # so that an early press cannot trigger the next flip
            if not playback.at_rest:
                break
            if not (cost := self._fast_forward() if self._can_fast_forward else self._advance()):
                playback.stop_hurrying()
                break
            effort += cost
        has_played = match.actions > self._actions_at_start  # rather than replaying a saved action
        goes_on = match.game.decision and not match.setup.in_rounds
        if people and not self.people_in and goes_on and has_played:
            self.autoplay.on = True  # the last person has just gone out, so nobody is left to press

    def _advance(self) -> int:
        """Do what the match needs next. Returns the effort, or 0 if it has to wait for somebody."""
        return {
            Phase.FLIP: self._flip,
            Phase.CHOICE: self._choose,
            Phase.LAST_CALL: self._call_last_battle,
            Phase.STOP: self._stop,
            Phase.NEXT_ROUND: self._deal_next_round,
            Phase.ENDED: self._show_ending,
        }[self.match.phase]()

    def _flip(self) -> int:
        """Flip once everybody has pressed. Until then, lay the cards of those who have."""
        awaited = self.awaited
        laying, self.pressed = awaited & set(self.pressed), {}
        if laying == awaited:  # also true in autoplay, when both sets are empty
            self.playback.stop_hurrying()
            self._play(FLIP)
            self._laid = {}
        elif laying:  # the rivals lay their cards with the first person, so nobody waits for them
            counts = laid_after_flip(self.match.game)
            seats = laying | (set(self.everybody) - set(self.people_in))
            self._laid |= {seat: counts[seat] for seat in seats}
            self.playback.add([self._script.lay_ahead(self.laid_ahead)])
        else:
            return 0
        return 1

    def _choose(self) -> int:
        """Have the computer make the pending choice, or ask the person who must make it."""
        decision, question = self.match.game.decision, self._question
        assert decision and decision.seat is not None
        is_a_person = decision.seat in self.match.setup.people
        if self.autoplay.chooses or not is_a_person:
            think = deferred_action(self.match)
            if not (action := self._move_thinker.answer(self.match.actions, think)):
                self.thinking = True
                return 0
            if is_a_person:
                self.match.helped |= {decision.seat}
            self._play(action)
            return CHOICE_EFFORT
        if not question:
            self._ask_person(decision.seat, decision.actions)
            return 1
        if question.wants_a_hint and not question.hint:
            self._give_hint(question)
        return 1 if isinstance(question, Offer) and self._answer_by_press(question) else 0

    def _give_hint(self, question: Question) -> None:
        """Point at the best card and say what will happen, once that has been worked out."""
        match, setup = self.match, self.match.setup
        think = partial(coach.hint, question.view, habit_of(setup))
        hint = self._hint_thinker.answer(question, think)
        self.thinking = not hint
        if hint:
            if setup.in_rounds:  # time may run out first
                hint = hint._replace(certain=False, hopeless=False)
            question.hint = asking.card_hint(hint, self.names, setup.rules)
            question.pointed = hint.card
            match.hinted |= {match.actions}

    def _call_last_battle(self) -> int:
        self.match.rounds.call_last_battle()
        self._question, self.pressed = None, {}  # any question is asked again after the call
        self.playback.add([self._script.last_call()])
        return 1

    def _stop(self) -> int:
        self._question = None
        self.match.stop()
        award(self.match, self.family)
        return 1

    def _deal_next_round(self) -> int:
        self.playback.add(self._script.crown())
        self.match.deal_next_round()
        self._script = Script(self.match, self.names, self.match.game.table)
        self._laid, self.pressed = {}, {}
        self.playback.add(self._script.deal())
        return FRAME_EFFORT

    def _show_ending(self) -> int:
        if self.playback.ending:
            return 0
        award(self.match, self.family)  # in case the game ended during a skip or on the clock
        self.playback.add(self._script.ending())
        return 1

    def _ask_person(self, seat: int, actions: tuple[Action, ...]) -> None:
        """Ask a person to make their decision, unless a press of theirs has already made it."""
        view, script = self.match.game.view(), self._script
        name = self.names[seat] if len(self.match.setup.people) > 1 else ""
        rounds = self.match.rounds
        if PILE in actions:  # the pile or the prisoner
            offer = PlayPrisoner(view, advice(self.match, "normal"), script.picture, name)
            if not self._answer_by_press(offer):
                self._ask(offer)
        elif has_hands(self.match.setup.rules):
            self.playback.add(script.clear_the_table())
            self._ask(PlayCard(view, script.picture, name, self.match.setup.court_rival))
        elif self.match.finishing or rounds.battles + 1 == rounds.last_battle:
            self._play(PASS)  # after the last battle, a prisoner would be of no use
        else:  # ask even if a waiting press will decline, so that the won cards are shown
            recommended = advice(self.match, "normal")
            self._ask(TakePrisoner(view, recommended, script.offer_won_cards(seat), name))

    def _answer_by_press(self, offer: Offer) -> bool:
        """Answer an offer from its person's flip press, if possible. Returns whether it did."""
        unpressed = None if self.manual else Press.BLIND  # autoplay is like holding the key down
        if not (action := offer.answer_from(self.pressed.get(offer.seat, unpressed))):
            self.pressed.pop(offer.seat, None)
            return False
        self._play(action)
        return True

    @property
    def _can_fast_forward(self) -> bool:
        """Whether to play without animation. Not with hands and a Hard rival, who is too slow."""
        setup = self.match.setup
        slow = has_hands(setup.rules) and any(it.level == "hard" for it in setup.players)
        return self.playback.skipping_to_end and self.match.phase in PLAYABLE and not slow

    def _fast_forward(self) -> int:
        """Play without animation for part of a frame, and then show where the game has got to."""
        match, deadline = self.match, perf_counter() + FAST_FORWARD_SECONDS
        while match.phase in PLAYABLE and perf_counter() < deadline:
            match.play_unwatched(computers_action(match))
        self._script, self._laid = Script(match, self.names, match.game.table), {}
        if self._can_fast_forward:  # script one action, so the time-lapse has a picture to show
            self._play(computers_action(match))
        return FRAME_EFFORT

    def _play(self, action: Action) -> None:
        self._question = None
        steps = self.match.play(action)
        if action == PRISONER:  # forget others' presses, as they may now want to play a prisoner
            for number, seat in enumerate(self.match.game.table.seats):
                if seat.prisoner and seat.pile and number not in self.match.committed:
                    self.pressed.pop(number, None)
        self._show(steps)

    def _show(self, steps: Sequence[Step]) -> None:
        """Queue the beats for these steps. If the game has ended, award what it earns at once."""
        award(self.match, self.family)
        self.playback.add(self._script.beats(steps, self.laid_ahead))

    def _ask(self, question: Question) -> None:
        self._question = question
        if question.halts_play:
            self.playback.add([Beat(question.picture, timing.QUESTION, moment="question")])
        else:
            self.playback.add([Beat(question.picture, timing.COLLECT)])
