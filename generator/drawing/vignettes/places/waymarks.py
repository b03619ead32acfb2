"""Arches and cairns that mark a way."""

import cmath

from generator.drawing.shapes import divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import heap
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import billow, mound, rubble, smoke
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.solids import slab
from generator.drawing.vignettes.surfaces import planks, writing


def dragon_gape(e: Easel) -> None:
    """A horned skull that stands on its open jaws, with its breath between them."""
    s = Side(e)
    e.cast_flat([6, 8j], 0, 0)
    s.limb("2.6,11 6,13.2 9,12.4", 1.2, 0.8, 0.08)
    for flip, gum in ((1, "-4.6,1 -4.2,4.4 -2.4,7.4"), (-1, "4,1 4,4.4 2.6,7")):
        for i, p in enumerate(spaced(smooth(points(gum)), 6)):
            tooth = s.moved(p, cmath.rect(1.35 if i == 1 else 0.9, -i * 0.12 * flip))
            fang = points("-.4,-.5 1,-.3 1.9,.45 .9,.35 -.4,.5")
            tooth.mass([complex(it.real * flip, it.imag) for it in fang], 0.12, 0)
    s.mass("3.8,-.3 3.8,4.4 1.8,7.8 2.4,10 5,8.8 6,5 5.2,2 5.6,-.3", 0.7)
    s.hole(4.3 + 7.2j, 0.3, 2.2)
    for p in points("-6.4,4 -6.2,6.2 -2,11.6 0,12"):
        s.moved(p, cmath.rect(1, 1.7 - p.imag * 0.15)).mass("-.5,0 .3,1.5 .6,0", 0.15, 0)
    s.mass(
        "-4.2,-.3 -4.4,4 -2.4,7.4 0,8.4 3,7.8 3.8,10 2,12.2 -2,12.2 "
        "-4.8,10.8 -5.2,8.2 -6.8,5 -6.4,2.6 -7.4,1.4 -6.6,-.3",
        0.6,
    )
    s.black("-3.8,8.6 -3.4,10.4 -.6,10.8 -1.6,9")
    s.black("-5.6,4.6 -4.6,7.4 -3.9,7.2 -5,4.8")
    s.black(".8,9.6 1,10.8 2.4,10.2 2.2,9.2")
    s.hole(-5.8 + 1.4j, 0.32, 1.9)
    s.stroke("-4.4,9 -3.8,11 -.2,11.3", 0.16)
    s.limb(".2,11.4 2.4,14.2 6.4,14.8", 1.4, 0.9, 0.08)
    for x in (-1.2, 0.2):
        smoke(e, s.on([x + 0.2j])[0], 5, 0.45)
    for x in (-6.4, 5.4):
        rubble(e, *e.spot(x, -1)[:2], 1.6, 4, 1.3)


