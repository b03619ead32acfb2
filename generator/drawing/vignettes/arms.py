"""A coat of arms, its tinctures hatched after Petra Sancta."""

import math
from typing import TypedDict

from generator.drawing.pen import Pen
from generator.drawing.picture import INK, PAPER, Picture, Style
from generator.drawing.shapes import Box, Line, box, divide, points, smooth
from generator.drawing.vignettes.charges import parts_of


class Arms(TypedDict):
    """What a shield lacks is ""."""

    field: str  # a tincture: the first one, if the field is divided
    division: str  # a key of DIVISIONS
    second: str  # the tincture of its other part
    ordinary: str  # a key of ORDINARIES
    edge: str  # one of the ordinary's EDGES
    ordinary_tincture: str
    charge: str  # a key of CHARGES
    charge_tincture: str  # or COUNTERCHANGED
    count: int  # a key of the ordinary's PLACES, or of PLACES_ON
    is_on: bool  # the charges are on the ordinary, and not on the field


COUNTERCHANGED = "counterchanged"
# The slope of each color's lines. Gold is dotted and silver is bare.
HATCHINGS = {"gules": (90,), "azure": (0,), "vert": (45,), "purpure": (-45,), "sable": (0, 90)}
# Points to the unit. A smaller charge, or a counterchanged one, would be lost in its own hatching:
# it is cut solid for a color, and left bare for a metal.
_HATCHABLE = 2.1

# A shield is 100 wide and 120 tall, about x = 0. Its dexter side is the reader's left.
_FLANK = smooth(points("50,0 50,45 49,72 32,104 0,120"), 3)
_SHIELD = _FLANK + [-p.conjugate() for p in _FLANK[-2::-1]]
DIVISIONS = {  # the second tincture's part
    "per pale": ["0,-9 60,-9 60,130 0,130"],
    "per fess": ["-60,55 60,55 60,130 -60,130"],
    "per bend": ["-60,-11 60,121 -60,130"],
    "per chevron": ["0,42 60,102 60,130 -60,130 -60,102"],
    "quarterly": ["0,-9 60,-9 60,55 0,55", "0,55 0,130 -60,130 -60,55"],
    "per saltire": ["0,55 -60,121 -60,-11", "0,55 60,-11 60,121"],
}
ORDINARIES = {
    "chief": "-60,34 60,34 60,-9 -60,-9",
    "fess": "-60,40 60,40 60,72 -60,72",
    "pale": "-17,-9 -17,130 17,130 17,-9",
    "bend": "-48,-23 72,109 48,133 -72,1",
    "chevron": "0,36 60,92 60,118 0,62 -60,118 -60,92",
    "cross": "-11,-9 11,-9 11,41 60,41 60,63 11,63 11,130 -11,130 -11,63 -60,63 -60,41 -11,41",
    "saltire": "0,40 50,-15 65,-1 14,55 65,111 50,125 0,70 -50,125 -65,111 -14,55 -65,-1 -50,-15",
    "bordure": "",
}
EDGES = {
    "chief": ("wavy", "embattled", "indented"),
    "fess": ("wavy", "embattled"),
    "pale": ("wavy",),
    "bend": ("wavy",),
}
# For each ordinary and number of charges: their size, and their middles.
PLACES = {
    "": {1: (3.7, "0,53"), 3: (1.9, "-24,28 24,28 0,81")},
    "chief": {1: (2.9, "0,73")},
    "fess": {3: (1.45, "-24,19 24,19 0,93")},
    "pale": {2: (1.35, "-34,46 34,46")},
    "bend": {2: (1.4, "29,22 -19,82")},
    "chevron": {3: (1.55, "-29,23 29,23 0,93")},
    "cross": {4: (1.2, "-30,21 30,21 -25,79 25,79")},
    "saltire": {4: (1.2, "0,17 -35,55 35,55 0,95")},
    "bordure": {1: (2.9, "0,54")},
}
PLACES_ON = {
    "chief": {3: (1.2, "-31,16 0,16 31,16")},
    "fess": {3: (1.2, "-31,56 0,56 31,56")},
    "pale": {3: (1.3, "0,20 0,55 0,90")},
}


def _edged(a: complex, b: complex, edge: str) -> Line:
    across, line = (b - a) / abs(b - a) * 1j, divide([a, b], 2 if edge == "wavy" else 9.3)
    if edge == "wavy":
        return [p + across * 2.8 * math.sin(abs(p - a) / 4.2) for p in line]
    if edge == "indented":
        return [p + across * 4 * (-1) ** i for i, p in enumerate(line)]
    return [p + across * 3.2 * (-1) ** (i + j) for i, p in enumerate(line) for j in (0, 1)]


