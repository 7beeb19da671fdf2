"""The names of the card backs and the felts."""

from war_game.ui.words.language import _


def backs() -> dict[str, str]:
    return {
        "navy": _("Navy"),
        "crimson": _("Crimson"),
        "forest": _("Forest"),
        "plum": _("Plum"),
        "sunrise": _("Sunrise"),
        "ocean": _("Ocean"),
        "honey": _("Honey"),
        "royal": _("Royal"),
    }


def felts() -> dict[str, str]:
    return {
        "green": _("Green"),
        "blue": _("Blue"),
        "red": _("Red"),
        "slate": _("Slate"),
        "plum": _("Plum"),
        "teal": _("Teal"),
        "walnut": _("Walnut"),
        "midnight": _("Midnight"),
    }
