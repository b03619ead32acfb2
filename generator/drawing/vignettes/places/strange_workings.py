"""Mines that are known by what lies at their mouths."""

import math

from generator.drawing.shapes import Line, arc, divide, normals, points, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import rock
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.solids import beam, block, wheel


def _frond(s: Side, path: str) -> None:
    """A white fern, whose leaflets shorten toward its curled tip."""
    e, spine = s.e, spaced(smooth(points(path)), 15)
    for i, (p, out) in list(enumerate(zip(spine, normals(spine), strict=True)))[:0:-1]:
        long = 0.35 + 1.15 * math.sin(0.6 + i * 0.17)
        for side in (-1, 1):
            leaf = s.moved(p, out * side * long * (1 - side * 0.35j))
            e.shape(leaf.on("0,-.14 .5,-.22 1,0 .5,.22 0,.14"), 0.5)
    way = spine[-1] - spine[-2]
    s.moved(spine[-1], way / abs(way) * -1j).rib(_coil(0.8 + 0.1j, 0.8, 1), 0.3, 0.3)
    s.stroke(spine, 0.12)


def _adit(e: Easel, x: float, half: float, tall: float) -> None:
    """A timbered mouth, turned nearly to the reader."""
    with e.beside(x, turn=e.yaw - 10):
        e.black([e.at(u * half, 0, v * tall) for u, v in ((-1, 0), (-0.9, 1), (0.9, 1), (1, 0))])
        for side in (-half, half):
            beam(e, (side, 0, 0), (side * 0.88, 0, tall), 0.65)
        beam(e, (-half - 0.5, -0.1, tall + 0.2), (half + 0.5, -0.1, tall + 0.3), 0.75)


def _coil(eye: complex, radius: float, side: int) -> Line:
    """From below, one and a half turns inward."""
    turns = enumerate(arc(0, radius, 180, -330, 18))
    return [eye + complex(p.real * side, p.imag) * (1 - i / 22) for i, p in turns]


def frond_adits(e: Easel) -> None:
    """White ferns and fiddleheads, taller than the tunnels that they come from."""
    s, e.is_alone, e.horizon = Side(e), True, 0.2
    e.shape(bank := s.on("-12.6,0 -10,7 -3,8.6 4,8.2 10,7 12.6,0", 2), 0.9)
    e.shade([bank], SHADE, 70, 1)
    for p in bank[3:-3:2]:
        tuft(e, p, e.unit * 0.8, 5)
    for x in (-4.3, 4.3):
        _adit(e, x, 2.7, 5.2)
    for side, lift in ((-1, 0.0), (1, 0.8)):
        view = Side(e, flip=side)
        view.rib([3.6 + 0.1j, 2.6 + 1j, *_coil(3.6 + 3j, 1, 1)], 0.4, 0.35)
        _frond(view, f"4.6,.6 4.6,4 6,8 {8 - lift},{10 + lift} {9.6 - lift},{9.6 + lift}")
        _frond(view, f"5.2,.2 8,1 10,{3.6 - lift} 12,{3.8 - lift}")


