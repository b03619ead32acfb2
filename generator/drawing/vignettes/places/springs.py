"""Wells, troughs and hot pools, each by what lies beside it."""

from generator.drawing.shapes import arc, box, ring
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, pond, smoke
from generator.drawing.vignettes.places.oddities import wellhead
from generator.drawing.vignettes.plants import ivy
from generator.drawing.vignettes.solids import block, rope
from generator.drawing.vignettes.surfaces import stones, worn
from generator.drawing.vignettes.terrain import dune


def footing_well(e: Easel) -> None:
    """Beside the lowest course of a house."""
    with e.beside(7, 5):
        for x, y, wide, deep, tall in (
            *((-2, 3, 4, 0.8, 2.2), (2, 3, 4, 0.8, 1.2), (-3.6, 0, 0.8, 5.2, 1)),
            *((3.6, 0.4, 0.8, 4.4, 0.7), (-2.6, -3, 2.8, 0.8, 0.9), (2.6, -3, 2.8, 0.8, 0.6)),
        ):
            block(e, (x, y, 0), (wide, deep, tall), stones)
    with e.beside(-2.4, size=0.85):
        wellhead(e)
    for x in (-5.2, -4.4, 0.6, 1.6, 11.4):
        foot, top = e.flat([x - 0.6j, x + 0.2 + e.about(1.6, 0.3) * 1j])
        e.line([foot, top], 0.45)
        ivy(e, foot, top, 0.8)


def bitten_well(e: Easel) -> None:
    """Something has had a mouthful of its bucket."""
    wellhead(e)
    s = Side(e, 5.6 - 1.6j)
    e.cast_flat([1.2, 2j], *e.spot(5.6, -6)[:2])
    rope(e, s.on("-1.3,2 -2.2,.2 -3.4,.4 -4.6,-.1", 2), 0.14)
    s.gloom("-1.4,2.4 -.6,2.9 1,2.9 1.4,2.3 1.2,.6 -1,.6")
    pail = s.mass(
        "-1.1,0 -1.4,2.5 -.5,2.2 -.5,1.7 -.15,1.7 -.05,1.2 .3,1.35 .6,.95 .8,1.4 1.15,1.3 "
        "1.35,2.2 1.1,0 0,-.25",
        0.3,
        0,
    )
    if not e.is_sketch:
        with e.pen.within(pail):
            e.lines([s.on([x - 0.3j, x * 1.25 + 2.5j]) for x in (-0.7, -0.25, 0.2, 0.65)], 0.4)
            for v in (0.5j, 1.9j):
                e.line(s.on([v - 1.4, v - 0.35j, v + 1.4], 2), 1.1)


def crutch_trough(e: Easel) -> None:
    s, e.is_alone = Side(e), True
    crag(e, "-3,0 -2.6,3.6 -.6,5.4 1.6,4.4 2.6,0", e.spot(-6, 4))
    with e.beside(-1.4, turn=e.yaw - 14):
        block(e, (0, 0, 0), (11, 3.6, 2.2), worn, 1.04)
        e.shape(water := [e.at(p.real, p.imag, 2.2) for p in box(-5.1, -1.2, 10.2, 2.4)], 0.8)
        e.shade([water], SHADE, 0, 0)
    s.hole(-5.8 + 4.6j, 0.45)
    s.rib("-5.8,4.6 -4.9,4.4 -4.6,2.4", 0.25, 0.4)
    e.cast_flat([2, 3j], *e.spot(4, -4)[:2])
    for foot, tip in (
        *((5.8 - 1j, 4.3 + 5j), (3.4 - 1.5j, -0.2 + 4.6j)),
        *((5 - 1.3j, 2.6 + 5.7j), (4.2 - 1.6j, 1.2 + 4.2j)),
    ):
        stick = s.moved(foot, (tip - foot) / 7j)
        stick.rib("0,5.4 .6,6.1 .65,7", 0.34, 0.3)
        stick.rib("0,0 .12,2 -.1,4 0,5.6 -.55,6.2 -.6,7", 0.3, 0.42, 0.34)
        e.line(stick.on("-.22,5.2 .22,5.3 -.22,4.9 .22,5"), 0.6)


def cup_pool(e: Easel) -> None:
    """It steams among the drifts, beside a hollowed stone."""
    e.is_alone = True
    dune(e, -5, 6, 11, 2.6)
    dune(e, 4, 7, 12, 2)
    pond(e, *e.spot(-2)[:2], 5.6, 0.3)
    for x in (-5, -3.4, -1.6, 0.4):
        smoke(e, e.flat([complex(x, e.about(0.3, 2))])[0], e.about(7, 0.3), 0.8)
    s = Side(e, 6 - 1.2j)
    e.cast_flat([3, 1j], *e.spot(6, -4.4)[:2])
    s.rock("-3.2,0 -3,1.4 -1.6,2.2 1.6,2.3 3.2,1.5 3.3,0", 0.8)
    e.shape(cup := s.on(ring(-0.2 + 1.5j, 1.7, 14, 0.3)), 0.7)
    e.shade([cup], SHADE, 20)
    s.stroke([complex(p.real - 0.2, 1.45 + p.imag * 0.3) for p in arc(0, 1.7, 20, 190)], 0.25)
