"""Whose each key and pad is."""

from war_game.setup import Setup
from war_game.storage.settings import Settings
from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.device.pads import Pads
from war_game.ui.table.flow.questions import Offer, Question
from war_game.ui.words import key_names


class Owners:
    """With more pads than people, they go round again."""

    def __init__(self, setup: Setup, settings: Settings, pads: Pads) -> None:
        self.setup, self.settings, self.pads = setup, settings, pads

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

    def pad_of(self, seat: int) -> key_names.Buttons | None:
        makes = (make for pad, make in self.pads.makes.items() if self.seat_of_pad(pad) == seat)
        return next(map(key_names.buttons, makes), None)

    def is_meddling(self, intent: Intent, question: Question) -> bool:
        """Whether a pad is another's. Anyone may help a person who has no pad of their own."""
        if intent.pad is None or (intent.do is Do.PAD_A and isinstance(question, Offer)):
            return False  # that only lays for its own seat
        return bool(self.pad_of(question.seat)) and self.seat_of(intent) != question.seat
