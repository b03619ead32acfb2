"""Castles that are known by what they bear, or by what lies against them."""

import cmath

from generator.drawing.shapes import points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, flag, keep, shell, tower, wall
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import antlers, tent
from generator.drawing.vignettes.nature import mound, plume, stone
from generator.drawing.vignettes.solids import block, hoop, slab, turned
from generator.drawing.vignettes.surfaces import boards, opening, planks, tiles, worn


def _ward(e: Easel) -> None:
    with e.placed(turn=e.yaw - 16):
        keep(e, (0, 3, 0), 4.2, 8)
        tower(e, (-5.4, -2, 0), 1.4, 5.4, False)
        opening(e, wall(e, (-4.2, -2.5, 0), crenels(8.4, 4.4)), 4.2, 0, 2, 2.8, 1.2)
        tower(e, (5.4, -2, 0), 1.4, 5.4, False)


def antler_castle(e: Easel) -> None:
    e.is_alone = True
    _ward(e)
    for right, up, size in ((-1, 10, 1), (1.8, 10, 1), (-5.8, 6.6, 1.1), (4.8, 6, 1.1)):
        antlers(e, e.spot(right, 0, up), size)
    for side in (-1, 1):
        for up in (1.4, 3.6):
            for tine in (
                "0,0 1.3,.3 2.4,1.2 2.7,2.4",
                ".9,.2 1.1,1.3",
                "1.9,.8 3.2,.8",
                "2.5,1.6 1.8,2.3",
            ):
                line = [
                    complex((p.real + 6.6) * side - 0.5, p.imag + up - side * 0.4)
                    for p in points(tine)
                ]
                e.line(e.flat(line), 0.8)
    antlers(e, e.spot(-0.7, -3, 3), 0.8)


def drift_castle(e: Easel) -> None:
    e.is_alone = True
    _ward(e)
    crest = smooth(points("1.6,-1.4 2.6,1.6 4,4.6 6.6,4.6 10,1.6 16,-.4"))
    e.shape(e.flat([*crest, 9 - 1.6j]), 0)
    e.line(e.flat(crest), 0.9)
    e.shade([e.flat(crest[10:] + points("10,-.6 7,1.4"))], DIM, -28, 2)
    for right, away in ((-9.6, -3), (-6, -8)) if e.says("tents") else ():
        tent(e, e.spot(right, away))


def cinder_castle(e: Easel) -> None:
    """Below a smoking mountain."""
    e.is_stormy = e.is_alone = True
    plume(e, e.flat([5 + 10.4j])[0], 3.6, 6.4)
    stone(e, e.flat(points("-5,1 1,6 3.6,10.6 5,10.1 6.4,10.5 9,5.4 14,1")), 0.6)
    with e.beside(-4.6, -3):
        e.shape(heap := e.flat(smooth(points("-7.6,0 -3,3.8 3,3.8 7.6,0"))), 0.8)
        e.shade([heap], DARK, 30, 1)
        with e.placed(z=3, turn=e.yaw - 24):
            tower(e, (-2.4, 0.4, 0), 1, 4.4)
            opening(e, keep(e, (0.4, 0, 0), 3.6, 5), 1.8, 0, 1.1, 1.8)


def tiny_siege(e: Easel) -> None:
    """The besiegers' tents would come up to an ankle."""
    e.is_alone = e.is_wet = True  # A tuft would be taken for a tent.
    e.line(e.flat(ring(0.2j, 8.4, 24, 0.16)), 0.9)
    mound(e, (0, 0, 0), 14, 3.2)
    with e.placed(z=2.6):
        opening(e, keep(e, (0, 0, 0), 4, 5.6), 2, 0, 1.2, 2)
        flag(e, (0, 0, 6.6), 2.2)
    for radius, count in ((9.8, 14), (12, 17)):
        for i in range(count):
            way = cmath.rect(radius, 2.9 + 3.6 * i / (count - 1) + e.about(0.03, 1))
            foot = complex(way.real, way.imag * (radius / 40 - 0.01))
            e.shape(e.flat([foot + p for p in (-0.55, 0.8j, 0.55)]), 0.45)
            e.black(e.flat([foot + p for p in (0.1, 0.8j, 0.55)]))


def millstone_fort(e: Easel) -> None:
    stone(e, e.flat(points("-12,1 -11.6,10 -6,10.4 -5.6,9.4 1,9.8 1.4,8.6 8,8.4 11,1")), 0.85)
    with e.beside(0, 0, turn=e.yaw - 18):
        block(e, (-1, 2, 0), (2.8, 2.8, 6), planks)
        opening(e, block(e, (-1, 2, 6), (3.6, 3.6, 1.7), boards)[0], 1.8, 0.7, 2.2, 0.7, 0)
        block(e, (-1, 2, 7.7), (4.4, 4.4, 1.9), tiles, 0.02)
        with e.placed(-7, -1):
            pales = [complex(14 - i / 2, 3.4 + i % 2 * 0.8) for i in range(29)]
            opening(e, slab(e, [0, 14, *pales], 0.3, boards), 6.4, 0, 2, 2.6, 0)
    # They lie flat: on edge they look like the fort's wheels.
    for right, away, count in ((-8.6, -6, 3), (8.4, -7, 2), (-3.6, -11, 1), (3.4, -13, 1)):
        for i in range(count):
            at = e.flat([0], *e.spot(right + e.about(0.4, 1), away, i * 0.8))[0]
            low, top = (ring(at - up * e.unit * 1j, 2 * e.unit, 16, 0.38) for up in (0, 0.8))
            e.shape(side := low[:9] + top[8::-1], 0.7)
            e.shade([side], SHADE, 90, 0)
            e.shape(top, 0.7)
            e.black(ring(at - 0.8j * e.unit, 0.5 * e.unit, 8, 0.45))


def jar_fort(e: Easel) -> None:
    with e.beside(0, 6, turn=e.yaw - 16):
        shell(e, [crenels(14, 5), crenels(7, 5)] * 2)
        for x in (-7, 7):
            turned(e, "1.4,0 1.1,6.6", (x, -3.8, 0), worn, 0.7)
        opening(e, block(e, (0, -4, 0), (4, 1.4, 7), worn)[0], 2, 0, 2, 3.8, 1.4)
    for away, rights in ((-5, (-8.6, -5.8, 4.4, 7.2)), (-9, (-7, -4, 3, 5.8, 8.8))):
        for right in rights:
            belly = smooth(points(".5,0 1.5,1.4 1.4,2.5 .5,3 .8,3.4"))
            e.line(hoop(turned(e, belly, e.spot(right, away), mouth=0.8), 2.2), 0.6)
