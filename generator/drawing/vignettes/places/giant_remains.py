"""What giants have left lying: bones, spears and heaps."""

import cmath

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import heap
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import hollow, ripples
from generator.drawing.vignettes.plants import (
    dead_tree,
    foliage,
    oak,
    pine,
    reeds,
    tuft,
)
from generator.drawing.vignettes.solids import rope


def _wing(s: Side) -> None:
    """Bare bones, which still hold their longest quills."""
    roots = spaced(points("1.6,3.4 1,5.4 4,8.6 7,9.8"), 10)
    tips = spaced(smooth(points("5.4,1.6 9,3 12,6.4 13.4,10.8")), 10)
    for root, tip in zip(roots, tips, strict=True):
        quill = s.moved(root, tip - root)
        quill.mass("0,0 .3,.07 .8,.085 1.03,0 .75,-.07 .62,-.03 .6,-.08 .25,-.05", 0.035, 0)
        s.e.lines([quill.on("0,0 .9,0")])
    s.leg("0,0 1.8,2.8 .6,5.6 4,8.8 7.6,10.1", 0.6)


def winged_skeleton(e: Easel) -> None:
    """Its skull is driven into the bank that it plowed up."""
    s = Side(e)
    e.shade([s.on("-9,-.6 2,-1 10,0 17,2.4 17,2.8 8,1.6 -9,1")], DARK, 8, 2)
    for t in range(9):
        clod = s.moved(complex(17 - t * 1.3, 2.8 - t * 0.16), 0.4 + t * 0.05)
        clod.rock("-1,0 -.7,.8 .2,1.1 1,0")
    _wing(s.moved(-5.6 + 3j, cmath.rect(0.72, 1.2)))
    s.leg("2.4,1.6 6.4,1.2 10.2,2.2", 0.55, True)
    s.chest("-5.6,3.3 -3.4,4.1 -.6,3.2", "-6,0 -3.6,-.3 -1,.3", 6, 0.42, 0.4)
    s.spine("-7,2.8 -4,4.5 -.6,3.3 2,2.2", 12, 0.5, 0.6, 0.5)
    s.mass("1,2.8 2.6,3.1 3.8,1.8 3.2,.3 1.8,.8", 0.4)
    s.hole(2.8 + 1.3j, 0.35)
    s.leg("3.2,1 7.2,-.2 11.2,.6", 0.65)
    for toe in ("11.2,.6 12.2,.3 13,.5", "11.2,.5 12,-.2 12.9,-.2"):
        s.rib(toe, 0.4, 0.25)
    _wing(s.moved(-4.6 + 3.4j, cmath.rect(0.92, 0.1)))
    skull = s.moved(-8.6 + 1.9j, cmath.rect(1.15, 0.6))
    skull.mass("1.7,0 1.5,1.6 -.4,2 -1.8,1 -1.8,-.6 -2,-1.2 -1.7,-2.3 0,-2 .3,-.9", 0.5)
    skull.hole(-1 - 0.2j, 0.52)
    skull.black("-1.7,-.7 -1.4,-1.2 -1.85,-1.2", 0)
    skull.stroke("-1.7,-1.6 -.6,-1.6 -.1,-1")
    for x, size in ((-11.4, 1.5), (-9.8, 0.9), (-12.8, 0.8)):
        s.moved(x - 0.6j, size).rock("-1,0 -.7,1 .2,1.3 1,0")
    s.leg("-5.6,2.6 -5.2,-.8 -8.4,-1.6", 0.45)
    for finger in ("-10,-1.2", "-10.2,-1.8", "-9.8,-2.3"):
        s.rib(f"-8.4,-1.6 {finger}", 0.3, 0.2)


def sapling_ribs(e: Easel) -> None:
    """A young tree of its own kind stands before each."""
    s, e.is_alone, e.horizon = Side(e), True, 0.3
    ribs = ((-9, 8), (-4.6, 10.4), (0, 11), (4.6, 10), (8.8, 7.6))
    for x, tall in ribs:
        far = [complex(x + 0.6, tall), complex(x + 2.8, tall * 0.8), complex(x + 2.6, 2.6)]
        e.swell(s.on(far, 2), e.unit * 0.6, e.unit * 0.7, e.unit * 0.2)
    s.spine("-11,6.4 -6,10.8 0,11.6 6,10.2 11.6,5.6", 15, 0.7, 1.1, 0.5)
    for x, tall in ribs:
        s.limb([complex(x + 0.6, tall), complex(x - 2.2, tall * 0.75), x - 1.4], 1, 1.25, 0.7)
    for kind, (x, _) in enumerate(ribs):
        foot, tall = s.on([x + 0.2 - 2j])[0], 5.6 * e.unit
        e.claim([foot])
        if e.is_sketch:
            continue
        e.shape(ring(foot - 0.55j * tall, tall * 0.3, 10, 1.4), 0)
        if kind in (0, 2, 3):
            {0: oak, 2: pine, 3: dead_tree}[kind](e, foot, tall)
            continue
        e.swell([foot, foot - 0.6j * tall], 1.4, 0.8)
        if kind == 4:
            foliage(e, foot - 0.65j * tall, tall * 0.32, tall * 0.8)
        for i in range(7 * (kind == 1)):
            leaf = s.moved(complex(x + 0.2, i * 0.4), cmath.rect(1, 1.57 + (-1) ** i * (6 - i) / 5))
            leaf.black("0,0 .8,.4 1.7,0 .8,-.4")


