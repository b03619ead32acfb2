"""Towns that are no fortress. Each is laid out as the reader sees it: rightward, and away."""

from generator.drawing.shapes import Line, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, fence, house, steeple, wall
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import chimney, doorway
from generator.drawing.vignettes.nature import crag, mound
from generator.drawing.vignettes.plants import oak
from generator.drawing.vignettes.skyline import (
    backdrop,
    belfry,
    is_walled,
    outskirts,
    skyline,
    street,
)
from generator.drawing.vignettes.solids import beam, block, face, hoop, pole, turned, wheel
from generator.drawing.vignettes.surfaces import (
    boards,
    opening,
    planks,
    seams,
    stones,
    tiles,
    wicker,
    worn,
)
from generator.drawing.vignettes.terrain import bank, waterside

_HEATER = points("0,.8 -.7,.8 -.6,-.3 0,-1 .6,-.3 .7,.8")


def _stall(e: Easel, right: float, away: float) -> None:
    with e.beside(right, away, turn=e.build.uniform(0, 20)):
        e.black([e.at(x, 0, z) for x, z in ((-1.2, 0.8), (1.2, 0.8), (1.2, 2), (-1.2, 2))])
        block(e, (0, -0.3, 0), (2.6, 1, 0.8))
        if awning := face(
            e, [(-1.5, -1.2, 1.7), (1.5, -1.2, 1.7), (1.5, 0.5, 2.6), (-1.5, 0.5, 2.6)]
        ):
            for u in (0.45, 1.3, 2.15):
                e.black(awning.on(box(u, 0, 0.4, awning.height)))


def market(e: Easel) -> None:
    """An open town, with stalls in its square."""
    with e.placed(z=backdrop(e)):
        skyline(e)
        up = 1.1 * e.says("wagon wheels")
        street(e, (-6.4, 6.4, -2.2, 2.2), 7, up)
        for right in (-7.4, -5.2, -3.2, -1, 1.2, 3.2, 5.4, 7.4) if up else ():
            with e.beside(right, 4.6, 0.8, turn=e.yaw - 15):
                wheel(e, 0.8, 6, 0.2)
        street(e, (-8.6, 8.6), -1, up, 3.9)
        for right in (-9.8, -7.6, 7.4, 9.6) if up else ():
            with e.beside(right, -3, 1, turn=e.yaw - 15):
                wheel(e, 1, 6, 0.2)
        _stall(e, -3.2, -3)
        if e.maybe():
            _stall(e, 2.8, -4)
        else:
            turned(e, "1.3,0 1.3,.7", e.spot(2.4, -4), stones, 0.7)
            turned(e, ".25,0 .2,2 .5,2.4 0,3", e.spot(2.4, -4, 0.7))
    outskirts(e)


def twin_town(e: Easel) -> None:
    """The same on both sides of a line."""
    for side in (-1, 1):
        dice = e.build.getstate()
        steeple(e, e.spot(side * 4.2, 9), 2.2, 9)
        street(e, (side * 7.4,), 5)
        street(e, (side * 3.6,), 1, tall=3.2)
        turned(e, "1.1,0 1.1,.7", e.spot(side * 6.6, -5), stones, 0.7)
        e.build.setstate(dice)
    for side in (-1, 1):
        edge = [p + side * (0.3 - p.imag * 0.08) for p in points("-.8,-2.6 .3,-.8 -.2,.6 .2,1.8")]
        e.line(e.flat(smooth(edge, 1)), 0.4)


def warehouses(e: Easel) -> None:
    """Tall gables round a square, each with its loft doors and hoist."""
    for right, away, turn in ((-2.4, 8, 100), (2.4, 8, 100), (-7.2, 2, 110), (7.4, 1, 90)):
        with e.beside(right, away, turn=turn):
            tall = e.about(7, 0.14)
            side, _, gable = house(
                e, (4.4, 4, tall), e.build.choice((stones, boards)), tiles, 0.75, False
            )
            for v in (0, 2.7, 4.9):
                opening(e, gable, 2, v, 1.2, 1.5 if v else 2.1, 1)
                for skin, u in ((gable, 0.65), (gable, 3.35), (side, 1.2), (side, 3.2)):
                    opening(e, skin, u, v + 0.7, 0.45, 0.6, 0)
            beam(e, (-2.2, 0, tall + 1.2), (-4, 0, tall + 1.2), 0.28)
            e.line([e.at(-3.8, 0, tall + 1.2), e.at(-3.8, 0, tall - 2)], 0.5)
    if is_walled(e):
        with e.beside(-10.5, -5, turn=e.yaw - 4):
            opening(e, wall(e, (0, 0, 0), crenels(21, 3.4)), 10.5, 0, 2, 2.4)
    else:
        for right, away, up in ((-1.6, -2, 0), (0, -2, 0), (-0.8, -2, 1.1), (2.6, -3, 0)):
            block(e, e.spot(right, away, up), (1.3, 1.1, 1.1), planks)


