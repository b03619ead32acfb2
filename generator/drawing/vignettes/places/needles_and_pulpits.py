"""Tall stones that stand alone, some carved by hand and some by the weather."""

import math

from generator.drawing.shapes import Line, arc, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import rays
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import hollow, rock, rubble
from generator.drawing.vignettes.plants import bush, ivy, pine, tuft
from generator.drawing.vignettes.solids import block, slab, turned
from generator.drawing.vignettes.surfaces import Skin, crack, worn, writing

_PALM = points(
    "-.3,0 -.42,.35 -.85,.8 -.72,.95 -.42,.72 -.56,1.5 -.38,1.54 -.22,.95 -.18,1.72 .02,1.72 "
    ".04,.96 .24,1.62 .42,1.57 .28,.88 .56,1.28 .7,1.18 .45,.55 .32,0"
)


def _basalt(e: Easel, skin: Skin) -> None:
    top = skin.height * 1j
    e.shade([skin.on([0, skin.width, skin.width + top, top])], DARK, 80, 0)


def sighting_obelisk(e: Easel) -> None:
    """Black and blunt, on a bare summit, with daylight through it."""
    s, e.is_alone, e.horizon = Side(e), True, 0.2
    s.rock("-9.5,0 -7,1.3 -5.6,1.5 -3.6,3.3 -2,4 2.4,4 4,2.8 5.6,2.3 7,.9 9.5,0", 0.6)
    with e.placed(z=3.6):
        front = block(e, (0, 0, 0), (3, 2.2, 7.4), _basalt, 0.62)[0]
        block(e, (0, 0, 7.4), (1.86, 1.36, 1.5), taper=0.02)
        if front:
            e.black(front.on(ring(1.5 + 2.9j, 0.98, 14)))
            e.shape(front.on(ring(1.45 + 2.9j, 0.7, 14)), 0.4)
    s.rock("-3.8,2.4 -3.3,3.7 -2.2,4 -1.3,3.2 -1,2.3")
    s.rock("1.2,2.2 1.6,3.5 2.7,3.9 3.6,3 3.9,2.1")
    s.rock("-6.4,-.3 -5.4,1.2 -3.4,1.7 -2,.6 -1.4,-.4")
    rubble(e, 4.6, 0.6, 2.4, 4, 1.3)


def handprint_pillar(e: Easel) -> None:
    """Square and capped, with a hand sunk among its close lines of letters."""
    block(e, (0, 0, 0), (4.8, 3.4, 0.7), worn, 0.92)
    front, side, *_ = block(e, (0, 0, 0.7), (3.6, 2.2, 8), taper=0.92)
    if front:
        writing(e, front, [0.45 + 5j, 3.3 + 7.8j], 0.3)
        writing(e, front, [0.4 + 0.4j, 3.4 + 1.9j], 0.3)
        e.black(front.on([1.9 + 2.1j + p * 1.55 for p in _PALM]))
    crack(e, side, 2.1 + 6j, 0.6 + 3.6j)
    block(e, (0, 0, 8.6), (4.2, 2.9, 0.45))
    block(e, (0, 0, 9.05), (4, 2.7, 1), worn, 0.25)
    ivy(e, e.at(2, 0.4, 0.6), e.at(1.8, 0.6, 6), 0.9)
    e.claim(e.flat([-4.6, 5]))
    for right in (-3.4, 3.8):
        bush(e, e.flat([right - 0.4j])[0], 1.5 * e.unit)


