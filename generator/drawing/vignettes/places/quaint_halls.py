"""Halls and doors that are known by one thing: bread, skulls, pens, jars, claws or sweat."""

from generator.drawing.shapes import arc, box, points, ring
from generator.drawing.vignettes.buildings import fence, house
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, pond, rubble
from generator.drawing.vignettes.solids import block, slab, strap
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    opening,
    stones,
    tiles,
    turf,
    worn,
)


def bread_longhouse(e: Easel) -> None:
    """With loaves heaped by its door."""
    e.is_ruin = False
    with e.beside(-3.4, 3, turn=e.yaw - 40):
        front, end, _ = house(e, (13, 4.8, 2.2), stones, turf, 0.6, False)
        opening(e, end, 2.4, 0, 1.4, 2.6, 0)
        for u in (2.5, 6.5, 10.5):
            opening(e, front, u, 0.8, 0.7, 0.7, 0)
    for side in (-1, 1):
        rut = [complex(1.2 + side * 0.6, -0.6), -0.6 + side - 1.5j, -6 + side * 2 - 2.4j]
        Side(e).stroke(rut, 0.1)
    e.cast_flat([3.6, 3j], *e.spot(5.6, -6)[:2])
    heap = Side(e, 6.4 - 1.8j, 0.82)
    heap.black("-3.6,.2 -1,3.4 1,3.4 3.6,.2", 0)
    for row in (3, 2, 1, 0):
        for i in range(4 - row):
            at = complex((i - (3 - row) / 2) * 2 + e.build.uniform(-0.3, 0.3), row * 0.95)
            s = heap.moved(at, complex(e.about(1), e.build.uniform(-0.35, 0.35)))
            s.mass("-1.1,0 -1.1,.8 -.4,1.2 .5,1.2 1.15,.7 1.1,0", 0.26, 2)
            for x in (-0.55, -0.05, 0.45):
                s.stroke([x - 0.15 + 0.5j, x + 0.75j, x + 0.22 + 0.98j], 0.13)


def penned_manor(e: Easel) -> None:
    """Tall and bare, behind empty folds."""
    e.horizon = 0.5
    with e.placed(y=2, turn=e.yaw - 22):
        _fold(e, -7.4, 0, 5)
        front = house(e, (7.4, 4, 7.6), stones, tiles, 0.55, False)
        for skin, us in ((front[0], (1.3, 3.7, 6.1)), (front[1], (2,))):
            for u in us:
                for v in (1, 3.4, 5.6):
                    if u != 3.7 or v > 1:
                        opening(e, skin, u, v, 0.85, 1.3, 0)
        opening(e, front[0], 3.7, 0, 1.5, 2.7, 0)
        for x in (-3.1, 3.1):
            chimney(e, (x, 0, 9.3), 2, 0.9, False)
        _fold(e, 8.4, 0, 5)
        for x in (-5, 4.6):
            _fold(e, x, -9, 6.6)


def _fold(e: Easel, x: float, y: float, wide: float) -> None:
    with e.placed(x, y):
        block(e, (0, 3, 0), (wide, 0.45, 0.9), stones)
        for side in (-1, 1):
            block(e, (side * wide / 2, 0, 0), (0.45, 6, 0.9), stones)
        for side in (-1, 1):
            block(e, (side * (wide / 4 + 0.6), -3, 0), (wide / 2 - 0.8, 0.45, 0.9), stones)
        fence(e, -1 - 3j, 1 - 3j)


def _netted(e: Easel, skin: Skin | None, u: float, v: float, wide: float, tall: float) -> None:
    if skin:
        e.shape(frame := skin.on(box(u - wide / 2, v, wide, tall)), 1)
        for angle in (45, -45):
            e.shade([frame], SHADE, angle, 0)
        e.line(skin.on([complex(u, v), complex(u, v + tall)]), 0.9)


def netted_manor(e: Easel) -> None:
    """Long and low, under chimneys as tall again."""
    e.is_ruin = False
    with e.placed(turn=e.yaw - 20):
        front, side, _ = house(e, (13, 4.4, 3.6), worn, tiles, 0.65, False)
        for u in (1.4, 3.7, 9.3, 11.6):
            _netted(e, front, u, 0.9, 1.5, 1.9)
        _netted(e, side, 2.2, 0.9, 1.8, 1.9)
        for x in (-5.6, -4.6, -0.5, 0.5, 4.6, 5.6):
            chimney(e, (x, 0, 6.1), e.about(4.6, 0.06), 0.85, False)
        with e.placed(y=-3, turn=-90):
            porch = house(e, (1.8, 3, 3.6), stones, tiles, 0.7, False)[1]
            _netted(e, porch, 1.5, 0, 1.7, 2.9)


