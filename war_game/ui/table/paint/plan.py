"""Divides the table among the seats and the captions, in one of four arrangements.

Two players sit at the `sides`. More have `lanes`, with their homes along the bottom. With hands,
two players sit `facing` each other, and more sit in the `corners`. All lengths are in canvas units.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from war_game.rules import Rules
from war_game.rules.options import has_hands, has_won_piles, takes_prisoners
from war_game.ui.kit.canvas import around
from war_game.ui.table.paint.stations import CROWN_HEIGHT, Home, Station, fit_face, stacks

TOP_BAR = 62  # the height kept for the battle's number, the bar of card shares and the toolbar
MARGIN, GAP = 12, 14  # the gap at the table's edge, and the gap between neighbours
NAME_HEIGHT, NOTE_HEIGHT = 28, 22  # a name, and each line under it
TWO_ROWS_HEIGHT = 1250  # on a table this tall, three or four lanes are put in two rows
SCOREBOARD_WIDTH = 240
NOWHERE = FRect()


class Plan(NamedTuple):
    """Where everything on the table goes, for one set of seats."""

    stations: dict[int, Station]  # by seat
    captions: FRect
    ceiling: float  # no card goes higher up the table than this
    briefing: FRect  # the briefing's area, until play begins
    briefing_captions: FRect  # the captions' area while the briefing is visible
    scoreboard: FRect = NOWHERE  # used only in a game with hands


class Planner(NamedTuple):
    """Makes the plans for one table."""

    area: FRect
    rules: Rules
    people: Sequence[int]  # the seats that people sit in
    captions: float  # the height that the captions need, when they are above the cards
    nameplate: float  # the height that a name and the lines under it need

    def plan(self, seated: Sequence[int]) -> Plan:
        area = self.area
        room = FRect(
            area.x + MARGIN, area.y + TOP_BAR, area.w - 2 * MARGIN, area.h - TOP_BAR - MARGIN
        )
        if has_hands(self.rules):
            return self.facing(room, seated) if len(seated) == 2 else self.corners(room, seated)
        above, room = cut_top(room, self.captions)
        at_the_sides = len(seated) == 2 and area.w > area.h
        stations = self.sides(room) if at_the_sides else self.lanes(room, len(seated))
        by_seat = dict(zip(seated, stations, strict=True))
        captions, fields = above.inflate(-150, 0).move(0, -4), [it.field for it in stations]
        briefing = fields[0].unionall([*fields, *(it.stake for it in stations)])
        return Plan(by_seat, captions, room.top, briefing, captions)

    @property
    def extra_stacks(self) -> int:
        """How many stacks each seat has besides its pile."""
        return takes_prisoners(self.rules) + has_won_piles(self.rules)

    def sides(self, room: FRect) -> list[Station]:
        """Each home is a column at one side, and the two cards meet in the middle."""
        width = min(0.19 * room.w, 300) + 44 * bool(self.extra_stacks)
        stations = []
        for half, align in zip(columns(room, 2), (1, -1), strict=True):
            column = around(half.center, width, min(half.h, 660))
            column.x = half.left if align > 0 else half.right - width
            bubble, rest = cut_top(column, 50)
            face = around((column.centerx, rest.top + 10 + column.h / 8), *[int(column.h / 4)] * 2)
            plate = FRect(column.x, face.bottom + 10, width, self.nameplate)
            below = FRect(column.x + 8, plate.bottom, width - 16, column.bottom - plate.bottom)
            home = Home(face, plate, bubble, *stacks(below, self.rules, align < 0), NOWHERE)
            shift = width * (align > 0)
            battle = half.move_to(w=half.w - width).move(shift, 0).inflate(-2 * GAP, 0)
            battle = battle.inflate(-6, -GAP).move(-3 * align, GAP / 2)  # room for a card's glow
            stations.append(Station(home, *field_and_stake(battle), align))
        return stations

    def lanes(self, room: FRect, seats: int) -> list[Station]:
        """Each seat has a strip from the captions down to its home.

        On a tall table the third and fourth seats have a second row, with their homes at its top.
        """
        if seats == 2 or self.area.h < TWO_ROWS_HEIGHT:
            return [self.lane(lane, upper=False) for lane in columns(room, seats)]
        top, bottom = cut_top(room, room.h / 2)
        lower = [self.lane(lane, upper=False) for lane in columns(bottom, 2)]
        return lower + [self.lane(lane, upper=True) for lane in columns(top, seats - 2)]

    def lane(self, lane: FRect, upper: bool) -> Station:
        height = self.nameplate + min(0.24 * lane.h, 0.62 * lane.w, 220)
        if upper:
            home, battle = cut_top(lane, height)
        else:
            battle, home = cut_top(lane, lane.h - height)
        return Station(self.home(home), *field_and_stake(battle.inflate(-2 * GAP, -GAP).move(0, 3)))

    def home(self, room: FRect) -> Home:
        """A home with the face and the stacks side by side, and the plate under them."""
        row, plate = cut_top(room.inflate(-GAP, 0), room.h - self.nameplate)
        # Each part's natural width, in row heights. They shrink alike if the row is too short.
        wants = 0.77, 0.4 + 0.47 * self.extra_stacks
        scale = min(row.h, (row.w - GAP) / sum(wants))
        face, piles = (row.move_to(w=want * scale) for want in wants)
        face.left = row.centerx - (scale * sum(wants) + GAP) / 2
        piles.left = face.right + GAP
        face = fit_face(face.move(0, -6).inflate(0, -4), face.w)
        return Home(face, plate, under_the_name(plate), *stacks(piles, self.rules), NOWHERE)

    def facing(self, room: FRect, seated: Sequence[int]) -> Plan:
        """Two seats face each other, with a person at the bottom and the battle between them."""
        near, far = sorted(seated, key=lambda seat: seat not in self.people)
        depth = min(0.21 * room.h, 220)
        top, rest = cut_top(room, depth)
        middle, bottom = cut_top(rest, rest.h - depth)
        homes = {near: self.wide_home(bottom), far: self.wide_home(top)}
        middle = middle.inflate(0, -GAP).move(0, 2)
        battle = around(middle.center, min(middle.h * 1.05 + 4 * GAP, middle.w - 560), middle.h)
        captions = middle.move_to(w=battle.left - middle.left)
        scoreboard = captions.move_to(x=battle.right)
        stations = {
            seat: Station(homes[seat], *field_and_stake(half.inflate(-GAP, -GAP), 0.73), align)
            for seat, half, align in zip(seated, columns(battle, 2), (1, -1), strict=True)
        }
        height = min(0.33 * captions.h, 150)
        briefing_captions, briefing = cut_top(captions.inflate(-GAP, 0), height)
        captions = captions.inflate(-GAP, -2 * GAP)
        return Plan(stations, captions, room.top, briefing, briefing_captions, scoreboard)

    def wide_home(self, room: FRect) -> Home:
        """A home as wide as the table: the face and the plate, the hand, and then the stacks."""
        room = room.inflate(-GAP, 0)
        left, right = (room.move_to(w=min(0.3 * room.w, 380)) for _ in range(2))
        right.right = room.right
        across = min(room.h / (1 + CROWN_HEIGHT), left.w - 180)  # leaves room for the rival's habit
        face = fit_face(left.move_to(w=across).move(8, -8), room.h)
        plate = around(face.center, min(left.w - face.w - GAP, 220), self.nameplate)
        plate.left = face.right + GAP
        bubble = FRect(plate.x, room.top, left.right - plate.x, plate.top - room.top - 8)
        hand = around(room.center, room.w - 2 * left.w, room.h)
        return Home(face, plate, bubble, *stacks(right.inflate(-2 * GAP, 0), self.rules), hand)

    def corners(self, room: FRect, seated: Sequence[int]) -> Plan:
        """The seats go clockwise from the first person's, which is at the bottom."""
        above, room = cut_top(room, self.captions)
        top, bottom = cut_top(room, room.h / 2)
        (top_left, top_right), (bottom_left, bottom_right) = columns(top, 2), columns(bottom, 2)
        if len(seated) == 3:
            bottom_left.centerx = room.centerx - bottom_left.w / 3
        first = next((place for place, seat in enumerate(seated) if seat in self.people), 0)
        clockwise = *seated[first:], *seated[:first]
        places = bottom_left, top_left, top_right, bottom_right
        quarters = dict(zip(clockwise, places, strict=False))
        stations = {seat: self.corner(quarters[seat], room) for seat in seated}
        scoreboard = (
            above.move_to(w=SCOREBOARD_WIDTH, right=above.right).inflate(0, -GAP).move(0, -4)
        )
        free = above.w - SCOREBOARD_WIDTH
        spare = min(max(free - 700, 0), SCOREBOARD_WIDTH)  # to centre the captions
        captions = FRect(above.x + spare, above.y - 4, free - spare, above.h)
        above = above.inflate(0, -6).move(0, -5)
        briefing = above.move_to(w=0.7 * above.w, right=above.right)
        briefing_captions = above.move_to(w=0.29 * above.w)
        captions = captions.inflate(-GAP, 0)
        return Plan(stations, captions, room.top, briefing, briefing_captions, scoreboard)

    def corner(self, quarter: FRect, table: FRect) -> Station:
        """A corner's station, with its laid cards towards the centre and its home at the edge."""
        own, battle = quarter.move_to(w=0.66 * quarter.w), quarter.move_to(w=0.34 * quarter.w)
        if quarter.centerx < table.centerx:
            battle.left = own.right
        else:
            own.left = battle.right
        own, depth = around(own.center, own.w - GAP, min(own.h, 360)), max(self.nameplate + 14, 96)
        if quarter.centery < table.centery:
            row, hand = cut_top(own, depth)
        else:
            hand, row = cut_top(own, own.h - depth)
        face = fit_face(row.move_to(w=0.2 * row.w).move(0, -16), 72)
        piles = row.move_to(w=0.13 * row.w * (1 + self.extra_stacks), right=row.right)
        plate = FRect(face.right + 4, 0, min(piles.left - face.right - 8, 200), self.nameplate)
        plate.bottom = row.bottom
        hand = cut_top(hand, 24)[1]  # leaving room for the tags
        home = Home(face, plate, under_the_name(plate), *stacks(piles, self.rules), hand)
        return Station(home, *field_and_stake(battle.inflate(-GAP, -GAP), 0.7))


def under_the_name(plate: FRect) -> FRect:
    return cut_top(plate, NAME_HEIGHT + 9)[1]


def field_and_stake(battle: FRect, share: float = 0.76) -> tuple[FRect, FRect]:
    """Split a battle's room in two. An empty stake keeps its room, so a war shrinks no card."""
    battle = around(battle.center, battle.w, min(battle.h, 760))
    field, stake = cut_top(battle, battle.h * share)
    return field.move_to(h=field.h - GAP), stake


def cut_top(rect: FRect, height: float) -> tuple[FRect, FRect]:
    """The top of a rectangle, to this height, and the rest of it."""
    return rect.move_to(h=height), FRect(rect.x, rect.y + height, rect.w, rect.h - height)


def columns(rect: FRect, count: int) -> list[FRect]:
    """The rectangle cut into equal columns, from left to right."""
    width = rect.w / count
    return [FRect(rect.x + place * width, rect.y, width, rect.h) for place in range(count)]
