"""Homes that all share one custom: a lamp under the floor, a verse on the door or a hung sword."""

from generator.drawing.shapes import box, points, ring
from generator.drawing.vignettes.buildings import fence, house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import ripples, smoke
from generator.drawing.vignettes.props import boat
from generator.drawing.vignettes.solids import beam, block, pole, slab, turned
from generator.drawing.vignettes.surfaces import Skin, boards, opening, planks, stones, thatch, worn
from generator.drawing.vignettes.terrain import waterside


def _tarred(e: Easel, skin: Skin) -> None:
    e.black(skin.on(box(0, 0, skin.width, skin.height)))
    step = max(0.42, 2.4 / e.unit)
    for row in range(1, int(skin.height / step) + 1):
        ends = (e.any(0, 0.6), skin.width - e.any(0, 1.2))
        e.pen.brush(skin.on([u + row * step * 1j for u in ends]), 0.8, 0.6, 0.2, color="paper")


def _lamp_hut(e: Easel) -> None:
    s = Side(e)
    for x, y in ((-2.6, 1.8), (2.6, 1.8)):
        pole(e, (x, y, 0), (x, y, 4), 0.32)
    e.shade([s.on("-2.9,4 2.9,4 2.6,.6 -2.6,.6")], SHADE, 90, 4)
    e.shape(s.on("-.9,3.6 .3,3.6 1.5,-.2 -2.1,-.2"), 0)
    for p in points("-1,-.5 -.7,-1 0,-1.2 .7,-1 1,-.5"):
        e.lines([s.on([-0.3 + 1.7j + p * 0.7, -0.3 + 1.7j + p * 1.4])])
    e.line(s.on("-.3,3.8 -.3,2.4"), 0.6)
    s.black("-.75,2.15 -.3,2.6 .15,2.15 .05,2.1 .05,1.25 -.65,1.25 -.65,2.1", 0)
    e.shape(s.on("-.54,1.4 -.06,1.4 -.06,2.08 -.54,2.08"), 0)
    s.black("-.3,1.45 -.4,1.6 -.3,1.95 -.2,1.6", 0)
    with e.beside(0.3, -2, 3.9, turn=e.yaw - 30, lean=-16):
        trap = slab(e, points("0,0 0,-1.9 1.3,-1.9 1.3,0"), 0.14, boards, least=SHADE)
        for v in (-0.4, -1.5):
            e.line(trap.on([v * 1j, 1.3 + v * 1j]), 0.9)
    for x, y in ((-2.6, -2), (2.7, -2)):
        pole(e, (e.about(x, 0.08), y, 0), (x, y, 4), 0.36)
        ripples(e, e.at(x, y), e.unit * 1.2, e.unit * 0.8, 1)
    block(e, (0, 0, 4), (6, 4.6, 0.25), planks)
    with e.placed(0, 0.2, 4.25):
        front = house(e, (4.6, 3.4, 2.4), _tarred, thatch, 0.7, is_home=False)[0]
    if front:
        e.shape(front.on(box(0.8, 0.8, 0.8, 0.8)), 0.4)
        e.lines([front.on(points(it)) for it in ("1.2,.8 1.2,1.6", ".8,1.2 1.6,1.2")], 0.6)
        e.shape(door := front.on(box(2.6, 0, 1, 1.8)), 0.4)
        e.shade([door], SHADE, 90)


def lamplit_piles(e: Easel) -> None:
    """Black huts over the water, each with its trap hanging open and a lantern let down."""
    waterside(e, 0.5, 0, 9)
    for right, away, size in ((10.4, 11, 0.5), (4.6, 5, 0.7), (-3.6, -1, 1)):
        with e.beside(right, away, size=size):
            _lamp_hut(e)
    boat(e, e.spot(3.6, -3.4), 0.6)


def _verse(e: Easel, skin: Skin, left: float, width: float, top: float) -> None:
    """Lines of a looping hand, in chalk."""
    row, step = max(0.3, 2.6 / e.unit), max(0.055, 0.6 / e.unit)
    for i in range(int((top - 0.3) / row)):
        u, end = left + i % 2 * 0.1, left + width * e.any(0.75, 1)
        while u < end - step * 2:
            count = min(int(e.any(4, 9)), int((end - u) / step))
            ups = (k % 2 * e.pen.dice.choice((0.25, 0.3, 0.62)) for k in range(count))
            word = [complex(u + k * step, top - (i + 0.6 - up) * row) for k, up in enumerate(ups)]
            e.pen.line(skin.on(word), 0.42, color="paper")
            u += (count + 1) * step


