"""Farms that are known by the gear in their yards."""

from itertools import pairwise

from generator.drawing.shapes import box, divide
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.solids import hoop, turned
from generator.drawing.vignettes.surfaces import (
    stones,
    worn,
)


def _churn(e: Easel, right: float, away: float) -> None:
    with e.beside(right, away):
        skin = turned(e, "1.3,0 1.3,2.6 .7,3.5 .7,4 1,4.4", texture=worn, mouth=0.8)
        for v in (0.4, 2.5):
            e.line(hoop(skin, v), 1)
        for side in (-1, 1):
            e.line(Side(e, flip=side).on(".75,3.8 1.6,3.7 1.3,2.7", 1), 1)


def _icicles(e: Easel, a: complex, b: complex, tall: float) -> None:
    for p, q in pairwise([] if e.is_sketch else divide([a, b], max(2.2, e.unit * 0.55))):
        e.shape([p, q, (p + q) / 2 + tall * e.any(0.4, 1.2) * e.unit * 1j], 0.4)


def frosted_dairy(e: Easel) -> None:
    """Milk cans and cheeses by a cattle rail, with icicles on rail and eave."""
    s, e.is_alone, e.horizon = Side(e), True, 0.1
    with e.beside(3.6, 5, turn=e.yaw - 16):
        front = house(e, (9, 4.4, 4), stones, worn, 0.55)[0]
        if front:
            e.black(front.on(box(0, 2.3, 9, 1.3)))
        _icicles(e, e.at(-4.8, -2.55, 3.6), e.at(4.8, -2.55, 3.6), 1.4)
    for up in (1.9, 4):
        s.limb([-11.6 + up * 1j, -1.6 + up * 1j], 0.45, 0.45)
        left, right = s.on([complex(x, up - 0.2) for x in (-11, -2.4)])
        _icicles(e, left, right, 1.1)
    for x in (-11, -6.6, -2.2):
        s.limb([x, x + 4.9j], 0.6, 0.55)
    for right, away in ((-4.6, -7), (-1.8, -9)):
        with e.beside(right, away, size=0.85):
            _churn(e, 0, 0)
    for right, up in ((5, 0), (8.4, 0), (6.7, 1.1)):
        turned(e, "1.4,0 1.6,.3 1.6,.8 1.4,1.1", e.spot(right, -7, up))
