"""Trees, bushes and grass. They stand on the paper, and their sizes are in points."""

import cmath
import math

from generator.drawing.picture import INK, Style
from generator.drawing.shapes import Line, divide, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.nature import billow
from generator.drawing.vignettes.solids import limb

_BLADE = Style(INK, "", is_brush=True)


def tuft(e: Easel, at: complex, height: float, blades: int = 4) -> None:
    for i in range(0 if e.is_sketch else blades):
        side = (i + 0.5) / blades - 0.42
        root, tall = at + side * height * 0.6, height * e.any(0.5, 1.1)
        tip = root + complex(side * 1.1 + e.any(-0.1, 0.2), -1) * tall
        width = min(1.0, 0.4 + height / 26) * e.weight
        if tall < 6:  # Too short for its bend to show.
            e.pen.paint(_BLADE, [root - width / 2, tip, root + width / 2])
        else:
            e.pen.flick(root, tip, width, -side * 0.4)


def reeds(e: Easel, at: complex, height: float) -> None:
    tuft(e, at, height * 0.7, 6)
    for _ in range(3):
        root = at + e.any(-0.15, 0.15) * height
        way = complex(e.any(-0.12, 0.22), -1) * height * e.any(0.75, 1.15)
        e.lines([[root, root + way]], 0.45)
        e.lines([[root + way * 0.72, root + way * 0.9]], min(2.4, 0.6 + height / 16))


