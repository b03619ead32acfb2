"""Villages and camps that are known by the one thing that stands before their houses."""

from generator.drawing.shapes import box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import cottage, house, walling
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.nature import stone
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.props import barrel, cage, ladder
from generator.drawing.vignettes.solids import block, limb, pole, rope, slack, turned
from generator.drawing.vignettes.surfaces import boards, opening, planks, thatch


def _cottages(e: Easel, rights: tuple[float, ...] = (-7, 7), away: float = 9) -> None:
    for right in rights:
        with e.beside(right, away, size=0.85):
            cottage(e, 0, 0)


def _huts(e: Easel, rights: tuple[float, ...] = (-6, 0, 6), away: float = 10) -> None:
    for right in rights:
        with e.beside(right, away + e.about(1, 1), size=0.85):
            house(e, (e.about(4.2), 3.2, 2.1), walling(e) or boards, thatch, 0.8)


def cage_green(e: Easel) -> None:
    e.is_alone = True
    _cottages(e, (-7, 7.4), 6)
    with e.beside(0, -3):
        turned(e, "3.2,0 3.2,.5")
        e.claim(e.flat([9j]))
        e.shape(e.flat(points("-3,1 -3.3,6 0,8.4 3.3,6 3,1")), 0)
        cage(e, (0, 0, 0.6), 3.2, 7.6)
        e.line(e.flat(ring(8.5j, 0.5, 8)), 0.9)
        e.black(e.flat(box(0.9, 2.4, 0.9, 1)))


def vinegar_stone(e: Easel) -> None:
    """A boundary rope, and a hollow stone outside it."""
    e.horizon, e.is_alone = 0.7, True
    _cottages(e, (-6.4, 6.4, 0), 8)
    for right in (-9.4, -3.4, 3.4, 9.4):
        pole(e, e.spot(right, -3), e.spot(right, -3, 2.6), 0.4)
    for a, b in ((-9.4, -3.4), (-3.4, 3.4), (3.4, 9.4)):
        rope(e, slack(e.at(*e.spot(a, -3, 2.3)), e.at(*e.spot(b, -3, 2.3)), 0.3), 0.34)
    with e.beside(0, -12):
        e.cast_flat([3, 2j], 0, 0)
        stone(e, e.flat(points("-3,0 -2.8,1.8 -1.4,2.7 1.6,2.7 2.8,1.8 3.1,0")))
        e.black(e.flat(ring(1.8j, 1.8, 12, 0.3)))
        for p in (-0.7 + 1.8j, 0.1 + 1.65j, 0.7 + 1.9j):
            e.shape(e.flat(ring(p, 0.26, 6, 0.6)), 0)


def valley_village(e: Easel) -> None:
    e.is_alone = True
    for side, tone in ((1, SHADE), (-1, DARK)):
        edge = points("-1,1 3,4.6 5,9 7.6,11 9,14.6 11.4,13 13,0")
        stone(e, fell := e.flat([complex(p.real * side, p.imag) for p in edge][::side]), 0.8)
        e.shade([fell], tone, 90 - side * 35, 2)
    for right, away in ((-4.6, -2), (4.6, -2), (0, -6)):
        with e.beside(right, away, turn=e.yaw + 62):
            house(e, (3, 3.2, 2.2), None, thatch, 1)


def tar_camp(e: Easel) -> None:
    e.is_alone = True
    _huts(e, (-6.6, -1), 6)
    for row in range(3):
        for i in range(4 - row):
            barrel(e, e.spot(1.6 + (i + row / 2) * 1.9, -3, row * 2), 2)
    for right, away in ((-9, -4), (-5.6, -7), (-2, -5)):
        turned(e, ".95,0 .6,.4 .55,1.2", e.spot(right, away), boards)


def _sled(e: Easel, right: float, away: float, is_ice: bool = False) -> None:
    with e.beside(right, away, turn=e.yaw - 12):
        for y in (0.9, -0.9):
            runner = smooth(points("-3,0 2.4,0 3.8,.4 3.5,1.7"))
            e.line([e.at(p.real, y, p.imag) for p in runner], 1.2)
            for x in (-2.2, -0.2, 1.8):
                e.line([e.at(x, y), e.at(x, y, 0.9)], 0.9)
        block(e, (-0.2, 0, 0.8), (5, 1.8, 0.25))
        for x, tall in ((-1.4, 2), (0.9, 2 if is_ice else 1.3)):
            front = block(e, (x, 0, 1.05), (2.1, 1.6, tall), None if is_ice else planks)[0]
            if front:
                e.line(front.on([1, 1 + tall * 1j]), 0.9)


