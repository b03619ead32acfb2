"""Harbors that are known by their trade."""

from itertools import pairwise

from generator.drawing.shapes import arc, divide, points, smooth
from generator.drawing.vignettes.buildings import column, flag, house, steps
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.nature import plume, stone
from generator.drawing.vignettes.props import boat, creel
from generator.drawing.vignettes.solids import block, hoop, pole, slab, slack, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    boards,
    opening,
    seams,
    stones,
    tiles,
    worn,
)
from generator.drawing.vignettes.terrain import waterside


def _dyed(e: Easel, skin: Skin) -> None:
    top = skin.height * 1j
    e.shade([skin.on([0, skin.width, skin.width + top, top])], SHADE, 88)


def dye_quay(e: Easel) -> None:
    """Reeking vats, stained walls, and dark cloth hung to dry."""
    waterside(e, 0, -4, 11)
    with e.placed(turn=e.yaw - 14):
        front = block(e, (0, 2, 0), (20, 8, 1.7), stones)[0]
        with e.placed(-6.4, 3.4, 1.7, turn=90):
            house(e, (4.6, 4.4, 4.4), _dyed, tiles)
        for x in (3.6, 9.4):
            pole(e, (x, 3, 1.7), (x, 3, 9), 0.35)
        pole(e, (3.2, 3, 8.6), (9.8, 3, 8.6), 0.3, 1)
        for x, long in ((4.2, 4), (5.9, 5), (7.6, 4.4)):
            cloth = smooth([0, 0.1 - long * 0.5j, 0.5 - long * 1j])
            e.black(e.flat(cloth + [p + 1.2 for p in cloth[::-1]], x, 3, 8.7))
        plume(e, e.at(-1.6, 0, 4), 6.4, 4)
        for x in (-2, 1.8):
            skin = turned(e, "1.4,0 1.7,2", (x, -0.2, 1.7), boards, 0.88)
            e.line(hoop(skin, 0.9), 0.9)
        for u in (3.4, 9.8, 16) if front else ():
            spill = points("-.35,1.5 .35,1.5 .4,0 1.8,-.5 .6,-.9 -1.8,-.7 -.4,0")
            e.black(e.flat(spill, u - 10, -2))


def zigzag_harbor(e: Easel) -> None:
    """A lane that climbs a cliff in zigzags, under nets."""
    waterside(e, 0, -3, 11)
    stone(e, e.flat(points("-10,0 -8.6,4 -6,8 -4,10.6 2.6,11 5,8 7.6,4 9,0")), 0.85)
    bends = points("6.4,.2 -5.6,3 4.4,6 -3,9.4")
    for right, up in ((-2, 10.2), (1.6, 10.4), (-5.6, 6), (5.6, 6.2), (-7.6, 2.8)):
        with e.beside(right, 0, up, turn=e.yaw + 66, size=0.7):
            house(e, (3.4, 3.4, 3), worn, tiles)
    for a, b in list(pairwise(bends))[::-1]:
        e.black(e.flat([a, b, b - 0.55j, a - 0.55j]))
        e.shape(e.flat([a, b, b + 0.8j, a + 0.8j]))
        e.lines([e.flat([p, p + 0.8j]) for p in divide([a, b], max(0.6, 2 / e.unit))])
    for a, b in ((-4 + 5.2j, 1.6 + 3.6j), (1.6 + 3.6j, 7.6 + 2.6j)):
        _net(e, a, b)
    for p in points("-4,5.2 1.6,3.6 7.6,2.6"):
        e.line(e.flat([p + 0.4j, p - 2.4j]), 1.1)
    boat(e, e.spot(10.6, -3), 0.75, True)


def _net(e: Easel, a: complex, b: complex) -> None:
    left, right = e.flat([a, b])
    edge = slack(left, right, 0.06) + slack(left, right, 0.55)[::-1]
    e.shape(edge, 0.6)
    if not e.is_sketch:
        for angle in (40, 130):
            e.pen.hatch(edge, angle, max(1.8, e.unit * 0.42), 0.35)


