"""The landmarks that nobody built."""

import math

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.buildings import broken
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import hung, rays
from generator.drawing.vignettes.nature import (
    billow,
    bird,
    crag,
    hollow,
    plume,
    pond,
    rock,
    rubble,
    smoke,
)
from generator.drawing.vignettes.plants import ivy, oak, palm, reeds
from generator.drawing.vignettes.plants import tree as native_tree
from generator.drawing.vignettes.props import boat
from generator.drawing.vignettes.solids import (
    block,
    limb,
    slab,
)
from generator.drawing.vignettes.surfaces import arched, boards, stones, surround
from generator.drawing.vignettes.terrain import waterside

_SOARING = points("-1.8,.1 -.8,.6 0,.15 .8,.6 1.8,.1 .8,.25 0,-.3 -.8,.25")
_FRUIT = "-4.4,6 -3,7.8 -2.4,5.6 -1,9.2 -.4,7 1.4,8.8 2.2,6 3.2,7.8 4.4,6.2"
_HAND = points(
    "-.7,0 -1,1 -2.2,2.2 -1.7,2.6 -1,2 -1.3,4.2 -.7,4.3 -.4,2.7 -.3,4.8 .3,4.8 .3,2.7 .8,4.5 "
    "1.3,4.3 1,2.5 1.7,3.5 2.1,3.2 1.2,1 .8,0"
)


def tree(e: Easel) -> None:
    e.is_alone = True
    e.cast_flat([4, 3j], 0, 0)
    if e.is_sketch:
        e.line(e.flat([-7, 12j, 7]))
    elif e.ground == "desert":
        palm(e, e.at(), 12 * e.unit)
    else:
        for x in (-2.6, 2.8, -1.2, 1.5):
            root = smooth([complex(x * 0.1, 1.4), complex(x * 0.4, 0.1), complex(x, -0.3)])
            limb(e, e.flat(root), 0.9, 0.5, 0.1)
        oak(e, e.at(), 11.4 * e.unit, 1.15)
        hollow(e, e.flat(points("-.45,.5 -.35,1.5 0,2 .3,1.3 .3,.5")))
        if e.says("vine"):
            coil = points("-2.4,0 -1.2,.8 1.2,1.6 -1.2,2.8 1.2,3.8 -2,5.4 2,7.4 -1,9.6")
            limb(e, e.flat(smooth(coil)), 0.9, 0.6, 0.25)
        for p in points(_FRUIT) if e.says("fruit|vine") else ():
            e.black(e.flat([p + it for it in points("0,.5 -.2,.1 -.4,-.3 0,-.55 .4,-.3 .2,.1")]))
    if e.says("scythe"):
        e.line(e.flat([3.4 - 0.4j, 1.2 + 3.6j]), 1.1)
        e.black(e.flat(points("1.2,3.6 2.8,3.9 4.6,3 2.8,3.3 1.4,3.1")))
    rubble(e, -3, -2, 2, 3, 0.8)


def spire(e: Easel) -> None:
    is_lone = not e.says("spires|cluster|pinnacles") and (
        e.says("lone|needle|hollow at") or e.maybe()
    )
    if not is_lone:
        crag(e, "1,0 1.6,4 2.4,7.5 3.2,7 3.8,3 5,0", (0, 1.5, 0))
    if e.says("spires|cluster|pinnacles"):
        crag(e, "-6.4,0 -5,5 -4.4,10 -3.4,9.6 -2.6,4 -1,0", (0, 1.5, 0))
    crag(
        e,
        "-3,0 -2.2,3.5 -2,6.5 -1.3,7.4 -1.2,11 -.4,13.6 .5,12.8 .9,9.5 1.6,8 1.7,4 3,0",
        ridge=0.55,
    )
    if not e.says("hollow at"):
        crag(e, "-5,0 -4.2,2.6 -3.3,4.2 -2.4,3.4 -1.4,0", (0.6, -1.2, 0))
    if e.says("door"):
        block(e, (-0.2, 0, 13.2), (1.3, 0.2, 2.3), boards)
    elif e.says("hollow at"):
        hollow(e, e.flat(ring(-0.3 + 11.2j, 0.55, 7, 1.6)))
    if e.says("tip (shines|is lit)"):
        rays(e, -0.3 + 13j, 1.4, 3.4, 120)
    if e.says("rope"):
        e.line(e.flat(smooth(points("0,13.2 1.6,12.4 2.4,8 2.9,4.6 3.5,3.8"), 1)), 0.6)
    for z, half in ((4.4, 2), (7.2, 1.6), (10, 1.1)) if e.says("rags") else ():
        e.line(band := e.flat([complex(-half - 0.1, z), complex(half - 0.2, z + 0.9)]), 0.6)
        hung(e, band, 1.2, 0.4)
    rubble(e, 2.6, -2, 2.6, 2 if e.says("door|rags|hollow at|birds") else 6, 1.2)
    for p in arc(0, 1, 0, 288, 4) if e.says("birds") else ():
        middle, bank = complex(p.real * 5, 15 + p.imag * 1.6), complex(1, p.real * 0.3)
        e.black(e.flat([middle + it * bank for it in _SOARING]))
    for _ in range(0 if e.says("door|rags|birds") else 4):
        bird(e, e.at(e.about(3.6, 0.4), 0, e.about(11)), e.unit * 0.5)


