"""Trees, stones and towers that are known by one mark on them."""

import cmath
from itertools import pairwise

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import DARK, LIT, Easel
from generator.drawing.vignettes.fittings import rays
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, rock, rubble
from generator.drawing.vignettes.plants import gnarled
from generator.drawing.vignettes.solids import block, rope, turned
from generator.drawing.vignettes.surfaces import opening, stones, tiles, worn


def bearded_pine(e: Easel) -> None:
    s, e.is_alone, e.horizon = Side(e), True, 0.1
    e.cast_flat([5, 3j], 0, 0, -2)
    s.rock("-7,-2 -6.4,.4 -3,.8 2,.6 3.4,0 1.4,-1 1,-2", 0.7)
    boughs = ("-1.6,7.6 -3.4,8 -5,9.4", "0,9.4 2.6,9.2 5,10.4", "1,10.6 -.6,11 -1.8,12")
    for bough in boughs:
        s.limb(bough, 0.5, 0.2)
    s.limb("-3,.4 -1.6,2.6 -3.6,5.4 -1,8.4 1.4,10 1.4,12.8", 1.6, 1, 0.9, 0.7, 0.25)
    for tip in points("-5,9.4 5,10.4 -1.8,12 1.8,12.8"):
        e.claim(s.on(ring(tip, 2.6, 4, 0.5)))
        for p in () if e.is_sketch else (tip - 1.1, tip + 1.1, tip + 0.3j):
            e.shape(s.on(arc(p, 1.1, 0, 180, 6)), 0)
            needles = arc(0, 1.2, -10, 190, min(18, int(e.unit * 2) + 3))
            e.lines([s.on([p, p + it * e.any(0.7, 1.1)]) for it in needles], 0.55)
    if e.is_sketch:
        return
    e.shape(s.on("-1.8,6.6 0,8.6 1.6,8.8 2.6,4 1.6,1.6 -.6,3.6"), 0)
    for _ in range(int(10 + e.unit * 3.4)):
        t = e.any(0, 1)
        root, long = complex(-2 + t * 3.6, 7 + min(t, 0.6) * 3.4), e.any(3, 7.6)
        sway = (0, -0.25, 0.35, 0.1, 0.8, 0.7, 1.6)
        hair = [
            root + x + (0.5 - t) * i * 0.3 + e.any(-0.2, 0.2) - long * i / 6 * 1j
            for i, x in enumerate(sway)
        ]
        e.swell(s.on(hair, 2), 0.45, 0.4, 0.1)


def key_tree(e: Easel) -> None:
    s, e.is_alone = Side(e), True
    e.cast_flat([4, 3j], 0, 0)
    e.claim(s.on("-7.6,0 0,12.4 7.6,0"))
    if e.is_sketch:
        return
    gnarled(e, e.at(), 12 * e.unit)
    for p in points("-5.6,6.4 -4,5.2 -2.4,4.2 2.4,4.2 4,5.2 5.6,6.4 -3,8.6 0,7.8 3,8.6"):
        key = s.moved(p, cmath.rect(e.any(0.85, 1.05), e.any(-0.2, 0.2)))
        parts = [
            key.on(ring(-1j, 0.42, 9)),
            key.on("0,-1.42 0,-3 .55,-3 .55,-2.85"),
            key.on("0,-2.55 .5,-2.55"),
        ]
        for part in parts:
            e.pen.line(part, 1.4 + e.unit * 0.3, color="paper")
        e.lines(parts, 0.45 + e.unit * 0.11)
        e.lines([key.on("0,.4 0,-.6")], 0.4)


def _handprint(s: Side) -> None:
    s.black("-.4,-.5 -.5,.3 .5,.3 .4,-.5")
    for finger in ("-.3,-.2 -.85,.25", "-.3,.1 -.48,.95", "0,.1 -.1,1.15", ".15,.1 .28,1.1"):
        s.e.line(s.on(finger), s.unit * 0.24)
    s.e.line(s.on(".3,0 .62,.75"), s.unit * 0.22)


def hand_stone(e: Easel) -> None:
    """The first of a row, with handprints all the way up."""
    s = Side(e)
    for i in range(5, 0, -1):
        size = 0.76**i
        rock(e, e.spot(16 * (1 - size), 11 * (1 - size)), 3.2 * size, 9.6 * size)
    e.cast_flat([2.6, 10j], 0, 0)
    s.rock("-3,0 -3.2,5 -2.4,10 -.4,11.4 2,10.4 2.9,5 2.8,0", 0.8)
    for at in points("-1.6,1.4 .4,2.4 -1.7,4.2 .4,5.4 -1.4,7 0,9"):
        _handprint(s.moved(at, cmath.rect(0.75 + at.imag * 0.04, e.build.uniform(-0.3, 0.3))))


def hitching_posts(e: Easel) -> None:
    """Rough-hewn, each with an iron ring."""
    e.is_alone = True
    for i in range(7, -1, -1):
        size = 0.74**i
        with e.beside(20 * (1 - size), 13 * (1 - size), size=size):
            s = Side(e, 0, complex(1, e.build.uniform(-0.08, 0.08)))
            e.cast_flat([1.6, 8j], 0, 0)
            post = points("-1.6,0 -1.3,3 -1.45,6.4 -1,8.7 .2,9.1 1.2,8.4 1.25,4.6 1.6,0")
            s.rock([complex(e.about(p.real), e.about(p.imag, 0.05)) for p in post], 0.72)
            s.hole(-0.35 + 6.7j, 0.2)
            e.line(s.on(ring(-0.35 + 5.9j, 0.72, 12, 1.1)), max(0.5, e.unit * 0.22))
            if i < 3:
                rubble(e, 0, -1, 1.6, 3)


