"""Dens and tunnels in ice, clay, gravel and rock."""

from generator.drawing.shapes import Line, arc, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import hollow, ripples
from generator.drawing.vignettes.plants import pine, tuft
from generator.drawing.vignettes.solids import rope
from generator.drawing.vignettes.terrain import dune

_PEBBLE = "-1,0 -.8,.8 0,1.2 .8,.8 1,0"


def _glints(s: Side, places: str) -> None:
    for p in points(places):
        for shift, long in ((0, 1.1), (0.4, 0.7)):
            s.stroke(
                [p + shift, p + shift + long * (0.35 + 0.5j), p + shift + long * (0.7 + 1j)], 0.06
            )


def _serac(s: Side, x: float, half: float, tall: float) -> None:
    e, slant = s.e, s.e.build.uniform(-0.5, 0.5)
    left, right = complex(x - half * 0.85, tall + slant), complex(x + half * 0.9, tall - slant)
    edge, knee = (
        complex(x + half * 0.25, tall - 0.8),
        complex(x + half * e.about(0.4, 0.5), tall / 2),
    )
    foot, peak = x + half * 0.35 - 0.25j, complex(x - half * 0.1, tall + e.about(0.7, 0.6))
    e.shape(s.on([x - half, left, peak, right, x + half, foot]), 0.8)
    e.shade([s.on([foot, knee, edge, right, x + half])], SHADE, 86)
    e.line(s.on([left, edge, knee, foot]), 0.5)
    s.stroke([edge, knee, knee - 1j], 0.12)
    drips = divide([left, edge], 0.3)[1:-1]
    e.lines([s.on([p, p - e.any(0.2, tall * 0.3) * 1j]) for p in drips], 0.3)


def _icicles(s: Side, eave: Line, count: int, long: float) -> None:
    for i, p in enumerate(spaced(eave, count)):
        drop = s.e.about(long, 0.25) * (1, 0.55, 0.8)[i % 3]
        s.e.shape(s.on([p - 0.26 + 0.1j, p - drop * 1j, p + 0.26 + 0.1j]), 0.45)


def glacier_snout(e: Easel) -> None:
    """A river of ice that ends in pinnacles, with a light far down its throat."""
    s, e.is_alone = Side(e), True
    s.rock("-12,1 -10.6,7 -7.6,12 -4,10.6 0,11 0,1", 0.25)
    s.rock("2,1 3,11 7,12.8 10,9 12.4,1", 0.45)
    e.shape(s.on("-9.6,1 -9,7 -3,9.6 -1,11.4 4.4,11.6 4,9.6 9,7 9.6,1", 1))
    for p, long in ((0.4 + 10.8j, 2.6), (-1.4 + 9.9j, 4), (-4 + 9j, 4), (1.6 + 8.9j, 3.4)):
        s.stroke([p, p + long / 2 - 0.4j, p + long], 0.22)
    for x, tall in (
        (-8.8, 4.6),
        (-6.2, 6.6),
        (-3.2, 7),
        (-0.2, 7.4),
        (2.8, 6.8),
        (5.8, 6.4),
        (8.6, 4.2),
    ):
        _serac(s, x, 1.75, tall)
    s.mass("-6.2,-.7 -5.6,3.6 -1,6.2 4.4,4.4 5.6,-.7", 0.4)
    mouth = smooth(points("-4.6,-.6 -4.2,2.8 -.8,4.9 3.2,3.4 4,-.6"))
    e.black(s.on(mouth))
    for size in () if e.is_sketch else (0.72, 0.54, 0.4):
        e.pen.brush(s.on([p * size - 0.3j for p in mouth]), 0.2, 1.4 - size, 0.2, color="paper")
    e.shape(s.on([p * 0.27 - 0.4j for p in mouth]), 0)
    _icicles(s, mouth[4:-4], 11, 1.4)
    e.shape(s.on("-1.3,-.5 1.1,-.5 5,-2.2 -3,-2.2"), 0)
    ripples(e, s.on([0.4 - 0.9j])[0], 8 * e.unit, 1.3 * e.unit, 1.1)
    for p in points("-7,-1.2 6.6,-1.4"):
        _serac(s.moved(p, 0.6), 0, 1.8, 2)


