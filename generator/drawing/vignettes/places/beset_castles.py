"""Castles that are battered, worn, gnawed or built against all sense."""

from generator.drawing.shapes import divide, points, smooth
from generator.drawing.vignettes.buildings import crenels, flag, keep, shell, tower, wall
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.fittings import flock
from generator.drawing.vignettes.nature import rock, stone
from generator.drawing.vignettes.plants import pine
from generator.drawing.vignettes.solids import beam, block, pole, turned
from generator.drawing.vignettes.surfaces import arched, boards, crack, opening, stones, tiles, worn


def shored_gate(e: Easel) -> None:
    """A gatehouse on a crag, its splintered doors propped with beams."""
    stone(e, e.flat(points("-10,-4.6 -8.6,-2.4 -8,-.2 -6,.9 6,.9 7.8,-.6 8.4,-2.8 10,-4.6")), 0.8)
    with e.placed(turn=e.yaw - 18):
        keep(e, (-2.4, 4, 0), 3.6, 7.6)
        tower(e, (-5.6, 0.4, 0), 1.45, 6, False)
        front = wall(e, (-4.3, 0, 0), crenels(8.6, 6.8))
        opening(e, front, 4.3, 0, 4.6, 5.2)
        crack(e, front, 5.6 + 5j, 7 + 6.4j)
        for i, tall in enumerate((3.6, 4.2, 2.6, 1.3, 2, 3.5)):
            plank = [0, 0.66, 0.66 + (tall - 0.7) * 1j, 0.45 + (tall - 0.4) * 1j, 0.15 + tall * 1j]
            e.shape(front.on([p + 2.1 + i * 0.74 for p in plank]), 0.5)
        tower(e, (5.6, 0.4, 0), 1.45, 6, False)
        for foot, head in ((-5.4, -1.6), (5.6, 1.7), (-2.2, -0.7)):
            beam(e, (foot, -4, -1), (head, -0.2, 3.2), 0.6)
    for right, tall in ((-10.4, 5), (-8, 3.6), (10, 4.6), (7.6, 3.2)):
        e.claim(e.flat([right - 1 - 5j, right + 1 - 5j]))
        if not e.is_sketch:
            pine(e, e.flat([right - 5.2j])[0], tall * e.unit)


def grooved_crag(e: Easel) -> None:
    """A keep on a crag that is worn to a waist, like a spool."""
    stone(e, e.flat(points("-8,0 -6.6,1.2 -5.8,2.8 -4,3.7 4,3.7 5.8,2.6 6.6,1 8.2,0")), 0.72)
    waist = smooth(points("5,0 2.9,.4 2.7,1.7 3.2,2.9 5,3.4"))
    skin = turned(e, waist, (0, 0, 3))
    for v in (0.25, 0.7, 1.3, 1.9):
        e.swell(skin.on(divide([v * 1j, skin.width * 0.7 + v * 1j], 0.6)), 0.5, 0.5, 0.1)
    e.black(e.flat(smooth(points("-5,6.2 -3.3,5.3 0,4.5 3.3,4.9 5,6.2"))))
    cap = points("-5.2,5.9 -5.7,7 -4.9,8.6 -2,9 3,9 5,8.4 5.7,7 5.2,5.8 2.6,5.4 -2.4,5.4")
    stone(e, e.flat(cap), 0.7)
    with e.placed(z=8.5, turn=e.yaw - 24):
        keep(e, (-1.3, 0.6, 0), 3.3, 4.4)
        flag(e, (-1.3, 0.6, 5.6))
        opening(e, wall(e, (-4, -1.4, 0), crenels(6.6, 2.2, 0.6)), 4.6, 0, 1, 1.3)
        tower(e, (3.1, -0.8, 0), 1, 2.9)
    rock(e, e.spot(-8.6, -2), 2, 1.1)


def overhung_castle(e: Easel) -> None:
    """A white castle that runs on past the end of its ridge."""
    e.horizon = 0.2
    ridge = points("-13,0 -11,2.6 -9,4 -7.4,7.2 -5,8 2.6,7.6 2,6 .4,4.4 .6,2.4 -.6,0")
    stone(e, e.flat(ridge), 0.7)
    with e.placed(z=7.6, turn=e.yaw - 14):
        tower(e, (-2.6, 1.6, 0.4), 1.3, 5.6)
        e.black(
            [e.at(x, -1.3, z) for x, z in ((1, 0), (2, -1.2), (3.4, -0.5), (8.6, -0.3), (9, 0))]
        )
        front, side, *_ = block(e, (1.4, 0, 0), (14.4, 2.8, 2.6), worn)
        for u in (2.6, 4.8, 7, 9.2, 11.4):
            opening(e, front, u, 0.9, 0.5, 1.2)
        opening(e, side, 1.4, 0.9, 0.5, 1.2)
        with e.placed(1.4):
            shell(e, [crenels(14.4, 1, 0.7), crenels(2.4, 1, 0.7)] * 2, z=2.6)
        tower(e, (-6, -0.9, 0), 1, 4, False)
        turned(e, "0,0 .5,.6 1.2,1.3", (8.5, -1, -1.3))
        tower(e, (8.5, -1, 0), 1.05, 4.2)
    flock(e, e.flat([6 + 4j])[0], 2.4, 3)


