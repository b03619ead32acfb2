"""Bridges that are known by what is cut into them or hangs from them."""

import cmath

from generator.drawing.shapes import Line, arc, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, keep
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side, rounded, spaced
from generator.drawing.vignettes.nature import billow, pond, rock, stone
from generator.drawing.vignettes.solids import block, chain, slab
from generator.drawing.vignettes.surfaces import Skin, arched, opening, stones
from generator.drawing.vignettes.terrain import chasm

_ANCHOR = points(
    ".17,0 .17,-.5 1.1,-.5 1.1,-.85 .17,-.85 .22,-3.2 .9,-3 1.35,-2.5 1,-2.4 1.85,-1.55 2,-2.8 "
    "1.7,-2.65 1.1,-3.4 0,-3.95"
)
_COFFIN = points("-.5,0 .5,0 1,2.7 .5,3.8 -.5,3.8 -1,2.7")
_DROP = points("0,.45 .17,0 .1,-.17 -.1,-.17 -.17,0")


def _mirrored(line: Line, side: int) -> Line:
    return [complex(p.real * side, p.imag) for p in line][::side]


def _mesa(e: Easel, side: int) -> None:
    edge = points("5.2,0 7,2.6 7.3,6 7,10.4 14,10.5 14.3,7 14.4,3.4 16.6,0")
    stone(e, e.flat(_mirrored(edge, side)), 0.68)
    for up in (3.2, 6.6, 8.8):
        bed = e.flat([complex(side * 7.3, up), complex(side * 14.2, up)])
        e.swell(e.pen.wobble(bed, 0.5), 0.3, 1, 0.4)
        e.lines([[p, p + e.any(0.2, 1.1) * e.unit * 1j] for p in divide(bed, 1.8)])


def anchor_bridge(e: Easel) -> None:
    e.is_alone, e.horizon = True, 0.1
    for x, up, swing in ((-4.2, 6.4, -0.14), (0.1, 3.8, 0.08), (4.2, 7.2, 0.18)):
        chain(e, e.flat([x - swing * 2 + 12j, complex(x, up + 0.5)]), 0.6)
        iron = Side(e, complex(x, up), cmath.rect(0.95, swing))
        edge = _ANCHOR + _mirrored(_ANCHOR, -1)
        e.shape(iron.on(edge), 0.3)
        iron.black([complex(p.real * 0.88, p.imag) for p in edge], 0)
        e.line(iron.on(ring(0.35j, 0.4, 9)), 0.9)
        iron.mass("-1.3,-.5 1.3,-.5 1.3,-.9 -1.3,-.9", 0.15, 0)
    with e.placed(turn=e.yaw - 3):
        soffit = [complex(p.real, 8.6 + p.imag * 0.42) for p in arc(0, 7.4, 180, 0, 12)]
        slab(e, soffit + [p - 7.4 for p in crenels(14.8, 14.2, 1)], 1.6, stones)
        e.swell([e.at(p.real, 0, p.imag) for p in soffit], 1, 2, 1)
        e.line([e.at(-7.4, 0, 12.6), e.at(7.4, 0, 12.6)], 0.8)
    for side in (-1, 1):
        _mesa(e, side)
        with e.beside(side * 9.2, 0, 10.7, turn=e.yaw - 20):
            keep(e, (0, 0, 0), 3.2, 4.4)


