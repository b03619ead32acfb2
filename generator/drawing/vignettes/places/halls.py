"""Ruins that have kept their roofs."""

from generator.drawing.shapes import arc, divide, points, ring
from generator.drawing.vignettes.buildings import column, flag, house, steps, tower, walling
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.nature import bird, crag, rubble, smoke
from generator.drawing.vignettes.plants import bush, dead_tree, foliage, ivy
from generator.drawing.vignettes.props import headstone
from generator.drawing.vignettes.solids import block, slab, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    crack,
    opening,
    stones,
    tiles,
    timbering,
    worn,
    writing,
)
from generator.drawing.vignettes.terrain import dune


def _window(e: Easel, skin: Skin | None, u: float, v: float, wide: float, tall: float) -> None:
    if skin and e.says("bricked|shuttered"):
        e.shape(blind := skin.on(arched(u, v, wide, tall, 0)), 0.8)
        e.shade([blind], SHADE, 0, 0)
    elif skin and v and e.says("round windows"):
        e.black(skin.on(ring(complex(u, v + 0.6), 0.6, 10)))
    else:
        opening(e, skin, u, v, wide, tall, 0)


def manor(e: Easel) -> None:
    if not e.is_sketch:
        dead_tree(e, e.at(-6.6, 3), 8 * e.unit)
    walls = walling(e) or e.build.choice((stones, timbering))
    with e.placed(lean=6 if e.says("crooked") else e.build.uniform(-2.5, 2.5)):
        front, end, _ = house(e, (11, 4.6, 5), walls, tiles, is_home=False)
        count = min(12, e.count("chimneys", 1 if e.says("chimney") else e.build.randint(2, 4)))
        stack = min(0.8, 4.4 / count)  # Many must be slim, or they run together.
        for x in (10.4 * (i + 0.5) / count - 5.2 for i in range(count)):
            with e.placed(x, 0, 7.6, lean=e.build.uniform(-5, 5) * (count < 7)):
                block(e, (0, 0, 0), (stack, stack * 0.88, tall := e.about(2, 0.25)), stones)
                block(e, (0, 0, tall), (stack * 1.3, stack * 1.2, 0.25))
                if e.says("smoke in"):
                    smoke(e, e.at(z=tall + 0.4), 4, 0.7)
        for u in (1.4, 4.6, 6.4, 8.2, 10):
            _window(e, front, u, 2.9, 0.9, 1.2)
            _window(e, front, u, *((0, 1.2, 2.2) if u == 6.4 else (0.8, 0.9, 1.2)))
        _window(e, end, 2.3, 3, 0.9, 1.3)
        if e.says("mansion") or e.maybe(0.3):
            tower(e, (-5.4, -2.3, 0), 1.4, 7)
        for x in e.build.choice(((-3.2,), (-1.6,), (-3.4, 3.6))):
            with e.placed(x, -3.3, turn=90):
                gable = house(e, (2.2, 3.6, 5.2), walls, tiles, is_home=False)[2]
            for v in (0.8, 3):
                _window(e, gable, 1.8, v, 1.7, 1.3)
        if e.says("flag"):
            flag(e, (5, 0, 8), 3.4)
    if e.says("sand"):
        dune(e, -3, -6, 15, 3.6)
        dune(e, 4, -7, 13, 2.6)
        return
    if not e.says("nothing grows"):
        ivy(e, e.at(5.4, -2.3), e.at(5.2, -2.3, 5), 1.2)
        bush(e, e.at(6.6, -1), 1.6 * e.unit)


