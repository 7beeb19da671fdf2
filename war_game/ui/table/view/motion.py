"""Where every card is in a frame: a pure function of two pictures and the time between them."""

from collections import Counter
from typing import NamedTuple

from war_game.rules import Card
from war_game.ui.kit.pose import Layer, Pose, between
from war_game.ui.table.view.layout import Layout
from war_game.ui.table.view.picture import Frame
from war_game.ui.table.view.stations import CAPTIONS


class Scatter(NamedTuple):
    """All the cards, as they lie or fly in one frame."""

    loose: dict[Card, Pose]
    piles: Counter[Pose]  # the cards at rest in a pile are drawn as one thing
    landings: dict[Card, Pose]  # where the moving ones are going


def scatter(frame: Frame, layout: Layout) -> Scatter:
    poses, landings = dict(layout.poses(frame.after)), {}
    if frame.progress < 1:
        start = layout.poses(frame.before)
        moving = [card for card in start if start[card] != poses[card]]
        move, _, flight = frame.timing
        flight = flight if flight and len(moving) > 1 else move
        for place, card in enumerate(moving):
            delay = (move - flight) * place / max(len(moving) - 1, 1)
            progress = (frame.elapsed - delay) / flight
            sliding = start[card].in_pile and poses[card].in_pile and frame.before.dealt
            shading = start[card]._replace(dim=0) == poses[card]._replace(dim=0)
            if 0 < progress < 1 and not (sliding or shading):
                landings[card] = poses[card]
            pose = between(start[card], poses[card], progress)
            overshoot = max(layout.area[1] + CAPTIONS - pose.rect.top, 0) * (pose.height > 0)
            poses[card] = pose._replace(y=pose.y + overshoot * (pose.layer is not Layer.PILES))
    piles = Counter(pose for pose in poses.values() if pose.in_pile)
    return Scatter(
        {card: pose for card, pose in poses.items() if pose not in piles}, piles, landings
    )
