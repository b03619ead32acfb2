"""Dwellings of turf, felt, mud and old boats, and farms of a particular sort."""

from generator.drawing.shapes import arc, box, points, smooth
from generator.drawing.vignettes.buildings import broken, crenels, drum, flag, house, shell, steeple
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.nature import fire, mound, pond, smoke
from generator.drawing.vignettes.plants import oak, tree
from generator.drawing.vignettes.props import barrel
from generator.drawing.vignettes.solids import (
    beam,
    block,
    chain,
    hoop,
    limb,
    pole,
    rope,
    slack,
    turned,
)
from generator.drawing.vignettes.surfaces import (
    boards,
    opening,
    planks,
    seams,
    skulls,
    stones,
    thatch,
    tiles,
    timbering,
    turf,
    worn,
)
from generator.drawing.vignettes.terrain import cliff, waterside

_HAMLET = ((-3, 9), (4, 8), (-6.6, 1), (6.8, 0), (0, -3))  # rightward and away, farthest first


def turf_houses(e: Easel) -> None:
    if e.says("hillside"):
        mound(e, e.spot(1, 8), 24, 6.6)
    for right, away in _HAMLET:
        with e.beside(right + e.about(0.4, 1), away * 1.3, size=e.about(1 - away / 50)):
            chimney(e, e.spot(1, 0, 2), 1.9, is_lit=away > 0)
            mound(e, (0, 0, 0), 8.4, 3)
            gable = e.flat(points("-2,0 .8,0 .8,1.3 -.6,2.5 -2,1.3"))
            e.shape(gable, 0.6)
            e.line(gable[2:], 1.3)
            e.black(e.flat(box(-1, 0, 0.8, 1.4)))


def longhouse(e: Easel) -> None:
    is_bone = e.says("skulls|bones")
    with e.placed(turn=e.yaw - 24):
        front, end, _ = house(e, (15, 5, 2.2), skulls if is_bone else stones, turf, 0.6, False)
        opening(e, end, 2.5, 0, 1.3, 2.3, 0)
        opening(e, front, 6, 0, 1.2, 1.7, 0)
        count = 0 if is_bone else min(15, e.count("chimneys", 2))
        for i in range(count):
            chimney(
                e, (15 * (i + 0.5) / count - 7.5, 0, 4.8), e.about(1.6, 0.45), 0.6, not e.is_ruin
            )
        for p in arc(-1.5 - 2.5j, 8, 195, 345, 4) if e.says("ropes") else ():
            rope(e, slack(e.at(-1.5, -2.6, 1.2), e.at(p.real, p.imag, 1), 0.06), 0.08)
            pole(e, (p.real, p.imag, 0), (p.real, p.imag, 1.3), 0.25)
        for side in (-1, 1) if is_bone else ():
            limb(
                e,
                smooth([e.at(8, side * y, z) for y, z in ((1.6, 0), (3.4, 3), (0.4, 6.4))]),
                0.7,
                0.1,
            )


def round_huts(e: Easel) -> None:
    is_cone = e.says("cone|conical")
    for i, (right, away) in enumerate(_HAMLET):
        with e.beside(right, away, size=e.about(1 - away / 50)):
            if i in (1, 2) and e.says("mounds"):
                smoke(e, e.at(z=2), 4.6, 0.7)
                mound(e, (0, 0, 0), 6, 2.2)
            elif is_cone:
                opening(e, turned(e, "2.6,0 0,5.6", texture=thatch), 3.2, 0, 1.4, 1.9)
                e.line(e.flat(points("-.4,6.3 0,5.4 .4,6.3")), 0.7)
            else:
                opening(
                    e,
                    turned(e, "2.4,0 2.3,2", texture=turf if e.says("sod") else stones),
                    3,
                    0,
                    1,
                    1.6,
                    0,
                )
                turned(e, "2.8,0 1.7,1.3 0,2.2", (0, 0, 2), turf if e.says("sod|turf") else thatch)


def yurts(e: Easel) -> None:
    for i, (right, away) in enumerate(_HAMLET):
        with e.beside(right, away, size=1 - away / 50):
            if i == 4 and e.says("straw"):
                turned(e, "1.7,0 1.5,1.3 0,2.8", texture=thatch)
                continue
            skin = turned(e, "2.7,0 2.7,1.9")
            e.line(hoop(skin, 1.3), 0.5)
            opening(e, skin, 3.4, 0, 1, 1.6, 0)
            turned(e, "2.8,0 1.7,.9 .5,1.4", (0, 0, 1.9), seams, 0.8)
            if i % 2:
                smoke(e, e.at(z=3.4), 3, 0.5)


def hide_tents(e: Easel) -> None:
    is_tight = e.says("tight cluster")
    close = ((-2.4, 9), (2.6, 9), (0, 5), (-4.4, 1), (4.6, 1))
    for right, away in close if is_tight else ((-4.6, 7), (5, 7), (-7.4, 0), (7.6, 0)):
        with e.beside(right, away, size=e.about(1)):
            for x in (-0.7, -0.2, 0.3, 0.8):
                e.line(e.flat([5j - x * 0.5, x + 6.8j]), 0.6)
            skin = turned(e, "2.7,0 .25,5.4", texture=seams)
            if e.says("laced shut"):
                e.line(skin.on(points("3.3,0 3.3,2.8")), 0.9)
                e.line(skin.on(points("2.9,.2 3.7,.6 2.9,1 3.7,1.4 2.9,1.8 3.7,2.2")), 0.7)
            else:
                e.black(skin.on(points("2.4,0 3.3,2.6 4.2,0")))
    if e.says("drum"):
        turned(e, "1,0 1.2,1.3", e.spot(0, -1), seams)
    else:
        fire(e, e.spot(0, -1), 1.3, 1.6)


