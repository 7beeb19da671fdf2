"""What to press."""

from war_game.ui.words.language import _


def table() -> list[tuple[str, str, str, str]]:
    """For Help: the headings, and then a line for each thing that can be done."""
    button, options = _("Its button"), _("In Options")
    return [
        ("", _("KEYBOARD"), _("MOUSE"), _("GAMEPAD")),
        (_("Flip your card"), _("Q, P, Z or M"), _("Your pile"), "A"),
        (_("Flip for everybody"), _("Space"), _("Flip all"), button),
        (_("Play your prisoner"), _("Enter"), _("Your prisoner"), "X"),
        (_("Take a prisoner"), _("← → and Enter"), _("The card"), _("← → and X")),
        (_("Take none"), _("Your key"), _("Your pile"), "A"),
        (_("Hint"), "H", _("Hint"), button),
        (_("Autoplay"), "G", _("Auto"), "Y"),
        (_("Choose for me"), "C", _("Choose for me"), button),
        (_("Skip to the next war"), "T", _("Next war"), _("Back")),
        (_("Speed"), _("− and +"), _("− and +"), _("LB and RB")),
        (_("Reach a button"), _("Tab, or ↑ ↓"), "", "↑ ↓"),
        (_("Pause, or go back"), _("Esc"), _("Menu"), _("B or Start")),
        (_("Full screen"), "F11", options, options),
    ]


def key_or_pad(key: str, button: str) -> str:
    return _("{key} or pad {button}", key=key, button=button)


def key(name: str) -> str:
    return _("Key {key}", key=name)
