"""Holes in the ground, told apart by their sides and what surrounds them."""

from generator.drawing.shapes import Line, arc, points, ring
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import hollow
from generator.drawing.vignettes.plants import tuft


def _rim(e: Easel, at: complex, radius: float, squash: float) -> Line:
    return [at + p * e.about(1, 0.05) for p in ring(0, radius, 22, squash)[:-1]]


def _spoil_heap(s: Side) -> None:
    s.mass("-2,0 -1.2,.5 -.7,1.4 .6,1.45 1.2,.5 2,0 0,-.3", 0.4)
    s.black([-0.55 + 0.3j, *arc(-0.1 + 0.6j, 0.45, 180, 0, 5), 0.35 + 0.3j], 0)
    s.e.lines([s.on([x + 0.15j, x * 1.8 - 0.2j]) for x in (-0.5, -0.2, 0.1, 0.35)])


def burrow_heaps(e: Easel) -> None:
    """Rank behind rank, round one with a road running into it."""
    s, e.horizon = Side(e), 0.8
    for y, size, count in ((6.4, 0.45, 10), (5, 0.6, 8), (3.2, 0.8, 7), (1, 1, 6)):
        for p in spaced([-9.6 + y * 0.1, 9.6 - y * 0.1], count):
            _spoil_heap(s.moved(p + complex(e.about(0.4, 1), y + e.about(0.3, 1)), e.about(size)))
    s.mass("-7.6,-1.8 -4.6,0 -2.8,4.6 2.4,4.8 4.6,.2 7.6,-1.8 0,-2.2", 1.1)
    hollow(e, s.on("-2.6,-1.4 -2.4,1.2 -.4,3 1.6,1.6 2,-1.4"))
    e.shape(s.on("-2.6,-1.4 2,-1.4 3.4,-3.6 -4,-3.6"), 0)
    for x in (-2.4, -1.2, 0.6, 1.8):
        s.stroke([x - 1.4j, x * 1.2 - 2.6j, x * 1.7 - 3.7j], 0.08)
    for at in (-8.8 - 2.6j, 8.4 - 2.8j):
        _spoil_heap(s.moved(at, 1.45))


def burrowed_pit(e: Easel) -> None:
    """A rope hangs down it from a stake."""
    s, e.horizon = Side(e), 0.92
    e.claim(s.on([-13, 13 + 8j]))
    e.shape(edge := s.on(_rim(e, 0, 10.6, 0.5)), 1.1)
    if not e.is_sketch:
        with e.pen.within(edge):
            for drop in (0.7, 3.4, 6):
                bed = s.on(ring(-drop * 1j, 10.6, 24, 0.5)[:13])
                e.swell(e.pen.wobble(bed, 0.8, 5), 0.9, 0.4, 0.9)
            e.shade([edge], DIM, 88, 2)
            e.shade([edge, [p + e.unit * (3 + 1.2j) for p in edge]], SHADE, 50, 2)
            s.black(ring(-6.2j, 8.6, 20, 0.48))
            for p in points("-7.6,.4 -4.4,2.2 -.8,2.8 3,2.4 7.4,.6 -4.6,-1.4 -1,-.6 2.8,-1"):
                hole = s.moved(p, e.any(0.85, 1.1))
                hollow(e, hole.on("-1,0 -.9,.9 -.1,1.5 .8,1 1,0"))
                hole.mass("-1.2,0 1.2,0 .8,-.45 -.7,-.4", 0, 0)
    for p in points("-9,-3.2 -7.2,-4.6 -2,-5.6 3,-5.4 8.6,-3.8"):
        s.moved(p, e.about(1, 0.3)).rock("-1,0 -.8,.7 0,1.1 .8,.7 1,0")
    for p in edge:
        tuft(e, p, e.unit * 0.8, 5)
    s.limb("6,4.6 6.4,7", 0.5, 0.6)
    s.rib("6.5,6 5.6,5.6 5.2,4 5.3,0 4.9,-3.6", 0.32, 0.32)
