"""Tunnels and galleries, by what they are dug into and what has come out of them."""

import cmath
import math

from generator.drawing.shapes import arc, divide, points, ring
from generator.drawing.vignettes.easel import DIM, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, hollow, mound, rock
from generator.drawing.vignettes.plants import bush, foliage
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import beam
from generator.drawing.vignettes.surfaces import arched


def _portal(e: Easel, right: float, size: float = 1, up: float = 0) -> None:
    """Two props and a cap."""
    with e.beside(right, 0, up, turn=e.yaw - 12, size=size):
        e.black([e.at(p.real, 0, p.imag) for p in points("-1.6,0 1.6,0 1.3,3.2 -1.3,3.2")])
        for side in (-1, 1):
            beam(e, (side * 1.7, 0, 0), (side * 1.35, 0, 3.1), 0.5)
        beam(e, (-2.1, -0.1, 3.3), (2.1, -0.1, 3.35), 0.6)


def bark_ridge(e: Easel) -> None:
    """A fallen trunk as big as a hill, with a mine in its side."""
    s = Side(e)
    e.cast_flat([10, 4j], 0, 0)
    s.mass("3.4,5 4.6,8.4 5.2,7.8 5.8,8.6 6.3,7.6 6,4.6", 0.7, 0)
    body = s.mass(
        "-10,0 -10.6,3 -9,6.3 -3,6.5 4,5.7 9,5 8.2,4.2 10.6,3.6 9,2.6 10.8,1.6 9.4,0", 1.4, 0
    )
    if not e.is_sketch:
        with e.pen.within(body):
            for p in divide([0.2j, 6.2j], max(0.42, 2.3 / e.unit)):
                x = e.any(-10, -8)
                while x < 10:
                    long = e.any(2, 4.4)
                    run = [complex(u, p.imag * (0.92 - u * 0.011)) for u in (x, x + long)]
                    furrow = e.pen.roughen(s.on(run), 0.09, 2)
                    e.swell(furrow, 0.1, e.unit * (0.27 - p.imag * 0.028), 0.1)
                    x += long + e.any(0, 0.5)
    for radius in (3.2, 2.7, 2.1, 1.5, 0.9, 0.35):
        grain = [complex(p.real * 0.55 - 9.2, p.imag + 3.15) for p in ring(0, radius, 18)]
        e.shape(s.on(grain), 1.3 if radius > 3 else 0.45)
    s.stroke("-9.2,3.1 -9.6,4.2 -10.2,5.4", 0.2)
    for p in points("-5.4,5.5 -2.4,5.5 .6,5.1 3,4.7 7,4.2"):
        e.shape(s.on(ring(p, 0.95, 14, 0.7)), 0.5)
        s.black(ring(p, 0.72, 12, 0.68)[:-1], 0)
    for p in points("-7.4,6.4 -4,6.6 -.8,6.3 2,6 7.8,5.2 -6,.3 5,.3 6.8,.2"):
        foliage(e, s.on([p])[0], e.unit * 2.2, e.unit * 0.9)
    _portal(e, -0.6, 0.95, -0.2)


def burst_adit(e: Easel) -> None:
    """Beside a whole one, in a hillside of gorse."""
    s = Side(e)
    mound(e, e.spot(0, 0.5), 23, 7.4)
    _portal(e, -5, 0.85)
    breach = points("-.2,0 .4,1.6 -.6,3 1,3.4 1.2,5.2 2.6,4.5 4,5.8 4.6,4.2 6.4,3.8 5.8,2.2 7,0")
    for p in breach[2:-1:2]:
        e.swell(e.pen.roughen(s.on([p, p + (p - 3 - 2j) * 0.35]), 0.25, 2), 1.6, 0.1)
    hollow(e, s.on(breach))
    for foot, way in (
        (1.2 + 0j, -2 + 2.4j),
        (5.2 + 0j, 2.8 + 2.2j),
        (4 + 3.4j, 2.4 + 2.6j),
        (0.6 - 1.9j, 3 + 0.6j),
    ):
        timber = s.moved(foot, way / 3)
        timber.mass("0,-.28 2.5,-.28 3.2,-.2 2.6,-.05 3.1,.1 2.5,.14 2.8,.3 0,.28", 0.2, 0)
    for p in points("7.6,-1 2.4,-1.6 4.6,-3 -1,-4 9,-5 6.4,-7 -2.4,-8 4.6,-9"):
        wide = e.about(1.3, 0.4)
        rock(e, e.spot(p.real, p.imag), wide, wide * 0.7)
    for p in points("-2,6.4 -4.4,5 1,6.8 -2.2,3.6 -7.4,2.2 -9.4,0 9.6,.4"):
        root = s.on([p])[0]
        e.claim([root - 1.7j * e.unit])
        for way in () if e.is_sketch else arc(0, e.unit * 1.6, -175, -5, 13):
            e.pen.flick(root, root + way * e.any(0.8, 1.1), 1.3)
        bush(e, root, e.unit * 0.95)


def _ammonite(s: Side) -> None:
    whorl = [cmath.rect(0.955**i, -0.9 + i * math.tau / 18) for i in range(52)]
    s.mass(whorl[:19], 0.22, 0)
    s.e.line(s.on(whorl), 0.75)
    step = 1 if s.unit > 7 else 2
    s.e.lines([s.on([p, p * 0.72 * (1 + 0.12j), p * 0.46]) for p in whorl[:34:step]], 0.45)


