"""Trees that give cider or honey."""

from generator.drawing.shapes import divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import oak, pine, tuft
from generator.drawing.vignettes.props import barrel, ladder
from generator.drawing.vignettes.surfaces import thatch, timbering


def _apple_tree(e: Easel, at: complex, tall: float) -> None:
    foot, crown = e.flat([at, at + 0.64j * tall])
    e.claim(e.flat([at - tall * 0.4, at + tall * 1j, at + tall * 0.4]))
    if not e.is_sketch:
        oak(e, foot, tall * e.unit, 0.95)
        for p in ring(0, tall * e.unit * 0.3, 9, 0.8):
            e.black(ring(crown + p * e.any(0.3, 1.1) + e.pen.shake(1), e.unit * 0.12, 6))


def _brow(e: Easel, crest: str, drop: float) -> None:
    """One fold of the hill, which hides the foot of the last."""
    line = e.flat(smooth(points(crest)))
    floor = max(p.imag for p in line)
    e.shape([*line, *(complex(p.real, floor) for p in (line[-1], line[0]))], 0)
    e.swell(line, 0.3, 1.1, 1, 0.3)
    if not e.is_sketch:
        e.shade(
            [line + [p + e.any(0.5, 1) * drop * e.unit * 1j for p in line[-2:0:-1]]], SHADE, -50, 2
        )
        for p in divide(line, 9):
            tuft(e, p + e.any(0, 2.5) * e.unit * 1j, 2.4, 3)


def orchard_steeps(e: Easel) -> None:
    """Apple trees climb the hill behind the farm."""
    e.is_alone, e.horizon = True, 0.25
    _brow(e, "-11,1 -6,3 0,7 5,10 8.6,10.2 11,7 12.6,2", 1.3)
    for p in points("7.4,9.4 4,8.7 1.2,7.1 -1.8,5.2 -5,3.2"):
        _apple_tree(e, p, e.about(3))
    _brow(e, "-4,0 2,2.6 7,5.8 10,6.2 13,3", 1.2)
    for p in points("9.8,5.2 6.4,4.6 3.4,2.9"):
        _apple_tree(e, p, e.about(3.7))
    _brow(e, "1,-1.4 5,0 9,2.2 11.6,2 13.6,0", 1)
    _apple_tree(e, -8.6 + 0j, 5)
    with e.beside(-2.6, -2):
        house(e, (6, 3.8, 2.6), timbering, thatch)
    _apple_tree(e, 7.6 - 0.2j, 4.8)
    ladder(e, e.spot(5.2, -3), e.spot(6.6, -1, 3), 0.6)
    for right, away in ((1.7, -4), (2.8, -5)):
        barrel(e, e.spot(right, away), 1.25)


def _comb(s: Side) -> None:
    """A dark beard of wax under a bough, with honey running from it."""
    e = s.e
    for x, size in ((0.45, 0.7), (-0.45, 0.55), (0, 1)):
        fold = s.moved(x, size)
        e.swell(fold.on("0,-1.3 0,-2 0,-2.7"), 0.8, 0.3, 0.3, 1.1)
        edge = fold.loop("-.4,0 -.5,-.7 -.05,-1.7 .1,-1.6 .45,-.6 .4,0")
        e.shape(edge, 0.6)
        e.shade([edge], DARK, fray=0)
        fold.black("0,0 .1,-.8 0,-1.65 .45,-.7 .4,0")


def comb_hung_pine(e: Easel) -> None:
    """It stands far above the forest, black, with bright runs down its trunk."""
    e.is_alone, e.horizon = True, 0.14
    s = Side(e)
    for p in points("-6,.9 5.4,.9 -3,.8 2.8,.7 7.6,.4 -8,.3"):
        e.claim(s.on([p]))
        if not e.is_sketch:
            pine(e, s.on([p])[0], e.any(2.8, 4) * e.unit)
    for i in range(11):
        root = complex(0.1, e.about(7.2 + i * 0.78, 0.02))
        long = (-1) ** i * (6 - i * 0.45) * e.about(0.9, 0.25)
        bough = [root, root + long * 0.35 + 0.1j, root + long * 0.75 - 0.6j, root + long - 0.3j]
        e.claim(s.on(bough))
        if i in (0, 1, 4):
            _comb(s.moved(bough[1] + long * 0.15 - 0.1j, 1.6 - i * 0.17))
        if not e.is_sketch:
            line = e.pen.roughen(s.on(bough), 0.1, 1)
            e.swell(line, e.unit * 0.55, e.unit * 0.35, 0.3)
            for p in line[3:]:
                twig = complex(long * 0.12, e.any(-0.8, 0.8)) * e.unit
                e.swell([p, p + twig * (0.6 + 0.2j), p + twig], 0.9, 0.2)
    trunk = s.on(
        "-1.8,0 -1,1 -.75,4 -.5,9 -.25,14 0,16.4 .2,15 .35,15.5 .6,9 .85,4 1.1,1 2,0 0,-.2"
    )
    e.cast_flat([1.6, 8j], 0, 0)
    e.shape(trunk)
    e.shade([trunk], DARK)
    s.black("-.2,0 -.3,3 -.75,5 -.55,9 -.3,14 0,16.4 .35,15.5 .7,9 .85,4 1.1,1 2,0", 0)
    if e.is_sketch:
        return
    for run in (
        "-.2,12 -.25,10.6 -.15,9.4",
        ".1,8.8 .2,7 .1,5.6",
        "-.4,7.6 -.35,5 -.6,2.4 -.8,.6",
        ".3,4.4 .25,2.4 .5,.5",
    ):
        e.pen.brush(s.on(run, 2), 0.2, 0.9, 0.6, 1.5, color="paper")
    haze = (
        complex(e.any(-1, 1) + e.any(-1, 1) + e.any(-1, 1), e.any(3, 9) + e.any(0, 7.5))
        for _ in range(700)
    )
    e.lines([[p, p + 0.35] for p in e.flat(list(haze))], 0.6)
