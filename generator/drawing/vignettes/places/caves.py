"""Caves, by the rock or hill that they go into."""

import cmath

from generator.drawing.shapes import arc, points, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import crag, hollow, mound, plume, ripples, rubble
from generator.drawing.vignettes.plants import oak, pine
from generator.drawing.vignettes.solids import block, chain, pole
from generator.drawing.vignettes.surfaces import planks
from generator.drawing.vignettes.terrain import waterside


def gulping_cave(e: Easel) -> None:
    """Half under the sea, with wreckage afloat before it."""
    waterside(e, 0, -1, 11)
    crag(e, "-10,0 -8.6,3 -7,7.6 -2,9 3,8.6 6.6,6.6 7.6,3 10,0", ridge=0.84)
    hollow(e, e.flat(arc(-0.8 + 2.2j, 3.6, 215, -35, 10)))
    e.shape(e.flat(points("-5,.3 3.4,.3 3.4,-1.6 -5,-1.6")), 0)
    for x in (-3, -0.8, 1.4):
        for y in (0.4, -0.2, -0.8):
            wave = points("-1.3,0 -.4,.1 0,.45 .4,.1 1.3,0")
            e.swell(e.flat([p + complex(x + y, y) for p in wave]), 0.2, 0.9, 0.2)
    for right, away, turn in ((-5.6, -3, 20), (4.4, -4, -24), (-2, -8, -14), (2.6, -10, 30)):
        with e.beside(right, away, turn=e.yaw + turn, lean=turn / 4):
            ripples(e, e.at(0, -0.8), 4 * e.unit, 0.4 * e.unit, 1.4)
            block(e, (0, 0, 0.1), (3.8, 1.1, 0.22), planks)


def boulder_cave(e: Easel) -> None:
    """With the stone that shuts it rolled aside."""
    crag(e, "-8.6,0 -8,4 -6,6.6 -2,7.2 2,6.4 3.6,4 4.6,0", ridge=0.85)
    hollow(e, e.flat(points("-5.6,-.1 -5.4,2.6 -3.4,4.6 -1.2,3.6 -.4,-.2")))
    e.cast_flat([3, 4j], *e.spot(4.4, -4)[:2])
    Side(e, 4.4 - 1.1j, 2.9).rock("-.55,0 -1,.5 -1,1.2 -.5,1.8 .3,1.85 .9,1.4 1.05,.6 .6,0")
    for y in (-0.3, -0.9):
        e.swell(
            e.flat(smooth([-4.4 + y * 1j, -1 + (y - 0.5) * 1j, 2.6 + (y - 0.3) * 1j])),
            0.1,
            0.9,
            0.3,
        )
    rubble(e, *e.spot(-6, -3)[:2], 1.6, 4, 0.6)


def ravine_cave(e: Easel) -> None:
    """At the far end of a stony bed."""
    s = Side(e)
    s.rock("-5,2 -4.6,8 -2,9.6 2,9.2 4.6,8 5,2", 0.9)
    hollow(e, s.on("-1.7,2 -1.4,4.4 0,5.8 1.3,4.2 1.6,2"))
    e.shape(s.on("-3,2 3,2 6,-1 -6,-1"), 0)
    for flip in (-1, 1):
        for bluff in (
            "2.2,1.6 2.9,5 3,8.8 6,9.4 8,7 8,1.6",
            "4.4,-.6 5.4,3 5.6,7 8.6,7.8 10.4,4 11.4,-.6",
        ):
            Side(e, flip=flip).rock([p + e.about(0.3, 1) for p in points(bluff)], 0.5 + flip * 0.2)
    e.cast_flat([4, 1j], *e.spot(-3, 1)[:2])
    for p in points("-1.6,1.2 1.7,.9 -2.8,0 2.9,-.5 -3.6,-1.2"):
        s.moved(p, 0.6 - p.imag * 0.12).rock("-1,0 -.8,.8 0,1.2 .8,.8 1,0")
    if e.says("chain"):
        chain(e, s.on("0,2 -.8,1 1.2,0 -1.4,-1 .6,-1.8", 2), 0.55)


def banded_cave(e: Easel) -> None:
    crag(e, "-9,0 -7.6,4.4 -5,7.8 -1,9 3.4,8.2 6.6,5 8.6,0", ridge=0.88)
    mouth = smooth(points("-2.4,0 -2.3,2 -1.2,3.8 .6,3.9 1.8,2 2,0"), 1)
    bands = [e.pen.roughen(e.flat([p * (1 + i * 0.2) for p in mouth]), 0.12, 1) for i in range(6)]
    for i in range(5, 0, -1):
        e.shape(bands[i], 0.5)
        e.shade([bands[i]], DARK * (i % 2), 30, 0)
    hollow(e, e.flat(mouth))
    if e.says("hat"):
        with e.beside(-6.4, -5):
            pole(e, (0, 0, 0), (0.4, 0, 2), 0.14)
            Side(e, 0.4 + 1.9j, 0.95 - 0.3j).black("-.8,0 -.4,.15 -.3,.6 .3,.6 .4,.15 .8,0", 0)
    rubble(e, *e.spot(4.6, -3)[:2], 2, 5)


