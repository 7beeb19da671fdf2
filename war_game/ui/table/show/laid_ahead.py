"""Shows cards as laid before the rules have laid them.

To the rules, everybody flips at once. But when several people each press their own key, or choose
a card in turn, each should see their card go down at once. So the pictures show a table that is a
little ahead of the real one.
"""

from random import Random

from war_game.rules import Card, Game, Table
from war_game.rules.decisions import FLIP
from war_game.rules.events import Flipped, LaidDown
from war_game.ui.table.paint.picture import Cards

# By seat, how many cards it has on the table while the flip waits for somebody else. The keys are
# the people who have pressed or chosen, and the rivals, who lay along with the first of them.
LaidAhead = dict[int, int]


def lay_ahead(table: Table, ahead: LaidAhead) -> tuple[Table, Cards]:
    """The table with those cards laid, and which of them must stay face down until the flip.

    A prisoner or a card from the hand that has been chosen is laid too, and everybody knows it.
    """
    seats, unturned = list(table.seats), set[Card]()
    for number, seat in enumerate(seats):
        # `said_prisoner` and `said` are what the seat has chosen to play in the coming flip.
        if seat.said_prisoner and seat.prisoner and not table.pot:
            seats[number] = seat._replace(prisoner=None, laid=(seat.prisoner,))
        elif seat.said:
            hand = tuple(card for card in seat.hand if card is not seat.said)
            seats[number] = seat._replace(hand=hand, laid=(seat.said,))
        elif (count := ahead.get(number, 0) - len(seat.laid)) > 0:
            # This is the order in which the rules take a seat's cards: see `PlayerState.lay`.
            cards = (*seat.pile, *seat.hand, *filter(None, [seat.prisoner]))[:count]
            hand = tuple(card for card in seat.hand if card not in cards)
            prisoner = None if seat.prisoner in cards else seat.prisoner
            seats[number] = seat._replace(
                pile=seat.pile[count:], hand=hand, prisoner=prisoner, laid=seat.laid + cards
            )
            unturned.update(cards)
    return table._replace(seats=tuple(seats)), frozenset(unturned)


def laid_after_flip(game: Game) -> list[int]:
    """How many cards each seat will have on the table after the coming flip."""
    rehearsal = Game.imagine(game.view(), Random(0))
    steps = [step for step in rehearsal.play(FLIP) if isinstance(step.event, LaidDown | Flipped)]
    return [len(seat.laid) for seat in steps[-1].table.seats]
