"""Eyes and ears for the robot: what a frame really drew and where, and what was really played.

Every image is labelled where it is made, with its words or its SVG file, and the label follows it
through any scaling. A `Sight` lists the labelled images that reached the window, so it owes nothing
to what the scenes believe that they are showing.
"""

import io
import math
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
import robot

from war_game.ui.kit import canvas, dissolve, lettering, sprites, theme
from war_game.ui.table.paint.plan import GAP
from war_game.ui.table.table_scene import TableScene

LABELS = WeakKeyDictionary()
DRAWN, HEARD, SAID = [], [], []

# These are kept from test to test, for speed. Each depends on nothing but its arguments.
RENDER = lru_cache(maxsize=400)(sprites.render)
ROOMIER = {
    name: lru_cache(maxsize=1000)(getattr(canvas, name).__wrapped__)
    for name in ("render_text", "width_of", "fitted", "rounded", "picture", "portrait")
}
CHANGES = {
    name: lru_cache(maxsize=300)(getattr(pygame.transform, name))
    for name in ("scale", "smoothscale", "rotate")
}


@lru_cache(maxsize=1500)
def rasterised(source, size, load=pygame.image.load_sized_svg):
    return load(io.BytesIO(source), size)


def load_sized_svg(file, size):
    return rasterised(file.read_bytes() if isinstance(file, Path) else file.read(), size).copy()


@lru_cache(maxsize=200)
def decoded(path, mixer_format):
    return pygame.mixer.Sound(path).get_raw()


class Label(NamedTuple):
    kind: str  # "words", "art", "face", "picture", "box", "outline" or "svg"
    what: str = ""
    colour: object = None


class Heard(NamedTuple):
    name: str
    volume: float
    channel: int
    take: int
    left: float = 1
    right: float = 1


class Mark(NamedTuple):
    kind: str
    what: str
    colour: object
    rect: pygame.FRect  # on the stage
    image: pygame.Surface
    pixels: pygame.Rect  # in the window
    clip: pygame.Rect

    @property
    def ink(self):
        """The pixels that it really covers."""
        return self.image.get_bounding_rect(128).move(self.pixels.topleft)


class Sight(list):
    """The marks of one frame, in the order drawn."""

    def of(self, kind):
        return Sight(mark for mark in self if mark.kind == kind)

    def within(self, *rect):
        return Sight(mark for mark in self if pygame.FRect(*rect).collidepoint(mark.rect.center))

    @property
    def words(self):
        return [mark.what for mark in self.of("words")]

    def find(self, words):
        """The last place where they are written, or where an icon such as ":pause" is."""
        if words.startswith(":"):
            return self.icon(words[1:])
        assert words in self.words
        return [mark for mark in self.of("words") if mark.what == words][-1]

    @property
    def pictures(self):
        """Icons and other pictures, as in "icons/pause" and "pictures/crown"."""
        return [mark.what for mark in self.of("picture")]

    def icon(self, name):
        """The last place where it is drawn."""
        assert f"icons/{name}" in self.pictures
        return [mark for mark in self.of("picture") if mark.what == f"icons/{name}"][-1]

    @property
    def portraits(self):
        """From left to right, as in "fox-glad" and "JC-calm"."""
        return [mark.what for mark in sorted(self.of("face"), key=lambda mark: mark.rect.centerx)]

    def ground(self, words):
        """The button, row, tile or plate that they are written on."""
        boxes = [
            box for box in self.of("box") if box.rect.collidepoint(self.find(words).rect.center)
        ]
        return min(boxes, key=lambda box: box.rect.w * box.rect.h)

    def beside(self, words):
        """All that shares their ground."""
        return self.within(self.ground(words).rect)

    def is_lit(self, words):
        return self.ground(words).colour == theme.GOLD

    def chosen(self, label):
        """The value that is lit, in a row of choices."""
        row = self.beside(label)
        [value] = [mark.what for mark in row.of("words") if mark.colour == theme.INK]
        return value

    def is_idle(self, words):
        return self.find(words).colour == theme.DISABLED

    def is_on(self, words):
        """Whether the switch beside them is."""
        _, track, knob = self.beside(words).of("box")
        assert (track.colour == theme.GOLD) == (knob.rect.centerx > track.rect.centerx)
        return track.colour == theme.GOLD

    @property
    def focused(self):
        """The words inside the focus ring."""
        rings = [mark for mark in self.of("outline") if mark.colour == theme.IVORY]
        return [words for ring in rings for words in self.within(ring.rect).words]

    @property
    def faces(self):
        """By code, from left to right."""
        faces = [mark for mark in self.of("art") if mark.what.startswith("cards/")]
        return {Path(mark.what).stem: mark for mark in sorted(faces, key=lambda m: m.rect.centerx)}

    @property
    def cards(self):
        """Faces and backs, in the order drawn."""
        return Sight(mark for mark in self.of("art") if "/" in mark.what)

    def under(self, art, colour=None):
        """The faces, and "#" for backs, that have a "glow" or a "shade"."""
        spots = [
            m.rect.center for m in self.of("art") if m.what == art and colour in (None, m.colour)
        ]
        return [
            code_of(mark)
            for mark in self.cards
            if any(pygame.Vector2(at).distance_to(mark.rect.center) < 2 for at in spots)
        ]


