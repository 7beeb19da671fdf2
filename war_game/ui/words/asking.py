"""The wording of the table's questions, and of the hints that go with them.

A `name` is that of the person being asked. It is empty where only one person is playing, since
there is then no need to say who is meant.
"""

from collections.abc import Collection

from war_game.computer.coach import Fate, Why
from war_game.rules import Action, Card
from war_game.rules.decisions import PILE, PLAYED, PRISONER, TAKEN
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.terms import rank

SIGNS = {"sum": "+", "difference": "−", "product": "×"}


def to(name: str, sentence: str) -> str:
    """The sentence, addressed to the named person if there is a name."""
    return _("{name}: {sentence}", name=name, sentence=sentence) if name else sentence


def play_a_card(name: str, target: Card | None, red_at_stake: int | None) -> str:
    """The prompt to play from a hand. `target` is the card to beat, or None for the leader.

    `red_at_stake` is None where every card scores.
    """
    if not target:
        return to(name, _("Your lead: pick a card"))
    if red_at_stake is None:
        return to(name, _("Your answer to {card.the}", card=rank(target)))
    stake = ngettext("A red card is at stake", "{count} red cards are at stake", red_at_stake)
    return to(name, stake if red_at_stake else _("No red card in this battle yet"))


def choices(fates: Collection[Fate | None]) -> str:
    """What an answer can do, from what each card in the hand is sure to lead to."""
    return {
        ("wins",): _("Every card wins: which will you spend?"),
        ("war",): _("Every card starts a war"),
        ("loses",): _("Nothing wins: which can you spare?"),
        ("loses", "wins"): _("Win it, or let it go"),
        ("loses", "war"): _("Go to war, or let it go"),
        ("war", "wins"): _("Win it, or go to war"),
        ("loses", "war", "wins"): _("Win it, go to war, or let it go"),
    }.get(tuple(sorted({fate or "" for fate in fates})), _("Others play after you"))


def war_is_blind(choices: str) -> str:
    return _("{choices}. Wars are blind flips from the pile", choices=choices)


def tag(fate: Fate | None) -> str:
    """The word on a card in the hand."""
    return {"wins": _("Wins"), "war": _("War!")}.get(fate or "", "")


def how_to_play() -> str:
    return _("Click a card, or press 1, 2 or 3. Whoever wins the battle leads the next")


def play_prisoner(name: str) -> str:
    return to(name, _("Flip on, or click your prisoner: if it loses, your top card goes too"))


def take_prisoner(name: str, best: Card, held: Card | None) -> str:
    """The offer to capture `best`, in exchange for the prisoner already `held` if there is one."""
    if held:
        swap = _(
            "Flip on, or click {card.the} to swap it for {held.the}",
            card=rank(best),
            held=rank(held),
        )
        return to(name, swap)
    return to(name, _("Flip on, or click {card.the} to keep it as a prisoner", card=rank(best)))


def reason_for(why: Why) -> str:
    return {
        "unbeatable": _("nobody can beat it"),
        "habit": _("your rival’s habit lets it win"),
        "lose_little": _("it costs little, and then you answer"),
        "draws_out": _("beating it will cost them a good card"),
        "war": _("a war is worth the risk"),
        "no_war": _("a war is not worth the risk"),
        "cheapest": _("it is the cheapest card that wins"),
        "wins": _("it wins, and leaves you a better hand"),
        "save": _("winning would cost too good a card"),
        "cannot_win": _("nothing wins, and you can spare it"),
        "wins_red": _("it wins a red card"),
        "banks_red": _("it is sure to win, so it scores for you"),
        "gives_nothing": _("it is black, so losing it gives no point away"),
        "not_worth_it": _("a black card is not worth beating"),
        "good_prisoner": _("a strong card, ready when you want it"),
        "splits_pot": _("any prisoner gives you a choice of two cards"),
        "ambush": _("it beats the prisoner that you face"),
        "likely": _("it is likely to win"),
        "shifts": _("your next cards will then meet weaker ones"),
        "outranked": _("your prisoner would lose to theirs"),
        "later": _("your top card is the better bet now"),
    }[why]


def because(sentence: str, why: Why) -> str:
    return _("{sentence}: {reason}", sentence=sentence, reason=reason_for(why))


def hint(action: Action, why: Why) -> str:
    reason = reason_for(why)
    if action == PILE:
        return _("Hint: flip on, because {reason}", reason=reason)
    if action == PRISONER:
        return _("Hint: play your prisoner, because {reason}", reason=reason)
    if action in TAKEN:
        return _("Hint: take {card.the}: {reason}", card=rank(TAKEN[action]), reason=reason)
    return _("Hint: play {card.the}: {reason}", card=rank(PLAYED[action]), reason=reason)
