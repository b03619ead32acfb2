"""Wells, gallows, pillars, arches, vents and falls that are unlike the usual one."""

from generator.drawing.shapes import arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house, steps
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import bell, boot, chimney, hung, sack
from generator.drawing.vignettes.nature import (
    billow,
    crag,
    fire,
    mound,
    plume,
    rock,
    rubble,
    smoke,
    stone,
)
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.props import cage, crow, ladder
from generator.drawing.vignettes.solids import beam, block, chain, limb, pole, rope, turned
from generator.drawing.vignettes.surfaces import (
    boards,
    seams,
    stones,
    tiles,
    worn,
    writing,
)
from generator.drawing.vignettes.terrain import cliff, dune, perch, waterside


def wellhead(e: Easel) -> None:
    """Under a windlass, with a roof or a dome."""
    if e.says("sea|water"):
        waterside(e, 0, 0, 6.4)
    tall = 6.4 if e.says("shaft") else 2.4
    turned(e, [2.7, complex(2.5, tall)], texture=stones)
    turned(e, "2.8,0 2.8,.45", (0, 0, tall), mouth=0.76)
    if e.says("shaft|overflows|puffs"):
        plume(e, e.at(z=tall + 0.6), 4.4, 4)
        return
    for side in (-1, 1):
        beam(e, e.spot(side * 2.4, 0, tall), e.spot(side * 2.4, 0, 6.6), 0.45)
    limb(e, e.flat([-2.4 + 5.2j, 2.4 + 5.2j]), 0.5, 0.5)
    e.line(e.flat(points("2.4,5.2 3.4,5.2 3.4,4.3 4.1,4.3")), 0.9)
    e.line(e.flat([5j, 4j]), 0.6)
    turned(e, ".4,0 .55,.9", (0, 0, 3.1), mouth=0.8)
    if e.says("domed?"):
        turned(e, [*arc(0, 3.1, 0, 80, 6), 4j], (0, 0, 6.4), seams)
    else:
        with e.placed(z=6.4, turn=e.yaw - 16):
            house(e, (5.4, 3, 0.3), boards, tiles, is_home=False)


def trough(e: Easel) -> None:
    if e.says("crest"):
        crag(e, "-13,0 -8,3.6 -5.4,7.6 5.4,7 8,3 13,0", (0, 0, -7))
    else:
        crag(e, "-5,0 -4,3.6 -1,5 2,4 4,0", (-3, 3, 0))
    block(e, (0, 0, 0), (9, 3.6, 2.2), stones)
    e.black([e.at(p.real, p.imag, 2.2) for p in box(-4, -1.3, 8, 2.6)])
    for x in (-2, 0.6, 2.8) if e.says("simmering|steaming|hot|warm") else ():
        smoke(e, e.at(x, 0, 2.5), 3, 0.4)
    tuft(e, e.at(4.8, -1.8), e.unit * 1.4, 6)


def ice_hole(e: Easel) -> None:
    e.black(e.flat(ring(0.3j, 4.6, 14, 0.3)))
    for p in sorted(arc(0, 5.4, 0, 330, 11), key=lambda p: -p.imag):
        with e.beside(p.real, p.imag * 1.2, turn=e.build.uniform(-15, 15)):
            block(e, (0, 0, 0), (1.8, 1.3, e.about(1.1 + p.imag / 12)))
    limb(e, e.flat(smooth(points("-6.4,0 -5.4,6 0,8.6"))), 0.6, 0.2)
    e.line(e.flat([8.6j, 0.5j]), 0.4)


def wheel_mast(e: Easel) -> None:
    pole(e, (0, 0, 0), (0, 0, 10), 0.6)
    for p in ring(0, 3.3, 8, 0.3)[:-1]:
        e.line(e.flat([10j, 10j + p]), 0.7)
    e.line(e.flat(ring(10j, 3.3, 16, 0.3)), 1.5)
    rim = ring(10j, 3.3, 8, 0.3)[:-1]
    if e.says("ravens|crows"):
        for p in rim:
            crow(e, e.spot(p.real, 0, p.imag), 1.3)
    elif e.says("straw"):
        limb(e, e.flat(ring(10j, 3.3, 16, 0.3)), 0.7, 0.7)
        for p in ring(10j, 3.3, 16, 0.3):
            tuft(e, e.flat([p])[0], e.unit)
    elif e.says("boots"):
        for p in points("-3.3,10 -1.9,9.2 1,9.1 2.2,9.3 3.3,10"):
            e.line(e.flat([p, p - 0.9j]), 0.4)
            boot(e, p - 0.2 - 2.1j, 1.3)
    elif not e.says("prayers"):
        hung(e, e.flat(points("-3.3,10 -1.6,9.1 1.6,9.1 3.3,10")), 1.3, 0.8)
        crow(e, (0, 0, 10.2))
    rubble(e, 0, -0.6, 1.8, 6)


