"""A beat, and what is heard during it."""

from collections.abc import Iterator
from typing import NamedTuple

from war_game.ui.table.paint.picture import IMPACT, Cards, Moment, Picture, Timing

DEALT = 16  # the cards of a deal that are heard
ROLL_EVERY = 0.2  # seconds from one piece of a drum roll to the next
# The moments whose own sound waits for the cards, and for what share of their move.
WAITS = {"verdict": IMPACT, "steal": IMPACT, "chant": 1, "capture": 1}


class Beat(NamedTuple):
    """One thing that is seen to happen: the picture that it leads to, and how long that takes.

    Cards make their own noises. `sound` is anything more, and comes from `seat` if there is one.
    """

    picture: Picture
    timing: Timing
    sound: str = ""
    moment: Moment = ""
    seat: int | None = None


class Sound(NamedTuple):
    at: float  # seconds into its beat
    name: str
    seat: int | None = None
    gain: float = 1


def sounds(before: Picture, beat: Beat) -> list[Sound]:
    """All that is heard on the way from a picture to the beat's."""
    after, timing = beat.picture, beat.timing
    heard = list(cards(before, after, timing) if before.dealt else deal(after, timing))
    if beat.sound:
        heard += [Sound(timing.move * WAITS.get(beat.moment, 0), beat.sound, beat.seat)]
    if beat.moment == "roll":
        heard += roll(timing.total, start=0.8 if before.unturned else 0.4)
    return heard


def deal(table: Picture, timing: Timing) -> Iterator[Sound]:
    for card in range(DEALT):
        seat = table.seated[card % len(table.seated)]
        yield Sound(timing.landing(card, DEALT), "deal", seat)


def cards(before: Picture, after: Picture, timing: Timing) -> Iterator[Sound]:
    """They are read off the two pictures, so what is heard is always what is seen."""
    if before.resting and not after.resting:
        yield Sound(0, "sweep", before.winner)
    turning = face_up(after) - face_up(before)
    if turning:
        yield Sound(0, "flip")
    moving = turning | (set(after.table.pot) - set(before.table.pot))
    seats = [number for number, seat in enumerate(after.table.seats) if moving & set(seat.laid)]
    for place, seat in enumerate(seats):  # the more that land together, the softer is each
        yield Sound(timing.landing(place, len(seats)), "lay", seat, min(2 / len(seats), 1))
    for seat, (then, now) in enumerate(zip(before.table.seats, after.table.seats, strict=True)):
        if len(now.hand) > len(then.hand):
            yield Sound(timing.move, "deal", seat)


def face_up(picture: Picture) -> Cards:
    return frozenset(picture.table.pot) - picture.hidden


def roll(seconds: float, start: float) -> Iterator[Sound]:
    """It swells from `start`. It is made of short pieces, so that it ends on time at any speed."""
    pieces = max(round(seconds / ROLL_EVERY), 1)
    for piece in range(pieces):
        yield Sound(seconds * piece / pieces, "roll", gain=start + (1 - start) * piece / pieces)
