"""Religious houses and keeps, each known by its outline or by what lies round it."""

from generator.drawing.shapes import Line, arc, normals, points, ring, smooth
from generator.drawing.vignettes.buildings import fence, house, keep
from generator.drawing.vignettes.easel import DARK, Easel, Spot
from generator.drawing.vignettes.fittings import bell, doorway, stair
from generator.drawing.vignettes.modeling import spaced
from generator.drawing.vignettes.nature import crag, ripples, rock, stone
from generator.drawing.vignettes.plants import foliage, ivy, oak, tuft
from generator.drawing.vignettes.solids import block, limb, slab, turned
from generator.drawing.vignettes.surfaces import (
    Texture,
    arched,
    crack,
    opening,
    stones,
    tiles,
    worn,
)
from generator.drawing.vignettes.terrain import dune, perch


def _cross(e: Easel, at: Spot) -> None:
    for bar in ("0,-.1 0,1.4", "-.45,.9 .45,.9"):
        e.line(e.flat(points(bar), *at), 1.1)


def _range(e: Easel, size: Spot, walls: Texture | None, bays: int, sill: float = 0) -> None:
    """A tiled wing, with an arcade or, above a sill, a row of windows."""
    front, *ends = house(e, size, walls, tiles, 0.45, False)
    wide, tall = (0.6, size[2] - sill - 0.8) if sill else (1.05, size[2] - 0.6)
    for i in range(bays):
        opening(e, front, size[0] * (i + 0.5) / bays, sill, wide, tall)
    for end in ends:
        opening(e, end, size[1] / 2, size[2] * 0.4, 0.8, size[2] * 0.6)


def bell_priory(e: Easel) -> None:
    """On a rock in the sea, with its bell in an open gable."""
    e.is_alone = e.is_wet = True
    ripples(e, e.at(), 24 * e.unit, 1.4 * e.unit, 1)
    perch(e, 6, 4.4)
    with e.beside(0.8, 0, 4.2, turn=e.yaw - 24):
        _range(e, (7, 3.4, 2.9), stones, 3, 0.9)
    with e.beside(-3.2, -1.6, 4.2, turn=e.yaw - 14):
        gable = points("-2.3,0 2.3,0 2.1,4 1.9,7.6 0,9.4 -1.9,7.6 -2.1,4")
        front = slab(e, gable, 1, stones)
        e.shape(front.on(arched(0, 4.1, 2.9, 3.7)), 1)
        opening(e, front, 0, 0, 1.2, 2.3)
        bell(e, front.at(7j), 1.9)
        e.line(front.on([7j, 7.8j]), 1.2)
        _cross(e, (0, 0.5, 9.3))
    stair(e, e.flat([-4.8 - 0.2j])[0], e.flat([-3.2 + 3.7j])[0], 2.2, 1.3, 9)
    rock(e, e.spot(10.4, -2), 2.8, 1.6)
    rock(e, e.spot(-10.4, -1), 2, 1.1)


def cloister_garth(e: Easel) -> None:
    """Three low arcades round a lawn."""
    e.horizon, e.is_alone = 0.6, True
    with e.placed(turn=e.yaw), e.placed(tip=-9), e.placed(turn=-17):
        with e.placed(0, 6):
            _range(e, (17, 3.4, 3.6), stones, 9)
            block(e, (0, 0, 4.6), (1.7, 1.7, 1.8), stones)
            block(e, (0, 0, 6.4), (2.3, 2.3, 1.5), tiles, 0.02)
            _cross(e, (0, 0, 7.8))
        for x in (-7, 7):
            with e.placed(x, -0.6, turn=90):
                _range(e, (9.6, 3, 2.8), stones, 5)
        for x, y in ((-3, -1), (-1, 2), (2, -3), (-3, -5), (0, -6), (3, -6)):
            tuft(e, e.at(x, y), e.unit * 0.9)
        turned(e, "1,0 1,.8", (-0.4, -2, 0), stones, 0.75)


