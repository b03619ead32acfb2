"""Keeps and gates that are known by one thing: sand, paint, perches, pellets or hats."""

from itertools import pairwise

from generator.drawing.shapes import Line, arc, box, divide, points
from generator.drawing.vignettes.buildings import broken, crenels, drum, house, keep, tower, wall
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel, Spot
from generator.drawing.vignettes.fittings import flock
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag
from generator.drawing.vignettes.plants import pine
from generator.drawing.vignettes.solids import block, hoop, pole, slab, strap, turned
from generator.drawing.vignettes.surfaces import Skin, arched, boards, opening, stones, tiles, worn
from generator.drawing.vignettes.terrain import dune, gorge


def _bucket(e: Easel, right: float, up: float, radius: float, tall: float) -> None:
    with e.beside(right, 0, up):
        skin = turned(e, [radius, complex(radius * 0.72, tall)], texture=worn)
        e.lines([hoop(skin, tall * share) for share in (0.12, 0.2, 0.85)], 0.5)
        opening(e, skin, skin.width * 0.42, tall * 0.45, 0.55, 0.9)
        for p in arc(0, radius * 0.58, 180, 360, 3):
            turned(e, ".36,0 .24,.7", e.spot(p.real, p.imag, tall))


def scallop_castle(e: Easel) -> None:
    """Turned out of buckets, with a shell for a gate."""
    _bucket(e, 0, 3, 3.4, 4.8)
    _bucket(e, 0, 8, 1.7, 2.8)
    with e.placed(turn=e.yaw - 6):
        slab_top = [p - 5 for p in crenels(10, 4.4)]
        with e.placed(y=-2):
            slab(e, [-5, 5, *slab_top], 1, worn, least=DIM)
    for right in (-6.2, 6.2):
        with e.beside(0, -2):
            _bucket(e, right, 0, 2.3, e.about(5.6))
    s = Side(e, -0.6j)
    s.black([0, *arc(0.9j, 4.1, 12, 168, 12)], 0)
    for a, b in pairwise(arc(0, 1, 22, 158, 9)):
        reach = 3.5 + 1.4 * (a + b).imag / 2
        s.mass([0, 0, a * reach, (a + b) * reach * 0.55, b * reach], 0.22, 1)
    s.mass("-1.5,0 -1.7,.9 0,.6 1.7,.9 1.5,0", 0.25, 0)
    for right in (-7, 7):
        dune(e, right, -6, 7, 0.9)


def pine_top_castle(e: Easel) -> None:
    e.is_alone = True

    def wood(trees: str, away: float) -> None:
        for p in points(trees):
            foot, tall = e.at(*e.spot(p.real, away)), e.about(p.imag, 0.06)
            e.claim([foot - 2 * e.unit, foot - tall * e.unit * 1j, foot + 2 * e.unit])
            if not e.is_sketch:
                pine(e, foot, tall * e.unit)

    wood("-7.4,10.5 7.8,11", 2)
    crag(e, "-5.4,0 -4,4 -4.6,7.6 -3,8.3 3.4,8.2 4.4,7 3.8,4 5.6,0")
    with e.placed(z=7.7, turn=e.yaw - 24):
        opening(e, keep(e, (-1, 0, 0), 3.8, 3), 1.9, 0.2, 1, 1.7)
        tower(e, (2.4, -0.5, 0), 1.15, 4.8)
    wood("-10,7.6 -4.8,7.6 5,7 10.4,7.4", -3)
    wood("-.6,5", -5)


def perch_keep(e: Easel) -> None:
    """Blind at the foot, with roosts thrust out from its battlements."""
    crag(e, "-6.4,0 -4.4,2 -3,3 -3.8,5.4 -2,6 3,6 3.8,5 3,3 4.6,1.6 6.4,0")
    with e.placed(z=5.4, turn=e.yaw - 24):
        for side, z, long in ((-1, 6.4, 7), (1, 6.8, 7.4), (-1, 3.6, 5.6), (1, 4, 6.2)):
            e.line([e.at(side * 2, 0, z - 1.8), e.at(side * (long - 1.6), 0, z)], 0.2 * e.unit)
            pole(e, (side * 2, 0, z), (side * long, 0, z), 0.5)
            _roost(e, (side * (long - 0.4), 0, z), 1.5)
        keep(e, (0, 0, 0), 4.4, 6)
        for x, tall in ((-1.7, 1.8), (1.7, 2.8)):
            _roost(e, (x, 0, 7.4), tall)


