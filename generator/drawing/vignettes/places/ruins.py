"""Each kind of ruin."""

import math

from generator.drawing.shapes import Line, arc, divide, points, smooth
from generator.drawing.vignettes.buildings import broken, column, crenels, drum, shell, steps, wall
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.fittings import boot
from generator.drawing.vignettes.nature import crag, hollow, mound, rock, rubble
from generator.drawing.vignettes.places.settlements import sails
from generator.drawing.vignettes.plants import bush, ivy, tree
from generator.drawing.vignettes.props import headstone
from generator.drawing.vignettes.solids import (
    beam,
    block,
    limb,
    pole,
    rope,
    slab,
    slack,
    turned,
    wheel,
)
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    crack,
    opening,
    planks,
    stones,
    surround,
    writing,
)


def _stump(e: Easel, at: Spot, radius: float, height: float) -> Skin:
    near = e.build.choice(((1, 0.97, 0.78, 0.7, 0.66), (0.72, 0.7, 0.8, 0.98, 1)))
    far = (near[0], 1.02, 0.9, 0.84, near[-1])
    tops = [broken(e, radius * math.pi, *(height * h for h in top)) for top in (near, far)]

    return drum(e, radius, tops[0], tops[1], at)


def tower(e: Easel) -> None:
    tall = e.about(11)
    wall(e, (-6.5, 0, 0), broken(e, 5, 0.6, e.about(1.6, 0.6), 2, e.about(4, 0.3)))
    if e.maybe(0.6):
        skin = _stump(e, (0, 0, 0), 2.5, tall)
    else:
        shares = ((1, 0.95, 0.7), (0.68, 0.6, 0.85), (1.05, 1, 0.9), (1, 1.05))
        skin, side = shell(e, [broken(e, 4.4, *(tall * h for h in top)) for top in shares])
        opening(e, side, 2.2, tall * 0.35, 0.6, 1.4)
    opening(e, skin, skin.width * 0.45, 0, 1.4, 2.5)
    opening(e, skin, skin.width * 0.36, tall * 0.48, 0.6, 1.4)
    crack(e, skin, skin.width * 0.66 + tall * 0.66j, skin.width * 0.6 + 3j)
    if e.says("beam"):
        for p in (*arc(0, 1, -8, 8, 2), *arc(0, 1, 172, 188, 2)):
            e.line(e.flat([p * 0.6, p * 8], z=tall + 3), 0.4)
    else:
        ivy(e, skin.at(0.5), skin.at(0.6 + tall * 0.6j), 1)
    rubble(e, 4.4, 0, 1.8, 7)
    rubble(e, -2, -3.4, 1.5, 3, 0.6)


def keep(e: Easel) -> None:
    h = e.about(9)
    front = [*broken(e, 8, h, h, h * 0.9, h * 0.6, h * 0.55)]
    tops = [
        front,
        broken(e, 6, h * 0.5, h * 0.4, h * 0.7, h),
        crenels(8, h + 0.6),
        crenels(6, h + 0.6),
    ]
    skin, side = shell(e, tops, ([arched(2.6, h * 0.6, 1, 2)], []))
    opening(e, skin, 4.4, 0, 1.8, 2.9)
    for u in (2, 6.6):
        opening(e, skin, u, 2.6, 0.4, 1.3)
    opening(e, side, 4.5, 2.5, 0.6, 1.5)
    crack(e, skin, 5.6 + h * 0.62j, 5.2 + 3j)
    for x in e.build.choice(((-4.2,), (4.2,), (-4.2, 4.2))):
        opening(e, _stump(e, (x, -3, 0), 1.4, h * e.about(1.1, 0.25)), 1.9, h * 0.45, 0.4, 1.2)
    if e.says("shirt"):
        e.line(e.flat([h * 1j, (h + 5) * 1j]), 0.9)
        shirt = "0,0 1.2,0 1.6,-.3 2,0 3.2,0 3.2,-.7 2.4,-.7 2.4,-2.2 .8,-2.2 .8,-.7 0,-.7"
        e.shape(e.flat(points(shirt), z=h + 4.9), 0.8)
    if e.says("half buried"):
        crag(e, "-9,0 -7,5.4 -4,5 0,3.6 4,3 9,0", e.spot(0, -6), 0.85)
        rubble(e, 3, -7, 4, 10)
        return
    ivy(e, skin.at(7.6), skin.at(7.4 + 4j), 1.2)
    rubble(e, 5.8, -1, 1.8, 8)


