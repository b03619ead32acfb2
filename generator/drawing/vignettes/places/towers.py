"""Towers that stand whole, told apart by their build and by what is on top."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import broken, house, steeple
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import bars, bell, doorway, flock
from generator.drawing.vignettes.nature import fire, rubble, stone
from generator.drawing.vignettes.props import creel, logs
from generator.drawing.vignettes.solids import beam, block, hoop, limb, rope, slack, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    Texture,
    boards,
    opening,
    planks,
    seams,
    stones,
    thatch,
    tiles,
    worn,
)
from generator.drawing.vignettes.terrain import waterside


def _shaft(e: Easel, radius: float, tall: float, texture: Texture = stones) -> None:
    """Round or square, with a gallery at the top."""
    if e.maybe(0.6) or e.says("round"):
        skin: Skin | None = turned(e, [radius * 1.3, complex(radius, tall)], texture=texture)
        turned(e, [radius, radius * 1.35 + 0.5j, radius * 1.35 + 1j], (0, 0, tall - 1))
    else:
        skin = block(e, (0, 0, 0), (radius * 2.1, radius * 2.1, tall), texture, 0.85)[0]
        block(e, (0, 0, tall - 0.7), (radius * 2.3, radius * 2.3, 0.7))
    if skin and e.says("black tower"):
        e.shade(
            [skin.on([*divide([0, skin.width], 1), skin.width + (tall - 1) * 1j, (tall - 1) * 1j])],
            DARK,
        )
    middle = skin.width * 0.45 if skin else 0
    opening(e, skin, middle, 0, 1.1, 2)
    for level in range(1, int((tall - 1) / 2.6)):
        for u in (-1, 0, 1) if e.says("holes") else (0,):
            opening(e, skin, middle + u, level * 2.6 + 0.7, 0.45, 1.1)
    rubble(e, radius + 1.4, -1, 1.2, 3)


def _story(e: Easel, wide: float, tall: float, has_roof: bool = False) -> None:
    """A square length of tower, which can be set at any slant."""
    for skin in block(e, (0, 0, 0), (wide, wide, tall), stones)[:2]:
        for level in range(int(tall / 2.6)):
            opening(e, skin, wide / 2, tall - 2 - level * 2.8, 0.55, 1.2)
    if has_roof:
        block(e, (0, 0, tall), (wide + 0.7, wide + 0.7, wide * 1.1), tiles, 0.02)


def watchtower(e: Easel) -> None:
    """With an iron fire basket."""
    _shaft(e, 2, tall := e.about(9))
    e.black(e.flat(points("-.4,.9 .4,.9 1,1.8 -1,1.8"), z=tall))
    if not e.says("unlit"):
        fire(e, (0, 0, tall + 1.8), 1.8, 2.6)
    for x in (-1.1, -0.55, 0, 0.55, 1.1):
        e.line(e.flat([x * 0.4, x * 0.2 + 0.8j, x * 0.9 + 1.3j, x + 2.3j], z=tall), 0.7)
    e.line(e.flat([-1.1 + 2j, 1.1 + 2j], z=tall), 0.7)


def slim_tower(e: Easel) -> None:
    _shaft(e, 1.4, tall := e.about(12), worn if e.says("mud|copper") else stones)
    for p in arc(0, 1, 15, 165, 4) if e.says("tubes") else ():
        limb(e, e.flat([p * 0.6, p * e.about(3.2, 0.2)], z=tall + 0.4), 0.3, 0.6)
    if e.says("mud|tubes"):
        turned(e, arc(0, 1.3, 0, 89, 5), (0, 0, tall))
    else:
        turned(e, "1.9,0 .9,1.2 0,3.4", (0, 0, tall), tiles)
    for x in (-7, -4, 5, 8) if e.says("wires") else ():
        e.line(e.flat(smooth([3.2j, x * 0.6 + 3j, x + 5j]), z=tall), 0.4)
    if e.says("larks|pigeons|hawks|birds"):
        flock(e, e.at(z=tall * 0.75), 5.4, 9)


def lens_tower(e: Easel) -> None:
    _shaft(e, 1.6, 8.4)
    e.line(e.flat([*arc(2.9j, 2.5, 180, 360, 8)], z=8.4), 1.3)
    e.line(e.flat([0, 0.5j], z=8.4), 1.6)
    for radius in (2.15, 1.8):
        e.shape(e.flat(ring(3j, radius, 18)[:-1], z=8.4), 0.7)
    e.shade([e.flat(arc(3j, 1.8, -120, 30, 7), z=8.4)], SHADE, 45)
    for p in arc(0, 1, -10, 190, 6):
        e.line(e.flat([3j + p * 3, 3j + p * e.about(4.2)], z=8.4), 0.4)


def observatory(e: Easel) -> None:
    _shaft(e, 2.4, 6.4)
    dome = turned(e, arc(0, 2.6, 0, 89, 6), (0, 0, 6.4), seams)
    e.black(dome.on(points("2.6,0 2.6,1.4 2.6,2.3 3.6,2.3 3.6,1.4 3.6,0")))
    limb(e, e.flat([-0.9 + 7.2j, -3.8 + 10j]), 0.5, 0.9)
    for right in (-6.4, 6.6) if e.says("craters") else ():
        turned(e, "2,0 1.4,.5", e.spot(right, -1), mouth=0.85)


def lamp_tower(e: Easel) -> None:
    """A light far from any sea."""
    _shaft(e, 1.9, tall := 5.4 if e.says("stubby|squat") else e.about(8.4))
    is_lit = not e.says("unlit|deep grass")  # Nobody leaves a flame over dry grass.
    if e.says("round") and e.says("lamp"):
        e.shape(e.flat(ring(1.9j, 2, 18)[:-1], z=tall))
        e.shade([e.flat(arc(1.9j, 2, -110, 20, 7), z=tall)], DIM)
    else:
        lamp = turned(e, "1.3,0 1.3,2.2", (0, 0, tall))
        e.black(hoop(lamp, 0.2) + hoop(lamp, 2.2)[::-1])
        if is_lit:
            fire(e, (0, -0.4, tall + 0.2), 1.7, 1.8)
        else:
            bars(e, e.flat([-0.7], z=tall)[0], 1.4, 2)
        turned(e, "1.9,0 .7,.9 0,2", (0, 0, tall + 2.2), tiles)
    if e.says("bell"):
        e.line(e.flat(arc(4j, 1.1, -50, 230, 8), z=tall + 0.9), 0.8)
        bell(e, e.at(z=tall + 6.1), 1.3)
    if e.says("bar of night"):
        e.black(e.flat(points("1.3,.8 10,-.4 10,3.4 1.3,1.6"), z=tall))
        return
    for p in arc(0, 1, -12, 12, 2) + arc(0, 1, 168, 192, 2) if is_lit else ():
        e.line(e.flat([1.4j + p * 2.6, 1.4j + p * e.about(5.4)], z=tall), 0.4)


def beacon(e: Easel) -> None:
    """A timber trestle, with lamps, an unlit pile or a lookout's roof."""
    for y in (1, -1):
        for side in (-1, 1):
            beam(e, (side * 2.4, y * 2.4, 0), (side * 0.9, y * 0.9, 8), 0.36)
            for z in (0.6, 4.2):
                low, high = 2.4 - z * 0.19, 1.72 - z * 0.19
                beam(e, (side * low, y * low, z), (-side * high, y * high, z + 3.6), 0.18)
    block(e, (0, 0, 8), (3, 3, 0.4), planks)
    if e.says("brushwood|unlit"):
        with e.placed(z=8.4):
            for _ in range(36):
                butt = complex(e.build.uniform(-1.5, 1.5), e.build.uniform(0, 0.9))
                twig = cmath.rect(e.about(1.6, 0.3), e.build.uniform(0.2, 2.9))
                e.line(
                    e.flat([butt, butt + twig, butt + twig * 0.6, butt + twig * (1 + 0.3j)]), 0.5
                )
            logs(e, 1.1, 2, 5)
        return
    if e.says("lookout"):
        for p in points("-1.2,1.2 1.2,1.2 -1.2,-1.2 1.2,-1.2"):
            beam(e, (p.real, p.imag, 8.4), (p.real, p.imag, 10.6), 0.18)
        block(e, (0, 0, 8.4), (2.7, 2.7, 0.8), boards)
        block(e, (0, 0, 10.6), (3.6, 3.6, 1.3), tiles, 0.02)
        return
    for level in range(min(3, e.count("lamps", 1))):
        with e.placed(z=8.4 + level * 2.2):
            e.black(e.flat(box(-0.85, 0, 1.7, 1.7)))
            fire(e, (0, 0, 0.1), 1.1, 1.4)
            block(e, (0, 0, 1.7), (2, 2, 0.7), taper=0.3)
            for side in (-1, 1):
                e.line(e.flat([1.6 * side + 0.9j, 3.8 * side + 1.1j]), 0.4)


