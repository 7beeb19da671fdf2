"""Shares the table out among the seats and the captions, in one of three arrangements.

Two players sit at the `sides`. More have `lanes`, with their homes along the bottom. Players with
hands sit `facing` each other, at the top and the bottom. All lengths are in stage units.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from war_game.rules import Rules
from war_game.rules.options import has_hands, has_won_piles, takes_prisoners
from war_game.ui.device.window import Point
from war_game.ui.kit.canvas import around
from war_game.ui.table.paint.stations import PERCH, Home, Station, seated_face, stacks

TOP_BAR = 62  # the height kept for the battle's number, the bar of shares and the toolbar
MARGIN, AIR = 12, 14  # the gap at the table's edge, and the gap between neighbours
TWO_STOREYS = 1250  # on a table that is this tall, three or four lanes are put in two rows
NO_HAND = FRect()


class Plan(NamedTuple):
    """Where everything on the table goes, for one set of seats."""

    stations: dict[int, Station]  # by seat
    captions: FRect
    left_over: Point  # where the cards lie that were left over from the deal
    ceiling: float  # no card goes higher up the table than this
    race: FRect | None = None  # for the score, in a duel with hands


class Planner(NamedTuple):
    """Makes the plans for one table."""

    area: FRect
    rules: Rules
    people: Sequence[int]  # the seats that people sit in
    captions: float  # the height that the captions need, when they are above the cards
    plate: float  # the height that a name and the lines under it need

    def plan(self, seated: Sequence[int]) -> Plan:
        area = self.area
        room = FRect(
            area.x + MARGIN, area.y + TOP_BAR, area.w - 2 * MARGIN, area.h - TOP_BAR - MARGIN
        )
        if has_hands(self.rules):
            return self.facing(room, seated)
        above, room = cut_top(room, self.captions)
        at_the_sides = len(seated) == 2 and area.w > area.h
        stations = self.sides(room) if at_the_sides else self.lanes(room, len(seated))
        by_seat = dict(zip(seated, stations, strict=True))
        return Plan(
            by_seat, above.inflate(-150, 0).move(0, -4), (above.x + 32, above.y + 34), room.top
        )

    @property
    def extra_stacks(self) -> int:
        """How many stacks each seat has besides its pile."""
        return takes_prisoners(self.rules) + has_won_piles(self.rules)

    def sides(self, room: FRect) -> list[Station]:
        """Each home is a column at one side, and the two cards meet in the middle."""
        width = min(0.19 * room.w, 300) + 44 * bool(self.extra_stacks)
        stations = []
        for half, lean in zip(columns(room, 2), (1, -1), strict=True):
            column = around(half.center, width, min(half.h, 660))
            column.x = half.left if lean > 0 else half.right - width
            bubble, rest = cut_top(column, 50)
            face = around((column.centerx, rest.top + 10 + column.h / 8), *[int(column.h / 4)] * 2)
            plate = FRect(column.x, face.bottom + 10, width, self.plate)
            below = FRect(column.x + 8, plate.bottom, width - 16, column.bottom - plate.bottom)
            home = Home(face, plate, bubble, *stacks(below, self.rules, lean < 0), NO_HAND)
            battle = half.move_to(w=half.w - width).move(width * (lean > 0), 0).inflate(-2 * AIR, 0)
            battle = battle.inflate(-6, -AIR).move(-3 * lean, AIR / 2)  # room for a card's glow
            stations.append(Station(home, *field_and_stake(battle), lean))
        return stations

    def lanes(self, room: FRect, seats: int) -> list[Station]:
        """Each seat has a strip from the captions down to its home.

        On a tall table the third and fourth seats have a second row, with their homes at its top.
        """
        if seats == 2 or self.area.h < TWO_STOREYS:
            return [self.lane(lane, upper=False) for lane in columns(room, seats)]
        top, bottom = cut_top(room, room.h / 2)
        lower = [self.lane(lane, upper=False) for lane in columns(bottom, 2)]
        return lower + [self.lane(lane, upper=True) for lane in columns(top, seats - 2)]

    def lane(self, lane: FRect, upper: bool) -> Station:
        height = self.plate + min(0.24 * lane.h, 0.62 * lane.w, 220)
        if upper:
            home, battle = cut_top(lane, height)
        else:
            battle, home = cut_top(lane, lane.h - height)
        return Station(self.home(home), *field_and_stake(battle.inflate(-2 * AIR, -AIR).move(0, 3)))

    def facing(self, room: FRect, seated: Sequence[int]) -> Plan:
        """People sit at the bottom and rivals at the top, as far as that keeps the rows even.

        A person who plays alone has all of the bottom. The captions go at the left of the battle.
        In a duel there is as much room again at its right, which is kept for the score.
        """
        order = sorted(seated, key=lambda seat: seat not in self.people)
        alone = sum(seat in self.people for seat in seated) == 1
        near = 1 if alone else len(seated) // 2
        depth = min(0.21 * room.h, 220)
        roomy = depth + self.plate / 2  # a row that has its plates underneath needs more
        top, rest = cut_top(room, depth if len(seated) - near == 1 else roomy)
        middle, bottom = cut_top(rest, rest.h - (depth if near == 1 else roomy))
        strips = [*columns(bottom, near), *columns(top, len(seated) - near)]
        homes = {seat: self.home(strip) for seat, strip in zip(order, strips, strict=True)}

        fields, stakes = field_and_stake(middle.inflate(0, -2 * AIR).move(0, 4), share=0.73)
        beside = 540 if len(seated) == 2 else 240  # the least for the captions, and any score
        width = min((fields.h * 0.72 + 2 * AIR) * len(seated), fields.w - beside)
        left = max(
            fields.centerx - width / 2, min(fields.x + 300, fields.right - width - beside + 240)
        )
        captions = fields.move_to(w=left - fields.x).inflate(-2 * AIR, 0)
        fields = fields.move_to(x=left, w=width)
        stakes = stakes if len(seated) == 2 else stakes.move_to(x=left, w=width)
        leans = (1, -1) if len(seated) == 2 else (0,) * len(seated)
        places = zip(columns(fields, len(seated)), columns(stakes, len(seated)), leans, strict=True)
        stations = {
            seat: Station(homes[seat], field.inflate(-2 * AIR, 0), stake.inflate(-AIR, 0), lean)
            for seat, (field, stake, lean) in zip(seated, places, strict=True)
        }
        race = fields.move_to(x=fields.right, w=room.right - fields.right).inflate(-AIR, 0)
        left_over = captions.x + 28, stakes.centery - 12
        return Plan(stations, captions, left_over, room.top, race if len(seated) == 2 else None)

    def home(self, room: FRect) -> Home:
        """A home in a row: the face, then any hand, then the stacks.

        The plate is underneath them, unless the row is long enough to have it beside the face.
        """
        room, hands = room.inflate(-AIR, 0), has_hands(self.rules)
        if hands and room.w > 800:
            left, right = (room.move_to(w=min(0.3 * room.w, 380)) for _ in range(2))
            right.right = room.right
            across = min(room.h / (1 + PERCH), left.w - 170)  # which leaves room for a habit
            face = seated_face(left.move_to(w=across).move(8, -8), room.h)
            plate = around(face.center, min(left.w - face.w - AIR, 220), self.plate)
            plate.left = face.right + AIR
            bubble = FRect(plate.x, room.top, left.right - plate.x, plate.top - room.top - 8)
            hand = around(room.center, room.w - 2 * left.w, room.h)
            return Home(face, plate, bubble, *stacks(right.inflate(-2 * AIR, 0), self.rules), hand)
        row, plate = cut_top(room, room.h - self.plate)
        # Each part's natural width, in row heights. They all shrink alike if the row is too short.
        wants = 0.77, 1.5 * hands, 0.4 + 0.47 * self.extra_stacks
        gaps = AIR * (1 + hands)
        scale = min(row.h, (row.w - gaps) / sum(wants))
        face, hand, piles = (row.move_to(w=want * scale) for want in wants)
        face.left = row.centerx - (scale * sum(wants) + gaps) / 2
        hand.left = face.right + AIR
        piles.left = face.right + hand.w + gaps
        face = seated_face(face.move(0, -6).inflate(0, -4), face.w)
        return Home(face, plate, plate, *stacks(piles, self.rules), hand if hands else NO_HAND)


def field_and_stake(battle: FRect, share: float = 0.76) -> tuple[FRect, FRect]:
    """Divide the room for a battle. The stake keeps its room when empty, so no card shrinks."""
    battle = around(battle.center, battle.w, min(battle.h, 760))
    field, stake = cut_top(battle, battle.h * share)
    return field.move_to(h=field.h - AIR), stake


def cut_top(rect: FRect, height: float) -> tuple[FRect, FRect]:
    """The top of a rectangle, to this height, and the rest of it."""
    return rect.move_to(h=height), FRect(rect.x, rect.y + height, rect.w, rect.h - height)


def columns(rect: FRect, count: int) -> list[FRect]:
    """The rectangle cut into equal columns, from left to right."""
    width = rect.w / count
    return [FRect(rect.x + place * width, rect.y, width, rect.h) for place in range(count)]
