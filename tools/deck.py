"""Compose the card faces and backs in assets/ from the parts drawn in assets/art/."""

from collections.abc import Iterable
from pathlib import Path

from parts import (
    ASSETS,
    BLACK,
    GOLD,
    IVORY,
    PALE_GOLD,
    RED,
    around,
    disc,
    filled,
    outlined,
    part,
    save,
)

from war_game.ui.kit.pips import PIPS

INKS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
JOKERS = {"XR": RED, "XB": BLACK}

# For each rank: the pips' scale, their heights in both side columns, and in the middle column.
COLUMNS: dict[str, tuple[float, list[int], list[int]]] = {
    "2": (0.8, [], [-88, 88]),
    "3": (0.74, [], [-102, 0, 102]),
    "4": (0.56, [-116, 116], []),
    "5": (0.56, [-116, 116], [0]),
    "6": (0.56, [-116, 0, 116], []),
    "7": (0.52, [-116, 0, 116], [-58]),
    "8": (0.52, [-116, 0, 116], [-58, 58]),
    "9": (0.45, [-123, -43, 43, 123], [0]),
    "10": (0.44, [-124, -38, 38, 124], [-81, 81]),
}

# The size of a pip on the children's cards. It is the same for every rank, or a child could take a
# two for the "bigger" card because of its bigger hearts.
PIP_SCALE = 0.62


def sign(rank: str) -> str:
    """The id of the part that draws a rank's numeral or letter."""
    return f"rank-{rank}" if rank.isdigit() else f"letter-{rank}"


def index(rank: str, suit: str) -> str:
    """The rank and suit in two opposite corners of a card.

    The suit is small and lies between the rows of pips, so that nobody counts it as one.
    """
    glyph = outlined("currentColor", 9.5, part(sign(rank), -89, -155))
    return around(2, glyph + part(f"suit-{suit}", -89, -76, 0.22))


def pips(rank: str, suit: str) -> str:
    scale, sides, middle = COLUMNS[rank]
    places = [(x, y) for y in sides for x in (-35, 35)] + [(0, y) for y in middle]
    return "".join(part(f"suit-{suit}", x, y, scale, 180 if y > 0 else 0) for x, y in places)


def ace(suit: str) -> str:
    return (
        disc(78, PALE_GOLD)
        + around(36, disc(2.2, "#d9ab48", y=84))
        + around(2, part("ace-crest"))
        + part(f"suit-{suit}", y=7 if suit == "H" else -2, scale=1.35)
        + part("ace-flower", y=-2, scale=1.15)
    )


def court(rank: str, suit: str) -> str:
    half = part("halo", y=-84, scale=1.1) + part(rank + suit, y=-83, scale=1.1)
    buckle = part("belt") + part(f"suit-{suit}", scale=0.23)
    return around(2, part("frame") + half) + buckle


def joker(code: str) -> str:
    return (
        disc(84, PALE_GOLD, y=10)
        + part(code, y=-66, scale=1.15)
        + around(2, part("star", -89, -137, 0.5))
    )


def faces() -> Iterable[tuple[str, str, str]]:
    """Each card's code, ink and drawing."""
    for suit, ink in INKS.items():
        pictures = {rank: pips(rank, suit) for rank in COLUMNS}
        pictures |= {rank: court(rank, suit) for rank in "JQK"} | {"A": ace(suit)}
        for rank, picture in pictures.items():
            yield rank + suit, ink, picture + index(rank, suit)
    for code, ink in JOKERS.items():
        yield code, ink, joker(code)


def upright(rank: str, x: float, y: float, scale: float) -> str:
    """A bold numeral or letter with its top at (x, y), for a card never read upside down."""
    name = f"upright-{rank}" if rank in ("6", "9", "10") else sign(rank)
    return outlined("currentColor", 10, part(name, x, y, scale))


def corner(rank: str) -> str:
    """A rank for the top left corner, as large as fits the strip of a card that shows in a fan."""
    return upright(rank, -89, -154, 1.1 if rank == "10" else 1.18)


def counting_pips(rank: int, suit: str) -> str:
    return "".join(part(f"suit-{suit}", 250 * x, 250 * y, PIP_SCALE) for x, y in PIPS[rank])


def childrens_faces() -> Iterable[tuple[str, str, str]]:
    """Number cards on which nothing but the pips looks like a pip. The ace is a plain 1."""
    for suit, ink in INKS.items():
        for rank in PIPS:
            code = f"{'A' if rank == 1 else rank}{suit}"
            yield code, ink, counting_pips(rank, suit) + corner(str(rank))


def large_faces() -> Iterable[tuple[str, str, str]]:
    """The whole deck in large print."""
    for suit, ink in INKS.items():
        signs = part(f"suit-{suit}", -89, -58, 0.48) + part(f"suit-{suit}", 28, 113, 0.98)
        figures = {rank: upright(rank, 28, -134, 3.3) for rank in [*COLUMNS, "A"]}
        figures["10"] = upright("10", 34, -118, 2.9)
        for rank in "JQK":
            figures[rank] = part(f"headgear-{rank}", 30, -114) + upright(rank, 28, -94, 2.6)
        for rank, figure in figures.items():
            yield rank + suit, ink, figure + signs + corner(rank)
    for code, ink in JOKERS.items():
        cap = filled("#1c8585" if ink == RED else "#7a62c2", part("cap", 0, -12, 1.6))
        yield code, ink, part("star", 0, 44, 2.2) + cap + part("star", -89, -135, 0.6)