class TableSight(Sight):
    """A sight of the table. The layout's `plan` says where to look, but never what is there.

    A `place` is a seat's turn among those who are still at the table.
    """

    plan = None
    briefing = Sight()

    @property
    def stations(self):
        return list(self.plan.stations.values())

    @property
    def caption(self):
        return self.within(self.plan.captions).words

    @property
    def plates(self):
        """The words by each face: a name, and perhaps a status."""
        return [self.within(station.home.nameplate).words for station in self.stations]

    @property
    def statuses(self):
        return [" ".join(plate[1:]) for plate in self.plates]

    def home(self, place):
        """All that is a seat's own: its face, name, count, stacks and any hand."""
        home = self.stations[place].home
        areas = [*home.targets, home.crown_area, home.score, home.gain, home.bubble]
        return Sight(mark for mark in self if any(a.collidepoint(mark.rect.center) for a in areas))

    @property
    def counts(self):
        """The figure that each seat has in its own colour, or 0 for one that is out."""
        figures = {m.colour: int(m.what) for m in self.of("words") if m.what.isdecimal()}
        return [figures.get(theme.SEATS[seat], 0) for seat in self.plan.stations]

    @property
    def crowns(self):
        """The figure by the crown over each face."""
        areas = (self.within(station.home.crown_area.inflate(60, 20)) for station in self.stations)
        return [int("".join(filter(str.isdecimal, area.words)) or 0) for area in areas]

    @property
    def caged(self):
        """The won card that Enter would take prisoner."""
        cages = [mark.rect.center for mark in self.of("picture") if mark.what == "icons/cage"]
        edges = {
            code: (m.rect.x + m.rect.w * 0.14, m.rect.centery) for code, m in self.faces.items()
        }
        return [min(edges, key=lambda code: math.dist(cage, edges[code])) for cage in cages]

    def battle(self, place):
        """All that is where a seat lays its cards."""
        station = self.stations[place]
        return self.within(station.field.union(station.stake).inflate(2 * GAP, 0))

    @property
    def laid(self):
        """What each seat has laid, with its stake first, as in "7H # KD"."""
        seats = (self.battle(place).cards for place in range(len(self.stations)))
        return [" ".join(map(code_of, cards)) for cards in seats]

    @property
    def field(self):
        """Where the battle is fought."""
        first, *others = (station.field.union(station.stake) for station in self.stations)
        return self.within(first.unionall(others))

    def pile(self, place):
        """The top card of it."""
        cards = self.within(self.stations[place].home.pile.rect).cards
        return [mark for mark in cards if mark.what.startswith("backs/")][-1]


def code_of(mark):
    return Path(mark.what).stem if mark.what.startswith("cards/") else "#"


class Robot(robot.Robot):
    patience = 3000  # so that a failure is quick
    painting = False

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.app.since_launch.last_deal = -1  # so that the first seat has the first lead

    @property
    def window(self):
        """Its pixels, as they are now."""
        assert self.painting, "only a test with the `pixels` fixture has any to read"
        return self.app.stage.canvas.surface

    def photograph(self):
        super().photograph()
        return self.window.copy()

    @property
    def sight(self):
        """The frame that is in the window now."""
        point, scale = self.app.stage.canvas.point, self.app.stage.canvas.scale
        sight = TableSight(
            Mark(
                *label,
                pygame.FRect(point(at.topleft), (at.w / scale, at.h / scale)),
                image,
                at,
                clip,
            )
            for label, image, at, clip in DRAWN
        )
        if isinstance(table := self.app.base, TableScene):
            sight.plan = table.layout.plan(table.frame.after)
            if table.briefing:  # whose pictures are not the game's cards
                sight.briefing = sight.within(sight.plan.briefing)
                sight[:] = [it for it in sight if it.kind != "art" or it not in sight.briefing]
        return sight

    def listen(self):
        """Each sound since the last call."""
        heard = HEARD.copy()
        HEARD.clear()
        return heard

    def sounds(self):
        """Their names alone."""
        return [sound.name for sound in self.listen()]

    def said(self):
        """The clips that the narrator has started since the last call, as in "take away 4"."""
        said = SAID.copy()
        SAID.clear()
        return said

    def tap(self, *targets):
        """Click words, marks, cards' corners or icons such as ":pause", where they are seen."""
        for target in targets:
            if isinstance(target, str) and target in self.sight.faces:
                rect = self.sight.faces[target].rect
                self.click((rect.x + rect.w * 0.15, rect.y + rect.h * 0.15))
            else:
                mark = self.sight.find(target) if isinstance(target, str) else target
                self.click(mark.rect.center)

    def pick(self, label, value):
        """Click one of the values in a row of a menu."""
        self.tap(self.sight.beside(label).find(value))

    def open_profile(self):
        """The first seat's, from the title."""
        self.click("choose", "seat 0", "profile")

    def hold_down(self, words, seconds=3.3):
        self.click(self.sight.find(words).rect.center, seconds=seconds)

    def point_at(self, mark):
        self.post(pygame.MOUSEMOTION, pos=mark.pixels.center, rel=(1, 0))


