"""Mills, with the trees and cottages that they stand over."""

import cmath
import math

from generator.drawing.shapes import arc, divide, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow
from generator.drawing.vignettes.plants import oak, reeds
from generator.drawing.vignettes.solids import hoop, turned, wheel
from generator.drawing.vignettes.surfaces import boards, opening, stones, thatch, worn


def _sail(e: Easel, hub: complex, long: float, degrees: float, is_patched: bool = False) -> None:
    it = Side(e, hub, cmath.rect(long / 10, math.radians(degrees)))
    cloth = it.on("2,0 10,0 10,2.7 2,2.1")
    e.shape(cloth, 0.9)
    e.lines([it.on([x, x + (1.95 + x * 0.075) * 1j]) for x in (3.6, 5.2, 6.8, 8.4)], 0.45)
    e.lines([it.on("2,1.05 10,1.35")], 0.4)
    if is_patched:
        it.black("5,-.2 8.8,.1 8.6,3.1 4.8,2.6", 0)
        for stitch in ("4.2,.6 5.4,.7", "4.1,1.7 5.3,1.8", "8.3,.9 9.5,1", "8.2,2 9.4,2.1"):
            e.line(it.on(stitch), 0.8)
        if e.shows(long, 20):
            hem = divide(it.on("5.5,.5 8.2,.7 8.1,2.5 5.4,2.1 5.5,.5"), 1.2)
            for a, b in zip(hem[::2], hem[1::2], strict=False):
                e.pen.line([a, b], 0.45, color="paper")
    e.line(it.on("0,0 10.4,0"), 1.4)
    it.hole(0, 0.7)


def patched_windmill(e: Easel) -> None:
    e.is_alone = True
    e.claim(e.flat([-13, 13]))
    for x in () if e.is_sketch else (-9.6, 9.8, -4.8, 5):
        oak(e, e.flat([x + 0.6j])[0], (7.4 - abs(x) * 0.12) * e.unit, 1)
    skin = turned(e, "2.2,0 1.3,14", texture=stones)
    opening(e, skin, skin.width * 0.42, 0, 1.2, 2.2)
    for v in (4.2, 9):
        opening(e, skin, skin.width * 0.42, v, 0.7, 1.2)
    stage = turned(e, "1.7,0 2.8,.7 2.8,1.3", (0, 0, 6.4), boards)
    e.black(hoop(stage, 0) + hoop(stage, 0.7)[::-1])
    turned(e, "1.7,0 1.35,5.9", (0, 0, 7.9), stones)
    turned(e, "1.7,0 1.4,1.2 0,2.3", (0, 0, 13.7), boards)
    for i in range(4):
        _sail(e, -0.3 + 14j, 7.8, 20 + i * 90, is_patched=not i)


def crooked_windmill(e: Easel) -> None:
    e.is_alone = True

    def low_cottage(right: float, away: float, turn: float) -> None:
        with e.beside(right, away, turn=turn, size=0.72):
            house(e, (5.4, 3.2, 2.1), worn, thatch, 0.55)

    for right in (-10.6, 10.4):
        low_cottage(right, 2, 8)
    skin = turned(e, "4,0 2.3,11")
    e.lines([hoop(skin, v.real) for v in divide([0.8, 10.4], max(0.7, 2.6 / e.unit))], 0.45)
    e.black(hoop(skin, 10.2) + hoop(skin, 11)[::-1])
    opening(e, skin, skin.width * 0.45, 4.6, 0.8, 1.3)
    opening(e, skin, skin.width * 0.45, 0, 1.4, 2.3)
    turned(e, arc(0, 2.7, 0, 90, 5), (0, 0, 11))
    for degrees in (-24, 32, 118, 172):
        _sail(e, 11.2j, 9.6, degrees)
    for right, away, turn in ((-6.2, -3, 0), (6, -4, 14)):
        low_cottage(right, away, turn)


def shunned_millpond(e: Easel) -> None:
    """The cottages show it their blind backs."""
    e.is_alone, e.is_wet, e.horizon = True, True, 0.5
    for right, away, turn in ((-8, 10, 20), (8.2, 10, -24), (-12, 3, 34), (12.4, 3, -36)):
        with e.beside(right, away, turn=e.yaw + turn, size=0.75):
            house(e, (4.8, 3.2, 2.6), stones, thatch, is_home=False)
    it = Side(e)
    shore = it.loop(
        "-10.6,-1.6 -7,-.7 -5,.8 3,.9 6.6,.2 7.4,-1 11,-2 7,-3.4 2,-3.4 -2,-4.6 -7,-3.2", 2
    )
    e.shape(shore, 0.5)
    if not e.is_sketch:
        with e.pen.within(shore):
            for row in divide(it.on("0,1 0,-4.6"), 1.3):
                half = 12 * e.unit
                e.swell(e.pen.wobble([row - half, row + half], 0.35, 5), 0.3, 1.1, 1.5, 1, 0.3)
    with e.beside(0.8, 4.4, turn=e.yaw - 22):
        house(e, (7, 4.4, 5.6))
    with e.beside(-1.8, 1, 2.2, turn=e.yaw - 16):
        well = [e.at(p.real, 0.8, p.imag) for p in arc(0, 2.7, 0, 340, 17)]
        e.shape(well, 0)
        if e.shows(1, 5):  # Smaller spokes are black themselves.
            e.black(well)
        wheel(e, 2.9, 8, 0.8)
    if e.is_sketch:
        return
    e.shape(billow(e, it.on("-1.8,-.4")[0], 4.8 * e.unit, 0.9 * e.unit, 3.5), 0.5)
    for at in points("3.4,-1.2 5.2,-2 2.2,-2.4 -5.4,-2 -3.2,-3"):
        e.shape(it.on([at, *(at + p for p in ring(0, 0.7, 10, 0.36)[1:-1])]), 0.3)
    for at in it.on("-9.4,-2.4 -7.6,-3.2 8.6,-3"):
        reeds(e, at, 2.6 * e.unit)
