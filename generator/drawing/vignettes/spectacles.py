"""The open-air executions whose apparatus is a scene of several things, standing empty."""

import math

from generator.drawing.shapes import Line, arc, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, LIT, SHADE, Easel, Spot
from generator.drawing.vignettes.nature import billow, crag, fire, rock, rubble
from generator.drawing.vignettes.props import blade, crow, shackle
from generator.drawing.vignettes.solids import (
    beam,
    block,
    chain,
    hoop,
    limb,
    pole,
    rope,
    slab,
    slack,
    strap,
    turned,
)
from generator.drawing.vignettes.surfaces import arched, boards, crack, planks, worn


def _bucket(e: Easel, at: Spot) -> None:
    with e.placed(*at):
        skin = turned(e, ".8,0 1.05,1.7", texture=boards, mouth=0.85)
        for v in (0.35, 1.2):
            e.line(hoop(skin, v), 0.9)
        e.line(e.flat(arc(1.65j, 1.05, 0, 180)), 0.8)


def _brazier(e: Easel, at: Spot) -> None:
    with e.placed(*at):
        for x, y in ((0.2, 0.3), (-1, 0), (1, -0.1)):
            leg = e.flat(smooth([x * 0.7 + 2.2j, x * 0.4 + 1j, complex(x * 1.2, y)]))
            e.claim(leg)
            e.swell(leg, *(width * e.unit for width in (0.3, 0.22, 0.3)))
        skin = turned(e, ".6,0 1.2,.45 1.45,1.2", (0, 0, 2), mouth=0.9)
        strap(e, skin, 0.75j, skin.width + 0.75j, 0.4)
        fire(e, (0, 0, 3.15), 2.2, e.about(3.2))


def _windlass(e: Easel, half: float, z: float) -> None:
    """A roller between two posts, with rope wound on it and a hook hanging."""
    beam(e, (-half, 0.6, 0), (-half, 0.6, z + 1), 0.7)
    limb(e, [e.at(0.6 - half, 0.6, z), e.at(half, 0.6, z)], 1.1, 1.1)
    for i in range(6):
        turn = e.flat(smooth(points("0,.62 -.3,.3 -.32,-.3 -.1,-.62")), i * 0.4 - 1, 0.6, z)
        rope(e, turn, 0.26)
    rope(e, [e.at(-1.1, 0.6, z - 0.5), e.at(-1.1, 0.6, z - 1.4)], 0.22)
    hook = e.flat(smooth(points("0,0 0,-.5 .5,-.9 .3,-1.5 -.5,-1.5 -.6,-.8")), -1.1, 0.6, z - 1.3)
    e.swell(hook, *(width * e.unit for width in (0.22, 0.3, 0.3, 0.05)))
    beam(e, (half, 0.6, 0), (half, 0.6, z + 1), 0.7)
    with e.placed(half + 0.7, 0.6, z, turn=90, lean=e.build.uniform(25, 55)):
        pole(e, (0, 0, -2), (0, 0, 2), 0.34, 1)
        pole(e, (-2, 0, 0), (2, 0, 0), 0.34, 1)
        e.black(e.flat(ring(0, 0.32, 8)))


def disembowelment(e: Easel) -> None:
    """A bench under a windlass, with the knife, the bucket and the fire."""
    block(e, (0, 0, 0), (11, 5.6, 0.6), planks)
    with e.placed(-0.6, 0.4, 0.6):
        _windlass(e, 3, 6.6)
        for x in (-2.9, 2.9):
            block(e, (x, -1.1, 0), (0.8, 2, 1.7), boards)
        block(e, (0, -1.1, 1.7), (8.4, 2.5, 0.8), planks)
        for x in (-3.6, 3.4):
            shackle(e, e.at(x, -2.35, 2.1), e.at(x + 0.3, -2.5, 1.1))
        blade(e, (1.2, -1.2, 2.4), 0.95 - 0.25j)
        crow(e, (-3, 0.6, 7.6), 1.4)
    _bucket(e, (0, -4.2, 0))
    _brazier(e, e.spot(7.2, -2))


