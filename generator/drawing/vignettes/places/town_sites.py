"""Settlements that are known by the ground they hold, or by what stands round them."""

import math

from generator.drawing.shapes import box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import cottage, crenels
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import stone
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.props import creel, headstone
from generator.drawing.vignettes.skyline import belfry, skyline, street, town_wall
from generator.drawing.vignettes.solids import chain, slab, turned
from generator.drawing.vignettes.surfaces import (
    opening,
    stones,
    thatch,
)
from generator.drawing.vignettes.terrain import dune


def hay_ledges(e: Easel) -> None:
    """Haycocks on shelves of rock, and the wire that brings the hay down."""
    for outline in (
        "-13,0 -13,9 -12,13.6 -10.6,14 -10,9.6 -4,9.4 -4.8,6 -4,3.6 -3.4,0",
        "4.6,0 5.6,2.4 5,4.4 11,4.6 11.6,9 13,8 14,0",
    ):
        stone(e, face := e.flat(points(outline)), 0.6)
        e.shade([face], SHADE, 97, 1.5)
    for right, up in ((-7.2, 9.5), (8.2, 4.5)):
        e.shape(e.flat(ring(complex(right, up), 3.4, 12, 0.18)), 0.8)
        for out in (-0.7, 1.3):
            cock = smooth(points("1,0 1.1,1 .5,1.9 0,2.4"), 1)
            turned(e, cock, e.spot(right + math.copysign(1, right) * (out + 0.4), 0, up), thatch)
    high, low = -4.6 + 13.4j, 5.6 + 8.4j
    for end in (high, low):
        e.line(e.flat([end - 0.5 - 3.9j, end + 0.3j, end + 0.5 - 3.9j]), 1.4)
    e.line(e.flat([high, low]), 1.2)
    for share in (0.3, 0.68):
        bundle = Side(e, high + (low - high) * share, 0.85)
        e.line(bundle.on("-.7,-1.3 0,0 .7,-1.3"), 0.8)
        hay = bundle.mass("-1.6,-1 0,-1.1 1.6,-1 1.9,-2 1.5,-3 0,-2.9 -1.5,-3 -1.9,-2", 0.4)
        e.shade([hay], SHADE, 3, 0)
        for x in (-0.7, 0.7):
            e.line(bundle.on([x - 1.2j, x - 2.7j]), 1.1)
    with e.beside(0.6, -3, size=0.8):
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


def siege_town(e: Easel) -> None:
    """Its besiegers have settled in."""
    e.horizon = 0.6
    with e.beside(0, 10, size=0.9):
        skyline(e)
        street(e, (-6.6, 6.6, -2.2, 2.2), 5, 1.4)
        town_wall(e)
    for right, away in ((-12.4, -3), (12.4, -3), (-4.6, -17), (4.6, -18)):
        with e.beside(right, away):
            chimney(e, e.spot(math.copysign(2.6, right), 1), 5.6, 1.2)
            skin = turned(e, "2.7,0 2.3,2.1")
            e.black(skin.on(points("1.9,0 2.8,1.9 3.6,0")))
            opening(e, skin, 5, 0.9, 0.9, 0.8, 0)
            foliage(e, skin.at(5 + 0.85j), 1.3 * e.unit, 0.5 * e.unit)
            e.black(skin.on(box(4.3, 0.35, 1.4, 0.35)))
            top = turned(e, "2.6,0 1,1 0,2.4", (0, 0, 2.1))
            for u in (top.width * i / 5 for i in range(5)):
                e.shade([top.on([u, u + 0.8, u + 0.8 + 1j, u + 2.4j, u + 1j])], SHADE, 80, 0)
            for side in (-1, 1):
                e.line(e.flat([side * 2.5 + 2.1j, side * 3.6 - 0.3j]), 0.4)


def plowed_town(e: Easel) -> None:
    """Furrows run out from its walls, to stop a fire."""
    e.is_alone = e.is_wet = True  # Nothing is let grow there.
    for p in divide([-17, 13], 1.1):
        bends = [p * 0.8 + 4 + 2j, p * 0.9 + 3 - 1j, p - e.about(4.2, 0.06) * 1j]
        e.claim(furrow := e.flat(smooth(bends)))
        e.swell(e.pen.wobble(furrow, 0.4, 2), 0.3, 0.2 * e.unit, 0.28 * e.unit, 0.3)
    skyline(e)
    street(e, (-6.6, 6.6, -2.2, 2.2), 5, 1.4)
    town_wall(e)
