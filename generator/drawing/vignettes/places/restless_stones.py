"""Stones that sleep, climb, stand guard, ring a fighting ground or scorch their visitors."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import rock
from generator.drawing.vignettes.plants import pine
from generator.drawing.vignettes.solids import rope, slack


def roped_stones(e: Easel) -> None:
    """Seven leaning into a steep ridge, with a rope about their waists."""
    s, e.horizon, e.is_alone = Side(e), 0.05, True
    s.rock("-13,-1.6 -11,.4 -6,1.9 -1,3.8 4,6 8.6,8.2 10.6,8.4 11.6,4 13,-1.6", 0.8)
    feet = points("-10.4,0 -7,1 -3.6,2.2 -.2,3.6 3,5 6.1,6.5 9.1,7.8")
    for foot in feet:
        Side(e, foot, 1 - 0.1j).rock("-.85,0 -1,2.4 -.6,4.4 .1,4.9 .7,4.3 .9,2.2 .8,0", 0.72)
    waists = [foot + 0.25 + 2.3j for foot in feet]
    for a, b in pairwise(waists):
        left, right = s.on([a + 0.9, b - 0.9])
        e.line(slack(left, right, 0.5), max(1, e.unit * 0.26))
    for waist in waists:
        for turn in (0, -0.35j):
            e.line(s.on([waist + turn + p for p in points("-1,.1 0,-.25 .95,0")], 1), 1.3)
    rope(e, s.on("-11.1,2.3 -12.2,1.6 -11.8,0 -10,-1", 2), 0.26)


def pike_square(e: Easel) -> None:
    """Close ranks of pillars on four sides of an empty field, with pikes sloped outward."""
    e.horizon, e.is_alone = 0.8, True
    corners = points("-1,-3 12,3 1,7.4 -12,2.4")
    sides = zip(pairwise([*corners, corners[0]]), (9, 10, 11, 8), strict=True)
    file = [a + (b - a) * i / count for (a, b), count in sides for i in range(count)]
    for foot in sorted(file, key=lambda p: -p.imag):
        s = Side(e, foot, 0.95 - foot.imag * 0.055)
        pike = s.moved(0.8j, cmath.rect(1, e.about(0.04, 1) - foot.real * 0.035))
        e.line(pike.on("0,0 0,4"), max(0.6, s.unit * 0.14))
        pike.black("0,3.7 .27,4.2 0,5.3 -.27,4.2", 0)
        e.cast_flat([0.7, 2.5j], *e.spot(foot.real, foot.imag / e.sin)[:2])
        tall = e.about(3.1, 0.1)
        form = points("-.62,0 -.7,.6 -.4,.94 .1,1 .55,.88 .68,.5 .62,0")
        s.rock([complex(p.real, p.imag * tall) for p in form], 0.55)


def _grouse_track(s: Side) -> None:
    for toe in points("1.3,0 .9,.95 .9,-.95"):
        tip = toe * s.by
        s.e.swell(
            s.e.flat([s.at, s.at + complex(tip.real, tip.imag * 0.55)]),
            s.unit * 0.14,
            s.unit * 0.26,
            0.5,
        )


def dancing_floor(e: Easel) -> None:
    """Bare ground in the pines, with a great bird's tracks circling on it and one black plume."""
    s, e.horizon, e.is_alone = Side(e), 0.6, True
    e.claim(s.on("-13,0 0,9.6 13,0"))
    for x in () if e.is_sketch else (-3.4, 1, -7.4, 5.4, 9.6, -11):
        pine(e, s.on([complex(x, 4 - x * x / 60)])[0], e.unit * e.any(4.6, 6) + abs(x) * e.unit / 6)
    floor = s.on(ring(-0.6j, 10.4, 28, 0.38))
    e.shape(floor, 0)
    for _ in range(0 if e.is_sketch else int(e.unit * 24)):
        p = cmath.rect(e.any(0, 1) ** 0.2, e.any(0, math.tau))
        scuff = s.on([complex(p.real * 10, p.imag * 3.7 - 0.6)])[0]
        e.lines([[scuff, scuff + e.any(0.2, 3)]])
    for i in range(0, 28, 4):
        e.swell(floor[i : i + 4], 0.2, 0.9, 0.2)
    for x, up, wide in (
        (-1.4, 3.2, 2.6),
        (3.6, 3, 2.2),
        (-6.6, 2.4, 3),
        (8, 1.8, 3),
        (-10.8, 0, 3.6),
    ):
        rock(e, e.spot(x, 0, up), wide, wide * 0.7)
    for i, p in enumerate(arc(0, 1, 0, 330, 11)):
        at = complex(p.real * 6.4, p.imag * 2.1) * (1 + i % 2 * 0.16) - 0.7j
        _grouse_track(Side(e, at, p * complex(0.7 * (-1) ** i, 0.8) * (1.1 - p.imag * 0.2)))
    for x, up, wide in ((11.4, -1.8, 3.6), (-9.4, -4.4, 3.8)):
        rock(e, e.spot(x, 0, up), wide, wide * 0.66)
    quill = smooth(points("2.4,-5 5,-4.8 8,-4 9.8,-2.4 9.6,-.8"), 3)
    for i, (a, b) in enumerate(pairwise(spaced(quill, 30)[4:])):
        barb = (b - a) / abs(b - a) * (0.5 + math.sin(i / 8.4))
        for side in (0.8 + 0.7j, 0.8 - 0.7j):
            e.swell(s.on([a, a + barb * side]), e.unit * 0.3, e.unit * 0.22, 0.2)
    s.rib(quill[::3], 0.26, 0.2, 0.05)
