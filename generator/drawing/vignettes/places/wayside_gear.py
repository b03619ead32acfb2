"""The tackle by which a party gets in and gets its plunder out, for the foot of a page."""

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.boxes import banded
from generator.drawing.vignettes.buildings import broken
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rock, rubble
from generator.drawing.vignettes.solids import (
    beam,
    block,
    hoop,
    pole,
    rope,
    slab,
    strap,
    turned,
)
from generator.drawing.vignettes.surfaces import arched, boards, crack, planks, stones
from generator.drawing.vignettes.vessels import sack


def windlass_gear(e: Easel) -> None:
    """Rigged over a hole that a man could just get down."""
    s, e.horizon = Side(e), 0.5
    s.mass("3.4,.6 5,1.9 6.2,2.6 7.4,2 9.2,.4 6.4,0", 0.9)
    rubble(e, *e.spot(7.4, 0)[:2], 1.6, 5, 0.7)
    pole(e, e.spot(-1.9, 6), e.spot(-0.3, 0, 9.8), 0.36)
    lip = [p * e.about(1, 0.08) for p in ring(0, 2.4, 14, 0.34)[:-1]]
    e.shape(hole := s.on(lip), 1)
    e.shade([hole], DARK, 90, 0)
    s.black([p * 0.72 - 0.2j for p in lip])
    for p in arc(0, 2.7, 200, 340, 4):
        rock(e, e.spot(p.real, p.imag * 1.5), 0.9, 0.4)
    for side in (-1, 1):
        pole(e, e.spot(side * 4.2, -2), e.spot(-side * 0.55, 0, 9.8), 0.4)
    for z in (8.2, 8.45, 8.7):
        rope(e, s.on([complex(-0.5, z), complex(0.5, z + 0.08)]), 0.2)
    rope(e, s.on("-.75,6.7 -6.6,.6"), 0.16)
    rope(e, s.on(".5,6.3 .5,4.2"), 0.16)
    s.mass(ring(-0.2 + 6.4j, 0.78, 14)[:-1], 0.2, 0)
    e.line(s.on(ring(-0.2 + 6.4j, 0.52, 12)), 0.4)
    e.line(s.on("-.2,6.4 0,8.2"), 1.2)
    s.hole(-0.2 + 6.4j, 0.17)
    with e.beside(0.5, 0, 1.5):
        pail = turned(e, ".75,0 1,1.6", texture=boards, mouth=0.85)
        for v in (0.3, 1.2):
            e.line(hoop(pail, v), 0.9)
        e.line(e.flat(arc(1.65j, 1, 0, 180)), 0.7)
    s.limb("-6.3,-.4 -6.9,1.4", 0.36, 0.42)
    for turn in range(3):
        rope(e, s.on(ring(complex(-7.4, turn * 0.24 - 1.1), 1.4 - turn * 0.1, 16, 0.34)), 0.2)
    rope(e, s.on("-7,.7 -6.3,.6 -6.1,0 -6.2,-.6", 1), 0.16)


_RUNNER = points("-6,0 4.6,0 6,.4 7,1.4 7.2,2.5 6.7,2.5 6.4,1.5 5.6,.8 4.4,.5 -6,.5")


