"""Wells, troughs and water holes, each by what grows on it or is left there."""

import cmath

from generator.drawing.shapes import arc, box, points, ring
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import rock
from generator.drawing.vignettes.plants import bough, foliage
from generator.drawing.vignettes.props import creel
from generator.drawing.vignettes.solids import block, hoop, limb, pole, rope, slab, turned
from generator.drawing.vignettes.surfaces import arched, boards, seams, stones, worn
from generator.drawing.vignettes.terrain import dune


def _curb(e: Easel, right: float, radius: float, tall: float) -> None:
    turned(e, [complex(radius * 1.05), complex(radius, tall)], e.spot(right), stones)
    lip = radius * 1.08
    turned(e, [complex(lip), lip + 0.4j], e.spot(right, 0, tall), mouth=0.78)


def _pail(e: Easel, right: float, up: float, hook: float) -> None:
    rope(e, e.flat([complex(right, hook), complex(right, up + 1.7)]), 0.1)
    e.line(e.flat(arc(complex(right, up + 1.1), 0.62, 0, 180)), 0.7)
    e.line(hoop(turned(e, ".5,0 .66,1.1", e.spot(right, 0, up), boards, 0.8), 0.4), 0.8)


def _sweep(s: Side, pivot: complex, tip: complex) -> None:
    """On a forked post, with a stone lashed to its butt."""
    butt, x = pivot + (pivot - tip) * 0.5, pivot.real
    s.limb([pivot - 1.4j, pivot + 0.6 + 0.9j], 0.55, 0.35)
    s.limb([butt, pivot + 0.2j, tip], 0.65, 0.25)
    s.limb([x, pivot - 1.4j, pivot - 0.6 + 0.8j], 0.95, 0.7, 0.4)
    rock(s.e, s.e.spot(butt.real, 0, butt.imag - 0.9), 1.7, 1.5)
    s.stroke([butt + 0.6j, butt + 0.2, butt - 0.9j], 0.12)


def _mug(s: Side) -> None:
    s.e.line(s.on(arc(0.36 - 0.45j, 0.3, -90, 90, 5)), 0.7)
    s.e.shape(s.loop("-.36,0 .36,0 .36,-.95 -.36,-.95", 0), 0.55)
    s.black(".18,0 .36,0 .36,-.95 .18,-.95", 0)
    s.hole(0, 0.36, 0.35)


def mug_well(e: Easel) -> None:
    """Mugs crowd a hoarding behind it, and hang all along its sweep."""
    s, e.is_alone = Side(e), True
    with e.beside(-3.4, 1, turn=e.yaw):
        wall = slab(e, points("-6,0 5,0 5,4.7 -6,4.7"), 0.3, boards)
        e.shade([wall.on(box(-6, 0, 11, 4.7))], DARK)
    _sweep(s, 1.6 + 8j, 6.6 + 11.2j)
    for row in range(3):
        for p in spaced([-8.7 + row % 2 * 0.4, 0.1 + row % 2 * 0.3], 8):
            _mug(s.moved(p + (4.4 - row * 1.4) * 1j, cmath.rect(1, e.about(0.2, 1) - 0.2)))
    for p in (*spaced(points("2.6,8.3 5.6,10.2"), 4), *points(".6,6.2 2.5,6.2 2.5,4.6 2.5,3")):
        _mug(s.moved(p, cmath.rect(1, e.about(0.15, 2))))
    _curb(e, 6.6, 2.4, 2)
    _pail(e, 6.6, 4.2, 11.2)
    for p in points("-6,-.2 -2.4,-.5 3,-.4"):
        _mug(s.moved(p, cmath.rect(1.1, e.about(0.8, 1))))


def root_well(e: Easel) -> None:
    """Roots pour over its lip and down the shaft."""
    s, e.is_alone = Side(e), True
    _sweep(s, 6.6 + 7.4j, 11.4j)
    _curb(e, 0, 4, 3)
    for x in (-2.4, -1.2, 0.1, 1.3, 2.4):
        crest = 4.3 - x * x * 0.06
        s.rib([x * 1.3 + crest * 1j, x - 0.3 + 3.7j, x + 0.3 + 3.4j, x + 2.9j], 0.4, 0.1)
    for root in (
        "-3,3.3 -4.3,3.6 -4.2,1.8 -4.8,.4 -7.4,-.2",
        "3,3.3 4.3,3.5 4.2,1.6 4.7,0 7,-.7",
        "-1.8,2.7 -2.4,2.9 -2.2,1.4 -3.2,-.4 -5,-1.3",
        "-.4,2.6 -.5,2.2 .4,1 -.2,-.8 -1.4,-1.8",
        "1.6,2.7 2.2,2.8 1.8,1.4 2.8,-.6 4,-1.6",
    ):
        path = e.pen.roughen(s.on(root), 0.16, 2)
        for i in () if e.is_sketch else (7, 10, 13, 15):
            way = cmath.rect(e.unit, e.any(0.2, 2.9) if i < 11 else (i % 4 > 1) * 2.6 + 0.3)
            bough(e, path[i], way * 0.8, 0.22 * e.unit, 2)
        e.swell([p + 0.2 * e.unit for p in path], 0.5, 0.7 * e.unit, 0.2)
        limb(e, path, 0.45, 0.6, 0.55, 0.35, 0.08)
    e.claim(s.on([-2.6j]))
    s.limb("-4,3.4 -4.8,4.8 -4.9,6.4", 0.3, 0.15)
    for p in points("-5,7 -5.9,6 -4.1,6"):
        foliage(e, s.on([p])[0], 1.9 * e.unit, 1.3 * e.unit)
    _pail(e, 0, 5.8, 11.4)