def chapel(e: Easel) -> None:
    wall(e, (-2.5, 8, 0), broken(e, 5.4, 4, 6, 5, 3), least=SHADE)
    wall(e, (-2.1, 0.6, 0), broken(e, 7.4, 4.4, 4, 2.5, 4), 90, least=DARK)
    lancets = [arched(u, 1.2, 1, 2.3, 1.6) for u in (1.6, 3.9)]
    wall(e, (2.9, 0.6, 0), broken(e, 8, 4.6, 4.5, 4.3, 2, 1.2), 90, lancets)
    gable = points("5.6,4.6 3.6,8 3.6,9.8 2.8,10.8 2,9.8 2,8 0,4.6")
    holes = [arched(2.8, 3.9, 1.5, 3, 1.7), arched(2.8, 8.4, 0.7, 1.3)]
    front = wall(e, (-2.7, 0, 0), gable, holes=holes)
    e.line(front.on([2.8 + 3.9j, 2.8 + 5.7j, 2.3 + 6.3j, 2.8 + 5.7j, 3.3 + 6.3j]), 0.8)
    opening(e, front, 2.8, 0, 1.4, 2.6, 1.5)
    for x in (-2.7, 2.9):
        with e.placed(x, -1, turn=90):
            slab(e, points("0,0 1,0 1,3.8 .4,2.8 .4,1.8 0,1.3"), 0.6, stones)
    ivy(e, front.at(0.9), front.at(1 + 5.5j), 1)
    for x, y in ((-5.5, -0.5), (-4, -3), (6, 1)):
        headstone(e, x, y)
    rubble(e, 4.5, 5, 1.2, 4)


def temple(e: Easel) -> None:
    z = steps(e, (0, 0, 0), 12, 7.5, 3)
    opening(
        e,
        wall(e, (-4.4, 1.8, z), broken(e, 8, 5.4, 5.2, 4.4, 2, 1), least=SHADE),
        3,
        0,
        1.6,
        3.2,
        0,
    )
    column(e, (4.2, 1.8, z), e.about(4.2), False)
    for i, x in enumerate((-4.2, -2.1, 0, 2.1, 4.2)):
        column(e, (x, -2, z), 5 if i < 3 else e.about(2.4, 0.6), i < 3)
    front = block(e, (-2, -2, z + 5.25), (5.8, 1.2, 0.8))[0]
    writing(e, front, [0.3 + 0.2j, 5.5 + 0.85j])
    with e.placed(-5.2, -2.8, z + 6.05):
        skin = slab(e, points("0,0 5.6,0 5.1,.6 5.3,1.1 4.6,1.4 4.7,2.1 0,.25"), 1.4)
        e.shade([skin.on(points("1.4,.3 4.7,.3 4.3,1.55"))], SHADE)
    turned(e, ".55,0 .55,.8", (7.2, -2, 0))
    rubble(e, 3, -5, 2.4, 5)
    if e.says("nothing casts a shadow"):
        e.shadows.clear()


