"""What a key or a click on the cards means: a press for the flip, an answer, or nothing."""

from war_game.rules.decisions import PRISONER
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.window import Point
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.presses import Press
from war_game.ui.table.flow.questions import Answer, Offer, PlayCard, Question
from war_game.ui.table.flow.quizzes import Quiz, Sum
from war_game.ui.table.owners import Owners
from war_game.ui.table.paint.layout import Layout


class Moves:
    def __init__(self, dealer: Dealer, owners: Owners) -> None:
        self.dealer, self.owners = dealer, owners

    def key(self, intent: Intent) -> None:
        dealer, question, seat = self.dealer, self.dealer.question, self.owners.seat_of(intent)
        picks = intent.do is Do.CONFIRM or not isinstance(question, Offer)
        if question and picks:
            self.pick(question, intent)
        elif not intent.held or dealer.awaited or question:
            for_all = seat is None or intent.do is Do.CONFIRM
            self.lay(None if for_all else seat, Press.BLIND if intent.held else Press.PILE)

    def pick(self, question: Question, intent: Intent) -> None:
        """Enter says what is pointed at. So does a pad's A, and in a hand a person's own key."""
        own_key = self.owners.seat_of(intent) == question.seat or len(self.dealer.people) == 1
        plays = own_key and isinstance(question, PlayCard)
        if intent.held or not (plays or intent.do in (Do.CONFIRM, Do.PAD_A)):
            return
        if isinstance(question, Quiz) and question.typed:
            self.dealer.answer(int(question.typed))
        elif question.pointed is not None:
            self.dealer.answer(question.pointed)
        elif plays:
            question.move(1)

    def lay(self, seat: int | None, press: Press) -> None:
        """For one seat, or for all. A press for all is a person's own if they are the only one."""
        dealer = self.dealer
        if seat is not None:
            dealer.press([seat], press)
        else:
            dealer.press(dealer.everybody, press if len(dealer.people) < 2 else Press.FOR_ALL)

    def is_digit(self, intent: Intent) -> bool:
        """While a number is wanted, its key is nothing else."""
        wanted = isinstance(self.dealer.question, PlayCard | Sum)
        return wanted and keyboard.digit(intent.key) is not None

    def digit(self, intent: Intent) -> None:
        question, digit = self.dealer.question, None if intent.held else keyboard.digit(intent.key)
        if question and digit is not None and (answer := question.digit(digit)) is not None:
            self.dealer.answer(answer)

    def click_to_lay(self, layout: Layout, at: Point) -> bool:
        """A child must find her own pile; others have the middle too. False if it is stray."""
        dealer, picture = self.dealer, self.dealer.playback.frame.after
        if dealer.question and not isinstance(dealer.question, Offer):
            return False
        for seat, station in layout.stations(picture).items():
            held = picture.table.seats[seat]
            hand = held.hand and station.hand.collidepoint(at)
            own = hand or station.home.inflate(20, 30).collidepoint(at)
            if own and seat in (dealer.awaited if dealer.sheltered else dealer.people):
                prisoner = held.prisoner and station.prison.rect.collidepoint(at)
                self.lay(seat, Press.PRISONER if prisoner else Press.PILE)
                return True
        anywhere, poses = len(dealer.people) < 2, layout.poses(picture)
        spoils = picture.table.pot if dealer.question else ()
        if any(poses[card].rect.collidepoint(at) for card in spoils):
            return False  # it was meant for that card, which cannot be had
        if dealer.sheltered or not (anywhere or layout.middle(picture).collidepoint(at)):
            return False
        self.lay(None, Press.PILE)
        return True

    def answer_at(self, question: Question, layout: Layout, at: Point) -> Answer | None:
        poses = layout.poses(question.picture)
        under = [card for card, pose in poses.items() if pose.rect.collidepoint(at)]
        top = max(under, key=lambda card: poses[card].depth, default=None)
        prisoner = question.picture.table.seats[question.seat].prisoner
        answer = PRISONER if top and top is prisoner else top
        return answer if answer in question.row else None
