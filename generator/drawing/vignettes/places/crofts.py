"""Huts that are known by their footing, or by the work that lies about them."""

from generator.drawing.shapes import arc, points, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.nature import mound, plume, ripples, rubble, stone
from generator.drawing.vignettes.plants import foliage, tuft
from generator.drawing.vignettes.solids import block, hoop, pole, rope, slab, slack, turned
from generator.drawing.vignettes.surfaces import (
    Texture,
    boards,
    opening,
    stones,
    thatch,
    tiles,
    turf,
    worn,
)


def _hut(e: Easel, at: Spot, size: float, walls: Texture, roof: Texture) -> None:
    with e.placed(*at, turn=e.yaw - e.about(24, 0.25), size=size):
        front, end, _ = house(e, (4.4, 3, 2.2), walls, roof, 0.55, False)
        opening(e, front, 1.5, 0, 0.95, 1.6, 0)
        opening(e, front, 3.2, 0.8, 0.65, 0.65, 0)
        opening(e, end, 1.5, 1.2, 0.6, 0.7, 0)


def gorge_huts(e: Easel) -> None:
    """Strutted out from both walls, with ropes let down."""
    e.is_alone = True
    stone(e, e.flat(points("-12,0 -11,8 -10.4,13 -6.4,13.6 -5.6,11 -6.2,6 -5,0")), 0.6)
    stone(e, e.flat(points("5.4,0 6.6,4 6,9 6.8,11 10,10.4 11,5 12,0")), 0.6)
    for side, up in ((-1, 9.2), (1, 5.6)):
        for reach in (1.6, 3.8):
            pole(e, e.spot(side * 6.4, -1, up - 4 + reach / 3), e.spot(side * reach, -1, up), 0.36)
        for reach, long in ((1, 0.92), (2.3, 0.7), (3.4, 0.85)):
            x, end = side * reach, up * (1 - long)
            line = smooth([complex(x, up), complex(x + 0.3, up / 2), complex(x - 0.1, end)])
            rope(e, e.flat(line), 0.14)
            if long < 0.8:
                turned(e, ".4,0 .65,.9", e.spot(x - 0.1, 0, end - 0.9), mouth=0.8)
        with e.beside(side * 4, -1, up, turn=e.yaw - 14):
            block(e, (0, 0, 0), (6.2, 3.4, 0.35))
        _hut(e, e.spot(side * 4.3, -1, up + 0.35), 0.95, boards, thatch)


def split_block(e: Easel) -> None:
    """Its halves lean apart among the quarrymen's huts, and show the hollow."""
    e.is_alone = True
    stone(e, e.flat(points("-12.6,2.6 -12,9.4 -8,9.6 -7.8,8 -4,7.8 -3,2.6")), 0.8)
    stone(e, e.flat(points("3,2.6 4,6.8 8.6,7 8.8,8.4 12,8.2 13,2.6")), 0.8)
    for right, away in ((-8.6, 5), (8.8, 5)):
        _hut(e, e.spot(right, away), 1, stones, tiles)
    for side in (-1, 1):
        with e.beside(side * 0.5, -2, turn=e.yaw - 16, lean=side * 9):
            edge = points("0,0 4,0 4,7.6 0,7.6 .4,6.7 0,5.7 .3,4 0,2.2 .3,1.2")
            half = slab(
                e, [complex(p.real * side + (side < 0) * 0.3, p.imag) for p in edge], 3.6, worn
            )
            cup = [0.2 + 3.9j + complex(p.real * side, p.imag) for p in arc(0, 1.9, -90, 90)]
            pit = e.pen.roughen(half.on(cup), 0.25, 1)
            e.shape(pit, 0.9)
            e.shade([pit], DARK, fray=0)
            e.black([p + (half.at(0.2 + 4.4j) - p) * 0.3 for p in pit])
            e.lines(
                [
                    half.on([complex(side * u, 7.6), complex(side * u, 6.6)])
                    for u in (1.2, 2.2, 3.2)
                ],
                0.9,
            )
    block(e, e.spot(-7, -5), (2.4, 1.5, 1.2), worn)
    rubble(e, *e.spot(6.4, -6)[:2], 1.8, 5, 1.1)


def churn_huts(e: Easel) -> None:
    """On a knoll, with plunger churns standing out."""
    e.is_alone = True
    mound(e, e.spot(3, 8), 19, 4.4)
    _hut(e, e.spot(3.6, 8, 3.6), 0.85, stones, turf)
    _hut(e, e.spot(-5, 2), 1.45, stones, thatch)
    for right, away, size in ((1.2, -4, 1), (-9, -5, 0.8), (5.6, -7, 1.25)):
        with e.beside(right, away, size=size):
            staves = turned(e, "1,0 .62,2.6", texture=boards, mouth=0.4)
            for v in (0.4, 1.3, 2.2):
                e.line(hoop(staves, v), 1.1)
            pole(e, (0, 0, 2.5), (0.2, 0, 4.4), 0.2)
    turned(e, ".6,0 .8,1", e.spot(8.2, -7), boards, 0.8)


