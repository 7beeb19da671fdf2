"""Changes the seats' keys, and whose each pad is."""

from functools import partial

from war_game.ui.device import keyboard
from war_game.ui.device.intents import Do, Intent
from war_game.ui.kit.blocks import Block, Column, Space
from war_game.ui.kit.buttons import Button
from war_game.ui.kit.routes import Route
from war_game.ui.kit.widgets import Setting
from war_game.ui.menus.page import BUTTON, LINE, Page
from war_game.ui.words.language import _, ngettext


class Keys(Page):
    focus = "key 0"
    listening: int | None = None  # the place whose new key is being waited for
    refused = False  # whether the last key pressed already has another job

    def listen(self, place: int) -> None:
        self.listening, self.refused = place, False

    def reset(self) -> None:
        self.settings.seat_keys = None

    def handle(self, intent: Intent) -> Route | None:
        if self.listening is None:
            return super().handle(intent)
        if intent.do is Do.KEY:
            keys, place = keyboard.seat_keys(self.settings), self.listening
            if intent.key in keys:  # the key is another seat's, so the two seats swap
                keys[keys.index(intent.key)] = keys[place]
            keys[place] = intent.key
            self.settings.seat_keys, self.listening = (keys[0], keys[1], keys[2], keys[3]), None
        elif intent.do in (Do.BACK, Do.CLICK) or (intent.pad is not None and not intent.held):
            self.listening = None
        elif intent.key and not intent.held:
            self.refused = True
        return None

    def content(self) -> Block:
        places = [
            (_("The seat on the left"), ""),
            (_("The second seat"), _("With three or four players")),
            (_("The third seat"), _("With four players")),
            (_("The seat on the right"), ""),
        ]
        keys = [self.key(place, label, hint) for place, (label, hint) in enumerate(places)]
        pads = Setting(
            "pads",
            _("Hand out the pads again"),
            self.stage.pads.forget,
            hint=_("Then each person, from left to right, presses a button on theirs"),
            shown=ngettext("{count} in use", "{count} in use", len(self.stage.pads.makes)),
            height=LINE,
        )
        lines = Column([*keys, Space(height=16), pads, Space()], gap=8, width=640)
        usual = Button(
            "reset",
            _("Usual keys"),
            self.settings.seat_keys and self.reset,
            width=200,
            height=BUTTON,
        )
        return self.page(_("Keys and pads"), lines, [usual])

    def key(self, place: int, label: str, hint: str) -> Block:
        shown = keyboard.name(keyboard.seat_keys(self.settings)[place])
        if place == self.listening:
            shown = _("Press a key")
            hint = _("That key has another job") if self.refused else _("Esc keeps the old one")
        listen = partial(self.listen, place)
        return Setting(f"key {place}", label, listen, hint=hint, shown=shown, height=LINE)
