"""Harbors that are known by one thing: hulks, storms, awnings, barges or a mole."""

from itertools import pairwise

from generator.drawing.shapes import arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, house, tower
from generator.drawing.vignettes.easel import DARK, LIT, SHADE, Easel
from generator.drawing.vignettes.fittings import chimney, stair
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import billow, mound, ripples
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.props import barrel, boat
from generator.drawing.vignettes.skyline import belfry, street
from generator.drawing.vignettes.solids import (
    block,
    face,
    finish,
    limb,
    pole,
    rope,
    slab,
    slack,
    turned,
)
from generator.drawing.vignettes.surfaces import Skin, boards, opening, planks, stones, tiles, worn
from generator.drawing.vignettes.terrain import waterside

_WARSHIP = points(
    "-8.6,7 -5.4,6.5 -5.3,5.5 -3,5.2 -2.9,4.3 0,4.1 4,4.3 4.1,5.3 7,5.7 7,4 9.4,4.4 7.4,2.6 "
    "6.8,1 5.6,0 -6.6,0 -7.4,2.4 -8.2,3.6"
)


def _quay(e: Easel, half: float = 10, tall: float = 1.5) -> None:
    waterside(e, *e.spot(0, -4)[:2], half + 2)
    with e.beside(0, 4, turn=e.yaw - 10):
        block(e, (0, 0, 0), (half * 2, 8, tall), stones)


def _hulk(e: Easel, has_hut: bool) -> None:
    """Side on, with her masts cut down to the fighting tops."""
    for x, tall in ((-1.8, 10.6), (5.4, 9.4)):
        e.lines([e.flat([x + (tall - 1.4) * 1j, x + u + 4j]) for u in (-1.5, -0.9, 0.9, 1.5)], 0.3)
        limb(e, e.flat([x + 4j, x + tall * 1j]), 0.5, 0.36)
        turned(e, ".45,0 .9,.6", e.spot(x, 0, tall - 1.6), boards)
    limb(e, e.flat([6.4 + 4.6j, 11 + 7j]), 0.45, 0.2)
    chimney(e, e.spot(-6.8, 0, 6.2), 2.6, 1)
    if has_hut:
        with e.beside(1.4, 0, 3.9, turn=e.yaw - 20):
            house(e, (3.6, 2, 1.5), boards, tiles, 0.6, False)
    chimney(e, e.spot(2.2, 0, 4 + 2 * has_hut), 2.6 - has_hut, 0.8)
    e.shape(hull := e.flat(_WARSHIP), 0.85)
    sheer = Skin(lambda p: e.flat([p - 9 + 0.012j * (p.real - 9) ** 2])[0], 18, 7)
    finish(e, sheer, [hull], planks, LIT)
    e.shade([e.flat(points("-7,1.3 0,.8 6.9,1.3 5.6,0 -6.6,0"))], DARK, 10)
    for v in (0.9, 2.4):
        e.line(sheer.on(divide([1.8 + v * 1j, 16 + v * 1j], 2)), 1)
        for u in range(3, 16, 2):
            e.black(sheer.on(box(u - v * 0.2, v + 0.4, 0.7, 0.65)))
    for along in (1.3, 2.5, 13.9):
        e.black(sheer.on(box(along, 4.4 if along < 9 else 4, 0.7, 0.9)))
    for along in (4.5, 8.5, 12.5) if e.says("window boxes") else ():
        foliage(e, sheer.at(along + 0.35 + 2.85j), 1.5 * e.unit, 0.7 * e.unit)
        e.shape(sheer.on(box(along - 0.4, 2.15, 1.5, 0.5)), 0.6)


def hulks(e: Easel) -> None:
    """Warships that are lived in."""
    waterside(e, 0, 0, 16)
    with e.beside(-9, 9, turn=e.yaw - 10):
        block(e, (0, 0, 0), (14, 5, 2.4), stones)
    with e.beside(-14, 8, 2.4):
        turned(e, ".45,0 .35,.9 .6,1.2")
    for right, away, size in ((7, 13, 0.84), (2.6, 5, 0.92), (-2.4, -4, 1)):
        with e.beside(right, away, size=size):
            _hulk(e, away == 5)
    rope(e, slack(e.at(*e.spot(-14, 8, 3)), e.at(*e.spot(-10.4, -4, 4)), 0.2), 0.14)


