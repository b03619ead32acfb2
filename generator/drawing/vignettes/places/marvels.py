"""Waters, heights and wrecks that are each the only one of their kind."""

import cmath
import math

from generator.drawing.shapes import Line, normals, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, LIT, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.solids import finish, rope, slack, wheel
from generator.drawing.vignettes.surfaces import Skin, planks, wicker
from generator.drawing.vignettes.terrain import dune


def _stream(s: Side, line: str | Line, *widths: float) -> None:
    """Of ice: bright, with a few strands along it."""
    e, path = s.e, s.on(line, 3)
    e.claim(path)
    if e.is_sketch:
        return
    wide = [width * s.unit for width in widths]
    e.pen.brush([p + 0.2 for p in path], *(it + 0.8 for it in wide))
    e.pen.brush(path, *wide, color="paper")
    sides = normals(path)
    for _ in range(int(max(wide) / 1.8)):
        off, start = e.any(-0.4, 0.4) * sum(wide) / len(wide), int(e.any(0, len(path) / 2))
        strand = [p + n * off for p, n in zip(path, sides, strict=True)]
        e.swell(strand[start : start + len(path) // 2], 0.1, 0.45, 0.1)


def frozen_leap(e: Easel) -> None:
    """A fall that froze in the air, with a boat caught in it."""
    s = Side(e)
    e.cast_flat([10, 5j], 0, 0)
    s.rock("-4,0 -4,11.6 1,12 4,10 6.6,6 9,3.6 10.6,0", 0.6)
    s.black("-4,0 -4,11.6 0,11 3,5 3,0", 0)
    s.rock("-12,0 -10.8,6 -9.6,11 -6,12.4 -2.6,12 -2.4,9.6 -3.6,6 -2.6,0", 0.7)
    for reach, low in (
        (7.4, 0.6),
        (6.2, 0),
        (5, 2),
        (3.8, 0),
        (2.4, 1),
        (1.2, 3.6),
        (0, 5.6),
        (-1.2, 7.6),
    ):
        top = complex(-4.4 + reach * 0.3, 12.1 + reach * 0.07)
        leap = [
            top,
            complex(reach * 0.6 - 0.8, top.imag),
            complex(reach - 0.5, 8.6),
            complex(reach, low),
        ]
        _stream(s, leap, 0.9, 1.7, 1.5, 0.08)
    for x in (-9, -8.2, -7.2, -6.4, -5.4, -4.6):
        s.rib([x + 11.4j, x + e.about(9.4, 0.1) * 1j], 0.6, 0.05)
    boat = s.moved(3.4 + 6.8j, cmath.rect(0.95, -0.6))
    boat.limb(".2,.8 1.4,3.4", 0.16, 0.16, 0.45)
    boat.black("-3,1.3 0,1.6 3.3,1.5 0,0")
    hull = boat.mass("-2.4,-.5 2,-.5 3,.4 3.5,1.7 2,.9 0,.7 -2,.8 -3.2,1.4 -3,.3", 0.4, 0)
    e.shade([hull], DARK, 40)
    boat.rib("-3.2,1.4 -2,.7 2,.8 3.5,1.7", 0.3, 0.3)
    for x, size in ((7, 1), (2, 1.2), (4.6, 0.9)):
        s.moved(x - 0.4j, size).rock("-1.8,0 -1.3,1.5 -.7,.9 -.1,2.3 .5,1 1.2,1.6 1.8,0")


def pierced_peak(e: Easel) -> None:
    """With the sun in the hole, and so none in the sky."""
    s, e.is_stormy = Side(e), True
    s.rock("1,0 5,6.6 7,8 9,4.4 13,0")
    s.rock("-11,0 -7.6,4 -6.6,8.4 -4.8,12.4 -2.2,16 -.6,14.4 1.4,14 3.4,10 4.8,5 8.6,0", 0.4)
    s.rock("-13,-.4 -9.6,3.6 -7.6,4.6 -5.6,2 -2.6,-.6")
    eye = s.moved(-1.5 + 9.6j)
    e.black(e.pen.roughen(eye.on("-2.4,-2 -2.6,.6 -1,3 1.2,2.6 2.6,0 2.2,-2.2"), 0.14, 2))
    e.shape(gap := e.pen.roughen(eye.on("-1.3,-2 -1.6,.2 -.4,2 1.2,1.8 2.2,0 1.9,-2"), 0.14, 2), 0)
    if not e.is_sketch:
        with e.pen.within(gap):
            e.shade([gap], DIM, 0)
            e.shape(eye.on(ring(0.9 - 1.2j, 1.35, 20)[:-1]), 0.5)
    shadow = s.on("-9,-.7 11,-.5 13,-2 7,-3.6 -2,-2.8")
    e.shade([shadow], SHADE, 0, 5)
    e.shape(s.on(ring(4.4 - 1.9j, 2.6, 14, 0.3)), 0)
    e.claim(s.on([-3.4j]))


def balloon(e: Easel) -> None:
    """Its striped silk, torn and blowing from a wicker boat."""
    s = Side(e)
    e.cast_flat([9, 3j], *e.spot(2)[:2])

    def seam(t: float) -> Line:
        top = points("-6.4,9.6 -3,7.4 0,6.6 3,9.6 8.6,9 11.6,4.6 14,1")
        low = points("-6.5,8.8 -4.6,5 -2.6,1.4 -.6,-.6 3,-.4 6,-1.2 10,-1")
        wave = (math.sin(i * 2.2 + t * 5) * 0.5j * min(i, 2) / 2 for i in range(7))
        return smooth([a + (b - a) * t + w for a, b, w in zip(top, low, wave, strict=True)])

    for i in range(9):
        cut = -e.build.randint(1, 4)
        a, b = seam(i / 9)[:cut], seam((i + 1) / 9)[:cut]
        rag = [a[-1] + 0.3, (a[-1] + b[-1]) / 2 - 0.5, b[-1] + 0.2]
        e.shape(gore := s.on(a + rag + b[::-1]), 0.55)
        if i % 2:
            e.shade([gore], DARK, fray=0)
        e.shade([s.on(a[12:17] + b[16:10:-1])], SHADE, 80, 1)
    for rent in ("4,6.6 6,6.4 7.6,4.8 6.2,5.4 5.6,4.8", "2,2.6 4.4,2.2 5.4,1 3.6,1.6"):
        s.black(rent, 0)
    dune(e, 9, -5, 13, 1.8)
    s.limb("-7.4,2 -6.4,10.2", 0.45, 0.3)
    for guy in ("-12.4,3.4 -6.4,9.6", "-10.6,2.6 -6.4,9.6"):
        start, end = s.on(guy)
        e.line(slack(start, end, 0.06), 0.5)
    s.black("-12.4,3.4 -8,3.2 -3.2,2.9 -8,1")
    hull = s.mass("-12.8,3.8 -10.6,2.3 -6,1.9 -2.8,3 -3.4,.8 -5,-.6 -10,-.5 -12,1.2", 0.7, 0)
    finish(e, Skin(lambda p: s.on([p - 13 - 0.6j])[0], 10.4, 4.4), [hull], wicker, LIT)
    rope(e, s.on("-12.8,3.8 -10.6,2.2 -6,1.8 -2.8,3", 2), 0.4)
    dune(e, -10, -3, 8, 0.9)


def sail_wagon(e: Easel) -> None:
    """Capsized on dry land, with a shirt for a signal."""
    s = Side(e)
    e.cast_flat([10, 3j], *e.spot(2)[:2])
    for foot, way in ((-4.6 + 4j, 6 + 6j), (-0.6 + 3.4j, 10.6 + 7j), (3 + 2.6j, 9 + 1.6j)):
        mast = s.moved(foot, way / 10j)
        e.lines([mast.on([x, 9j]) for x in (-2, -1.2, 1.2, 2)])
        mast.limb("0,0 0,10", 0.6, 0.3)
        mast.limb("-1.7,7.4 1.7,7.4", 0.3, 0.3)
    s.mass("8,4.8 10.6,2 11.6,.2 13.4,-.5 9,-.7 5,-.3 7.4,1.6", 0.7, 0)
    for fold in ("8.4,4 8.4,1.6 7,0", "9.4,2.8 9.8,1 9.4,-.3", "10.2,2 11,.4 12,-.2"):
        s.stroke(fold, 0.14)
    s.moved(9.9 + 10.4j, 0.75 - 0.1j).mass(
        "0,0 1.2,.3 1.6,-.1 2,.3 3,.5 4.6,.2 4.4,-.5 3,-.5 3.4,-1.6 4.2,-2.6 "
        "3,-2.4 1.9,-2.9 1,-.8 0,-.6",
        0.4,
        0,
    )
    s.black("-9.6,6 -4,6.2 3,4.6 6.6,3.4 0,2")
    hull = s.mass("-10,6.4 -7,5.2 -2,4.2 3,3.4 7,3.8 5.4,1 3,-.3 -6,-.2 -8.8,2.4", 1.1, 0)
    strakes = Skin(lambda p: s.on([(p - 11) * (1 - 0.16j) - 2j])[0], 19, 8)
    finish(e, strakes, [hull], planks, LIT)
    s.rib("-10,6.4 -7,5 2,3.2 7,3.8", 0.45, 0.45)
    for x, z in ((-6.4, 3.6), (1, 2.6)):
        s.limb([complex(x + 1.6, 0), complex(x, z)], 0.6, 0.6)
        with e.beside(x, 0, z, turn=e.yaw - 12, lean=18, tip=48):
            wheel(e, 2.5, 10, 0.4)
    with e.beside(-10.4, -3, 0.4, tip=76):
        wheel(e, 2.2, 10, 0.35)