def crowned_ice_wall(e: Easel) -> None:
    """A stair slants up its face to a door, over crowns that are frozen in."""
    s, e.is_alone = Side(e), True
    for x, half, tall in (
        (-8.8, 2, 7),
        (-5, 2.2, 10.6),
        (-1, 2.4, 11.4),
        (3.6, 2.6, 12),
        (8.6, 2, 9),
    ):
        _serac(s, x, half, tall)
    top = points("-8,7.4 -4.6,9 -2,8.6 1.6,10.2 7.2,10.6")
    e.shape(s.on([-8.4 - 0.3j, *top, 7.6 - 0.4j]), 0.8)
    for p in divide(top, 0.28):
        e.lines([s.on([p, p - e.any(0.3, 2.6) * 1j])], 0.3)
    for crack in ("-6,8.2 -6.6,3.4", "-2,8.6 -3,5", "1.6,10.2 1.2,7.4"):
        e.swell(e.pen.roughen(s.on(crack), 0.2, 2), 1.4, 0.7, 0.1)
    _icicles(s, top[:4], 10, 1.7)
    s.black("4.3,6.4 4.3,8.6 5.3,9.7 6.3,8.6 6.3,6.4", 0)
    treads = [complex(-7 + (i + j) * 1.2, i * 0.8 - 0.6) for i in range(9) for j in (0, 1)]
    treads[-1] += 2.6
    e.shade([s.on([*treads[:-1], 4.3 + 8.4j, -7 + 1.6j])], SHADE, 88, 2)
    for a, b in zip(treads[::2], treads[1::2], strict=True):
        e.shape(s.on([a, b, b + 0.5 + 0.6j, a + 0.5 + 0.6j]), 0.55)
        s.black([a - 0.8j, a, a + 0.5 + 0.6j, a + 0.5 - 0.2j], 0)
    e.shape(s.on([-7 - 1.4j, *treads, 7.2 - 1.2j]), 0.9)
    e.shade([s.on("6.4,5.8 7.2,-1.2 9,-.4 7.6,6")], SHADE, 86)
    for p, size in ((-0.9 + 1.1j, 0.85), (1.9 + 2.4j, 1), (4.8 + 3j, 1.1)):
        crown = s.moved(p, size)
        crown.black("-.7,0 -1,1.1 -.4,.55 0,1.3 .4,.55 1,1.1 .7,0", 0)
        smear = [p - 0.6 - 0.2j, p + 0.6 - 0.2j, p.real + 1.1 - 0.9j, p.real - 1.1 - 0.9j]
        e.shade([s.on(smear)], SHADE, 90, 3)
    _glints(s, "-4,-.6 .2,-.2")
    for x, y, wide in ((-5, -6, 8), (4, -7, 11)):
        dune(e, x, y, wide, 1.1)


def ice_tunnel(e: Easel) -> None:
    """Bored round into a hill of ice, with a wheel and other lost things in its walls."""
    s = Side(e)
    e.cast_flat([9, 8j], 0, 0)
    for x, tall in ((-8.4, 4.4), (7.6, 6.6), (10, 3.4)):
        _serac(s, x, 1.8, tall)
    brow = points("-7.4,4.6 -5.6,7.8 -2.6,8.8 -.6,10.2 3,9.4 6,6.8")
    e.shape(s.on([-9.4 - 0.3j, *brow, 7 + 3.6j, 9 - 0.3j]), 0.9)
    e.shade([s.on("3,9.4 6,6.8 7,3.6 9,-.3 6.6,-.3 5.8,3.4 4.4,6.4")], SHADE, 86)
    for ridge in (
        "3,9.4 4.4,6.4 5.8,3.4 6.6,-.3",
        "-.6,10.2 0,8.4 4.4,6.4",
        "-2.6,8.8 -4.4,6 -7.4,4.6",
    ):
        e.line(s.on(ridge), 0.5)
        drips = divide(points(ridge), 0.3)
        e.lines([s.on([p, p - e.any(0.1, 1.2) * 1j]) for p in drips], 0.3)
    e.line(s.on(ring(-6.4 + 1.8j, 1.1, 12)), 1.3)
    e.lines([s.on([-6.4 + 1.8j, p]) for p in arc(-6.4 + 1.8j, 1.1, 10, 370, 7)], 0.7)
    for lump in ("3.4,.6 3.6,2 4.6,2.4 5.4,1.6 5.6,.4", "3,4.2 3.2,5.6 3.9,5.4 4.6,3.4"):
        e.shade([s.loop(lump)], DARK, 40)
    _glints(s, "-5.6,4 -2.6,6.8")
    for i, tone in enumerate((DIM, SHADE, DARK)):
        bore = arc(-1 + 2.4j + i * (0.3 + 0.05j), 3.7 - i * 0.6, 226, -46, 18)
        e.shape(s.on(bore), 1)
        e.shade([s.on(bore)], tone, 30 + i * 25)
    s.black(arc(-0.1 + 2.4j, 2, 226, -46, 14), 0)
    e.shape(s.on("-3.6,-.4 -1.4,1 1.2,1 1.6,-.4"), 0)
    _icicles(s, arc(-1 + 2.4j, 3.7, 140, 40), 8, 1.5)
    dune(e, -6, -4, 9, 1.2)
    dune(e, 6, -4, 8, 1)


