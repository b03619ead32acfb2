"""Trees that are a landmark."""

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes import plants
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import hung
from generator.drawing.vignettes.nature import mound, stone
from generator.drawing.vignettes.plants import foliage, gnarled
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


def grove(e: Easel) -> None:
    """Slim trees in a ring."""
    count = min(12, e.count(_TREES, 9))
    places = arc(0, 1, -58, 302, count + e.says("gap"))[:count]
    wide = 6.4 if e.says("ring") else 4
    for p in sorted(places, key=lambda p: -p.imag) if _room(e, wide + 2, 12) else ():
        foot = complex(p.real * wide, p.imag * 1.2 + 1)
        top = foot + complex(e.any(-0.4, 0.4), e.any(7.4, 8.4))
        limb(e, e.flat([foot, top]), 0.6, 0.35)
        if e.says("birch|birches"):
            bark = [foot + (top - foot) * e.any(0.05, 0.8) for _ in range(5)]
            e.lines([e.flat([it - 0.25, it + 0.1]) for it in bark], 0.7)
        foliage(e, e.flat([top])[0], 2.9 * e.unit, 4.2 * e.unit, 0.3)


def willow(e: Easel) -> None:
    if not _room(e, 7.4, 11.4):
        return
    limb(e, e.flat(smooth(points("0,0 -.4,3 .3,7"))), 2.6, 1.4, 1.3)
    for x, top, hem in ((-5, 8, 1.4), (5, 8, 1.2), (0, 11, 5), (-2.8, 10, 3), (2.9, 9.8, 3.2)):
        dome = arc(complex(x, top - 2), 2.1, 0, 180, 6)
        fringe = [complex(x - 2.3 + i * 0.46, hem + i % 2 * e.any(0.6, 1.6)) for i in range(11)]
        e.shape(e.flat(dome + fringe), 0.5)
        for p in divide([x - 1.8, x + 2.1], 1.7 / e.unit):
            start = top - e.any(0.6, 2.6) - 3 * (p.real < x) * e.any(0, 1)
            e.lines(
                [
                    e.flat(
                        [p * 0.7 + x * 0.3 + start * 1j, p + (start - 1.4) * 1j, p + (hem + 1) * 1j]
                    )
                ]
            )
    if e.says("hung"):
        hung(e, e.flat(points("-6.4,1.9 -3,3 3,3.2 6.4,1.8")), 1.9, 0.7)


def snag(e: Easel) -> None:
    if e.says("shallows"):
        waterside(e, 0, 0, 6)
    if _room(e, 7, 12.4):
        gnarled(e, e.at(), 12 * e.unit)
        if e.says("hung"):
            hung(e, e.flat(points("-5.4,7 -2,5.6 -3,8.6 3,8.8 2,5.6 5.4,7")), 1.5)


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
        plants.pine(e, e.at(z=1.7), 11 * e.unit)


def dead_pine(e: Easel) -> None:
    for x in (-5.4, 5, -3.4):
        if not e.is_sketch:
            plants.pine(e, e.flat([x + 0.6j])[0], e.any(3.6, 5) * e.unit)
    if _room(e, 6, 14):
        for i in range(13):
            root, long = complex(0, 4.4 + i * 0.7), (-1) ** i * (4.6 - i * 0.28) * e.any(0.6, 1.1)
            bough = [root, root + long * 0.6 - 0.5j, root + long - 0.2j]
            e.swell(e.flat(bough), e.unit * 0.45, 0.4)
            e.lines([e.flat([bough[1], bough[1] + long * 0.2 - 0.7j])], 0.45)
        limb(e, e.flat([0, 0.1 + 7j, 14j]), 1.3, 0.8, 0.15)


def toppled_tree(e: Easel) -> None:
    """With its roots in the air, over the hole that they left."""
    e.black(e.pen.roughen(e.flat(ring(-6 - 0.3j, 3.8, 9, 0.3)), 0.15, 1))
    for twig in ("5,2 7,5 7.4,7.4", "7,1.6 10,3.6 11,5.6", "2.6,3 3.4,5.4 3,6.6", "7,5 9,6.2"):
        limb(e, e.flat(smooth(points(twig), 1)), 0.9, 0.2)
    limb(e, e.flat(points("-3,3 1,2.1 6,1.4 11,.8")), 4.2, 2.7, 2.1, 1)
    e.cast_flat([9, 2j], *e.spot(2)[:2])
    for p in arc(0, 1, -30, 230, 10):
        tip = complex(p.real * 2.8, p.imag * e.about(4.6, 0.15))
        limb(
            e,
            e.flat(smooth([-3 + 3.2j + it for it in (0, tip * (0.6 + 0.15j), tip - 1)], 1)),
            1.2,
            0.15,
        )
    stone(e, e.flat(points("-4,.6 -5,2.8 -4.4,5.2 -3,5.8 -2,4 -2,.8")), 0.3)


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
