"""Inns and other houses that take in travelers, mostly under turf."""

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.buildings import house, wall
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, crag, mound, plume, rock, smoke
from generator.drawing.vignettes.solids import (
    beam,
    block,
    hoop,
    pole,
    rope,
    slab,
    slack,
    turned,
)
from generator.drawing.vignettes.surfaces import (
    arched,
    boards,
    opening,
    planks,
    stones,
    thatch,
    turf,
    worn,
)
from generator.drawing.vignettes.terrain import dune


def _sod_hall(e: Easel, long: float, wide: float = 4.4, tall: float = 2.3) -> None:
    front, *_ = house(e, (long, wide, tall), stones, turf, 0.55, False)
    opening(e, front, long / 2, 0, 1.2, 1.8, 0)
    for share in (0.12, 0.3, 0.7, 0.88):
        opening(e, front, long * share, 0.8, 0.65, 0.7, 0)


def signpost_serai(e: Easel) -> None:
    """A blank square of walls, and a post that points both ways."""
    with e.beside(-3, 3, turn=e.yaw - 27):
        front, side, *_, top = block(e, (0, 0, 0), (12, 10, 3.8), worn)
        if top:
            e.shape(court := top.on(box(1.6, 2, 8.8, 6.4)))
            e.shade([court], DARK)
        for x, y in ((-5, 4), (5, 4), (-5, -4), (5, -4)):
            turned(e, [*arc(0, 1.15, 0, 70, 4), 1.6j], (x, y, 3.8))
        for skin, us in ((front, (1.2, 2.8, 9.2, 10.8)), (side, (2, 4, 6, 8))):
            for u in us:
                opening(e, skin, u, 2.2, 0.3, 0.8, 0)
        gate = block(e, (0, -5.2, 0), (4.6, 1.4, 6.4), stones)[0]
        opening(e, gate, 2.3, 0, 2.3, 4.4, 1.5)
        block(e, (0, -5.2, 6.4), (5, 1.8, 0.35))
    with e.beside(8, -7, turn=e.yaw - 12, lean=2):
        beam(e, (0, 0, 0), (0, 0, 10.4), 0.6)
        for way, z in ((1, 6.6), (-1, 8.4)):
            with e.placed(0, -0.5, z):
                arm = points("-.7,0 3.3,0 4.4,.7 3.3,1.4 -.7,1.4")
                board = slab(e, [complex(p.real * way, p.imag) for p in arm], 0.25, planks)
                e.black(board.on(ring(0.7j, 0.16, 6)))
        for u, v in ((0.9, 0), (-0.8, -0.5), (0.3, -1.2)):
            rock(e, (u, v, 0), 1.5, 1)


def paddock_inn(e: Easel) -> None:
    """Long and low, behind dry-stone pens."""
    e.horizon = 0.6
    with e.placed(turn=e.yaw - 20):
        with e.placed(0, 6):
            house(e, (14, 4, 2.8), worn, thatch, 0.65)
        for x, long in ((-9, 7), (1, 8)):
            wall(e, (x, 0, 0), [long + 1.1j, 1.1j])
            for end in (x + 0.6, x + long):
                wall(e, (end, -7, 0), [7 + 1.1j, 1.1j], 90)
        turned(e, smooth(points("1.3,0 1.6,1.3 .9,2.4 0,3")), (-5.6, -3, 0), thatch)
        for u in (-9, 1, 6.4):
            wall(e, (u, -7.3, 0), [complex(7 if u < 0 else 2.6, 1.1), 1.1j])
        for z in (0.3, 0.8, 1.3):
            beam(e, (3.6, -7.4, z), (6.4, -7.4, z), 0.18)
        for a, b in ((3.6, 3.6), (6.4, 6.4), (3.6, 6.4)):
            beam(e, (a, -7.5, 0), (b, -7.5, 1.7 if a == b else 1.3), 0.22)