def sham_camp(e: Easel) -> None:
    """A crooked tent and a fire of stones, before a slot in a clay bank."""
    s, e.horizon = Side(e), 0.6
    brow = points("-11,1.6 -8.6,5.4 -5,6.6 0,7 5,6.4 8.6,5.6 11,1.6")
    bank = s.mass([*brow, 11.4 + 1j, 1.2j, -11.4 + 1j], 1)
    with e.pen.within(bank):
        for drop in (0.7, 1.6, 2.7):
            s.stroke([p - e.about(drop, 0.2) * 1j for p in brow], 0.09)
        e.shade([s.on(brow + [p - 0.7j for p in brow[::-1]], 1)], DARK, 80, 2)
    for p in spaced(brow[1:-1], 17):
        tuft(e, s.on([p - 0.1j])[0], e.unit * 0.9, 5)
    hollow(e, s.on("-2,1.2 -1,3.4 2,4.2 5.4,3.6 6.8,1.2"))
    e.shade([s.on("-8,-1.7 -2,-1.9 1,-.8 -2,0")], SHADE, 0, 2)
    e.shape(flank := s.on("-7.4,2.9 -5,2 -2.8,2.5 -.8,-.8 -2.6,-1.1 -4,-1.8"), 0.8)
    e.shade([flank], SHADE, -62)
    e.shape(s.on("-9.4,-1.5 -8.2,.6 -7.4,2.9 -6,.4 -4,-1.8"), 0.8)
    s.black("-8,-1.6 -7.3,1.4 -5.6,-1.7", 0)
    e.shape(s.on("-4.6,.2 -3.2,.5 -2.9,-.5 -4.1,-.8"), 0.5)
    for stick in (
        "-7.7,2.2 -7,3.9",
        "-7,2.2 -8.2,3.7",
        "-2.9,2.2 -2.3,3.5",
        "2,-1.8 2.3,0 2,1.3",
        "7,-1.8 6.6,-.6 6.9,.7",
        "1.2,.9 4,.7 7.8,.1",
    ):
        s.rib(stick, 0.32, 0.24)
    s.mass("3.6,-.7 3.8,.3 5,.2 5.2,-.8", 0.25)
    for p in points("3.2,-2 5.7,-2 4.4,-1.9 3.7,-2.4 5.1,-2.4"):
        s.moved(p, 0.55).rock(_PEBBLE)


def gravel_den(e: Easel) -> None:
    """High in a long ridge, with a path that winds up to it."""
    s, jog = Side(e), e.build.uniform
    e.cast_flat([10, 6j], 0, 0)
    s.mass("2,1 5,6.4 8,6.8 10.6,3.4 13.4,1", 1.4)
    ridge = s.mass("-12.4,-.2 -9,3 -6,4.4 -3,7.8 1.6,9.4 5,7.6 7.4,4.6 12.4,-.2 0,-.6", 1.8)
    with e.pen.within(ridge):
        grit = [complex(e.any(-11, 11), e.any(0, 1) ** 1.4 * 9) for _ in range(int(e.unit * 32))]
        e.lines([s.on(arc(p, e.any(0.06, 0.2), -60, 170, 3)) for p in grit], 0.4)
    way = smooth(points("0,5 -.6,4 -4.4,3 -3,1.8 2.6,.9 1,-.8 -2.4,-1.8"))
    sides = [[p + side * (1.9 - p.imag * 0.17 + 0.3j) for p in way] for side in (-1, 1)]
    e.shape(s.on(sides[0] + sides[1][::-1]), 0)
    for side in sides:
        s.stroke(side, 0.13)
    for i, p in enumerate(spaced(way, 20)[2:]):
        s.hole(p + i % 2 * 0.5 - 0.25, 0.17, 0.55)
    hollow(e, s.on("-2.2,4.6 -2,6.2 -.8,7.3 .9,7.4 2.1,6.2 2.4,4.6"))
    for x in (-10, -8.6, -7, -5.6, 5, 6.4, 8, 9.6):
        s.moved(complex(x, jog(-0.9, -0.1)), jog(0.35, 0.9)).rock(_PEBBLE)


def pine_trunk_door(e: Easel) -> None:
    """It fills the mountain's mouth, and dwarfs the living pines beside it."""
    s, e.is_alone = Side(e), True
    e.cast_flat([9, 10j], 0, 0)
    s.rock("-10.4,0 -8.4,5 -7,9.6 -3.6,12 -.6,14 3,12 6.6,10.4 8.2,5.4 10.6,0", 0.86)
    e.black(s.on("-6,0 -6,6.6 -3.6,10.4 -.4,11.4 3.4,10 5.4,6.4 5.6,0", 1))
    for i in range(8):
        x = -4.8 + i * 1.27
        tall = e.about(10, 0.04) - (x + 0.4) ** 2 * 0.16
        s.limb([x - 0.3j, complex(x + e.about(0.1, 2), tall)], 1.25, 0.95)
        for z in (e.about(4.2, 0.2), tall - 1):
            s.hole(complex(x - 0.1, z), 0.14, 1.5)
    for bar in ("-6.6,2 6,2.3", "-6.4,6.1 5.6,5.8"):
        s.limb(bar, 1, 0.8)
    for p in points("-4.2,2.1 3.5,2.2 -4.2,6 3.5,5.9"):
        for way in (0.5 + 0.6j, 0.5 - 0.6j):
            rope(e, s.on([p - way, p + way]), 0.2)
    for p in () if e.is_sketch else points("-10.4,5 -8.2,3.8 9.4,4.6"):
        pine(e, s.on([p.real - 0.6j])[0], p.imag * e.unit)
    dune(e, -4, -3, 7, 1)
