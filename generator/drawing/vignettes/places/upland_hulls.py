"""Hulls that lie far above the sea."""

import cmath
from itertools import pairwise

from generator.drawing.shapes import Line, box, divide, points
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import stone
from generator.drawing.vignettes.plants import foliage, oak


def _strakes(it: Side, outline: str | Line, half: float, count: int) -> None:
    """Planking that sweeps up to both ends, and is dark under the bilge."""
    e, edge = it.e, it.on(outline)
    e.shape(edge, 0.9)
    if e.is_sketch:
        return
    with e.pen.within(edge):
        runs = [
            it.on(
                [x + (row * 0.7 + abs(x / half) ** 2.4 * 2) * 1j for x in divide([-half, half], 1)]
            )
            for row in range(-2, count)
        ]
        e.lines(runs, 0.55)
        e.shade([runs[0] + runs[4][::-1]], SHADE, 60, 2)
        e.shade([runs[0] + runs[3][::-1]], SHADE, -20, 2)
        e.swell(runs[-2], 1, 1.6, 1)


def _ice_front(it: Side) -> None:
    """A glacier's snout: a white field that breaks off in splinters."""
    e = it.e
    brink = points(
        "-15.4,.4 -13,-.9 -11.6,-.5 -9,-1.6 -7.8,-.9 -4.4,-2 -3.4,-1.2 -1,-1.9 .2,-1.2 3.8,-2.1 "
        "5,-1.1 8,-1.6 9,-.8 12.4,-1.2 15.8,.4"
    )
    e.shape(it.on([*brink, 12 + 1.8j, 2.4j, -12 + 1.8j]), 0.6)
    feet = [p * 1.03 - e.about(3.4, 0.15) * (1 - abs(p.real / 17) ** 3) * 1j for p in brink]
    for (a, b), (c, d) in zip(pairwise(brink), pairwise(feet), strict=True):
        facet = it.on([a, b, d, c])
        e.shape(facet, 0.5)
        if b.imag > a.imag:
            e.shade([facet], SHADE, 88, 2)
            it.black([d, b - 0.3, b + 0.9 + 0.5j, b + 2.2 + 0.8j, b + 0.8 + 0.2j, b + 0.3], 0)
        else:
            drips = divide([a + 0.3, b], 0.5)[:-1]
            e.lines([it.on([p, p - e.any(0.3, 1.9) * 1j]) for p in drips], 0.4)
    for at, size in ((-10 - 5j, 0.9), (-1.6 - 5.8j, 1.2), (0.6 - 5.9j, 0.7), (7.4 - 5.3j, 1)):
        it.moved(at, size).rock("-1,0 -.7,1 0,1.9 .5,.9 1.1,0", 0.5)


