"""Farms, orchards and folds that are known by one thing."""

from itertools import pairwise

from generator.drawing.shapes import Line, arc, points, ring, smooth
from generator.drawing.vignettes.buildings import broken, house, wall
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.nature import pond, ripples, rock, stone
from generator.drawing.vignettes.plants import bush, foliage, oak
from generator.drawing.vignettes.props import barrel
from generator.drawing.vignettes.solids import beam, block, limb, pole, rope, slab, slack, turned
from generator.drawing.vignettes.surfaces import boards, opening, stones, thatch, tiles, timbering


def _standard(e: Easel, right: float, away: float, tall: float, up: float = 0) -> None:
    """A tree with a round head and dark fruit."""
    foot, size = e.at(*e.spot(right, away, up)), tall * e.unit
    e.claim([foot - size * 0.45, foot - size * 1j, foot + size * 0.45])
    if e.is_sketch:
        return
    limb(e, [foot, foot + (0.02 - 0.25j) * size, foot - 0.5j * size], tall / 7, tall / 10)
    if tall > 6:
        oak(e, foot, size)
    for p in points("0,-.78 -.22,-.6 .22,-.58 0,-.54") * (tall <= 6):
        foliage(e, foot + p * size, size * 0.5, size * 0.38, 0.3)
    for p in points("-.3,-.6 -.12,-.8 .12,-.84 .3,-.62 0,-.58 -.15,-.5 .1,-.7"):
        e.pen.dot(foot + p * size + e.pen.shake(size / 40), max(1, size**0.5 / 3))


def _barn(e: Easel, long: float, wide: float, tall: float) -> None:
    with e.placed(turn=90):
        gable = house(e, (long, wide, tall), boards, thatch, 0.8, False)[2]
        opening(e, gable, wide / 2, 0, wide * 0.4, tall * 0.9, 0)


def _dyke(e: Easel, right: float, away: float, long: float, turn: float = -8) -> None:
    wall(e, e.spot(right, away), broken(e, long, 1.4, 1.3, 1.4), e.yaw + turn)


def hatted_elders(e: Easel) -> None:
    """A farm behind a hedge of bushes, some in hats."""
    with e.beside(0.6, 9):
        house(e, (6.4, 4, 3.4), timbering, thatch, 0.8)
    felt, cap = "1,0 .8,.9 .55,1.7", "1.1,0 1,.7 .5,1.1"
    hats = {-7.6: felt, -3.6: "1,0 .4,1.2 0,2.6", 4.4: cap, 8: felt}
    for right, away, tall in (
        (-10, 3, 2.4), (10.2, 3, 2.4), (-7.6, -2, 3.9), (8, -2, 3.6),
        (-3.6, -6, 3.2), (4.4, -6, 3.2),
    ):  # fmt: skip
        foot = e.at(*e.spot(right, away))
        e.claim([foot - tall * e.unit * 0.8, foot + tall * e.unit * 0.8])
        bush(e, foot, tall * e.unit)
        if crown := hats.get(right):
            shape, tilt = points(crown), complex(1, e.build.uniform(-0.2, 0.2))
            shape += [-p.conjugate() for p in shape[::-1]]
            at = e.spot(right + 0.3, away, tall * 0.86)
            for part in (ring(0, 1.9, 14, 0.22), shape):
                e.shape(e.flat([p * tilt * 1.1 for p in part], *at), 0.01)
            for part in (ring(0, 1.9, 14, 0.2), shape):
                e.black(e.flat([p * tilt for p in part], *at))
            if not e.is_sketch:
                band = e.flat([p * tilt for p in points("-.9,.3 0,.2 .9,.3")], *at)
                e.pen.line(band, e.unit * 0.18, color="paper")


def fat_farm(e: Easel) -> None:
    """A great house with a new roof, among hovels."""
    e.is_alone = True

    def hovels(places: str) -> None:
        for p in points(places):
            with e.beside(p.real, p.imag, lean=e.build.uniform(-9, 9), size=0.7 - p.imag / 70):
                _barn(e, 2.6, 2.4, 2.3)

    hovels("-12,15 12,15 -8.6,13 9,12 -11.6,3 11.8,2")
    with e.beside(0, 5, turn=e.yaw - 24):
        house(e, (9, 6, 4.4), timbering, tiles, 0.8)
    for right in (-6.2, 6.6):
        turned(e, smooth(points("1.2,0 1.9,1.2 1.2,2.8 0,3.8")), e.spot(right, 1), thatch)
    hovels("-9.4,-7 9.6,-8 -5,-11 4.8,-12")


