"""Ways in under turf and roots, each known by what lies at its mouth."""

import math
from itertools import pairwise

from generator.drawing.shapes import Line, arc, normals, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import hollow, pond, smoke
from generator.drawing.vignettes.plants import bough, foliage, oak, tuft
from generator.drawing.vignettes.surfaces import Skin, arched, boards, surround


def _sward(e: Easel, outline: str) -> None:
    """A grassy rise, from its left foot over to its right."""
    crest = smooth(points(outline), 3)
    edge, summit = e.flat(crest), max(range(len(crest)), key=lambda i: crest[i].imag)
    e.shape(edge, e.is_sketch)
    if e.is_sketch:
        return
    flank, hub = crest[summit:], crest[summit].real
    for share, angle in ((0.6, -52), (0.86, 30)):
        inner = [hub + (p - hub) * share for p in flank[:5:-1]]
        e.shade([e.flat(flank + inner)], SHADE, angle, 2.5)
    e.swell(e.pen.wobble(edge, 0.4, 3), 0.3, 1, 1.4, 0.4)
    for _ in range(int(e.unit * 6)):
        p = e.pen.dice.choice(crest[2:-6])
        root = complex(p.real, p.imag * min(1, e.any(0.05, 1.35)))
        tuft(e, e.flat([root])[0], 1.2 + e.unit * 0.22, 3)


def _slough(e: Easel, path: str, width: float) -> None:
    """A cast snakeskin, split at its end."""
    long = sum(abs(b - a) for a, b in pairwise(points(path)))
    spine = spaced(e.flat(smooth(points(path), 3)), int(long / width * 2.4) + 4)
    half = width * e.unit / 2
    sides = [
        n * half * (1 - 0.55 * (i / len(spine)) ** 3) * e.about(1, 0.13)
        for i, n in enumerate(normals(spine))
    ]
    left, right = ([p + n * k for p, n in zip(spine, sides, strict=True)] for k in (1, -1))
    e.shape([*left, spine[-3], *right[::-1]], 0.65)
    for i in range(0, len(spine) - 2, 1 if e.shows(width, 4) else 2):
        across, on = right[i] - left[i], (spine[i + 1] - spine[i]) * 0.7
        for u in (0.0, 0.33, 0.66) if e.shows(width, 7) else (0.0, 0.5):
            if e.any(0, 1) < 0.8:
                a = left[i] + across * (u + i % 2 * 0.08)
                e.lines([[a, a + across * 0.16 + on, a + across * 0.33]], 0.35)
    e.swell(max(left, right, key=lambda it: sum(it).imag), 0.9, 1.3, 0.5)


def dancing_ring(e: Easel) -> None:
    """Worn in the grass before a cracked hill."""
    s, e.horizon = Side(e), 0.62
    _sward(e, "-10.5,0 -7.5,1.6 -5,7.6 -1,7.8 2,4.2 6,4.4 8,1.2 10.5,0")
    cleft = "-4.3,0 -3.5,1.7 -4,3 -3.1,4.4 -3.3,5.6 -2.4,7.4 -2.5,5.4 -1.9,4.2 -2.4,2.8 -1.6,0"
    e.black(e.pen.roughen(s.on(cleft), 0.16, 2))
    s.rock("-5.9,-.1 -5.6,1.3 -4.5,1.9 -4,.8 -4.1,-.1")
    s.rock("-1.8,-.1 -1.7,1 -.7,1.2 0,-.1")
    outer, inner = ring(0.4 - 2.7j, 7.2, 36, 0.29), ring(0.4 - 2.55j, 5.2, 36, 0.24)
    e.claim(s.on(outer))
    track = [e.pen.wobble(s.on(it), 0.5, 3) for it in (outer, inner)]
    e.shape(track[0], 0)
    e.shade(track, SHADE, 0, 1.5)
    e.swell(s.on(outer[:19]), 0.3, 1.5, 0.3)
    e.swell(s.on(inner[18:]), 0.3, 1.3, 0.3)
    for p in s.on([*outer[18:], *inner[::2], -2.8j, 2 - 2.4j, -2 - 2.5j]):
        tuft(e, p + e.pen.shake(0.8), 1 + e.unit * 0.3, 3)


def _foxglove(s: Side) -> None:
    s.e.line(s.on("0,0 -.1,2 0,4 .4,5.3", 2), 0.9)
    for leaf in ("0,0 -.5,1.1 -1.5,1.1 -.9,.2", "0,0 .4,1.2 1.4,1.4 1,.3"):
        s.mass(leaf, 0.4)
    count = 9 if s.unit > 5 else 5
    for i in range(count):
        t, side = i / count, 1 if i % 2 else -1
        bell = s.moved(complex(t * t * 0.3, 2.5 + t * 2.9), 1.15 - t * 0.8)
        cup = [complex(p.real * side, p.imag) for p in points("0,.1 .5,0 .95,-.6 .4,-.95 .1,-.4")]
        s.e.shape(bell.on(cup), 0.55)
        bell.hole(0.66 * side - 0.72j, 0.26, 0.8)