def coffin_bridge(e: Easel) -> None:
    e.is_alone = True
    pond(e, *e.spot(0, -1)[:2], 11.5, 0.2)
    with e.placed(turn=e.yaw - 12):
        hump = smooth(points("12,3.4 7,6.6 0,9.4 -7,6.6 -12,3.4"))
        gaps = [arched(0, 0.05, 5.6, 6.2), *(arched(u, 0.05, 2.4, 2.7) for u in (-9.3, 9.3))]
        with e.placed(y=2, z=0.3):
            slab(e, hump + [p - 1.4j for p in hump[::-1]], 0.4, least=DARK)
        skin = slab(e, [-12, 12, *hump], 1.5, stones, gaps)
        e.swell(skin.on([p - 0.7j for p in hump]), 0.6, 1.3, 0.6)
        for u in (-5.5, 5.5):
            niche = [u + 1.8j + p * 1.15 for p in _COFFIN]
            e.shape(skin.on([u + 1.45j + p * complex(1.33) + p.real * 0.25 for p in _COFFIN]), 0.6)
            e.black(skin.on(niche))
            e.shape(skin.on([u + p for p in points("-.8,1.45 .8,1.45 1.1,0 -1.1,0")]), 0)
            for x, end in (
                () if e.is_sketch else ((-0.55, 0.3), (-0.15, -0.9), (0.25, -0.3), (0.6, 0.5))
            ):
                e.swell(skin.on([u + x + 1.9j, u + x + 1j, u + x + end * 1j]), 1.2, 0.5, 0.3)
                e.black(skin.on([u + x + (end - 0.5) * 1j + p * 0.8 for p in _DROP]))
            for at in points("-.45,5.6 .1,5.9 .5,5.2 -.1,4") if e.shows(1, 4.4) else ():
                e.pen.brush(skin.on([u + at, u + at - 1.3j]), 0.1, 0.7, color="paper")
            e.shape(ring(skin.at(u - 1.3j), 1.5 * e.unit, 14, 0.22)[:-1], 0.6)
            e.line(ring(skin.at(u - 1.3j), 0.7 * e.unit, 12, 0.22), 0.6)
        for x in (-12, 12):
            rock(e, (x, -0.6, 0), 2.6, 2.8)


def _glazed(e: Easel, skin: Skin) -> None:
    """Ice: slanting gleams, in threes."""
    gleams = []
    for _ in range(2 + int(skin.width * skin.height * e.unit**2 / 90)):
        at = skin.at(complex(e.any(0, skin.width), e.any(0, skin.height)))
        gleams += [[at + i * 1.2, at + i * 1.2 + e.any(2, 4.5) * (0.7 - 1j)] for i in range(3)]
    e.lines(gleams, 0.3)


def _icicle(it: Side, root: complex, long: float, half: float) -> None:
    it.e.shape(it.on([root - half, root + half, root - long * 1j]), 0.5)
    it.black([root + half * 0.1, root + half, root - long * 1j], 0)


def misted_ice_bridge(e: Easel) -> None:
    e.is_alone, e.horizon = True, 0.2
    it = Side(e)
    soffit = [complex(p.real, 5.6 + p.imag * 0.58) for p in arc(0, 7.2, 180, 0, 16)]
    deck = smooth(points("7.4,10 0,12 -7.4,10"))
    gulf = it.on([-7.2 + 1j, *soffit, 7.2 + 1j])
    e.shape(gulf, 0)
    chasm(e, 6, 6.4)
    for side in (-1, 1):
        bluff = e.flat(_mirrored(points("6,1 6.8,4 7,7.6 12,7.8 13,5 14.4,1"), side))
        stone(e, bluff, 0.5)
    for i, p in enumerate(soffit[2:-2]):
        _icicle(it, p + 0.2j, e.about((1.2, 3.4, 1.8, 2.6)[i % 4], 0.2) * p.imag / 9, 0.36)
    with e.placed(turn=e.yaw):
        skin = slab(e, soffit + deck, 0.8, _glazed)
    e.swell(skin.on(deck), 0.9, 1.4, 0.9)
    e.swell(skin.on(soffit), 0.6, 1.2, 0.6)
    for p in spaced(deck, 13)[1:-1]:
        _icicle(it, p - 0.1j, e.about(0.9, 0.4), 0.2)
    for side in (-1, 1):
        with e.beside(side * 9, 0, 7.4, turn=e.yaw - 30):
            opening(e, block(e, (0, 0, 0), (2.8, 2.8, 5.4), _glazed)[0], 1.4, 1, 0.9, 2.2, 1.6)
            block(e, (0, 0, 5.4), (3.6, 3.6, 4.4), _glazed, 0.02)
        for x in (-1.9, -1.1, -0.2, 0.8, 1.8):
            _icicle(it, side * 9 + x + 12.6j, e.about(1.3, 0.4), 0.3)
    e.claim(it.on("-15,-.6 15,-.6"))
    for at in (
        () if e.is_sketch else points("-4,2.6 3.6,2.4 -10.6,1.2 10.8,1.2 0,1.2 -5.6,.4 5.8,.3")
    ):
        rounded(e, billow(e, it.on([at])[0], 8 * e.unit, 2.3 * e.unit, 1.6 * e.unit), 0.3 * e.unit)
