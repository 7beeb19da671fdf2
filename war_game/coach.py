"""Why a hint is right: the simplest reason that a good player would give for it."""

from typing import Literal

from war_game.computer.hands import to_beat
from war_game.computer.prisoners import GOOD
from war_game.computer.worth import places
from war_game.rules import Action, Card, View
from war_game.rules.decisions import PASS, PILE, PLAYED, TAKEN
from war_game.rules.options import strengths

# The reasons that a hint can give. `ui.words.asking.hint` puts each into words.
Why = Literal[
    "unbeatable",
    "lose_little",
    "draws_out",
    "war",
    "cheapest",
    "wins",
    "save",
    "cannot_win",
    "good_prisoner",
    "splits_pot",
    "ambush",
    "likely",
    "shifts",
    "outranked",
    "later",
]


def why(view: View, action: Action) -> Why:
    """The simplest reason to give for recommending this action."""
    assert view.decision and view.decision.seat is not None and action != PASS
    seat, place = view.decision.seat, places(view.rules)
    if action in PLAYED:
        return why_play(view, seat, PLAYED[action])
    if action in TAKEN:
        return "good_prisoner" if place[TAKEN[action]] < GOOD else "splits_pot"
    mine = view.seats[seat].prisoner
    assert mine
    met = [place[other.prisoner] for other in view.seats if other.prisoner and other.said_prisoner]
    if action == PILE:
        return "outranked" if met and min(met) < place[mine] else "later"
    if met and place[mine] < min(met):
        return "ambush"
    return "likely" if place[mine] < GOOD else "shifts"


def why_play(view: View, seat: int, card: Card) -> Why:
    """The simplest reason to give for playing this card from the hand."""
    strength = strengths(view.rules)
    mine, hand = strength[card], [strength[held] for held in view.seats[seat].hand]
    if target := to_beat(view.seats, view.leader, seat, strength):
        winners = [held for held in hand if held > strength[target]]
        to_play = [
            other for number, other in enumerate(view.seats) if number != seat and not other.said
        ]
        if mine in winners and any(strength[c] >= mine for other in to_play for c in other.hand):
            return "draws_out"
        if mine in winners:
            return "cheapest" if mine == min(winners) else "wins"
        return "war" if mine == strength[target] else "save" if winners else "cannot_win"
    others = view.seats[:seat] + view.seats[seat + 1 :]
    best = max(strength[held] for other in others for held in other.hand)
    if mine >= best:
        return "unbeatable" if mine > best else "war"
    return "lose_little" if mine == min(hand) else "draws_out"