def _roost(e: Easel, at: Spot, tall: float) -> None:
    bar = [p + tall * 1j for p in points("-.08,-.1 -1.4,0 -1.5,.2 0,.08 1.5,.2 1.4,0 .08,-.1")]
    e.shape(outline := e.flat([-0.1, *bar, 0.1], *at))
    e.black(outline)
    e.line(e.flat([p + tall * 1j for p in points("-.8,0 0,-.8 .8,0")], *at), 0.6)


def _scorched(e: Easel, skin: Skin, u: float, v: float) -> None:
    """A window, and the soot that licked up from it."""
    soot = points("-.5,0 -.55,1.2 -.8,2.1 -.35,1.8 -.2,3 .15,2 .6,2.7 .55,1.2 .5,0")
    e.shape(skin.on(arched(u, v - 0.2, 1.5, 1.9)), 0.4)
    e.black(skin.on([complex(u, v) + p for p in soot]))


def parted_keep(e: Easel) -> None:
    """Painted dark to one side of its door and white to the other, and burnt out."""
    with e.placed(turn=e.yaw - 14):
        wall(e, (-5, 5, 0), broken(e, 10, 9, 8, 7, 9), least=SHADE)
        for x, lean in ((-1.6, -1), (0.2, 0.8), (1.8, 1.3)):
            e.line([e.at(x, 2, 7), e.at(x + lean, 2, e.about(11))], 0.3 * e.unit)
        wall(e, (5, 0.6, 0), broken(e, 5, 10, 7.6, 9), 90, [arched(2.4, 4, 1, 2)])
        top = [p + 7 for p in crenels(3, 10.6, 0.6)] + [p + 3 for p in broken(e, 4, 9, 7.6, 9)]
        top += crenels(3, 10.6, 0.6)
        skin = wall(e, (-5, 0, 0), top)
        if not e.is_sketch:
            with e.pen.within(skin.on([0, 10, *top])):
                e.shade([skin.on(box(0, 0, 5, 11))], DARK, fray=0)
                e.line(skin.on([5, 5 + 11j]), 0.9)
        for u in (1.8, 8.2):
            for v in (1.8, 6):
                _scorched(e, skin, u, v)
        opening(e, skin, 5, 0, 2.2, 3.6)


def _whitened(e: Easel, skin: Skin, top: Line, solid: float = 0.7, runs: float = 1.6) -> None:
    """Droppings that coat a wall below a line, and then run down it."""
    hem: Line = []
    for i, p in enumerate(edge := divide(top, 0.6)):
        drop = min(p.imag - 0.2, solid + runs * e.build.uniform(0.1, 1) * (i % 2))
        hem += [p + 0.2 - drop * 1j, p - (drop + 0.2) * 1j, p - 0.2 - drop * 1j]
    e.shape(skin.on(edge[::-1] + hem), 0)
    e.line(skin.on(hem), 0.4)


def _pellet(e: Easel, at: complex, by: complex) -> None:
    s = Side(e, at, by)
    s.mass("-1.7,.3 -1.6,1.5 -.3,1.9 1.3,1.7 1.9,.9 1.4,0 -.6,-.1", 0.6)
    for _ in range(int(s.unit * 3) * (not e.is_sketch)):
        hair = complex(e.any(-1.4, 1.1), e.any(0.2, 1.6))
        e.lines([s.on([hair, hair + complex(0.4, e.any(-0.2, 0.2))])])
    s.leg(".1,1 1.2,2.5" if e.maybe() else "-.6,1.2 -1.9,2.2", 0.26)


