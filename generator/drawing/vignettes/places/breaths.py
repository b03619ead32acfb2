"""Caves and holes in the ground, each by what comes out of it or lies about it."""

import cmath
import math

from generator.drawing.shapes import points, ring
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, hollow, plume, rubble
from generator.drawing.vignettes.terrain import cliff


def _swimmer(s: Side, kick: float) -> None:
    """Daubed with a finger: deep in the chest, and trailing off to nothing."""
    for stroke, widths in (
        (points("1,.3 .2,-.15 -.7,-.1 -1.4,.1"), (0.3, 0.8, 0.3, 0.5)),
        ([-1.2, -2.4 + 0.1j, complex(-2.9, kick), complex(-3.7, kick * 1.3)], (0.5, 0.3, 0.02)),
        ([-1.2, -2.3 - 0.5j, -3.2 - 0.3j, complex(-4, kick - 0.9)], (0.45, 0.26, 0.02)),
        ([0.6, 1.5 - 0.4j, 2.2 - 0.2j, complex(3, kick / 3)], (0.3, 0.18, 0.02)),
        (points(".9,.2 1.2,.55 1.5,.7 1.75,.75"), (0.14, 0.2, 0.5, 0.1)),
        ([0.5, complex(0.9, -kick * 0.7), complex(2.1, -kick)], (0.28, 0.15, 0.02)),
    ):
        s.e.pen.brush(s.e.pen.wobble(s.on(stroke, 2), 0.15), *(it * s.unit for it in widths))


def painted_cave(e: Easel) -> None:
    """High in a cliff, with swimmers daubed all round it."""
    s = Side(e)
    e.cast_flat([9, 5j], 0, 0)
    s.rock("5,0 6,10.4 9,10 10,6.4 11.6,5.6 13,0", 0.45)
    s.rock("-11,0 -10,5 -9.6,11 -6,11.6 -5,13.2 1,12.6 6.6,12.8 8,8 9.4,0", 0.92)
    e.shape(s.loop("-9.4,3 -9,11 0,12 6,11.6 6.4,2 0,2.4"), 0)
    hollow(e, s.on("-.4,6 0,8.6 1.8,10 3.6,8.8 4.2,6"))
    s.stroke("-1.4,6.1 2,5.8 5.4,6", 0.22)
    for fault in ("-5,13 -4.4,11.6 -4.8,10.8", "4.4,5.9 5,3 4.4,.2", "-10,2 -4,1.4 1,1.8"):
        e.swell(e.pen.roughen(s.on(fault), 0.15, 2), 0.9, 0.6, 0.1)
    for at, size, turn, kick in () if e.is_sketch else (
        (-4.6 + 8.4j, 1.15, 0.3, 0.9), (-6.4 + 5.8j, 0.6, 0.15, 0.5), (-1.2 + 4j, 0.95, -0.1, 1.2),
        (-6.6 + 3.4j, 0.45, 0.4, 1), (1.4 + 11.2j, 0.55, -0.15, 0.6),
    ):  # fmt: skip
        _swimmer(s.moved(at, cmath.rect(size, turn)), kick)
    s.rock("-13,-.3 -12,3.4 -10.4,4 -8.6,1.6 -8,-.3")
    rubble(e, 4, -2, 4, 6, 1.3)


