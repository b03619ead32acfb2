"""Towns that are known by what their towers carry."""

import cmath

from generator.drawing.shapes import points, ring
from generator.drawing.vignettes.buildings import flag, keep, tower, townhouse
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.solids import turned
from generator.drawing.vignettes.surfaces import opening, stones


def _low_roofs(e: Easel, rights: tuple[float, ...], away: float, size: float) -> None:
    for right in rights:
        with e.beside(right, away + e.about(1, 1), size=size):
            townhouse(e, 0, 0, tall=e.about(3.4, 0.2))


def _stick_nest(s: Side) -> None:
    e = s.e
    s.black(ring(1.9j, 3, 12, 0.2))
    for p in (-0.9 + 2.3j, 0.5 + 2.4j):
        s.mass([p + complex(q.real, q.imag * 1.3) for q in ring(0, 0.6, 10)], 0.2, 0)
    s.gloom("-1.6,-.4 -3,.7 -3.3,2 0,1.6 3.3,2 3,.7 1.6,-.4")
    e.claim(s.on([-4.2, 4.2]))
    for i in range(0 if e.is_sketch else int(s.unit * 6)):
        y = e.any(-0.2, 1.7)
        at = complex(e.any(-1, 1) * (1.4 + y * 0.9), y)
        way = cmath.rect(e.any(0.9, 1.5), at.real * 0.14 + e.any(-0.5, 0.5))
        if i % 2:
            s.rib([at - way, at + way], 0.2, 0.14)
        else:
            s.stroke([at - way * 1.2, at - 0.1j, at + way * 1.2], 0.09)


def nest_towers(e: Easel) -> None:
    for right, away, tall, size in ((-7.8, 4, 7.4, 0.85), (8, 4, 6.6, 0.9), (0, 0, 8.6, 1.15)):
        with e.beside(right, away, size=size):
            skin = turned(e, [1.8, complex(1.5, tall)], texture=stones)
            opening(e, skin, skin.width * 0.42, tall - 3, 0.7, 1.6)
            _stick_nest(Side(e, tall * e.cos * 1j - 0.3j))
    _low_roofs(e, (-10, 10.4, -7, 7, -3.8, 3.8, 0), -4, 0.62)


_WASHING = (
    "-.7,0 -1.5,-.9 -1.1,-1.3 -.7,-.9 -.75,-2.5 .75,-2.5 .7,-.9 1.1,-1.3 1.5,-.9 .7,0 0,-.3",
    "-.7,0 -.95,-2.8 -.3,-2.8 0,-.9 .4,-2.8 1.05,-2.7 .7,0",
    "-.5,0 -1.2,-.7 -.9,-1 -.45,-.8 -1.1,-3 0,-3.2 1.2,-2.9 .45,-.8 .9,-1 1.2,-.7 .5,0",
)


def clothesline_towers(e: Easel) -> None:
    """One square and one round, with their flags."""
    e.is_stormy, s = True, Side(e)
    e.line(s.on("-6,10.4 0,8.6 6,10.4", 3), 1)
    for i, p in enumerate(points("-3.2,9.6 0,9.1 3.1,9.6")):
        cloth = s.moved(p, complex(1.1, p.real * 0.07))
        e.shade([cloth.mass(_WASHING[i], 0.25, 0)], DARK * (i == 1))
        e.lines([cloth.on([x + 0.3j, x - 0.25j]) for x in (-0.55, 0.55)], 1.1)
    keep(e, e.spot(-7.6), 3.2, 10)
    flag(e, e.spot(-7.6, 0, 11.4))
    tower(e, e.spot(7.4), 1.7, 10.2, False)
    flag(e, e.spot(7.4, 0, 11.4))
    _low_roofs(e, (-10.6, 10.6, -4.6, 4.4, -1.4, 1.6), -4, 0.66)
    _low_roofs(e, (-7.6, 7.4), -7, 0.66)
