"""What is built across soft ground: a causeway in a meadow, and a town on numbered posts."""

import math

from generator.drawing.shapes import Line, arc, divide, points
from generator.drawing.vignettes.buildings import steeple, townhouse
from generator.drawing.vignettes.easel import DARK, DIM, LIT, Easel
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.plants import bush, reeds
from generator.drawing.vignettes.solids import beam, block, finish, pole, turned
from generator.drawing.vignettes.surfaces import Skin, planks, stones

_FIGURES = {
    "2": "0,.8 .25,1 .55,.8 .45,.5 0,0 .6,0",
    "3": "0,.9 .35,1 .55,.8 .22,.55 .6,.3 .35,0 0,.1",
    "4": ".45,0 .45,1 0,.3 .65,.3",
    "7": "0,1 .6,1 .2,0",
    "9": ".55,.6 .2,.45 0,.7 .25,1 .55,.8 .5,.25 .15,0",
    "6": ".5,1 .1,.7 0,.2 .3,0 .58,.25 .4,.55 .05,.42",
}


def _swath(e: Easel, left: complex, right: complex, tall: float, phase: float) -> None:
    """One swell of grass, pale on its crest and dark in its trough."""
    e.claim(e.flat([left - tall * 0.5j, right - tall * 0.5j]))
    if e.is_sketch:
        return
    roots = divide([left, right], 1.05 / e.unit)
    crest, blades = [], []
    for i, p in enumerate(roots):
        wave = math.sin(p.real / (tall + 0.5) * 1.35 + phase)
        size = tall * min(1, 0.25 + min(i, len(roots) - i) * 6 / len(roots))
        crest.append(root := p + wave * size * 0.36j)
        for _ in range(1 + (wave < -0.2)):
            if e.any(-1, 1.3) > wave:
                way = complex(e.any(0.7, 1.2), e.any(0.45, 0.8)) * size * e.any(0.6, 1.1)
                at = root + complex(e.any(-0.1, 0.1), e.any(-0.12, 0.08) * size)
                blades.append(e.flat([at, at + complex(way.real * 0.3, way.imag * 0.62), at + way]))
    e.shape(e.flat(crest + [p + tall * 0.4j for p in crest[::-1]]), 0)
    for blade in blades:
        e.swell(blade, 0.55, 0.4, 0.1)


def rippling_meadow(e: Easel) -> None:
    """Low arches that run on out of sight, through grass that rolls like water."""
    e.horizon, e.is_wet, e.is_alone = 0.95, True, True

    def onward(p: complex, back: float = 0) -> complex:
        size = 1 / (1 + p.real / 27)
        near = complex(-11.5 - back, p.imag - 1.6 + back * 0.55)
        return e.flat([19 + 7.4j + (near - 19 - 7.4j) * size])[0]

    for i in range(3):
        _swath(e, -12 + (4.9 - i * 0.8) * 1j, 12 + (4.9 - i * 0.8) * 1j, 0.5, i * 2)
    side, kerb = Skin(onward, 90, 3.7), [3.7j, 90 + 3.7j]
    deck = side.on(kerb) + [onward(p, 1.5) for p in kerb[::-1]]
    e.shape(deck, 0.6)
    e.line([onward(p, 1.1) for p in kerb], 0.9)
    e.shape(end := [onward(-3), onward(3.7j), onward(3.7j, 1.5), onward(-3, 1.5)])
    e.shade([end], DIM, 10, 3)
    e.shape(face := side.on([-3, 90, 90 + 3.7j, 3.7j]))
    finish(e, Skin(lambda p: onward(p - 3), 37, 3.1), [face], stones, LIT)
    e.line(side.on([3.15j, 90 + 3.15j]), 0.8)
    for i in range(15):
        curve = arc(3.3 + i * 5.9 + 0.3j, 2.1, 0, 180, 9)
        for a, b in zip(curve, curve[1:] if i < 4 else [], strict=False):
            wedge = [p + (p - 3.3 - i * 5.9) * 0.22 for p in (b, a)]
            e.shape(side.on([a, b, *wedge]), 0.4)
        e.shape(gap := side.on([curve[0].real, *curve, curve[-1].real]), 0.5)
        if not e.is_sketch:
            e.shade([gap], DARK)
            with e.pen.within(gap):
                e.black(side.on([p - 0.9 - 0.3j for p in curve]))
    rows = ((4, 3.3, 0.55), (0.6, 2.3, 0.7), (-3, 1.1, 0.9), (-7, -0.4, 1.1), (-13, -2.2, 1.4))
    for i, (x, y, tall) in enumerate(rows):
        _swath(e, complex(x, y), complex(13 - i * 0.5, y + 0.3), tall, i * 1.9)
    e.claim(e.flat([-4j]))
    ripples(e, e.flat([-2 - 2.9j])[0], 12 * e.unit, e.unit, 1)
    if not e.is_sketch:
        bush(e, onward(88), 1.7 * e.unit)
        bush(e, onward(-2.4 - 0.3j), 2 * e.unit)
        for p in points("-8.6,-3.6 4.6,-3.9"):
            reeds(e, e.flat([p])[0], 2.2 * e.unit)


