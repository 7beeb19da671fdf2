"""What a card would do, and the simplest reason that a good player would give for a hint."""

from random import Random
from typing import Literal

from war_game.computer.hands import Habit, allowed, to_beat, turn_in
from war_game.computer.prisoners import GOOD
from war_game.computer.worth import places
from war_game.rules import Action, Card, View
from war_game.rules.decisions import FLIP, PASS, PILE, PLAY, PLAYED, TAKEN
from war_game.rules.game import Rehearsal, state_of
from war_game.rules.options import only_red_scores, points, strengths

# The reasons that a hint can give. `ui.words.asking.hint` puts each into words.
Why = Literal[
    "unbeatable",
    "habit",
    "lose_little",
    "draws_out",
    "war",
    "no_war",
    "cheapest",
    "wins",
    "save",
    "cannot_win",
    "wins_red",
    "banks_red",
    "gives_nothing",
    "not_worth_it",
    "good_prisoner",
    "splits_pot",
    "ambush",
    "likely",
    "shifts",
    "outranked",
    "later",
]
Fate = Literal["wins", "war", "loses"]


def fate(view: View, card: Card, habit: Habit | None = None) -> Fate | None:
    """What playing this card from the hand is sure to lead to. None if that is up to others.

    With a `habit`, they are taken to keep to it.
    """
    assert view.decision and view.decision.seat is not None
    seat = view.decision.seat

    def fates(before: Rehearsal, action: Action) -> set[Fate]:
        trial = before.branch()
        trial.play_unwatched(action)
        if action != FLIP and trial.decision:
            choices = trial.decision.actions
            if habit and trial.decision.seat is not None:
                choices = tuple(PLAY[answer] for answer in allowed(habit, turn_in(trial)))
            return set().union(*(fates(trial, choice) for choice in choices))
        state = state_of(trial)
        return {"war" if state.war_round else "wins" if state.leader == seat else "loses"}

    first, *others = fates(Rehearsal.imagine(view, Random(0)), PLAY[card])
    return None if others else first


def at_stake(view: View) -> list[Card]:
    """The cards that others have played from their hands in this battle."""
    return [seat.said for seat in view.seats if seat.said]


def why(view: View, action: Action, habit: Habit | None = None) -> Why:
    """The simplest reason to give for this action, against a rival who may have a habit."""
    assert view.decision and view.decision.seat is not None and action != PASS
    seat, place = view.decision.seat, places(view.rules)
    if action in PLAYED:
        return why_play(view, seat, PLAYED[action], habit)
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


def why_play(view: View, seat: int, card: Card, habit: Habit | None) -> Why:
    """The simplest reason to give for playing this card from the hand."""
    fates = {held: fate(view, held, habit) for held in view.seats[seat].hand}
    if fates[card] == "war":
        return "war"
    if fates[card] == "wins" != fate(view, card):
        return "habit"
    if fates[card] != "wins" and "war" in fates.values():
        return "no_war"
    if only_red_scores(view.rules) and (reason := why_for_red(view, seat, card)):
        return reason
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


def why_for_red(view: View, seat: int, card: Card) -> Why | None:
    """A reason that has to do with colour, if the card has one."""
    result, is_red = fate(view, card), points(view.rules, [card])
    red_at_stake = points(view.rules, at_stake(view))
    if result == "wins":
        return "wins_red" if red_at_stake else "banks_red" if is_red else None
    if is_red or red_at_stake:
        return None
    could_win = any(fate(view, held) == "wins" for held in view.seats[seat].hand)
    return "not_worth_it" if at_stake(view) and could_win else "gives_nothing"
