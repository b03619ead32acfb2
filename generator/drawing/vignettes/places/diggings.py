"""Pits, by what stands on the brink."""

from itertools import pairwise

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag
from generator.drawing.vignettes.solids import beam, turned, wheel
from generator.drawing.vignettes.surfaces import boards
from generator.drawing.vignettes.terrain import bank, waterside


def _sink(e: Easel, middle: complex, radius: float, squash: float = 0.33) -> None:
    """A hole whose far wall goes down into the dark."""
    lip = [middle + p * e.about(1, 0.07) for p in ring(0, radius, 14, squash)[:-1]]
    edge = e.pen.roughen(e.flat([*lip, lip[0]]), 0.14, 1)
    e.shape(edge, 0.9)
    if not e.is_sketch:
        deep = radius * squash * e.unit * 1j
        with e.pen.within(edge):
            e.shade([edge], SHADE, 88)
            e.shade([[p + deep * 0.55 for p in edge]], DARK, 20)
            e.black([p + deep * e.any(1, 1.25) for p in edge])


def tusk_pits(e: Easel) -> None:
    e.horizon = 0.7
    _sink(e, -2 + 4.4j, 2.6)
    _sink(e, -5 + 0.8j, 4.4)
    e.cast_flat([4, 4j], *e.spot(4.6)[:2])
    for row in range(5):
        for x in (0.7, 0):
            s = Side(e, complex(4.4 + x, row * 0.75 + x * 0.5), e.about(1, 0.08), 1)
            tusk = points("-3.6,.4 -1,-.3 2.4,0 4.2,2")
            s.limb([complex(p.real * (-1) ** row, p.imag) for p in tusk], 0.85, 0.75, 0.08)
    Side(e).limb("-2,-1.6 .6,-2.4 3.4,-2 4.6,-.6", 0.9, 0.8, 0.08)


def stitched_glacier(e: Easel) -> None:
    e.horizon, e.is_alone, s = 0.6, True, Side(e)
    crag(e, "-7,0 -4,5 -1,7.4 1,5 5,2 6,0", e.spot(-7, 6))
    crag(e, "-6,0 -4,2.6 -1,5 1,7 3.6,4 6,0", e.spot(7.6, 6))
    bank = points("-11,0 -9,2.6 -4,4 -1.6,6.4 -2.4,8.4")
    banks = [smooth([complex(p.real * side, p.imag) for p in bank]) for side in (1, -1)]
    e.shape(s.on(banks[0] + banks[1][::-1] + [-2j]), 0)
    for edge in banks:
        e.line(e.pen.roughen(s.on(edge), 0.15, 1), 0.7)
    for x in sorted(range(-10, 11, 2), key=lambda x: -abs(x)):
        serac = s.moved(complex(x, x * x * 0.014 - 3.6), e.about(1.15, 0.2))
        serac.rock("-1.1,0 -.9,1.5 -.2,2.1 .8,1.7 1.1,0", 0.5)
    for seam in (
        "-3,1.8 -6,1.6 -9.6,.4",
        "3,1.8 6,2 9.6,.4",
        "-1.6,1.2 -2.6,0 -4.4,-1",
        "1.6,1.2 3,0 4,-1",
        "0,3 .6,4.6 0,6.4",
    ):
        line = divide(points(seam), 1.1)
        s.stroke(line, 0.2)
        for a, b in pairwise(line[1:]):
            across = (b - a) / abs(b - a) * 0.5j
            e.line(s.on([a - across, a + across]), 0.7)
    _sink(e, 2.2j, 3.6, 0.4)


def diked_pit(e: Easel) -> None:
    e.horizon = 0.6
    waterside(e, 0, 0, 11)
    bank(e, 7.4, 1.5)
    _sink(e, 1.45j, 6, 0.21)
    with e.beside(5.6, 2.6, 4.3, turn=e.yaw - 20):
        beam(e, (0, 0.6, 0), (-6, 0.6, 3.4), 0.4)
        e.line([e.at(-6, 0.6, 3.4), e.at(-6, 0.6, -1)], 0.5)
        turned(e, ".4,0 .55,.9", (-6, 0.6, -1.7), boards, 0.8)
        wheel(e, 2.6, 8, 0.8)
        for x in (-1.8, 1.8):
            beam(e, (0, -0.3, 0), (x, -0.6, -2.9), 0.35)


def fresh_crater(e: Easel) -> None:
    e.horizon, s = 0.8, Side(e)
    e.cast_flat([9, 2j], 0, 0)
    e.shape(rim := s.on("-9.4,0 -7.6,1.4 -6.4,3 -4,4.3 0,4.8 4,4.3 6.4,3 7.6,1.4 9.4,0"), 0)
    e.line(e.pen.roughen(rim, 0.15, 2), 0.8)
    for p in arc(0, 1, 185, 355, 26):
        lip = complex(p.real * 6.2, 2.5 + p.imag * 1.9)
        s.stroke([lip, lip + complex(p.real * 2, -1.3) * e.any(0.5, 1.3)], 0.1 + p.real * 0.08)
    _sink(e, 2.6j, 5.8, 0.3)
    for p in points(
        "-10.6,2.6 10.4,3 -8.6,4.6 8,5 -11,-.8 -7,-1.4 -4,-2.2 -1,-1.2 2.6,-2.4 6,-1.4 10,-1"
    ):
        s.moved(p, e.about(0.75 - p.imag * 0.08, 0.3)).rock("-1,0 -.8,.8 0,1.2 .8,.8 1,0")
