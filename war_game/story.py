"""The story of a game, for the result screen and the records."""

from typing import NamedTuple

from war_game.rules import Step, Table


class War(NamedTuple):
    battle: int
    pot: int


class Comeback(NamedTuple):
    seat: int
    low: int
    high: int


class Story:
    """Follows a game step by step, and keeps the figures worth telling afterwards."""

    def __init__(self, dealt: Table) -> None:
        self.counts = [holdings(dealt)]  # after the deal, and after each battle
        self.wars: list[War] = []
        self.biggest_pot = 0
        self._pot = 0  # of the battle being fought, at its fullest
        self._war = False

    @property
    def battles(self) -> int:
        return len(self.counts) - 1

    @property
    def biggest_war(self) -> int:
        return max((war.pot for war in self.wars), default=0)

    def add(self, step: Step) -> None:
        table = step.table
        self._pot = max(self._pot, len(table.pot))
        self._war |= table.war_round > 0
        if table.battles > self.battles:
            self.counts.append(holdings(table))
            self.biggest_pot = max(self.biggest_pot, self._pot)
            if self._war:
                self.wars.append(War(table.battles, self._pot))
            self._pot, self._war = 0, False

    def best_comeback(self) -> Comeback | None:
        """The longest climb by anyone who had fallen below their share of the deal."""
        best, longest = None, 0
        for seat, counts in enumerate(zip(*self.counts, strict=True)):
            low = counts[0]
            for count in counts:
                low = min(low, count)
                if low < counts[0] and count - low > longest:
                    best, longest = Comeback(seat, low, count), count - low
        return best


def holdings(table: Table) -> tuple[int, ...]:
    """Each seat's cards, counting those that it has on the table."""
    return tuple(seat.cards + len(seat.laid) for seat in table.seats)
