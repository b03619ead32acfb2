"""Stone troughs, told apart by what lies in them or runs out."""

import cmath

from generator.drawing.shapes import Line, arc, box, divide, normals, points, smooth
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, crag, mound, ripples, rock, smoke, stone
from generator.drawing.vignettes.solids import block
from generator.drawing.vignettes.surfaces import Skin, crack, stones, worn

_ARROWHEAD = points("1,0 .4,.36 -.5,.56 -.3,.13 -1,.1 -1,-.1 -.3,-.13 -.5,-.56 .4,-.36")
_LEAF = points("0,0 .3,.17 .62,.24 .9,.1 1,0 .88,-.13 .6,-.22 .3,-.13")


def _basin(e: Easel, long: float, wide: float, tall: float) -> Skin:
    """Full of dark water. Gives the surface, measured from its middle."""
    front = block(e, (0, 0, 0), (long, wide, tall), stones if tall > 2.1 else worn)[0]
    crack(e, front, complex(long * 0.2, tall), complex(long * 0.26, tall * 0.2))
    middle = e.at(z=tall)
    along, back = e.at(1, 0, tall) - middle, e.at(0, 1, tall) - middle
    water = Skin(lambda p: middle + along * p.real + back * p.imag, long, wide)
    e.black(water.on(box(0.45 - long / 2, 0.5 - wide / 2, long - 0.9, wide - 1, 0.2)))
    return water


def _runnel(e: Easel, course: str, first: float, last: float) -> None:
    path = divide(smooth(points(course)), 0.5)
    halves = [n * (first + (last - first) * i / len(path)) / 2 for i, n in enumerate(normals(path))]

    def strand(share: float) -> Line:
        return e.flat([p + half * share for p, half in zip(path, halves, strict=True)])

    e.shape(strand(-1) + strand(1)[::-1], 0)
    for side in (-1, 1):
        e.swell(strand(side), 0.7, 1.3, 0.8, 1.3, 0.3)
    for share in (-0.45, 0.05, 0.5):
        thread = strand(share)
        e.lines([thread[i : i + 4] for i in range(int(e.any(0, 3)), len(thread) - 2, 5)], 0.4)


def _mullein(it: Side) -> None:
    it.limb("0,0 .1,2 0,3.4", 0.22, 0.16)
    if not it.e.is_sketch:
        spike = billow(it.e, it.on("0,3.9")[0], 0.6 * it.unit, 2.2 * it.unit, 2.2)
        it.e.shape(spike, 0.6)
        it.e.shade([spike], SHADE, 20, 2)
    for up, turn, long in (
        *((2, 0.9, 1.2), (1.6, 2.3, 1.4), (0.4, 1.1, 2.3), (0.3, 2.05, 2.4)),
        *((0.1, 0.5, 2.4), (0.1, 2.7, 2.3), (0, -0.15, 1.9), (0, 3.4, 1.8)),
    ):
        leaf = it.moved(up * 1j, cmath.rect(long, turn))
        edge = leaf.mass(_LEAF, 0.08)
        leaf.stroke("0,0 .4,.02 .8,0", 0.03)
        it.e.lines([[p, p + it.e.pen.shake(1.3)] for p in divide(edge, 1.2)], 0.35)


def arrowhead_trough(e: Easel) -> None:
    e.horizon, e.is_alone = 0.5, True
    crag(e, "-8.6,0 -8.2,4 -6.6,6.8 -4,7.2 -2,5.4 -.6,0", (*e.spot(0, 3)[:2], 0.6))
    _mullein(Side(e, 6 + 2.2j, 0.95))
    with e.placed(turn=e.yaw - 14, tip=-15):
        water = _basin(e, 11.6, 5, 2.3)
    for i, at in enumerate(
        points("-3.6,-.9 -2.6,.8 -1.6,-.8 -.6,1 .3,-.7 1.5,.9 2.3,-.9 3.5,.9 4.3,-.7")
    ):
        turn = cmath.rect(0.72 * e.unit, (0.3, -0.5, 2.8, 0.5, -0.3, 3.5)[i % 6])
        head = [water.at(at * 0.92) + p * turn for p in _ARROWHEAD]
        e.shape(head, 0)
        e.lines([[head[0], (head[3] + head[6]) / 2]], 0.3)
    Side(e).hole(-5.6 + 6.2j, 0.55)
    _runnel(e, "-5.6,6.2 -4.7,5.9 -4.3,4.6 -4.3,2.9", 0.45, 0.7)
    _mullein(Side(e, -7.2 - 0.9j, 0.9))
    _mullein(Side(e, 7.4 - 1.6j, 0.75))


