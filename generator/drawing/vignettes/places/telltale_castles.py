"""Castles that are told apart by what stands on their walls or lies before them."""

from generator.drawing.shapes import arc, box, points, ring
from generator.drawing.vignettes.buildings import crenels, flag, keep, tower, wall
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, smoke
from generator.drawing.vignettes.props import bowl
from generator.drawing.vignettes.solids import block, turned
from generator.drawing.vignettes.surfaces import Skin, arched, opening, seams, stones, thatch


def _curtain(e: Easel, half: float, tall: float, gate: float = 2.2) -> Skin:
    skin = wall(e, (-half, 0, 0), crenels(half * 2, tall))
    if gate:
        opening(e, skin, half, 0, gate, gate * 1.35)
    return skin


def nursery_tower(e: Easel) -> None:
    """One great barred window is high in the keep."""
    with e.placed(turn=e.yaw - 18):
        tower(e, (-7, 0.6, 0), 1.4, 5)
        front, side, *_ = block(e, (0, 3.6, 0), (6, 5, 12.6), stones)
        opening(e, side, 2.5, 7, 0.4, 1.4)
        for x, y, turn, wide in ((-3.3, 5.8, 0, 6.6), (3.3, 1, 90, 5.4), (-3.3, 0.6, 0, 6.6)):
            wall(e, (x, y, 12.4), crenels(wide, 1.6), turn)
        flag(e, (0, 3.6, 14), 2.4)
        if front:
            e.shape(front.on(arched(3, 7, 4.4, 5.1)), 0.7)
            e.black(front.on(arched(3, 7.4, 3.4, 4.2)))
            bars = [[u + 7.2j, u + 11.6j] for u in (1.95, 2.65, 3.35, 4.05)]
            for bar in [*bars, [1.2 + 9j, 4.8 + 9j]] if not e.is_sketch else ():
                e.pen.line(front.on(bar), e.unit * 0.2, color="paper")
            e.shape(front.on(box(0.6, 6.8, 4.8, 0.5)), 0.8)
        _curtain(e, 7, 4, 1.8)
        tower(e, (7, 0, 0), 1.4, 5)


def _pavilion(e: Easel, right: float, away: float, size: float) -> None:
    with e.beside(right, away, size=size):
        skin = turned(e, "2.5,0 2.3,2.4", texture=seams)
        Side(e).black("-1.2,-.55 -.4,1.6 .3,-.6", 0)
        turned(e, "2.7,0 1,1.1 0,2.6", (0, 0, 2.4), seams)
        for u in range(9):
            e.black(skin.on(arc((u + 0.5) * skin.width / 9 + 2.3j, 0.42, 180, 360, 5)))
        flag(e, (0, 0, 4.8), 1.3)


def stabled_castle(e: Easel) -> None:
    """A horseshoe is over the gate and hay in the windows, and the court is in tents."""
    e.is_alone = True
    with e.placed(turn=e.yaw - 12):
        keep(e, (0, 4.4, 0), 4.6, 9.6)
        skin = _curtain(e, 6, 7, 2.6)
        shoe = arc(6 + 5.1j, 1.15, 125, 415, 12) + arc(6 + 5.1j, 0.62, 415, 125, 12)
        e.shape(skin.on(ring(6 + 5.1j, 1.4, 10)), 0)
        e.black(skin.on(shoe))
        e.shape(skin.on(box(4.7, 0, 2.6, 1.6)), 0.7)
        e.lines([skin.on([4.7, 7.3 + 1.6j]), skin.on([7.3, 4.7 + 1.6j])], 0.8)
        for u in (2.9, 9.1):
            opening(e, skin, u, 4, 1, 1.6)
            e.shape(skin.on([u - 0.5 + 4.5j, u + 0.5 + 4.5j, u + 0.8 + 3j, u - 0.8 + 3j]), 0)
            e.lines(
                [
                    skin.on([u + k * 0.1 + 4.6j, u + k * 0.2 + e.any(2.6, 3.3) * 1j])
                    for k in range(-4, 5)
                ]
            )
        for x in (-6, 6):
            tower(e, (x, 0, 0), 1.5, 8)
    turned(e, "1.2,0 1.3,.9 .8,1.8 0,2.2", e.spot(3, -3), thatch)
    for right, away, size in ((-11.4, -2, 0.9), (11.6, -2, 0.9), (-6.6, -10, 1.1), (7.4, -10, 1.1)):
        _pavilion(e, right, away, size)


def milk_stone_castle(e: Easel) -> None:
    """A white stream runs from one dark stone, down to a bowl."""
    with e.placed(turn=e.yaw - 14):
        tower(e, (1, 5, 0), 1.8, 10.6)
        tower(e, (-6, 0.4, 0), 1.4, 8.6)
        skin = _curtain(e, 6, 8, 0)
        tower(e, (6, 0, 0), 1.4, 8.6)
        e.shade([skin.on(points("3.4,0 3.2,3 4,5 8,5 8.8,3 8.6,0"))], DARK, fray=3)
        e.shape(skin.on(box(4.2, 2.8, 3.6, 2.1, 0.2)), 0.8)
        e.black(skin.on(box(4.4, 3, 3.2, 1.7, 0.2)))
    s = Side(e)
    s.gloom("-5,-.6 -3,-.1 3,-.4 6,-1.4 4,-3 -2,-3 -5.6,-2")
    milk = (
        "-1.1,3.7 1.1,3.7 1.1,2.2 .8,2 .7,2.9 .4,2.6 .45,0 1.4,-.6 4.6,-1.2 3.8,-2.3 1,-2.2 "
        "-1.6,-2.7 -4.6,-1.8 -3.4,-.8 -.5,-.4 -.3,2.4 -.6,2.8 -.65,1.3 -1.05,1.4"
    )
    s.mass(milk, 0)
    for radius in (1, 1.9):
        e.line(s.on([complex(p.real, p.imag * 0.35 - 0.9) for p in arc(0, radius, 170, 370)]), 0.4)
    for right, away in ((-6, -8), (6.4, -9)):
        bowl(e, e.spot(right, away), 1)


def fire_wall_fortress(e: Easel) -> None:
    """A row of great fires stands along the battlements."""
    e.is_alone = True
    with e.placed(turn=e.yaw - 16):
        tower(e, (-10.4, 0.4, 0), 1.3, 4.8, is_roofed=False)
        for x in (-7, -3.5, 0, 3.5, 7):
            smoke(e, e.at(x, 0.6, 6.6), 4, 0.7)
            fire(e, (x, 0.6, 3.2), 2.3, 4)
        _curtain(e, 10, 3.4, 1.6)
        tower(e, (10.4, 0, 0), 1.3, 4.8, is_roofed=False)
