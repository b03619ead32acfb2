"""Pools that are known by what is in them or around them."""

from generator.drawing.shapes import arc, inside, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import crag, ripples, rock
from generator.drawing.vignettes.plants import reeds


def _black_water(e: Easel) -> None:
    """Under a crag."""
    e.horizon = 0.55
    crag(e, "-8,0 -6.4,3.4 -3.6,5.6 -1,4.4 1,2.4 4,3.2 7,0", e.spot(0, 7))
    shore = Side(e).loop("-9,.4 -6,2 0,2.3 6,2 9,.6 5,-.4 5.4,-1.8 1,-2.8 -3,-1.6 -7,-1.8", 2)
    e.shape(shore, 0.5)
    if not e.is_sketch:
        with e.pen.within(shore):
            for row in range(int(5.4 * e.unit / 1.3)):
                at = e.flat([2.4j])[0] + row * 1.3j
                line = [at + x * e.unit + e.pen.shake(0.2) for x in range(-9, 10, 2)]
                e.pen.brush(line, *(e.any(0.15, 1.25) for _ in range(9)))
    for right, away, size in ((-8, -2, 2), (8, 0, 2.2), (-6.4, -7, 1.4)):
        rock(e, e.spot(right, away), size, size * 0.7)


def starry_tarn(e: Easel) -> None:
    _black_water(e)
    s = Side(e)
    e.black(deep := s.loop("-8,.4 -5,1.8 5,1.8 8,.6 4.4,-.3 4.6,-1.5 1,-2.3 -3,-1.2 -6.4,-1.3", 2))
    for _ in range(0 if e.is_sketch else int(e.unit * 13)):
        if inside(deep, p := s.on([complex(e.any(-8, 8), e.any(-2.3, 1.8))])[0]):
            e.pen.line([p, p + 0.06], round(0.45 + e.any(0, 1) ** 4 * 0.9, 1), color="paper")


def hoofprint_tarn(e: Easel) -> None:
    _black_water(e)
    s = Side(e)
    for radius in () if e.is_sketch else (0.7, 1.5, 2.4):
        e.pen.line(s.on(ring(-0.6 - 0.6j, radius, 16, 0.35)), 0.8, color="paper")
    for i, at in enumerate(spaced(smooth(points(".6,-2.8 1.6,-3.5 5,-3.7 7.6,-4.6")), 12)):
        shoe = [p * (0.19 + i * 0.012) for p in arc(0, 1, 25, 295, 8)]
        dent = s.on([at + complex(p.real, p.imag * 0.42 + (-1) ** i * 0.17) for p in shoe])
        e.line(dent, 0.45 + e.unit * 0.025)


def eye_pond(e: Easel) -> None:
    """Its deep is the pupil, and its reeds are the lashes."""
    s, e.horizon, e.is_alone = Side(e), 0.9, True
    e.claim(s.on("-9.6,0 0,6.4 9.6,0"))
    e.shape(s.on(lid := ring(0, 7.4, 28, 0.4)), 0.7)
    ripples(e, s.on([2j])[0], 13 * e.unit, 4.4 * e.unit, 0.6)
    e.shade([s.on(ring(0.2j, 4, 20, 0.5))], SHADE, 0, 3)
    e.shade([s.on(ring(0.2j, 2.3, 16, 0.5))], DARK, 8, 1.5)
    e.black(s.on(ring(0.2j, 1.6, 16, 0.5)))
    e.swell(s.on(lid[:15]), 0.5, e.unit * 0.25, 0.5)
    for p in () if e.is_sketch else lid:
        foot = s.on([p])[0]
        for _ in range(3):
            way = complex(p.real * 0.17 + e.any(-0.4, 0.4), -2 if p.imag > -0.1 else -0.7)
            root = foot + e.any(-0.5, 0.5) * e.unit
            e.pen.flick(root, root + way * e.unit * e.any(0.7, 1.1), 0.9, p.real * 0.03)
    for p in () if e.is_sketch else lid[1:14:3]:
        reeds(e, s.on([p])[0], 2 * e.unit)