def petal_well(e: Easel) -> None:
    """Among framed boards, each with a flower pressed on it in petals."""
    s, e.is_alone = Side(e), True
    _sweep(s, -4 + 7.6j, 11j)
    _curb(e, 0, 2.4, 2.2)
    _pail(e, 0, 4.4, 11)
    for right, away, size, turn, petals in (
        (4.6, 1, 1.15, 0, 8), (-8.2, -2, 0.95, 25, 6),
        (8.4, -3, 0.9, -25, 5), (-4.2, -5, 0.9, 10, 9),
    ):  # fmt: skip
        with e.beside(right, away, turn=e.yaw + turn, tip=10, size=size):
            skin = slab(e, arched(0, 0, 3.4, 4.6, 1.2), 0.35)
            e.black(skin.on(arched(0, 0.35, 2.7, 3.8, 1.2)))
            for way in arc(0, 1, 90, 450, petals)[1:]:
                petal = points(".25,0 .8,.3 1.15,.15 1.15,-.15 .8,-.3")
                e.shape(skin.on([2.4j + way * p for p in petal]), 0.2)
            for side in (-1, 1):
                e.shape(
                    skin.on([0.5j, side * 0.4 + 1.05j, side * 1.1 + 1.1j, side * 0.7 + 0.6j]), 0
                )
    for _ in range(0 if e.is_sketch else 40):
        s.hole(complex(e.any(-2, 7), e.any(-1.6, -0.7)), 0.16, 0.5)


def brass_face_well(e: Easel) -> None:
    """A domed wellhouse, with a shining mask over its arch."""
    s = Side(e)
    with e.placed(turn=e.yaw - 14):
        block(e, (0, 2.6, 0), (7.4, 5, 8.4), stones)
        turned(e, [*arc(0, 3.3, 0, 80, 7), 4.2j], (0, 2.6, 8.4), seams)
        front = slab(e, points("-4,0 4,0 4,8.6 -4,8.6"), 0.3, worn)
        e.shape(front.on(arched(0, 0, 5.2, 5.4)))
        e.black(front.on(arched(0, 0, 4.2, 4.9)))
    s.rib("0,4.9 0,3", 0.16, 0.16)
    turned(e, ".55,0 .75,1.3", e.spot(0, 0, 2.2), boards, 0.8)
    with e.beside(0, -1.4):
        _curb(e, 0, 2.7, 1.1)
    for way in arc(0, 1, -30, 210, 14):
        s.stroke([7.2j + way * 1.9, 7.2j + way * 2.7], 0.12)
    mask = s.moved(7.1j)
    mask.mass("0,-2 -1.2,-1.1 -1.5,.6 -.9,1.8 .9,1.8 1.5,.6 1.2,-1.1", 0.35, 2)
    for side in (-1, 1):
        mask.black([side * 0.25 + 0.25j, side * 0.6 + 0.48j, side + 0.3j, side * 0.6 + 0.1j], 0)
    mask.stroke("-1,.7 -.3,.85 -.1,.2 -.2,-.45 .25,-.45", 0.08)
    mask.stroke("1,.7 .5,.85 .2,.65", 0.08)
    mask.black("-.45,-.95 0,-.8 .45,-.95 0,-1.15", 0)
    for right, size in ((-6, 1), (6.8, 0.8)):
        with e.beside(right, -1, size=size):
            turned(e, ".5,0 1.1,.9 1.1,1.6 .45,2.3 .6,2.7", mouth=0.7)


def abandoned_rod(e: Easel) -> None:
    """Propped over a hole in the ice, beside an empty stool."""
    s, e.is_alone = Side(e), True
    dune(e, -4, 8, 13, 1.8)
    dune(e, 5, 9, 10, 1.4)
    rim = e.pen.roughen(s.on(ring(4, 3, 9, 0.32)), 0.08, 1)
    e.shape(rim, 0.8)
    e.shade([rim], SHADE, 88, 0)
    s.hole(4 - 0.25j, 2.6, 0.27)
    for fault in ("7,0 8.4,.4 10,.1", "5.6,-.8 6.6,-1.6 8.6,-1.8", "2,-.7 .6,-1.5 -1.6,-1.6"):
        e.swell(e.pen.roughen(s.on(fault), 0.2, 2), 1, 0.1)
    for x, y in ((0, 1), (-1.1, -0.6), (1.1, -0.6)):
        pole(e, e.spot(-6.4 + x * 1.3, y), e.spot(-6.4 + x * 0.7, y / 2, 2.4), 0.36)
    turned(e, "1.5,0 1.5,.45", e.spot(-6.4, 0, 2.3))
    s.limb("-.9,-.2 -.9,2.4 -1.4,3.8", 0.32, 0.2)
    s.limb("-.9,2.4 -.2,3.4", 0.28, 0.2)
    s.limb("-3.8,-.4 -.8,3.4 2,6.4 4,6.8", 0.42, 0.26, 0.1)
    s.mass(ring(-2.4 + 0.7j, 0.5, 8), 0.2)
    s.hole(-2.4 + 0.7j, 0.14)
    e.line(s.on("4,6.8 4,0"), 0.45)
    s.mass("4,.5 3.7,0 4,-.4 4.3,0", 0)
    creel(e, e.spot(-8.6, -3), 0.85)
