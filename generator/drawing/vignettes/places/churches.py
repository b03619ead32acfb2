"""Chapels, temples and shrines of a particular sort."""

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.buildings import column, house
from generator.drawing.vignettes.easel import DARK, Easel, Spot
from generator.drawing.vignettes.fittings import flock, hung, stair
from generator.drawing.vignettes.nature import mound, rubble, stone
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.props import boat, headstone
from generator.drawing.vignettes.solids import block, hoop, pole, slab, turned
from generator.drawing.vignettes.surfaces import boards, crack, opening, seams, stones, tiles, turf
from generator.drawing.vignettes.terrain import perch, waterside


def _cross(e: Easel, at: Spot) -> None:
    e.line(e.flat([0, 1.4j, 0.95j, 0.95j - 0.45, 0.95j + 0.45], *at), 0.8)


def stave_church(e: Easel) -> None:
    with e.placed(turn=e.about(70, 0.1)):
        for z, wide in ((0, 6), (3.4, 3.8)):
            with e.placed(z=z):
                gable = house(e, (wide * 1.15, wide, 2.3), boards, tiles, 0.5 + z / 9, False)[2]
                opening(e, gable, wide / 2, *((1.6, 0.5, 1.1) if z else (0, 1.3, 2.3)))
        block(e, (0, 0, 8.2), (1.4, 1.4, 1.6), boards)
        block(e, (0, 0, 9.8), (2, 2, 2.6), tiles, 0.02)
        for side in (-1, 1):
            e.line(
                [e.at(side * x, 0, z) for x, z in ((2.4, 9), (3.4, 9.5), (3.5, 10.3), (4, 10.4))],
                1.1,
            )
    for x, y in ((-6, -3), (5, 0)):
        headstone(e, x, y)


def low_chapel(e: Easel) -> None:
    """Under turf, or sunk to its eaves."""
    is_sunk, is_dry = e.says("sunk|sunken"), e.says("leaves")
    if is_sunk and not is_dry:
        waterside(e, 0, 0, 8.6)
    with e.placed(turn=e.about(66, 0.1)):
        tall, roof = (0.6, tiles) if is_sunk else (2, turf)
        gable = house(e, (8, 5, tall), stones, roof, 0.7, False)[2]
        opening(e, gable, 2.5, 0, 1.2, 2.1, 1.5)
        with e.placed(-4.3, 0, tall + 3.2, turn=-90):
            cote = slab(e, points("-.8,0 .8,0 .8,1.8 0,2.7 -.8,1.8"), 0.6)
            opening(e, cote, 0, 0.5, 0.8, 1.3)
            _cross(e, (0, 0, 2.7))
    if is_sunk and is_dry:
        for p in points("-6,.2 6.4,.6 -3.6,-.9 4,-.5 0,-1.2"):
            e.claim(e.flat([p - 2.4 - 1j, p + 2.4]))
            foliage(e, e.flat([p])[0], 4.8 * e.unit, 1.5 * e.unit, 0.3)
        return
    for right, away in ((-5.6, -3), (5.4, -2)):
        if is_sunk:
            boat(e, e.spot(right, away), 0.55)
        else:
            headstone(e, *e.spot(right, away)[:2])


def cone_chapel(e: Easel) -> None:
    skin = turned(e, "4.8,0 3.4,3 1.4,6.6 0,8.2", texture=tiles)
    e.lines([skin.on([u, u + 3j, u + 6.6j]) for u in (2.4, 4.2, 8.6, 10.4)], 0.5)
    opening(e, skin, 6.3, 0, 1.6, 2.6, 1.5)
    opening(e, skin, 6.3, 4, 1.1, 1.3, 1.5)
    _cross(e, (0, 0, 8.2))


def perched_chapel(e: Easel) -> None:
    """On a needle of rock, or at the head of a long stair."""
    if is_stair := e.says("steps"):
        stone(e, e.flat(points("-9,0 -5.4,3.6 -2.6,8.2 2.6,8.2 5,4 9,0")), 0.72)
        stair(e, e.at(*e.spot(-1.6)), e.at(z=8.2), 3.4, 1.1, 22)
    else:
        perch(e, 2, 7.8)
    with e.placed(z=8, turn=70):
        gable = house(e, (3.2, 2.8, 2.2), stones, tiles, is_home=False)[2]
        opening(e, gable, 1.4, 0, 0.9, 1.7, 1.4)
        if e.says("chapel|church"):
            _cross(e, (-1.8, 0, 4.1))
    if not is_stair:
        flock(e, e.at(z=6), 6.4, 4)


def dome(e: Easel) -> None:
    drum = turned(e, "5,0 5,3", texture=stones)
    opening(e, drum, 6.6, 0, 1.7, 2.5)
    turned(e, "5.3,0 5.3,.35", (0, 0, 3))
    skin = turned(e, arc(0, 4.8, 0, 89, 8), (0, 0, 3.35), seams)
    if e.says("black"):
        e.shade([hoop(skin, 0) + e.flat(arc(0, 4.7, 0, 180), z=3.3)], DARK)
    if e.says("broken|fallen"):
        e.black(skin.on(points("5,4.6 4.6,3.4 6,3 6.4,1.9 8,2.3 9,1.4 10,2.8 11.4,3.2 11,4.6")))
        crack(e, skin, 6.4 + 1.9j, 5.4)
        rubble(e, 5, -2, 2, 6)
    else:
        turned(e, ".3,0 .15,.3 .4,.7 0,1.4", (0, 0, 8.1))


