"""A statue that the sand has worn blunt and half buried."""

from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.terrain import dune


def _remains(s: Side) -> None:
    """Ribs and a long bone, standing out of a drift."""
    s.e.shade([s.on("-1.8,0 -1.2,.9 1.2,.6 2.6,0")], SHADE, 0)
    for i in range(5):
        x, tall = i * 0.62 - 1.6, 1.7 - abs(i - 1.2) * 0.25
        s.rib([x, complex(x - 0.4, tall * 0.7), complex(x + 0.5, tall)], 0.3, 0.26, 0.1)
    s.leg("1.4,-.2 3,.6", 0.24)
    s.e.shape(s.on("-2.6,-.2 -1,.3 .6,0 2,.1 3.4,-.3 0,-.6", 1), 0)
    s.stroke("-2.6,-.2 -1,.3 .6,0 2,.1 3.4,-.3", 0.1)


def sphinx(e: Easel) -> None:
    """A headdress with no face in it and two paws, out of the sand."""
    s = Side(e)
    e.cast_flat([7, 6j], 0, 0)
    s.mass("1,0 1,5 5,4.4 8,5 10.4,3.6 10.8,0", 1.3)
    s.mass("-3.8,0 -3.6,5.6 3.6,5.6 3.9,0", 1.4)
    cloth = s.mass(
        "-2.6,3 -2.8,5.6 -4.4,6.2 -3.4,9.2 -2,11 0,11.5 2,11 3.4,9.2 4.4,6.2 2.6,5.6 2.2,3 1,3 "
        ".9,5.6 -1.3,5.6 -1.4,3",
        0.7,
        0,
    )
    if not e.is_sketch:
        with e.pen.within(cloth):
            for i in range(10):
                z = 3.4 + i * 0.8
                e.swell(s.on([z * 1j - 5, (z + 0.4) * 1j, z * 1j + 5], 1), *[e.unit * 0.2] * 2)
    s.black("-1.8,9 -2.2,6 -1,5.4 1.2,5.4 2.2,6 1.7,9", 0)
    s.mass("-.6,6 -.7,4.4 .3,4.4 .2,6", 0.25, 0)
    s.mass("-1.8,9.8 -1.8,7.2 -1,5.6 .6,5.6 1.4,7.2 1.5,9.8", 0.6)
    s.mass("-2,9.2 -1.8,9.9 1.6,9.9 1.8,9.2 0,9.4", 0.1, 0)
    for at in (-3.6 - 0.4j, 1.4 - 1j):
        paw = s.moved(at)
        paw.mass("-3,-.2 -3,1.5 -1,2 1,3.2 2.4,2.6 2.4,.6 .6,-.3", 0.7)
        for x in (-2.2, -1.3, -0.4):
            paw.stroke([x - 0.1j, x - 0.1 + 0.7j, x + 0.3 + 1.2j], 0.16)
    dune(e, 8, -1, 9, 1.6)
    for at, size in ((-7.8 - 0.3j, 0.6), (-10 - 1.8j, 0.9), (-13 - 3.6j, 1.25)):
        _remains(s.moved(at, size))
