"""Built tombs, no two of one plan."""

from generator.drawing.shapes import arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import column, steps
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, rubble
from generator.drawing.vignettes.plants import foliage, ivy, tuft
from generator.drawing.vignettes.props import barrel
from generator.drawing.vignettes.solids import beam, block, hoop, panel, slab, turned, wheel
from generator.drawing.vignettes.surfaces import (
    crack,
    opening,
    planks,
    seams,
    stones,
    worn,
    writing,
)


def _pediment(e: Easel, half: float, deep: float) -> None:
    skin = slab(e, [-half, half, half * 0.45j], deep)
    e.shade([skin.on([p * half for p in points("-.66,.07 .66,.07 0,.35")])], SHADE)


def _rocking_horse(s: Side) -> None:
    s.mass(
        "-1.5,.5 -1,1.7 -1.1,2.3 .5,2.3 .9,3.4 1.2,3.8 1.35,3.45 2.1,2.8 1.85,2.5 1.35,2.75 "
        "1.15,1.7 1.5,.5 1.1,.4 .6,1.5 -.5,1.5 -1.1,.4",
        0.2,
        0,
    )
    s.black("-.6,2.35 .3,2.35 .2,1.8 -.5,1.8", 0)
    s.stroke(".4,2.3 .6,3.1 1.1,3.6", 0.3)
    s.stroke("-1.1,2.2 -1.7,2.1 -1.8,1.2", 0.25)
    s.limb("-2.3,.9 -1.2,.1 1.2,.1 2.3,.9", 0.3, 0.3)


def toy_tomb(e: Easel) -> None:
    """A child's, with a door to match."""
    with e.placed(turn=e.yaw - 20):
        z = steps(e, (0, 0, 0), 8.4, 6.6, 1)
        front, side, *_ = block(e, (0, 0, z), (6.6, 5, 5.2), worn)
        opening(e, front, 3.3, 0, 1, 1.6)
        writing(e, front, [1.7 + 3.2j, 5.1 + 4.6j])
        panel(e, side, 0.8, 0.8, 3.4, 3.6)
        for x in (-2.9, 2.9):
            block(e, (x, -2.6, z), (0.8, 0.3, 5.2))
        block(e, (0, 0, z + 5.2), (7.4, 5.8, 0.45))
        with e.placed(0, -3, z + 5.65):
            _pediment(e, 3.9, 6)
    e.cast_flat([2, 2j], *e.spot(-5, -5)[:2])
    _rocking_horse(Side(e, -4.9 - 1.7j, 1.15))
    for right, up, turn in ((1.7, 0, 0), (3.2, 0, 20), (2.4, 1.15, -10)):
        with e.beside(right, -5.6, up, turn=turn):
            writing(e, block(e, (0, 0, 0), (1.15,) * 3)[0], [0.35 + 0.2j, 1 + 1.3j], 0.7)
    e.line(e.flat(ring(5.9 + 1j, 1.6, 18, 1.1)), 1.1)
    drum = turned(e, "1,0 1,1.3", e.spot(5.6, -5))
    e.line(drum.on([complex(i * drum.width / 8, 0.15 + i % 2) for i in range(9)]), 0.5)
    ball = Side(e, -0.9 - 1.3j, 0.7)
    ball.mass(ring(0, 1, 10)[:-1], 0.4)
    ball.stroke("-.8,-.5 0,.2 .8,.5", 0.45)


def state_tomb(e: Easel) -> None:
    """All wings and columns, for the speck on the pedestal before it."""
    with e.placed(turn=e.yaw - 13):
        z = steps(e, (0, 0, 0), 20, 9, 3)
        front = block(e, (0, 1, z), (17, 4, 4.4), stones)[0]
        for u in (1.5, 3.4, 13.6, 15.5):
            opening(e, front, u, 1, 0.7, 2.3)
        block(e, (0, 1, z + 4.4), (17.6, 4.6, 0.5))
        for x in (-7.6, 7.6):
            turned(e, ".5,0 .2,.3 .7,.9 .7,1.3 .3,1.6 0,2.1", (x, 0, z + 4.9))
        lantern = turned(e, "3,0 3,3.2", (0, 1, z + 4.9))
        for u in (1.9, 3.3, 4.7, 6.1, 7.5):
            opening(e, lantern, u, 1.6, 0.5, 1.3)
        turned(e, arc(0, 3.2, 0, 86, 7), (0, 1, z + 8.1), seams)
        turned(e, ".4,0 .4,.7 0,1.5", (0, 1, z + 11.2))
        if front:
            e.shade([front.on(box(5, 0, 7.6, 4.4))], DARK)
        for x in (-3.5, -1.7, 1.7, 3.5):
            column(e, (x, -2.6, z), 4.15)
        with e.placed(0, -3.3, z + 4.4):
            _pediment(e, 4.6, 2)
        opening(e, front, 7.8, 0, 1.5, 2.8)
        top = steps(e, (-4.6, -11, 0), 3.8, 3.4, 1)
        writing(e, block(e, (-4.6, -11, top), (2.6, 2.2, 1.6))[0], [0.4 + 0.4j, 2.3 + 1.3j])
        block(e, (-4.6, -11, top + 1.6), (3.2, 2.8, 0.3))
        e.black(e.flat(points("-.35,.45 -.15,0 .2,0 .4,.35 .15,.4 0,.22"), -4.6, -11, top + 1.9))