def whale_mole(e: Easel) -> None:
    """A breakwater that is the back of something asleep."""
    waterside(e, 0, 0, 14)
    with e.beside(2, 12, size=0.8):
        with e.placed(turn=e.yaw - 10):
            block(e, (0, 2, 0), (21, 7, 1.8), stones)
        belfry(e, 3.6, 6, 10)
        street(e, (-6.4, 6.8, -2, 2.4), 2, 1.8, 3.6)
    boat(e, e.spot(11.4, 3), 0.8, True)
    with e.beside(0, -9):
        back = Side(e)
        back.mass("-13,0 -13,0 -12.6,2.2 -9,3.4 -2,2.9 5,1.7 12,0 12,0", 1, 2)
        for x in range(-11, 8):
            top = 2.5 - max(0, x + 5) * 0.15 - max(0, -9 - x) * 0.3
            for _ in range(0 if e.is_sketch else 2):
                at = complex(x + e.any(0, 1), e.any(0.3, top))
                e.line(back.on(ring(at, e.any(0.12, 0.24), 6, 0.8)), 0.45)
        ripples(e, e.at(), 26 * e.unit, 1.2 * e.unit, 1.3)
        e.shape(back.loop("-9.3,3 -10,7 -12.4,7.4 -11,9.6 -9,9.8 -7,9.6 -5.6,7.4 -8,7 -8.7,3"), 0)
        for reach, tall in ((3.2, 5.4), (2.3, 6.6), (1.2, 7.2), (1.8, 4.4)):
            for side in (-1, 1):
                jet = [0, 0.1 + 0.7j, 0.5 + 1.08j, 0.9 + 0.95j, 1 + 0.72j]
                spray = [complex(p.real * reach * side - 9, p.imag * tall + 3) for p in jet]
                e.swell(back.on(spray, 2), 0.3, 0.8, 0.2)
                e.line(back.on([spray[-1] - 0.5j, spray[-1] - 0.8j]), 0.6)


def awning_quay(e: Easel) -> None:
    _quay(e)
    belfry(e, -3, 10, 10)
    street(e, (-6.6, 6.6, -2.2, 2.2), 6, 1.5, 5)
    with e.beside(0, 1.6, 1.5, turn=e.yaw - 10):
        for x in (-7, 0, 7):
            e.shade([[e.at(x + u, 1.6, z) for u, z in ((-3, 0), (3, 0), (3, 3), (-3, 3))]], SHADE)
            barrel(e, (x + 1, 0, 0), 1.3)
            for u in (-3, 3):
                pole(e, (x + u, -1.4, 0), (x + u, -1.6, 3.6), 0.2)
            hem, head = (-1.6, 3), (2, 4.6)
            silk = face(e, [(x - 3, *hem), (x + 3, *hem), (x + 3, *head), (x - 3, *head)])
            for i in range(7) if silk else ():
                left = x - 3 + 6 * i / 7
                scallop = [
                    e.at(left + p.real, -1.6, 3 + p.imag) for p in arc(0.43, 0.43, 180, 360, 5)
                ]
                e.shape(stripe := [*scallop, e.at(left + 0.86, *head), e.at(left, *head)], 0.45)
                if i % 2:
                    e.black(stripe)
    boat(e, e.spot(12, -4), 1, True)
    boat(e, e.spot(-4, -6), 0.7)


def barge_town(e: Easel) -> None:
    """Water stairs in a town wall, and barges lying at them."""
    waterside(e, *e.spot(0, -4)[:2], 13)
    for right in (-6, 0.4, 6.4):
        with e.beside(right, 10, turn=e.yaw - 20):
            high = e.about(10.4, 0.1)
            front = block(e, (0, 0, 0), (2.8, 2.4, high), worn)[0]
            block(e, (0, 0, high), (3.3, 2.9, 2), tiles, 0.02)
            if front:
                e.black(front.on([0.5 + (high - 2.8) * 1j, 2.3 + (high - 2.8) * 1j,
                                  *arc(1.4 + (high - 1.2) * 1j, 0.9, 0, 180, 6)]))  # fmt: skip
                bell = points("0,1.4 .35,1.2 .45,.4 .7,0 -.7,0 -.45,.4 -.35,1.2")
                e.shape(front.on([p + 1.4 + (high - 2.3) * 1j for p in bell]), 0.3)
    street(e, (-7, 7.4, -2.4, 2.8), 5, 0.6, 3.6)
    with e.beside(0, 0, turn=e.yaw - 10):
        with e.placed(-10.5):
            front = slab(e, [0, 21, *crenels(21, 4.8)], 0.8, worn)
        for x in (-2.6, 2.6):
            opening(e, front, 10.5 + x * 2, 1.6, 1.5, 2.1)
            stair(e, e.at(x * 2, -2.4), e.at(x * 2, 0, 1.6), 3.2, 2, 5)
    for away, out in ((-5, 10.4), (-10, 8.6), (-15, 6.6)):
        for side in (-1, 1):
            with e.beside(out * side, away - side, size=0.8):
                ripples(e, e.at(), 7 * e.unit, e.unit, 1.2)
                hull = smooth(points("-4,1.6 -3,0 3,0 4,1.6"), 1) + points("2.8,.75 -2.8,.75")
                e.shape(e.flat([*hull[:-2], 2.6 + 1.3j, -2.6 + 1.3j]), 0.5)
                e.lines([e.flat([u + 0.7j, u + 0.3 + 1.3j]) for u in (-1.8, 0, 1.8)], 0.7)
                e.black(e.flat(hull))


