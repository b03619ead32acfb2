"""Stockaded towns that are known by their pales, or by what stands in and round them."""

from generator.drawing.shapes import arc, box, divide, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, plume, smoke
from generator.drawing.vignettes.skyline import street
from generator.drawing.vignettes.solids import beam, block, slab, turned, wheel
from generator.drawing.vignettes.surfaces import (
    Skin,
    boards,
    opening,
    stones,
    tiles,
    turf,
    worn,
)


def lance_town(e: Easel) -> None:
    """Its stockade is of lances, some with their pennons."""
    street(e, (-6.6, 6.6, -2.2, 2.2), 5, 0.4)
    e.black(e.flat(box(-1.3, 0, 2.6, 3), *e.spot(0, -5)))
    for i in sorted(range(-19, 20), key=lambda i: -abs(i)):
        if abs(i) < 3:
            continue
        with e.beside(i * 0.56, i * i / 60 - 5):
            is_flown = i % 5 == 0 or abs(i) == 19
            tall = e.about(11.4, 0.12) if is_flown else e.about(4.6, 0.14)
            lance = Side(e, 0, complex(1, -i * 0.004 + e.build.uniform(-0.02, 0.02)))
            e.cast_flat([0.4, 4j], 0, 0)
            e.shape(lance.on([-0.24, 0.24, 0.08 + tall * 1j, -0.08 + tall * 1j]), 0.5)
            head = lance.moved(tall * 1j)
            head.black("0,-.2 .24,.25 0,1.2 -.24,.25", 0)
            if is_flown:
                pennon = head.on("0,-.3 1,-.1 2.6,-.7 1.5,-.85 2.3,-1.4 .9,-1.2 0,-1.4")
                if i % 2:
                    e.black(pennon)
                else:
                    e.shape(pennon, 0.6)
    for side in (-1, 1):
        for up in (1, 2.8):
            e.line([e.at(*e.spot(side * i * 0.56, i * i / 60 - 5, up)) for i in range(3, 20)], 0.9)


def _pales(e: Easel, away: float = 0, high: float = 3.6, reach: int = 14, jog: float = 0.1) -> None:
    """The near half of a stockade. A negative `reach` makes it the far half."""
    for i in sorted(range(-abs(reach), abs(reach) + 1), key=lambda i: -abs(i)):
        tall, at = e.about(high, jog), e.spot(i * 0.7, away + i * i / reach / 3.5)
        log = [-0.35, complex(-0.35, tall - 0.6), tall * 1j, complex(0.35, tall - 0.6), 0.35]
        e.cast_flat(log, *at)
        e.shape(e.flat(log, *at), 0.5)
        e.shade([e.flat([0.1, *log[2:]], *at)], SHADE, 35, 0)
        e.shade([e.flat(log, *at)], DARK * e.says("bog oak|tarred"), 80, 0)
    if reach > 0:
        e.black(e.flat(box(-1, 0, 2, high * 0.75), *e.spot(0, away)))


def kennel_town(e: Easel) -> None:
    e.horizon = 0.55
    _pales(e, 22, 3, -18)
    street(e, (-6.6, 6.6, -2.2, 2.2), 19, tall=3)
    for right, away in ((-9.6, 7), (9.6, 7), (0, 6), (-4.8, 1), (4.8, 1)):
        with e.beside(right, away, turn=e.yaw + 62, size=0.9):
            if gable := house(e, (3, 2.8, 1.9), boards, tiles, 0.6, False)[2]:
                opening(e, gable, 1.4, 0, 1.5, 1.9)
                for side in (-1, 1):
                    curl = arc(
                        1.4 + side * 0.45 + (gable.height + 0.5) * 1j,
                        0.45,
                        90 + side * 150,
                        90 - side * 120,
                        7,
                    )
                    e.line(gable.on(curl), 0.9)
    _pales(e, -10, 2.6, 18)


