"""Bad places in high country: a rocking slab, a double gibbet and a scoured hill."""

from generator.drawing.shapes import points
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, rubble
from generator.drawing.vignettes.props import barrel
from generator.drawing.vignettes.solids import block, slab, strap
from generator.drawing.vignettes.surfaces import worn


def _trunk(e: Easel, right: float, away: float, size: float, lean: float, turn: float) -> None:
    """Its lid is sprung, and its linen hangs out."""
    with e.beside(right, away, lean=lean, turn=turn, size=size):
        with e.placed(0, 0.55, 0.9, tip=12):
            lid = slab(e, points("-.95,0 .95,0 .95,.85 -.95,.85"), 0.25)
            for u in (-0.62, 0.62):
                strap(e, lid, u, u + 0.85j, 0.14)
        front = block(e, (0, 0, 0), (1.9, 1.1, 0.9))[0]
        e.black([e.at(x, y, 0.9) for x, y in ((-0.9, -0.5), (0.9, -0.5), (0.9, 0.6), (-0.9, 0.6))])
        for u in (0.3, 1.6):
            strap(e, front, u, u + 0.9j, 0.16)
        if front:
            e.shape(front.on(points(".5,.9 .7,1.3 1.2,1.2 1.3,.8 1.15,.25 .95,.45 .7,.35")), 0.5)


def slab_over_luggage(e: Easel) -> None:
    """One end is off its bed, and what slid from it lies in the gorge."""
    s = Side(e)
    e.is_alone = True
    s.gloom("-5,.6 -5,7.6 -2.6,7 -1.4,4.6 -.2,2.6 1.2,3.6 2.4,6.6 5,7.6 5,.6 0,1")
    s.black("-5,1 -5,7.4 -3.8,6.6 -3.2,3.6 -1.6,1.4 2,1.2 3.4,2.6 3.8,6 5,7 5,1", 0)
    crag(e, "-11.4,0 -10.4,4 -9.8,7.6 -7,8.4 -3.7,8.2 -4.2,6 -4.9,4.2 -4,0", ridge=0.66)
    crag(e, "4.4,0 4.6,3.4 3.6,6 2.8,8.7 5,8.9 9,7.8 9.8,4.4 11.4,0", ridge=0.6)
    with e.beside(0.4, -0.6, 9, turn=e.yaw - 22, lean=-11):
        edge = points("-6.6,0 -2,-.2 2,0 7,.15 7.4,.8 6.6,1.25 1,1.4 -3,1.2 -6.2,1")
        e.black([e.at(p.real, 0, p.imag - 0.35) for p in edge])
        slab(e, edge, 2.6, worn)
    crag(e, "-10,0 -9.4,2.6 -7.8,3.6 -6.6,2 -6,0", e.spot(0, -2))
    barrel(e, e.spot(0.3, -1), 1.2)
    _trunk(e, -2, -5.5, 1.2, -9, 8)
    _trunk(e, 2.6, -6.5, 1.15, 10, 8)
    for x, y, turn in ((-4.8, -6, 70), (-0.4, -6.4, 0)):
        with e.beside(x, y, turn=turn, lean=-8):
            block(e, (0, 0, 0), (1.5, 0.45, 0.14))
    rubble(e, *e.spot(6, -2.4)[:2], 1.5, 4, 1.2)
