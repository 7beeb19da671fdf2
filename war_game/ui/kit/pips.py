"""Where the pips lie on the children's cards. tools/deck.py draws the cards from this."""

_CARD_WIDTH = 250  # in the drawings' units

# For each rank, in those units: the gap between neighbours, and how many pips lie at each height.
_ROWS = {
    1: (0, {4: 1}),
    2: (0, {-64: 1, 72: 1}),
    3: (0, {-100: 1, 4: 1, 108: 1}),
    4: (112, {-16: 2, 104: 2}),
    5: (132, {-34: 2, 44: 1, 122: 2}),
    6: (104, {-37: 2, 44: 2, 125: 2}),
    7: (76, {-36: 2, 44: 3, 124: 2}),
    8: (76, {-36: 3, 44: 2, 124: 3}),
    9: (76, {-36: 3, 44: 3, 124: 3}),
    10: (76, {-116: 1, -36: 3, 44: 3, 124: 3}),
}

# For each rank: every pip's centre, rightwards and downwards from the card's centre in card widths,
# in the order of counting (left to right, top to bottom).
PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    rank: tuple(
        (gap * (column - (count - 1) / 2) / _CARD_WIDTH, y / _CARD_WIDTH)
        for y, count in rows.items()
        for column in range(count)
    )
    for rank, (gap, rows) in _ROWS.items()
}
