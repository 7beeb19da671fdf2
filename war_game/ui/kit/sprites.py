"""Draws cards and piles in any pose, and caches the images that they are drawn from."""

import math
from collections import OrderedDict
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from weakref import WeakValueDictionary

from pygame import Surface, transform

from war_game.rules import Card
from war_game.rules.cards import JACK
from war_game.storage.settings import Settings
from war_game.ui.kit import theme
from war_game.ui.kit.artwork import EDGE, GLOW, SHADE, SHADOW, Art, image_size, render
from war_game.ui.kit.canvas import Canvas
from war_game.ui.kit.pose import Pose
from war_game.ui.kit.shapes import Size, svg_colour
from war_game.ui.words import terms

MASTER_WIDTH = 150  # the width of a card's master image, in canvas units (see `Sprites`)
CACHE_AREA = 64  # the cache holds the area of this many masters, which must be enough for any frame
# With more cards than this moving or awaiting their images, smoothing and shadows are left out for
# speed. Nobody misses them in such a crowd.
CROWD = 5
MAX_SMOOTHED_WIDTH = 360  # pixels; a wider moving card looks smooth enough without filtering
MAX_LOOSE_PILE = 4  # a pile of up to this many cards lies loose, so that they can be counted
LOOSE_STEP, NEAT_STEP = 0.04, 0.026  # the offset between the cards of a pile, in card widths
HEAP_TILTS = (-24, 20, -13, 11, -4)  # degrees, for the cards that show in a heap, lowest first


