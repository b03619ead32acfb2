"""Chapels that are known by what is left at them, or what has befallen them."""

from generator.drawing.shapes import Line, arc, points, ring, smooth
from generator.drawing.vignettes.buildings import broken, house, wall
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.solids import beam, block, hoop, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    boards,
    opening,
    planks,
    stones,
    thatch,
    tiles,
)

_MITTEN = points(
    "-.26,0 .26,0 .27,-.38 .6,-.55 .68,-.8 .52,-.86 .32,-.7 .3,-1.08 .12,-1.28 -.14,-1.28 "
    "-.35,-1.05 -.36,-.6"
)
_MODEL = (
    "-1.1,.4 -.7,-.3 .6,-.3 1.2,.35 .5,.15 -.5,.15",
    "-.8,.45 -.6,1 -.05,1.5 -.15,.35",
    ".12,.35 .1,1.45 1,.5",
)
_SOLE = points("-.6,0 -.45,.17 0,.14 .4,.25 .65,0 .4,-.22 0,-.13 -.45,-.17")


def _rood(e: Easel, at: Spot) -> None:
    for bar in ("0,-.1 0,1.5", "-.45,1 .45,1"):
        e.line(e.flat(points(bar), *at), 1.1)


def scorched_kirk(e: Easel) -> None:
    """Roofless and sooty, at the hub of a wheel of burned heather."""
    e.horizon, e.is_alone = 0.62, True
    for start in range(8, 360, 36):
        spoke = arc(0, 11, start, start + 19, 3) + arc(0, 3, start + 19, start, 1)
        burn = e.flat([complex(p.real, p.imag * 0.33) for p in spoke])
        e.claim(burn)
        e.shade([e.pen.roughen(burn, 0.1, 2)], DARK, 8, 1.5)
    for p in e.flat(ring(0, 11.2, 54, 0.335)):
        tuft(e, p, 1.5 + e.unit * 0.4, 5)
    wall(e, (-3.4, 1.8, 0), broken(e, 7, 4, 3.4, 4), least=SHADE)
    gable = points("4,4 2,7.8 0,4")
    wall(e, (-3, -2, 0), gable, 90, [arched(2, 4, 0.9, 2, 1.5)], DARK)
    wall(e, (3.8, -2, 0), gable, 90, [arched(2, 1.8, 1.4, 3.6, 1.6)], DARK)
    front = wall(e, (-3.6, -2.3, 0), broken(e, 7.4, 4, 3.6, 3, 3.9), least=SHADE)
    for u, sill in ((1.3, 1.0), (3.6, 0.0), (6, 1.0)):
        opening(e, front, u, sill, 1.2 - sill * 0.4, 2.3 - sill, 1.5)
        soot = [complex(u + p.real, p.imag) for p in points("-.4,2 -.7,3 0,3.3 .7,3 .4,2")]
        e.shade([front.on(soot)], DARK, 88, 1)


def two_runnels(e: Easel) -> None:
    """One black and one clear, from a round chapel."""
    s, e.horizon = Side(e), 0.55
    skin = turned(e, "3.7,0 3.5,4.2", texture=stones)
    opening(e, skin, 5.5, 0, 1.4, 2.7)
    for u in (2.9, 8):
        opening(e, skin, u, 0, 1.2, 1.1)
        opening(e, skin, u, 2.1, 0.5, 1.2)
    e.black(hoop(skin, 4.2) + hoop(skin, 3.7)[::-1])
    turned(e, "4.3,0 2.2,1.9 0,4.6", (0, 0, 4.2), tiles)
    _rood(e, (0, 0, 8.8))
    banks = (
        "-2.9,-.5 -4.6,-1 -7,-1.2 -5.6,-2.5 -7.4,-3 -9.8,-3.2",
        "-2.1,-.7 -4,-1.6 -5,-1.6 -3.2,-3 -5.4,-4 -7.8,-4.3",
    )
    far, near = (s.on(it, 2) for it in banks)
    e.black(far + near[::-1])
    far, near = (s._replace(flip=-1).on(it, 2) for it in banks)
    e.shape(far + near[::-1], 0)
    e.swell(far, 0.8, 1.6, 0.4)
    e.line(near, 0.7)
    for share, start in ((0.3, 1), (0.65, 5), (0.35, 10), (0.7, 13), (0.4, 17)):
        flow = [a + (b - a) * share for a, b in zip(far, near, strict=True)]
        e.swell(flow[start : start + 6], 0.1, 0.55, 0.1)