def notched_post(e: Easel) -> None:
    """A rough shaft, scored at ever greater heights, with a rune at each score."""
    heights = (1.6, 2.5, 3.6, 4.9, 6.4, 8.1, 10)
    nicks = ((0, -0.3), (0.65, 0), (0, 0.22))
    edge = [complex(-1.4 + v * 0.035 + u, v + w) for v in heights for u, w in nicks]
    with e.placed(lean=3):
        face = slab(e, [-1.5, *edge, *points("-1,11.4 -.1,12 1,11.5 1.2,6 1.4,0")], 1.5)
        for v in heights:
            e.swell(face.on([complex(-1, v), complex(0, v), complex(1.1, v)]), 1.6, 1, 0.3)
            writing(e, face, [complex(-0.2, v + 0.2), complex(0.9, v + 1.1)], 0.5)
    for right, away, wide in ((-3, 0.4, 2.4), (3.2, 0, 2.8), (-1.2, -2, 1.7), (1.2, -2.6, 1.9)):
        rock(e, e.spot(right, away), wide, wide * 0.55)


def pulpit_over_pews(e: Easel) -> None:
    """A jutting crag, and the bare strips where its hearers sit."""
    s, e.is_alone, e.horizon = Side(e), True, 0.5
    for right, tall in ((-10.5, 7.5), (10.6, 6.5), (8, 5)):
        if not e.is_sketch:
            pine(e, s.on([right + 2.4j])[0], tall * e.unit)
    s.rock("-11,0 -10.4,2.4 -9.2,2.7 -8.8,4.4 -7.4,4.7 -7,6.2 -5,6.2 -4,0")
    s.rock("-7.6,-.3 -6.6,3 -6.6,5.6 -7.6,7 -7.6,9.2 -3.4,9.4 -.2,10 -.6,7.8 -3,5.6 -3.2,2 -2,-.3")
    s.mass("-7.7,9.2 -5,9.9 -2,10 .3,10.5 .2,9.7 -3,8.8 -6,8.7", 0.25)
    for radius in (3.4, 5.9, 8.4, 10.9, 13.4):
        bend = [complex(p.real - 2.4, p.imag * 0.3 + 0.4) for p in arc(0, radius, -88, 30, 16)]
        for part in (bend[:8], bend[9:]):
            strip = s.on([p + 0.5 + 0.17j for p in part] + [p - 0.5 - 0.2j for p in part[::-1]])
            e.shape(strip, 0)
            e.shade([strip], DARK, 40, 0.3)
            e.swell(strip[: len(part)], 0.2, 1, 0.2)
            for p in strip[len(part) :: 2]:
                tuft(e, p + 1j, 0.4 * e.unit, 3)


def howling_pinnacle(e: Easel) -> None:
    """Jagged, with a hollow under its crown from which the wind streams."""
    s = Side(e)
    e.cast_flat([4, 10j], 0, 0)
    s.rock("1,0 2,5.6 3,6.2 3.6,3.6 4.6,3 5.4,0")
    s.rock(
        "-4.6,0 -3.6,3.4 -2.9,3.8 -2.8,7.4 -2.4,10.4 -2.1,12.2 -1.2,14.4 -.3,13.2 1.3,12.5 "
        "1.9,10.4 1.7,7.6 2.3,4.4 3.4,0"
    )
    hollow(e, s.on("-1.5,9.2 -1.7,10.8 -1,11.9 .3,12 1.2,11 1.1,9"))
    s.rock("-5.6,-.4 -5,1.8 -3.8,2.4 -2.8,1.2 -2.4,-.5")
    for z, long, curl in ((11.4, 7, 0.8), (10.4, 10, 1), (9.5, 6.4, -0.8)):
        eye = arc(0, 1, -90, 300, 12)
        end = complex(long, z - 0.3)
        scroll = [p * (1 - i / 17) + 1j for i, p in enumerate(eye)]
        gust = [0.6 + z * 1j, long * 0.45 + (z + 0.4) * 1j, end - 1.4]
        gust += [end + complex(p.real * abs(curl), p.imag * curl) for p in scroll]
        e.claim(line := s.on(gust, 2))
        if not e.is_sketch:
            e.pen.brush(line, 0.6, e.unit * 0.9, e.unit * 0.9, color="paper")
        e.swell(line, 0.2, 1.2, 1, 0.4)
    rubble(e, 3.4, -0.6, 2.2, 4, 1.3)


