"""Works of war and engineering, left where they stopped."""

import cmath
import math

from generator.drawing.shapes import Line, arc, points, ring
from generator.drawing.vignettes.buildings import crenels, flag, shell
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import hollow, mound, ripples, rubble
from generator.drawing.vignettes.solids import beam, block, prism, slab, strap
from generator.drawing.vignettes.surfaces import opening, seams
from generator.drawing.vignettes.terrain import waterside


def _thread(s: Side, turns: int) -> None:
    """One band, which slants steeply across the shank and comes back behind it."""
    e, pitch, ts = s.e, 3, [math.pi * i / 10 for i in range(11)]

    def half_turn(x: float, run: float, side: int) -> Line:
        rim = [complex(x + run * t / math.pi, -1.9 * side * math.cos(t)) for t in ts]
        root = [p - 0.1 - math.sin(t) * 0.75 for p, t in zip(rim, ts, strict=True)]
        return s.on(root + [p + 0.3 for p in rim[::-1]])

    for i in range(turns - 1):
        e.black(half_turn((i + 0.85) * pitch, pitch * 0.15, -1))
    s.mass("0,-1 0,1 12.6,1.1 12.6,1.9 13.6,1.9 13.6,-1.9 12.6,-1.9 12.6,-1.1", 0.7, 0)
    for i in range(turns):
        e.black(half_turn(i * pitch, pitch * 0.85, 1))


def great_screw(e: Easel) -> None:
    """Nose down in a hillside."""
    e.is_alone, e.horizon = True, 0.2
    mound(e, e.spot(-5), 19, 7)
    s = Side(e, -3.4 + 3j, cmath.rect(1, 0.45))
    hollow(e, s.on(ring(0, 1.7, 10, 1.6)))
    _thread(s, 4)
    s.black("-.5,-1.7 -.5,1.7 1.4,1.5 .8,0 1.2,-1.7")  # Its nose is lost in the dark.
    for p in points("-3.4,-.1 -1.6,-.3 -5,-.2 .4,-.5"):
        Side(e, p, e.about(0.75, 0.3)).rock("-1,0 -.8,.8 0,1.3 .8,.8 1,0")


def rolling_fort(e: Easel) -> None:
    """An iron castle on wheels, sunk to the axles."""
    with e.placed(turn=e.yaw - 22, lean=3):
        beam(e, (-6, 0, 1.6), (-11.4, 0, 0), 0.7)
        front, end, *_ = block(e, (0, 0, 0), (13, 5, 6), seams)
        for skin in filter(None, (front, end)):
            for v in (3.3j, 5.8j):
                strap(e, skin, v, v + skin.width, 0.3)
            for u in range(1, int(skin.width), 2):
                opening(e, skin, u + 0.4, 3.9, 0.3, 1.4, 0)
        shell(e, [crenels(13, 1.3), crenels(4.4, 1.3)] * 2, z=6)
        for skin in filter(None, block(e, (2, 0.4, 6.6), (3.4, 2.6, 2.6), seams)[:2]):
            opening(e, skin, skin.width / 2, 1, 0.3, 1.2, 0)
        with e.placed(0.3, -0.9, 9.2):
            slab(e, [0, 3.4, *crenels(3.4, 0.9, 0.65)], 2.6)
        flag(e, (2, 0.4, 10))
        for x in (-3.6, 3.6):
            with e.placed(x, -3.2):
                for tip in arc(0, 2.6, 18, 162, 4):
                    beam(e, (0, 0.3, 0), (tip.real, 0.3, tip.imag), 0.35)
                slab(e, arc(0, 3.1, 0, 180) + arc(0, 2.5, 180, 0), 0.7)
                slab(e, arc(0, 0.8, 0, 180, 5), 0.7)
    rubble(e, 2, -4.6, 6, 7, 0.8)


def basalt_pier(e: Easel) -> None:
    """Six-sided columns, which arch from one cluster to the next and then stop."""
    waterside(e, 0, 0, 11)
    with e.placed(turn=e.yaw - 14):
        for y in (1.1, 0):
            for i in range(15):
                x = i * 1.3 - 9.6 + y * 0.6
                low = (0, 0, 0, 3, 4.2, 4.2, 3, 0, 0, 3, 4.2, 3.4, 0, 0, 4)[i]
                _basalt(e, x, y, low * e.about(1, 0.06), e.about(6.2, 0.05))
        for x, y, tall in (
            (-10.2, -1.1, 4.4),
            (-8.9, -1.1, 3),
            (-9.6, -2.2, 1.6),
            (-7.6, -1.1, 1.2),
            (0.2, -1.1, 1.8),
            (6.6, -1.1, 1.4),
            (11.4, 0, 1),
        ):
            _basalt(e, x, y, 0, tall)
        for x in (-8.6, 0.2, 6.6):
            ripples(e, e.at(x, -3), 4 * e.unit, e.unit, 1.4)


def _basalt(e: Easel, x: float, y: float, low: float, high: float) -> None:
    plan = arc(complex(x, y), 0.75, 30, 330, 5)
    prism(e, [(p.real, p.imag, low) for p in plan], [(p.real, p.imag, high) for p in plan])
