"""Shrines, pulpits and pools, with what grows on them or is left there."""

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.buildings import house, steps
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.fittings import flock
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.props import bowl
from generator.drawing.vignettes.solids import beam, block, rope, slab, strap
from generator.drawing.vignettes.surfaces import arched, boards, opening, stones, tiles


def _cell(e: Easel, is_stone: bool = True) -> None:
    """A shrine with its gable to the reader, about five units tall."""
    with e.placed(turn=-90):
        _, gable, _ = house(e, (2.6, 3.2, 3), stones if is_stone else boards, tiles, 0.6, False)
    opening(e, gable, 1.6, 0.9, 1.4, 2.1)


def _toadstool(s: Side) -> None:
    s.limb("0,0 -.1,.8 0,1.6", 0.5, 0.36)
    s.gloom(ring(1.5j, 1.15, 10, 0.3)[:-1])
    s.black([complex(p.real, 1.55 + p.imag * 0.8) for p in arc(0, 1.25, 0, 180)], 0)
    for p in points("-.65,1.85 -.1,2.25 .3,1.8 .75,1.95"):
        s.e.shape(s.on(ring(p, 0.17, 7)[:-1]), 0)


def toadstool_shrine(e: Easel) -> None:
    """Its roof is crowded with spotted caps."""
    e.is_alone = True
    top = steps(e, (0, 0, 0), 5, 4.6, 2, 0.3)
    with e.placed(z=top):
        _cell(e)
        block(e, (0, -1.8, 0.65), (2.8, 1, 0.28))
        bowl(e, (0, -1.9, 0.95), 0.4)
    caps = ((0.6 + 5.2j, 1.35 - 0.1j), (-1.2 + 4.8j, 0.95 + 0.4j), (1.9 + 4.1j, 0.9 - 0.55j))
    for at, by in (*caps, (-2 + 3.9j, 0.5 + 0.4j), (0.7 + 4.1j, 0.55), (3.6 - 0.3j, 0.5)):
        _toadstool(Side(e, at, by))


def chalk_horse_down(e: Easel) -> None:
    """A shrine hung with trowels, on the hill where the horse is cut."""
    e.is_alone = True
    s = Side(e)
    crest = s.on("-14,0 -11,4.4 -5,8 2,8.6 8,6.6 12,3 15,0", 2)
    e.shape(crest, 0.01)
    e.line(crest, 0.8)
    e.shade([crest], SHADE, -12, 5)
    e.shade([s.on("-11,1 -8,5.4 -2,7.8 4,7.6 9,4.6 11,1", 2)], SHADE, 20, 4)
    cuts = (
        ("-4.4,5.2 -6.4,5.9 -7.6,4.4 -9.4,4", (0.3, 0.9, 0.1)),
        ("-4.6,4.7 -3,4.8 -1,4.3 1,4.4 2.4,4.4", (1.3, 2, 1.4, 2, 1.6)),
        ("1.2,4.2 2.2,6.2 3.8,7.1", (2, 1.4, 0.9)),
        ("3.5,7.2 4.3,6.4 5.2,5.4", (1.1, 1, 0.6)),
        ("3.5,7.2 3.6,7.7 3.8,8.2", (0.5, 0.1)),
        ("-4,4.6 -4.3,2.9 -5.8,2.9 -5.8,2.9 -7.4,1.4", (1.4, 0.45, 0.35)),
        ("-3.2,4.2 -2.6,2.9 -3.8,2.2 -3.8,2.2 -3.6,.8", (1, 0.4, 0.35)),
        ("2,4.2 4.4,3.9 4.4,3.9 5.6,2.4", (1, 0.45, 0.35)),
        ("1.4,3.8 2.6,2.4 2.6,2.4 2,.9", (0.9, 0.4, 0.35)),
    )
    for rim, color in ((1.1, "ink"), (0, "paper")) if not e.is_sketch else ():
        for cut, widths in cuts:
            e.pen.brush(s.on(cut, 2), *(w * e.unit + rim for w in widths), color=color)
    s.hole(4 + 6.8j, 0.15)
    for p in points("-7,4.1 -2,3.6 -.4,3.4 -5.4,2.3 4.6,3.1 2.6,4.8 -9,.4 0,.4 8,.6"):
        tuft(e, s.on([p])[0], e.unit * 0.9, 5)
    with e.beside(-10.6, -5, size=1):
        beam(e, (0, 0, 0), (0, 0, 10), 0.7)
        s.limb("-3.4,9.6 3.4,9.6", 0.35, 0.35)
        with e.placed(z=10, size=0.72):
            _cell(e, False)
        for x in (-2.9, -1.4, 1.4, 2.9):
            tool = s.moved(x + 9.5j, complex(1, x * 0.03))
            tool.black("-.17,0 .17,0 .17,-1 .05,-1 .05,-1.6 -.05,-1.6 -.05,-1 -.17,-1", 0)
            tool.mass("0,-1.4 .62,-1.8 0,-3.4 -.62,-1.8", 0.2, 0)


def door_needle(e: Easel) -> None:
    """A door stands by itself on the summit, over a knotted rope."""
    e.is_wet, e.horizon = True, 0.25
    s = Side(e)
    ripples(e, e.at(), 9 * e.unit, 1.6 * e.unit, 1.3)
    s.rock("-2.4,0 -1.9,3 -1.7,6 -1.2,8 -1.5,10.2 1.5,10.2 1.2,7 1.9,4 2.4,0")
    s.rock("-5.4,-.3 -4.4,1.8 -3.4,1.4 -2.4,-.3")
    with e.placed(z=10.1, turn=e.yaw - 14, size=0.8):
        slab(e, arched(0, 0, 3.2, 4.6), 0.6, stones)
        leaf = slab(e, arched(0, 0, 2.2, 4), 0.01, boards)
        for v in (0.9, 2.7):
            strap(e, leaf, -1.1 + v * 1j, 0.6 + v * 1j, 0.3)
        e.line(leaf.on(ring(0.6 + 1.8j, 0.24, 8)), 0.9)
    fall = s.on("1,10.2 1.9,10.3 2.3,8 2.7,5 3.6,2.8 3.6,1.2", 2)
    rope(e, fall, 0.3)
    for knot in spaced(fall, 7)[2:]:
        e.black(ring(knot, 0.28 * e.unit, 7))
    flock(e, s.on("-6,10")[0], 2.4, 4)
