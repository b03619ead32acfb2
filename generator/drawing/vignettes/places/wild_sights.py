"""Lone trees, flames and spouts, each by what it stands on or is hung with."""

import cmath
import math

from generator.drawing.shapes import Line, divide, points
from generator.drawing.vignettes.easel import DARK, DIM, LIT, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, fire, hollow, pond, ripples, rubble
from generator.drawing.vignettes.plants import bough, foliage, ivy, reeds
from generator.drawing.vignettes.solids import slab
from generator.drawing.vignettes.surfaces import stones

_BOOT = "-.42,0 .42,0 .3,-.5 .3,-1.15 1,-1.4 1.05,-1.7 .1,-1.7 0,-1.55 -.05,-1.75 -.4,-1.75 -.3,-.7"
_RAG = "-.4,0 .4,0 .35,-.9 .7,-1.8 .65,-2.6 .35,-2.2 .3,-3.1 -.2,-2.9 -.15,-1.9 -.5,-1"


def _tress(s: Side, top: complex, wide: float, long: float, tone: int = LIT) -> None:
    """A fall of willow leaves."""
    e = s.e

    def strand(side: float, end: float) -> Line:
        fall = [0.3j, side * 0.6 + 0.1j, side - 0.45j * long, side * 1.15 - end * long * 1j]
        return s.on([top + p for p in fall], 2)

    sides = [p.real for p in divide([-wide, wide], 0.3)]
    hem = [strand(x, e.about(0.98 - i % 2 * 0.25, 0.1))[-1] for i, x in enumerate(sides)]
    e.shape(edge := strand(-wide, 0.9) + hem + strand(wide, 0.9)[::-1], 0.45)
    e.shade([edge], tone, 84, 2)
    for x in () if e.is_sketch else divide([-wide, wide], 2.3 / e.unit):
        for p in divide(strand(x.real, e.any(0.8, 1.05)), 3)[3:]:
            if e.any(0, 1) < (0.4 + 0.4 * x.real / wide) * min(1, e.unit / 8):
                e.pen.flick(p, p + complex(e.any(-0.8, 1.2), 3), 0.85)


def boot_willow(e: Easel) -> None:
    """Its boots hang by their laces, and kick."""
    s, e.is_alone = Side(e), True
    e.cast_flat([6, 3j], 0, 0)
    for p in points("-4,11 4,11 -1.4,10.6 1.6,10.6"):
        _tress(s, p, 1.9, 4.2, DARK if e.shows(1, 5) else DIM)
    for arm in ("0,3 -1.6,6.6 -4.6,7.6 -8,9.4", "0,3 2,6.4 5,7.2 8,9", "0,3 -.4,7 .4,10"):
        s.limb(arm, 1.5, 0.8, 0.4)
    s.mass("-2.6,-.2 -1,.8 -1.1,3 -1.6,5.2 0,4.6 1.7,5.2 1,3 1.1,.8 2.7,-.2 .6,0 -.4,-.5", 0.9)
    s.stroke("-.6,4.2 -.2,2.4 -.7,.4")
    for p in points("-8.2,10 8.2,9.8 -6,11.6 6,11.4 -3.2,12.6 3.2,12.5 0,13.2"):
        _tress(s, p, 1.8, 3.5 + abs(p.real) * 0.1)
    hooks = "-9.4,4.6 -7.6,3 -6.2,5.8 -4.8,3.4 -3.2,5.2 2.8,4.4 4.5,6 5.4,3 7.2,5 9,3.6"
    for i, p in enumerate(points(f"{hooks} -7.2,9 -4,10.4 -1,11 2,9.6 5,10.2 8,8.4")):
        e.line(s.on([p, complex(p.real, max(7.4, p.imag + 0.6))]), 0.5)
        hand = 1 if i % 3 else -1
        turn = cmath.rect(e.about(1.05), e.build.uniform(-0.3, 0.55))
        boot = Side(e, complex(p.real * hand, p.imag), turn, hand)
        e.shape(boot.loop([it * 1.12 + 0.1j for it in points(_BOOT)], 0), 0)
        if i % 2 or i > 9:
            boot.black(_BOOT, 0)
        else:
            boot.mass(_BOOT, 0.25, 0)
            boot.stroke("-.4,-1.7 1.05,-1.7", 0.2)
        e.shape(boot.loop("-.45,.05 .45,.05 .48,-.35 -.48,-.3", 0), 0.5)


