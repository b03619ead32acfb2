"""Settlements that are known by the ground they hold, or by what stands round them."""

from generator.drawing.shapes import box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import cottage, crenels
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import stone
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.props import creel, headstone
from generator.drawing.vignettes.skyline import belfry, skyline, street, town_wall
from generator.drawing.vignettes.solids import chain, slab, turned
from generator.drawing.vignettes.surfaces import (
    stones,
    thatch,
)
from generator.drawing.vignettes.terrain import dune


def hay_ledges(e: Easel) -> None:
    """Haycocks on shelves of rock, and the wire that brings the hay down."""
    stone(e, e.flat(points("-12,0 -12,9 -11,13 -9,14 -8.4,9.6 -3,9.4 -3.6,6 -2.6,4.6 -1,0")), 0.75)
    stone(e, e.flat(points("4.6,0 5.6,3 5,5.4 10,5.6 10.6,10 12.4,9 13.4,0")), 0.7)
    stone(e, e.flat(points("-9,-1 -8,3 -1,3.2 -.6,1.4 1,-1")), 0.75)
    for right, up, half in ((-5.7, 9.5, 3), (7.6, 5.5, 2.9), (-4.5, 3.1, 3.7)):
        e.shape(field := e.flat(ring(complex(right, up), half, 12, 0.16)), 0.7)
        e.shade([field], DIM, 70)
        for out in (-0.45, 0.3):
            turned(
                e,
                smooth(points("1,0 1.1,1 .5,1.9 0,2.2"), 1),
                e.spot(right + half * out, 0, up),
                thatch,
            )
    for a, b, shares in ((-3.2 + 12.6j, 5.4 + 8.4j, (0.3, 0.7)), (5.4 + 7.6j, -1.2 + 5.4j, (0.5,))):
        for end in (a, b):
            e.line(e.flat([end + 0.2j, end - 2.8j]), 1.1)
        e.line(e.flat([a, b]), 0.6)
        for share in shares:
            bundle = Side(e, a + (b - a) * share)
            e.line(bundle.on("0,0 0,-.8"), 0.6)
            hay = bundle.mass("-1.5,-.9 -.5,-.5 .6,-.5 1.5,-1 1.6,-2 0,-2.4 -1.5,-2.1", 0.4)
            e.shade([hay], SHADE, 8, 1)
            e.line(bundle.on("0,-.5 .15,-1.4 0,-2.3"), 1.3)
            e.lines([bundle.on([p, p * 1.2 + 0.1j]) for p in points("-1.4,-1.6 -1,-2.1 1.4,-1.7")])
    with e.beside(3, -6, size=0.7):
        cottage(e, 0, 0)


def basket_town(e: Easel) -> None:
    """On a crag with no road, so that everything goes up by rope."""
    stone(e, e.flat(points("-8.6,0 -6.6,3 -6.4,7 -7.4,10 7.4,10 6.2,6.4 6.8,3 8.8,0")), 0.66)
    e.cast_flat([8, 10j], 0, 0)
    with e.placed(z=10.2, size=0.66):
        skyline(e)
        street(e, (-6.6, 6.6, -2.2, 2.2), 4, 1.4)
        town_wall(e)
    for side, out, up in ((-1, 10.6, 6), (1, 10.6, 2.6), (-1, 2.4, 2)):
        if out > 7:
            e.line(e.flat([side * 7 + 10.2j, side * out + 13.4j, side * 7 + 13j]), 1.2)
        e.line(e.flat([side * out + (13.4j if out > 7 else 11j), side * out + (up + 3) * 1j]), 0.7)
        creel(e, e.spot(side * out, 0, up), 0.85)
        e.line(e.flat([side * out + up * 1j + p for p in (-1.2 + 1.6j, 3.1j, 1.2 + 1.6j)]), 0.6)


def rib_oaks(e: Easel) -> None:
    """A town among oaks that are chained to grow as ships' ribs."""
    e.is_alone = True
    with e.beside(0, 6, size=0.72):
        skyline(e)
        street(e, (-6.6, 6.6, -2.2, 2.2), 4, 1.4)
        town_wall(e)
    for away, size in ((2, 0.78), (-7, 1)):
        for side in (-1, 1):
            with e.beside(side * (5.6 + size * 2 - away * 0.25), away, size=size):
                rib = Side(e, flip=side)
                e.cast_flat([2, 5j], 0, 0)
                rib.limb("-1.6,0 -1,1.4 3.4,3.4 4.4,8 3,12", 1.9, 1.2, 1, 0.8, 0.5)
                for p in rib.on("2,12 4,12.2 3,13.4"):
                    e.claim(ring(p, 2 * e.unit, 4))
                    foliage(e, p, 3.4 * e.unit, 2.3 * e.unit)
                chain(e, rib.on("3.6,9.4 -1,1.8"), 0.75)


def wheat_town(e: Easel) -> None:
    skyline(e)
    street(e, (-6.6, 6.6, -2.2, 2.2), 5, 1.4)
    town_wall(e)
    for away, tall in ((-9, 1.9), (-16, 2.6)):
        stalks = [
            p.real for p in divide([-14, 14], 0.75 if away > -10 else 1.05) if abs(p.real) > 2
        ]
        for right in stalks:
            ear = Side(
                e, e.about(0.3, 1), complex(1, e.build.uniform(-0.25, 0.05)) * e.about(tall / 2.6)
            )
            with e.beside(right, away + e.about(1, 1)):
                e.shape(ear.on(box(-0.4, 0, 0.8, 3)), 0)
                e.line(ear.on("0,0 0,2"), 0.4)
                e.shape(ear.loop("0,1.6 .28,2 .2,2.8 0,3.1 -.2,2.8 -.28,2"), 0.5)
                e.lines(
                    [
                        ear.on([v * 1j + p for p in (-0.35 + 0.45j, 0, 0.35 + 0.45j)])
                        for v in (1.9, 2.3, 2.7)
                    ]
                )


def buried_walls(e: Easel) -> None:
    """A town on top of older ones, whose battlements show above the sand."""
    with e.beside(0, 7, 1.4, size=0.85):
        skyline(e)
        street(e, (-6.6, 6.6, -2.2, 2.2), 5, 1.4)
        town_wall(e)
    dune(e, 0, -1, 30, 1.6)
    for right, away, lean in ((-14, -2, 9), (7, -3, -10), (-7, -13, -7), (3.6, -15, 8)):
        with e.beside(right, away, turn=e.yaw - 12), e.placed(lean=lean):
            slab(e, [0, 6.6, *crenels(6.6, 2.6, 1)], 0.7, stones)
        dune(e, right + (6 if lean > 0 else 0.6), away - 2, 9, 1.8)


def graveyard_town(e: Easel) -> None:
    """More graves than houses."""
    e.horizon = 0.6
    with e.beside(0, 12, size=0.8):
        belfry(e, 1, 8)
        street(e, (-6.6, 6.6, -2.2, 2.2), 2)
    for away, half, size in ((6, 10, 0.9), (-1, 12, 1.15), (-9, 10.4, 1.5)):
        for p in divide([-half, half], size * 2):
            with e.beside(
                p.real + e.about(0.3, 1), away + e.about(1, 1), turn=e.yaw - 20, size=size
            ):
                if e.maybe(0.7):
                    headstone(e, 0, 0)
                else:
                    arm = points(".15,0 .15,1 .55,1 .55,1.3 .15,1.3 .15,1.7")
                    slab(e, arm + [-p.conjugate() for p in arm[::-1]], 0.2)
