"""The screen for changing the seats' keys, and for reassigning the pads."""

from functools import partial

from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit.blocks import Block, Column, Space
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.routes import Route
from war_game.ui.kit.widgets import Setting
from war_game.ui.menus.page import BUTTON_HEIGHT, ROW_HEIGHT, Page
from war_game.ui.words.language import _, ngettext


class Keys(Page):
    focus = "key 0"
    listening: int | None = None  # the index of the seat key that is being changed
    refused = False  # whether the last key pressed is already used for something else

    def listen(self, index: int) -> None:
        self.listening, self.refused = index, False

    def reset(self) -> None:
        self.settings.seat_keys = None

    def handle(self, intent: Intent) -> Route | None:
        if self.listening is None:
            return super().handle(intent)
        if intent.do is Do.KEY:
            keys, index = keyboard.seat_keys(self.settings), self.listening
            if intent.key in keys:  # the key is another seat's, so the two seats swap
                keys[keys.index(intent.key)] = keys[index]
            keys[index] = intent.key
            self.settings.seat_keys, self.listening = (keys[0], keys[1], keys[2], keys[3]), None
        elif intent.do in (Do.BACK, Do.CLICK) or (intent.pad is not None and not intent.held):
            self.listening = None
        elif intent.key and not intent.held:
            self.refused = True
        return None

    def content(self) -> Block:
        labels = [
            (_("The seat on the left"), ""),
            (_("The second seat"), _("With three or four players")),
            (_("The third seat"), _("With four players")),
            (_("The seat on the right"), ""),
        ]
        keys = [self.key(index, label, hint) for index, (label, hint) in enumerate(labels)]
        pads = Setting(
            "pads",
            _("Hand out the pads again"),
            self.stage.pads.forget,
            hint=_("Then each person, from left to right, presses a button on theirs"),
            shown=ngettext("{count} in use", "{count} in use", len(self.stage.pads.brands)),
            height=ROW_HEIGHT,
        )
        lines = Column([*keys, Space(height=16), pads, Space()], gap=8, width=640)
        reset = self.settings.seat_keys and self.reset
        usual = Button("reset", _("Usual keys"), reset, width=200, height=BUTTON_HEIGHT)
        return self.page(_("Keys and pads"), lines, [usual])

    def key(self, index: int, label: str, hint: str) -> Block:
        shown = keyboard.name(keyboard.seat_keys(self.settings)[index])
        if index == self.listening:
            shown = _("Press a key")
            hint = _("That key has another job") if self.refused else _("Esc keeps the old one")
        listen = partial(self.listen, index)
        return Setting(f"key {index}", label, listen, hint=hint, shown=shown, height=ROW_HEIGHT)
