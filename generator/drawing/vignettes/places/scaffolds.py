"""Where a headsman worked, for the foot of a page."""

import cmath
import math

from generator.drawing.shapes import Line, normals, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.solids import beam, block, face, rope
from generator.drawing.vignettes.surfaces import boards, planks

_DECK = 3.4  # how high the scaffold's floor is
_SPIKE = points("-.28,0 -.14,.25 -.11,1.6 0,3 .11,1.6 .14,.25 .28,0")
_TRACK = points("3,-.1 5.2,0 7.6,.7 7.2,2 4.2,3 4.6,4.1 7.2,4.8 8.4,5.5")
_LONG, _STAKES, _COURSES = 4.6, 9, 15  # of the basket


def _steps(e: Easel) -> None:
    """Down from the left end of the front."""
    beam(e, (-4.3, -6.4, 0.1), (-4.3, -2.2, _DECK - 0.2), 0.55, 0.2)
    for i in range(1, 5):
        block(e, (-3.1, -1.9 - i * 0.9, _DECK * (1 - i / 5) - 0.1), (2.4, 0.85, 0.22))
    beam(e, (-1.9, -6.4, 0.1), (-1.9, -2.2, _DECK - 0.2), 0.55, 0.2)


def _scaffold(e: Easel) -> None:
    rail = _DECK + 2.2
    for x in (-4.5, 0, 4.5):
        beam(e, (x, 2, 0), (x, 2, _DECK), 0.5)
    beam(e, (-1.2, -2, 1.3), (0.6, -2, _DECK - 0.5), 0.3)
    for y in (2, -2):
        beam(e, (4.5, y, 0.4), (4.5, -y, _DECK - 0.6), 0.3)
    for x in (-4.5, -1.2, 4.5):
        beam(e, (x, -2.1, 0), (x, -2.1, _DECK - 0.4), 0.55)
    block(e, (0, 0, _DECK - 0.5), (10, 4.8, 0.5), planks)
    face(e, [(x, y, _DECK) for x, y in ((-5, -2.4), (5, -2.4), (5, 2.4), (-5, 2.4))], boards)
    for x in (-4.5, 0, 4.5):
        beam(e, (x, 2, _DECK), (x, 2, rail), 0.42)
    beam(e, (-5, 2, rail), (5, 2, rail), 0.48)
    for i in range(6):
        bent = complex(e.about(1, 0.06), e.build.uniform(-0.05, 0.05))
        e.shape(spike := e.flat([p * bent for p in _SPIKE], i * 1.76 - 4.4, 2, rail + 0.2), 0.3)
        e.black(spike)
    _steps(e)


def _wicker(along: float, around: float) -> complex:
    """From its base (0) to its mouth (1), and from its top (0) down the near side (1)."""
    radius = 1.6 + 0.75 * math.sin(along * math.pi * 0.55)
    spoke = cmath.rect(radius, math.pi * (0.5 + around))
    middle = complex((along - 1) * _LONG, radius + (1 - along) * 0.75)
    return middle + complex(spoke.real * 0.62, spoke.imag)


def _course(along: float, start: float = 0, end: float = 1) -> Line:
    return [_wicker(along, start + (end - start) * i / 24) for i in range(25)]


def _weave(s: Side) -> None:
    """Each rod goes over one stake and under the next, and is heavier on the underside."""
    for stake in range(_STAKES):
        for course in range(stake % 2, _COURSES, 2):
            weight = 0.55 + (stake / _STAKES) ** 2 * 1.2
            for along in (course / _COURSES, (course + 1) / _COURSES):
                rod = [
                    _wicker(along - bulge, (stake + share) / _STAKES)
                    for share, bulge in ((-0.1, 0), (0.5, 0.018), (1.1, 0))
                ]
                s.e.swell(s.on(rod, 1), 0.2, weight, 0.2)
            gap = (course + 1.5) / _COURSES
            for share in (0.35, 0.65):
                stave = [_wicker(gap + d, (stake + share) / _STAKES) for d in (-0.033, 0.033)]
                s.e.lines([s.on(stave)], weight * 0.6)


