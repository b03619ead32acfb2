"""High places: a struck summit, a bridge over a ravine, a gibbet and a light above the cloud."""

import math

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, stone
from generator.drawing.vignettes.plants import bush, oak, pine
from generator.drawing.vignettes.props import crow
from generator.drawing.vignettes.solids import beam, block, chain, strap
from generator.drawing.vignettes.surfaces import Skin, opening, tiles
from generator.drawing.vignettes.terrain import chasm

_LETTERS = [
    points(it)
    for it in (
        *("0,0 .3,1 .6,0 .48,.35 .12,.35", "0,0 0,1 .33,.35 .66,1 .66,0", "0,1 0,0 .55,0"),
        *("0,1 .6,1 .3,1 .3,0", ".55,1 0,1 0,.5 .4,.5 0,.5 0,0 .55,0"),
        *("0,0 0,1 .5,.9 .5,.6 0,.45 .55,0", "0,0 0,1 0,.5 .55,.5 .55,1 .55,0"),
    )
]
_BOOT = "-.24,1.05 .26,1.1 .19,.7 .2,.36 .62,.2 .68,0 -.22,0 -.24,.3 -.16,.6"


def _boot(e: Easel, at: complex, by: complex, flip: int) -> None:
    s = Side(e, complex(at.real * flip, at.imag), by, flip)
    e.shape(edge := s.loop(_BOOT, 0), 0.7)
    e.shade([edge], DARK, fray=0)
    s.black("-.24,0 -.2,.6 0,.3 .66,.14 .68,0", 0)
    e.shape(s.loop("-.3,1.1 .32,1.16 .28,.86 -.26,.8", 0), 0.55)
    s.hole(1.12j, 0.27, 0.35)


def _fume(e: Easel, foot: complex, tall: float) -> None:
    """Smoke that hides what is behind it."""
    phase, ups = e.build.uniform(0, 6), [i / 16 for i in range(17)]
    spine = [foot + complex(t * (math.sin(t * 9 + phase) * 0.4 + 0.5), t * tall) for t in ups]
    e.claim(line := e.flat(spine))
    if not e.is_sketch:
        e.pen.brush(line, 1, e.unit * 0.8, e.unit * 1.2, e.unit * 0.6, color="paper")
    for side in (-0.3, 0, 0.26):
        strand = [p + side * (0.3 + t) for p, t in zip(spine, ups, strict=True)]
        e.swell(e.flat(strand[: 17 - int(e.any(0, 5))]), 0.3, 0.7, 0.1)


