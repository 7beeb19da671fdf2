"""Translates the letters that are drawn in the SVG art: cards' corners and the logo's title.

The files are in English. Their letters are paths, which are swapped for others from alphabet.svg.
If that lacks any letter needed, the English is kept.
"""

import re
from functools import cache

from war_game.assets import asset

ENGLISH_CORNERS = "JQKA"
# The logo's title is drawn in several layers, one over another, to make its outline, depth, bevel
# and face. Each layer has a colour, a stroke width and a downward offset.
LAYERS = (
    *(("#3b1c10", 17, 3.4), ("#3b1c10", 17, 0), ("#8a4a12", 11.5, 3.4)),
    *(("#e2a02e", 11.5, 0), ("#fff0b0", 8, -1), ("#f7cf66", 7.5, 0)),
)


@cache
def letter_paths() -> dict[str, str]:
    source = asset("alphabet.svg").read_text(encoding="utf-8")
    return dict(re.findall(r'id="letter-(.)" d="(.*?)"', source))


def with_corners(source: str, corners: str) -> str:
    """The SVG source, with the four letters of `corners` in place of J, Q, K and A on any cards."""
    if corners == ENGLISH_CORNERS or not set(corners) <= letter_paths().keys():
        return source
    paths = letter_paths()
    swaps = {paths[old]: paths[new] for old, new in zip(ENGLISH_CORNERS, corners, strict=True)}
    return re.sub("|".join(map(re.escape, swaps)), lambda path: swaps[path[0]], source)


def with_title(source: str, title: str) -> str:
    """The SVG source, with `title` arching over the ribbon of any logo in place of WAR."""
    if title == "WAR" or not set(title) <= letter_paths().keys():
        return source
    pitch, paths, layers = min(500 / len(title), 100), letter_paths(), ""
    for colour, stroke_width, offset in LAYERS:
        layers += f'<g stroke="{colour}" stroke-width="{stroke_width}">'
        for index, letter in enumerate(title):
            x = (index - (len(title) - 1) / 2) * pitch
            at = f"translate({320 + x} {84 + x * x / 3600}) scale({pitch / 44} 2) rotate({x / 80})"
            layers += f'<path transform="{at} translate(0 {offset})" d="{paths[letter]}"/>'
        layers += "</g>"
    word = f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{layers}</g>'
    return re.sub(r'<g id="name">.*?</g>', word, source, flags=re.DOTALL)
