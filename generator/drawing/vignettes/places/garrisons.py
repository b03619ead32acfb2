"""Manned towers that are known by where they stand, or by what lies at their feet."""

from generator.drawing.shapes import arc, box, divide, points, smooth
from generator.drawing.vignettes.buildings import flag, house, keep, tower
from generator.drawing.vignettes.easel import Easel, Spot
from generator.drawing.vignettes.fittings import tent
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, ripples, rock, stone
from generator.drawing.vignettes.plants import oak, pine
from generator.drawing.vignettes.props import boat, ladder
from generator.drawing.vignettes.solids import (
    beam,
    block,
    pole,
    rope,
    slab,
    slack,
    turned,
)
from generator.drawing.vignettes.surfaces import (
    Skin,
    boards,
    opening,
    stones,
    thatch,
    tiles,
)
from generator.drawing.vignettes.terrain import waterside


def _basket(e: Easel, at: Spot, size: float) -> None:
    with e.placed(*at, size=size):
        iron = Side(e)
        iron.black("-.5,0 -.12,.3 -.12,.7 -.7,.9 -.85,1.4 .85,1.4 .7,.9 .12,.7 .12,.3 .5,0", 0)
        for x in (-1, -0.35, 0.35, 1):
            e.line(iron.on([x * 0.7 + 1j, x * 0.9 + 1.7j, x * 1.15 + 2.1j]), 0.8)
        e.line(iron.on("-.95,1.75 .95,1.75"), 0.7)


def _bricks(e: Easel, skin: Skin) -> None:
    course = max(0.4, 2 / e.unit)
    for row, v in enumerate(divide([0, skin.height * 1j], course)):
        e.lines([skin.on([v, v + skin.width])], 0.3)
        ends = divide([v + row % 2 * course, v + skin.width + row % 2 * course], course * 2)
        e.lines([skin.on([p, p + course * 1j]) for p in ends if e.any(0, 1) < 0.6], 0.3)


def mews_tower(e: Easel) -> None:
    """It stands clear of the treetops, with a perch at every window."""
    e.is_alone = True
    for z, side in ((8.6, -1), (9.8, 1), (11.2, -1), (12.4, 1)):
        e.line(e.flat([z * 1j, side * 3.9 + z * 1j]), 1.3)
        e.line(e.flat([side * 1.4 + (z - 1.2) * 1j, side * 3 + z * 1j]), 0.7)
        e.line(e.flat([side * 3.5 + z * 1j, side * 3.6 + (z - 0.9) * 1j]), 0.4)
    shaft = turned(e, "2.1,0 1.6,14", texture=stones)
    opening(e, shaft, 2.8, 0, 1.2, 2.2)
    for v in (5, 8.2, 11.2):
        opening(e, shaft, 2.8, v, 1.1, 1.7)
    loft = turned(e, "1.6,0 2.6,.8 2.6,2.6", (0, 0, 13.4), boards)
    for u in (1.8, 3.5, 5.2):
        opening(e, loft, u, 1, 0.9, 1.3)
    turned(e, "3.3,0 1.3,1.1 0,2.6", (0, 0, 16), tiles)
    wood = ((-7, 3, 8), (7.4, 3, 8.4), (-11, 0, 7), (11, 0, 7), (-4.8, -3, 6.4), (5, -3, 6))
    for i, (right, away, tall) in enumerate(wood):
        foot = e.spot(right, away)
        e.claim(e.flat([-3, tall * 1j, 3], *foot))
        if not e.is_sketch:
            (pine if i in (1, 2) else oak)(e, e.at(*foot), tall * e.unit)