def fog_cave(e: Easel) -> None:
    s = Side(e)
    cliff(e, 6.4, 9)
    hollow(e, s.on("-3.4,2 -3,5.2 -1.2,6.8 1,5.6 1.6,2"))
    for p in points("-1.6,2.6 .2,2.2 -.6,1.2 2.2,1 1,-.2 4.4,0 7.4,-.6 3.4,-1.3 9.6,-1.4 6.4,-1.8"):
        wide = (4.4 - p.imag * 0.5) * e.unit
        e.claim(s.on(ring(p, 2.8, 4, 0.4)))
        if not e.is_sketch:
            puff = billow(e, s.on([p])[0], wide, wide * 0.32, max(3.5, wide / 4))
            e.pen.shape(puff, 0.45, curved=True)
            under = puff[: len(puff) * 2 // 5]
            e.shade([under + [it - wide * 0.07j for it in under[::-1]]], SHADE, 10, 1.5)


def dust_devil(e: Easel) -> None:
    s, e.is_stormy = Side(e), True
    s.rock("-6.4,-.8 -5,1 -1,1.6 4,1.3 6.4,-.8", 0.8)
    s.hole(0.6j, 1.4, 0.3)
    e.claim(s.on("-5,13.4 7,13.4"))
    if e.is_sketch:
        return

    def whirl(t: float, across: float) -> complex:
        x = math.sin(t * 6.5) * 1.1 + t * 1.4 + across * (0.6 + t**2.4 * 3.6)
        return e.flat([complex(x, 0.8 + t * 11.4 + across * t * 0.5)])[0]

    ups = [i / 20 for i in range(21)]
    e.shape([whirl(t, -1) for t in ups] + [whirl(t, 1) for t in ups[::-1]], 0)
    grains = []
    for _ in range(min(5000, 350 + int(e.unit**2 * 30))):
        t, across = e.any(0, 1) ** 0.7, math.sin(e.any(-1.5, 2.6))
        # Bands of thicker dust wind up it, and it frays at the edge.
        if math.sin(t * 34 - across * 2.6) + across * 0.5 > e.any(-1.3, 0.9):
            p = whirl(t, across * (1 + e.any(0, 1) ** 5 * 0.5)) + e.pen.shake(e.unit * t * 0.5)
            grains.append([p, p + e.any(0.1, 1) ** 3 * (1.8 - 0.7j)])
    e.lines(grains, 0.55)
    rubble(e, 5, -1, 1.6, 3)


def _stump(s: Side, top: str) -> None:
    """Its break runs from left to right, with the rotten heart showing behind it."""
    e, edge = s.e, points(top)
    left, right = edge[0], edge[-1]
    s.black([left, left + 0.5 + 0.3j, (left + right) / 2 + 0.7j, right - 0.2 + 0.4j, right, 0], 0)
    roots = points("1.4,1 2,.3 3,-.2 1.4,-.1 1,-.7 .2,-.2 -.8,-.2 -1.9,-.6 -1.6,0 -2.9,0 -1.6,.7")
    bark = s.mass(edge + roots, 0.7, 0)
    if not e.is_sketch:
        with e.pen.within(bark):
            for p in edge[1:-1]:
                s.stroke([p, p.real + p.imag * 0.4j, p.real * 1.2 + e.any(0, 0.8) * 1j], 0.09)


def stump_hollow(e: Easel) -> None:
    """A smoking hole among stumps and puffballs."""
    s, e.is_alone = Side(e), True
    e.black(e.pen.roughen(s.on(ring(0, 2.6, 12, 0.3)), 0.08, 1))
    plume(e, e.at(z=0.3), 7.6, 4.4)
    for at, by, top in (
        (-4.8 + 0.6j, 1 + 0.1j, "-1.2,5.6 -.9,6.4 -.7,4.9 -.45,5.2 -.2,3.7 .3,3.9 .5,2.9 1.2,2.5"),
        (5.4, 1.1 - 0.1j, "-1.3,1.7 -.6,1.9 -.4,2.6 0,2.2 .5,3.2 .7,2.9 .9,4.3 1.2,3.7"),
        (-8.2 - 1.4j, 0.75, "-1.3,2.6 -1,2.9 -.6,2 -.2,2.2 .3,1.5 .8,1.7 1.3,1.3"),
    ):
        e.cast_flat([2, 3j], *e.spot(at.real, at.imag / e.sin)[:2])
        _stump(s.moved(at, by), top)
    for at, size in ((-2.8 - 1.6j, 0.65), (-1.7 - 1.8j, 0.4), (2.6 - 1.7j, 0.55)):
        s.moved(at, size).mass("-.6,0 -1.2,.7 -.8,1.7 .8,1.7 1.2,.7 .6,0", 0.4)
