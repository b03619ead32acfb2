"""Rock, water, smoke and fire."""

import math
from itertools import pairwise

from generator.drawing.shapes import Box, Line, crossings, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel, Spot

_BOULDER = points("-.5,0 -.52,.4 -.3,.85 .02,1 .32,.8 .5,.35 .52,0")
_MOUND = points("-1.05,0 -.75,.25 -.4,.95 .1,1.06 .5,.8 .8,.22 1.05,0")
_STANDING = points("-.45,0 -.52,.45 -.38,.9 -.05,1 .36,.88 .5,.4 .46,0")


def stone(e: Easel, outline: Line, ridge: float = 0.62) -> None:
    """A rock on the paper, from its left foot over to its right. It turns to shade at `ridge`."""
    if e.is_sketch:
        e.shape(outline)
        return
    extent = Box.holding(outline)
    size = min(extent.width, extent.height)
    edge = e.pen.roughen(outline, 0.1, 0 if size < 7 else 1 if size < 30 else 2)
    foot = outline[0] + (outline[-1] - outline[0]) * ridge + min(size * 0.1, 4) * 1j
    e.shape([*edge, foot], 0.7 if size > 4 else 0.5)
    peak = min(range(len(edge)), key=lambda i: edge[i].imag - edge[i].real * 0.45)
    spine = [edge[peak]]
    for share in (0.25, 0.5, 0.75):
        y = spine[0].imag + (foot - spine[0]).imag * share
        for left, right in crossings([*edge, foot], y)[-1:]:
            spine.append(complex(left + (right - left) * (ridge + e.any(-0.13, 0.1)), y))
    spine = e.pen.roughen([*spine, foot], 0.22, int(size > 14))
    e.shade([edge[peak:] + spine[:0:-1]], SHADE, e.any(55, 80))
    e.swell(edge[peak:], 0.4, min(1.5, 0.5 + size / 14), 0.9)
    if size > 7:
        e.swell(spine, 0.7, 0.3, 0.7, 0.2)
        low = [spine[len(spine) * 2 // 3], edge[(peak + 3 * len(edge)) // 4], edge[-1], foot]
        e.shade([low], SHADE, -15, 2)
        with e.pen.within([*edge, foot]):
            _weather(e, extent, size)


def _weather(e: Easel, extent: Box, size: float) -> None:
    """Ledges, each with a fringe of shade under it, and pits."""
    marks = []
    for _ in range(1 + int(extent.width * extent.height / 430)):
        at = complex(e.any(extent.left, extent.right), e.any(extent.top, extent.bottom))
        long = min(size * 0.4, 16) * e.any(0.5, 1.2)
        turn = at + long * complex(1, e.any(-0.4, 0.1))
        ledge = e.pen.roughen([at, turn, turn + long * e.any(0.2, 1.1) * (0.15 + 1j)], 0.2, 1)
        e.swell(ledge, 0.15, 0.9, 0.15)
        marks += [[p, p + e.any(1, long * 0.5) * (1j - 0.2)] for p in divide(ledge[1:3], 1.2)]
        if size > 45 and e.any(0, 1) < 0.3:
            fault = e.pen.roughen([at, at + size * e.any(0.15, 0.4) * (1j - 0.12)], 0.2, 2)
            e.swell(fault, 0.2, 1, 0.2)
            e.shade([fault + [p + e.any(1, 8) for p in fault[::-1]]], SHADE)
        marks += [[p, p + 0.3] for p in (at + e.pen.shake(long) for _ in range(4))]
    e.lines(marks, 0.33)


def rock(e: Easel, at: Spot, width: float, height: float, lean: float = 0) -> None:
    form, jog = _STANDING if height > width * 1.3 else _BOULDER, e.build.uniform
    shape = [
        complex((p.real + jog(-0.09, 0.09)) * width, p.imag * jog(0.88, 1.1) * height) for p in form
    ]
    shape = [p + p.imag * lean for p in shape]
    e.cast_flat(shape, *at)
    stone(e, e.flat(shape, *at))


def crag(e: Easel, outline: str, at: Spot = (0, 0, 0), ridge: float = 0.66) -> None:
    shape = [
        complex(p.real + e.build.uniform(-0.35, 0.35), e.about(p.imag, 0.05))
        for p in points(outline)
    ]
    e.cast_flat(shape, *at)
    stone(e, e.flat(shape, *at), ridge)


def rubble(e: Easel, x: float, y: float, spread: float, count: int, size: float = 0.9) -> None:
    jog = e.build.uniform
    spots = [(x + jog(-spread, spread), y + jog(-spread, spread) / 2, 0) for _ in range(count)]
    for spot in sorted(spots, key=lambda spot: -e.seen(*spot)[1]):
        wide = e.about(size, 0.55)
        rock(e, spot, wide, wide * e.about(0.6, 0.25))


def hollow(e: Easel, outline: Line) -> None:
    """A cave's mouth: its dark deepens away from the left wall."""
    if e.is_sketch:
        return
    edge = e.pen.roughen(outline, 0.14, 2)
    e.shape(edge, 0.9)
    e.shade([edge], DARK)
    deep = edge[0] + (edge[-1] - edge[0]) * 0.85
    e.black([deep + (p - deep) * e.any(0.76, 0.86) for p in edge])


def ripples(e: Easel, at: complex, width: float, depth: float, dark: float = 0.6) -> None:
    """Level strokes in an oval of the paper, thick at the top: a reflection."""
    for row in range(0 if e.is_sketch else int(depth / 1.5) + 1):
        down = row * 1.5 / (depth + 1.5)
        half = width / 2 * math.sqrt(1 - down**2) * e.any(0.7, 1.1)
        x = -half
        while x < half:
            long = min(e.any(3, 7 + width / 7), half - x, e.pen.picture.width - at.real - x)
            if long > 1 and e.any(0, 1) < dark * (1.3 - down):
                a = at + complex(x, row * 1.5)
                e.swell(
                    [a, a + long / 2 + e.any(-0.3, 0.3) * 1j, a + long], 0.1, 0.8 - down * 0.35, 0.1
                )
            x += max(1, long) + e.any(0, 2)


def pond(e: Easel, x: float, y: float, radius: float, squash: float = 0.3) -> None:
    middle, wide, e.is_wet = e.at(x, y), radius * e.unit, True
    shore = [middle + (p - middle) * e.about(1, 0.2) for p in ring(middle, wide, 15, squash)[:-1]]
    shore = smooth([*shore, shore[0]])
    if e.is_sketch:
        e.line(shore)
        return
    half = len(shore) // 2
    if e.ground != "water":
        e.shape(shore, 0)
        e.swell(shore[half:], 0.3, 1.7, 0.8, 1.5, 0.3)
        for i in range(0, half, 6):
            e.swell(shore[i : i + 6], 0.15, 0.9, 0.15)
    with e.pen.within(shore):
        ripples(e, middle - wide * squash * 1j, wide * 2.2, wide * squash * 2, 1)


def billow(e: Easel, middle: complex, width: float, height: float, lobe: float) -> Line:
    """A scalloped outline, clockwise from the east."""
    count = max(6, int((width + height) * 1.5 / lobe))
    turns = [math.tau * (i + e.any(-0.3, 0.3)) / count for i in range(count)]
    joints = [
        middle + complex(math.cos(t) * width, math.sin(t) * height) * e.any(0.42, 0.55)
        for t in turns
    ]
    bulge = (0, 0.14 - 0.24j, 0.5 - 0.38j, 0.86 - 0.24j)
    return [a + (b - a) * p for a, b in pairwise([*joints, joints[0]]) for p in bulge]


def smoke(e: Easel, foot: complex, height: float, width: float) -> None:
    """A ribbon that leans off on the wind."""
    if e.is_sketch:
        e.line([foot, foot - height * e.unit * 0.6j])
        return
    height = min(height * e.unit, foot.imag - 2)
    phase, wide = e.any(0, 6), width * e.unit
    for strand in (-1, 0.2, 1) if wide > 3 else (-1, 1):
        ups = [i / 14 for i in range(15 - int(e.any(0, 4)))]
        sway = [t * t * 2.5 + t * math.sin(t * 9 + phase + strand / 2) * 0.7 for t in ups]
        line = [
            foot + complex((s + strand * (0.1 + t * 0.5)) * wide, -t * height)
            for t, s in zip(ups, sway, strict=True)
        ]
        e.swell(line, 0.25, 0.55, 0.1)


def plume(e: Easel, foot: complex, height: float, width: float) -> None:
    """Steam in heaped puffs."""
    for t in (1, 0.82, 0.66, 0.5, 0.36, 0.24, 0.13, 0.04):
        wide = width * (0.2 + t * 0.8) * e.unit
        middle = foot + complex(t * t * width * 0.5 + e.about(0.5, 1) - 0.5, -t * height) * e.unit
        if e.is_sketch:
            e.line(ring(middle, wide * 0.7, 4, 0.7))
            continue
        puff = billow(e, middle, wide, wide * 0.62, max(3.5, wide / 3.5))
        e.pen.shape(puff, 0.5, curved=True)
        under = puff[: len(puff) * 2 // 5]
        e.shade([under + [p - wide * (0.1 + 0.14j) for p in under[::-1]]], DIM + 1, 30, 1.5)


def fire(e: Easel, at: Spot, width: float, height: float) -> None:
    tongues = ((0, 1), (-0.2, 0.8), (0.22, 0.72), (-0.36, 0.5), (0.38, 0.45), (0.04, 0.52))
    for x, tall in tongues:
        sway, ups = e.build.uniform(0, 6), [i / 10 for i in range(11)]
        spine = [
            complex(x * width + math.sin(t * 7 + sway) * t * height * 0.07, t * tall * height)
            for t in ups
        ]
        half = [
            math.sin(0.6 + t * 2.54) * (1 - t * 0.6) * min(width * 0.2, height * 0.2) for t in ups
        ]
        left, right = ([p + side * w for p, w in zip(spine, half, strict=True)] for side in (-1, 1))
        e.shape(e.flat(left + right[::-1], *at), 0.55)
        e.swell(e.flat(spine[:7], *at), half[0] * e.unit * 0.9, half[3] * e.unit * 0.6, 0.1)


def bird(e: Easel, at: complex, size: float) -> None:
    tilt = complex(1, e.any(-0.3, 0.3)) * size
    for side in (-1, 1):
        if e.is_sketch:
            e.line([at, at + size * (side - 0.7j)])
        else:
            e.pen.flick(at, at + complex(side, e.any(-0.6, -0.1)) * tilt, 0.8, -0.3 * side)


def mound(e: Easel, at: Spot, width: float, height: float) -> None:
    """Turf, shaded with the lie of the slope."""
    crest = smooth([complex(p.real * width / 2, p.imag * height) for p in _MOUND])
    line = e.flat(crest, *at)
    e.cast_flat(crest, *at)
    e.shape(line, e.is_sketch)  # It has a rim of paper, but no line along its foot.
    if e.is_sketch:
        return
    e.swell(e.pen.wobble(line, 0.35, 3), 0.3, 0.9, 1.3, 0.4)
    flank = crest[len(crest) // 2 :]
    inner = [complex(p.real * 0.62, p.imag * 0.7) for p in flank[:2:-1]]
    e.shade([e.flat(flank + inner, *at)], SHADE, -58, 2)
    blades = []
    for _ in range(2 + int((width * height * e.unit**2) ** 0.75 / 20)):
        p = e.pen.dice.choice(crest[3:-8])
        root = e.flat([complex(p.real, p.imag * min(1, e.any(0.1, 1.3)))], *at)[0]
        blades += [[root + i, root + i * 1.7 - e.any(1, 2.2) * 1j] for i in (-0.6, 0.1, 0.8)]
    e.lines(blades, 0.35)