def _burrow(e: Easel, at: complex, size: float) -> None:
    """With the earth that came out of it."""
    s = Side(e, at, size)
    e.shape(s.on("-1,0 1,0 1.9,-.9 -1.7,-.9"), 0)
    for x in (-1, -0.4, 0.2, 0.6, 1):
        s.stroke([x, x * 1.3 - 0.4j, x * 1.8 - e.any(0.5, 0.9) * 1j], 0.04)
    hollow(e, s.on("-1,0 -.9,1 -.1,1.6 .8,1.1 1,0"))


def beech_bank(e: Easel) -> None:
    """Burrows between the roots of the trees on top."""
    e.is_alone, s = True, Side(e)
    e.claim(e.flat([12j]))
    for x, tall in () if e.is_sketch else ((5.6, 6.6), (-5.4, 7), (0, 7.8)):
        oak(e, s.on([x + 4j])[0], tall * e.unit, 0.95)
    crag(e, "-11,0 -8.6,2.6 -7,4.3 0,4.6 7,4.3 8.6,2.4 11,0", ridge=0.88)
    for x, size in ((-7, 1), (-2.7, 1.5), (2.6, 1.3), (7, 0.9)):
        _burrow(e, x + 0.5j, size)
    for x in (-5.4, 0, 5.6):
        for way in (-1.8, 0.2, 1.6):
            root = [
                x + 4.6j,
                x + way * 0.5 + 3.7j,
                x + way + 3.4j,
                x + way * 0.9 + (1 + abs(way)) * 1j,
            ]
            s.limb(root, 0.55, 0.3, 0.06)


def fir_hill(e: Easel) -> None:
    e.is_alone = True
    e.claim(e.flat([-11, 11, 10j]))
    for p in () if e.is_sketch else points("-2,3.6 2.4,3 -5.4,2 5.6,1.6"):
        pine(e, e.flat([p])[0], e.any(5.4, 6.2) * e.unit)
    mound(e, (0, 0, 0), 19, 5)
    hollow(e, e.flat(points("-3,0 -2.6,1.3 -.6,1.8 1.6,1.4 2.2,0")))
    crag(e, "-3.2,0 -2.8,.8 2,.9 3,0", e.spot(-0.4, 0, 1.5), 0.85)
    for p in () if e.is_sketch else points("-8.6,-.2 8.8,0 6.4,-.6"):
        pine(e, e.flat([p])[0], e.any(6, 8) * e.unit)
    rubble(e, *e.spot(-3.6, -3)[:2], 1.4, 4)


def mud_cave(e: Easel) -> None:
    """Slumped in folds, and breathing out."""
    s = Side(e)
    waterside(e, 0, -1, 10)
    for fold in (
        "-4,3 -3.6,6 -1,7.4 2.4,6.8 4,3", "-6.4,1.6 -5.4,4.8 -2,5.4 1,4.6 4.6,5.2 6,1.6",
        "-8.8,-.2 -7.4,3 -4,3.4 0,2.6 3,3.6 6.6,2.8 8.4,-.2",
    ):  # fmt: skip
        s.mass(fold, 0.9, 2)
    s.mass("-4.6,-.6 -4,3 -1.4,4.8 1.4,3.2 2.2,-.6", 0.5)
    hollow(e, s.on("-3.4,-.4 -3,2 -1.3,3.5 .5,2.2 1,-.4"))
    for x, y in ((-2.5, 2.7), (-1.5, 3.5), (-0.4, 3)):
        s.limb([complex(x, y + 0.2), complex(x, y - e.about(0.9, 0.4))], 0.4, 0.15, 0.25)
    plume(e, s.on([1 + 1.2j])[0], 7.4, 5.4)
    for p in points("-6,-1.4 3.6,-1.6 6,-1"):
        s.mass(arc(p, 0.55, 0, 180, 6), 0.2, 0)


def _coral(s: Side, forks: int) -> None:
    for turn in (-0.5, 0.45) if forks else ():
        _coral(s.moved(0.9j, cmath.rect(s.e.about(0.78), s.e.about(turn, 0.4))), forks - 1)
    s.limb([0, 1j], 0.42, 0.32)


def coral_ridge(e: Easel) -> None:
    s = Side(e)
    for p in points("-7,2 -2.6,4 3,3.6 7.6,1.4"):
        _coral(s.moved(p, cmath.rect(e.about(1.7), -p.real * 0.05)), 3)
    crag(e, "-11,0 -8.6,2.6 -5,3.4 -2.6,5 1,3.8 4,4.4 8,2.2 11,0", ridge=0.85)
    for p, size in ((-6.6 + 0.6j, 0.9), (-2.4, 1.9), (2.4 + 1.6j, 0.9), (6.4 + 0.3j, 0.8)):
        hollow(e, s.moved(p, size).on("-1,0 -.9,1 -.1,1.7 .8,1.1 1,0"))
    for p, size in ((3 - 0.9j, 1.7), (-8.6 - 0.6j, 1.3)):
        head = s.moved(p, size)
        head.mass(arc(0, 1, -5, 185, 8), 0.25, 0)
        for radius in (0.3, 0.55, 0.8):
            maze = [it * (1 + i % 2 * 0.14) for i, it in enumerate(arc(0, radius, 5, 175, 13))]
            e.line(head.on(maze, 1), 0.4)
