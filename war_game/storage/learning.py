"""What the games, finished or not, say of each child's answers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from war_game.match import Match
from war_game.players import Family, Player
from war_game.quiz import Attempt, Fact, Topic


@dataclass
class Learning:
    """One child's totals."""

    asked: Counter[Topic] = field(default_factory=Counter)
    right: Counter[Topic] = field(default_factory=Counter)  # at the first try
    missed: Counter[Fact] = field(default_factory=Counter)


class Answers:
    """Running totals of everybody's answers, to which games are added one at a time."""

    def __init__(self) -> None:
        self.by_id: defaultdict[str, Learning] = defaultdict(Learning)

    def add(self, players: Sequence[Player], attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            child = self.by_id[players[attempt.seat].id]
            child.asked[attempt.fact.topic] += 1
            if attempt.misses:
                child.missed[attempt.fact] += 1
            else:
                child.right[attempt.fact.topic] += 1


def learning(
    recorded: Answers, unrecorded: Iterable[Match], family: Family
) -> dict[Player, Learning]:
    """The totals of each person in the family who has any answers or stars."""
    answers = deepcopy(recorded)
    for match in unrecorded:
        answers.add(match.setup.players, match.attempts)
    children = [p for p in family.people if p.id in answers.by_id or p.id in family.stars]
    return {child: answers.by_id[child.id] for child in children}
