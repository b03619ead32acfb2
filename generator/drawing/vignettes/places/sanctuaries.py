"""Temples, chapels and tombs, by where they stand and what has got into them."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import arc, box, divide, points, smooth
from generator.drawing.vignettes.buildings import broken, column, house, shell, wall
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import flock, stair
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rubble, smoke
from generator.drawing.vignettes.places.churches import dome
from generator.drawing.vignettes.plants import foliage, ivy
from generator.drawing.vignettes.solids import block, slab, turned
from generator.drawing.vignettes.surfaces import (
    arched,
    crack,
    opening,
    stones,
    surround,
    tiles,
    worn,
)
from generator.drawing.vignettes.terrain import dune


def _portico(e: Easel, half: float) -> None:
    """Four columns and a pediment, before a cell."""
    opening(e, block(e, (0, 2.6, 0), (half * 2, 3, 5), stones)[0], half, 0, 1.6, 3.4, 0)
    for x in (-1, -0.4, 0.4, 1):
        column(e, (x * (half - 0.4), 0, 0), 4.7)
    with e.placed(0, -0.7, 4.95):
        gable = [-half - 0.5, half + 0.5, half + 0.5 + 0.6j, 2.2j, -half - 0.5 + 0.6j]
        skin = slab(e, gable, 5)
        e.shade([skin.on([0.7j - half + 0.6, half - 0.6 + 0.7j, 1.85j])], SHADE)


def stair_porch(e: Easel) -> None:
    """Its long flight goes down into the sand."""
    with e.placed(turn=e.yaw - 30):
        block(e, (0, 1.8, 0), (7.6, 5.4, 4), stones)
        with e.placed(z=4):
            _portico(e, 3.3)
        for i in range(8):
            block(e, (0, -1.4 - i, 0), (6.4, 1, 3.6 - i * 0.45))
    dune(e, 5, -4, 11, 2.2)
    dune(e, -4.4, -9.6, 13, 1.9)


def terraced_temple(e: Easel) -> None:
    """Above walls of vines."""
    with e.placed(turn=e.yaw - 14):
        with e.placed(0, 3, 4.8, size=0.8):
            _portico(e, 3.8)
        for level, half in ((2, 5.4), (1, 8), (0, 10.6)):
            y, z = level * 2 - 2, level * 1.6
            with e.placed(0, y, z):
                slab(e, box(-half, 0, half * 2, 1.6)[:-1], 2 if level < 2 else 0.8, stones)
            for p in divide([2.6, half - 0.6], 2):
                for x in (-p.real, p.real) if level < 2 else ():
                    foliage(e, e.at(x, y + 0.4, z + 2), e.any(1.5, 2) * e.unit, 1.1 * e.unit)
                    ivy(e, e.at(x, y, z + 1.7), e.at(x + 0.3, y, z + 0.2), 0.6)
        stair(e, e.at(0, -3.4), e.at(0, 2, 4.8), 3, 2.2, 14)


def _brink(e: Easel) -> None:
    """A cliff top 7 up, which overhangs on the right."""
    e.cast_flat([7, 5j], 0, 0)
    Side(e).rock("-10,0 -8,3.4 -6.4,7.2 0,7.7 6,7.3 5.6,5.6 3.8,4 3.4,1.6 4.4,0", 0.72)


def cliff_dome(e: Easel) -> None:
    _brink(e)
    with e.beside(1.6, 0, 7.3, size=0.66):
        dome(e)
    for x in (-1, 1.4, 3.6) if e.says("shimmering|hot") else ():
        smoke(e, e.flat([x + 12j + (x == 1.4) * 1j])[0], 2.4, 0.3)
    for p in points("5,-.2 7,.3 6.4,-.9") if e.says("bones") else ():
        Side(e, p, complex(1, e.about(0.3, 2) - 0.3)).leg("0,0 1.1,0", 0.17)


def high_hives(e: Easel) -> None:
    """Beehive tombs, with the birds below them."""
    e.is_alone = True
    _brink(e)
    for right, away, size in ((-0.4, 1, 0.85), (-4, 0, 0.7), (3.4, -0.4, 0.75)):
        with e.beside(right, away, 7.2, size=size):
            skin = turned(e, smooth(points("2.7,0 2.7,2.4 1.3,4.8 0,5.3"), 1), texture=stones)
            opening(e, skin, 3.4, 0, 1.1, 1.7)
    flock(e, e.flat([8 + 3j])[0], 2.4, 4)


def _fern(e: Easel, root: complex, size: float) -> None:
    s = Side(e, root, size)
    e.claim(s.on("-1,0 1,0"))
    e.shape(s.on("-.9,0 -.8,.6 0,.9 .8,.6 .9,0"), 0)
    for lean in () if e.is_sketch else (-1, -0.5, 0.1, 0.6, 1):
        tall, count = e.any(0.9, 1.2) - abs(lean) * 0.4, max(4, min(9, int(s.unit / 2)))
        rib = [
            complex(lean * t**1.5, tall * math.sin(t * 1.9))
            for t in (i / count for i in range(count + 1))
        ]
        e.lines([s.on(rib)], 0.45)
        for i, (a, b) in enumerate(pairwise(rib[1:])):
            leaf = (b - a) / abs(b - a) * 0.2 * (1.1 - i / count)
            e.lines([s.on([a + leaf * (0.5 + 1j), a, a + leaf * (0.5 - 1j)])], 0.5)


def low_dome(e: Easel) -> None:
    """With no wall under it, in bracken."""
    e.horizon = 0.5
    skin = turned(
        e,
        [complex(p.real * 7.4, p.imag * 4.8) for p in arc(0, 1, 0, 82, 8)],
        texture=stones,
        mouth=0.8,
    )
    opening(e, skin, 10.4, 0, 2, 1.9)
    crack(e, skin, 14 + 4.4j, 15 + 1.4j)
    for p in points("-8,-.6 8,-.8 -5.6,-2 5.4,-2.2 2.8,-2.8"):
        _fern(e, p, 2.2)


def fern_church(e: Easel) -> None:
    """The long wall of a nave, and its tower."""
    with e.placed(turn=e.yaw - 18):
        wall(e, (-4, 3, 0), broken(e, 11, 5, 3.4, 3, 2), least=SHADE)
        with e.placed(-5.6, 1):
            front, _ = shell(e, [broken(e, 3.8, 10, 9.6, 8.4), broken(e, 3.6, 8.4, 9, 10)] * 2)
            opening(e, front, 1.9, 5.6, 0.9, 2, 1.6)
        lancets = [arched(u, 1.8, 1.3, 3, 1.6) for u in (1.8, 4.4, 7)]
        wall(e, (-3.7, -0.6, 0), broken(e, 11, 6.2, 6, 6, 5.8, 2.6), holes=lancets)
    for p in points("-9,0 8.6,-.6 -6,-.6 -2.6,-.8 1.4,-1.1 5,-1.4 -7.6,-2 -.8,-2.4"):
        _fern(e, p, 2.4)


def open_chancel(e: Easel) -> None:
    """From within, looking to the altar and the niche over it."""
    with e.placed(turn=e.yaw - 16):
        wall(
            e,
            (-3.6, -5, 0),
            broken(e, 7, 1.2, 2.6, 4.6, 5.6),
            90,
            [arched(5, 1.6, 0.9, 2.4, 1.6)],
            SHADE,
        )
        east = wall(e, (-4.2, 2, 0), points("8.4,5.6 6.6,7.6 6.4,8.6 5.4,8.6 4.2,10.4 0,5.6"))
        surround(e, east, niche := arched(4.2, 3, 1.8, 3.8))
        e.shape(east.on(niche), 0.9)
        e.shade([east.on(niche)], DARK)
        block(e, (0, 1.7, 2.7), (2.4, 0.6, 0.3))
        block(e, (0, 0, 0), (5.4, 3.6, 0.35), worn)
        block(e, (0, 0.2, 0.35), (2.8, 1.4, 1.3), worn)
        block(e, (0, 0.2, 1.65), (3.4, 1.8, 0.3))
        wall(e, (4.2, -3, 0), broken(e, 5.6, 0.8, 1.6, 3.6, 5.6), 90)
        ivy(e, east.at(7.4 + 1j), east.at(7.2 + 6j), 1)
        rubble(e, 5, -4, 1.6, 6)


def hay_chapel(e: Easel) -> None:
    """Bursting at the door and windows."""
    e.is_alone = True
    with e.placed(turn=e.yaw + 58):
        side, _, front = house(e, (8, 5, 4), stones, tiles, 0.7, False)
        with e.placed(-4.3, 0, 7.1, turn=-90):
            opening(
                e, slab(e, points("-.7,-.6 .7,-.6 .7,1.6 0,2.4 -.7,1.6"), 0.6), 0, 0.4, 0.7, 1.2
            )
    for skin, u, v, wide in (
        (side, 2, 1.8, 1),
        (side, 4.2, 1.8, 1),
        (side, 6.4, 1.8, 1),
        (front, 2.5, 4.4, 1),
        (front, 2.5, 0, 2.2),
    ):
        opening(e, skin, u, v, wide, 0.8 + wide * 1.1, 1.4)
        if skin:
            _hay(e, skin.at(complex(u, v - 0.1)), wide * e.unit * 0.72)
    for right, away, size in ((6, -3, 2.6), (-6, -4, 1.8)):
        e.cast_flat([size, size * 1j], *e.spot(right, away)[:2])
        _hay(e, e.at(*e.spot(right, away)), size * e.unit)
    fork = Side(e, 6.6 + 1.4j, 0.66 - 0.2j)
    for part in ("0,0 0,6.2", "-.55,6.2 -.55,4.7 .55,4.7 .55,6.2"):
        e.line(fork.on(part, 1), 0.4 + e.unit * 0.1)


def _hay(e: Easel, foot: complex, size: float) -> None:
    """A plump heap of straws, which cross as they fall from its crown."""
    form = smooth(points("-1,0 -.95,-.6 -.35,-1.35 .3,-1.4 .9,-.65 1,0 0,.15 -1,0"))
    e.shape([foot + p * size for p in form], 0)
    if e.is_sketch:
        return
    long, straws = 1.2 + size / 9, []
    e.swell([foot + p * size for p in form[1:-7]], 0.3, 0.7, 1.1)
    for _ in range(int(size**2 / 2.4 + size)):
        p = e.pen.dice.choice(form)
        p = (p + 0.6j) * e.any(0, 1) ** 0.4 - 0.6j
        if e.any(-1.9, 0.6) < p.real + p.imag * 0.6:
            way = cmath.rect(long, math.pi / 2 - p.real * 0.6 + e.any(-0.5, 0.5))
            straws.append([foot + p * size - way, foot + p * size + way])
    for p in form[:: 1 if size > 8 else 3]:
        straws.append([foot + p * size, foot + p * size + p * long + e.pen.shake(long)])
    e.lines(straws, 0.35)
