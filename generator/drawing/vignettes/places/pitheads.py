"""Mines, by what stands over them and lies about them."""

import cmath
import math

from generator.drawing.shapes import arc, box, points
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, mound, rubble
from generator.drawing.vignettes.plants import dead_tree, oak
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import beam, block, hoop, pole, rope, slab, turned, wheel
from generator.drawing.vignettes.surfaces import arched, opening, planks, stones, tiles


def _winder(e: Easel) -> None:
    """A pair of shear legs and a wheel, over an open shaft."""
    turned(e, "2.1,0 2.1,.7", texture=stones, mouth=0.8)
    with e.placed(turn=e.yaw - 18):
        beam(e, (4.6, 1, 0), (0.6, 0.4, 7), 0.38)
        rope(e, [e.at(-1, 0, 7.8), e.at(-1, 0, 0.7)], 0.1)
        with e.placed(0.4, 0, 7.8):
            wheel(e, 1.5, 8, 0.2)
        for x in (-2.4, 2.4):
            beam(e, (x, -0.6, 0), (0.4 + x * 0.1, -0.4, 7.9), 0.42)
        for z, half in ((2.8, 1.9), (5.2, 1.2)):
            beam(e, (z * 0.05 - half, -0.8, z), (z * 0.05 + half, -0.8, z), 0.3)


def engine_house(e: Easel) -> None:
    """With its beam out over the shaft."""
    with e.placed(turn=e.yaw - 18):
        stack = turned(e, "1.1,0 .62,12", (-3.4, 1, 0), stones, 0.7)
        for v in (8, 11.5):
            e.line(hoop(stack, v), 1.1)
        with e.placed(turn=90):
            gable = house(e, (4, 4.4, 6.4), stones, tiles, 0.5, False)[2]
        for v, wide, tall in ((0, 1.3, 2.3), (3.2, 0.8, 1.4), (5.4, 0.7, 1.2)):
            opening(e, gable, 2.2, v, wide, tall)
        turned(e, "1.9,0 1.9,.6", (6.2, 0, 0), stones, 0.8)
        beam(e, (2.2, 0, 5), (6.5, 0, 6.2), 0.7)
        beam(e, (6.2, 0, 5.8), (6.2, 0, 0.6), 0.22)
    for p in arc(0, 1, 190, 350, 10) if e.says("pails|buckets") else ():
        with e.beside(2 + p.real * 7.6, p.imag * 7):
            turned(e, ".26,0 .36,.6", mouth=0.8)
            e.line(e.flat(arc(0.6j, 0.36, 0, 180, 5)), 0.4)


def prison_mine(e: Easel) -> None:
    with e.beside(-3.4, 5, size=1.15):
        _winder(e)
    for p in arc(0, 1, 180, 270, 13) + arc(0, 1, 360, 275, 12):
        x, y, _ = e.spot(p.real * 5.8 - 2.6, p.imag * 4 + 3)
        e.cast_flat([0.4, 3j], x, y)
        tall = e.about(3, 0.1)
        log = [-0.3, tall * 1j - 0.3, (tall + 0.6) * 1j, tall * 1j + 0.3, 0.3]
        e.shape(e.flat(log, x, y), 0.5)
        e.shade([e.flat(log if p.real > 0.5 else [0.05, *log[2:]], x, y)], SHADE, 35, 0)
    e.black(e.flat(box(-0.8, -0.1, 1.6, 2.3), *e.spot(-3, -1)))
    for away in (4, -1.5, -7):
        for right in (5, 6.9, 8.8):
            with e.beside(right + away * 0.2, away, lean=e.build.uniform(-12, 12)):
                skin = slab(e, arched(0, 0, 0.8, 1.2), 0.2)
                e.lines([skin.on([u + 0.5j, u + 0.9j]) for u in (-0.15, 0.15)], 0.35)


def blighted_shaft(e: Easel) -> None:
    """Among the trees that it has killed."""
    e.is_alone = True
    e.claim(e.flat([-11, 11, 10j]))
    for right, away, tall in ((-4.4, 6, 6.4), (5, 6, 7), (-7.6, -1, 8.4), (7.8, -2, 8)):
        e.cast_flat([0.6, 4j], *e.spot(right, away)[:2])
        if not e.is_sketch:
            dead_tree(e, e.at(*e.spot(right, away)), tall * e.unit)
    _winder(e)
    pole(e, e.spot(-5.6, -4, 0.3), e.spot(-1, -6, 0.3), 0.7)


