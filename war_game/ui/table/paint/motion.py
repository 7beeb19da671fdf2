"""Where every card is in a frame: a pure function of two pictures and the time between them."""

from collections import Counter
from typing import NamedTuple

from war_game.rules import Card
from war_game.ui.kit.pose import Layer, Pose, ease, interpolate
from war_game.ui.table.paint.layout import Layout
from war_game.ui.table.paint.picture import IMPACT_AT, NO_CARDS, Frame

LUNGE = 0.45  # the furthest that a winning card darts at the losers, in card widths


class PlacedCards(NamedTuple):
    """All the cards, as they lie or fly in one frame."""

    loose: dict[Card, Pose]  # every card that is not at rest in a pile
    piles: Counter[Pose]  # how many cards are at rest in each pile, which is drawn as one thing
    landings: dict[Card, Pose]  # where each flying card will land, to prepare its image


def place_cards(frame: Frame, layout: Layout) -> PlacedCards:
    """Move each card from its pose in the frame's first picture towards its pose in the second."""
    poses, landings = dict(layout.poses(frame.after)), {}
    if frame.progress < 1:
        start = layout.poses(frame.before)
        struck = frame.after.askew if frame.moment in ("verdict", "steal") else NO_CARDS
        moving = [card for card in start if start[card] != poses[card]]
        flight = frame.timing.landing(0, len(moving))
        for place, card in enumerate(moving):
            progress = 1 + (frame.elapsed - frame.timing.landing(place, len(moving))) / flight
            if card in struck:  # a beaten card lies still until the winner strikes it
                progress = (progress - IMPACT_AT) / (1 - IMPACT_AT)
            sliding = start[card].in_pile and poses[card].in_pile and frame.before.dealt
            shading = start[card]._replace(dim=0) == poses[card]._replace(dim=0)
            if 0 < progress < 1 and not (sliding or shading):
                landings[card] = poses[card]
            pose = interpolate(start[card], poses[card], progress)
            # A card's hop must not carry it up over the captions.
            overshoot = max(layout.plan(frame.after).ceiling - pose.rect.top, 0) * (pose.lift > 0)
            poses[card] = pose._replace(y=pose.y + overshoot * (pose.layer is not Layer.PILES))
        if struck:
            target = sum(start[card].x for card in struck) / len(struck)
            for card in frame.after.lit:
                poses[card] = lunging(poses[card], target, frame.progress)
    piles = Counter(pose for pose in poses.values() if pose.in_pile)
    loose = {card: pose for card, pose in poses.items() if pose not in piles}
    return PlacedCards(loose, piles, landings)


def lunging(pose: Pose, target: float, progress: float) -> Pose:
    """A winning card darts at the losers, and eases back to its place."""
    returned = (progress - IMPACT_AT) / (1 - IMPACT_AT)
    out = (progress / IMPACT_AT) ** 2 if progress < IMPACT_AT else 1 - ease(returned)
    reach = pose.width * LUNGE
    return pose._replace(x=pose.x + out * min(max(target - pose.x, -reach), reach))