def pool(e: Easel) -> None:
    if e.says("crag|tarn"):
        crag(e, "-6,0 -4.6,4.4 -2,7.4 1,6 3,3.4 6,0", e.spot(-1, 7))
        if e.says("hand"):
            e.shape(e.flat([p * 0.6 for p in _HAND], *e.spot(-2.8, 7, 2.6)), 0.5)
    elif not e.says("round|steaming"):
        native_tree(e, e.at(-4.4, 3.4), 7 * e.unit)
    pond(e, 0, 0, 6.4, 0.32)
    if e.says("steaming"):
        plume(e, e.at(z=0.6), 7, 6)
    if e.says("sail"):
        boat(e, (0, 0, 0), 0.36, True)
    if e.says("round"):
        e.line(e.flat(ring(0, 6.9, 24, 0.34)), 0.6)
        for p in () if e.is_sketch else arc(0, 1, 10, 170, 8):
            reeds(e, e.flat([complex(p.real * 7, p.imag * 2.4)])[0], 2 * e.unit)
        e.claim(e.flat([5j]))
        return
    for x, y, size in (
        (-2.4, 5.6, 2.2),
        (0.2, 6, 3.2),
        (2.8, 5.4, 2),
        (5.2, 3.4, 1.4),
        (-4, -4.6, 1.6),
    ):
        rock(e, (x, y, 0), size * 1.25, e.about(size * 0.8))
    for x, y in ((6.2, -1), (5.6, -3), (-6, -2)) if not (e.is_sketch or e.says("hand")) else ():
        reeds(e, e.at(x, y), 2.2 * e.unit)


def falls(e: Easel) -> None:
    for x, z in ((-5.6, 8.8), (4.4, 10), (6.6, 8.8)):
        native_tree(e, e.flat([complex(x, z)])[0], 3.4 * e.unit)
    pond(e, 0.8, -1.6, 6, 0.26)
    crag(e, "-10.4,0 -9.6,4.4 -8,7.6 -5,9.4 -2,10.4 3,10.6 6,9.6 8.6,7 10.4,0", (0, 0, 0.6), 0.85)
    gorge = e.flat(points("-3,0 -3,8 -1.4,9.9 1.4,9.9 3,8 3,0"))
    e.black(gorge)
    crag(e, "-7.6,0 -7,4 -6,7.4 -4,8.8 -1.8,9 -1.6,6 -2.4,3.5 -2.2,0", ridge=0.7)
    crag(e, "2.4,0 2.2,3 1.5,6 1.6,9.2 3.6,8.6 5,6.4 6.4,4 7.4,0", ridge=0.5)

    def stream(u: float) -> list[complex]:
        return e.flat(
            smooth([complex(u * 0.7 - 0.5, 11), complex(u * 1.1, 10), complex(u * 1.5, 0)], 3)
        )

    e.shape(stream(-1.1) + stream(1.1)[::-1], 0.4)
    for _ in range(0 if e.is_sketch else int(5 + e.unit * 1.3)):
        start = int(e.any(0, 11))
        e.swell(stream(e.any(-1, 1))[start : start + int(e.any(7, 18))], 0.1, 0.65, 0.1)
    for x in () if e.is_sketch else (-1.6, 1.7, 0):
        e.pen.shape(
            billow(e, e.flat([x + 0.2j])[0], 2.4 * e.unit, 1.2 * e.unit, 2 + e.unit / 4), 0.4
        )
    for i in range(16 * e.says("logs")):
        middle = complex(e.build.uniform(-2.6, 2.6), 9.4 + i * 0.16)
        way = complex(2.4, e.build.uniform(-1.3, 1.3))
        limb(e, e.flat([middle - way, middle + way]), 0.65, 0.55)
    rubble(e, -3, -5, 1.6, 3, 1.5)