def foliage(e: Easel, middle: complex, width: float, height: float, depth: float = 0.5) -> None:
    """One mass of leaves, dark along its underside."""
    if e.is_sketch:
        return
    lobe = min(5.5, 2.2 + width / 14)
    edge = billow(e, middle, width, height, lobe)
    e.pen.shape(edge, round(0.55 * e.weight, 2))
    under = edge[-len(edge) // 10 :] + edge[: len(edge) * 9 // 20]
    lift = complex(width * 0.2, height * depth)
    inner = [p - lift * e.any(0.5, 1.1) for p in under[-3:2:-3]]
    e.shade([under + inner], SHADE, 55, 1.2)
    e.swell(under if lobe > 3.2 else under[::2], 0.3, 1.3, 1.5, 0.3)
    leaves = []
    for _ in range(int(width * height / 34)):
        spot = cmath.rect(e.any(0.05, 0.2) ** 0.5, e.any(-1.4, 3.4))
        at, size = middle + complex(spot.real * width, spot.imag * height), lobe * e.any(0.2, 0.36)
        leaves.append([at - size, at + size * (0.7j - 0.4), at + size * (0.5 + 0.6j), at + size])
    e.lines(leaves, 0.5)


def bush(e: Easel, foot: complex, height: float) -> None:
    for x, size in ((0.1, 1), (-0.55, 0.7), (0.6, 0.6)):
        foliage(e, foot + complex(x, -size * 0.42) * height, height * size * 1.3, height * size)


def bough(e: Easel, root: complex, way: complex, width: float, forks: int) -> None:
    tip = root + way
    line = [root, root + way * complex(0.35, e.any(-0.14, 0.14)), root + way * 0.7, tip]
    if forks:
        for turn in (e.any(-0.8, -0.25), e.any(0.25, 0.8)):
            onward = way * cmath.rect(e.any(0.55, 0.8), turn) - 0.08j * abs(way)
            bough(e, tip - way * 0.04, onward, width * 0.6, forks - 1)
    if width > 3.2:
        limb(e, line, width / e.unit, width * 0.7 / e.unit)
    else:
        e.pen.brush(line, max(0.4, width), max(0.25, width * 0.62))


def dead_tree(e: Easel, foot: complex, height: float) -> None:
    way = complex(e.any(-0.07, 0.07), -0.4) * height
    bough(e, foot, way * 0.9, height / 13, 3 + (height > 35) + (height > 110))
    tuft(e, foot, height / 9)


def gnarled(e: Easel, foot: complex, height: float) -> None:
    """A great dead tree, seen close."""
    fork, girth = foot - 0.3j * height, height / 8.5
    for degrees, long in ((-152, 0.19), (-28, 0.19), (-115, 0.23), (-72, 0.24)):
        way = cmath.rect(height * long, math.radians(degrees + e.any(-7, 7)))
        bough(e, fork + 0.03j * height, way, girth * 0.5, 4 + (height > 150))
    trunk = smooth([foot, foot + (0.04 - 0.14j) * height, fork])
    limb(e, trunk, *(girth * share / e.unit for share in (2.1, 1.15, 1, 1.25)))
    e.shape(ring(fork, girth * 0.56, 10, 0.5), 0)
    for side in (-0.3, -0.05, 0.15):
        e.swell(e.pen.wobble([p + side * girth for p in trunk], 0.4), 0.2, 0.7, 0.1)


def _unhidden(strokes: list[Line], clumps: Line, size: float) -> list[Line]:
    """Without those that a nearer clump of leaves is going to cover."""

    def is_under(p: complex) -> bool:
        return math.hypot(p.real / 0.5, p.imag / 0.33) < size

    for at in clumps:
        strokes = [it for it in strokes if not (is_under(it[0] - at) and is_under(it[-1] - at))]
    return strokes


def oak(e: Easel, foot: complex, height: float, spread: float = 0.85) -> None:
    middle, wide = foot - 0.64j * height, height * spread
    count = 4 if height < 22 else 7 if height < 70 else 15
    size, lift = wide * 1.08 / count**0.5, 0.03j * height
    spots = [cmath.rect(((i + 0.5) / count) ** 0.5, i * 2.4 + foot.real) for i in range(count)]
    spots.sort(key=lambda p: p.imag)
    clumps = [middle + complex(p.real * wide * 0.36, p.imag * height * 0.25) for p in spots]
    if height > 22:
        gloom = billow(e, middle + 0.06j * height, wide * 0.75, height * 0.45, 4)
        e.shape(gloom, 0)
        e.shade([gloom], DARK)
    fork, girth = foot + complex(e.any(-0.04, 0.04), -0.27) * height, wide / 9 / e.unit
    for clump in clumps[-4:]:
        elbow = complex(clump.real * 0.6 + fork.real * 0.4, fork.imag - height * 0.07)
        limb(e, smooth([fork + 0.06j * height, elbow, clump], 1), girth * 0.6, girth * 0.25)
    trunk = [foot, (foot + fork) / 2 + e.any(-0.02, 0.02) * height, fork]
    limb(e, smooth(trunk), girth * 1.7, girth, girth * 0.9, girth)
    for i, clump in enumerate(clumps):
        with e.pen.aside() as marks:
            foliage(e, clump - lift, size * e.any(0.9, 1.2), size * e.any(0.6, 0.75), 0.42)
        before = [it - lift for it in clumps[i + 1 :] if abs(it - clump) < size]
        for style, lines in marks:
            e.pen.paint(style, *(lines if style.fill else _unhidden(lines, before, size)))
    tuft(e, foot + wide / 12, height / 12)


def pine(e: Easel, foot: complex, height: float) -> None:
    tiers = max(4, min(13, int(height / 4.5)))
    e.pen.brush([foot, foot - height * 1j], height / 20 + 0.3, 0.3)
    for tier in range(tiers):
        share = 1 - tier / tiers
        top = foot - height * 1j * (0.12 + 0.88 * (tier + 1.7) / (tiers + 0.7))
        half, drop = height * 0.21 * share * e.any(0.8, 1.15) + 0.4, height / tiers * 1.55
        hem = divide([top + complex(half, drop), top + complex(-half, drop)], 1.2 + height / 60)
        hem = [p - (i % 2) * drop * e.any(0.15, 0.4) * 1j for i, p in enumerate(hem)]
        skirt = [top, top + complex(half * 0.4, drop * 0.6), *hem, top - half * 0.4 + drop * 0.6j]
        e.pen.shape(skirt, round(0.45 * e.weight, 2))
        e.pen.shape(skirt[: 3 + len(hem) * 2 // 5], 0, "ink")
        if height > 40:
            e.lines([[p, p + (top - p) * e.any(0.3, 0.6)] for p in hem], 0.4)


def palm(e: Easel, foot: complex, height: float) -> None:
    top = foot + complex(e.any(-0.2, 0.2), -0.78) * height
    trunk = smooth([foot, foot - 0.45j * height, top])
    limb(e, trunk, height / 17 / e.unit, height / 28 / e.unit)
    for i in range(9):
        way = cmath.rect(height * e.any(0.28, 0.36), math.pi * (0.9 + i * 0.15))
        steps = max(6, min(14, int(height / 5)))
        rib: Line = [
            top + way * t + 0.16j * height * t * t for t in (n / steps for n in range(steps + 1))
        ]
        e.swell(rib, 1, 0.3)
        for n, p in enumerate(rib[1:]):
            leaf = (way * 0.1 + 0.085j * height) * (1.1 - 0.5 * n / steps)
            e.pen.flick(p, p + leaf, 0.7 + height / 110)


def tree(e: Easel, foot: complex, height: float) -> None:
    """Whichever grows in this ground."""
    if e.is_sketch:
        e.line([foot - height * 0.4, foot - height * 1j, foot + height * 0.4])
    else:
        e.pen.dice.choice(_TREES.get(e.ground, (oak,)))(e, foot, height)


def ivy(e: Easel, a: complex, b: complex, width: float) -> None:
    """Leaves that climb from `a` and thin out toward `b`."""
    if e.is_sketch or e.ground in ("desert", "tundra"):
        return
    wide = width * e.unit
    leaf = min(1.5, 0.6 + e.unit / 18)
    for _ in range(int(abs(b - a) * wide / leaf**2 / 3.2)):
        t = e.any(0, 1) ** 1.5
        at = a + (b - a) * t + math.sin(t * 9) * wide * 0.3 + e.pen.shake(wide * (0.6 - t * 0.45))
        at -= max(0, at.imag + leaf - max(a.imag, b.imag)) * 2j
        way = e.pen.shake(leaf) + leaf * 1.4j
        side = way / abs(way) * leaf * complex(e.any(-0.3, 0.3) / 2, 0.62)
        e.pen.paint(_BLADE, [at - side, at + way, at + side])


_TREES = {
    "forest": (oak, oak, oak, pine),
    "mountains": (pine,),
    "tundra": (pine, dead_tree),
    "swamp": (dead_tree,),
    "desert": (palm,),
}