def sled_village(e: Easel) -> None:
    e.horizon = 0.75
    _huts(e, away=6)
    for right in (-5, 4):
        _sled(e, right, -6)


def ice_quarry(e: Easel) -> None:
    e.horizon = 0.5
    face = e.flat(points("-11,1 -10.6,9 -8,10.6 -3,10 -2.8,7.4 .6,7.2 .8,4.6 4,4.4 4.6,1"))
    stone(e, face, 0.85)
    for up, end in ((7.2, -3), (4.5, 0.6), (2.4, 3)):
        e.line(e.flat([complex(end - 5, up), complex(end, up)]), 0.6)
        for x in (end - 4, end - 2.2):
            e.line(e.flat([complex(x, up), complex(x, up + 1.8)]), 0.5)
    for x in (-9.6, -8.8, -8, -7, -6.2):
        e.swell(e.flat([x + 9.4j, x + e.about(7, 0.12) * 1j]), 1.2, 0.1)
    _huts(e, (7.6,), 2)
    _sled(e, -2.4, -7, True)


def _stilt_hut(e: Easel, right: float, away: float, up: float) -> None:
    with e.beside(right, away, turn=e.yaw - 22):
        for x, y in ((1.7, 1.3), (-1.7, -1.3), (1.7, -1.3)):
            pole(e, (x * 1.15, y, 0), (x, y, up), 0.3)
        block(e, (0, 0, up), (4.8, 3.4, 0.25))
        with e.placed(z=up + 0.25):
            house(e, (3.4, 2.6, 2.1), boards, thatch, 0.7)


def fish_racks(e: Easel) -> None:
    _stilt_hut(e, -6, 4, 4.4)
    ladder(e, e.spot(-7.6, -1), e.spot(-6.8, 2, 4.6))
    with e.beside(4, -2, turn=e.yaw - 10):
        for x in (-5, 5):
            for y in (1.6, -1.6):
                pole(e, (x + y / 2, y, 0), (x - y / 8, -y / 6, 6.8), 0.26)
        for z in (6, 3.3):
            pole(e, (-5.6, 0, z), (5.6, 0, z), 0.22)
            for p in divide([-3.8, 3.8], 1.1):
                dried = points(".34,-.1 .06,-.65 .28,-1.3 .22,-1.8 0,-2.1")
                dried += [*(-it.conjugate() for it in dried[-2::-1]), -0.3j]
                sway = complex(1, e.build.uniform(0, 0.14))
                e.black(e.flat([it * sway for it in dried], p.real, 0, z))


def plank_village(e: Easel) -> None:
    """Huts joined by planks, over tall grass."""
    for a, b in ((-6.4, -1.6), (1.6, 6.4)):
        for up, width in ((6, 1.6), (7.1, 0.5)):
            e.line(slack(e.flat([a + up * 1j])[0], e.flat([b + up * 1j])[0], 0.12), width)
    for right in (-8.4, 8.4, 0):
        _stilt_hut(e, right, 0, 6)
    e.claim(e.flat([-12 - 1j, 12 - 1j]))
    for away in (1, -4):
        for p in divide([-10, 9.4], 1.4):
            tuft(e, e.at(*e.spot(p.real, away)), 3.6 * e.unit)


def stump_village(e: Easel) -> None:
    e.horizon, e.is_alone = 0.8, True
    for right, away in ((-3, 14), (3.4, 14), (-8, 6), (8, 6)):
        with e.beside(right, away, size=0.85):
            opening(e, turned(e, "2.4,0 2.3,2", texture=boards), 3.6 - right / 6, 0, 1, 1.6, 0)
            turned(e, "2.8,0 1.7,1.3 0,2.4", (0, 0, 2), thatch)
    with e.beside(0, -7):
        turned(e, "5,0 3.9,.7 3.6,2.2", texture=boards)
        for radius in (0.7, 1.7, 2.7):
            e.line(ring(e.at(z=2.2), radius * e.unit, 14, e.sin), 0.35)
        for side in (-1, -0.35, 0.45, 1):
            low = 1.2 * (1 - side**2)
            root = [complex(side * r, v - low) for r, v in ((3.5, 1.2), (4.4, 0.1), (6.2, -0.5))]
            limb(e, e.flat(smooth(root)), 1, 0.8, 0.15)