def _basket(s: Side) -> None:
    """On its side, with its mouth to the right."""
    e, levels = s.e, [i / 8 for i in range(9)]
    top, bottom = ([_wicker(along, side) for along in levels] for side in (0, 1))
    body = s.on([*_course(0), *bottom, *top[::-1]])
    e.shape(body, 0.9)
    mouth = s.on(_course(1, 0, 2))
    if not e.is_sketch:
        with e.pen.within(body):
            _weave(s)
            belly = [_wicker(along, 0.68) for along in levels]
            e.shade([s.on([*belly, *bottom[::-1], *_course(0, 1, 0.68)])], SHADE, 20, 2)
    rope(e, s.on(_course(0)), 0.26)
    e.shape(mouth)
    if not e.is_sketch:
        with e.pen.within(mouth):
            e.lines([s.on(_course(1 - i * 0.045, 1, 2)) for i in range(1, 12)], 0.5)
            ribs = ([_wicker(along, 1 + i / _STAKES) for along in levels] for i in range(_STAKES))
            e.lines([s.on(rib) for rib in ribs], 0.7)
            e.shade([mouth], SHADE)
            e.shade([s.on(_course(0.78, 0, 2))], DARK, 100, 1)
    rope(e, s.on("-1.9,4.5 -1.8,5.5 -.4,5.6 -.3,4.6", 2), 0.26)
    rope(e, mouth, 0.4)


def _straw(s: Side) -> None:
    """A tongue of it from the basket's mouth, and stalks that were carried farther."""
    e = s.e
    e.shape(s.loop("-1,.9 0,1.2 1.2,.9 2.6,.3 4,-.3 3,-1 .6,-1.1 -1,-.6 -.6,.2"), 0)
    if e.is_sketch:
        return
    for i in range(84):
        far = e.any(0, 1) * (1 if i % 6 else 1.5)
        fan = e.any(-1, 1)
        root = complex(-0.6 + far * (2.4 + fan * 1.3), 0.85 - far * 1.2 + fan * 0.35)
        stalk = cmath.rect(e.any(0.6, 1.3), -0.55 + fan * 0.6 + e.any(-0.4, 0.4) * (1 + far))
        line = s.on([root, root + stalk * complex(0.5, e.any(-0.1, 0.15)), root + stalk], 1)
        e.pen.line(line, 1.3, color="paper")
        e.swell(line, 0.3, 0.6, 0.2)


def _track(s: Side) -> None:
    """One shallow furrow, which wanders off and narrows with distance."""
    e, path = s.e, spaced(smooth(_TRACK, 3), 64)
    halves = [
        complex(n.real, n.imag * 0.55) * (0.8 - 0.64 * i / len(path))
        for i, n in enumerate(normals(path, 2))
    ]
    left, right = ([p + it * k for p, it in zip(path, halves, strict=True)] for k in (1, -1))
    e.shape(bed := s.on(left + right[::-1]), 0)
    if e.is_sketch:
        return
    e.pen.line(bed, 3, color="paper")
    # Its edges are broken and its shade is level, or it would be taken for a snake.
    for edge, weight in ((left, 1.7), (right, 1.0)):
        i = 0
        while i < len(edge) - 2:
            run = int(e.any(4, 9))
            lip = e.pen.wobble(s.on(edge[i : i + run]), 0.5, 3)
            e.swell(lip, 0.3, weight * (1 - i / 130), 0.3)
            i += run - (e.any(0, 1) < 0.6)
    e.shade([s.on(left + path[::-1])], SHADE, 0, 2.5)
    for p, half in zip(path[:48], halves, strict=False):
        crumb = p + half * e.any(1.2, 1.8) * (1 if e.any(0, 1) < 0.4 else -1)
        e.lines([s.on(ring(crumb, e.any(0.01, 0.06), 5, 0.6))], 0.35)


def tipped_basket(e: Easel) -> None:
    """What fell into it has rolled away, and the spikes are still waiting."""
    e.horizon, e.is_alone = 0.68, True
    with e.beside(-7.4, 16, turn=e.yaw - e.about(22)):
        _scaffold(e)
    s = Side(e, 0, 1.1)
    e.cast([e.spot(*at) for at in ((-5, 1), (-3, -1), (0, -1.4), (2.8, 1), (2.4, 4), (-4, 4))])
    _track(s)
    _basket(s)
    _straw(s)
