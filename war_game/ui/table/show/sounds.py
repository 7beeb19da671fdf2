"""Works out what is heard during a beat, and when.

The cards' sounds come from comparing the beat's two pictures, so they always match what is seen.
"""

from collections.abc import Iterator
from typing import NamedTuple

from war_game.ui.table.paint.picture import IMPACT_AT, Cards, Frame, Picture, Timing

DEAL_SOUNDS = 16  # only this many cards of a deal make a sound, as all of them would be a buzz
ROLL_EVERY = 0.2  # seconds from one piece of a drum roll to the next
# In these moments, the beat's own sound waits until the cards' progress reaches this value.
SOUND_DELAYS = {"verdict": IMPACT_AT, "steal": IMPACT_AT, "chant": 1, "capture": 1}


class Sound(NamedTuple):
    at: float  # seconds into its beat
    name: str  # the name of its files in assets/sounds
    seat: int | None = None  # where it seems to come from; None is the middle
    volume: float = 1


def sounds(frame: Frame, own: str, seat: int | None) -> list[Sound]:
    """Everything that is heard in the beat that this frame starts, with the beat's `own` sound."""
    before, after, timing = frame.before, frame.after, frame.timing
    heard = list(moving_cards(before, after, timing) if before.dealt else deal(after, timing))
    if own:
        heard += [Sound(timing.move * SOUND_DELAYS.get(frame.moment, 0), own, seat)]
    if frame.moment == "roll":
        heard += drum_roll(timing.total, start=0.8 if before.unturned else 0.4)
    return heard


def deal(table: Picture, timing: Timing) -> Iterator[Sound]:
    for card in range(DEAL_SOUNDS):
        seat = table.seated[card % len(table.seated)]
        yield Sound(timing.landing(card, DEAL_SOUNDS), "deal", seat)


def moving_cards(before: Picture, after: Picture, timing: Timing) -> Iterator[Sound]:
    """The noises of cards being swept up, turned, laid and drawn, between two pictures."""
    if before.unswept and not after.unswept:
        yield Sound(0, "sweep", before.winner)
    turning = face_up(after) - face_up(before)
    if turning:
        yield Sound(0, "flip")
    moving = turning | (set(after.table.pot) - set(before.table.pot))
    seats = [number for number, seat in enumerate(after.table.seats) if moving & set(seat.laid)]
    for place, seat in enumerate(seats):  # the more cards land together, the softer each one is
        yield Sound(timing.landing(place, len(seats)), "lay", seat, min(2 / len(seats), 1))
    for seat, (then, now) in enumerate(zip(before.table.seats, after.table.seats, strict=True)):
        if len(now.hand) > len(then.hand):
            yield Sound(timing.move, "deal", seat)


def face_up(picture: Picture) -> Cards:
    return frozenset(picture.table.pot) - picture.hidden


def drum_roll(seconds: float, start: float) -> Iterator[Sound]:
    """A roll that swells from the volume `start`, in short pieces so that it fits any speed."""
    pieces = max(round(seconds / ROLL_EVERY), 1)
    for piece in range(pieces):
        yield Sound(seconds * piece / pieces, "roll", volume=start + (1 - start) * piece / pieces)