def sandal_dome(e: Easel) -> None:
    """Low and black, with pairs of sandals all over the ground before it."""
    e.horizon, e.is_alone = 0.6, True
    skin = turned(e, arc(0, 5.4, 0, 82, 9), texture=stones, mouth=0.7)
    e.shade([hoop(skin, 0) + e.flat(arc(0, 5.35, 0, 180, 16))], DARK)
    with e.beside(-0.9, -5.2, turn=14):
        porch = wall(e, (-1.5, 0, 0), arc(1.5 + 1.7j, 1.5, 0, 180, 8))
        opening(e, porch, 1.5, 0, 1.5, 2.4)
    for row, y in enumerate((-0.4, -1.4, -2.5, -3.8)):
        size = 0.72 + row * 0.17
        for column in range(-4, 5):
            x = (column + row % 2 / 2) * 2.6 * size + e.build.uniform(-0.2, 0.2)
            if abs(x) > 9.4 - row * 0.3 or abs(x + 1) < (6.4, 4, 1, 1)[row]:
                continue
            way = complex(e.build.uniform(-0.6, 0.6), 1)
            for side in (-0.33j, 0.33j):
                _sandal(e, complex(x, y), way / abs(way) * size, side)


def _sandal(e: Easel, at: complex, way: complex, side: complex) -> None:
    def laid(line: Line) -> Line:
        spun = ((p + side) * way for p in line)
        return e.flat([at + complex(p.real * 1.3, p.imag * 0.75) for p in spun])

    e.black([p + 0.6 + 0.6j for p in laid(_SOLE)])
    e.shape(laid(_SOLE), 0.45)
    e.lines([laid([0.2j, 0.38, -0.2j])], 0.7)


def mitten_church(e: Easel) -> None:
    """A tiny one of staves, with mittens nailed all over it."""
    with e.placed(turn=6):
        front, gable, _ = house(e, (8, 4, 4.6), boards, tiles, 0.75, False)
        block(e, (0, 0, 7.2), (1.3, 1.3, 1.5), boards)
        block(e, (0, 0, 8.7), (1.9, 1.9, 1.9), tiles, 0.03)
        _rood(e, (4.2, 0, 7.6))
        if not front or not gable or e.is_sketch:
            return
        e.shade([front.on(points("0,0 8,0 8,3.8 0,3.8"))], SHADE, 90)
        opening(e, front, 4, 0, 1.2, 2)
        for p in points(".8,3.6 2.3,3.5 4,3.8 5.6,3.5 7.2,3.6 .8,1.8 2.2,1.7 5.8,1.7 7.2,1.8"):
            _mitten(e, front.at(p))
        for p in points("1.6,1.9 1.8,3.8"):
            _mitten(e, gable.at(p))


def _mitten(e: Easel, nail: complex) -> None:
    hang = complex(1, e.any(-0.2, 0.2)) * e.unit * 1.15
    edge = [nail + p.conjugate() * hang for p in _MITTEN]
    e.shape(edge, 0.9)
    e.lines([[nail + p * hang for p in (y * 1j - 0.26, y * 1j + 0.26)] for y in (0.14, 0.3)], 0.6)


