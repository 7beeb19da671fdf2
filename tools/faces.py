"""Compose the portraits in assets/faces/ from the parts drawn in assets/art/."""

from collections.abc import Iterable
from itertools import takewhile
from xml.etree import ElementTree

from parts import ASSETS, BLACK, RED, drawings, markup, part

# How far a portrait's subject leans in each mood, in degrees.
MOODS = {"calm": 0, "glad": -5, "dismayed": 3}

# Each animal's backdrop.
ANIMALS = {
    "fox": "#c4e4f5",
    "owl": "#fdeebd",
    "bear": "#d3edbc",
    "cat": "#fddcc0",
    "frog": "#fcdde4",
    "panda": "#aee0bd",
    "rabbit": "#c5b8f0",
    "dog": "#a5dde0",
    "lion": "#cdeee4",
    "penguin": "#bfe6fa",
    "pig": "#d9f0c4",
    "mouse": "#fdf0ae",
}

# The backdrop of each animal that the court awards as a prize.
PRIZES = {"unicorn": "#4a35a0", "dragon": "#9c2450", "tiger": "#14754f", "octopus": "#1668b8"}

# Each court figure's backdrop, and the scale and eye level at which its hat just fits the ring.
COURT = {
    "JC": ("#cfe8f7", 1.49, 22),
    "JD": ("#dfd4f6", 1.52, 21),
    "JH": ("#cfeccb", 1.51, 22),
    "JS": ("#d3f0e6", 1.58, 18),
    "QC": ("#cdeadb", 1.56, 19),
    "QD": ("#fbd5d8", 1.56, 19),
    "QH": ("#c6e0f7", 1.51, 21),
    "QS": ("#fad9e8", 1.62, 17),
    "KC": ("#bfe6e2", 1.52, 18),
    "KD": ("#d6dcf8", 1.54, 18),
    "KH": ("#d8edc4", 1.52, 19),
    "KS": ("#f9d3c4", 1.51, 18),
}


def court(code: str, shoulders: float = 1) -> str:
    """A court card's figure, without the prop in its hand and with features that can show a mood.

    `shoulders` scales the width of its robe.
    """
    figure, prop = drawings()[code], drawings()[f"{code}-prop"]
    layers = [
        f'<g transform="scale({shoulders} 1)">{markup(layer)}</g>'
        if shoulders != 1 and layer.get("href", "").endswith("robe")
        else expressive(layer)
        for layer in takewhile(lambda e: e is not prop, figure)
    ]
    skin = figure[-1].attrib["fill"]  # the colour of the hand that holds the prop
    drawing = "".join(layers) + f'<g fill="{skin}">{part("portrait-hand")}</g>'
    return drawing.replace("currentColor", RED if code[1] in "DH" else BLACK)


def expressive(layer: ElementTree.Element) -> str:
    """The SVG for one layer of a figure, or for its replacement in moods.svg if it has one."""
    names = {element: name for name, element in drawings().items()}
    stand_in = "portrait-" + names.get(layer, layer.get("href", "").partition("#")[2])
    if stand_in in drawings():
        kept = {key: value for key, value in layer.items() if key in ("fill", "y", "transform")}
        layer = ElementTree.Element("use", kept, href=f"#{stand_in}")
    return markup(layer)


def sitters() -> Iterable[tuple[str, str, str]]:
    """Each portrait's id, backdrop and drawing. The drawing holds the features of every mood."""
    for name, backdrop in ANIMALS.items():
        yield name, backdrop, part(name)
    for name, backdrop in PRIZES.items():
        yield name, backdrop, part("prize-rays") + part(name)
    for code, (backdrop, scale, eyes) in COURT.items():
        figure = f'<g transform="translate(0 {eyes}) scale({scale})">{court(code)}</g>'
        yield code, backdrop, part("mood-sparks") + figure


def keep_mood(element: ElementTree.Element, mood: str) -> None:
    """Remove whatever has a class that lists only other moods, and the groups this empties."""
    for child in list(element):
        keep_mood(child, mood)
        wanted = mood in child.attrib.pop("class", mood).split()
        if not wanted or (child.tag == "g" and len(child) == 0):
            element.remove(child)


def portrait(backdrop: str, drawing: str, mood: str) -> str:
    picture = ElementTree.fromstring(
        f'<g transform="rotate({MOODS[mood]})" stroke-linecap="round" stroke-linejoin="round">'
        f"{drawing}</g>"
    )
    keep_mood(picture, mood)
    ElementTree.indent(picture, space="")
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200" '
        'width="200" height="200">\n'
        f'<rect x="-100" y="-100" width="200" height="200" fill="{backdrop}"/>\n'
        f"{ElementTree.tostring(picture, encoding='unicode')}\n</svg>\n"
    )


def main() -> None:
    folder = ASSETS / "faces"
    folder.mkdir(exist_ok=True)
    for name, backdrop, drawing in sitters():
        for mood in MOODS:
            svg = portrait(backdrop, drawing, mood)
            (folder / f"{name}-{mood}.svg").write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