def simmering_trough(e: Easel) -> None:
    e.is_alone = True
    mound(e, e.spot(3, 5), 16, 3.6)
    with e.placed(turn=e.yaw - 16, tip=-11):
        water = _basin(e, 11, 4.6, 2.4)
        for x, drop in ((-3.2, 0.9), (-2.4, 1.9), (3.2, 1.3)):
            spill = smooth(points("-.4,0 -.12,.2 -.08,.7 -.18,1 .15,1 .08,.6 .12,.2 .4,0"))
            lip = [e.at(x + side, -1.7, 2.4) for side in (0.4, -0.4)]
            e.black([e.at(x + p.real, -2.3, 2.4 - p.imag * drop) for p in spill] + lip)
    e.claim(e.flat([8.4j]))
    for at, tall in ((-3.4 + 2j, 4), (-0.6 + 2j, 5.2), (2.4 + 2j, 4.4)):
        smoke(e, water.at(at), tall, 0.7)
    for at, size in zip(
        points("-1.9,.7 3.6,.6 1,.1 -3.7,-.4 -1,-1 2.7,-1.1 4.3,-.7"),
        (0.42, 0.4, 0.62, 0.5, 0.3, 0.3, 0.22),
        strict=True,
    ):
        if not e.is_sketch:
            foot, radius = water.at(at), size * e.unit
            e.shape(arc(foot, radius, 180, 360), 0.3)
            e.black(arc(foot, radius * 0.8, 290, 360) + arc(foot, radius * 0.55, 360, 310))
            swirl = [foot + p.real + p.imag * 0.3j for p in arc(0, radius * 1.9, -20, 200)]
            e.pen.brush(swirl, 0.1, 0.5, 0.1, color="paper")
    for right, away, size in ((-6.6, -2, 1.8), (6.8, -4, 2.2), (4.8, -6, 1.1)):
        rock(e, e.spot(right, away), size, size * 0.65)


def watershed_trough(e: Easel) -> None:
    e.is_alone, e.ground, e.horizon = True, "tundra", 0.16
    peak = e.flat(points("-11.6,0 -9.4,3.4 -6.4,4.6 -3.6,7.9 3.6,7.6 6.4,4.8 9.2,3.6 11.6,0"))
    stone(e, peak, 0.58)
    with e.placed(z=7.3, turn=e.yaw - 12, tip=-14):
        _basin(e, 8.4, 3.6, 2.3)
    for side, lip in ((-1, 9.8), (1, 9)):
        it = Side(e, flip=side)
        it.black("4.9,6.2 6.4,4.8 7.5,4.2 7.8,.4 5,.4 5.1,3", 0)
        course = points(f"3.4,{lip} 5.2,{lip + 0.1} 6.2,6.4 6.4,0")
        _runnel(e, " ".join(f"{p.real * side},{p.imag}" for p in course), 0.7, 1.9)
        if not e.is_sketch:
            ripples(e, it.on("8,-.3")[0], 9 * e.unit, 1.8 * e.unit, 1.2)
            for at in it.on("7.6,.5 5.4,.4 6.6,0"):
                e.shape(billow(e, at, 2.4 * e.unit, 1.5 * e.unit, 4), 0.55)
    crag(e, "-3.6,0 -2.2,2.4 -1,2 .2,3.8 3.4,0", e.spot(0, -3), 0.55)