def _rag(s: Side, knot: complex, long: float, is_dark: bool) -> None:
    sway = s.e.build.uniform(0, 6)
    spine = [knot + complex(i / 6 * long, math.sin(i + sway) * i / 22 - i / 12) for i in range(7)]
    hem = [p - 0.55j * (1 - i / 8) for i, p in enumerate(spine)]
    s.e.shape(cloth := s.on(spine + hem[::-1]), 0.5)
    if is_dark:
        s.e.black(cloth)


def rag_needle(e: Easel) -> None:
    """Very tall, and wound with cloth whose ends fly in the wind."""
    s, e.is_alone, e.horizon = Side(e), True, 0.18
    e.cast_flat([3, 14j], 0, 0)
    levels = [(1.8 + i * 2.1, 1.85 - i * 0.22) for i in range(6)]
    for i, (z, half) in enumerate(levels):
        _rag(s, complex(half - 0.2, z + 1.3), e.about(4.6 - i * 0.2, 0.25), True)
        _rag(s, complex(half - 0.2, z + 0.7), e.about(2.4, 0.25), False)
    s.rock("-3.2,0 -1.9,1.4 -1.5,5 -1.1,9 -.7,13 -.1,16 .4,15 .8,11.6 1.3,7.6 1.9,1.8 3.2,0", 0.6)
    for z, half in levels:
        turn = smooth([complex(-half - 0.15, z), (z + 0.1) * 1j, complex(half, z + 0.9)])
        s.black(turn + [p + 0.55j for p in turn[::-1]], 0)
        s.stroke([turn[0] + 0.3j, turn[0] - 0.3 - 0.3j, turn[0] - 0.15 - 1.1j], 0.3)
    for right in () if e.is_sketch else (-7.5, -5.6, 6.4):
        bush(e, s.on([right + 0.5j])[0], e.unit * 0.9)
    rubble(e, 0, -1.4, 3.4, 5, 0.8)


def _gleam(e: Easel, line: Line, width: float) -> None:
    if not e.is_sketch:
        e.pen.brush(e.pen.roughen(line, 0.1, 1), 0.1, width, 0.1, color="paper")


def gilded_pinnacle(e: Easel) -> None:
    """Black, but for a tip that is the only light in the sky."""
    s, e.is_alone, e.is_stormy = Side(e), True, True
    e.cast_flat([4, 10j], 0, 0)
    e.shape(s.on(ring(11.6j, 3.3, 24)), 0)
    rays(e, 11.6j, 1.9, 3.9, 128)
    rays(e, 11.6j, 1.9, 2.7, 112)
    edge = s.on(
        "-4.2,0 -3.3,2.6 -2.6,2.2 -2.2,5.6 -1.6,5.8 -1,10.2 1,10.2 1.4,7.4 2,7.6 2.4,3.6 3.1,4 "
        "4.2,0 .6,-.5"
    )
    e.shape(edge, 0.9)
    e.shade([edge], DARK, 80, 0)
    s.black("0,10.2 1,10.2 1.4,7.4 2,7.6 2.4,3.6 3.1,4 4.2,0 .6,-.5 -.2,3 .3,5 -.3,7.4", 0)
    for seam in ("-.6,9.8 -1,6 -1.5,4.6 -1.7,.4", "1.3,7 1.2,4 1.7,.4", "2.5,3.2 2.8,.4"):
        _gleam(e, s.on(seam), e.unit * 0.16)
    tip = turned(e, "1.12,0 1.15,.4 .95,.5 0,3.2", (0, 0, 10.4))
    e.lines([tip.on(divide([0.45j, tip.width + 0.45j], 0.3))], 0.6)
    for right in (-4.6, 4.4):
        rock(e, e.spot(right, -1), 1.8, 0.9)
