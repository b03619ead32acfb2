"""Trees that stand alone, each bent, burned or hung in its own way."""

import math

from generator.drawing.shapes import Line, arc, inside, points, ring, smooth
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import bell, boot, sack
from generator.drawing.vignettes.modeling import Side, rounded, spaced
from generator.drawing.vignettes.nature import billow, mound, rock
from generator.drawing.vignettes.plants import bough, foliage
from generator.drawing.vignettes.solids import rope


def _alone(e: Easel, corners: str) -> Side:
    """Claim room for a tree, and keep others away."""
    e.is_alone = True
    e.claim(e.flat(points(corners)))
    return Side(e)


def _twigs(e: Easel, shoots: str, width: float, forks: int = 2) -> None:
    """Each shoot is a root, then the way that it grows."""
    pairs = [] if e.is_sketch else points(shoots)
    for root, way in zip(pairs[::2], pairs[1::2], strict=True):
        bough(e, e.flat([root])[0], way.conjugate() * e.unit, width * e.unit, forks)


def _streamer(e: Easel, knot: complex, way: complex, wide: float) -> None:
    phase = e.build.uniform(0, 6)
    wave = [knot + way * complex(i / 9, math.sin(i + phase) * i / 100) for i in range(10)]
    hem = [p - wide * 1j * (0.3 + i / 11) for i, p in enumerate(wave)]
    e.shape(e.flat([*wave, (wave[-2] + hem[-2]) / 2, *hem[::-1]]), 0.5)
    e.swell(e.flat(hem), 0.9, 0.3, 1, 0.2)


def rag_thorn(e: Easel) -> None:
    """Bent double on a rocky top, with strips of cloth streaming from it."""
    s = _alone(e, "-7,0 0,10.6 10,4")
    mound(e, (0, 0, 0), 17, 2.2)
    _twigs(e, "-2,7.4 .8,1.3 0,8 1.4,.9 2.4,7.2 1.5,.2 3.6,5.6 1.2,-.6", 0.35)
    s.limb("-3.6,1.6 -3,3.4 -4.4,5.6 -2,8.2 1.6,8.2 3.8,6 4,3.8", 2, 1.2, 1, 0.6, 0.2)
    s.stroke("-3.9,2 -3.5,3.4 -4,5.4 -2.8,7.2", 0.12)
    for p in points("-2.4,8.9 .2,9.4 2.6,8.5"):
        foliage(e, s.on([p])[0], 3.2 * e.unit, 1.5 * e.unit, 0.7)
    for knot in points("3,9 3.4,7.8 3.5,6.6 3.9,5.4 4,4.3 -2.2,7.2 -3.2,5.9 -3,4.5"):
        _streamer(e, knot, e.about(5.4 if knot.real > 0 else 4) * (1 - 0.1j), 0.55)
    for right, wide in ((-5.4, 2.2), (-2, 1.5)):
        rock(e, e.spot(right, 0, 0.7), wide, wide * 0.6)


def _skirt(e: Easel, top: complex, up: complex, half: float) -> None:
    """One tier of a pine, about a stem that runs toward `up`."""
    tier = Side(e, top, up * -1j)
    hem = [
        complex(half * (1 - i / 6), i % 2 * e.about(0.6, 0.4) - 2.3 - math.sin(i * 0.26) * 0.3)
        for i in range(13)
    ]
    edge = [0j, half * 0.4 - 1.3j, *hem, -half * 0.4 - 1.3j]
    e.shape(tier.on(edge), 0.5)
    tier.black(edge[:7], 0)
    e.lines([tier.on([p, p * 0.55]) for p in hem], 0.4)


def bowed_pine(e: Easel) -> None:
    """Bent like a bow, with rope ends at its tip and boots in its boughs."""
    s = _alone(e, "-7,0 0,13 8,6")
    e.cast_flat([3, 3j], *e.spot(-3)[:2])
    stem = spaced(smooth(points("-3.4,0 -3.8,5 -2,9.4 2,12 6.6,11.6"), 3), 15)
    s.limb(stem[:8], 1.4, 0.8, 0.7, 0.6)
    for i in range(6, 15):
        ahead = stem[i] - stem[i - 1]
        _skirt(e, stem[i], ahead / abs(ahead), 5 - i * 0.29)
    for fall in ("6.2,11.6 7.4,9 6.6,7 7.2,5.4", "5.4,11.4 5,9.6 5.6,8.4 5,7.4"):
        rope(e, line := s.on(fall, 2), 0.2)
        for spread in (-0.5, -0.15, 0.2, 0.5):
            e.line([line[-1], line[-1] + complex(spread, 0.8) * e.unit], 0.4)
    for heel in points("-1.2,2.2 -6.8,3.4 1.6,6.2"):
        e.line(s.on([heel + 0.3 + 1.4j, heel + 0.3 + 3.2j]), 0.5)
        boot(e, heel, 1.6)