def customs_hall(e: Easel) -> None:
    """A pillared hall that dwarfs the houses and the one boat."""
    waterside(e, 0, -5, 11)
    with e.placed(turn=e.yaw - 14):
        block(e, (0, 1.6, 0), (22, 9, 1), stones)
        with e.placed(-8.6, 0, 1, turn=90, size=0.65):
            house(e, (4, 3.6, 3.4), worn, tiles)
        front = block(e, (0, 2.6, 1), (11.6, 5, 7), stones)[0]
        turned(e, [2.1, *arc(1.6j, 2.1, 0, 89, 5)], (0, 3, 9), seams)
        flag(e, (0, 3, 12.6))
        opening(e, front, 5.8, 0, 9.4, 6.4, 0)
        floor = steps(e, (0, -1, 1), 12.6, 3, 2)
        for x in (-4.8, -2.4, 0, 2.4, 4.8):
            column(e, (x, -1.2, floor), 5.4)
        with e.placed(0, -1.9, floor + 5.6):
            gable = slab(e, points("-6.3,0 6.3,0 6.3,.7 0,3 -6.3,.7"), 3)
            e.shade([gable.on(points("-4.8,.8 4.8,.8 0,2.5"))], SHADE)
            e.line(gable.on(points("-6.3,.6 6.3,.6")))
        with e.placed(9, -0.4, 1, turn=90, size=0.65):
            house(e, (4, 3.6, 3.4), worn, tiles)
    boat(e, e.spot(6, -11), 0.55)


def _chalked(e: Easel, skin: Skin) -> None:
    """Tarred, and scribbled on in white."""
    e.black(skin.on([0, skin.width, complex(skin.width, skin.height), skin.height * 1j]))
    row = max(0.55, 2.4 / e.unit)
    for level in range(1, int(skin.height / row)):
        u = e.any(0.2, 0.8)
        while u < skin.width:
            word = divide([u, u + e.any(0.6, 1.6)], 0.16)
            scrawl = [p + (level + e.any(-0.25, 0.25)) * row * 1j for p in word]
            e.pen.line(skin.on(scrawl), 0.45, color="paper")
            u = word[-1].real + e.any(0.3, 0.7)


def emigrant_sheds(e: Easel) -> None:
    """Long low sheds, chalked all over, and a ship that is leaving."""
    waterside(e, 0, -4, 12)
    with e.beside(-2.6, 0, turn=e.yaw - 14):
        block(e, (0, 2.6, 0), (18, 11, 1.3), stones)
        for x, y in ((-1, 6), (-0.6, 0.4)):
            with e.placed(x, y, 1.3):
                side = house(e, (14.6, 3.2, 3.2), _chalked, tiles, 0.45, False)[0]
                opening(e, side, 7, 0, 1.3, 2.2, 0)
        for x in (-8, -3, 2, 8.4):
            pole(e, (x, -3.1, -0.2), (x, -3.1, 1.9), 0.45)
        block(e, (7.6, -1.6, 1.3), (1.3, 1, 0.9), boards)
    boat(e, e.spot(10.4, -5), 1.3, True)


def _slated(e: Easel, skin: Skin) -> None:
    e.black(skin.on([0, skin.width, complex(skin.width, skin.height), skin.height * 1j]))
    for v in divide([0.4j, skin.height * 1j], max(0.6, 3 / e.unit)):
        for u in divide([0, skin.width], 1.1):
            e.pen.line(skin.on([u + v, u + v + e.any(0.2, 0.9)]), 0.35, color="paper")


def slate_dock(e: Easel) -> None:
    """Black roofs behind a fish dock on tall posts."""
    waterside(e, 0, -5, 11)
    with e.placed(turn=e.yaw - 18):
        block(e, (-3.6, 4, 0), (14, 6, 1.5), stones)
        for x, y, tall, turn in (
            (-4.4, 6, 5, 0),
            (-8, 3, 2.6, 90),
            (-3.6, 2.6, 2.4, 0),
            (1, 3, 3.4, 90),
        ):
            with e.placed(x, y, 1.5, turn=turn):
                house(e, (4.4, 3.4, tall), worn, _slated)
        posts = (1, 4, 7, 10, 13)
        for x in posts[1:]:
            pole(e, (x, 0.6, 0), (x, 0.6, e.about(4)), 0.5, 1)
        block(e, (6.6, -1, 1.2), (13.6, 3.2, 0.45), boards)
        for x in (5.6, 8.6):
            creel(e, (x, -1, 1.65), 0.6)
        for x in posts:
            turned(e, [0.3, complex(0.3, e.about(3.6))], (x, -2.8, -0.2))
    boat(e, e.spot(-4, -6), 0.8)
