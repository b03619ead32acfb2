"""Lone pines that beasts and bees have marked."""

import cmath

from generator.drawing.shapes import divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import tuft


def _spray(s: Side, root: complex, tip: complex) -> None:
    """A drooping bough, thick with needles."""
    e, line = s.e, smooth([root, root * 0.4 + tip * 0.6 - 0.5j, tip])
    e.claim(s.on([tip + 0.8j]))
    e.swell(s.on(line), s.unit * 0.34, 0.5)
    way = (tip - root) / abs(tip - root)
    for p in [] if e.is_sketch else divide(line[2:], 1.1 / s.unit):
        for turn in (e.any(0.3, 1.1), e.any(-1.1, -0.3)):
            a, b = s.on([p, p + way * cmath.rect(e.any(0.6, 1.15), turn)])
            e.pen.flick(a, b, 0.9)


def clawed_pine(e: Easel) -> None:
    """Its trunk is raked white, and a knapsack hangs above the last claw mark."""
    s, e.is_alone, e.horizon = Side(e), True, 0.2
    e.claim(s.on("-8,0 0,16 8,0"))
    e.cast_flat([3, 4j], 0, 0)
    s.limb("0,9.6 2.6,10.2 5.6,10.3", 0.55, 0.25)
    s.mass("-2.4,0 -1.5,.9 -1.2,4 -.9,9 -.1,15 .1,15 .9,9 1.2,4 1.5,.9 2.4,0 0,-.4", 0.4, 0)
    bark = s.on("-1.05,7.4 -.6,8.6 -.3,7.8 .1,8.7 .5,7.6 .7,8.3 1.1,7 .9,9 0,15 -.9,9")
    e.shade([bark], DARK, 85, 0)
    e.shade([bark], DARK, 20, 0)
    e.line(bark, 0.8)
    for up, slant in ((1.5, 1), (4, -1), (6.3, 1)):
        for i in (-1, 0, 1):
            at = complex(i * (0.6 - up * 0.02) - 0.1, up + i * slant * -0.2)
            s.stroke([at + 0.35 * slant + 1j, at + slant * 0.1, at - 0.35 * slant - 1j], 0.22)
    for i, tip in enumerate(points("-5.4,9.4 -4.6,11 4.6,11.8 -3.4,12.6 3.2,13.2 -2,14 1.8,14.4")):
        _spray(s, (tip.imag + 0.7 - i * 0.05) * 1j, tip)
    _spray(s, 13.4j, 15.4j)
    for strip in ("-5.8,0 -4.6,0 -3.6,.9", "3,-.4 4.6,-.5 5.6,.4", "-3.6,-.7 -2.4,-1 -1,-.8"):
        s.limb(strip, 0.2, 0.55, 0.2)
    pack = Side(e, 4 + 5.8j, 1.05 + 0.08j)
    e.line(pack.on("-.7,2.6 -.1,4.7 .4,4.7 .8,2.6", 1), 1.2)
    pack.mass("-1.3,0 -1.6,1 -1.1,2.9 1.1,2.9 1.6,1 1.3,0", 0.8)
    pack.mass("-1.3,2.9 -1.3,1.5 0,1.3 1.3,1.5 1.3,2.9", 0.3)
    for x in (-0.55, 0.55):
        e.line(pack.on([x + 2.8j, x + 0.4j]), pack.unit * 0.2)
        e.shape(pack.on(ring(x + 1.2j, 0.22, 4)), 0.6)


def _hank(s: Side) -> None:
    """Coarse hair, streaming to the right."""
    e = s.e
    e.shape(s.loop("-.4,.1 -.8,-1.2 -.2,-2.6 1.4,-2.9 1.1,-1.2 .4,.1"), 0)
    count = max(4, int(s.unit * 1.2))
    for i in range(0 if e.is_sketch else count):
        x, long = i / (count - 1) - 0.5, e.any(2.2, 3.3)
        hair = [x * 0.5, x * 1.5 - 0.2 - 0.9j, x * 1.5 + 0.5 - long * 0.65j]
        e.swell(s.on([*hair, x * 2 + e.any(0.3, 0.9) - long * 1j], 2), 0.5, 0.55, 0.1)


def hairy_pine(e: Easel) -> None:
    """On a rock beside a rutted road, with hanks of hair caught on every bough."""
    s, e.is_alone, e.horizon = Side(e), True, 0.08
    e.claim(s.on("-10,0 0,15 11,-1.4"))
    for rut in ("3,-1.6 7.6,-.4 7.4,.6 5,1.3", "8,-1.8 11,-.2 9.2,.9 5.8,1.4"):
        e.swell(s.on(rut, 2), 1.4, 0.9, 0.3)
    s.rock("-5.6,-1 -4.8,1 -2.6,2.1 .8,2 2.8,1 3.6,-1")
    s.limb("-1.2,1.6 -1.3,5 -.8,9 -1,14", 1.6, 1, 0.7, 0.2)
    tips = points("-8.4,6.6 6.6,7 -6.4,10 4.6,10.3 -4.2,12.2 2.2,12.4 -2.6,13.6 .6,13.7")
    for tip in tips:
        root = complex(-1, tip.imag + 0.5)
        for share in (0.9, 0.62, 0.34) if tip.imag < 8 else (0.85, 0.45) if tip.imag < 11 else ():
            _hank(Side(e, root + (tip - root) * share - 0.5j, e.about(1.7 - tip.imag * 0.09)))
        _spray(s, root, tip)
    _spray(s, -1 + 13j, -1 + 14.6j)
    tuft(e, s.on([-3 + 1.9j])[0], e.unit)