def kinked_tower(e: Easel) -> None:
    _story(e, 3.2, 5.4)
    doorway(e, (0, -1.6, 0), 1, 1.9)
    with e.placed(-0.1, 0, 4.6, lean=30):
        _story(e, 3, 3.8)
    with e.placed(1.7, 0, 7.2, lean=-4):
        _story(e, 3, 3.2, True)
    rubble(e, 3.6, 0, 1.6, 4)


def _bowed_fork(e: Easel) -> None:
    """Both prongs arch over to the left, and the nearer tip almost touches the grass."""
    for foot, leans in (
        (0.7 + 5j, (6, -22, -52, -80, -108)),
        (-0.6 + 4.6j, (-48, -88, -126, -152)),
    ):
        for lean in leans:
            with e.placed(foot.real, 0, foot.imag, lean=lean):
                _story(e, 1.9, 2.7, lean == leans[-1])
            foot += cmath.rect(2.25, math.radians(90 - lean))
    _story(e, 3.4, 5.4)
    doorway(e, (0, -1.7, 0), 1, 1.9)


def forked_tower(e: Easel) -> None:
    if e.says("toward the ground"):
        with e.placed(turn=e.yaw - 14):
            _bowed_fork(e)
        return
    with e.placed(lean=5):
        _story(e, 3.4, 5.6)
        doorway(e, (0, -1.7, 0), 1, 1.9)
        for side in (-1, 1):
            with e.placed(side * 0.6, 0, 5, lean=side * 26 + 4):
                _story(e, 2.1, 5.4, True)
    rubble(e, 3.6, 0, 1.6, 4)


