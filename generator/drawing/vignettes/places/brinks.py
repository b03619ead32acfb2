"""Landmarks on a summit, or at the edge of a drop."""

from generator.drawing.shapes import divide, points, ring
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.fittings import heap
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, smoke
from generator.drawing.vignettes.places.churches import post_shrine
from generator.drawing.vignettes.places.stones import nest
from generator.drawing.vignettes.props import cage
from generator.drawing.vignettes.solids import chain, turned
from generator.drawing.vignettes.surfaces import stones


def _clouds(e: Easel, puffs: str, width: float) -> None:
    """Lying below, from the farthest to the nearest."""
    e.is_wet = True  # No weeds grow along a cloud.
    for p in points(puffs):
        e.claim(e.flat(ring(p, width * 0.62, 4, 0.3)))
        if not e.is_sketch:
            wide = width * e.unit
            puff = billow(e, e.flat([p])[0], wide, wide * 0.26, max(3.5, wide / 5))
            e.pen.shape(puff, 0.45, curved=True)
            under = puff[: len(puff) * 2 // 5]
            e.shade([under + [it - wide * 0.06j for it in under[::-1]]], SHADE, 10, 1.5)


def _precipice(e: Easel, tall: float) -> None:
    """It comes in from the left, and overhangs at the middle."""
    s, e.is_alone, e.horizon = Side(e), True, 0.2
    edge = points("-12,0 -10.6,.6 -9,.98 -4,1.04 1,1 .6,.84 -1.4,.6 -1.8,.3 -3,0")
    s.rock([complex(p.real, p.imag * tall) for p in edge], 0.6)


def _icicles(e: Easel, a: complex, b: complex, long: float) -> None:
    for p in divide([a, b], 0.45):
        e.shape(e.flat([p - 0.2, p - e.about(long, 0.6) * 1j, p + 0.2]), 0.4)


def abyss_gibbet(e: Easel) -> None:
    """An iron arm, with ice on it and on its cage."""
    _precipice(e, 10)
    _clouds(e, "7,1.4 1,.8 -10,.2 5,0 -4,-.2", 7)
    _icicles(e, 1 + 12.4j, 4.4 + 12.4j, 0.8)
    for bar in ("-2,10 -2,13", "-2.6,12.5 6,12.5", "-2,10.2 .8,12.5", "-5,10.3 -2,12.8"):
        e.line(e.flat(points(bar)), 0.6 + e.unit * 0.17)
    chain(e, e.flat([5.6 + 12.4j, 5.6 + 10j]))
    e.shape(e.flat(points("4.2,5.8 4.2,9 5.6,10.2 7,9 7,5.8")), 0)
    _icicles(e, 4.6 + 5.8j, 6.7 + 5.8j, 1.4)
    cage(e, e.spot(5.6, 0, 5.9), 1.35, 4.4)


def summit_shrine(e: Easel) -> None:
    """A book lies open in its door."""
    e.is_alone, e.horizon = True, 0.2
    s = Side(e)
    s.rock("-9,0 -5.4,2.4 -3.6,2.8 -1,5.6 .6,5.8 2.6,3.4 5,2.4 8,0", 0.55)
    with e.placed(z=5.4, size=0.85):
        post_shrine(e)
        for side in (-1, 1):
            leaf = [(0, -1.5, 5.6), (side * 1.1, -1.6, 5.8), (side * 1.1, -1.2, 7), (0, -1.1, 6.8)]
            e.shape([e.at(*corner) for corner in leaf], 0.5)
            e.lines(
                [[e.at(side * 0.2, -1.3, z), e.at(side * 0.9, -1.4, z + 0.1)] for z in (6.1, 6.5)]
            )
    _clouds(e, "-7,.2 6,.3 0,-.3", 7)


def summit_well(e: Easel) -> None:
    """Frosted, with its breath spilling down the rock."""
    e.is_alone, e.horizon = True, 0.2
    Side(e).rock("-9,0 -5.6,2.2 -3.4,5 3.2,5 5,2.6 9,0", 0.6)
    turned(e, "2.4,0 2.25,3", (0, 0, 5), stones)
    _icicles(e, -2.3 + 8.1j, 0.4 + 7.7j, 1.1)
    turned(e, "2.6,0 2.6,.45", (0, 0, 8), mouth=0.76)
    _clouds(e, "1,8.6 2.4,8.2 3,7.4 3.4,6.5 3.9,5.6", 2.8)
    _clouds(e, "4.6,4.7 5.2,3.7 6.2,2.7", 3.8)
    _clouds(e, "7,1.6 8,.4 4,0", 5.4)
    smoke(e, e.at(z=9), 3, 0.6)


def ledge_nest(e: Easel) -> None:
    e.is_alone, e.horizon = True, 0.2
    s = Side(e)
    s.rock("-11,0 -10,8 -8.4,14 -5,15 -2.6,13.6 -3.6,9 -2,0", 0.5)
    s.rock("-7,0 -6,5.6 0,6.2 7.4,6 6.4,4.4 2.6,3 1,0", 0.45)
    with e.beside(1.2, 0, 6.3, size=0.72):
        nest(e)
    _clouds(e, "7,.8 -8,0 2,0", 7)


def brink_cairns(e: Easel) -> None:
    """A great one and a small one, with fog below."""
    _precipice(e, 5)
    with e.beside(-6, 0, 5, size=0.85):
        heap(e, 3.6, 8.4)
    with e.beside(-0.8, 0, 5, size=0.6):
        heap(e, 1.7, 3.2)
    _clouds(e, "6,3.4 3,1.8 7,.8 -10,.2 2,0 -4,-.2", 6.4)
