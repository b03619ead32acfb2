"""Strongholds of a strange shape: a prow, a sting and a bower."""

from generator.drawing.shapes import Line, arc, normals, points, smooth
from generator.drawing.vignettes.buildings import crenels, keep, tower, wall
from generator.drawing.vignettes.easel import DARK, LIT, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import crag, rubble
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.skyline import belfry, street
from generator.drawing.vignettes.solids import chain, finish, slab
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    opening,
    stones,
)


def prow_town(e: Easel) -> None:
    """Its wall sweeps up to a stem, like a ship's, which points at the slope."""
    e.is_alone = True
    crag(e, "8,0 12,1.6 14.4,4.6 16,5 17.6,8 19,4 19.6,0", e.spot(0, 2), 0.8)
    belfry(e, -3, 7, 9)
    street(e, (-7.4, 2.4, -2.6), 3, 2)
    with e.beside(8.4, -2, 5.4):
        tower(e, (0, 0, 0), 1.2, 6.6)
    sheer = smooth(points("11.6,9.6 7,5.4 0,3.8 -10,4.2"))
    top: Line = []
    for i, p in enumerate(marks := spaced(sheer, 24)):
        step = [p, p + 0.7j][:: 1 if i % 2 == 0 else -1]
        top += step if i < len(marks) - 1 else [p]
    with e.beside(0, -3, turn=e.yaw - 6):
        skin = slab(e, [-10, *smooth(points("6,0 9,2.4 10,6.4 11.6,9.6"))[:-1], *top], 0.6, stones)
        e.line(skin.on([p - 1.1j for p in sheer[2:]]), 0.9)
        e.shade([skin.on(points("0,0 6,0 8.5,2.4 10,6 11.4,9.2 8,4 5,1.4"))], DARK, 30)
        e.swell(skin.on(smooth(points("6,0 9,2.4 10,6.4 11.6,9.6 12,10.6"))), 1.4, 2, 1)
        opening(e, skin, -4, 0, 2, 2.6, 1.2)
        for u, v in ((0, 1.4), (3, 2), (6, 2.9)):
            opening(e, skin, u, v, 0.4, 1)
        tower(e, (-10.4, 0, 0), 1.5, 5.4, False)
    rubble(e, *e.spot(9.6, -5)[:2], 2.4, 7, 1.8)


def scorpion_fort(e: Easel) -> None:
    """Its one tall tower curves forward over the gate, like a sting."""
    spine = spaced(smooth(points("5,3 7.6,8 6.4,13.4 1.4,15.4 -2.4,13.2"), 3), 9)
    sides = normals(spine)
    for i in range(8):
        a, b, wide = spine[i], spine[i + 1], 1.75 - i * 0.09
        m, n = sides[i] * wide, sides[i + 1] * wide * 1.08

        def place(p: complex, a: complex = a, b: complex = b, m: complex = m) -> complex:
            return e.flat([a + (b - a) * p.imag / 2.4 + m * (p.real / 1.6 - 1)])[0]

        e.shape(story := e.flat([a - m, a + m, b + n, b - n]), 0.8)
        finish(e, skin := Skin(place, 3.2, 2.4), [story], stones, LIT)
        e.shade([e.flat([a - m, a - m * 0.35, b - n * 0.35, b - n])], SHADE)
        e.black(skin.on(arched(1.8, 0.6, 0.55, 1.2)))
    tip, way = spine[-1], (spine[-1] - spine[-2]) / abs(spine[-1] - spine[-2])
    e.shape(cap := Side(e, tip, way).on("0,1.6 1.4,.9 3.8,1 1.6,-.5 0,-1.6"), 0.8)
    e.shade([cap], DARK)
    with e.placed(turn=e.yaw - 20):
        tower(e, (7, 4, 0), 1.3, 5, False)
        wall(e, (7.2, -2, 0), crenels(6, 4.4), 90)
        tower(e, (-8, -2, 0), 1.4, 5.2, False)
        wall(e, (-7, -2.4, 0), crenels(14, 4.4))
        opening(e, keep(e, (-3, -2.4, 0), 3.8, 5), 1.9, 0, 2.2, 3.2, 1.4)
        tower(e, (7, -2.4, 0), 1.4, 5.2, False)


def bowered_castle(e: Easel) -> None:
    """Under trees that are chained down over it."""
    e.is_alone = True
    e.shade([e.flat(smooth(points("-9,1 -9,10 0,15 9,10 9,1")))], SHADE, 75, 3)
    for side in (-1, 1):
        trunk = Side(e, flip=side)
        trunk.limb("9.4,7 11,10 10,13", 1, 0.5)
        trunk.limb("10,0 10.4,6 8,11.4 1,13.6", 3, 1.8, 1.5, 1.1, 0.6)
    for p in (*arc(5j, 11, 28, 152, 7), *arc(4.6j, 9.4, 62, 118, 2)):
        e.claim(e.flat([p - 3.2, p + 3.2 + 2.2j]))
        foliage(e, e.flat([p])[0], 6 * e.unit, 3.6 * e.unit)
    with e.placed(turn=e.yaw - 18, size=0.8):
        keep(e, (0, 2.6, 0), 4.4, 9)
        tower(e, (-4.6, -2, 0), 1.3, 5.4)
        opening(e, wall(e, (-3.6, -2.5, 0), crenels(7.2, 4.4)), 3.6, 0, 2, 2.8, 1.2)
        tower(e, (4.6, -2, 0), 1.3, 5.4)
    for side in (-1, 1) if e.says("chains?|chained") else ():
        line = e.flat([side * 6.2 + 11.6j, side * 7 - 0.6j])
        e.shape([p + x * e.unit for x, way in ((-0.4, 1), (0.4, -1)) for p in line[::way]], 0)
        chain(e, line, 0.9)
