"""What a face is made of: stone, tile, thatch or timber, and the openings in it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from generator.drawing.shapes import Line, arc, box, divide, points
from generator.drawing.vignettes.easel import DARK, Easel


class Skin(NamedTuple):
    """A face, flat or round. `at` takes a point across and up it to the paper."""

    at: Callable[[complex], complex]
    width: float
    height: float

    def on(self, line: Line) -> Line:
        return [self.at(p) for p in line]


Texture = Callable[[Easel, Skin], None]


def _patches(e: Easel, size: float) -> Callable[[float, float], float]:
    """From -1 to 1, in drifts: a pen suggests a wall by drawing some of it."""
    a, b = e.any(0, 6), e.any(0, 6)
    return lambda u, v: math.sin((u + v * 0.6) / size + a) * math.sin((v - u * 0.3) / size + b)


def stones(e: Easel, skin: Skin) -> None:
    if e.says("mud (walls|brick)|ocher walls|wet sand"):  # Such a wall has no courses.
        worn(e, skin)
        return
    course = max(0.46, 2.5 / e.unit)
    patch, roll, joints, dark = _patches(e, course * 2.4), e.pen.dice.random, [], []
    for row in range(math.ceil(skin.height / course)):
        v, u = row * course, -roll() * course
        while u < skin.width:
            left, u = max(u, 0), u + course * (1.2 + roll() * 1.3)
            right = min(u, skin.width)
            luck = patch(u, v) + roll() * 0.7 + 0.4 * (not left or u > skin.width or row < 2)
            if luck < 0.42:
                continue
            low, high, nick = v + course * roll() * 0.14, v + course * 0.92, course * 0.14
            corners = [(left + nick, low), (right - nick, low), (right, low + nick), (right, high)]
            if luck > 0.9:
                corners += [(left + nick, high + nick * roll()), (left + nick, low)]
            joints.append([skin.at(complex(*p)) for p in corners[: 2 if luck < 0.62 else 6]])
            if luck > 0.9 and roll() < 0.16:
                dark.append(joints[-1])
    e.lines(joints, 0.38)
    for stone in dark:
        e.shade([stone], 2)


def tiles(e: Easel, skin: Skin) -> None:
    course = max(0.36, 1.9 / e.unit)
    patch, roll, marks = _patches(e, course * 3), e.pen.dice.random, []
    for row in range(math.ceil(skin.height / course)):
        v, u = row * course, -(row % 2) * course / 2
        while u < skin.width:
            if patch(u, v) + roll() * 0.8 + u / skin.width * 0.5 > 0.3:
                low = v + roll() * course * 0.2
                tile = ((u, low + course * 0.8), (u + course * 0.1, low), (u + course, low + 0.03))
                marks.append([skin.at(complex(*p)) for p in tile])
            u += course * 1.1
    e.lines(marks, 0.5)


def thatch(e: Easel, skin: Skin) -> None:
    course, roll, straws = max(0.8, 4.5 / e.unit), e.pen.dice.random, []
    for row in range(math.ceil(skin.height / course)):
        u = 0.0
        while u < skin.width:
            if not row or roll() < 0.45 + 0.5 * u / skin.width:
                root = complex(u, (row + roll() * 0.3 * bool(row)) * course)
                straws.append(skin.on([root, root + course * (0.3 + roll() * 0.7) * (1j + 0.04)]))
            u += (0.7 + roll() * 0.9) / e.unit
    e.lines(straws, 0.38)


def turf(e: Easel, skin: Skin) -> None:
    blades = []
    for _ in range(int(skin.width * skin.height * e.unit**2 / 26)):
        root = skin.at(complex(e.any(0, skin.width), e.any(0, 1) ** 1.6 * skin.height))
        blades += [[root + i, root + i * 1.7 - e.any(1, 2.2) * 1j] for i in (-0.6, 0.1, 0.8)]
    e.lines(blades, 0.35)


def seams(e: Easel, skin: Skin) -> None:
    """Of cloth, hide or sheet metal."""
    ups = divide([0, skin.height * 1j], 0.8)
    across = divide([0, skin.width], max(1.1, 3.4 / e.unit))
    e.lines([skin.on([u + v for v in ups]) for u in across], 0.35)


def skulls(e: Easel, skin: Skin) -> None:
    for v in range(math.ceil(skin.height / 1.3)):
        for u in divide([v % 2 * 0.7, skin.width], 1.5):
            middle = u + (v * 1.3 + 0.6) * 1j
            e.line(skin.on(arc(middle, 0.7, -50, 230, 6)), 0.45)
            eyes = skin.on([middle - 0.27, middle + 0.27])
            e.lines([[p, p + 0.1j] for p in eyes], 0.3 * e.unit)


def planks(e: Easel, skin: Skin) -> None:
    """Laid lengthwise, with grain and knots where there is room."""
    count = max(1, round(skin.height / max(1.0, 3.6 / e.unit)))
    wide = skin.height / count
    for row in range(count):
        if row:
            e.line(skin.on(divide([row * wide * 1j, skin.width + row * wide * 1j], 1.5)), 0.45)
        grains = []
        for _ in range(int(wide * e.unit * skin.width * e.unit / (45 + e.unit * 3.5))):
            u, v = e.any(-0.1, 0.9) * skin.width, (row + e.any(0.15, 0.85)) * wide
            long = e.any(2, 7) / e.unit + e.any(0, 0.3)
            run = (complex(u + long * i, v + e.any(-0.35, 0.35) / e.unit) for i in range(4))
            grains.append([skin.at(p) for p in run])
        e.lines(grains, 0.28)
        if wide * e.unit > 7 and e.any(0, 1) < 0.4:
            knot = complex(e.any(0, skin.width), (row + 0.5) * wide)
            e.lines([skin.on([knot + p.real * 2 + p.imag * 1j for p in arc(0, wide / 9, 0, 400)])])


def boards(e: Easel, skin: Skin) -> None:
    """Planks on end."""
    planks(e, Skin(lambda p: skin.at(complex(p.imag, p.real)), skin.height, skin.width))


def timbering(e: Easel, skin: Skin) -> None:
    bays = max(2, round(skin.width / max(1.2, 4.5 / e.unit)))
    bay, story = skin.width / bays, 2.0
    frame = [[bay * i, bay * i + skin.height * 1j] for i in range(bays + 1)]
    for level in range(1, math.ceil(skin.height / story)):
        v = level * story * 1j
        frame += [[v, v + skin.width], [v, v + bay + story * 1j]]
        frame += [[v + skin.width, v + skin.width - bay + story * 1j]]
    for timber in frame:
        e.line(skin.on(timber), min(1.5, max(0.5, 0.13 * e.unit)))


def worn(e: Easel, skin: Skin) -> None:
    """Old metal or dressed stone: pits, and scuffs along the edges."""
    marks = []
    for _ in range(2 + int(skin.width * skin.height * e.unit**2 / 160)):
        u, v = e.any(0, skin.width), e.any(0, skin.height)
        pits = (skin.at(complex(u, v)) + e.pen.shake(2.5) for _ in range(4))
        marks += [[p, p + e.pen.shake(0.4)] for p in pits]
        edge = skin.at(complex(u, skin.height * (v > skin.height * 0.7)))
        marks += [[edge + i + 2.5j, edge + i - e.any(1, 4) * (1j - 0.3)] for i in (0, 1.1, 2.3)]
    e.lines(marks, 0.35)


def wicker(e: Easel, skin: Skin) -> None:
    row, weave = max(0.3, 1.9 / e.unit), []
    for j in range(math.ceil(skin.height / row)):
        for i in range(-(j % 2), math.ceil(skin.width / row / 2.4), 2):
            at = complex(i * row * 2.4, j * row)
            weave.append(skin.on([at + p * row for p in (0, 1 - 0.4j, 2.6 - 0.4j, 3.6)]))
    e.lines(weave, 0.5)


def arched(u: float, v: float, width: float, height: float, point: float = 1) -> Line:
    """A doorway, by the middle of its sill. A `point` above 1 is Gothic, and 0 is square."""
    half = width / 2
    if not point:
        return box(u - half, v, width, height)[:-1]
    spring = complex(u, v + height - half * point)
    head = [
        complex(p.real, p.imag + (point - 1) * (half - abs(p.real)) ** 0.8 * half**0.2)
        for p in arc(0, half, 0, 180, 8)
    ]
    return [complex(u - half, v), complex(u + half, v), *(spring + p for p in head)]


def surround(e: Easel, skin: Skin, gap: Line) -> None:
    """The dressed stones round an opening."""
    half = abs(gap[1] - gap[0]) / 2
    if not e.shows(half, 2.6):
        return
    middle, deep = complex((gap[0] + gap[1]).real / 2, gap[2].imag), min(0.6, half * 0.55)
    inner = divide([*gap[1:], gap[0]], deep * 1.2)
    outer = []
    for p in inner:
        out = p - middle if p.imag > middle.imag else complex((p - middle).real)
        outer.append(p + out / abs(out) * deep * e.any(0.8, 1.25))
    for i in range(len(inner) - 1):
        e.shape(skin.on([inner[i], inner[i + 1], outer[i + 1], outer[i]]), 0.4)


def opening(
    e: Easel, skin: Skin | None, u: float, v: float, width: float, height: float, point: float = 1
) -> None:
    """A door or window, dark inside."""
    if not skin or e.is_sketch:
        return
    gap = arched(u, v, width, height, point)
    if point:
        surround(e, skin, gap)
    if e.shows(width, 9):
        e.shape(skin.on(gap))
        e.shade([skin.on(gap)], DARK)
        gap = arched(u + width * 0.09, v, width * 0.82, height * 0.97, point)
    e.black(skin.on(gap))
    if not point and v and e.shows(width, 3.5):
        middle = complex(u, v + height / 2)
        for bar in (width / 2, height * 0.5j):
            e.pen.line(skin.on([middle - bar, middle + bar]), 0.5, color="paper")
        e.line(skin.on([complex(u + side * width, v - 0.12) for side in (-0.7, 0.7)]))


def crack(e: Easel, skin: Skin | None, start: complex, end: complex) -> None:
    if skin and not e.is_sketch:
        e.swell(e.pen.roughen(skin.on([start, end]), 0.3, 3), min(1.5, e.unit * 0.16), 0.6, 0.1)


def writing(e: Easel, skin: Skin | None, room: Line, size: float = 0.4) -> None:
    """Carved signs between two corners."""
    if not skin or e.is_sketch:
        return
    size, (low, high), signs = max(size, 1.7 / e.unit), room, []
    for row in range(int((high - low).imag / size / 1.5)):
        for column in range(max(1, int((high - low).real / size))):
            at, cut = low + complex(column, row * 1.5) * size, e.pen.dice.choice(_RUNES)
            signs.append(skin.on([at + p * size for p in cut]))
    e.lines(signs, 0.45)


_RUNES = [
    points(rune)
    for rune in (
        *("0,0 0,1 .6,.7 0,.45 .6,0", "0,0 0,1 .3,.6 .6,1 .6,0", ".3,0 .3,1 0,.7 .3,1 .6,.7"),
        *(".3,0 0,.5 .3,1 .6,.5 .3,0", ".3,0 .3,.5 0,1 .3,.5 .6,1", "0,0 0,1 .55,.7 .55,0"),
        *(".1,0 .1,1 .1,.8 .6,.5 .1,.2", ".5,1 0,.6 .55,.4 .1,0", "0,0 .6,1 .3,.5 0,1 .6,0"),
    )
]
