"""Containers that were something else first, and what stands in for one that is not drawn."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import Line, arc, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, LIT, SHADE, Easel
from generator.drawing.vignettes.solids import (
    beam,
    block,
    finish,
    limb,
    panel,
    pole,
    prism,
    strap,
    turned,
)
from generator.drawing.vignettes.surfaces import Skin, arched, boards, planks, worn


def wardrobe(e: Easel) -> None:
    """On its back: its cornice is to the left, its doors on top and its feet in the air."""
    block(e, (-4.9, 0, 0), (0.6, 5.8, 3.5))
    block(e, (-4.4, 0, 0), (0.4, 5.4, 3.25))
    front, *_, top = block(e, (0, 0, 0), (8.4, 5, 3))
    for u in (0.4, 4.4):
        panel(e, front, u, 0.45, 3.6, 2.1)
    for v in (0.35, 2.75):
        panel(e, top, 0.4, v, 4.8, 1.9)
        panel(e, top, 5.6, v, 2.4, 1.9)
    e.line([e.at(x, 0, 3) for x in (-4.2, 4.2)], 1.1)
    for y in (0.35, -0.35):
        turned(e, ".1,0 .26,.3 0,.5", (0.3, y, 3))
    block(e, (4.4, 0, 0), (0.4, 5.4, 3.25), planks)
    for y, z in ((2, 0.6), (2, 2.6), (-2, 0.6), (-2, 2.6)):
        limb(e, [e.at(4.6, y, z), e.at(5.9, y, z)], 0.5, 1, 0.9, 0.35)


_HEATER = smooth(points("-1,1.1 -1,0 -.6,-.8 0,-1.35")) + smooth(points("0,-1.35 .6,-.8 1,0 1,1.1"))


def grain_bin(e: Easel) -> None:
    def at(x: float, y: float, z: float) -> tuple[float, float, float]:
        return x * 3.8, y * 2.2, z

    for x, y in ((1, 1), (-1, -1), (1, -1)):
        beam(e, at(x * 0.95, y * 0.9, 0), at(x * 0.95, y * 0.9, 1), 0.6)
    plan = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    low, high = [at(x, y, 0.8) for x, y in plan], [at(x, y, 5.6 + y * 0.6) for x, y in plan]
    front, side, *_ = prism(e, low, high, boards)
    lid = ([at(x * 1.07, y * 1.12, z + y * 0.67) for x, y in plan] for z in (5.6, 5.9))
    prism(e, next(lid), next(lid), planks)
    if not front or not side:
        return
    tilt = cmath.rect(1.3, 0.22)
    heater = [2 + 2.2j + p * tilt for p in _HEATER]
    e.shape(front.on(heater), 1.1)
    chevron = points("-1,-.2 0,.75 1,-.2 .85,-.5 0,.15 -.85,-.5")
    e.black(front.on([2 + 2.2j + p * tilt for p in chevron]))
    for skin, middle in ((front, 5.6 + 1.9j), (side, 2.2 + 2.5j)):
        e.shape(skin.on(ring(middle, 1.45, 18)[:-1]), 1.1)
        for start in (20, 200):
            e.shade([skin.on([middle, *arc(middle, 1.2, start, start + 90, 5)])], DARK, fray=0)
        e.line(skin.on(ring(middle, 1.2, 18)), 0.5)
        e.shape(skin.on(ring(middle, 0.4, 10)[:-1]), 0.9)


def cage(e: Easel) -> None:
    block(e, (0, 0, 0), (7, 5, 0.55), planks)
    for skin in block(e, (0, 0, 0.55), (6.2, 4.2, 4.4), worn)[:2]:
        if skin:
            seam = [complex(skin.width * i / 14, 1.5 + i * 0.02) for i in range(15)]
            e.line(skin.on(seam), 0.45)
            for p in seam[1:-1] if e.shows(0.2, 1.2) else ():
                e.black(skin.on(ring(p + 0.2j, 0.08, 5)))
    bars = [(3.3, 2.3 - i * 1.15) for i in range(4)] + [(i * 1.1 - 3.3, -2.3) for i in range(7)]
    for x, y in bars:
        e.swell([e.at(x, y, 0.5), e.at(x, y, 5)], *[0.5 + e.unit * 0.17] * 2)
    rail = [e.at(x, y, 2.9) for x, y in ((-3.3, -2.3), (3.3, -2.3), (3.3, 2.3))]
    e.line(rail, min(2, 0.4 + e.unit * 0.1))
    block(e, (0, 0, 4.95), (7, 5, 0.45))
    block(e, (0, 0, 5.4), (6.6, 4.6, 1.2), worn, taper=0.2)
    limb(e, e.flat(ring(0.6j, 0.65, 12), z=6.5), 0.26, 0.26)


def harpsichord(e: Easel) -> None:
    """One of its legs is a pile of books."""
    side = smooth(points("-2.2,-2.3 -.6,-2.2 .6,-.2 3,.7 5.2,1"))
    plan = [-5 - 2.3j, *side, 5.6 + 2.3j, -5 + 2.3j]
    for x, y in ((-1, 1.9), (4.6, 1.7)):
        turned(e, ".2,0 .34,.3 .18,.6 .42,2.2 .2,2.6 .4,3.2", (x, y, 0))
    for book in range(5):
        with e.placed(-3.5, -1.5, book * 0.64, turn=(12, -14, 20, -5, 9)[book]):
            spine, pages, *_ = block(e, (0, 0, 0), (2.6 - book * 0.12, 1.9, 0.62))
            if spine and pages:
                for u in (0.35, spine.width - 0.35):
                    strap(e, spine, u, u + 0.62j, 0.14)
                e.lines([pages.on([v, v + 1.9]) for v in (0.2j, 0.4j)])

    def level(z: float, size: float = 1) -> list[tuple[float, float, float]]:
        return [(p.real * size, p.imag * size, z) for p in plan]

    for a, b in reversed(list(pairwise(plan[:-1]))):
        ends = ((a, 3.2), (b, 3.2), (b, 4.7), (a, 4.7))
        quad = [e.at(p.real, p.imag, z) for p, z in ends]
        if (tone := e.tone(((b - a).imag, (a - b).real, 0))) is not None:
            e.shape(quad, 0)
            e.shade([quad], tone + 1, 90, 0)
            e.line(quad[:2], 0.9)
            e.line([e.at(p.real, p.imag, 3.5) for p in (a, b)], 0.4)
    for p in (plan[0], plan[-3], plan[-2]):
        e.line([e.at(p.real, p.imag, z) for z in (3.2, 4.7)], 0.8)
    e.cast(level(3.2))
    for z in (4.6, 4.8):
        e.shape([e.at(*spot) for spot in level(z, 1.02)], 0.8)
    lid = Skin(lambda p: e.at(p.real - 5, p.imag - 2.3, 4.8), 10.6, 4.6)
    finish(e, lid, [[e.at(*spot) for spot in level(4.8)]], planks, LIT)
    strap(e, lid, 1.6, 1.6 + 4.6j, 0.3)


def sedan_chair(e: Easel) -> None:
    pole(e, (-6.2, 2, 2.6), (6.2, 2, 2.6), 0.4, 1)
    for x, y in ((1.8, 1.5), (-1.8, -1.5), (1.8, -1.5)):
        block(e, (x, y, 0), (0.4, 0.4, 0.5))
    for skin in block(e, (0, 0, 0.5), (4.2, 3.6, 6.4))[:2]:
        if skin:
            wide = skin.width - 1
            panel(e, skin, 0.5, 0.35, wide, 2.4)
            e.shape(skin.on(arched(skin.width / 2, 3.3, wide, 2.7, 0)), 1)
            for slat in range(5):
                v = 3.7 + slat * 0.52
                e.swell(skin.on([complex(u, v) for u in (0.6, wide + 0.4)]), *[e.unit * 0.17] * 2)
            strap(e, skin, skin.width / 2 + 3.3j, skin.width / 2 + 6j, 0.3)
    block(e, (0, 0, 6.9), (4.9, 4.3, 0.3))
    block(e, (0, 0, 7.2), (4.6, 4, 0.7), taper=0.62)
    block(e, (0, 0, 7.9), (2.85, 2.5, 0.4), taper=0.2)
    turned(e, ".12,0 .34,.35 0,.9", (0, 0, 8.3))
    pole(e, (-6.2, -2, 2.6), (6.2, -2, 2.6), 0.44, 1)
    for x in (-1.6, 1.6):
        e.swell([e.at(x, -2.05, z) for z in (2.2, 3)], *[e.unit * 0.3] * 2)


def clam(e: Easel) -> None:
    """From the front, where its lips meet in a wave. Each fold runs back to the hinge."""

    def lip(t: float) -> complex:
        fold = math.cos(t * math.tau * 5) * -0.85 * math.sin(math.pi * t) ** 0.6
        return complex(-5 * math.cos(math.pi * (0.12 + t * 0.76)), 2.5 + fold)

    def valve(t: float, out: float, rise: float) -> complex:
        edge, bulge = lip(t), math.sin(math.pi * t) ** 0.7
        swell = rise * bulge * math.sin(out * math.pi / 2)
        return complex(
            edge.real * (1 - 0.3 * out**2), edge.imag + (2.5 - edge.imag) * out * 1.35 + swell
        )

    steps, outs = [i / 60 for i in range(61)], [i / 6 for i in range(7)]
    e.cast_flat([4.6, 3j], 0, 0)
    for rise in (-2.5, 3.3):
        e.shape(e.flat([*map(lip, steps), *(valve(t, 1, rise) for t in steps[::-1])]), 0.9)
        for fold in range(5):
            a, b = (fold + (0.62 if rise > 0 else 0.1)) / 5, (fold + (1 if rise > 0 else 0.5)) / 5
            near, far = ([valve(t, out, rise) for out in outs] for t in (a, b))
            e.shade([e.flat(near + far[::-1])], SHADE if rise > 0 else DARK, 20)
            e.swell(e.flat(far), 1.2, 0.8, 0.2)
        for out in (0.2, 0.4, 0.62):
            e.line(e.flat([valve(t, out, rise) for t in steps]), 0.4)
    e.swell(e.flat([*map(lip, steps)]), 0.6, e.unit * 0.26, e.unit * 0.3, e.unit * 0.26, 0.6)


def turtle_shell(e: Easel) -> None:
    """On its back like a bath, under a lid of planks."""

    def place(p: complex) -> complex:
        """Across from -1 to 1, and from the rim at 0 down to the keel at 1."""
        across, down = p.real * math.pi / 2, p.imag * math.pi / 2
        bow = math.cos(across) * math.cos(down) * 1.25
        return e.flat(
            [complex(5 * math.sin(across) * math.cos(down), 3.6 - bow - 3.9 * math.sin(down))]
        )[0]

    def line(*corners: complex) -> Line:
        return [place(a + (b - a) * i / 4) for a, b in pairwise(corners) for i in range(5)]

    e.cast_flat([4.4, 3j], 0, 0)
    rim = line(-1, -0.5, 0, 0.5, 1)
    keel = [complex(p.real * 5, 3.6 + p.imag * 4.1) for p in arc(0, 1, 0, -180, 20)]
    e.shape(rim + e.flat(keel), 1)
    for i in range(-2, 3):
        middle = i * 0.4 + 0.33j
        plate = points("-.2,-.1 0,-.2 .2,-.1 .2,.1 0,.22 -.2,.1 -.2,-.1")
        for size in (1, 0.72, 0.46):
            e.line(line(*(middle + p * size for p in plate)), 1.1 if size == 1 else 0.4)
        e.shade([line(*(middle + p * 0.46 for p in plate))], DARK if i >= 0 else SHADE, fray=0)
        e.line(line(middle + 0.22j, middle + 0.42j), 1)
    for i in range(-4, 5):
        e.line(line(i * 0.2, i * 0.2 + (0.13j if i % 2 == 0 else 0.23j)), 0.7)
    e.shade([line(1, 0.55, 0.4 + 0.5j, -0.7 + 0.62j) + e.flat(keel[13::-1])], SHADE, 35)
    for z in (3.6, 3.95):
        e.shape(e.flat(ring(z * 1j, 5.15, 28, 0.26)[:-1]), 0.9)
    lid = Skin(lambda p: e.flat([p.real - 5.15 + (2.6 + p.imag * 0.5) * 1j])[0], 10.3, 5.4)
    finish(e, lid, [e.flat(ring(3.95j, 5.15, 28, 0.26))], planks, LIT)
    for u in (2.2, 7.5):
        strap(e, lid, u + 0.55j, u + 0.7 + 4.9j, 0.55)
    limb(e, e.flat(arc(3.95j, 0.9, 0, 180)), 0.3, 0.3)


def toad(e: Easel) -> None:
    """A squat casting that faces left, with a round lid between its shoulders."""

    def cast(outline: str) -> Line:
        return e.flat(smooth(points(outline)))

    def foot(x: float, y: float) -> None:
        for toe in (-1.3 + 0.1j, -1.15 - 0.35j, -0.5 - 0.55j):
            limb(e, e.flat([complex(x, y), complex(x, y) + toe]), 0.5, 0.28, 0.34)

    e.cast_flat([4.6, 3.4j], 0, 0)
    foot(-2.9, 0.4)
    limb(e, cast("-2,2.6 -2.2,1.3 -2.9,.4"), 1.1, 0.8, 0.55)
    belly = "4.5,1.2 3.8,0 .5,0 -2,1.2 -3,2.8 -4.5,3.4 -5,4.1"
    body = cast(f"-5,4.1 -4.4,4.9 -3.4,5.2 -2.9,5.9 -1.7,5.9 -1,5.4 1.4,5.2 3.6,3.6 {belly}")
    e.shape(body, 1)
    e.shade([cast(f"{belly} -2,3.4 -.5,2 2,2 3.6,3.4")], SHADE)
    e.swell(cast("-4.95,4 -3.6,3.9 -2.2,3.7 -1.5,3.2"), 0.8, 0.6 + e.unit * 0.1, 0.3)
    e.shade([cast("-4.5,3.5 -3,2.8 -2,1.2 .5,0 2,0 1,1.2 -1.2,2.2 -2.6,3.3")], SHADE, -15)
    e.shade([cast("1.4,5.2 3.6,3.6 4.4,1.6 3,2.6 2.2,3.8")], SHADE, 30)
    e.black(cast("-3,5.05 -2.4,5.4 -1.7,5.1 -2.3,4.7 -3,5.05"))
    e.line(cast("-3.2,5.1 -2.5,5.7 -1.4,5.2"), 0.7)
    e.line(cast("-3,4.7 -2.3,4.3 -1.4,4.8"), 0.5)
    for _ in range(44):
        wart = complex(e.build.uniform(-1.4, 2.4), e.build.uniform(2.2, 4.5))
        e.line(e.flat(arc(wart, e.build.uniform(0.06, 0.14), 170, 400, 5)), 0.5)
    lid = [0.9 + 4.85j + p * cmath.rect(1, -0.3) for p in ring(0, 1.6, 18, 0.36)[:-1]]
    for lift in (0, 0.25j):
        e.shape(e.flat([p + lift for p in lid]), 0.9)
    limb(e, e.flat(ring(1.05 + 5.6j, 0.42, 10)), 0.2, 0.2)
    foot(1.9, -0.1)
    thigh = cast("4.4,.4 4.7,1.6 3.2,3 1.3,2.7 1,1.5 2.6,.6 1.7,.2 1.8,-.4 4,-.3 4.4,.4")
    e.shape(thigh, 0.9)
    e.shade([cast("4.4,.4 4.6,1.6 3.8,2.2 3,1.4 1.2,1.5 2.6,.6 1.8,-.3 4,-.3")], SHADE)
    e.swell(cast("1.2,1.5 2.6,.7 3.9,.5"), 0.3, 1.3, 0.2)
    foot(-1.2, -0.1)
    arm = cast("-1.2,2.8 -.7,1.4 -1.6,0 -1,-.3 .5,1.1 .4,2.8")
    e.shape(arm, 0)
    e.line(arm, 0.9)
    e.shade([cast("-.2,2.4 -.2,1.2 -1.2,-.1 -1,-.3 .5,1.1 .4,2.6")], SHADE, 20)


def _coin(e: Easel, middle: complex, squash: float) -> None:
    for lift in (0, 0.2j):
        e.shape(e.flat(ring(middle + lift, 0.8, 14, squash)[:-1]), 0.6)
    if e.shows(0.8, 4):
        e.line(e.flat(ring(middle + 0.2j, 0.55, 12, squash)), 0.35)
        for arm in (0.3 + 0.1j * squash, 0.1 - 0.3j * squash):
            e.line(e.flat([middle + 0.2j - arm, middle + 0.2j + arm]), 0.6)


def coins(e: Easel) -> None:
    """Counted into stacks."""
    for x, y, count in ((0.2, 1.8, 15), (-1.7, 0.6, 10), (2, 1.2, 8), (0.6, -0.6, 5)):
        e.cast_flat([0.8, count * 0.28j], x, y)
        for coin in range(count):
            slip = e.build.uniform(-0.09, 0.09)
            turned(e, ".85,0 .85,.27", (x + slip, y, coin * 0.28))
        e.line(ring(e.at(x + slip, y, count * 0.28), 0.58 * e.unit, 12, e.sin), 0.35)
    for middle in points("-3.4,-.1 -2.3,-.6 3.1,-.5 -.9,-1.2 1.9,-1.2"):
        _coin(e, middle, 0.4)
