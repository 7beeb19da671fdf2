"""What is said of each rival's habit. `computer.habits` has the habits themselves."""

from typing import NamedTuple

from war_game.family.players import Court
from war_game.ui.words.language import _


class Told(NamedTuple):
    """A habit: in a few words under the rival's name, and in full on their card."""

    brief: str
    full: str


def habit(face: Court) -> Told:
    return {
        "JC": Told(
            _("Follows your colour"),
            _("Answers red with red, and black with black, whenever he can."),
        ),
        "JH": Told(
            _("Answers with the nearest"),
            _("Always answers with the card that is nearest to yours, win or lose."),
        ),
        "JD": Told(
            _("Hoards court cards"),
            _("Never plays a Jack, Queen or King while he has any other card."),
        ),
        "JS": Told(
            _("Always goes to war"),
            _("Matches your card whenever he can, even if he could beat it."),
        ),
        "QC": Told(
            _("Saves her highest card"),
            _("Never answers with the highest card in her hand, if she has a choice."),
        ),
        "QD": Told(_("Answers in red"), _("Answers with a red card whenever she has one.")),
        "QH": Told(
            _("Never lets a heart go"),
            _("Beats every heart that she can, and gives a spade only her lowest card."),
        ),
        "QS": Told(_("Answers in black"), _("Answers with a black card whenever she has one.")),
        "KC": Told(
            _("Answers the other colour"),
            _("Answers red with black, and black with red, whenever he can."),
        ),
        "KH": Told(
            _("Goes easy on small cards"),
            _("Answers anything under a nine with his lowest card."),
        ),
        "KD": Told(
            _("Scorns a narrow win"),
            _("Never beats your card by just one or two, if he can help it."),
        ),
        "KS": Told(
            _("Follows odd and even"),
            _("Answers odd with odd and even with even, if he can. Jacks and Kings are odd."),
        ),
    }[face]
