"""Caves and tunnels that are known by what is at the mouth."""

import cmath

from generator.drawing.shapes import Line, points
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, hollow, rubble
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.solids import beam
from generator.drawing.vignettes.terrain import cliff


def _arrow(e: Easel, head: complex, way: complex) -> None:
    e.line(e.flat([head, head + way]), 0.8)
    vanes = points(".66,0 .76,.07 1.04,.08 .95,0 1.04,-.08 .76,-.07")
    e.black(e.flat([head + p * way for p in vanes]))


def arrow_cleft(e: Easel) -> None:
    crag(e, "-8,0 -7,5 -4.6,8.4 -1,10 3,9.4 6,6 8,0", ridge=0.82)
    hollow(e, e.flat(points("-1.7,0 -1.3,3.6 -.6,5.4 -.4,8.2 .7,5 1.2,0")))
    for p in points("-2.6,4.2 -2.2,6.6 -5.4,5.2 -3.6,8 2,4.4 1.8,7 4.6,5.6 3.6,8.2 5.6,3.2"):
        _arrow(
            e, p, cmath.rect(3, e.about(0.45, 0.7)) if p.real > 0 else cmath.rect(3, e.about(2.7))
        )
    for p in points("-4.6,1.4 3.4,1.2 -1.8,.6 1.2,.3 -6.6,.3"):
        e.claim(e.flat([p - 2 - 1.2j]))
        foliage(e, e.flat([p])[0], 3.8 * e.unit, 2.5 * e.unit, 0.8)


def ear_cave(e: Easel) -> None:
    cliff(e, 7.6, 12)
    s = Side(e, -0.9 + 0.2j, 1.05)
    s.mass("-2.4,3 -2.6,7 -2,9.8 .8,10.8 3.6,9.4 4,6.2 2.6,3.4 1.2,2 .6,0 -1.6,-.1 -2.3,1.4", 0.6)
    e.shade([s.loop("-1.7,6.4 -1.4,9 .8,9.9 3,8.8 3.2,6.2 1.8,3.6 0,2.6 -1.6,3")], DARK)
    s.mass(
        "-.8,7.2 .8,7.6 -.6,8.4 .6,9.2 2.3,8.4 2.6,6.2 1.6,3.6 0,2.2 -1,2.6 .6,3.8 1.4,5.8 .6,6.8",
        0.3,
    )
    s.black("-1.8,3.2 -1.8,6 -.4,6.3 .8,5.4 .3,4 -.8,3")
    s.limb("-2,7.6 -1.7,6.5 .2,6.2", 0.7, 0.6, 0.2)
    s.mass("-2.6,5.8 -1.6,5.4 -1.1,4.5 -1.7,3.6 -2.6,3.2", 0.2)
    rubble(e, 4, -1, 2, 4, 1.2)


def netted_adit(e: Easel) -> None:
    """Its stones are lighter than air. They crowd against the net that keeps them in."""
    s, e.is_alone = Side(e), True
    crag(e, "-11,0 -9.6,6 -7,10.4 -3,12.4 2,11.6 6.4,10 9,5 11,0", ridge=0.9)
    s.black("-4.6,0 -4.4,7.6 4.4,7.6 4.6,0", 0)
    with e.placed(turn=e.yaw - 8):
        for x in (-4.8, 4.8):
            beam(e, (x, 0, -0.2), (x * 0.95, 0, 7.8), 0.9)
        beam(e, (-5.8, 0, 8.3), (5.7, 0, 8.3), 1)
    afloat = {-3 + 6.2j: 1.1, 1.7 + 5.2j: 2.3, -1.5 + 3.6j: 1.6, 2.9 + 1.7j: 0.8}
    for p, size in afloat.items():
        s.moved(p, size).rock("-.7,-.7 -1.1,0 -.7,.5 -.4,1 .6,.8 1.1,0 .6,-.8", 0.4)
    for cord in () if e.is_sketch else _net(afloat):
        e.pen.line(s.on(cord, 1), 0.45 + e.unit * 0.14, color="paper")
        e.line(s.on(cord, 1), 0.2 + e.unit * 0.05)
    for x in (-6, -2, 2, 6):
        s.limb([x - 1.7j, x * 1.03 - 0.3j], 0.3, 0.45)
    rubble(e, *e.spot(-8.4, -2)[:2], 1.4, 4, 1.3)


def _net(afloat: dict[complex, float]) -> list[Line]:
    """Ropes from the lintel to the pegs, which sag, and swell over each boulder."""

    def knot(across: float, down: float) -> complex:
        p = complex((across - 3) * (1.5 + down * 0.1), 7.9 - down * 1.75)
        p += across % 2 * (down / 5) ** 3 * 0.8j
        return p + sum((p - at) * 0.5 * 0.4 ** abs((p - at) / r) ** 2 for at, r in afloat.items())

    falls = [[knot(i, j / 2) for j in range(11)] for i in range(7)]
    spans = [(knot(i, j), knot(i + 1, j)) for i in range(6) for j in range(1, 6)]
    return falls + [[a, (a + b) / 2 - 0.45j, b] for a, b in spans]


def _beast_skull(s: Side) -> None:
    """A bear's, side on and jawless, with its long muzzle to the right."""
    for x in (0.3, 0.6, 0.9):
        s.e.shape(s.on([x - 0.3j, x + 0.04 - 0.64j, x + 0.22 - 0.64j, x + 0.27 - 0.3j]), 0.4)
    s.e.shape(s.on("1.55,-.3 1.6,-.8 1.75,-1.2 1.92,-.75 1.95,-.3"), 0.5)
    s.mass(
        "-1.2,-.55 -1.45,0 -1.7,.6 -1,.98 -.2,1.1 .4,.92 .8,.55 1.7,.42 1.75,0 2.2,-.15 2.15,-.42 "
        ".2,-.42 -.4,-.2 -.8,-.6",
        0.3,
        0,
    )
    s.e.shade([s.loop("-1.2,.2 -.6,.6 0,.5 0,0 -.8,-.1")], DARK, fray=0)
    s.black("0,.55 .42,.6 .58,.2 .1,.08")
    s.rib(".5,-.15 -.3,-.15 -1.1,.1", 0.22, 0.2)
    s.black("1.45,.4 1.72,.42 2.05,-.1 1.55,-.02", 0)


def skull_poles(e: Easel) -> None:
    crag(e, "-7.6,0 -6,3.6 -3.6,7 0,8.2 3,7 5.6,4 7.6,0", e.spot(0, 3), 0.8)
    hollow(e, e.flat(points("-2.6,.7 -2.2,3.6 -.3,5.4 1.7,3.8 2.3,.7")))
    for flip in (-1, 1):
        for foot, tall, size in (
            (-8.6 + 0.4j, 6.4, 0.7),
            (-9.8 - 0.6j, 4.4, 0.85),
            (-6 - 1.6j, 4, 1),
        ):
            e.cast_flat([0.4, 3j], *e.spot(foot.real * flip, foot.imag / e.sin)[:2])
            s, top = Side(e, flip=flip), foot + complex(e.about(0.2, 2), e.about(tall, 0.08))
            s.limb([foot, top], 0.3, 0.22)
            _beast_skull(s.moved(top + 0.5, cmath.rect(size, e.about(-0.15, 0.9))))
