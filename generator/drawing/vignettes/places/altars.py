"""Shrines and cairns that are known by what has been left at them."""

import cmath

from generator.drawing.shapes import points, ring, smooth
from generator.drawing.vignettes.buildings import house, steps
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import flock, heap
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rock
from generator.drawing.vignettes.props import bowl
from generator.drawing.vignettes.solids import beam, block, turned
from generator.drawing.vignettes.surfaces import Skin, opening, stones, tiles, worn


def _letter(e: Easel, skin: Skin, at: complex, by: complex) -> None:
    """A written sheet, whose foot curls up."""
    curl = e.build.uniform(-0.3, 0.3)
    left = smooth([-0.5 + 0.7j, -0.55 - 0.3j, -0.7 + curl - 0.65j], 1)
    right = smooth([0.3 + curl - 0.8j, 0.5 - 0.3j, 0.5 + 0.7j], 1)
    sheet = skin.on([at + p * by for p in left + right])
    e.shade([[p + (0.12 + 0.22j) * e.unit * abs(by) for p in sheet]], DARK, fray=0)
    e.shape(sheet, 0.45)
    for v in (0.2, -0.05, -0.3) if e.shows(abs(by), 5) else ():
        script = [complex(i * 0.1 - 0.35, v + e.any(-0.05, 0.05)) for i in range(7)]
        e.lines([skin.on([at + p * by for p in script])], 0.28)
    if curl > 0:
        e.shape(skin.on([at + p * by for p in (right[0], right[2], curl - 0.35j)]), 0.45)


def letter_shrine(e: Easel) -> None:
    """Thatched with letters, some of which the wind has got."""
    z = steps(e, (0, 0, 0), 7, 5.4, 1)
    with e.placed(z=z, turn=-8):
        front = house(e, (5, 3.6, 3.8), stones, worn, 1.3, is_home=False)[0]
        opening(e, front, 2.5, 0, 1.8, 2.7, 1.3)
        roof = Skin(lambda p: e.at(p.real, p.imag * 0.38 - 2.2, 3.2 + p.imag * 0.93), 6, 6)
        for row in range(8):
            for i in range(6):
                at = complex(i * 1.04 - 2.6 + e.about(0.2, 1) - 0.2, e.about(0.3, 0.8) + row * 0.74)
                _letter(e, roof, at, cmath.rect(e.about(1.1), e.build.uniform(-0.4, 0.4)))
    air = Skin(lambda p: e.flat([p + p.imag * 0.3])[0], 1, 1)
    for at in points("2.6,8.4 4.8,7 4.6,4.6"):
        _letter(e, air, at, cmath.rect(0.8, e.build.uniform(0.7, 2)))


def silver_shrine(e: Easel) -> None:
    """With one lamp, over a heap of plate and coin."""
    with e.placed(z=steps(e, (0, 0, 0), 6, 5.6, 1), turn=90):
        front = house(e, (3.6, 4, 6), stones, tiles, 0.6, is_home=False)[2]
    opening(e, front, 2, 0, 2.4, 5.8, 1.4)
    with e.placed(0, -1.8):
        s = Side(e)
        if not e.is_sketch:
            e.pen.line(s.on("0,6 0,5"), 0.6, color="paper")
        e.shape(s.on("-.7,3.9 -.4,3.4 .4,3.4 .7,3.9"), 0)
        e.shape(s.on("0,4 -.28,4.35 0,5.1 .28,4.35"), 0)
        s.mass("-4.6,-1.2 -2.4,.6 -.6,2.4 1,2 2.6,.4 4.8,-1.3 0,-1.9", 0.7)
        for _ in range(46):
            x = e.build.uniform(-4.4, 4.4)
            at = complex(x, e.build.uniform(-1.8, 1.9 - abs(x) * 0.7))
            e.shape(s.on(ring(at, 0.3, 7, 0.55)[:-1]), 0.4)
        s.mass(ring(-2.2 + 0.6j, 1.1, 12)[:-1], 0.25, 0)
        e.line(s.on(ring(-2.2 + 0.6j, 0.65, 10)), 0.4)
        for right, up in ((2.2, 0), (-4.8, -1.2)):
            turned(e, ".55,0 .12,.25 .12,.8 .55,1.2 .65,1.9", e.spot(right, 0, up), mouth=0.8)


