"""The twelve prizes. Each person wins them in the same order, by rungs of the court or by stars."""

from bisect import bisect_right
from typing import Literal, NamedTuple

from war_game.family.players import ANIMALS, RARE, Face, Family, Player

Kind = Literal["back", "felt", "face"]


class Prize(NamedTuple):
    kind: Kind
    id: str
    stars: int  # the stars needed to win the prize


# With four at the table a child earns about five stars a game, and her first prizes must still
# come a game or two apart.
PRIZES = (
    Prize("back", "sunrise", 4),
    Prize("felt", "plum", 10),
    Prize("face", "tiger", 18),
    Prize("back", "ocean", 30),
    Prize("felt", "teal", 45),
    Prize("face", "octopus", 65),
    Prize("back", "honey", 90),
    Prize("felt", "walnut", 120),
    Prize("face", "unicorn", 160),
    Prize("felt", "midnight", 210),
    Prize("face", "dragon", 280),
    Prize("back", "royal", 360),
)


def won_by(person: Player, family: Family) -> tuple[Prize, ...]:
    by_stars = bisect_right([prize.stars for prize in PRIZES], family.stars(person))
    return PRIZES[: max(family.climbed.get(person.id, 0), by_stars)]


def locked(kind: Kind, family: Family, *people: Player) -> set[str]:
    """The prizes of this kind that the family does not share, and none of these people has won."""
    usable = max([family.shared_prizes, *(len(won_by(person, family)) for person in people)])
    return {prize.id for prize in PRIZES[max(usable, 0) :] if prize.kind == kind}


def animals(family: Family, *people: Player) -> list[Face]:
    """The faces to choose from: the usual animals, and any that are shared or these people won."""
    to_win = locked("face", family, *people)
    return [face for face in (*ANIMALS, *RARE) if face not in to_win]
