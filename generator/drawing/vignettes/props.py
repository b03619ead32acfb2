"""Small things that stand about in several drawings."""

import math

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.buildings import flag
from generator.drawing.vignettes.easel import DIM, SHADE, Easel, Spot
from generator.drawing.vignettes.solids import (
    beam,
    block,
    chain,
    hoop,
    limb,
    pole,
    slab,
    slack,
    strap,
    turned,
)
from generator.drawing.vignettes.surfaces import Skin, arched, planks, wicker, writing


def boat(e: Easel, at: Spot, size: float, has_mast: bool = False, is_black: bool = False) -> None:
    with e.placed(*at, turn=20, size=size):
        if has_mast:
            pole(e, (0, 0, 0.5), (0, 0, 7), 0.2)
            sail = smooth(points("-1.9,6 -1.2,4 -1.9,2.1"), 2) + smooth(
                points("2,2.3 2.7,4.2 1.8,6.3"), 2
            )
            e.shape(e.flat(sail))
            e.shade([e.flat(sail[-12:] + points("1,6.2 1.7,4.2 1.1,2.3"))], DIM, 85)
            e.line(e.flat(points("-2.2,5.95 2.1,6.35")), 1)
            e.line(e.flat(points("-3.2,1.7 0,7 3.3,1.9")), 0.3)
            flag(e, (0, 0, 6.6), 1.1)
        e.black(e.flat(points("-3.1,1.6 0,1.3 3.2,1.8 0,.6")))
        hull = points("-2.3,0 2.2,0 3,.8 3.4,2 2,1.15 0,.9 -2,1.1 -3.3,1.8 -3,.7")
        e.shape(e.flat(hull), 0.8)
        if is_black:
            e.black(e.flat(hull))
        e.line(e.flat(smooth(points("-3,1 -1.5,.45 1.5,.45 3.1,1.1"))), 0.45)
        e.shade([e.flat(points("-2.3,0 2.2,0 3.1,1.1 1.5,.45 -2.6,.5"))], SHADE, 10)


def barrel(e: Easel, at: Spot, size: float = 1) -> None:
    with e.placed(*at, size=size):
        skin = turned(e, ".36,0 .46,.35 .46,.7 .36,1.05")
        for v in (0.25, 0.8):
            e.line(hoop(skin, v), 0.6)


def cage(e: Easel, at: Spot, radius: float, height: float) -> None:
    """Of iron, by the middle of its floor."""
    bar = min(1.3, 0.4 + e.unit * 0.04)
    profile = ((0.85, 0), (1, 0.35), (1, 0.7), (0.7, 0.9), (0, 1))
    e.black(ring(e.at(*at), radius * 0.85 * e.unit, 12, e.sin))
    for i in range(7):
        x = math.cos(math.pi * i / 6)
        sag = -math.sin(math.pi * i / 6) * e.sin * radius
        e.line(
            e.flat([complex(x * r * radius, v * height + sag * r) for r, v in profile], *at), bar
        )
    for r, v in profile[1:3]:
        e.line(ring(e.flat([v * height * 1j], *at)[0], r * radius * e.unit, 12, e.sin), bar)


def crow(e: Easel, at: Spot, size: float = 1) -> None:
    body = (
        "-1,.15 -.3,.4 0,.25 -.05,0 .15,0 .12,.28 .42,.6 "
        ".48,.85 .85,.9 .5,1.08 .25,1.1 .05,.85 -.4,.6"
    )
    e.black(e.flat([p * size for p in points(body)], *at))


def table(e: Easel, width: float, depth: float, height: float) -> None:
    for y in (depth / 2 - 0.4, 0.4 - depth / 2):
        for x in (0.7 - width / 2, width / 2 - 0.7):
            beam(e, (x * 1.03, y * 1.05, 0), (x, y, height - 0.4), 0.55)
    block(e, (0, 0, height - 0.5), (width, depth, 0.5), planks)


