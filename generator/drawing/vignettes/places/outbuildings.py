"""Abbeys, inns and mills that are known by what is built on or laid out round them."""

from generator.drawing.shapes import arc, box, divide, points, ring
from generator.drawing.vignettes.buildings import cottage, house, steeple, walling
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.props import barrel
from generator.drawing.vignettes.solids import beam, block, face, pole, slab, wheel
from generator.drawing.vignettes.surfaces import (
    Skin,
    boards,
    opening,
    planks,
    stones,
    thatch,
    tiles,
    timbering,
)
from generator.drawing.vignettes.terrain import cliff, waterside


def _church(e: Easel, tall: float = 7) -> None:
    with e.placed(turn=e.yaw - 20):
        steeple(e, (-4.4, 0, 0), 2.6, tall)
        with e.placed(0.8):
            front, end, _ = house(e, (7.6, 3.8, 4), walling(e) or stones, tiles, is_home=False)
        opening(e, end, 1.9, 1.6, 1.4, 3, 1.6)
        for u in (1.3, 3.8, 6.3):
            opening(e, front, u, 1.1, 0.8, 2, 1.6)


def vineyard_abbey(e: Easel) -> None:
    e.is_alone = True
    with e.beside(0, 4, 3.6, size=0.8):
        _church(e, 8)
    with e.beside(-9, 0, 1.4, turn=e.yaw):
        terrace = slab(e, box(0, 0, 18, 2.8)[:-1], 0.6)
    for u in (2, 5.5, 9, 12.5, 16):
        opening(e, terrace, u, 0.3, 1.5, 2)
    for up, half in ((-0.4, 10), (-2.4, 11.4)):
        for p in divide([-half, half], 2.3):
            e.line(e.flat([p + (up - 0.3) * 1j, p + (up + 1.9) * 1j]), 0.8)
            foliage(e, e.flat([p + (up + 1.1) * 1j])[0], 1.8 * e.unit, 1.1 * e.unit)


def lych_abbey(e: Easel) -> None:
    with e.beside(0, 8):
        _church(e, 5.4)
    with e.beside(0, -5, turn=e.yaw - 8):
        block(e, (0, 0, 0), (12, 0.6, 1.2), stones)
        for side in (-1, 1):
            with e.placed(side * 8):
                for x, y in ((-1.5, 1), (1.5, 1), (-1.5, -1), (1.5, -1)):
                    beam(e, (x, y, 0), (x, y, 3.2), 0.32)
                for a, b in (((-1.5, 0.3), (1.5, 1.5)), ((-1.5, 1.5), (1.5, 0.3))):
                    e.line([e.at(x, -1, z) for x, z in (a, b)], 0.6)
                with e.placed(z=3.1, turn=90):
                    house(e, (2.4, 3.6, 0.3), timbering, tiles, 0.6, False)


def _lean_to(e: Easel, side: int, x: float, tall: float) -> None:
    """Its high side is at `x`, and it falls away outward."""
    with e.placed(side * x, -2):
        end = [complex(p.real * side, p.imag) for p in (0, 3, 3 + (tall - 1.3) * 1j, tall * 1j)]
        skin = slab(e, end, 3, e.build.choice((boards, planks)))
        opening(e, skin, side * 1.5, 0, 0.9, min(1.7, tall - 1), 0)
        e.line(skin.on([tall * 1j, side * 3.4 + (tall - 1.4) * 1j]), 1.6)


def _sign(e: Easel, gable: Skin | None, at: complex) -> None:
    if gable:
        e.line(gable.on([at, at + 2.4]), 1)
        e.shape(gable.on(box(at.real + 0.7, at.imag - 1.8, 1.5, 1.5)), 0.8)
        e.black(gable.on(box(at.real + 1.15, at.imag - 1.45, 0.6, 0.8)))


def lean_to_inn(e: Easel) -> None:
    with e.placed(turn=e.yaw - 16):
        _lean_to(e, -1, 7.5, 2.8)
        _lean_to(e, -1, 4.5, 4.6)
        house(e, (9, 5, 6.6), timbering, tiles)
        _lean_to(e, 1, 4.5, 4.4)
        _lean_to(e, 1, 7.5, 2.8)
        opening(e, block(e, (-2.6, -3.6, 0), (3, 2.2, 1.8), boards)[0], 1.5, 0, 0.8, 1.5, 0)
        face(e, [(-4.4, -5, 1.7), (-0.8, -5, 1.7), (-0.8, -2.5, 3.2), (-4.4, -2.5, 3.2)], thatch)


