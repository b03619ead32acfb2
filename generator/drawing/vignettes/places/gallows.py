"""Bones that were somebody's, and a gallows that is made of bones."""

from generator.drawing.shapes import arc, points
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.solids import block, rope, strap
from generator.drawing.vignettes.surfaces import boards


def _wing(s: Side) -> None:
    """From the shoulder: the arm, and the quills that are left on it."""
    roots = spaced(points(".6,2 -.4,4.6 1.6,7.4 5,9"), 11)
    tips = spaced(points("4.6,1 8.4,3 10.4,6 11.6,9.8"), 11)
    for i, (a, b) in enumerate(zip(roots, tips, strict=True)):
        way = (b - a) * (0.55 if i in (3, 7) else s.e.about(1, 0.06))
        vane = [a + way * p for p in (0, 0.4 + 0.04j, 0.85 + 0.05j, 1.05, 0.8 - 0.06j, 0.4 - 0.04j)]
        s.mass(vane, 0.2, 0)
        s.stroke([a, a + way * 0.9], 0.06)
    s.leg("0,0 1,2.2 -.5,4.8 1.7,7.6 5.2,9.1", 0.6)


def fallen_angel(e: Easel) -> None:
    """Only its back and wings stand out of the earth that it has plowed up."""
    s, e.is_alone, e.horizon = Side(e), True, 0.6
    furrow = s.on("-6,1.6 4,3 18,6.4 18.6,6.2 12,2.6 5,-.8 -6,-.8")
    e.shape(furrow, 0)
    e.shade([furrow], DARK, 15, 1.5)
    e.black(e.pen.roughen(s.on("0,2.3 4,3 18,6.4 9,3.3 2,.8"), 0.05, 2))
    for edge in ("4,3 18,6.4", "4,-1.2 12,2.4 18.6,6"):
        for i, p in enumerate(spaced(points(edge), 15)[::-1]):
            s.moved(p, e.about(0.25 + i * 0.045, 0.35)).rock("-1,0 -.6,.8 .3,1 1,0")
    _wing(Side(e, 3.4 + 2.4j, 0.62 - 0.2j, -1))
    s.chest("-4.4,2.7 -2,3.4 1.6,2.6", "-4.4,-.2 -2,-.5 1.6,0", 7, 0.46, 0.6)
    s.spine("-5.8,1.6 -3,3.4 0,3.1 4.6,1.2", 12, 0.5, 0.6, 0.4)
    _wing(s.moved(-2.6 + 3j, 0.82 + 0.1j))
    s.mass("-8.8,0 -8.8,1.8 -7.2,2.7 -5.6,1.9 -5.4,0", 0.5)
    s.stroke("-7.4,2.5 -7,2 -7.4,1.6 -7,1.1", 0.08)
    for p in points("-10,.2 -8.6,-.2 -11.4,-.3 -7,-.4 -5.4,-.7 -9.8,-.8 -3,-1 -.8,-1.1 1.6,-1.1"):
        s.moved(p, e.about(1, 0.25)).rock("-1.2,0 -.7,.9 .3,1.1 1.2,0")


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
