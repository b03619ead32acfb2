"""High, cold places: a sewn glacier, a flowering ledge, a prowled refuge and a shed skin."""

from itertools import pairwise

from generator.drawing.shapes import Line, arc, divide, normals, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import crag, rock
from generator.drawing.vignettes.solids import beam
from generator.drawing.vignettes.surfaces import opening, stones, tiles


def _ice_front(s: Side, brink: Line, drops: list[float]) -> None:
    """Facets under a brink, shaded as they turn to the right."""
    e = s.e
    feet = [
        p + e.build.uniform(-0.25, 0.25) - drop * 1j for p, drop in zip(brink, drops, strict=True)
    ]
    for (a, b), (c, d) in zip(pairwise(brink), pairwise(feet), strict=True):
        e.shape(facet := s.on([a, b, d, c]), 0.55)
        if b.imag > a.imag:
            e.shade([facet], DARK, 86)
        else:
            e.lines([s.on([p, p - e.any(0.2, 1) * 1j]) for p in divide([a, b], 2 / e.unit)], 0.3)


def _sewn_seam(s: Side, course: str, wide: float, count: int) -> None:
    e, line = s.e, spaced(smooth(points(course)), 14)
    sides = [n * wide * (1.05 - i / 13) * e.about(1, 0.4) for i, n in enumerate(normals(line))]
    pairs = list(zip(line, sides, strict=True))
    s.black([p + n for p, n in pairs] + [p - n for p, n in pairs[::-1]], 0)
    for i in range(count):
        p, n = pairs[2 + i * 10 // count]
        n = n / abs(n) * (abs(n) + 0.4) * complex(1, e.about(0.3, 0.7))
        for end in (p - n, p + n):
            s.hole(end, 0.14, 0.7)
        s.rib([p - n, p + 0.2j, p + n], 0.1, 0.2, 0.1)


def sewn_ice_funnel(e: Easel) -> None:
    """A river of ice between crags, whose crevasses are laced shut."""
    s, e.is_alone, e.horizon = Side(e), True, 0.55
    s.rock("0,4 2.4,8.4 4.4,9 6.2,11 8.4,8.4 10.4,6.6 12.4,1", 0.62)
    s.rock("-12.4,1 -10.6,7 -8,11.4 -6,9.4 -4,8.6 -1,4", 0.5)
    brink = points("-11.6,2 -9.6,.2 -8.6,.5 -6,-.8 -4.8,-.3 -1.4,-1.4 .2,-.9 3,-1.5 4.8,-.6")
    e.shape(s.on(brink + points("11.8,1 9,4.8 5,6.4 2,7.4 -2,7.4 -4.4,6.6 -8.6,5")), 0)
    for x, z, tall in (
        (-0.6, 7, 2),
        (1.8, 6.8, 1.6),
        (-3.2, 6.2, 2.2),
        (4.6, 5.6, 2),
        (-6, 5.2, 1.5),
        (7.2, 4.6, 1.4),
        (-8.4, 4, 1.2),
    ):
        s.moved(complex(x, z - 0.3), e.about(tall, 0.25)).rock(
            "-.9,0 -.6,.6 -.2,.5 .1,1.15 .5,.7 .9,0", 0.55
        )
    for _ in range(0 if e.is_sketch else int(e.unit * 7)):
        p = arc(0, e.any(0.55, 1), e.any(170, 380), 0, 1)[0]
        start = complex(p.real * 10, 4 + p.imag * 4.6)
        e.swell(s.on([start, start + 0.5 + 0.1j, start + e.any(0.8, 1.8)]), 0.1, 0.45, 0.1)
    _ice_front(s, brink, [0.6, *(e.about(1.6, 0.5) for _ in brink[2:]), 0.8])
    s.rock("3.6,-2 5.4,0 7.6,.2 9.4,2.2 11.2,2.6 13,-1")
    rim = [4.1j + complex(p.real * 5, p.imag * 2) * e.about(1, 0.1) for p in arc(0, 1, 0, 342, 19)]
    e.shape(edge := s.on(rim), 0.8)
    if not e.is_sketch:
        with e.pen.within(edge):
            for p in divide([*rim, rim[0]], 1.15 / e.unit):
                fall = s.on([p, p + (4.2j - p) * 0.6, 0.3 + 1.4j], 2)
                e.swell(fall, 0.15 if p.real > 0 else 0.5, 0.65, 0.9)
            s.hole(0.1 + 2.9j, 2.2, 0.6)
    _sewn_seam(s, "-4,3.3 -6,2.4 -7.4,2.2 -10.4,.9", 0.36, 5)
    _sewn_seam(s, "-.6,2.3 -1,1.3 -2.2,.6 -3,-.9", 0.42, 3)
    _sewn_seam(s, "3.4,2.9 4.8,2.2 6,1.9 8.6,.8", 0.36, 4)
    for right, away, wide in ((-9, -6, 2.2), (-7, -9, 1.3)):
        rock(e, e.spot(right, away), wide, wide * 0.6)


def _paw(e: Easel, at: complex, way: complex) -> None:
    """Pressed in level snow, and so foreshortened."""
    marks = [ring(0, 0.42, 8)] + [ring(toe, 0.17, 6) for toe in arc(0.1, 0.68, -62, 62, 3)]
    for mark in marks:
        laid = (p * way for p in mark)
        e.black(e.flat([at + complex(p.real, p.imag * 0.55) for p in laid]))


def prowled_refuge(e: Easel) -> None:
    """A trail of pad marks rounds it in the snow, and passes the barred door."""
    e.is_ruin, e.is_alone, e.horizon = False, True, 0.5
    crag(e, "-4,0 -3,5 -1.4,9.4 .6,7.4 2,4 5,0", e.spot(-6.4, 6), 0.5)
    crag(e, "-5,0 -2,4 0,7.6 1.6,8.4 3,5 4.2,0", e.spot(6.6, 6))
    with e.placed(turn=e.yaw + 62):
        gable = house(e, (6.4, 6.4, 3.4), stones, tiles, 0.45, False)[2]
        opening(e, gable, 3.2, 0, 2.2, 3)
        for z, tilt in ((0.8, 0.1), (1.8, -0.1)):
            beam(e, (-3.4, 1.7, z), (-3.4, -1.7, z + tilt), 0.48)
    e.is_wet = not e.is_sketch  # No weeds grow among the prints, yet the road stays dry.
    trail = spaced(smooth(points("-7.6,.4 -7,-1.4 -3,-2.4 2,-2.6 7,-2.2 8.6,.2")), 13)
    for i, (a, b) in enumerate(pairwise(trail)):
        way = complex((b - a).real, (b - a).imag * 1.8)
        _paw(e, a + (0.4j if i % 2 else -0.4j), way / abs(way) * e.about(0.95, 0.08))
