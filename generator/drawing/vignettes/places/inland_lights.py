"""Lights, mills and forts that are seen from a long way off."""

import cmath
import math

from generator.drawing.shapes import Line, arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DIM, Easel
from generator.drawing.vignettes.modeling import Side, rounded
from generator.drawing.vignettes.nature import billow, crag, fire, pond
from generator.drawing.vignettes.plants import reeds
from generator.drawing.vignettes.props import ladder, stake
from generator.drawing.vignettes.solids import beam, block, hoop, turned
from generator.drawing.vignettes.surfaces import (
    boards,
    opening,
    planks,
    stones,
    thatch,
    tiles,
    worn,
)


def _lantern(e: Easel, z: float, half: float) -> None:
    """Glazed, with a flame in it and a pointed cap."""
    with e.placed(z=z, size=half):
        glass = turned(e, ".85,0 1,1.6")
        e.black(hoop(glass, 0.12) + hoop(glass, 1.6)[::-1])
        fire(e, e.spot(0, -0.6, 0.15), 1.2, 1.3)
        turned(e, "1.35,0 .5,.55 .15,1.1 0,1.6", (0, 0, 1.6), tiles)


def cloud_tower(e: Easel) -> None:
    """On a ridge, with cloud rolling out of its door and down the slope."""
    e.is_alone = True
    crag(e, "-9,0 -6.6,2.4 -5.4,4.5 -1,4.6 1.6,3.4 5,2.6 9,0", ridge=0.45)
    with e.beside(-3.2, 0, 4.2, turn=e.yaw - 24):
        front, side, *_ = block(e, (0, 0, 0), (3.4, 3.4, 5.6), stones, 0.8)
        opening(e, front, 1.8, 0, 1.5, 2.7)
        opening(e, side, 1.7, 3.2, 0.5, 1.2)
        block(e, (0, 0, 5.6), (3.5, 3.5, 0.45))
        _lantern(e, 6.05, 1.15)
    puffs = points("9.6,3.6 6.6,4 11,1.4 3.8,3.6 7.6,1.4 1.4,3.6 4.2,1.4 -.6,3.7 -2.1,3.9 -3.2,4.2")
    for p in puffs:
        wide = min(5.2, 2.9 + p.real * 0.5)
        e.claim(e.flat(ring(p, wide / 2, 6, 0.7)))
        if not e.is_sketch:
            size = wide * e.unit
            puff = billow(e, e.flat([p])[0], size, size * 0.62, max(3, size / 4))
            e.pen.shape(puff, 0.6 * e.weight, curved=True)
            with e.pen.within(puff):
                e.shade([puff, [q - size * (0.05 + 0.13j) for q in puff]], DIM, 0, 1)
    for p in points("3.4,-.2 9.6,-.5"):
        wisp = Side(e, p).loop("-2.8,0 -1.4,.2 -.6,.7 .4,.5 1.2,.6 1.8,.2 3.6,0 0,-.2", 2)
        e.shape(wisp, 0.5)


def _lamp_glass(s: Side) -> None:
    edge = s.loop("-.24,0 -.5,.3 -.44,.7 -.17,1 -.2,1.7 .2,1.7 .17,1 .44,.7 .5,.3 .24,0", 0)
    s.e.shape(edge, 0.55)
    s.stroke(".1,1.6 .08,1 .36,.6 .2,.05", 0.12)
    s.black("0,.85 -.17,.3 0,.1 .15,.3", 0)


def sooty_light(e: Easel) -> None:
    """Ringed with rank on rank of lamp glasses."""
    e.horizon, e.is_wet = 0.42, True
    ranks = ((4.4, 11), (6.6, 15), (8.8, 19))
    spots = [p for r, n in ranks for p in arc(0, r, r * 40, r * 40 + 360, n)[1:]]
    spots.sort(key=lambda p: -p.imag)

    def glasses(some: Line) -> None:
        for p in some:
            _lamp_glass(Side(e, complex(p.real, p.imag * 0.3), e.about(0.9 - p.imag * 0.03, 0.08)))

    glasses([p for p in spots if p.imag > 0])
    skin = turned(e, "2.5,0 1.8,2.6 1.5,7 2.1,7.7 2.1,8.1", texture=stones)
    for i in range(9):
        u = skin.width * (0.14 + i * 0.09)
        streak = skin.on([complex(u, v) for v in (7.7, 7, 6, e.any(2.4, 5.4))])
        e.swell(streak, e.unit * 0.6, e.unit * 0.35, 0.1)
    opening(e, skin, skin.width * 0.42, 0, 1.3, 2.3)
    _lantern(e, 8.1, 1.3)
    glasses([p for p in spots if p.imag <= 0])


