"""What carpenters built: wheels, headframes, wagons and palisades."""

from itertools import pairwise

from generator.drawing.shapes import arc, box, divide, points
from generator.drawing.vignettes.buildings import cottage, flag, house
from generator.drawing.vignettes.easel import DARK, DIM, Easel
from generator.drawing.vignettes.fittings import bars, chimney, rays
from generator.drawing.vignettes.nature import crag, mound, pond, ripples, rock, rubble
from generator.drawing.vignettes.places.marvels import sail_wagon
from generator.drawing.vignettes.plants import bush, dead_tree, ivy, tree
from generator.drawing.vignettes.props import barrel, crow, headstone, stake
from generator.drawing.vignettes.skyline import skyline, street
from generator.drawing.vignettes.solids import (
    beam,
    block,
    face,
    pole,
    rope,
    slab,
    slack,
    strap,
    turned,
    wheel,
)
from generator.drawing.vignettes.surfaces import (
    boards,
    opening,
    planks,
    stones,
    thatch,
    tiles,
    timbering,
)
from generator.drawing.vignettes.terrain import dune


def _stamps(e: Easel, count: int) -> None:
    """A battery of iron-shod posts in their frame, to the left of a mill."""
    with e.beside(-4.4, -3, turn=e.yaw - 6):
        for i in range(count):
            x, lift = -0.85 * (i + 1), 0.3 + i % 3 * 0.45
            e.shape(e.flat(box(-0.17, lift, 0.34, 4.4), x), 0.5)
            e.black(e.flat(box(-0.28, lift, 0.56, 0.8), x))
        end = -0.85 * (count + 1.2)
        beam(e, (end, -0.3, 3.5), (1.4, -0.3, 3.5), 0.4)
        pole(e, (end, -0.3, 3.5), (end - 1, -0.3, 0), 0.3)


def watermill(e: Easel) -> None:
    stamps = min(12, e.count("stamps", 0))
    if not e.is_ruin:
        tree(e, e.at(-7, 3), 7 * e.unit)
    elif not e.is_sketch and not stamps:
        dead_tree(e, e.at(-7, 3), 7 * e.unit)
    if is_wet := not e.says("shaft|treadmill|mine"):
        pond(e, 1.6, -3.6, 6, 0.2)
    if stamps:
        _stamps(e, stamps)
    elif e.maybe(0.6):
        with e.placed(-4.4, 0.6):
            house(e, (4, 3.6, 2.5), boards, e.build.choice((tiles, thatch)))
    with e.placed(0.8, 1, turn=e.build.choice((0, 90))):
        walls = e.build.choice((stones, timbering, boards))
        house(e, (6, 6, e.about(5.2, 0.2)), walls, e.build.choice((tiles, thatch)), 0.6)
    with e.placed(2.4, -3.4, 2.7):
        behind = [e.at(p.real, 1.2, p.imag) for p in arc(0, 2.9, 0, 342, 19)]
        e.shape(behind)
        e.shade([behind], DARK if e.shows(1, 6) else DIM)
        for p in arc(0, 1, -60, 160, 11):
            ends = ((2.6, 0), (3.5, 0), (3.5, 1.2), (2.6, 1.2))
            e.shape([e.at(p.real * r, y, p.imag * r) for r, y in ends], 0.55)
        wheel(e, 3, 8, 0.25)
    if is_wet:
        ripples(e, e.at(2.4, -4), 6 * e.unit, e.unit, 1.8)
    if e.is_ruin:
        beam(e, (-1, -4.6, 0), (-2, -2.2, 4), 0.3)
        ivy(e, e.at(-2, -2), e.at(-1.6, -2, 5), 1)
        rubble(e, -3, -4, 2, 6)
    rock(e, (7.4, -1.6, 0), 1.8, 1.1)
    if not stamps:
        bush(e, e.at(-5.4, -2.6), 1.4 * e.unit)