def rag_willow(e: Easel) -> None:
    """It leans out over its pond."""
    s, e.is_alone = Side(e), True
    pond(e, *e.spot(2.6, -1)[:2], 6.6, 0.2)
    for p in points("6.4,9 3.4,10 .4,10.6"):
        _tress(s, p, 1.9, 6.6, DARK)
    s.limb("-5,3 -6,6 -6.6,9", 1.1, 0.5)
    s.limb("-6.4,0 -6,3.4 -3,7 2,8.2 7,7.8", 2.7, 1.4, 0.9, 0.4)
    s.limb("-6.2,1.4 -7.4,.2 -9,-.1", 1.1, 0.2)
    s.limb("-5.8,1.2 -5,0 -3.4,-.4", 1.1, 0.2)
    for p in points("-7.4,10 7.4,10.2 -4.8,11.6 4.8,11.8 -1.8,12.6 1.6,12.8"):
        _tress(s, p, 1.9, 4.2)
    for p in points("-2.2,5.6 -.2,7.2 1.4,4.8 3,7.4 4.8,5 6.4,7.2 8.6,5.6 -8.8,5.6"):
        e.line(s.on([p, p + 1.6j]), 0.6)
        rag = s.moved(p, cmath.rect(e.about(1.1), e.about(0.15, 1)))
        e.shape(rag.loop(_RAG, 0), 0.9)
        rag.stroke("-.4,-.2 .4,-.3", 0.14)
    if not e.is_sketch:
        reeds(e, s.on([9.4 - 0.4j])[0], 2.6 * e.unit)


def _pack(s: Side) -> None:
    s.mass("-1.1,0 -1.3,1 -.9,2.1 .9,2.1 1.3,1 1.1,0", 0.45)
    s.mass("-1.05,2.1 1.05,2.1 1,1.1 0,.9 -1,1.1", 0.15)
    s.mass("-1.4,2 -1.4,2.8 0,2.8 1.4,2.8 1.4,2 0,2", 0.25)
    for x in (-0.5, 0.5):
        s.e.line(s.on([x + 2.8j, x * 1.15 + 1.8j, x + 0.4j]), 0.16 * s.unit)


def pack_beech(e: Easel) -> None:
    """Smooth and wide, with travelers' packs among its roots."""
    s, e.is_alone = Side(e), True
    e.cast_flat([9, 3j], 0, 0)
    e.claim(s.on("-11.6,8 0,14.4 11.6,8"))
    s.gloom("-9,7.4 -6,11 6,11 9,7.4 0,6.6")
    for arm in ("-1,4 -3,6.6 -8,8", "1,4 3.4,6.4 8.4,7.8", "-.6,4 -1.4,7 -3,10", ".5,4 1.2,7 3,10"):
        s.limb(arm, 1.6, 0.9, 0.5)
    s.mass("-5,0 -2,.8 -1.5,3 -2,5.8 0,5 2,5.8 1.5,3 2,.8 5,0 1.6,-.1 .6,-.8 -.4,0 -2.4,-.5", 1.2)
    for fold in ("-.9,4 -.8,1.4 -1.8,0", ".2,3 .1,1 -.3,.1"):
        s.stroke(fold)
    for p in points("0,13 -4,12.2 4,12.3 -7,10.6 7,10.7 0,11 -9,8.6 9,8.5 -3.6,9.8 3.8,9.7"):
        foliage(e, s.on([p])[0], 5.8 * e.unit, 2.5 * e.unit, 0.4)
    for at, by in ((-7.6 - 0.6j, 0.9 + 0.2j), (-2.8 - 1.2j, 1.1 - 0.15j), (4 - 1.5j, 1.05 + 0.2j)):
        _pack(s.moved(at, by))
    _pack(s.moved(7 + 0.3j, 0.25 - 0.75j))