def long_tents(e: Easel) -> None:
    """Low and dark, and open along one side."""
    e.horizon = 0.55
    for right, away, size in ((4, 11, 0.75), (-2, 0, 1)):
        with e.beside(right, away, size=size):
            e.black(e.flat(box(-5.2, 0, 10.4, 2.2)))
            roof = e.flat(
                points(
                    "-6.4,1.5 -3.6,4 -1.8,3.3 0,4.3 1.8,3.3 3.6,4 6.4,1.5 3.4,2.1 0,1.9 -3.4,2.1"
                )
            )
            e.cast_flat([6, 3j], 0, 0)
            for x in (-3.4, 0, 3.4):
                e.shape(e.flat(box(x - 0.15, 0, 0.3, 2.2)), 0.3)
            e.shape(roof)
            e.shade([roof], DARK, 5)
            for side in (-1, 1):
                e.line(e.flat([6.4 * side + 1.5j, 8 * side]), 0.4)
    smoke(e, e.at(*e.spot(6.4, -4, 1.4)), 3, 0.5)
    fire(e, e.spot(6.4, -4), 1.3, 1.5)


def cliff_house(e: Easel) -> None:
    """A monastery, or huts, on struts high up a rock face."""
    cliff(e, 7.4, 14)
    walls, roof = (boards, thatch) if e.says("huts") else (None, tiles)
    for right, up, wide in ((2.6, 7.4, 4), (-2.4, 5.4, 5)):
        with e.beside(right, -1, up, turn=e.yaw - 22):
            for x in (-0.45, 0, 0.45):
                beam(e, (x * wide, 1, -2.8), (x * wide, -1.5, 0), 0.26)
            e.black(e.flat(box(-wide / 2, -0.9, wide, 0.9)))
            block(e, (0, 0, 0), (wide + 1, 3.4, 0.3))
            with e.placed(z=0.3):
                house(e, (wide, 2.6, e.about(3)), walls, roof, 0.55)
            e.line(e.flat([wide * 0.3, wide * 0.3 - (up - 1) * 1j]), 0.5)


def rafts(e: Easel) -> None:
    waterside(e, 0, 1, 11.4)
    for right, away, wide in ((0, 6, 6.4), (-6.6, -1, 4), (6.4, -2, 4)):
        with e.beside(right, away):
            block(e, (0, 0, 0), (wide + 2, 5, 0.45), planks)
            if wide > 5:
                steeple(e, (-2, 0.6, 0.45), 1.9, 6.6)
            with e.placed(z=0.45):
                house(e, (wide, 3, 2.6), None)
    chain(e, slack(e.at(*e.spot(-3.6, -3, 0.4)), e.at(*e.spot(3, -3, 0.4)), 0.1))


def caravanserai(e: Easel) -> None:
    """Or any low square fort, with one gate."""
    shell(e, [crenels(12, 4), crenels(9, 4)] * 2)
    for x, y in ((-6, 4.5), (6, 4.5), (-6, -4.8), (6, -4.8)):
        turned(e, "1.3,0 1,5.2", (x, y, 0), worn, 0.7)
    gate = block(e, (0, -5, 0), (4, 1.4, 5.8), worn)[0]
    opening(e, gate, 2, 0, 2, 3.8, 1.4)
    if e.says("fort"):
        flag(e, (0, -5, 5.8), 2.6)


def _fruit_tree(e: Easel, right: float, away: float, tall: float) -> None:
    e.claim(e.flat([-2.4, tall * 1j, 2.4], *e.spot(right, away)))
    if not e.is_sketch:
        oak(e, e.at(*e.spot(right, away)), tall * e.unit)


def orchard(e: Easel) -> None:
    e.is_alone = True
    for right, away in ((-7, 9), (-2.4, 10), (7.4, 8)):
        _fruit_tree(e, right, away, 4.6)
    with e.beside(2, 3):
        house(e, (5.4, 3.8, 2.6), timbering, thatch)
    for right, away in ((-7.6, -2), (-3.2, -3), (8, -2)):
        _fruit_tree(e, right, away, 5.4)
    barrel(e, e.spot(3.6, -3), 1.4)


def pens(e: Easel) -> None:
    for right, away in ((-4, 7), (3.6, 6)):
        with e.beside(right, away):
            house(e, (e.about(5.4), 3.4, 2.1), stones, turf if e.ground == "tundra" else thatch)
    for right, away, radius in ((5, -3, 3.6), (-3.6, -5, 4.4)):
        top = broken(e, 9, 1.1, 1.1)
        drum(e, radius, top, top, e.spot(right, away), 1)


def oasis(e: Easel) -> None:
    e.is_alone, count = True, min(8, e.count("palms?|trees", 4))
    for i in range(count):
        tree(e, e.at(*e.spot(17 * (i + 0.5) / count - 8.5, 10)), e.about(8, 0.2) * e.unit)
    for right, away in ((-6, 4), (0, 5), (6.2, 3)):
        with e.beside(right, away, size=0.8):
            house(e, (4.6, 3.4, 2.3), None, thatch)
    pond(e, *e.spot(0, -4)[:2], 6, 0.2)