def hill_town(e: Easel) -> None:
    mound(e, (0, 0, 0), 26, 8.6)
    belfry(e, 0.6, 2, 12)
    for up, rights in ((5.6, (-2.4, 2.6)), (2.8, (-5.4, 5.4, 0)), (-0.3, (-8.4, 8.4, -3, 3))):
        with e.placed(z=up, size=0.85):
            street(e, tuple(x / 0.85 for x in rights), -1, tall=2.8)


def cliff_town(e: Easel) -> None:
    """One street, which doubles back and forth up a rock face."""
    crag(e, "-11,0 -10,5 -8,8.6 -7,13 -2,14.4 4,13.6 7.6,12 8.4,7 10,4 11.4,0", ridge=0.86)
    levels = min(9, e.count("streets", e.build.randint(4, 5)))
    rise = 12.6 / levels
    for level in range(levels - 1, -1, -1):
        half, tilt = 8.6 - level * rise * 0.26, (-1) ** level * rise * 0.28j * bool(level)
        a, b = (side * (half + tilt) + level * rise * 1j - 0.6 for side in (-1, 1))
        e.shade([e.flat([a, b, b + rise * 0.7j, a + rise * 0.7j])], SHADE, 70, 2)
        for p in divide([b - 1, a + 1], 3.3)[::-1]:
            if e.maybe(0.85):
                _front(
                    e,
                    p + e.build.uniform(-0.5, 0.5),
                    e.about(0.3 + rise / 4, 0.25),
                    e.about(rise * 0.6, 0.3),
                )
        e.swell(e.flat([a, (a + b) / 2, b]), 0.4, 1.5, 0.5)


def _front(e: Easel, foot: complex, half: float, tall: float) -> None:
    """A house too small to be built in the round."""

    def on(outline: str) -> Line:
        return e.flat([foot + complex(p.real * half, p.imag * tall) for p in points(outline)])

    e.shape(on("-1,0 1.6,0 1.6,1 0,1.5 -1,1"), 0.55)
    e.shade([on(".8,0 1.6,0 1.6,1 .8,1")], SHADE, fray=0)
    e.black(on("-.1,1.52 1,1.5 1.85,.95 .8,.95"))
    e.black(on(e.build.choice(("-.4,0 .2,0 .2,.7 -.4,.7", "-.6,.4 0,.4 0,.8 -.6,.8"))))


def foundries(e: Easel) -> None:
    for right in (-7, -2.6, 3, 7):
        chimney(e, e.spot(right + e.about(0.5, 1), 9), e.about(9, 0.2), 1.3)
    street(e, (-5, 5.2, 0), 5)
    with e.beside(7, -2):
        opening(
            e, turned(e, "2.3,0 2.1,2 .9,4.4 .8,5.4", texture=stones, mouth=0.7), 3, 0, 1.4, 1.8
        )
    street(e, (-7.4, -1.4), -2, tall=2.8)


def pile_town(e: Easel) -> None:
    waterside(e, 0, 0, 11)
    with e.placed(turn=e.yaw - 8):
        for y in (0, -3):
            for p in divide([-9, 9], 1.3):
                pole(e, (p.real + y / 5, y, 0), (p.real + y / 5, y, 2.3), 0.42)
        block(e, (0, 0.6, 2.2), (20, 8, 0.4))
    belfry(e, e.about(1, 3), 4, 11)
    street(e, (-6.6, 6.6, -2.2, 2.2), 0, 2.6)


