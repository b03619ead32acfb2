"""Crofts that raise wool, geese or apples."""

import cmath
import math

from generator.drawing.shapes import arc, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side, rounded
from generator.drawing.vignettes.nature import billow
from generator.drawing.vignettes.solids import turned
from generator.drawing.vignettes.surfaces import (
    Texture,
    stones,
    thatch,
)


def _croft(e: Easel, right: float, up: float, size: float, roof: Texture = thatch) -> None:
    with e.beside(right, 0, up, size=size):
        house(e, (5.4, 3.6, 2.4), stones, roof)


def _fleece(s: Side, at: complex, wide: float, tall: float) -> None:
    e = s.e
    e.claim(s.on([at + complex(side * wide, tall) / 2 for side in (-1, 1)]))
    if e.is_sketch:
        return
    edge = billow(e, s.on([at])[0], wide * s.unit, tall * s.unit, max(3, s.unit * 0.8))
    rounded(e, edge, s.unit * 0.5)
    count = int(wide * tall * min(0.9, s.unit / 7))
    for i in range(count):
        p, start = cmath.rect(((i + 0.5) / count) ** 0.5 * 0.38, i * 2.4), e.any(0, 360)
        curl = at + complex(p.real * wide, p.imag * tall)
        e.line(s.on(arc(curl, 0.27, start, start + 250, 5)), 0.45)


def _sprout(s: Side) -> None:
    """A stalk with a fleece for its flower, and a sheep's bell."""
    s.limb("0,.8 -.9,3 .6,5 .3,7", 0.65, 0.4)
    for at, way in ((-0.4 + 2.4j, -0.85 + 0.55j), (-0.2 + 3.4j, 0.9 + 0.4j)):
        leaf = s.moved(at, way)
        leaf.mass("0,0 0,0 1.2,.9 3.2,0 3.2,0 1.4,-.8", 0.4)
        leaf.stroke("0,0 1.5,.1 3,0")
    _fleece(s, 0.3 + 8.7j, 5.8, 4)
    for degrees in (14, 166, 55, 125):
        s.moved(0.3 + 6.4j, cmath.rect(1, math.radians(degrees))).black(
            "0,0 .7,.45 2,0 2,0 .7,-.45"
        )
    s.e.line(s.on(".3,6 1.6,5.9 1.9,5.6"), 0.7)
    s.mass("1.3,4.4 1.5,5.6 2.3,5.6 2.5,4.4", 0.25, 0)
    s.hole(1.9 + 4.25j, 0.18)


def fleece_stalks(e: Easel) -> None:
    """From each round pen a leafy stalk rises, nodding under a boll of fleece."""
    e.is_alone = True
    _croft(e, 1, 2.6, 0.75)
    for right, away, size, sway in ((-11, 7, 0.5, 0.1), (8.4, 2, 0.8, -0.12), (-5, -4, 1.1, 0.08)):
        with e.beside(right, away, size=size):
            turned(e, "3.6,0 3.5,1.5", texture=stones)
            e.shape(floor := e.flat(ring(1.45j, 2.9, 16, e.sin * 0.85)), 0.6)
            e.shade([floor], SHADE)
            _sprout(Side(e, 0.3j, cmath.rect(1, sway)))
