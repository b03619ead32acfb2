"""Statues, kept blunt as weathered carving is, or half hidden by leaves, mist or sand."""

import cmath

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.buildings import steps
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, mound, ripples, rock, rubble
from generator.drawing.vignettes.plants import foliage, ivy, reeds
from generator.drawing.vignettes.solids import block, panel, slab, turned
from generator.drawing.vignettes.surfaces import crack, stones, worn
from generator.drawing.vignettes.terrain import dune, waterside


def _mist(e: Easel, puffs: str, width: float) -> None:
    e.is_stormy = True
    for p in points(puffs):
        e.claim(e.flat(ring(p, width * 0.62, 4, 0.45)))
        if not e.is_sketch:
            wide = width * e.unit
            puff = billow(e, e.flat([p])[0], wide, wide * 0.4, max(3.5, wide / 4.5))
            e.pen.shape(puff, 0.5, curved=True)
            under = puff[: len(puff) * 2 // 5]
            e.shade([under + [it - wide * (0.05 + 0.1j) for it in under[::-1]]], SHADE, 30, 1.5)


def vane_column(e: Easel) -> None:
    """Whoever points from the top of it is cut as flat as a weathercock."""
    z = steps(e, (0, 0, 0), 5, 5, 2)
    block(e, (0, 0, z), (2.6, 2.6, 1.4), stones)
    shaft = turned(e, "1.1,0 .9,.4 .75,4.4 1.25,5 1.25,5.3", (0, 0, z + 1.4))
    e.lines([shaft.on([u + 0.5j, u + 4.3j]) for u in (1, 1.5, 2)], 0.35)
    s = Side(e, (z + 6.4) * 1j, 1.15)
    e.line(s.on("0,0 0,.6"), 1.2)
    gown = s.mass(
        "-1.7,.5 -.9,1.4 -.35,2.7 -.55,3.6 -.15,3.85 .3,3.85 2.1,3.9 2.3,4 3,3.92 2.35,3.8 "
        "2.1,3.62 .5,3.35 .35,2.7 .7,1.6 .8,.45 -.4,.35",
        0.3,
        0,
    )
    e.shade([gown], SHADE, 80)
    s.black("-.3,4 -.4,4.3 -.75,4.3 -.7,4.7 -.3,4.6 .1,4.8 .45,4.5 .4,4 .1,3.75")
    for fold in ("-.1,2.6 -.5,1.3 -1,.5", ".15,2.6 .1,.5", "-.35,2.7 .35,2.7"):
        s.stroke(fold, 0.14)
    for radius in (2, 2.7):
        s.stroke([complex(p.real, 1 + p.imag * 0.3) for p in arc(0, radius, -70, 30, 5)], 0.06)
    rubble(e, 3.6, 0, 1.4, 3)


def sea_throne(e: Easel) -> None:
    """A king from the side, forbidding the tide."""
    s = Side(e)
    waterside(e, 1, 1, 9)
    with e.placed(turn=e.yaw - 12):
        block(e, (0.6, 0, 0), (9, 4.6, 0.8), stones)
    s.mass("1.8,.9 2,4.4 -1.6,4.4 -1.6,5.6 2.6,5.5 3.7,5 3.6,1.7 5,1.3 5,.8", 0.5, 0)
    s.mass("-2.2,4 -2.2,8 -1.2,8.7 .2,8.5 .9,7.4 .9,4", 0.7, 0)
    s.limb("-.8,7.8 2,7.2 4.2,7.8", 1.5, 1.2, 0.8)
    hand = s.moved(4.4 + 7.5j, 0.8 - 0.1j)
    for finger in (
        "-.4,.6 -1.1,1.5",
        "-.3,1 -.45,2.7",
        ".1,1 .1,3",
        ".4,1 .6,2.8",
        ".6,.8 1.1,2.2",
    ):
        hand.rib(finger, 0.48, 0.42, 0.3)
    hand.mass("-.6,0 -.65,1.5 .9,1.5 .6,-.1", 0.3)
    s.mass("-1.5,8.5 -1.6,10.6 .3,10.6 .7,9.7 .35,9.6 .8,8.1 -.3,8.5", 0.4, 0)
    s.mass("-1.7,10.3 -2,12 -1.3,11.2 -.7,12.1 -.1,11.2 .6,12 .4,10.3", 0.3, 0)
    with e.placed(0, -1, 0.6, turn=e.yaw - 12):
        outline = points("-3.3,0 2,0 2,3.4 2.4,4.2 -2.1,4.2 -2.1,9.4 -2.7,10.4 -3.3,9.4")
        side = slab(e, outline, 0.5, worn)
    panel(e, side, -2.4, 0.7, 3.7, 2.7)
    crack(e, side, -3.3 + 7j, -2.4 + 5.6j)
    ivy(e, side.at(-2.8), side.at(-2.9 + 2.4j), 1)
    for right, away, size in ((-5, -2, 2.2), (-6.6, -4, 1.2), (4.6, -4, 1.5)):
        rock(e, e.spot(right, away), size, size * 0.6)


def _remains(s: Side) -> None:
    """A skull on a few bones."""
    s.leg("-1.8,-.2 1.7,.5", 0.3)
    s.mass("-.6,0 -.6,.5 -1,.8 -1,1.7 0,2.2 1,1.7 1,.8 .5,.5 .5,0", 0.35)
    for x in (-0.45, 0.3):
        s.hole(x + 1j, 0.27)


def sphinx(e: Easel) -> None:
    """A headdress with no face in it and two paws, out of the sand."""
    s = Side(e)
    e.cast_flat([7, 6j], 0, 0)
    s.mass("1,0 1,5 5,4.4 8,5 10.4,3.6 10.8,0", 1.3)
    s.mass("-3.8,0 -3.6,5.6 3.6,5.6 3.9,0", 1.4)
    cloth = s.mass(
        "-2.6,3 -2.8,5.6 -4.4,6.2 -3.4,9.2 -2,11 0,11.5 2,11 3.4,9.2 4.4,6.2 2.6,5.6 2.2,3 1,3 "
        ".9,5.6 -1.3,5.6 -1.4,3",
        0.7,
        0,
    )
    if not e.is_sketch:
        with e.pen.within(cloth):
            for i in range(10):
                z = 3.4 + i * 0.8
                e.swell(s.on([z * 1j - 5, (z + 0.4) * 1j, z * 1j + 5], 1), *[e.unit * 0.2] * 2)
    s.black("-1.8,9 -2.2,6 -1,5.4 1.2,5.4 2.2,6 1.7,9", 0)
    s.mass("-.6,6 -.7,4.4 .3,4.4 .2,6", 0.25, 0)
    s.mass("-1.8,9.8 -1.8,7.2 -1,5.6 .6,5.6 1.4,7.2 1.5,9.8", 0.6)
    s.mass("-2,9.2 -1.8,9.9 1.6,9.9 1.8,9.2 0,9.4", 0.1, 0)
    for at in (-3.6 - 0.4j, 1.4 - 1j):
        paw = s.moved(at)
        paw.mass("-3,-.2 -3,1.5 -1,2 1,3.2 2.4,2.6 2.4,.6 .6,-.3", 0.7)
        for x in (-2.2, -1.3, -0.4):
            paw.stroke([x - 0.1j, x - 0.1 + 0.7j, x + 0.3 + 1.2j], 0.16)
    dune(e, 8, -1, 9, 1.6)
    for at, size in ((-8 - 0.6j, 0.55), (-10 - 1.4j, 0.7), (-12.4 - 2.4j, 0.9)):
        _remains(s.moved(at, cmath.rect(size, e.about(0.1, 3))))


_FORELEG = (
    "-1,7 -.55,4.4 -.65,3.6 -.35,3 -.35,1.5 -.55,1 -.6,.6 -1,0 .45,0 .35,.7 .5,1.2 .25,1.7 "
    ".25,3.1 .45,3.7 .4,4.4 1,7"
)
_HINDLEG = (
    "-1.8,7.4 -1.2,5.6 .2,4 .5,3.2 .5,1.5 .3,1 .2,.6 -.2,0 1.2,0 1.15,.7 1.35,1.2 1.1,1.7 1.2,3.2 "
    "1.6,4.1 1.1,4.7 1.1,5.8 1.7,7.6 1.4,9"
)


def stone_horse(e: Easel) -> None:
    """Its legs and its rider's boot. The rest is up among the leaves."""
    s, e.is_alone = Side(e), True
    s.limb("-9.4,.6 -9,4 -9.2,7 -7.6,11", 2.4, 1.3, 1.2, 1)
    e.cast_flat([6, 3j], 0, 0)
    s.mass("5,9 6.6,7.6 7.2,4.6 6.6,2.6 6.1,5 5.6,7", 0.4)
    e.shade([s.moved(2 + 0.3j).mass(_HINDLEG, 0.3, 0)], SHADE)
    e.shade([s.moved(-2.2 + 0.3j).mass(_FORELEG, 0.3, 0)], SHADE)
    s.mass("-5.6,10 -5.4,7 -3.4,5.6 0,5.2 3,6 5,8 5,10", 0.9)
    s.moved(3.9 - 0.2j).mass(_HINDLEG, 0.35, 0)
    s.moved(-4.1 - 0.2j).mass(_FORELEG, 0.35, 0)
    for hoof in ("-4.7,.45 -3.75,.5", "4.1,.45 5.05,.5"):
        s.stroke(hoof, 0.14)
    e.shade([s.mass("-2.6,10 -2.4,6.2 1.6,6.2 1.8,10", 0.2, 0)], DARK)
    s.mass("-1.8,9.4 -1.1,7 -.9,5.4 -2.3,4.8 -2.3,4.4 .1,4.4 0,5.6 .1,7.4 0,9.4", 0.4, 0)
    e.line(s.on("-.9,6 -1.6,4.2 -.7,4.2 -.9,6"), 0.9)
    for foot in (-4.1, 4.6):
        ivy(e, s.on([foot + 6j])[0], s.on([foot + 1.5j])[0], 0.9)
    for p in points("-5,14 -.4,13.4 -9,12.6 3.6,12.4 -10.4,10.4 -6,11 .4,11 -3.8,10.4 4.4,10.4"):
        e.claim(e.flat(ring(p, 3.4, 4, 0.6)))
        foliage(e, e.flat([p])[0], 5.8 * e.unit, 3.2 * e.unit)
    for i in range(3):
        e.line(s.on([complex(7 + i * 1.7, i % 2 * 0.6 - 0.6) + p for p in _SHOE]), 1)


_SHOE = [complex(p.real, p.imag * 0.5) for p in arc(0, 0.55, 50, 310, 7)]


def stilted_statue(e: Easel) -> None:
    """A hem, two feet and a ladle are all that the mist leaves of it."""
    s = Side(e)
    waterside(e, 0, 0, 6.4)
    for foot, top, way in ((-2.6, -1.2, -1), (2.2, 0.9, 1)):
        s.limb([foot, top + 10j], 0.5, 0.4)
        step = Side(e, top + (foot - top) * 0.28 + 7.2j, flip=1)
        step.mass([0, way * 1.3, -1.2j], 0.2, 0)
        step.mass([way * 0.1, way * 1.6, way * 1.5 + 0.35j, way * 0.6 + 0.7j, 1.8j], 0.2, 0)
        ripples(e, s.on([foot])[0], 2.6 * e.unit, e.unit, 1.6)
    robe = s.mass("-2.6,8.4 -1.4,13 1.2,13 2.4,8.4 1.2,8.1 0,8.5 -1.2,8.1", 0.9, 0)
    e.shade([robe], DIM, 85)
    for x in (-1.3, 0, 1.2):
        s.stroke([x + 8.3j, x * 0.5 + 12j], 0.2)
    s.limb("4,12.4 7.4,11.4", 0.3, 0.26)
    s.mass("4.2,12.7 5.3,12.5 5.2,11.6 4.1,11.8", 0.3)
    e.shade([s.mass("1.4,13.4 4.4,12.7 4,10.8 2.6,11.8 1.2,12.2", 0.4, 0)], DIM, 85)
    s.mass("7,11.6 7.1,10.4 8.6,9.9 9.3,10.9", 0.5)
    s.black("7.1,11.6 8.3,11.6 9.3,10.9 8,10.9")
    _mist(e, "-6.4,14.4 4.4,14.6 -3.4,13.8 .2,13.8", 5.4)
    for x in () if e.is_sketch else (-5.4, 5):
        reeds(e, s.on([x])[0], 2.6 * e.unit)


def watching_stone(e: Easel) -> None:
    """Weathered down to a shawl, a skirt and a lifted elbow."""
    mound(e, (0, 0, 0), 15, 2.2)
    s, e.is_alone = Side(e, 1.9j), True
    s.mass("-2.2,0 -1.5,2.4 -.8,5.6 .9,5.6 1.4,2.6 1.8,0 0,-.3", 0.9, 0)
    s.mass(".4,6.8 2.6,7.6 2.7,8.1 1.3,9.3 2,9.35 1.9,9.6 .4,9.6 1.8,8.1 .3,7.8", 0.25, 0)
    s.mass(
        "-.7,4 -1.7,5.6 -1.5,7.3 -.7,8 -.9,9 -.5,9.9 .3,10 .85,9.4 .8,8.5 .5,8 1.2,7.2 1.1,5.6",
        0.6,
        0,
    )
    e.shade([s.loop(".4,9.3 .85,9.3 .8,8.4 .3,8.2")], DARK)
    for fold in ("-.7,8 0,7.6 .5,8", "-1.2,7 -.5,5.6 .9,6.8", "-.6,3.8 -1.2,.2", ".3,4.4 .3,.1"):
        s.stroke(fold, 0.12)
    rubble(e, 3, -2, 2, 3)
