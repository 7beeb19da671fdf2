"""Tells each person what to press, in the words of whatever they are holding."""

from war_game.story import holdings
from war_game.ui.device.controls import Controls
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.words import controls as pressing
from war_game.ui.words import setups
from war_game.ui.words.language import _


class Prompts:
    """The first pad is the first person's, the second the second's, and so on."""

    def __init__(self, dealer: Dealer, controls: Controls) -> None:
        self.dealer, self.controls, self.setup = dealer, controls, dealer.match.setup

    def seat_of_pad(self, pad: int | None) -> int | None:
        people = self.setup.people
        return people[pad % len(people)] if people and pad is not None else None

    def has_pad(self, seat: int) -> bool:
        return self.controls.has_pad(self.setup.people.index(seat))

    def is_meddling(self, pad: int | None, seat: int | None) -> bool:
        """Whether a pad is another's. Anyone may help a person who has no pad of their own."""
        return seat is not None and self.has_pad(seat) and self.seat_of_pad(pad) not in (None, seat)

    def own_key(self, seat: int) -> str:
        key = _("Space") if len(self.dealer.people) == 1 else self.controls.seat_keys[seat]
        return pressing.key_or_pad(key, "A") if self.has_pad(seat) else key

    def enter_key(self, seat: int) -> str:
        return pressing.key_or_pad(_("Enter"), "X") if self.has_pad(seat) else _("Enter")

    def status(self, seat: int) -> str:
        """The line under a seat's name."""
        dealer, player = self.dealer, self.setup.players[seat]
        if not holdings(dealer.playback.frame.settled.table)[seat]:
            return _("Out")
        if player.computer:
            if self.setup.rules.prisoners:
                return setups.level(player.level)
            return _("Computer") if player.name else ""
        if dealer.question and dealer.question.seat == seat:
            return _("Choosing…")
        if dealer.question and dealer.question.seat is None:
            return _("Tap the winner")
        if dealer.by_hand and seat in dealer.early:
            return _("Ready")
        if len(dealer.people) == 1 and not self.has_pad(seat):
            return _("Space or click")
        return self.own_key(seat) if self.has_pad(seat) else pressing.key(self.own_key(seat))
