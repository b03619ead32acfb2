"""Places known by what stands about in them: ribbons, masks and stone livestock."""

from generator.drawing.shapes import arc, ring
from generator.drawing.vignettes.buildings import house, steeple
from generator.drawing.vignettes.easel import DIM, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import oak
from generator.drawing.vignettes.surfaces import stones, thatch, tiles


def ribboned_stave_green(e: Easel) -> None:
    """Stone cottages crowd about a trodden ring, where six dancers have left their staves."""
    s, e.horizon = Side(e), 0.55
    oak(e, e.at(*e.spot(-6, 12)), 7 * e.unit)
    steeple(e, e.spot(3.4, 14), 2, 5.6)
    for right, away, turn, tall in (
        (-1, 11, -14, 3.6),
        (5.6, 8, -30, 2.6),
        (-6.6, 5, 40, 2.6),
        (8.6, 0, -50, 2.4),
        (-9, -2, 55, 2.4),
    ):
        with e.beside(right, away, turn=e.yaw + turn):
            house(e, (4.6, 3.2, tall), stones, thatch if abs(right) > 8 else tiles)
    e.shade([e.flat(ring(-1.9j, r, 20, 0.3)) for r in (4.7, 4.1)], DIM, 0, 1)
    for p in sorted(arc(0, 1, 14, 314, 5), key=lambda p: -p.imag):
        foot = complex(p.real * 4.2, p.imag * 1.3 - 1.9)
        top = foot + complex(e.build.uniform(-0.25, 0.25), 2.3)
        if not e.is_sketch:
            e.pen.line(s.on([foot, top]), 0.7 * e.unit, color="paper")
        e.line(s.on([foot, top]), 0.4 + e.unit * 0.1)
        s.hole(top, 0.2)
        for ribbon in (
            "0,0 .4,.15 .8,-.25 1.3,-.1",
            "0,-.1 .4,-.3 .5,-.8 1.1,-.9",
            "0,-.1 -.3,-.5 -.1,-.9 -.4,-1.3",
        ):
            s.moved(top, e.about(1, 0.2)).stroke(ribbon, 0.2)
