"""Stones that stand, lie or are heaped, as many as the words say."""

from itertools import pairwise

from generator.drawing.shapes import arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import boot, heap, hung
from generator.drawing.vignettes.nature import crag, mound, rock, rubble, smoke
from generator.drawing.vignettes.places.memorials import salt_caravan, stone_men
from generator.drawing.vignettes.solids import block, limb, rope, slack, turned
from generator.drawing.vignettes.surfaces import worn
from generator.drawing.vignettes.terrain import slope, waterside

_STONES = "stones|stacks|posts|pillars|menhirs|boulders|rocks"
_MOST = 13  # More than this are not counted, but run off into the distance.


def stone_row(e: Easel) -> None:
    if e.says("camels"):
        salt_caravan(e)
        return
    count = e.count(_STONES, 99)
    shrink, count = (0.95, count) if count <= _MOST else (0.83, 15)
    gap = count // 2 if e.says("gap") else count
    sizes = [shrink**i for i in range(count + (gap < count))]
    half, rise = sum(sizes) * 1.4, 5.0 * e.says("climbing")
    if rise:
        slope(e, half * 1.15, rise * 1.25)
    elif e.says("sea"):
        waterside(e, 0, 2, half)
    tops, stoop = [], 0.26 * e.says("stooped|leaning")
    for i, size in reversed(list(enumerate(sizes))):
        right = sum(sizes[:i]) * 2.8 - half + size
        foot = e.spot(right, 0 if rise else (1 - size) * 16, rise * i / count)
        tall = e.about(5 if rise else 7.4, 0.16) * size
        if i != gap:
            rock(e, foot, e.about(1.9) * size, tall, stoop + e.build.uniform(-0.05, 0.05))
            tops.append(e.at(*foot) - tall * 0.55j * e.unit)
    if e.says("hung"):
        e.line(rail := [p - 0.6j * e.unit for p in tops], 0.6)
        hung(e, rail, 1.2, 0.6)
    for a, b in pairwise(tops if e.says("rope") else []):
        rope(e, slack(a, b, 0.3))


def avenue(e: Easel) -> None:
    """Two lines of stones, which close in as they go."""
    if e.says("stone men"):
        stone_men(e)
        return
    e.horizon = 0.55
    for i in range(8, -1, -1):
        size = 0.74**i
        for side in (-1, 1):
            foot = e.spot(side * 8 * size + 1 - size, 15 * (1 - size))
            rock(e, foot, e.about(2.3) * size, e.about(7) * size)


def stone_square(e: Easel) -> None:
    edge = divide(points("-6,-6 6,-6 6,6 -6,6 -6,-6"), 1.8)[1:]
    for p in sorted(edge, key=lambda p: -e.seen(p.real, p.imag, 0)[1]):
        rock(e, (p.real, p.imag, 0), 0.95, e.about(3.2, 0.08))
        e.line(e.flat([0.5 + 1j, 0.6 + 5.4j], p.real, p.imag), 0.4)


def stone_ring(e: Easel) -> None:
    e.horizon = 0.65
    count, lean = min(_MOST, e.count(_STONES, e.build.randint(7, 10))), e.says("leaning")
    for p in sorted(arc(0, 1, 12, 372, count)[1:], key=lambda p: -p.imag):
        tall, slant = e.about(4 - p.imag * 0.3, 0.2), e.build.uniform(-0.3, 0.3)
        rock(e, e.spot(p.real * 7.4, p.imag * 10), e.about(1.5), tall, slant * (0.3 + lean))


