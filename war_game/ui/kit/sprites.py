"""Draws cards and piles in any pose, and caches the images that they are drawn from."""

import math
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import Rect, Surface, transform

from war_game.rules import Card
from war_game.rules.cards import JACK
from war_game.storage.settings import Settings
from war_game.ui.kit import theme
from war_game.ui.kit.artwork import EDGE, GLOW, SHADE, SHADOW, Art, extent, render
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.pose import TALL, Pose
from war_game.ui.kit.shapes import paint
from war_game.ui.words import terms

MASTER = 150  # the width, in stage units, of a card's master image (see `Sprites`)
# The size of the cache of cards at rest, as the area of this many masters. It is enough for any one
# table.
KEPT = 80
# With more cards than this moving or awaiting their images, smoothing and shadows are left out for
# speed. Nobody misses them in such a crowd.
CROWD = 5
FEW = 4  # a pile of up to this many cards lies loose, so that they can be counted
# The offset from one card of a pile to the next, in card widths: in a loose pile, and a neat one.
LOOSE, EDGE_APART = 0.07, 0.026


class Sprites:
    """Draws cards on the canvas, and keeps the images that it draws them from.

    A card at rest is drawn from an image rendered for exactly its size and tilt. That is slow, so
    it is done on another thread. Until it is ready, and whenever a card turns or grows, a stand-in
    is scaled from the card's master: one upright image at a middling size.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._renderer = ThreadPoolExecutor(max_workers=1)
        self._masters: dict[Art, Future[Surface]] = {}
        self._resting: OrderedDict[tuple[Art, int, float], Future[Surface]] = OrderedDict()
        self._awaited: list[Future[Surface]] = []  # images that the last frame had to do without
        # Images to scale from until a master is ready: masters for an earlier size of window, or
        # small ones rendered in a hurry.
        self._stale: dict[Art, Surface] = {}
        self._scale = 0.0
        # Whether to use the children's cards, which have nothing on them to count but the pips.
        self.plain_pips = False
        self.counting = False  # whether pips are being counted, so must show even in large print

    @property
    def rough(self) -> bool:
        """Whether the last frame used a stand-in for any image that was still being rendered."""
        return bool(self._awaited)

    @property
    def improved(self) -> bool:
        """Whether the images that the last frame lacked are all ready, so it is worth redrawing."""
        return self.rough and all(image.done() for image in self._awaited)

    def begin(self, canvas: Canvas) -> None:
        """Start a frame on this canvas. If the scale has changed, images are rendered afresh."""
        self._canvas, self._awaited, self._crowded = canvas, [], False
        self.plain_pips = self.counting = False
        self._corners = terms.corners()
        # This frame's images, so that none is scaled twice.
        self._used: dict[tuple[Art, int, float, float], Surface] = {}
        if canvas.scale != self._scale:
            self._scale = canvas.scale
            self._stale |= {art: m.result() for art, m in self._masters.items() if m.done()}
            for image in (*self._masters.values(), *self._resting.values()):
                image.cancel()
            self._masters.clear()
            self._resting.clear()

    def close(self) -> None:
        self._renderer.shutdown(cancel_futures=True)

    def card(self, card: Card | None, pose: Pose, under: Pose | None = None) -> None:
        """Draw a card, or a card's back if `card` is None.

        `under` is the pose of a card that will be drawn on top. Giving it saves drawing what is
        hidden.
        """
        hidden = under and self._core(under)
        if pose.height > 0.1 and not self._crowded:
            tilt = pose.tilt if abs(pose.tilt) > 2 else 0  # too soft for a slight tilt to show
            self._stamp(SHADOW, pose._replace(y=pose.y + 0.1 * pose.width * pose.height, tilt=tilt))
        self.glow(pose)
        self._stamp(self._side(card, pose), pose, 1, hidden)
        if pose.dim:
            self._stamp(SHADE, pose, pose.dim, hidden)

    def expect(self, landings: Mapping[Card, Pose]) -> None:
        """Start rendering the moving cards in the poses that they will land in."""
        self._crowded = len(landings) > CROWD
        for card, pose in landings.items():
            self._order(self._side(card, pose), self._canvas.pixels(pose.width), pose.tilt)

    def pile(self, pose: Pose, count: int) -> None:
        """Draw a face-down pile. The first few cards add most thickness, as they matter most."""
        if count <= FEW:
            for below in range(count - 1, 0, -1):
                shift = below * pose.width * LOOSE
                self._stamp(self._back(), pose._replace(x=pose.x + shift / 3, y=pose.y + shift))
        else:
            edges = round(1.6 * math.sqrt(count))
            with self._canvas.clipped(pose.rect.inflate(16, 0).move(0, pose.rect.h * 0.92)):
                for below in range(edges, 0, -1):
                    art = self._back() if below == edges else EDGE  # the lowest casts the shadow
                    self._stamp(art, pose._replace(y=pose.y + below * pose.width * EDGE_APART))
        self._stamp(self._back(), pose)

    def glow(self, pose: Pose, colour: theme.Colour = theme.GOLD) -> None:
        if pose.glow:
            self._stamp(GLOW._replace(ink=paint(colour)), pose, pose.glow)

    def prepare(self, cards: Iterable[Card]) -> None:
        """If the renderer is idle, start on one more of the masters that these cards will need."""
        if not self.rough and all(master.done() for master in self._masters.values()):
            needed = (SHADOW, GLOW, SHADE, self._back(), *map(self._face, cards))
            if art := next((art for art in needed if art not in self._masters), None):
                self._order_master(art)

    def _face(self, card: Card) -> Art:
        inks = theme.FOUR_INKS if self._settings.four_colours else theme.SUIT_INKS
        counted = self.plain_pips and card.rank < JACK
        large = self._settings.large_print and not (counted and self.counting)
        deck = "large/" if large else "children/" if counted else ""
        return Art(f"cards/{deck}{card}.svg", inks[card.suit], corners=self._corners)

    def _back(self) -> Art:
        return Art(f"backs/{self._settings.back}.svg")

    def _side(self, card: Card | None, pose: Pose) -> Art:
        return self._face(card) if card and pose.face_up else self._back()

    def _core(self, pose: Pose) -> Rect:
        """The pixels that a card is sure to cover, for all its tilt, turn and round corners."""
        edge, width = 0.06 + abs(pose.tilt) / 40, pose.width * self._canvas.scale
        across = max(abs(math.cos(math.pi * pose.turn)) - edge, 0)
        core = Rect(0, 0, width * across, width * max(TALL - edge, 0))
        return core.move_to(center=self._canvas.pixel((pose.x, pose.y)))

    def _stamp(self, art: Art, pose: Pose, opacity: float = 1, hidden: Rect | None = None) -> None:
        """Draw one piece of art in a pose, from its exact image if possible, or else a stand-in."""
        width = self._canvas.pixels(pose.width)
        key = art, width, pose.tilt, pose.turn
        if key not in self._used:
            exact = pose.steady and self._exact(art, width, pose.tilt)
            self._used[key] = exact or self._scaled(art, width, pose)
        self._used[key].set_alpha(round(255 * opacity))
        self._canvas.blit(self._used[key], (pose.x, pose.y), "center", hidden)

    def _exact(self, art: Art, width: int, tilt: float) -> Surface | None:
        """The image for exactly this width and tilt, or None while it is being rendered."""
        image = self._order(art, width, tilt)
        if image.done():
            return image.result()
        self._awaited.append(image)
        self._crowded |= len(self._awaited) > CROWD
        return None

    def _order(self, art: Art, width: int, tilt: float) -> Future[Surface]:
        """Have an exact image rendered unless it is cached, dropping the least recently used."""
        key = art, width, tilt
        if key not in self._resting:
            self._resting[key] = self._renderer.submit(render, *key)
            most = KEPT * self._canvas.pixels(MASTER) ** 2
            while sum(across**2 for _, across, _ in self._resting) > most:
                self._resting.popitem(last=False)[1].cancel()
        self._resting.move_to_end(key)
        return self._resting[key]

    def _scaled(self, art: Art, width: int, pose: Pose) -> Surface:
        """A stand-in for an exact image, made by scaling and rotating the master."""
        across, down = extent(art, width)
        facing = abs(math.cos(math.pi * pose.turn))
        size = max(1, round(across * facing)), down
        is_card = art.name.endswith(".svg")
        scale = transform.smoothscale if is_card and not self._crowded else transform.scale
        image = scale(self._master(art), size)
        # Rotating an image is slow, so a tilt of up to this many degrees is ignored.
        unnoticed = 2 if self._crowded or facing < 0.8 else 0.5
        return transform.rotate(image, pose.tilt) if abs(pose.tilt) > unnoticed else image

    def _master(self, art: Art) -> Surface:
        """The art's master, or the best substitute while that is being rendered."""
        master = self._masters.get(art)
        if master and master.done():
            self._stale.pop(art, None)
            return master.result()
        if art not in self._stale:  # with no substitute yet, render a small one, which is quick
            self._stale[art] = render(art, min(self._canvas.pixels(MASTER), MASTER), 0)
        if not master:
            self._order_master(art)
        return self._stale[art]

    def _order_master(self, art: Art) -> None:
        self._masters[art] = self._renderer.submit(render, art, self._canvas.pixels(MASTER), 0)