def _verse_hut(e: Easel, door: float) -> None:
    skin = turned(e, "2.5,0 2.4,2.7", texture=stones)
    e.shape(skin.on(box(door - 0.22, 0, 2.04, 2.5)), 0.6)
    e.black(skin.on(box(door, 0, 1.6, 2.3)))
    if not e.is_sketch:
        _verse(e, skin, door + 0.17, 1.32, 2.1)
    turned(e, "2.9,0 1.6,1.4 0,2.5", (0, 0, 2.7), thatch)


def verse_door_huts(e: Easel) -> None:
    """Round huts between two mountainsides, with chalk writing on their black doors."""
    s = Side(e)
    with e.faint(0.75):
        s.rock("-1,2 2.6,5.6 4.6,6.4 7,9 8.6,7.6 11,2", 0.7)
        s.rock("-11,2 -9,7.4 -7.4,9.4 -5.6,7.4 -4,6.8 0,2", 0.7)
    smoke(e, s.on(".8,5.2")[0], 3.4, 0.5)
    for right, away, size, door in (
        (0.8, 9, 0.6, 3),
        (-7.8, 4, 0.72, 2.4),
        (5.6, 0, 0.95, 2.2),
        (-2.8, -5, 1.25, 2.6),
    ):
        with e.beside(right, away, size=size):
            _verse_hut(e, door)


def _cradle(e: Easel) -> None:
    """Hooded, and on rockers."""
    with e.placed(turn=90):
        for y in (0.9, -0.7):
            with e.placed(0, y):
                slab(e, points("-.9,.35 -.5,.05 0,0 .5,.05 .9,.35 0,.3"), 0.12)
    block(e, (0, 0, 0.3), (2.1, 0.9, 0.7), None, 1.15)
    e.black([e.at(x, y, 1) for x, y in ((-1, -0.4), (1.1, -0.4), (1.1, 0.4), (-1, 0.4))])
    e.shape(e.flat(points("-.4,0 -.2,.25 .4,.3 1,.1 .9,-.1"), 0, 0, 1), 0.4)
    with e.placed(-0.45, 0, 1, turn=90):
        hood = slab(e, points("-.52,0 .52,0 .48,.5 .25,.8 -.25,.8 -.48,.5"), 0.75)
        e.black(hood.on(points("-.36,0 .36,0 .33,.42 0,.64 -.33,.42")))


def cradle_porch(e: Easel) -> None:
    """A great barn, and a cottage in whose porch a sword hangs point down over a cradle."""
    with e.beside(5.4, 5, turn=90):
        barn = house(e, (7, 6.4, 3.6), boards, thatch, 0.6, is_home=False)[2]
        opening(e, barn, 3.6, 0, 2.4, 3, 0)
    with e.beside(-5.4, 1.6, turn=e.yaw - 18):
        house(e, (9.6, 4, 3.8), worn, thatch, 0.8)
    with e.beside(-3.6, -3, turn=e.yaw + 72):
        front = house(e, (5, 5.6, 4.4), worn, thatch, 0.5, is_home=False)[2]
    with e.beside(-3.6, -3, turn=e.yaw - 18):
        if front:
            e.shade([front.on(box(0.5, 0, 4.6, 4.9))], DARK)
            e.black(front.on(box(0.7, 0, 4.3, 4.9)))
        for x in (-2.4, 2.4):
            beam(e, (x, -2.7, 0), (x, -2.7, 4.8), 0.35)
        beam(e, (-2.6, -2.7, 4.9), (2.6, -2.7, 4.9), 0.35)
        with e.placed(0.3, -3.5, turn=-8, size=1.3):
            _cradle(e)
        for part in (
            points("0,0 .15,.4 .16,1.6 .52,1.58 .52,1.76 .08,1.78 .08,2.2 -.08,2.2 -.08,1.78")
            + points("-.52,1.76 -.52,1.58 -.16,1.6 -.15,.4"),
            ring(2.27j, 0.15, 7),
        ):
            e.shape(e.flat(part, 0.7, -2.9, 2.3), 0)
        if e.shows(0.3, 2):
            e.lines([e.flat([0.4j, 1.55j], 0.7, -2.9, 2.3)], 0.3)
    fence(e, 3.6 - 3.4j, 9 - 1j)
