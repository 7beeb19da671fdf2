"""A station: the places for one seat's face, name, stacks of cards and share of the battle."""

from typing import NamedTuple

from pygame import FRect

from war_game.rules import Rules
from war_game.rules.options import has_won_piles, takes_prisoners
from war_game.ui.kit.canvas import around
from war_game.ui.kit.pose import CARD_ASPECT, Layer, Pose

CROWN_HEIGHT = 0.3  # the height kept above a face for crowns and stars, in face widths
# A stack is a pile, a prison or a heap. These are the heights, in card widths, of a gain such as
# "+2" above a stack, of the thickness of its cards, and of the score below it.
GAIN, THICKNESS, SCORE = 0.46, 0.28, 0.5
STACK_SPACING = 1.24  # from one stack to the next, in card widths
HEAP_SCALE = 0.72  # a heap's cards are smaller than a pile's, because they lie askew
MAX_STACK_WIDTH = 132


class Home(NamedTuple):
    """The places for a seat's face, name and stacks, which stay put from battle to battle."""

    face: FRect
    nameplate: FRect  # for the name, and the lines under it
    bubble: FRect  # for a rival's speech; on a crowded table it covers the lines under the name
    pile: Pose
    prison: Pose  # where a prisoner lies
    heap: Pose  # where won cards lie, if the rules put them away
    score: FRect  # see `Picture.score`
    gain: FRect  # for the "+2" that a win adds to the score
    hand: FRect  # where a hand is held, if the rules have hands

    def with_back(self, back: str | None) -> "Home":
        """The same home, with this card back on its stacks."""
        return self._replace(pile=self.pile._replace(back=back), heap=self.heap._replace(back=back))

    @property
    def crown_area(self) -> FRect:
        """The space above the face, for crowns and stars."""
        face = self.face
        return FRect(face.x, face.y - face.w * CROWN_HEIGHT, face.w, face.w * CROWN_HEIGHT)

    @property
    def targets(self) -> list[FRect]:
        """The areas in which a click is meant for this seat."""
        stacks = self.pile.rect.unionall([self.prison.rect, self.heap.rect])
        return [self.face.unionall([self.nameplate]), stacks.inflate(24, 48), self.hand]


class Station(NamedTuple):
    """A seat's home, and the places for the cards that it lays in a battle."""

    home: Home
    field: FRect  # for the card that decides the battle
    stake: FRect  # under that, for a war's other cards
    align: int = 0  # where laid cards lie in the field: -1 is left, 0 is centre and 1 is right


Stacks = tuple[Pose, Pose, Pose, FRect, FRect]  # a home's fields from `pile` to `gain`


def stacks(room: FRect, rules: Rules, leftwards: bool = False) -> Stacks:
    """Lay out the pile, the prison and the heap side by side, as large as the room allows.

    A stack that the rules do not use is given the pile's place. The score goes under the heap, or
    under the pile if there is no heap. In a wide room it goes beside them instead.
    """
    prison, heap = takes_prisoners(rules), has_won_piles(rules)
    others, wide = prison + heap, room.w > 2 * room.h
    above, below, after = (0, THICKNESS, STACK_SPACING) if wide else (GAIN, THICKNESS + SCORE, 0)
    across, down = 1 + STACK_SPACING * others + after, above + CARD_ASPECT + below
    width = int(min(room.w / across, room.h / down, MAX_STACK_WIDTH))
    y = room.centery + width * (above - below) / 2

    def at(place: int) -> Pose:
        direction = -1 if leftwards else 1
        x = room.centerx + (STACK_SPACING * place - (across - 1) / 2) * width * (direction)
        return Pose(x, y, width, flipped=0, layer=Layer.PILES)

    prison_pose = at(prison)._replace(flipped=1, layer=Layer.HELD)
    heap_pose = at(others)._replace(width=int(width * HEAP_SCALE)) if heap else at(0)
    score_height = max(width * (0.7 if wide else SCORE), 24)
    score = around((at(others + 1).x, y), width * STACK_SPACING, score_height)
    if not wide:
        score.center = heap_pose.x, heap_pose.rect.bottom + width * (THICKNESS + SCORE / 2)
    top, height = score.top if wide else heap_pose.rect.top - 4 * heap, min(max(width / 3, 22), 40)
    gain = around((score.centerx, top - height * 0.75), height * 1.9, height)
    return at(0), prison_pose, heap_pose, score, gain


def fit_face(room: FRect, largest: float) -> FRect:
    """The largest face that fits at the bottom of the room, with space for a crown above it."""
    across = int(min(room.w, room.h / (1 + CROWN_HEIGHT), largest))
    return FRect(room.centerx - across / 2, room.bottom - across, across, across)