def grappling_oaks(e: Easel) -> None:
    """Their trunks twist round each other, and a sword stands out of the knot."""
    e.is_alone, s = True, Side(e)
    e.claim(s.on("-11,0 11,13.6"))
    for flip in (-1, 1):
        side = Side(e, flip=flip)
        side.limb("-2,8.4 -5,8.4 -8,10", 1, 0.7, 0.4)
        side.limb("5.6,4.6 7.6,5 8.6,7.4", 0.9, 0.5, 0.15)
        for root in ("6,1.4 7.6,.2 9.6,-.2", "5.8,1.4 4.6,.1 3,-.3"):
            side.limb(root, 1.5, 0.8, 0.15)
        trunk = "6.4,-.3 5.6,2.4 5.6,5 2,6.2 -2.6,7.6 -4.4,11"
        side.limb(trunk, 2.9, 2.1, 2.1, 1.7, 1)
        for p in spaced(smooth(points(trunk)), 16)[1:-4]:
            way = 1j if p.imag < 4.4 else -1 + 0.35j
            for across in (e.any(-0.7, -0.1), e.any(0.1, 0.6)):
                at = p + way * across * 1j
                side.stroke([at, at + way * (0.5 + 0.1j), at + way], 0.09)
        side.hole(5.6 + 2.6j, 0.3, 1.7)
    for coil in ("-3,4.8 -1.4,5.8 -1.6,8.2", "2.8,4.9 1.2,6 1.8,8.2"):
        s.limb(coil, 0.3, 0.9, 0.3)
    for p in points("-5,12 5.2,12.2 -8.4,10.6 8.4,10.8 -4.6,10.6 4.8,10.7"):
        foliage(e, s.on([p])[0], 5 * e.unit, 3 * e.unit, 0.4)
    e.shape(s.loop("-1.6,8.6 -2,12.6 2,12.6 1.6,8.6"), 0)
    sword = s.moved(7.2j, cmath.rect(1, -0.1))
    e.shape(sword.on("-.35,0 -.4,2.8 .4,2.8 .35,0"), 0.8)
    e.line(sword.on("0,0 0,2.8"), 0.4)
    sword.black("-1.4,2.6 -1.3,3.1 -.2,3.2 -.2,4.4 .2,4.4 .2,3.2 1.3,3.1 1.4,2.6 0,2.8", 0)
    sword.hole(4.6j, 0.38)
    s.mass("-1,6.6 -.8,7.6 0,7.3 .9,7.6 1,6.5", 0.3)


def slotted_arch(e: Easel) -> None:
    """A hump of layered sandstone, whose round eye narrows to a slot."""
    s = Side(e)
    e.cast_flat([7, 9j], 0, 0)
    eye = points("-.5,0 -.6,3.4 -2.8,5 -3.4,7.6 -1.6,9.8 1.4,9.8 3,7.6 2.4,5 .5,3.4 .5,0")
    back = points(
        "8.6,0 7.6,2 5.4,2.6 5.2,4.4 4.4,5 4.9,8 3.2,10.8 -.6,11.8 "
        "-3.8,10.6 -5.2,7.6 -4.6,5.2 -5.8,4.4 -6,2.6 -8,1.8 -9,0"
    )
    inner = s.on([p + 0.7 * (p.imag > 4) - 0.3j * (p.imag > 9) for p in eye[:7]] + eye[6::-1])
    e.shape(inner)
    e.shade([inner], DARK)
    outline = e.pen.roughen(s.on(eye + back), 0.1, 1)
    e.shape(outline, 0.9)
    with e.pen.within(outline):
        e.shade([outline, [p - e.unit * (1 + 0.2j) for p in outline]], SHADE)
        for z in (0.9, 1.9, 2.7, 4.3, 5.1, 6.6, 8, 9.4, 10.6):
            bed = [complex(x, z + x * 0.04 + e.any(-0.15, 0.15)) for x in range(-9, 10)]
            e.line(s.on(bed), 0.55)
            e.lines([s.on([p, p - e.any(0.1, 0.6) * 1j]) for p in spaced(bed, 60)], 0.3)
    rubble(e, *e.spot(-6, -3)[:2], 2, 4)


