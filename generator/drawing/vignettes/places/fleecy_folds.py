"""Pens whose walls comb the herd."""

import cmath
import math

from generator.drawing.shapes import points, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.nature import billow
from generator.drawing.vignettes.solids import beam
from generator.drawing.vignettes.surfaces import stones, turf


def _hank(e: Easel, at: complex, size: float) -> None:
    """Wool that is caught at one end, and streams off on the wind."""
    if e.is_sketch:
        return
    size *= e.unit
    for drop in (0.5, -0.25, 0.12):
        way = complex(e.any(1.2, 1.9), drop + e.any(0, 0.3)) * size
        lock = smooth([at + way * p for p in points("0,0 .3,-.18 .65,.16 1,-.04")])
        e.pen.brush(lock, size * 0.5 + 0.7, size * 0.3 + 0.7, 0.25)
        e.pen.brush(lock[:-1], size * 0.5, size * 0.3, 0, color="paper")
    puff = billow(e, at, size * 0.9, size * 0.65, 2)
    e.shape(puff, 0)
    e.line(puff[len(puff) // 6 : -len(puff) // 6], 0.4)


def _fold(e: Easel, middle: complex, radius: float, gate: range) -> None:
    """Dry stone, laid in a ring."""
    count = int(radius * 6.6)
    for i in sorted(range(count), key=lambda i: -math.sin(math.tau * i / count)):
        if i in gate:
            continue
        for course in range(3):
            p = middle + cmath.rect(radius, math.tau * (i + course % 2 / 2) / count)
            foot = e.spot(p.real, p.imag, course * 0.45)
            wide, tall = e.about(0.55, 0.15), e.about(0.55, 0.2)
            form = points("-1,.1 -.9,.8 -.1,1 .85,.85 1,.15 0,-.05")
            shape = [complex(q.real * wide, q.imag * tall) for q in form]
            e.cast_flat(shape, *foot)
            e.shape(edge := e.flat(shape, *foot), 0.6)
            e.shade([edge], DARK, e.any(40, 80), 0)
    for i in range(count):
        p = middle + cmath.rect(radius, math.tau * i / count)
        if i not in gate and i % 4 == 1:
            _hank(e, e.at(*e.spot(p.real, p.imag, e.about(1.25, 0.25))), e.about(0.95, 0.2))


def wool_combing_pens(e: Easel) -> None:
    """Rings of dark stone, with pale wool blowing from them."""
    e.sin, e.cos = math.sin(0.36), math.cos(0.36)
    e.horizon, e.is_alone = 0.6, True
    for right, away, long in ((-4, 7, 5.8), (3.8, 8, 4.6)):
        with e.beside(right, away):
            house(e, (long, 3.4, 2.1), stones, turf)
    _fold(e, 5.6 + 0.5j, 3.4, range(0))
    _fold(e, -3 - 4j, 5, range(25, 27))
    with e.beside(-3.2, -9.1, turn=e.yaw):
        for z in (0.35, 0.8, 1.25):
            beam(e, (0, 0, z), (2.3, 0, z), 0.15)
        for x in (0, 2.3):
            beam(e, (x, 0, 0), (x, 0, 1.8), 0.26)