def _straw(e: Easel, right: float, away: float, half: float, tall: float) -> None:
    with e.beside(right, away):
        e.cast_flat([half, tall * 1j], 0, 0)
        crest = [complex(p.real * half, p.imag * tall) for p in arc(0, 1, 0, 180, 8)]
        Side(e).mass([*crest, -0.5j], half * 0.22)
        wisps = []
        for _ in range(int(half * tall * e.unit * 1.7)):
            p = e.pen.dice.choice(crest) * e.any(0.15, 1) ** 0.5 + e.any(-0.3, 0.3)
            fall = complex(p.real / half + e.any(-0.4, 0.4), p.imag / tall * 0.7 - 0.8)
            wisps.append(e.flat([p, p + fall * e.any(0.6, 1.2)]))
        e.lines(wisps, 0.38)


def strawed_tower(e: Easel) -> None:
    """With straw heaped to break a fall from any window."""
    _straw(e, -3.6, 2, 3.2, 4.4)
    _straw(e, 4, 2, 3.4, 5)
    shaft = tower(e, (0, 0, 0), 1.5, 12)
    opening(e, shaft, 2.1, 5.2, 1, 1.6)
    for side, z in ((-1, 8.4), (1, 6.8)):
        bay = turned(e, "0,0 .8,.9 .8,2.4", e.spot(side * 1.75, -0.6, z - 1))
        opening(e, bay, 1.1, 1.1, 0.7, 1.1)
        turned(e, "1.05,0 0,1.3", e.spot(side * 1.75, -0.6, z + 1.4), tiles)
    for right, away, half, tall in ((-6, -2, 3, 2.4), (6.2, -2, 3, 2.6), (-0.4, -4, 4, 3)):
        _straw(e, right, away, half, tall)
    fork = Side(e, 7.2 + 1.6j, 1 - 0.35j)
    e.line(fork.on("0,0 0,4.4"), 1)
    e.line(fork.on("-.45,4.4 -.45,3.2 .45,3.2 .45,4.4", 1), 0.8)


def prison_tower(e: Easel) -> None:
    """Of brick, in open water, with its one boat tied at the door."""
    e.horizon = 0.46
    waterside(e, 0, 0, 10)
    with e.beside(-2.4, 2):
        ripples(e, e.at(0, -2.4), 6 * e.unit, 2 * e.unit, 1.6)
        block(e, (0, 0, 0), (5, 5, 1.4), stones, 0.85)
        front, side, *_ = block(e, (0, 0, 1.4), (3.8, 3.8, 9), _bricks, 0.9)
        opening(e, front, 1.9, 0, 1.3, 2.2)
        for skin in filter(None, (front, side)):
            for v in (3.4, 6.2):
                e.black(skin.on(box(1.1, v, 1.6, 1.6)))
                for u in () if e.is_sketch else (1.5, 1.9, 2.3):
                    e.pen.line(skin.on([u + v * 1j, u + (v + 1.6) * 1j]), 0.4, color="paper")
        for loft in block(e, (0, 0, 10.4), (4.4, 4.4, 1.6), _bricks)[:2]:
            for u in (0.9, 2.2, 3.5):
                opening(e, loft, u, 0.5, 0.4, 0.7)
        block(e, (0, 0, 12), (5.2, 5.2, 1.5), tiles, 0.1)
    pole(e, e.spot(1.8, -4), e.spot(1.7, -4, 2.6), 0.4)
    boat(e, e.spot(5.8, -5), 1)
    rope(e, slack(e.at(*e.spot(1.7, -4, 2.2)), e.at(*e.spot(2.7, -5, 1.7)), 0.4), 0.1)


def headland_beacon(e: Easel) -> None:
    """A squat tower and its cold basket, on a bluff that overhangs the sea."""
    waterside(e, 0, 0, 12)
    bluff = "-11,0 -9.4,2.6 -7,4 -5.4,6.3 6.8,6.6 7.2,5.4 5,3.6 4.6,1.6 5.6,0"
    stone(e, e.flat(points(bluff)), 0.72)
    rock(e, e.spot(8.6, -1), 2, 2.4)
    with e.beside(-2, 0, 5.2, turn=e.yaw - 20):
        house(e, (4, 2.4, 1.7), stones, thatch)
    with e.beside(2.6, 0, 5.8):
        opening(e, tower(e, (0, 0, 0), 2, 4.8, False), 2.8, 0, 1, 1.8)
        _basket(e, (0, 0, 6.2), 1.5)