def _thunderhead(e: Easel, heaps: Line, size: float) -> None:
    """Heaps of cloud from back to front, each darker toward its foot."""
    wide = size * e.unit
    for middle in heaps:
        if e.is_sketch:
            e.shape(ring(middle, wide * 0.62, 10, 0.55))
            continue
        puff = billow(e, middle, wide, wide * 0.48, max(3.5, wide / 4))
        e.pen.shape(puff, 0.7 * e.weight, curved=True)
        under = puff[: len(puff) // 2 + 1]
        e.shade([puff], SHADE, 30, 1.2)
        e.shade([under], DARK, -35)
        e.swell(under, 0.4, wide * 0.07, wide * 0.05, 0.3)


def _bolt(e: Easel, strike: complex, outline: str) -> None:
    """Lightning, by the point that it strikes. A rim of paper parts it from the sky."""
    shape = [strike + p.conjugate() * e.unit for p in points(outline)]
    if not e.is_sketch:
        e.pen.line([*shape, shape[0]], e.unit * 0.6, color="paper")
    e.black(shape)


def _iron_chair(e: Easel) -> None:
    def bar(a: Spot, b: Spot, width: float = 0.36) -> None:
        e.cast([a, b])
        e.claim([e.at(*a), e.at(*b)])
        e.swell([e.at(*a), e.at(*b)], *[width * e.unit / e.weight] * 2)

    with e.placed(0, 1.1):
        back = slab(e, arched(0, 1.7, 2.8, 4.2, 1.25), 0.3, worn)
    for v in (3.1, 4.3):
        strap(e, back, -1.4 + v * 1j, 1.4 + v * 1j)
    for x in (-1.4, 1.4):
        bar((x, 1.1, 0), (x, 1.1, 4.9))
    block(e, (0, 0, 1.6), (2.9, 2.5, 0.4), worn)
    for x in (-1.4, 1.4):
        bar((x, -1.2, 0), (x, -1.2, 3.1))
        bar((x, -1.5, 3.1), (x, 1.1, 3.1))
    shackle(e, e.at(-1.4, -1.3, 3), e.at(-2.3, -1.4, 1.7))


def electrocution(e: Easel) -> None:
    """An iron chair chained to a mast, and the storm that it waits for."""
    e.is_stormy = True
    crag(e, "3,0 4.2,3.4 5.4,4.2 6.4,2.2 7.6,0", e.spot(0, 2))
    crag(e, "-6.4,0 -5.8,1.4 -5.4,1.6 -5,3.1 -1,3.5 4,3.1 4.6,1.6 5.6,0", ridge=0.8)
    with e.beside(2.4, 0, 2.4):
        skin = turned(e, ".8,0 .7,.6 .36,.9 .22,7", texture=worn)
        for v in (0.4, 2.8, 5.2):
            strap(e, skin, v * 1j, skin.width + v * 1j, 0.4)
        spike = e.flat(points("-.2,6.5 -.45,7 0,8.4 .45,7 .2,6.5"))
        tip, staple = e.at(z=8.4), e.at(z=5.3)
    with e.beside(-2, 0, 2.2, size=1.18):
        chain(e, slack(e.at(1.4, 1.1, 3.2), staple, 0.4), 0.5)
        _iron_chair(e)
    _bolt(e, tip, "0,0 2.5,2.4 2.7,1.4 4.6,3.4 6,2.8 2.2,.1 2.1,1.1")
    e.black(spike)
    _bolt(e, tip + (7.4 + 3.2j) * e.unit, "0,0 0,2.5 -1.1,1.9 -.9,5.6 .1,5.6 -.6,2.9 .5,3.5")
    heaps = points("1.6,-4.2 5.6,-4.2 -5.6,-3.1 -2.2,-3.7 8.6,-3.4 5.8,-3.2")
    _thunderhead(e, [tip + (p + e.about(0.3, 1)) * e.unit for p in heaps], 5)
    rock(e, e.spot(-5.2, -1.5), 2.6, 1.5)
    rock(e, e.spot(-0.6, -2), 1.6, 0.9)
    crow(e, e.spot(-8.2, -1), 1.6)


def _collar(e: Easel, lean: float) -> Line:
    """A padded horse collar, hung from a peg. Gives the two rings that its traces start from."""

    def on(line: Line) -> Line:
        return e.flat([(p - 2.6j) * complex(1, lean) + 3.4j for p in line])

    def both(half: str) -> Line:
        side = points(half)
        return smooth(side + [-p.conjugate() for p in side[-2::-1]])

    side = math.copysign(1.25, lean)
    pole(e, e.spot(side * 1.3), e.spot(side * 1.2, 0, 4.3), 0.45)
    pole(e, e.spot(side * 1.6, 0, 3.5), e.spot(-side * 0.5, 0, 3.6), 0.26)
    outer = both("0,-.2 1.2,0 1.45,1.2 .8,2.7 0,3.2")
    inner = both("0,.45 .55,.55 .68,1.25 .3,2.25 0,2.55")
    e.cast_flat(outer, 0, 0)
    for half in (slice(len(outer) // 2 + 1), slice(len(outer) // 2 - 1, None)):
        pad = on(outer[half] + inner[half][::-1])
        e.shape(pad, 0.7)
        e.shade([pad], LIT if half.start else SHADE, 20)
    for side in (-1, 1):
        hame = [
            complex(p.real * side, p.imag) for p in points(".2,.3 .75,.5 .82,1.3 .4,2.6 .75,3.4")
        ]
        e.swell(on(smooth(hame)), *(w * e.unit for w in (0.14, 0.24, 0.26, 0.12)))
    return on(points("-1.1,1 1.1,1"))


def _hurdle(e: Easel) -> None:
    """A sledge of slats, with its runners turned up at the left."""
    runner = points("-3.1,1.2 -2.7,.4 -2,0 2.6,0 2.6,.5 -1.9,.5 -2.4,.8 -2.8,1.3")
    for y in (0.9, -1.1):
        with e.placed(0, y):
            slab(e, runner, 0.3)
    for i in range(5):
        block(e, (i * 0.92 - 1.5, 0, 0.5), (0.6, 2.9, 0.2))


def drawing_and_quartering(e: Easel) -> None:
    """Four ropes from one post, each to a whiffletree and an empty collar."""
    e.horizon = 0.56

    def team(right: float, away: float, size: float) -> None:
        side, knot = math.copysign(1, right), e.at(z=4.3 if away > 0 else 3.3)
        tree = ((2.6, 2.6), (1.6, -2.6)) if away > 0 else ((3.4, -2.2), (0.9, -2))
        with e.beside(right, away, size=size):
            ends = [e.at(*e.spot(-side * x, y, 0.2)) for x, y in tree]
            rope(e, slack(knot, sum(ends) / 2, 0.09), 0.22 / size)
            rings = _collar(e, side * e.about(0.07, 0.8))[:: int(side)]
            for start, end in zip(rings, ends, strict=True):
                e.line(slack(start, end, 0.14), min(1.5, e.unit * 0.17))
            over = (ends[1] - ends[0]) * 0.18
            limb(e, [ends[0] - over, ends[1] + over], 0.28, 0.48, 0.28)

    team(-e.about(5, 0.04), 13, 0.8)
    team(e.about(5.4, 0.04), 12, 0.85)
    team(-e.about(8, 0.04), -5, 1.15)
    team(e.about(8.4, 0.04), -6, 1.2)
    skin = turned(e, "1.35,0 1.1,.7 1,7", texture=boards)
    crack(e, skin, 2.2 + 7j, 2.4 + 4.8j)
    shoe = e.flat(arc(5.7j - 0.1, 0.58, -55, 235))
    e.swell(shoe, *(w * e.unit for w in (0.22, 0.34, 0.22)))
    for v in (3.1, 3.45, 3.8, 4.15):
        rope(e, hoop(skin, v), 0.26)
    crow(e, (0, 0, 7), 1.6)
    rubble(e, 0, -1, 1.2, 3, 0.7)
    with e.beside(0.2, -10.5, turn=10, size=0.9):
        _hurdle(e)


SPECTACLES = {
    subject.__name__.replace("_", "-"): subject
    for subject in (disembowelment, electrocution, drawing_and_quartering)
}
