"""Fires that nobody tends, and doors in the turf that somebody does."""

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import chimney, rays
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import hollow, mound, rock, rubble, smoke
from generator.drawing.vignettes.plants import dead_tree, foliage, oak
from generator.drawing.vignettes.solids import beam, block, slab, turned
from generator.drawing.vignettes.surfaces import opening, seams, stones, worn
from generator.drawing.vignettes.terrain import dune


def lime_kiln(e: Easel) -> None:
    """Buried to the crown of its arch."""
    mound(e, (0, 0, 0), 19, 4.4)
    turned(e, "1.9,0 1.3,4 1.5,4.1 1.5,4.5", (0, 0, 4), stones, 0.75)
    smoke(e, e.at(z=8.7), 4.4, 1.1)
    with e.beside(-1.4, -2, turn=e.yaw - 14):
        front = slab(e, points("-3.8,0 3.8,0 3,2.6 1.6,3.2 -2.4,3.1"), 0.6, stones)
        opening(e, front, 0, 0, 3, 1.9)
    rubble(e, *e.spot(2, -4)[:2], 2.6, 7)


def turf_forge(e: Easel) -> None:
    """A chimney, and the stone where horses stand to be shod."""
    with e.beside(-3, 3):
        chimney(e, (0, 0, 0), 5, 2.2, False)
        smoke(e, e.at(z=5.3), 4, 1)
    with e.beside(3, -2, turn=14):
        block(e, (0, 0, 0), (6, 4.6, 0.6), worn, 0.94)
        for p in points("-1.6,-1 -1.4,1 1.4,-1 1.6,1"):
            e.line([e.at(it.real, it.imag, 0.6) for it in arc(p, 0.5, 40, 320, 7)], 0.9)


def _tall_flame(e: Easel, size: float) -> None:
    """One white body of fire, which its own smoke sets off."""
    s = Side(e, 0, size)
    e.claim(s.on([11j]))
    if e.is_sketch:
        return
    e.shape(murk := s.loop("-2.6,.6 -3.4,5 -1.6,9.6 1,11.6 3,8 3.4,4 2.6,.6", 2), 0)
    e.shade([murk], DARK, fray=e.unit)
    tongues = (
        *("-1.2,0 -2.8,1.6 -1.7,3.2 -2.3,4.8", "-2.3,4.8 -1.5,4.2 -1.2,3.4"),
        *("-1.2,3.4 -1.7,5 -.7,6.2 -1.1,7.6", "-1.1,7.6 -.5,7.1 -.3,6.4"),
        *("-.3,6.4 -.2,7.8 .8,8.4 .5,10", ".5,10 1.7,8.4 .8,6.6 1.2,5"),
        *("1.2,5 1.9,5.6 2,6.6", "2,6.6 2.6,5 1.6,3.8 1.8,2.6"),
        *("1.8,2.6 2.3,2.9 2.6,3.7", "2.6,3.7 2.8,1.4 1.2,0"),
    )
    e.shape([p for edge in tongues for p in s.on(edge, 2)], 1)
    s.stroke("-.6,.4 -1.2,1.6 -.4,2.6 -.4,3.6", 0.08)
    s.stroke("-.4,3.6 .4,2.6 1.1,1.6 .6,.4", 0.08)
    for p in points("-2.2,6.6 -1.6,8.8 -.4,9.6 2,8.6 2.7,7.4 -2.9,8.6 1.8,11 -.8,11.2 3.2,9.8"):
        e.shape(s.moved(p, e.any(0.7, 1.1)).on("0,-.3 -.17,0 .12,.45 .17,0"), 0.5)
    rubble(e, *e.spot(0, -0.6)[:2], 1.9 * size, 7, 1.1)


def seasons_fire(e: Easel) -> None:
    """Winter on its left, and summer on its right."""
    e.is_alone = True
    e.claim(e.flat([-11.4, 11j, 11.4]))
    if not e.is_sketch:
        dead_tree(e, e.flat([-7.4 + 1j])[0], 9.4 * e.unit)
        oak(e, e.flat([7.4 + 1j])[0], 9 * e.unit)
        for _ in range(int(e.unit * 11)):
            e.pen.dot(e.flat([complex(e.any(-11, -2.4), e.any(2, 10))])[0], 0.7)
    dune(e, -7, 1, 9, 2)
    dune(e, -5, -3, 7, 1.4)
    _tall_flame(e, 0.95)
    for p in points("3.6,.2 8.6,0 6,-.4 4,-1"):
        foliage(e, e.flat([p])[0], 2.6 * e.unit, 1.2 * e.unit)
        for x in (-0.7, 0, 0.7):
            Side(e).hole(p + complex(x, e.about(0.1, 3)), 0.16)


def moor_fire(e: Easel) -> None:
    """In the lee of great rocks, with a stone to sit on."""
    for right, away, wide, tall in ((-3, 5, 5, 6.4), (3.4, 5, 5.4, 5), (-6.6, 1, 4, 3.8)):
        rock(e, e.spot(right, away), wide, tall)
    _tall_flame(e, 0.9)
    for right, away, wide, tall in ((6.6, 0, 3.6, 2.8), (-3.4, -4, 2.6, 1.2), (3, -4, 2, 1)):
        rock(e, e.spot(right, away), wide, tall)


def stall_hillock(e: Easel) -> None:
    """Its mouth glows on a market that is knee high."""
    mound(e, (0, 0, 0), 17, 6.4)
    hollow(e, e.flat(points("-2,0 -1.7,2.2 -.2,3.2 1.3,2.2 1.7,0")))
    rays(e, -0.2 + 1j, 2.7, 4, 80)
    for right, away in ((-4.6, -2), (4, -2), (-6.6, -5), (6.4, -5), (2.4, -7)):
        with e.beside(right, away, size=0.6, turn=e.build.uniform(0, 20)):
            block(e, (0, 0, 0), (3, 1.6, 1))
            for x in (-1.5, 1.5):
                beam(e, (x, -0.8, 0), (x, -0.8, 2.4), 0.16)
            block(e, (0, 0, 2.4), (3.8, 2.4, 1), seams, 0.5)


def jug_hillock(e: Easel) -> None:
    """A jug has been left on its step."""
    s = Side(e)
    mound(e, (0, 0, 0), 14, 6.4)
    with e.beside(-1, turn=e.yaw - 14):
        opening(e, slab(e, arc(0.8j, 2.6, -18, 198, 9), 0.4, stones), 0, 0, 2.2, 2.5)
        block(e, (0.6, -1.6, -0.5), (5.4, 2.6, 0.5), worn)
    s.limb(arc(1.75 + 0.6j, 0.5, -90, 100, 6), 0.2, 0.2)
    turned(e, ".4,0 .7,.5 .62,1 .34,1.35 .46,1.8", e.spot(1.2, -2), mouth=0.7)
    e.line(s.on(ring(1.2 + 0.2j, 0.66, 12, 0.25)[6:]), 0.5)
