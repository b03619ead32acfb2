"""Ways into the ground: barrows, doors in cliffs, pits and stranger holes."""

import cmath

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.buildings import flag
from generator.drawing.vignettes.easel import DARK, LIT, SHADE, Easel
from generator.drawing.vignettes.fittings import bars, doorway, stair
from generator.drawing.vignettes.nature import billow, crag, hollow, mound, rock, rubble
from generator.drawing.vignettes.places.ruins import mine
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import beam, block, finish, limb, strap, wheel
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    boards,
    crack,
    opening,
    stones,
    worn,
    writing,
)
from generator.drawing.vignettes.terrain import cliff, dune, waterside


def hillock(e: Easel) -> None:
    mound(e, (0, 0, 0), 17, e.about(6))
    if e.says("doorway|door|lintel"):
        doorway(e, e.spot(-0.6), 2, 2.8, 0)
        crag(e, "-2.4,0 -2.2,.9 2,1.1 2.4,0", e.spot(-0.6, 0, 3), 0.85)
    else:
        mouth = (
            "-1.4,0 -.9,2 -.9,3 0,4.8 .2,2.6 .7,0"
            if e.says("crack")
            else "-2.6,0 -2,2.4 -.4,3.3 1.3,2.2 1.8,0"
        )
        hollow(e, e.flat(points(mouth)))
    for i in range(stakes := min(12, e.count("stakes", 6)) * e.says("stakes")):
        side = 1 if i % 2 else -1
        foot = complex(side * (3.2 + i // 2 * 1.2), i // 2 * 0.2 - 1.2)
        e.line(e.flat([foot, foot + 2.6j]), 1)
        if e.says("hats") and i < stakes - 1:
            e.black(e.flat([foot + p for p in points("-.55,2.4 -.25,2.6 0,3.2 .25,2.6 .55,2.4")]))
    rubble(e, 2, -2, 3, 4, 0.8)


def long_barrow(e: Easel) -> None:
    mound(e, (0, 0, 0), 22, 4.8)
    if e.says("boat|oars"):
        for x in range(-6, 7):
            root, tip = complex(x, 2.4 - x * x * 0.03), complex(x * 1.3 - 1.4, -1.2)
            e.line(e.flat([root, tip]), 0.6)
            e.line(e.flat([tip + (root - tip) * 0.3, tip]), 1.6)
        for side in (-1, 1):
            post = [complex(p.real * side, p.imag) for p in points("8.4,.4 10.6,2.6 10,5.6 11,6.2")]
            limb(e, e.flat(smooth(post)), 1.1, 0.4)
        return
    count = min(4, e.count("doors", 1))
    for i in range(count):
        doorway(e, e.spot((i - (count - 1) / 2) * 6), 1.5, 2.2, 0)
    for x in range(-8, 9, 2) if e.says("stone") else ():
        rock(e, e.spot(x, -5 - x * 0.2), 1.2, 0.9)


def barrows(e: Easel) -> None:
    """In a row, or six small ones about a great one."""
    e.horizon = 0.6
    if count := min(13, e.count("mounds|barrows", 0)):
        for i in range(count - 1, -1, -1):
            size = 0.83**i
            mound(e, e.spot(24 * (1 - size) - 7, 24 * (1 - size)), 8 * size, 4 * size)
        doorway(e, e.spot(-7.2), 1.6, 2.3, 0)
        return
    for right, away, size in (
        (-7, 9, 0.3),
        (7, 9, 0.3),
        (0, 4, 1),
        (-8.4, -2, 0.36),
        (8.4, -2, 0.36),
        (-3.2, -8, 0.36),
        (3.2, -8, 0.36),
    ):
        mound(e, e.spot(right, away), 15 * size, 6 * size)
        e.black(e.flat(arched(0, 0, 0.5 + size, 0.6 + size * 1.3), *e.spot(right - size * 2, away)))


def twin_mines(e: Easel) -> None:
    for right, away, size in ((5.6, 9, 0.62), (-3.6, 0, 0.8)):
        with e.beside(right, away, size=size):
            if e.says("flags?"):
                flag(e, (0, 1, 8), 3.4)
            mine(e)


def portal(e: Easel) -> None:
    """A made door in a cliff: open, shut or bricked up."""
    cliff(e, 7.6, e.about(10))
    with e.beside(-0.6, -1, turn=e.yaw - 10):
        front = block(e, (0, 0, 0), (6, 0.8, 6.4), worn, 0.94)[0]
        writing(e, block(e, (0, -0.2, 6.4), (7, 1.2, 1.1))[0], [0.6 + 0.25j, 6.4 + 1.1j], 0.5)
        if not front or not e.says("bricked|bronze|shut|closed|gate"):
            opening(e, front, 3, 0, 3, 5.2, 1.5)
            return
        leaf = Skin(lambda p: front.at(p + 1.3), 3.4, 5.2)
        e.shape(shut := leaf.on(box(0, 0, 3.4, 5.2)), 1.2)
        finish(e, leaf, [shut], stones if e.says("bricked") else boards, SHADE)
        for v in () if e.says("bricked") else (1.2, 4):
            strap(e, leaf, v * 1j, 3.4 + v * 1j)


def cliff_cave(e: Easel) -> None:
    """In a face of rock or ice, and perhaps barred."""
    if e.says("sea"):
        waterside(e, 0, -1, 9)
    cliff(e, 7.6, e.about(10))
    up = 4.2 * e.says("high in")
    wide, tall, point = (3, 7, 2.6) if e.says("pointed") else (4.6, 4.8 - up / 4, 1)
    left, right, *head = arched(-0.8, up, wide, tall, point)
    hollow(e, mouth := e.flat([left, *head[::-1], right]))
    if e.says("grille|bars|trunks") and not e.is_sketch:
        with e.pen.within(mouth):
            bars(e, mouth[0], wide, tall)
    for x in (-2.6, -1.8, -1, -0.2, 0.6, 1.3) if e.says("trunks") else ():
        limb(e, e.flat([x, x + e.about(5, 0.08) * 1j]), 0.8, 0.7)
    if e.says("ice|glacier"):
        for p in head[1:-1]:
            e.shape(e.flat([p - 0.3 + 0.2j, p - e.about(1.1, 0.5) * 1j, p + 0.3 + 0.2j]), 0.35)
    for p in points("-.8,.8 .4,0 2.6,-.6 5.4,-1") if e.says("fog") else ():
        e.shape(billow(e, e.flat([p])[0], 4.6 * e.unit, 1.7 * e.unit, 2 + e.unit / 4), 0.4)
    if e.says("stair"):
        stair(e, e.flat([-0.8 - 0.8j])[0], e.flat([-0.8 + 2j])[0], 3.4, 2, 6)
    rubble(e, 4, -1, 2, 4, 1.2)


def warren(e: Easel) -> None:
    """A rock full of holes, with ladders if it is worked."""
    if is_mine := e.says("ladders"):
        if e.says("surf|sea|water"):
            waterside(e, 0, -1, 9)
        cliff(e, 7, 11)
    else:
        crag(e, "-9,0 -7.4,4 -4,7.4 -1,8.6 3,7.6 6.4,5 9,0", ridge=0.8)
    holes = (
        "-4.4,1.6 -.6,2.6 3.4,1.4"
        if is_mine
        else "-5.6,1.4 -3.6,4.4 -1.6,1.6 -.6,6.2 1.2,3.6 3,5.6 3.6,1.3 5.6,2.8"
    )
    for p in points(holes):
        p += complex(e.about(0.4, 1), e.about(0.4, 1)) - 0.4 - 0.9j
        size = e.about(0.8, 0.4)
        hollow(e, e.flat([p + it * size for it in points("-1,0 -.9,1 -.1,1.7 .8,1.1 1,0")]))
        e.line(e.flat([p - size * 1.4, p - 0.2j, p + size * 1.3]), 0.5)
        if is_mine:
            with e.beside(p.real + 0.6, turn=e.yaw):
                ladder(e, (0, 0, p.imag - 0.6), (0.3, 0, 11.4), 0.9)


def jar(e: Easel) -> None:
    """As big as a hill, on its side."""
    side = smooth(points("-6,2.6 -4.4,2.2 -2,4.8 3,5 7.4,2.6 8.4,0"))
    outline = e.flat(
        [p + 4j for p in side] + [complex(p.real, max(0, 4 - p.imag)) for p in side[::-1]]
    )
    e.cast_flat([7, 5j], 0, 0)
    limb(e, e.flat(arc(-3.6 + 7.2j, 1.5, 30, 220)), 0.6, 0.5)
    e.shape(outline, 0.9)
    e.shade([e.flat(points("-4,1.6 0,2 5,2.6 8.2,4.2 7,1.4 4,0 -2,0"))], SHADE, 70, 2)
    for x, half in ((-1.2, 4.3), (-0.4, 4.5), (4.4, 4)):
        e.line(
            e.flat([complex(x + p.real, max(0, 4 + p.imag * half)) for p in arc(0, 1, -90, 90)]),
            0.5,
        )
    whole = Skin(lambda p: e.flat([p - 4 + 0.6j])[0], 11, 7.4)
    finish(e, whole, [outline], worn, LIT)
    crack(e, whole, 7 + 7.8j, 5.6 + 3j)
    hollow(e, e.flat(points(".4,4.6 1,6.2 2.4,6.8 3,5.6 2.2,4.2")))
    for radius, paint in ((3, e.shape), (2.4, e.black)):
        paint(e.flat([-6 + 4j + complex(p.real * 0.45, p.imag) for p in ring(0, radius, 14)[:-1]]))
    bars(e, e.flat([-6.5 + 2.2j])[0], 1, 3.4)
    dune(e, 2, -2, 18, 1)


def lodge(e: Easel) -> None:
    """A dome of gnawed trunks."""
    waterside(e, 0, 0, 9.4)
    e.shape(heap := e.flat(arc(0, 6.6, 0, 180)))
    e.shade([heap], DARK)
    for i in range(26):
        middle = cmath.rect(6.2 * (1 - i / 30) ** 0.5, 0.25 + i * 1.63 % 2.64)
        way = middle / abs(middle) * cmath.rect(2.2, e.build.uniform(1.1, 2))
        limb(
            e,
            e.flat([complex(p.real, max(0, p.imag)) for p in (middle - way, middle + way)]),
            0.7,
            0.5,
        )
    e.black(e.flat(arched(-0.6, -0.1, 2.6, 2.6)))


def pit(e: Easel) -> None:
    e.horizon = 0.7
    if e.says("burrows"):
        for right, away in ((-6, 9), (0, 11), (6, 9)):
            mound(e, e.spot(right, away), 6.4, 2.2)
            e.black(e.flat(arched(0, 0, 1, 1), *e.spot(right, away)))
    elif e.says("treadwheel"):
        with e.beside(3, 8, 2.8):
            wheel(e, 2.8)
            for x in (-2, 2):
                beam(e, (0, -0.3, 0), (x, -0.6, -3.2), 0.4)
            beam(e, (0, 0, 0), (-6, 0, 3), 0.4)
            e.line([e.at(-6, 0, 3), e.at(-6, 0, -4)], 0.5)
    else:
        for across, size in ((-3, 2), (0.6, 3), (3.6, 1.8)):
            rock(e, e.spot(e.about(across, 0.5), 7), size * 1.2, e.about(size * 0.8))
    lip = [p * e.about(1, 0.09) for p in ring(0, 6, 14, 0.33)[:-1]]
    edge = e.pen.roughen(e.flat([*lip, lip[0]]), 0.16, 2)
    e.shape(edge, 1)
    if not e.is_sketch:
        with e.pen.within(edge):
            e.shade([edge], SHADE, 88)
            for p in edge[::3]:
                e.swell(e.pen.roughen([p, p + 2j * e.unit], 0.15, 1), 0.3, 1.4)
            e.black([p + (e.any(1, 1.6) * 1j + 0.3) * e.unit for p in edge])
    for p in points("-6.4,-.8 5.4,-1.6 6.6,-.4 -2.6,-2.5"):
        if e.says("swords"):
            e.line(e.flat([p + it for it in (0, 2.6j, 2j, 2j - 0.5, 2j + 0.5)]), 0.8)
        else:
            rock(e, e.spot(p.real, 0, p.imag), e.about(1.5), e.about(0.9))
