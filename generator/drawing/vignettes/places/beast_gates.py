"""Gates that are carved with beasts, or hung with what beasts have left."""

import cmath

from generator.drawing.shapes import arc, box, points
from generator.drawing.vignettes.buildings import crenels, keep, wall
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import mound, pond, ripples
from generator.drawing.vignettes.plants import ivy
from generator.drawing.vignettes.solids import block, slab, slack
from generator.drawing.vignettes.surfaces import arched, opening, stones, worn
from generator.drawing.vignettes.terrain import gorge

_HORSE = (
    "2,0 2,0 1.7,.55 .65,1.55 1.4,2.5 2,3.4 2.9,4 3.7,5.1 4.4,5.4 5.3,5.75 5.2,5 4.8,4.5 4.8,4.5 "
    "5.3,4.05 5.3,4.05 5.7,4.8 6,6.25 5.5,6.45 4.4,6.4 4.35,7.1 3.8,8 3.75,8.55 4.2,8.15 4.8,7.9 "
    "5.2,7.5 5.75,7.9 5.5,8.35 4.4,9.45 4,9.7 3.9,10.5 3.9,10.5 3.4,9.75 2.7,9.5 2.1,8.6 1.9,7.2 "
    "1.4,6.1 .5,5.3 -.6,4.8 -1.1,3.7 -.8,2.7 -.15,2.1 -.4,1.35 .1,1.1 1.1,.35 1.1,0 1.1,0"
)
_OTTER = (
    "1.3,0 1.35,.35 .75,.5 1.15,1.4 1.05,2.7 .85,3.5 1.35,3.2 1.6,3.45 1.2,3.9 .75,4.3 .7,5.1 "
    "1.1,5.25 1.4,5.5 1.4,5.85 1,6 .7,6.25 .1,6.25 -.05,6.5 -.35,6.3 -.3,5.8 "
    "-.35,4.8 -.6,3.7 -1.1,2.3 -1.25,1.1 -1.8,.65 -2.5,.8 -3,1.5 -3,1.5 -2.8,.4 -1.9,-.05 -.5,0"
)
_SWIMMER = (
    "-4.4,.5 -4.4,.5 -3.3,.1 -2,.5 -.8,.95 .6,.75 1.8,.55 2.6,.8 3.2,.75 3.45,.5 3.9,.35 3.85,0 "
    "3,-.15 2,-.35 1.4,-.45 1,-.95 .4,-.9 .7,-.4 -.7,-.25 -1.3,-.75 -2.2,-.9 -1.9,-.3 -3.3,-.4"
)


def _stone_horse(side: Side) -> None:
    e = side.e
    e.shade([side.mass("-.7,4.5 -2,4.3 -2.3,2.8 -1.8,1.4 -2.3,0 -.8,0 -.9,1.6 -1.3,3.2", 0.4)], DIM)
    side.limb("3.6,6.3 5.3,7.1 5.9,7.2 6.5,6.4 6.5,5.8", 1, 0.55, 0.4, 0.55)
    side.limb(".8,3.6 2.3,2.5 1.7,1.6 2.7,.5 3,0", 1.4, 0.7, 0.45, 0.6)
    mane = "3.6,9.8 2.7,10.2 2.6,9.8 1.7,9.6 1.9,9.2 1.1,8.7 1.5,8.4 .9,7.6 1.4,7.5 1.1,6.6 2.4,7"
    e.shade([side.mass(mane, 0, 0)], DARK, 10)
    side.mass(_HORSE, 0.5)
    for fold in (".3,4.4 1.4,4.1 1.8,3.2", "2.8,6.9 2.8,5.9 3.7,5.2", "3.7,9.1 3.6,8.6 4.1,8.3"):
        side.stroke(fold, 0.09)
    side.hole(4.35 + 9j, 0.14)
    e.swell(e.pen.roughen(side.on("1.2,5.8 1.9,5 2,4.4"), 0.25, 2), 0.8, 0.5, 0.1)


