"""What the script reads off a table, and how it shows one that is ahead of the rules."""

from war_game.rules import Card, Rules, Table
from war_game.ui.table.paint.picture import NONE, Cards, holdings

LaidAhead = dict[int, int]  # for each seat that has laid ahead of the flip, its cards on the table


def still_in(table: Table, rules: Rules) -> tuple[int, ...]:
    """Those who have cards. A winner is not left alone at the table."""
    seats = tuple(seat for seat, cards in enumerate(holdings(table)) if cards)
    return seats if len(seats) > 1 and not rules.one_pass else tuple(range(len(table.seats)))


def face_down(table: Table) -> Cards:
    return NONE if table.shown else frozenset(card for seat in table.seats for card in seat.down)


def superseded(table: Table) -> Cards:
    """The face-up cards that no longer count."""
    return (
        frozenset(table.pot) - face_down(table) - {c for seat in table.seats for c in seat.turned}
    )


def beaten(table: Table, winner: int) -> Cards:
    return frozenset(table.pot) - set(table.seats[winner].laid)


def lay_ahead(table: Table, early: LaidAhead) -> tuple[Table, Cards]:
    """The table with cards laid ahead of the flip, and those of them that are face down."""
    seats, unturned = list(table.seats), set[Card]()
    for number, seat in enumerate(seats):
        if seat.said_prisoner and seat.prisoner and not table.pot:
            seats[number] = seat._replace(prisoner=None, laid=(seat.prisoner,))
        elif seat.said:
            hand = tuple(card for card in seat.hand if card is not seat.said)
            seats[number] = seat._replace(hand=hand, laid=(seat.said,))
        elif (count := early.get(number, 0) - len(seat.laid)) > 0:
            ahead = (*seat.pile, *seat.hand, *filter(None, [seat.prisoner]))[:count]
            hand = tuple(card for card in seat.hand if card not in ahead)
            prisoner = None if seat.prisoner in ahead else seat.prisoner
            seats[number] = seat._replace(
                pile=seat.pile[count:], hand=hand, prisoner=prisoner, laid=seat.laid + ahead
            )
            unturned.update(ahead)
    return table._replace(seats=tuple(seats)), frozenset(unturned)
