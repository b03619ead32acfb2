"""Works of war and engineering, left where they stopped."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.buildings import crenels, flag, shell
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, ripples, rubble
from generator.drawing.vignettes.solids import beam, block, face, prism, slab, strap
from generator.drawing.vignettes.surfaces import opening, seams, turf
from generator.drawing.vignettes.terrain import waterside


def great_screw(e: Easel) -> None:
    """Nose down in a hillside."""
    mound(e, e.spot(-3), 19, 5.6)
    s = Side(e, -3.4 + 2j, cmath.rect(1, 0.6))
    s.gloom(ring(0.3, 1.1, 10, 2.6)[:-1])
    s.mass("0,-1.2 0,1.2 11.6,1.2 11.6,-1.2", 0.9, 0)
    for x in (0.8, 2.7, 4.6, 6.5, 8.4):
        turn = s.moved(x)
        e.shade([turn.on("0,-1.2 .6,1.2 1.4,1.2 .8,-1.2")], DARK, fray=0)
        turn.mass("-.7,-2.6 -.7,-2.6 -.9,-.6 -.3,1.6 .7,2.6 .7,2.6 .6,.6 .1,-1.4", 0.3)
    for flip in (-1, 1):
        s.mass(
            [complex(p.real, p.imag * flip) for p in points("10,1.2 11.4,2.6 12.8,2.6 12,1.2")],
            0.3,
            0,
        )
    s.mass("10.4,-1.4 10.4,1.4 12,1.4 12,-1.4", 0.6, 0)
    for y in (-0.9, -0.3, 0.3, 0.9):
        s.hole(complex(10.8, y), 0.12)
    for p in points("-5.6,2.4 -4.6,1 -3.4,0 -1.8,-.5 -6,.2 0,-.4"):
        Side(e, p, e.about(0.8, 0.3)).rock("-1,0 -.8,.8 0,1.3 .8,.8 1,0")


def rolling_fort(e: Easel) -> None:
    """An iron castle on wheels, sunk to the axles."""
    with e.placed(turn=e.yaw - 22, lean=3):
        beam(e, (-6, 0, 1.6), (-11.4, 0, 0), 0.7)
        front, end, *_ = block(e, (0, 0, 0), (13, 5, 6), seams)
        for skin in filter(None, (front, end)):
            for v in (3.3j, 5.8j):
                strap(e, skin, v, v + skin.width, 0.3)
            for u in range(1, int(skin.width), 2):
                opening(e, skin, u + 0.4, 3.9, 0.3, 1.4, 0)
        shell(e, [crenels(13, 1.3), crenels(4.4, 1.3)] * 2, z=6)
        for skin in filter(None, block(e, (2, 0.4, 6.6), (3.4, 2.6, 2.6), seams)[:2]):
            opening(e, skin, skin.width / 2, 1, 0.3, 1.2, 0)
        with e.placed(0.3, -0.9, 9.2):
            slab(e, [0, 3.4, *crenels(3.4, 0.9, 0.65)], 2.6)
        flag(e, (2, 0.4, 10))
        for x in (-3.6, 3.6):
            with e.placed(x, -3.2):
                for tip in arc(0, 2.6, 18, 162, 4):
                    beam(e, (0, 0.3, 0), (tip.real, 0.3, tip.imag), 0.35)
                slab(e, arc(0, 3.1, 0, 180) + arc(0, 2.5, 180, 0), 0.7)
                slab(e, arc(0, 0.8, 0, 180, 5), 0.7)
    rubble(e, 2, -4.6, 6, 7, 0.8)


def _catapult(e: Easel) -> None:
    """Side on, aimed to the left."""
    s = Side(e)
    s.limb("-1.5,0 0,2.6", 0.3, 0.3)
    s.limb("1.5,0 0,2.6", 0.3, 0.3)
    s.limb("-1.9,0 1.9,0", 0.35, 0.35)
    s.limb("1,1.9 -2.4,4.8", 0.35, 0.2)
    s.black(".5,1.9 1.5,1.9 1.6,.9 .4,.9", 0)
    e.line(s.on("-2.4,4.8 -3,4.4 -3.1,3.7", 1), 0.4)
    s.hole(-3.1 + 3.5j, 0.28)


def star_fort(e: Easel) -> None:
    e.horizon = 0.75
    # The ground is tipped toward the reader, or the star would not show.
    with e.placed(turn=e.yaw, tip=-11):
        star = [cmath.rect(6.8 if i % 2 else 10.4, math.tau * i / 12 + 0.2) for i in range(12)]
        sides = sorted(pairwise([*star, star[0]]), key=lambda side: -sum(side).imag)
        for a, b in sides:
            corners = ((a * 1.2, 0), (b * 1.2, 0), (b, 1.9), (a, 1.9))
            face(e, [(p.real, p.imag, z) for p, z in corners], turf)
        e.shape(e.pen.roughen([e.at(p.real, p.imag, 1.9) for p in star], 0.04, 2), 0.7)
        yard, floor = ([e.at(p.real * 0.84, p.imag * 0.84, z) for p in star] for z in (1.9, 0.7))
        e.shape(yard, 0.6)
        if not e.is_sketch:
            with e.pen.within(yard):
                e.shade([yard, floor], DARK, fray=0)
        spots = [e.at(x, y, 0.9) for x, y in ((4.4, 1.6), (-3.6, 1), (0.8, -2))]
    for p in spots:
        way = (p - e.at()) / e.unit
        with e.beside(way.real, 0, -way.imag / e.cos, size=1.05):
            _catapult(e)


def basalt_pier(e: Easel) -> None:
    """Six-sided columns, which arch from one cluster to the next and then stop."""
    waterside(e, 0, 0, 11)
    with e.placed(turn=e.yaw - 14):
        for y in (1.1, 0):
            for i in range(15):
                x = i * 1.3 - 9.6 + y * 0.6
                low = (0, 0, 0, 3, 4.2, 4.2, 3, 0, 0, 3, 4.2, 3.4, 0, 0, 4)[i]
                _basalt(e, x, y, low * e.about(1, 0.06), e.about(6.2, 0.05))
        for x, y, tall in (
            (-10.2, -1.1, 4.4),
            (-8.9, -1.1, 3),
            (-9.6, -2.2, 1.6),
            (-7.6, -1.1, 1.2),
            (0.2, -1.1, 1.8),
            (6.6, -1.1, 1.4),
            (11.4, 0, 1),
        ):
            _basalt(e, x, y, 0, tall)
        for x in (-8.6, 0.2, 6.6):
            ripples(e, e.at(x, -3), 4 * e.unit, e.unit, 1.4)


def _basalt(e: Easel, x: float, y: float, low: float, high: float) -> None:
    plan = arc(complex(x, y), 0.75, 30, 330, 5)
    prism(e, [(p.real, p.imag, low) for p in plan], [(p.real, p.imag, high) for p in plan])
