"""Waterfalls that are known by something in them or beside them."""

from generator.drawing.shapes import Line, points, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, pond
from generator.drawing.vignettes.props import creel
from generator.drawing.vignettes.solids import beam, rope
from generator.drawing.vignettes.terrain import cliff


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


def plaited_falls(e: Easel) -> None:
    pond(e, 0, -1, 7, 0.24)
    cliff(e, 6.4, 13)
    s = Side(e)
    s.gloom("-2.6,-.2 -2.8,6 -3.6,10 -2,13.2 2,13.2 3.6,10 2.8,6 2.6,-.2")
    _pour(e, "-1.2,13.6 -3.4,12 -2.6,9 -.8,6.6", "0,13.3 -.8,11.6 -1,9.4 .6,7")
    _pour(e, "0,13.3 .8,11.6 1,9.4 -.6,7", "1.2,13.6 3.4,12 2.6,9 .8,6.6")
    for i in range(8):
        lock = Side(e, (0.6 + i * 0.85) * 1j, 0.8 + i * 0.04, (-1) ** i)
        lock.mass("-.5,-.6 .6,-.3 1.6,.7 1.3,1.8 .4,1 -.4,.3", 0)
        for strand in ("-.1,-.2 .8,.3 1.3,1.1", "-.1,.2 .6,.7 1.1,1.3"):
            lock.stroke(strand, 0.05)
    _foam(e, "-1.6,0 1.6,0 0,-.3")


def basket_falls(e: Easel) -> None:
    """In a gorge, with a basket let down beside the water."""
    s = Side(e)
    pond(e, 0, -1, 7, 0.24)
    e.shape(back := s.on("-5,0 -5,10.4 -1,11 5,10.2 5,0"))
    e.shade([back], DARK)
    _pour(e, "-3.2,11.4 -3.4,10 -3.6,0", "-.8,11.4 -.2,10 .4,0")
    s.rock("-10.4,0 -9.4,6 -8,11 -5.6,12.4 -3.4,11.8 -3.8,7 -4.6,4 -3.8,0", 0.7)
    s.rock("4.4,0 5,4 4.4,8 4.8,11 7.4,11.4 9,7 10.4,0", 0.45)
    beam(e, e.spot(6.8, 0, 11.4), e.spot(1.6, 0, 12.8), 0.5)
    for line in ("2.2,12.2 2.2,7", "1.1,5 2.2,7 3.3,5"):
        if not e.is_sketch:
            e.pen.line(s.on(line), 2, color="paper")
        rope(e, s.on(line), 0.16)
    creel(e, e.spot(2.2, 0, 3.2), 1)
    _foam(e, "-3,0 0,0 -1.4,-.2")
