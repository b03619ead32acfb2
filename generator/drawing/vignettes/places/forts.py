"""Strongholds and gates of a particular sort."""

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, flag, house, keep, stonework, tower, wall
from generator.drawing.vignettes.easel import Easel, Spot
from generator.drawing.vignettes.fittings import antlers, bars, flock, stair
from generator.drawing.vignettes.nature import mound, rubble
from generator.drawing.vignettes.plants import foliage, ivy
from generator.drawing.vignettes.solids import beam, block, chain, slab, slack, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    Texture,
    boards,
    crack,
    opening,
    planks,
    stones,
    thatch,
    tiles,
    wicker,
)
from generator.drawing.vignettes.terrain import bank, gorge, perch, waterside


def _battlements(e: Easel, at: Spot, size: Spot, texture: Texture = stones) -> list[Skin | None]:
    """A block with merlons, which is quicker than four walls."""
    (x, y, z), (w, d, h) = at, size
    skins = block(e, at, size, texture)
    with e.placed(x + w / 2, y - d / 2, z + h, turn=90):
        slab(e, [0, d, *crenels(d, 1)], 0.3)
    with e.placed(x - w / 2, y - d / 2, z + h):
        slab(e, [0, w, *crenels(w, 1)], 0.3)
    return skins


def hold(e: Easel) -> None:
    """One blind block, with a barred door."""
    walls = planks if e.says("banded") else stones
    front = _battlements(e, (0, 0, 0), (9, 7, e.about(6.4)), walls)[0]
    opening(e, front, 4.5, 0, 2.2, 3.2)
    for a, b in ((0.8, 1.1), (2.2, 1.9)):
        beam(e, (-1.9, -3.7, a), (1.9, -3.7, b), 0.4)
    rubble(e, 1, -5.4, 3, 6, 0.7)


def crag_castle(e: Easel) -> None:
    perch(e, 3.2 if e.says("overhanging nothing") else 4.2, 5.4)
    with e.beside(1.6 * e.says("overhanging nothing"), 0, 5.3, turn=e.yaw - 20):
        tower(e, (e.build.choice((-1.4, 1.4)), 1.2, 0), 1.3, e.about(6))
        tower(e, (-3.6, 0, 0), 0.95, 4, e.maybe())
        front = _battlements(e, (0, 0, 0), (6, 2.4, 2.6), stonework(e))[0]
        for u in (1.2, 3, 4.8):
            opening(e, front, u, 1, 0.4, 1)
        tower(e, (3.6, -0.4, 0), 0.95, 4.2)
    if e.says("crane"):
        e.line(e.flat(points("4,6 8.4,10.4 4.4,9 8.4,10.4 8.4,5")), 0.8)
    elif e.says("perches|birds"):
        flock(e, e.at(z=11), 7)


def motte(e: Easel) -> None:
    mound(e, (0, 0, 0), 19, 4.4)
    with e.placed(z=3.6):
        tower(e, (-3, 0.6, 0), 1.1, 5)
        front = keep(e, (0.4, 0, 0), 4.4, 6)
        opening(e, front, 2.2, 0, 1.2, 2)
        if e.says("cracked"):
            crack(e, front, 3 + 7j, 2.2 + 2j)
        flag(e, (0.4, 0, 7), 2.6)
    stair(e, e.at(*e.spot(-2.6, -1)), e.at(0.4, -2.2, 3.6), 2, 1.1, 9)


def _hedge(e: Easel, radius: float, start: float) -> None:
    """Half a ring of bushes: the far half from 0 degrees, or the near from 180."""
    e.is_alone, e.horizon = True, 0.7
    for p in sorted(arc(0, radius, start, start + 180, int(radius * 2)), key=lambda p: -p.imag):
        middle = complex(p.real, p.imag * 0.5 + 0.6)
        e.claim(e.flat([middle - 1.2 - 0.8j, middle + 1.2 + 0.8j]))
        foliage(e, e.flat([middle])[0], 2.3 * e.unit, 1.4 * e.unit)


def hedged_keep(e: Easel) -> None:
    """Within thorns, holly or living willow."""
    radii = [7 + level * 4.8 for level in range(min(4, e.count("rings", 0)))]
    for radius in radii[::-1]:
        _hedge(e, radius, 0)
    weave = wicker if e.says("woven") else stones
    _battlements(e, (-4, 0.6, 0), (3, 3, 6.4), weave)
    front, side, *_ = _battlements(e, (0.4, 0, 0), (5.4, 5, 8.6), weave)
    for skin, u in ((front, 1.5), (front, 3.9), (side, 2.5)):
        opening(e, skin, u, 5.6, 0.5, 1.4)
    for radius in radii:
        _hedge(e, radius, 180)
    if radii:
        return
    leafy = points("-4.6,8.6 -1,10.4 2.6,10.2") if e.says("in leaf") else []
    for p in [*leafy, *points("-7,2 7,2 -4,1.2 4.4,1 -7.4,.2 7.6,.2 0,.2 -3.8,-.8 3.8,-.9")]:
        e.claim(e.flat([p - 2 - 1j, p + 2 + 1j]))
        foliage(e, e.flat([p])[0], 4.6 * e.unit, 2.6 * e.unit)
    if e.says("thorns"):
        ivy(e, e.at(-1.6, -2.5, 1), e.at(-1, -2.5, 9), 1.6)


