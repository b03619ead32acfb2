"""What lies beyond the horizon: sky, mountains, hills and far woods."""

import math
from collections.abc import Callable

from generator.drawing.shapes import Line, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.nature import billow, bird
from generator.drawing.vignettes.plants import foliage, pine

_PEAK = points("-1,0 -.62,.36 -.42,.62 -.3,.58 0,1 .25,.7 .4,.66 .66,.3 1,0")
_HILL = points("-1,0 -.6,.35 -.2,1 .2,1.05 .6,.4 1,0")
_DUNE = points("-1,0 -.4,.45 0,1 .04,1 .4,.35 1,0")


def sky(
    e: Easel, deep: float, span: Callable[[float], tuple[float, float]], fullness: float
) -> None:
    """Level strokes in drifts, from which the sun and clouds are left white."""
    width, phase, slant, strokes = e.pen.picture.width, e.any(0, 6), e.any(-4, 4), []
    y = deep * 0.07
    while y < deep * 0.84:
        x, end = span(y)
        while x < end:
            stop = min(end, x + e.any(8, 34))
            drift = math.sin(y / deep * 13 + phase + x / width * slant)
            drift += math.sin(x / width * 8 + y / deep * 5 - phase) * 0.5
            if drift + e.any(0, 0.7) > abs(y / deep - 0.3) * 2.4 + 0.25 - fullness * 0.85:
                strokes.append([complex(x, y), complex(stop, y + e.any(-0.3, 0.3))])
            x = stop + e.any(0, 2)
        y += 2.1 + y / deep * 1.2
    e.lines(strokes, 0.34)
    if not e.is_stormy and (e.ground == "desert" or e.any(0, 1) < 0.45):
        sun = complex(width * e.any(0.18, 0.32), deep * e.any(0.24, 0.36))
        e.shape(ring(sun, min(deep, width) * e.any(0.06, 0.1), 28)[:-1], 0.5)
    is_flat = e.ground in ("", "tundra", "swamp", "desert") or e.any(0, 1) < 0.25
    for share in e.pen.dice.sample((0.27, 0.72, 0.55), 2):
        foot, wide = complex(width * share, deep * e.any(0.42, 0.7)), width * e.any(0.28, 0.48)
        if is_flat:
            _streaks(e, foot, wide)
        else:
            _cloud(e, foot, wide, min(wide * e.any(0.25, 0.42), deep * 0.25))
    flock = complex(width * e.pen.dice.choice((0.22, 0.78)), deep * 0.6)
    for _ in range(int(2 + fullness * 3)):
        bird(e, flock + e.pen.shake(deep * 0.11), e.any(2, 3 + 2 * fullness))


def _streaks(e: Easel, foot: complex, width: float) -> None:
    for row in range(3):
        middle, half = (
            foot + complex(e.any(-0.25, 0.25), row * 0.055) * width,
            width * e.any(0.25, 0.42),
        )
        lifts = (0, 0.02, e.any(0.08, 0.2), 0.08, e.any(0.1, 0.2), 0.04, 0.03, 0)
        top = smooth([middle + complex(i / 3.5 - 1, -lift) * half for i, lift in enumerate(lifts)])
        e.shape([*top, middle + 0.04j * half], 0)
        e.swell(top[6:14], 0.1, 0.45, 0.1)
        e.swell([middle - half * 0.6, middle + 0.04j * half, middle + half * 1.15], 0.1, 0.7, 0.1)