def ivied_abbey(e: Easel) -> None:
    """Its west front, between oaks."""
    e.is_alone = True
    e.claim(e.flat([-12, 12]))
    for right, crown in () if e.is_sketch else ((-8.4, 11), (9, 12)):
        oak(e, e.at(*e.spot(right, 3)), crown * e.unit, 0.7)
    with e.placed(turn=e.yaw - 12):
        tall = 10.4
        for x in (-3.9, 3.9):
            if x > 0:
                front = slab(e, points("-2.7,0 2.7,0 2.7,7.4 0,10.4 -2.7,7.4"), 1, stones)
                opening(e, front, 0, 0, 2, 3.6, 1.5)
                e.shape(front.on(ring(6.4j, 1.75)), 0.7)
                for way in arc(0, 1, 0, 300, 5):
                    e.black(
                        front.on([6.4j + way * p for p in points(".2,0 1.1,.5 1.55,0 1.1,-.5")])
                    )
                _cross(e, (0, 0, 10.3))
            for skin in block(e, (x, 0.6, 0), (2.6, 2.6, tall), stones)[:2]:
                opening(e, skin, 1.3, tall - 2.7, 0.9, 2.1, 1.4)
            block(e, (x, 0.6, tall), (3.1, 3.1, 2.4), tiles, 0.02)
            ivy(e, e.at(x, -0.8), e.at(x, -0.8, 8 + x / 3), 2.8)
            for u, z in ((0.9, 2.6), (1, 1.5), (0.5, 0.6)):
                foliage(e, e.at(x + u * x / 3.9, -0.8, z), 2.2 * e.unit, 1.6 * e.unit)


def thawed_abbey(e: Easel) -> None:
    """On a round lawn between walls of snow."""
    e.is_alone = e.is_wet = True
    dune(e, -8, 6, 13, 5.4)
    dune(e, 8.4, 6, 12, 6.2)
    lawn = e.flat(ring(-0.4j, 9, 28, 0.3))
    e.shape(lawn, 0.9)
    for i in range(0 if e.is_sketch else int(e.unit * 20)):
        p = e.pen.dice.choice(lawn)
        tuft(e, e.at() + (p - e.at()) * e.any(0.3, 1) ** 0.5, 1.2 + e.unit * 0.35, 3 + i % 2)
    with e.placed(turn=e.yaw - 22):
        with e.placed(-3.2):
            _range(e, (4.6, 3.6, 2.6), stones, 2, 0.8)
        for skin in block(e, (0.6, 0, 0), (4.2, 4.2, 5), stones)[:2]:
            for u in (1.2, 2.1, 3):
                opening(e, skin, u, 3.3, 0.5, 1.1)
            opening(e, skin, 2.1, 0, 1.4, 2.2)
        block(e, (0.6, 0, 5), (5, 5, 2), tiles, 0.02)
        _cross(e, (0.6, 0, 6.9))
        opening(e, turned(e, "1.7,0 1.7,2.4", (4, 0, 0), stones), 2.4, 0.8, 0.5, 1.1)
        turned(e, "2,0 0,1.4", (4, 0, 2.4), tiles)
    dune(e, -9.4, -11, 9, 2)
    dune(e, 9.6, -11, 9, 2.3)


def paddock_cloister(e: Easel) -> None:
    """One long white arcade, behind rail fences."""
    e.horizon = 0.55
    with e.beside(0, 7, turn=e.yaw - 14):
        for skin in block(e, (-7, 0, 0), (2.6, 2.6, 7), worn)[:2]:
            opening(e, skin, 1.3, 4.8, 1.1, 1.7)
        turned(e, arc(0, 1.4, 0, 89, 6), (-7, 0, 7))
        _cross(e, (-7, 0, 8.4))
        with e.placed(1):
            _range(e, (13.4, 3.6, 3.2), None, 7)
    with e.placed(turn=e.yaw - 8, size=1.4):
        for a, b in ((-7.4 - 1j, -7 - 8j), (-1.4, -1 - 8j), (1.6, 1.6 - 8j), (6.4, 8 - 8j)):
            fence(e, a, b)
        block(e, (4.4, -3, 0), (2.2, 0.8, 0.6), worn)
        fence(e, -7 - 8j, -1 - 8j)
        fence(e, 1.6 - 8j, 8 - 8j)


def furrowed_convent(e: Easel) -> None:
    """White, within a ring of turned earth."""
    e.horizon, e.is_alone = 0.6, True
    outer, inner = e.flat(ring(0, 10.4, 36, 0.33)), e.flat(ring(0, 8.9, 36, 0.29))
    e.shape(outer, 0.9)
    e.shade([outer, inner], DARK, 80, 0)
    e.swell(e.pen.roughen(inner[:19], 0.12, 1), 0.5, e.unit * 0.4, 0.5)
    e.line(e.pen.roughen(inner[18:], 0.12, 1), 0.7)
    for p in arc(0, 10.8, 170, 370, 30):
        clod = complex(p.real, p.imag * 0.35 - 0.1)
        stone(e, e.flat([clod + e.about(0.55, 0.3) * q for q in points("-1,0 -.5,.7 .4,.8 1,0")]))
    with e.beside(0, 1, turn=e.yaw - 20):
        with e.placed(0, 0.6):
            _range(e, (11, 3.6, 3.2), None, 7, 1.2)
        with e.placed(0, -2):
            half = points("2.4,0 2.4,5 1.4,5.4 1.1,7.4 0,8.3")
            front = slab(e, half + [-p.conjugate() for p in half[-2::-1]], 0.8, worn)
            opening(e, front, 0, 0, 1.5, 2.6)
            bell(e, front.at(6.8j), 1.1)
            _cross(e, (0, 0, 8.2))


