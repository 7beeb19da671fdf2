"""The game's colours.

A test checks that every text colour but DISABLED has a contrast of 4.5:1 with its background. On
the felt a seat's colour is used only for its large count, for which 3:1 is enough.
"""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

IVORY = (251, 247, 236)
MUTED = (208, 220, 212)
DISABLED = (112, 132, 124)  # for controls that would do nothing now, and so are meant to be faint
GOLD = (243, 200, 96)
INK = (24, 30, 44)
WARNING = (255, 128, 112)
KNOWN = (104, 200, 140)  # marks a fact in Numbers that a child knows
RED = (190, 32, 44)  # stands for a red card
CRIMSON = (132, 22, 32)
PANEL = (0, 0, 0, 100)
FAINT = (255, 255, 255, 56)
BACKDROP_TINT = (76, 76, 76)  # the scene behind an overlay is multiplied by this, to darken it
# A test checks that the seats' colours stay apart for colour-blind players too.
SEATS = ((96, 176, 255), (255, 168, 72), (250, 120, 166), (205, 255, 192))

FELTS = {  # each felt's colours: in the lit middle, and in the dark corners
    "green": ((20, 90, 64), (8, 40, 30)),
    "blue": ((28, 76, 124), (10, 28, 54)),
    "red": ((116, 36, 48), (48, 12, 22)),
    "slate": ((68, 74, 86), (24, 27, 34)),
    "plum": ((92, 46, 112), (36, 16, 48)),
    "teal": ((8, 88, 96), (4, 36, 44)),
    "walnut": ((100, 62, 36), (42, 24, 14)),
    "midnight": ((34, 34, 74), (6, 6, 20)),
}
WAR_FELTS = (  # the felt's colours in the first, second and any later round of a war
    ((48, 20, 36), (12, 5, 12)),
    ((64, 16, 30), (14, 4, 9)),
    ((84, 14, 20), (18, 3, 5)),
)

SUIT_INKS = {"H": "#c8323a", "D": "#c8323a", "R": "#c8323a"}
SUIT_INKS |= {"S": "#1d2433", "C": "#1d2433", "B": "#1d2433"}
FOUR_INKS = SUIT_INKS | {"D": "#1f5fbf", "C": "#17703c"}
