"""Villages whose cottages show what they fear: shutters, blind walls, cages and door flaps."""

from generator.drawing.shapes import box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import cottage, fence, house, steeple
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.plants import oak, tuft
from generator.drawing.vignettes.props import boat, ladder
from generator.drawing.vignettes.solids import block, chain, face, slack
from generator.drawing.vignettes.surfaces import (
    Skin,
    opening,
    stones,
    thatch,
    tiles,
    timbering,
    worn,
)
from generator.drawing.vignettes.terrain import perch, waterside


def blind_cottages(e: Easel) -> None:
    """Seen from the sea, to which they show no window."""
    waterside(e, 0, 0, 12)
    perch(e, 8.4, 2.2)
    for right, turn, tall in ((-6.2, -18, 2.6), (6.2, -24, 2.4), (0, -60, 3.4)):
        with e.beside(right, 0, 2.2, turn=e.yaw + turn):
            house(e, (4.2, 3.2, tall), worn, _slates, 0.6, False)
            block(e, (1.5, 0, tall + 1.5), (0.7, 0.7, 1.4))
    boat(e, e.spot(6, -7), 0.65)


def _slates(e: Easel, skin: Skin) -> None:
    tiles(e, skin)
    e.shade([skin.on(box(0, 0, skin.width, skin.height))], DARK)


def _shutter(e: Easel, skin: Skin | None, u: float, v: float, wide: float, tall: float) -> None:
    if not skin or e.is_sketch:
        return
    e.black(skin.on(box(u - wide / 2, v, wide, tall)))
    for up in (v + 0.2, v + tall - 0.2):
        for p in skin.on(divide([complex(u + side * wide * 0.34, up) for side in (-1, 1)], 0.4)):
            e.pen.line([p, p + 0.06], round(e.unit * 0.13, 1), color="paper")
    for side in (-0.58, 0.58):
        bar = skin.on([complex(u - side * wide, v + 0.3), complex(u + side * wide, v + tall - 0.3)])
        e.pen.line(bar, round(e.unit * 0.16 + 0.6, 1))
        e.pen.line(bar, round(e.unit * 0.16, 1), color="paper")


def shuttered_cottages(e: Easel) -> None:
    """Squat and buttressed, with barred iron at every opening."""
    e.is_alone = True
    for right, away, size in ((6, 7, 0.75), (-2.6, 0, 1)):
        with e.beside(right, away, size=size, turn=e.yaw - 26):
            front, gable, _ = house(e, (7.4, 4.4, 3.3), None, tiles, 0.45, False)
            for u, v, tall in ((1.5, 1, 1.5), (3.7, 0, 2.5), (5.9, 1, 1.5)):
                _shutter(e, front, u, v, 1.4, tall)
            _shutter(e, gable, 2.2, 1.4, 1.7, 1.7)
            for x in (-3.8, 3.8):
                block(e, (x, -2.3, 0), (1.1, 1.1, 2.7), stones, 0.5)
            block(e, (-2, 0, 4.9), (1.3, 1, 1.4), stones)


def trodden_ring(e: Easel) -> None:
    """A round trench worn in the green."""
    e.horizon, e.is_alone = 1, True
    with e.beside(0, 12, size=0.8):
        steeple(e, e.spot(-3.4, 2), 2.2, 6.6)
        for right, away in ((-8.6, 0), (2.4, 1), (8.8, -1)):
            cottage(e, *e.spot(right, away)[:2])
    with e.beside(0, -2):
        lip = e.flat([p * e.about(1, 0.05) for p in ring(0, 8.4, 28, 0.3)[:-1]])
        e.shape(lip, 0.7)
        e.shade([lip], DARK, 85)
        green = e.flat([p * e.about(1, 0.06) for p in ring(0.2j, 6, 22, 0.25)[:-1]])
        e.black([p + 0.7j * e.unit for p in green])
        e.shape(green, 0.6)
        for p in green[::2]:
            tuft(e, p, e.unit * 0.6)
        for p in e.flat([*ring(0.3j, 3.6, 7, 0.2), *ring(-0.2j, 8.8, 17, 0.3)]):
            tuft(e, p + e.pen.shake(1), e.unit * 0.7)


def _birdcage(e: Easel, hook: complex, drop: float, size: float) -> None:
    top = hook - drop * 1j
    e.line(e.flat([hook, top]), 0.7)
    rib = smooth(points("0,0 .8,-.2 1,-1 1,-2.3"), 1)
    hoops = [[top + complex(p.real * x, p.imag) * size for p in rib] for x in (-1, -0.4, 0.4, 1)]
    e.shape(e.flat(hoops[0] + hoops[-1][::-1]), 0.9)
    e.lines([e.flat(it) for it in (*hoops, [top, top - 2.3j * size])], 0.5)
    e.line(e.flat([top + p * size for p in points("-1,-1.1 0,-1.25 1,-1.1")]), 0.6)
    e.black(e.flat([top + p * size for p in box(-1.15, -2.5, 2.3, 0.35)]))


