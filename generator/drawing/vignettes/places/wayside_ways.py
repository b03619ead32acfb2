"""What stands by a road to bar it, serve it or bound it, for the foot of a page."""

import cmath
from itertools import pairwise

from generator.drawing.shapes import box, divide, points, ring
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, rounded
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.solids import beam, block, face, pole, rope, slab
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    boards,
    crack,
    stones,
    tiles,
    worn,
    writing,
)


def _track(s: Side) -> None:
    """It narrows as it goes off to the right."""
    left = "-2.6,-1.7 -1,-.6 -.2,.8 1.8,2.2 3.2,3.2 1.6,4 2.4,4.8"
    right = "5,-1.9 5.4,-.6 4.6,.8 5,2.2 5.2,3.3 2.8,4.1 2.8,4.8"
    sides = s.on(left, 2), s.on(right, 2)
    s.e.shape(sides[0] + sides[1][::-1], 0)
    for share, width in ((0, 0.9), (0.27, 0.6), (0.34, 0.35), (0.7, 0.6), (0.77, 0.35), (1, 0.9)):
        rut = [a + (b - a) * share for a, b in zip(*sides, strict=True)]
        s.e.swell(s.e.pen.wobble(rut, 0.4), 0.15, width, width * 0.8, 0.2)
    for verge in sides:
        for p in verge[1:14:4]:
            tuft(s.e, p, s.unit * 0.6)


def _sentry_box(e: Easel) -> None:
    block(e, (0, 0, 0), (3.5, 3.3, 0.35))
    face(e, [(1.5, -1.4, 0.35), (1.5, 1.4, 0.35), (1.5, 1.4, 6.2), (1.5, -1.4, 6.2)], boards)
    with e.placed(0, -1.4):
        front = slab(e, points("-1.5,.35 1.5,.35 1.5,6.2 0,7.5 -1.5,6.2"), 0.01, boards)
    e.shape(door := front.on(arched(0, 0.4, 1.9, 5.3)), 0.9)
    e.shade([door], DARK)
    face(e, [(2, -1.8, 5.9), (2, 1.8, 5.9), (0, 1.8, 7.8), (0, -1.8, 7.8)], tiles)
    with e.placed(0, -1.9):
        slab(e, points("-2.1,5.9 -1.8,5.7 0,7.4 1.8,5.7 2.1,5.9 0,7.9"), 0.12)


def toll_bar(e: Easel) -> None:
    """Lowered across the track, with a stone to balance it."""
    s, e.horizon = Side(e), 0.82
    _track(s)
    with e.beside(-6.6, 2.4):
        _sentry_box(e)
    with e.beside(8.2, 0.6, turn=e.yaw - 14):
        beam(e, (0, 0.3, 0), (0, 0.3, 5), 0.35)
        with e.placed(lean=e.about(4, 1)):
            writing(e, slab(e, box(-1.2, 3.9, 2.4, 2)[:-1], 0.12), [-0.9 + 4.2j, 1 + 5.9j], 0.36)
    with e.beside(0, -0.6, turn=e.yaw - 6):
        for x in (-1.9, 6):
            beam(e, (x, 0.4, 0), (x, 0.4, 3.6), 0.5)
        e.cast([(-4, 0, 0), (6.8, 0, 0), (6.8, 0.8, 0), (-4, 0.8, 0)])
        ends = e.at(-4.2, 0, 2.9), e.at(7, 0, 2.9)
        bar = Skin(lambda p: ends[0] + (ends[1] - ends[0]) * p.real - p.imag * e.unit * 1j, 1, 1)
        e.shape(bar.on(points("0,-.3 1,-.2 1,.2 0,.3")), 0.75)
        for u in (0.28, 0.42, 0.56, 0.7, 0.84):
            e.black(bar.on([u + p for p in points("0,-.24 .04,-.24 .06,.24 .02,.24")]))
        for x in (-1.9, 6):
            beam(e, (x, -0.4, 0), (x, -0.4, 3.5 if x < 0 else 2.7), 0.5)
        e.black(e.flat(ring(0, 0.13, 6), -1.9, -0.7, 2.9))
        block(e, (-3.6, 0, 0.9), (1.2, 1, 1.1), worn, 0.85)
        for x in (-3.85, -3.35):
            rope(e, [e.at(-3.6, 0, 3.2), e.at(x, -0.5, 2), e.at(x, -0.5, 0.9)], 0.13)