def _jar_window(e: Easel, skin: Skin, middle: complex, radius: float) -> None:
    e.shape(skin.on(ring(middle, radius * 1.2, 18)), 0.6)
    e.lines([skin.on([middle + p, middle + p * 1.2]) for p in ring(0, radius, 18)])
    e.black(skin.on(ring(middle, radius, 18)))
    jar = points("-.2,0 .2,0 .2,.42 .11,.5 .14,.62 -.14,.62 -.11,.5 -.2,.42")
    for p in points("-.52,-.62 0,-.7 .52,-.62 -.28,.12 .28,.12"):
        e.shape(skin.on([middle + (p + q) * radius for q in jar]), 0.15)
        e.lines([skin.on([middle + (p + q + 0.22j) * radius for q in (-0.1, 0.1)])], 0.7)


def jar_college(e: Easel) -> None:
    """A stepped gable, whose round windows are full of jars."""
    e.claim(e.flat([-10.4, 10.4]))
    with e.placed(turn=e.yaw - 18):
        house(e, (15, 4, 4.8), stones, tiles, 0.6, False)
        chimney(e, (6, 0, 6.8), 1.8, 0.9, False)
        with e.placed(-7.5, -2.5):
            wings = slab(e, box(0, 0, 15, 4.6)[:-1], 0.4, stones)
        for u in (2.2, 12.8):
            _jar_window(e, wings, u + 2.5j, 1.5)
        stair = [complex(3.2 - (i + 1) // 2 * 0.85, 7.6 + i // 2 * 0.9) for i in range(7)]
        with e.placed(y=-3.4):
            gable = slab(
                e, [-3.2, 3.2, *stair, *(-p.conjugate() for p in stair[::-1])], 0.9, stones
            )
        _jar_window(e, gable, 6j, 1.9)
        opening(e, gable, 0, 0, 1.8, 3)


def clawed_minster(e: Easel) -> None:
    """A cave scratched into a pointed door, with a rose window and niches."""
    crag(
        e, "-9,0 -8,5 -6.4,10.4 -4.6,8.6 -2,11 0,13.4 2.4,11 4.6,8.8 6.4,10.6 8,5 9.4,0", ridge=0.9
    )
    s = Side(e)
    for i, wide in enumerate((6.6, 5.4, 4.2)):
        order = e.pen.roughen(s.on(arched(0, 0, wide, 7.8 - i * 0.9, 1.6)), 0.04, 1)
        e.shape(order, 0.8)
        e.shade([order], (0, SHADE, DIM)[i], 100)
    s.black(arched(0, 0, 3, 5.1, 1.6), 0)
    s.hole(9.6j, 1.15)
    for p in arc(0, 0.62, 30, 330, 5):
        e.shape(s.on(ring(9.6j + p, 0.27, 6)), 0)
    for x in (-5.1, 5.1):
        s.gloom(arched(x, 1.2, 2.2, 5, 1.6))
        saint = s.moved(x + 1.3j)
        saint.mass(
            "-.75,0 -.55,1.4 -.75,2.5 -.35,2.9 -.45,3.6 0,4 .45,3.6 .35,2.9 .75,2.4 .7,0", 0.25
        )
        saint.hole(3.3j, 0.2, 1.3)
        for fold in ("-.5,2.3 0,1.8 .5,2.3", "-.15,1.6 -.2,.8 -.35,.1", ".2,1.6 .2,.8 .3,.1"):
            saint.stroke(fold)
    for p in points("-6.2,8.2 -3.4,9.2 2.6,9.4 5,8.2"):
        for i in range(3):
            s.moved(p + i * 0.42).stroke("0,0 .15,-.9 -.3,-1.9", 0.2)
    rubble(e, *e.spot(5, -2)[:2], 2, 5)


def _bead(e: Easel, at: complex, size: float) -> None:
    e.shape(e.flat([at + size * 2.3j, *arc(at, size, 150, 390, 6)]), 0.5)


def sweating_gate(e: Easel) -> None:
    """Round and bronze, in a cliff, and dripping into a pool."""
    crag(e, "-10,0 -9,4 -7.6,5 -7,10 -2,10.8 5.6,10.2 7,6.6 9,5.6 10.4,0", ridge=0.86)
    s = Side(e, -0.6 + 4.1j)
    s.mass(ring(0, 4.6, 20)[:-1], 0.3)
    e.lines([s.on([p, p * 1.24]) for p in ring(0, 3.7, 20)], 0.6)
    s.black(ring(0, 3.85, 20)[:-1])
    e.shade([s.mass(ring(0.1 - 0.1j, 3.5, 20)[:-1], 0.8)], DIM, 90)
    e.line(s.on("0,3.4 0,-3.6"), 0.2 * e.unit)
    door = Skin(lambda p: s.on([p])[0], 7, 7)
    for side in (-1, 1):
        for v in (1.7j, -1.9j):
            strap(e, door, side * 3.1 + v, side * 0.6 + v, 0.5)
        e.line(s.on(ring(side * 0.7 - 0.2j, 0.42, 10)), 0.16 * e.unit)
    for p in points("-2.6,.3 -1.1,2.3 -1.7,-.9 -1,-2.9 1.2,2.3 2.7,-.4 1.8,.5 1.7,-1.3 .9,-3"):
        _bead(e, s.at + p, 0.22)
    pond(e, *e.spot(-0.6, -5)[:2], 5, 0.16)