def struck_summit(e: Easel) -> None:
    """A slab of black glass on a peak, and the boots of those who stood round it."""
    e.is_alone, e.is_stormy, e.horizon = True, True, 0.15
    crag(e, "2,1.4 4.4,4 6.6,4.4 7.6,2.8 9,2.4 9.8,1.2", ridge=0.4)
    stone(e, e.flat(points("-9,.8 -7.8,2.4 -6.8,2.7 -6,4.8 -2,5.8 3,5.7 5.6,4.8 6.2,2.4 7.6,.5")))
    e.shape(e.flat(points("-6,4.8 -4.6,5.8 0,6.2 4.4,5.8 5.7,4.7 4.2,3.6 1,3 -2,3.3 -4.8,3.7")))
    for a, b in ((-4.8 + 3.7j, -2 + 3.3j), (-0.4 + 3.1j, 4.2 + 3.6j)):
        drip = [p - e.any(0.4, 1.7) * 1j for p in divide([b, a], 0.5)]
        e.shade([e.flat([a, b, *drip])], SHADE, 85)
    s = Side(e)
    e.shade([s.loop("-3,4.6 3,5.4 4.8,4.9 3,4.1 -1,4")], SHADE, 0)
    s.black("-3.3,6.2 -3.5,5.3 -2.8,4.5 .6,4.2 3,4.7 3.5,5.6 3.1,6.5", 0)
    e.shape(top := s.loop("-3.3,6.2 -2,7 1.4,7.2 3.1,6.5 2.2,5.8 .2,5.55 -2.4,5.7", 0), 0.9)
    if not e.is_sketch:
        with e.pen.within(top):
            for x, wide in ((-2.2, 0.5), (-1.4, 0.15), (0.4, 0.9), (1.6, 0.2)):
                e.black(s.on([x + 5.4j, x + wide + 5.4j, x + wide + 1.4 + 7.3j, x + 1.4 + 7.3j]))
        for glint in ("-2.5,5.6 -2.9,5.2 -2.5,4.7", "-1.9,5.5 -2.2,5.1 -2,4.8", ".2,5.4 .5,4.4"):
            e.pen.brush(s.on(glint, 1), 0.2, 1.1, 0.2, color="paper")
    pairs = ((-4.5 + 5.3j, 0.8, 1), (4.4 + 5.3j, 0.8, -1), (-4.2 + 3.9j, 1, 1), (3.3 + 3.6j, 1, -1))
    for at, size, flip in pairs:
        _fume(e, at + size * 1.2j, e.about(3.8, 0.2))
        _boot(e, at - 0.6 * flip * size + 0.12j, size * (1 + 0.12j), flip)
        _boot(e, at, size, flip)
    _boot(e, -0.9 + 3.25j, 1, 1)
    _boot(e, 1.3 + 3.3j, 0.1 + 0.9j, 1)
    bolt = s.on("1.6,12 .6,10.6 1.3,10.2 .1,8.9 .7,8.4 -.3,7.6 0,6.6")
    e.claim(bolt)
    if not e.is_sketch:
        e.pen.line(bolt, 1 + e.unit * 0.5, color="paper")
        e.pen.brush(divide(bolt, 2), 0.2, e.unit * 0.22, e.unit * 0.16, 0.4)
        e.swell(s.on(".6,10.6 -.6,10.2 -.4,9.7 -1.6,9"), 0.9, 0.2)


def _initials(e: Easel, skin: Skin | None, room: str) -> None:
    if not skin or not e.shows(0.5, 1.6):
        return
    for i, at in enumerate(points(room)):
        by = complex(e.any(0.48, 0.62), e.any(-0.09, 0.09))
        first, second = e.pen.dice.sample(_LETTERS, 2)
        cuts = [first, points(".8,.5 1.25,.5"), points("1.02,.25 1.02,.75")]
        cuts.append([p + 1.45 for p in second])
        if i == 2:
            heart = "1.05,-1.1 -.5,.2 -.4,1.4 .5,1.7 1.05,1.2 1.6,1.7 2.5,1.4 2.6,.2 1.05,-1.1"
            cuts.append(points(heart))
        e.lines([skin.on([at + p * by for p in cut]) for cut in cuts], 0.5)


def lovers_span(e: Easel) -> None:
    """Roofed, cut all over with initials, and high above a black cleft."""
    e.is_alone, e.horizon = True, 0.6
    s = Side(e)
    chasm(e, 4.6, 7.6)
    s.black("-1.9,3.6 -1,2.9 -.5,1.4 .2,1.2 .8,2.6 2.8,4 2,-1 -2,-1", 0)
    for p in points("-9.4,7.6 9.2,6.6 -7.8,7.8"):
        e.claim(e.flat([p + 5j]))
        if not e.is_sketch:
            pine(e, e.flat([p])[0], e.any(4.4, 6) * e.unit)
    s.rock("-11.6,-.2 -10.8,4 -10.4,7.8 -7,8.3 -4.2,8.1 -4,5.4 -2.9,4 -2.3,1.4 -.4,-1.2", 0.76)
    s.rock(".3,-1.2 1.6,1.6 3.4,2.8 3.7,5 4.6,6.9 8,7.2 10.4,6.6 10.8,3 11.8,-.2", 0.84)
    with e.placed(z=7.2, turn=e.yaw - 18):
        for side in (-1, 1):
            beam(e, (side * 4.3, -1.4, -3), (side * 1.2, -1.4, 0), 0.4)
        front, end, _ = house(e, (12, 3.2, 3.5), None, tiles, 0.5, False)
        beam(e, (-6.3, -1.7, 0), (6.3, -1.7, 0), 0.4)
        opening(e, end, 1.6, 0, 2.3, 3.2)
        for u in (0.1, 4, 8, 11.9):
            beam(e, (u - 6, -1.65, 0.2), (u - 6, -1.65, 3.1), 0.26)
        if front:
            nicks = [(u, v) for u in divide([0.4, 11.8], 0.5) for v in (0.2j, 2.7j)]
            e.lines([front.on([u + v, u + v + e.any(0.15, 0.5) * 1j]) for u, v in nicks])
        room = ".5,1.9 2.2,1.4 5.3,1.4 .7,.7 8.4,2 10.2,1.5 8.7,.8"
        _initials(e, front, room)
    if not e.is_sketch:
        for p in points("-7.8,7.2 8.2,6.2 -7,-.8 5.4,-1"):
            bush(e, e.flat([p])[0], 1.7 * e.unit)