def dike_town(e: Easel) -> None:
    """Only its roofs show above the bank that keeps the water out."""
    waterside(e, 0, 0, 12.4)
    rim = bank(e, 9, 2)
    e.shape(inner := ring(e.at(z=2), 8.2 * e.unit, 18, e.sin), 0.5)
    e.shade([inner], DARK)
    with e.pen.within([*hoop(rim, 2.2), rim.at(rim.width + 2j) - 999j, rim.at(2j) - 999j]):
        belfry(e, 1, 3, 7.6)
        street(e, (-5.2, 5.2), 1, -0.4, 3)
        street(e, (-2.2, 2.4), -4.4, -0.8, 3)


def wind_towers(e: Easel) -> None:
    for right, away in ((-5, 8), (1.4, 9), (7, 6), (-7.6, 0), (4.6, -1), (-1.4, -2)):
        with e.beside(right, away):
            tall = e.about(3.4, 0.25)
            opening(e, block(e, (0, 0, 0), (4.4, 3.6, tall), worn)[0], 2.2, 0, 0.9, 1.8)
            for skin in block(e, (0.6, 0.4, tall), (1.7, 1.7, high := e.about(3.8, 0.25)))[:2]:
                for u in (0.35, 0.85, 1.35):
                    opening(e, skin, u, high - 1.9, 0.26, 1.6, 0)


def granaries(e: Easel) -> None:
    for right, away in ((-2.6, 8), (3, 8), (-6.6, 2), (6.6, 2), (0.2, 1)):
        with e.beside(right, away, size=e.about(1)):
            hive = turned(e, smooth(points("2.5,0 2.8,4 1.7,7.6 0,8.6"), 1), texture=wicker)
            opening(e, hive, 3.4, 5, 0.8, 1.2)
    for row in (1, 0) if e.says("shields") else ():
        for p in divide([-9 + row * 0.7, 9 - row * 0.7], 1.5):
            middle = p + (e.build.uniform(-0.2, 0.3) + row * 1.2) * 1j
            size = complex(e.about(1), e.build.uniform(-0.3, 0.3))
            is_round = e.maybe(0.35)
            form = ring(0, 0.8, 8)[:-1] if is_round else _HEATER
            e.shape(shield := e.flat([middle + it * size for it in form]), 0.55)
            if is_round:
                e.black(e.flat(ring(middle, 0.22, 4)))
            elif e.maybe(0.3):
                e.black(shield[:3])


def stock_town(e: Easel) -> None:
    """A few roofs among many pens."""
    with e.placed(size=0.8):
        skyline(e)
        street(e, (-6, 6.6, -2, 2.6), 10)
    with e.placed(turn=e.yaw - 12):
        for y, half in ((3, 8), (-2, 9.4), (-8, 9)):
            fence(e, complex(-half, y), complex(half, y))
        for x in (-8, -2.6, 3, 8):
            fence(e, complex(x, 3), complex(x, -8))


def tree_town(e: Easel) -> None:
    e.is_alone = True
    if e.is_sketch:
        e.line(e.flat([-11, 15.6j, 11]))
    else:
        oak(e, e.at(*e.spot(0, 2)), 14.6 * e.unit, 1.5)
    with e.placed(size=0.55):
        street(e, (-13, 13, -8, 8), 1)
        street(e, (-4.4, 4.4), -5, tall=3)


def barrow_town(e: Easel) -> None:
    belfry(e, 0, 12, 7.6)
    street(e, (-4, 3.6), 8)
    for right in (-7.6, 7.4):
        mound(e, e.spot(right, 1), 9, 3.8)
        doorway(e, e.spot(right - 0.4, 1), 1, 1.6, 0)
    street(e, (0,), -2)


def booths(e: Easel) -> None:
    """Low stone walls under canvas, round a crag."""
    crag(e, "-4,0 -3,4 -1.4,7.4 1.6,7.8 2.6,4.6 4.4,0", e.spot(0, 8))
    for right, away in ((-6.4, 6), (6.6, 6), (-7, -1.4), (7, -1.4), (0, -3)):
        with e.beside(right, away, turn=e.build.choice((0, 90))):
            for skin in house(e, (4, 3.2, 1.5), stones, seams, 0.7, False)[1:]:
                opening(e, skin, 1.6, 0, 0.9, 1.8, 0)
