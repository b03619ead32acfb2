"""Towns with no wall, each known by the way its houses are built."""

from generator.drawing.shapes import points
from generator.drawing.vignettes.buildings import house, steeple
from generator.drawing.vignettes.easel import DIM, Easel, Spot
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side, rounded
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.plants import reeds
from generator.drawing.vignettes.skyline import street
from generator.drawing.vignettes.solids import block, limb, pole, rope, slack
from generator.drawing.vignettes.surfaces import (
    Skin,
    boards,
    opening,
    stones,
    tiles,
    turf,
)
from generator.drawing.vignettes.terrain import waterside

_SHIELD = points("-1,1 1,1 1,0 .6,-.8 0,-1.3 -.6,-.8 -1,0")


def sunken_town(e: Easel) -> None:
    """Houses that stand on the roofs of drowned ones."""
    waterside(e, 0, 0, 13)
    for right, away, lean in ((0, 7, 2), (-7, 1, -3), (7, 0, 4)):
        with e.beside(right, away, turn=e.yaw - 28, lean=lean):
            house(e, (5.4, 5.6, 0.5), stones, tiles, 0.55, False)
            for x in (-2.2, 0, 2.2):
                pole(e, (x, -2.2, 1.1), (x, -1.9, 3.6), 0.28)
            block(e, (0, 0, 3.5), (5.4, 4.2, 0.3))
            with e.placed(z=3.8, turn=90 * (right != -7)):
                house(e, (3.6, 3.6, e.about(3.6, 0.2)))
    for right, away in ((-10, -8), (-3, -9), (4, -10)):
        ripples(e, e.at(*e.spot(right, away)), 2.6 * e.unit, e.unit, 1.2)
        chimney(e, e.spot(right, away), 2, 1.1, False)
    rope(e, slack(e.at(*e.spot(-3, -9, 1.4)), e.at(*e.spot(4, -10, 1.4)), 0.2), 0.14)


def shield_halls(e: Easel) -> None:
    """Long halls under turf, each with a shield on its gable."""
    for right, away in ((-3.6, 12), (5.4, 11), (-7.6, 0), (8.4, -1), (0.4, -3)):
        with e.beside(right, away, turn=e.yaw + 58):
            gable = house(e, (7, 5, 2.4), boards, turf, 0.7, False)[2]
        if gable:
            _hall_front(e, gable)


def _hall_front(e: Easel, gable: Skin) -> None:
    opening(e, gable, 2.5, 0, 1.2, 1.8, 0)
    peak = 2.5 + gable.height * 1j
    for side in (-1, 1):
        limb(e, gable.on([2.5 + side * 2.9 + 1.9j, peak - side * 0.9 + 1.2j]), 0.36, 0.26)
    e.shape(shield := gable.on([2.5 + 3.2j + p for p in _SHIELD]), 1)
    # Hung face inward, it shows its strap and not its paint.
    e.shade([shield], DIM, 90, 0)
    e.line(gable.on([1.7 + 3.9j, 3.1 + 2.7j]), 1.4)


def floating_town(e: Easel) -> None:
    """On islets that are roped to each other."""
    waterside(e, 0, 2, 14)
    islets: list[Spot] = [
        e.spot(-3.6, 15),
        e.spot(5, 13),
        e.spot(-9, -2),
        e.spot(9.4, -3),
        e.spot(0, -9),
    ]
    for i, at in enumerate(islets):
        with e.placed(*at, size=0.8 if i < 2 else 0.95):
            ripples(e, e.at(), 8 * e.unit, 1.2 * e.unit, 1.4)
            sod = Side(e).loop("-4,0 -3.4,1.1 -1,1.5 3,1.3 4.1,.1 2.6,-.3 1.4,-.8 -.6,-.4 -2.4,-.7")
            rounded(e, e.pen.roughen(sod, 0.25, 1), 0.7 * e.unit)
            if i == 1:
                steeple(e, e.spot(1.4, 1, 1), 1.8, 6.6)
            street(e, (0,), 0.4, 1, 3.4)
            for side in (-1, 1):
                reeds(e, e.at(*e.spot(side * 2.2, -1)), 0 if e.is_sketch else 1.7 * e.unit)
                pole(e, e.spot(side * 3.1, 0, 0.8), e.spot(side * 3.1, 0, 2.4), 0.36)
    for a, b in (((-6, -2, 2), (-3, -9, 2)), ((3, -9, 2), (6.4, -3, 2))):
        rope(e, slack(e.at(*e.spot(*a)), e.at(*e.spot(*b)), 0.35), 0.3)