def tethered_huts(e: Easel) -> None:
    """Roped to stakes up the slope, as are the cabbages."""
    e.horizon, e.is_alone = 0.1, True
    hill = e.flat(smooth(points("-12,0 -7,1.4 7,11.4 9,12 10.6,6 13,0")))
    e.shape(hill, 0)
    e.line(hill, 1)
    e.shade([[*hill[11:], e.flat([8])[0]]], SHADE, -62, 2)
    for i in range(22):
        x = e.build.uniform(-7, 8)
        tuft(e, e.flat([complex(x, (x + 8) * 0.65 * (i % 7) / 7)])[0], e.unit * 0.8)
    for right, up in ((1.4, 6.2), (-6.4, 1.2)):
        with e.beside(right, 0, up - 1.3, turn=e.yaw - 24):
            block(e, (0, 0, 0), (4.4, 3, 1.3), stones)
        _hut(e, e.spot(right, 0, up), 0.95, stones, tiles)
        peg = complex(right + 5.4, up + 4.4)
        e.line(e.flat([peg - 0.9j, peg + 0.3 + 1.2j]), 1.8)
        for end in points("1.9,3.6 2.2,2"):
            rope(e, e.flat([complex(right, up) + end, peg + 0.2 + 0.7j]), 0.18)
    e.line(e.flat([6.6 + 4.4j, 6.8 + 6j]), 1.8)
    for head in points("0,.9 2.6,.4 5.2,.8"):
        post, end = e.flat([6.7 + 5.5j, head])
        e.line(slack(post, end, 0.04), 0.7)
        foliage(e, e.flat([head])[0], 1.9 * e.unit, 1.5 * e.unit)


def peat_stacks(e: Easel) -> None:
    """Beside a turf hut with curtains."""
    with e.beside(-4, 4, turn=e.yaw - 18):
        front = house(e, (9, 4.4, 3.6), turf, turf, 0.55, False)[0]
        opening(e, front, 4.5, 0, 1.3, 2.6, 0)
        for u in (1.9, 7.1):
            if front:
                e.black(front.on([u + p for p in points("-1.1,.8 1.1,.8 1.1,2.9 -1.1,2.9")]))
                for side in (-1, 1):
                    drape = points(".05,2.8 .3,2 .8,1.5 .6,.6 1.15,.6 1.15,2.8")
                    e.shape(front.on([complex(u + p.real * side, p.imag) for p in drape]), 0.5)
    for right, away, rows in ((7, 3, 7), (3.4, -6, 4)):
        with e.beside(right, away, turn=e.yaw - 22):
            for row in range(rows):
                count = (rows - row + 2) // 2 + (row < 2)
                for i in range(count):
                    at = ((i - (count - 1) / 2) * 1.3 + e.about(0.1, 1), 0, row * 0.75)
                    for skin in filter(None, block(e, at, (1.2, 2, 0.68))[:2]):
                        e.shade([skin.on([0, skin.width, skin.width + 0.68j, 0.68j])], DARK, fray=0)
    pole(e, e.spot(9, -6, 1), e.spot(9.5, -6, 3.8), 0.22)
    e.line(e.flat([9 + 3.75j, 10 + 3.6j], *e.spot(0, -6)), 1.4)
    e.shape(e.flat(points("8.5,0 9.2,0 9.4,1.3 8.7,1.4"), *e.spot(0, -6)))


def anchored_sod_houses(e: Easel) -> None:
    """Each door is roped to a boulder."""
    e.is_alone = True
    for right, away, size, side in ((-6.8, 12, 0.8, -1), (6.6, 8, 0.9, 1), (0.4, 0, 1.3, -1)):
        with e.beside(right, away, size=size):
            dome = turned(e, smooth(points("3,0 3,2.4 1.6,4 0,4.2")), texture=turf)
            e.lines([hoop(dome, v) for v in (0.6, 1.2, 1.8, 2.4)], 0.35)
            for p in points("-1.8,3.3 -.9,3.8 0,4 1,3.8 2,3.1"):
                tuft(e, e.flat([p])[0], e.unit * 0.9)
            opening(e, dome, 4.2, 0, 1.5, 2.3)
            weight = complex(side * 3.5, -2.3)
            boulder = points("-1.3,0 -1.4,1 -.4,1.8 .9,1.6 1.5,.7 1.4,0")
            stone(e, e.flat([weight + p for p in boulder]))
            tether = slack(dome.at(4.2 + 0.9j), e.flat([weight + 1.6j])[0], 0.16)
            if not e.is_sketch:
                e.pen.line(tether, 2.8 * e.weight, color="paper")
            e.line(tether, 1.2)
            e.line(e.flat(smooth([weight + p for p in (1.7j, -0.35 + 0.8j, -0.1j)])), 1.2)


def salt_sheds(e: Easel) -> None:
    """Smoking behind square ponds and heaps of salt."""
    e.horizon, e.is_alone, e.is_wet = 0.55, True, True
    for right, away, size in ((5.4, 10, 1), (-3.4, 8, 1.25)):
        plume(e, e.at(*e.spot(right, away, 3.6 * size)), 3.4, 3.6)
        _hut(e, e.spot(right, away), size, boards, boards)
    with e.placed(turn=e.yaw - 14):
        for x, y in ((-5, -1), (2, -1), (-5, -7), (2, -7)):
            block(e, (x, y, 0), (6.4, 5, 0.35))
            brine = [
                e.at(x + u, y + v, 0.35)
                for u, v in ((-2.8, -1.8), (-2.8, 1.8), (2.8, 1.8), (2.8, -1.8))
            ]
            e.line(brine[:3], 1.2)
            ripples(e, e.at(x, y + 0.9, 0.35), 4.4 * e.unit, 0.5 * e.unit, 0.8)
    for right, away, size in ((9.4, 2, 1), (7.6, -5, 0.8)):
        with e.beside(right, away, size=size):
            turned(e, "2.2,0 .4,2.4 0,2.6")
