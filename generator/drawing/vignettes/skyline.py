"""The parts of a town, which its look chooses: what stands behind it, over it and round it.

Each is placed as the reader sees it: rightward, and away.
"""

import cmath
import math

from generator.drawing.shapes import arc, points
from generator.drawing.vignettes.buildings import (
    crenels,
    flag,
    house,
    steeple,
    stonework,
    tower,
    townhouse,
    wall,
)
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import antlers, chimney, flock, hung, tent
from generator.drawing.vignettes.nature import crag, fire, mound, pond, smoke
from generator.drawing.vignettes.plants import tree
from generator.drawing.vignettes.props import headstone
from generator.drawing.vignettes.solids import block, pole, slack, turned, wheel
from generator.drawing.vignettes.surfaces import opening, stones, tiles, wicker
from generator.drawing.vignettes.terrain import dune, gorge, perch

_CORNERS = points("-10.4,1 -5.6,-5 4.6,-6 10.4,0")  # of the near half of a town wall
_UNWALLED = "unwalled|no walls?"


def is_walled(e: Easel) -> bool:
    return e.says("walled|walls?") and not e.says(_UNWALLED)


def street(
    e: Easel, rights: tuple[float, ...], away: float, up: float = 0, tall: float = 4.2
) -> None:
    tall *= 0.65 if e.says("squat") else 1.25 if e.says("tall (\\w*houses|gables)") else 1
    for right in rights:
        townhouse(e, right + e.build.uniform(-0.4, 0.4), away, up, e.about(tall, 0.16))


def belfry(e: Easel, right: float, away: float, tall: float = 9) -> None:
    if e.maybe(0.65) and not e.says("domed"):
        steeple(e, e.spot(right, away), 2.2, e.about(tall))
        return
    with e.beside(right, away):
        for skin in block(e, (0, 0, 0), (2.4, 2.4, tall), stones)[:2]:
            opening(e, skin, 1.2, tall - 2.2, 0.9, 1.6)
        turned(e, [*arc(0, 1.4, 0, 75, 5), 2.6j], (0, 0, tall))


def backdrop(e: Easel) -> float:
    """The land that a town is on or under. Gives the height that it stands at."""
    if e.says("crag"):
        perch(e, 10, 5)
        return 5.6
    if e.says("hilltop"):
        mound(e, e.spot(0, -6), 36, 4.6)
        return 3
    if e.says("leaning rock"):
        crag(e, "-15,0 -13,7 -8,14 2,17.4 8,16.4 4,12 -1,7 -2,0", e.spot(0, 10), 0.5)
    elif e.says("gorge|saddle"):
        with e.beside(0, 6):
            gorge(e, 9.6, 13 if e.says("gorge") else 8, 4.4)
    elif e.says("mound"):
        mound(e, e.spot(0, 12), 27, 10.6)
    elif e.says("floating|barges|moat|ditch"):
        pond(e, *e.spot(0, -3)[:2], 13.4, 0.2)
    for right in (-10.4, 10.4) if e.says("grove|oaks") else ():
        tree(e, e.at(*e.spot(right, 6)), 9.6 * e.unit)
    return 0


def _towers(e: Easel, rights: tuple[float, ...], tall: float) -> None:
    is_thin = e.says("thin|narrow|graceful|spires")
    is_open = e.says("nests|horns?|flame|clothesline|scaffolding")
    for right in rights:
        lean = e.build.uniform(-7, 7) * e.says("leaning|quite upright")
        with e.beside(right + e.build.uniform(-1, 1) * (len(rights) > 2), 11, lean=lean):
            high, wide = e.about(tall, 0.04 if len(rights) < 3 else 0.2), 1.6 if is_thin else 2.3
            is_unfinished = e.says("scaffolding")
            for skin in block(e, (0, 0, 0), (wide, wide, high), None if is_unfinished else stones)[
                :2
            ]:
                opening(e, skin, wide / 2, high - 2, 0.5, 1.3)
            cap = 0.6 if is_open else wide * e.about(1.5, 0.3)
            block(e, (0, 0, high), (wide + 0.5, wide + 0.5, cap), tiles, 1 if is_open else 0.02)
            if is_unfinished:
                e.lines([e.flat([x + 4j, x + (high + 1) * 1j]) for x in (-1.8, 1.8)], 0.35)
                lifts = (complex(0, high - down) for down in (0.6, 2.6))
                e.lines([e.flat([p + 2.2, p - 2.2, p + 1.8 - 1.8j]) for p in lifts], 0.35)
            elif e.says("nests"):
                turned(e, "1,0 2,.8 2.1,1.3", (0, 0, high + 0.6), wicker, 0.7)
            elif e.says("flame"):
                fire(e, (0, 0, high + 0.6), 2, 3.4)
            elif e.says("flags?"):
                flag(e, (0, 0, high + cap))
    if e.says("clothesline"):
        line = slack(e.at(*e.spot(rights[0], 11, tall)), e.at(*e.spot(rights[-1], 11, tall)), 0.2)
        e.line(line, 0.5)
        hung(e, line[3:-3:3], 9, 0.8)


