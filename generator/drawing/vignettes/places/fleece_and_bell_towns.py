"""Settlements with their livelihood in plain sight: wool, bells, rams and grain."""

from generator.drawing.shapes import Line, points, ring, smooth
from generator.drawing.vignettes.buildings import broken, drum, fence, house, steps
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import bush, tree
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.skyline import street
from generator.drawing.vignettes.solids import beam, hoop, limb, pole, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    boards,
    opening,
    stones,
    thatch,
    tiles,
    timbering,
)


def _hanks(e: Easel, pen_wall: Skin, shares: tuple[float, ...]) -> None:
    """Thrown over a wall, and trailing on the ground."""
    for share in shares:
        top = pen_wall.at(complex(pen_wall.width * share, pen_wall.height))
        for strand in (-1.5, 1.5, -0.5, 0.5):
            long, curl = e.about(1.6, 0.3), e.build.uniform(-0.3, 0.3) + strand * 0.25
            fall = [0.3 - 0.2j, -0.05 - 0.45j, -0.25 + long * 0.35j, 0.15 + long * 0.7j]
            lock = [top + (p + strand * 0.36) * e.unit for p in (*fall, curl + long * 1j)]
            if not e.is_sketch:
                e.pen.brush(smooth(lock), *(w * e.unit + 0.9 for w in (0.3, 0.42, 0.3, 0)))
                widths = (w * e.unit for w in (0.28, 0.38, 0.26, 0))
                e.pen.brush([p - 0.12 for p in smooth(lock)], *widths, color="paper")


def laddered_pens(e: Easel) -> None:
    """Ladders overtop the cottages, and hanks of wool hang on the pens."""
    with e.beside(0, 10, turn=e.yaw - 15):
        ladder(e, (-1.4, 0, 0), (0.2, 0, 9), 0.9)
        pole(e, (2.6, 1, 0), (0.8, 0, 8.2), 0.22)
    for right, away, x in ((-4.6, 7.0, -2.5), (4.4, 6, 0.9)):
        with e.beside(right, away):
            house(e, (5.4, 3.4, 2.3), stones, thatch)
            ladder(e, (x, -3.9, 0), (x, -0.2, 7.4), 0.95)
    with e.beside(9.4, 3, turn=e.yaw + 15):
        ladder(e, (0, 0, 0), (-2.2, 0.6, 6), 0.9)
    for right, away, radius, shares in (
        (5, -4, 3.4, (0.42,)),
        (-3.6, -6.5, 4.2, (0.33, 0.62)),
    ):
        top = broken(e, 9, 1.5, 1.5)
        _hanks(e, drum(e, radius, top, top, e.spot(right, away), 1), shares)


def _gagged_bell(e: Easel, at: Spot, size: float) -> None:
    """By its lip. A rag is knotted round the clapper."""
    with e.placed(*at, size=size):
        side = Side(e)
        side.mass("-.2,0 -.42,-.5 -.1,-.8 .35,-.65 .25,0", 0.18)
        side.mass(".2,-.5 .75,-.6 .8,-1.15 .5,-.85 .35,-1.2", 0.1, 0)
        e.line(e.flat(ring(1.95j, 0.2, 8)), 0.8)
        skin = turned(e, "1.1,0 1.02,.16 .76,.5 .62,1 .57,1.45 .4,1.72 0,1.82")
        for v in (0.2, 1.35) if e.shows(1, 3) else ():
            e.line(hoop(skin, v), 0.5)


def belled_foundries(e: Easel) -> None:
    """Bells hang in the doorways, and the newest under the founder's hoist."""
    for right, tall in ((-7.4, 9.0), (-1.8, 10), (6.6, 9.2)):
        chimney(e, e.spot(right, 9), tall, 1.3)
    street(e, (-4.4, 2.4), 5)
    with e.beside(8.2, 1):
        kiln = turned(e, "2.2,0 2,2 .9,4.4 .8,5.4", texture=stones, mouth=0.7)
        opening(e, kiln, 3.2, 0, 1.3, 1.8)
    for right, away, wide, tall in ((-7.4, -2, 3.2, 3), (-2.4, -3.5, 3.8, 3.5)):
        with e.beside(right, away, turn=90):
            gable = house(e, (3.6, wide, tall), stones, tiles, is_home=False)[2]
            opening(e, gable, wide / 2, 0, wide * 0.62, tall)
            _gagged_bell(e, (-1.8, 0, tall * 0.48), wide * 0.2)
    with e.beside(4, -6, turn=e.yaw - 18):
        e.black(e.flat(points("-1.9,.6 -1.9,4.4 1.9,4.2 1.9,.4")))
        for x in (-2, 2):
            beam(e, (x * 1.4, 0, 0), (x, 0, 2), 0.26)
            beam(e, (x, 0, 0), (x, 0, 4.3), 0.4)
        _gagged_bell(e, (0, 0, 1.7), 1.25)
        beam(e, (-2.6, 0, 4.4), (2.6, 0, 4.4), 0.5)


