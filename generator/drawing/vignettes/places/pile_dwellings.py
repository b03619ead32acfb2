"""Houses that stand on piles, on posts or on each other."""

from generator.drawing.shapes import box, divide, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import smoke
from generator.drawing.vignettes.plants import dead_tree, oak
from generator.drawing.vignettes.props import creel, ladder
from generator.drawing.vignettes.solids import block, pole
from generator.drawing.vignettes.surfaces import arched, boards, planks, thatch


def _staging(e: Easel, half: float, tall: float) -> None:
    for y in (1.4, -1.6):
        for x in (-half, half):
            pole(e, (x * 1.05, y, 0), (x, y, tall), 0.42)
    block(e, (0, 0, tall), (half * 2 + 0.9, 4, 0.35), planks)


def nut_grove_houses(e: Easel) -> None:
    e.is_alone, e.ground, e.horizon = True, "", 0.3
    it = Side(e)
    e.claim(it.on("-14,0 14,0 -3.4,13.6"))
    ridge = it.on("0,2.6 4,4.4 9,4.9 14.5,3", 2)
    e.shape(ridge, 0)
    e.line(ridge, 0.7)
    e.shade([ridge + [p + 0.9j * e.unit for p in ridge[::-1]]], SHADE, -50, 2)
    if not e.is_sketch:
        for at in it.on("4.2,4.1 5.8,4.4 7.4,4.6 9,4.5 10.6,4.2 12,3.9 13.4,3.4"):
            dead_tree(e, at, e.any(3.4, 4.8) * e.unit)
        oak(e, it.on("-10.4,0")[0], 11 * e.unit, 0.75)
        oak(e, it.on("-3.4,1.4")[0], 11.4 * e.unit, 0.8)
    for right, away, size in ((-6, 0, 0.8), (0, -4, 1)):
        with e.beside(right, away, turn=e.yaw - 20, size=size):
            _staging(e, 2, 5.8)
            with e.placed(z=6.15):
                house(e, (4, 3, 2.3), boards, thatch)
            if size == 1:
                ladder(e, (-0.3, -3.4, 0), (-0.3, -2, 6), 0.9)
    for x, z in ((5.4, -5), (8, -7)):
        creel(e, e.spot(x, z), 0.75)
        with e.beside(x, z, 1.45):
            for at in points("0,.75 -.35,.4 .35,.4 -.68,0 0,0 .68,0"):
                Side(e, at).mass(ring(0, 0.36, 8)[:-1], 0.12, 0)


def _hull_house(it: Side, has_door: bool) -> None:
    e = it.e
    edge = it.on("-6,4.2 -3.8,3.9 -3.6,3.1 0,2.9 4,3.1 6.4,4.3 5.6,1.8 4,0 -4.4,0 -5.6,1.8")
    e.shape(edge, 0.9)
    it.limb("4,0 5.8,1.8 6.6,5", 0.4, 0.4)
    if e.is_sketch:
        return
    with e.pen.within(edge):
        e.lines(
            [it.on([-6 + v + 1j, v - 0.5j, 6.4 + v + 1j], 2) for v in divide([0.4j, 3.2j], 0.7)]
        )
        e.shade([it.on("-6,2 -3,.9 2,.9 6,3.6 6,0 -6,0")], SHADE, 50, 1)
        it.stroke("-6,3.7 -3,2.5 3,2.4 6.4,3.9", 0.24)
    for x in (-3.4, -1.8, 1.8, 3.4):
        it.black(box(x - 0.35, 1.3, 0.7, 0.8), 0)
    if has_door:
        it.black(arched(0, 0, 1.3, 2.2), 0)


def hull_stacks(e: Easel) -> None:
    e.is_alone = True
    for at, size, count in ((1 + 2.6j, 0.55, 3), (-7.6 + 0j, 1, 3), (8 - 0.6j, 1, 2)):
        stack = Side(e, at, size)
        e.cast(
            [e.spot(at.real + x * size, at.imag * 3.8 + y) for x, y in ((-5, 0), (6, -2), (7, 1))]
        )
        top = stack.moved(count * 2.9j)
        smoke(e, top.on("-1.6,2.2")[0], 3, 0.5)
        e.shape(top.on(box(-2, -0.5, 0.8, 2.7)))
        e.shape(roof := top.on("-3.6,-.4 -2.8,1 -1,1.5 2,1.4 3.4,.8 4,-.4"))
        e.shade([roof], DARK, 5)
        for level in range(count - 1, -1, -1):
            shift = complex(0.5 * (-1) ** level, level * 2.85)
            for x in (-4.6, 4.4) if level else ():
                stack.limb([x * 1.2 - 0.2j, x + level * 2.85j + 1j], 0.3, 0.25)
            tilt = complex(1 - level * 0.07, e.about(0.02, 2))
            _hull_house(stack.moved(shift, tilt), not level)
    with e.beside(-5.6, -2.4, turn=e.yaw):
        ladder(e, (1, 0, 0), (0, 1.6, 7), 0.9)
