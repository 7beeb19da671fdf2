"""Compose the picture on each game's tile from the finished cards and assets/art/props.svg.

Run deck.py first. Every picture is 300 by 180, with its origin at the centre.
"""

from xml.etree import ElementTree

from faces import court as figure
from faces import keep_mood
from parts import ASSETS, IVORY, filled, markup, part, placed, save

GLOW = "#ffd964"


def asset(name: str, x: float, y: float) -> str:
    """A finished drawing in its own ink, with its point (x, y) moved to the origin."""
    svg = ElementTree.parse(ASSETS / f"{name}.svg").getroot()
    drawing = "".join(map(markup, svg)).replace("currentColor", svg.get("color", ""))
    return placed(drawing, -x, -y, 1)


def rim(spread: float, colour: str, opacity: float) -> str:
    """A card's shape, grown on every side."""
    return (
        f'<rect x="{-125 - spread}" y="{-175 - spread}" width="{250 + 2 * spread}" '
        f'height="{350 + 2 * spread}" rx="{18 + spread}" fill="{colour}" opacity="{opacity}"/>'
    )


def card(name: str) -> str:
    """A card's face or back, on its shadow."""
    return rim(9, "#000", 0.14) + rim(4, "#000", 0.25) + asset(name, 125, 175)


def glowing(name: str) -> str:
    """A card's face, with a glow round it."""
    glow = "".join(rim(spread, GLOW, 0.1) for spread in range(18, 42, 4)) + rim(14, GLOW, 1)
    return glow + asset(name, 125, 175)


def bust(code: str, backdrop: str) -> str:
    """A court figure's head and shoulders in a niche, with the origin between the eyes."""
    drawing = ElementTree.fromstring(f'<g stroke-linecap="round">{figure(code, 0.46)}</g>')
    keep_mood(drawing, "calm")
    return filled(backdrop, part("prop-niche")) + placed(markup(drawing), 0, 0, 0.78)


def sparks(colour: str, *places: tuple[float, float, float]) -> str:
    return filled(colour, *(part("spark", *place) for place in places))


def numbers() -> str:
    """The Numbers tile: a toy train carries two cards and the plus between them."""
    return (
        part("prop-bunting")
        + placed(card("cards/children/2H"), -105, 2, 0.29, -3)
        + placed(card("cards/children/3C"), 25, 2, 0.29, 3)
        + filled("#62c96b", part("prop-wagon", -105, 82))
        + filled("#a783ee", part("prop-wagon", 25, 82))
        + part("prop-plus", -40, 2, 1.05)
        + part("prop-engine", 107, 82)
        + part("prop-cloud", 123, -14, 0.34)
        + part("prop-cloud", 100, -33, 0.54)
    )


def classic() -> str:
    """The Classic tile: Queen against King, between laurels."""
    laurel = part("prop-laurel", 72, 76)
    return (
        laurel
        + f'<g transform="scale(-1 1)">{laurel}</g>'
        + placed(card("cards/QH"), -48, 0, 0.42, -8)
        + placed(card("cards/KS"), 48, 0, 0.42, 8)
    )


def strategy() -> str:
    """The Strategy tile: a glove picks one card from a hand of three, in a thought bubble."""
    return (
        part("prop-thought")
        + placed(card("cards/4C"), -44, 26, 0.29, -22)
        + placed(card("cards/8S"), 44, 26, 0.29, 22)
        + part("prop-lift", 0, 58)
        + placed(glowing("cards/QH"), 0, -22, 0.31)
        + part("prop-bulb", -95, -38, 0.8, -22)
        + placed(asset("pictures/hand", 40, 4), 34, -42, 0.6, -90)
    )


def chaos() -> str:
    """The Chaos tile: cards blown about by lightning."""
    return (
        part("prop-burst")
        + placed(card("cards/2S"), -84, 14, 0.28, -34)
        + placed(card("cards/JD"), 86, -12, 0.28, 32)
        + placed(card("cards/XR"), 0, 0, 0.37, -10)
        + part("prop-bolt", -72, -52, 0.95, -50)
        + part("prop-bolt", 72, 52, 0.95, -50)
        + sparks("#ffe14d", (-132, 72, 1.1), (134, -74, 1.1), (42, -76, 0.8), (-40, 76, 0.8))
        + sparks(IVORY, (-136, -38, 0.7), (136, 36, 0.7))
    )


def court() -> str:
    """The court's tile: Jack, Queen and King on the stairs up to a trophy."""
    return (
        placed(bust("JH", "#cfe8f7"), -109, 22, 1)
        + placed(bust("QD", "#fbd5d8"), -35, 2, 1)
        + placed(bust("KS", "#8f78d6"), 39, -22, 1)
        + part("prop-stairs")
        + part("prop-trophy", 112, -1)
        + sparks(GLOW, (-124, -62, 1), (-96, -76, 0.6), (140, -22, 0.6))
    )


def ours() -> str:
    """The Our rules tile: a cottage with cards for walls and for a roof."""
    roof = "".join(
        placed(card("backs/crimson"), side * 22 * step, 16 * step - 68, 0.125, -54 * side)
        for step in (3.3, 2, 0.7)
        for side in (-1, 1)
    )
    return (
        part("prop-tree", -116, 78, 0.9)
        + part("prop-fence", 98, 78)
        + placed(card("backs/navy"), 56, -48, 0.095)
        + filled("#ffb6c4", part("suit-H", 68, -75, 0.13, 12), part("suit-H", 90, -77, 0.2, 20))
        + part("prop-gable")
        + placed(card("cards/AH"), -48, 42, 0.2)
        + placed(card("cards/AD"), 48, 42, 0.2)
        + roof
        + part("prop-window", 0, -14, 1.05)
        + part("prop-door", 0, 78, 1.05)
        + part("prop-lawn", y=78)
    )


def main() -> None:
    for picture in (numbers, classic, chaos, strategy, court, ours):
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 180">'
            f"{placed(picture(), 150, 90, 1)}</svg>\n"
        )
        path = ASSETS / "pictures" / f"game-{picture.__name__}.svg"
        save(path, svg)


if __name__ == "__main__":
    main()
