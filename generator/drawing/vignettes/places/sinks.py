"""Holes in the ground, by what is round them and what is going down them."""

import cmath

from generator.drawing.shapes import (
    Line,
    arc,
    box,
    points,
    ring,
)
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.plants import foliage, oak, pine
from generator.drawing.vignettes.props import barrel, ladder
from generator.drawing.vignettes.solids import (
    beam,
    block,
    pole,
    rope,
    wheel,
)
from generator.drawing.vignettes.surfaces import planks


def _gape(s: Side, squash: float = 0.34, wall: float = 0.8) -> Line:
    """A hole of radius 1, which shows this much of its far wall. Gives its lip."""
    e = s.e
    lip = s.loop([p * e.about(1, 0.06) for p in ring(0, 1, 17, squash)[:-1]], 0)
    e.shape(lip, 1)
    if not e.is_sketch:
        with e.pen.within(lip):
            e.shade([lip], SHADE, 85)
            e.black([p + s.unit * squash * wall * e.any(0.85, 1.15) * 1j for p in lip])
    return lip


def sunken_oak(e: Easel) -> None:
    """Only its crown is out of the pit, beside a treadwheel and a standing oak."""
    e.horizon, e.is_alone, s = 0.5, True, Side(e)
    e.claim(s.on("-11,9.6 -3,0"))
    if not e.is_sketch:
        oak(e, s.on([-7.4 + 1.2j])[0], e.unit * 9)
    with e.beside(6.6, 6, 3.3, turn=e.yaw - 20):
        beam(e, (0, 0.8, 0), (-4.6, 0.8, 4.2), 0.4)
        wheel(e, 2.8, 8, 1)
        for x in (-1.7, 1.7):
            beam(e, (0, -0.3, 0), (x, -0.6, -3.3), 0.38)
        top = e.at(-4.6, 0.8, 4.2)
    lip = _gape(s.moved(0, 6.2), 0.32)
    rope(e, [top, s.on([1.2 + 2j])[0]], 0.1)
    near = sorted((p for p in lip if p.imag > e.at().imag), key=lambda p: p.real)
    with e.pen.within(near + s.on("7,7 -7,7")):
        for p in points("-.6,2.8 1.4,2 -2.4,1.5 -.2,1.1 2.4,.3 -3,-.3 .8,-.6 -1.3,-.7"):
            foliage(e, s.on([p])[0], e.unit * 3.2, e.unit * 2.1)
    rubble(e, *e.spot(6.6, -4)[:2], 1.6, 5)


def pitch_shaft(e: Easel) -> None:
    """Between pines that are slashed and run black."""
    e.is_alone, s = True, Side(e)
    e.claim(s.on("-10,0 10,12"))
    for p in () if e.is_sketch else points("-3.4,1.8 3,2"):
        pine(e, s.on([p])[0], e.unit * 8)
    for x in (-6.8, 6.6):
        trunk = s.moved(x)
        e.cast_flat([1, 5j], *e.spot(x)[:2])
        trunk.limb("0,-.2 0,2 0,7", 2.1, 1.4, 1.1)
        if not e.is_sketch:
            pine(e, trunk.on([4.4j])[0], e.unit * 8.4)
        for z in (2.4, 3.3, 4.2):
            trunk.stroke([-0.7 + (z + 0.5) * 1j, z * 1j, 0.6 + (z + 0.5) * 1j], 0.25)
        trunk.black("-.1,3.4 .1,3.4 .2,1 .5,-.1 2.2,-.4 1.4,-.9 -1.8,-.7 -1.6,-.3 -.4,0")
    with e.beside(0, -3, turn=e.yaw - 16):
        block(e, (0, 0, 0), (5, 3.4, 1.4), planks)
        e.black([e.at(p.real, p.imag, 1.4) for p in box(-2.1, -1.3, 4.2, 2.6)])
        for x in (-2.3, 2.3):
            beam(e, (x, 0, 1.4), (x, 0, 5), 0.45)
        pole(e, (-2.9, 0, 4.4), (2.9, 0, 4.4), 0.7, 1)
        rope(e, [e.at(0, 0, 4.2), e.at(0, 0, 1.4)])
        for y, z in ((0, 4.2), (-1.7, 1.4)):
            for x in (-1.7, -1, 0.6, 1.2, 1.8):
                top, long = e.at(x, y, z), e.any(0.6, 1.4) * e.unit
                e.swell([top, top + long * 0.6j, top + long * 1j], e.unit * 0.4, 0.4, e.unit * 0.3)
    barrel(e, e.spot(3.8, -6), 1.6)


def _no_candles(s: Side) -> None:
    s.limb("0,0 0,2.6", 0.32, 0.3)
    s.mass("-1.2,2.2 1.25,2.15 1.2,5 -1.25,5.05", 0.14, 0)
    s.e.shape(s.on("-.27,2.5 .27,2.5 .27,3.9 -.27,3.9"), 0.6)
    s.black("0,3.9 .32,4.2 0,5 -.28,4.2")
    for slash in ("-.95,2.5 .95,4.1", "-.95,4.1 .95,2.5"):
        s.e.line(s.on(slash), max(0.5, s.unit * 0.15))


def crusted_shafts(e: Easel) -> None:
    """Ringed by signs that forbid candles."""
    e.horizon, e.is_alone, s = 0.6, True, Side(e)
    for p in points("-4.4,3 1,3.6 7,2.8"):
        _no_candles(s.moved(p, complex(0.55, e.build.uniform(-0.06, 0.06))))
    for p, size in ((3.6 + 2j, 0.55), (-3.2 + 1.6j, 0.5), (-0.9j, 1)):
        shaft = s.moved(p, size)
        shaft.mass("-4.6,-.5 -3.4,.4 -2.8,1.7 0,2.1 2.8,1.7 3.4,.4 4.6,-.5 2,-1.3 -2,-1.3", 0.7)
        _gape(shaft.moved(0.9j, 2.5), 0.34, 0.5)
        for q in arc(0, 1, 170, 370, 9):
            lump = shaft.moved(complex(q.real * 2.8, 0.55 + q.imag * 0.95), e.about(0.55, 0.45))
            lump.mass("-1.2,0 -.7,.9 .6,1 1.2,0 .5,-.5 .2,-1.4 -.4,-.5", 0.25)
    with e.placed(turn=e.yaw):
        ladder(e, (0, 0, -0.4), (0.6, 1, 3), 0.8)
    for p, lean in ((-7.2 - 2j, 0.1), (7.4 - 2.2j, -0.1)):
        _no_candles(s.moved(p, cmath.rect(1.3, lean)))