def clawed_stone(e: Easel) -> None:
    s = Side(e)
    e.cast_flat([2.8, 11j], 0, 0)
    s.rock("-3.2,0 -2.8,5 -1.8,10.6 -.4,12.6 1.4,11 2.6,5 3.2,0", 0.78)
    for at, size in (
        (-1.6 + 2j, 0.5),
        (0.2 + 3.4j, 0.65),
        (-1.2 + 6.2j, 0.85),
        (-0.5 + 10.4j, 1.1),
    ):
        swipe = s.moved(at, cmath.rect(size, e.build.uniform(-0.2, 0.3)))
        for x in (-0.75, -0.25, 0.25, 0.75):
            swipe.stroke([x, x + 0.35 - 1.2j, x + 0.2 - 2.9j + abs(x) * 0.5j], 0.28)
    rubble(e, 1, -2, 3.4, 5)


def driven_obelisk(e: Easel) -> None:
    """Like a nail, and the ridge has split."""
    s = Side(e)
    e.cast_flat([9, 3j], 0, 0)
    s.rock("-10,0 -6,2.6 -2,4.6 2,4.6 6.4,2.6 10,0", 0.75)
    for split in ("0,3.4 -2.6,2.4 -4,1 -7,.2", "0,3.4 2.2,2.6 3,1.2 5.4,-.2"):
        e.swell(e.pen.roughen(s.on(split), 0.22, 2), e.unit * 0.8, e.unit * 0.4, 0.2)
    with e.placed(z=3.5, lean=4):
        if front := block(e, (0, 0, 0), (1.3, 1.3, 7), worn, 1.5)[0]:
            e.shade([front.on([0, 1.3, 1.62 + 7j, -0.32 + 7j])], DARK)
        block(e, (0, 0, 7), (2.7, 2.7, 0.5), worn)
        block(e, (0, 0, 7.5), (2.7, 2.7, 0.9), taper=0.3)
    for x in (-1.4, 1.3):
        rock(e, e.spot(x, -1, 3.3), 1.2, 1, x * 0.3)


def _basalt_spire(s: Side, tall: float) -> None:
    """Three of its faces show, and its tip has broken off aslant."""
    e, slant = s.e, s.e.build.choice((-1, 1)) * s.e.about(0.4, 0.5)
    arrises = [
        [complex(x * (1.65 - t * 0.85) + e.build.uniform(-0.09, 0.09), t * (tall + x * slant) + dip)
         for t in (0, 0.3, 0.55, 0.8, 1)]
        for x, dip in ((-1, 0), (-0.45, -0.35), (0.35, -0.4), (1, 0))
    ]  # fmt: skip
    tops = [it[-1] for it in arrises]
    s.black([*tops, tops[3] - 0.25 + 0.35j, tops[0] + 0.3 + 0.4j], 0)
    for (left, right), tone in zip(pairwise(arrises), (LIT, LIT, DARK), strict=True):
        e.shape(facet := s.on(left + right[::-1]), 0.6)
        e.shade([facet], tone, 70)
    for i in (1, 2, 3):
        if e.maybe(0.4):
            a, b = arrises[0][i], arrises[2][i]
            s.stroke([a, (a + b) / 2 - slant * 0.5j, b - slant * 0.4j], 0.1)
            e.shade([s.on([a, a + 0.8 - 0.3j, a - 1.1j])], DARK, fray=0)


def organ_rocks(e: Easel) -> None:
    """Hollow spires of basalt."""
    e.is_alone, e.horizon = True, 0.2
    e.cast_flat([7, 6j], 0, 0)
    for foot, tall in (
        *((-4.4 + 0.6j, 7.6), (4.6 + 0.6j, 6.6), (2 + 0.7j, 10.4), (-1 + 0.6j, 12.6)),
        *((-6.4, 3.8), (6.6, 3), (-2.8 - 0.2j, 6.2), (3.2 - 0.3j, 4), (0.3 - 0.5j, 7.4)),
    ):
        _basalt_spire(Side(e, foot, complex(1, -foot.real * 0.014)), e.about(tall, 0.05))
    rubble(e, *e.spot(0, -4)[:2], 5, 9, 1.5)


def mesa_light(e: Easel) -> None:
    """A lighthouse with no sea, and mooring rings far up the rock."""
    s = Side(e)
    e.cast_flat([7, 5j], 0, 0)
    s.rock("-9,0 -6.4,2 -6,6.4 -5,6.9 5,6.9 6,6.3 6.4,2 9,0", 0.75)
    for x in (-4.2, -1.2, 1.8):
        s.hole(x + 5.6j, 0.26)
        e.line(s.on(ring(x + 4.9j, 0.68, 10)), max(0.7, e.unit * 0.2))
    rope(e, s.on("-1.2,4.2 -1.4,2.6 -.8,1.2", 2), 0.2)
    opening(e, turned(e, "2.1,0 1.6,3.2 2,3.6", (0, 0, 6.9), stones), 2.6, 0, 1, 1.8)
    s.black("-1.2,10.1 -1.2,12 1.2,12 1.2,10.1", 0)
    fire(e, (0, 0, 10.4), 1.7, 1.7)
    turned(e, "1.9,0 .8,.8 0,1.6", (0, 0, 12.3), tiles)
    rays(e, 11.2j, 2.8, 4.4, 100)
