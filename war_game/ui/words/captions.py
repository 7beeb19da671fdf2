"""The captions above the cards, which say what happened and why."""

from collections.abc import Collection

from war_game.rules import Card, Rules, Table, events
from war_game.rules.options import has_pairs, only_red_scores, points, value
from war_game.ui.words.language import _, ngettext
from war_game.ui.words.terms import capitalised, listed, rank, spelled

Names = tuple[str, ...]


def goal(rules: Rules) -> str:
    if has_pairs(rules):
        return _("The lesser answer wins") if rules.peace else _("The greater answer wins")
    return _("The lowest card wins") if rules.peace else _("The highest card wins")


def war_banner(table: Table) -> str:
    named = {1: _("WAR!"), 2: _("DOUBLE WAR!"), 3: _("TRIPLE WAR!")}
    return named.get(table.war_round) or _("WAR × {round}!", round=table.war_round)


def chant(cards_landed: int) -> str:
    """The chant "I declare war" as far as it has got. Each card that lands adds to it."""
    return (_("I…"), _("I DE…"), _("I DE-CLARE…"), _("I DE-CLARE WAR!"))[cards_landed - 1]


def war_cause(war: events.WarDeclared, table: Table, rules: Rules, names: Names) -> str:
    card, count = rank(war.cards[0]), len(war.cards)
    if war.reason == "two":
        return _("A two! Automatic war")
    if has_pairs(rules):
        pair = next(seat.turned for seat in table.seats if seat.up in war.cards)
        return _("A tie at {value}", value=value(rules, pair))
    if war.reason == "lower_tie":
        match = ngettext(
            "{count} card matches, and any tie is a war",
            "{count} cards match, and any tie is a war",
            count,
            count=spelled(count),
        )
        return capitalised(match)
    if len(table.seats) == 2:
        return _("Both have {card.a}", card=card)
    tied = [name for name, seat in zip(names, table.seats, strict=True) if seat.up in war.cards]
    if sum(seat.up is not None for seat in table.seats) > len(tied) and not rules.tied_only:
        return _("{names} tie with {card.a}, so everyone fights", names=listed(tied), card=card)
    return _("{names} tie with {card.a}", names=listed(tied), card=card)


def stake(table: Table, hidden: Collection[Card], rules: Rules) -> str:
    """The cards at stake, or the points if only red scores. `hidden` cards are not counted."""
    pot = len(table.pot)
    if not only_red_scores(rules):
        return capitalised(
            ngettext("{count} card at stake", "{count} cards at stake", pot, count=spelled(pot))
        )
    seen = points(rules, [card for card in table.pot if card not in hidden])
    words = ngettext("{count} point at stake", "{count} points at stake", seen)
    if hidden:
        return _("{points}, and any that are face down", points=words)
    return _("{points} so far", points=words)


def verdict(won: events.Won, names: Names) -> str:
    """The caption that says which card or value won the battle."""
    if won.reason == "last_standing":
        return _("Only {name} is left in the battle", name=names[won.seat])
    card, low = rank(won.card), won.reason == "low_card"
    if len(won.values) == 2:
        one, other = won.values
        if low:
            return _("Peace: {one} is less than {other}", one=one, other=other)
        return _("{one} is more than {other}", one=one, other=other)
    if won.values:
        best = won.values[0]
        return _("Peace: {best} is least", best=best) if low else _("{best} is most", best=best)
    if len(won.beaten) > 1:
        if low:
            return _("Peace: {card.bare} is lowest", card=card)
        return capitalised(_("{card.bare} is highest", card=card))
    beaten = rank(won.beaten[0])
    if low:
        return _("Peace: {card.bare} beats {beaten.bare}", card=card, beaten=beaten)
    return capitalised(_("{card.bare} beats {beaten.bare}", card=card, beaten=beaten))


def drop_out(dropped: events.DroppedOut, names: Names) -> str:
    who = listed([names[seat] for seat in dropped.seats])
    if dropped.reason == "tied_last_cards":
        return _("{names} tied with their last cards, so they drop out", names=who)
    return ngettext(
        "{names} ran out of cards, and drops out",
        "{names} ran out of cards, and drop out",
        len(dropped.seats),
        names=who,
    )


def war_from_hand() -> str:
    """The caption for a player who has no pile, and so must fight a war from their hand."""
    return _("With no pile, the hand is laid, oldest first")


def unbroken_tie() -> str:
    return _("No cards are left to break the tie, so nobody gets these")


def unplayed_cards_count(rules: Rules) -> str:
    if only_red_scores(rules):
        return _("Red cards that were never played count too")
    return _("Cards that were never played count too")


def stand_aside(seats: tuple[int, ...], names: Names) -> str:
    who = listed([names[seat] for seat in seats])
    return ngettext("{names} stands aside", "{names} stand aside", len(seats), names=who)


def come_back(seats: tuple[int, ...], names: Names) -> str:
    who = listed([names[seat] for seat in seats])
    return ngettext("{names} comes back", "{names} come back", len(seats), names=who)


def jack_steals() -> str:
    return _("Underdog: a hidden Jack steals it")


def jack_may_hide() -> str:
    return _("But is a Jack hiding?")


def wins_war(name: str) -> str:
    return _("{name} wins the war!", name=name)


def best_card_taken(card: Card) -> str:
    """The shout when a war's winner takes one of the best cards. No prisoner is involved."""
    return capitalised(_("{card.bare} captured!", card=rank(card)))


def streak(wins: int) -> str:
    return ngettext("{count} in a row", "{count} in a row", wins)


def takes(name: str, count: int) -> str:
    return ngettext(
        "{name} takes {count} card",
        "{name} takes {count} cards",
        count,
        name=name,
        count=spelled(count),
    )


def scores(name: str, count: int, red_scores: bool) -> str:
    """What the winner of a battle gains: points if only red scores, or else cards."""
    if not red_scores:
        return takes(name, count)
    if not count:
        return _("{name} wins the battle, but no point", name=name)
    return ngettext("{name} scores {count} point", "{name} scores {count} points", count, name=name)


def saved_by_last_card(name: str) -> str:
    return _("{name} wins with the very last card", name=name)


def last_card(seats: list[int], names: Names) -> str:
    who = listed([names[seat] for seat in seats])
    return ngettext(
        "{names} has one card left", "{names} have one card left", len(seats), names=who
    )


def knock_out(seats: tuple[int, ...], names: Names) -> str:
    who = listed([names[seat] for seat in seats])
    return ngettext("{names} is out", "{names} are out", len(seats), names=who)


def join_sentences(first: str, second: str) -> str:
    """Two sentences joined on one line. Either may be empty."""
    if first and second:
        return _("{first}. {second}", first=first, second=second)
    return first + second


# Prisoners


def plays_prisoner(name: str, card: Card) -> str:
    return _("Next, {name} plays the prisoner: {card.the}", name=name, card=rank(card))


def forfeit(name: str) -> str:
    return _("{name}’s prisoner lost, so the top card goes too", name=name)


def capture(name: str, card: Card, freed: Card | None) -> str:
    if freed:
        return _(
            "{name} keeps {card.the} as a prisoner, and frees {freed.the}",
            name=name,
            card=rank(card),
            freed=rank(freed),
        )
    return _("{name} keeps {card.the} as a prisoner", name=name, card=rank(card))