def bones(e: Easel) -> None:
    """Ribs and a spine, half buried, which might be any great beast's."""

    def back(x: float) -> float:
        return 6.2 * math.exp(-(((x - 2) / 6.4) ** 2))

    for side in (1, -1):
        for x in (-3.6, -1.3, 1, 3.3, 5.6):
            tall, wide = back(x), side * back(x) * 0.56
            bends = ((0, 0, 1), (0.2, 0.8, 1), (0, 1.15, 0.45), (-0.7, 0.85, 0))
            rib = smooth([e.at(x + u, wide * v, tall * w) for u, v, w in bends], 2)
            e.cast([(x, wide, 0), (x + 0.4, wide, 0), (x + 0.4, 0, tall), (x, 0, tall)])
            rib = rib[: 10 if e.maybe(0.15) else None]
            limb(e, rib, 0.45, 0.7, 0.3)
            if side == 1:
                e.swell(rib, 0.2 * e.unit, 0.45 * e.unit, 0.15 * e.unit)
        for x in (i * 0.8 - 10 for i in range(22 * (side == 1))):
            knuckle = points("-.36,-.35 -.4,.3 -.15,.35 -.4,1.2 .15,.45 .38,.3 .34,-.35")
            e.shape(e.flat([p * (0.6 + back(x) / 11) for p in knuckle], x, 0, back(x)), 0.6)
    rubble(e, -3, -3.6, 2.4, 4, 0.8)


def arch(e: Easel) -> None:
    if e.says("sea|water"):
        waterside(e, 0, 0, 9)
    crag(e, "2.4,0 3,3 2.6,5.6 3,8 5,7 6,4 7.4,0", ridge=0.45)
    crag(e, "-7,0 -6,3 -5.6,6 -4,8.2 -2,7 -2.8,4.6 -3.2,2.4 -2.4,0", ridge=0.6)
    under = points("-3.2,4.8 -1.8,6.3 .4,6.7 2,6.2 3.1,4.8")
    top = points("-5.4,6.2 -4,8.4 -1,9.3 2,9 4.4,7.8 5.2,6.4")
    e.shape(e.flat(top + under[::-1]), 0)
    e.shade([e.flat(under + [p + 0.9j + 0.1 for p in under[::-1]])], DARK)
    for edge, width in ((top, 0.8), (under, 1.2)):
        e.line(e.pen.roughen(e.flat(edge), 0.12, 2), width)
    for lift in (0.6, 1.1):
        strata = e.pen.roughen(e.flat([p - lift * 1j for p in top[1:-1]]), 0.1, 2)
        e.swell(strata, 0.1, 0.7, 0, 0.6, 0.1)
    ivy(e, e.at(-1, 0, 7.4), e.at(-1, 0, 4.6), 0.9)
    rubble(e, 4.6, -1.6, 2, 4, 1.2)
    rubble(e, -4, -3.4, 1.6, 3, 1.2)


def slender_arch(e: Easel) -> None:
    bow = smooth(points("-5,1 -4.6,7 -1,10.4 3.4,9 4.6,4 5.4,0"), 1)
    wide = 0.36 if e.says("squeezing|slot") else 1
    bow = [complex(p.real * wide, p.imag) for p in bow]
    limb(e, e.pen.roughen(e.flat(bow), 0.08, 1), 2.8, 1.5, 0.9, 1.2, 2.6)
    crag(e, "-3,0 -2,2 0,2.6 1.6,1.8 2.2,0", e.spot(-1 - 4 * wide, -1))
    crag(e, "-2,0 -1.2,1.8 .6,2.2 2.6,0", e.spot(1.2 + 4 * wide, -1))
    rubble(e, -3, -3, 2, 3)


def lone_arch(e: Easel) -> None:
    """Of dressed stone, with its wall long gone."""
    gap = arched(3.4, 0, 3.8, 7, 1.3)
    with e.placed(-3.4):
        outline = [0, gap[0], *gap[:1:-1], gap[1], 6.8, *broken(e, 6.8, 5.4, 8.4, 9, 8.2, 6.6)]
        surround(e, skin := slab(e, outline, 1.2, stones), gap)
    ivy(e, skin.at(0.6), skin.at(0.7 + 5j), 0.9)
    rubble(e, 5, 0, 1.6, 5)


def vent(e: Easel) -> None:
    """A cleft among rocks."""
    for x, y, wide, tall in ((-3.6, 0.6, 3.4, 2), (2.4, 3.4, 3.8, 2.4), (-0.8, 2.6, 3, 1.7)):
        rock(e, (x, y, 0), wide, e.about(tall))
    cleft = points("-6,-.5 -2.6,.1 -.6,.7 2,.5 6.4,-.2 2.4,-.4 .4,-1 -2.4,-.6")
    e.black(e.pen.roughen(e.flat(cleft), 0.2, 2))
    plume(e, e.at(z=0.4), 9, 6)
    for x in (-2.6, 3):
        smoke(e, e.at(x, x / 2, 0), 4.6, 0.5)
    rubble(e, 3.6, -2.4, 2.6, 5, 1.2)
    rubble(e, -2.6, -4.6, 1.6, 3, 1.2)


def pulpit(e: Easel) -> None:
    crag(e, "-3.6,0 -2.4,2.6 -2,5 -4,6.6 -4.2,9 0,9.3 3.8,9 3.6,6.6 2,5 2.6,2.4 4,0")
    rubble(e, 2, -2, 3.6, 6)