def _post(e: Easel, at: complex, radius: float, tall: float, number: str) -> None:
    with e.beside(at.real, at.imag, turn=e.yaw):
        ripples(e, e.at(), radius * 5 * e.unit, radius * 1.4 * e.unit, 1.2)
        turned(e, [radius * 1.08, complex(radius, tall)])
        size = radius * 0.95
        for i, figure in enumerate(number if e.shows(size, 2.4) else ""):
            corner = complex(radius * (i * 0.68 - 0.8), tall - size * 1.6)
            cut: Line = [
                corner + complex(p.real * 0.85, p.imag) * size for p in points(_FIGURES[figure])
            ]
            e.lines([e.flat(cut)], 0.6)
        for x in (-0.6, -0.25, 0.1):
            e.line(e.flat([x * radius, complex(x * radius, e.about(tall * 0.3, 0.4))]), 0.35)


def town_on_oak_posts(e: Easel) -> None:
    """Over a thicket of piles, the nearest of which show their numbers."""
    e.is_wet = e.is_alone = True
    ripples(e, e.at(*e.spot(0, -1)), 24 * e.unit, 3.2 * e.unit, 1.2)
    with e.placed(turn=e.yaw - 24):
        under = [(-7.6, -3, 3.6), (-7.6, -3, 1.5), (7.6, -3, 1.5), (7.6, 4, 1.5), (7.6, 4, 3.6)]
        e.black([e.at(*it) for it in under])
        feet = divide([8 + 4.4j, 8 - 3.6j], 1.7)[:-1] + divide([-8 - 3.6j, 8 - 3.6j], 1.05)
        for p in feet:
            x = p.real + e.build.uniform(-0.22, 0.22)
            pole(
                e, (x, p.imag, e.build.uniform(-0.4, 0.1)), (p.real, p.imag, 3.6), e.about(0.58), 1
            )
        for a, b in ((-7, -3.8), (4.8, 1.6)):
            beam(e, (a, -4, 0.8), (b, -4, 3.4), 0.26)
        block(e, (0, 0.4, 3.5), (17, 8.8, 0.5), planks)
    steeple(e, e.spot(0.6, 4, 4), 2.2, 7.2)
    for right, away, tall in ((-3, 4, 4.2), (4.2, 2, 4.4), (-6, 1.4, 3.4), (6.4, -1, 3)):
        townhouse(e, right, away, 4, tall)
    townhouse(e, -2, -0.6, 4, 2.8)
    townhouse(e, 2.2, -2, 4, 3.6)
    for p in points("-10,1 -12.6,-1 11.6,2 12.6,-2 -13.6,-3"):
        _post(e, p, 0.34, e.about(2.2, 0.3), "")
    _post(e, -11 - 9j, 0.8, 3.8, "73")
    _post(e, -8.4 - 13j, 0.9, 3.1, "74")
    _post(e, 10 - 10j, 0.8, 3.9, "29")
    _post(e, 7.4 - 13j, 0.88, 2.7, "26")
