"""Towns that are known by what fills their streets, or fences them in."""

from itertools import pairwise

from generator.drawing.shapes import arc, box, divide, points, smooth
from generator.drawing.vignettes.buildings import column, house, steps
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import plume
from generator.drawing.vignettes.props import bowl, stake
from generator.drawing.vignettes.skyline import belfry, street
from generator.drawing.vignettes.solids import block, slab, turned
from generator.drawing.vignettes.surfaces import (
    arched,
    boards,
    opening,
    stones,
    tiles,
    turf,
    worn,
)


def _sword(sword: Side) -> None:
    sword.mass("0,-3.4 .3,-2.8 .3,1.8 -.3,1.8 -.3,-2.8", 0.1, 0)
    sword.black("-1,1.7 1,1.7 1,2.05 .18,2.05 .18,3 -.18,3 -.18,2.05 -1,2.05", 0)
    sword.hole(3.15j, 0.34)


def dueling_ring(e: Easel) -> None:
    """Roped and sanded, before a courthouse that bears crossed swords."""
    e.horizon = 0.45
    street(e, (-8.4, 8.6), 7, tall=4.4)
    with e.beside(0, 8, turn=e.yaw - 10):
        floor = steps(e, (0, 0, 0), 11, 6, 3)
        hall = block(e, (0, 0.6, floor), (8.6, 3, 4.6), stones)[0]
        if hall:
            e.shade([hall.on(box(0, 0, 8.6, 4.6))], DARK)
        opening(e, hall, 4.3, 0, 1.6, 3.2)
        for x in (-3.8, -1.5, 1.5, 3.8):
            column(e, (x, -1.7, floor), 4.2)
        with e.placed(0, -2.3, floor + 4.45):
            gable = slab(e, points("-5,0 5,0 5,.6 0,3 -5,.6"), 4)
            e.shade([gable.on(points("-3.6,.6 3.6,.6 0,2.35"))], SHADE, 0)
            for slant in (0.7 + 0.55j, 0.7 - 0.55j):
                _sword(Side(e, 4.9j, -slant))
    with e.beside(0, -7):
        turned(e, "7.2,0 7,.4")
        grains = (e.at(e.any(-4.6, 4.6), e.any(-4.6, 4.6), 0.4) for _ in range(int(e.unit * 16)))
        e.lines([[p, p + 0.3] for p in grains], 0.45)
        posts = arc(0, 6.7, 15, 375, 12)
        for a, b in pairwise(posts):
            dip = (a + b) / 2
            spots = (e.spot(p.real, p.imag, z) for p, z in ((a, 1.7), (dip, 0.9), (b, 1.7)))
            e.line(smooth([e.at(*spot) for spot in spots]), 0.7)
            e.line(e.flat([0.3j, 1.9j], *e.spot(a.real, a.imag)), 1.5)


def fuming_town(e: Easel) -> None:
    """Tall houses, shuttered against the smoke of herb braziers."""
    e.is_stormy = True
    for right, tall in ((-10.0, 13.0), (-3.0, 16.0), (3.0, 15.0)):
        plume(e, e.at(*e.spot(right, 3, 1.6)), tall, 8)
    for right, away, tall in ((-5.8, 1, 7), (6, 1, 7.6), (-2, 0, 9.4), (2.1, -1, 8.2)):
        with e.beside(right, away, turn=e.yaw + 68):
            gable = house(e, (3.6, 3.6, tall), worn, tiles, 0.9, False)[2]
        opening(e, gable, 1.8, 0, 1, 1.9, 0)
        if gable:
            for story in range(1, int(tall / 2.3) + 1):
                e.shape(shutters := gable.on(box(1, story * 2.3 + 0.2, 1.6, 1.4)), 0.8)
                e.shade([shutters], SHADE, 0, 0)
                e.line(gable.on([1.8 + (story * 2.3 + v) * 1j for v in (0.2, 1.6)]), 0.9)
    for right, away, tall in ((-10, -3, 6), (9, -4, 10), (-3.6, -7, 3)):
        with e.beside(right, away):
            plume(e, e.at(z=2), tall, 2 + tall * 0.4)
            for x in (-1, 0.1, 1):
                e.line(e.flat([x, x * 0.4 + 1.2j]), 1)
            bowl(e, (0, 0, 1.1), 1.3)


