"""Totals from the records: each player's wins, the rivalries, and the record-setting games."""

from collections import Counter
from typing import NamedTuple

from war_game.computer import Level
from war_game.family.players import COURT, Family, Player
from war_game.play.earnings import may_set_records
from war_game.rules.options import has_choices
from war_game.storage.records import Record


class Contender(NamedTuple):
    """Who a row of the standings is about: a person, or a rival at one level."""

    player: Player
    level: Level | None = None  # None in the court, and in games with nothing to choose


class Standing(NamedTuple):
    who: Contender
    games: int
    wins: int


class Rivalry(NamedTuple):
    leader: Contender
    wins: int
    losses: int
    other: Contender


Key = tuple[str, Level | None]  # a contender's id and level, which outlast a change of name or face


class Totals:
    """Running totals of who has played and beaten whom, to which games are added one at a time."""

    def __init__(self) -> None:
        self.games: set[tuple[str, int, int]] = set()  # each game's `Record.identity`
        self.players: dict[str, Player] = {}  # by id, each as in their latest game
        self.played: Counter[Key] = Counter()
        self.won: Counter[Key] = Counter()
        self.beat: Counter[tuple[Key, Key]] = Counter()
        self.longest: Record | None = None
        self.shortest: Record | None = None
        self.biggest_war: Record | None = None

    def add(self, record: Record) -> None:
        """Count a game, unless it has been counted already."""
        if record.identity in self.games:
            return
        self.games.add(record.identity)
        self.players |= {player.id: player for player in record.players}
        seats = [contender_key(player, record) for player in record.players]
        listed = dict.fromkeys(seats).keys()  # version 1's computer players all share one key
        self.played.update(listed)
        if record.winner is not None:
            winner = seats[record.winner]
            self.won[winner] += 1
            self.beat.update((winner, other) for other in listed if other != winner)
        if not may_set_records(record.reason, record.deal_picked):
            return
        if record.biggest_war > (self.biggest_war.biggest_war if self.biggest_war else 0):
            self.biggest_war = record
        if record.minutes:
            return  # the clock set its length, so it is neither the longest nor the shortest
        if not self.longest or record.battles > self.longest.battles:
            self.longest = record
        if not self.shortest or record.battles < self.shortest.battles:
            self.shortest = record


def contender_key(player: Player, record: Record) -> Key:
    has_level = player.id in COURT and has_choices(record.rules)
    return player.id, player.level if has_level and not record.court else None


class Standings:
    """The totals as the Records screen lists them, with everybody's present name and face.

    A person who has left the family is not listed, but games against them still count for others.
    """

    def __init__(self, totals: Totals, family: Family) -> None:
        who = {
            (id, level): Contender(family.current(totals.players[id]), level)
            for id, level in totals.played
            if family.has(totals.players[id])
        }
        pairs = ((who.get(one), who.get(other), won) for (one, other), won in totals.beat.items())
        beat = Counter({(one, other): won for one, other, won in pairs if one and other})
        self.tallies = sorted(
            (Standing(who[key], totals.played[key], totals.won[key]) for key in who),
            key=lambda tally: (tally.who.player.computer, -tally.wins, -tally.games),
        )
        place = {tally.who: number for number, tally in enumerate(self.tallies)}
        self.rivalries = sorted(
            (
                Rivalry(one, won, beat[other, one], other)
                for (one, other), won in beat.items()
                if (won, place[other]) > (beat[other, one], place[one])  # each pair once
            ),
            key=lambda rivalry: -rivalry.wins - rivalry.losses,
        )
