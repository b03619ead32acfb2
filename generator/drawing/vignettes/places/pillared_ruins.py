"""Old stonework that the sea, the eels or the greenery has taken."""

import cmath

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.buildings import column
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, ripples
from generator.drawing.vignettes.plants import reeds
from generator.drawing.vignettes.solids import block, turned
from generator.drawing.vignettes.surfaces import worn


def mistletoe_globe(e: Easel) -> None:
    """Paired leaves and white berries, on a ring of short pillars."""
    s, e.is_alone, e.horizon = Side(e), True, 0.12
    turned(e, "6.6,0 6.6,.5", texture=worn)
    for p in sorted(arc(0, 4.7, 0, 300, 5), key=lambda p: -p.imag):
        with e.beside(p.real * (1 if p.imag < 1 else 0.35), p.imag, 0.5):
            column(e, (0, 0, 0), 5.4)
    turned(e, "5.4,0 5.5,.7", (0, 0, 6.1), worn)
    middle = 11.6j
    e.shape(ball := s.on(ring(middle, 5.9, 24)), 0.6)
    e.black(ball)
    count, size = (56, 1.3) if e.shows(1, 4.5) else (30, 1.7)
    spots = [cmath.rect(5.4 * ((i + 0.5) / count) ** 0.45, i * 2.4) for i in range(count)]
    for p in spots[::-1]:
        sprig = s.moved(middle + p, p / abs(p) * size * complex(1, e.any(-0.4, 0.4)))
        for fork in (0.8 + 0.55j, 0.8 - 0.55j):
            leaf = sprig.moved(0, fork).loop("0,0 .8,.3 1.4,.2 1.4,-.2 .8,-.25")
            e.shape(leaf, 0.5)
            e.shade([leaf], SHADE * ((p * (1 + 1j)).real > 4), fray=0)
    for p in spots[1::3]:
        s.hole(middle + p, 0.55 * size)
        for berry in arc(middle + p, 0.27 * size, 0, 240, 2):
            e.shape(s.on(ring(berry, 0.26 * size, 8)), 0.4)


def grooved_stair(e: Easel) -> None:
    """Sinuous channels run down it, from the columns to the water."""
    s = Side(e)
    mound(e, (0, 0, 0), 24, 5.6)
    with e.beside(0, 0, 5.2, turn=e.yaw - 8):
        block(e, (0, 0.6, -0.3), (11.6, 2.6, 0.5), worn)
        for x, tall in ((-4.6, 5.4), (-1.6, 5.4), (1.6, 5.4), (4.6, 3.2)):
            column(e, (x, 0, 0.2), tall, tall > 4)
        block(e, (-1.8, 0, 5.85), (7.4, 1.2, 0.8), worn)
    for i in range(7):
        z, half = 5 - i * 0.95, 3.6 + i * 0.5
        step = s.moved(z * 1j)
        e.shape(step.on([-half + 0.4, half - 0.4, half - 0.45j, -half - 0.45j]), 0.55)
        riser = step.on([-half - 0.45j, half - 0.45j, half - 0.95j, -half - 0.95j])
        e.shape(riser, 0.55)
        e.shade([riser], DARK, 70, 0)
    for x in (-2, 0, 2):
        bends = [
            complex(x * (1 + i * 0.2) + (-1) ** i * e.about(0.7, 0.6) - 0.4, 5 - i * 1.35)
            for i in range(6)
        ]
        groove = s.on(bends, 3)
        bank = [p + e.unit * (0.6 + i / len(groove) * 0.7) for i, p in enumerate(groove)]
        e.shape(groove + bank[::-1], 0)
        e.shade([groove + [(a + b) / 2 for a, b in zip(groove, bank, strict=True)][::-1]], SHADE)
        e.swell(groove, 0.8, 2.2, 1.4)
        e.line(bank, 0.45)
    ripples(e, s.on([-1.9j])[0], 20 * e.unit, 1.6 * e.unit, 1.2)
    for x in (-9, 8.6):
        reeds(e, s.on([x - 1j])[0], 2.6 * e.unit)


def wading_columns(e: Easel) -> None:
    """The first stand dry on the sand, and of the last only the capitals show."""
    s, e.ground, e.is_wet, e.horizon = Side(e), "water", True, 0.62
    shore = smooth(points("-15,4.6 -8,3.6 -2,2.6 -4,.8 -1,-.4 -3.4,-1.8 -1,-3 -7,-3.6 -14,-3.4"))
    e.shape(s.on(shore), 0)
    if not e.is_sketch:
        e.pen.clear(s.on([*shore[:-6], -3 - 14j, -30 - 14j, -30 + 4.6j]))
    e.swell(s.on(shore[:-6]), 0.2, 1.3, 1.5, 0.3)
    e.swell(s.on([p - 0.8 - 0.1j for p in shore[8:-8]]), 0.1, 0.6, 0.1)
    grains = s.on([complex(e.any(-14, -4), e.any(-3, 3)) for _ in range(int(e.unit * 30))])
    e.lines([[p, p + 0.2] for p in grains], 0.5)
    for row in range(0 if e.is_sketch else 4):
        crest = s.on([p + row * (0.7 - 2.3j) for p in points("-14,-4.8 -11,-4 -8,-4.9 -5,-4.6")], 2)
        if crest[0].imag < e.pen.picture.height - e.unit * 1.5:
            e.swell(e.pen.wobble(crest, 0.4), 0.1, 0.8, 0.1)
            specks = (p + e.pen.shake(e.unit * 0.6) + e.unit * 0.7j for p in crest * 3)
            e.lines([[p, p + 0.2] for p in specks], 0.5)
    ripples(e, s.on([6 + 1.6j])[0], 15 * e.unit, 4.4 * e.unit, 0.9)
    for i, tall in enumerate((7, 6.6, 5.2, 3.7, 2.3, 1.1, 0.3)):
        with e.beside(i * 3.7 - 10.6, i * 1.1 - 6, size=1.6 - i * 0.04):
            if i < 2:
                column(e, (0, 0, 0), tall)
                continue
            e.shape(e.flat(ring(0, 1.1, 10, 0.3)), 0)
            e.line(e.flat(ring(0, 1, 14, 0.28)), 0.5)
            shaft = turned(e, [0.5, complex(0.42, tall)])
            flutes = (shaft.width * u for u in (0.25, 0.4, 0.55))
            e.lines([shaft.on([u, complex(u, tall)]) for u in flutes])
            turned(e, ".42,0 .68,.3", (0, 0, tall - 0.3))
            block(e, (0, 0, tall), (1.35, 1.35, 0.25))
    for at, size in ((-13 - 2.4j, 0.9), (-5.4 - 2.8j, 0.6)):
        s.moved(at, size).rock("-1,0 -.7,1 .2,1.3 1,0")
