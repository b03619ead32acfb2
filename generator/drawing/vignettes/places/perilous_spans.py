"""Bridges and causeways that a traveler thinks twice about."""

from itertools import pairwise

from generator.drawing.shapes import points, ring, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.plants import reeds, tuft
from generator.drawing.vignettes.solids import rope


def _gulf(s: Side, half: float, tall: float) -> None:
    """Two sheer walls, with mist between them that hides the country."""
    e = s.e
    e.shape(s.on([-half - 1, complex(-half - 1, tall), complex(half + 1, tall), half + 1]), 0)
    for side in (-1, 1):
        edge = points("-2.6,.05 -1.6,.2 -1,.42 .9,.7 .9,0")
        far = s.on([complex(side * (half + p.real), p.imag * tall) for p in edge])
        e.shade([far], SHADE, 85, 1)
        edge = points("-.6,0 .4,.3 .9,.7 0,1 4,1.03 5.4,.9 6.4,0")
        s.rock([complex(side * (half + p.real), p.imag * tall) for p in edge][::side], 0.68)


def narrow_slab(e: Easel) -> None:
    """Seen from above one end, with the drop on both sides."""
    s, e.horizon = Side(e), 0.95
    far = e.pen.roughen(s.on("-12,5.6 -7,7 -2,7.2 4,7.8 9,7 12,6"), 0.15, 2)
    near = e.pen.roughen(s.on("12,6 9,2.6 4,1.2 -3,.6 -8,2 -12,5.6"), 0.12, 2)
    e.shape(gulf := far + near, 1.1)
    if not e.is_sketch:
        with e.pen.within(gulf):
            e.shade([gulf], SHADE, 88, 0)
            depth = [p + e.any(2.8, 4.4) * e.unit * 1j for p in far]
            e.black(depth + [p + 8j * e.unit for p in far[::-1]])
            for p in far[::2]:
                e.swell([p, p + e.unit * (4j + e.any(-0.3, 0.3))], 0.2, e.any(0.6, 2.2))
    s.mass("-3.6,.2 3.4,9 3.9,7.9 1.4,3.6 -2.4,-1.4 -3.4,-1.7 -5.8,-1.2 -6,.2", 1, 0)
    top = e.pen.roughen(s.on("-6,.2 -2.4,4.4 2,9.1 3.4,9 .6,4.6 -2.8,0 -3.6,-.2"), 0.05, 3)
    e.shape(top, 0.9)
    pits = (-4.4 + 0.3j + (7 + 8.5j) * e.any(0, 1) + e.any(-0.6, 0.6) for _ in range(40))
    e.lines([s.on([p, p + 0.06]) for p in pits], 0.5)
    for split in (
        "-4.2,2.2 -3.2,2 -2.8,1.4",
        ".4,4.6 -.4,4.8 -.6,5.4",
        "-4.6,0 -4.4,-.6 -4.7,-1.3",
    ):
        s.stroke(split)
    for p in near[::3] + far[::5]:
        tuft(e, p + 0.5j, e.unit * 0.7)
    s.moved(5 - 1j).rock("-1.2,0 -.9,1 .2,1.3 1.2,0")
    e.claim(s.on([10j]))


def grazed_bridge(e: Easel) -> None:
    """A thick plait that sprouts, and has bites out of it."""
    s, e.horizon = Side(e), 0.12
    _gulf(s, 8, 8)
    deck = spaced(smooth(points("-8.6,8 -4,4 4,4 8.6,8"), 3), 23)
    rail = spaced(smooth(points("-9,10.6 -4,7 4,7 9,10.6"), 3), 23)
    for x in (-9, 9):
        s.limb([x + 7.8j, x + 11.2j], 0.8, 0.7)
    e.lines([s.on([a, b]) for a, b in list(zip(deck, rail, strict=True))[1:13:2]], 0.7)
    rope(e, s.on([*rail[:12], rail[13] - 0.6j, rail[14] - 2j], 1), 0.4)
    rope(e, s.on([rail[-1], rail[-3], rail[-5], rail[-6] - 1.2j], 1), 0.4)
    for i, (a, b) in enumerate(pairwise(deck)):
        knot = s.moved(a, (b - a) / abs(b - a))
        for side in (-1,) if 13 < i < 17 else (-1, 1):
            lay = points("-.4,.8 .5,.8 1.4,0 1.1,-.2 .2,.1")
            knot.mass([complex(p.real, p.imag * side) for p in lay], 0.15)
        if not 12 < i < 18:
            tuft(e, knot.on([0.7j])[0], e.unit * 1.2, 4)
        e.lines([knot.on([u - 0.7j, u + e.any(-0.3, 0.3) - e.any(1, 2) * 1j]) for u in (0, 0.4)])


def humped_corduroy(e: Easel) -> None:
    s, e.is_wet, e.horizon = Side(e), True, 0.6
    ripples(e, s.on([0.4j])[0], 20 * e.unit, 2.4 * e.unit, 1.2)
    ends = smooth(points("14,3 9,2.2 6.6,2 4.6,5.6 1,6.8 -2,4.6 -4,0 -7,-.8 -11,-1.8"))
    under = [p for p in ends if -4 < p.real < 6]
    e.shade([s.on(under)], DIM, 3, 3)
    for i, end in enumerate(spaced(ends, 38)):
        log = s.moved(end + e.build.uniform(-0.15, 0.15), 0.5 + i * 0.016)
        back = complex(-e.about(3.4), 1.5)
        e.shape(body := log.on([-0.5j, 0.55j, back + 0.5j, back - 0.5j]), 0.5)
        e.black(body)
        if not e.is_sketch:
            e.pen.line(log.on([0.3j, back + 0.3j]), 0.5, color="paper")
        e.shape(log.on(ring(0, 0.55, 9)), 0.7)
        log.hole(0, 0.12)
    for p in points("-12,1.6 7,-1 10.6,0 -3,-2.4"):
        reeds(e, s.on([p])[0], 2.6 * e.unit)