def cloud_sea_arch(e: Easel) -> None:
    """On the lip of a cliff, with level cloud beyond."""
    s, e.is_alone, e.horizon = Side(e), True, 0.8
    e.claim(s.on("-14,0 14.4,0"))
    for row in () if e.is_sketch else range(5):
        wide = 4 + row * 0.7
        for x in spaced([-11.6 + row % 2, 12.4 - row % 2], 8 - row // 2):
            at = s.on([x + (7.9 - row * 1.15 - row * row * 0.11) * 1j])[0]
            puff = billow(e, at, wide * e.unit, (1.2 + row * 0.3) * e.unit, e.unit * 1.3)
            e.shape(puff, 0)
            e.line(puff[len(puff) // 2 :], 0.35 + row * 0.06)
    s.rock("-12,-1.4 -10.6,1.6 -7,3 0,3.4 6.4,3.4 5,1.6 3.4,.6 3,-1.4", 0.72)
    arch = (
        "-5,2.6 -4.2,5 -4,9 -1.6,12.4 1.8,12.6 4.4,9.4 4.6,5.4 5.6,3 3.2,2.8 "
        "3.5,6 3.2,9.2 1.2,11.4 -1.2,11.2 -2.7,8.6 -2.7,5 -2.2,2.4"
    )
    edge = s.mass([p + e.about(0.2, 1) for p in divide(points(arch), 1.3)], 0.7, 0)
    e.line([*edge, edge[0]], 1)
    for p in points("-4.2,4.6 -4,7 -3.4,9.6 3.5,7 3.4,4.4"):
        s.stroke([p, p + 0.5 + 0.2j, p + 1], 0.1)
    for p in points("-5.6,2.3 -7.4,2.2"):
        s.moved(p, 0.8).rock("-1,0 -.7,.9 .3,1.2 1,0")


def smitten_cairn(e: Easel) -> None:
    """One stands and one is scattered, and the turf is full of dents."""
    s, e.horizon = Side(e), 0.3
    mound(e, (0, 0, 0), 22, 2.6)
    with e.beside(-4, 0, 2):
        heap(e, 2.7, 8)
    for p in points("2.2,2.2 4.4,2 6.4,1.7 3,3 5.1,2.9 3.9,3.9 8.6,1 9.8,-.2 7.4,.3"):
        tumbled = s.moved(p, cmath.rect(e.about(1.05), e.build.uniform(-0.45, 0.45)))
        tumbled.rock("-1,0 -.9,.8 .7,.9 1,0", 0.5)
    for p, size in ((-0.6 + 0.9j, 1.4), (-7.4 - 0.2j, 1.6), (-2.6 - 1.2j, 2), (3.8 - 0.7j, 2)):
        dent = s.moved(p, size)
        e.shape(bowl := dent.on(ring(0, 1, 12, 0.33)[:-1]), 0.6)
        e.shade([bowl], DIM, 20)
        dent.black("-1,0 -.6,.3 .3,.35 1,.05 .2,.08 -.5,-.05 -.7,-.22", 0)
        e.lines([dent.on([it * 1.1, it * 1.35]) for it in ring(0, 1, 11, 0.36)], 0.5)


def pebble_hill(e: Easel) -> None:
    """Heaped one stone at a time, beside a path and a sign."""
    s, jog = Side(e), e.build.uniform
    e.cast_flat([8, 8j], 0, 0)
    s.black("-6,.2 -3,5.4 1.4,8.6 5.8,5.4 9,.2", 0)
    for row in range(11, -1, -1):
        half = 8 * (1 - row / 11.6) ** 0.72
        for x in spaced([1.4 - half, 1.4 + half], int(half * 1.8) + 1):
            at = x + complex(jog(-0.2, 0.2), row * 0.76 + jog(-0.2, 0.2))
            cobble = s.moved(at, cmath.rect(jog(0.6, 0.85), jog(-0.6, 0.6)))
            e.shape(edge := cobble.on("-1,0 -.7,.6 .2,.75 .9,.4 1,-.2 .4,-.7 -.6,-.6"), 0.5)
            e.shade([edge if x.real > 1.4 + half * jog(0.1, 0.5) else edge[3:]], SHADE)
    for verge in ("-2,-.6 -3,-1.4 -7,-1.8 -9,-2.8", "1,-.7 1,-1.6 -2,-2.2 -3,-3"):
        e.claim(s.on(verge))
        s.stroke(verge, 0.13)
    s.limb("-9,-1 -9.3,4.8", 0.5, 0.4)
    with e.beside(-9.2, -1, 2.6, turn=e.yaw - 10, lean=-5):
        board = slab(e, points("-1.9,0 1.5,0 2.3,1 1.5,2 -1.9,2"), 0.2, planks)
        writing(e, board, [-1.5 + 0.3j, 1.6 + 2j], 0.55)
