"""Towns that are known by what rises over their roofs: nests, flags, bridges or a gate."""

from generator.drawing.shapes import arc, box, points, ring
from generator.drawing.vignettes.buildings import crenels, house, keep, steeple, wall
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.skyline import street, town_wall
from generator.drawing.vignettes.solids import face, pole, slab, turned
from generator.drawing.vignettes.surfaces import (
    arched,
    boards,
    opening,
    stones,
    surround,
    tiles,
    timbering,
)
from generator.drawing.vignettes.terrain import gorge

_GLOVE = (
    "-.6,0 .6,0 .35,-.8 .5,-1.5 .5,-2.3 .33,-2.3 .28,-1.65 .22,-2.55 .03,-2.55 0,-1.7 -.1,-2.45 "
    "-.28,-2.4 -.28,-1.35 -.6,-1.8 -.76,-1.68 -.35,-.8"
)


def _gabled(e: Easel, right: float, away: float, tall: float, pitch: float = 0.85) -> complex:
    """A house end on. Gives its peak, on the paper."""
    with e.beside(right, away, turn=e.yaw + 66):
        gable = house(e, (3.4, 3.8, tall), e.build.choice((timbering, stones)), tiles, pitch)[2]
        return gable.at(1.9 + gable.height * 1j) if gable else e.at(z=tall)


def _from(e: Easel, at: complex, size: float = 1, flip: int = 1) -> Side:
    """For drawing side on, about a point on the paper."""
    own = (at - e.at()).conjugate() / e.unit
    return Side(e, complex(own.real * flip, own.imag), size, flip)


def stork_town(e: Easel) -> None:
    for right, away, tall in ((-2.6, 7, 6.6), (7.2, 3, 4.6), (-7.2, 2, 4), (2.4, 2, 4.6)):
        nest = _from(e, _gabled(e, right, away, tall), 1.2)
        e.shape(nest.on(ring(0.1j, 1.9, 12, 0.16)), 0.9)
        e.shape(heap := nest.loop("-1.2,.1 -1.7,1.2 0,1.4 1.7,1.2 1.2,.1"), 0.5)
        e.shade([heap], SHADE, 15)
        for x in (-0.5, 0.1, 0.6):
            e.shape(nest.on(ring(x + 1.45j, 0.27, 8, 1.3)), 0.5)
        for _ in range(0 if e.is_sketch else 16):
            at, way = complex(e.any(-1.3, 1.3), e.any(0.3, 1.2)), complex(0.8, e.any(-0.4, 0.4))
            e.lines([nest.on([at - way, at + way])], 0.5)
    town_wall(e)


def _banner(e: Easel, foot: complex, size: float, is_black: bool, flip: int = 1) -> Side:
    flag = _from(e, foot, size, flip)
    e.line(flag.on("0,0 0,3.2"), 0.8)
    cloth = flag.on("0,3.1 1,3.4 2,2.8 3,3.1", 2) + flag.on("2.9,1.5 2,1.2 1,1.8 0,1.5", 2)
    if is_black:
        e.black(cloth)
    else:
        e.shape(cloth, 0.9)
        e.shade([flag.on("1.2,3.1 1.9,3 1.9,1.4 1.2,1.6")], DIM, 85)
    return flag


def flag_town(e: Easel) -> None:
    """A black flag or a white at every gable."""
    for right in (-9, 10.4):
        steeple(e, e.spot(right, 11), 1.6, 7)
    for i, (right, away, tall) in enumerate(
        ((-2.6, 6, 7), (2, 5, 6.4), (6.2, 2, 4.6), (-6.8, 2, 5))
    ):
        _banner(e, _gabled(e, right, away, tall, 0.7), 1.15, i % 2 == 0)
    town_wall(e)


def two_flag_town(e: Easel) -> None:
    """A wall across a pass, with a gate tower for each of two kings."""
    with e.beside(0, 3):
        gorge(e, 9.6, 8.6, 4.4)
    street(e, (-2.2, 2.2), 6, 2.6)
    with e.beside(0, -3, turn=e.yaw - 12):
        wall(e, (-11, 0, 0), crenels(22, 4.2))
        for side in (-1, 1):
            opening(e, keep(e, (side * 6, -1, 0), 3.6, 7), 1.8, 0, 2, 2.8, 1.2)
        tops = {side: e.at(side * 6, -1, 8.4) for side in (-1, 1)}
    for side, top in tops.items():
        flag = _banner(e, top, 1.7, side < 0, side)
        if side < 0:
            e.shape(flag.on(".8,1.9 2.1,1.8 2.3,2.7 1.8,2.3 1.5,2.9 1.1,2.35 .7,2.8"), 0)
        else:
            flag.black(
                "0,2.1 1.2,2.2 1.2,1.6 1.7,1.5 1.7,2.1 "
                "2.95,2 2.95,2.5 1.7,2.55 1.7,3 1.2,3.15 1.2,2.65 0,2.55",
                0,
            )


