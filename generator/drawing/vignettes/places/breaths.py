"""Caves and holes in the ground, each by what comes out of it or lies about it."""

import cmath
import math

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, hollow, plume, rock, rubble
from generator.drawing.vignettes.solids import turned
from generator.drawing.vignettes.surfaces import boards
from generator.drawing.vignettes.terrain import cliff


def painted_cave(e: Easel) -> None:
    """High in a cliff, with swimmers daubed all round it."""
    s = Side(e)
    e.cast_flat([9, 5j], 0, 0)
    s.rock("-11,0 -10,6 -9,11.4 -4,12.6 3,12.4 8.4,11.6 10,7 11.6,0", 0.9)
    e.shape(s.loop("-8.6,2 -8.4,10.6 0,12 7.6,10.8 8,2 0,1"), 0)
    hollow(e, s.on("-2,5.2 -1.8,7.2 -.4,8.4 1.4,7.6 1.9,5.2"))
    s.stroke("-2.8,5.2 0,5 2.6,5.2", 0.25)
    for p in arc(0, 1, 30, 330, 5):
        at = complex(p.real * 5.6 - 0.2, p.imag * 4 + 6.5)
        one = s.moved(at, cmath.rect(0.9, -p.real * p.imag * 0.9 + e.about(0.1, 1)))
        one.hole(1.15 + 0.35j, 0.36)
        one.black(".9,.3 .8,-.3 -.7,-.25 -.8,.1", 0)
        for limb in (
            *(".6,0 1.4,-.4 2.4,-.2", ".6,.1 .9,.9 2,1"),
            *("-.6,0 -1.5,.1 -2.2,.8", "-.6,-.1 -1.5,-.5 -2.5,-.3"),
        ):
            e.line(one.on(limb), max(0.6, e.unit * 0.2))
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


def stump_hollow(e: Easel) -> None:
    """A smoking hole among stumps and puffballs."""
    s = Side(e)
    e.black(e.pen.roughen(s.on(ring(0, 2.8, 9, 0.3)), 0.15, 1))
    plume(e, e.at(z=0.4), 8, 5.4)
    for right, away, tall in ((-4, 3, 3.4), (4.8, 1, 4), (-6.4, -3, 2.4)):
        with e.beside(right, away):
            turned(e, [2, 1.3 + 0.7j, complex(1.1, tall)], texture=boards, mouth=0.8)
            for x in (-0.8, 0.1, 0.75):
                top = complex(x, tall - 0.4)
                s.mass([top - 0.35, top + e.about(1.3, 0.4) * 1j, top + 0.35], 0.15, 0)
    for at in points("-3,-1.6 -1.9,-1.9 2.6,-1.4 3.6,-1.8"):
        ball = s.moved(at, e.about(0.6, 0.25))
        ball.mass("-.4,0 -.5,.5 -1.1,1 -.8,2 .8,2 1.1,1 .5,.5 .4,0", 0.4)
        ball.hole(1.6j, 0.2, 0.6)
    rock(e, e.spot(7.4, -3), 1.4, 0.9)
