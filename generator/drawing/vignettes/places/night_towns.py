"""Towns that are known by their lights, and so are drawn in the dark."""

from itertools import pairwise

from generator.drawing.shapes import Line, arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, house, wall
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import spaced
from generator.drawing.vignettes.nature import fire, ripples, stone
from generator.drawing.vignettes.props import barrel, boat
from generator.drawing.vignettes.skyline import belfry, street, town_wall
from generator.drawing.vignettes.solids import block, face, pole, slack, turned
from generator.drawing.vignettes.surfaces import Skin, arched, opening, stones, tiles
from generator.drawing.vignettes.terrain import waterside


def _night(e: Easel, half: float, tall: float) -> None:
    """Level strokes that fray at their ends, in place of a day's sun and clouds."""
    e.is_stormy = True
    sky = e.flat([complex(p.real * half, p.imag * tall + 2) for p in arc(0, 1, 0, 180, 14)])
    e.shape(sky, 0)
    e.shade([sky], SHADE, 0, e.unit * 2)


def _unlit(e: Easel, skin: Skin) -> None:
    """Crossed with a broad nib. Common hatching is too pale to set off a lamp."""
    front = skin.on(box(0, 0, skin.width, skin.height))
    for angle in (40, -50):
        e.pen.hatch(front, angle, 1.3, 0.6)
    # A thread of paper parts each house from the next.
    e.pen.line(skin.on([0.12, 0.12 + skin.height * 1j]), 0.5, color="paper")


def _halo(e: Easel, at: complex, size: float) -> None:
    """Light that is scraped out of the dark round a point on the paper."""
    for i, p in enumerate([] if e.is_sketch else arc(0, size * e.unit, 0, 337.5, 15)):
        ray = [at + p * 0.4, at + p * e.any(1.25, 1.5) * (1 - i % 2 * 0.2)]
        e.pen.brush(ray, size * e.unit * 0.26, 0.15, color="paper")


def _lamps(e: Easel, line: Line, count: int) -> None:
    """Lanterns on a cord."""
    if e.is_sketch:
        return
    e.pen.line(line, 0.5, color="paper")
    for hook in spaced(line, count * 2 + 1)[1::2]:
        at = hook + 0.6j * e.unit
        _halo(e, at, 1)
        e.shape(ring(at, 0.72 * e.unit, 12), 0)
        if e.shows(1, 5):
            e.shape([at + p * e.unit for p in points("-.28,-.25 .28,-.25 .2,.38 -.2,.38")], 0.4)
            e.black([at + p * e.unit for p in points("-.36,-.22 0,-.6 .36,-.22")])


def _windows(e: Easel, skin: Skin | None, tall: float) -> None:
    """One great light to a story."""
    if skin and abs(skin.at(skin.width) - skin.at(0)) > 2 * e.unit:
        u = skin.width / 2
        for v in range(int(tall - 2), 0, -3):
            _halo(e, skin.at(complex(u, v + 0.8)), 1.15)
            e.shape(skin.on(arched(u, v, 1.35, 1.9)), 0.3 * e.shows(1, 5))
            if e.shows(1, 5):
                sill = complex(u, v)
                e.lines(
                    [skin.on([sill, sill + 1.8j]), skin.on([sill + x + 1j for x in (-0.6, 0.6)])]
                )


def _dark_house(e: Easel, right: float, away: float, tall: float) -> None:
    with e.beside(right, away, turn=e.yaw + e.build.choice((-22, 66))):
        if e.ground == "desert":
            skins = block(e, (0, 0, 0), (3.8, 3.6, tall), _unlit)[:4]
            if e.maybe():
                turned(e, arc(0, 1.5, 0, 89.9, 6), (0, 0, tall))
        else:
            skins = house(e, (3.8, 3.6, tall), _unlit, tiles, 0.85, False)
        for skin in () if e.says("shutters|shuttered") else skins:
            _windows(e, skin, tall)


