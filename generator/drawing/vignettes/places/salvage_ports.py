"""Harbors of wreckage, false names, drowned spires and great tides."""

from generator.drawing.shapes import divide, points
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import block
from generator.drawing.vignettes.surfaces import (
    opening,
    seams,
    stones,
    tiles,
    worn,
)
from generator.drawing.vignettes.terrain import waterside


def _gable(e: Easel, x: float, y: float, z: float, size: float) -> None:
    with e.placed(x, y, z, turn=90, size=size):
        house(e, (3.6, 3.4, e.about(3.2)), worn, tiles)


def drowned_steeples(e: Easel) -> None:
    """Belfries stand out of the bay, below a town that has moved uphill."""
    waterside(e, 0, 0, 6)
    e.horizon = 0.55
    Side(e).rock("-13,3 -12.6,8 -10,8.4 -7.6,6 -4.6,4.4 -2.6,3", 0.85)
    for right, up in ((-11.2, 8), (-8.6, 6.2), (-11, 3.4), (-7, 3.2)):
        _gable(e, *e.spot(right, 0, up), 0.55)
    for right, up, size, lean in ((9.4, 2.4, 0.6, -8), (-2.2, 0.6, 0.7, -6), (4, -1.4, 1.05, 5)):
        with e.beside(right, 0, up, size=size):
            ripples(e, e.at(), e.unit * 5, e.unit * 1.2, 0.8)
            with e.placed(lean=lean):
                front, side, *_ = block(e, (0, 0, 0), (3.4, 3.4, 4.2), stones)
                for skin in (front, side):
                    opening(e, skin, 1.7, 0.4, 2, 3.2, 1.3)
                if front and not e.is_sketch:
                    top = front.at(1.7 + 2.8j)
                    form = points("0,0 .4,.2 .5,1 .8,1.5 -.8,1.5 -.5,1 -.4,.2")
                    e.shape([top + p * e.unit * 0.85 for p in form], 0.3)
                block(e, (0, 0, 4.2), (3.9, 3.9, 7), seams, 0.02)
                e.line([e.at(0, 0, 11), e.at(0, 0, 12.8)], 0.9)
                e.line([e.at(-0.6, 0, 12.2), e.at(0.6, 0, 12.2)], 0.9)


def towering_quay(e: Easel) -> None:
    """Small houses on a great wall, and long ladders down to boats that are heeled in the mud."""
    e.horizon = 0.2
    with e.placed(turn=e.yaw - 16):
        front = block(e, (0, 2, 0), (15, 4, 9.6), stones, 0.95)[0]
        if front:
            weed = [p + e.about(7.6, 0.06) * 1j for p in divide([0.3, 14.7], 0.5)]
            e.black(front.on([0.3 + 8.3j, *weed, 14.7 + 8.3j]))
        for x in (-5.4, -2.7, 0, 2.7, 5.4):
            _gable(e, x, 1.8, 9.6, 0.66)
        for x in (-5, 2.6):
            e.shape([e.at(x + u, y, z) for u, y, z in _LADDER_WAY], 0)
            with e.placed(x, size=1.2):
                ladder(e, (0, -1, 0), (0, 0, 8.6), 1.3)
    for right, heel, size in ((-8.4, 0.22, 1), (7.4, -0.2, 1.15)):
        s = Side(e, right - 1.8j, size * complex(1, heel))
        ripples(e, s.on([0])[0], e.unit * 8, e.unit * 0.8, 1.3)
        s.limb("0,1 0,7", 0.3, 0.18)
        e.line(s.on("-3,2.2 0,6.6 3.2,2.4"), 0.4)
        s.black("-3.2,2.1 0,2.3 3.3,2.3 0,.8", 0)
        s.mass("-2.4,0 2.2,0 3.1,1 3.5,2.5 2,1.7 0,1.4 -2,1.6 -3.4,2.3 -3.1,1", 0.5, 0)
        s.stroke("-3,1.3 0,.5 3,1.4")


_LADDER_WAY = ((0, -1.2, 0), (1.56, -1.2, 0), (1.56, 0, 10), (0, 0, 10))