def tarred_beacon(e: Easel) -> None:
    """A black mast on a piled stage, with two lamps hung one over the other."""
    pond(e, 0, 0, 7.5, 0.2)
    s = Side(e)
    with e.placed(turn=e.yaw - 20):
        for p in points("-2,1.6 2,1.6 -2,-1.6 0,-1.6 2,-1.6"):
            e.swell([e.at(p.real * 1.1, p.imag), e.at(p.real, p.imag, 2)], *[e.unit * 0.5] * 2)
        block(e, (0, 0, 1.9), (5, 4, 0.45), planks)
        ladder(e, (-1.6, -3.6, 0), (-1.6, -2, 2.9), 0.9)
    for spar in ("-1.2,2.3 -1,13.4", "-2.5,2.3 -1.1,7", "1.6,2.3 -1.1,6", "-2,12.4 2.6,12.6"):
        e.claim(line := s.on(spar))
        e.swell(line, e.unit * 0.7, e.unit * 0.5)
    s.stroke("-1,10.6 .2,12.5", 0.4)
    e.line(s.on("2,12.5 2,6"), 0.8)
    for z in (5.6, 9.2):
        for p in arc(0, 1, -36, 36, 4):
            e.line(s.on([2 + (z + 0.8) * 1j + p * r for r in (1.6, e.about(3.8, 0.2))]), 0.55)
        with e.beside(2):
            _lantern(e, z, 0.95)
    for p in points("-6,-.4 -4.8,-1.2 5.6,-.6"):
        reeds(e, s.on([p])[0], 0 if e.is_sketch else e.unit * 2.8)


def blown_stockade(e: Easel) -> None:
    """Round, in long grass that lies flat and points away from it."""
    e.horizon, e.is_alone, s = 0.75, True, Side(e)
    e.claim(s.on("-11.6,-3.8 11.6,-3.8"))
    for radius in () if e.is_sketch else (11.2, 9.6, 8, 6.4, 5.2):
        for p in arc(0, 1, 0, 360, int(radius * e.unit * 1.1)):
            way = complex(p.real, p.imag * 0.36)
            root = way * (radius + e.any(-0.6, 0.4))
            ends = s.on([root, root + way * e.any(1.3, 2.2)])
            e.pen.flick(ends[0], ends[1], 0.95 * e.weight, e.any(-0.1, 0.1))
    posts = sorted(arc(0, 5.2, 0, 360, 46)[1:], key=lambda p: -p.imag)
    for i, p in enumerate(posts):
        if i == len(posts) // 2:
            with e.beside(-0.4, 0.5):
                house(e, (4.6, 3.2, 4), planks, thatch)
        x, y, _ = e.spot(p.real, p.imag * 1.2)
        stake(e, complex(x, y), e.about(3.3, 0.08), p.real * 0.12, p.imag > 0 or p.real > 2.4)
    with e.beside(-1, -6.4, turn=e.yaw - 6):
        e.black([e.at(p.real, 0, p.imag) for p in box(-0.9, 0, 1.8, 2.5)])
        for x in (-1, 1):
            beam(e, (x, 0, 0), (x, 0, 3.4), 0.4)
        beam(e, (-1.5, -0.2, 2.7), (1.5, -0.2, 2.7), 0.4)


def ragged_mill(e: Easel) -> None:
    """White, with its sailcloth in tatters and tall grass downwind."""
    e.is_alone, s = True, Side(e)
    e.claim(s.on("11,0 11,3"))
    skin = turned(e, "2.8,0 1.6,7", texture=worn)
    opening(e, skin, 3.8, 0, 1.2, 2.2)
    turned(e, smooth(points("1.9,0 1.8,1.3 0,2.2")), (0, 0, 7), boards)
    for arm in range(4):
        sail = s.moved(-0.5 + 7.4j, cmath.rect(1, 0.62 + arm * math.pi / 2))
        rags = [complex(6 - i * 0.4, -e.build.choice((0.4, 1.2, 1.6, 1.7, 2))) for i in range(13)]
        for x in (1.6, 2.7, 3.8, 4.9, 6):
            e.line(sail.on([x + 0.3j, x - 1.7j]), 0.6)
        e.line(sail.on("1.6,-1.6 6,-1.6"), 0.6)
        rounded(e, sail.on([1.2, 6, *rags]), e.unit * 0.25)
        e.lines([sail.on([p.real, p * 0.98]) for p in rags[1::2]])
        e.claim(stock := sail.on("0,0 6.4,0"))
        e.swell(stock, e.unit * 0.42, e.unit * 0.24)
    s.hole(-0.5 + 7.4j, 0.5)
    for y in () if e.is_sketch else (1.6, 0.6, -0.4, -1.2):
        for p in divide([complex(3 + y * 0.3, y), complex(11.5, y * 1.2)], 2.2 / e.unit):
            root = p + e.pen.shake(0.3)
            ends = s.on([root, root + complex(e.any(0.2, 0.7), 1) * e.any(1.2, 2.6)])
            e.pen.flick(ends[0], ends[1], 1.1 * e.weight, -0.2)