def wagon_town(e: Easel) -> None:
    """With its furniture loaded, ready to leave."""
    street(e, (-6.6, 6.6, -2.2, 2.2), 8, 1)
    _pales(e)
    for side in (-1, 1):
        with e.beside(side * 10.4, -10, turn=e.yaw - 16, size=1.2):
            beam(e, (-side * 2.6, 0, 1.5), (-side * 5.2, 0, 0.1), 0.22)
            with e.placed(side * 1.2, 0, 2.4):
                press = slab(e, box(-1, 0, 2, 3)[:-1], 1, worn)
                for v in (0.3, 1.2, 2.1):
                    e.line(press.on(box(-0.75, v, 1.5, 0.65)))
                    e.black(press.on(ring((v + 0.33) * 1j, 0.12, 5)))
                e.line(press.on([-1.2 + 3j, 1.2 + 3j]), 1.2)
            with e.placed(-side * 1.4, -0.4, 2.4):
                chair = points(
                    "-.8,0 -.55,0 -.55,.9 .55,.9 .55,0 .8,0 .8,2.8 .55,2.8 .55,1.2 -.8,1.2"
                )
                e.shape([e.at(p.real, 0, p.imag) for p in box(-1.1, 0, 2.2, 3)], 0)
                slab(e, chair, 0.7)
            with e.placed(0, -0.9, 1.3):
                slab(e, points("-2.7,0 2.7,0 3,1.3 -3,1.3"), 0.2, boards)
            for x in (-1.7, 1.7):
                with e.placed(x, -1.3, 1.1):
                    wheel(e, 1.1, 8, 0.2)


def furnace_town(e: Easel) -> None:
    e.is_stormy = True
    for right, away in ((-8.6, 10), (-3, 14), (2.6, 14), (8.4, 10)):
        _furnace(e, right, away, 6)
    for right in (-5.8, 0, 5.8):
        with e.beside(right, 6, turn=e.yaw - 24):
            house(e, (4.4, 3.4, 2.8), boards, turf)
    for right in (-9, -3, 3.4, 9):
        _furnace(e, right, 1, 4)
    _pales(e, -8, 2.6, 17)


def _furnace(e: Easel, right: float, away: float, tall: float) -> None:
    with e.beside(right, away):
        plume(e, e.at(z=tall + 0.4), tall * 0.9, tall * 0.66 * (away > 1) + 1.4)
        skin = turned(
            e, [1.6, complex(1.3, tall * 0.45), complex(0.6, tall)], texture=stones, mouth=0.8
        )
        opening(e, skin, 2.2, 0.5, 0.9, 1.3)
        fire(e, (0, 0, tall), 1.2, 1.6)


def _logs(e: Easel, skin: Skin) -> None:
    for p in divide([0, skin.height * 1j], max(0.55, 2.2 / e.unit)):
        e.line(skin.on([p, p + skin.width]), 0.7)


def false_fronts(e: Easel) -> None:
    """Log houses, each behind a flat front of columns."""
    for right, away, size in ((0, 11, 1.2), (-7.4, 3, 1), (7.8, 2, 1)):
        with e.beside(right, away, turn=e.yaw + (58 if right >= 0 else 112), size=size):
            house(e, (7, 4.6, 4.4), _logs, boards, 0.5, False)
            e.black(e.flat(ring(0, 0.5, 6, 0.5), 1, 0, 6.6))
            smoke(e, e.at(1, 0, 6.8), 4, 0.6)
            with e.placed(-3.9, turn=-90):
                front = slab(e, points("-2.9,0 2.9,0 2.9,5.4 3.3,5.4 0,7.4 -3.3,5.4 -2.9,5.4"), 0.2)
        e.shade([front.on(box(-2.5, 0.4, 5, 4.4))], DARK, fray=0)
        for u in (-2.3, -0.85, 0.85, 2.3):
            e.shape(front.on(box(u - 0.3, 0.4, 0.6, 4.2)), 0.5)
            e.shape(front.on(box(u - 0.48, 4.5, 0.96, 0.3)), 0.5)
        e.line(front.on([-3.3 + 5.4j, 3.3 + 5.4j]), 1.1)
        e.line(front.on(points("-2.1,5.7 2.1,5.7 0,6.95 -2.1,5.7")), 0.45)
    _pales(e, -9, 2.5, 18)


