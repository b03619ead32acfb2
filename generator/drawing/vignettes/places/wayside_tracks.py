"""Signs that something dangerous has been this way, for the foot of a page."""

import cmath
import math

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.solids import beam, block, chain, pole, slab, turned, wheel
from generator.drawing.vignettes.surfaces import planks, worn
from generator.drawing.vignettes.vessels import sack


def _jaw(e: Easel, is_near: bool) -> None:
    """A bow of iron, whose teeth bite toward its fellow."""
    bow = arc(0, 3.5, 0, 180, 18)
    way = 1 if is_near else -1
    rim = [e.at(p.real, 0, p.imag) for p in bow]
    inner = [e.at(p.real * 0.86, 0, p.imag * 0.86) for p in bow]
    e.cast([(p.real, 0, p.imag) for p in bow])
    for i in range(1 + is_near, 16, 2):
        tip = bow[i + 1] * (0.96 if is_near else 0.66)
        base = rim if is_near else inner
        e.shape([base[i], e.at(tip.real, way * (1.3 if is_near else 0.4), tip.imag), base[i + 2]])
    e.shape(band := rim + inner[::-1], 0.9)
    e.shade([band], DARK if is_near else SHADE, fray=0)


def _spring(e: Easel, side: int) -> None:
    leaf = points("3.2,0 6.2,0 6.7,.35 6.3,.8 3.2,1.6 3.2,1.3 6.1,.55 6.2,.3 3.2,.28")
    with e.placed(0, -0.4):
        slab(e, [complex(p.real * side, p.imag) for p in leaf], 0.8, least=SHADE)


def _splintered(s: Side) -> None:
    """A length of stake, broken at its top."""
    s.mass("-.5,0 -.5,2.2 -.3,1.8 -.15,2.9 .1,2 .3,2.4 .5,1.6 .5,0", 0.4, 0)
    s.stroke("-.15,2 -.2,1 -.1,.3", 0.06)


def sprung_trap(e: Easel) -> None:
    """Whatever it bit snapped the stake, and then forced the jaws."""
    s, e.horizon, e.is_alone = Side(e), 0.8, True
    with e.beside(-2.6, 0, turn=e.yaw, tip=-8), e.placed(turn=-12):
        _spring(e, -1)
        with e.placed(0, 0.2, 0.3, tip=10):
            _jaw(e, False)
        block(e, (0, 0, 0), (7.2, 0.7, 0.28))
        turned(e, "1.2,0 1.2,.15", (0, 0, 0.45))
        _spring(e, 1)
        with e.placed(0, -0.2, 0.3, tip=-86):
            _jaw(e, True)
    e.cast_flat([0.8, 2j], *e.spot(8, 2)[:2])
    stake = s.moved(8 + 0.4j, 1 - 0.12j)
    _splintered(stake)
    e.swell(stake.on("-.6,.9 0,.7 .6,.9", 1), *[e.unit * 0.28] * 2)
    chain(e, s.on("3.9,-.1 4.6,-1.3 6.4,-1.3 7,.2 7.7,1.3", 2), 0.62)
    rubble(e, *e.spot(8.4, 0.4)[:2], 0.9, 3, 0.6)
    e.cast_flat([1.4, 0.6j], *e.spot(9.2, -6)[:2])
    _splintered(s.moved(10.6 - 1.3j, 0.1 + 0.95j))


def _arrow(s: Side) -> None:
    """Stuck by its point, which is at its origin."""
    if not s.e.is_sketch:
        s.e.pen.line(s.on("0,.3 0,2.6"), 1.8, color="paper")
    s.e.line(s.on("0,0 0,3.3"), 0.85)
    for side in (-1, 1):
        s.black([2.3j, side * 0.2 + 2.55j, side * 0.2 + 3.3j, 3.05j], 0)


