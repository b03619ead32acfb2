"""Waterfalls over ledges, peat and sea cliffs, and one that has frozen."""

from generator.drawing.shapes import Line, arc, divide, points, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, pond, ripples
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.terrain import dune

_HIDE = "-1.5,.7 -.7,.5 0,.62 .7,.5 1.6,.7 1.2,.1 1.5,-.7 .6,-.5 0,-.65 -.7,-.5 -1.7,-.7 -1.2,0"


def _sheet(e: Easel, path: str, top: float, foot: float, density: float = 0.3) -> None:
    """Falling water about a path, by its width at either end."""
    spine = smooth(points(path), 3)
    halves = [(top + (foot - top) * i / len(spine)) / 2 for i in range(len(spine))]

    def thread(across: float) -> Line:
        return e.flat([p + half * across for p, half in zip(spine, halves, strict=True)])

    e.shape(thread(-1) + thread(1)[::-1], 0.45)
    count = 0 if e.is_sketch else 2 + int(max(top, foot) * e.unit * density)
    for i in range(count):
        line = thread((i + e.any(0.2, 0.8)) / count * 2 - 1)
        first, last = (int(len(line) * e.any(*span)) for span in ((0, 0.35), (0.6, 1.1)))
        e.swell(line[first:last], 0.1, 0.4 + 0.6 * i / count, 0.1)


def _churn(e: Easel, path: str, size: float = 1.8) -> None:
    for p in () if e.is_sketch else divide(e.flat(points(path)), size * e.unit * 0.65):
        wide = size * e.unit * e.any(0.8, 1.2)
        e.pen.shape(billow(e, p + e.pen.shake(1), wide, wide / 2, 1.8 + e.unit / 5), 0.4)


def fleece_stream(e: Easel) -> None:
    """Under a fall in two leaps, with sheepskins pegged out in it."""
    s, e.horizon = Side(e), 0.55
    pond(e, 0, -3.6, 10, 0.27)
    if not e.is_sketch:
        ripples(e, s.on("0,-.2")[0], 18 * e.unit, 3.6 * e.unit, 1.5)
    s.rock("-9.6,0 -8.6,5 -7,8.8 -3,9.2 0,8.4 1.4,6.4 4,6 6,3.4 8.6,0", 0.75)
    s.black("-6.2,4 -5.8,8.9 -2.6,8.9 -1.6,5 1.4,3.6 1.8,0 -4.6,0", 0)
    _sheet(e, "-4.6,9.2 -3.9,8.4 -3.7,4.4", 1.7, 2.4, 0.5)
    _sheet(e, "-2.8,4.6 -1.5,4 -1.1,0", 3, 4, 0.5)
    s.rock("-8,-.2 -7.4,3.6 -4.6,4.6 -3.6,2.6 -3.4,-.2")
    _churn(e, "-4.4,4.7 -2.6,4.6", 1.5)
    _churn(e, "-2.8,0 .8,0")
    for p in points("5.2,-1.3 -5,-1.9 .4,-3"):
        hide = s.moved(p, 1.35 * complex(1, p.real / 60))
        edge = e.pen.roughen(hide.on(_HIDE), 0.2, 2)
        e.black([q + (0.15 + 0.25j) * e.unit for q in edge])
        e.shape(edge, 0.6)
        for _ in range(0 if e.is_sketch else int(e.unit * 2)):
            lock = complex(e.any(-1, 1), e.any(-0.35, 0.35))
            e.lines([hide.on(arc(lock, 0.12, 160, 400, 5))], 0.4)
        for peg in points("-1.45,.6 1.5,.6 1.4,-.65 -1.6,-.65"):
            e.line(hide.on([peg, peg + 0.45j]), 1.3)


def ice_curtain(e: Easel) -> None:
    """A frozen fall, with darkness between its icicles."""
    s = Side(e)
    s.rock("-10,0 -8.6,7 -6,11 0,11.4 6,11 8.4,7.6 10,0", 0.85)
    s.black("-6,0 -5.6,9.6 5.6,9.6 6,0", 0)
    tiers = (
        (8.0, 5.4, (9, 9, 9, 9, 7, 4.6, 6, 9, 9, 9, 9)),
        (10.0, 5.0, (4.4, 3, 5, 3.4, 2.6, 4, 3, 5.2, 3.6)),
        (11.5, 4.0, (2.4, 3.2, 2, 2.8, 2.2, 3.4, 2, 2.6)),
    )
    for top, half, drops in tiers:
        for i, drop in enumerate(drops):
            x = half * (2 * i / (len(drops) - 1) - 1)
            form = points("-.6,.1 -.62,.35 -.36,.7 0,1 .34,.7 .6,.35 .6,.08 .3,0 -.3,0")
            at = complex(x, top + e.build.uniform(-0.25, 0.25) - x * x / 60)
            icicle = s.on([at + complex(p.real, -p.imag * min(drop, at.imag)) for p in form])
            e.shape(icicle, 0)
            e.line(icicle[:7], 0.55)
            e.shade([[*icicle[3:7], icicle[7]]], SHADE, 86, 1.5)
    s.stroke("-4.8,11 -2,11.8 2,11.7 4.8,11", 0.1)
    s.rock("-9,-.2 -8.4,4.4 -6.8,6.4 -6,3 -5.6,-.2")
    s.rock("6,-.2 6.2,4 7.4,5.4 8.8,2.6 9.4,-.2")
    for x, wide in ((-4.4, 7), (4.6, 6)):
        dune(e, x, -1.6, wide, 1.5)


def headland_falls(e: Easel) -> None:
    """Off the end of a cliff, straight into the sea."""
    s = Side(e)
    e.ground = "water" if e.ground == "coast" else e.ground
    pond(e, 0, 0, 9, 0.14)
    s.rock("-4,.6 -3,9.6 1.6,9.8 2.6,8.6 1.6,6 1.2,3 2.4,.6", 0.3)
    e.shade([s.on("-1,.6 -1,9.4 2.4,8.6 1.5,6 1.2,3 2.3,.6")], DARK)
    _sheet(e, "-1,10 2.6,10 3.8,6 4,0", 1.6, 2.6)
    s.rock("-11,0 -10,5 -9,10 -5,10.8 -.4,10 .2,8.6 -1,5.6 -.8,2.6 0,0", 0.72)
    s.rock("-8,-.8 -7,2.6 -5.4,3.6 -4.2,1.6 -3.4,-.8")
    s.rock("7.6,0 8,3.4 9,4.2 9.6,2 10.4,0")
    for p in s.on("-8.6,10.1 -7,10.4 -5,10.8 -3.4,10.5 -1.6,10.2"):
        tuft(e, p, e.unit * 0.8)
    _churn(e, "2.2,.2 6,.2", 2.2)
    _churn(e, "-3,-.4 4.6,-.5", 1.5)