class Sprites:
    """Draws cards on the canvas, and keeps the images that it draws them from.

    A card at rest is drawn from an image rendered for exactly its size and tilt. That is slow, so
    it is done on another thread. Until it is ready, and whenever a card turns or grows, a stand-in
    is scaled from the card's master: one upright image at a middling size.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._renderer = ThreadPoolExecutor(max_workers=1)
        self._cache: OrderedDict[tuple[Art, int, float], Future[Surface]] = OrderedDict()
        self._awaited: list[Future[Surface]] = []  # images that the last frame had to do without
        self._masters: dict[Art, Surface] = {}
        # The large upright image that each card last rested in, which is sharper than its master.
        self._upright: WeakValueDictionary[Art, Surface] = WeakValueDictionary()
        # Stand-ins, for as long as the canvas holds them, so that a still card is scaled once.
        self._stand_ins: WeakValueDictionary[tuple[Surface, Size, float], Surface]
        self._stand_ins = WeakValueDictionary()
        self._scale = 0.0
        # Whether to use the children's cards, which have nothing on them to count but the pips.
        self.childrens_deck = False
        self.counting = False  # whether a child may count the pips, which large print must not hide

    @property
    def has_stand_ins(self) -> bool:
        """Whether the last frame used a stand-in for any image that was still being rendered."""
        return bool(self._awaited)

    @property
    def needs_redraw(self) -> bool:
        """Whether the images that the last frame lacked are all ready, so it is worth redrawing."""
        return self.has_stand_ins and all(image.done() for image in self._awaited)

    def begin(self, canvas: Canvas) -> None:
        """Start a frame on this canvas. Pending images for another scale are cancelled."""
        self._canvas, self._awaited, self._crowded = canvas, [], False
        self.childrens_deck = self.counting = False
        self._corners = terms.corners()
        if canvas.scale != self._scale:
            self._scale = canvas.scale
            self._cache = OrderedDict(item for item in self._cache.items() if not item[1].cancel())

    def close(self) -> None:
        self._renderer.shutdown(cancel_futures=True)

    def card(self, card: Card | None, pose: Pose) -> None:
        """Draw a card, or a card's back if `card` is None."""
        if pose.lift > 0.1 and not self._crowded:
            tilt = pose.tilt if abs(pose.tilt) > 2 else 0  # a blur hides a slight tilt
            self._draw(SHADOW, pose._replace(y=pose.y + 0.1 * pose.width * pose.lift, tilt=tilt))
        self.glow(pose)
        self._draw(self._side(card, pose), pose)
        if pose.dim:
            self._draw(SHADE, pose, pose.dim)

    def prefetch(self, landings: Mapping[Card, Pose]) -> None:
        """Start rendering the moving cards: their masters, and the poses that they will land in."""
        self._crowded = len(landings) > CROWD
        for card, pose in landings.items():
            if (art := self._side(card, pose)) not in self._masters:
                self._request(art, self._canvas.pixels(MASTER_WIDTH), 0)
            self._request(art, self._canvas.pixels(pose.width), pose.tilt)

    def pile(self, pose: Pose, count: int) -> None:
        """Draw a face-down pile. The first few cards add most thickness, as they matter most."""
        back = self._back(pose.back)
        if count <= MAX_LOOSE_PILE:
            for below in range(count - 1, 0, -1):
                shift = below * pose.width * LOOSE_STEP
                self._draw(back, pose._replace(x=pose.x + shift / 3, y=pose.y + shift))
        else:
            edges = round(1.6 * math.sqrt(count))
            with self._canvas.clipped(pose.rect.inflate(16, 0).move(0, pose.rect.h * 0.92)):
                for below in range(edges, 0, -1):
                    art = back if below == edges else EDGE  # the lowest card casts the shadow
                    self._draw(art, pose._replace(y=pose.y + below * pose.width * NEAT_STEP))
        self._draw(back, pose)

    def heap(self, pose: Pose, count: int) -> None:
        """Draw won cards, thrown down untidily so that nobody takes them for a pile to play."""
        for tilt in HEAP_TILTS[-count:]:
            self._draw(self._back(pose.back), pose._replace(tilt=tilt))

    def glow(self, pose: Pose, colour: theme.Colour = theme.GOLD) -> None:
        if pose.glow:
            self._draw(GLOW._replace(ink=svg_colour(colour)), pose, pose.glow)

    def _face(self, card: Card) -> Art:
        inks = theme.FOUR_INKS if self._settings.four_colours else theme.SUIT_INKS
        counted = self.counting or (self.childrens_deck and card.rank < JACK)
        large = self._settings.large_print and not self.counting
        deck = "large/" if large else "children/" if counted else ""
        return Art(f"cards/{deck}{card}.svg", inks[card.suit], corners=self._corners)

    def _back(self, own: str | None = None) -> Art:
        return Art(f"backs/{own or self._settings.back}.svg")

    def _side(self, card: Card | None, pose: Pose) -> Art:
        return self._face(card) if card and pose.face_up else self._back(pose.back)

    def _draw(self, art: Art, pose: Pose, opacity: float = 1) -> None:
        """Draw one piece of art in a pose, from its exact image if possible, or else a stand-in."""
        width = self._canvas.pixels(pose.width)
        image = self._request(art, width, pose.tilt) if pose.cacheable else None
        if pose.cacheable and not image:
            self._awaited.append(self._cache[art, width, pose.tilt])
            self._crowded |= len(self._awaited) > CROWD
        image = image or self._stand_in(art, width, pose)
        self._canvas.blit(image, (pose.x, pose.y), opacity=opacity)

    def _request(self, art: Art, width: int, tilt: float) -> Surface | None:
        """The exact image, or None until it is rendered. The least recently used is evicted."""
        key = art, width, tilt
        if key not in self._cache:
            self._cache[key] = self._renderer.submit(render, *key)
            max_area = CACHE_AREA * self._canvas.pixels(MASTER_WIDTH) ** 2
            while sum(cached_width**2 for _, cached_width, _ in self._cache) > max_area:
                self._cache.popitem(last=False)[1].cancel()
        self._cache.move_to_end(key)
        if not self._cache[key].done():
            return None
        image = self._cache[key].result()
        if not tilt and width > self._canvas.pixels(MASTER_WIDTH):
            self._upright[art] = image
        return image

    def _stand_in(self, art: Art, width: int, pose: Pose) -> Surface:
        """A stand-in for an exact image, made by rotating and scaling the master."""
        image_width, image_height = image_size(art, width)
        squash = abs(math.cos(math.pi * pose.flipped))
        # Rotating an image is slow, so a slight tilt is ignored.
        ignored_tilt = 2 if self._crowded or squash < 0.8 else 0.5
        tilt = pose.tilt if abs(pose.tilt) > ignored_tilt else 0
        sharper = not tilt and width > self._canvas.pixels(MASTER_WIDTH) and self._upright.get(art)
        source = sharper or self._master(art)
        size = max(1, round(image_width * squash)), image_height
        key = source, size, tilt
        if not (image := self._stand_ins.get(key)):
            smooth = art.name.endswith(".svg") and not self._crowded and width < MAX_SMOOTHED_WIDTH
            image = self._stand_ins[key] = reshaped(source, size, tilt, smooth)
        return image

    def _master(self, art: Art) -> Surface:
        """The art's master. Until that is rendered, the previous master or a small one is used."""
        width, master = self._canvas.pixels(MASTER_WIDTH), self._masters.get(art)
        if not master or master.size != image_size(art, width):
            master = self._request(art, width, 0) or master
            master = self._masters[art] = master or render(art, min(width, MASTER_WIDTH), 0)
        return master


def reshaped(image: Surface, size: Size, tilt: float, smooth: bool) -> Surface:
    """The image, scaled to a size and then tilted.

    Rotating costs far more than scaling, so an image that grows is rotated while it is small.
    """
    scale = transform.smoothscale if smooth else transform.scale
    if not tilt:
        return scale(image, size)
    growth = max(size[1] / image.height, 1)
    tilted = transform.rotate(scale(image, (size[0] / growth, size[1] / growth)), tilt)
    return scale(tilted, (tilted.width * growth, tilted.height * growth)) if growth > 1 else tilted