def pellet_keep(e: Easel) -> None:
    """A giant owl’s roost, with what it has coughed up."""
    near = broken(e, 11, 10, 9.4, 7.4, 6.6, 8)
    skin = drum(e, 3.7, near, broken(e, 11, 10, 11, 9, 8), (0, 0, 0))
    e.shade([hoop(skin, 0) + skin.on(_spread(near, skin))], SHADE, 20)
    _whitened(e, skin, _spread(near, skin)[1:-1:2], 1.2, 4)
    opening(e, skin, skin.width * 0.45, 0, 1.7, 2.7)
    for at, by in ((-6.4 + 0.3j, 0.9), (6.2 + 0.2j, 1), (-4.2 - 1.6j, 1.05), (8.4 - 1.1j, 0.9)):
        _pellet(e, at, by * complex(1, e.build.uniform(-0.2, 0.2)))
    _pellet(e, 3.6 - 2j, 1.1)


def _spread(top: Line, skin: Skin) -> Line:
    return [complex(p.real * skin.width / top[0].real, p.imag) for p in top]


def guano_fort(e: Easel) -> None:
    """Round and squat, on a rock in the sea."""
    for x, radius, z, tall in ((0, 6.4, 0, 4.6), (-2.4, 2.1, 4.8, 5)):
        top = crenels(radius * 3.3, tall, 0.9)
        skin = drum(e, radius, top, top, e.spot(x, 0, z))
        e.shade([hoop(skin, 0) + hoop(skin, tall * 0.5)[::-1]], SHADE, 20)
        eaves = [complex(u * skin.width, tall - 0.8) for u in (0.9, 0.02)]
        _whitened(e, skin, eaves, tall * 0.45)
        for u in (0.45,) if z else (0.26, 0.42, 0.58, 0.74):
            opening(e, skin, skin.width * u, tall * 0.48, 0.7, 1)
    e.is_stormy = True
    for p in points("-6.6,9 6.6,9.4 0,12"):
        flock(e, e.flat([p])[0], 2.8, 7)


def _hat(e: Easel, peg: complex, form: int) -> None:
    s = Side(e, peg, complex(0.72, e.build.uniform(-0.18, 0.18)))
    crown = ("-.5,0 -.6,1.2 .6,1.2 .5,0", "-.6,0 .2,1.7 .6,0", "-.6,0 -.5,.7 0,.85 .5,.7 .6,0")
    s.black(crown[form % 3], 0)
    s.black("-1.2,.2 0,.1 1.2,.2 .8,-.25 -.8,-.25")
    if not e.is_sketch:
        e.pen.line(s.on("-.55,.25 .55,.25"), 0.14 * e.unit, color="paper")


def hat_rack_gate(e: Easel) -> None:
    """A toll gate in a gully."""
    gorge(e, 4.2, 7.4, 4.4)
    with e.placed(turn=e.yaw - 12):
        front = block(e, (0, 0, 0), (8.4, 2.4, 5.4), stones)[0]
        with e.placed(z=5.4):
            house(e, (8.8, 3, 2.2), roof=tiles, is_home=False)
        opening(e, front, 3, 0, 3.4, 4.4)
        with e.placed(-2.7, -1.3):
            door = slab(e, arched(1.5, 0, 3, 4.1), 0.1, boards, least=DIM)
            for v in (0.9j, 2.4j):
                strap(e, door, v, v + 3, 0.3)
        if front:
            e.shape(front.on(box(5.7, 2.9, 2, 1.2)))
            e.black(front.on(box(6, 3.35, 1.4, 0.3)))
    with e.beside(7.4, -6, turn=e.yaw - 8):
        e.shape([e.at(p.real, 0, p.imag) for p in box(-3, 1, 6, 4.4)], 0)
        for z in (1.2, 3.2):
            block(e, (0, 0, z), (6.2, 0.9, 0.3))
        for x in (-3.1, 3.1):
            pole(e, (x, -0.3, 0), (x, -0.3, 5.6), 0.4)
        block(e, (0, 0, 5.4), (7.2, 1.8, 0.8), tiles, 0.75)
        for i, p in enumerate(points("-1.9,3.9 0,3.9 1.9,3.9 -1,1.9 1.1,1.9")):
            _hat(e, p, i)