def horse_ramp(e: Easel) -> None:
    """Two rearing statues, and a paved way that sinks between them."""
    mound(e, e.spot(0, 3), 13, 3.2)
    e.shape(lintel := e.flat(points("-3.3,1.3 3.3,1.3 3.1,2.3 -3.1,2.3")))
    e.shade([lintel], DIM, 80)
    e.shape(e.flat(points("-4.8,-3.6 4.8,-3.6 2.8,0 2.8,1.3 -2.8,1.3 -2.8,0")), 0)
    e.black(e.flat(points("-2.8,1.3 2.8,1.3 2.8,0 1.9,-1.5 -1.9,-1.5 -2.8,0")))
    for i in range(8):
        t = (i / 7) ** 1.5
        edge = complex(1.9 + 2.4 * t, -1.6 - 2 * t)
        e.line(e.flat([-edge.conjugate(), edge]), 1 - 0.6 * t)
    for flip, tone in ((1, DARK), (-1, SHADE)):
        side = Side(e, flip=flip)
        e.shape(cheek := side.on("-4.3,-3.6 -1.9,-1.5 -1.9,0 -2.8,.4"))
        e.shade([cheek], tone, 85)
        side.mass("-4.3,-3.6 -2.8,.4 -3.4,.4 -5.2,-3.6", 0, 0)
        with e.beside(-7.2 * flip, turn=e.yaw - 10):
            block(e, (0, 0, -1.2), (6.2, 2.4, 2.4), stones)
        _stone_horse(side.moved(-7.3 + 1.2j))


def otter_arch(e: Easel) -> None:
    """A gate in the water, with an otter upright on either side and one swimming over it."""
    pond(e, *e.spot(0, -1)[:2], 12.5, 0.2)
    with e.placed(turn=e.yaw - 9):
        outline = [complex(-7.6), complex(7.6), *(p - 7.6 for p in crenels(15.2, 12.4, 1.1))]
        front = slab(e, outline, 2.6, stones)
        opening(e, front, 0, 0, 3.4, 6.2)
        e.shape(frieze := front.on(box(-5.6, 7.9, 11.2, 2.9)))
        e.shade([frieze], DARK)
        swimmer = Side(e, 0.3 + 9.3j, 1.15)
        swimmer.mass(_SWIMMER, 0.2)
        swimmer.hole(3.25 + 0.42j, 0.1)
        for flip in (1, -1):
            e.shape(niche := front.on(arched(-5 * flip, 0.7, 4.2, 7.1)))
            e.shade([niche], DARK)
            otter = Side(e, -4.8 + 0.9j, 0.98, flip)
            otter.mass(_OTTER, 0.28)
            otter.hole(0.7 + 5.85j, 0.11)
            otter.hole(1.33 + 5.72j, 0.13)
            e.lines([otter.on([1.1 + 5.5j, tip]) for tip in (0.3 + 5.4j, 0.4 + 5.1j)])
            otter.stroke("-.5,1.9 .4,1.7 .6,.6", 0.08)
            otter.stroke(".1,4.2 .4,3.6 .9,3.5", 0.08)
    for right, wide in ((0, 4), (-5, 5), (5, 5)):
        ripples(e, e.flat([right - 0.5j])[0], wide * e.unit, 2.4 * e.unit, 1.4)


def bladder_gate(e: Easel) -> None:
    """Strings of blown bladders sag across a gate, from cliff to cliff."""
    gorge(e, 8, 15, 3.8)
    with e.placed(turn=e.yaw - 4):
        front = wall(e, (-8.4, -1, 0), crenels(16.8, 10, 1), least=DIM)
        opening(e, front, 8.4, 0, 3, 3.8)
    for left, right, high in (
        (-8, 8, 9),
        (-8, 8, 7),
        (-8, -2.6, 4.6),
        (2.6, 8, 4.6),
        (-8, -2.6, 2.6),
        (2.6, 8, 2.6),
    ):
        a, b = e.flat([complex(left, high), complex(right, high)])
        e.line(string := slack(a, b, 0.09), 1)
        for knot in spaced(string, round((right - left) / 1.3) * 2 + 1)[1::2]:
            at = ((knot - e.at()) / e.unit).conjugate()
            bag = Side(e, at, cmath.rect(e.about(0.74, 0.18), e.build.uniform(-0.3, 0.3)))
            bag.mass("0,-.2 0,-.2 -.35,-.7 -.9,-1.4 -.5,-2.15 .5,-2.15 .9,-1.4 .35,-.7", 0.3, 2)
            bag.black("-.35,.15 .35,.15 .12,-.2 .2,-.5 -.2,-.5 -.12,-.2", 0)