def boulders(e: Easel) -> None:
    e.horizon = 0.75
    count = min(_MOST, e.count(_STONES, 9) if e.says("boulders|rocks") else 1)
    if count == 1:
        crag(e, "-6,0 -6.4,2.4 -4.6,4.4 0,4.7 4.6,4.4 6,2.6 5.6,0")
        if not e.says("boots"):
            rubble(e, 0, -3, 5, 6, 0.7)
            return
        for heel in points("-8.4,-.2 -7.3,-.5 -3,-1.5 -1.9,-1.6 2.6,-1.5 3.7,-1.4 7,-.4 8.1,-.2"):
            boot(e, heel, 1.3)
            smoke(e, e.flat([heel + 0.2 + 1.4j])[0], 2, 0.2)
        return
    across = (count + 1) // 2
    for i in [*range(1, count, 2), *range(0, count, 2)]:
        foot = e.spot((i - count / 2) * 2.3, i % 2 * (8 + across) + e.about(1, 1))
        size = e.about(3.3 - i % 2 * 0.6, 0.15)
        for side in (-0.4, 0.4) if e.says("furrows?") else ():
            e.line(e.flat([size * side, size * side * 0.4 - 3 + 3.6j], *foot), 0.45)
        is_upright = i == count // 4 * 2 and e.says("upright")
        if i == count // 4 * 2 and e.says("ears"):
            size *= 1.5
            for side in (-1, 1):
                for radius in (0.15, 0.07):
                    ear = ring(complex(side * 0.5, 0.45) * size, radius * size, 9, 1.6)
                    e.shape(e.flat(ear, *foot))
        rock(e, foot, size * (0.65 if is_upright else 1), size * (2.5 if is_upright else 0.85))


def nest(e: Easel) -> None:
    """Boulders like eggs, among whole trees."""

    def trunks(start: float, end: float) -> None:
        for p in arc(0, 1, start, end, 7):
            middle, way = complex(p.real * 6.4, p.imag * 1.9 + 1), complex(-p.imag, p.real * 0.4)
            way *= complex(2.8, e.build.uniform(-0.9, 0.9))
            limb(e, e.flat([middle - way, middle + way]), 0.7, 0.35)

    trunks(0, 180)
    for x, y in ((-1.5, 1.6), (1.9, 1.5), (-4, 0.5), (4.2, 0.4), (-1.3, -0.3), (1.6, -0.4)):
        turned(e, smooth(points(".7,0 1.7,1 1.3,3.1 0,3.8"), 1), e.spot(x, 0, y), worn)
    for x in (-2.6, 1, 3.4):
        smoke(e, e.flat([x + 5j])[0], 4, 0.6)
    trunks(180, 360)


def dolmen(e: Easel) -> None:
    tall = 2.6 if e.says("boulders") else e.about(4)
    if e.says("cave"):
        mound(e, e.spot(0, 2), 17, tall + 1.6)
        e.black(e.flat(box(-3.4, 0.3, 6.8, tall)))
    behind = (0,) if e.count("uprights", 4) == 3 else (-1.6, 1.8)
    for right in () if e.says("cave") else behind:
        rock(e, e.spot(right, 3), 2.3, tall + 0.6)
    if e.says("coffin"):
        with e.beside(0, -1.4, turn=e.yaw - 8):
            block(e, (0, 0, 0), (4.6, 2.4, 1.1), worn)
            e.black([e.at(p.real, p.imag, 1.1) for p in box(-2, -0.8, 4, 1.6)])
    elif e.says("burrow"):
        e.black(e.flat(ring(-0.2j, 1.9, 10, 0.3)))
    for right in (-3.8, 3.8):
        rock(e, e.spot(right, -1), 2.3, tall + 0.6)
    crag(e, "-5.8,0 -5.4,1.3 -2,1.9 3,2.1 5.2,1.6 5.8,.3", (0, 0, tall - 0.3), 0.8)


def twin_cairns(e: Easel) -> None:
    with e.beside(-2):
        heap(e, 3.8, 8.4)
    with e.beside(5.4, -1):
        heap(e, 1.3, 2.2)


def stone_lids(e: Easel) -> None:
    e.horizon = 1
    for row in (2, 1, 0):
        for column in range(3 + row % 2):
            with e.beside(
                (column - 1 - row % 2 / 2) * (5.6 - row * 0.7), row * 7, size=1 - row / 6
            ):
                if is_open := (row + column * 2) % 4 == 2:
                    e.black(e.flat(ring(0, 1.9, 12, 0.36)))
                turned(e, "2,0 2,.55", e.spot(1.5 * is_open, 1.4 * is_open), worn)
                e.line(e.flat(ring(complex(1.5 * is_open, 0.85 + 0.36 * is_open), 0.35, 8)), 0.7)