def glove_town(e: Easel) -> None:
    street(e, (-8.4, 8.4, -4.4, 4.6), 8, tall=3.2)
    turned(e, "1.2,0 1.1,.6", e.spot(0, -1), stones)
    pole(e, e.spot(0, -1, 0.6), e.spot(0, -1, 11), 0.36)
    turned(e, arc(0.35j, 0.35, -70, 89, 4), e.spot(0, -1, 11))
    with e.beside(0, -1, 10.7):
        glove = Side(e, 0.9 - 0.5j, 0.9 + 0.3j)
        e.line([e.at(), *glove.on("0,0")], 0.6)
        e.shape(glove.on("-.9,0 .9,0 .9,-2.9 -.9,-2.9"), 0)
        glove.black(_GLOVE, 0)
        e.shape(glove.on("-.6,0 .6,0 .35,-.7 -.35,-.7"), 0.6)
    for right, away in ((-9, -1), (9, -1), (-4, -4), (4.4, -4)):
        with e.beside(right, away, turn=e.yaw - 18):
            front = house(e, (3.6, 2.6, 3), boards, tiles, 0.5, False)[0]
            opening(e, front, 1.8, 0.9, 2.8, 1.2, 0)
            hem, head = (-2.6, 1.9), (-1.3, 2.9)
            if awning := face(e, [(-2, *hem), (2, *hem), (2, *head), (-2, *head)]):
                for u in (0.45, 1.35, 2.25, 3.15):
                    e.black(awning.on(box(u, 0, 0.42, awning.height)))


def bridged_town(e: Easel) -> None:
    """Its people go from roof to roof, and leave the ground to whatever comes through."""
    for left in (-6.2, 1.8):
        with e.beside(left, 9, 9.4, turn=e.yaw):
            deck = arc(2.2 - 3j, 4.1, 126, 54, 6)
            slab(e, deck + [p + 0.4j for p in deck[::-1]], 1, boards)
            e.line([e.at(p.real, 0, p.imag + 1.3) for p in deck], 0.8)
            for p in deck:
                e.line([e.at(p.real, 0, p.imag + up) for up in (0.4, 1.3)], 0.5)
    for right in (-8, 0, 8):
        with e.beside(0, 0, 4 * (not right)):  # The middle one leaves the gateway clear.
            _gabled(e, right, 9, 10 if right else 6, 0.6)
    with e.beside(0, -5, turn=e.yaw - 10):
        gap = arched(0, 0, 7.8, 8.8)
        e.shape([e.at(p.real, 0, p.imag) for p in gap], 0)
        e.line([e.at(x, 0, 2.4) for x in (-3.9, 3.9)], 0.35)
        wall(e, (-13, 0.4, 0), crenels(8, 7))
        top = [p - 5.2 for p in crenels(10.4, 10.6)]
        surround(e, slab(e, [-5.2, gap[0], *gap[:1:-1], gap[1], 5.2, *top], 1.8, stones), gap)
        wall(e, (5.2, 0.4, 0), crenels(7.8, 7))
        for side in (-1, 1):
            e.swell(
                [e.at(side * 3.6, -4), e.at(side * 2.2), e.at(side * 0.4 + 0.6, 0, 2.4)], 0.6, 0.2
            )


def great_gate(e: Easel) -> None:
    """Far taller than the houses, and standing open."""
    street(e, (-9.6, 9.6, -6, 6.4), 5, tall=3.4)
    with e.beside(0, 16, size=0.5, turn=e.yaw - 12):
        slab(e, [-4.6, 4.6, 4.6 + 13j, -4.6 + 13j], 1, stones, [arched(0, 0.02, 5, 10, 1.2)])
    with e.beside(0, -4, turn=e.yaw - 12):
        wall(e, (-12, 0.6, 0), crenels(8, 3.4))
        with e.placed(-4.8):
            slab(e, [0, 9.6, *crenels(9.6, 13.6)], 1.6, stones, [arched(4.8, 0.02, 6, 11, 1.2)])
        wall(e, (4.8, 0.6, 0), crenels(7.4, 3.4))
        for side in (-1, 1):
            with e.placed(side * 3.1, -0.1, turn=-38 if side > 0 else 38):
                leaf = [
                    complex(p.real * side, p.imag) for p in points("0,0 3,0 3,10.4 1.2,9.6 0,7.6")
                ]
                door = slab(e, leaf, 0.3, boards)
                for v in (1.4, 4.2, 7):
                    e.line(door.on([v * 1j, side * 3 + v * 1j]), 1.3)