def tomb(e: Easel) -> None:
    mound(e, (-0.8, 2, 0), 15, e.about(5.2))
    for x in (-5.2, -3.8, -2.5):
        rock(e, (x, -2.6, 0), 1.3, e.about(1.4 + (x + 5) * 0.3))
    front = block(e, (0.6, -1.6, 0), (3.2, 2, 3.1))[0]
    opening(e, front, 1.6, 0, 2, 3, 0)
    for x in (-0.8, 2):
        writing(e, block(e, (x, -2.8, 0), (1, 1, 3), taper=0.85)[0], [0.3 + 0.6j, 0.8 + 2.7j])
    with e.placed(0.6, -3.4, 3):
        lintel = slab(e, points("-2.4,0 2.3,0 2.4,.7 .3,1.3 -2.2,.8"), 1.8)
        writing(e, lintel, [-1.4 + 0.2j, 1.6 + 0.85j])
    for x in (3.6, 5):
        rock(e, (x, -1.4, 0), 1.4, e.about(1.7))
    with e.placed(1.8, -5.6, turn=-15):
        crack(e, block(e, (0, 0, 0), (2.8, 1.7, 0.35))[-1], 1.2, 1.8 + 1.7j)


def mine(e: Easel) -> None:
    crag(e, "-7,0 -6,3.5 -4,5 -3,7.6 0,8.4 2.5,7 4,4.6 6,3.4 7.2,0", (0, 1, 0), 0.74)
    e.black([e.at(x, -1, z) for x, z in ((-1.6, 0), (1.4, 0), (1.2, 3.6), (-1.4, 3.6))])
    for x in (-1.7, 1.5):
        beam(e, (x, -1.2, 0), (x * 0.86, -1.2, 3.6), 0.5)
    beam(e, (-2.3, -1.2, 3.9), (2.1, -1.2, 3.7), 0.6)
    beam(e, (-1.9, -1.6, 2.7), (1.6, -1.6, 1.5), 0.35, 0.1)
    for y in range(2, 8):
        beam(e, (-1.2, -y, 0), (1.1, -y + e.about(0.1, 2), 0), 0.14, 0.35)
    for x in (-0.7, 0.6):
        e.line([e.at(x, -1, 0.15), e.at(x, -7.6, 0.15)], 1)
    with e.placed(4.4, -3, lean=9):
        block(e, (0, 0, 0.5), (2.2, 1.3, 1.3), planks, 1.25)
        for x in (-0.7, 0.7):
            with e.placed(x, -0.95, 0.5):
                wheel(e, 0.5, 5, 0.15)
    rubble(e, -5, -2.6, 1.6, 6, 1.1)


def _boots(e: Easel) -> None:
    for pair in points("-4.3,-1.2 -6.1,-.8 2.9,-1.4 4.6,-1.1"):
        for foot in (pair, pair + 0.8 - 0.1j):
            boot(e, foot)


def cave(e: Easel) -> None:
    tree(e, e.at(e.build.choice((-7, 4.4)), 3, 2.6), 6.4 * e.unit)
    with e.beside(e.build.choice((4, -5)), 2, size=e.about(1.1, 0.3)):
        crag(e, "-4,0 -3,5 -1,6.6 1,4.5 2.5,3.6 4,0")
    crag(e, "-7.5,0 -6.4,3 -4.6,4.2 -3.4,6.6 -.5,7.6 2,6.8 3.6,4.4 5,0", ridge=0.8)
    mouth = points("-3.2,-.2 -2.9,2 -1.8,3.8 -.4,4.7 1.2,3.4 2,1.6 2.3,-.3")
    wide = 0.4 if e.says("cleft|crack") else e.about(1, 0.2)
    hollow(e, e.flat([complex(p.real * wide, p.imag) * e.about(1, 0.07) for p in mouth]))
    if e.says("boots"):
        _boots(e)
        return
    ivy(e, e.at(-2, 0, 5.2), e.at(-2.2, 0, 2.6), 1)
    rock(e, (-3.6, -2.6, 0), 2.6, 1.9)
    rock(e, (3.8, 0, 0), 2.2, 2.2)
    rubble(e, 2, -3, 2.6, 5, 0.7)