def foxglove_door(e: Easel) -> None:
    """In a bank, with hoofprints that lead up to it."""
    s, e.horizon = Side(e), 0.5
    _sward(e, "-10,0 -8.5,3 -5,5.4 0,5.2 5,5.8 8.4,3.4 10,0")
    wall = Skin(lambda p: e.flat([p])[0], 2.4, 3.2)
    gap = arched(0, 0, 2.4, 3.2)
    surround(e, wall, gap)
    e.black(wall.on(gap))
    e.shape(leaf := s.on("-1.1,0 .4,.2 .4,2.8 -.4,2.9 -1.1,2.2"), 0.5)
    if not e.is_sketch:
        with e.pen.within(leaf):
            boards(e, Skin(lambda p: wall.at(p - 1.1), 1.5, 3))
    for y in ("-1.1,.7 .1,.8", "-1.1,1.9 .1,2"):
        e.line(s.on(y), 1.1)
    for p in points("-5.4,4 -2.6,4.4 1.4,4.7 4.2,4.4 6.6,3.4"):
        _foxglove(s.moved(p, e.about(0.8) * complex(1, e.build.uniform(-0.1, 0.1))))
    for p in points("-8.2,-.4 -3.6,-.3 -6,-1.6 3.5,-.4 8.4,-.8 5.9,-1.8"):
        _foxglove(s.moved(p, e.about(1.1) * complex(1, -p.real / 70)))
    for i, p in enumerate(points(".3,-.5 -.6,-1 .3,-1.6 -1.1,-2.1 -.1,-2.8 -1.9,-3.2")):
        shoe = [p + complex(q.real, q.imag * 0.6) for q in arc(0, 0.3 + i * 0.05, -50, 230, 8)]
        e.line(s.on(shoe), 0.6 + e.unit * 0.07)


def _gust(path: str, radius: float) -> Line:
    line = smooth(points(path), 3)
    turns = [i / 3 for i in range(1, 24)]
    curl = [complex(math.sin(t), -math.cos(t)) * radius * (1 - t / 10) for t in turns]
    return line + [line[-1] + radius * 1j + p for p in curl]


def blowing_door(e: Easel) -> None:
    """Of stone, in a bank, with the grass before it laid flat."""
    s, e.is_alone = Side(e), True
    _sward(e, "-11,0 -9.6,4.6 -6.6,8.4 -2,7.6 1,3.4 5,1.2 9,0")
    s.black("-6.4,0 -6.2,4.8 -2,4.8 -1.8,0", 0)
    s.rock("-7.9,-.3 -7.7,2.6 -7.3,4.8 -5.9,4.8 -5.8,-.3", 0.7)
    s.rock("-2.6,0 -2.7,4.7 -1.4,4.7 -1,2 -.9,0", 0.5)
    s.rock("-8.1,4.5 -7.9,6 -4,6.5 -1,5.9 -.6,4.6", 0.85)
    gusts = (
        ("-4.4,3.7 -1,3.3 2,5.4 5.4,5.6", 1.2),
        ("-5,2.6 0,2 4,3.8 9.4,3.2", 1.3),
        ("-4.2,1.6 0,.8 3,1.8 6.4,.9", 0.8),
        ("-5,.7 -1,-.4 4,-.2 9.6,-1", 0.8),
    )
    for path, radius in gusts:
        e.claim(line := s.on(_gust(path, radius)))
        if not e.is_sketch:
            e.pen.brush(line, 0.3, e.unit * 0.8, e.unit * 0.7, e.unit * 0.5, color="paper")
            e.swell(line[5:], 0.1, 1.3, 0.9, 0.3)
            e.swell([p + 0.22j * e.unit for p in line[7:16]], 0.1, 0.5, 0.1)
    for p in () if e.is_sketch else s.on("-4.6,-1 -2.4,-1.6 .2,-1.3 2.4,-1.9 5.4,-1.7"):
        for i in range(5):
            tip = complex(e.any(1.2, 2), -0.2 - i * 0.16) * e.unit
            e.pen.flick(p - i * 0.6, p + tip, 0.8, -0.25)


def sooty_lintel(e: Easel) -> None:
    """Over the door of a steep hummock."""
    s, e.is_alone = Side(e), True
    _sward(e, "-8.6,0 -6.4,1.4 -5,6.4 -1.6,9.4 2.6,8.4 4.6,4.4 6.4,1.2 9,0")
    for reach, tone in ((1, DIM), (0.72, DARK)):
        stain = points("-2,0 -2.1,1.9 -1.2,1.5 -.8,3.8 0,2.9 .8,4.2 1.2,2.2 2,2.5 1.8,0")
        e.shade([s.on([p * reach - 0.8 + 4.6j for p in stain], 1)], tone, 84, 3)
    s.black("-2.4,0 -2.2,3.8 .6,3.8 .8,0", 0)
    for row in range(4):
        for x in (-3.2, 1.6):
            at = complex(x * (1 - row * 0.04), row * 0.92 - 0.1)
            s.moved(at, e.about(1, 0.08)).rock("-1,0 -.9,.9 .8,.95 1,0", 0.75)
    s.rock("-4,3.5 -3.9,4.8 -1,5.1 2.2,4.8 2.5,3.6", 0.9)
    e.black(e.pen.roughen(s.on("-2.5,3.4 -2.3,4.4 -1,4.9 .6,4.6 1,3.4"), 0.25, 3))
    e.shade([s.on("-3.3,3.5 -2.9,4.9 1.6,4.9 1.8,3.6")], SHADE, 85, 2)
    smoke(e, s.on("-.4,8.4")[0], 4, 0.8)
    for at, size in ((-0.8 - 0.6j, 1.0), (-1.7 - 1.4j, 1.15)):
        s.moved(at, size).rock("-1.5,0 -1.1,.45 1.2,.45 1.5,0", 0.85)