def _spine(e: Easel, root: complex, way: complex) -> None:
    edge = way / abs(way) * 0.15j
    quill = e.flat([root - edge, root + way * 0.3 - edge * 1.2, root + way, root + edge])
    if not e.is_sketch:
        e.pen.line([*quill, quill[0]], min(1.3, e.unit * 0.2), color="paper")
    e.black(quill)


def quilled_gatehouse(e: Easel) -> None:
    """Two square towers that bristle like a hedgehog."""
    with e.placed(turn=e.yaw - 10):
        opening(e, wall(e, (-2.6, -0.6, 0), crenels(5.2, 7)), 2.6, 0, 2.8, 4.2)
        for x in (-4.2, 4.2):
            keep(e, (x, 0, 0), 3.4, 7.2)
    for x in (-4.4, 4.2):
        for row in range(6):
            for across in (-1.5, 0, 1.5):
                root = complex(x + across + e.build.uniform(-0.5, 0.5), e.about(1.3 + row * 1.4))
                if across * x >= 0 or row > 3:
                    way = (root - 2.5j) * complex(1, e.build.uniform(-0.3, 0.3))
                    _spine(e, root, way / abs(way) * e.about(3, 0.2))
    for x in (-1.4, -0.2, 1.1):
        _spine(e, complex(x, e.about(5.8)), complex(x * 0.6, 3.2))


def antlered_posts(e: Easel) -> None:
    """A stag's skull crowns each, and the mud between is all hoofprints."""
    e.horizon = 0.4
    for flip in (1, -1):
        verge = Side(e, flip=flip).on("1,2.2 2.6,.6 2.9,-1.2 5.4,-3.8", 2)
        e.line(e.pen.roughen(verge, 0.2, 1), 0.7)
        with e.beside(4.9 * flip, turn=e.yaw - 16):
            block(e, (0, 0, 0), (2.6, 2.4, 5.4), stones)
            block(e, (0, 0, 5.4), (3.3, 3, 0.5), worn)
            ivy(e, e.at(-1, -1.2), e.at(-0.8, -1.2, 4), 1)
        for hand in (1, -1):
            horn = Side(e, complex(4.8 * flip * hand, 7), 1, hand)
            for tine in (
                ".9,.7 1.7,.5 2.5,.9",
                "1.8,1.5 1.2,2.2 1.1,3.2",
                "2.4,2.4 3.3,2.7 3.7,3.6",
            ):
                horn.rib(tine, 0.4, 0.3, 0.08)
            horn.rib("2.5,3.2 1.9,3.8 1.8,4.6", 0.35, 0.08)
            horn.rib(".3,0 1.7,1.1 2.7,2.8 2.6,4 3,5.1", 0.55, 0.45, 0.35, 0.08)
        skull = Side(e, complex(4.8 * flip, 7))
        skull.mass("-.8,.4 .8,.4 1.05,-.7 .5,-1.3 .35,-2.8 -.35,-2.8 -.5,-1.3 -1.05,-.7", 0.25)
        for x in (-0.5, 0.5):
            skull.hole(x - 0.6j, 0.24, 1.2)
        skull.black("0,-1.6 .17,-2.5 -.17,-2.5", 0)
    for row in range(6):
        size, count = 0.26 + row * 0.075, 2 + row // 2
        for i in range(count):
            x = (i - count / 2 + 0.3 + row % 2 * 0.4) * size * 3.5
            at = complex(x, 1.4 - row * 0.55 - row**2 * 0.08 + e.build.uniform(-0.2, 0.2))
            shoe = [complex(p.real, p.imag * 0.62) for p in arc(0, size, -50, 230, 8)]
            tilt = complex(1, e.build.uniform(-0.3, 0.3))
            e.swell(e.flat([at + p * tilt for p in shoe]), 0.5, size * e.unit * 0.5, 0.5)