def _lantern_post(e: Easel) -> None:
    block(e, (0, 0, 0), (1.1, 1.1, 0.7), worn, 0.8)
    beam(e, (0, 0, 0.7), (0, 0, 9), 0.5)
    beam(e, (0.25, 0, 7.2), (1.3, 0, 8.3), 0.22)
    beam(e, (-0.5, 0, 8.5), (2.9, 0, 8.5), 0.34)
    with e.placed(2.3, 0, 5.3):
        e.line(e.flat([2.3j, 3.1j]), 0.8)
        block(e, (0, 0, 0), (0.9, 0.9, 0.15))
        for pane in block(e, (0, 0, 0.15), (0.85, 0.85, 1.5), taper=1.45)[:2]:
            if pane:
                e.line(pane.on(points("0,0 -.19,1.5 1.04,1.5 .85,0")), 1)
        e.black(e.flat(points("0,.4 -.17,.7 0,1.35 .17,.7"), 0, -0.5))
        block(e, (0, 0, 1.65), (1.5, 1.5, 0.7), taper=0.15)


def _trough(e: Easel) -> None:
    for x in (-1.7, 1.7):
        block(e, (x, 0, 0), (0.8, 1.8, 0.45))
    # Tipped a little, or its water would not show from so low.
    with e.placed(z=0.45, tip=-9):
        front, *_, top = block(e, (0, 0, 0), (5, 2.2, 1.5), worn, 1.1)
        crack(e, front, 3.6 + 1.5j, 3.1 + 0.3j)
    if top:
        e.shape(water := top.on(box(0.3, 0.3, 4.9, 1.8)), 0.6)
        e.shade([water], SHADE, 0, 2.5)
        e.line(top.on(points(".3,.3 .3,2.1 5.2,2.1")), 1.3)


def mounting_block(e: Easel) -> None:
    """Where an inn's guests once got into the saddle."""
    with e.beside(-0.6, 2.4, turn=e.yaw - 20):
        _lantern_post(e)
    with e.beside(-4.6, -0.4, turn=e.yaw + 19):
        for step in range(3):
            block(e, (step * 0.7, 0, step * 1.05), (5 - step * 1.4, 3.4, 1.05), stones)
    with e.beside(4.4, -1, turn=e.yaw - 18):
        _trough(e)
    rubble(e, *e.spot(-0.4, -4)[:2], 1, 3, 0.5)


def _stile(e: Easel) -> None:
    """Rails between two posts, and treads that cross under them."""
    beam(e, (-1.9, 0, 0), (-2, 0, 5), 0.42)
    for z in (0.9, 2.3, 3.4):
        pole(e, (-1.9, 0, z), (1.9, 0, z), 0.3)
    beam(e, (1.9, 0, 0), (1.9, 0, 4), 0.42)
    for x, z, turn in ((0.9, 1.8, -28), (-0.7, 0.8, 22)):
        with e.placed(x, 0, turn=turn):
            beam(e, (0, -2.3, 0), (0, -2.3, z), 0.4)
            block(e, (0, -1.4, z), (1, 2.8, 0.25))


def _drystone(e: Easel, left: float, right: float, falls: int) -> None:
    """A length of wall, which has tumbled at its left end or its right."""
    for row in range(4):
        start, end = left + row * 0.8 * (falls < 0), right - row * 0.8 * (falls > 0)
        joints = divide([start, end], 1.5 - row % 2 * 0.4)
        for a, b in pairwise(joints):
            tall = e.about(0.8)
            rock = [a + complex(p.real * abs(b - a), p.imag * tall + row * 0.72) for p in _FLAG]
            e.cast([(p.real, y, p.imag) for p in rock for y in (0, 1)])
            rounded(e, [e.at(p.real, 0, p.imag + e.about(0.05, 1)) for p in rock], e.unit * 0.22)


_FLAG = points(".08,.05 0,.5 .12,.95 .6,1 .93,.88 1,.35 .88,0 .45,-.03")


def boundary_stones(e: Easel) -> None:
    """One for each parish, and a stile between them."""
    e.is_alone = True
    with e.beside(0, 2, turn=e.yaw - 10):
        _drystone(e, -9.6, -2.2, -1)
        _drystone(e, 2.2, 9.6, 1)
        _stile(e)
    for right, lean, tall in ((-5.4, -5, 5.6), (5.6, 6, 4.8)):
        with e.beside(right, -3.6, turn=e.yaw - 28, lean=e.about(lean, 0.5)):
            front, *_ = block(e, (0, 0, 0), (2.1, 1.5, tall), worn, 0.85)
            block(e, (0, 0, tall), (1.79, 1.28, 0.6), taper=0.3)
            if front:
                middle = complex(1.05, tall - 1.1)
                coil = [cmath.rect(i * 0.024, i * 0.55 * lean / abs(lean)) for i in range(30)]
                e.line(front.on([middle + p for p in coil]), 0.7)
                writing(e, front, [0.4 + 0.8j, complex(1.95, tall - 2)], 0.5)
