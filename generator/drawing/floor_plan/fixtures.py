"""Features that are drawn afresh each time, to any size: water, shafts, webs and the like."""

import cmath
import math
from collections.abc import Callable
from itertools import pairwise

from generator.drawing.floor_plan.figures import FURNITURE
from generator.drawing.pen import Pen
from generator.drawing.picture import INK
from generator.drawing.shapes import Line, divide, normals, ring


def stone(pen: Pen, at: complex, size: float) -> None:
    turn = cmath.rect(1, pen.dice.uniform(0, math.tau))
    corners = [at + p * turn + pen.shake(size / 4) for p in ring(0, size, 6, 0.75)[:-1]]
    pen.shape(corners, 0.7 if size > 1.6 else 0.5)


def _wavelet(pen: Pen, at: complex, size: float) -> None:
    pen.curve([at + complex(i / 2, 0.17 * (-1) ** i) * size for i in range(-2, 3)], 0.45)


def flood(pen: Pen, squares: Line, origin: complex, size: float) -> None:
    """Standing water, over whole squares."""
    wet = set(squares)
    for corner in squares:
        middle = origin + (corner + 0.5 + 0.5j) * size
        for offset in (-0.12 - 0.2j, 0.12 + 0.2j):
            _wavelet(pen, middle + (offset + pen.shake(0.06)) * size, size / 4)
        for way in (1, 1j, -1, -1j):
            if corner + way not in wet:
                shore = [middle + way * (0.48 + end * 0.5j) * size for end in (-1, 1)]
                pen.curve(pen.wobble(shore, size / 16, size / 3), 0.6)


def _curb(pen: Pen, at: complex, radius: float, sides: int) -> None:
    """A ring of cut stones."""
    pen.shape(ring(at, radius, sides), 0.9, curved=sides > 8)
    for spoke in ring(0, radius, 16 if radius > 8 else 8)[1:]:
        pen.line([at + spoke * 0.7, at + spoke * (0.93 if sides == 8 else 1)], 0.35)
    pen.shape(ring(at, radius * 0.76, sides), 0.7, curved=sides > 8)


def pool(pen: Pen, at: complex, radius: float) -> None:
    shore = [p + pen.shake(radius / 9) for p in ring(0, radius * 0.95, 9, 0.85)[:-1]]
    pen.shape([at + p for p in shore], 0.9, curved=True)
    pen.curve([at + p * 0.84 for p in (*shore, shore[0])], 0.35, (9, 2, 3, 2))
    spots = ring(0, radius * 0.42, 5, 0.85)[1:] if radius > 12 else []
    for spot in (0, *spots):
        _wavelet(pen, at + spot + pen.shake(radius / 16), min(3.6, radius * 0.45))


def fountain(pen: Pen, at: complex, radius: float) -> None:
    _curb(pen, at, radius, 8)
    pen.curve(ring(at, radius * 0.52, 8), 0.35, (3, 2))
    for spoke in ring(0, radius * 0.45, 7)[1:]:
        pen.flick(at, at + spoke, radius / 9, 0.25)
    pen.shape(ring(at, radius * 0.13, 6), 0.6, curved=True)


def well(pen: Pen, at: complex, radius: float) -> None:
    _curb(pen, at, radius, 12)
    pen.hatch(ring(at, radius * 0.75, 16), 45, 1.7, 0.4)
    pen.hatch(ring(at, radius * 0.75, 16), 135, 1.7, 0.4)
    pen.shape(ring(at + radius * (0.06 + 0.06j), radius * 0.36, 8), 0, INK, curved=True)


def bell(pen: Pen, at: complex, radius: float) -> None:
    side = [0.18 - 0.75j, 0.42 - 0.5j, 0.5 + 0.15j, 0.8 + 0.6j]
    body = [*side, *(-p.conjugate() for p in side[::-1])]
    pen.shape(ring(at + 0.68j * radius, radius * 0.18, 6), 0, INK, curved=True)
    pen.curve(ring(at - 0.82j * radius, radius * 0.15, 6), 0.7)
    pen.shape([at + p * radius for p in body], 0.9)
    pen.line([at + p * radius for p in (-0.62 + 0.35j, 0.62 + 0.35j)], 0.4)
    pen.flick(at + (0.34 + 0.3j) * radius, at + (0.2 - 0.55j) * radius, radius / 6)


def circle(pen: Pen, at: complex, radius: float) -> None:
    pen.shape(ring(at, radius, 12), 0.7, curved=True)
    pen.curve(ring(at, radius * 0.8, 12), 0.4)
    tips = [at + p * -1j for p in ring(0, radius * 0.8, 7)]
    pen.line([tips[i * 3 % 7] for i in range(8)], 0.45)
    for spoke in ring(0, radius * 0.9, 21)[1:] if radius > 9 else []:
        pen.line([at + spoke + pen.shake(radius / 18) for _ in range(3)], 0.4)


