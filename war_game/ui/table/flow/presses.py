"""The presses that have been made for the coming flip, and what each may answer on the way."""

from enum import IntEnum, auto

from war_game.rules import Action
from war_game.rules.decisions import PILE, PRISONER
from war_game.ui.table.flow.questions import Offer


class Press(IntEnum):
    """Each says more than the one before."""

    FOR_ALL = auto()  # lays for everybody, and so answers for nobody
    BLIND = auto()  # held, or made before the cards came to rest
    PILE = auto()
    PRISONER = auto()


def implied(offer: Offer, press: Press | None) -> Action | None:
    """What a person's press says to an offer, if anything."""
    if press in (None, Press.FOR_ALL) or (press is Press.BLIND and offer.stops):
        return None
    return PRISONER if press is Press.PRISONER and offer.declined == PILE else offer.declined