def _cloud(e: Easel, foot: complex, width: float, tall: float) -> None:
    peak = e.any(-0.2, 0.2)
    for x in (peak, *(e.any(-0.06, 0.06) + x for x in (-0.24, 0.22, 0.42, -0.42))):
        size = max(0.22, 1 - abs(x - peak) * 1.8)
        heap = billow(e, foot + x * width, width * (0.2 + size * 0.2), tall * size * 2, tall * 0.4)
        top = [p for p in heap[len(heap) * 2 // 5 :] + heap[:3] if p.imag <= foot.imag + 1]
        if len(top) > 3:
            e.pen.shape([*top, foot + x * width + 2j], 0)
            e.swell(smooth(top, 1), 0.1, 0.6, 0.5, 0.9, 0.1)
            lee = top[len(top) * 2 // 3 :]
            e.shade([[*lee, lee[-1] - width * 0.12]], DIM, 35, 2)
    for row in range(3):
        a = foot + complex(e.any(-0.55, -0.1) * width, row * 1.5)
        e.line([a, a + width * e.any(0.5, 0.8)], 0.36)


def distance(e: Easel, y: float, fullness: float) -> None:
    ground, width = e.ground, e.pen.picture.width
    tall = min(y * 0.6, width * 0.36)
    if ground in ("coast", "water"):
        _range(e, _PEAK, y, tall * 0.2, 0.2, 0.88)
        e.line([y * 1j, width + y * 1j], 0.5)
    elif ground == "mountains":
        _range(e, _PEAK, y, tall * 1.25, 0.36, 0.24, 0.78)
        _range(e, _PEAK, y, tall * 0.6, 0.25, 0.08, 0.55, 0.95)
    elif ground == "tundra":
        _range(e, _PEAK, y, tall * 0.34, 0.17, 0.12, 0.3, 0.68, 0.88)
    elif ground in ("hills", "desert"):
        form, rise = (_HILL, tall * 0.45) if ground == "hills" else (_DUNE, tall * 0.3)
        _range(e, form, y - rise * 0.3, rise, 0.36, 0.25, 0.7)
        _range(e, form, y, rise * 0.65, 0.34, 0.92, 0.08)
    else:
        _range(e, _HILL, y, tall * 0.12, 0.4, 0.2, 0.8)
    if ground in ("forest", "plains", "swamp", "mountains") and fullness > 0.1:
        _woods(e, y, tall * (0.3 if ground == "forest" else 0.1))


def _range(e: Easel, form: Line, y: float, tall: float, half: float, *places: float) -> None:
    """`half` and the places are shares of the picture's width."""
    width = e.pen.picture.width
    for place in places:
        x, h, w = (place + e.any(-0.05, 0.05)) * width, tall * e.any(0.7, 1), half * width
        crest = [complex(x + p.real * w, y - p.imag * h * e.any(0.88, 1.08)) for p in form]
        rounds = 1 + (h > 25)
        crest = e.pen.roughen(crest, 0.16, rounds) if form is _PEAK else smooth(crest)
        top = crest.index(min(crest, key=lambda p: p.imag))
        e.shape(crest, 0)
        e.swell(crest, 0.2, 0.7, 1.0, 0.2)
        if form is _HILL:
            _pasture(e, crest, top, y)
            continue
        bends = ((0, 0), (-0.07, 0.25), (0.13, 0.5), (0.02, 0.72), (0.3, 1))
        spine = [crest[top] + complex(u * w, v * (y - crest[top].imag)) for u, v in bends]
        spine = e.pen.roughen(spine, 0.25, rounds) if form is _PEAK else smooth(spine)
        e.swell(spine, 0.8, 0.5, 0.1)
        e.shade([crest[top:] + spine[::-1]], SHADE, -55 if form is _PEAK else -25, 2)
        for p in crest[2:top:3] if form is _PEAK and h > 20 else ():
            gully = e.pen.roughen([p, p + complex(0.03 * w, (y - p.imag) * 0.5)], 0.25, 2)
            e.swell(gully, 0.7, 0.1)
            e.shade([[*gully, p + complex(0.08 * w, (y - p.imag) * 0.3)]], SHADE, -55)


def _pasture(e: Easel, crest: Line, top: int, y: float) -> None:
    """Shade down a hill's far side, and a hedge down its near one."""
    tall = y - crest[top].imag
    for drop in (0.02, 0.22, 0.45) if tall > 14 else (0.05,):
        slope = [p + (y - p.imag) * drop * 1j for p in divide(crest[top + int(drop * 8) :], 2.3)]
        e.lines([[p, p + (y - p.imag) * e.any(0.1, 0.26) * (1j - 0.9)] for p in slope], 0.33)
    if tall > 18:
        start = crest[top - 3]
        for p in divide(
            smooth([start, start + tall * (0.1 + 0.4j), start + tall * (0.8j - 0.7)], 1), 4
        ):
            foliage(e, p + e.pen.shake(0.7), e.any(3, 6), e.any(2.5, 4), 0.8)


def _woods(e: Easel, y: float, tall: float) -> None:
    width, phase = e.pen.picture.width, e.any(0, 6)
    x = width * 0.08
    while x < width * 0.92:
        size = tall * e.any(0.6, 1.2)
        if e.ground == "forest" or math.sin(x / width * 14 + phase) > 0:
            if e.ground == "mountains" or (e.ground == "forest" and e.any(0, 1) < 0.3):
                pine(e, complex(x, y + 2), size * 1.5)
            else:
                foliage(e, complex(x, y - size * 0.35), size * 1.3, size, 0.7)
        x += max(3, size * 0.7)
