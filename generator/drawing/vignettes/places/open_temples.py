"""Open temples and shrines, each with the thing that it is known for."""

import cmath

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.buildings import column, house
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import stair
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound
from generator.drawing.vignettes.plants import oak
from generator.drawing.vignettes.solids import block, chain, slab, turned
from generator.drawing.vignettes.surfaces import arched, opening, stones, tiles, worn


def _leaf(s: Side, is_dark: bool) -> None:
    blade = s.on("-1,0 -.4,.5 -.2,.3 .2,.6 .4,.3 1,0 .4,-.3 .2,-.55 -.2,-.3 -.4,-.5")
    if is_dark:
        s.e.black(blade)
    else:
        s.e.shape(blade, 0.45)
    s.e.lines([s.on("-1.5,-.15 -1,0 .4,0")], 0.35)


def leaf_blown_columns(e: Easel) -> None:
    """A broken portico, beside a tree that is for ever shedding."""
    s, jog = Side(e), e.build.uniform
    e.is_alone = True
    e.claim(s.on("-12,6 -8,11"))
    if not e.is_sketch:
        oak(e, s.on([-8 + 0.6j])[0], 10.6 * e.unit)
    with e.beside(2.6, 1, turn=e.yaw - 14):
        block(e, (0, 0, 0), (13.6, 3, 0.5), stones)
        for x, tall in ((-5.2, 7), (-1.7, 7), (1.8, 7), (5.3, 3.4)):
            column(e, (x, 0, 0.5), tall, tall > 5)
        with e.placed(-6, -0.6, 7.75):
            slab(e, points("0,0 8.6,0 8.2,.6 8.4,1.1 5,1.1 4.4,2.4 0,1.1"), 1.2, worn)
    for i in range(26):
        x = -5 + i * 0.62
        at = complex(x, 6.6 - i * 0.13 + (i * 0.618 % 1 - 0.55) * 6)
        _leaf(s.moved(at, cmath.rect(jog(0.36, 0.52), jog(0, 6))), i % 3 > 0)
    for i in range(44):
        at = complex(jog(-10, 10), jog(-1.5, 0.1))
        _leaf(s.moved(at, cmath.rect(jog(0.3, 0.46), jog(-0.6, 0.6))), i % 3 == 0)


def great_scales(e: Easel) -> None:
    """They overtop the ring of columns that stands about them."""
    s, e.horizon = Side(e), 0.2
    mound(e, e.spot(0, 0, -4.2), 29, 5.6)
    turned(e, "9.4,0 9.4,.5", texture=stones)
    for p in points("-2.6,8 2.6,8 -7.4,4.6 7.4,4.6"):
        with e.beside(p.real, p.imag, 0.5, size=0.75):
            column(e, (0, 0, 0), 4.6)
    turned(e, "1.4,0 1.3,.5 .6,1 .45,3 .35,9.6 .6,10 0,11.2", (0, 0, 0.5))
    s.black("-5.2,10.5 -5,10.1 0,9 5,8.3 5.3,8.6 0,9.9", 0)
    e.shape(s.on(ring(9.45j, 0.4, 9)[:-1]))
    for hook in (-4.8 + 10.2j, 4.8 + 8.4j):
        pan = hook - 6j
        with e.beside(pan.real, 0, pan.imag / e.cos - 1):
            turned(e, ".7,0 1.8,.35 2.4,1", mouth=0.88)
        for side in (-2.2, 2.2):
            chain(e, s.on([hook, pan + side]), 0.36)
    for p in points("-8.6,-1 8.6,-1 -6,-6.4 6.4,-6 -1.8,-8.4"):
        with e.beside(p.real, p.imag, 0.5, size=0.8):
            column(e, (0, 0, 0), 5.4 if p.imag > -2 else e.about(1.3, 0.3), p.imag > -2)