def _vines(e: Easel, right: float, away: float) -> None:
    """One stake of a row, with its grapes."""
    with e.beside(right, away):
        e.line(e.flat([0, 3.6j + e.about(0.2, 2)]), 0.9)
        e.swell(e.flat(smooth(points(".4,0 -.4,.7 .4,1.4 -.2,2.4"))), 1.3, 0.7)
        e.claim(e.flat([-1.4, 1.4]))
        foliage(e, e.flat([2.6j])[0], 2.7 * e.unit, 1.3 * e.unit, 0.3)
        for side in (-0.8, 0.8):
            for p in points("-.24,1.9 0,1.95 .24,1.9 -.13,1.62 .13,1.62 0,1.34"):
                e.black(e.flat(ring(p + side, 0.13, 5)))


def vineyard_vault(e: Easel) -> None:
    for right, away in ((-7, 9), (8.6, 7), (-9, 3), (-6, 2)):
        _vines(e, right, away)
    with e.placed(turn=e.yaw - 20):
        z = steps(e, (0, 2, 0), 8.4, 8.4, 2)
        with e.placed(0, -1, z):
            front = slab(e, [-3.2, 3.2, *arc(4.4j, 3.2, 0, 180, 10)], 6, stones)
            opening(e, front, 0, 0, 2.2, 3.6)
            e.line(front.on(arc(4.4j, 2.7, 0, 180)), 0.6)
            e.black(front.on(ring(5.6j, 0.5, 10)))
            turned(e, ".4,0 .15,.3 .55,.8 .3,1.3 .5,1.5", (0, 0.4, 7.6))
            ivy(e, front.at(-3), front.at(-2.4 + 6.4j), 1.2)
    _vines(e, -7.6, -5)
    with e.beside(5.6, -6, 1.4, turn=e.yaw - 14, lean=-7):
        for y in (0.8, -0.8):
            beam(e, (-5.4, y, -0.3), (-2, y, 0.2), 0.2)
        block(e, (0, 0, 0.1), (5, 2.2, 0.45), planks)
        for x in (-1.4, 0.1, 1.6):
            barrel(e, (x, 0, 0.55), 1.75)
        with e.placed(0.3, -1.4, -0.1):
            wheel(e, 1.3, 8, 0.2)


def struck_tomb(e: Easel) -> None:
    """On a summit, and blackened by the lightning that its spikes draw."""
    e.is_alone, e.horizon = True, 0.05
    crag(e, "-10,0 -7,2 -5,4.4 -3.6,5 4,5 5.6,3.6 7,2.6 10,0")
    with e.placed(z=4.5, size=1.1):
        front, side, *_ = block(e, (0, 0, 0), (5.2, 5.2, 3.8), stones, 0.9)
        opening(e, front, 2.6, 0, 1.4, 2.4)
        crack(e, side, 2 + 3.8j, 3 + 0.5j)
        block(e, (0, 0, 3.8), (5.4, 5.4, 0.4))
        dome = turned(e, arc(0, 2.4, 0, 86, 7), (0, 0, 4.2))
        scorch = points("0,2.4 .8,1.1 2,1.7 2.6,.4 3.4,1.5 4.2,.2 5,1.3 6,.3 7.5,1 7.5,2.4")
        e.shade([dome.on(divide(scorch, 0.4))], DARK)
        for x, y in ((-2.4, -2.4), (2.4, -2.4), (2.4, 2.4)):
            e.black(e.flat([-0.16, 0.16, 1.7j], x, y, 4.2))
        e.black(e.flat([-0.24, 0.24, 3.4j], 0, 0, 6.4))
    rubble(e, -3, -4, 3, 4, 1.1)


def black_tomb(e: Easel) -> None:
    """Round and dark, with a dead strip running from its door."""
    e.horizon = 0.55
    turned(e, "5,0 5,.5", texture=worn)
    drum = turned(e, "4.2,0 4,4.2", (0, 0, 0.5), stones)
    e.shade([hoop(drum, 0) + hoop(drum, 4.2)[::-1]], DARK)
    turned(e, "4.1,0 4.5,.5", (0, 0, 4.7))
    dome = turned(e, smooth(points("3.8,0 4,2 2,3.7 .3,4.2 0,5.2")), (0, 0, 5.2), seams)
    edge = [dome.at(complex(u, v / 2)) for u in (0, dome.width) for v in range(11)]
    e.shade([hoop(dome, 0) + edge[11:] + edge[10::-1]], DARK)
    with e.beside(-1.5, -4.2, 0.2, turn=e.yaw - 20):
        opening(e, slab(e, points("-1.5,0 1.5,0 1.5,3.2 0,4.1 -1.5,3.2"), 0.8), 0, 0, 1.5, 2.8)
    a, b, c, d = e.flat(points("-2.5,-1.1 -.6,-1.2 -5,-4.2 -10,-3.8"))
    e.shape([a, b, c, d], 0)
    e.shade([[a, b, c, d]], DARK, 5, 2)
    e.claim(e.flat([8]))
    for p in [] if e.is_sketch else divide([a, d], 2.6) + divide([b + 2, c + 2], 2.6):
        tuft(e, p + e.pen.shake(0.6), e.any(0.4, 0.8) * e.unit)