def snakeskin_roots(e: Easel) -> None:
    """Two lindens on arched roots, which are hung with rags of it."""
    s, e.is_alone = Side(e), True
    pond(e, 0, -0.6, 8.4, 0.14)
    e.claim(s.on("-9,10 9,10 0,13.4"))
    s.black("-7.6,0 -6.8,3.6 -3.4,5.2 0,4 4,4.6 6.8,3 7.6,0", 0)
    for foot, tall in () if e.is_sketch else ((4.2 + 4.2j, 7.6), (-3.2 + 4.8j, 9)):
        oak(e, s.on([foot])[0], tall * e.unit, 1.15)
    for rag in ("-4.4,4.6 -4.7,3 -4.3,1.4", "-.8,4.6 -1.1,3 -.5,.9", "1.4,4.2 1.6,3 1.2,1.9"):
        _slough(e, rag, 0.95)
    _slough(e, "5.8,3.8 5.5,2.4 5.9,.9", 0.9)
    for root in (
        "4.2,4.8 5.6,3.6 7.6,3.2 7.6,1 9.2,-.2",
        "4.2,4.8 2.4,4 .6,4.2 -.6,3.6",
        "-3.2,5.6 -5,4.2 -7.4,3.8 -7.4,1.2 -9.4,-.2",
        "-3.2,5.6 -1.4,4.4 1.6,4 2.8,1.6 2,-.5",
        "-5,4.4 -6.4,2.4 -5.8,1 -6.6,-.6",
        "4.2,5.4 4.2,3.6 3.2,2.4 4.2,.8 3.8,-.6",
        "-3.2,6.2 -3.2,4 -2.2,2.6 -3.4,1 -2.8,-.7",
    ):
        s.limb(root, 1.5, 1.1, 0.8, 0.4)


def snakeskin_den(e: Easel) -> None:
    """Under a fallen poplar, with the skin trailing out."""
    s, e.is_alone, e.horizon = Side(e), True, 0.6
    e.claim(s.on("-13,2 9.6,5 5,9.4"))
    s.limb("4,3.6 -2,2.6 -11,2", 3, 1.9, 1)
    for y in (0.4, -0.2):
        s.stroke([2 + (3.3 + y) * 1j, -2 + (2.7 + y) * 1j, -5 + (2.4 + y / 2) * 1j], 0.08)
    for p in points("-11.8,2 -10,2.9 -7.8,3.6 -9.4,1.3 -7.2,1.8"):
        foliage(e, s.on([p])[0], 3.6 * e.unit, 1.7 * e.unit, 0.4)
    for p in () if e.is_sketch else arc(0, 1, -5, 150, 8):
        way = p.conjugate() * e.any(1.1, 1.7) * e.unit
        bough(e, s.on([4.6 + 3.4j + p * 2.8])[0], way, 0.45 * e.unit, 2)
    plate = s.on(".6,0 .4,3 1.4,5.6 3,6.2 5,7.4 7.6,5.8 8.8,2.6 8.6,0")
    e.shape(plate := e.pen.roughen(plate, 0.16, 2))
    e.shade([plate], SHADE, 50, 2)
    hollow(e, s.on("2.2,0 2.5,2.4 4.4,3.5 6.4,2.6 7,0"))
    for root in (
        "4,4.2 3.8,5.8 2.4,6.4 2.6,8.4",
        "4.6,4.2 5.6,5.4 4.8,7 5.8,8.8",
        "5,4.2 6.6,4.4 7.2,6.2 9.2,6.6",
        "3.8,4.2 2.4,4.2 1.8,5.6 0,5.8",
        "5,4 7,3.6 8.4,4 9.6,2.6",
        "4.4,4 2,3.6 1.2,2 1.8,1 1,-.2",
        "3.6,4.1 6.4,3.8 7,2 8,1.2 7.8,-.2",
    ):
        s.limb(root, 0.9, 0.65, 0.4, 0.1)
    for p in points("3.2,3.3 4,3.5 5,3.4 5.8,3.1"):
        s.rib([p, p + 0.2 - 0.6j, p - e.about(1.2, 0.3) * 1j], 0.2, 0.05)
    _slough(e, "4.8,.9 4.4,-.9 8.4,-1.6 6.4,-4 1.6,-2.8 -1.6,-.8 -4,-3.8 -8,-2 -11,-2.8", 1.15)