def midge_altar(e: Easel) -> None:
    e.is_stormy = True
    e.claim(e.flat([-5 + 13j, 7 + 14.4j]))
    for _ in range(0 if e.is_sketch else int(e.unit**2 * 16) + 200):
        t = e.any(0, 1) ** 0.6
        spread = (e.any(-1, 1) + e.any(-1, 1)) * (0.7 + t**3 * 3)
        middle = cmath.rect(0.8, t * 8).imag + t
        p = e.flat([complex(middle + spread, 5.4 + t * 8 + e.any(-0.7, 0.7))])[0]
        e.lines([[p, p + e.pen.shake(0.4)]], 0.6)
    z = steps(e, (0, 0, 0), 6, 4.6, 1)
    for x in (-2, 2):
        beam(e, (x, 1.2, z), (x, 1.2, 4), 0.3)
    block(e, (0, 0, z), (2.4, 1.4, 1.4), stones)
    block(e, (0, 0, z + 1.4), (3, 1.9, 0.35), worn)
    bowl(e, (0, 0, z + 1.75), 0.55)
    for x in (-2, 2):
        beam(e, (x, -1.2, z), (x, -1.2, 4), 0.3)
    block(e, (0, 0, 3.9), (5.4, 3.6, 1.7), tiles, 0.2)


def _poppies(e: Easel, far: float, near: float) -> None:
    """The part of the patch that lies between two heights on the paper."""
    e.claim(e.flat([complex(-9, near), complex(9, near)]))
    for _ in range(0 if e.is_sketch else int((far - near) * min(150, 22 + e.unit * 8))):
        up = e.any(near, far)
        foot = complex((e.any(-5, 5) + e.any(-4, 4)) * (1 - (up / 3.4) ** 2), up)
        root, head = e.flat([foot, foot + complex(e.any(-0.2, 0.2), e.any(0.5, 1))])
        e.lines([[root, head]], 0.28)
        size = max(0.65, e.unit * e.any(0.13, 0.21) * (1 - up * 0.12))
        e.pen.shape([p + e.pen.shake(size / 4) for p in ring(head, size, 6, 0.7)], 0, "ink")


def poppy_cairn(e: Easel) -> None:
    _poppies(e, 1.2, -0.6)
    heap(e, 3.6, 8)
    rock(e, (0, 0, 7.4), 0.9, 1.5, 0.1)
    flock(e, e.flat([8.4j])[0], 5, 7)
    _poppies(e, -0.9, -2.4)


def pebble_cairn(e: Easel) -> None:
    """With trails of pebbles leading off."""
    s, e.horizon = Side(e), 0.5
    e.cast_flat([4, 7j], 0, 0)
    e.shade([s.on("-3.8,0 0,7.6 3.8,0")], DARK)
    for row in range(11, -1, -1):
        count = round((12 - row) * 0.7) or 1
        for i in range(count):
            x = i - (count - 1) / 2
            at = complex(x + e.about(0.15, 1), row * 0.7 - (1 - (2 * x / count) ** 2) * 0.4)
            s.mass(ring(at, e.about(0.58), 8, 0.75)[:-1], 0.1 + max(0, x) * 0.12, 0)
    for trail in ("-4.8,.2 -7,1.4 -10,1.2", "4.8,0 7,-.2 10,1.4", "-2,-1.2 -3,-2.6 -7.4,-2.4"):
        for p in s.on(trail, 2)[::2]:
            e.shape(ring(p, 0.3 * e.unit, 7, 0.7)[:-1], 0.6)
    for p in points("2,-1.4 2.8,-1.9 3.9,-2.2 4.8,-2.7 6.2,-2.8"):
        s.mass(ring(p, 0.32, 7, 0.7)[:-1], 0.1, 0)