def sword_heap(e: Easel) -> None:
    """A spoil heap of blades."""
    with e.beside(5.6, 3):
        _winder(e)
    e.cast_flat([5, 4j], *e.spot(-3)[:2])
    e.shape(core := e.flat(points("-8.6,0 -5.6,2.6 -3,4.8 -.4,2.6 2.6,0 -3,-.5")), 0)
    e.shade([core], DARK)
    for i in range(26):
        up = 1 - i / 25
        at = complex(-3 + math.sin(i * 2.4) * (1 - up) * 5, up**1.5 * 4.2 - 0.2)
        s = Side(e, at, cmath.rect(1, math.pi * (i % 2) + e.build.uniform(-0.3 - up, 0.3 + up)))
        e.shape(s.on("-1.5,.05 -1.3,.2 .9,.17 .9,-.17 -1.2,-.17"), 0.5)
        e.line(s.on(".9,-.45 .9,.45"), 0.9)
        e.line(s.on(".9,0 1.5,0"), 1)
        s.hole(1.55, 0.13)


def _wheelbarrow(e: Easel) -> None:
    for y in (0.5, -0.5):
        beam(e, (-1.5, y * 0.3, 0.55), (2.2, y, 1.1), 0.14)
        beam(e, (0.8, y, 0.9), (0.9, y, 0), 0.14)
    block(e, (0, 0, 0.8), (1.4, 1, 0.8), planks, 1.4)
    with e.placed(-1.5, -0.2, 0.55):
        wheel(e, 0.55, 6, 0.12)


def spoil_heaps(e: Easel) -> None:
    """Under the trees, round a hole with a ladder in it."""
    e.claim(e.flat([-10, 10, 11j]))
    for right, tall in () if e.is_sketch else ((-5, 9), (4.4, 9.6)):
        oak(e, e.at(*e.spot(right, 6)), tall * e.unit)
    for right, away, size in ((-0.4, 4, 0.9), (6, 1, 0.8), (-6, 0, 0.85)):
        with e.beside(right, away, size=size):
            crag(e, "-4.6,0 -2.6,1.8 -.4,4 .8,3.8 2.6,1.6 4.6,0", ridge=0.55)
            rubble(e, *e.spot(0, -1)[:2], 3, 6, 0.6)
    with e.beside(-1, -4, turn=e.yaw - 12):
        turned(e, "2.5,0 1.9,.5", mouth=0.9)
        ladder(e, (0, 0, 0.3), (0.5, 1, 3), 0.8)
    with e.beside(4.6, -6, turn=e.yaw - 16):
        _wheelbarrow(e)


def _adit(e: Easel, wide: float, tall: float) -> None:
    e.black([e.at(p.real, 0, p.imag) for p in box(-wide / 2, 0, wide, tall)])
    for x in (-wide / 2, wide / 2):
        beam(e, (x, 0, 0), (x * 0.92, 0, tall), 0.45)
    beam(e, (-wide / 2 - 0.5, 0, tall + 0.2), (wide / 2 + 0.5, 0, tall + 0.2), 0.5)


def shut_adit(e: Easel) -> None:
    """Low, with a quilted door, and the miners' clogs outside."""
    mound(e, e.spot(0, 1), 16, 5.6)
    with e.placed(turn=e.yaw - 14):
        opening(
            e,
            slab(e, points("-5,0 5,0 4.4,1.4 2.4,3.6 -2.4,3.6 -4.4,1.4"), 0.5, stones),
            0,
            0,
            3,
            2.6,
            0,
        )
        _adit(e, 3, 2.6)
        with e.placed(-1.3, -0.2, turn=-25):
            door = slab(e, box(0, 0, 2, 2.5)[:-1], 0.15)
        for p in points(".4,.4 1.6,.4 1,.85 .4,1.3 1.6,1.3 1,1.7 .4,2.1 1.6,2.1"):
            e.lines([door.on([p - way, p + way]) for way in (0.35 + 0.35j, 0.35 - 0.35j)])
    for y in (-0.7, -1.3) if e.says("clogs") else ():
        for x in (-4.8, -3.8, -2.8, 1.6, 2.6, 3.6):
            s = Side(e, complex(x - y * 0.3, y), 0.7)
            e.cast_flat([0.5, 0.3j], *e.spot(s.at.real, y / e.sin)[:2])
            s.mass("-.5,0 -.5,.4 0,.48 .35,.3 .65,.38 .4,0", 0.1, 0)
            s.hole(-0.22 + 0.38j, 0.24, 0.45)