def glacier_ark(e: Easel) -> None:
    e.is_alone, e.horizon = True, 0.4
    ice = Side(e)
    e.ground = "tundra"
    for outline in (
        "-15.4,.6 -14.4,5 -12.8,7.4 -10.6,4.4 -6,1",
        "7,1 10.6,4 13.2,6.6 14.6,4 15.8,.6",
    ):
        stone(e, ice.on(outline), 0.5)
    _ice_front(ice)
    stern = Side(e, -1.2 + 0.4j, cmath.rect(1, -0.06))
    stern.black("-4.4,0 -4.4,4.4 -1,4.2 0,3.2 1.4,4 4.4,4.8 4.4,.4", 0)
    _strakes(
        stern,
        "-10.4,7 -9.6,3 -7.4,0 -1.4,0 -2.8,.7 -1.8,1.4 -3.6,2.2 -2.6,2.9 -4.2,3.6 -3.4,4.6 -7,5.2",
        10.4,
        7,
    )
    stern.limb("-7.4,0 -9.9,3 -10.6,7 -9.8,8.6", 0.6, 0.7, 0.5)
    bow = Side(e, 0.2j, cmath.rect(1, 0.1))
    cabin = bow.on("2.6,4 8,4 8,7.2 3.4,7.2 2.4,6.2 3.2,5.4")
    e.shape(cabin)
    e.shade([cabin], DIM, 88)
    for x in (4, 5.4, 6.8):
        bow.black(box(x, 5.8, 0.7, 0.9), 0)
    bow.mass("2.2,7.1 8.7,7.1 7.8,8.7 4,8.7 3.2,8 3.5,7.7", 0.35, 0)
    _strakes(
        bow, "10.6,7 9.8,3 7.6,0 .6,0 2.2,.8 1.2,1.5 2.8,2.2 1.6,3 2.9,3.7 1.8,4.5 7,5.1", 10.6, 7
    )
    bow.limb("7.6,0 10.1,3 10.8,7 10.1,9", 0.6, 0.7, 0.5)
    for x, tall in ((-3.6, 6), (-2.2, 6.4), (-0.8, 4.2), (0.6, 5.8)):
        ice.rib([x + 0.5 + 0.3j, x - 0.4 + tall * 0.4j, x + tall * 1j], 0.6, 0.55, 0.35)
    for x in (-7, 5):
        drift = ice.moved(x).on("-3.6,0 -1.6,.5 0,1.4 1.6,.5 3.6,0", 2)
        e.shape([*drift, ice.on([x - 0.3j])[0]], 0)
        e.line(drift, 0.6)


def leaf_foam_ship(e: Easel) -> None:
    e.is_alone = True
    e.claim(e.flat([-12, 12.5]))
    it = Side(e, -1 + 5.6j, cmath.rect(1, 0.1))
    e.line(it.on("-7.6,5 -2.6,11.6 2.8,10.4 10.4,6"), 0.4)
    it.limb("6,3.6 10.4,6", 0.35, 0.2)
    for top in (-2.6 + 11.6j, 2.8 + 10.4j):
        it.limb([top.real + 2j, top], 0.45, 0.25)
        sail = it.moved(top - 0.9j, top.imag / 11)
        sail.mass(
            "-2,0 -2,0 2,0 2,0 3.2,-2.6 2.2,-5.4 2.2,-5.4 .4,-4.6 -1.9,-5.4 -1.9,-5.4 -1,-2.6", 0.7
        )
        for x in (-0.7, 0.7):
            sail.stroke([x, x + 1.1 - 2.4j, x + 0.4 - 4.6j], 0.04)
        sail.stroke("-2.5,0 0,.05 2.5,0", 0.3)
    _strakes(it, "-8,5.2 -4.8,4.7 -4.5,3.4 0,3 4.6,3.4 7.8,4.8 6.8,1.8 5,-.4 -6,-.4 -7.4,2", 8, 5)
    for x in (-6.8, -5.6):
        it.black(box(x, 3.7, 0.6, 0.6), 0)
    if e.is_sketch:
        return
    for x, tall in ((-8, 6.4), (8.4, 6.8), (-2.8, 6.2), (2.8, 6.6)):
        oak(e, e.flat([x])[0], tall * e.unit, 1.1)
    for at in points("9.8,9 8,8.6 10.6,7.4 6,7.6 8.2,7 3.8,6.7"):
        foliage(e, e.flat([at])[0], 3.3 * e.unit, 2.2 * e.unit, 0.15)
    for at in points("9.2,10.5 10.4,10.6 11.6,9.8 10,11.7 11.5,11.2 12.5,8.6 12.7,10.3 12.8,7.2"):
        leaf = Side(e, at, cmath.rect(0.5, e.any(0.4, 2.6)))
        e.shape(leaf.loop("-.7,0 -.7,0 -.2,.6 1,0 1,0 -.2,-.6"), 0.6)
        leaf.black("-.7,0 -.7,0 1,0 1,0 -.2,-.6")
        leaf.stroke("-1.2,-.1 -.6,0 0,0")
