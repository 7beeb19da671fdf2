"""What the records add up to."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from war_game.computer import Level
from war_game.players import Family, Player
from war_game.rules.options import has_choices
from war_game.storage import version_1
from war_game.storage.records import Record


class Contender(NamedTuple):
    """Who a line is about: a person, or a rival at one level."""

    player: Player
    level: Level | None = None  # in games with nothing to choose, levels play alike


class Standing(NamedTuple):
    who: Contender
    games: int
    wins: int


class Rivalry(NamedTuple):
    leader: Contender
    wins: int
    losses: int
    other: Contender


class Standings:
    """Whoever has been removed from the family is left out, but their games still count."""

    def __init__(self, records: Iterable[Record], family: Family) -> None:
        games: Counter[Contender] = Counter()
        wins: Counter[Contender] = Counter()
        beat: Counter[tuple[Contender, Contender]] = Counter()
        known = {person.id: person for person in family.people}
        fair = []
        self.games = 0

        def contender(player: Player, record: Record) -> Contender:
            levelled = (
                player.computer and has_choices(record.rules) and player != version_1.COMPUTER
            )
            return Contender(
                known.setdefault(player.id, player), player.level if levelled else None
            )

        for record in records:
            self.games += 1
            seats = [contender(player, record) for player in record.players]
            listed = dict.fromkeys(who for who in seats if who.player.id not in family.removed)
            games.update(listed.keys())
            if record.winner is not None and (winner := seats[record.winner]) in listed:
                wins[winner] += 1
                beat.update((winner, other) for other in listed if other != winner)
            if not record.deal_picked and record.reason != "stopped":
                fair.append(record)

        self.tallies = sorted(
            (Standing(who, played, wins[who]) for who, played in games.items()),
            key=lambda tally: (tally.who.player.computer, -tally.wins, -tally.games),
        )
        place = {tally.who: number for number, tally in enumerate(self.tallies)}
        self.rivalries = sorted(
            (
                Rivalry(one, won, beat[other, one], other)
                for (one, other), won in beat.items()
                if (won, place[other]) > (beat[other, one], place[one])  # once, leader first
            ),
            key=lambda rivalry: -rivalry.wins - rivalry.losses,
        )
        self.longest = max(fair, key=lambda record: record.battles, default=None)
        self.shortest = min(fair, key=lambda record: record.battles, default=None)
        wars = [record for record in fair if record.biggest_war]
        self.biggest_war = max(wars, key=lambda record: record.biggest_war, default=None)
