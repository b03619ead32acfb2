"""Gallows and wheels that are known by what hangs on them, or by what lies below."""

import cmath

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import pond, ripples, rubble
from generator.drawing.vignettes.plants import foliage, reeds
from generator.drawing.vignettes.props import cage
from generator.drawing.vignettes.solids import beam, block, chain, pole, rope, slab, slack, wheel
from generator.drawing.vignettes.surfaces import stones
from generator.drawing.vignettes.terrain import slope


def dipped_cage(e: Easel) -> None:
    """Half under water, at the low end of a beam on a trestle."""
    pond(e, *e.spot(-2, 0)[:2], 9.6, 0.24)
    with e.placed(turn=e.yaw - 14):
        for y in (1, -1):
            for x in (1.8, 6.2):
                pole(e, (x, y * 1.5, 0), (4, y * 0.4, 7.2), 0.55)
            beam(e, (2.2, y * 1.3, 2), (5.8, y * 1.3, 2), 0.36)
            if y > 0:
                beam(e, (-6.6, 0, 4.8), (9.4, 0, 7.7), 0.6)
        rope(e, [e.at(8.8, 0, 7.4), e.at(8.8, 0, 5.4)])
        block(e, (8.8, 0, 3.8), (1.7, 1.5, 1.6), stones)
        chain(e, [e.at(-6, 0, 4.8), e.at(-6, 0, 2.6)], 0.55)
        foot, unit = e.at(-6), e.unit
        e.shape(e.flat([-2 - 0.9j, 2 - 0.9j, *arc(1j, 2, 0, 180)], -6), 0)
        cage(e, (-6, 0, -1.6), 1.9, 4.4)
        e.shape([foot + p * unit for p in points("-2.3,.4 0,.8 2.3,.4 2.3,2.3 -2.3,2.3")], 0)
        ripples(e, foot + 0.9j * unit, 5.4 * unit, 1.4 * unit, 1)
        for radius in (2.3, 3):
            e.line([foot + complex(p.real, p.imag * 0.3) * unit for p in arc(0, radius, -25, 205)])
    if not e.is_sketch:
        reeds(e, e.flat([7.4 - 1.6j])[0], 3 * e.unit)


def waterskin_gallows(e: Easel) -> None:
    """Of wrought iron, over the one wet spot in the sand."""
    s, iron = Side(e), 0.36 * e.unit
    e.shape(s.on("-4.3,1 -4.3,12 3.6,12 3.6,11.4 -3.7,11.4 -3.7,1"), 0.01)
    for bar in ("-4,1 -4,12.8", "-4.8,11.7 3.6,11.7"):
        e.line(s.on(bar), iron)
    s.black("-4.5,12.7 -4,14 -3.5,12.7", 0)
    e.line(s.on("-4,7.4 -3.2,9.8 -.6,11.5 .3,10.6 -.6,9.9 -1,10.6", 2), iron * 0.55)
    block(e, e.spot(-4), (2.4, 2.4, 1.5), stones, 0.85)
    chain(e, s.on("2.4,11.6 2.4,10.4"), 0.5)
    for end in (0.1 + 8.6j, 4.2 + 7.4j):
        rope(e, s.on([2.4 + 10.4j, end]), 0.18)
    skin = s.moved(2.2 + 6.2j)
    skin.limb("-1.2,.6 -2,2.2 -2.9,3", 2.2, 0.7, 0.8)
    skin.black("-3.2,2.7 -3.7,3.3 -3.2,3.8 -2.6,3.3", 0)
    belly = skin.mass("-2.2,2 -.4,.9 2,1.7 3.4,.4 2.6,-2 0,-2.7 -2.4,-1.4", 1.4, 2)
    e.shade([belly], DIM, 20, 3)
    seam = skin.on("-1.8,1.2 -1.5,-.7 .4,-1.6 2.4,-.6", 2)
    e.line(seam, 0.6)
    e.lines([[p - (1j - 0.6), p + 1j - 0.6] for p in seam[::2]], 0.6)
    for z in (3, 1.5):
        s.black([2 + (z + 0.7) * 1j, *arc(2 + z * 1j, 0.25, 160, 380, 5)], 0)
    s.black("0,0 1.4,.4 3.6,.3 4.2,-.1 2.6,-.5 .8,-.4")


