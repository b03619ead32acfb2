"""Bones that were somebody's, and gibbets that are unlike the usual one."""

from generator.drawing.shapes import arc, points
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import mound, rubble
from generator.drawing.vignettes.props import crow
from generator.drawing.vignettes.solids import beam, block, rope, strap
from generator.drawing.vignettes.surfaces import boards


def _skull(s: Side) -> None:
    """Side on and facing right, by the top of its neck."""
    s.mass("-.1,.4 .2,-.25 1.1,-.45 1.15,-.1 .5,.1 .4,.5", 0.1, 0)
    s.mass("-.2,.3 -1,.8 -1,1.8 0,2.3 1.1,1.9 1.25,1 1.3,0 .5,.1 .4,.4", 0.35)
    s.hole(0.65 + 1.05j, 0.34)
    s.black("1.2,.8 1.25,.4 .95,.45", 0)


def _hanged(s: Side) -> None:
    """By the neck, and kicking out to the right."""
    for bones in ("0,-3.4 -.3,-5 -1.4,-6.2 -1,-6.7", "-.6,-.6 -1.7,-1.6 -1.5,-3"):
        _bones(s, bones)
    s.rib("0,0 -.1,-2 .1,-3.2", 0.26, 0.26)
    s.black("-.7,-.5 .8,-.5 1,-1.8 .6,-2.3 -.8,-2.1")
    for z, half in ((-0.6, 0.7), (-1.15, 0.9), (-1.7, 0.95), (-2.2, 0.8)):
        s.rib([complex(-half, z - 0.15), complex(0, z + 0.2), complex(half, z - 0.2)], 0.26, 0.26)
    s.mass("-.8,-2.8 0,-3.1 .8,-2.8 .6,-3.7 -.4,-3.7", 0.15)
    for bones in (".4,-3.5 2,-3.7 3.3,-4.6 3.7,-4", ".7,-.6 1.7,-1.5 2.5,-.6"):
        _bones(s, bones)
    _skull(s.moved(0.1j, 0.7 - 0.15j))


def _bones(s: Side, joints: str) -> None:
    line = points(joints)
    for i in range(1, len(line)):
        s.rib(line[i - 1 : i + 1], 0.42, 0.2, 0.38)


def double_gibbet(e: Easel) -> None:
    """Its tenants have not made up their quarrel."""
    mound(e, (0, 0, 0), 16, 1.4)
    e.is_alone = True
    with e.placed(z=1, turn=e.yaw - 14):
        for side in (-1, 1):
            beam(e, (side * 0.1, 0, 8.6), (side * 2.2, 0, 10.8), 0.4)
        beam(e, (0, 0, 0), (0, 0, 11.8), 0.7)
        beam(e, (-5.6, 0, 11), (5.6, 0, 11), 0.65)
        crow(e, (1.4, 0, 11.3), 1.2)
    for flip, z in ((1, 8.6), (-1, 8.1)):
        s = Side(e, complex(-4.4, z), 0.95 + 0.08j, flip)
        rope(e, Side(e, flip=flip).on([-4.8 + 11.4j, complex(-4.5, z)]), 0.14)
        _hanged(s)
    rubble(e, 0, -1.6, 1.8, 5)


def _wing(s: Side, is_far: bool) -> None:
    """From the shoulder: the arm, and the quills that are left on it."""
    roots = spaced(points(".6,2 -.4,4.6 1.6,7.4 5,9"), 11)
    tips = spaced(points("4.6,1 8.4,3 10.4,6 11.6,9.8"), 11)
    for i, (a, b) in enumerate(zip(roots, tips, strict=True)):
        way = (b - a) * (0.55 if i in (3, 7) else s.e.about(1, 0.06))
        vane = [a + way * p for p in (0, 0.4 + 0.04j, 0.85 + 0.05j, 1.05, 0.8 - 0.06j, 0.4 - 0.04j)]
        s.e.shade([s.mass(vane, 0.2, 0)], SHADE * is_far, -30)
        s.stroke([a, a + way * 0.9], 0.06)
    s.leg("0,0 1,2.2 -.5,4.8 1.7,7.6 5.2,9.1", 0.6, is_far)


def fallen_angel(e: Easel) -> None:
    """Face down, where its furrow ends."""
    s, e.is_alone, e.horizon = Side(e), True, 0.55
    e.cast_flat([10, 3j], 0, 0)
    for edge in ("9,3 13,3.8 17,5", "13.4,.4 15.6,2.4 18,4.8"):
        for i, p in enumerate(spaced(points(edge), 6)[::-1]):
            s.moved(p, 0.45 + i * 0.1).rock("-1,0 -.6,.8 .3,1 1,0")
    e.shade([s.on("11,2.4 17.4,4.8 14,2")], SHADE, 20, 2)
    _wing(Side(e, 3.6 + 2.6j, 0.72 + 0.1j, -1), True)
    s.leg("4,1.6 7.6,1.2 10.6,2", 0.5, True)
    s.chest("-4.4,2.9 -2,3.5 1,2.8", "-4.4,.2 -2,-.2 1,.5", 6, 0.46, 0.6)
    s.spine("-5.8,2.2 -3,3.5 0,3.1 3.6,1.8", 12, 0.5, 0.6, 0.5)
    s.mass("2.8,2.6 4.4,2.8 5.2,1.4 4.6,.2 3.4,.8", 0.4)
    s.hole(4.3 + 1.2j, 0.3)
    s.leg("4.4,.9 8,-.4 11.6,.2 12.4,-.7", 0.58)
    _wing(s.moved(-2.6 + 3j, 0.95), False)
    _skull(Side(e, 5.9 + 1.5j, 1.35 - 1j, -1))
    s.leg("-4,2.2 -5,-.9 -8.4,-1.4", 0.46)
    s.mass("-10.8,-.2 -9.4,.1 -8.9,-1.3 -10.4,-1.7", 0.1, 0)
    s.hole(-10 - 0.7j, 0.22)
    for z in (-0.9, -1.3, -1.7):
        s.rib([-8.3 - 1.4j, complex(-9, z + 0.1), complex(-9.7, z - 0.2)], 0.36, 0.3)
    rubble(e, *e.spot(-11, 2)[:2], 1.2, 4, 1.4)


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