def _spear(s: Side, butt: complex, neck: complex) -> None:
    s.limb([butt, neck], 0.85, 0.65)
    head = s.moved(neck, (neck - butt) / abs(neck - butt))
    head.mass("0,.35 .5,.35 1.2,.9 3.8,0 1.2,-.9 .5,-.35 0,-.35", 0, 0)
    head.black(".3,0 3.8,0 1.2,-.9", 0)


def rutted_yoke(e: Easel) -> None:
    """The rut runs under it from side to side, between banks of thrown earth."""
    s, e.horizon = Side(e), 0.5
    far = spaced(smooth(points("11,3.4 4,2.6 -1,1.8 -3.6,-.2 -12,-.6")), 26)
    near = spaced(smooth(points("11,3.1 4,1.5 1.6,0 -1,-2.8 -10,-3.6")), 26)
    _spear(s, -4.4 + 1j, -3.4 + 9.6j)
    s.moved(-4.5 + 0.7j).rock("-1.3,0 -1,.9 0,1.2 1,.8 1.3,0")
    lips = [e.pen.roughen(s.on(it), 0.25, 1) for it in (far, near)]
    e.shape(rut := lips[0] + lips[1][::-1], 0)
    e.shade([rut], SHADE, 86, 0)
    floor = [a + (b - a) * e.any(0.42, 0.6) for a, b in zip(*lips, strict=True)]
    e.black(floor[:-5] + lips[1][::-1])
    for lip in lips:
        e.swell(lip, 0.3, 1.1, 1.2, 0.3)
    for i, p in enumerate(near[4::2]):
        s.moved(p - 0.35j, e.about(0.3 + i * 0.04, 0.4)).rock("-1,0 -.7,.8 .2,1 1,0")
    for p in far[::3]:
        tuft(e, s.on([p])[0], e.unit * 0.8)
    _spear(s, 4.8 - 1.4j, 3.4 + 9.4j)
    s.moved(4.9 - 1.8j, 1.2).rock("-1.3,0 -1,.9 0,1.2 1,.8 1.3,0")
    _spear(s, -7.6 + 7.2j, 6 + 7.9j)
    for knot in (-3.65 + 7.4j, 3.6 + 7.8j):
        for way in (0.6 + 0.6j, 0.6 - 0.6j):
            rope(e, s.on([knot - way, knot + way]), 0.3)
        rope(e, s.on([knot, knot + 1.1 - 1j, knot + 0.9 - 2.4j], 1), 0.2)


def sword_cairn(e: Easel) -> None:
    s = Side(e)
    heap(e, 6.4, 9.6)
    for at, degrees in (
        *((9, 92), (7.6, 52), (7.6, 130), (5, 30), (5, 152), (2.2, 22), (2.2, 160)),
        *((4.6, 104), (1.4, 118), (1.6, 68)),
    ):
        way = cmath.rect(e.about(1), degrees / 57.3)
        sword = s.moved(complex(way.real * (6.4 - at * 0.58), at), way)
        if not e.is_sketch:
            e.pen.line(sword.on("0,0 4.2,0"), e.unit * 0.95, color="paper")
            e.pen.line(sword.on("3,-1 3,1"), e.unit * 0.7, color="paper")
        e.shape(sword.on("-.2,.24 3,.32 3,-.32 -.2,-.24"), 0.65)
        e.lines([sword.on(".2,0 3,0")])
        sword.black(
            "2.75,1.1 3.1,1.1 3.2,.15 4.2,.13 4.2,-.13 3.2,-.15 3.1,-1.1 2.75,-1.1 2.9,0", 0
        )
        sword.hole(4.35, 0.32)


def mooring_cairn(e: Easel) -> None:
    """A rope trails from its ring into the water."""
    s, e.is_wet = Side(e), True
    ripples(e, s.on([-0.4j])[0], 19 * e.unit, 2.2 * e.unit, 1.2)
    s.limb("0,7 0,11.8", 0.6, 0.5)
    s.limb("-.6,11.2 5.4,11.2", 0.5, 0.45)
    s.limb("0,9 2.2,11.1", 0.35, 0.35)
    heap(e, 5, 8.6)
    s.hole(4.4 + 7.5j, 0.3)
    s.mass("4.4,11 3.5,10.6 3.4,8.8 2.7,7.8 2.7,7.8 6.1,7.8 6.1,7.8 5.4,8.8 5.3,10.6", 0.8)
    s.stroke("3.2,8.4 4.4,8.3 5.6,8.4")
    e.line(s.on("4.4,7.4 5,4 6.4,2.6", 2), 0.6)
    s.mass("-3.2,1 -3.3,4.2 -1.4,4.9 .5,4.3 .6,.8 -1.4,.4", 0.4, 0)
    s.hole(-1.4 + 3.9j, 0.45)
    e.line(s.on(ring(-1.4 + 2.6j, 1.2, 16)), max(1, e.unit * 0.36))
    rope(e, s.on("-2,1.7 -5,-.8 -9,-1", 2), 0.3)
    for x in (-7.4, 7.6):
        reeds(e, s.on([x])[0], 2.8 * e.unit)


