"""Bridges of rope, timber and stone."""

import math

from generator.drawing.shapes import arc, box, points, ring
from generator.drawing.vignettes.buildings import house, tower
from generator.drawing.vignettes.easel import LIT, Easel
from generator.drawing.vignettes.places.landmarks import bridge
from generator.drawing.vignettes.plants import bush, pine
from generator.drawing.vignettes.solids import beam, block, finish, limb, rope, slab
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    boards,
    opening,
    seams,
    stones,
    tiles,
    worn,
)
from generator.drawing.vignettes.terrain import chasm, gorge, waterside


def rope_bridge(e: Easel) -> None:
    if e.says("pines|trees"):
        e.is_alone = True
        for side in (-1, 1):
            e.claim(e.flat([side * 7.4, side * 7.4 + 13j, side * 10]))
            if not e.is_sketch:
                pine(e, e.flat([side * 7.4])[0], 13 * e.unit)
        for x in () if e.is_sketch else (-3.6, 3.4, 0):
            bush(e, e.flat([x])[0], 1.8 * e.unit)
    else:
        chasm(e, 6, 4.6)
        gorge(e, 6, 7)
    deck, rail = ([complex(x, z + x * x * 0.06) for x in range(-6, 7)] for z in (4.9, 6.6))
    e.shape(e.flat(deck + [p - 0.45j for p in deck[::-1]]), 0.7)
    rope(e, e.flat(rail), 0.1)
    e.lines([e.flat([a - 0.45j, b, a + 1]) for a, b in zip(deck[:-1], rail, strict=False)], 0.4)
    for x in (-6.2, 6.2):
        limb(e, e.flat([x + 6.8j, x * 1.03 + 9.3j]), 0.45, 0.35)


def slab_bridge(e: Easel) -> None:
    chasm(e, 4.4, 7)
    gorge(e, 4.4, 7, 7)
    with e.placed(z=7, turn=e.yaw - 8):
        block(e, (0, 0, 0), (12.4, 1.6, 0.8), worn)


def covered_bridge(e: Easel) -> None:
    chasm(e, 4.6, 4.6)
    gorge(e, 4.6, 4.6)
    with e.placed(z=4.6, turn=e.yaw - 16):
        for side in (-1, 1):
            beam(e, (side * 4.6, -1, -3), (side * 1.2, -1, 0), 0.36)
        front, end, _ = house(e, (12.4, 3, 2.8), boards, tiles, 0.6, False)
        opening(e, end, 1.5, 0, 2, 2.6)
        for i in range(6):
            opening(e, front, 1.2 + i * 2, 1.1, 1.2, 0.9, 0)


def high_bridge(e: Easel) -> None:
    """One arch over a gorge, with towers or tombs on it."""
    if not e.says("anchors"):
        chasm(e, 5.8, 5)
    with e.placed(turn=e.yaw - 6):
        span = [complex(p.real * 5.6, 2.4 + p.imag * 4.2) for p in arc(0, 1, 180, 0, 12)]
        skin = slab(e, [-7 + 2.4j, *span, 7 + 2.4j, 7 + 7.8j, -7 + 7.8j], 1.6, stones)
        e.line(skin.on([-7 + 7.2j, 7 + 7.2j]), 0.9)
    gorge(e, 5.8, 7)
    for x in (-4.4, -2.2, 0, 2.2, 4.4) if e.says("tombs") else ():
        with e.beside(x, 0, 7.9, turn=90):
            opening(e, house(e, (1.2, 1.4, 1.3), None, seams, is_home=False)[2], 0.7, 0, 0.6, 1.1)
    for x in () if e.says("tombs") else (-6.2, 6.2):
        tower(e, e.spot(x, 0, 7.2), 1.15, 3.4, not e.says("fortified"))
    for x, z in ((-2, 2.6), (1.6, 1.6)) if e.says("anchors") else ():
        e.line(e.flat([x + 6.3j, complex(x, z - 0.8)]), 0.5)
        e.line(e.flat(arc(complex(x, z), 0.8, 190, 350, 5)), 1.1)


def causeway(e: Easel) -> None:
    """Low arches over water, which run on out of sight."""
    e.horizon = 0.65
    waterside(e, 0, 3, 11)
    for i in range(9, -1, -1):
        size = 0.8**i
        with e.beside(24 * (1 - size) - 11, 11 * (1 - size), size=size):
            e.black(e.flat(box(0.5, 0.2, 4, 2.4)))
            pier = e.flat([0, *arc(2.45 + 0.4j, 1.7, 180, 0, 6), 4.9 + 0.3j, 4.9 + 3.2j, 3.3j])
            e.shape(pier, 0.6)
            finish(e, Skin(lambda p: e.flat([p])[0], 4.9, 3.3), [pier], stones, LIT)
            e.line(e.flat([2.7j, 4.9 + 2.7j]), 0.45)
            if i == 2 and e.says("refuge|box"):
                with e.beside(2, 0, 3.3):
                    opening(e, house(e, (3, 2.4, 3), boards, is_home=False)[0], 1.5, 0, 1, 2, 0)


def packhorse_bridge(e: Easel) -> None:
    bridge(e)
    for x in (-5.4, 5.4) if e.says("niches") else ():
        e.black([e.at(x + p.real, -0.6, p.imag) for p in arched(0, 0.6, 0.9, 2.2, 1.5)])


def log_bridge(e: Easel) -> None:
    waterside(e, 0, 0, 10.4)
    deck = [complex(x / 1.4, 1 + 3.2 * math.exp(-((x / 6.4) ** 2))) for x in range(-14, 15)]
    for p in deck[2::4]:
        for lean in (0.7, -0.5):
            limb(e, e.flat([p.real + lean, p + 1.5j]), 0.36, 0.3)
    for p in deck:
        limb(e, e.flat([p, p + 0.9 + 0.7j]), 0.7, 0.6)
        e.black(e.flat(ring(p, 0.34, 6)))
    e.line(e.flat([p + 1.4j for p in deck[2::4]]), 0.8)
    if e.says("ax"):
        limb(e, e.flat([-9.4 + 2.6j, -5.4 + 7j]), 0.5, 0.45)
        e.black(e.flat(points("-9.4,3.6 -8.6,4.2 -7.8,3.2 -6.6,2.8 -7.2,1.6 -8.6,1 -8.7,2.4")))