def furlong_castle(e: Easel) -> None:
    """One room wide, and so long that it dwindles to the horizon."""
    e.horizon, e.is_alone = 0.6, True
    for bay in range(10, -1, -1):
        size = 1 / (1 + bay * 0.3)
        at = e.spot(-27 * (1 - size), 15 * (1 - size))
        with e.placed(*at, turn=e.yaw + 50, size=size), e.faint(0.55 + size * 0.45):
            side = block(e, (0, 4, 0), (2.8, 8, 4.4), stones if bay < 4 else None)[3]
            for u in (1.6, 3.6, 5.6):
                opening(e, side, u, 2, 0.6, 1.4)
            wall(e, (-1.4, 8, 4.4), crenels(8, 1, 0.7), -90)
            if bay % 2 == 0:
                for skin in filter(None, block(e, (0, 0, 0), (3.2, 3.2, 7.4), stones)[:4]):
                    opening(e, skin, 1.6, 5, 0.6, 1.5)
                    if not bay:
                        opening(e, skin, 1.6, 0, 1.3, 2.3)
                block(e, (0, 0, 7.4), (4, 4, 3.2), tiles, 0.03)
                flag(e, (0, 0, 10.4))


def _log_wall(e: Easel, half: float, deep: float, low: float, high: float) -> None:
    """The two near sides of a building of logs that cross at the corners."""
    block(e, (0, 0, low), (half * 2, deep * 2, high - low))
    for z in (p.real for p in divide([low + 0.35, high - 0.3], 0.72)):
        pole(e, (half, deep + 0.4, z), (half, -deep - 0.5, z), 0.68, 1)
        pole(e, (-half - 0.5, -deep, z), (half + 0.5, -deep, z), 0.68, 1)
    e.shade(
        [[e.at(half, y * deep, z) for y, z in ((-1, low), (1, low), (1, high), (-1, high))]], SHADE
    )
    for _ in range(int(half * (high - low) * 0.7) * e.shows(1, 5)):
        e.pen.dot(e.at(e.any(-half, half), -deep, e.any(low + 0.3, high)), e.unit * 0.2)


def _sawdust(e: Easel, x: float, y: float, tall: float) -> None:
    cone = e.flat(
        [p * tall for p in points("-1,0 -.45,.5 0,1.1 .45,.5 1,0 .4,-.16 -.4,-.16")], x, y
    )
    e.shape(cone, 0.7)
    e.shade([cone[2:6]], SHADE, -55)
    specks = (e.at(x, y, tall * 0.25) + e.pen.shake(tall * e.unit * 0.3) for _ in range(8))
    e.lines([[p, p + 0.2] for p in specks], 0.45)


def wormy_fort(e: Easel) -> None:
    """A log blockhouse, with cones of sawdust under its wormholes."""
    with e.placed(turn=e.yaw - 24):
        _log_wall(e, 7, 3.6, 0, 3.6)
        block(e, (0, 0, 3.6), (15, 8, 1.5), boards, 0.45)
        _log_wall(e, 2.6, 1.8, 4.8, 7.8)
        for x in (-1.2, 1.2):
            e.black([e.at(x + p.real, -2, p.imag) for p in arched(0, 6, 0.9, 0.8, 0)])
        block(e, (0, 0, 7.8), (6.6, 5, 2.4), tiles, 0.04)
        flag(e, (0, 0, 10.1))
        e.black([e.at(p.real, -3.9, p.imag) for p in arched(0, 0, 2.2, 2.8, 0)])
        for x, y, tall in (
            (8.8, 1.4, 1.3), (8.6, -2, 1.5), (-7, -5.6, 1.5), (-4.6, -6, 1.2), (-2.6, -5.6, 1.4),
            (3, -5.8, 1.5), (5.4, -6, 1.2), (7.6, -5.8, 1.6),
        ):  # fmt: skip
            _sawdust(e, x, y, tall)