def trunk_fed_inn(e: Easel) -> None:
    """A whole tree goes in at the gable door, with its roots still on."""
    e.is_alone = True
    with e.beside(-5, 4, turn=e.yaw - 48):
        front, end, _ = house(e, (15, 6, 3), planks, turf, 0.55, False)
        chimney(e, (1, 0, 5.8), 1.6, 1.2)
        for u in (2, 5.5, 9, 12.5):
            opening(e, front, u, 1.1, 0.8, 0.9, 0)
        opening(e, end, 3, 0, 3.2, 3.8, 0)
        door = e.at(7.5, 0, 1.4)
    s = Side(e, (door - e.at()).conjugate() / e.unit)
    for x in (3.6, 7.2):
        s.limb([complex(x + 1, -1 - x * 0.12), complex(x - 0.9, -1.8 - x * 0.12)], 0.8, 0.8)
    for root in (
        "9,-.6 10.6,.6 10.8,2.2 11.8,3.4",
        "10,-.8 11.6,.2 12.2,1.3 13.4,1.6",
        "10,-1 12,-1.2 12.8,-.6 13.8,-.9",
        "9.4,-1.4 11,-2.2 12,-2 13,-2.9",
        "9,-1.4 10.2,-2.6 11.2,-3.4",
    ):
        s.limb(root, 1.4, 0.6, 0.12)
    s.limb("4.4,-.2 3.9,1 3.1,2", 0.8, 0.5)
    s.limb("-.3,0 3,-.2 7,-.8 10.6,-1.1", 1.6, 1.8, 2, 2.1, 2.7)
    e.shape(s.on(ring(10.55 - 1.1j, 0.4, 8, 2.9)), 0)
    for i in range(14):
        at = complex(0.3 + i * 0.66, -i * 0.075 + (i * 0.62 % 1 - 0.45) * 1.3)
        s.stroke([at, at + 0.9 - 0.02j, at + 1.8 - 0.2j], 0.11)
    e.cast([e.spot(1, -2), e.spot(12, -6), e.spot(12, -3), e.spot(1, 1)])


def _peat_stack(e: Easel, right: float, away: float) -> None:
    with e.beside(right, away, turn=e.yaw - 25):
        for skin in block(e, (0, 0, 0), (3.2, 2.2, 1.9), stones, 0.55)[:2]:
            if skin:
                wide = skin.width
                e.shade([skin.on([0, wide, wide * 0.78 + 2j, wide * 0.22 + 2j])], DARK)