def wrecked_cart(e: Easel) -> None:
    """Upside down, with one wheel in the air."""
    s, e.is_alone = Side(e), True
    with e.beside(-1, 1, turn=e.yaw - 24), e.placed(z=0.6, lean=-9):
        for y in (1.5, -1.5):
            pole(e, (-3, y, 2.3), (-8.6, y, 0.9) if y < 0 else (-8.4, y, 1), 0.36)
        with e.placed(0.2, 2.5, 3.3):
            wheel(e, 2.5, 10)
        block(e, (0, 0, 0), (8, 4, 2.5), planks)
        for x in (-3.6, 0.2, 3.6):
            beam(e, (x, -2.1, -0.5), (x, -2.1, 2.5), 0.34)
        for y in (1.5, -1.5):
            beam(e, (-4, y, 2.65), (4.3, y, 2.65), 0.34)
        beam(e, (0.2, 2.3, 3.15), (0.2, -2, 3.15), 0.6)
        pole(e, (0.2, -2, 3.15), (0.2, -3.4, 3.15), 0.36)
        for x, y, z, way in ((-2.6, -2, 1.5, 34), (-1.4, -2, 1.1, 16), (3.4, -1, 2.6, -34)):
            with e.placed(x, y, z):
                _arrow(s.moved(0, cmath.rect(1, math.radians(way))))
    with e.beside(4.4, -0.6, size=0.34):
        sack(e)
    with e.beside(7.2, -3.4, 0.8, turn=e.yaw - 10, tip=70):
        wheel(e, 2.4, 10)
    _arrow(s.moved(0.6 - 1.7j, 0.6 + 0.62j))


def _stump(s: Side) -> None:
    s.e.cast_flat([4, 5j], *s.e.spot(s.at.real, s.at.imag / s.e.sin)[:2])
    s.mass(
        "-4.4,0 -2.9,.8 -2.3,2.2 -2.2,5.6 2.2,5.4 2.3,2.2 3,.9 4.8,.1 3,-.1 2,.3 1.6,-.5 .4,.1 "
        "-2.2,.1",
        1.2,
        0,
    )
    for x in (-1.6, -0.9, -0.1, 0.7, 1.4):
        s.stroke([x + s.e.any(4, 5) * 1j, x + 0.1 + 3j, x + 1.5j, x * 1.5 + 0.4j])
    s.mass(ring(5.5j, 2.2, 14, 0.3)[:-1], 0, 0)
    for radius in (0.5, 1, 1.6):
        s.e.line(s.on(ring(5.5j, radius, 12, 0.28)), 0.35)


def clawed_shield(e: Easel) -> None:
    """Its owner got as far as this."""
    s = Side(e)
    _stump(s.moved(1 + 0.6j))
    s.limb("6.4,-.4 2.9,6.4", 0.34, 0.32)
    s.moved(2.9 + 6.3j, 0.32 + 0.17j).mass("-.5,0 -.6,2 -.2,1.2 0,3.4 .3,1.3 .6,1.9 .5,0", 0, 0)
    with e.beside(-1.7, -2.4, turn=e.yaw - 16, lean=e.about(12), tip=14):
        e.cast([(-1.6, 0, 0), (2, -0.4, 0), (3, 1.6, 0), (-1, 1.6, 0)])
        edge = smooth(points("0,0 1.7,1.3 2.4,3.2 2.3,5.5"))
        edge += [5.75j, *(-p.conjugate() for p in edge[:0:-1])]
        front = slab(e, edge, 0.3, worn)
        e.line(front.on([3.1j + (p - 3.1j) * 0.86 for p in (*edge, edge[0])]), 0.45)
        for p in edge[::3]:
            e.black(front.on(ring(3.1j + (p - 3.1j) * 0.93, 0.07, 5)))
        for at in (-0.6 + 5.5j, 0.3 + 5.5j, 1.1 + 5.1j, 1.7 + 4.3j):
            gouge = smooth([at, at - 0.4 - 1.6j, at - 1.5 - 3.1j])
            e.swell(e.pen.roughen(front.on(gouge), 0.2, 1), 0.2, e.unit * 0.26, e.unit * 0.2, 0.1)
    head = s.moved(3.4 - 1.5j, 0.08 - 1j)
    e.cast([e.spot(3.4, -6.6), e.spot(9, -5), e.spot(9, -4), e.spot(3.4, -5.6)])
    head.mass("-.17,.3 -.2,-.3 0,.1 .1,-.6 .17,.3 .16,3.2 -.16,3.2", 0.12, 0)
    head.mass("-.18,3 -.15,3.6 -.5,4.2 0,6 .5,4.2 .15,3.6 .18,3", 0.3, 0)
    head.stroke("0,3.6 0,4.6 0,5.7", 0.06)