def drilled_farms(e: Easel) -> None:
    """Three like barns in rank, with their stooks dressed in files."""
    e.is_alone, e.horizon = True, 0.6
    for right in (-6.4, 0, 6.4):
        with e.beside(right, 8, turn=e.yaw - 16):
            _barn(e, 4.4, 3.8, 2.8)
    for away, size in ((-2, 0.8), (-11, 1)):
        for file in range(-3, 4):
            with e.beside(file * 3.1 * size, away, size=size):
                sheaf = points(
                    "-.95,0 -.3,1.3 -.7,2 -.25,1.9 0,2.2 .25,1.9 .7,2 .3,1.3 .95,0 0,-.2"
                )
                e.cast_flat(sheaf, 0, 0)
                e.shape(e.flat(sheaf), 0.55)
                e.lines([e.flat([x, x / 3 + 1.3j, x * 0.7 + 1.9j]) for x in (-0.3, 0.25, 0.6)])
                e.line(e.flat(points("-.35,1.3 .35,1.3")), 1)


def cranberry_ponds(e: Easel) -> None:
    """Thatched barns over a pond of floating berries, with a rope across it."""
    e.is_alone, e.horizon = True, 0.55
    for right, away, size in ((5.6, 11, 0.75), (-3.6, 8, 1)):
        with e.beside(right, away, size=size, turn=e.yaw - 20):
            side = house(e, (8, 4, 2.2), boards, thatch, 0.9, False)[0]
            opening(e, side, 4, 0, 2, 1.8, 0)
    pond(e, *e.spot(0, -7)[:2], 10, 0.25)
    ripples(e, e.at(*e.spot(0, -1)), 17 * e.unit, 2.6 * e.unit, 0.8)
    for right, away, wide in ((-4.4, -11, 3), (3.6, -12, 2.8)):
        middle = e.at(*e.spot(right, away))
        e.shape(ring(middle, wide * e.unit, 14, 0.26)[:-1], 0)
        for i in range(int(wide * e.unit * 2.2) * (not e.is_sketch)):
            p = arc(0, (i * e.unit * wide / 2.2) ** 0.5, i * 137.5, 0, 1)[0]
            e.pen.dot(middle + complex(p.real, p.imag * 0.26), max(1, e.unit * 0.22))
    posts = [e.spot(right, away) for right, away in ((-9.6, -7), (0, -5), (9.6, -8))]
    for x, y, _ in posts:
        pole(e, (x, y, 0), (x, y, 2.4), 0.45)
    for a, b in pairwise(posts):
        rope(e, slack(e.at(*a[:2], 2), e.at(*b[:2], 2), 0.2), 0.22)


def spiked_apple(e: Easel) -> None:
    """A cider press, and one tree in a ring of iron spikes."""
    e.is_alone = True
    for right, away in ((-11, 9), (11, 9)):
        with e.faint(0.75):
            _standard(e, right, away, 3.8)
    with e.beside(-5.6, -1, turn=e.yaw - 18):
        block(e, (0, 0, 0), (5, 3, 0.6), stones)
        beam(e, (-2, 0, 0.6), (-2, 0, 5.6), 0.65)
        turned(e, "1.35,0 1.35,1.8", (0, 0, 0.6), boards, 0.85)
        pole(e, (0, 0, 2.4), (0, 0, 6.6), 0.55, 1)
        e.lines([e.flat([z * 0.35j - 0.3, z * 0.35j + 0.3 + 0.2j]) for z in range(8, 14)], 0.7)
        beam(e, (2, 0, 0.6), (2, 0, 5.6), 0.65)
        beam(e, (-2.7, -0.1, 5.3), (2.7, -0.1, 5.3), 0.85)
        pole(e, (-1.6, 0, 6.3), (1.6, 0, 6.6), 0.28, 1)
    barrel(e, e.spot(-1.6, -4), 1.7)
    with e.beside(4.6, -2, turn=e.yaw):
        _spikes(e, arc(0, 3.6, 10, 170, 6))
        _standard(e, 0, 0, 10.4)
        _spikes(e, arc(0, 3.6, 180, 360, 10))


def _spikes(e: Easel, feet: Line) -> None:
    for p in feet:
        e.shape(e.flat(points("-.2,0 .2,0 .2,2 -.2,2"), p.real, p.imag), 0)
        iron = points("-.09,0 .09,0 .09,2.1 .26,2.1 0,3.1 -.26,2.1 -.09,2.1")
        e.black(e.flat([q + q.imag * p.real / 18 for q in iron], p.real, p.imag))
    e.line([e.at(p.real * 1.08, p.imag, 1.5) for p in feet], 1)


