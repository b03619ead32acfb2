"""Villages of turf and of salt."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import mound, plume, smoke
from generator.drawing.vignettes.plants import foliage, tuft
from generator.drawing.vignettes.solids import beam, block, slab, turned
from generator.drawing.vignettes.surfaces import Skin, boards, opening, planks, turf


def _sods(e: Easel, skin: Skin) -> None:
    """Laid in herringbone."""
    course = max(0.5, 2.8 / e.unit)
    cuts = []
    for row in range(int(skin.height / course) + 1):
        for p in divide([row * course * 1j, skin.width + row * course * 1j], course * 0.9):
            if e.any(0, 1) < 0.8:
                cuts.append(skin.on([p, p + course * complex((-1) ** row * 0.6, 0.85)]))
    e.lines(cuts, 0.4)


def _sod_house(e: Easel, long: float) -> None:
    front, gable, _ = house(e, (long, 3.4, 2.1), _sods, turf, 0.5, False)
    opening(e, front, long / 2, 0, 1, 1.7, 0)
    opening(e, gable, 1.7, 1, 0.7, 0.7, 0)
    for p in divide([-long / 2, long / 2], 0.7):
        tuft(e, e.at(p.real, 0, 3.7), e.unit * 0.65)


def pine_bank(e: Easel) -> None:
    """Doors in a turf bank, under tall black pines."""
    e.is_alone = True
    for right, tall in ((-8.6, 10), (-4, 13), (2.4, 11.4), (7.6, 12.4)):
        with e.beside(right, 3):
            sway = e.build.uniform(-0.6, 0.6)
            e.black(e.flat([-0.45, sway - 0.12 + tall * 1j, sway + 0.12 + tall * 1j, 0.45]))
            for x, down, wide in ((1.2, 3.6, 2.8), (-1.3, 2.2, 3), (0.2, 0.2, 3.6)):
                crown = complex(sway + x, tall - down)
                e.line(e.flat([sway + (tall - down - 1.3) * 1j, crown]), 1)
                e.claim(e.flat([crown - wide / 2, crown + wide / 2 + 0.8j]))
                for cone in (crown + x * 0.5 - 1j, crown + x - 0.8j):
                    e.black(e.flat([cone + p for p in points("0,.4 .25,0 0,-.6 -.25,0")]))
                foliage(e, e.flat([crown])[0], wide * e.unit, 1.3 * e.unit, 0.8)
    mound(e, (0, 0, 0), 25, 4.4)
    for right in (-5.4, -0.4, 4.6):
        with e.beside(right, -1.5, turn=e.yaw - 12):
            front = slab(e, points("-1.7,0 1.7,0 1.7,1.8 0,3.1 -1.7,1.8"), 0.6, boards)
            opening(e, front, 0, 0, 1.1, 1.8, 0)
            for side in (-1, 1):
                beam(e, (side * 2.1, -0.1, 1.6), (0, -0.1, 3.2), 0.32)


def plank_walks(e: Easel) -> None:
    """Sod houses, with boards laid from door to door."""
    e.horizon = 0.7
    for right, away, size in ((1, 19, 0.8), (-7, 6, 1), (7.6, 5, 1)):
        with e.beside(right, away, size=size, turn=e.yaw - 22):
            _sod_house(e, 5)
    for walk in ("0.4,16 -1.4,8 .6,-4", "-7.6,3 -5,-3 0,-5", "7,2 5,-4 1,-5", ".6,-4 0,-9 -3,-14"):
        joints = spaced(smooth(points(walk)), 6)
        for a, b in pairwise(joints):
            middle, way = (a + b) / 2, b - a
            turn = e.yaw + math.degrees(cmath.phase(way)) + e.build.uniform(-7, 7)
            with e.beside(middle.real, middle.imag, turn=turn):
                block(e, (0, 0, 0), (abs(way) * 0.86, 2.3, 0.25))


def saucer_steps(e: Easel) -> None:
    """A saucer of milk on the step of a low turf house."""
    for right, away, size in ((8, 9, 0.55), (-2, 2, 1.15)):
        with e.beside(right, away, size=size):
            chimney(e, e.spot(2.4, 1, 3), 2.6, 1)
            mound(e, (0, 0, 0), 13, 4.8)
            with e.beside(-0.6, -0.6, turn=e.yaw - 12):
                front = slab(e, points("-3,0 3,0 2.4,2.9 -2.4,2.9"), 0.5, _sods)
                opening(e, front, 0, 0, 2, 2.8, 0)
                block(e, (0, 0, 2.8), (5.6, 0.9, 0.5), planks)
                block(e, (0, -1.8, 0), (4.6, 3, 0.45))
                e.black(ring(e.at(0.5, -2.2, 0.45), 1.5 * e.unit, 12, 0.22))
                dish = Side(e)
                with e.placed(0.2, -2.2, 0.5):
                    dish.mass("-1.8,.65 -.9,-.1 .9,-.1 1.8,.65", 0.25, 0)
                    e.shape(e.flat(ring(0.65j, 1.8, 18, 0.26)), 0.8)
                    e.line(e.flat(ring(0.62j, 1.3, 14, 0.2)), 0.4)


def steaming_gutters(e: Easel) -> None:
    """Turf roofs and cabbage beds, between channels of hot water."""
    e.is_stormy = True
    for right, away in ((0.6, 11), (-7.4, 5), (8, 5)):
        with e.beside(right, away):
            _sod_house(e, 4.4)
    for right, tall in ((-3.4, 10), (3.8, 8)):
        bed = smooth(points("0,1 -.6,-.2 .5,-1.4 -.4,-2.6"))
        banks = [[p + right + side * (0.5 - p.imag * 0.15) for p in bed] for side in (-1, 1)]
        e.black(e.flat(banks[0] + banks[1][::-1]))
        plume(e, e.flat([right + 0.8j])[0], tall, 4.4)
        smoke(e, e.flat([right - 1.6j])[0], 2.6, 0.5)
    for up in (-0.7, -2):
        for right in (-9.4, -7.6, -5.8, -1, 1, 6.2, 8, 9.8):
            head = Side(e, complex(right - up * 0.1, up), e.about(0.8))
            head.black("-1.3,.3 -.7,-.7 .7,-.7 1.3,.3 0,0")
            head.mass(ring(0.15j, 0.8, 7)[:-1], 0.25)
            head.stroke("-.5,.5 .1,.2 .1,-.5", 0.1)


def salt_houses(e: Easel) -> None:
    """Of big blocks, licked to a waist as high as a camel can reach."""
    for right, away, half, tall in ((1.4, 9, 2.6, 8), (-6.4, 3, 3, 5.2), (7, 2, 2.6, 4.8),
                                    (-0.4, -4, 2.8, 4.4)):  # fmt: skip
        with e.beside(right, away):
            waist = points("1,0 1,.5 .85,1.6 .88,2.5 1,3")
            side = [complex(p.real * half, p.imag) for p in waist]
            side += [complex(half, tall - 0.7), complex(half - 0.2, tall - 0.1)]
            skin = turned(e, [*smooth(side, 1), complex(half - 0.7, tall)], texture=_salt_blocks)
            opening(e, skin, skin.width * 0.42, 0, 1.1, 2.1, 0)
            for v in range(3, int(tall), 2):
                for u in (0.3, 0.55):
                    opening(e, skin, skin.width * u, v - 0.1, 0.6, 0.9)
            block(e, (0.5, 0, tall), (1.3, 1.1, 0.7))
    for right, up in ((5, 0), (6.7, 0), (5.8, 0.9), (-6.4, 0)):
        block(e, e.spot(right, -7, up), (1.4, 1, 0.9))


def _salt_blocks(e: Easel, skin: Skin) -> None:
    for row in range(int(skin.height) + 1):
        e.line(skin.on(divide([row * 1j, skin.width + row * 1j], 0.6)), 0.4)
        for p in divide([row % 2 * 0.8 + row * 1j, skin.width + row * 1j], 1.7):
            e.lines([skin.on([p, p + 1j])], 0.45)
