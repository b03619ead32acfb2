"""What lies outside the walls: a band of hatched rock, a castle's curtain wall, or planks."""

import cmath
import math
from itertools import pairwise

from generator.drawing.floor_plan.fixtures import stone
from generator.drawing.floor_plan.walls import Cover, swell
from generator.drawing.pen import Pen
from generator.drawing.picture import INK, Style
from generator.drawing.shapes import Box, Line, box, divide, normals

Cell = tuple[int, int]
_NEIGHBORS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_SLANT = cmath.rect(1, math.tau / 6)
_AROUND = [(i, j) for i in range(-2, 4) for j in range(-2, 4) if -2 <= i + j <= 4]


def band(square: float) -> float:
    """How far the rock reaches from a wall, with its loose stones."""
    return 2.9 * _tile_size(square)


def _tile_size(square: float) -> float:
    return max(4.6, min(7.8, square * 0.5))


def _tile(at: complex, turn: complex, size: float, neighbors: Line) -> Line:
    """A turned square, cut back to the ground that is nearer to it than to any neighbor."""
    shape = [at + p * turn * size for p in box(-0.8, -0.7, 1.6, 1.4)]
    for other in neighbors:
        kept, past = [], [((p - at) / (other - at)).real - 0.53 for p in shape]
        for (a, b), (u, v) in zip(pairwise(shape), pairwise(past), strict=True):
            if u < 0:
                kept.append(a)
            if u * v < 0:
                kept.append(a + (b - a) * u / (u - v))
        shape = [*kept, kept[0]]
    return shape


def hatch_rock(pen: Pen, walls: list[Line], floors: Cover, clear: list[Box], square: float) -> None:
    """Small tiles on a shaken honeycomb, each hatched across the grain of its neighbors."""
    size = _tile_size(square)
    away: dict[Cell, float] = {}
    for p in (p / size for wall in walls for p in divide(wall, size)):
        row = math.floor(p.imag / _SLANT.imag)
        column = math.floor(p.real - p.imag / _SLANT.imag / 2)
        for i, j in _AROUND:
            cell = column + i, row + j
            if (gap := abs(cell[0] + cell[1] * _SLANT - p)) < away.get(cell, 2.6):
                away[cell] = gap
    seeds = {cell: (cell[0] + cell[1] * _SLANT + pen.shake(0.26)) * size for cell in away}
    loose = []
    for cell, at in seeds.items():
        gap = away[cell] - 0.3 * math.sin(at.real / 19) * math.cos(at.imag / 23)
        if (at in floors and away[cell] > 0.5) or any(Box.around(at, 7, 7).meets(c) for c in clear):
            continue
        if gap < 1.45:
            near = [seeds[n] for i, j in _NEIGHBORS if (n := (cell[0] + i, cell[1] + j)) in seeds]
            # No two neighbors on a honeycomb have the same (column − row) mod 3.
            angle = (cell[0] - cell[1]) % 3 * 60 + pen.dice.uniform(-24, 24) + at.real / 3
            tile = _tile(at, cmath.rect(1, math.radians(angle)), size, near)
            pen.hatch(tile, angle, max(1.7, size * 0.285), 0.5 if size > 6 else 0.4)
        elif gap > 1.9 and pen.dice.random() < 0.45:
            loose.append(at)
        if 1 < gap < 2 and pen.dice.random() < 0.045:
            loose.append(-at)
    for at in sorted(loose, key=lambda at: at.real < 0):
        if at.real < 0:
            stone(pen, -at, size * pen.dice.uniform(0.25, 0.5))
        else:
            pen.dot(at, 0.7)


def curtain_wall(
    pen: Pen, walls: list[Line], clear: list[Box], square: float, is_castle: bool
) -> None:
    """Masonry round every room. A castle's is thicker, with battlements, and grass at its foot."""
    thick = [swell(outline, square * (0.9 if is_castle else 0.7)) for outline in walls]
    inside = Cover(thick, square / 4)
    tufts = []
    for outline in thick * is_castle:
        edge = divide(outline, square * 0.3)
        for n, (p, normal) in enumerate(zip(edge, normals(edge), strict=True)):
            if n % 2 and p - normal * square * 0.3 not in inside:
                pen.shape([p + q * normal * square for q in box(-0.2, -0.14, 0.3, 0.28)], 0, INK)
                tufts.append(p - normal * square * pen.dice.uniform(0.55, 1))
    pen.paint(Style("", INK, max(1.6, square * 0.17)), *thick)
    for outline in thick:
        pen.clear(outline)
    frame = Box.holding([p for outline in thick for p in outline])
    with pen.within(*thick):
        course = max(3.2, square * 0.3)
        for row in range(int(frame.height / course) + 1):
            y = frame.top + row * course
            pen.line(pen.wobble([complex(frame.left, y), complex(frame.right, y)], 0.3, 20), 0.4)
            for column in range(int(frame.width / course / 2) + 1):
                at = complex(
                    frame.left + (column * 2 + row % 2 + pen.dice.random() / 2) * course, y
                )
                if at in inside or at + course * 1j in inside:
                    pen.line([at, at + course * 1j], 0.4)
    for at in pen.dice.sample(tufts, len(tufts) // 4):
        if at not in inside and not any(Box.around(at, 8, 8).meets(label) for label in clear):
            for lean in (-1, 0, 1):
                pen.flick(at + lean * 0.9, at + lean * 2 - 3.2j + pen.shake(0.6), 0.55)


def planking(pen: Pen, walls: list[Line], square: float) -> None:
    """A skin of boards round every room, as on a house or a hull."""
    thick = [swell(outline, square * 0.52) for outline in walls]
    pen.paint(Style("", INK, 1.3), *thick)
    for outline in thick:
        pen.clear(outline)
    with pen.within(*thick):
        for outline in (swell(it, square * share) for it in walls for share in (0.22, 0.37)):
            grain = pen.wobble(divide(outline, square / 2), 0.35, 7)
            cuts = sorted(pen.dice.sample(range(len(grain)), len(grain) // 5))
            for start, end in pairwise([-1, *cuts, len(grain)]):
                if end - start > 2:
                    pen.line(grain[start + 1 : end + 1], 0.35)
