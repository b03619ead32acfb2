"""Caves that are known by what lies or stands at their mouths."""

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import hollow, mound
from generator.drawing.vignettes.plants import foliage


def _burled_oak(s: Side) -> None:
    e = s.e
    for bough in ("-.6,4 -2,5.4 -2.2,7.4", ".6,4 2.2,5.2 2.4,7.4", "0,4 .3,6 -.2,7.6"):
        s.limb(bough, 1.3, 0.8, 0.5)
    trunk = (
        "-2.6,0 -1.3,.6 -1.1,1.6 -1.7,2.6 -1.1,3.6 -1.4,5 0,4.8 1.4,5 1.1,3.6 1.4,2.6 1.2,.7 2.6,0"
    )
    s.mass(trunk, 0.6)
    for x in (-0.8, -0.2, 0.4):
        s.stroke([x * 1.9 + 0.1j, x + 1j, x - 0.2 + 2.6j, x + 4.4j], 0.06)
    for at, size in (
        (-1.3 + 3.3j, 0.85),
        (1.2 + 2.2j, 0.95),
        (-0.9 + 1.4j, 0.6),
        (0.8 + 4.3j, 0.6),
    ):
        s.mass([at + p * e.about(size, 0.2) for p in arc(0, 1, 0, 315, 7)], 0.3)
        e.line(s.on([at + p * size * i / 18 for i, p in enumerate(arc(0, 1, 0, 500, 11))]), 0.45)
    for p in points("0,9.2 -2,8.4 2,8.4 -2.8,7.2 2.8,7.2 0,7.6"):
        e.claim(s.on(ring(p, 1.7, 4, 0.7)))
        foliage(e, s.on([p + e.about(0.3, 1)])[0], 3.4 * s.unit, 2.1 * s.unit, 0.4)


def burled_oaks_cave(e: Easel) -> None:
    e.is_alone, s = True, Side(e)
    for at in (-3.4 + 2.4j, 3.2 + 2j):
        _burled_oak(s.moved(at, 0.75))
    s.rock("-6.6,0 -5,3.4 -2,5.2 2,5.4 4.6,3.8 6.6,0", 0.85)
    hollow(e, s.on("-2.8,0 -2.4,2.4 -.4,4 1.8,3 2.6,0"))
    _burled_oak(s.moved(-7.6 - 1.4j, 1.2))
    _burled_oak(Side(e, -7.6 - 1.8j, 1.12, -1))


_HATS = (
    "-.55,0 -.45,.9 .45,.9 .55,0",
    "-.6,0 -.2,.9 .1,1.5 .6,1.3 .3,1 .6,0",
    "-.65,0 -.55,.5 0,.75 .55,.5 .65,0",
)


def hatted_stakes(e: Easel) -> None:
    """Twelve, before a hollow hill. The nearest is bare."""
    s = Side(e)
    mound(e, e.spot(0, 3), 21, 6.6)
    hollow(e, s.on("-2.2,.7 -1.9,3 -.2,4.4 1.4,3.2 1.9,.7"))
    feet = "-8.6,2 8.6,2 -6,1.6 5.8,1.6 -11,.6 11,.6 -3.7,.2 3.5,.2 -8.2,-2 8.4,-2 -4.6,-3 5,-3"
    for i, foot in enumerate(points(feet)):
        stake = s.moved(foot, (1 - foot.imag * 0.12) * complex(1, e.about(0.06, 2) - 0.06))
        stake.mass("-.2,0 -.2,2.6 0,3.3 .2,2.6 .2,0", 0.14, 0)
        if i < 11:
            hat = stake.moved(2.9j, complex(1, e.about(0.2, 1.2) - 0.2))
            hat.black(ring(0, 1.2, 12, 0.3), 0)
            crown = hat.mass(_HATS[i % 3], 0.25, 0)
            e.shade([crown], DARK * (i % 2))
