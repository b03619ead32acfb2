"""Nests of boulders, and burial mounds: round things that lie in clutches."""

import cmath

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.fittings import doorway
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, plume
from generator.drawing.vignettes.plants import foliage, oak, tuft
from generator.drawing.vignettes.solids import block
from generator.drawing.vignettes.surfaces import worn


def _round_boulder(s: Side, at: complex, radius: float) -> None:
    edge = [at + (p - at) * s.e.about(1, 0.06) for p in ring(at, radius, 9, 0.92)[:-1]]
    s.mass(edge, radius * 0.42, 2)


def _weave(s: Side, middle: complex, half: float, start: float, end: float, count: int) -> None:
    """Sticks along part of a rim, each a little out of true."""
    jog = s.e.build.uniform
    for p in sorted(arc(0, 1, start, end, count), key=lambda p: jog(0, 1)):
        bow = [p * cmath.rect(1, turn) for turn in (-0.3, 0, 0.3)]
        stick = [middle + complex(q.real * half, q.imag * half * 0.24) for q in bow]
        tilt = complex(jog(-0.8, 0.8), jog(-0.9, 0.9))
        s.rib([stick[0] - tilt, stick[1], stick[2] + tilt], half * 0.07, half * 0.06, 0.2)


def sapling_nest(e: Easel) -> None:
    """A deep bowl of young trees, which still have their leaves and roots."""
    s = Side(e)
    e.is_alone = True
    e.cast_flat([6, 4j], 0, 0)
    s.gloom("-4,0 -6.4,3 -6,5.4 0,6.2 6,5.4 6.4,3 4,0 0,-.8")
    _weave(s, 4.8j, 5.8, 0, 180, 9)
    for at in points("-1.6,6.4 1.7,6.5 -3.4,5.2 3.4,5.1 0,5.1"):
        _round_boulder(s, at, 1.8)
    for z, half in ((0.7, 4), (1.7, 4.9), (2.8, 5.5), (4, 5.9)):
        _weave(s, z * 1j, half, 190, 350, 7)
    for trunk in ("-4,.2 3,1 8.6,5.6", "5,1.2 -3,1.6 -8.6,6.4", "-6.6,3 1,1.8 9,2.2"):
        root, _, top = line = points(trunk)
        for p in arc(0, 1, -60, 60, 4):
            way = p * (root - top) / abs(root - top)
            s.stroke([root, root + way * 0.7 + 0.2j, root + way * 1.4], 0.16)
        s.rib(line, 0.6, 0.45, 0.22)
        for leaves in (top + 0.9j, top - 0.8, top + 0.7):
            e.claim(s.on(ring(leaves, 1.1, 4)))
            foliage(e, s.on([leaves])[0], 2.2 * e.unit, 1.6 * e.unit)


def _glint(s: Side) -> None:
    star = [p * (0.2 if i % 2 else 1) for i, p in enumerate(arc(0, 1, 0, 315, 7))]
    s.e.shape(s.on(star), 0.5)


def gilded_nest(e: Easel) -> None:
    """Broad and shallow, with coins among its steaming boulders."""
    s, e.horizon = Side(e), 0.45
    e.cast_flat([10, 2j], 0, 0)
    s.black(ring(0.9j, 10.2, 14, 0.34)[:-1])
    for z in (2.2, 1.6):
        _weave(s, z * 1j, 10, 0, 180, 10)
    for x, tall in ((-4.4, 5), (2.6, 6.4)):
        plume(e, s.on([x + 4j])[0], tall, 3.6)
    for at in points("-4.4,3.5 -.8,3.9 2.8,3.7 6,3 -7.2,2.3 -2.6,1.6 1.4,1.5 4.8,1.1 -5.4,.9"):
        _round_boulder(s, at, e.about(1.6))
    for z, half in ((-0.5, 9), (0.5, 9.8), (1.5, 10.2)):
        _weave(s, z * 1j, half, 180, 360, 10)
    for at in points("-.6,.2 -.9,.9 -.2,.7 3.2,.1 7.2,1.1 7.9,1.5 -3.9,-.1 -1,-3 0,-3.2 1.4,-2.9"):
        e.shape(s.on(ring(at, 0.36, 8, 0.6)[:-1]), 0.5)
    for at in points("-.6,1.8 7.4,1.9 -4.3,1.9 3.3,2"):
        _glint(s.moved(at, 1.1))


def _arrow(s: Side) -> None:
    e, shaft = s.e, s.on("0,0 0,3")
    if not e.is_sketch:
        e.pen.line(shaft, 0.6 + s.unit * 0.16, color="paper")
    e.line(shaft, 0.45 + s.unit * 0.04)
    for side in (-0.3, 0.3):
        e.shape(s.on([2j, side + 2.4j, side + 3.3j, 2.9j]), 0.45)
        if side > 0:
            s.black([2j, side + 2.4j, side + 3.3j, 2.9j], 0)
    tuft(e, shaft[0], s.unit * 0.4, 3)


