"""Trees that are a landmark."""

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes import plants
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.fittings import boot, hung, sack
from generator.drawing.vignettes.nature import mound, stone
from generator.drawing.vignettes.plants import bough, foliage, gnarled
from generator.drawing.vignettes.props import blade
from generator.drawing.vignettes.solids import chain, limb, slack
from generator.drawing.vignettes.terrain import perch, waterside

_TREES = "oaks|trees|elms|beeches|yews|birches|pines|palms"


def _room(e: Easel, half: float, tall: float) -> bool:
    """Claim room for a tree, with no others about it. True when it is time to ink it."""
    e.is_alone = True
    e.cast_flat([half / 2, 3j], 0, 0)
    if e.is_sketch:
        e.line(e.flat([-half, tall * 1j, half]))
    return not e.is_sketch


def oaks(e: Easel) -> None:
    count = min(5, e.count(_TREES, 3))
    feet = [e.at(*e.spot((i - (count - 1) / 2) * 4.6)) for i in range(count)]
    for foot in feet if _room(e, 2.6 + count * 2.3, 12) else ():
        plants.oak(e, foot, e.any(10.4, 11.4) * e.unit, 0.8)
    if e.says("chain"):
        chain(e, slack(feet[0] - 2j * e.unit, feet[-1] - 2j * e.unit, 0.2), 0.6)


def oak_arch(e: Easel) -> None:
    if _room(e, 8, 13):
        for side in (-1, 1):
            bend = [complex(p.real * side, p.imag) for p in points("4.6,0 4,3 3.4,6.4 -1,8.8")]
            limb(e, e.flat(smooth(bend)), 2.6, 1.5, 1.3, 0.9)
        for p in points("-2,11 2.2,11.2 -4.6,9.6 4.6,9.8 -5.6,7.4 5.6,7.6 -2.6,8.8 2.8,8.9 0,9.8"):
            foliage(e, e.flat([p])[0], 4.6 * e.unit, 3.2 * e.unit, 0.4)
        if e.says("ribbons"):
            hung(e, e.flat(points("-2.4,6.6 0,7.4 2.4,6.6")), 0.9, 0.7)
        if e.says("sword"):
            half = points(".25,7.6 .25,5 1,5 1,4.6 .2,4.6 .3,3.4")
            e.shape(e.flat(half + [-p.conjugate() for p in half[::-1]]), 0.6)


def grove(e: Easel) -> None:
    """Slim trees in a ring."""
    count = min(12, e.count(_TREES, 9))
    places = arc(0, 1, -58, 302, count + e.says("gap"))[:count]
    wide = 6.4 if e.says("ring") else 4
    for p in (
        sorted(places, key=lambda p: -p.imag)
        if _room(e, wide + 2, 12 + 2.6 * e.says("tipped with iron"))
        else ()
    ):
        foot = complex(p.real * wide, p.imag * 1.2 + 1)
        top = foot + complex(e.any(-0.4, 0.4), e.any(7.4, 8.4))
        limb(e, e.flat([foot, top]), 0.6, 0.35)
        if e.says("birch|birches"):
            bark = [foot + (top - foot) * e.any(0.05, 0.8) for _ in range(5)]
            e.lines([e.flat([it - 0.25, it + 0.1]) for it in bark], 0.7)
        foliage(e, e.flat([top])[0], 2.9 * e.unit, 4.2 * e.unit, 0.3)
        if e.says("tipped with iron"):
            e.black(e.flat([top + it for it in points("0,1.4 -.35,2.6 0,4 .35,2.6")]))


def willow(e: Easel) -> None:
    if not _room(e, 7.6, 11.6):
        return
    e.shade([e.flat(points("-5,3.4 -4,8 4,8 5,3.4"))], SHADE, 88, 5)
    for fork in ("0,3 -1.6,5 -3.6,8", "0,3 1.8,5.4 3,8.4"):
        limb(e, e.flat(smooth(points(fork), 1)), 1, 0.5)
    limb(e, e.flat(smooth(points("0,0 -.5,2 .2,4"))), 2.6, 1.4, 1.5)
    for top in points("0,10.2 -2.8,9.2 3,9.2 -5,7.2 5.2,7.2"):
        foliage(e, e.flat([top])[0], 4.4 * e.unit, 2.4 * e.unit, 0.3)
        for out in divide([-2, 2], max(0.4, 2 / e.unit)):
            low = e.any(0.6, 2.6) + max(0, 4.4 - abs(top.real + out.real) * 1.3)
            tip = complex(top.real + out.real * 1.15, low)
            strand = e.flat([top + out * 0.6, complex(tip.real, top.imag - 1), tip])
            leaves = divide(strand[1:], 2.4)
            e.pen.line(strand, 1.4, color="paper")
            e.lines([strand, *([p, p + complex(e.any(-1, 1), 1.5)] for p in leaves)], 0.4)
    if e.says("hung"):
        hung(e, e.flat(points("-6.4,2.2 -3,3 3,3.2 6.4,2")), 2.4, 0.5)


