"""Shrines, and what people have left at them."""

import cmath

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.fittings import heap
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.props import bowl
from generator.drawing.vignettes.solids import beam, block, hoop, pole, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    boards,
    opening,
    planks,
    thatch,
    tiles,
)
from generator.drawing.vignettes.terrain import waterside


def _candle(s: Side) -> None:
    s.e.shape(s.on("-.16,0 .16,0 .16,.8 -.16,.8"), 0)
    s.e.shape(s.on("0,.9 -.17,1.1 0,1.55 .17,1.1"), 0)


def _arrow(s: Side) -> None:
    if not s.e.is_sketch:
        s.e.pen.line(s.on("0,0 3,0"), s.unit * 0.55, color="paper")
    s.e.line(s.on("0,0 3,0"), 0.65)
    s.black("2.1,0 2.45,.22 3.1,.22 2.85,0 3.1,-.22 2.45,-.22", 0)


def bristling_shrine(e: Easel) -> None:
    """A roofed niche on a post, shot full of arrows from every side."""
    s, e.is_alone, e.horizon = Side(e), True, 0.25
    for way in arc(0, 1, -35, 215, 21):
        aim = way * cmath.rect(e.about(0.9, 0.3), e.build.uniform(-0.35, 0.35))
        _arrow(s.moved(7.6j + way * 1.7, aim))
    pole(e, (0, 0, 0), (0, 0, 6), 1)
    block(e, (0, 0, 5.6), (2.9, 2.4, 0.35))
    turned(e, "1.25,0 1.25,2.4", (0, 0, 5.95), boards)
    s.black(arched(-0.2, 5.6, 1.3, 2, 1.3), 0)
    _candle(s.moved(-0.2 + 5.7j, 0.9))
    turned(e, "2.1,0 .9,.9 0,2.1", (0, 0, 8.3), tiles)
    for z, degrees in ((4.6, 190), (4.2, -14), (3.4, 170), (2.9, 12), (2.1, 185), (1.6, 25)):
        aim = cmath.rect(e.about(0.85), degrees / 57.3)
        _arrow(s.moved(z * 1j + aim * 0.7, aim))
    for at, aim in ((-4.6, -0.3 + 0.7j), (4.4, 0.35 + 0.65j), (5.6, 0.2 + 0.6j)):
        _arrow(s.moved(at, aim))
    rubble(e, 0, -0.6, 1.4, 4)


def _shoe(s: Side, drop: float, is_dark: bool) -> None:
    s.e.line(s.on([0, -drop * 1j]), 0.4)
    shoe = s.moved(-drop * 1j, 1 - 0.3j)
    edge = shoe.mass("-.3,0 .25,0 .35,-.35 1,-.5 1.05,-.85 .2,-.8 .15,-.9 -.35,-.9", 0, 0)
    if is_dark:
        s.e.black(edge)
    shoe.stroke("-.35,-.85 .3,-.8 1.05,-.85", 0.18)


def shoe_shrine(e: Easel) -> None:
    """On a post, with small shoes along its crossbar and a handbell beneath."""
    s = Side(e)
    beam(e, (0, 0, 0), (0, 0, 6.6), 0.7)
    for side in (-1, 1):
        beam(e, (0, 0, 4.9), e.spot(side * 1.4, 0, 6.3), 0.25)
    beam(e, e.spot(-5.2, 0, 6.4), e.spot(5.2, 0, 6.4), 0.4)
    with e.placed(z=6.6, turn=100):
        gable = house(e, (1.8, 2.4, 2), boards, thatch, 0.8, False)[2]
        opening(e, gable, 1.2, 0.15, 1.2, 1.9)
    for i, right in enumerate((-4.9, -3.7, -2.4, 2, 3.3, 4.6)):
        _shoe(s.moved(right + 6.1j, 0.85), 0.6 + i % 2 * 1.1, i % 3 != 1)
    s.limb("0,4 -1,4.1 -1.7,3.9", 0.2, 0.15)
    s.black("-1.55,3.9 -1.4,3.5 -1.5,2.7 -1.75,2.7 -1.85,3.5 -1.7,3.9")
    s.hole(-1.55 + 1.1j, 0.2)
    turned(e, ".9,0 .6,.35 .48,1.1 .15,1.4", e.spot(-1.62, 0, 1.45))
    rubble(e, 0.6, -0.4, 1.2, 3)


