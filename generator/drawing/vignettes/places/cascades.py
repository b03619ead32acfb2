"""A waterfall that is known by what hangs behind it."""

from generator.drawing.shapes import Line, points, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, pond
from generator.drawing.vignettes.props import creel


def _pour(e: Easel, left: str, right: str) -> None:
    """Water between two edges, which have as many points each."""

    def strand(share: float) -> Line:
        pairs = zip(points(left), points(right), strict=True)
        return e.flat(smooth([a + (b - a) * share for a, b in pairs], 3))

    e.shape(strand(0) + strand(1)[::-1], 0.45)
    wide = abs(strand(0)[-1] - strand(1)[-1]) + abs(strand(0)[0] - strand(1)[0])
    for _ in range(0 if e.is_sketch else int(3 + wide / 3.5)):
        line = strand(e.any(0.08, 0.92))
        start = int(e.any(0, len(line) * 0.5))
        e.swell(line[start : start + int(len(line) * e.any(0.4, 0.8))], 0.1, 0.6, 0.1)


def _foam(e: Easel, puffs: str) -> None:
    for p in () if e.is_sketch else points(puffs):
        e.pen.shape(billow(e, e.flat([p])[0], 2.6 * e.unit, 1.2 * e.unit, 2 + e.unit / 4), 0.4)


def basket_falls(e: Easel) -> None:
    """In a gorge, with a basket let down behind the water."""
    s = Side(e)
    pond(e, 0, -1, 7, 0.24)
    e.shape(back := s.on("-5,0 -5,10.4 -1,11 5,10.2 5,0"))
    for angle in (88, 62):
        e.shade([back], DARK, angle)
    e.black(e.pen.roughen(s.on("-3,0 -3,8 0,9.8 3,8.6 3.8,0"), 0.1, 2))
    for line in () if e.is_sketch else ("1.7,10.6 1.7,6.6", ".5,4.8 1.7,6.6 2.9,4.8"):
        e.pen.line(s.on(line), 0.5 + e.unit * 0.06, color="paper")
    creel(e, e.spot(1.7, 0, 3.2), 0.9)
    _pour(e, "-2.4,11.4 -2.8,10 -3,0", ".2,11.4 .8,10 1,0")
    for x in () if e.is_sketch else (1.3, 1.8, 2.4):
        strand = s.on([0.2 + 11j, x * 0.8 + 9j, complex(x, e.any(0, 3))], 2)
        e.pen.brush(strand, 0.2, 0.6, 0.2, color="paper")
    s.rock("-10.4,0 -9.4,6 -8,11 -5.6,12.4 -3,11.8 -3.6,7 -4.4,4 -3.8,0", 0.55)
    s.rock("4.2,0 4.6,4 3.8,8 3.4,11.4 7.4,11.4 9,7 10.4,0", 0.45)
    _foam(e, "-2.8,0 .8,0 -1,-.2")