def pele_tower(e: Easel) -> None:
    """A gabled border keep, with a fire basket on its corner turret."""
    front, side, *_ = block(e, (0, 0, 0), (6, 4.6, 7.6), stones)
    opening(e, front, 1.8, 2.4, 1.1, 1.9)
    opening(e, front, 4.4, 2.8, 0.35, 1.2)
    opening(e, front, 2.4, 5.6, 1.7, 1.2, 0)
    opening(e, side, 2.3, 3.6, 0.4, 1.3)
    with e.placed(z=7.6):
        house(e, (6, 4.6, 0.4), stones, tiles, 0.66, False)
        block(e, (-2.6, 0, 2.8), (0.9, 0.9, 1.6), stones)
    turret = turned(e, ".2,0 1.2,1.4 1.2,6.4 1.45,6.6 1.45,7", (3, -2.3, 5), stones)
    opening(e, turret, 1.9, 2.4, 0.4, 1.2)
    fire(e, (3, -2.3, 13.5), 2.2, 3)
    _basket(e, (3, -2.3, 12), 1.15)
    ladder(e, (-1.8, -4, 0), (-1.8, -2.3, 2.5))
    for x, wide in ((-5.4, 4.8), (5.2, 4.4)):
        block(e, (x, -1.9, 0), (wide, 0.7, 1.9), stones)


def notch_tower(e: Easel) -> None:
    """It plugs the one gap in a wall of peaks."""
    e.is_alone = True
    for peaks in (
        "-15,0 -13,8 -11.4,11.6 -10,9.4 -7.6,14.6 -6,11 -4.8,9.4 -3.6,4.6 -1,2 0,0",
        "0,0 1,2 3.6,4.4 5,10 6.8,13.6 8.6,10 10.8,12.4 12.6,7 15,0",
    ):
        stone(e, e.flat(points(peaks)), 0.6)
    road = smooth(points("-.6,1.6 1.6,.4 -2.6,-.6 -3.6,-1.4"))
    verge = smooth(points("1,-1.4 .4,-.6 3.8,.3 .6,1.6"))
    e.shape(e.flat(road + verge), 0.5)
    opening(e, tower(e, (0, 0, 1.8), 1.6, 5.6, False), 2.4, 0, 1.2, 2)
    _basket(e, (0, 0, 8.8), 1.2)
    for right in (-9, 7.6):
        rock(e, e.spot(right, -3), 3.6, 2)


def beleaguered_tower(e: Easel) -> None:
    """Its door lies on the ground, in a ring of tents."""
    for right, away in ((-5.4, 8), (5.8, 8), (-9.6, 3), (10, 3)):
        tent(e, e.spot(right, away), 1.15)
        flag(e, e.spot(right, away, 3.3), 1.6)
    opening(e, keep(e, (0, 0, 0), 3.6, 11), 1.8, 0, 1.7, 3)
    with e.beside(-0.6, -8, 0.3, tip=68, turn=12):
        door = slab(e, box(-1, 0, 2, 3)[:-1], 0.25, boards)
        for v in (0.7j, 2.3j):
            e.line(door.on([v - 1, v + 1]), 1.1)
    for right in (-6.8, 7.2):
        tent(e, e.spot(right, -6), 1.3)
    with e.beside(3.4, -9):
        for side in (-1, 0.1, 1):
            beam(e, e.spot(side * 0.9), e.spot(-side * 0.5, 0, 4), 0.1)
            Side(e, 4j - side * 0.5, 1 + side * 0.35j).black("0,-.2 .2,.2 0,.9 -.2,.2", 0)
