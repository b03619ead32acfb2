"""Towns that are known by what lies round them: barrows, gates, moss or stumps."""

from generator.drawing.shapes import divide, ring
from generator.drawing.vignettes.buildings import crenels, house, wall
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import plume
from generator.drawing.vignettes.plants import bush, ivy, tuft
from generator.drawing.vignettes.props import stake
from generator.drawing.vignettes.skyline import belfry, street, town_wall
from generator.drawing.vignettes.solids import block, turned
from generator.drawing.vignettes.surfaces import (
    arched,
    boards,
    opening,
    planks,
    stones,
)


def barrow_lap_town(e: Easel) -> None:
    """Two long barrows stretch out like legs, with the town between them."""
    with e.beside(0, 2, size=0.66):
        belfry(e, 0, 9)
        street(e, (-6, -2, 2, 6), 2)
        town_wall(e)
    for flip in (1, -1):
        side = Side(e, flip=flip)
        crest = side.on("3.6,-2 5.4,-.6 6.4,3.2 10,3 15,2 16.6,-1.6 19,-3.2", 2)
        e.shape([*crest, *side.on("12,-3.4")], e.is_sketch)
        e.swell(crest, 0.3, 1.2, 1.2, 0.3)
        e.shade([side.on("4.4,-2 7,.6 11,.4 15,-.2 18,-3.2 12,-3.4")], SHADE, -58 * flip, 3)
        for p in crest[5:-6:2] + side.on("7.6,1.4 9,.9 12.4,1.2 14,.7"):
            tuft(e, p, e.unit * 0.8)
        chimney(e, e.spot(10.4 * flip, 0, 2.2), 3.2, 1.4, is_lit=False)
        plume(e, e.at(*e.spot(10.4 * flip, 0, 6)), 4.6, 3.4)


def four_gate_town(e: Easel) -> None:
    """Three gates stand open to their roads. The fourth is walled up and overgrown."""
    belfry(e, -1, 12)
    street(e, (-7.4, -3.6, 3.4, 7.4), 7, tall=4.6)
    with e.placed(turn=e.yaw - 3):
        wall(e, (-11.4, 0, 0), crenels(22.8, 3.6))
    for i, right in enumerate((-9.3, -3.1, 3.1, 9.3)):
        with e.beside(right, -1.4 - 1.6 * (abs(right) < 5), turn=e.yaw - 8):
            front = block(e, (0, 0, 0), (4, 2, 5), stones)[0]
            wall(e, (-2.2, -1.2, 5), crenels(4.4, 1.3, 0.75))
            opening(e, front, 2, 0, 2.2, 3.6)
            if i < 3:
                for x in (-1.1, 1.1):
                    spread = right * 0.25 + x * 1.5
                    e.line([e.at(x, -1), e.at(x * 1.1, -4), e.at(spread, -9)], 0.5)
            elif front:
                e.shape(front.on(arched(2, 0, 2.2, 3.6)))
                for a, b in ((0.5 + 0.6j, 3.5 + 2.8j), (0.5 + 2.8j, 3.5 + 0.6j)):
                    e.line(front.on([a, b]), e.unit * 0.35)
                ivy(e, front.at(3.8), front.at(3.2 + 6j), 1.6)
                bush(e, front.at(4 - 0.5j), 1.7 * e.unit)


def _stump(e: Easel, right: float, away: float, size: float) -> None:
    with e.beside(right, away, size=size):
        tall = e.about(1.2, 0.25)
        turned(e, [1.5, 1.05 + 0.35j, 0.95 + tall * 1j], texture=boards)
        if e.shows(1, 5):
            e.lines([ring(e.at(z=tall), r * e.unit, 12, e.sin) for r in (0.25, 0.6)], 0.35)
            Side(e, tall * 1j).mass(".2,.2 .3,.8 .5,.4 .7,.7 .9,.05", 0, 0)
            for flip in (1, -1):
                Side(e, flip=flip).limb(".6,.3 1,-.2 1.8,-.45", 0.55, 0.12)


def stump_field_town(e: Easel) -> None:
    """A barred stockade, far back in a field of stumps."""
    e.horizon = 0.8
    with e.beside(0, 12, size=0.8):
        for right, tall in ((-6, 3.8), (-2, 5), (2.2, 4.2), (6.2, 3.6)):
            with e.beside(right, 4, turn=e.yaw - 110):
                house(e, (3.6, 3.4, tall), boards, planks)
        with e.placed(turn=e.yaw):
            for p in divide([-9, 9], 0.68):
                stake(e, p, e.about(3.4, 0.06), 0, False)
        gate = Side(e)
        gate.black("-2,0 -2,3.8 2,3.8 2,0", 0)
        for bar in ("-2.1,0 -2.1,4.6", "2.1,0 2.1,4.6", "-2.8,1.1 2.8,1.2", "-2.8,2.7 2.8,2.6"):
            gate.rib(bar, 0.55, 0.55)
    for away, size, rights in (
        (13, 0.4, (-12.6, -10.6, -8.8, 9, 11, 12.8)),
        (5, 0.55, (-11.6, -8, -4.4, 3.6, 7, 10.6)),
        (-4, 0.85, (-10.4, -5, 0.4, 5.4, 11)),
        (-15, 1.4, (-8, -1.6, 7.4)),
    ):
        for right in rights:
            _stump(e, right, away + e.build.uniform(-1.5, 1.5), size)
