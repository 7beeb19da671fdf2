"""Tells each person what to do: what to press, by its name on whatever they hold, and aloud."""

from war_game.rules.options import has_choices, has_hands
from war_game.ui.device import keyboard
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.flow.questions import Offer, PlayCard
from war_game.ui.table.owners import Owners
from war_game.ui.words import key_names, setups, spoken
from war_game.ui.words.language import _
from war_game.ui.words.spoken import Line


class Prompts:
    def __init__(self, dealer: Dealer, owners: Owners) -> None:
        self.dealer, self.setup, self.owners = dealer, dealer.match.setup, owners

    def own_key(self, seat: int) -> str:
        key = _("Space") if len(self.dealer.people) == 1 else keyboard.name(self.owners.keys[seat])
        return key_names.key_or_pad(key, pad.a) if (pad := self.owners.pad_of(seat)) else key

    def status(self, seat: int) -> str:
        """The line under a seat's name."""
        dealer, player = self.dealer, self.setup.players[seat]
        question = dealer.question
        if player.computer:
            return setups.levels()[player.level] if has_choices(self.setup.rules) else ""
        if question and not isinstance(question, Offer):
            return _("Your turn") if question.seat == seat else ""
        if dealer.by_hand and len(dealer.people) > 1 and seat in (*dealer.early, *dealer.pressed):
            return _("Ready")
        seldom_flips = dealer.sheltered or has_hands(self.setup.rules)
        if seldom_flips and seat not in dealer.awaited:
            return ""
        if dealer.playback.ending or seat not in dealer.people:
            return ""
        if len(dealer.people) == 1 and not self.owners.pad_of(seat):
            return _("Space or click")
        return self.own_key(seat) if self.owners.pad_of(seat) else key_names.key(self.own_key(seat))

    def line(self, nudging: bool) -> Line:
        """What the narrator says. When the table is moving by itself, that is only the big news."""
        dealer, playback = self.dealer, self.dealer.playback
        frame, question = playback.frame, dealer.question
        line, waiting = frame.after.line, dealer.awaited.intersection(dealer.people)
        if isinstance(question, PlayCard):
            return *line, *self.turn(question.seat), *spoken.PICK_A_CARD
        if waiting and nudging:
            return *line, *self.turn(min(waiting)), *spoken.TAP_YOUR_PILE
        if frame.after.quizzing or frame.asking or playback.ending:
            return line
        if playback.hurried or playback.skipping:
            return ()
        if dealer.by_hand:
            return line
        return line[-1:] if frame.after.banner and dealer.driver.speed <= 1 else ()

    def turn(self, seat: int) -> Line:
        return spoken.turn(self.setup.players[seat].face if len(self.setup.people) > 1 else None)