def _ordinary(name: str, edge: str) -> list[Line]:
    if name == "bordure":
        return [box(-60, -9, 120, 140), [57j + (p - 57j) * 0.79 for p in _SHIELD[::-1]]]
    corners = points(ORDINARIES[name])
    if not edge:
        return [corners]
    a, b, c, d = corners
    # A fess is embattled along its top alone.
    return [_edged(a, b, edge) + (_edged(d, c, edge)[::-1] if edge == "wavy" else [c, d])]


class _Painter:
    def __init__(self, pen: Pen, is_changed: bool) -> None:
        self.is_changed = is_changed
        self.pen, self.unit = pen, (pen.picture.height - 2.4) / 120
        self.gap = max(2.05, 1.35 + self.unit * 1.15)
        self.nib = round(min(0.9, 0.28 + self.unit * 0.5), 2)

    def placed(self, line: Line) -> Line:
        return [self.pen.picture.width / 2 - 0.2 + 0.9j + p * self.unit for p in line]

    def tint(self, rings: list[Line], tincture: str) -> None:
        pen, gap = self.pen, self.gap
        shapes = [self.placed([*ring, ring[0]]) for ring in rings]
        extent = Box.holding(shapes[0])
        pen.clear(*shapes)
        with pen.within(*shapes):
            for slope in HATCHINGS.get(tincture, ()):
                pen.hatch(extent.outline(), slope, gap * (1.3 if tincture == "sable" else 1), 0.27)
            if tincture == "or":
                for row in range(int(extent.top / gap), int(extent.bottom / gap) + 1):
                    for column in range(
                        int(extent.left / gap / 1.3), int(extent.right / gap / 1.3) + 1
                    ):
                        pen.dot(
                            complex((column + row % 2 / 2) * 1.3, row) * gap + pen.shake(0.1), 0.5
                        )
        for shape in shapes:
            pen.line(pen.wobble(shape, 0.12), self.nib)

    def charge(self, name: str, tincture: str, at: complex, size: float) -> None:
        pen, is_plain = self.pen, self.is_changed or size * self.unit < _HATCHABLE
        is_black = tincture == "sable" or (is_plain and tincture in HATCHINGS)
        parts = [
            (kind, [[at + p * size for p in line] for line in lines])
            for kind, lines in parts_of(name)
        ]
        for kind, lines in parts:  # A rim of paper keeps two hatchings apart.
            if kind == "shape":
                pen.line(self.placed([*lines[0], lines[0][0]]), self.nib + self.gap, color=PAPER)
        for kind, lines in parts:
            shapes = [self.placed(line) for line in lines]
            if kind == "line":
                pen.line(shapes[0], self.nib * 0.7, color=PAPER if is_black else INK)
            elif kind == "dark":
                pen.shape(shapes[0], 0, PAPER if is_black else INK)
            elif is_black:  # Solid, as engravers cut anything small.
                pen.paint(
                    Style(INK, PAPER if size * self.unit > 0.8 else INK, 0.25),
                    *([*shape, shape[0]] for shape in shapes),
                )
            else:
                # Its edge is heavier away from the light.
                pen.paint(
                    Style(INK, INK, self.nib),
                    *([p + self.nib * (0.5 + 0.5j) for p in shape] for shape in shapes),
                )
                self.tint(lines, "argent" if is_plain else tincture)


def coat_of_arms(arms: Arms, height: float) -> Picture:
    """Five sixths as wide as it is tall."""
    pen = Pen(height * 5 / 6 + 1, height, sorted(arms.items()), "Coat of arms")
    is_changed = arms["charge_tincture"] == COUNTERCHANGED
    painter = _Painter(pen, is_changed)
    shield, parts = (
        painter.placed(_SHIELD),
        [points(p) for p in DIVISIONS.get(arms["division"], [])],
    )
    pen.shape([p + 0.4 + 0.4j for p in shield], 0.4, INK)
    with pen.within(shield):
        painter.tint([box(-53, -3, 106, 126)], arms["field"])
        if is_changed:
            _charges(painter, arms, arms["second"])
        for part in parts:
            painter.tint([part], arms["second"])
            if is_changed:
                with pen.within(painter.placed(part)):
                    _charges(painter, arms, arms["field"])
        if arms["ordinary"]:
            painter.tint(_ordinary(arms["ordinary"], arms["edge"]), arms["ordinary_tincture"])
        if arms["charge"] and not is_changed:
            _charges(painter, arms, arms["charge_tincture"])
    pen.line(pen.wobble([*shield, shield[0]], 0.1), painter.nib * 1.4)
    return pen.picture


def _charges(painter: _Painter, arms: Arms, tincture: str) -> None:
    size, middles = (PLACES_ON if arms["is_on"] else PLACES)[arms["ordinary"]][arms["count"]]
    for middle in points(middles):
        painter.charge(arms["charge"], tincture, middle, size)