def leaning_tower(e: Easel) -> None:
    with e.placed(z=-0.2, lean=e.about(13)):
        _story(e, 3.2, 10, True)
        doorway(e, (0, -1.6, 0.2), 1, 1.9)
        tops = [e.at(-1.6, -1.6, z) for z in (9.6, 7.4, 5)] + [e.at(1.6, 1, z) for z in (9, 6)]
    for top, right in zip(tops, (-8, -6, -4, 8, 5.6), strict=True) if e.says("ropes") else ():
        rope(e, slack(top, e.at(*e.spot(right)), 0.05), 0.1)
    rubble(e, 3, -1, 1.6, 4)


def _legs(e: Easel, legs: tuple[str, ...], width: float) -> None:
    for leg in map(points, legs):
        for a, b in pairwise(leg):
            limb(e, e.flat([a, b]), width, width * 0.6)
        e.black(e.flat(ring(leg[1], width * 0.36, 7)))
        for toe in (-1, 0.2, 1.1):
            e.line(e.flat([leg[-1] + 0.3j, leg[-1] + toe - 0.25j]), 1.1)
    e.cast_flat([3.4, 2j], 0, 0)


def walking_tower(e: Easel) -> None:
    _legs(
        e,
        (
            "-.6,5 -2,3.4 -1.6,.7",
            ".6,5 2.2,3.4 2,.7",
            "-1,5 -4.4,3.6 -4.4,0",
            "1,5 4.8,5.8 5.8,2.6",
        ),
        0.8,
    )
    with e.placed(z=4.6, lean=-3):
        _story(e, 3.2, 5.6, True)


def hanging_tower(e: Easel) -> None:
    turned(e, "0,0 2.1,3.2", (0, 0, 2), tiles)
    skin = turned(e, "1.6,0 1.8,6", (0, 0, 5.2), stones)
    for v in (0.7, 3):
        opening(e, skin, 2.2, v, 0.5, 1.2)
    rock = "-10,0 -9.4,7 -8.6,13 -3,14.2 3.4,13.4 4.8,11.6 2.6,10.2 -3.4,10.4 -5.4,7.6 -5,3 -3.6,0"
    stone(e, e.flat(points(rock)), 0.75)
    for z in (0.3, 1.1):
        e.line(e.flat([z * 1j, (z + 0.3) * 1j]), 0.8)


def pillar_hut(e: Easel) -> None:
    turned(e, "1.4,0 1.4,.6 .9,.8 .8,8 1.7,8.8", texture=worn)
    block(e, (0, 0, 8.8), (4, 3.4, 0.3))
    with e.placed(z=9.1):
        opening(e, house(e, (2.8, 2.4, 1.8), boards, thatch, is_home=False)[0], 1.4, 0, 0.8, 1.3, 0)
    e.line(e.flat([2.3 + 9j, 2.4 + 1j]), 0.5)
    for right, away in ((3.6, 1), (2.4, -1), (-2.6, -1), (4.6, -1.4)):
        creel(e, e.spot(right, away), 0.5)


def trunk_tower(e: Easel) -> None:
    for bough in ("-1,6 -3.6,7.6 -4.4,10.4", "1,7.4 3.6,9 4,11.6", "3,8.6 5.4,9"):
        limb(e, e.flat(smooth(points(bough), 1)), 1, 0.25)
    top = broken(e, 6, 10.6, 11.6, 9.6, 11)
    skin = turned(e, "3.6,0 2.4,1.2 2,4 1.8,10", texture=boards)
    e.shape(
        e.flat([1.8 + 9.6j, *(complex(p.real * 0.6 - 1.8, p.imag) for p in top[::2]), -1.8 + 9.6j])
    )
    opening(e, skin, 5, 0, 1.6, 2.4)
    for u, v in ((3.8, 4), (6, 5.8), (4.4, 7.6)):
        opening(e, skin, u, v, 0.9, 1.1)


def drowned_steeple(e: Easel) -> None:
    waterside(e, 0, 0, 7)
    with e.placed(lean=e.about(5)):
        steeple(e, (0, 0, 0), 3.2, 4)
    if e.says("rope"):
        rope(e, slack(e.at(0, -1.6, 2.4), e.at(-5.4, -3), 0.15), 0.1)
