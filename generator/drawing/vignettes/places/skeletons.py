"""Great bones, with the part that tells whose they were."""

from generator.drawing.shapes import points, smooth
from generator.drawing.vignettes.buildings import keep
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import bell
from generator.drawing.vignettes.nature import hollow, mound, stone
from generator.drawing.vignettes.places.wonders import bones
from generator.drawing.vignettes.solids import limb


def _skull(e: Easel, outline: str, eye: complex) -> None:
    """From its left foot over to its right, weathered like a rock."""
    stone(e, e.flat(points(outline)), 0.7)
    hollow(e, e.flat([eye + p for p in points("-.6,-.5 -.8,.2 0,.6 .7,.2 .5,-.6")]))


def mammoth(e: Easel) -> None:
    with e.beside(-3.6, 1, size=0.9):
        bones(e)
        if e.says("tower"):
            keep(e, (1.6, 0, 6.4), 2.6, 3)
    for shift in (0.9 + 0.5j, 0):
        limb(
            e,
            e.flat([p + shift for p in smooth(points("5,2.2 6,-.6 10,-.2 11,3.4 9,5"))]),
            1,
            0.8,
            0.1,
        )
        if shift:
            _skull(e, "2,.6 1.4,3.4 2.2,5.6 3.8,6 5,4.6 5.4,2.6 6,.6", 3.6 + 3.2j)


def dragon_bones(e: Easel) -> None:
    wrist = -1 + 11j
    limb(e, e.flat([-1 + 4j, 1.6 + 7.4j]), 0.7, 0.5)
    limb(e, e.flat([1.6 + 7.4j, wrist]), 0.6, 0.45)
    for tip in (-11 + 9.6j, -10 + 6j, -6.6 + 4.4j):
        limb(e, e.flat(smooth([wrist, (wrist + tip) / 2 - 0.6 + 1.4j, tip])), 0.45, 0.1)
    with e.beside(-2.6, 1, size=0.8):
        bones(e)
    limb(e, e.flat(smooth(points("4.4,2.2 3.6,3.8 2,4.6"))), 0.7, 0.1)
    _skull(e, "3,-.4 3.2,2.4 5.6,2.9 7,1.6 10.2,1 10.4,-.4", 5.3 + 1.6j)
    e.line(e.flat([complex(6 + i * 0.4, 0.4 - i % 2 * 0.5) for i in range(11)]), 0.5)


def jaw_arch(e: Easel) -> None:
    mound(e, (0, 0, 0), 15, 1.4)
    for side in (-1, 1):
        jaw = smooth([complex(p.real * side, p.imag) for p in points("3.4,.7 4,5 2.6,9 -.5,11.6")])
        limb(e, e.flat(jaw), 1.5, 1.1, 0.4)
    for p in points("-1.9,7.6 0,9 1.9,7.6 -2.7,5.4 2.7,5.4") if e.says("bells") else ():
        e.line(e.flat([p + 1.2j, p]), 0.35)
        bell(e, e.flat([p])[0], 0.8)
