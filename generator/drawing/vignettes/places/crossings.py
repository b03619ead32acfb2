"""Bridges, by what they are made of and what lies under them."""

import cmath

from generator.drawing.shapes import Line, arc, points, ring
from generator.drawing.vignettes.buildings import crenels, keep
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, smoke
from generator.drawing.vignettes.plants import oak, reeds, tuft
from generator.drawing.vignettes.solids import slab
from generator.drawing.vignettes.surfaces import arched, stones, surround


def _white(s: Side, line: Line, width: float = 0.5) -> None:
    if not s.e.is_sketch:
        s.e.pen.line(s.on(line), width * s.e.weight, color="paper")


def black_bridge(e: Easel) -> None:
    """One thin, high arch, with a row of tombs on its back."""
    s, e.horizon = Side(e), 0.1
    for i in range(-3, 4):
        tomb = s.moved(complex(i * 2.3, 9.2 - i * i * 0.13), 1.1 - i % 2 * 0.2)
        e.shape(flank := tomb.on("0,2.3 .5,2.4 1.1,1.5 1.1,-.3 0,-.3"), 0.5)
        e.shade([flank], DARK)
        e.shape(tomb.on("-.7,-.3 -.7,1.3 -.9,1.3 0,2.4 .8,1.3 .6,1.3 .6,-.3"), 0.7)
        tomb.black(arched(-0.05, 0, 0.6, 1.25, 1.5), 0)
        e.line(tomb.on("0,2.4 0,3.3 0,2.95 -.3,2.95 .3,2.95"), 0.6)
    deck = [complex(x, 9.3 - x * x * 0.025) for x in range(-10, 11)]
    rib = [complex(p.real * 7.2, 1 + p.imag * 7.3) for p in arc(0, 1, 0, 180, 20)]
    s.black([*deck, 9 + 1j, *rib, -9 + 1j], 0)
    for flip in (-1, 1):
        side = Side(e, flip=flip)
        for p, radius in ((6.7 + 6.4j, 0.85), (5.1 + 7.4j, 0.48), (7.5 + 4.6j, 0.45)):
            e.shape(side.on(ring(p, radius, 10)[:-1]), 0)
    _white(s, [p - 0.35j for p in deck])
    _white(s, [1j + (p - 1j) * 1.04 for p in rib], 0.35)
    for flip in (-1, 1):
        Side(e, flip=flip).rock("4.6,-1 6.2,1.6 8,2.6 8.8,7.2 11,7.6 12,3 12.6,-1", 0.6)