def fountain_cliff(e: Easel) -> None:
    """Cells cut in the rock, behind a cracked and empty basin."""
    e.is_alone = True
    crag(e, "-11,0 -10,6 -8.6,10 -3,10.6 -2,9.4 3,9 4,6.4 7,6 9,0", e.spot(0, 6), 0.88)
    with e.beside(-3.6, 4, turn=e.yaw - 10):
        front = slab(e, points("-3,0 3,0 3,5.6 3.5,5.6 0,7.6 -3.5,5.6 -3,5.6"), 0.7, worn)
        opening(e, front, 0, 0, 1.6, 2.8)
        for u in (-1.9, 0, 1.9):
            opening(e, front, u, 3.6, 0.8, 1.5)
        _cross(e, (0, 0, 7.5))
    for right, up in ((-8.2, 2), (-8, 5.6), (1.4, 6.2), (1.6, 3.4)):
        doorway(e, e.spot(right, 6, up), 0.8, 1.3)
    with e.beside(5, -6):
        basin = turned(e, "3.9,0 4.1,1.4", texture=stones)
        e.line(e.flat(ring(1.35j, 3.5, 18, 0.22)))
        e.shape(breach := basin.on(points("3.6,1.7 4.2,.7 5,.3 5.4,.9 6.2,1.7")), 0)
        e.line(breach, 0.9)
        crack(e, basin, 5 + 0.3j, 5.8)
        rock(e, e.spot(-2.6, -6), 1.5, 0.9)
        for p in points("-2.4,1.2 2,1.1"):
            tuft(e, e.flat([p])[0], e.unit * 1.4, 5)
        turned(e, ".8,1.2 .4,2 .5,3.2 1.7,3.7 2.2,4.4", texture=worn)
        turned(e, ".4,4.3 .3,5.5 1.1,6.2")


def _horn(e: Easel, line: Line, width: float, ridges: int, twist: float = 0) -> None:
    if twist:  # Ivory is left white, to show against a wall.
        side = (line[-1] - line[0]) / abs(line[-1] - line[0]) * width * e.unit * 0.5j
        middle = (line[0] + line[-1]) / 2
        e.shape(
            [line[0] - side, middle - side * 0.7, line[-1], middle + side * 0.7, line[0] + side]
        )
    else:
        limb(e, line, width, width * 0.7, width * 0.08)
    joints = spaced(line, ridges + 1)
    for i, (p, across) in enumerate(zip(joints[:-1], normals(joints), strict=False)):
        half = across * complex(1, twist) * width * e.unit * 0.5 * (1 - (i / ridges) ** 1.4)
        e.line([p - half, p + half], 0.6 if twist else 1.4)


def horned_keep(e: Easel) -> None:
    """A stair climbs the crag and goes in at its door."""
    e.horizon = 0.15
    perch(e, 5, 4.4)
    for side in (-1, 1):
        curl = points("1.2,10 2.2,13.6 5.6,14.6 8.2,12 7.4,9")
        _horn(e, e.flat(smooth([complex(p.real * side, p.imag) for p in curl])), 1.7, 13)
    with e.placed(z=4.3, turn=e.yaw - 14):
        opening(e, keep(e, (0, 0, 0), 5.4, 5.4), 2.7, 0, 2.2, 3.2)
    for foot, top, wide in ((1.8 + 1.4j, -0.6 + 3.7j, 2.2), (-1.4 - 1.2j, 1.8 + 1.4j, 2.9)):
        stair(e, e.flat([foot])[0], e.flat([top])[0], wide + 0.6, wide, 6)


def tusked_gate(e: Easel) -> None:
    """Spiral horns fan out from its arch."""
    with e.placed(turn=e.yaw - 12):
        gate = keep(e, (0, 3, 0), 7, 8.4)
        e.shade([gate.on(points("0,0 7,0 7,8.4 0,8.4"))] if gate else [], DARK)
        for way in arc(0, 1, 10, 170, 7):
            tusk = [1.8j + way * 1.6, 1.8j + way * e.about(10 - way.imag**4 * 3.4, 0.06)]
            _horn(e, e.flat(tusk, 0, -0.5), 1, 8, 0.7)
        opening(e, gate, 3.5, 0, 3.2, 3.9)