def mandrake_gallows(e: Easel) -> None:
    """Two posts and a crossbar, over one great plant and the leashes tied to it."""
    with e.placed(y=2, turn=e.yaw - 16):
        for side in (-1, 1):
            beam(e, (side * 4.6, 0, 8.2), (side * 2.6, 0, 10.4), 0.45)
            beam(e, (side * 4.6, 0, 0), (side * 4.6, 0, 10.4), 0.8)
        beam(e, (-5.8, 0, 10.6), (5.8, 0, 10.6), 0.8)
        chain(e, [e.at(z=10.2), e.at(z=8.9)])
        e.shape(e.flat([-1.2 + 5.4j, 1.2 + 5.4j, *arc(7.7j, 1.2, 0, 180)]), 0)
        cage(e, (0, 0, 5.5), 1.2, 3.4)
    for end in points("-7,-1 -3.6,-2 3,-2.1 7,-1.2"):
        rope(e, e.flat(smooth([-0.6j, end * 0.4 - 0.8j, end * 0.7 + 0.3j, end], 2)), 0.16)
        e.line(e.flat(ring(end * 1.09, 0.65, 10, 0.5)), 0.16 * e.unit)
    for degrees in (90, 58, 122, 28, 152, 2, 178):
        leaf = Side(e, -0.5j, cmath.rect(e.about(1.05), degrees / 57.3))
        edge = leaf.mass("0,0 1.4,.3 2.2,.95 3.3,.7 4.2,0 3.3,-.7 2.2,-.95 1.4,-.3", 0.15)
        e.shade([edge[len(edge) // 2 :]], SHADE, degrees + 45)
        leaf.stroke("0,0 2,.05 3.9,0", 0.14)


def candle_cage(e: Easel) -> None:
    """Seen close, and bearded with wax."""
    s = Side(e)
    e.line(s.on("-5.6,0 -5.6,13.4"), 0.45 * e.unit)
    e.line(s.on("-6.4,12.8 1.8,12.8"), 0.4 * e.unit)
    e.line(s.on("-5.6,9.6 -2.4,12.8"), 0.25 * e.unit)
    rubble(e, *e.spot(-5.6)[:2], 1.3, 7, 1.5)
    chain(e, s.on("1,12.8 1,10.6"), 0.45)
    s.black([-1.9 + 4.4j, 3.9 + 4.4j, *arc(1 + 8.3j, 2.9, 0, 180)], 0)
    for p in points("-1.1,2 -.1,3.3 1,4.2 2.1,2.7 3.1,1.8"):
        candle = s.moved(p.real + 4.4j)
        candle.mass([-0.34, -0.28 + p.imag * 1j, 0.28 + (p.imag - 0.15) * 1j, 0.34], 0.1, 0)
        flame = [(p.imag + 1.3) * 1j, *arc((p.imag + 0.45) * 1j, 0.28, 160, 380, 5)]
        e.shape(candle.on(flame), 0)
    for x in (-3, -1.6, 1.6, 3):
        s.rib([1 + x + 4.4j, 1 + x * 1.04 + 9j, 1 + x * 0.6 + 10.9j, 1 + 11.3j], 0.18, 0.18)
    drips = "-2.2,4.9 4.2,4.9 4.1,3.2 3.6,4 3.1,2.2 2.6,3.9 1.9,3 1.5,3.8 1,1.2 .4,3.9 -.3,2.6"
    s.mass(drips + " -.8,4 -1.5,2 -1.9,4", 0.2)
    s.mass("-1.8,-.2 -.4,.4 .6,.5 1,1.4 1.4,.5 2.6,.4 3.8,-.2", 0.3)


def straw_wheel(e: Easel) -> None:
    """Upright on its pole, at the head of a vineyard."""
    e.is_alone = True
    slope(e, 9, 5.6)
    for row in range(4):
        for p in divide([complex(4.2 - row * 3, 3.9 - row), complex(7.6 - row * 4.2, -0.4)], 1.15):
            e.line(e.flat([p - 0.3j, p + 1.5j]), 0.6)
            foliage(e, e.flat([p + 0.7j])[0], 1.4 * e.unit, 0.95 * e.unit)
    with e.beside(6.2, 0, 5, turn=e.yaw - 18):
        pole(e, (0, 0.4, 0), (0, 0.4, 7.4), 0.5)
        with e.placed(z=7.4):
            e.shape(e.flat(ring(0, 3, 20)), 0.01)
            for p in ring(0, 2.5, 70):
                e.line(e.flat([p, p * complex(e.about(1.22), e.about(0.25, 0.6))]), 0.45)
            wheel(e, 2.5)
            for p in ring(0, 1, 8)[1:]:
                e.line(e.flat([p * 1.95, p * 2.85]), 0.2 * e.unit)
            e.lines([e.flat([p, p * (1.17 + 0.16j)]) for p in ring(0, 2.25, 44)])


def prayer_wheel_mast(e: Easel) -> None:
    """Its rim is cut with signs, and its stays are hung with rags."""
    for side in (-1, 1):
        stay = slack(e.at(z=6.4), e.at(*e.spot(side * 8.4)), 0.1)
        e.line(stay, 0.6)
        for i, p in enumerate(stay[3:-2:2]):
            rag = [p + q * e.unit for q in points("0,0 .9,.1 1.5,.9 .3,1")]
            e.shape(rag, 0.5)
            if i % 2:
                e.black(rag)
    pole(e, (0, 0, 0), (0, 0, 10), 0.7)
    rubble(e, 0, -0.4, 1.3, 7, 1.3)
    with e.placed(z=10, turn=e.yaw - 20):
        wheel(e, 2.7)
        rim = slab(e, ring(0, 3.7, 24)[:-1], 0.5, holes=[ring(0, 2.4, 24)[:-1]])
        signs = ("0,-.3 0,.3 .3,0", "-.2,-.3 0,.3 .2,-.3", "-.2,.3 .2,.1 -.2,-.1 .2,-.3")
        for i, p in enumerate(ring(0, 1, 17)[1:]):
            e.line(rim.on([p * (3.05 - q * 1.2j) for q in points(signs[i % 3])]), 0.65)