def _crutch(s: Side) -> None:
    for side in (-0.4, 0.4):
        s.rib([-2j, side * 0.8 - 1j, side], 0.16, 0.16)
    s.rib("0,-1.9 0,-3.6", 0.2, 0.16)
    s.stroke("-.35,-.9 0,-.9 .35,-.9", 0.2)
    s.black("-.7,.3 0,.12 .7,.3 .6,-.12 -.6,-.12", 0)


def driftwood_shrine(e: Easel) -> None:
    """On crooked piles, with crutches and strings of floats hanging from it."""
    s = Side(e)
    waterside(e, 0, 0, 6)
    for pile in ("-1,.6 -1.3,3 -.8,6", "1.3,.7 .9,3.4 1.2,6"):
        s.limb(pile, 0.45, 0.35)
    s.limb("-2.3,1 0,2.8 2,4.8", 0.3, 0.22)
    for pile in ("-2.7,-.3 -2,2 -2.3,4 -1.8,6", "2.7,-.4 2.4,2.4 1.8,4 2,6"):
        s.limb(pile, 0.65, 0.45)
    s.limb("-6,7.3 -4,6.3 0,6.1 4,6.5 6,6.2", 0.2, 0.5, 0.5, 0.2)
    block(e, (0, 0, 6), (4.2, 2.6, 0.35), planks)
    e.shape(hut := s.on("-2,6.3 -.1,10.3 2.1,6.3"))
    e.shade([hut], SHADE, 88)
    s.black(arched(0, 6.3, 1.7, 2.4, 1.6), 0)
    _candle(s.moved(6.4j))
    for spar in ("2.9,6.3 1.4,8.6 -.2,10.4 -.6,11.6", "-2.7,6.2 -1.5,8.6 .1,10.3 1,11.2"):
        s.limb(spar, 0.7, 0.55, 0.2)
    for at, swing in ((-5.1 + 5.9j, 1 - 0.06j), (-3.6 + 5.2j, 1), (5.2 + 5.4j, 1 + 0.1j)):
        e.line(s.on([at, complex(at.real, 6.4)]), 0.4)
        _crutch(s.moved(at, swing))
    for cord in ("-1.9,5.4 -1.1,4.6 0,4.3 1.1,4.6 1.9,5.4", "3.6,6.2 3.6,5.3 3.7,4.3 3.6,3.3"):
        e.line(s.on(cord), 0.5)
        for at in points(cord)[1:]:
            s.mass(ring(at, 0.42, 8)[:-1], 0.25)


def _checkered(e: Easel, skin: Skin) -> None:
    side = max(0.45, 2.6 / e.unit)
    for v in (0.5, skin.height - 0.55):
        for i in range(int(skin.width / side) + 1):
            e.black(skin.on(ring(complex((i + 0.5) * side, v), side * 0.55, 4)))
    tiles(e, skin)


def _jar(e: Easel, at: Spot) -> None:
    with e.placed(*at):
        turned(e, ".3,0 .6,.55 .55,.95 .22,1.25 .3,1.4")
        Side(e).black("-.17,1.3 .17,1.3 .24,1.75 -.24,1.75", 0)


def jar_shrine(e: Easel) -> None:
    """Tiled and domed, under a long flag, with stoppered jars in rows."""
    s, e.is_alone = Side(e), True
    pole(e, e.spot(-4.2, 1), e.spot(-4.2, 1, 11), 0.22)
    s.black("-4.2,10.8 -2.6,11.1 -1,10.4 1.6,10.6 -.8,9.7 -2.6,10 -4.2,9.4", 0)
    front = block(e, (0, 0, 0), (4.2, 3.8, 4.6), _checkered)[0]
    opening(e, front, 2.1, 0, 1.8, 3.3, 1.5)
    block(e, (0, 0, 4.6), (4.6, 4.2, 0.3))
    dome = turned(e, "1.7,0 2,.7 1.8,1.5 1.1,2.2 .3,2.7 0,3.5", (0, 0, 4.9), tiles)
    e.line(hoop(dome, 0.3), 0.9)
    for away, first in ((0.5, 3.9), (-3.4, 3.3), (-7.3, 2.7)):
        for i in range(4):
            for side in (-1, 1):
                _jar(e, e.spot(side * (first + i * 1.4), away))