def undercroft_ring(e: Easel) -> None:
    """Tall columns on a raised pavement, and a stair that goes down beneath it."""
    s = Side(e)
    turned(e, "7.6,0 7.4,2.6", texture=stones)
    for radius in (2, 4, 6):
        e.line([e.at(p.real, p.imag, 2.6) for p in ring(0, radius, 20)], 0.3)
    joints = ([e.at(p.real * r, p.imag * r, 2.6) for r in (2, 7.4)] for p in ring(0, 1, 14))
    e.lines(list(joints), 0.3)
    for p in sorted(arc(0, 6.3, 0, 324, 9), key=lambda p: -p.imag):
        with e.beside(p.real, p.imag, 2.6, size=0.75):
            column(e, (0, 0, 0), 8.6)
    e.shape(s.on(arched(0, -2.2, 4, 2.9)), 0.7)
    s.black([*arched(0, -2.2, 3, 2.45)], 0)
    s.black("-1.5,-2 1.5,-2 2.6,-4.2 -2.6,-4.2", 0)
    for z, half, deep in ((-2.5, 1.5, 0.12), (-3, 1.8, 0.2), (-3.55, 2.1, 0.3), (-4.2, 2.5, 0.42)):
        tread = [-half, half, half - 0.15 + deep * 1j, 0.15 - half + deep * 1j]
        e.shape(s.on([p + z * 1j for p in tread]), 0.3)
    for flip in (1, -1):
        curb = Side(e, flip=flip).on("1.5,-1.6 2.2,-1.6 3.5,-3.9 3.5,-4.4 2.6,-4.4 2.6,-3.9")
        e.shape(curb, 0.7)
        e.shade([curb], DIM if flip > 0 else 0)


def _carved_stone(s: Side) -> None:
    s.rock("-1.2,0 -1.5,1.6 -1.2,3.1 0,3.5 1.2,3.1 1.6,1.5 1.3,0", 0.85)
    s.stroke("-1.15,2.3 -.6,2.6 -.15,2.35", 0.14)
    s.stroke(".1,2.35 .55,2.6 1,2.3", 0.14)
    for x in (-0.6, 0.5):
        s.hole(x + 2.1j, 0.29, 0.65)
    s.black(".05,2.3 .35,1.25 -.4,1.2 .05,1.42", 0)
    s.black("-.65,.6 -.4,.88 .4,.88 .6,.55 0,.62", 0)


def tor_of_faces(e: Easel) -> None:
    """Pillows of gritstone under a shrine, and carved stones on the way up."""
    s = Side(e)
    e.cast_flat([6, 6j], *e.spot(2, 4)[:2])
    for at, half in ((2 + 1j, 6.4), (3.2 + 2.8j, 4.6), (1.4 + 4.5j, 3.8), (2.8 + 6j, 4.3)):
        pillow = points("-1,0 -1.04,1.4 -.7,2 .6,2.1 1.02,1.6 1,0 0,-.25")
        bed = [at + complex(e.about(p.real, 0.1) * half, e.about(p.imag, 0.16)) for p in pillow]
        s.black([at + (p - at) * 0.9 - 0.3j for p in bed])
        s.mass(e.pen.roughen(bed, 0.07, 1), 0.8)
        s.stroke([at + half * 0.4 + 1.8j, at + half * 0.5 + 1j, at + half * 0.42], 0.14)
    foot, head = s.on("-.6,-.6 1.6,7.6")
    stair(e, foot, head, 2.4, 1, 15)
    with e.beside(2.6, 0, 8.1, turn=70):
        end = house(e, (3, 2.8, 1.9), stones, tiles, 0.5, is_home=False)[2]
        opening(e, end, 1.4, 0, 1, 1.5)
    for at, size, tilt in ((-3 + 1j, 0.8, 0), (-6.4 - 1.4j, 1.4, 0.08), (4.4 - 1.5j, 1.15, -0.1)):
        _carved_stone(s.moved(at, cmath.rect(size, tilt)))
    e.shade([s.on("-4.4,-1.5 -1.6,-1.2 -4,-.4"), s.on("6,-1.7 9,-1.4 6.2,-.6")], SHADE, 0)
