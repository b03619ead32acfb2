"""Villages and camps that are known by the one thing that stands before their houses."""

from generator.drawing.shapes import arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import cottage, house, walling
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import stone
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.props import barrel, ladder
from generator.drawing.vignettes.solids import block, limb, pole, rope, slack, turned
from generator.drawing.vignettes.surfaces import Skin, boards, opening, planks, thatch


def _cottages(e: Easel, rights: tuple[float, ...] = (-7, 7), away: float = 9) -> None:
    for right in rights:
        with e.beside(right, away, size=0.85):
            cottage(e, 0, 0)


def _huts(e: Easel, rights: tuple[float, ...] = (-6, 0, 6), away: float = 10) -> None:
    for right in rights:
        with e.beside(right, away + e.about(1, 1), size=0.85):
            house(e, (e.about(4.2), 3.2, 2.1), walling(e) or boards, thatch, 0.8)


def cage_green(e: Easel) -> None:
    e.is_alone, bar = True, 0.3 + e.unit * 0.22
    _cottages(e, (-8, 8.4), 7)
    with e.beside(0, -3, turn=e.yaw - 24):
        block(e, (0, 0, 0), (8.4, 5.4, 0.6), planks)
        near, far = [-3.8 - 2.3j, 3.8 - 2.3j, 3.8 + 2.3j], [3.8 + 2.3j, -3.8 + 2.3j, -3.8 - 2.3j]
        e.cast([(p.real, p.imag, z) for p in near for z in (0, 4)])
        # It is open above, and its far bars show, or it would be taken for a crate.
        for corners, width in ((far, 0.4), (near, bar)):
            for p in divide(corners, 1.3):
                e.line([e.at(p.real, p.imag, z) for z in (0.6, 7.2)], width)
            for z in (0.8, 6.6):
                e.line([e.at(p.real, p.imag, z) for p in corners], width * 1.3)
        for p in divide(near[:2], 1.3):
            e.line([e.at(p.real, y, 6.6) for y in (-2.3, 2.3)], bar * 0.6)
        door = Skin(lambda p: e.at(p.real - 2.5, -2.3, p.imag + 0.8), 3.8, 4.4)
        e.line(door.on(box(0, 0, 3.8, 4.4)), bar * 1.4)
        for v in (0.8j, 3.6j):
            e.black(door.on([v + p for p in points("-.6,-.25 1.3,-.25 1.7,0 1.3,.25 -.6,.25")]))
        e.line(door.on(arc(3.8 + 2.4j, 0.5, -20, 200)), bar * 0.8)
        e.shape(lock := door.on(box(3, 1, 1.6, 1.35, 0.25)), 0.9)
        e.shade([lock], DIM)
        e.black(door.on([3.8 + p for p in points("0,2.1 -.2,1.85 -.1,1.3 .1,1.3 .2,1.85")]))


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


def _glint(e: Easel, skin: Skin) -> None:
    at = complex(skin.width * e.any(0.15, 0.4), skin.height * 0.25)
    e.lines([skin.on([at + u, at + u + long * (0.6 + 1j)]) for u, long in ((0, 0.9), (0.35, 0.55))])


def ice_quarry(e: Easel) -> None:
    """Cut back in steps, with the saw left standing in its kerf."""
    e.horizon, e.is_alone = 0.3, True
    _huts(e, (9.4,), 4)
    stone(e, e.flat(points("-12.6,1 -12,8 -10,12.4 -6,12 -3,12.8 0,10.4 2,9.6 4.6,1")), 0.85)
    with e.beside(-3.6, 2, turn=e.yaw - 24):
        for y, stacks in ((2.8, (4, 4, 3, 2)), (0, (3, 2, 1, 1))):
            for i, count in enumerate(stacks):
                x = i * 3 - 4.5
                for level in range(count):
                    block(e, (x, y, level * 1.9), (3, 2.8, 1.9), _glint)
                with e.placed(x, y - 1.4, count * 1.9):
                    for u in (-1.2, -0.7, -0.2, 0.3) if count > 2 else ():
                        drip = [e.at(u - 0.22), e.at(u, 0, -e.about(1.3, 0.5)), e.at(u + 0.22)]
                        e.shape(drip, 0.55)
        with e.placed(4.6, -0.4, 1.9):
            saw = Side(e, 0, 0.88 - 0.48j)
            teeth = [complex(i % 2 * 0.35 + i * 0.03, i * 0.33) for i in range(16)]
            saw.black([-0.45, *teeth, -0.45 + 5j], 0)
            saw.limb("0,4.8 0,6", 0.35, 0.35)
            saw.limb("-1.3,6 1.3,6", 0.45, 0.45)
    with e.placed(size=0.8):
        _sled(e, 5, -9, True)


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