def gift_larch(e: Easel) -> None:
    """Thin and sparse, with bells, bags and ribbons on it."""
    s = _alone(e, "-5,0 0,14 5,0")
    e.cast_flat([2, 5j], 0, 0)
    s.limb("0,0 -.3,5 .3,10 .9,14", 0.7, 0.45, 0.1)
    for i in range(10):
        root = complex(max(-0.1, i * 0.14 - 0.55), 4.4 + i * 0.95)
        tip = root + (-1) ** i * (4.6 - i * 0.38) - 0.2j
        twig = smooth([root, (root + tip) / 2 - 0.8j, tip])
        e.swell(s.on(twig), e.unit * 0.22, 0.4)
        sprays = [[p, p + complex(e.any(-0.2, 0.2), -e.any(0.2, 0.7))] for p in spaced(twig, 16)]
        e.lines([s.on(it) for it in sprays], 0.4)
        knot = twig[-3]
        if i < 6:
            e.line(s.on([knot, knot - 0.9j]), 0.45)
        if i in (0, 3, 4):
            bell(e, s.on([knot - 0.8j])[0], 0.95)
        elif i in (1, 2, 5):
            sack(e, knot - 0.9j, 0.4)
        elif i % 2 == 0:
            _streamer(e, tip, 3 - 0.3j, 0.35)
    for right, away, wide in ((-1, 0, 1.5), (1, -1, 1.3), (-0.1, -2, 1.1), (-2.2, -2, 0.8)):
        rock(e, e.spot(right, away), wide, wide * 0.65)


def scree_pine(e: Easel) -> None:
    """Dead, at the head of a stony slope that is scored by one rut."""
    s = _alone(e, "-9,0 -4,15.4 12,0")
    e.horizon = 0.3
    s.rock("-11,0 -9,4 -6.6,7 -3,7.3 1,5.4 7,2.2 13,0", 0.93)
    for i in range(8):
        root, out = complex(-4.6, 9.4 + i * 0.7), (-1) ** i * e.about(3.3 - i * 0.3, 0.2)
        e.swell(s.on([root, root + out * 0.6 - 0.6j, root + out - 0.3j]), e.unit * 0.4, 0.4)
        e.line(s.on([root + out * 0.5 - 0.5j, root + out * 0.7 - 1.1j]), 0.5)
    s.limb("-4.7,6.6 -4.5,11 -4.7,15.4", 1.1, 0.6, 0.15)
    rut = smooth(points("-4.4,6.6 -2,5 -2,2.8 2.4,1 3,-1.4"), 3)
    for _ in range(70):
        z = e.build.uniform(0, 1) ** 1.4 * 7 - 0.8
        x, wide = e.build.uniform(-10 + z * 0.6, 11 - z * 2.1), e.about(0.85 - z * 0.07, 0.5)
        if min(abs(complex(x, z) - p) for p in rut) > 1:
            rock(e, e.spot(x, 0, z), wide, wide * 0.6)
    e.claim(s.on(rut))
    e.swell(s.on(rut), e.unit * 0.25, e.unit * 0.7, e.unit * 1.1)
    e.line(s.on([p + 0.3 + i * 0.022 for i, p in enumerate(rut)]), 0.5)


def _scales(e: Easel, bole: Line) -> None:
    step = max(0.48, 2.8 / e.unit)
    heads = (
        complex((i + row % 2 / 2) * step - 5, row * step * 0.75)
        for row in range(int(15 / step), 0, -1)
        for i in range(int(10 / step))
    )
    for head in (it for it in heads if inside(bole, it)):
        at = head + e.pen.shake(0.05)
        e.line(e.flat(arc(at, step * 0.5, 175, 365, 5)), 0.45)


