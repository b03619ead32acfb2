"""How travelers carry their goods and pass the night, for the foot of a page."""

import cmath

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, rock, smoke
from generator.drawing.vignettes.solids import (
    beam,
    block,
    pole,
    rope,
    turned,
    wheel,
)
from generator.drawing.vignettes.surfaces import planks
from generator.drawing.vignettes.vessels import sack


def _shadow(s: Side, half: float, tall: float) -> None:
    size = abs(s.by)
    s.e.cast_flat([half * size, tall * size * 1j], *s.e.spot(s.at.real, s.at.imag / s.e.sin)[:2])


def _roll(s: Side) -> None:
    """A blanket, strapped."""
    s.mass("-2,0 -2.25,.7 -2,1.45 -1,1.35 1,1.35 2,1.45 2,0 1,.08 -1,.08", 0.45)
    for x in (-1.1, 0.7):
        s.e.swell(s.on([x + 1.4j, x - 0.25 + 0.7j, x + 0.03j], 1), *[s.unit / 5] * 2)
    s.mass(ring(2 + 0.72j, 0.6, 8, 1.3)[:-1], 0)
    s.e.line(s.on([2 + 0.72j + cmath.rect(i * 0.03, i * 0.7) for i in range(17)]), 0.45)


def _stones(s: Side, start: float, end: float, radius: float) -> None:
    """Part of the ring round a hearth."""
    for p in sorted(arc(0, radius, start, end, 4), key=lambda p: -p.imag):
        at = s.e.spot(s.at.real + p.real, (s.at.imag + p.imag * 0.36) / s.e.sin)
        rock(s.e, at, radius * 0.5, radius * 0.3)


def _fallen_tent(s: Side) -> None:
    """One pole still holds up its door."""
    _shadow(s.moved(1), 5.6, 2)
    s.limb("4,.6 6.6,2.7", 0.24, 0.2)
    s.limb("-2,4 -1.75,5.9", 0.24, 0.2)
    side = s.mass(
        "-1.9,5 -1.9,5 -.6,3.2 1.2,2 2.8,1.6 3.8,2 4.8,1.2 6.4,.5 6.4,.3 4.6,.1 3.6,-.3 2,-.1 "
        "0,-.6 0,-.6",
        0.5,
    )
    s.e.shade([side], DIM, -35, 2)
    for fold in (
        "-1.7,4.5 -.3,1.8 1.9,0",
        "-1.3,4 .6,1.6 3.4,.3",
        "1.6,1.7 3,1 4.6,.3",
        "3.8,1.9 4.2,1 5.6,.5",
    ):
        s.stroke(fold, 0.14)
    s.mass("-1.9,5 -3.2,2.2 -5.2,0 -3.6,-.2 0,-.6 -1.2,2", 0, 0)
    s.gloom("-2,3.8 -2,3.8 -2.7,1.4 -3.7,-.1 -3.7,-.1 -1.4,-.4 -1.4,-.4 -2,1.4")
    s.stroke("-2,3.8 -2.7,1.4 -3.7,-.1", 0.14)
    s.stroke("-2,3.8 -1.9,1.4 -1.3,-.4", 0.14)
    s.e.line(s.on("-1.85,5.2 -3.8,2 -6.4,.6", 2), 0.45)
    s.limb("-6.3,0 -6.6,.9", 0.2, 0.2)
    s.e.line(s.on("6.4,2.5 6.6,1 7.2,.2 8.2,.3", 2), 0.45)


def cold_camp(e: Easel) -> None:
    """Nobody came back to it."""
    s, e.horizon, e.is_alone = Side(e), 0.8, True
    _fallen_tent(s.moved(-2.6 + 1j))
    hearth = s.moved(6.2 - 1.5j)
    _stones(hearth, 20, 160, 2.4)
    e.shape(ash := hearth.on(ring(0, 1.8, 12, 0.36)), 0)
    e.shade([ash], DIM, 0, 2)
    for stick in ("-1.5,-.1 .3,1.3", "1.4,-.1 -.4,1.1", "-.1,-.4 .1,.7"):
        e.swell(hearth.on(stick), 0.36 * e.unit, 0.3 * e.unit, 0.12 * e.unit)
    _stones(hearth, 185, 355, 2.4)
    _shadow(bed := s.moved(-1.4 - 1.7j), 3, 0.4)
    blanket = bed.mass("-1.6,.7 .4,.8 2.2,.6 3.4,-.5 1.4,-.6 -.6,-.45 -2.6,-.6", 0.2, 0)
    e.shade([blanket], DIM, -20, 2)
    for stripe in ("1.4,.65 2,0 2.4,-.55", "1.1,.7 1.7,0 2.1,-.55"):
        bed.stroke(stripe, 0.16)
    _roll(bed.moved(-2.4 + 0.6j, -0.42 - 0.36j))
    _shadow(spare := s.moved(-7.4 - 1.3j, 0.8 - 0.06j), 2.4, 1.2)
    _roll(spare)


def _bundle(s: Side) -> None:
    """Corded both ways."""
    s.mass("-1.7,0 -2,1.2 -1.6,2.5 0,2.3 1.6,2.6 2,1.2 1.7,0", 0.7)
    for cord in ("-.7,2.4 -1,1.2 -.7,0", ".7,2.4 .5,1.2 .7,0", "-1.9,1.3 0,1 1.9,1.3"):
        rope(s.e, s.on(cord, 2), 0.12)


def _pick(s: Side) -> None:
    s.limb("0,0 0,4.3", 0.3, 0.3)
    s.mass("-2.1,3.3 -1.1,4 0,4.3 1.1,4 2.1,3.3 1,3.65 0,3.75 -1,3.65", 0.25, 0)