def jet_cliff(e: Easel) -> None:
    """Each ladder and hole is edged with white, to show against the rock."""
    s, e.ground, e.is_wet = Side(e), "water", True
    e.claim(s.on([14.2j]))
    for crag in (
        "4,0 4,7.4 6.4,8 8,4.6 9.6,0",
        "-9,0 -8,4 -8.4,8 -7,11.6 -2,12.4 2,11 5.6,11 4.8,7 6.4,0",
    ):
        e.shape(face := e.pen.roughen(s.on(crag), 0.1, 2), 1)
        e.shade([face], SHADE, 80, 0)
        e.shade([face], DIM * e.shows(1, 5), 60, 4)
    for cleft in (
        "-7.4,10.6 -7,7 -7.8,3",
        "-1.4,11.4 -.6,9 -1.6,6",
        "-3.4,6 -3.8,3 -3.2,0",
        "1.6,5 1.2,2.6 1.6,0",
    ):
        e.swell(e.pen.roughen(s.on(cleft), 0.12, 2), 0.4, e.unit * 0.5, 0.2)
    s.black("5.6,11 4.8,7 6.4,0 5,0 3.8,7 4.2,10", 0)
    s.mass("-7.3,11 -7,11.9 -2,12.8 2,11.5 5.8,11.4 5.4,10.6 2,10.5 -2,11.6", 0.2, 0)
    for p in points("-6,12 -3,12.6 0,12 4.6,11.4"):
        tuft(e, s.on([p])[0], e.unit * 0.8, 5)
    for at, size in ((-6 + 1.2j, 1.1), (-1 + 1.6j, 1.25), (3.6 + 1j, 0.9)):
        hole = s.moved(at, size)
        hole.mass("-1.7,-.4 -1.6,1.2 -.8,2.3 .5,2.4 1.4,1.3 1.6,-.3", 0, 0)
        hole.black("-1.3,0 -1.25,1.1 -.6,1.95 .5,2.1 1.4,1.2 1.5,0", 0)
    for ledge in (-4.6 + 7.4j, 1.6 + 6.6j):
        s.moved(ledge).black("-2.4,0 2.4,0 1,-1.4 -1,-1", 0)
        s.moved(ledge).mass("-2.5,0 -2,.5 2.2,.5 2.5,-.1 0,-.25", 0, 0)
    for run in (
        "-3.4,7.8 -4.4,13.2",
        "-6.6,3.6 -5.6,8.4",
        "1.8,7 2.8,12.2",
        "-1,4.4 .2,7.6",
        "3.6,3 3,7.2",
    ):
        foot, top = points(run)
        e.shape(s.on([foot - 0.8, foot + 0.8, top + 0.8, top - 0.8]), 0)
        for side in (-0.5, 0.5):
            e.line(s.on([foot + side, top + side]), max(0.8, e.unit * 0.2))
        rungs = divide([foot, top], 0.85)[1:-1]
        e.lines([s.on([p - 0.5, p + 0.5]) for p in rungs], max(0.55, e.unit * 0.15))
    for at in points("-9,0 8.6,0 -3.6,-.3 5.6,-.4 1,-.6 -6.4,-.8"):
        wave = s.moved(at, e.about(0.9, 0.2))
        lip = wave.on("-3,-.4 -1.4,.1 -.4,1.3 1,1.3 1.5,.5 .7,.7 .4,0 1.4,-.4 2.8,-.5", 1)
        e.shape(lip, 0)
        e.swell(lip, 0.1, 0.9, 1, 0.1)
        wave.stroke("-1.6,-.5 -.6,0 0,.8", 0.06)


def stamp_battery(e: Easel) -> None:
    """The rails run under the stamps, and into the hill."""
    s = Side(e)
    e.cast_flat([11, 6j], 0, 0)
    e.claim(s.on([13j]))
    s.rock("-11.6,0 -10,5.6 -6,8 -1,9 5,8.4 9.6,6 12,0", 0.82)
    s.black("-6.4,-.1 -6,5.4 6,5.4 6.4,-.5", 0)
    for t in (0.2, 0.8, 1.5, 2.3):
        s.limb([complex(-1.6 - t * 0.7, -t), complex(1.6 + t * 0.2, -t)], 0.3, 0.3)
    for rail in ("-1,.2 -2.6,-2.8", "1,.2 1.5,-2.8"):
        e.line(s.on(rail), 1.1)
    with e.placed(turn=e.yaw - 10):
        for i in range(12):
            x, lift = i - 5.5, (0.2, 1.6, 0.8, 2.3, 2.9, 2.4, 3, 2.2, 0.9, 1.9, 0.2, 1.2)[i]
            beam(e, (x, -1, lift + 1), (x, -1, lift + 9), 0.55)
            shoe = e.flat(points("-.42,0 .42,0 .42,1.2 .28,1.5 -.28,1.5 -.42,1.2"), x, -1, lift)
            e.shape(shoe, 0.4)
            e.shade([[*shoe[1:4], (shoe[0] + shoe[1]) / 2]], SHADE, fray=0)
            e.lines([[shoe[2], shoe[5]]], 0.7)
            e.black(e.flat(points("-.4,0 .4,0 .4,.6 -.4,.6"), x, -1, lift + 8.6))
        for x in (-6.8, 6.8):
            block(e, (x, -1.2, 0), (1.5, 1.5, 0.8))
            beam(e, (x, -1.2, 0.8), (x, -1.2, 9.4), 0.9)
        for z in (5.8, 8):
            beam(e, (-7.6, -1.8, z), (7.6, -1.8, z), 0.7)
        with e.placed(9, -2.4, 3.1):
            wheel(e, 3, 8, 0.7)
    rock(e, e.spot(-8.6, -4), 2, 1.2)
