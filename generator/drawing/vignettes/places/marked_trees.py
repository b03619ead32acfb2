"""Single trees that are known by what hangs on them or is stuck in them."""

import cmath

from generator.drawing.shapes import points
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, ripples
from generator.drawing.vignettes.plants import bough
from generator.drawing.vignettes.terrain import waterside


def _room(e: Easel, corners: str) -> Side:
    e.is_alone, e.horizon = True, 0.2
    e.claim(e.flat(points(corners)))
    return Side(e)


def _fork(s: Side, line: str, *widths: float) -> None:
    """A dead bough that ends in twigs, with another springing from its elbow."""
    before, end = s.on(line)[-2:]
    if not s.e.is_sketch:
        way = (end - before) / abs(end - before)
        bough(s.e, end - way, way * s.unit, widths[-1] * s.unit, 3)
        elbow = s.on(line, 2)[-7]
        bough(s.e, elbow, (way * 0.3 - 1.3j) * s.unit, widths[-1] * s.unit * 0.9, 2)
    s.limb(line, *widths)


def _oyster(s: Side) -> None:
    shell = points("0,0 -.5,-.3 -.75,-1 -.9,-1.5 -.5,-2.05 .1,-2.2 .7,-1.9 .85,-1.3 .5,-.6")
    s.black([p + 0.16 - 0.14j for p in shell], 0)
    s.mass(shell, 0.1, 0)
    for share in (0.75, 0.48):
        s.e.line(s.on([p * share for p in shell[2:]]), 0.5)


def _bole(s: Side, outline: str, crown: str, grain: str) -> None:
    """A trunk that opens into the boughs behind it."""
    s.mass(outline, 0.9)
    s.e.shape(s.loop(crown), 0)
    for line in grain.split(";"):
        s.stroke(line, 0.13)


def oyster_boughs(e: Easel) -> None:
    """A dead oak that stands in the sea, weighed down with shells."""
    s = _room(e, "-11,0 0,12.6 11,0")
    waterside(e, 0, 0, 4)
    ripples(e, s.on([0])[0], e.unit * 8, e.unit * 1.6, 1)
    _fork(s, "-.4,3 -.8,7 -2.6,8 -3,10", 1.6, 0.8, 0.35)
    _fork(s, ".4,3 1.4,6.6 1.4,8.6 3.2,9.8", 1.6, 0.8, 0.35)
    _fork(s, "0,2.6 -2.4,6.2 -5.6,5.8 -8.4,7.4", 1.9, 0.9, 0.35)
    _fork(s, "0,2.4 3,5.8 5.6,5.4 8.4,6.8", 1.9, 0.9, 0.35)
    _bole(
        s,
        "-2.6,-.2 -2.6,-.2 -1.4,.8 -1.2,2.8 -1.9,4.4 0,4.4 1.9,3.9 1.2,2.4 1.5,.8 2.6,-.2 2.6,-.2",
        "-1.7,4.7 -.6,5 .9,4.8 1.5,4.2 .2,3.2 -1,3.6",
        "-1.2,.2 -.5,2.4 -1.4,4.8;-.2,.2 .2,2.4 -.3,4.8",
    )
    for knot in points("-7.8,6.8 -5.4,5.9 -3,5.3 3.4,4.9 5.8,5.5 8,6.4"):
        drop = e.about(0.7, 0.6)
        e.line(s.on([knot, knot - (drop + 1) * 1j]), 0.7)
        for turn, down in ((0, 1.3), (-0.6, 0), (0.55, 0.15)):
            _oyster(Side(e, knot - (drop + down) * 1j, cmath.rect(e.about(0.68), turn)))
    for at in points("-3.4,9.2 -1.8,7.6 3,9.3 2,7.8"):
        _oyster(Side(e, at, cmath.rect(0.62, e.build.uniform(-0.4, 0.4))))


def _blossom(s: Side, at: complex) -> None:
    petals = [at + cmath.rect(0.3 if i % 3 == 0 else 0.6, i * 0.419 + at.real) for i in range(15)]
    s.e.shape(s.on(petals), 0.4)
    s.hole(at, 0.16)


def flowering_thorn(e: Easel) -> None:
    """Bent and starred with blossom, with a hollow in its trunk that ribs of wood have barred."""
    s = _room(e, "-8,0 0,12.4 10,0")
    e.horizon = 0.1
    e.cast_flat([5, 6j], 0, 0)
    for line in ("-3.4,4 -1,6.8 2,6 5.4,7.4", "-4.2,4 -3.6,7 -4,9", "-3.8,4 -1.6,8 1.6,10"):
        s.limb(line, 1.9, 0.9, 0.5)
    _bole(
        s,
        "-8,0 -8,0 -6,.8 -6.4,3 -5,5 -4.4,6.2 -1.6,5.6 -2.8,3.6 -2.6,1 -.6,0 -.6,0",
        "-4.4,6.5 -2.6,6.6 -1.6,6 -2.6,5 -4.3,5.2",
        "-6.6,.2 -5.5,1 -5.9,3 -4,5.4 -3.8,6.8;-2.4,.2 -3.2,1 -3,4 -1.8,6",
    )
    s.black("-5.2,1 -5.5,3 -3.8,5 -3.3,3 -3.5,.9")
    for x in (-0.35, 0.35):
        s.moved(x).rib("-4.3,.7 -4.6,2.8 -3.9,4.8", 0.3, 0.2, 0.25)
    for at in [] if e.is_sketch else points("0,10.8 4,10.2 -3.6,9.4 1,8.8 6.4,8.8 7.6,7"):
        edge = billow(e, s.on([at])[0], e.unit * 5.2, e.unit * 2.8, e.unit * 0.7)
        e.shape(edge, 0.6)
        e.shade([edge[: len(edge) // 2]], DARK)
        for p in points("-1.9,.1 -.9,.9 .6,1 1.9,.1 -.7,-.4 .7,-.3"):
            _blossom(s, at + p + e.pen.shake(0.2))
    for at in points("4,4.6 7,3.6 1.6,.2 5,-.2 7.6,.4"):
        _blossom(Side(e, at, 0.75), 0j)