def nailed_elm(e: Easel) -> None:
    """A stout dead trunk that is scaled with nail heads."""
    s = _alone(e, "-7,0 0,14 7,0")
    e.cast_flat([3, 5j], 0, 0)
    _twigs(e, "-3.5,9.4 -.7,1.6 .2,10.2 .1,1.7 3.6,9 1,1.5", 0.75, 3)
    _twigs(e, "-3,8.2 -1.8,.4 3,7.6 1.9,.3", 0.55, 3)
    bole = points(
        "-3.4,0 -2,1 -1.7,4 -1.8,6.4 -3.6,8.2 -4.1,10 -3.1,10.2 -2.4,8.8 -.8,7.8 -.5,10.9 .8,10.9 "
        "1,7.6 2.6,8.4 3.4,9.9 4.3,9.5 3.6,7.6 1.9,6 1.8,3.6 2.2,1 3.6,0 1,-.5 -1.4,-.4"
    )
    for i, p in enumerate(spaced(bole[1:6], 11) + spaced(bole[14:19], 11)):
        head = p + complex(math.copysign(e.about(0.55, 0.3), p.real), (i % 3 - 1.5) * 0.15)
        e.line(s.on([p - p.real * 0.1, head]), 0.55)
        e.line(s.on([head - 0.16j, head + 0.16j]), 0.9)
    s.mass(bole, 0.8)
    if not e.is_sketch:
        _scales(e, bole)
    for at in points("-.8,4.6 -.6,2"):
        e.shape(s.on([at + p for p in points("0,1.3 .35,0 0,-1.1 -.35,0")]), 0)


def leashed_thorn(e: Easel) -> None:
    """Wide and dead on a hilltop, with straps and collars hanging from every bough."""
    s = _alone(e, "-10,0 0,13 10,0")
    e.horizon = 0.1
    mound(e, (0, 0, 0), 22, 1.8)
    boughs = ("0,4.6 -2.4,7.4 -5,7.2 -7.4,8.4", "0,4.4 2.6,7 5,6.8 7.6,8", "0,5 .8,7.4 -.2,9.6")
    _twigs(e, "-7.3,8.4 -1.2,.5 -5,7.4 -.6,1.7 -2.6,7.2 -.3,2 -.2,9.4 -.2,1.4", 0.3, 3)
    _twigs(e, "7.4,7.9 1.2,.6 5,7 .7,1.8 2.6,6.8 .4,2.1", 0.3, 3)
    for line in boughs[:2]:
        for i, knot in enumerate(spaced(smooth(points(line)), 12)[3:]):
            end = knot + complex(e.about(0.5, 0.5), -e.about(2 + i % 2 * 1.6, 0.2))
            strap = smooth([knot, complex(knot.real - 0.2, (knot + end).imag / 2), end])
            e.line(s.on(strap), 0.7)
            if i % 3 != 2:
                e.line(s.on(ring(end - 0.35j, 0.3, 8, 1.25)), 0.8)
    for line in boughs:
        s.limb(line, 1.3, 0.7, 0.3)
    s.limb("0,1.3 0,2.2 .4,3.4 -.1,5.2", 3, 1.7, 1.6, 1.7)
    for x in (-0.6, -0.1):
        Side(e, x).stroke("-.4,1.6 .6,3 0,4.8", 0.12)


def riven_tree(e: Easel) -> None:
    """Split to the root and charred, under its own small cloud."""
    s = _alone(e, "-8,0 0,13.4 8,0")
    e.is_stormy = True
    e.cast_flat([3, 3j], 0, 0)
    _twigs(e, "-4,7.2 -1.2,1.2 -2.6,5 -1.9,.3 4.6,6.2 1.5,.8 3,4 2,-.1", 0.5, 3)
    for half, heart in (
        (
            "-2.6,0 -1.5,1 -1.9,3.6 -4.3,7.2 -3.6,7 -3.4,8.6 -2.4,6.6 -2,7 -.6,4 .1,.8 .2,-.2",
            "-3.4,8.6 -2.4,6.6 -2,7 -.6,4 .1,.8 -1.2,4 -2.7,6.4",
        ),
        (
            "0,-.2 0,.8 1.2,3.8 2.6,6 2.8,5.4 4.4,7.4 4.2,6.4 5,6.2 2.4,3 1.7,1 2.8,0",
            "0,.8 1.2,3.8 2.6,6 2.8,5.4 4.4,7.4 2.9,4.8 1.6,3.4",
        ),
    ):
        e.shape(s.on(half))
        s.black(half, 0)
        e.shape(s.on(heart), 0.5)
    if e.is_sketch:
        return
    for char in ("-1.4,.4 -1,1.4 -1.3,3", "1.6,.3 1,1.2 1.5,2.6", "-1.7,4 -2.4,5.2 -3,6"):
        e.pen.brush(s.on(char, 1), 0.1, 0.6, 0.1, color="paper")
    for middle, wide in ((0.2 + 12.4j, 3.4), (-1.7 + 11.6j, 3.2), (1.4 + 11.4j, 4)):
        puff = billow(e, s.on([middle])[0], wide * e.unit, 2 * e.unit, e.unit * 1.3)
        rounded(e, puff, e.unit * 0.8)