def house(e: Easel) -> None:
    block(e, (-4.3, 0, 0), (1, 1.3, e.about(8)), stones)
    wall(e, (-4, 2, 0), broken(e, 8, 3.3, 3.2, 2.5, 3), least=SHADE)
    wall(e, (-3.4, -2, 0), points("4.4,3.2 2.2,6.3 0,3.2"), 90, least=SHADE)
    for x in (-2.6, -1.5, -0.4, 0.8):
        beam(e, (x, 2.3, 3.1), (x, 0, 6 - (x + 3) * 0.15), 0.2)
    beam(e, (-3.6, 0, 6.1), (1.8, 0, 5.3), 0.3)
    for x in (-2.6, -1.5, -0.4):
        beam(e, (x, -2.3, 3.1), (x, 0, 6 - (x + 3) * 0.15), 0.2)
    beam(e, (3, 0, 0), (1, 0, 4.4), 0.25)
    wall(e, (4, -2, 0), broken(e, 4.6, 1.6, 2.4, 4.6, 3.2), 90)
    front = wall(e, (-4, -2.6, 0), broken(e, 8, 3.3, 3.3, 3.2, 2.6, 1.3))
    opening(e, front, 3.8, 0, 1.1, 2.2, 0)
    opening(e, front, 1.6, 1.1, 1, 1.1, 0)
    ivy(e, front.at(0.3), front.at(0.3 + 3.5j), 1)
    bush(e, e.at(5, -1), 1.6 * e.unit)
    rubble(e, 2.6, -3.8, 1.8, 6, 0.7)


def mill(e: Easel) -> None:
    near, far = broken(e, 6.2, 7.6, 7.8, 7.4, 6, 6.4), broken(e, 6.2, 7.6, 8.4, 8, 6.4)
    skin = drum(e, 1.95, near, far, (0, 0, 0), 1.45)
    opening(e, skin, 4.4, 0, 1.2, 2.2)
    opening(e, skin, 5.4, 3.7, 0.6, 1)
    if e.says("black"):
        e.shade([skin.on([*divide([0, skin.width], 1.5), skin.width + 6j, 6j])], DARK)
    crack(e, skin, 6.4 + 6j, 6.8 + 2j)
    with e.placed(0, -2.3, 7.2):
        is_whole = e.says("turning|climbs|iron")
        sails(e, (5.6, 5.4, 5, 5.2) if is_whole else (5.6, 5.4, 4.2, 2.2), not is_whole)
    rubble(e, 4, -0.6, 1.4, 5)
    rubble(e, -3.6, -2, 1.6, 5)


def wreck(e: Easel) -> None:
    with e.placed(lean=-e.about(7), tip=-10):
        for x in range(-6, 0):
            rib = smooth([e.at(x, 0, -0.4), e.at(x, 2.2, 0.6), e.at(x, 2, e.about(3.6, 0.25))])
            limb(e, rib, 0.4, 0.25)
        with e.placed(0, 1.4):
            slab(e, points("-2,0 4,-.4 5.6,2 6,4 2,3.4 -1,3.4 0,2.6 -1.6,2"), 0.2, least=DARK)
        pole(e, (1.6, 0, 1), (0.4, 0, 10), 0.5, 0.6)
        rag = points("-2.2,7.6 2.8,8.9 2.9,6.8 2.2,7.4 1.8,5.4 1,6.8 .3,6 -.4,7 -1.4,5.6 -1.6,6.8")
        sail = [e.at(p.real, -0.3, p.imag) for p in rag]
        e.shape(sail, 0.55)
        e.shade([sail[:3] + sail[5:6]], SHADE - 1, 85, 2)
        pole(e, (-2.8, -0.3, 7.45), (3.4, -0.3, 9.05), 0.25)
        rope(e, slack(e.at(0.4, 0, 9.8), e.at(7.4, -1.5, 5), 0.16), 0.06)
        with e.placed(0, -1.6):
            side = (
                "-5,.6 4,-.5 5.8,.6 7,2.6 7.4,4.3 4.5,3.3 .4,3 1.2,2.4 -1,2.2 -.2,1.6 -3,1.5 -2.4,1"
            )
            hull = slab(e, points(side), 0.25)
            for v in (0.2, 0.9, 1.6, 2.2):
                strake = smooth(
                    [
                        complex(v * 2.6 - 5, 0.5 + v * 0.7),
                        3.6 + v * 1j,
                        complex(5.5 + v * 0.7, 0.5 + v * 1.1),
                    ]
                )
                e.line(hull.on(strake), 0.55)
            e.shade([hull.on(points("-4,.5 4,-.5 5.8,.6 6.8,2.3 4.6,1 0,.8"))], SHADE, 20)
            e.line(hull.on(points(".8,2.6 4.6,2.85 7.2,3.7")), 1.2)
            hollow(e, hull.on(points("2,.6 2.3,1.6 3,1.3 3.5,1.9 4,.7")))
            limb(e, hull.on(smooth(points("4,-.5 6,.4 7.3,2.8 7.5,5.2 8.2,5.8"))), 0.45, 0.45, 0.3)
        for x in range(-6, 0):
            rib = smooth([e.at(x, -1, 0.4), e.at(x, -2.2, 1), e.at(x, -2, e.about(3.1, 0.3))])
            limb(e, rib, 0.42, 0.25)
    mound(e, (-3, -2.6, -0.4), 8, 0.7)
    rubble(e, 4.6, -2.8, 2, 4, 1.3)


