"""Loads the SVG parts drawn in assets/art/, and puts them together for the tools that make art."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from war_game.assets import asset

ASSETS = asset("")
RED, BLACK, IVORY, GOLD, PALE_GOLD = "#c8323a", "#1d2433", "#fbf7ec", "#e9b949", "#f5e4b8"


@cache
def drawings() -> dict[str, ElementTree.Element]:
    """Every part in the art sheets, by its id."""
    sheets = map(ElementTree.parse, [*ASSETS.glob("art/*.svg"), ASSETS / "alphabet.svg"])
    return {e.attrib.pop("id"): e for sheet in sheets for e in sheet.iterfind(".//*[@id]")}


def markup(element: ElementTree.Element) -> str:
    """An element as SVG text, with each <use> replaced by its part, since pygame would drop it."""
    tag = element.tag.rpartition("}")[2]
    attributes = dict(element.attrib)
    inner = "".join(markup(child) for child in element)
    if tag == "use":
        name = attributes.pop("href").partition("#")[2]
        x, y = float(attributes.pop("x", 0)), float(attributes.pop("y", 0))
        tag, inner = "g", part(name, x, y)
    opening = tag + "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<{opening}>{inner}</{tag}>" if inner else f"<{opening}/>"


def part(name: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """The SVG for a part, scaled and turned about its origin, and then moved to (x, y)."""
    drawing = markup(drawings()[name])
    if (x, y, scale, turn) == (0, 0, 1, 0):
        return drawing
    return placed(drawing, x, y, scale, turn)


def placed(drawing: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})">{drawing}</g>'


def save(path: Path, svg: str) -> None:
    """Write an SVG file with a line for each shape, so that a small change makes a small diff."""
    path.write_text(re.sub(r">(?=<[^/])", ">\n", svg), encoding="utf-8", newline="\n")


def filled(colour: str, *drawing: str) -> str:
    return f'<g fill="{colour}">{"".join(drawing)}</g>'


def outlined(colour: str, width: float, drawing: str) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<g fill="none" {pen}>{drawing}</g>'


def around(count: int, drawing: str) -> str:
    """Copies of a drawing, turned evenly about the origin. Two make a card alike either way up."""
    return "".join(
        f'<g transform="rotate({360 * n / count:g})">{drawing}</g>' for n in range(count)
    )


def disc(radius: float, colour: str, y: float = 0) -> str:
    return f'<circle cy="{y}" r="{radius}" fill="{colour}"/>'
