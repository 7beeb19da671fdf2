"""Draws the manual's chart of how accurate the win meter is. tournament.py supplies the figures.

Each plot sets the chance of winning that the meter gave against how often the seat went on to win.
"""

from pathlib import Path

PICTURE = Path(__file__).resolve().parents[1] / "docs/pictures/calibration.svg"
SIDE, GAP, LEFT, TOP = 160, 40, 60, 36  # a plot's side, the gap between plots, and two margins

# The predictions in one tenth of the range, such as 30% to 40%: their mean as a percentage, and the
# percentage of them that went on to win.
Tenth = tuple[float, float]


def draw(results: dict[str, list[Tenth]]) -> None:
    width, height = LEFT + len(results) * (SIDE + GAP), TOP + SIDE + 48
    plots = (plot(name, tenths, place) for place, (name, tenths) in enumerate(results.items()))
    PICTURE.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">\n'
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        f'<text transform="translate(18 {TOP + SIDE / 2}) rotate(-90)">Went on to win, %</text>\n'
        f'<text x="{width / 2}" y="{height - 8}">Chance given by the meter, %</text>\n'
        f"{''.join(plots)}</svg>\n",
        encoding="utf-8",
    )


def plot(name: str, tenths: list[Tenth], place: int) -> str:
    unit = SIDE / 100
    shapes = [
        f'<text x="{SIDE / 2}" y="{-SIDE - 12}" font-weight="bold">{name}</text>',
        f'<path d="M0 0H{SIDE}V{-SIDE}H0V0L{SIDE} {-SIDE}" fill="none" stroke="#aaa"/>',
    ]
    for mark in (0, 50, 100):
        shapes.append(f'<text x="{mark * unit:g}" y="16">{mark}</text>')
        shapes.append(f'<text x="-5" y="{4 - mark * unit:g}" text-anchor="end">{mark}</text>')
    for said, won in tenths:
        shapes.append(f'<circle cx="{said * unit:.1f}" cy="{-won * unit:.1f}" r="4" fill="#175"/>')
    x = LEFT + place * (SIDE + GAP)
    return f'<g transform="translate({x} {TOP + SIDE})">\n' + "\n".join(shapes) + "\n</g>\n"