def poled_vineyard(e: Easel) -> None:
    """Rows of vines, with a tall pole in each."""
    e.is_alone = True
    _standard(e, -10, 12, 4.4)
    with e.beside(-4.6, 11):
        house(e, (5.4, 3.6, 2.6), stones, tiles)
    for row in range(4, -1, -1):
        for step in range(6, -1, -1):
            right, away = row * 4.2 - 10 + step * 0.72, step * 2.3 - 11
            foot = e.spot(right, away)
            if step == 1 or (step == 6 and row > 1):
                tall = e.about(10 if step == 1 else 7.6, 0.08)
                pole(e, foot, (*foot[:2], tall), 0.4, 0.5)
                e.black(e.flat(points("-.25,0 0,1.1 .25,0 0,-.3"), *foot[:2], tall))
            e.line(e.flat([0, 0.1 + 0.5j, 1j], *foot), 1.1)
            foliage(e, e.at(*foot[:2], 1.3), 2 * e.unit, 1.3 * e.unit)


def dry_leat(e: Easel) -> None:
    """Fruit trees under a bare mountain, beside a channel with only stones in it."""
    e.is_alone = True
    peak = points("-11,0 -7.6,3.4 -5.6,6.6 -4,6 -.6,11 1.4,9.4 3,6.6 5,7 7.6,3 11,0")
    stone(e, e.flat(peak, *e.spot(0, 8)), 0.55)
    with e.beside(-6.4, 3, size=0.7):
        house(e, (5, 3.4, 2.6), stones, tiles, 0.5)
    far, near = (
        smooth(points("-.6,2 1.6,.6 -3,-.8 -5,-3.4")),
        smooth(points(".6,2 4.4,.6 1,-1 1,-3.6")),
    )
    e.shape(e.flat(far + near[::-1]), 0)
    e.shade([e.flat(far + [p + 0.5 + (2 - p.imag) * 0.2 for p in far[::-1]])], DARK, 85, 0)
    for edge in (far, near):
        e.line(e.flat(edge), 1.1)
    for p in points("1.6,.4 -.4,-4 -2,-9 -.4,-11"):
        rock(e, e.spot(p.real, p.imag), 1, 0.55)
    with e.beside(1.5, -2, turn=e.yaw - 8):
        slab(
            e,
            points("-3.2,0 -2,0 -1.2,.8 0,1.1 1.2,.8 2,0 3.2,0 1.6,1.5 0,1.8 -1.6,1.5"),
            1,
            stones,
        )
    for right, away, tall in ((6.6, 3, 3.4), (9.6, 0, 4), (-10, -4, 4.4), (7, -9, 4.6)):
        _standard(e, right, away, tall)


def lantern_sheds(e: Easel) -> None:
    """Open sheds over a stone pen, each with a lantern alight."""
    with e.beside(0, 9):
        house(e, (6, 3.4, 2.2), stones, thatch)
    for right, away in ((-6.8, 1), (6.4, -1)):
        with e.beside(right, away, turn=e.yaw + 78):
            gable = house(e, (3.6, 4.8, 2.8), stones, thatch, 0.5, False)[2]
            opening(e, gable, 2.4, 0, 3.6, 3.7)
            if gable and not e.is_sketch:
                light = gable.at(2.4 + 2j)
                e.pen.line([light, light - 1.5j * e.unit], 0.5, color="paper")
                body = points("-.35,.5 .35,.5 .45,-.3 0,-.7 -.45,-.3")
                e.shape([light + p * e.unit for p in body], 0)
                e.swell([light + 0.35j * e.unit, light - 0.25j * e.unit], e.unit * 0.25, 0.1)
                for way in arc(0, e.unit, -30, 210, 6):
                    e.pen.line([light + way * 0.8, light + way * 1.4], 0.55, color="paper")
    _dyke(e, -10, -7, 7.4)
    _dyke(e, 2.4, -8, 7.4, 6)


def pannage_pens(e: Easel) -> None:
    """A farm under two great oaks, behind its pens."""
    for right, away, tall in ((-5.6, 7, 11), (6, 8, 9.6)):
        e.claim(e.flat([-4.6, tall * 1j, 4.6], *e.spot(right, away)))
        if not e.is_sketch:
            oak(e, e.at(*e.spot(right, away)), tall * e.unit, 0.95)
    with e.beside(0.4, 2, size=0.85):
        house(e, (5, 3.4, 2.4), timbering, thatch)
    for right in (-5.8, 5.8):
        with e.beside(right, -6, turn=e.yaw - 20):
            for x, y, long, deep in ((0, 3, 7, 0.5), (-3.3, 0, 0.5, 6), (3.3, 0, 0.5, 6)):
                block(e, (x, y, 0), (long, deep, 1.1), stones)
            block(e, (0, -3, 0), (7.1, 0.5, 1.1), stones)
