"""Inns and small castles, each with one thing that a traveler remembers."""

import cmath
import math

from generator.drawing.shapes import arc, box, points
from generator.drawing.vignettes.buildings import crenels, flag, house, tower
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound
from generator.drawing.vignettes.props import boat, stake
from generator.drawing.vignettes.solids import beam, block, pole, slab
from generator.drawing.vignettes.surfaces import (
    boards,
    opening,
    planks,
    stones,
    thatch,
    tiles,
    timbering,
)
from generator.drawing.vignettes.terrain import waterside


def _signboard(e: Easel, right: float, away: float, up: float = 0) -> None:
    """On its post, with a tankard painted on it."""
    with e.beside(right, away, up):
        s = Side(e)
        s.limb("-.3,4.7 2.7,4.7", 0.26, 0.22)
        s.limb("0,0 0,5.2", 0.34, 0.28)
        e.lines([s.on([x + 4.6j, x + 4.2j]) for x in (0.9, 2.2)], 0.6)
        e.shape(s.on(box(0.6, 2.5, 1.9, 1.75)))
        s.black(box(1, 2.85, 0.8, 1.05), 0)
        e.line(s.on(arc(1.8 + 3.4j, 0.35, -90, 90, 4)), 0.7)


def cracked_motte(e: Easel) -> None:
    """Fresh masonry on a mound, split from the gate to the top of its turret."""
    mound(e, (0, 0, 0), 24, 4.6)
    with e.placed(0, 0, 3.7, turn=e.yaw - 14):
        tower(e, (-5, 0.6, 0), 1.3, 5.4, False)
        top = [*(p + 5.4 for p in crenels(3.6, 9.6)), *crenels(5.4, 6.4)]
        with e.placed(-4, -1):
            front = slab(e, [0, 9, *top], 3, stones)
            opening(e, front, 2.8, 0, 2.4, 3.2)
            for u, v in ((1, 3.8), (7.6, 2), (8.2, 5.6)):
                opening(e, front, u, v, 0.4, 1.2)
            split = front.on(points("3,2.8 4,4.2 4.6,3.9 5.4,5.1 6.3,5.2 6.3,6.9 7.1,7.4 7,9.5"))
            if not e.is_sketch:
                split = e.pen.roughen(split, 0.16, 1)
                e.pen.brush(split, e.unit * 0.6, e.unit * 1.3, color="paper")
                e.pen.brush(split, e.unit * 0.25, e.unit * 0.5, e.unit * 0.8)
            e.swell(front.on(points("5.4,4.9 5.7,3.4 5.3,2.8 5.9,1.6")), 1.4, 0.2)
            flag(e, (8.4, 1, 9.6))


def hoofbeaten_ring(e: Easel) -> None:
    """A timber keep in its palisade, inside a wide ring of hoofprints."""
    s, e.horizon, e.is_alone = Side(e), 0.75, True
    e.claim(s.on("-13,0 0,-5.6 13,0"))
    for lane, (wide, deep) in enumerate(((10, 3.6), (11.2, 4.4), (12.4, 5.2))):
        for i in range(34):
            turn = (i + lane * 0.4 + e.about(0.2, 1)) * math.tau / 34
            at = complex(math.cos(turn) * wide, math.sin(turn) * deep * (1 - 0.3 * (i < 17)))
            size = 0.38 - at.imag * 0.03
            shoe = [p * cmath.rect(size, turn + math.pi / 2) for p in arc(0, 1, -130, 130, 7)]
            mark = s.on([at + complex(p.real, p.imag * 0.62) for p in shoe])
            e.swell(mark, size * e.unit * 0.25, size * e.unit * 0.45, size * e.unit * 0.25)
            clods = (mark[0] + e.pen.shake(e.unit * 0.9) for _ in range(5))
            e.lines([[p, p + e.any(0.2, 2)] for p in clods], 0.4)
    front = block(e, (0, 0, 0), (3.6, 3.6, 6), boards, 0.9)[0]
    opening(e, front, 1.8, 3.6, 0.5, 1, 0)
    for skin in block(e, (0, 0, 6), (4.2, 4.2, 1.6), planks)[:2]:
        opening(e, skin, 2.1, 0.6, 2.6, 0.6, 0)
    block(e, (0, 0, 7.6), (5, 5, 2), tiles, 0.03)
    flag(e, (0, 0, 9.5), 1.4)
    with e.placed(turn=e.yaw):
        for p in sorted(arc(0, 5, 170, 370, 22), key=lambda p: -p.imag):
            stake(e, p, e.about(3, 0.06), 0, p.real > 3)
    s.black("-1.4,-1.3 -1.4,.7 0,.7 0,-1.3", 0)


def two_ferries(e: Easel) -> None:
    """A jetty runs out from the inn, between a white boat and a black."""
    waterside(e, 0, -8, 12)
    with e.beside(0, 6, turn=e.yaw - 14):
        block(e, (0, 0, 0), (16, 6, 1), stones)
        for x, size, turn in ((-5, (4.6, 3.4, 2.4), 0), (0, (6, 4, 4.4), 0), (5, (4, 3.6, 3), 90)):
            with e.placed(x, 0, 1, turn=turn):
                house(e, size, timbering, tiles if size[2] > 2.5 else thatch)
    with e.placed(turn=e.yaw - 8):
        for y in (-2, -8, -14):
            pole(e, (1.7, y, -0.6), (1.7, y, 2), 0.45, 1)
        block(e, (0.4, -5.6, 0.7), (2.6, 17.4, 0.35), boards)
        for y in (-2, -8, -14):
            beam(e, (-1, y, -0.6), (-1, y, 2), 0.4)
    for right in (-7, 6.4):
        boat(e, e.spot(right, -13), 1.35, is_black=right > 0)
    _signboard(e, 7.6, 1.4, 1)