def handcart(e: Easel) -> None:
    """With all that somebody owns."""
    e.is_alone = True
    with e.beside(0, turn=e.yaw - 20):
        with e.placed(0, 1.9, 2.3):
            wheel(e, 2.3, 10)
        for y in (1.4, -1.4):
            beam(e, (3, y, 2.4), (3.5, y, 0), 0.3)
            pole(e, (2, y, 2.5), (8, y, 3.7), 0.32)
        pole(e, (7.5, 1.7, 3.6), (7.5, -1.7, 3.6), 0.26)
        block(e, (0, 0, 2.3), (7, 3.2, 1.9), planks)
        with e.placed(z=4):
            s = Side(e)
            _pick(s.moved(1.6 + 0.4j, 0.85 - 0.45j))
            _bundle(s.moved(-1.7 + 0.1j, 0.95))
            with e.placed(1.7, size=0.44):
                sack(e)
            _roll(s.moved(-1.3 + 2.3j, 0.85 + 0.05j))
        with e.placed(0, -1.7):
            for z in (2.3, 3.25):
                block(e, (0, 0, z), (7.1, 0.1, 0.95), planks)
            for x in (-3.2, 3.2):
                beam(e, (x, -0.15, 2.2), (x, -0.15, 4.7), 0.3)
        with e.placed(-0.2, -2.3, 2.3):
            wheel(e, 2.3, 10)
        pole(e, (-3.4, -1.4, 4.1), (-5.1, -1.4, 4.5), 0.2)
        with e.placed(-4.8, -1.4, 1.9):
            e.line(e.flat(points("-.8,1.2 -.6,2.1 0,2.6 .6,2.1 .8,1.2")), 0.7)
            turned(e, ".45,0 .95,.35 1,.85 .8,1.25", mouth=0.85)


def _cloak(s: Side) -> None:
    """Hung by its hood."""
    s.mass(
        "-.4,-.3 -1.1,-1 -1.3,-2.6 -1.7,-4.5 -1.7,-4.5 -.9,-4.3 -.4,-4.8 .3,-4.4 .9,-4.7 "
        "1.6,-4.3 1.6,-4.3 1.2,-2.4 1.1,-1 .4,-.3",
        0.5,
    )
    s.e.shade([s.on("0,-1.2 -.45,-4.6 .35,-4.4")], SHADE, fray=0)
    for fold in ("0,-1 -.2,-3 -.45,-4.7", "0,-1 .15,-3 .4,-4.4", "-.7,-1.4 -.9,-3 -1,-4.3"):
        s.stroke(fold)
    s.mass("0,.4 -.3,-.2 -1,-1 -.4,-1.4 .2,-1.9 .6,-1.3 1,-1 .3,-.2", 0.3, 0)
    s.stroke("0,.2 0,-.8 .2,-1.7")


def _boot(s: Side) -> None:
    """Hung by its top."""
    s.e.line(s.on("0,0 0,-.6"), 0.5)
    s.mass(
        "-.45,-.7 -.35,-1.9 -.45,-2.7 -.05,-2.7 0,-2.58 .3,-2.7 1.15,-2.7 1.1,-2.35 .35,-2 .45,-.7",
        0.25,
        0,
    )
    s.mass("-.55,-.5 -.5,-1.05 .5,-1.05 .55,-.5", 0.2, 0)
    s.e.line(s.on("-.45,-2.7 -.05,-2.7 0,-2.58 .3,-2.7 1.15,-2.7"), 1.1)


def drying_rack(e: Easel) -> None:
    """After a wet day's march."""
    s, e.is_alone = Side(e), True
    for x, away, tall in ((-5.4, 4, 6.9), (4.8, 4, 6.9), (-7.2, -1, 6.9), (3.4, -1, 6.9)):
        pole(e, e.spot(x, away), e.spot(x, away, tall + 0.3 * away), 0.3)
    e.cast([e.spot(*p) for p in ((-6.4, -1), (4, -1), (5, 3), (-5, 3))])
    e.line(s.on("-7.2,5.2 -1.9,4.8 3.4,5.2", 3), 0.6)
    _cloak(s.moved(-5.1 + 5j, 0.92))
    _cloak(s.moved(-1.9 + 4.9j, 0.8 + 0.03j))
    _boot(s.moved(0.6 + 5.05j, 0.75))
    _boot(s.moved(1.9 + 5.1j, 0.75 + 0.06j))
    tarp = s.mass(
        "-7.3,6.2 -7.3,6.2 -6.1,7.2 -5.4,8.5 -5.4,8.5 -.4,7.6 4.8,8.5 4.8,8.5 3.9,7.3 3.5,6.2 "
        "3.5,6.2 1,5.9 -2,5.6 -5,5.9",
        0.4,
        2,
    )
    e.shade([tarp], DIM, 55, 4)
    for fold in ("-7,6.3 -4,6.5 -1.6,6.4", "-5.3,8.3 -3.4,7.2 -1,6.9", "4.6,8.3 2.4,7.1 .2,6.8"):
        s.stroke(fold)
    e.line(s.on("-7.2,6.2 -9.8,0"), 0.4)
    s.limb("-9.7,-.4 -10,.5", 0.2, 0.2)
    hearth = s.moved(6.6 - 0.9j)
    _stones(hearth, 20, 160, 1.7)
    with e.beside(6.6, -0.9 / e.sin):
        smoke(e, e.at(z=3), 5, 0.7)
        fire(e, (0, 0, 0), 2.4, 3)
    _stones(hearth, 190, 350, 1.7)