def _haunch(e: Easel, at: complex, drop: float, by: complex) -> None:
    """Hung by the hoof, with the hide on."""
    s = Side(e, at - drop * 1j, by)
    e.line(e.flat([at, s.at]), 0.6)
    leg = "-.1,0 .12,0 .1,-.9 .34,-1.15 .26,-1.5 .72,-2.2 .8,-3 .3,-3.5 -.5,-3.3 -.7,-2.6 "
    edge = s.mass(leg + "-.15,-1.7 -.04,-1.15 -.12,-.9", 0.5)
    e.shade([edge], SHADE, 100)
    s.black("-.14,-.2 -.16,.3 0,.1 .1,.32 .16,-.2", 0)
    e.shape(s.loop("-.62,-2.9 0,-2.95 .6,-3.3 .2,-3.6 -.4,-3.4"), 0.5)
    s.hole(-0.05 - 3.25j, 0.1)


def larder_gibbet(e: Easel) -> None:
    """An iron cage over the treetops, with haunches hung in it and along its arm."""
    e.is_alone = True
    with e.beside(-4.6, turn=e.yaw - 16):
        beam(e, (0, 0, 2), (0, 0, 14), 0.9)
        beam(e, (0.3, 0, 10.4), (2.8, 0, 13), 0.55)
        arm = block(e, (4.2, 0, 12.8), (10.6, 0.9, 0.85))[0]
        for u in (1.1, 3.9, 9.2):
            strap(e, arm, u, u + 0.85j, 0.5)
        crow(e, (6, 0, 13.7), 1.2)
        with e.placed(3.9, 0, 12.8):
            _haunch(e, 0, 0.7, 0.95 + 0.06j)
        with e.placed(8.1, 0, 12.8):
            chain(e, e.flat([0, -1.2j]), 0.55)
            rim = smooth(points("0,-1.2 1.7,-1.6 2,-4 1.5,-7"))
            e.shape(e.flat(rim + [-p.conjugate() for p in rim[::-1]]), 0)
            e.black(e.flat(ring(-7j, 1.5, 12, 0.26)))
            _haunch(e, 0.6 - 1.4j, 0.8, 1 + 0.04j)
            _haunch(e, -0.55 - 1.4j, 1.3, 1.05 - 0.05j)
            bars = [[complex(p.real * x, p.imag) for p in rim] for x in (-1, -0.72, 0.05, 0.78, 1)]
            for y, wide in ((-2.4, 1.75), (-6.3, 1.6)):
                bars.append([complex(p.real, y + p.imag * 0.2) for p in arc(0, wide, 180, 360)])
            e.lines([e.flat(bar) for bar in bars], 0.35 + e.unit * 0.06)
    for p in points("-9,.4 9,0 -1.4,.6 5,-.6 -5.4,-.8 1.4,-1.6"):
        e.claim(e.flat([p - 3, p + 3]))
        if not e.is_sketch:
            oak(e, e.flat([p])[0], e.any(4.8, 5.4) * e.unit, 1.15)