def arrow_barrows(e: Easel) -> None:
    """Under yews, in grass that bristles with arrows."""
    e.horizon, e.is_alone, s = 0.55, True, Side(e)
    for foot in points("-8.6,3.4 1,4.4 9,3.2"):
        e.claim(s.on([foot - 2, foot + 6j, foot + 2]))
        if not e.is_sketch:
            oak(e, s.on([foot])[0], 6 * e.unit, 1.05)
    for right, away, wide, tall in ((5, 9, 11, 3.4), (-4.4, 6, 13, 4.4)):
        mound(e, e.spot(right, away), wide, tall)
    doorway(e, e.spot(-5, 6), 1.2, 1.7, 0)
    for y, count, size in ((1.4, 6, 0.55), (-0.2, 10, 0.7), (-2.4, 8, 1)):
        for i in range(count):
            x = (i + e.build.uniform(0.2, 0.8)) * 19 / count - 9.5
            slant = cmath.rect(size, e.build.uniform(0.25, 0.75))
            if abs(x + 4.6) > 1.2 or y < -1:
                _arrow(s.moved(complex(x, y + e.build.uniform(-0.4, 0.4)), slant))


def chalk_barrows(e: Easel) -> None:
    """One great and six small, above a white scarp."""
    e.horizon, s = 0.3, Side(e)
    down = s.on("-14,0 -11,4.4 -6,6.4 4,6.6 10,5 14,0", 2)
    e.shape(down, 0)
    e.line(down, 0.8)
    e.shade([s.on("9,4.8 11.4,3.4 14,0 9,0", 1)], SHADE, -55, 2)
    for x, z, wide in ((-5.6, 5.7, 4), (5.4, 5.8, 4), (0, 5.4, 12), (-8.4, 4.4, 4.2)):
        mound(e, e.spot(x, 0, z), wide, wide * 0.34)
    for x, z in ((8, 4.4), (-3.4, 3.9), (3, 3.9)):
        mound(e, e.spot(x, 0, z), 4.4, 1.7)
        e.shade([s.on(ring(complex(x + 0.8, z - 0.2), 2.2, 8, 0.12))], SHADE, 0)
    brink = points("-11.6,1.4 -9,2.8 -6.4,2.4 -4,3.2 -1,2.7 2,3.2 5,2.6 7.6,2.9 10,1.6")
    e.swell(e.pen.roughen(s.on(brink), 0.12, 2), 0.4, 2, 1.4, 2, 0.4)
    for top in brink[1:-1]:
        foot = complex(top.real * 1.1 - 0.3, e.build.uniform(-0.6, 0))
        rib = e.pen.roughen(s.on([top, foot]), 0.1, 2)
        e.swell(rib, 1, 0.6, 0.2)
        e.shade([rib + s.on([foot + 0.5 + 0.4j, top + 1.2])], SHADE, 80)
        s.moved(foot + 0.8 - 0.3j, e.about(0.8, 0.4)).rock("-.6,0 -.4,.6 .3,.7 .7,0")


def sliced_mound(e: Easel) -> None:
    """The last of nine, with its layers of peat laid bare."""
    e.horizon, s = 0.6, Side(e)
    for i in range(8, 0, -1):
        size = 0.78**i
        mound(e, e.spot(12 - 23 * (1 - size) - 8, 24 * (1 - size)), 8.4 * size, 4.4 * size)
    e.cast_flat([4, 5j], *e.spot(5.6)[:2])
    loaf = s.on("-2,.8 -.6,2 .4,5.2 3.4,6 6,5.4 6,-.6 2.6,-.8", 2)
    e.shape(loaf, 0.8)
    for p in points("0,1.6 1,3.8 1.4,1 2.6,5.2 2,2.8 1.8,4.6 -1,1 .6,.3"):
        tuft(e, s.on([p])[0], e.unit * 0.5, 3)
    cut = smooth(points("2.6,-.8 2.9,3.4 5.4,6.2 8.4,4 9.2,.4"), 2)
    e.shape(s.on(cut), 1)
    e.shade([s.on(cut)], SHADE, 10, 0)
    heart = 5.9 - 0.2j
    rind = [heart + (p - heart) * 0.95 for p in cut]
    e.swell(e.pen.wobble(s.on(rind), 0.6, 3), e.unit * 0.3, e.unit * 0.5, e.unit * 0.3)
    for bed in ("3.1,1.9 5,2.6 7,2.5 8.6,2.4", "3.8,3.7 5.4,4.2 7.6,3.9", "2.9,.4 6,1.2 8.9,1.2"):
        s.stroke(bed, 0.3)
    s.black("4.2,.2 4.4,1.6 7.4,2 7.7,.8")
    for at in points("7.6,-2.2 9.3,-2.1 8.4,-1.4 2,-2.4"):
        with e.beside(at.real, 0, at.imag, turn=e.build.uniform(-15, 15)):
            block(e, (0, 0, 0), (1.6, 1.2, 0.8), worn)