def iron_gibbet(e: Easel) -> None:
    """A crook of iron on a rock."""
    perch(e, 2.2, 4)
    crook = smooth(points("0,4 -.2,10 1,12.6 5,12.8 5.6,11.6"))
    e.line(e.flat(crook), min(2.4, 0.7 + e.unit * 0.2))
    e.line(e.flat(smooth(points("0,8.4 1.6,9.4 2.6,12.4"))), 0.7)
    chain(e, e.flat([5.6 + 11.6j, 5.6 + 10j]))
    tall = 1.9 if e.says("small cage") else 4.2
    if e.says("venison"):
        limb(e, e.flat([5.6 + 9.6j, 5.6 + 6.8j]), 0.25, 0.4, 1.4, 1)
    for x, high in ((5, 1), (5.6, 1.7), (6.2, 1.2)) if e.says("candles") else ():
        e.shape(e.flat(box(x - 0.2, 6, 0.4, high)), 0.5)
        fire(e, e.spot(x, 0, 6 + high), 0.45, 0.8)
    cage(e, e.spot(5.6, 0, 10.2 - tall), min(1.15, tall / 2), tall)
    crow(e, e.spot(3, 0, 12.7))


def ducking_cage(e: Easel) -> None:
    waterside(e, 3, 1, 5.6)
    pole(e, e.spot(-3.4), e.spot(-3.4, 0, 5), 0.8)
    limb(e, e.flat([-7.6 + 3j, 4 + 8j]), 0.6, 0.35)
    rock(e, e.spot(-7.2, 0, 2.2), 1.6, 1.4)
    chain(e, e.flat([3.8 + 7.8j, 3.8 + 4.2j]))
    cage(e, e.spot(3.8), 1.3, 4.2)


def pillar(e: Easel) -> None:
    """Round, with letters on it; or else a bare spike."""
    if e.says("spike"):
        turned(e, ".9,0 .7,4 0,13", texture=worn)
        for radius in (2, 3.4, 4.8):
            for start in (0, 120, 240):
                e.line(
                    e.flat(arc(12j, radius, start + radius * 25, start + radius * 25 + 60, 5)), 0.35
                )
        rubble(e, 0, -0.6, 2.4, 5)
        return
    z = steps(e, (0, 0, 0), 5.4, 5.4, 2)
    skin = turned(e, "1.6,0 1.6,.5 1.25,.8 1.1,8.6 1.7,9.2 1.7,9.6", (0, 0, z), worn)
    writing(e, skin, [0.9 + 1.6j, 3 + 7.8j], 0.5)
    rubble(e, 4, 0, 1.4, 3)


def flame(e: Easel) -> None:
    if e.says("water"):
        waterside(e, 0, 0, 7)
    else:
        rubble(e, 0, 0, 3.4, 8, 1.4)
    smoke(e, e.at(z=8.6), 4, 1)
    fire(e, (0, 0, 0), 4, 10)


