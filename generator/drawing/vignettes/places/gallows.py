"""A gallows that is made of bones."""

from generator.drawing.shapes import arc
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.solids import block, rope, strap
from generator.drawing.vignettes.surfaces import boards


def hanged_door(e: Easel) -> None:
    """From a gallows of whalebone."""
    s = Side(e)
    for flip in (1, -1):
        e.cast_flat([0.8, 9j], *e.spot(4.4 * flip)[:2])
        Side(e, flip=flip).limb("4.4,0 5.2,4 4.6,8.6 2.8,12", 1.3, 1, 0.8, 0.3)
        rubble(e, *e.spot(4.4 * flip, -1)[:2], 1.2, 4, 1.2)
    s.leg("-5.4,10.2 5.4,10.4", 0.6)
    for x in (-3.9, 3.9):
        for way in (0.5 + 0.6j, 0.5 - 0.6j):
            rope(e, s.on([x + 10.3j - way, x + 10.3j + way]), 0.18)
    bar = s.on([10.5j])[0]
    with e.placed(z=9, lean=-9, turn=8):
        for x in (-1.2, 1.2):
            rope(e, [e.at(x), bar + x * 0.8 * e.unit], 0.16)
        if door := block(e, (0, 0, -6.4), (3.6, 0.3, 6.4), boards)[0]:
            for v in (1.1, 5.3):
                strap(e, door, v * 1j, 2.7 + v * 1j, 0.4)
            e.line(door.on(arc(2.9 + 3j, 0.36, 0, 360)), 1)
