"""Pits, by what stands on the brink."""

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, ripples, rubble
from generator.drawing.vignettes.props import ladder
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
    """With ivory corded between stakes, butts toward the reader."""
    e.horizon = 0.7
    _sink(e, -8.4 + 3.4j, 2.2, 0.26)
    _sink(e, -6 + 0.6j, 3.8, 0.28)
    e.cast_flat([5, 2j], *e.spot(4, -1)[:2])
    tusk = points("0,0 2,.1 4.2,.5 5.4,1.8 5,3.2")
    Side(e).limb("3.6,0 3.8,3", 0.26, 0.22)
    for row, count in enumerate((4, 3, 2)):
        for i in range(count):
            butt = complex(row * 0.25 + i * 0.55, row * 0.62 - i * 0.28 + 0.1)
            s = Side(e, butt - 0.4, e.about(1.1, 0.16))
            s.limb(tusk, 0.72, 0.66, 0.5, 0.3, 0.02)
            s.mass(ring(0, 0.28, 8, 1.3)[:-1], 0, 0)
            s.hole(0, 0.13, 1.3)
    for x in (2.4, 4.4):
        Side(e).limb([x - 1.3j, x + 0.1 + 1.8j], 0.28, 0.24)
    with e.beside(-4.6, 1.6, turn=e.yaw):
        ladder(e, (0, 0, -0.4), (0.6, 2, 2.8), 0.8)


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


def swallow_hole(e: Easel) -> None:
    """A stream winds to it and falls in."""
    e.horizon, s = 0.9, Side(e)
    _sink(e, 0j, 5.6)
    banks = ("-1.4,1.6 -1,2.5 3,3 .4,3.8 3,4.2", "1,1.6 1.6,2.1 5.6,3 1.8,3.7 3.6,4.2")
    left, right = (s.on(it, 2) for it in banks)
    e.shape(left + right[::-1], 0)
    for edge in (left, right):
        e.swell(edge, 1, 0.8, 0.3)
    for a, b in zip(left, right, strict=True):
        ripples(e, (a + b) / 2, abs(b - a) * 0.8, 0, 1)
    e.shape(s.on("-1.4,1.8 -1.5,.4 -1.2,-1.3 .5,-1.3 .9,.4 1,1.8"), 0)
    for x in (-1.4, -0.9, -0.4, 0.1, 0.5, 0.95):
        s.stroke([x + 1.9j, x - 0.1 + 1j, x * 0.8 - 0.1 - e.any(0.2, 1.3) * 1j], 0.05)
    for p in arc(0, 1, 130, 400, 10) if e.says("swords") else ():
        _sword(
            s.moved(
                complex(p.real * 7, p.imag * 2.7),
                complex(0.65 - p.imag * 0.12, e.about(0.1, 2) - 0.1),
            )
        )


def _sword(s: Side) -> None:
    """Stuck upright by its point."""
    s.e.shape(s.on("-.09,0 -.16,1.8 .16,1.8 .09,0"), 0.5)
    s.e.line(s.on("-.45,1.8 .45,1.8"), 1)
    s.e.line(s.on("0,1.8 0,2.4"), 1.1)
    s.hole(2.45j, 0.15)


def flint_pits(e: Easel) -> None:
    """Dimples of old workings, and a ladder down the one that is open."""
    e.horizon = 0.9
    for p in points("-4,5 1.6,5.2 6.4,4.4 -8,3.4 -1.6,3.4 8.6,2 -8.6,.4"):
        wide = 2.3 - p.imag * 0.16
        mound(e, e.spot(p.real, (p.imag - 0.4) / e.sin), wide * 2.9, 0.7)
        e.shape(dimple := e.flat(ring(p + 0.25j, wide * 0.75, 12, 0.26)), 0.6)
        e.shade([dimple], DARK)
    _sink(e, 0.2j, 4.2, 0.36)
    with e.beside(0.6, 0, turn=e.yaw):
        ladder(e, (0, 0, -0.9), (1, 3, 3.2), 1)
    for right, away in ((6.4, -3), (-4.6, -6)):
        rubble(e, *e.spot(right, away)[:2], 1.5, 9, 0.6)