def _rails(e: Easel, line: list[complex]) -> None:
    posts = [e.spot(p.real, p.imag) for p in divide(line, 2.2)]
    for z in (0.5, 1.05):
        e.line([e.at(x, y, z) for x, y, _ in posts], 0.45)
    for post in posts:
        e.line(e.flat([0, e.about(1.4) * 1j], *post), 0.95)


def penned_town(e: Easel) -> None:
    """A knot of houses at the hub of ring upon ring of stock pens."""
    e.horizon = 0.75
    for start in (0, 180):
        for radius in (17, 11):
            _rails(
                e, [complex(p.real, p.imag * 1.3) for p in arc(0, radius, start, start + 180, 16)]
            )
        for p in arc(0, 1, start + 20, start + 160, 4):
            _rails(e, [complex(p.real, p.imag * 1.3) * radius for radius in (7, 17)])
        if not start:
            belfry(e, 0.6, 3, 9)
            street(e, (-4, 4.2), 1, tall=4.4)
            street(e, (-1.8, 2), -4, tall=3)


def wicket_stockade(e: Easel) -> None:
    """Great logs that hide all but the roofs, with one low gate at the end of a worn path."""
    e.is_alone = True
    street(e, (-5, 5.4, 0), 4, 2.6, 5)
    for i in sorted(range(-9, 10), key=lambda i: -abs(i)):
        with e.beside(i * 1.14, i * i / 13 - 5, size=1.75):
            stake(e, 0, e.about(4.6, 0.05), 0, i > 4)
    for up in (3.6, 6):
        e.line([e.at(*e.spot(i * 1.2, i * i / 13 - 5, up)) for i in range(-9, 10)], 1.1)
    with e.beside(0, -5):
        e.shape(e.flat(arched(0, 0, 3.6, 2.7)), 0.9)
        e.black(e.flat(arched(0, 0, 2.2, 1.9)))
        for side in (-1, 1):
            e.line(e.flat(smooth([side, side * 1.4 + 0.8 - 0.6j, side * 2.6 - 1.6 - 1.6j])), 0.6)


def salvage_stockade(e: Easel) -> None:
    """Of old timbers, each a different shape, and all pocked with nail holes."""
    for right, away in ((-5, 5), (4.6, 6)):
        with e.beside(right, away, turn=e.yaw + 62):
            opening(e, house(e, (5, 5, 6), boards, turf, 0.55, False)[2], 2.5, 6, 1, 1.1, 0)
    heads = (
        "1,0 0,.3",
        "1,-.6 .5,.5 0,-.6",
        "1,0 .7,0 .7,-.6 .3,-.6 .3,0 0,0",
        "1,-.9 .6,.2 .4,-.3 0,.5",
    )
    talls = (4.6, 7.4, 3.8, 5.6, 4.2, 8.8, 5, 7, 4.4, 3.6, 6, 9.6, 4.8, 6.4)
    for i, tall in enumerate(talls):
        x = (i - 7) * 1.5 + (1 if i > 6 else -1) * 1.1
        wide, bow = (
            e.about(1.45, 0.16),
            {1: -1.2, 5: -0.5, 11: 1.6}.get(i, 0) + e.about(0.2, 1) - 0.2,
        )
        with e.beside(x, x * x / 36 - 4):
            head = [complex(p.real * wide + bow, p.imag + tall) for p in points(heads[i % 4])]
            knee = complex(bow * 0.15, tall * 0.55)
            timber = [0, wide, knee + wide, *head, knee]
            e.cast_flat(timber, 0, 0)
            Side(e).mass(timber, 0.32, 0)
            for nail in range(1, int(tall / 1.2)):
                v = nail * 1.2 + e.build.uniform(-0.3, 0.3)
                u = wide * e.build.uniform(0.25, 0.55) + bow * (v / tall) ** 3
                Side(e).hole(complex(u, v), 0.15)
    e.black(e.flat(box(-1.1, 0, 2.2, 3.2), *e.spot(0, -4)))
    with e.beside(0, -4):
        Side(e).mass("-2.2,3.1 2.2,3.3 2.3,4 -2,3.9", 0.25, 0)