def machine(pen: Pen, at: complex, radius: float) -> None:
    for middle, size, teeth in ((0.5 - 0.42j, 0.4, 6), (-0.22 + 0.18j, 0.7, 9)):
        hub, rim = at + middle * radius, ring(0, size * radius, teeth * 4)
        pen.shape([hub + p * (1 if i % 4 < 2 else 0.76) for i, p in enumerate(rim)], 0.7)
        pen.curve(ring(hub, size * radius * 0.46, 8), 0.35)
        pen.dot(hub, size * radius * 0.36)


def web(pen: Pen, at: complex, radius: float) -> None:
    spokes = [p + pen.shake(radius / 7) for p in ring(0, radius, 8)[1:]]
    for spoke in spokes:
        pen.line([at, at + spoke], 0.4)
    for reach in (0.3, 0.55, 0.8):
        pairs = zip(spokes, [*spokes[1:], spokes[0]], strict=True)
        for a, b in pairs:
            pen.curve([at + p * reach for p in (a, (a + b) * 0.44, b)], 0.35)


def nest(pen: Pen, at: complex, radius: float) -> None:
    pen.clear(ring(at, radius * 0.8, 8))
    for spoke in ring(0, radius * 0.72, 26 if radius > 7 else 14):
        twig = spoke * (0.55j + pen.shake(0.25))
        pen.line([at + spoke - twig + pen.shake(radius / 8), at + spoke + twig], 0.45)
    for egg in (-0.16 - 0.05j, 0.17 + 0.1j):
        pen.shape(ring(at + egg * radius, radius * 0.16, 6, 1.3), 0.5, curved=True)


def rubble(pen: Pen, at: complex, radius: float) -> None:
    for n in range(11, -1, -1):
        stone(pen, at + pen.shake(radius * (0.3 + n * 0.05)), radius * (0.33 - n * 0.019))


def _banks(course: Line, widths: list[float]) -> tuple[Line, Line]:
    sides = [normal * width for normal, width in zip(normals(course), widths, strict=True)]
    pairs = list(zip(course, sides, strict=True))
    return [p - side for p, side in pairs], [p + side for p, side in pairs]


def stream(pen: Pen, line: Line, half: float) -> None:
    course = pen.wobble(line, half * 0.4, half * 2.4)
    left, right = _banks(course, [half * pen.dice.uniform(0.75, 1) for _ in course])
    pen.clear(left + right[::-1])
    pen.curve(left, 0.8)
    pen.curve(right, 0.8)
    for bank, dashes in zip(_banks(course, [half / 3] * len(course)), (7, 4), strict=True):
        pen.curve(bank, 0.35, (dashes, 3, 2, 4))


def chasm(pen: Pen, line: Line, half: float) -> None:
    course = pen.wobble(line, half * 0.35, half)
    last = len(course) - 1
    widths = [half * math.sin(math.pi * n / last) ** 0.6 for n in range(last)] + [0]
    left, right = _banks(course, [width * pen.dice.uniform(0.7, 1.1) for width in widths])
    pen.shape(left + right[::-1], 0.9)
    pen.hatch(left + right[::-1], 70, 1.3, 0.45)
    pen.brush(course, 0.2, half * 0.8, half * 0.9, 0.2)


def rails(pen: Pen, line: Line, half: float) -> None:
    course = divide(line, max(3, half * 0.9))
    for at, normal in zip(course, normals(course), strict=True):
        pen.line([at - normal * half * 0.75, at + normal * half * 0.75 + pen.shake(0.3)], 0.45)
    for rail in _banks(course, [half * 0.45] * len(course)):
        pen.line(rail, 0.7)


def planks(pen: Pen, line: Line, half: float) -> None:
    """A walk of boards, each laid a little askew."""
    course = divide(line, half * 3.4)
    for (start, end), normal in zip(pairwise(course), normals(course), strict=False):
        for side in (-0.62, 0):
            edge, width = normal * half * side + pen.shake(half * 0.12), normal * half * 0.56
            pen.line(
                [start + edge, end + edge, end + edge + width, start + edge + width, start + edge],
                0.5,
            )


ROUND: dict[str, Callable[[Pen, complex, float], None]] = {
    drawn.__name__: drawn
    for drawn in (pool, fountain, well, bell, circle, machine, web, nest, rubble)
}
LONG = {"stream": stream, "chasm": chasm, "rails": rails, "planks": planks}
# How far each figure reaches from its middle, in its own points.
REACH = {
    "altar": 10, "tomb": 13, "table": 11.5, "forge": 10, "hearth": 9, "throne": 9, "dais": 14.5,
    "boat": 13, "cage": 8.5, "cauldron": 7.5, "cart": 8, "pit": 8, "shelves": 8, "pews": 8,
    "rack": 8, "beds": 7.6, "coffins": 7, "up": 9, "down": 9, "brazier": 6.4, "pillars": 4.4,
    "barrels": 4.4,
}  # fmt: skip


def draw_feature(pen: Pen, name: str, at: complex, radius: float, turn: complex = 1) -> None:
    """Any feature, within a circle."""
    if name in ROUND:
        ROUND[name](pen, at, radius)
    elif name in LONG:
        LONG[name](pen, [at - radius * turn, at + radius * turn], radius / 2)
    else:
        pen.figure(FURNITURE, name, at, turn * radius / REACH.get(name, 5.6))