def _ram_vane(e: Easel, top: complex) -> None:
    vane = Side(e, top, 0.56)
    body = (
        "-2.1,0 -2.2,1 -2.05,1.7 -2.45,1.5 -2.3,2.5 -1.7,2.9 -.2,2.8 .7,3.1 1.3,3.9 2.1,4.1 "
        "2.7,3.6 3.15,2.8 2.85,2.55 2.1,2.8 1.9,1.9 1.4,1.2 1.35,0 1,0 .85,1.1 .6,0 .3,0 .3,1.05 "
        "-.9,1.1 -1.2,.8 -1,0 -1.35,0 -1.65,.9 -1.75,0"
    )
    e.shape(edge := vane.loop(body, 0), 0.9)
    if not e.is_sketch:
        with e.pen.within(edge):
            e.shade([vane.on("-3,0 -3,2 -1,1.7 1,2 2.4,2.8 3,0")], SHADE, fray=0)
            e.black(vane.on("-3,0 -3,1 -1.4,1.35 1,1.35 3,1.8 3,0"))
    horn = "2.2,3.8 1.7,4.5 .7,4.2 .6,3.1 1.5,2.7 1.9,3.3 1.4,3.5"
    e.swell(vane.on(horn, 2), *(width * vane.unit for width in (0.7, 0.6, 0.4, 0.1)))
    e.line(vane.on("-2.6,0 2.2,0"), 1.1)


def ram_vane_market(e: Easel) -> None:
    """Gabled inns and pens, about a mast with a ram for its vane."""
    e.is_stormy = True
    for right, away, turn, tall in (
        (-3.6, 11, 90, 4.2),
        (3.8, 12, 0, 3.8),
        (-7.4, 6, 85, 4.4),
        (6.6, 6, 95, 4.6),
    ):
        with e.beside(right, away, turn=turn, size=0.85):
            house(e, (4.4, 3.6, tall), timbering, tiles, 0.8)
    with e.beside(0, 1):
        steps(e, (0, 0, 0), 2.6, 2.6, 2)
    pole(e, e.spot(0, 1, 0.7), e.spot(0, 1, 8.6), 0.42, 0.6)
    with e.beside(0, 1, 8.6):
        _ram_vane(e, 0.1j)
    for right, away, wide, deep in ((-6.4, -3, 5, 4), (6, -3, 5.4, 4.4), (-0.6, -9, 5.4, 4)):
        with e.beside(right, away):
            a, b, c, d = (
                complex(p.real * wide, p.imag * deep) for p in points("-.5,.5 .5,.5 .5,-.5 -.5,-.5")
            )
            for start, end in ((a, b), (a, d), (b, c), (d, c)):
                fence(e, start, end)


def _sharpened(e: Easel, foot: complex, tip: complex) -> None:
    limb(e, e.flat([foot, tip]), *[0.26] * 6, 0.02)
    e.swell(e.flat([foot + 0.08, tip]), 0.9, 0.9, 0.2)


def _hovel(e: Easel, right: float, away: float, turn: float) -> None:
    with e.beside(right, away, turn=turn, lean=e.build.uniform(-4, 4)):
        house(e, (e.about(4), 3, 2), boards, thatch, 0.7)


def rick_among_hovels(e: Easel) -> None:
    """A thatched rick on staddles, with pikes stacked beside it."""
    tree(e, e.at(*e.spot(-6, 14)), 6.4 * e.unit)
    for right, away, turn in ((4.6, 11, 0), (-4.6, 7, 5), (7.6, 2, 90), (-7.4, -2, -5)):
        _hovel(e, right, away, turn)
    with e.beside(0, -3):
        shadow: Line = e.flat(ring(0.3j, 2.2, 12, 0.25))
        e.shade([shadow], DARK)
        for x, y in ((-1.9, -0.6), (1.9, -0.6), (-0.6, -1.9), (0.9, -1.7)):
            turned(e, ".3,0 .18,.7", e.spot(x, y))
        body = turned(e, "2.3,.8 2.7,2.2 2.85,4", texture=thatch)
        e.black(hoop(body, 3.2) + hoop(body, 2.65)[::-1])
        cap = turned(e, "3.2,4 2.1,5.7 .9,7.1 .15,7.8")
        for v in (0.5, 1.6, 2.6):
            e.line(hoop(cap, v), 0.5)
        e.lines(
            [
                cap.on([complex(u, v), complex(u, v + e.any(0.3, 0.8))])
                for v in (0, 0.6, 1.7, 2.7)
                for u in (e.any(0, cap.width) for _ in range(int(e.unit * (4 - v))))
            ]
        )
        e.black(e.flat(points("-.15,7.4 -.4,8.2 0,7.9 .4,8.2 .15,7.4")))
    with e.beside(4.8, -12):
        for x, tip in (
            (-1.3, 0.9 + 3.8j),
            (-0.7, 0.5 + 4.2j),
            (1.4, -0.9 + 3.7j),
            (0.5, -0.3 + 4j),
        ):
            foot = complex(x, abs(x) * 0.3 - 0.6)
            _sharpened(e, foot, tip)
    with e.beside(-3.6, -11):
        turned(e, ".7,0 .55,.9")
        for foot, tip in ((-2.4, 2 + 1.9j), (-2 - 0.5j, 2.6 + 1.2j)):
            _sharpened(e, foot, tip)
    bush(e, e.at(*e.spot(9.4, -3)), 1.2 * e.unit)
