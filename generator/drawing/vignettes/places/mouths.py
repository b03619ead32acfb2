"""Caves and tunnels that are known by what is at the mouth."""

import cmath

from generator.drawing.shapes import points, smooth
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
    """Its stones are lighter than air."""
    s = Side(e)
    crag(e, "-9,0 -6.6,3.4 -4,5.4 0,6 3.6,5.2 6,3.4 9,0", ridge=0.85)
    hollow(e, e.flat(points("-2.6,0 -2.4,4.4 2.2,4.4 2.4,0")))
    with e.placed(turn=e.yaw - 10):
        for x in (-2.7, 2.5):
            beam(e, (x, 0, 0), (x * 0.92, 0, 4.4), 0.55)
        beam(e, (-3.2, 0, 4.6), (3, 0, 4.6), 0.6)
    net = s.loop("-4.4,-.4 -4.4,-.4 -3,3.6 -4.6,7.6 -2,10.6 1.4,11 4.6,7.8 2.9,3.6 4.2,-.4 4.2,-.4")
    for p, size in ((9.2j, 1.7), (-2.3 + 7.4j, 1.6), (2.2 + 7.4j, 1.7), (3j, 1.1), (7 + 9j, 1)):
        s.moved(p, size).mass("-.5,-.8 -1,-.2 -.7,.6 0,.9 .8,.5 1,-.2 .5,-.8", 0.75, 0)
    e.line([*net, net[0]], 0.8)
    if not e.is_sketch:
        with e.pen.within(net):
            for side in (-1, 1):
                for x in range(-7, 4):
                    cord = e.flat(
                        smooth(
                            [
                                complex(side * (x * 1.8 + u), v)
                                for u, v in ((0, -1), (4.4, 4), (7.6, 11))
                            ]
                        )
                    )
                    e.pen.line(cord, 0.9, color="paper")
                    e.line(cord, 0.45)
    for x in (-4.4, 4.2):
        e.line(e.flat([x - 0.7j, x * 1.08 + 0.5j]), 1.4)


def _beast_skull(s: Side) -> None:
    """Side on and jawless, with its muzzle to the right."""
    for x in (0.35, 0.62, 0.89):
        s.e.shape(s.on([x - 0.2j, x + 0.04 - 0.62j, x + 0.22 - 0.62j, x + 0.26 - 0.2j]), 0.4)
    s.e.shape(s.on("1.25,-.2 1.3,-.8 1.5,-1.25 1.65,-.7 1.68,-.2"), 0.6)
    s.mass(
        "-1.2,-.5 -1.55,.1 -1.5,.8 -.7,1.2 .3,1.15 .8,.65 1.45,.5 1.55,.1 1.9,-.1 1.85,-.35 "
        ".2,-.35 -.3,-.15 -.7,-.55",
        0.3,
        0,
    )
    s.black("-.15,.75 .5,.75 .65,.2 0,.05")
    s.black("-1.1,.2 -.5,.35 -.25,.05 -.8,-.1")
    s.black("1.25,.48 1.5,.5 1.75,0 1.35,.05", 0)
    s.stroke("-.6,1.15 -.5,.85 -.7,.6", 0.05)


def skull_poles(e: Easel) -> None:
    crag(e, "-6.6,0 -5,3 -3,5.8 0,6.8 3,5.6 5,3 6.6,0", e.spot(0, 3), 0.8)
    hollow(e, e.flat(points("-2.4,.7 -2,3.2 -.3,4.8 1.5,3.4 2.1,.7")))
    for flip in (-1, 1):
        for foot, tall, size in ((-3.6 + 0.6j, 7, 0.75), (-8.2, 6, 1), (-5.4 - 1.4j, 4, 1.15)):
            e.cast_flat([0.4, 3j], *e.spot(foot.real * flip, foot.imag / e.sin)[:2])
            s = Side(e, flip=flip)
            s.limb([foot, foot + tall * 1j], 0.3, 0.25)
            _beast_skull(s.moved(foot + tall * 1j, size))
