"""Towns that are known by their towers: scaffolded, patched, flocked round, struck or adrift."""

import cmath

from generator.drawing.shapes import box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house, steeple
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import bird, rubble
from generator.drawing.vignettes.skyline import street, town_wall
from generator.drawing.vignettes.solids import block, turned
from generator.drawing.vignettes.surfaces import Skin, opening, stones, tiles


def scaffold_town(e: Easel) -> None:
    for right, tall, lean in ((-8, 10, -5), (8, 11, 6), (-2.8, 15, -2), (2.8, 13, 4)):
        with e.beside(right, 7, turn=e.yaw - 22, lean=lean):
            for skin in block(e, (0, 0, 0), (2, 2, tall), stones)[:2]:
                opening(e, skin, 1, tall - 2.2, 0.5, 1.3)
            for x, y in ((1.7, 1.5), (-1.7, -1.6), (1.7, -1.6)):
                e.line([e.at(x, y), e.at(x, y, tall + e.about(1.2, 0.4))], 0.7)
            for i, z in enumerate(p.real for p in divide([tall - 0.4, 3], 2.6)):
                e.line([e.at(-2.1, -1.6, z), e.at(1.8, -1.6, z), e.at(1.8, 1.9, z)], 1.5)
                e.line([e.at(1.7 * (-1) ** i, -1.6, z), e.at(-1.7 * (-1) ** i, -1.6, z - 2.4)], 0.5)
            if tall == 15:
                e.line([e.at(0, 0, tall), e.at(0.4, 0, tall + 1.6), e.at(3.4, 0, tall + 2.4)], 1.1)
                e.line([e.at(3.3, 0, tall + 2.4), e.at(3.3, 0, tall + 1)], 0.4)
                block(e, (3.3, 0, tall + 0.4), (0.8, 0.7, 0.6))
    street(e, (-5.4, 5.4, 0), 1, tall=3.4)
    town_wall(e)


def _patch(e: Easel, skin: Skin, v: float) -> None:
    """Coarse brick, or a daub of mud."""
    edge = points("0,0 2,0 2,.5 2.7,.5 2.7,1.5 2.2,1.5 2.2,2 1,2 1,2.5 0,2.5")
    e.shape(patch := skin.on(divide([p + 0.5 + v * 1j for p in edge], 0.6)), 0.9)
    if e.says("mud"):
        e.shade([patch], DARK)
    elif not e.is_sketch:
        with e.pen.within(patch):
            for row in range(5):
                for i in range(4):
                    e.black(
                        skin.on(box(0.3 + i * 0.9 - row % 2 * 0.45, v + row / 2 + 0.08, 0.72, 0.32))
                    )


def patched_towers(e: Easel) -> None:
    """Fine work, coarsely mended."""
    is_domed = e.says("jeweled|domes?")
    for right, away, tall in ((-2.4, 11, 12), (7, 7, 8.6), (-7.2, 6, 8), (2.4, 5, 10)):
        with e.beside(right, away):
            skin = turned(e, [1.7, 1.3 + 3j, complex(1.15, tall)])
            opening(e, skin, 2.3, tall - 2.2, 0.5, 1.7, 2)
            _patch(e, skin, tall - e.about(5.2, 0.08))
            turned(e, "1.15,0 1.7,.5", (0, 0, tall))
            cap = "1.1,0 2.5,1.3 .3,2.8 0,4.2" if is_domed else "1.5,0 .5,1.4 0,5.4"
            turned(e, smooth(points(cap)), (0, 0, tall + 0.5), tiles)
    with e.placed(size=0.8):
        street(e, (-12, 12, -5.6, 6.4, 0), -3, tall=2.8)


def _slates(e: Easel, skin: Skin) -> None:
    e.shade([skin.on(box(0, 0, skin.width, skin.height))], DARK, 10, 0)
    tiles(e, skin)


def rook_town(e: Easel) -> None:
    """Black roofs, under birds that wheel."""
    e.is_stormy = e.is_alone = True
    for right, tall, lean in ((-6, 7, -8), (0.4, 8, 4), (6.4, 6.4, 9)):
        with e.beside(right, 9, turn=e.yaw - 24, lean=lean):
            for skin in block(e, (0, 0, 0), (2.2, 2.2, tall), stones)[:2]:
                opening(e, skin, 1.1, tall - 1.8, 0.6, 1.3)
            block(e, (0, 0, tall), (2.8, 2.8, 3.6), _slates, 0.02)
    for right, away in ((-3.2, 3), (3.4, 3), (-8.6, 0), (8.6, -1), (0, -4)):
        with e.beside(right, away, turn=e.yaw + e.build.choice((-25, -35, 55))):
            house(e, (3.8, 3, e.about(2.8)), roof=_slates, pitch=1.1)
    for i in range(44):
        p = cmath.rect(0.45 + i / 80, i * 2.4)
        at = complex(p.real * 11.6, 15.4 + p.imag * 2.8 + p.real * 1.2)
        bird(e, e.flat([at])[0], e.unit * (0.85 - p.imag * 0.2))


