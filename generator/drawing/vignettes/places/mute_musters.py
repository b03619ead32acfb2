"""Things that wait in numbers: stone dogs, empty boots and propped helmets."""

from generator.drawing.shapes import points
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, hollow, rock, rubble
from generator.drawing.vignettes.plants import ivy, tree


def _pair(s: Side) -> None:
    form = "0,0 .75,0 .78,.14 .4,.32 .34,.5 .42,1.05 -.06,1.05 .03,.45"
    for boot in (s.moved(0.42 + 0.12j), s):
        boot.mass(form, 0.14, 0)
        boot.hole(0.18 + 1.03j, 0.22, 0.4)


def yawning_cave(e: Easel) -> None:
    """Pairs of boots stand about its sill, and on into the dark."""
    s = Side(e)
    tree(e, e.at(*e.spot(-7, 3, 3.4)), 5.6 * e.unit)
    e.is_alone = True
    crag(e, "1,0 2,6.4 4.6,8 7,6 8.4,3.4 10.6,0", e.spot(0, 3))
    crag(e, "-10.4,0 -9,3.4 -6.6,5.4 -4,7.2 0,7.6 3.6,6.6 6.4,4.4 8.4,0", ridge=0.86)
    hollow(e, s.on("-6.6,-.1 -5.8,2 -4,3.4 -1,4.1 2.4,3.7 4.6,2.3 5.6,-.1"))
    ivy(e, e.at(*e.spot(-4, 0, 5.4)), e.at(*e.spot(-4.4, 0, 3)), 1)
    e.shape(s.on("-6.6,-.3 -4,.3 -1,.55 2,.3 5,-.3"), 0)
    e.shade([s.on("-6.6,-.3 -4,.3 -1,.55 2,.3 6,-.3 3,-.6")], SHADE, 0, 3)
    rock(e, e.spot(-8, -2), 2.8, 2)
    rock(e, e.spot(7, -1.6), 2.4, 1.7)
    for i, p in enumerate(
        points("-1.6,.5 1.2,.35 -3.9,.15 3.4,-.1 -.4,-.7 -5.6,-1.2 4.8,-1.6 -2.9,-1.9 1.6,-2.3")
    ):
        size, flip = 0.95 - p.imag * 0.14, -1 if i % 3 == 1 else 1
        for y in (0, 0.18):
            e.swell(s.on([p - 0.5 - y * 1j, p + 1.8 - y * 1j]), 0.2, 0.7, 0.1)
        _pair(Side(e, complex(p.real * flip, p.imag), size, flip))
    rubble(e, *e.spot(7.6, -5)[:2], 1.2, 3, 0.7)
