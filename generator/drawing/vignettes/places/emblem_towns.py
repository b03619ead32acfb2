"""Towns that are known by what they hang up, fly or set on a pole."""

import cmath

from generator.drawing.shapes import arc, divide, points
from generator.drawing.vignettes.buildings import crenels, house, wall
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import smoke
from generator.drawing.vignettes.props import barrel
from generator.drawing.vignettes.skyline import street, town_wall
from generator.drawing.vignettes.solids import slack, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    boards,
    opening,
    stones,
    tiles,
    turf,
)


def _shield_back(side: Side) -> None:
    """Its boards and arm strap are outward."""
    e = side.e
    outline = points("-1,1 -1,1 0,1.15 1,1 1,1 1,-.1 .6,-.9 0,-1.35 0,-1.35 -.6,-.9 -1,-.1")
    e.line(side.on("-.6,1 0,1.6 .6,1"), 0.9)
    side.black([p * 1.12 + 0.06 - 0.04j for p in outline])
    side.mass(outline, 0.1)
    e.line([*(rim := side.loop([p * 0.84 for p in outline])), rim[0]], 0.4)
    e.lines([side.on([x + 0.88j, x - (1 - abs(x)) * 1.1j]) for x in (-0.55, -0.15, 0.2, 0.55)], 0.3)
    side.black("-.7,.55 -.5,.75 .05,.3 .55,-.35 .35,-.5 -.05,.05", 0)


def turned_shield_halls(e: Easel) -> None:
    """Turf halls gable on, each with the back of a great shield over its door."""
    for right, away, size in ((-7.6, 5, 0.8), (7.4, 5, 0.8), (-0.4, -3, 1.1)):
        with e.beside(right, away, turn=e.yaw - 103, size=size):
            gable = house(e, (8, 7, 3.4), boards, turf, 0.7, is_home=False)[1]
            opening(e, gable, 3.5, 0, 1.5, 2.2, 0)
            with e.placed(4.4):
                for flip in (1, -1):
                    Side(e, flip=flip).limb("-3.9,3 .5,9 1.2,9.5 1.1,10.1", 0.45, 0.4, 0.2)
                _shield_back(Side(e, 4.6j, 1.45))
    for right, away in ((-6.4, -7), (-5.2, -8), (5.6, -6), (7, -7)):
        barrel(e, e.spot(right, away), 1.4)


def _kite(e: Easel, at: complex, size: float) -> None:
    side = Side(e, at, cmath.rect(size, e.build.uniform(-0.45, -0.1)))
    e.line(slack(side.on("0,0")[0], e.flat([at.real * 0.45 - 1.5 + 4j])[0], 0.08), 0.3)
    if size > 0.6:
        seat = Side(e, at + complex(0.7, -2.7) * size, size)
        e.line([seat.on("-.25,0")[0], side.on(".6,0")[0], seat.on(".25,0")[0]], 0.45)
        e.shade([seat.mass("-.32,0 .32,0 .24,-.5 -.24,-.5", 0, 0)], DARK)
    side.mass("0,1.2 1.3,.3 0,-1.7 -1.3,.3", 0, 0)
    side.black("0,1.2 1.3,.3 0,.3", 0)
    side.black("0,-1.7 -1.3,.3 0,.3", 0)
    side.stroke("0,-1.7 -.3,-2.2 -.9,-2 -1.2,-2.6 -1.8,-2.5", 0.1)


def kite_town(e: Easel) -> None:
    """A sky full of kites over the walls, the nearest with a basket slung under each."""
    for at in points("-13,8 -9,17.4 -3.6,10.4 -.6,18.6 5,10.6 8,18.4 13.4,9 14,17 -14,16.4 9,8"):
        _kite(e, at, e.about(0.48))
    for at, size in (
        (-10.4 + 12.6j, 1.5),
        (10.4 + 13.6j, 1.6),
        (-4.8 + 16j, 1.3),
        (2.6 + 15j, 1.9),
    ):
        _kite(e, at, size)
    with e.placed(size=0.74):
        street(e, (-6.4, -2.2, 2.2, 6.4), 2)
        town_wall(e)


def _glazed_gable(e: Easel, gable: Skin, eave: float) -> None:
    wide = gable.width
    glass = gable.on([0.3 + 2.4j, wide - 0.3 + 2.4j, wide - 0.3 + eave * 1j])
    glass += gable.on([wide / 2 + (gable.height - 0.5) * 1j, 0.3 + eave * 1j])
    e.black(glass)
    if e.is_sketch:
        return
    with e.pen.within(glass):
        for foot in divide([-9, wide + 9], max(0.8, 3.2 / e.unit)):
            for slant in (-6, 6):
                e.pen.line(gable.on([foot, foot + slant + 9j]), 0.55, color="paper")
        e.pen.line(gable.on([3j, wide + 7j]), e.unit * 0.6, color="paper")


def glasshouse_town(e: Easel) -> None:
    """Furnace cones smoke behind gables of leaded glass."""
    for right, tall in ((-8.6, 11.4), (8.6, 10.4)):
        turned(e, [3.8, 2.3 + tall * 0.5j, 0.9 + tall * 1j], e.spot(right, 8), stones, 0.75)
        smoke(e, e.at(*e.spot(right, 8, tall + 0.3)), 5, 1.1)
    for right, tall in ((-5, 4.6), (0, 6.2), (5, 4.6)):
        with e.beside(right, 1, turn=e.yaw - 98):
            if gable := house(e, (3.4, 4.4, tall), stones, tiles, 0.85, is_home=False)[1]:
                _glazed_gable(e, gable, tall)
    with e.placed(turn=e.yaw - 3):
        opening(e, wall(e, (-12, -4, 0), crenels(24, 3.2)), 12, 0, 1.9, 2.3)
    for at, size in ((0.8 + 7j, 2), (-6 + 5.6j, 1.7), (5.8 + 4.8j, 1.5)):
        star = [p * (0.22 if i % 2 else size) for i, p in enumerate(arc(0, 1, 0, 315, 7))]
        e.shape(e.flat([at + p * (1.5 if i % 2 else 1) for i, p in enumerate(star)]), 0.5)
