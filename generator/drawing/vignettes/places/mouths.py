"""Caves and tunnels that are known by what is at the mouth."""

import cmath

from generator.drawing.shapes import points, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side, spaced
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
    """Its stones are lighter than air, and lift the net that is pegged out before it."""
    s, e.is_alone, e.horizon = Side(e), True, 0.5
    e.shape(s.on("0,0 0,7 2.4,6.6 3.6,4.6 6.6,4.8 7.8,1.6 10,-.2"), 0)  # Nothing shows through.
    crag(e, "-10,0 -9.4,5 -7.6,8.6 -4.6,9.4 -2.4,7 -1.6,3 -.6,0", ridge=0.85)
    hollow(e, e.flat(points("-7.2,0 -7,4.4 -3,4.4 -2.8,0")))
    with e.beside(-5, turn=e.yaw - 10):
        for x in (-2.3, 2.2):
            beam(e, (x, 0, 0), (x * 0.92, 0, 4.4), 0.55)
        beam(e, (-2.9, 0, 4.6), (2.8, 0, 4.6), 0.6)
    top = "-6,4.9 -3,4.6 -1,4.9 .4,7.2 2.4,7.2 3.6,4.4 5,5.2 6.8,5 7.6,1.6 10,-.2"
    for p, size in ((1.4 + 5j, 2), (5.6 + 3.4j, 1.6), (-1.6 + 2.6j, 0.9), (7.6 + 8j, 0.8)):
        e.cast_flat([size, 0.5j], *e.spot(p.real, -2)[:2])
        s.moved(p, size).rock("-.7,-.7 -1.1,.1 -.5,.5 -.3,1 .7,.7 1.1,-.2 .5,-.8", 0.35)
    hem = "-5,-1 -3,.6 -.4,-1.6 2,.6 4.6,-1.5 7,.3 10,-.6"
    tops, hems = (spaced(smooth(points(it)), 37) for it in (top, hem))
    knots = [[a + (b - a) * j / 6 for j in range(7)] for a, b in zip(tops, hems, strict=True)]
    for start in range(-6, 43, 3):
        for way in (-1, 1):
            cord = [knots[start + way * j][j] for j in range(7) if 0 <= start + way * j < 37]
            if len(cord) > 1 and not e.is_sketch:
                if cord[0].real < -2:  # It must show against the dark of the tunnel.
                    e.pen.line(s.on(cord), 0.8, color="paper")
                e.line(s.on(cord), 0.35)
    for edge in (tops, hems):
        e.line(s.on(edge), 0.8)
    for p in points("-5,-1 -.4,-1.1 4.6,-1 10,-.5"):
        s.limb([p - 0.7j, p + 0.2 + 0.6j], 0.25, 0.36)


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
