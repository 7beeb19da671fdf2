"""The wording of the table's questions, and of the hints that go with them.

A `name` is that of the person being asked. It is empty where only one person is playing, since
there is then no need to say who is meant.
"""

from collections.abc import Collection

from war_game.computer.coach import BattleResult, Hint
from war_game.rules import Card, Rules
from war_game.rules.options import only_red_scores
from war_game.ui.words.captions import Names, scores
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.terms import card_name, listed, percent, rank

SIGNS = {"sum": "+", "difference": "−", "product": "×"}


def tell(name: str, sentence: str) -> str:
    """The sentence, with the name in front of it if there is one."""
    return _("{name}: {sentence}", name=name, sentence=sentence) if name else sentence


def play_a_card(name: str, target: Card | None, points: int | None) -> str:
    """The prompt to play from a hand. `target` is the card to beat, or None for the leader.

    `points` are those on the table so far, or None where every card scores.
    """
    if not target:
        return tell(name, _("Pick a card to lead"))
    if points is None:
        return tell(name, _("Your answer to {card.the}", card=rank(target)))
    return tell(name, ngettext("{count} point at stake", "{count} points at stake", points))


def possible_outcomes(possible_results: Collection[set[BattleResult]]) -> str:
    """A sentence that sums up the choice, given the possible outcomes of each card in the hand."""
    if any(len(fate) > 1 for fate in possible_results):
        return _("Others play after you")
    return {
        ("wins",): _("Every card wins: which will you spend?"),
        ("war",): _("Every card starts a war"),
        ("loses",): _("Nothing wins: which can you spare?"),
        ("loses", "wins"): _("Win it, or let it go"),
        ("loses", "war"): _("Go to war, or let it go"),
        ("war", "wins"): _("Win it, or go to war"),
        ("loses", "war", "wins"): _("Win it, go to war, or let it go"),
    }[tuple(sorted(set[str]().union(*possible_results)))]


def war_odds(chance: float) -> str:
    return _("If this card starts a war, you win it {chance} of the time", chance=percent(chance))


def card_tag(possible_results: set[BattleResult], war_chance: float | None) -> str:
    """The words on a card in the hand: that it wins, or that it will or may start a war."""
    if possible_results == {"wins"}:
        return _("Wins")
    if war_chance is None or "war" not in possible_results:
        return _("War!") if possible_results == {"war"} else ""
    chance = percent(war_chance)
    if possible_results == {"war"}:
        return _("War {chance}", chance=chance)
    return _("War? {chance}", chance=chance)


def how_to_play() -> str:
    return _("Click a card, or press 1, 2 or 3. Whoever wins the battle leads the next")


def card_hint(hint: Hint, names: Names, rules: Rules) -> str:
    """The card to play, the answer to expect, and what then happens."""
    sentences = [_("Play {card}.", card=card_name(hint.card))]
    if hint.answers:
        cards = listed(list(map(card_name, hint.answers)))
        if hint.forced:
            sentences += [_("The answer must be {cards}.", cards=cards)]
        else:
            sentences += [_("Expect {cards} in answer.", cards=cards)]
    if hint.winner is not None:
        outcome = scores(names[hint.winner], hint.points, only_red_scores(rules)) + "."
    elif hint.war_chance is None:
        outcome = _("That is a war.")
    else:
        chance = percent(hint.war_chance)
        outcome = _("That is a war, which you win {chance} of the time.", chance=chance)
    is_a_guess = hint.answers and not hint.forced
    sentences += [_("If so: {outcome}", outcome=outcome) if is_a_guess else outcome]
    if hint.certain:
        sentences += [_("With best play, you are certain to win the game.")]
    elif hint.hopeless:
        sentences += [_("Against best play, the game is lost.")]
    return " ".join(sentences)


def hints_left(count: int, for_a_medal: bool) -> str:
    if for_a_medal:
        return _("Win with no hint for a gold medal")
    return ngettext("{count} hint left", "{count} hints left", count)


# Prisoners


def play_prisoner(name: str) -> str:
    return tell(name, _("Flip on, or click your prisoner: if it loses, your top card goes too"))


def take_prisoner(name: str, best: Card, held: Card | None) -> str:
    """The offer to capture `best`, in exchange for the prisoner already `held` if there is one."""
    if held:
        cards = {"card": rank(best), "held": rank(held)}
        return tell(name, _("Flip on, or click {card.the} to swap it for {held.the}", **cards))
    return tell(name, _("Flip on, or click {card.the} to keep it as a prisoner", card=rank(best)))


def play_prisoner_hint(plays: bool, beats_a_prisoner: bool, limited: bool) -> str:
    """A game is `limited` if the most cards will win it, and not the last card."""
    if not plays:
        return _("Hint: flip on, and keep your prisoner for later")
    if beats_a_prisoner:
        return _("Hint: play your prisoner, which beats the one that you face")
    if limited:
        return _("Hint: play your prisoner, which wins no cards by waiting")
    return _("Hint: play your prisoner, now that nobody else has many cards")


def take_prisoner_hint(card: Card | None) -> str:
    if card:
        return _("Hint: take {card}, which is safer as a prisoner", card=card_name(card))
    return _("Hint: flip on, as nothing here is worth taking")