def column_ring(e: Easel) -> None:
    turned(e, "7.2,0 7.2,.5", texture=stones)
    places = sorted(arc(0, 6, 22, 337, 7), key=lambda p: -p.imag)
    for i, p in enumerate(places):
        if i == 4 and e.says("scales"):
            e.line(e.flat(points("0,.5 0,7.4 0,7 -2.4,7.3 2.4,6.7")), 1.2)
            for pan in (-2.4 + 3.6j, 2.4 + 3j):
                e.line(e.flat([pan - 1.1, pan + 3.7j, pan + 1.1]), 0.4)
                e.black(e.flat([pan + it for it in points("-1.2,0 -.6,-.6 .6,-.6 1.2,0")]))
        elif i == 4 and e.says("stair"):
            e.black(e.flat(ring(0.5j, 3, 12, 0.3)))
            for x in (-1.6, -0.8, 0, 0.8, 1.6):
                e.line(e.flat([x + 1.6j, x * 1.8 + e.about(6) * 1j]), 0.35)
        if e.says("posts"):
            turned(e, ".35,0 .3,4 .6,4.5 0,5.2", e.spot(p.real, p.imag, 0.5))
        else:
            column(e, e.spot(p.real, p.imag, 0.5), 5)
    for p in (
        points("0,11.4 -3.4,9.6 3.4,9.6 -3.8,7.4 3.8,7.4 0,8.4") if e.says("mistletoe") else ()
    ):
        e.claim(e.flat([p, p + 2.2j]))
        foliage(e, e.flat([p])[0], 6 * e.unit, 4.4 * e.unit)


def colonnade(e: Easel) -> None:
    """Columns that go down into the sea, or stand on a mound."""
    if is_wet := e.says("sea|water"):
        waterside(e, 3, 2, 9)
    else:
        mound(e, (0, 0, 0), 21, 2.8)
        stair(e, e.at(*e.spot(-1, -1)), e.at(z=2.6), 4, 2.4, 6)
    for i in range(4, -1, -1):
        for row in (1, 0) if is_wet else (0,):
            tall = 7.4 - i * 1.5 if is_wet else e.about(5.4, 0.3)
            at = (
                e.spot(i * 3.2 - 7 + row * 1.4, i * 1.4 + row * 4)
                if is_wet
                else e.spot(i * 2.4 - 4.8, 1, 2)
            )
            column(e, at, tall, tall > 5 or is_wet)


def ziggurat(e: Easel) -> None:
    with e.placed(turn=e.yaw - 22):
        for level in range(4):
            wide = 14 - level * 2.8
            block(e, (0, 0, level * 1.6), (wide, wide, 1.6), stones)
        e.black([e.at(p.real, p.imag, 6.4) for p in box(-1.5, -1.8, 3, 3.6)])
        stair(e, e.at(0, -8.4), e.at(0, -2.8, 6.4), 2.6, 2, 14)


def _chalk_horse(e: Easel) -> None:
    """Cut in the turf of a bank."""
    hill = smooth(points("1,0 3,5.6 9,7.4 15,5.6 17,0"))
    e.shape(e.flat(hill))
    e.shade([e.flat(hill)], DARK)
    horse = (
        "3.6,2.6 4.6,3.9 6,4.2 7.6,3.8 10,4 11.2,5.4 11.5,6 11.9,5.4 13.4,4.5 13.1,4 11.9,4.4 "
        "11.3,3.1 12.8,2.4 13.6,1.2 13.1,1 12.3,2 10.8,2.3 10.8,.7 10.2,.7 9.9,2.4 7.4,2.5 7,1.8 "
        "7.5,.7 6.9,.7 6.2,2 5.4,1.6 4.6,.7 4.1,1 5,2.1 5.7,2.7 5.6,3.6 4.8,3.3"
    )
    e.shape(e.flat(points(horse)), 0.4)


def post_shrine(e: Easel) -> None:
    """A little house on one post, or on piles."""
    if e.says("chalk horse"):
        _chalk_horse(e)
    if is_piled := e.says("piles|stilts"):
        waterside(e, 0, 0, 5.4)
    for x, y in ((-1.3, 1), (1.3, 1), (-1.3, -1), (1.3, -1)) if is_piled else ((0, 0),):
        pole(e, (x * 1.3, y * 1.3, 0), (x, y, 5.4), 0.4 if is_piled else 0.8)
    block(e, (0, 0, 5.2), (3.6, 3, 0.3))
    with e.placed(z=5.5, turn=90):
        opening(
            e, house(e, (2.2, 2.8, 2.6), boards, tiles, is_home=False)[2], 1.4, 0.2, 1.4, 2.3, 1.4
        )
    if e.says("hung"):
        hung(e, e.flat([-2.2 + 5j, 2.2 + 5j]), 0.9)
    for p in arc(0, 1, -50, 230, 11) if e.says("arrows") else ():
        root = complex(p.real * 1.2, 6.4 + p.imag * 2.4)
        tail = root + p * complex(2.6, e.build.uniform(-0.6, 0.6))
        e.line(e.flat([root, tail]), 0.5)
        e.line(e.flat([tail - (tail - root) * 0.2, tail]), 1.4)