def birdcage_cottage(e: Easel) -> None:
    """Wicker cages hang from its gables, and its ladder is chained."""
    e.is_alone = True
    e.claim(e.flat([-4, 10.6j, 4]))
    if not e.is_sketch:
        oak(e, e.at(*e.spot(0.6, 4)), 9.6 * e.unit, 1.2)
    with e.beside(0, 0, turn=e.yaw - 16):
        house(e, (6, 3.6, 3.4), timbering, thatch)
        ladder(e, (1.4, -3.2, 0), (1.4, -2.2, 3.8), 0.9)
        chain(e, slack(e.at(0.8, -2.6, 1.9), e.at(3, -2.6, 1.9), 0.4))
    for side in (-1, 1):
        e.line(e.flat([side * 3.3 + 4.6j, side * 8.6 + 5.8j]), 0.6 + e.unit * 0.12)
        _birdcage(e, side * 5.2 + 5j, 1.1, 0.85)
        _birdcage(e, side * 8 + 5.7j, e.about(0.7, 0.4), 1.15)


def flap_doors(e: Easel) -> None:
    """Thatched houses with a flap in each door, behind a field of broken stalks."""
    e.is_alone = True
    for right, away, size in ((6.4, 8, 0.7), (-2.6, 2, 1)):
        with e.beside(right, away, size=size, turn=e.yaw - 24):
            front, gable, _ = house(e, (6.4, 4, 3.8), worn, thatch, 0.7, False)
            for skin, u in ((front, 0.9), (front, 5.5), (gable, 2)):
                opening(e, skin, u, 1.7, 0.8, 0.9, 0)
            if front:
                e.shape(front.on(box(2.1, 0, 2.2, 3.1)), 1.2)
                e.lines([front.on([u + 1.7j, u + 3.1j]) for u in (2.65, 3.2, 3.75)], 0.5)
                e.black(front.on(box(2.35, 0, 1.7, 1.7)))
            face(e, [(-0.85, -3.2, 0.9), (0.85, -3.2, 0.9), (0.85, -2, 1.7), (-0.85, -2, 1.7)])
    for row in (0, -3.5, -7):
        for a, b in ((-10.6, -7), (2.4, 10.4)):
            furrow = e.flat([a, (a + b) / 2 + 0.1j, b], *e.spot(row / 9, row))
            e.swell(furrow, 0.3, 1.4, 0.3)
        for right in (-10, -8.8, -7.6, 3, 4.3, 5.6, 6.9, 8.2, 9.5):
            tall, droop = e.about(1.4, 0.25), e.build.choice((-1, 1, 1))
            bend = [0, 0.1 + tall * 1j, droop * 0.55 + tall * 0.8j, droop * 0.7 + tall * 0.35j]
            stalk = e.flat(bend, *e.spot(right + row / 9, row))
            e.line(smooth(stalk, 1), 0.7)
            e.swell(stalk[2:], 0.6, e.unit * 0.36, 0.5)


def scorched_chimney(e: Easel) -> None:
    """One black stack in a neat row."""
    for right in (-7, 7):
        with e.beside(right, 3, turn=e.yaw - 20, size=0.9):
            house(e, (4.4, 3.2, 2.5), timbering, tiles)
    with e.beside(-0.4, 0, turn=e.yaw + 70):
        gable = house(e, (4.4, 4.8, 3), None, tiles, 0.6, False)[2]
        for u in (0.7, 4.1):
            opening(e, gable, u, 1.1, 0.65, 0.9, 0)
    with e.beside(-1.2, -2.6, turn=e.yaw - 20):
        soot = "-.9,2 -1.6,3.6 -1,3.4 -1.5,4.8 0,5.6 1.7,4.6 1.2,3.6 1.8,3.6 1,2"
        e.shade([e.flat(points(soot))], DARK)
        block(e, (0, 0, 0), (2, 1, 3.2), stones, 0.7)
        stack = "-.7,3 -.7,7.6 -.95,7.7 -.95,8.4 -.4,8.1 0,8.5 .4,8 1.1,8.3 1.1,7.7 .85,7.6 .85,2.6"
        e.black(e.flat(points(stack)))
        for i in range(0 if e.is_sketch else 7):
            joint = complex(-0.5 + i % 2 * 0.35, 3.5 + i * 0.6)
            e.pen.line(e.flat([joint, joint + 0.6]), 0.4, color="paper")
        for spark in points("-1.3,9.4 -.4,10.2 .5,9.4 1.5,10.3 2,9"):
            e.line(e.flat([spark, spark + (spark - 8j) * 0.25]), 0.8)
    with e.beside(0, -6, turn=e.yaw - 4):
        fence(e, -9.6 + 0j, -3.4 + 0j)
        fence(e, 2.4 + 0j, 9 + 0j)
