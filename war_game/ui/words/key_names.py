"""The names of keys and gamepad buttons, and Help's table of what to press."""

from typing import NamedTuple

from war_game.ui.words.language import _, pgettext
from war_game.ui.words.terms import listed


class Buttons(NamedTuple):
    """What a gamepad's buttons are called, with a field for each job that they do."""

    a: str  # the button that gives `Do.PAD_A`
    confirm: str
    autoplay: str
    skip: str
    speed: str
    back: str


def buttons(brand: str) -> Buttons:
    if brand == "playstation":
        return Buttons("×", "☐", "△", _("Share"), _("L1 and R1"), pgettext("pad", "Options"))
    if brand == "nintendo":
        return Buttons("A", "X", "Y", "−", _("L and R"), _("B or +"))
    return Buttons("A", "X", "Y", pgettext("pad", "Back"), _("LB and RB"), _("B or Start"))


def controls_table(
    seats: list[str], speed: tuple[str, str], pad: Buttons
) -> list[tuple[str, str, str, str]]:
    """The rows of Help's table of controls: the headings, then one for each thing to be done.

    `seats` names each seat's key, and `speed` the keys for slower and faster.
    """
    button, options = _("Its button"), _("In Options")
    take_by_keys = _("← → and {key}", key=_("Enter"))
    take_by_pad = _("← → and {key}", key=pad.confirm)
    return [
        ("", _("KEYBOARD"), _("MOUSE"), _("GAMEPAD")),
        (_("Flip your card"), "   ".join(seats), _("Your pile"), pad.a),
        (_("Flip for everybody"), _("Space"), _("The middle"), pad.confirm),
        (_("Play from your hand"), "1   2   3", _("The card"), _("← → and {key}", key=pad.a)),
        (_("Play your prisoner"), _("Enter"), _("Your prisoner"), pad.confirm),
        (_("Take a prisoner"), take_by_keys, _("The card"), take_by_pad),
        (_("Hint"), "H", button, button),
        (_("Autoplay"), "G", button, pad.autoplay),
        (_("Choose for me"), "C", button, button),
        (_("Skip to the next war"), "T", button, pad.skip),
        (_("Speed"), listed(speed), button, pad.speed),
        (_("Reach a button"), _("Tab, or ↑ ↓"), "", "↑ ↓"),
        (_("Pause, or go back"), _("Esc"), button, pad.back),
        (_("Full screen"), "F11", options, options),
    ]


def translated(name: str) -> str:
    """A key's name, from SDL's English one. A letter, a sign or a function key keeps its own."""
    if name.startswith("Keypad "):
        return _("Keypad {key}", key=name.removeprefix("Keypad "))
    return {
        "Left Shift": _("Left Shift"),
        "Right Shift": _("Right Shift"),
        "CapsLock": _("Caps Lock"),
        "Insert": _("Insert"),
        "Delete": _("Delete"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
        "PageUp": _("Page Up"),
        "PageDown": _("Page Down"),
    }.get(name, name)


def key_or_pad(key: str, button: str) -> str:
    return _("{key} or pad {button}", key=key, button=button)


def key(name: str) -> str:
    return _("Key {key}", key=name)
