"""Gibbets and cages that are known by what is in them."""

from generator.drawing.shapes import Line, points, ring, smooth
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.terrain import waterside

_DOME = smooth(points("1,0 1,.72 .7,.95 0,1"), 2)


def _bar(s: Side, line: Line) -> None:
    """Iron with a rim of paper, so that it shows against what it holds."""
    if not s.e.is_sketch:
        s.e.pen.line(s.on(line), s.unit * 0.24, color="paper")
    s.e.line(s.on(line), 0.4 + s.unit * 0.08)


def _cage_back(s: Side, half: float, tall: float) -> None:
    edge = [complex(p.real * half, p.imag * tall) for p in _DOME]
    s.e.shape(s.on(edge + [-p.conjugate() for p in edge[::-1]]), 0.5)
    for share in (-0.7, -0.25, 0.25, 0.7):
        s.e.line(s.on([complex(p.real * share, p.imag) for p in edge]), 0.3)
    s.black(ring(-0.2j, half * 1.03, 16, 0.22)[:-1], 0)


def _cage_front(s: Side, half: float, tall: float, *shares: float) -> None:
    for share in shares:
        sag = 0.2 * half * (1 - share**2)
        _bar(s, [complex(p.real * half * share, p.imag * (tall + sag) - sag) for p in _DOME])
    _bar(s, ring(0.72j * tall, half * 0.95, 16, 0.16)[8:])
    s.hole(tall * 1j, 0.36)


def reef_cage(e: Easel) -> None:
    """Bolted to a rock in the surf, by a pole that is crusted with barnacles."""
    s = Side(e)
    waterside(e, 0, 0, 10)
    s.limb("-4.4,1 -4.2,8 -3.9,14", 1, 0.65)
    s.black("-3.9,15.2 -2.9,14 -3.9,12.8 -4.9,14", 0)
    for i in range(34):
        y = 2.4 + 8 * (1 - i / 34) ** 1.5
        shell = complex(-4.45 + y * 0.035 + e.build.uniform(-1, 1) * (0.95 - y * 0.05), y)
        e.shape(s.on(ring(shell, 0.36, 6)[:-1]), 0.5)
        s.hole(shell, 0.11)
    s.rock("-9,0 -7.6,1.8 -5.4,2.8 -2,2.2 1,2.9 5.4,2.8 7.4,1.4 9,0", 0.75)
    cell = s.moved(2.4 + 2.9j)
    _cage_back(cell, 2.6, 6.6)
    _cage_front(cell, 2.6, 6.6, -1, -0.6, 0, 0.6, 1)
    _bar(cell, ring(2.4j, 2.6, 16, 0.2)[:9])
    for p in spaced(points("-2.4,2.2 0,1.9 2.4,2.2"), 6):
        weed = [p, p + 0.2 - 0.5j, p - 0.15 - 1j, p - e.about(1.5, 0.3) * 1j]
        e.swell(cell.on(weed, 1), e.unit * 0.3, e.unit * 0.25, 0.1)
    s.rock("8,-.8 9.4,1.5 10.6,.8 11.6,-.8")
    s.rock("-11.6,-.6 -10.4,1 -9,.4 -8,-.6")