def reeking_inn(e: Easel) -> None:
    """On a crest, with stacks of peat and a roll of smoke."""
    e.is_stormy = e.is_alone = True
    mound(e, e.spot(0, 0), 27, 3.4)
    with e.beside(-1, 0, 2.7, turn=e.yaw - 20):
        _sod_hall(e, 11, 4, 2.2)
        chimney(e, (-3.6, 0, 4.1), 1.2, 1.1, False)
        top = e.at(-3.6, 0, 5.6)
    trail = points("0,.3 .9,1.2 2.6,2 5,2.2 7.8,3 10.8,1.8 13.4,2.6")
    for i, p in reversed(list(enumerate(trail))):
        at, wide = top + p.conjugate() * e.unit, (1.3 + i**0.8 * 1.05) * e.unit
        e.claim(ring(at, wide * 0.5, 4, 0.7))
        if not e.is_sketch:
            e.shape(puff := billow(e, at, wide, wide * 0.68, max(3.5, wide / 3.5)), 0.7)
            e.shade([puff], DIM, 25, 3)
            low = puff[: len(puff) // 2]
            e.shade([low + [q - wide * 0.2j for q in low[::-1]]], SHADE, -40)
            e.swell(low, 0.4, 1.4, 0.4)
    for right, away in ((-7, -1), (6.6, -1), (3, -3)):
        _peat_stack(e, right, away)


def pass_inn(e: Easel) -> None:
    """In the notch between two peaks, with the road winding up to it."""
    crag(e, "-13,0 -11.6,6 -10.4,8 -9,13 -7.4,11 -6.6,8 -4,5 -1,0", ridge=0.55)
    crag(e, "1,0 4.6,5.4 6.6,7.6 8.2,11.6 9.6,10.4 11,6 13,0", ridge=0.5)
    s = Side(e)
    saddle = s.on("-10,-.6 -7,2.6 -4,4 4,4 7,2.6 10,-.6", 2)
    e.shape(saddle, 0)
    e.line(saddle, 0.7)
    e.shade([s.on("4,3.8 7,2.4 10,-.6 6,-.4")], SHADE, -50, 2)
    with e.beside(-0.6, 0, 3.9, turn=e.yaw - 16):
        _sod_hall(e, 8.6, 3.4, 2.2)
        chimney(e, (1.6, 0, 3.8), 1.1)
    for edge in ("-1.7,3.3 2,2.2 -4,1 -1,-.6 -2.4,-1.4", "-.4,3.3 4,2.2 -1.2,.9 3,-.4 2,-1.5"):
        e.swell(s.on(edge, 2), 0.4, 0.9, 0.9, 0.3)
    for right, up in ((5.6, 1.2), (-6.2, 0.4)):
        with e.beside(right, -1, up, turn=e.yaw - 25):
            shed = house(e, (2.8, 2.2, 1.6), boards, turf, 0.5, False)[0]
            opening(e, shed, 1.4, 0, 0.9, 1.2, 0)


def ember_cloister(e: Easel) -> None:
    """Turf roofs over an arcade, and a row of smoking pots."""
    with e.placed(turn=e.yaw - 20):
        with e.placed(2.6, 3):
            walk = house(e, (10, 3.6, 3), None, turf, 0.5, False)[0]
            for u in range(5):
                opening(e, walk, 1.2 + u * 1.9, 0, 1.15, 2.2)
        with e.placed(-4.6, 1.6, turn=90):
            house(e, (7, 4.8, 3.2), stones, turf, 0.7, False)
        with e.placed(-4.6, -2.5):
            gable = points("-2.7,0 2.7,0 2.7,3.3 1,6.2 1,8.4 0,9.5 -1,8.4 -1,6.2 -2.7,3.3")
            front = slab(e, gable, 0.6, stones)
            opening(e, front, 0, 0, 1.6, 2.8)
            e.black(front.on(arched(0, 6.7, 0.9, 1.6)))
            e.black(front.on(ring(4.6j, 0.5, 10)))
        for x, y in ((1, -7), (6, -8), (10.4, -4)):
            belly = smooth(points(".5,0 1.2,.5 1.1,1.2 .7,1.5 .9,1.8"), 1)
            skin = turned(e, belly, (x, y, 0), mouth=0.8)
            e.black(hoop(skin, 0.7) + hoop(skin, 1)[::-1])
            plume(e, e.at(x, y, 2), 2.8, 1.7)
        smoke(e, e.at(3, 3, 4.8), 4.4, 0.7)


def roped_house(e: Easel) -> None:
    """Guide ropes fan out from its door, over the snow."""
    e.horizon = 0.6
    with e.beside(3, 5, turn=e.yaw + 52):
        house(e, (14, 6.4, 2), stones, turf, 0.6, False)
        chimney(e, (0, 0, 5.4), 1.4, 1)
        with e.placed(-7.3, turn=-90):
            front = slab(e, points("-3.5,0 3.5,0 3.5,1.9 0,6.1 -3.5,1.9"), 0.3, boards)
            opening(e, front, 0, 0, 2, 3, 0)
            opening(e, front, 0, 3.7, 0.7, 0.7, 0)
            for side in (-1, 1):
                beam(e, (side * 3.9, -0.2, 1.5), (-side * 0.8, -0.2, 7.1), 0.4)
        door = e.at(-7.4, 0, 1.2)
    dune(e, 8, 4, 8, 1.4)
    for right, away in ((-12, -1), (10, -3), (-11, -11), (7, -13), (-6, -18), (1.4, -19)):
        pole(e, e.spot(right, away), e.spot(right * 1.03, away, 2.4), 0.45)
        knot = e.at(*e.spot(right * 1.025, away, 1.9))
        line = slack(door + (right + 2) * 0.08 * e.unit, knot, 0.09)
        if not e.is_sketch:
            e.pen.line(line, 0.45 * e.unit, color="paper")
        rope(e, line, 0.2)