def bridge(e: Easel) -> None:
    """Tall arches and a gate tower, with nothing but ground beneath."""
    arches = [p for u in (2.4, 6.4, 10.4, 14.4) for p in _archway(u)]
    top = [17 + 2j, 16.4 + 2.2j, *broken(e, 16.4, 7, 7.1, 7, 7.1, 7, 7, 6.8, 6)]
    with e.placed(-8.5, -1):
        with e.placed(0, 1.7):
            slab(e, [6j, 13 + 6j, *broken(e, 13, 7, 7.1, 7)], 0.3, least=SHADE)
        skin = slab(e, [0, *arches, 17, *top], 1.5, stones)
        for u in (2.4, 6.4, 10.4, 14.4):
            surround(e, skin, arched(u, 0, 2.8, 4.9))
        e.line(skin.on([5.9j, 16.4 + 5.9j]), 1.2)
        with e.placed(4.4, 0.9, 7):
            tops = [crenels(2.8, 4.2), broken(e, 2.2, 4.2, 3.9, 3.4)]
            front, side = shell(e, tops * 2)
            opening(e, front, 1.4, 1.4, 0.5, 1.3)
            opening(e, side, 1.1, 0, 1.1, 2.2)
    ivy(e, skin.at(8.4), skin.at(8.6 + 6j), 1)
    rubble(e, 8.6, -1.4, 1.8, 6, 1.2)
    rubble(e, -6, -2.6, 2, 3)


def _archway(u: float) -> Line:
    """From its left foot over to its right."""
    left, right, *head = arched(u, 0, 2.8, 4.9)
    return [left, *head[::-1], right]


def gate(e: Easel) -> None:
    rubble(e, -6.4, 0, 1.6, 6, 1.2)
    opening(e, _stump(e, (-3.6, 0, 0), 1.6, e.about(9.6)), 2, 4.6, 0.45, 1.3)
    skin = wall(
        e, (-2.3, -0.4, 0), broken(e, 5.4, 7.4, 7.2, 6.6, 5.8), holes=[arched(2.5, 0, 3, 4.8, 1.3)]
    )
    for u, v in ((1.4, 3.9), (1.95, 4.5), (2.5, 4.8), (3.05, 4.5), (3.6, 3.9)):
        e.line(skin.on([complex(u, v), complex(u, 0.1)]), 0.8)
    for v in (0.8, 1.7, 2.6, 3.4):
        e.line(skin.on([complex(1, v), complex(4, v)]), 0.7)
    stump = _stump(e, (4.1, 0, 0), 1.6, e.about(6))
    ivy(e, stump.at(1.5), stump.at(1.2 + 4j), 1)
    rubble(e, 6.4, -0.6, 1.6, 7)


RUINS = {
    subject.__name__: subject
    for subject in (
        tower,
        keep,
        chapel,
        temple,
        tomb,
        mine,
        cave,
        house,
        mill,
        wreck,
        bridge,
        gate,
    )
}
