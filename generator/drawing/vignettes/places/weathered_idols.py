"""Huge idols of lead, clay and sandstone, worn round by the weather."""

import cmath

from generator.drawing.shapes import points, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import doorway
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.plants import reeds


def clay_mother(e: Easel) -> None:
    """Hooded and asleep, with her skirt hanging from her knees."""
    s, e.horizon = Side(e), 0.25
    e.cast_flat([7, 9j], 0, 0)
    s.mass("-5,3 -5.2,7.4 -3.6,9.8 0,10.4 3.6,9.8 5.2,7.4 5,3", 1.6, 2)
    s.mass("0,6.4 -3.6,8.8 -2.5,10.4 -2.5,13 0,14.2 2.5,13 2.5,10.4 3.6,8.8", 0.9, 2)
    for fold in ("-2.6,9.4 0,7.6 2.6,9.4", "-2.9,8.8 0,6.9 2.9,8.8"):
        s.stroke(fold)
    s.black("0,8.7 -1.9,10 -1.9,12.4 0,13.4 1.9,12.4 1.9,10", 2)
    s.mass("0,8.9 -1.5,9.8 -1.6,11.8 0,12.9 1.6,11.8 1.5,9.8", 0.35, 2)
    for side in (s, Side(e, flip=-1)):
        side.stroke(".35,11.1 .75,10.8 1.15,11.1", 0.15)
    s.stroke("1.1,11.6 .3,11.7 .2,11 .35,10.3 -.2,10.25", 0.08)
    s.stroke("-.45,9.8 0,9.7 .45,9.8", 0.16)
    skirt = "-7,0 -7,0 -7.2,3 -7.4,6.2 -4.6,7 -2.4,4.8 0,4.4 2.4,4.8 4.6,7 7.4,6.2 7.2,3 7,0 7,0"
    s.mass(skirt, 1.7, 2)
    e.shade([s.on("-3.8,0 -4.4,5 -2,3.8 2,3.8 4.4,5 3.8,0")], SHADE, 80, 2)
    for side in (s, Side(e, flip=-1)):
        for fold in ("4.6,5.4 2.6,3.8 0,3.7", "4.8,5 4,2.6 2.6,.6", "5.6,4.6 5.4,2.6 5.6,1"):
            side.stroke(fold, 0.13)
        side.mass("3.4,9.2 4.8,9.4 6.6,7.4 6.8,5.6 4.6,5.2 4.4,6.8 3.4,7.6", 0.5, 2)
        for x in (5.1, 5.6, 6.1):
            side.stroke([x + 6.4j, x + 5.5j], 0.07)
        side.mass("2.8,-.5 3,1 4.6,1.4 6,.9 6.4,-.5", 0.4)
        for x in (3.8, 4.5, 5.2):
            side.stroke([x + 0.3j, x - 0.45j], 0.08)
    for crack in ("-7,4 -6,3.4 -6.2,2.2", "-1.4,13.7 -1.8,13 -2.3,12.8", "1,6.6 1.6,5.6 1,4.8"):
        e.swell(e.pen.roughen(s.on(crack), 0.3, 2), 0.9, 0.5, 0.1)
    doorway(e, (0, 0, -0.1), 2, 3)
    ripples(e, s.on([-0.7j])[0], 17 * e.unit, 1.4 * e.unit, 1)
    for x in (-9, -7.8, 8.4):
        reeds(e, s.on([x - 0.6j])[0], 2.4 * e.unit)


def upturned_sultan(e: Easel) -> None:
    """A turbaned head in profile, pillowed on a dune."""
    s, e.horizon = Side(e), 0.12
    head = s.moved(2.2j, cmath.rect(1, -1.1))
    head.mass(
        "2.6,-4 -3.2,-3.6 -3.8,-2.2 -3.6,-.9 -4.9,-.6 -5,-.2 -3.7,2.3 -3.95,2.9 -3.6,5 2.6,5",
        0.9,
        0,
    )
    e.shade([head.on("-3.6,2.4 -2.2,2.8 -.6,2.2 -1.6,1 -2.8,.8 -2.9,-.6 -3.3,1")], SHADE, 20)
    head.mass("-3,1.5 -2.4,2 -1.8,1.95 -1,1.5 -1.8,1.1 -2.5,1.1", 0, 0)
    head.stroke("-3.1,1.5 -2.3,2.3 -.8,1.5", 0.24)
    head.stroke("-3.9,2.8 -2.2,3.1 -.4,2.3", 0.2)
    head.stroke("-4.4,-.6 -3.5,-.55 -3.1,-.6 -3.3,.2", 0.16)
    beard = "-3.8,-2.2 -4.2,-4.4 -3.8,-7.6 0,-6.8 2.6,-4 2.6,2 .6,1.6 -.2,-1 -2,-2.2"
    e.shade([head.mass(beard, 0.9, 1)], DIM, 20)
    for x in (-3.4, -2.6, -1.8, -1, -0.2, 0.6, 1.4):
        top = -2.8 + max(0, x + 1.4) * 1.3
        waves = [complex(x + (-1) ** i * 0.25, top + (-6.6 - top) * i / 6) for i in range(7)]
        head.stroke(waves, 0.14)
    head.mass("-3.6,-.95 -4.1,-1.8 -2.8,-1.9 -1.4,-2.9 -2.1,-1.4", 0.4, 0)
    head.stroke("-4,-1.95 -3.2,-2.05 -2.4,-2.1", 0.24)
    head.mass("-4.2,3.6 -5.4,5.4 -4.4,8.2 -1,9.4 3.4,8.4 5,5 3.4,2 0,3.4", 1.5, 2)
    for wrap in (
        "-4.6,4.8 -1,5 4,3.2",
        "-4.8,6 -1,6.4 4.4,4.6",
        "-4.4,7.2 -2,6.8 -.4,6.1",
        "-3.4,8.3 0,7.8 3.4,5.4",
        "-1,9 2,8 4.2,6",
    ):
        head.stroke(wrap, 0.16)
    for crack in ("-3.7,4 -2.4,3.8 -1.6,3.3", "-4.3,1 -3.8,.6 -3.9,0"):
        e.swell(e.pen.roughen(head.on(crack), 0.3, 2), 0.9, 0.5, 0.1)
    for ridge in ("12,1 9.6,2.6 6,.6 1,1.2 -3,-.6", "-10.6,-.4 -8,1.6 -3,.6 3,-.4 8,-1.2"):
        crest = smooth(points(ridge))
        e.shape(s.on([*crest, complex(crest[-1].real, -2), complex(crest[0].real, -2)]), 0)
        e.swell(s.on(crest), 0.2, 1.1, 0.9, 0.2)
        lee = crest[len(crest) // 3 :]
        e.shade([s.on(lee + [p - 0.8j - 0.6 for p in lee[-2:0:-1]])], DIM, -25, 1)
        grains = (p + complex(e.any(-1, 1), -e.any(0.2, 1.4)) for p in crest * 4)
        e.lines([s.on([p, p + 0.03]) for p in grains], 0.5)
