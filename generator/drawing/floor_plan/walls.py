"""Walls and floors. Everything is stroked and then filled with paper, which opens the doorways."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.floor_plan.chart import Corridor, Ground
from generator.drawing.pen import Pen
from generator.drawing.picture import INK, Style
from generator.drawing.shapes import Box, Line, crossings, divide, normals, smooth


class Tunnel(NamedTuple):
    middle: Line
    sides: Line  # a closed outline, for its walls
    floor: Line  # inside the walls, and running on past an open end


def wall_width(square: float) -> float:
    return max(1.2, min(2.7, square * 0.16))


def _miters(line: Line) -> Line:
    """At each point, the step to the right that keeps a parallel line one unit away."""
    ways = [(b - a) / abs(b - a) for a, b in pairwise(line)]
    is_closed = line[0] == line[-1]
    before, after = [ways[-is_closed], *ways], [*ways, ways[is_closed - 1]]
    return [2j * (a + b) / max(abs(a + b) ** 2, 1) for a, b in zip(before, after, strict=True)]


def swell(outline: Line, reach: float) -> Line:
    """A clockwise outline moved outward, with its corners kept sharp."""
    return [p - step * reach for p, step in zip(outline, _miters(outline), strict=True)]


def _strip(middle: Line, halves: list[float], ends: list[float]) -> Line:
    steps = _miters(middle)
    line = [
        middle[0] + steps[0] * 1j * ends[0],
        *middle[1:-1],
        middle[-1] - steps[-1] * 1j * ends[1],
    ]
    rows = list(zip(line, steps, halves, strict=True))
    left, right = ([p + side * step * half for p, step, half in rows] for side in (-1, 1))
    return [*left, *right[::-1], left[0]]


def tunnel(pen: Pen, passage: Corridor, line: Line, ground: Ground, square: float) -> Tunnel:
    half, wall = square / 2, wall_width(square)
    middle = divide(line, square * (0.6 if ground in ("cave", "mine") else 0.8))
    halves = [half + pen.dice.uniform(-0.2, 0.2) for _ in middle]
    if ground == "mine":
        halves = [half * pen.dice.uniform(0.92, 1.14) for _ in middle]
    if ground == "cave":
        last, phase = len(middle) - 1, pen.dice.uniform(0, math.tau)
        sway = min(0.42 * square, last * square / 16)
        middle = [
            p + normal * sway * math.sin(math.pi * n / last) * math.sin(phase + n * 0.9)
            for n, (p, normal) in enumerate(zip(middle, normals(middle), strict=True))
        ]
        halves = [half * (1 + 0.2 * math.sin(phase + n * 1.7)) for n in range(last + 1)]
    into = square * (0.25 if ground in ("masonry", "stone", "timber") else 0.75)
    walled = [{"room": into, "joined": half, "open": 0}[end] for end in passage["ends"]]
    floored = [
        {"room": into, "joined": half - wall / 2, "open": wall}[end] for end in passage["ends"]
    ]
    sides = _strip(middle, halves, walled)
    floor = _strip(middle, [each - wall / 2 for each in halves], floored)
    return Tunnel(middle, sides, floor)


def room_walls(pen: Pen, outline: Line, ground: Ground) -> Line:
    if ground == "cave" and len(outline) > 40:
        return smooth(pen.wobble(outline, 0.5, 9), 1)
    return pen.wobble(outline, 0.28, 7)


class Cover:
    """Which ground some shapes lie on, to the nearest few points."""

    def __init__(self, shapes: Iterable[Line], grain: float) -> None:
        self.grain = grain
        self.cells: set[tuple[int, int]] = set()
        for shape in shapes:
            frame = Box.holding(shape)
            for row in range(round(frame.top / grain), round(frame.bottom / grain)):
                for left, right in crossings(shape, (row + 0.5) * grain):
                    columns = range(round(left / grain), round(right / grain))
                    self.cells.update((column, row) for column in columns)

    def __contains__(self, p: complex) -> bool:
        return (int(p.real // self.grain), int(p.imag // self.grain)) in self.cells

    def under(self, area: Box) -> int:
        columns = range(int(area.left // self.grain), int(area.right // self.grain) + 1)
        rows = range(int(area.top // self.grain), int(area.bottom // self.grain) + 1)
        return sum((column, row) in self.cells for column in columns for row in rows)


def build(pen: Pen, rooms: list[Line], tunnels: list[Tunnel], square: float) -> None:
    wall = wall_width(square)
    for each in tunnels:
        pen.shape(each.sides, wall)
    for outline in rooms:
        pen.clear(outline)
    pen.paint(Style("", INK, wall), *rooms)
    for each in tunnels:
        pen.clear(each.floor)


def flagstones(
    pen: Pen, rooms: list[Line], tunnels: list[Tunnel], cover: Cover, origin: complex, square: float
) -> None:
    """The dotted grid, with shadow, cracks and grit where the floor meets a wall."""
    floors = [*rooms, *(each.floor for each in tunnels)]
    frame = Box.holding([p for floor in floors for p in floor])
    left = frame.left - (frame.left - origin.real) % square
    top = frame.top - (frame.top - origin.imag) % square
    across = [left + n * square for n in range(int(frame.width / square) + 2)]
    down = [top + n * square for n in range(int(frame.height / square) + 2)]
    grid = [[complex(x, top), complex(x, frame.bottom)] for x in across]
    grid += [[complex(left, y), complex(frame.right, y)] for y in down]
    doorways, reach = Cover((each.floor for each in tunnels), cover.grain), min(3.4, square / 4.5)
    edges = [(outline, doorways) for outline in rooms] + [(t.sides, cover) for t in tunnels]
    footings = [
        (p, normal)
        for outline, gaps in edges
        for edge in [divide(outline, 2.8)]
        for p, normal in zip(edge, normals(edge), strict=True)
        if p - normal * cover.grain not in gaps and (gaps is cover or p not in gaps)
    ]
    with pen.within(*floors):
        # A dash this short is a dot; the gap is in whole twentieths of a point, like the square.
        dots = 4 if square >= 10 else 2
        pen.paint(Style("", INK, 0.65, (0, square / dots)), *grid)
        for p, normal in footings:
            if normal.real + normal.imag > 0.3:
                pen.line([p, p + (1 + 1j) * reach * pen.dice.uniform(0.9, 1.25)], 0.35)
        for p, normal in pen.dice.sample(footings, len(footings) // 70):
            crack = pen.roughen([p, p + (normal + pen.shake(0.6)) * square * 0.7], 0.3, 2)
            pen.brush(crack, 0.8, 0.1)
        for p, normal in pen.dice.sample(footings, len(footings) // 9):
            pen.dot(p + normal * square * pen.dice.uniform(0.15, 0.45), 0.55)