def long_castle(e: Easel) -> None:
    """One wall with towers in it, across a plain or against the sea."""
    if is_dike := e.says("dike"):
        waterside(e, 0, -4, 12)
    with e.placed(turn=e.yaw - 16):
        if is_dike:
            block(e, (0, 0, 0), (25, 6, 1.6), stones, 0.9)
        for x in (-10, -3.4, 3.4, 10):
            if x > -10:
                front = _battlements(e, (x - 3.3, 0, 1.6 * is_dike), (5, 1.6, 3.4))[0]
                opening(e, front, 2.5, *((0, 1.4, 2.2) if x == 3.4 else (1.4, 0.4, 1.1)))
            tower(e, (x, 0, 1.6 * is_dike), 1.2, e.about(6), not is_dike)


def hanging_castle(e: Easel) -> None:
    """Upside down in the air."""
    e.cast_flat([4, 1j], 0, 0)
    e.line(e.flat([0, 2j]), 0.7)
    e.black(e.flat(points("0,.2 1.8,.6 0,1.1")))
    for right, low, radius in ((0, 2, 1.6), (-4.4, 5, 1.1), (4.4, 5, 1.1)):
        with e.beside(right, 0, low):
            turned(e, [0, complex(radius * 1.3, radius * 2)], texture=tiles)
            skin = turned(
                e, [radius, complex(radius, 12 - low - radius * 2)], (0, 0, radius * 2), stones
            )
            opening(e, skin, radius * 1.3, 0.7, 0.45, 1.1)
    with e.beside(3.6, -1.4, 12.3, turn=e.yaw - 8, lean=180):
        opening(e, slab(e, [0, 7.2, *crenels(7.2, 3.8)], 0.5, stones), 3.6, 0, 1.5, 2.2)


def ramparts(e: Easel) -> None:
    rings = max(2, min(8, e.count("rings", 4)))
    for level in range(rings):
        bank(e, 10 - 6.6 * level / (rings - 1), 4.4 / rings, level * 4.8 / rings)
    with e.placed(z=4.7):
        opening(e, house(e, (4.6, 2.6, 1.6), boards, thatch, is_home=False)[0], 2.3, 0, 0.8, 1.2, 0)


def gatehouse(e: Easel) -> None:
    """Whole and shut, between rocks if it bars a gorge."""
    if e.says("water"):
        waterside(e, 0, 0, 8.6)
    elif e.says("gorge|gully|pass"):
        gorge(e, 4.6, e.about(9.4), 4.6)
    with e.placed(turn=e.yaw - 14):
        is_round, tall = e.maybe(), e.about(7.4)
        for x in (-3.6, 3.6):
            if is_round:
                tower(e, (x, 0, 0), 1.45, tall, False)
            else:
                opening(
                    e, _battlements(e, (x, -0.3, 0), (2.6, 3, tall + 0.6))[0], 1.3, 4.6, 0.45, 1.3
                )
            if x < 0:
                opening(e, wall(e, (-2.5, -0.6, 0), crenels(5, 6.6)), 2.5, 0, 2.8, 4.2, 1.2)
                bars(e, e.at(-1.1, -0.6), 2.2, 3.6)
    for i in range(36 * e.says("spines")):
        side = (-1) ** i
        root = complex(side * e.build.uniform(2.2, 4.8), 1 + i * 0.2)
        tip = root + complex(side * 1.7, e.build.uniform(-0.3, 1.2))
        e.black(e.flat([root + 0.13j, tip, root - 0.13j]))
    for z in (5.2, 6.6) if e.says("bladders") else ():
        for x in range(-4, 5):
            e.shape(e.flat(ring(complex(x + z % 1, e.about(z, 0.06)), 0.38, 6, 1.3)), 0.4)


def chain_towers(e: Easel) -> None:
    waterside(e, 0, 0, 8)
    for side in (-1, 1):
        with e.beside(side * 7):
            perch(e, 2.2, 1.2)
            tower(e, (0, 0, 1.1), 2, 5.4, False)
    chain(e, slack(e.flat([-5 + 5j])[0], e.flat([5 + 5j])[0], 0.45), 1)


def gateposts(e: Easel) -> None:
    for side in (-1, 1):
        with e.beside(side * 3.8):
            block(e, (0, 0, 0), (1.9, 1.9, 6), stones)
            block(e, (0, 0, 6), (2.5, 2.5, 0.5))
            if e.says("antlered|antlers"):
                antlers(e, (0, 0, 6.5), 1.2)
            else:
                turned(e, arc(0.8j, 0.8, -70, 89, 6), (0, 0, 6.5))
        e.line(e.flat(smooth([side * 2.2 - 1.6j, side * 1.2 + 0.6j, side * 0.3 + 1 + 2.6j])), 0.5)
    ivy(e, e.at(*e.spot(-4.2, -1)), e.at(*e.spot(-4.2, -1, 4)), 0.9)