def target_inn(e: Easel) -> None:
    with e.beside(-4.6, 1, turn=e.yaw - 14):
        house(e, (5, 3.4, 3), boards, thatch)
    with e.placed(turn=e.yaw + 72):
        gable = house(e, (6, 6, 6), timbering, tiles, 0.7, False)[2]
    opening(e, gable, 3, 0, 1.2, 2, 0)
    for u, v in ((1.1, 0.9), (4.9, 0.9), (1.1, 3), (4.9, 3)):
        opening(e, gable, u, v, 0.8, 0.9, 0)
    _sign(e, gable, 6 + 4.6j)
    if gable:
        e.shape(gable.on(ring(3 + 6.4j, 1.7, 16)), 0.7)
        e.line(gable.on(ring(3 + 6.4j, 1.05, 14)), 0.3 * e.unit)
        e.black(gable.on(ring(3 + 6.4j, 0.42, 8)))


def boardwalk_inn(e: Easel) -> None:
    waterside(e, 0, 0, 12)
    with e.placed(turn=e.yaw - 14):
        for p in divide([-9, 11], 2.2):
            pole(e, (p.real, -4.6, 0), (p.real, -4.6, 1.5), 0.35)
        block(e, (1, -1, 1.4), (21, 7.6, 0.3))
        with e.placed(-6, 1, 1.7):
            house(e, (4.4, 3.4, 2.4), boards, thatch)
        with e.placed(-0.4, 1, 1.7):
            _sign(e, house(e, (7, 4, 4.4), timbering, tiles)[0], 7 + 3.9j)
        for x, z, wide in (
            (5, 1.7, 2.4),
            (7.6, 1.7, 2.2),
            (9.8, 1.7, 1.6),
            (6.6, 3, 2.2),
            (8.8, 3, 1.6),
        ):
            if trunk := block(e, (x, -3.6, z), (wide, 1.2, 1.3))[0]:
                for share in (0.25, 0.75):
                    e.line(trunk.on([wide * share, wide * share + 1.3j]), 0.9)
        barrel(e, (-7.6, -3.6, 1.7), 1.4)


def flume_mill(e: Easel) -> None:
    cliff(e, 9, 12)
    with e.beside(0, -1, turn=e.yaw):
        for x in (-9.6, -6.6, -3.6):
            e.line([e.at(x, 0, 7.6 - x * 0.2), e.at(x + 1, 0, 5.4 - x * 0.2)], 1.2)
        e.black([e.at(p.real, 0, p.imag) for p in points("-11,9.3 -.6,7.2 -.6,8 -11,10")])
        slab(e, points("-11,9.7 -.6,7.6 -.6,8.6 -11,10.7"), 0.6, boards)
    with e.beside(6.2, -3, turn=e.yaw - 18):
        house(e, (5.4, 3.6, 3.8), stones, tiles)
    with e.beside(0.4, -4, 3.4, turn=e.yaw - 14):
        e.shape(disk := [e.at(p.real, 0, p.imag) for p in ring(0, 3.1, 16)], 0)
        e.shade([disk], DARK)
        wheel(e, 3.1, 8, 0.8)
    for out in (0, 0.35, 0.7):
        e.line(e.flat(arc(-0.6 + 4.8j, 2.4 + out, 90, 20, 5)), 0.7)


def bucket_wheel(e: Easel) -> None:
    """It lifts water from a shaft, for the beds round it."""
    e.is_alone = True
    with e.beside(-9, 7, size=0.75):
        cottage(e, 0, 0)
    with e.beside(-1, 0, turn=e.yaw - 30):
        e.black([e.at(x, y, 1.2) for x, y in ((-5.4, -1.6), (5.4, -1.6), (5.4, 1.6), (-5.4, 1.6))])
        for x in (5, 9):
            beam(e, (x, 1.6, 0), (x, 1.6, 6.8 - x / 5), 0.3)
        beam(e, (1, 1.6, 6.8), (10, 1.6, 5), 0.7)
        # Sunk to its hub, or it is taken for a fairground's.
        brink = [e.at(x, -1.6, z) for x, z in ((-9, 0.6), (9, 0.6), (9, 12), (-9, 12))]
        e.claim([e.at(z=7.6)])
        if not e.is_sketch:
            with e.pen.within(brink), e.placed(0, -0.6, 2.2):
                wheel(e, 5, 12, 1.5)
        block(e, (0, -1.8, 0), (11.6, 0.6, 1.3), stones)
    for right, away in ((-9, -3), (8, -5), (-5, -9), (3.6, -10)):
        with e.beside(right, away, turn=e.yaw - 10):
            block(e, (0, 0, 0), (4.2, 2, 0.4))
            for u in (-1.3, 0, 1.3):
                e.claim([e.at(u, 0, 1.6)])
                foliage(e, e.at(u, 0, 0.8), 1.3 * e.unit, e.unit)