def _dark_tower(e: Easel, right: float, away: float, tall: float, wide: float = 2.8) -> None:
    with e.beside(right, away, turn=e.yaw - 25):
        for skin in block(e, (0, 0, 0), (wide, wide, tall), _unlit)[:2]:
            _windows(e, skin, tall)
        if e.ground == "desert":
            turned(e, [*arc(0, wide / 2, 0, 75, 5), wide * 0.9j], (0, 0, tall))
        else:
            block(e, (0, 0, tall), (wide + 0.5, wide + 0.5, wide * 1.1), tiles, 0.02)


def lamp_quay(e: Easel) -> None:
    waterside(e, *e.spot(0, -4)[:2], 13)
    e.is_stormy = True
    with e.beside(0, 4, turn=e.yaw - 6):
        block(e, (0, 0, 0), (23, 8, 1.3), stones)
    belfry(e, 2.4, 10, 9)
    for right, tall in ((-8.4, 3.6), (8.6, 3.8), (-4.2, 4.8), (4.4, 4.2), (0, 5.2)):
        with e.beside(right, 5, 1.3, turn=e.yaw + 70):
            house(e, (3.8, 3.9, tall), _unlit, tiles, 0.7, False)
    posts = [e.spot(right, 1 - right / 10, 1.3) for right in (-10.6, -3.6, 3.6, 10.6)]
    for x, y, z in posts:
        pole(e, (x, y, z), (x, y, 5.8), 0.25)
    for a, b in pairwise(e.at(x, y, 6.2) for x, y, _ in posts):
        _lamps(e, slack(a, b, 0.2), 2)
        _lamps(e, [p + 2.3j * e.unit for p in slack(a + e.unit, b + e.unit, 0.1)], 2)
    for p in divide([-10, 10], 2):
        ripples(e, e.at(*e.spot(p.real, -2)), 1.3 * e.unit, 2.6 * e.unit, 1.6)
    boat(e, e.spot(-5, -9), 0.8)


def night_market(e: Easel) -> None:
    """Stalls, lit against the dark houses."""
    e.is_stormy = True
    _dark_tower(e, e.build.choice((-2.6, 2.6)), 11, 8.4, 2.3)
    for right, away, tall in (
        (-4.4, 6, 5.4),
        (4.4, 6, 5.4),
        (0, 5, 5),
        (-8.8, 0, 4.6),
        (8.8, 0, 4.6),
    ):
        _dark_house(e, right, away, e.about(tall))
    for a, b in pairwise(e.flat(points("-10.8,3.6 -3.6,5.8 3.6,5.8 10.8,3.6"))):
        _lamps(e, slack(a, b, 0.16), 3)
    for side in (-1, 1):
        _lamps(e, e.flat([side * 8 + 1.4j, side * 10 + 1.4j]), 1)
    for right, away in ((0, -3), (-5.2, -6), (5.2, -7)):
        with e.beside(right, away, turn=e.yaw - 14):
            e.shape([e.at(p.real, 0.4, p.imag) for p in box(-1.8, 0, 3.6, 2.6)])
            block(e, (0, -0.4, 0), (3.6, 1, 0.9))
            for x in (-1.8, 1.8):
                pole(e, (x, -1, 0), (x, -1, 2.4), 0.16)
            for x in (-1, 0, 1):
                turned(e, ".2,0 .34,.3 .15,.65", (x, -0.4, 0.9))
            hem, head = (-1.2, 2.3), (0.5, 3.1)
            if cloth := face(e, [(-2, *hem), (2, *hem), (2, *head), (-2, *head)]):
                for u in (0.45, 1.35, 2.25, 3.15):
                    e.black(cloth.on(box(u, 0, 0.42, cloth.height)))


def glowing_towers(e: Easel) -> None:
    e.is_stormy = True
    for right, away, tall in ((-2.4, 10, 12), (6.8, 7, 8.4), (-7, 6, 8.4), (2.4, 5, 10.4)):
        _dark_tower(e, right, away, tall, 3)
    for right, away in ((-9, -1), (9, -2), (-3.6, -3), (3.6, -4)):
        _dark_house(e, right, away, 3)


