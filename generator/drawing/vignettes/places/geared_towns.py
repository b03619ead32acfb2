"""Towns that are known by their wheels, ropes, posts and bells."""

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.buildings import house, steeple, townhouse
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.props import creel
from generator.drawing.vignettes.solids import beam, block, hoop, rope, turned, wheel
from generator.drawing.vignettes.surfaces import planks, stones, tiles, timbering


def market_shaft(e: Easel) -> None:
    """A headframe in the square, below rows of houses that step up a hill."""
    s = Side(e)
    s.mass("-12,0 -8,6 -3,10.6 3,10.6 8,6 12,0", 1)
    for up, rights in ((7.4, (-2.6, 2.6)), (4.2, (-6, 6)), (0.6, (-8, 8))):
        for right in rights:
            with e.beside(right, 0, up, turn=e.yaw - 14, size=0.62):
                block(e, (0, -0.4, -1.6), (9.4, 4, 1.6), stones)
                house(e, (8, 3, 2.4), stones)
    with e.beside(0, -7, turn=e.yaw - 14):
        turned(e, "4.6,0 4.6,.9", texture=stones, mouth=0.86)
        with e.placed(0, 0, 7):
            e.shape(e.flat(ring(0, 2.2, 16)), 0)
            wheel(e, 2.1, 8)
        for side in (-1, 1):
            beam(e, (side * 4, -0.6, 0.8), (side * 0.3, -0.6, 7), 0.6)
        beam(e, (-2, -0.8, 4.4), (2, -0.8, 4.4), 0.5)
        rope(e, e.flat([4.4j, 2.8j]))
        e.line(e.flat([-0.8 + 2j, 3j, 0.8 + 2j]), 0.7)
        creel(e, (0, 0, 0.9), 0.6)


def _land_ship(e: Easel) -> None:
    s = Side(e)
    s.limb("0,2 0,12", 0.34, 0.2)
    e.lines([s.on("-4,3.2 0,11.6 5.6,3.8")], 0.4)
    sail = smooth(points("2.6,10.8 4.4,8 3,4.6")) + smooth(points("-2.6,4.4 -1,7.6 -2.4,10.4"))
    s.mass(sail, 0.5, 0)
    for x in (-1.3, 0.8):
        left, right = (smooth([u + 10.5j, u + 1.6 + 7.8j, u + 4.5j]) for u in (x, x + 1))
        e.shade([s.on(left + right[::-1])], DARK)
    s.limb("-2.9,10.4 3.1,10.9", 0.25, 0.25)
    s.black("0,12 2.4,11.8 0,11.3", 0)
    s.mass("-4.2,3.6 -2.6,3.4 -2.4,2.8 2.6,2.8 5.6,3.9 3.6,1.2 -3.6,1.2", 0.35, 0)
    e.lines([s.on([y * 1j - 3.8, y * 1j + 2.6, y * 1.3j + 4.4]) for y in (1.8, 2.3)], 0.4)
    for x in (-2.3, 2.4):
        with e.placed(x, -0.5, 1.2):
            wheel(e, 1.35, 8)


def sail_wagon_street(e: Easel) -> None:
    for right, away in ((-7.6, 12), (8.4, 14)):
        with e.beside(right, away, turn=e.yaw - 10, size=0.7):
            _land_ship(e)
    for right, away in ((-5.6, 8), (6.6, 8), (-8.6, 3), (10, 3), (-11, -2)):
        townhouse(e, right, away, tall=2.8)
    for y in (-1.2, -1.8):
        Side(e).stroke([y * 1j - 9, y * 1j - 4 - 0.2j, y * 1j + 2], 0.1)
    with e.beside(0, -7, turn=e.yaw - 10, size=1.1):
        e.cast_flat([4, 1j], 0, 0)
        _land_ship(e)


def great_windlass_town(e: Easel) -> None:
    s = Side(e)
    steeple(e, e.spot(-9.6, 6), 1.7, 5.6)
    steeple(e, e.spot(10.4, 6), 1.7, 4.6)
    with e.placed(turn=e.yaw - 16):
        turned(e, "4.2,0 4.2,1.2", texture=stones, mouth=0.85)
        for x in (-5, 5):
            for y in (2.4, -2.4):
                beam(e, (x, y, 0), (x, 0, 10.4), 0.9)
            if x < 0:
                s.limb("-7.6,9.8 0,9.8", 0.7, 0.7)
                s.mass("-4,8 -4.3,9.8 -4,11.6 3.8,11.6 4.1,9.8 3.8,8", 0.7, 0)
                for i in range(8):
                    rope(
                        e, s.on([i * 0.6 + p for p in points("-2,11.7 -2.5,9.8 -2.1,7.9")], 2), 0.5
                    )
        s.limb("4,9.8 7,9.8", 0.7, 0.7)
        s.limb("7,10.2 7.3,7", 0.7, 0.6)
        s.limb("7.1,7.2 9.6,7.2", 0.7, 0.6)
        rope(e, s.on("0,8 0,5.2"), 0.45)
        e.line(s.on(arc(3.9j, 1.4, 0, 180)), 1.1)
        pail = turned(e, "1.1,0 1.45,2.1", (0, 0, 1.9), mouth=0.85)
        for v in (0.4, 1.5):
            e.line(hoop(pail, v), 1)
    for right, away in ((-7, 0), (7.6, 0), (-9.6, -3), (10, -3), (-7, -6), (6.6, -6), (-4.4, -8)):
        with e.beside(right, away, size=0.58):
            townhouse(e, 0, 0, tall=e.about(4.6))


def _wagon_house(e: Easel) -> None:
    e.cast_flat([3.4, 3j], 0, 0)
    for x in (-2.0, 2.0):
        with e.placed(x, 1.8, 1.5):
            wheel(e, 1.5, 6)
    beam(e, (-3, 0, 1.7), (-5.6, 0, 0.1), 0.3)
    block(e, (0, 0, 1.7), (6.2, 3.8, 0.45), planks)
    with e.placed(0, 0, 2.15, turn=-90):
        house(e, (3.4, 4.8, 3.6), timbering, tiles, 0.62)
    for x in (-2.2, 2.2):
        with e.placed(x, -2.3, 1.4):
            e.shape([e.at(p.real, 0, p.imag) for p in ring(0, 1.5, 14)], 0)
            wheel(e, 1.5, 8)


def wagon_house_ring(e: Easel) -> None:
    for right, away, size in (
        (-4, 18, 0.55),
        (0.4, 20, 0.55),
        (4.8, 18, 0.55),
        (-9.6, 10, 0.65),
        (10, 10, 0.65),
        (-5.4, -3, 1.05),
        (5.6, -4, 1.1),
    ):
        with e.beside(right, away, turn=e.yaw - 18, size=size):
            _wagon_house(e)