def ladder(e: Easel, foot: Spot, top: Spot, width: float = 1.1) -> None:
    rungs = int(math.dist(foot, top) / 0.8)
    for i in range(1, rungs):
        x, y, z = (a + (b - a) * i / rungs for a, b in zip(foot, top, strict=True))
        pole(e, (x, y, z), (x + width, y, z), 0.13)
    for side in (0, width):
        pole(e, (foot[0] + side, *foot[1:]), (top[0] + side, *top[1:]), 0.22)


def shackle(e: Easel, staple: complex, end: complex, size: float = 0.42) -> None:
    """An iron cuff on its chain."""
    chain(e, slack(staple, end, 0.25), size * 0.8)
    for drop in (0.45, 0.65, 0.85):
        e.line(ring(end + size * drop * e.unit * 1j, size * e.unit, 10, 0.6), 0.4 + e.unit * 0.04)


def headstone(e: Easel, x: float, y: float) -> None:
    with e.placed(x, y, lean=e.build.uniform(-14, 14)):
        writing(e, slab(e, arched(0, 0, 0.9, 1.4), 0.25), [-0.25 + 0.5j, 0.35 + 1.2j], 0.2)


def bowl(e: Easel, at: Spot, size: float = 1) -> None:
    with e.placed(*at, size=size):
        turned(e, ".5,0 .85,.25 1,.65", mouth=0.85)


def creel(e: Easel, at: Spot, size: float = 1) -> Skin:
    with e.placed(*at, size=size):
        return turned(e, "1.1,0 1.4,.9 1.5,1.9", texture=wicker, mouth=0.86)


def blade(e: Easel, at: Spot, slant: complex) -> None:
    """A knife stuck by its point. The length of `slant` is its size."""
    steel = points("0,0 .4,.5 .45,1.6 0,1.6")
    e.shape(e.flat([p * slant for p in steel], *at), 0.6)
    e.black(
        e.flat([p * slant for p in points("-.12,1.6 .55,1.6 .3,1.75 .36,2.6 0,2.65 .02,1.75")], *at)
    )


def logs(e: Easel, radius: float, height: float, count: int) -> None:
    """Stacked in a cone."""
    feet = [p * e.about(1) for p in arc(0, radius, 0, 350, count)]
    for p in sorted(feet, key=lambda p: -e.seen(p.real, p.imag, 0)[1]):
        top = p * e.about(0.25, 0.6) * complex(1, e.build.uniform(-0.9, 0.9))
        pole(e, (p.real, p.imag, 0), (top.real, top.imag, e.about(height, 0.2)), e.about(0.42, 0.3))


def stake(e: Easel, at: complex, tall: float, lean: float, is_shaded: bool) -> None:
    """One pointed log of a palisade."""
    log = [complex(u + lean * v / 3, v) for u, v in ((-0.33, 0), (-0.33, tall - 0.6))]
    log += [complex(lean, tall), log[1] + 0.66, 0.33]
    e.cast_flat(log, at.real, at.imag)
    e.shape(e.flat(log, at.real, at.imag), 0.5)
    e.shade([e.flat(log if is_shaded else [0.1, *log[2:]], at.real, at.imag)], SHADE, 35, 0)


def pot(e: Easel, z: float, is_open: bool) -> None:
    for x, y in ((-1.7, -0.8), (1.5, 1.2), (0.9, -1.7)):
        limb(e, [e.at(x, y, z + 1), e.at(x * 1.3, y * 1.3)], 0.7, 0.35)
    belly = smooth(points("1,0 2.9,.7 3.2,2.6 2.4,3.9"), 2)
    skin = turned(e, belly, (0, 0, z))
    e.shade([hoop(skin, 0) + skin.on([skin.width + 0.4j]) + hoop(skin, 1.2)[::-1]], SHADE, 15)
    strap(e, skin, 2.9j, skin.width + 2.9j, 0.35)
    turned(e, "2.5,0 2.8,.35", (0, 0, z + 3.8), mouth=0.85 * is_open)
    for x in (-3.2, 3.2):
        e.line(e.flat(ring(complex(x, z + 2.9), 0.5, 10)), 1.1)
