"""Turns keys, pad buttons and clicks at the table into actions for the right seat."""

from war_game.rules.decisions import PRISONER
from war_game.rules.options import has_hands
from war_game.storage.settings import Settings
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.pads import Pads
from war_game.ui.device.window import Point
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.questions import Answer, Offer, PlayCard, Press, Question
from war_game.ui.table.paint.layout import Layout
from war_game.ui.words import key_names
from war_game.ui.words.language import _


class TableInput:
    """Turns input into the dealer's presses, answers and commands.

    Each seat has a key of its own, and each pad belongs to a person. Space, Enter and a click in
    the middle flip for everybody.
    """

    def __init__(self, dealer: Dealer, settings: Settings, pads: Pads) -> None:
        self.dealer, self.setup = dealer, dealer.match.setup
        self.settings, self.pads = settings, pads

    # Keys and pads

    def handle(self, intent: Intent, button_has_focus: bool) -> bool:
        """Act on a key or a pad. Returns False if it is for the buttons, and not for the game."""
        dealer, question = self.dealer, self.dealer.question
        digit = keyboard.digit(intent.key)
        match intent.do:
            # On a French keyboard the 6 is also the minus, which is Slower.
            case Do.KEY | Do.SLOWER if isinstance(question, PlayCard) and digit is not None:
                if not intent.held and (answer := question.card_for_digit(digit)) is not None:
                    dealer.answer(answer)
            # With hands, the keys that pick a card also lay a last card, or the cards of a war.
            case Do.KEY if digit in (1, 2, 3) and has_hands(self.setup.rules):
                if not intent.held and (seats := dealer.awaited.intersection(dealer.people_in)):
                    self._flip(min(seats), Press.PILE)
            case Do.AUTOPLAY:
                dealer.autoplay.toggle()
            case Do.HINT:
                dealer.hint()
            case Do.CHOOSE_FOR_ME:
                dealer.autoplay.toggle_choosing()
            case Do.SKIP:
                dealer.toggle_skip()
            case Do.FASTER | Do.SLOWER:
                dealer.autoplay.change_speed(1 if intent.do is Do.FASTER else -1)
            case _ if question and self._is_wrong_pad(intent, question):
                pass
            case Do.KEY if self._seat_of(intent) is None:  # Do.KEY is any key with no fixed meaning
                pass
            case Do.FLIP | Do.KEY:
                self._flip_or_answer(intent)
            case Do.CONFIRM | Do.PAD_A if not button_has_focus:
                self._flip_or_answer(intent)
            case Do.LEFT | Do.RIGHT if not button_has_focus:
                if question:
                    question.move(1 if intent.do is Do.RIGHT else -1)
            case _:
                return False
        return True

    def _flip_or_answer(self, intent: Intent) -> None:
        """Answer the open question, or else flip.

        An offer about a prisoner is the exception: Enter accepts what is pointed at, and any other
        key or a pad's A flips on, which declines it.
        """
        dealer, question = self.dealer, self.dealer.question
        accepts = intent.do is Do.CONFIRM and question and question.pointed
        if question and (accepts or not isinstance(question, Offer)):
            self._answer(question, intent)
        elif not intent.held or dealer.awaited or question:  # a held key never hurries the cards
            seat = self._seat_of(intent)
            if intent.do is Do.CONFIRM:
                seat = question.seat if question else None
            self._flip(seat, Press.BLIND if intent.held else Press.PILE)

    def _answer(self, question: Question, intent: Intent) -> None:
        """Give the answer that is pointed at, if this press is one that confirms.

        Enter and a pad's A always confirm. When a card is to be picked, the person's own flip key
        confirms too, except that its first press only points at a card.
        """
        own_key = self._seat_of(intent) == question.seat or len(self.dealer.people_in) == 1
        plays = own_key and isinstance(question, PlayCard)
        if intent.held or not (plays or intent.do in (Do.CONFIRM, Do.PAD_A)):
            return
        if question.pointed is not None:
            self.dealer.answer(question.pointed)
        elif plays:
            question.move(1)

    def _flip(self, seat: int | None, press: Press) -> None:
        """Flip for one seat, or for all if it is None. A lone person's press is always theirs."""
        dealer = self.dealer
        if seat is not None:
            dealer.press([seat], press)
        else:
            dealer.press(dealer.everybody, press if len(dealer.people_in) < 2 else Press.FOR_ALL)

    # The mouse

    def answer_at(self, question: Question, layout: Layout, at: Point) -> Answer | None:
        """The answer that the card at this point stands for, if any."""
        poses = layout.poses(question.picture)
        under = [card for card, pose in poses.items() if pose.rect.collidepoint(at)]
        top = max(under, key=lambda card: poses[card].depth, default=None)
        prisoner = question.picture.table.seats[question.seat].prisoner
        answer = PRISONER if top and top is prisoner else top
        return answer if answer in question.answers else None

    def click_to_flip(self, layout: Layout, at: Point) -> None:
        """Flip for the person whose seat was clicked, or for everybody if the middle was.

        With only one person playing, a click anywhere flips.
        """
        dealer, picture = self.dealer, self.dealer.playback.frame.after
        if dealer.question and not isinstance(dealer.question, Offer):
            return
        seat, poses = layout.seat_at(picture, at), layout.poses(picture)
        if seat is not None and seat in dealer.people_in:
            prison = layout.stations(picture)[seat].home.prison
            on_prisoner = picture.table.seats[seat].prisoner and prison.rect.collidepoint(at)
            self._flip(seat, Press.PRISONER if on_prisoner else Press.PILE)
        elif dealer.question and any(poses[c].rect.collidepoint(at) for c in picture.table.pot):
            pass  # the click was on a won card that the rules do not allow as a prisoner
        elif len(dealer.people_in) < 2 or layout.middle(picture).collidepoint(at):
            self._flip(None, Press.PILE)

    # Which seat each key and pad belongs to

    def how_to_flip(self, seat: int) -> str:
        """What this person presses to flip, in the words that go under their name."""
        alone = len(self.dealer.people_in) == 1
        key = _("Space") if alone else keyboard.name(self._seat_keys[seat])
        if pad := self._pad_of(seat):
            return key_names.key_or_pad(key, pad.a)
        return _("Space or click") if alone else key_names.key(key)

    @property
    def _seat_keys(self) -> list[int]:
        return keyboard.seat_keys(self.settings, self.setup.rules.players)

    def _seat_of(self, intent: Intent) -> int | None:
        """The seat whose own key or pad this came from, if it is anybody's."""
        if intent.pad is not None:
            return self._seat_of_pad(intent.pad)
        return {key: seat for seat, key in enumerate(self._seat_keys)}.get(intent.key)

    def _seat_of_pad(self, pad: int) -> int | None:
        """Pads are assigned to people from left to right, wrapping round if there are more."""
        people = self.setup.people
        return people[pad % len(people)] if people else None

    def _pad_of(self, seat: int) -> key_names.Buttons | None:
        brands = (
            brand for pad, brand in self.pads.brands.items() if self._seat_of_pad(pad) == seat
        )
        return next(map(key_names.buttons, brands), None)

    def _is_wrong_pad(self, intent: Intent, question: Question) -> bool:
        """Whether one person's pad is trying to answer another's question.

        Anybody may answer for a person who has no pad of their own.
        """
        if intent.pad is None or (intent.do is Do.PAD_A and isinstance(question, Offer)):
            return False  # during an offer, A only flips for its own seat
        return bool(self._pad_of(question.seat)) and self._seat_of(intent) != question.seat