def splintered_door(e: Easel) -> None:
    """Of a plank chapel that is shaggy with moss."""
    with e.placed(turn=98):
        side, _, gable = house(e, (7, 6.4, 3.8), planks, thatch, 0.62, False)
        _rood(e, (-3.7, 0, 7.9))
        opening(e, side, 3.5, 1, 0.8, 1.5)
        opening(e, gable, 3.2, 0, 2.8, 4, 0)
        for i, tall in enumerate((3.5, 2.4, 0.7, 1.5, 3.3)):
            u = 1.85 + i * 0.55
            stump = [u, u + 0.48, complex(u + 0.48, tall - 0.5), complex(u + 0.2, tall + 0.3)]
            hung = [u + 4j, u + 0.48 + 4j, complex(u + 0.15, max(tall + 0.4, 3.3))]
            if gable:
                e.shape(gable.on([*stump, complex(u, tall - 0.7)]), 0.45)
                e.shape(gable.on(hung), 0.45)
        for y in (-1.4, 0.2, 1.5):
            beam(e, (-4.4, y, 0.1), (-e.about(6.2), y * 1.6 + 0.6, 0.1), 0.3)
        hems = (
            ((3.8, -3.5, 3.6), (-3.9, -3.5, 3.6)),
            ((3.8, -1.8, 5.9), (-3.9, -1.8, 5.9)),
            ((3.8, 0, 7.8), (-3.9, 0, 7.8)),
            ((-3.9, -3.5, 3.6), (-3.9, 0, 7.8)),
            ((-3.9, 3.5, 3.6), (-3.9, 0, 7.8)),
        )
        for a, b in () if e.is_sketch else hems:
            for i in range(7):
                _beard(e, e.at(*a) + (e.at(*b) - e.at(*a)) * (i + e.any(0, 0.5)) / 6.5)


def _beard(e: Easel, at: complex) -> None:
    """A cushion of moss, with strands that hang from it."""
    long = e.any(0.8, 1.7)
    hem = [complex(0.6 - i * 0.2, 0.35 if i % 2 == 0 else long * e.any(0.6, 1)) for i in range(7)]
    edge = [at + p * e.unit for p in smooth(points("-.65,.2 -.5,-.4 .5,-.4 .65,.2"), 1) + hem]
    e.shape(edge, 0.45)
    e.shade([edge], SHADE, 88, 2)


def ship_chapel(e: Easel) -> None:
    """Tarred, and open at the gable, where little ships hang."""
    with e.placed(turn=88):
        side, _, gable = house(e, (5.6, 8, 4.2), planks, tiles, 0.55, False)
        _rood(e, (-3.1, 0, 8.6))
        for u in (1.5, 4):
            opening(e, side, u, 1.2, 0.8, 1.8)
        if not gable or e.is_sketch:
            return
        e.shade([gable.on(points("0,0 8,0 8,4.2 4,8.4 0,4.2"))], SHADE, 0)
        opening(e, gable, 4, 0, 5.2, 6.4, 1.3)
        for p in points("4.2,4.3 2.7,3.1 5.5,2.8 3.9,1.7"):
            e.pen.line(gable.on([p, p.real + 5j]), 0.3, color="paper")
            keel, by = gable.at(p), complex(0.8, e.any(-0.14, 0.14)) * e.unit
            for part in _MODEL:
                e.shape([keel + q.conjugate() * by for q in points(part)], 0.3)
            e.lines([[keel - by * (0.8 + 0j), keel + by * 0.12j, keel + by * 0.8]], 0.3)


def gable_faces(e: Easel) -> None:
    """Carved on a wooden temple, whose steep roofs rise in tiers."""
    for z, long, wide in ((0.0, 9.0, 4.2), (4.6, 4.6, 3.2)):
        with e.placed(z=z):
            house(e, (long, wide, 2.6), boards, tiles, 0.9, False)
    with e.placed(0, -1.2, 5, turn=90):
        _mask(e, house(e, (1.8, 2.8, 2.2), boards, tiles, 1, False)[2], 1.4 + 2.5j, 0.9)
    with e.placed(0, -3, turn=90):
        porch = house(e, (2.4, 3.8, 2.6), boards, tiles, 0.9, False)[2]
        opening(e, porch, 1.9, 0, 1.2, 1.9)
        _mask(e, porch, 1.9 + 3.4j, 1.1)


def _mask(e: Easel, skin: Skin | None, at: complex, size: float) -> None:
    if not skin:
        return

    def cut(part: str) -> Line:
        return skin.on([at + p * size for p in points(part)])

    e.shape(cut("-.8,.7 0,1.1 .8,.7 .75,-.4 0,-1.3 -.75,-.4"), 0.9)
    for part in ("-.65,.45 -.15,.3 -.45,.1", ".65,.45 .15,.3 .45,.1", "-.35,-.5 .35,-.5 0,-.8"):
        e.black(cut(part))
    e.line(cut(".1,.4 .2,-.25 -.15,-.25"), 0.7)