def headframe(e: Easel) -> None:
    for right in e.build.choice(((-4.6,), (-6, -3), (4.6, -5))):
        with e.beside(right, 5, size=e.about(1, 0.3)):
            crag(e, "-4.6,0 -2.6,1.8 -.4,4 .8,3.8 2.6,1.6 4.6,0", ridge=0.55)
    if e.says("chimney"):
        chimney(e, (3.4, 5, 0), 11, 1.4, False)
    with e.placed(5.6, 3.4):
        opening(e, house(e, (3.6, 3, 2.2), boards, is_home=False)[0], 1.8, 0, 1, 1.7, 0)
    block(e, (0, 0, 0), (4.4, 4.4, 0.7), stones)
    e.black([e.at(p.real, p.imag, 0.7) for p in points("-1.7,-1.7 1.7,-1.7 1.7,1.7 -1.7,1.7")])
    for y in (1.9, -1.9):
        beam(e, (-1.9, y, 0.7), (-0.9, y * 0.4, 8), 0.42)
        beam(e, (-1.7, y * 0.9, 2.2), (1.3, y * 0.62, 5.2), 0.24)
        beam(e, (-1.8, y * 0.64, 5.3), (1.8, y * 0.64, 5.3), 0.32)
        beam(e, (1.9, y, 0.7), (0.9, y * 0.4, 8), 0.42)
        if y > 0:
            rope(e, [e.at(-0.2, 0, 8.6), e.at(-0.2, 0, 3)], 0.1)
            barrel(e, (-0.2, 0, 2), 1.1)
            with e.placed(0.9, 0, 8.7):
                wheel(e, 1.6, 8, 0.2)
            rope(e, slack(e.at(2.1, 0, 9.7), e.at(5.4, 2, 3), 0.06), 0.1)
        beam(e, (-1.6, y * 0.4, 8), (1.8, y * 0.4, 8), 0.42)
    beam(e, (5.6, -1.4, 0), (1.2, -0.8, 7.6), 0.38)
    for right, away in ((-7.4, -2), (-5, -5)) if e.says("graveyard") else ():
        headstone(e, *e.spot(right, away)[:2])
    if not e.says("graveyard"):
        rubble(e, -3.6, -3, 2, 7)


def shaft(e: Easel) -> None:
    """With only a windlass over it, among spoil heaps."""
    for right, away in ((0, 10), (-6, 6), (6.4, 5)):
        with e.beside(right, away, size=e.about(1, 0.3)):
            crag(e, "-4.6,0 -2.6,1.8 -.4,4 .8,3.8 2.6,1.6 4.6,0", ridge=0.55)
    block(e, (0, 0, 0), (5.4, 4.4, 1), planks)
    mouth = [e.at(p.real, p.imag, 1) for p in box(-2.2, -1.7, 4.4, 3.4)]
    if e.says("daylight"):
        e.shape(mouth)
        rays(e, 0j, 2, 9, 28)
    else:
        e.black(mouth)
    for x in (-2.5, 2.5):
        for y in (1.8, -1.8):
            beam(e, (x, y, 1), (x, -y * 0.15, 5), 0.36)
        if x < 0:
            pole(e, (-2.6, 0, 4.4), (3.2, 0, 4.4), 0.7, 1)
    e.line([e.at(3.2, 0, 4.4), e.at(3.2, 0, 3.2), e.at(4.2, 0, 3.2)], 0.9)
    rope(e, [e.at(0, 0, 4.2), e.at(0, 0, 1)], 0.14)
    barrel(e, (4.6, -1.6, 0), 1.4)
    rubble(e, -3, -3.4, 2, 5)


def wagon(e: Easel) -> None:
    """As big as a house, and going nowhere."""
    if e.says("sail wagon"):
        sail_wagon(e)
        return
    with e.placed(z=-0.3, lean=e.about(4)):
        pole(e, (-5, 0, 2.6), (-9.4, 0, -0.2), 0.45)
        e.black([e.at(x, -1, z) for x, z in ((-4.6, 1.6), (4.6, 1.6), (4.6, 3), (-4.6, 3))])
        front, end, *_ = block(e, (0, 0, 2.6), (10, 4, 4.4), planks, 1.06)
        for skin in filter(None, (front, end)) if e.says("black") else ():
            e.shade([skin.on(box(0, 0, skin.width, skin.height))], DARK)
        for u in (0.3, 3.4, 6.6, 9.7):
            strap(e, front, u, u + 4.4j, 0.3)
        for u in (1.9, 5, 8.1):
            opening(e, front, u, 2.2, 0.9, 1.6)
        opening(e, end, 2, 0.2, 1.5, 3.2)
        for a, b in pairwise(arc(0, 2.5, 60, 180, 6)):
            corners = ((-5.7, b), (5.7, b), (5.7, a), (-5.7, a))
            face(e, [(x, p.real, 7 + p.imag * 0.55) for x, p in corners], planks)
        face(e, [(5.7, p.real, 7 + p.imag * 0.55) for p in arc(0, 2.5, 0, 180, 9)[::-1]])
        for x, radius in ((-3.8, 1.8), (-0.1, 1.8), (3.8, 2)):
            with e.placed(x, -2.5, radius, lean=e.about(20, 1)):
                wheel(e, radius, 10)
    if e.says("sunk"):
        dune(e, -3, -5, 13, 2.4)
        dune(e, 2.4, -8, 12, 2.4)
        return
    ivy(e, e.at(5.2, -2), e.at(5.6, -2, 6), 1.1)
    rubble(e, 3, -3.8, 3, 5)