def skyline(e: Easel) -> None:
    """What shows over the roofs."""
    usual = 2 if e.says("windlass") else e.build.randint(3, 4)
    count = e.count("towers?", usual if e.says("towers|(?<!iron )spires") else 0)
    if count and not e.says("mound"):
        count = min(count, 5)
        _towers(
            e, tuple(17 * (i + 0.5) / count - 8.5 for i in range(count)), 12 if count < 3 else 10
        )
    elif e.says("minster|cathedral"):
        with e.beside(0, 10, turn=e.yaw - 20):
            steeple(e, (-4.6, 0, 0), 2.6, 11)
            nave = house(e, (8, 3.6, 8.4), stones, tiles, is_home=False)[0]
            for u in (1.4, 3.2, 5, 6.8):
                opening(e, nave, u, 5.6, 0.7, 2, 1.6)
    elif e.says("cones"):
        for right in (-6, 0.4, 6.4):
            turned(e, "3,0 .7,9", e.spot(right, 10), stones, 0.7)
            smoke(e, e.at(*e.spot(right, 10, 9.2)), 4, 0.7)
    elif e.says("a pole"):
        pole(e, e.spot(0, 8), e.spot(0, 8, 11), 0.4)
        turned(e, arc(0.6j, 0.6, -70, 89, 5), e.spot(0, 8, 11))
    elif not e.says("mound|iron spires"):
        belfry(e, e.build.choice((-4.6, -1, 4.4)), 11)
    if e.says("windlass"):
        with e.beside(0, 8, 8.6, turn=e.yaw - 20):
            wheel(e, 4, 10, 0.8)
    _overhead(e)


def _overhead(e: Easel) -> None:
    for x in (-8, -4.4, -1, 2.6, 5.4, 8.4):
        top = complex(x, e.about(13, 0.16))
        if e.says("iron spires"):
            e.line(e.flat([x + 3j, top - 1j, top + e.about(0.5, 2) - 0.5]), 0.9)
        elif e.says("masts") and e.maybe(0.7):
            e.line(e.flat([x + 3j, top]), 0.9)
            e.shape(
                e.flat([top + p for p in points("-1.3,-1 1.3,-.8 1.7,-2.4 1.3,-3.8 -1.2,-3.8")]),
                0.5,
            )
        elif e.says("kites"):
            e.line(e.flat([x * 0.6 + 5j, top + 2j]), 0.3)
            e.shape(
                kite := e.flat([top + 2j + p for p in (0, 1 + 1.3j, 0.4 + 2.2j, -0.8 + 1.5j)]), 0.5
            )
            e.black(kite[:3])
        elif e.says("plaids?") and abs(x) < 6:
            flag(e, e.spot(x, 8, 4), top.imag - 4.6)
        elif e.says("steam|fog|smoke rises") and (x == -1 or not e.says("a thread of")):
            smoke(e, e.flat([x + 7j])[0], 6, 0.7)
    if e.says("birds"):
        flock(e, e.at(z=16), 8, 10)


def town_wall(e: Easel) -> None:
    """With a gate, and towers at its corners."""
    tall = 2.4 if e.says("low wall") else e.about(3.6)
    is_roofed, has_towers = e.maybe(0.55), not e.says("low wall|one tall tower")
    for i in (0, 2, 1):
        a, way = _CORNERS[i], _CORNERS[i + 1] - _CORNERS[i]
        if i != 1 and has_towers:
            end = _CORNERS[i * 3 // 2]
            tower(e, e.spot(end.real, end.imag), 1.15, tall + 1.2, is_roofed)
        with e.beside(a.real, a.imag, turn=e.yaw + math.degrees(cmath.phase(way))):
            skin = wall(e, (0, 0, 0), crenels(abs(way), tall, 0.9))
            if i != 1 and e.count("gates", 1) > 2:
                opening(e, skin, abs(way) / 2, 0, 2.2, tall - 1, 1.2)
    wide, high = (3.4, tall + 1.6) if e.says("enormous gateways|feet high") else (2, 2.8)
    with e.beside(e.build.uniform(-2, 1), -6, turn=e.yaw - 14):
        front = block(e, (0, 0, 0), (wide + 1.8, 1.6, high + 1.7), stonework(e))[0]
        opening(e, front, wide / 2 + 0.9, 0, wide, high, 1.2)
        block(
            e,
            (0, 0, high + 1.7),
            (wide + 2.3, 2.1, 1.3 if is_roofed else 0.4),
            tiles,
            0.5 if is_roofed else 1,
        )
        if e.says("horn-crowned|antlers"):
            antlers(e, (0, 0, high + 2.4))
    if e.says("hung"):
        hung(e, skin.on([0.4 + (tall - 0.8) * 1j, 2.4 + (tall - 0.8) * 1j]), 0.9, 0.9)
        hung(e, skin.on([7.6 + (tall - 0.8) * 1j, 9.6 + (tall - 0.8) * 1j]), 0.9, 0.9)
    for end in _CORNERS[1:3] if has_towers and e.maybe(0.6) else ():
        tower(e, e.spot(end.real, end.imag), 1.2, tall + 1.2, is_roofed)


def outskirts(e: Easel) -> None:
    """What lies in front."""
    for right in (-9.6, 9.4):
        if e.says("dunes|the sand"):
            dune(e, right * 0.8, -9, 13, 2.6)
        elif e.says("barrows"):
            mound(e, e.spot(right * 1.2, -6), 11, 3.6)
            if e.says("chimney"):
                chimney(e, e.spot(right * 1.45, -6, 2.4), 2.6, 1.1)
        elif e.says("tents"):
            for out in (1.2, 0.7):
                tent(e, e.spot(right * out, -12 + out * 4))
        elif e.says("graveyard"):
            for out in (1.1, 0.9, 0.7, 0.5, 0.3):
                headstone(e, *e.spot(right * out, -8 - out * 7 % 3)[:2])
