"""Towers and ramparts that are known by what is fixed to them."""

import cmath
import math

from generator.drawing.shapes import arc, box, divide, points, ring
from generator.drawing.vignettes.buildings import cottage, keep, townhouse
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import bird
from generator.drawing.vignettes.props import stake
from generator.drawing.vignettes.solids import hoop, turned
from generator.drawing.vignettes.surfaces import arched, opening, stones, tiles, worn

_SHIELD = points("-1,1 1,1 1,0 .65,-.8 0,-1.35 -.65,-.8 -1,0")
_CHARGES = (
    "-1,-.1 0,.8 1,-.1 .7,-.7 0,0 -.7,-.7",
    "0,1 1,1 1,0 -1,0 -.65,-.8 0,-1.35",
    "-.25,1 .25,1 .25,.4 1,.4 1,-.1 .25,-.1 .25,-1.1 -.25,-1.1 -.25,-.1 -1,-.1 -1,.4 -.25,.4",
    "-1,1 -.4,1 .85,-.4 .45,-.95 -1,.5",
    "0,.8 .6,0 0,-.9 -.6,0",
    "-1,1 1,1 1,.2 -1,.2",
    "-1,1 1,1 0,-.9",
)
_WEATHERCOCK = points(
    "-.2,0 .2,0 .2,.6 1,1 1.4,1.8 1.4,2.4 1.65,2.3 1.65,2.75 2.2,2.9 1.65,3.15 1.75,3.6 1.4,3.45 "
    "1.25,3.85 1,3.5 .65,3.65 .75,3.1 .45,2.3 -.1,1.95 -.6,2.2 -.8,3 -1.4,3.5 -2.2,3.3 -2.6,2.6 "
    "-1.9,2.9 -2.5,1.9 -1.8,2.35 -2.15,1.25 -1.5,1.75 -1.1,1 -.2,.6"
)


def _weathercock(it: Side, drop: float, holes: str = "") -> None:
    e = it.e
    e.line(it.on([0, -drop * 1j]), 1.1)
    e.shape(it.on(_WEATHERCOCK), 0.3)
    it.black(_WEATHERCOCK, 0)
    e.line(it.on("-1.7,-.15 1.7,-.15"), 0.9)
    it.black("1.5,.15 2.2,-.15 1.5,-.45", 0)
    it.black("-1.2,-.15 -1.6,.2 -2.2,.2 -1.9,-.15 -2.2,-.5 -1.6,-.5", 0)
    for i, at in enumerate(points(holes)):
        e.shape(it.on(ring(at, 0.13 + i % 3 * 0.04, 5)[:-1]), 0)


def pigeon_tower(e: Easel) -> None:
    it = Side(e)
    for z, low, high, tall in ((0, 4.2, 3.2, 8), (8, 2.5, 1.9, 4.4)):
        skin = turned(e, [low, complex(high, tall)], (0, 0, z), worn)
        for row, v in enumerate(divide([1 if z else 3.4, tall - 1], 1.2)):
            count = 5 if z else 7
            for i in range(count - row % 2):
                turn = math.acos(0.86 - 1.72 * (i + row % 2 / 2) / (count - 1))
                hole = skin.at(complex(skin.width * turn / math.pi, v.real))
                e.black(ring(hole, 0.25 * e.unit, 7, 1.25))
            for side in (-1, 1):
                root = complex(side * (low + (high - low) * v.real / tall), z + v.real)
                e.line(it.on([root, root + side * 1.4]), 0.9)
        if not z:
            opening(e, skin, skin.width * 0.45, 0, 1.3, 2.3)
        turned(e, [high, complex(high + 0.3, 0.4)], (0, 0, z + tall))
        for side in (-1, 1) if not z else ():
            turned(e, ".45,0 .4,.9 0,1.6", e.spot(side * 2.9, 0, 8.4))
    turned(e, "1.5,0 1.3,1 .7,1.9 0,2.4", (0, 0, 12.8))
    for at in points(
        "-4.6,13 -6.4,11.4 -7.6,13.4 -9,11 -5.6,14.8 4.6,13.6 6.4,12 7.4,14.4 9,12.4 6.8,9.8 -6.8,9"
    ):
        bird(e, it.on([at])[0], 0.95 * e.unit)


def _spyglass(it: Side) -> None:
    """From its eyepiece out along x, in three draws."""
    for start, end, half in ((0, 2.4, 0.2), (2.4, 4.2, 0.33), (4.2, 6, 0.48)):
        it.mass(box(start, -half, end - start, half * 2)[:-1], 0, 0)
        it.black(box(start, -half, end - start, half * 0.7), 0)
        it.e.line(it.on([end - half * 1j, end + half * 1j]), 0.9)
    lens = [complex(6 + p.imag * 0.45, p.real) for p in ring(0, 0.58, 10)[:-1]]
    it.mass(lens, 0, 0)
    it.black([6 + (p - 6) * 0.7 for p in lens], 0)