def terrace_vine(e: Easel) -> None:
    """It has strangled its tree, above the broken walls of a vineyard."""
    s, e.is_alone = Side(e, 1.6 + 3j), True
    for left, up, top in (
        (-4, 2, "11,0 11,1 9.6,1.5 3,1.5 2.6,1 1,.9 0,.3"),
        (-7.6, 0.4, "7,0 6.4,.7 5.6,.8 5.2,1.6 1.6,1.6 1,.9 0,.6"),
        (2, 0, "7.6,0 7.6,.8 6.4,1.7 2,1.7 1.6,1 .6,.8 0,.2"),
        (-10.6, -1.4, "9,0 8.4,.6 7,.8 6.6,1.5 1,1.5 0,.5"),
    ):
        with e.beside(left, 0, up, turn=e.yaw - 6):
            slab(e, [0, *points(top)], 1.4, stones)
    rubble(e, *e.spot(0.6, -2)[:2], 1.8, 7)
    e.claim(s.on("-8,6 0,11.6 8,6"))
    if not e.is_sketch:
        bough(e, s.on([4 + 6.6j])[0], (1.8 - 1.2j) * e.unit, 0.6 * e.unit, 3)
    s.black("-1.4,.4 -.7,2 -.8,4.6 -4,7 4,7 .8,4.6 .7,2 1.4,.4", 0)
    for coil in (
        "-.8,4 2,4.6 5,6",
        "1,3 -1,4.6 -5,5.8",
        "-1.2,2 0,2.2 1.4,3.6",
        "2,.4 0,.8 -1.4,2.4",
    ):
        s.limb(coil, 0.95, 0.75)
    for p in points(
        "-.8,9.4 1.8,8.8 -3.4,8.6 0,7.6 -4.6,7.2 3.6,7.2 -5.6,5.8 5.6,5.9 -1.6,6.2 2,6.1"
    ):
        foliage(e, s.on([p])[0], 4 * e.unit, 2.2 * e.unit)
    for x, low in ((-7, 0.8), (-4.6, 2), (6.8, 1), (4.2, 2.2)):
        a, b = s.on([x + 5.4j, x + low * 1j])
        e.line(e.pen.wobble([a, b], 1), 0.6)
        ivy(e, b, a, 0.9)
    for p in points("-5.8,4.8 -2.8,5 2.8,5 5.4,4.8"):
        for grape in points("0,-1.3 -.22,-.85 .22,-.85 -.42,-.4 .42,-.4 0,-.4 -.25,0 .25,0"):
            s.hole(p + grape, 0.23)


def flame_pillar(e: Easel) -> None:
    """It roars straight up out of a mere."""
    s, e.is_stormy = Side(e), True
    pond(e, 0, 0, 9, 0.2)
    ripples(e, e.at(), 4 * e.unit, 1.8 * e.unit, 2)
    s.black("-1.6,0 -2,4 -1.4,9 0,11 1.4,9 2,4 1.6,0")
    for up, wide, tall in ((7.4, 3.4, 8), (4.8, 4.8, 7), (2.4, 5, 6.4), (0, 4.2, 6)):
        fire(e, (0, 0, up), wide, tall)
    for p in points("-3.2,9 2.6,11.4 -1.8,13 3.4,7.4"):
        s.moved(p).black("0,0 -.3,.5 .15,1.5 .2,.6", 0)
    for x in (-4, 4.2, -2.4, 2.4, 0):
        _foam(e, s.on([x + 0.3j])[0], 3.2 - abs(x) * 0.25)


