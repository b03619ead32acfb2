"""Shrines and cairns that are known by what has been left at them."""

import cmath

from generator.drawing.shapes import arc, box, points, ring
from generator.drawing.vignettes.buildings import house, steps
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import flock, heap
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rock
from generator.drawing.vignettes.props import bowl
from generator.drawing.vignettes.solids import beam, block, turned
from generator.drawing.vignettes.surfaces import Skin, opening, stones, tiles, worn


def _letter(e: Easel, skin: Skin, at: complex, by: complex) -> None:
    e.shape(skin.on([at + p * by for p in box(-0.75, -0.5, 1.5, 1)[:-1]]), 0.55)
    e.line(skin.on([at + p * by for p in points("-.75,.5 0,-.05 .75,.5")]), 0.4)
    e.black(skin.on(ring(at, 0.16 * abs(by), 6)))


def letter_shrine(e: Easel) -> None:
    """Thatched with letters, some of which the wind has got."""
    z = steps(e, (0, 0, 0), 7, 5.4, 1)
    with e.placed(z=z, turn=8):
        front = house(e, (5, 3.6, 3.8), stones, worn, 1.3, is_home=False)[0]
        opening(e, front, 2.5, 0, 1.8, 2.7, 1.3)
        roof = Skin(lambda p: e.at(p.real, p.imag * 0.36 - 2.2, 3 + p.imag * 0.93), 6, 6)
        for row in range(7):
            for i in range(5):
                at = complex(i * 1.16 - 2.3 + e.about(0.15, 2), 0.3 + row * 0.82)
                _letter(e, roof, at, cmath.rect(0.88, e.build.uniform(-0.35, 0.35)))
    air = Skin(lambda p: e.flat([p])[0], 1, 1)
    for at in points("4.8,8.4 6.8,6.6 5.6,4.2 -4.8,-.4"):
        _letter(e, air, at, cmath.rect(0.75, e.build.uniform(-0.7, 0.7)))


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


def poppy_cairn(e: Easel) -> None:
    s = Side(e)
    heap(e, 3.6, 8)
    rock(e, (0, 0, 7.4), 0.9, 1.5, 0.1)
    flock(e, s.on([8.4j])[0], 5, 7)
    for foot in points("-4.6,0 5,0 -7,-.4 7.4,-.6 -3,-1.6 3.2,-1.8 -5.8,-1.8 5.8,-2 .4,-2.4"):
        head = foot + complex(e.build.uniform(-0.6, 0.6), e.about(2 - foot.imag * 0.2, 0.3))
        e.line(s.on([foot, (foot + head) / 2 - 0.3, head], 2), 0.6)
        s.stroke([foot, foot + 0.4 + 0.7j, foot + 0.9 + 0.8j], 0.2)
        bloom = s.moved(head, cmath.rect(0.62 - foot.imag * 0.1, e.build.uniform(-0.5, 0.5)))
        for p in arc(0, 0.55, 45, 315, 3):
            bloom.mass([complex(it.real, it.imag * 0.75) for it in ring(p, 0.6, 7)[:-1]], 0, 0)
        bloom.hole(0, 0.4, 0.8)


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
