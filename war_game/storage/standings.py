"""What the records add up to."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from war_game.storage.records import Record


class Tally(NamedTuple):
    name: str
    games: int
    wins: int


class Rivalry(NamedTuple):
    leader: str
    wins: int
    losses: int
    rival: str


class Standings:
    def __init__(self, records: Iterable[Record]) -> None:
        games: Counter[str] = Counter()
        wins: Counter[str] = Counter()
        beat: Counter[tuple[str, str]] = Counter()
        fair = []
        self.games = 0
        for record in records:
            self.games += 1
            for name in record.names:
                games[name] += 1
            if record.winner is not None:
                winner = record.names[record.winner]
                wins[winner] += 1
                for name in record.names:
                    if name != winner:
                        beat[winner, name] += 1
            if not record.chosen and record.reason != "stopped":
                fair.append(record)

        self.tallies = sorted(
            (Tally(name, played, wins[name]) for name, played in games.items()),
            key=lambda tally: (-tally.wins, -tally.games),
        )
        self.rivalries = sorted(
            (
                Rivalry(one, won, beat[other, one], other)
                for (one, other), won in beat.items()
                if (won, other) > (beat[other, one], one)  # each pair once, leader first
            ),
            key=lambda rivalry: -rivalry.wins - rivalry.losses,
        )
        self.longest = max(fair, key=lambda record: record.battles, default=None)
        self.shortest = min(fair, key=lambda record: record.battles, default=None)
        wars = [record for record in fair if record.biggest_war]
        self.biggest_war = max(wars, key=lambda record: record.biggest_war, default=None)