def oratory(e: Easel) -> None:
    with e.placed(turn=62):
        side, _, front = house(e, (7.6, 4.6, 3.6), walling(e) or stones, tiles, 0.75, is_home=False)
        for u in (1.5, 3.8, 6.1):
            opening(e, side, u, 1, 0.7, 1.8, 1.6)
        opening(e, front, 2.3, 0, 1.4, 2.6, 1.5)
        opening(e, front, 2.3, 3.8, 0.6, 1.4, 1.6)
        for skin, sill in (
            (side, 1.5 + 1j),
            (side, 3.8 + 1j),
            (side, 6.1 + 1j),
            (front, 2.3 + 3.8j),
        ):
            if skin and not e.is_sketch and e.says("leaves pouring"):
                for drop, wide in ((-0.5j, 1.7), (0.3j, 1.3)):
                    foliage(e, skin.at(sill + drop), wide * e.unit, 1.3 * e.unit, 0.3)
        with e.placed(-4.1, 0, 6.6, turn=-90):
            cote = points("-.8,0 .8,0 .8,2 0,3.1 -.8,2")
            skin = slab(e, cote, 0.6, holes=[arched(0, 0.6, 0.9, 1.5)])
            e.black(skin.on(points("-.32,.95 .32,.95 .18,1.6 0,1.9 -.18,1.6")))
    for x, y in ((-6.4, -3), (5.4, 1), (3.6, -2.6)):
        headstone(e, x, y)


def mausoleum(e: Easel) -> None:
    z = steps(e, (0, 0, 0), 9.4, 9, 3)
    front, side, *_ = block(e, (0, 0.6, z), (6, 5, 4.4), stones)
    opening(e, front, 3, 0, 1.7, 3)
    crack(e, side, 2 + 4.4j, 3 + 1j)
    for x in (-2.6, 2.6):
        column(e, (x, -2.7, z), 4.15)
    writing(e, block(e, (0, 0, z + 4.4), (6.8, 6.8, 0.9))[0], [1 + 0.25j, 6 + 0.95j])
    turned(e, [2.6, *arc(0.6j, 2.6, 0, 86, 7)], (0, 0, z + 5.3), worn)
    turned(e, ".3,0 .15,.3 .4,.7 0,1.4", (0, 0, z + 8.5))
    with e.placed(0, -3.5, z + 5.3):
        skin = slab(e, points("-3.6,0 3.6,0 0,1.6"), 0.5)
        e.shade([skin.on(points("-2.3,.25 2.3,.25 0,1.25"))], SHADE)
    ivy(e, e.at(3, 2.6, z), e.at(3, 2, 5), 1.2)
    rubble(e, 6, 0, 1.2, 3)


def folly(e: Easel) -> None:
    """A wizard's tower: too tall, and not quite upright."""
    crag(e, "-5,0 -3.6,1.5 -2,2 2.4,1.9 3.8,1 5,0")
    with e.placed(z=1.2):
        skin = turned(e, "2.3,0 1.8,2 1.5,6.4 2.1,7.2", texture=stones)
        opening(e, skin, 3, 0, 1.1, 2)
        opening(e, skin, 3.8, 3.8, 0.55, 1.2)
        crack(e, skin, 2 + 6.4j, 2.4 + 3j)
        for v in (2.2, 3.1, 4.4, 5.2) if e.says("bandages") else ():
            turn = divide([v * 1j, complex(skin.width, v + 0.9 - v % 1 * 3)], 1.5)
            e.shape(skin.on(turn + [p + 0.7j for p in turn[::-1]]), 0.5)
        turned(e, "0,0 .75,1.1", (-2.2, -1.2, 5.6))
        tower(e, (-2.2, -1.2, 6.7), 0.7, 2.4)
        top = tower(e, (0, 0, 7.2), 1.9, 3.2)
        for u in (1.6, 3.1, 4.6):
            opening(e, top, u, 0.9, 0.65, 1.4, 1.4)
    ivy(e, e.at(1.4, -1, 1.2), e.at(1, -1, 6), 0.9)
    for _ in range(3):
        bird(e, e.at(e.about(5, 0.3), 0, e.about(11, 0.2)), e.unit * 0.5)
    rubble(e, 3, -2, 2, 4)