def _collar(s: Side, is_dark: bool) -> None:
    loop = ring(0, 0.75, 12, 0.55)
    s.gloom(loop[:-1])
    s.e.shape(s.on(ring(-0.12j, 0.6, 10, 0.35)), 0)
    s.e.line(s.on(loop), 0.7)
    band = s.on(loop[6:] + [p - 0.36j for p in loop[:5:-1]])
    s.e.shape(band, 0.6)
    if is_dark:
        s.e.black(band)
    for p in s.on([p - 0.18j for p in loop[7:12]]) if s.e.shows(1, 6) else ():
        s.e.pen.line([p, p + 0.06], s.unit * 0.15, color="paper" if is_dark else "ink")
    s.mass(ring(-0.9j, 0.15, 6)[:-1], 0)


def collar_shrine(e: Easel) -> None:
    """A drystone beehive, with studded collars heaped against it and a full bowl."""
    s, e.is_alone = Side(e), True
    heap(e, 3.8, 6.4)
    s.black("-1.3,1.3 1.1,1.3 .9,3.9 -1.1,3.9", 0)
    s.rock("-1.9,3.8 -1.8,4.5 0,4.7 1.6,4.5 1.7,3.8", 0.85)
    s.rock("-1.8,.8 -1.7,1.4 1.5,1.4 1.6,.8", 0.85)
    _candle(s.moved(-0.1 + 1.5j, 1.2))
    heaped = "3.6,1.9 4.2,1.2 3,1.1 -3.5,1.2 5,.4 3.8,.3 -4.3,.4 -3,.2 2.6,0 -5.2,-.3 5.9,-.4"
    for i, at in enumerate(points(heaped)):
        _collar(s.moved(at, cmath.rect(0.85, e.build.uniform(-0.5, 0.5))), i % 3 != 2)
    bowl(e, e.spot(-0.4, -4.6), 1)


def _fur_boot(s: Side) -> None:
    s.e.line(s.on("0,0 0,-.5"), 0.4)
    s.black("-.3,-.7 .3,-.7 .3,-1.25 .75,-1.35 .9,-1.2 .8,-1.7 -.35,-1.7", 0)
    cuff = [p * (1 + i % 2 * 0.3) - 0.62j for i, p in enumerate(ring(0, 0.4, 14, 0.55))]
    s.e.shape(s.on(cuff), 0.5)


def boot_boulder(e: Easel) -> None:
    """A small shrine on a great round stone, with lines of fur boots strung from it."""
    s, e.is_alone = Side(e), True
    e.cast_flat([4.6, 5j], 0, 0)
    s.rock("-2.8,0 -4.2,1.4 -4.4,3.2 -3,4.8 0,5.3 3,4.8 4.3,3.2 4.1,1.3 2.8,0", 0.7)
    with e.placed(z=5, turn=90):
        gable = house(e, (2.2, 2.4, 1.8), planks, _painted, 1.2, False)[2]
        opening(e, gable, 1.2, 0.1, 1.1, 1.8)
    for side in (-1, 1):
        pole(e, e.spot(side * 8.6), e.spot(side * 8.9, 0, 5.4), 0.3)
        cord = points("1.5,6.8 3.2,5.7 4.7,5.1 6.1,4.8 7.5,4.8 8.9,5")
        cord = [complex(p.real * side, p.imag) for p in cord]
        e.line(s.on(cord), 0.6)
        for at in cord[2:5]:
            _fur_boot(s.moved(at, 1.1))
    e.line(s.on(cord := points("-4.3,3.4 -2.8,2.9 -1.3,2.7 .2,2.7 2.4,3 4.2,3.5")), 0.6)
    for at in cord[1:4]:
        _fur_boot(s.moved(at, 1.1))


def _painted(e: Easel, skin: Skin) -> None:
    top = skin.height * 1j
    e.shade([skin.on([0, skin.width, skin.width + top, top])], DARK)