def mossy_bridge(e: Easel) -> None:
    """Its pointed arches lean into the bog, on either side of a gate tower."""
    s = Side(e)
    with e.placed(turn=e.yaw - 16, lean=4):
        gaps = [arched(x, -0.2, 2.7, 4, 1.9) for x in (-7.6, -3.9, 3.9, 7.6)]
        feet = [p for gap in gaps for p in (gap[0], *gap[:1:-1], gap[1])]
        for gap in gaps:
            e.shape([e.at(p.real, 0, p.imag) for p in gap], 0)
        top = [p - 10 for p in crenels(20, 6.6)]
        skin = slab(e, [-10 - 0.2j, *feet, 10 - 0.2j, *top], 1.5, stones)
        for gap in gaps:
            surround(e, skin, gap)
        keep(e, (0, 0.2, -0.2), 3.6, 8.6)
        for x in (-9, -6, -3.2, 3.4, 5.8, 8.8):
            beard = [
                complex(x + i * 0.2, 5.5 - i % 2 * e.about(1.7 - abs(i) * 0.22, 0.4))
                for i in range(-4, 5)
            ]
            e.black(skin.on([*beard, x + 5.8j]))
    e.claim(s.on("-11.4,-2 11.4,-2"))
    for p in (
        []
        if e.is_sketch
        else points("-9.6,1.1 -5.6,.5 9.6,-.8 5.6,-.5 -1,0 1.8,-.5 -7.6,-.6 -3,-1.1")
    ):
        cushion = billow(e, s.on([p])[0], 4.2 * e.unit, 1.7 * e.unit, 0.45 * e.unit)
        e.shape(cushion, 0.55)
        e.shade([cushion[: len(cushion) // 2]], SHADE, 80, 2)
        specks = [
            s.on([p + complex(e.any(-1.6, 1.6), e.any(0, 0.6))])[0] for _ in range(int(e.unit * 2))
        ]
        e.lines([[it, it + 0.2j] for it in specks], 0.5)
    for p in points("-11,-1 3,-1.8 11,-1.6"):
        reeds(e, s.on([p])[0], 2.6 * e.unit)


def _bluebell(s: Side) -> None:
    tuft(s.e, s.on([0])[0], s.unit * 1.7, 4)
    s.e.line(s.on("0,0 -.1,2 .4,3.2 1.4,3", 2), 0.7)
    for p in points("0,1.9 .5,2.9 1.4,3"):
        s.moved(p, 0.75 + 0.25j).black(
            "0,0 -.28,-.2 -.3,-.7 -.55,-1 0,-.85 .55,-1 .3,-.7 .28,-.2", 0
        )


def bluebell_arches(e: Easel) -> None:
    """A causeway that wades through flowers, under trees."""
    s, e.horizon, e.is_alone = Side(e), 0.55, True
    e.claim(s.on("-12,-4 12,8.6"))
    for p in [] if e.is_sketch else points("-8,7 8.4,6.4"):
        oak(e, s.on([p.real + 1.6j])[0], p.imag * e.unit)
    with e.placed(turn=e.yaw - 14):
        gaps = [arched(x, 0, 3, 2) for x in (-8.4, -4.2, 0, 4.2, 8.4)]
        e.black([e.at(x, 0, z) for x, z in ((-10, 0), (10, 0), (10, 2.2), (-10, 2.2))])
        feet = [p for gap in gaps for p in (gap[0], *gap[:1:-1], gap[1])]
        skin = slab(e, [-11, *feet, 11, 11 + 3.1j, -11 + 3.1j], 2.4, stones)
        for gap in gaps:
            surround(e, skin, gap)
    heads = [complex(e.any(-12, 12), e.any(-3, 0)) for _ in range(int(e.unit * 24))]
    heads = [p - p.real * 0.06j for p in heads]
    e.lines([s.on([p - 0.5j, p, p + 0.15 + 0.05j]) for p in heads], 0.3)
    e.lines([s.on([p + 0.2, p + 0.24 - 0.1j]) for p in heads], 1.1)
    for p, size in ((-10.6 + 0j, 1.35), (-7 + 0j, 1.1), (8.6 - 0.6j, 1.1)):
        at = Side(e, p - 4j, size)
        e.shape(at.loop("-.7,0 -.8,3 1,3.8 2.4,2.4 1,0"), 0)
        _bluebell(at)


def _helm(s: Side) -> None:
    s.mass("-1,0 -1,1 -.5,1.7 0,2 .5,1.7 1,1 1,0", 0.3, 0)
    s.black("-.85,.85 .55,.85 .55,.55 0,.55 0,0 -.3,0 -.3,.55 -.85,.55", 0)
    s.e.line(s.on("-1,1.1 1,1.1"), 0.5)


def charred_bridge(e: Easel) -> None:
    """Burnt logs over a black creek, with helmets on the near bank."""
    s, e.horizon = Side(e), 0.7
    creek = "1,4.4 -2.6,3.4 -2.6,1 -5,-1 -8,-2.4 -3,-2.8 1,-2.2 2.6,0 2.2,2.6 .6,3.5 3.4,4.4"
    s.black(creek, 2)
    for p in points("-5,-2 -2,-2.2 -3,-1.3 -.6,-1 -1.8,-.3 0,.4 -1.6,3.2"):
        _white(s, [p, p + 0.7 + 0.08j, p + 1.6])
    for x, tall in ((-7, 4), (-2.4, 2.6), (2, 4.2), (6, 3)):
        s.moved(x + 2.4j).black(
            [-0.3, complex(-0.25, tall), complex(0, tall - 0.5), complex(0.2, tall - 0.2), 0.3], 0
        )
    s.limb("-8,5.4 -2.4,4.6 -.8,3.4", 0.5, 0.3)
    s.limb("1,5.6 7,4.8", 0.3, 0.5)
    for x in (-3.6, 3):
        s.limb([x - 0.4j, x + 2j], 0.8, 0.7)
    for z in (2.8, 2.2, 1.4):
        log = s.moved(complex(z - 2.4, z))
        log.limb("-8,0 0,.2 8,0", 1.05, 0.9)
        char = [complex(x / 2, e.about(0.3, 1) - abs(x) * 0.04) for x in range(-12, 13)]
        log.black([*char, 6 - 0.4j, -0.35j, -6 - 0.4j], 0)
        for p in char[2:-2:2]:
            _white(log, [p, p.real + 0.1 - 0.2j], 0.35)
        e.shape(log.on(ring(-8, 0.52, 8)[:-1]))
        log.hole(-8, 0.2)
    smoke(e, s.on([-2.4 + 5j])[0], 4, 0.7)
    for p, turn in (
        (8.8 - 0.4j, -0.4),
        (4.6 - 1.2j, 0.3),
        (10.4 - 2.2j, 0.9),
        (6.8 - 2.4j, -0.1),
        (2.8 - 3j, -0.6),
    ):
        e.shade([s.on(ring(p + 0.5, 1.3, 8, 0.25))], SHADE, 0)
        _helm(s.moved(p, cmath.rect(0.85, turn)))


def bone_gully(e: Easel) -> None:
    """A broad slab on two low banks, which shades a heap of bones."""
    s, e.horizon = Side(e), 0.6
    s.black("-5.6,4.6 5.6,4.6 4,.4 -4,.4", 0)
    e.shade([s.on("-4,.4 4,.4 6,-1.4 -3,-1.2")], SHADE, 0, 3)
    for flip in (-1, 1):
        side = Side(e, flip=flip)
        bank = side.mass("3,-.6 4.4,1.6 4.6,4.4 8,4.4 10.4,2.6 12,-.4 7,-1.2", 1)
        with e.pen.within(bank):
            for x in (5, 6, 7.2):
                side.stroke([x + 3.2j, x - 0.1 + 1.6j, x - 0.9], 0.1)
        for p in points("8,4 9,3.4 10,2.5 8.4,1.6 9.6,.4"):
            tuft(e, side.on([p])[0], e.unit * 1.1, 5)
    s.rock("-7.6,4.2 -7.8,5.4 -5,6 3,6.1 7.2,5.5 7.4,4.1", 0.9)
    e.shape(s.on("-7.8,5.4 -5.6,6.9 2,7.3 6.4,6.8 7.2,5.5 1,5.6"), 0.7)
    for x in (0.2, 0.95, 1.7, 2.45):
        s.rib([x + 0.2j, x + 0.7 + 1.3j, x - 0.2 + (2.8 - x * 0.3) * 1j], 0.36, 0.3, 0.15)
    s.spine("-.2,.2 3.2,.1", 5, 0.45, 0.35)
    skull = s.moved(-2.2 + 0.2j, 1.15)
    skull.mass("-.5,0 -.6,.5 -1.1,.9 -.9,1.9 .9,1.9 1.1,.9 .6,.5 .5,0", 0.15)
    for p, radius in ((-0.42 + 1j, 0.26), (0.36 + 1j, 0.26), (0.55j, 0.11)):
        skull.hole(p, radius)
    for bone in ("-3.4,-1.4 -.6,-.7", "0,-1 2.8,-1.9", "-2,-2.2 -.2,-2"):
        s.leg(bone, 0.4)
