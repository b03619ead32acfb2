"""Landmarks that are known by what grows round them: firs, oaks, rye or brambles."""

from generator.drawing.shapes import arc, divide, points, smooth
from generator.drawing.vignettes import plants
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import rays
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import pond, ripples, rock
from generator.drawing.vignettes.places.stones import avenue
from generator.drawing.vignettes.places.trees import hawthorn
from generator.drawing.vignettes.places.works import wagon
from generator.drawing.vignettes.solids import turned
from generator.drawing.vignettes.surfaces import boards


def _firs(e: Easel, feet: list[complex], tall: float) -> None:
    e.is_alone = True
    for foot in sorted(feet, key=lambda p: -p.imag):
        e.claim(e.flat([foot - tall / 4, foot + tall * 1.1j, foot + tall / 4]))
        if not e.is_sketch:
            plants.pine(e, e.flat([foot])[0], tall * e.any(0.75, 1.08) * e.unit)


def _oaks(e: Easel, feet: str, tall: float, spread: float = 0.9) -> None:
    e.is_alone = True
    for foot in points(feet):
        half = tall * spread * 0.58
        e.claim(e.flat([foot - half, foot + tall * 1.06j, foot + half]))
        if not e.is_sketch:
            plants.oak(e, e.flat([foot])[0], tall * e.any(0.9, 1) * e.unit, spread)


def _stalks(e: Easel, middle: complex, half: float, tall: float, has_ears: bool = False) -> None:
    """One rank of long grass, which hides the feet of the rank behind."""
    e.claim(e.flat([middle - half - 0.4, middle + half + tall * 0.7]))
    if e.is_sketch:
        return
    e.shape(e.flat([middle + complex(p.real * half, p.imag * tall) for p in arc(0, 1, 0, 180)]), 0)
    for p in divide([middle - half, middle + half], 1.7 / e.unit):
        root, way = p + e.any(-0.3, 0.3) * 1j, complex(e.any(0.05, 0.5), e.any(0.6, 1.1)) * tall
        stalk = e.flat(smooth([root, root + way.imag * 0.65j, root + way]))
        e.swell(stalk, 0.3, 0.45, 0.15)
        if has_ears and e.any(0, 1) < 0.6:
            e.swell(
                e.flat([root + way * it for it in (1, 1.12 - 0.08j, 1.2 - 0.2j)]), 0.3, 1.2, 0.2
            )


def pine_spire(e: Easel) -> None:
    """The forest comes up to its knees."""
    _firs(e, divide([-9 + 1.4j, 9 + 1.4j], 1.7), 4)
    Side(e).rock("-3,0 -2,5 -2.2,8.6 -1.2,9.6 -.9,13 0,14.6 .8,12.4 1,9 2,7 3,0", 0.55)
    if e.says("shines|glows|lit"):
        rays(e, 14j, 1.2, 3, 120)
    _firs(e, divide([-7.6 - 0.6j, 7.6 - 0.6j], 2), 4.4)


def fir_avenue(e: Easel) -> None:
    e.horizon = 0.3
    for i in range(5, -1, -1):
        size = 0.7**i
        up = 4 * (1 - size)
        _firs(e, [complex(x * size, up + 0.3) for x in (-9.4, -6.6, 6.6, 9.4)], 12 * size + 1)
    for i in range(6, -1, -1):
        size = 0.72**i
        for side in (-1, 1):
            rock(e, e.spot(side * 4.6 * size, 0, 4.6 * (1 - size) - 1), 1.2 * size, 6 * size)


def pine_ring(e: Easel) -> None:
    """Stones round a lawn, with a wall of trees behind them."""
    _firs(e, [complex(p.real * 9.6, p.imag * 2.8) for p in arc(0, 1, 0, 180, 13)], 9.6)
    for p in sorted(arc(0, 1, 10, 370, 11)[1:], key=lambda p: -p.imag):
        rock(e, e.spot(p.real * 7, p.imag * 8.4), 1.25, e.about(2.5))


def oak_pool(e: Easel) -> None:
    """Dark water, with the boughs meeting over it."""
    _oaks(e, "0,2.4", 7)
    _oaks(e, "-5.4,1.2 5.4,1.4", 9.4, 1)
    pond(e, 0, -1, 7, 0.26)
    ripples(e, e.flat([1j])[0], 12 * e.unit, 2.6 * e.unit, 2.4)
    rock(e, e.spot(-6.4, -5), 2, 1.2)


def stump_oaks(e: Easel) -> None:
    """Hung with moss, over stumps that have crosses cut in them."""
    _oaks(e, "-5,1 5,1.2 0,1.6", 10)
    for p in () if e.is_sketch else divide([-8 + 5.4j, 8 + 5.4j], 0.3):
        if int(p.real + 9) % 3 == 1:
            e.swell(e.flat([p, p - 0.1 - 1j, p + 0.1 - e.any(1.4, 2.8) * 1j]), 0.5, 0.4, 0.1)
    for right, away in ((-5.6, -5), (5, -6), (-0.6, -8)):
        turned(e, "1.9,0 1.4,.5 1.3,1.6", e.spot(right, away), boards)
        top = complex(right, away * e.sin + 1.6 * e.cos)
        for x in (-0.7, 0, 0.7):
            e.lines(
                [e.flat([top + x - it, top + x + it]) for it in (0.2 + 0.16j, 0.2 - 0.16j)], 0.6
            )


def rye_thorn(e: Easel) -> None:
    _stalks(e, 2j, 9, 1.3, True)
    hawthorn(e)
    for middle, half, tall in ((0.8j, 10, 1.6), (-0.8j, 9, 2.1)):
        _stalks(e, middle, half, tall, True)


def grass_avenue(e: Easel) -> None:
    avenue(e)
    for i in range(3, -1, -1):
        size = 0.66**i
        _stalks(e, complex(0.4 - size, 3.9 * (1 - size) - 0.3), 6.6 * size, 2.8 * size)


def bramble_wagon(e: Easel) -> None:
    wagon(e)
    e.claim(e.flat([-9 - 1.6j, 9 - 1.6j]))
    if e.is_sketch:
        return
    for p in points("-5.4,1.6 5.4,.6 -6.4,.2 -3,.2 2.6,-.6 -.6,-.6"):
        plants.foliage(e, e.flat([p])[0], 4 * e.unit, 2.2 * e.unit, 0.8)
    for x in (-5.4, -4, -2, 0.6, 3, 5):
        way, tall = e.any(2, 3.2) * (1 if x > -3 else -1), e.any(3, 6)
        cane = e.flat(smooth([x, complex(x, tall), complex(x + way, tall), x + way * 1.2 + 1j]))
        e.pen.line(cane, 1.8, color="paper")
        e.swell(cane, 1.2, 0.8, 0.3)
        e.lines([[p, p + e.pen.shake(1.6)] for p in divide(cane, 1.6)], 0.5)
        plants.ivy(e, cane[2], cane[7], 0.9)
