"""A station: the places for one seat's face, name, stacks of cards and share of the battle."""

from typing import NamedTuple

from pygame import FRect

from war_game.rules import Rules
from war_game.rules.options import has_won_piles, takes_prisoners
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import TALL, Layer, Pose

PERCH = 0.3  # the height kept above a face for crowns and stars, in face widths
# A stack is a pile, a prison or a heap. These are the heights, in card widths, of a gain such as
# "+2" above a stack, of the thickness of its cards, and of a count below it.
GAIN, THICKNESS, COUNT = 0.46, 0.28, 0.5
APART = 1.24  # from one stack to the next, in card widths
ASKEW = 0.72  # a heap's cards are this much smaller than a pile's, because they lie askew
LARGEST_STACK = 132  # the greatest width of a stack's cards


class Home(NamedTuple):
    """Where a seat's own things are, which stay put from battle to battle."""

    face: FRect
    plate: FRect  # for the name, and the lines under it
    bubble: FRect  # for a rival's speech; on a crowded table it covers the lines under the name
    pile: Pose
    prison: Pose  # where a prisoner lies
    heap: Pose  # where won cards lie, if the rules put them away
    figure: FRect  # for the count of the seat's cards (see `Picture.figure`)
    gain: FRect  # for the "+2" that a win adds to that figure
    hand: FRect  # where a hand is held, if the rules have hands

    def backed(self, back: str | None) -> "Home":
        """The same home, with this card back on its stacks."""
        return self._replace(pile=self.pile._replace(back=back), heap=self.heap._replace(back=back))

    @property
    def perch(self) -> FRect:
        """The space above the face, for crowns and stars."""
        face = self.face
        return FRect(face.x, face.y - face.w * PERCH, face.w, face.w * PERCH)

    @property
    def targets(self) -> list[FRect]:
        """The areas in which a click is meant for this seat."""
        stacks = self.pile.rect.unionall([self.prison.rect, self.heap.rect])
        return [self.face.unionall([self.plate]), stacks.inflate(24, 48), self.hand]


class Station(NamedTuple):
    """A seat's home, and the places for the cards that it lays in a battle."""

    home: Home
    field: FRect  # for the card that decides the battle
    stake: FRect  # under that, for a war's other cards
    lean: int = 0  # laid cards keep to the right edge if this is 1, the left if -1, else the middle


Stacks = tuple[Pose, Pose, Pose, FRect, FRect]  # a home's fields from `pile` to `gain`


def stacks(room: FRect, rules: Rules, leftwards: bool = False) -> Stacks:
    """The pile, the prison and the heap, side by side and as large as fits the room.

    One that the rules have no use for takes no room, and is given the pile's place. The count goes
    with the heap, or else with the pile: under it, unless the room is long enough to have it after.
    """
    prison, heap = takes_prisoners(rules), has_won_piles(rules)
    others, long = prison + heap, room.w > 2 * room.h
    above, below, after = (0, THICKNESS, APART) if long else (GAIN, THICKNESS + COUNT, 0)
    across, down = 1 + APART * others + after, above + TALL + below
    width = int(min(room.w / across, room.h / down, LARGEST_STACK))
    y = room.centery + width * (above - below) / 2

    def at(place: int) -> Pose:
        x = room.centerx + (APART * place - (across - 1) / 2) * width * (-1 if leftwards else 1)
        return Pose(x, y, width, turn=0, layer=Layer.PILES)

    prison_pose = at(prison)._replace(turn=1, layer=Layer.HELD)
    heap_pose = at(others)._replace(width=int(width * ASKEW)) if heap else at(0)
    figure = around((at(others + 1).x, y), width * APART, max(width * (0.7 if long else COUNT), 24))
    if not long:
        figure.center = heap_pose.x, heap_pose.rect.bottom + width * (THICKNESS + COUNT / 2)
    top, height = figure.top if long else heap_pose.rect.top - 4 * heap, min(max(width / 3, 22), 40)
    gain = around((figure.centerx, top - height * 0.75), height * 1.9, height)
    return at(0), prison_pose, heap_pose, figure, gain


def seated_face(room: FRect, largest: float) -> FRect:
    """The largest face that fits the room with its perch above it, resting on the room's floor."""
    across = int(min(room.w, room.h / (1 + PERCH), largest))
    return FRect(room.centerx - across / 2, room.bottom - across, across, across)