def pegged_cave(e: Easel) -> None:
    """The pegs stand out of rails on its wall."""
    s = Side(e)
    e.claim(s.on([14.2j]))
    s.rock("6,0 6,8 8.6,9 10.6,5.6 12,0", 0.5)
    s.rock("-10,0 -9,5 -8.4,10.6 -5,11.4 -2,13.4 3,13 7,11.2 7.6,6 9.4,0", 0.86)
    s.rock("-12,0 -11,4 -9.4,5.4 -8,3 -7.4,0", 0.6)
    mouth = e.pen.roughen(s.on("-5.2,0 -5,4.6 -3.4,8.6 -.4,12 2.4,8.6 3.9,4.6 4.2,0"), 0.07, 2)
    e.shape(mouth, 1.1)
    e.shade([mouth], DARK, fray=0)
    s.black("-4.1,0 -3.9,4.6 -2.4,8.4 0,10.6 2.3,8.6 3.8,4.6 4.2,0", 0)
    e.shape(s.on("-5,-.2 -3,1.5 2,1.8 4.4,-.2"), 0)
    for left, z, count in ((-1.9, 7.6, 3), (-3.4, 5.2, 5), (-3.6, 2.8, 5)):
        rail = s.moved(complex(left, z))
        long = count * 1.35 - 0.4
        e.shape(rail.on([-0.3 - 0.2j, long - 0.2j, long + 0.2j, -0.3 + 0.2j]), 0)
        for i in range(count):
            peg = rail.moved(i * 1.35)
            e.shape(peg.on("-.2,.1 .1,-.25 .85,.55 1,.5 1.05,.95 .6,.95 .62,.8"), 0.45)
    for x, size in ((-5.8, 1), (5, 1.2), (6.8, 0.7)):
        s.moved(x - 0.6j, size).rock("-1,0 -.7,1 .2,1.3 1,0")


def raked_ledge(e: Easel) -> None:
    """The tops of the firs come up to its brink."""
    s, e.is_alone = Side(e), True
    s.rock("4,5 5,10 8,10.6 10.6,8 11.6,4.6", 0.5)
    s.rock("-11,4.6 -10,9 -7,10 -5,12.4 1,12.8 5,11.6 6.4,8.6 7.6,5", 0.85)
    hollow(e, s.on("-4.2,5.2 -3.8,8.4 -1.6,10.4 1,9.4 2.2,5.2"))
    brink = points("-11,4.8 -11.6,3.4 -8,2.4 -6,1 -1,.6 2,1.2 6,.8 9,2.6 11.6,3.4 11.4,4.8")
    foot = [complex(p.real * 0.94, p.imag * 0.6 - 2.6) for p in brink]
    e.shape(drop := s.on(brink[1:-1] + foot[-2:0:-1]), 0)
    e.shade([drop], SHADE, 86, 4)
    for a, b in zip(brink[1:-1], foot[1:-1], strict=True):
        e.swell(e.pen.roughen(s.on([a, b]), 0.12, 2), 1.8, 1, 0.1)
    e.shape(sand := e.pen.roughen(s.on([*brink, 5.4j]), 0.08, 2), 0)
    e.swell(sand[:37], 0.5, 1.3, 1.3, 0.5)
    for i in range(0 if e.is_sketch else 7):
        with e.pen.within(sand):
            furrow = [
                complex(p.real - 1, 5.3 + p.imag * 0.4) for p in arc(0, 2 + i * 1.4, 180, 360, 40)
            ]
            e.swell(e.pen.wobble(s.on(furrow), 0.25), 0.2, 0.8, 0.5, 0.8, 0.2)
    for base in ("-11,4.8 -7,5.1 -4,5.3", "2,5.3 7,5 11.4,4.8"):
        s.stroke(base, 0.14)
    e.line(s.on("5,3.4 3.6,9"), 1.3)
    e.line(s.on("3.6,3.3 6.4,3.6"), 1.6)
    e.lines([s.on([p, p - 0.8j]) for p in spaced(points("3.6,3.3 6.4,3.6"), 6)], 1)
    for x, tall in ((-12, 9), (12, 8), (-9, 6.4), (8.8, 6), (-5.6, 4.4), (5.6, 4), (1.4, 3.6)):
        e.claim([root := s.on([x - 3.4j])[0]])
        if not e.is_sketch:
            pine(e, root, tall * e.unit)
