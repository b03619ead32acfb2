"""Hills with a way in: a barrow, a dairy and a rock like a sponge."""

from generator.drawing.shapes import arc, divide, inside, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.nature import mound, rock, rubble, smoke, stone
from generator.drawing.vignettes.solids import block, hoop, slab, turned
from generator.drawing.vignettes.surfaces import boards, stones, worn
from generator.drawing.vignettes.terrain import dune


def _sward(e: Easel, right: float, away: float, wide: float, tall: float) -> None:
    """A mound, hatched down the whole of its slope."""
    mound(e, at := e.spot(right, away), wide, tall)
    if e.is_sketch:
        return
    crest = smooth(points("-1.05,0 -.75,.25 -.4,.95 .1,1.06 .5,.8 .8,.22 1.05,0"), 4)
    strokes = []
    for _ in range(int(wide * tall * e.unit**2 / 11)):
        p, level = e.pen.dice.choice(crest[8:-8]), e.any(0.12, 1)
        if e.any(0, 1) < 0.45 + p.real * 0.5 + (0.6 - level) * 0.6:
            root = complex(p.real * wide / 2, p.imag * tall * level)
            strokes.append(
                e.flat([root, root + complex(p.real * 1.3, -0.7) * e.any(0.3, 0.7)], *at)
            )
    e.lines(strokes, 0.33)


def _portal(e: Easel, wide: float, tall: float) -> None:
    """Two uprights and a capstone."""
    e.black([e.at(x * wide, 0, z * tall) for x, z in ((-0.5, 0), (0.5, 0), (0.5, 1), (-0.5, 1))])
    for side in (-1, 1):
        with e.placed(side * (wide / 2 + 0.4), 0.1, lean=-side * 3):
            block(e, (0, 0, 0), (1, 1.1, tall), worn, 0.85)
    with e.placed(0, -0.6, tall, lean=e.build.uniform(-3, 3)):
        lintel = points("-1,.1 -.5,0 .9,0 1.03,.4 .85,.75 0,.85 -.9,.7")
        slab(e, [complex(p.real * (wide / 2 + 1.2), p.imag) for p in lintel], 1.5, worn)


def badged_barrow(e: Easel) -> None:
    """A long mound. A carved stone stands on the lintel of each of its two doors."""
    _sward(e, 0, 4, 24, 5.6)
    badges = (
        "-.1,.2 .12,.2 .12,.6 .7,.55 .32,1 .5,1 0,1.8 -.5,1 -.32,1 -.7,.55 -.1,.6",
        "-.6,.4 .6,.4 .78,1.4 .32,.95 0,1.65 -.32,.95 -.78,1.4",
    )
    for right, away, badge in ((-4.0, 0.6, badges[0]), (3, -1.4, badges[1])):
        with e.beside(right, away, turn=e.yaw - 18):
            _portal(e, 2.2, 2.2)
            with e.placed(0, -0.3, 2.95, lean=right * -0.9):
                tablet = points("-.85,0 .9,0 1,1.3 .65,1.9 -.1,2.05 -.8,1.8 -1,1")
                e.black(slab(e, tablet, 0.6).on(points(badge)))
    for right, away, wide, tall in (
        (-9.4, 3, 1.2, 0.9),
        (-7.4, 1, 1.4, 1.5),
        (9.4, 1, 1.3, 0.9),
        (-0.6, -0.6, 1.5, 1),
        (7.6, -0.6, 1.5, 1.2),
        (6, -2.6, 1.2, 2),
    ):
        rock(e, e.spot(right, away), wide, tall)
    rubble(e, *e.spot(-1.4, -4)[:2], 2.4, 4, 0.7)


def _pail(e: Easel, right: float, away: float) -> None:
    with e.beside(right, away):
        tub = turned(e, ".42,0 .55,.85", texture=boards)
        for v in (0.2, 0.65):
            e.line(hoop(tub, v), 0.7)
        e.line(e.flat(arc(0.85j, 0.52, 0, 180)), 0.6)


