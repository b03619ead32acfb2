"""Soft ground: a bank of peat and a cloth-laid bluff."""

from generator.drawing.shapes import Line, arc, divide, points
from generator.drawing.vignettes.easel import DIM, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import (
    billow,
    pond,
    stone,
)
from generator.drawing.vignettes.plants import dead_tree, reeds, tuft


def _sod_cap(s: Side, brink: Line) -> None:
    """Turf that overhangs a bank."""
    e, edge = s.e, divide(brink, 0.45)
    fringe = [p - e.about(0.5, 0.5) * 1j for p in edge]
    s.black(edge + [p - e.about(0.3, 0.8) * 1j for p in fringe[::-1]], 0)
    e.shape(s.on([p + e.about(0.25, 0.4) * 1j for p in edge] + fringe[::-1]), 0.55)
    for p in s.on(edge[1::2]):
        tuft(e, p, e.unit * e.about(0.7, 0.4))


def _peat(s: Side, outline: str, ridge: float) -> None:
    e, edge = s.e, s.on(outline)
    stone(e, edge, ridge)
    e.shade([edge], DIM, -5, 4)
    _sod_cap(s, points(outline)[2:-2])


def bog_oak_falls(e: Easel) -> None:
    """Old timber, ribs and a wheel weather out of the dark banks."""
    s = Side(e)
    if not e.is_sketch:
        dead_tree(e, s.on("-5,9")[0], 3.4 * e.unit)
    pond(e, 0.8, -1.6, 7, 0.22)
    _peat(s, "-10.6,.6 -9.4,4.4 -8.4,8 -5,9.4 -1,9.8 4,10.2 7.6,9 8.6,5 10.4,.6", 0.88)
    s.black("-2.8,0 -2.8,8 -1.4,9.6 1.6,9.6 2.8,8 3,0", 0)

    def stream(u: float) -> Line:
        return s.on([u * 0.8 - 0.6 + 10.4j, u * 1.2 + 9.6j, u * 1.6 + 0.1], 3)

    _peat(s, "-8.4,-.4 -7.4,3 -7.2,6.4 -4.6,7.6 -1.9,7.9 -2.5,3.6 -2.1,-.2", 0.8)
    _peat(s, "2.4,-.2 2.5,3 1.9,7.2 4,7 6.4,5.8 6.8,3 8,-.5", 0.72)
    e.shape(stream(-1) + stream(1)[::-1], 0.4)
    for _ in range(0 if e.is_sketch else int(8 + e.unit * 1.8)):
        e.swell(stream(e.any(-1, 1))[int(e.any(0, 9)) :][: int(e.any(8, 18))], 0.1, 0.75, 0.1)
    s.hole(5.4 + 8.1j, 0.65)
    for branch in ("7.6,9 8,10.2 7.6,11.2", "8.6,9.3 9.8,9 10.8,9.3", "9,9.5 9.6,10.8 10.6,11.4"):
        e.swell(s.on(branch, 1), e.unit * 0.45, e.unit * 0.3, 0.2)
    s.limb("5.3,8.1 7.4,8.9 9.3,9.6", 0.95, 0.8, 0.5)
    s.gloom("-7.2,2.4 -6.8,5 -4.6,5.6 -3.1,5.4 -3.2,2.6")
    for i in range(4):
        s.moved(-3.7 - i * 0.75 + (5.2 - i * 0.18) * 1j, 1 - i * 0.08).rib(
            "0,0 -.9,-.5 -.9,-1.7 -.3,-2.4", 0.42, 0.4, 0.15
        )
    e.claim(s.on("-13.6,0 13.6,0 -5,12.4"))
    s.black("-8.4,3.6 -7.4,3.2 -7.4,1.2 -9,1.2")
    s.mass("-7.6,3 -9.6,3.3 -11,4.2 -11.3,5.2 -11.8,5 -11.5,3.4 -10.2,1.9 -7.8,1.3", 0.4, 0)
    e.lines([s.on(f"-11.4,4 -10,{y} -7.7,{y - 0.45}", 1) for y in (2.3, 2.85)], 0.45)
    s.hole(4.8 + 2.2j, 1.6)
    for tip in arc(0, 1.6, 10, 325, 7):
        s.rib([4.7 + 2.2j, 4.7 + 2.2j + tip], 0.2, 0.2)
    s.rib(arc(4.7 + 2.2j, 1.65, -20, 290, 12), 0.4, 0.4)
    s.mass(arc(4.7 + 2.2j, 0.4, 0, 300, 5), 0.1)
    slump = s.on("2.4,-.7 3,1.1 4.8,1.6 6,2.8 7,3 8.6,-.8")
    stone(e, slump, 0.5)
    e.shade([slump], DIM, -5)
    for p in () if e.is_sketch else s.on("-1.6,.2 1.7,.1 0,0"):
        e.pen.shape(billow(e, p, 2.5 * e.unit, 1.2 * e.unit, 2 + e.unit / 4), 0.4)
    reeds(e, s.on("-8,-1.2")[0], 2.2 * e.unit)
