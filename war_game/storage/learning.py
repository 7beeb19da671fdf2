"""What the games, finished or not, say of each child's answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from war_game.match import Fact, Match, Topic
from war_game.players import Family, Player
from war_game.storage.records import Record


@dataclass
class Learning:
    asked: Counter[Topic] = field(default_factory=Counter)
    right: Counter[Topic] = field(default_factory=Counter)  # at the first try
    missed: Counter[Fact] = field(default_factory=Counter)


def learning(games: Iterable[Record | Match], family: Family) -> dict[Player, Learning]:
    """For those of the family who have been asked anything."""
    by_id: defaultdict[str, Learning] = defaultdict(Learning)
    for game in games:
        players = game.setup.players if isinstance(game, Match) else game.players
        for attempt in game.attempts:
            child = by_id[players[attempt.seat].id]
            child.asked[attempt.fact.topic] += 1
            if attempt.misses:
                child.missed[attempt.fact] += 1
            else:
                child.right[attempt.fact.topic] += 1
    return {person: by_id[person.id] for person in family.people if person.id in by_id}