def dairy_hillock(e: Easel) -> None:
    """Turf among drifts, with pails by its low door and hoofprints leading to them."""
    _sward(e, 0, 3, 18, 6)
    block(e, e.spot(2, 3, 5.3), (0.9, 0.9, 1.2), stones)
    smoke(e, e.at(*e.spot(2, 3, 6.7)), 3, 0.5)
    with e.beside(-1, 0, turn=e.yaw - 20):
        slab(e, points("-3.8,0 3.6,0 3.2,1 2.2,1.9 -2.2,2 -3.2,1.1"), 0.5, stones)
        with e.placed(y=-0.5):
            _portal(e, 1.7, 1.6)
    dune(e, -7, -1, 6.4, 1.5)
    dune(e, 6.8, -1.6, 7, 1.8)
    for right, away in ((2.4, -2.6), (-3.9, -3), (3.3, -4.4)):
        _pail(e, right, away)
    for far in (-6, 0.6, 5):
        for step in range(1, 7):
            x, y = -1 + far * (step / 6) ** 1.6 + step % 2 * 0.35, -2.4 - step * 1.3
            for toe in (0, 0.17):
                e.line(e.flat([toe, toe + 0.04 + 0.14j], *e.spot(x, y)), 0.6)


def _bore(e: Easel, middle: complex, radius: float) -> None:
    """Dark within, with a hatched sill."""
    rim = [middle + (p - middle) * e.any(0.75, 1.2) for p in ring(middle, radius, 8, 0.9)[:-1]]
    rim = smooth([*rim, rim[0]], 1)
    if radius < 2.6:
        e.black(rim)
        return
    e.shape(rim, 0.5)
    e.shade([rim], DARK, 20, 0)
    deep = middle + radius * (0.6 - 0.8j)
    e.black([deep + (p - deep) * 0.84 for p in rim])
    e.swell(rim[len(rim) // 2 :], 0.4, 1.3, 0.4)


def honeycombed_knolls(e: Easel) -> None:
    """Swells of soft rock, one behind another, bored through at every size."""
    for away, outline in (
        (6, "1,0 2,5.6 4,6.8 6,6 6.6,4.2 8.4,3.6 9.2,1.4 10.4,0"),
        (3, "-7,0 -6.4,4.6 -4.4,5.8 -3.8,8.4 -1,9.4 1.6,8.4 2,6.2 3.8,5 5,0"),
        (0, "-10.4,0 -9,1.2 -8.6,3.4 -6.4,4.4 -4.6,3.4 -4,1.6 -2.6,0"),
        (-3, ".6,0 1.8,1.2 2.4,3.2 4.6,3.8 6.2,2.6 6.6,1 8,0"),
    ):
        at, crest = e.spot(0, away), points(outline)
        e.cast([e.spot(p.real, away + y, p.imag * 0.5) for p in crest for y in (0, -2)])
        edge = e.flat(crest, *at)
        if e.is_sketch:
            e.shape(edge)
            continue
        edge = [*edge, (edge[0] + edge[-1]) / 2 + 0.3j * e.unit]
        stone(e, edge[:-1], 0.72)
        brow = divide(edge[:-1], 2)
        holes: list[tuple[complex, float]] = []
        with e.pen.within(edge):
            for size, tries in ((0.85, 14), (0.55, 32), (0.32, 45), (0.13, 50)):
                for _ in range(tries if e.shows(size, 0.7) else 0):
                    a, radius = e.pen.dice.choice(brow), size * e.unit * e.any(0.8, 1.15)
                    p = a + (edge[-1].imag - a.imag) * e.any(0.1, 0.95) * 1j
                    is_clear = all(abs(p - q) > (radius + r) * 1.3 for q, r in holes)
                    if is_clear and all(inside(edge, q) for q in ring(p, radius * 1.2, 6)):
                        holes.append((p, radius))
                        _bore(e, p, radius)
    rubble(e, *e.spot(-1.4, -4)[:2], 2, 4, 1)