def lantern_town(e: Easel) -> None:
    """One tower, whose top story is a lantern."""
    _night(e, 15, 16)
    for side in (-1, 1):
        e.shape(e.flat([13.2j, side * 15 + 16j, side * 15.4 + 10.6j]), 0)
        e.lines([e.flat([13.2j, side * 12 + v * 1j]) for v in (11.2, 13.2, 15.4)], 0.3)
    skin = turned(e, "2.3,0 1.7,9.6", e.spot(0, 6), stones)
    opening(e, skin, 3, 7, 0.5, 1.3)
    with e.beside(0, 6, 9.6):
        turned(e, "1.7,0 2.7,.7")
        panes = turned(e, "2.2,0 2.2,3.2", (0, 0, 0.7))
        fire(e, (0, 0, 0.4), 2.4, 3)
        for share in (0.02, 0.3, 0.7, 0.98):
            e.line(panes.on([panes.width * share, panes.width * share + 3.2j]), 1)
        turned(e, "2.8,0 1,1.2 0,2.4", (0, 0, 3.9), tiles)
    street(e, (-7, 7, -3.4, 3.6), 2, 0.6, 3.4)
    town_wall(e)


def gorge_town(e: Easel) -> None:
    """So deep that the sun comes down in one shaft."""
    e.is_alone = e.is_stormy = True
    e.shape(depths := e.flat(points("-9,1 -9,15 -3,13 -1,11 2,13.6 9,15 9,1")), 0.5)
    e.shade([depths], DARK, 80)
    for side in (-1, 1):
        bluff = points("7.6,0 8.6,5 7,10 7.4,13 5.8,17 10,17.6 13,16 13.6,9 15,0")
        edge = e.flat([complex(p.real * side, p.imag) for p in bluff][::side])
        stone(e, edge, 0.5)
        e.shade([edge], DIM, 100, 3)
    for right in (-5.6, 6, -2):
        _dark_house(e, right, 4, e.about(6))
    e.shape(e.flat(points("-3.6,17 -1.4,17 4.6,5 0,5")), 0)
    e.lines([e.flat([x - 2.5 + 17j, x * 2 + 2.2 + 5j]) for x in (-1.1, -0.3, 0.5, 1.1)], 0.3)
    street(e, (2.2,), 1, tall=5.6)
    if e.says("walls?|walled"):
        with e.beside(-9, -4, turn=e.yaw - 4):
            opening(e, wall(e, (0, 0, 0), crenels(18, 3.2), least=DIM), 8, 0, 1.8, 2.3)


def arcade_town(e: Easel) -> None:
    """Down a street of lit arches, under awnings that go from side to side."""
    e.is_alone = True
    for half, up, foot in ((1.9, 3.5, 2), (3.1, 5.5, 1), (4.8, 8.4, -1)):
        size = half / 4.8
        for side in (-1, 1):
            with e.beside(side * (half + 3.2 * size), 0, foot, turn=e.yaw, size=size):
                tall = (up - foot) / size - 1 if size > 0.5 else 5.4
                front = house(e, (6.4, 2, tall), stones, tiles, 0.7, False)[0]
                for u in (1.7, 4.7):
                    opening(e, front, u, 0, 2.1, 4)
                    if tall > 7:
                        opening(e, front, u, 5.4, 0.9, 1.3, 0)
                    if front:
                        e.shape(front.on(ring(u + 2.8j, 0.34, 7)), 0)
        hem = [
            complex(half * (i / 8 - 1), up - size * (2.3 - (i / 8 - 1) ** 2 + i % 2 * 0.4))
            for i in range(17)
        ]
        e.black(e.flat(hem + smooth([half + up * 1j, (up - size * 1.2) * 1j, -half + up * 1j])))
    for side in (-1, 1):
        e.line(e.flat([side * 4.4 - 1.2j, side * 1.4 + 2j]), 0.4)
    barrel(e, e.spot(3, -3), 1.4)
