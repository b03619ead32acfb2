"""Villages of the hills, each with its own custom."""

from generator.drawing.shapes import box, points, smooth
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, plume
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.surfaces import arched


def smoking_hillside(e: Easel) -> None:
    """Doors and windows in one green hill, which smokes without a chimney."""
    mound(e, (0, 0, 0), 25, 8.4)
    e.line(e.flat(smooth(points("0,-1.4 -2.6,.4 -1.4,2.4 -3.4,3.4 -1.6,4.2"))), 0.5)
    for at, size in ((-1.2 + 4.4j, 0.8), (-6.2 + 0.2j, 1.1), (2.8 - 0.2j, 1.3)):
        home = Side(e, at, size)
        home.black("-2.7,0 -2,2.3 0,3 2,2.3 2.7,0")
        home.mass("-2.4,0 -2.4,0 -1.8,1.9 0,2.5 1.8,1.9 2.4,0 2.4,0", 0)
        e.lines(
            [home.on([complex(-x, y), complex(x, y)]) for x, y in ((2.2, 0.4), (1.6, 1.7))], 0.3
        )
        home.black(arched(-0.6, 0, 1.1, 1.9), 0)
        home.black(box(0.8, 0.75, 0.6, 0.6), 0)
        for p in home.on(smooth(points("-2.5,.8 -2,2.3 0,3 2,2.3 2.5,.8"))):
            tuft(e, p, home.unit * 0.5, 3)
    for vent in e.flat(points("-6.6,4.4 -2.4,8 2.6,7.4 6,4.6")):
        plume(e, vent, 4.2, 2.6)
        tuft(e, vent + 0.3j * e.unit, e.unit * 0.9, 6)