def _palisade(e: Easel, a: complex, b: complex) -> None:
    for p in divide([a, b], 0.68):
        stake(e, p, e.about(3.7, 0.1), e.about(0.12, 1) - 0.12, a.real == b.real)


def stockaded_town(e: Easel) -> None:
    if e.says("church|towers?") or e.maybe(0.4):
        skyline(e)
    street(e, (-6.6, 6.6, -2.2, 2.2), 6, 1.6)
    street(e, (-4.4, 4), 0, 0.4, 3.8)
    with e.placed(turn=e.yaw):
        _palisade(e, 10.4 + 2j, 6.4 - 4j)
        _palisade(e, -10.4 + 2j, -6.4 - 4j)
        _palisade(e, -6.4 - 4j, 6.4 - 4j)
    x, high = e.build.uniform(-3, 3), 1.6 if e.says("low gate") else 3
    e.black(e.flat(box(x - 1, -0.1, 2, high), *e.spot(0, -4)))
    with e.beside(x, -4.4, turn=e.yaw - 14):
        for side in (-1.3, 1.3):
            beam(e, (side, 0, 0), (side, 0, high + 1.4), 0.4)
        with e.placed(z=high + 0.6):
            house(e, (3, 1.6, 1), boards, is_home=False)
    if e.says("barred"):
        bars(e, e.at(*e.spot(x - 0.9, -4)), 1.8, high - 0.4)
    for right in (-13.4, -10.6, -7.6, -4.6, 5, 8, 11, 13.6) if e.says("stumps") else ():
        e.is_alone = True
        turned(e, ".7,0 .45,.3 .42,.9", e.spot(right, abs(right) - e.about(15)))
    for right in (-9, -5.6, 5.6, 9) if e.says("pennons") else ():
        flag(e, e.spot(right, -2, 3), 5.4)


def stockade(e: Easel) -> None:
    x = e.build.choice((-4, 3.4))
    if x > 0:
        cottage(e, -3.6, 0, 1.6, 3.8)
    with e.placed(x, 1.4, lean=9 * e.says("tilted"), size=e.about(1)):
        for skin in block(e, (0, 0, 0), (2.6, 2.6, 6.6), planks)[:2]:
            opening(e, skin, 1.3, 4.6, 0.4, 0.9, 0)
        for skin in block(e, (0, 0, 6.6), (3.5, 3.5, 1.9), boards)[:2]:
            opening(e, skin, 1.75, 0.9, 2.2, 0.7, 0)
        block(e, (0, 0, 8.5), (4.3, 4.3, 1.9), tiles, 0.02)
        flag(e, (0, 0, 10.3))
    if x < 0:
        cottage(e, 2, 0.6, 1.4, e.about(3.4, 0.2))
    _palisade(e, 6.6 + 4j, 6.6 - 4j)
    _palisade(e, -7 - 4j, -1.8 - 4j)
    e.black([e.at(x, -4, z) for x, z in ((-1.4, 0), (1.4, 0), (1.4, 3.4), (-1.4, 3.4))])
    face(e, [(-1.4, -4, 0), (-0.2, -4.5, 0), (-0.2, -4.5, 3.2), (-1.4, -4, 3.2)], boards)
    for x in (-1.5, 1.5):
        beam(e, (x, -4.2, 0), (x, -4.2, 4.5), 0.45)
    beam(e, (-2, -4.4, 3.7), (2, -4.4, 3.7), 0.45)
    _palisade(e, 2.1 - 4j, 6.6 - 4j)


def signpost(e: Easel) -> None:
    mound(e, (0, 1, 0), 9, 1)
    beam(e, (0, 0, 0), (0.3, 0, 8), 0.55)
    for z, way in ((6.8, 1), (5.4, -1)):
        with e.placed(0.2, -0.4, z, lean=e.about(5, 1)):
            board = points("-.7,0 2.6,0 3.3,.45 2.6,.9 -.7,.9")
            slab(e, [complex(p.real * way, p.imag) for p in board], 0.12, planks)
    crow(e, (0.3, 0, 8), 1.1)
    rubble(e, 0, -1, 1.8, 7, 1.1)