def barn_town(e: Easel) -> None:
    """A few houses, each big enough to winter a street."""
    for right, away, size in ((6, 9, 0.9), (-4.4, 4, 1)):
        with e.beside(right, away, turn=e.yaw + 62, size=size):
            gable = house(e, (9, 9, 4.4), boards, tiles, 0.7, False)[2]
        for u, v in ((1.5, 2.6), (4.5, 2.6), (7.5, 2.6), (3.2, 5.2), (5.8, 5.2), (4.5, 7.6)):
            if gable:
                e.shape(shutters := gable.on(box(u - 0.7, v, 1.4, 1.3)), 0.9)
                e.shade([shutters], SHADE, 0, 0)
                e.line(gable.on([complex(u, v), complex(u, v + 1.3)]), 0.9)
    _pales(e, -8, 2.7, 17)


def wheeled_church(e: Easel) -> None:
    """With a house going up beside it."""
    _pales(e, 15, 3.6, -18)
    street(e, (-9, 3), 11, tall=3.4)
    with e.beside(8.4, 0, turn=e.yaw - 26):
        for y in (1.6, -1.6):
            for x in (-2.4, 0, 2.4):
                beam(e, (x, y, 0), (x, y, 3.6), 0.26)
                beam(e, (x, y, 3.6), (x, 0, 6), 0.22)
            beam(e, (-2.6, y, 3.6), (2.6, y, 3.6), 0.26)
            beam(e, (-2.4, y, 1.8), (-0.8, y, 3.6), 0.2)
        beam(e, (-2.6, 0, 6), (2.6, 0, 6), 0.26)
    with e.beside(-2.4, -4, turn=e.yaw - 18):
        e.black([e.at(p.real, -1.6, p.imag) for p in box(-4.6, 0.9, 9, 0.9)])
        for skin in block(e, (-3.6, 0, 1.7), (2.4, 3, 7.4), boards)[:2]:
            opening(e, skin, 1.2, 5.4, 0.9, 1.5, 1.4)
        block(e, (-3.6, 0, 9.1), (2.9, 3.4, 4), tiles, 0.02)
        with e.placed(1, 0, 1.7):
            nave = house(e, (6.8, 3.6, 3.4), boards, tiles, 0.8, False)[0]
        for u in (1.3, 3.4, 5.5):
            opening(e, nave, u, 1.2, 0.8, 1.7, 1.5)
        for x in (-3.4, 0, 3.4):
            with e.placed(x, -2.3, 1.3):
                e.shape([e.at(p.real, 0, p.imag) for p in ring(0, 1.3, 12)], 0)
                wheel(e, 1.3, 8, 0.25)
    _pales(e, -16, 2.2, 18)


def pelt_town(e: Easel) -> None:
    """Its stockade is of hides, laced into frames."""
    street(e, (-6.6, 6.6, -2.2, 2.2), 6, 1, 5)
    hide = points("0,1.3 .4,1 1.1,1.3 .75,.4 .75,-.4 1.15,-1.3 .4,-1 0,-1.3")
    hide += [-p.conjugate() for p in hide[-2:0:-1]]
    e.black(e.flat(box(-1.2, 0, 2.4, 3), *e.spot(0, -4)))
    for right in (-9.6, 9.6, -6.2, 6.2, -2.8, 2.8):
        with e.beside(right, right**2 / 30 - 5):
            e.cast_flat([1.6, 4j], 0, 0)
            e.shape(e.flat(box(-1.55, 0, 3.1, 3.9)), 0)
            e.shape(skin := e.flat([p + 2.2j for p in hide]), 0.6)
            e.shade([skin], e.build.choice((SHADE, DARK)), 80, 0)
            e.lines([e.flat([p + 2.2j, p * 1.3 + 2.2j]) for p in hide if abs(p) > 1.2], 0.5)
            for side in (-1, 1):
                e.line(e.flat([side * 1.55, side * 1.55 + 4.5j]), 1.1)
                e.line(e.flat([x + (2.2 + side * 1.7) * 1j for x in (-1.7, 1.7)]), 0.9)