def spire_town(e: Easel) -> None:
    """Iron rods, which the lightning has left drooping."""
    for i, right in enumerate((-9.6, -7.4, -5.4, -3.2, -1, 1, 3.2, 5.4, 7.6, 9.6)):
        with e.beside(right, 6):
            tall, droop = e.about(10 + i % 2 * 3, 0.12), e.build.choice((-1, 1)) * e.about(1, 0.5)
            tip = [
                tall * 0.7j,
                (tall - 0.6) * 1j,
                droop * 0.5 + (tall + 0.5) * 1j,
                droop + tall * 1j,
            ]
            e.claim(rod := e.flat([2j, *smooth(tip)]))
            e.swell(divide(rod, 2), 0.5 * e.unit, 0.3 * e.unit, 0.14 * e.unit)
            e.black(e.flat(ring(droop + (tall - 0.25) * 1j, 0.17, 6, 1.8)))
            for up in (0.5, 0.66):
                e.black(e.flat(ring(tall * up * 1j, 0.42, 6, 0.6)))
    street(e, (-8, 8, -2.6, 2.6), 5)
    street(e, (-10, 10, -5, 5, 0), -3)


def glacier_town(e: Easel) -> None:
    """It rides a tongue of ice, and leaves its gateposts behind."""
    s, e.is_alone, e.horizon = Side(e), True, 0.5
    s.rock("-2,6 3,12 6.4,15.4 9,13.4 12,11 12,6", 0.55)
    s.rock("11,3 14,12 17.4,15 20,10 22,2", 0.3)
    brink = spaced(smooth(points("-14,4 -13,2 -5,.8 5,1 13,3.4 16.4,8 15,12.4")), 24)
    lip = [p + complex(e.about(0.4, 1), e.about(0.5, 0.8) * (-1) ** i) for i, p in enumerate(brink)]
    e.shape(s.on(lip + smooth(points("11,12.4 8,9.6 0,7.4 -11,6.4 -14,4"))), 0.7)
    feet = [
        p + p.real * 0.06 - e.about(4, 0.1) * min(1, 1.35 - i / 22) * 1j
        for i, p in enumerate(brink)
    ]
    e.cast_flat([14, 2j], *e.spot(0, -9)[:2])
    for i in range(19, -1, -1):
        e.shape(facet := s.on([lip[i], lip[i + 1], feet[i + 1], feet[i]]), 0.4)
        e.shade([facet], SHADE * (i % 2), 85, 1.5)
    for i in (3, 7, 9, 13, 15, 19):
        p, inward = lip[i], (3 + 9j - lip[i]) * e.about(0.24, 0.3)
        gash = [p + inward, p - 0.45, p + (feet[i] - p) * e.about(0.8, 0.2), p + 0.45]
        e.black(e.pen.roughen(s.on(gash), 0.12, 2))
    for split in ("8,7.6 11,6.6 15,7.4", "10.6,10 13,9.4 15.4,10.2"):
        e.swell(e.pen.roughen(s.on(split), 0.15, 2), 0.1, e.unit * 0.3, 0.1)
    for p, size in ((12.6 + 10.4j, 0.6), (11.4 + 7.8j, 0.8), (9 + 4.6j, 1)):
        for out in (-1.2, 1.2):
            with e.beside(p.real + out * size, 0, p.imag, size=size):
                e.black(s.on(ring(0.5, 1, 8, 0.22)))
                block(e, (0, 0, 0), (0.75, 0.75, 2.2), stones)
                block(e, (0, 0, 2.2), (1, 1, 0.5), taper=0.05)
    with e.beside(-3.4, 0, 4.4, size=0.82):
        for right, tall, lean in ((-5, 7.6, -9), (0.6, 10, -4), (5.6, 7, 8)):
            with e.beside(right, 8, lean=lean):
                steeple(e, (0, 0, 0), 2, tall)
        street(e, (-6.6, 6.6, -2.2, 2.2), 4, 0.6)
        town_wall(e)
    rubble(e, *e.spot(-6, -9)[:2], 4, 7, 1.4)