def _scallop(s: Side) -> None:
    rim = arc(0.45j, 1, 5, 175, 8)
    s.mass([-0.45 - 0.45j, 0.45 - 0.45j, 0.3 - 0.15j, *rim, -0.3 - 0.15j], 0.2, 0)
    s.e.lines([s.on([-0.3j, p]) for p in rim], 0.55)


def shell_crag(e: Easel) -> None:
    """Holed and laddered, over a scree of stone shells."""
    e.horizon, s = 0.5, Side(e)
    crag(e, "-1,0 1.6,6.6 3.4,7.6 5.4,5 6.6,4.4 9,0")
    crag(e, "-8.4,0 -6.8,3.6 -6,8 -3.6,10.4 -.6,9.6 .8,6.4 2.4,4.4 4,0", ridge=0.76)
    for p in points("-3.6,7 -5,3.4 -.8,3.6 3.6,4.2"):
        hollow(e, s.on(arched(p.real, p.imag, 1.6, 1.7)))
    with e.placed(turn=e.yaw):
        ladder(e, (-2.6, 0, 3.4), (-3.4, 0, 7.6), 0.8)
        ladder(e, (-4.4, 0, 0), (-4.9, 0, 3.9), 0.8)
    for p in points("-8,-1 -3,-2 0,-1 2,-3 8,-2 -1.6,-6 8.6,-7 -8.4,-8"):
        rock(e, e.spot(p.real, p.imag), e.about(1.3, 0.3), 0.8)
    _ammonite(s.moved(5 + 0.2j, 2.7))
    _ammonite(s.moved(-6.6 - 0.8j, 1.8j))
    _scallop(s.moved(-2.6 - 1.9j, 1.3 + 0.3j))
    _scallop(s.moved(1 - 1.5j, 1 - 0.4j))


def _carcass(s: Side) -> None:
    """A spine, and the ribs that stand up from it."""
    for i in range(4):
        s.moved(i * 0.62 - 1, 1 - i * 0.12).rib("0,0 -.5,.6 -.3,1.4 .2,1.7", 0.3, 0.28, 0.12)
    s.rib("-1.7,.1 0,0 1.7,.1", 0.32, 0.2)


def slate_ledges(e: Easel) -> None:
    """Leaning leaves of dark rock, with bones on top of each."""
    s = Side(e)
    e.cast_flat([8, 7j], 0, 0)
    for left, wide, tall in ((-2.6, 4.6, 9.6), (2.4, 3.8, 5.6), (-6, 4.2, 6.4), (-9, 3.6, 2.8)):
        leaf = points("0,0 .04,.5 .12,.55 .1,1 .85,1 .95,.7 1.15,.4 1.25,0")
        edge = [complex(left + p.real * wide + p.imag * tall * 0.2, p.imag * tall) for p in leaf]
        s.rock(edge, 0.7)
        e.shade([s.on(edge)], DIM, 78, 3)
        _carcass(s.moved((edge[3] + edge[4]) / 2 + 0.1j, 0.9))
    for p in points("1.2,6.2 -3.2,2.8 4.6,1.8 -6.4,.1"):
        hollow(e, s.on(arched(p.real, p.imag, 1.7, 1.9)))
    with e.placed(turn=e.yaw):
        ladder(e, (-0.4, -1, 0), (0.9, 0, 6.8), 1)
    skull = s.moved(6 - 1.3j, 1.25)
    skull.mass("-1.6,0 -1.6,.5 -.4,1.3 .6,1.2 .6,.1", 0.15)
    skull.hole(-0.45 + 0.7j, 0.2)
    skull.limb(".1,1.1 .8,1.7 1.5,.9 .9,.1 .4,.5", 0.55, 0.4, 0.08)


def glittering_mound(e: Easel) -> None:
    """Spires of bare earth like an anthill's, with spoil spilling from the holes."""
    s = Side(e)
    e.cast_flat([8, 6j], 0, 0)
    spire = "-2.2,0 -1.3,1.6 -1.1,3.2 -.6,4 -.5,5.8 .3,6 .6,4.4 1.1,3.4 1.3,1.6 2.2,0"
    for p, size in ((0.2 + 0j, 1.9), (-3.4 + 0j, 1.3), (3.6 + 0j, 1.15), (-6.2 - 0.2j, 0.7)):
        cone = s.moved(p, e.about(size, 0.06) * 0.9)
        cone.rock(spire, 0.66)
        for hole in points("-.1,4.9 -.3,3 -.1,1.3"):
            x = hole.real + e.build.uniform(-0.1, 0.1)
            hollow(e, cone.on(arched(x, hole.imag - 0.4, 0.75 - hole.imag * 0.05, 0.7)))
    for p in points("6.6,-.6 -3.6,-1.3 2,-1.5"):
        heap = s.moved(p)
        heap.mass("-3,0 -1.4,.7 0,2.1 1.4,.7 3,0 0,-.4", 0.5)
        grit = (complex(e.any(-1.3, 1.3), e.any(0, 0.9)) for _ in range(int(e.unit * 3)))
        e.lines([heap.on([q, q + 0.05]) for q in grit], 0.6)
    for p in points("7,2.6 -7.6,-.9 -3.8,-.6 1.8,-.6 9.2,1 5.8,-.2"):
        glint = [q * (0.16 if i % 2 else 0.8) for i, q in enumerate(ring(0, 1, 8)[:-1])]
        s.moved(p, e.about(1, 0.2)).black(glint, 0)
