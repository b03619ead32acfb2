"""Towers that are hung with tubes, wires, ropes, bandages or wings."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import arc, divide, points, smooth
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import fire
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.solids import block, hoop, rope, slack, turned
from generator.drawing.vignettes.surfaces import opening, seams, stones, tiles


def _copper_shaft(e: Easel, radius: float, tall: float) -> None:
    skin = turned(
        e, [radius * 1.35, complex(radius, 2), complex(radius * 0.85, tall)], texture=seams
    )
    for v in range(3, int(tall), 2):
        e.line(hoop(skin, v), 0.9)
        e.lines([[p, p + 0.1] for p in hoop(skin, v + 0.3)], 0.6)
    opening(e, skin, skin.width * 0.42, 0, 1.1, 2)


def _drip(s: Side, at: complex) -> None:
    s.moved(at).black("0,.7 .36,-.1 0,-.45 -.36,-.1")


def still_tower(e: Easel) -> None:
    """An alembic on a peak, whose spouts drip down the rock."""
    e.is_alone, e.is_stormy, e.horizon, s = True, True, 0.15, Side(e)
    s.rock("-10,-3 -7,-.8 -3,.6 3,.6 6.6,-.6 10,-3")
    tubes = (
        (1, "0,11.6 2,13.4 6,12 7.6,10 7.6,8"),
        (-1, "0,8 3,8.4 4,11 6.6,10.6 6.8,7"),
        (1, "0,5 2.6,4.8 3.2,7.4 5,7 5,4.6"),
        (-1, "0,4.4 2.4,5.8 4.2,5.4 4.2,3.6"),
    )
    for side, course in tubes:
        half, spout = s._replace(flip=side), points(course)[-1]
        half.limb(course, 0.85, 0.65, 0.55)
        half.moved(spout).mass("-.3,.4 .3,.4 .6,-.3 -.6,-.3", 0.15, 0)
        floor = 0.6 - spout.real * 0.25
        for p in divide([spout - 1.2j, complex(spout.real, floor + 0.6)], 2.1)[:-1]:
            _drip(half, p)
        half.hole(complex(spout.real, floor - 0.3), 1, 0.35)
    _copper_shaft(e, 1.45, 9.4)
    turned(e, smooth(points("1.2,9.2 2.5,10.2 2,11.8 .4,12.6 0,13.8"), 2), texture=seams)


def aurora_mast(e: Easel) -> None:
    """Its wires stream up to a curtain of northern lights."""
    e.is_alone, e.is_stormy, e.horizon, s = True, True, 0.2, Side(e)
    hem = spaced(smooth(points("-11,11.6 -7,13.6 -3,11.6 1,13 5,10.6 9,12 12,9.4"), 3), 90)
    e.shape(s.on([*hem, *(p + 2.8j for p in hem[::-1])]), 0)
    for i, p in enumerate(hem):
        e.swell(s.on([p, p + (2.1 + 0.6 * math.sin(i / 3) + e.any(-0.4, 0.3)) * 1j]), 1.1, 0.1)
    top = -4 + 8j
    for end in (hem[i] for i in (3, 18, 40, 54, 70, 88)):
        wire = smooth([top, complex(top.real * 0.3 + end.real * 0.7, 7.2), end], 3)
        e.line(s.on(wire), 0.8)
        s.hole(end, 0.22)
    with e.beside(-4):
        _copper_shaft(e, 1.6, 7)
        turned(e, "1.3,7 2,7.4 2,7.7")
        turned(e, smooth(points("1.4,7.7 1.4,8.8 .2,9.4 0,10.8"), 2), texture=seams)


def knotted_tower(e: Easel) -> None:
    """It leans in a web of thick ropes, with a knot at every crossing."""
    e.is_stormy, s = True, Side(e)
    with e.beside(-1, turn=e.yaw), e.placed(lean=12), e.placed(turn=-28):
        front, *_ = block(e, (0, 0, 0), (3.6, 3.6, 10.4), stones, 0.88)
        opening(e, front, 1.8, 0, 1.3, 2.3)
        opening(e, front, 1.6, 7.6, 0.7, 1.5)
        block(e, (0, 0, 10.4), (4.2, 4.2, 2.8), tiles, 0.03)
    stays = (
        ("-.9,9.6 -12,.6", "-1.5,6.8 -8.4,-.4", "-2.2,3.8 -5,-.9"),
        ("3.2,9 12,.6", "2.7,6.2 8.6,-.5", "2.1,3.2 5,-1"),
    )
    knots = []
    for fan in stays:
        lines = [spaced(slack(a, b, -0.12), 9) for a, b in map(points, fan)]
        for line in lines:
            rope(e, s.on(line), 0.26)
            s.limb([line[-1] - 0.4j, line[-1] + 0.7j], 0.4, 0.45)
        for i in (2, 4, 6):
            for upper, lower in pairwise(lines):
                e.line(s.on(slack(upper[i], lower[i], -0.2)), 0.9)
            knots += [line[i] for line in lines]
    for left, right in zip(*stays, strict=True):
        a, b = points(left)[0], points(right)[0]
        rope(e, s.on([a, (a + b) / 2 - 0.7j, b], 2), 0.3)
    for knot in knots:
        e.swell(s.on([knot, knot + 0.2 - 0.5j, knot - 1.1j], 1), 1.3, 0.9, 0.3)
        s.hole(knot, 0.42)
        s.rib([knot - 0.2 - 0.25j, knot + 0.1j, knot + 0.25 + 0.2j], 0.08, 0.08)


def moth_lantern(e: Easel) -> None:
    """Over the treetops, in a whirl of shed wings."""
    e.is_alone, e.is_stormy, e.horizon, s = True, True, 0.15, Side(e)
    for way in arc(0, 1, 0, 345, 23):
        e.swell(s.on([8.6j + way * 3, 8.6j + complex(way.real * 7, way.imag * 4.8)]), 0.6, 0.1)
    turned(e, "2.3,0 1.9,5.4", texture=stones)
    turned(e, "1.9,5.4 2.9,6.1 2.9,6.4")
    lamp = turned(e, "2.3,6.4 2.5,10.6")
    e.black(hoop(lamp, 0.2) + hoop(lamp, 4.2)[::-1])
    fire(e, (0, -0.4, 6.3), 3.4, 3.6)
    turned(e, "3.1,10.6 1.2,11.9 0,13.4", texture=tiles)
    for row in ("-10,1.8 -6.8,2.4 -3.4,2 3.6,2.2 7,2.4 10,1.6", "-8.4,.2 -4.6,0 -1,.6 2.4,0 7,.2"):
        e.claim(s.on(row) + s.on("0,-1.2"))
        for p in s.on(row):
            foliage(e, p, e.unit * 4.8, e.unit * 3)
    for i in range(110):
        way = cmath.rect((0.1 + i / 122) ** 0.6, i * 2.4)
        at = 8.8j + complex(way.real * 11, way.imag * 4.8)
        if abs(at.real) > 3.2:
            loose = s.moved(at, cmath.rect(e.about(0.5, 0.45), e.build.uniform(0, 6)))
            e.shape(wing := loose.loop("-.7,0 0,.45 1,.6 .75,-.1 .3,-.5", 0), 0.45)
            if i % 2:
                e.black(wing)
            else:
                loose.hole(0.3 + 0.15j, 0.2)
