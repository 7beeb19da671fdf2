"""Counting a card's pips with a child: what number is written on each pip, and in what order."""

from collections.abc import Iterable, Iterator
from itertools import count

from war_game.learner import Topic
from war_game.rules import Card, Rules
from war_game.rules.cards import JACK
from war_game.rules.options import number
from war_game.ui.table.paint.picture import Picture, Tally
from war_game.ui.table.show import timing
from war_game.ui.table.show.playback import Beat

CROSSED_OUT = "×"  # the mark on a pip that is taken away


def aloud(counted: Picture) -> Iterator[Beat]:
    """The beats that write this picture's tallies one turn at a time, as the narrator says them."""
    tallies = counted.quiz.tallies

    def with_only(some: tuple[Tally, ...], line: tuple[str, ...]) -> Picture:
        return counted._replace(quiz=counted.quiz._replace(tallies=some), line=line)

    last = with_only((), (counted.headline,))
    yield Beat(last, timing.COUNT_IN, "wrong", "counting")
    for turn in range(1 + max(tally.turn for tally in tallies)):
        so_far = tuple(tally for tally in tallies if tally.turn <= turn)
        marks = (t.mark for t in so_far if t.turn == turn and t.pip is not None)
        said = next(((mark,) for mark in marks if mark != CROSSED_OUT), ())
        if said and said == last.line:  # the narrator speaks only when the line changes
            yield Beat(last._replace(line=()), timing.COUNT, moment="counting")
        last, is_long = with_only(so_far, said), said and int(said[0]) > 12
        yield Beat(last, timing.COUNT_TEEN if is_long else timing.COUNT, moment="counting")
    yield Beat(counted, timing.AT_ONCE, moment="counting")


def side_by_side(cards: Iterable[Card], rules: Rules) -> tuple[Tally, ...]:
    """Tallies that count all the cards at once, so that the highest is seen to go on longest."""
    return tuple(tally for card in cards for tally in tallies_on(card, rules, count(1)))


def worked_out(topic: Topic, greater: Card, less: Card, rules: Rules) -> tuple[Tally, ...]:
    """Tallies that work out a pair's answer.

    A sum counts on from the greater card, and a product counts on in jumps of it. In a difference,
    each pip of the lesser card crosses out one of the greater, and the rest are counted.
    """
    big, small = number(rules, greater), number(rules, less)
    if greater.rank >= JACK or less.rank >= JACK:
        return side_by_side([greater, less], rules)
    if topic == "difference":
        crosses = [CROSSED_OUT] * small
        rest = range(1, big - small + 1)
        return (*tallies_on(greater, rules, [*crosses, *rest]), *tallies_on(less, rules, crosses))
    going_on = count(big + 1) if topic == "sum" else count(big, big)
    return (*tallies_on(greater, rules, count(1)), *tallies_on(less, rules, going_on, after=big))


def tallies_on(
    card: Card, rules: Rules, marks: Iterable[object], after: int = 0
) -> Iterator[Tally]:
    """One of the `marks` for each pip, starting `after` so many turns.

    A court card or an ace has no pips to count, and just gets its number.
    """
    if card.rank >= JACK:
        yield Tally(card, None, str(number(rules, card)), 0)
    else:
        for pip, mark in zip(range(card.rank), marks, strict=False):
            yield Tally(card, pip, str(mark), after + pip)