def _foam(e: Easel, at: complex, size: float) -> None:
    if not e.is_sketch:
        wide = size * e.unit
        e.pen.shape(puff := billow(e, at, wide, wide * 0.5, 3), 0.45)
        e.shade([puff[: len(puff) // 2]], DIM, 20, 2)


def crag_flame(e: Easel) -> None:
    """On a ledge under a snowy summit, which it has blackened."""
    s, e.is_alone = Side(e), True
    s.rock("-9,0 -5,4.4 -2.6,5.4 -.6,10 1.6,11 4,14 6,10.6 7.6,9.6 9,5 12,0", 0.72)
    e.shape(s.loop("1.6,11 4,14 6,10.6 4.8,11.2 4.2,10 3.4,11.2 2.4,10.2", 0), 0.6)
    soot = e.pen.roughen(s.loop("-3,4 -2.4,5.6 -.6,9.8 1.2,10 2.6,7 2.8,4"), 0.2, 1)
    e.black(soot)
    fire(e, e.spot(-1.4, 0, 4), 4.6, 8)
    s.rock("-7,-.6 -5.4,2 -5.8,4 -2,4.4 2.4,4.2 3.4,2 5.6,-.6", 0.7)
    s.rock("-12,-.8 -9.6,2 -7.6,1.6 -5.6,-.8")
    rubble(e, *e.spot(7, -3)[:2], 2, 4, 1.3)


def cliff_blowhole(e: Easel) -> None:
    """The sea goes in at a cave, and comes out at the top."""
    s, e.is_wet, e.ground = Side(e), True, "water"
    s.rock("-10,0 -9,3 -9.4,6 -5,6.9 3,7 7.4,6.2 7.6,3.4 9,0", 0.85)
    e.shape(s.loop("-9.4,6 -6,7.2 3,7.3 7.4,6.2 4,5.2 -1,5.4 -5,5.1", 0), 0.7)
    for fault in ("-7.4,5.4 -7,3 -7.6,1", "-5,5.1 -5.2,2.6", "3,5.2 3.4,3 3,.6", "-.6,5.3 -1,3.9"):
        e.swell(cleft := e.pen.roughen(s.on(fault), 0.15, 2), 1.2, 0.7, 0.1)
        e.shade([[*cleft, cleft[0] + 1.3 * e.unit]], SHADE)
    hollow(e, s.on("-3.6,0 -3,2.6 -1,3.9 1.2,2.8 2,0"))
    s.hole(-1 + 6.2j, 2, 0.26)
    s.rock("9.6,-.2 10,3 11.2,3.4 12.2,-.2")
    e.shape(s.loop("-1.7,6.2 -2.2,11 -4,15.4 2,15.4 .2,11 -.3,6.2", 0), 0.5)
    for p in points("-1,16.2 -3.2,15.2 1.3,15.3 -1,14.6"):
        _foam(e, s.on([p])[0], 3.8)
    e.claim(s.on([17.4j]))
    for _ in range(0 if e.is_sketch else 14):
        x = e.any(-0.6, 1)
        s.stroke([complex(-1 + x * 0.6, e.any(6.3, 9)), x - 1 + 11j, x * 2 - 1 + 13.6j], 0.05)
    for _ in range(0 if e.is_sketch else 110):
        t, out = e.any(0, 1), e.any(3.6, 6.4) * e.pen.dice.choice((-1, 1))
        drop = s.on([complex(-1 + out * (0.55 + 0.5 * math.sqrt(t)), 15 - t * t * 6.4)])[0]
        e.pen.flick(drop + complex(out / 8, 2.2), drop, 0.9)
    ripples(e, e.at(), 22 * e.unit, e.unit, 1)
    for p in points("-9.6,.9 -8.4,.1 -10.6,0 -2,0 .4,-.1 8.8,.2"):
        _foam(e, s.on([p])[0], e.about(2.8, 0.3))