def navy() -> str:
    """The Navy back: a compass rose in a night sky."""
    stars = [
        part("spark", 22 * column, 23 * row, 0.8 if row % 2 else 0.45)
        for row in range(-6, 7)
        for column in range(-4, 5)
        if (row + column) % 2 == 0 and row**2 + column**2 > 16
    ]
    return (
        filled("#8fb0e8", *stars)
        + part("compass-dial")
        + around(4, part("compass-point", scale=0.62, turn=45))
        + around(2, part("compass-point", turn=90) + part("compass-point", scale=1.3))
        + disc(7, GOLD)
    )


def crimson() -> str:
    """The Crimson back: crossed swords on a harlequin's diamonds."""
    diamonds = [part("lozenge", 40 * x, 60 * y) for x in range(-2, 3) for y in range(-2, 3)]
    return filled("#bd3040", *diamonds) + part("arms")


def forest() -> str:
    """The Forest back: a flower between growing ferns."""
    return (
        around(2, part("thicket"))
        + around(12, filled(GOLD, part("leaf", y=-18, scale=1.3)))
        + around(12, filled(IVORY, part("leaf", scale=1.3, turn=15)))
        + disc(10, "#d9772b")
    )


def plum() -> str:
    """The Plum back: a wheel of peacock's plumes on scallops."""
    scallops = [
        part("scallop", 24.5 * column, 25 * row - 125, 0.98)
        for row in range(6)
        for column in range(-3 - row % 2, 5, 2)
    ]
    return (
        around(2, "".join(scallops))
        + disc(76, GOLD)
        + disc(73, "#2f1240")
        + around(8, part("plume"))
        + disc(10, IVORY)
    )


def sunrise() -> str:
    """The Sunrise back: a smiling sun over hills."""
    return part("dawn-sky") + around(16, part("sunbeam")) + part("sun") + part("dawn-land")


def ocean() -> str:
    """The Ocean back: a whale and small fish in deepening waves."""
    depths = ("#a5ecea", "#74dde0", "#45cbd6", "#22b6cc", "#149fc0", "#0f88b2")
    waves = [filled(colour, part("wave", y=53 * n - 165)) for n, colour in enumerate(depths)]
    return (
        "".join(waves)
        + part("seabed")
        + part("whale", -3, -8, 1.05)
        + filled("#1c4a94", part("gull", 40, -130, 1.1, -8), part("gull", 72, -118, 0.7))
        + filled("#ff8a3d", part("fish", -26, 100, 1.15, -6))
        + filled("#ffd23f", part("fish", 34, 84, 0.9, -6))
        + around(2, part("lintel"))
    )


def honey() -> str:
    """The Honey back: a bee on its comb."""
    shades = ("#ffd23f", "#fbbf24", "#ffd23f", "#ffe27a", "#f7ab1a")
    cells = [
        filled(shades[(column + 2 * row * row) % 5], part("honey-cell", 20.6 * column, 36 * row))
        for row in range(-4, 5)
        for column in range(-5, 6)
        if (row + column) % 2 == 0
    ]
    return (
        filled("#d9860f", part("field"))
        + "".join(cells)
        + filled("#8a4a12", part("cell", scale=4.5))
        + filled("#fff6d8", part("cell", scale=4.25))
        + part("bee", scale=1.05, turn=14)
        + around(2, part("lintel"))
    )


def royal() -> str:
    """The Royal back: a crown in a golden sunburst, on black quilting."""
    quilting = [part("quilt", 34 * x, 51 * y) for x in range(-3, 4) for y in (-2.5, -1.5, -0.5)]
    return (
        around(2, "".join(quilting) + part("royal-crest"))
        + around(36, filled("#c9982f", part("leaf", y=-66, scale=0.95)))
        + disc(78, GOLD)
        + disc(74, "#121016")
        + around(36, disc(1.7, GOLD, y=68))
        + part("royal-crown", y=2)
    )


def write(path: Path, ink: str, drawing: str) -> None:
    """Save a drawing, whose origin is the card's centre, at the size of a card."""
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" width="250" height="350" '
        f'color="{ink}"><g transform="translate(125 175)" fill="currentColor">'
        f"{drawing}{around(2, part('edge'))}</g></svg>\n"
    )
    save(path, svg)


def main() -> None:
    sets = {"cards": faces, "cards/children": childrens_faces, "cards/large": large_faces}
    for folder, cards in sets.items():
        (ASSETS / folder).mkdir(exist_ok=True)
        for code, ink, drawing in cards():
            write(ASSETS / folder / f"{code}.svg", ink, part("paper") + drawing)
    backs = {navy: "#24407c", crimson: "#8f1d2c", forest: "#14492f", plum: "#4d2360"}
    backs |= {sunrise: "#d9446f", ocean: "#0b7f9e", honey: "#8a4a12", royal: "#121016"}
    for pattern, ground in backs.items():
        drawing = filled(ground, part("field"), pattern(), around(2, part("border")))
        write(ASSETS / "backs" / f"{pattern.__name__}.svg", ground, drawing)


if __name__ == "__main__":
    main()
