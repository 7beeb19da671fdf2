"""What is said of each rival's habit. `computer.habits` has the habits themselves."""

from typing import NamedTuple

from war_game.family.players import Court
from war_game.ui.words.language import _


class HabitText(NamedTuple):
    """A habit: in a few words under the rival's name, and in full on their card."""

    brief: str
    full: str


def habit(face: Court) -> HabitText:
    return {
        "JC": HabitText(
            _("Follows your colour"),
            _("Answers red with red, and black with black, whenever he can."),
        ),
        "JH": HabitText(
            _("Answers with the nearest"),
            _("Always answers with the card nearest to yours, win or lose. Aces are high."),
        ),
        "JD": HabitText(
            _("Hoards court cards"),
            _("Never plays a Jack, Queen or King while he has an ace or a number."),
        ),
        "JS": HabitText(
            _("Always goes to war"),
            _("Matches your card whenever he can, even if he could beat it."),
        ),
        "QC": HabitText(_("Leads her highest"), _("Always leads her highest card. Aces are high.")),
        "QD": HabitText(_("Leads in red"), _("Leads a red card whenever she has one.")),
        "QH": HabitText(
            _("Never lets a heart go"),
            _("Beats a heart if she can, and gives a spade her lowest card. Aces are high."),
        ),
        "QS": HabitText(_("Leads in black"), _("Leads a black card whenever she has one.")),
        "KC": HabitText(
            _("Scorns a narrow win"),
            _("Never beats your card by just one or two, if he can help it. Aces are high."),
        ),
        "KH": HabitText(
            _("Goes easy on small cards"),
            _("Answers anything from a two to an eight with his lowest card. Aces are high."),
        ),
        "KD": HabitText(
            _("Saves his highest card"),
            _("Never answers with his highest card while he has a lower one. Aces are high."),
        ),
        "KS": HabitText(
            _("Has no habit"), _("Has no habit to turn against him. He plays as Hard does.")
        ),
    }[face]
