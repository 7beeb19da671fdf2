"""Tells each person what to press, in the words of whatever they are holding."""

from war_game.storage.settings import Settings
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Intent
from war_game.ui.device.pads import Pads
from war_game.ui.table.flow.dealer import Dealer
from war_game.ui.table.view.picture import holdings
from war_game.ui.words import controls, setups
from war_game.ui.words.language import _


class Prompts:
    """Knows whose each key and pad is. With more pads than people, they go round again."""

    def __init__(self, dealer: Dealer, settings: Settings, pads: Pads) -> None:
        self.dealer, self.setup = dealer, dealer.match.setup
        self.settings, self.pads = settings, pads

    @property
    def keys(self) -> list[int]:
        return keyboard.seat_keys(self.settings, self.setup.rules.players)

    def seat_of(self, intent: Intent) -> int | None:
        """Whose own key or pad it came from, if anybody's."""
        if intent.pad is not None:
            return self.seat_of_pad(intent.pad)
        return {key: seat for seat, key in enumerate(self.keys)}.get(intent.key)

    def seat_of_pad(self, pad: int) -> int | None:
        people = self.setup.people
        return people[pad % len(people)] if people else None

    def pad_of(self, seat: int) -> controls.Buttons | None:
        makes = (make for pad, make in self.pads.makes.items() if self.seat_of_pad(pad) == seat)
        return next(map(controls.buttons, makes), None)

    def is_meddling(self, intent: Intent, seat: int | None) -> bool:
        """Whether a pad is another's. Anyone may help a person who has no pad of their own."""
        if intent.pad is None or seat is None:
            return False
        return bool(self.pad_of(seat)) and self.seat_of(intent) != seat

    def own_key(self, seat: int) -> str:
        key = _("Space") if len(self.dealer.people) == 1 else keyboard.name(self.keys[seat])
        return controls.key_or_pad(key, pad.mine) if (pad := self.pad_of(seat)) else key

    def enter_key(self, seat: int) -> str:
        pad = self.pad_of(seat)
        return controls.key_or_pad(_("Enter"), pad.confirm) if pad else _("Enter")

    def status(self, seat: int) -> str:
        """The line under a seat's name."""
        dealer, player = self.dealer, self.setup.players[seat]
        if not holdings(dealer.playback.frame.settled.table)[seat]:
            return ""
        if player.computer:
            return setups.levels()[player.level] if self.setup.rules.prisoners else ""
        if dealer.question and dealer.question.seat == seat:
            return _("Choosing…")
        if dealer.question and dealer.question.seat is None:
            return _("Tap the winner")
        if dealer.by_hand and seat in dealer.early:
            return _("Ready")
        if dealer.question:
            return _("Waiting")
        if dealer.playback.ending:
            return ""
        if len(dealer.people) == 1 and not self.pad_of(seat):
            return _("Space or click")
        return self.own_key(seat) if self.pad_of(seat) else controls.key(self.own_key(seat))
