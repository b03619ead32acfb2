"""Trees that stand in company."""

import cmath
import math

from generator.drawing.shapes import arc, points
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, ripples
from generator.drawing.vignettes.plants import foliage, oak, tuft


def _leaves(s: Side, middles: str, wide: float, tall: float) -> None:
    for at in s.on(middles):
        s.e.claim([at - wide * s.unit / 2, at + complex(wide, -tall) * s.unit / 2])
        foliage(s.e, at, wide * s.unit, tall * s.unit)


def birch_dance(e: Easel) -> None:
    """Seven in a ring with their boughs joined, and two that reach across a gap."""
    e.is_alone, e.horizon = True, 0.42
    e.ground = "" if e.ground == "forest" else e.ground  # A wood behind would hide their arms.
    feet = points("-4.6,-1.6 -10.4,0 -7,2.4 0,3.4 7,2.4 10.4,0 4.6,-1.6")
    trees = [Side(e, foot, cmath.rect(1 - foot.imag * 0.07, -foot.real * 0.01)) for foot in feet]
    for i in (3, 2, 4, 1, 5, 0, 6):
        for j in (j for j in (i - 1, i + 1) if 0 <= j < 7 and feet[j].imag < feet[i].imag):
            _clasp(e, *(it.at + it.by * 4.8j for it in (trees[i], trees[j])))
        if i in (0, 6):
            reach = Side(e, trees[6].at, trees[6].by, 1 if i else -1)
            for finger in points("-3.3,4.5 -3.7,4 -3.7,3.4 -3.2,3"):
                e.swell(reach.on([-2.4 + 3.7j, finger]), e.unit * 0.2, 0.4)
            reach.limb("0,5 -1.2,3.7 -2.6,3.7", 0.6, 0.26)
        e.cast_flat([1, 2j], *e.spot(feet[i].real, feet[i].imag / e.sin)[:2])
        _birch(trees[i])


def _birch(s: Side) -> None:
    s.mass("-.75,0 -.45,.8 -.55,3 -.36,5.4 -.25,8.4 .25,8.4 .46,5.4 .35,3 .5,.8 .8,0", 0.12, 0)
    for i in range(7):
        side, up = (-1) ** i, (0.7 + i + s.e.about(0.25, 1)) * 1j
        s.black([side * 0.45 + up + 0.16j, up - side * 0.15, side * 0.45 + up - 0.16j], 0)
    _leaves(s, "0,10.4 .6,9.4 -.7,9 .7,8.2 -.5,7.7", 2.2, 1.8)


def _clasp(e: Easel, a: complex, b: complex) -> None:
    """Two boughs that droop toward each other, with their twigs interlaced."""
    s, hands = Side(e), (a + b) / 2 - 1.5j
    for root in (a, b):
        way = (hands - root).real / abs((hands - root).real)
        for finger in (0.8 + 0.5j, 1 + 0j, 0.8 - 0.5j):
            e.swell(s.on([hands - way * 0.4, hands + way * finger * 0.7]), e.unit * 0.22, 0.4)
        s.limb([root, (root + hands) / 2 - 0.6j, hands - way * 0.3], 0.6, 0.28)


def beech_clump(e: Easel) -> None:
    """Five on the crown of a bare hill, inside a beaten track."""
    s, e.is_alone, e.horizon = Side(e), True, 0.2
    e.claim(s.on("-6,16 6,16"))
    mound(e, (0, 0, 0), 28, 5.4)

    def track(wide: float, deep: float) -> list[complex]:
        return s.on([complex(p.real * wide, 3.6 + p.imag * deep) for p in arc(0, 1, 50, -230, 26)])

    outer, inner = track(8.4, 2.8), track(7.2, 1.5)
    e.shape(outer + inner[::-1], 0)
    if e.is_sketch:
        return
    for edge in (outer, inner):
        e.swell(e.pen.roughen(edge, 0.16, 1), 0.2, 0.7, 1.1, 0.7, 0.2)
        for p in edge[2:-2:2]:
            tuft(e, p, e.unit * 0.55, 3)
    for a, b in zip(outer, inner, strict=True):
        treads = (a + (b - a) * e.any(0.2, 0.8) + e.any(-3, 3) for _ in range(6))
        e.lines([[p, p + e.any(0.2, 1.6)] for p in treads], 0.5)
    for foot in points("-2.5,4.6 2.6,4.6 -5.2,3.8 5.2,3.8 0,3"):
        ripples(e, s.on([foot + 0.6])[0], e.unit * 3.4, e.unit * 0.4, 1.2)
        oak(e, s.on([foot])[0], e.unit * (13.6 - abs(foot.real) * 0.5), 0.64)


def chained_oaks(e: Easel) -> None:
    """Two trunks that have fused, and swell over the chain that binds them."""
    s, e.is_alone, e.horizon = Side(e), True, 0.15
    e.cast_flat([6, 6j], 0, 0)
    _leaves(s, "-2,13.4 2.4,13.2 -5,12.2 5,12 0,11.4 -7.6,10.6 7.6,10.6", 6, 3.4)
    for flip in (-1, 1):
        half = Side(e, 0, 1, flip)
        half.limb("2,6 4.6,8.4 8,9", 1.8, 0.7)
        half.limb("1.8,6 2.6,8.4 2.4,10.6", 1.8, 0.9)
        half.mass(
            "1.2,-.2 1.2,-.2 1,1.4 -.1,2.6 -.1,6 1,7.6 3.8,7.6 3.2,6.2 4,5.4 2.8,4.4 4.2,3.4 "
            "3.8,1.6 6,-.2 6,-.2",
            0.8,
        )
        for bark in ("2,.2 2,1.6 1.2,3", "3.6,.2 2.8,1.6 2.4,3", "1,5.4 1.3,6.4 2,7.4"):
            half.stroke(bark, 0.15)
    _leaves(s, "-8.4,8.9 8.4,8.9 -4.4,9.9 4.4,9.9", 4.4, 2.4)
    s.black("-3.5,5.1 0,4.6 3.5,5.1 3.5,3.9 0,3.2 -3.5,3.9", 0)
    for i in range(5):
        x = (i - 2) * 1.4
        link = Side(e, complex(x, 3.9 + x * x * 0.055), cmath.rect(1, math.atan(x * 0.11)))
        if i % 2 == 0:
            e.shape(link.loop("-1.1,-.55 -1.1,.55 1.1,.55 1.1,-.55", 2))
            link.black("-.7,-.22 -.7,.22 .7,.22 .7,-.22")
    for x in (-1.4, 1.4):
        e.shape(Side(e, x + 4.02j, complex(1, x * 0.11)).loop("-1.1,-.2 -1.1,.2 1.1,.2 1.1,-.2"))