def spyglass_tower(e: Easel) -> None:
    e.is_alone, e.horizon = True, 0.12
    for right, away in ((-8.4, 3), (7.6, 3), (-4.6, 1), (4.4, 0)):
        with e.beside(right, away, size=0.46):
            cottage(e, 0, 0)
    skin = turned(e, "1.9,0 1.3,3 1,15", texture=stones)
    opening(e, skin, skin.width * 0.45, 0, 0.9, 1.6)
    for v in (4, 7.6, 11.2):
        e.line(hoop(skin, v + 2), 0.9)
        opening(e, skin, skin.width * 0.42, v, 0.35, 1)
    for at, degrees, long in ((0.6 + 17.6j, 33, 7), (-0.6 + 17.6j, 152, 5)):
        _spyglass(Side(e, at, cmath.rect(long / 6, math.radians(degrees))))
    corbel = turned(e, "1,0 2.1,1.2", (0, 0, 13.8))
    e.shade([hoop(corbel, 0) + hoop(corbel, 1.2)[::-1]], DARK)
    room = turned(e, "2.1,0 2.1,3", (0, 0, 15), stones)
    e.black(hoop(room, 1.2) + hoop(room, 2.6)[::-1])
    turned(e, "2.5,0 1.1,1.3 0,3.4", (0, 0, 18), tiles)
    for at, degrees, reach in (
        *((1 + 16.2j, 6, 8.4), (-1 + 16.2j, 174, 7.4)),
        *((0.6 + 15.6j, -22, 5.2), (-0.5 + 15.7j, 203, 5.6)),
    ):
        _spyglass(Side(e, at, cmath.rect(reach / 6, math.radians(degrees))))


def shield_tower(e: Easel) -> None:
    """Seven show their arms, and the rest their straps."""
    e.is_alone = True
    with e.placed(turn=e.yaw - 16):
        front = keep(e, (0, 0, 0), 6.6, 14)
    if front and not e.is_sketch:
        e.black(front.on(box(0.1, 2.9, 6.4, 10.5)))
        opening(e, front, 3.3, 0, 1.7, 2.5)
        faces = dict(zip((0, 2, 4, 6, 7, 9, 11), _CHARGES, strict=True))
        for i in range(12):
            at = complex(1.15 + i % 3 * 2.15, 4.4 + i // 3 * 2.5)
            e.shape(front.on([at + p * 0.95 for p in _SHIELD]), 0.3)
            if i in faces:
                e.black(front.on([at + p * 0.66 for p in points(faces[i])]))
            elif e.shows(1, 4):
                e.lines([front.on([at + x + 0.9j, at + x - 0.8j]) for x in (-0.4, 0, 0.4)], 0.3)
                e.line(front.on([at + 0.2j - 0.6, at + 0.2j + 0.6]), 0.7)
    for right, lean in ((-7.4, 0.25), (-5.2, -0.15), (6, 0.2)):
        back = Side(e, complex(right, 0.7), cmath.rect(1.05, lean))
        back.mass(_SHIELD, 0.2, 0)
        e.lines([back.on([x + 1j, x - 0.9j]) for x in (-0.4, 0, 0.4)], 0.3)
        e.line(back.on("-.6,.2 .6,.2"), 0.7)


def shot_weathercocks(e: Easel) -> None:
    e.is_alone = True
    holes = "-.8,1.6 -.3,1.1 .2,1.55 .8,1.3 -1.3,2.8 1.05,2.3 .7,1.9 -1.75,3.1"
    for right, away, tall, size in ((-7, 3, 3.6, 0.8), (7.4, 3, 3.4, 0.75), (0, 1, 5, 1.15)):
        townhouse(e, right, away, tall=tall)
        with e.beside(right, away, tall + 3.3):
            cock = Side(e, 0, size, -1 if right < 0 else 1)
            _weathercock(cock.moved(0.6j), 2 / size, holes)
    for right in (-3.8, 4):
        townhouse(e, right, -1, tall=2.8)
    with e.placed(turn=e.yaw):
        for p in sorted(arc(0, 1, 180, 360, 44), key=lambda p: -p.imag):
            stake(e, complex(p.real * 10.4, p.imag * 6), e.about(3, 0.06), 0, p.real > 0.6)
        e.black(e.flat(arched(0, 0, 2, 2.4), 0, -6))
    butt = Side(e, 9 - 0.4j)
    for foot in (-1.2 - 2.2j, 1.2 - 2.2j):
        butt.limb([0, foot], 0.25, 0.25)
    butt.mass(ring(0, 1.6, 14)[:-1], 0.2)
    e.line(butt.on(ring(0, 1, 14)), 1.1)
    butt.hole(0, 0.45)
