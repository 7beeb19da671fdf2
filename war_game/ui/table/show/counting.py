"""Counting the pips aloud: what is written on each, and in what order."""

from collections.abc import Iterable, Iterator
from itertools import count

from war_game.rules import Card, Rules
from war_game.rules.cards import JACK
from war_game.rules.options import number
from war_game.ui.table.paint.picture import CROSSED_OUT, Picture, Tally
from war_game.ui.table.show import timing
from war_game.ui.table.show.beat import Beat


def aloud(counted: Picture) -> Iterator[Beat]:
    """Up to this picture, with a beat for each turn of its tallies."""
    lead_in = counted._replace(tallies=(), line=(counted.headline,))
    yield Beat(lead_in, timing.COUNT_IN, "wrong", "counting")
    last = lead_in
    for turn in range(1 + max(tally.turn for tally in counted.tallies)):
        so_far = tuple(tally for tally in counted.tallies if tally.turn <= turn)
        marks = (t.mark for t in so_far if t.turn == turn and t.pip is not None)
        said = next(((mark,) for mark in marks if mark != CROSSED_OUT), ())
        if said and said == last.line:  # or the narrator would take it as said
            yield Beat(last._replace(line=()), timing.COUNT, moment="counting")
        last = counted._replace(tallies=so_far, line=said)
        yield Beat(last, timing.to_count(int(said[0]) if said else 0), moment="counting")
    yield Beat(counted, timing.AT_ONCE, moment="counting")


def each(cards: Iterable[Card], rules: Rules) -> tuple[Tally, ...]:
    """All at once, so that the highest card is seen to go on counting longest."""
    return tuple(tally for card in cards for tally in on(card, rules, count(1)))


def together(greater: Card, less: Card, rules: Rules) -> tuple[Tally, ...]:
    big, small = number(rules, greater), number(rules, less)
    if greater.rank >= JACK or less.rank >= JACK:
        return each([greater, less], rules)
    if rules.turn_up == "difference":  # each pip of the one crosses out a pip of the other
        left = [CROSSED_OUT] * small + list(range(1, big - small + 1))
        return (*on(greater, rules, left), *on(less, rules, [CROSSED_OUT] * small))
    going_on = count(big + 1) if rules.turn_up == "sum" else count(big, big)
    return (*on(greater, rules, count(1)), *on(less, rules, going_on, after=big))


def on(card: Card, rules: Rules, marks: Iterable[object], after: int = 0) -> Iterator[Tally]:
    """A card with no pips to count just gets its number."""
    if card.rank >= JACK:
        yield Tally(card, None, str(number(rules, card)), 0)
    else:
        for pip, mark in zip(range(card.rank), marks, strict=False):
            yield Tally(card, pip, str(mark), after + pip)