def install(patch, painting):
    """Painting is much of a frame's cost, and a `Sight` needs none."""

    def labelled(make, label):
        def wrapper(*arguments):
            image = make(*arguments)
            if image not in LABELS:
                LABELS[image] = label(*arguments)
            return image

        wrapper.cache_clear = lambda: None  # also for speed
        return wrapper

    def before(owner, name, spy):
        method = getattr(owner, name)
        patch.setattr(
            owner, name, lambda *given, **named: (spy(*given, **named), method(*given, **named))[1]
        )

    def note(self, image, at, anchor="center", opacity=1):
        if image.width and opacity > 0.5:
            rect = image.get_rect(**{anchor: self.pixel(at)})
            DRAWN.append((LABELS[image], image, rect, self._clip))

    makers = {
        "render_text": lambda words, weight, size, colour, *_: Label("words", words, colour),
        "rounded": lambda size, colour, radius, line: Label(
            "outline" if line else "box", "", colour
        ),
        "picture": lambda name, size, ink, *_: Label("picture", name, ink),
        "portrait": lambda name, across, faded: Label("face", name, "faded" * faded),
        "cached_svg": lambda source, size: Label("svg", source),
    }
    for name, cached in ROOMIER.items():
        patch.setattr(canvas, name, cached)
        if hasattr(lettering, name):  # where it is emptied by the tests that take the fonts away
            patch.setattr(lettering, name, cached)
    for name, label in makers.items():
        patch.setattr(canvas, name, labelled(getattr(canvas, name), label))
    patch.setattr(
        sprites, "render", labelled(RENDER, lambda art, *_: Label("art", art.name, art.ink))
    )
    changes = {
        name: labelled(change, lambda image, _: LABELS[image]) for name, change in CHANGES.items()
    }
    patch.setattr(sprites, "transform", SimpleNamespace(**changes))
    patch.setattr(pygame.image, "load_sized_svg", load_sized_svg)
    patch.setattr(Robot, "painting", painting)
    if painting:
        before(canvas.Canvas, "blit", note)
    else:
        patch.setattr(canvas.Canvas, "blit", note)
        patch.setattr(canvas.Canvas, "clear", lambda *_, **__: None)
        patch.setattr(canvas.Canvas, "cover", lambda *_: None)
        patch.setattr(dissolve.Dissolve, "start", lambda *_: None)
    before(canvas.Canvas, "blurred", lambda _: DRAWN.clear())
    before(sprites.Sprites, "begin", lambda *_: DRAWN.clear())

    class Sound(pygame.Sound):
        def __init__(self, path):
            super().__init__(buffer=decoded(path, pygame.mixer.get_init()))
            self.path = Path(path)

    class Channel(pygame.Channel):
        def play(self, sound):
            if sound.path.parent.parent.name == "voice":
                SAID.append(sound.path.stem.replace("-", " "))
            else:
                name, take = sound.path.stem.split("-")
                HEARD.append(Heard(name, sound.get_volume(), self.id, int(take)))
            super().play(sound)

        def set_volume(self, left, right):
            if self.id:  # the narrator has channel 0
                HEARD[-1] = HEARD[-1]._replace(left=left, right=right)
            super().set_volume(left, right)

        def get_busy(self):
            """The robot outruns the real mixer, so a channel is busy for the next few sounds."""
            return self.id in [sound.channel for sound in HEARD[-8:]]

    patch.setattr(pygame, "Sound", Sound)
    patch.setattr(pygame, "Channel", Channel)
    HEARD.clear()
    SAID.clear()