def snag(e: Easel) -> None:
    if e.says("shallows"):
        waterside(e, 0, 0, 6)
    if _room(e, 7, 12.4):
        gnarled(e, e.at(), 12 * e.unit)
        for i in range(min(7, e.count("knives", 3)) if e.says("knives") else 0):
            side = (-1) ** i
            blade(e, e.spot(side * 0.5, 0, 1.2 + i * 0.6), complex(0.25, -side * 0.85))
        for _ in range(40 * e.says("nails")):
            head = complex(e.any(-1.3, 1.3), e.any(0.5, 4.6))
            e.lines([e.flat([head - head.real * 0.3, head])], 0.4)
            e.black(e.flat(ring(head, 0.11, 5)))
        if e.says("hung|leashes"):
            hung(e, e.flat(points("-5.4,7 -2,5.6 -3,8.6 3,8.8 2,5.6 5.4,7")), 1.5)
    if e.says("cloud"):
        e.is_stormy = True
        e.claim(e.flat([16j]))
        foliage(e, e.flat([14.4j])[0], 6 * e.unit, 2.4 * e.unit, 0.8)
    if e.says("split"):
        e.black(e.flat(points("-.5,4.8 -.1,3.2 -.4,2.4 .1,.4 .2,2.2 .5,3.2 .4,4.8")))


def hawthorn(e: Easel) -> None:
    """Bent by the wind."""
    mound(e, (0, 0, 0), 14, 2)
    if _room(e, 7, 9.4):
        limb(e, e.flat(smooth(points("-3,1.5 -3.4,4.6 -1,6.8 3.6,7"))), 1.5, 0.9, 0.4)
        limb(e, e.flat(smooth(points("-2.8,4.4 -.4,4.8 2,6"))), 0.6, 0.3)
        for p in points("-.6,7.9 2,8.1 4.8,7.2 2.4,6.8"):
            foliage(e, e.flat([p])[0], 4.2 * e.unit, 1.8 * e.unit)
        if e.says("strips|hung|rags"):
            hung(e, e.flat(points("0,6.2 6,6.2")), 1.1, 0.6)


def pine(e: Easel) -> None:
    perch(e, 2.6, 1.8)
    if _room(e, 4, 13.4):
        bare = 4 * e.says("bare of bark")
        if bare:
            limb(e, e.flat([1.6j, 7.2j]), 0.8, 0.5)
        plants.pine(e, e.at(z=1.7 + bare), (11 - bare) * e.unit)
        if e.says("knapsack"):
            sack(e, 1.3 + 10.4j, 0.45)
        for p in points("-2.6,4.2 2.5,4.6 -2,6.6 1.9,7.2 -1.4,8.8"):
            if e.says("boots"):
                boot(e, p - 0.3 - 0.9j, 1.1)
            elif e.says("hung"):
                e.line(e.flat([p + 0.5j, p]), 0.4)
                e.shape(e.flat(ring(p - 0.4j, 0.4, 7)), 0.7)


def dead_pine(e: Easel) -> None:
    for x in (-5.4, 5, -3.4):
        if not e.is_sketch:
            plants.pine(e, e.flat([x + 0.6j])[0], e.any(3.6, 5) * e.unit)
    if _room(e, 6, 14):
        for i in range(13):
            root, long = complex(0, 4.4 + i * 0.7), (-1) ** i * (4.6 - i * 0.28) * e.any(0.6, 1.1)
            twig = [root, root + long * 0.6 - 0.5j, root + long - 0.2j]
            e.swell(e.flat(twig), e.unit * 0.45, 0.4)
            e.lines([e.flat([twig[1], twig[1] + long * 0.2 - 0.7j])], 0.45)
        limb(e, e.flat([0, 0.1 + 7j, 14j]), 1.3, 0.8, 0.15)
        for _ in range(130 * e.says("bees")):
            e.black(
                e.flat(ring(complex(e.any(-1.4, 1.4) + e.any(-1.4, 1.4), e.any(3, 13)), 0.12, 4))
            )


def toppled_tree(e: Easel) -> None:
    """With its roots in the air, over the hole that they left."""
    e.is_alone = True
    e.claim(e.flat([-10, 9.4j, 12.6]))
    e.cast_flat([9, 2j], *e.spot(2)[:2])
    e.black(e.pen.roughen(e.flat(ring(-6 - 0.2j, 3.4, 9, 0.24)), 0.15, 2))
    if e.is_sketch:
        return
    for root, way in ((2 + 2.6j, 0.8 + 2.6j), (5 + 2j, 1.6 + 2.2j), (7 + 1.2j, 2.2 + 0.9j)):
        bough(e, e.flat([root])[0], way.conjugate() * e.unit, 0.8 * e.unit, 3)
    trunk = e.flat(smooth(points("-3,3 0,2 4,1.9 8,1")))
    limb(e, trunk, 4, 2.6, 2, 1.2)
    for side in (-0.7, -0.3, 0.1):
        e.swell(e.pen.wobble([p + side * 1j * e.unit for p in trunk[:-3]], 0.5), 0.2, 0.7, 0.1)
    for p in arc(0, 1, 50, 230, 6):
        way = complex(p.real * 1.7, -p.imag * (2.5 if p.imag > 0 else 1.4))
        bough(e, e.flat([-3.2 + 3.2j + p])[0], way * e.unit, 0.8 * e.unit, 2)
    stone(e, e.flat(points("-4.2,.4 -5,2.8 -4.4,5.2 -3,5.8 -2,4 -2,.6")), 0.3)


def root_island(e: Easel) -> None:
    """Trees that stand on their roots, with darkness under them."""
    waterside(e, 0, 0, 8.6)
    e.black(e.flat(points("-6,0 -5,2.6 -2,3.2 2,3.2 5,2.6 6,0")))
    for x in (-4, 4, 0):
        if _room(e, 8, 12):
            plants.oak(e, e.flat([x + 2.8j])[0], e.any(7.4, 9) * e.unit, 0.7)
        for out in (-2.6, 2.6, -1, 1):
            root = [x + 3.6j, x + out * 0.8 + 2.6j, x + e.about(out) - 0.3j]
            limb(e, e.flat(smooth(root)), 0.7, 0.45)