def smoking_hill(e: Easel) -> None:
    """A cone, a mound or a chimney, with smoke in wisps or rings."""
    if e.says("chimney"):
        chimney(e, (0, 0, 0), 7, 2.4, False)
        smoke(e, e.at(z=7.3), 5.4, 1.1)
        rubble(e, 0, -1, 3.4, 6)
        return
    if e.says("cone"):
        stone(e, e.flat(points("-6.4,0 -3.4,2.6 -1.2,6 1.2,6 3.2,2.8 6.4,0")))
    else:
        mound(e, (0, 0, 0), 17, 6)
    if e.says("ladder"):
        with e.beside(-4.6, -2, turn=e.yaw):
            ladder(e, (0, 0, 0), (3, 0, 6), 0.9)
    if e.says("rings?"):
        e.black(e.flat(ring(5.9j, 1.1, 10, 0.3)))
        for i in (1, 2, 3):
            middle = complex(i * i * 0.2, 5.6 + i * 2)
            for radius in (0.9 + i * 0.6, 0.4 + i * 0.45):
                e.shape(e.pen.roughen(e.flat(ring(middle, radius, 12, 0.36)), 0.1, 1), 0.5)
        return
    holes = points(
        "-4.4,1.8 -2,4.4 .6,5.4 -.4,2 3,3.4 4.6,1.2 -6.2,.7 -2.6,.7 1.6,.7 -3,2.9 .8,3.6 2.4,2"
    )[: e.count("holes", 6)]
    for p in holes:
        smoke(e, e.flat([p])[0], 5.4 if len(holes) < 7 or p.imag > 3 else 2, 0.6)
    for p in holes:
        e.black(e.flat(ring(p, 0.45, 6, 0.6)))


def ribbon_falls(e: Easel) -> None:
    """Thin and very high: water, sand or ice."""
    if not e.says("sand|mist|frozen"):
        waterside(e, 0, -1, 7.4)
    cliff(e, 6.4, 13)
    e.shade([e.flat(points("-2.4,0 -1.6,7 -1.4,13 1,13 1.6,7 2.6,0"))], DARK)
    wide, low = 1.7 if e.says("frozen") else 0.8, 3.4 * e.says("mist")
    hem = [complex(wide * (1 - i / 3), low + i % 2 * 2.4 * e.says("frozen")) for i in range(7)]
    e.shape(e.flat([-wide * 0.7 + 13.3j, wide * 0.4 + 13.3j, *hem]), 0.5)
    for p in hem[1:-1:2]:
        e.line(e.flat([p + e.about(1, 1) * 1j, p.real * 0.5 + e.about(11) * 1j]), 0.35)
    if e.says("upward"):
        plume(e, e.flat([12.4j])[0], 6, 4)
    if e.says("sand"):
        dune(e, 0, -1, 11, 2.6)
    elif not e.says("frozen") and not e.is_sketch:
        for x in (-1.6, 1.7, 0):
            puff = billow(
                e, e.flat([complex(x, low + 0.2)])[0], 3 * e.unit, 1.6 * e.unit, 2 + e.unit / 4
            )
            e.pen.shape(puff, 0.4)


def tripod(e: Easel) -> None:
    """Three spears, lashed into a doorway."""
    for foot, tip in ((-3.6, -3.2 + 9j), (3.6, 3.2 + 9j), (-6 + 7j, 5 + 7.4j)):
        limb(e, e.flat([foot, tip]), 0.45, 0.4)
        way = (tip - foot) / abs(tip - foot)
        e.shape(head := e.flat([tip + p * way for p in (0, 0.8 + 0.6j, 2.8, 0.8 - 0.6j)]))
        e.black(head[:3])
    for x in (-3.25, 3.25):
        e.line(
            e.flat([x + 7.2j + p for p in (-0.5 - 0.5j, 0.5 + 0.5j, 0.5 - 0.5j, -0.5 + 0.5j)]), 0.9
        )
        rubble(e, *e.spot(x * 1.1)[:2], 0.9, 3)
    if e.says("camp|sack|bag"):  # Over a camp, it keeps the food from bears.
        rope(e, e.flat([7.3j, 6.2j]))
        sack(e, 6j, 0.95)


def jaw_arch(e: Easel) -> None:
    mound(e, (0, 0, 0), 15, 1.4)
    for side in (-1, 1):
        jaw = smooth([complex(p.real * side, p.imag) for p in points("3.4,.7 4,5 2.6,9 -.5,11.6")])
        for p in divide(jaw, 1.1)[2:-2] if e.says("dragon|teeth|fangs") else ():
            e.shape(e.flat([p + 0.5j, p - side * 1.6 - 0.4j, p - 0.5j]), 0.6)
        limb(e, e.flat(jaw), 1.5, 1.1, 0.4)
    for p in points("-1.9,7.6 0,9 1.9,7.6 -2.7,5.4 2.7,5.4") if e.says("bells") else ():
        e.line(e.flat([p + 1.2j, p]), 0.35)
        bell(e, e.flat([p])[0], 0.8)