def storm_harbor(e: Easel) -> None:
    """Shuttered houses, a handrail, and a sea bursting on the wall."""
    e.is_stormy = True
    _quay(e, 11, 2.6)
    for right, tall in ((-4.6, 4.6), (0.2, 6.4), (5, 4.8)):
        with e.beside(right - 2.6, 6, 2.6, turn=e.yaw + 70):
            gable = house(e, (4, 4.4, tall), None, tiles, 0.6, False)[2]
        for v in range(2, int(tall + 0.5), 2):
            for u in (0.6, 2.6):
                if gable:
                    e.black(gable.on(box(u, v, 1.2, 1.3)))
                    for end in (0, 1.2) if e.shows(1, 3) else ():
                        brace = [complex(u + end, v), complex(u + 1.2 - end, v + 1.3)]
                        e.pen.line(gable.on(brace), 0.4, color="paper")
    with e.beside(0, 4, 2.6, turn=e.yaw - 10):
        tower(e, (6.4, -1, 0), 1.6, 7.4, False)
        posts = [-10.4 + i * 3.2 for i in range(6)]
        for x in posts:
            pole(e, (x, -3.6, 0), (x, -3.6, 1.7), 0.3)
        for a, b in pairwise(e.at(x, -3.6, 1.5) for x in posts):
            rope(e, slack(a, b, 0.22), 0.2)
        opening(e, block(e, (-2, -4, -2.6), (3.6, 0.4, 2.6), stones)[0], 1.8, 0, 2.4, 2.2)
    with e.beside(8, -9, size=0.85):
        _breaker(e)


def _breaker(e: Easel) -> None:
    """One long wave, dark under its crest, with spray flying off the top."""
    wave = Side(e)
    e.claim(wave.on([14j]))
    crest = spaced(smooth(points("-13,.4 -8,1.6 -4,4.4 1,6.4 6,5.4 10,2.2 14,.6")), 60)
    e.shape(wave.on([*crest, 12 - 0.8j, -12 - 0.8j]), 0)
    if e.is_sketch:
        return
    for p in crest[2 : -2 : 1 if e.shows(1, 4) else 2]:
        fall = [
            p,
            p + p.imag * (0.3 - 0.4j),
            p + p.imag * (0.1 - 0.9j),
            p.real - p.imag * 0.6 - 0.6j,
        ]
        e.swell(wave.on(fall, 2), 1.3, 1.2, 0.5, 0.1)
    for p in crest[26:46]:
        way = complex((p.real - 3) * 0.5 + e.any(-0.6, 0.6), e.any(0.55, 1.05) * p.imag)
        jet = wave.on([p, p + way * (0.6 + 0.06j), p + way])
        e.pen.brush(jet, 1.8 * e.unit, 1.4 * e.unit, 0.5, color="paper")
        e.swell(jet, 0.1, 0.55, 0.1)
        for _ in range(int(e.unit)):
            e.pen.dot(jet[-1] + e.pen.shake(e.unit * 1.1), e.any(0.4, 0.9))
    foam = [(p, (0.7 + p.imag * 0.3) * e.unit) for p in crest[2:-2:2]]
    puffs = [
        billow(e, wave.on([p])[0], wide * 1.2, wide * e.any(0.6, 1), wide / 3) for p, wide in foam
    ]
    e.lines([[*puff, puff[0]] for puff in puffs], 1.1)
    for puff in puffs:
        e.shape(puff, 0)


def boat_harbor(e: Easel) -> None:
    """A lane that climbs from a crowd of small boats."""
    waterside(e, *e.spot(0, -6)[:2], 14)
    mound(e, e.spot(0, 5), 27, 8.4)
    for up, rights in ((6.4, (-3, 3.4)), (3.6, (-6, 6.4)), (0.6, (-9.6, 9.6, -4.6, 5))):
        with e.beside(0, 4, up, size=0.72):
            street(e, tuple(x / 0.72 for x in rights), 0, tall=3.2)
    stair(e, e.at(), e.flat([0.4 + 8.6j])[0], 3.4, 1.2, 14)
    with e.beside(0, 0, turn=e.yaw - 3):
        block(e, (0, 0, 0), (25, 2, 1), stones)
    for p in points("-10,-4 -4.6,-4 5,-4 10.4,-4 -7.6,-9 -1.6,-9 7.4,-9 -4.6,-14 2.6,-14"):
        ripples(e, e.at(*e.spot(p.real, p.imag)), 5 * e.unit, 0.6 * e.unit, 1.4)
        boat(e, e.spot(p.real, p.imag), 0.68)