def loot_sled(e: Easel) -> None:
    """Too heavy to carry, and its hauling rope let fall."""
    e.is_alone = True
    with e.beside(0, turn=e.yaw - 20):
        for y in (1.9, -2.1):
            for off in (0, 0.4):
                e.line([e.at(-9.4 + off * 2, y + off), e.at(-6, y + off)], 0.45)
            with e.placed(0, y):
                slab(e, _RUNNER, 0.35)
            for x in (-4.8, -0.4, 4):
                beam(e, (x, y + 0.2, 0.5), (x, y + 0.2, 1.2), 0.4)
        pole(e, (6.8, 2, 2), (6.8, -1.8, 2), 0.3)
        block(e, (-0.4, 0, 1.15), (10.8, 4.4, 0.35), planks)
        with e.placed(-2.4, 0, 1.5, size=0.72):
            if front := banded(e, planks, (0.05, 0.95)):
                e.shape(front.on(box(front.width / 2 - 0.5, front.height - 1.2, 1, 1.3)), 0.9)
                e.black(front.on(ring(complex(front.width / 2, front.height - 0.6), 0.2, 6)))
            for x in (-2, 2):
                over = [(x, p.real, 3.5 + p.imag * 0.75) for p in arc(0, 2.35, 70, 180, 5)]
                rope(e, [e.at(*p) for p in (*over, (x * 1.3, -3.1, 0), (x * 1.3, -3.1, -0.6))], 0.3)
        for x, y, size in ((2.2, 1, 0.52), (3.4, -1, 0.42)):
            with e.placed(x, y, 1.6, size=size):
                sack(e)
        haul = ((6.9, 0, 2), (8, 0, 0.4), (10, 0, 0), (11, -2, 0), (8.6, -4, 0), (6.4, -4, 0))
        rope(e, smooth([e.at(*p) for p in haul]), 0.24)


def _lantern(e: Easel) -> None:
    """Round, with panes of horn."""
    turned(e, ".85,0 .8,.25")
    horn = turned(e, ".7,0 .7,1.6", (0, 0, 0.25))
    for u in (0, 0.3, 0.7, 1):
        e.line(horn.on([horn.width * u, horn.width * u + 1.6j]), 1)
    e.black(e.flat(points("0,.35 -.2,.7 0,1.45 .2,.7")))
    turned(e, ".9,0 .25,.7 .25,.9", (0, 0, 1.85))
    e.line(e.flat(ring(3.05j, 0.4, 10)), 0.8)


def _door(e: Easel) -> None:
    leaf = slab(e, arched(0, 0, 4.2, 7.2), 0.35, boards)
    for v in (1.2, 4.9):
        strap(e, leaf, complex(-2.1, v), complex(1.9, v), 0.42)
        e.line(leaf.on([v * 1j + p for p in points("-2.1,0 -2.7,.15 -2.9,.5 -2.55,.55")]), 1.3)
    e.line(leaf.on(ring(1.2 + 2.9j, 0.45, 12)), 1)
    e.black(leaf.on(ring(1.2 + 3.35j, 0.2, 6)))
    crack(e, leaf, -0.4 + 7.1j, -0.2 + 5.2j)


def broken_door(e: Easel) -> None:
    """Levered out of its arch, and left leaning on the wall."""
    s = Side(e)
    with e.beside(-7.4, 3.4, turn=e.yaw - 14):
        top = broken(e, 12.6, 3, 8.4, 8.8, 7.6, 4.4, 2)
        wall = slab(e, [0, 12.6, *top], 1, stones, [arched(4.2, 0.05, 3.8, 6.8)])
        for v in (1.2, 4.9):
            e.line(wall.on([v * 1j + p for p in points("1.7,0 2.8,0 2.8,.5")]), 1.4)
        with e.placed(8, -2.2, 0.35, lean=e.about(9), tip=17):
            _door(e)
    e.cast([e.spot(-6, -4.4), e.spot(0, -6), e.spot(0, -5)])
    bar = s.on("-.6,-1.5 -1.2,-1.6 -5.6,-1 -6.4,-.8 -6.5,-.2 -5.8,0", 1)
    e.claim(bar)
    e.swell(bar, 0.4, *[e.unit * 0.34] * 4, 0.4)
    for at, by in ((1.2 - 1.6j, 1 + 0.25j), (3.4 - 1.9j, 0.9 - 0.15j), (2.9 - 1.1j, 0.9 + 0.1j)):
        s.moved(at, by).mass("0,-.28 .15,-.28 .15,-.14 1.6,0 .15,.14 .15,.28 0,.28", 0.1, 0)
    with e.beside(6.6, -3, size=0.8):
        _lantern(e)
