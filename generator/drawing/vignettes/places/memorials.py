"""Cairns, pillars and carvings that are each the only one of their kind."""

import cmath

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.buildings import steps
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import heap
from generator.drawing.vignettes.modeling import Side, rounded
from generator.drawing.vignettes.nature import fire, rubble
from generator.drawing.vignettes.plants import ivy
from generator.drawing.vignettes.props import bowl
from generator.drawing.vignettes.solids import beam, rope, turned
from generator.drawing.vignettes.surfaces import opening, stones, tiles, worn
from generator.drawing.vignettes.terrain import waterside


def _headland(e: Easel, tall: float) -> None:
    """A cliff over the sea, with room on top."""
    s = Side(e)
    waterside(e, 0, 0, 10)
    for outline, ridge in (
        ("-12,0 -10.6,.6 -8,.95 -4,1.1 3,1.1 5.6,1.02 4.8,.6 5.8,0", 0.72),
        ("-8,-.1 -6.8,.5 -4.6,.62 -3,-.12", 0.55),
        ("7,-.05 7.4,.4 8.4,.5 9.4,-.05", 0.5),
    ):
        s.rock([complex(p.real, p.imag * tall) for p in points(outline)], ridge)


def sleeved_cairn(e: Easel) -> None:
    """On a cliff, with knitted sleeves blowing from it."""
    _headland(e, 5)
    with e.placed(z=5.2):
        heap(e, 3.3, 9.4)
        for root in points(".6,8.9 1.5,7.2 2.2,5.3 2.7,3.4 -1.4,7 -2.5,4 0,4.8"):
            droop = e.about(-0.25 if root.real > 0.5 else -1.6 + root.real * 0.25, 0.15)
            s = Side(e, root, cmath.rect(e.about(1.1, 0.25), droop))
            edge = s.mass("0,.15 .9,.6 2,.2 3,.6 3.8,.55 3.9,-.05 3,-.1 2,-.75 .9,-.4 0,-.15", 0.2)
            if not e.is_sketch:
                with e.pen.within(edge):
                    for x in (1.1, 1.9, 2.7):
                        s.black([x + p for p in points("0,1 .36,1 .36,-1 0,-1")], 0)
                    e.lines([s.on([3.3 + y * 1j, 4 + y * 1j]) for y in (0.1, 0.25, 0.4)])
            s.hole(0, 0.22)


def _saddle(s: Side) -> None:
    s.mass("-1.7,.6 1.6,.6 1.7,-.6 -1.7,-.6", 0.3)
    s.mass("-.9,.6 1.1,.6 1.1,-.9 -.7,-.9", 0.3)
    s.mass("-1.7,1.4 -1.2,1.35 -.6,.7 .6,.65 1,1.1 .9,1.5 1.5,1.5 1.4,.3 0,0 -1.3,.3", 0.25)
    s.e.swell(s.on(".1,.3 .1,-.9"), s.unit * 0.22, s.unit * 0.2)
    s.e.line(s.on(".1,-.8 -.2,-1.05 -.25,-1.5 .45,-1.5 .4,-1.05 .1,-.8"), 0.9)


def saddle_cairn(e: Easel) -> None:
    s = Side(e)
    e.cast_flat([6, 6j], 0, 0)
    s.limb("0,6 .2,12", 0.32, 0.22)
    glass = s.moved(0.2 + 11.4j, 1 - 0.2j)
    glass.black("-1,-1.3 1,-1.3 1,1.3 -1,1.3", 0)
    e.shape(glass.on("-.75,-1.05 .7,-1 .7,1.05 -.75,1.05"), 0)
    e.shade([glass.on("-.75,-1 .7,.6 .7,-.2 0,-1")], SHADE, 40)
    for p in arc(0, 1, -30, 30, 2) + arc(0, 1, 150, 210, 2):
        glass.stroke([p * 1.6, p * e.about(3.2, 0.2)], 0.08)
    s.black("-6.4,0 -4.4,4 -1,7.4 1,7.4 4.4,4 6.4,0")
    for row, count in ((3, 2), (2, 3), (1, 4), (0, 5)):
        for i in range(count):
            x = (i - (count - 1) / 2) * 2.8 + e.build.uniform(-0.4, 0.4)
            tilt = e.build.uniform(-0.45, 0.45) - x * 0.1
            at = complex(x, e.about(0.8, 0.6) + row * 1.9)
            _saddle(s.moved(at, cmath.rect(e.about(1.05), tilt)))
    e.cast_flat([2.4, 2j], *e.spot(10, -3)[:2])
    _saddle(s.moved(9.8 + 1j, 1.45 - 0.1j))


def ram_pillar(e: Easel) -> None:
    """Stuck with the beaks of ships. Whoever stands on top is too high up to make out."""
    with e.placed(size=0.8):
        _headland(e, 3.4)
    z = steps(e, (0, 0, 2.7), 5, 5, 2)
    turned(e, "1.9,0 1.9,.6 1.45,1 1.25,10 1.8,10.6 1.8,11", (0, 0, z), stones)
    for up, flip in ((5.8, 1), (7.4, -1), (9.6, 1), (11.2, -1)):
        s = Side(e, 0.8 + up * 1j, complex(e.about(1.05, 0.08), 0.06), flip)
        s.rib("2,.4 3,1.2 3.3,2.2 2.5,2.3", 0.7, 0.4, 0.25)
        hull = s.mass("0,-.9 2.6,-.8 2.5,.2 3,1.1 1.6,.75 0,.7", 0.5, 0)
        e.shade([hull], DIM, 8)
        s.black("2.2,-.95 4.8,-.5 3.2,-.05 2.2,.1", 0)
    Side(e, (z + 10.6) * 1j).black(
        "-.35,0 -.25,.7 -.45,.7 -.3,1.5 -.12,1.6 -.15,1.85 -.4,1.9 0,2.15 .4,1.9 .15,1.85 .12,1.6 "
        "1,1.6 1,1.45 .3,1.3 .35,.7 .25,0 .08,0 0,.6 -.12,0",
        0,
    )


def _skull(s: Side) -> None:
    """Jawless, and turned a little to the left."""
    s.mass("-.8,0 -.8,.5 -1.15,.7 -1.1,1.7 -.4,2.3 .8,2.2 1.4,1.4 1.1,.5 .3,.4 .2,0", 0.55)
    s.black("-1,1.4 -.5,1.25 -.55,.8 -.95,.85")
    s.black("-.2,1.25 .5,1.45 .5,.8 -.1,.8")
    s.black("-.38,.9 -.55,.45 -.2,.45", 0)
    s.e.lines([s.on([x, x + 0.3j]) for x in (-0.55, -0.3, -0.05)], 0.4)


def skull_well(e: Easel) -> None:
    s = Side(e)
    turned(e, "4.7,0 4.5,3.4", texture=stones)
    turned(e, "4.9,0 4.9,.6", (0, 0, 3.4), worn, 0.8)
    for side in (-1, 1):
        beam(e, e.spot(side * 4, 2, 4), e.spot(side * 3.9, 2, 8.6), 0.7)
    s.limb("-4.6,8.1 4.8,7.9", 0.8, 0.8)
    e.line(s.on("4.8,7.9 5.6,7.9 5.6,6.7 6.5,6.7"), 1)
    for x in (-0.4, 0, 0.4):
        rope(e, s.on([x + 8.5j, x + 0.15 + 7.5j]), 0.25)
    rope(e, s.on(".8,8.4 1.1,4.2"), 0.2)
    for at, by in ((-3.1 + 3j, 0.85 + 0.1j), (2.6 + 2.9j, 0.85 - 0.12j), (2.7j - 0.4, 0.9)):
        _skull(s.moved(at, by))
    for a, b in ((-4.4, -4.2 + 2.6j), (-2.6 - 0.8j, -2 + 1.4j), (3.4 - 0.6j, 4.3 + 2j)):
        ivy(e, s.on([a])[0], s.on([b])[0], 1.1)
    rubble(e, 5.4, 1, 1.2, 3)


def idol(e: Easel) -> None:
    """A squat face, hewn from one trunk, with fat running from its mouth."""
    s = Side(e)
    e.cast_flat([4, 10j], 0, 0)
    for x in (-3.9, 3.9):
        s.mass([x + p for p in points("-.7,5.4 -.8,8 .8,8 .7,5.4")], 0.5)
    trunk = s.mass(
        "-4.4,0 -3.6,1.4 -3.5,4 -3.8,8 -3.3,10.4 -2,10.2 -1.5,10.9 .3,10.5 .6,9.8 1,10.7 3.2,10.2 "
        "3.8,8 3.5,4 3.7,1.4 4.6,0 2,-.6 -2,-.6",
        1.6,
        0,
    )
    if not e.is_sketch:
        with e.pen.within(trunk):
            for _ in range(int(e.unit * 7)):
                p = complex(e.any(-3.8, 3.8), e.any(-1, 10))
                e.lines([s.on([p, p + e.any(-0.1, 0.1) + 0.8j, p + e.any(1.2, 2.4) * 1j])], 0.3)
    for split in (".6,10 .4,9.2 .6,8.4", "-2.6,-.4 -2.4,1 -2.7,2.6", "-2,10.2 -2.2,9.4 -2,8.6"):
        s.stroke(split, 0.22)
    for flip in (1, -1):
        half = Side(e, flip=flip)
        half.black(".4,7.9 3,8 2.7,6.7 1.6,6.3 .6,6.6", 0)
        half.mass("1,7 1.7,7.3 2.4,7.05 1.7,6.8", 0, 0)
        half.stroke("1.3,5.8 2.6,5.2 3,3.6", 0.18)
    s.black(".5,7.4 1.6,5 .9,4.6 -1,4.8", 0)
    s.mass("-3.3,8.7 0,8.4 3.2,8.7 3.2,7.8 .4,7.6 .9,5.1 -1.2,5.1 -.6,7.6 -3.3,7.8", 0.35, 0)
    s.mass(
        "-2.7,3.6 -2,4.7 1.8,4.7 2.5,3.6 1.8,2.2 1.6,.9 1.1,.9 1,1.9 .4,1.8 .3,0 -.4,0 -.4,1.8 "
        "-1,1.9 -1.1,.7 -1.7,.7 -1.8,2.2",
        0.2,
    )
    s.black("-2.2,3.5 -1.5,4.2 1.3,4.2 2,3.5 1.2,2.6 -1.4,2.6")
    for right, away, size in ((-5.6, -2, 0.9), (2.4, -5, 0.8), (5.8, -3, 1.1)):
        bowl(e, e.spot(right, away), size)


def _dead_reeds(e: Easel, start: float, end: float) -> None:
    for p in arc(0, 1, start, end, 26):
        foot = complex(p.real * 9.4, p.imag * 2) * e.about(1, 0.1)
        for _ in range(2):
            knee = foot + complex(e.build.uniform(-0.5, 0.5), e.about(1.4, 0.4))
            tip = knee + complex(e.build.uniform(-0.9, 0.9), e.build.uniform(-0.9, 0.3))
            e.line(e.flat([foot, knee, tip]), 0.5)


def salt_pillar(e: Easel) -> None:
    """Weathered into something like a woman in a shawl."""
    s, e.is_alone = Side(e), True
    e.shape(s.on(ring(0, 9.6, 18, 0.22)), 0)
    _dead_reeds(e, 0, 180)
    e.cast_flat([2.6, 10j], 0, 0)
    s.rock(
        "-2.9,0 -2,1.6 -1.7,4.6 -1.2,6.4 -1.8,7.8 -1.5,9 -.7,9.6 -1.1,10.6 -.7,11.7 .3,11.9 1,11 "
        "1,9.8 1.7,8.8 1.7,7 1.3,6 2,3.6 2.2,1.4 3.2,0"
    )
    for fold in (
        "-.6,9.5 0,8 1.2,7",
        "-1.5,7.4 -.4,6.6 1,6.6",
        "-.6,6 -.9,3 -1.4,.4",
        "-.5,11 -.2,10.3 -.5,9.7",
    ):
        s.stroke(fold, 0.12)
    rubble(e, 0, -1, 3, 5, 0.8)
    _dead_reeds(e, 180, 360)


_CAMEL = (
    "-3,0 -2.4,2 -2.7,4 -3.8,4.6 -4.3,6.6 -5.5,6.6 -5.5,7.4 -4,8.1 -3.3,7.5 -2.9,5.9 -2,5.8 "
    "-1,7.5 .2,7.9 1.4,6.6 2.7,5.6 3,3.8 2.6,2 3.3,0 1.5,0 1.6,2 1.1,3.5 "
    "-.2,3.2 -1.2,3.5 -1.4,2 -1.2,0"
)
_HOODED = "-1.6,0 -1,2.2 -1.4,2.6 -1.2,3.9 -.6,4.3 -.6,5.1 .1,5.9 .6,5.1 .6,4.3 1.3,3.8 1.2,2 1.8,0"


def salt_caravan(e: Easel) -> None:
    """Pillars in single file, like camels and their drivers."""
    for i in range(8, -1, -1):
        size = 0.72**i
        with e.beside(25 * (1 - size) - 8, 13 * (1 - size), size=size):
            e.cast_flat([3, 5j], 0, 0)
            s = Side(e)
            edge = s.on([p + e.about(0.15, 1) for p in points(_CAMEL)])
            rounded(e, e.pen.roughen(edge, 0.14, 1 + e.shows(1, 4)), e.unit * 0.9)
            for bed in ("-2.4,4.6 0,4.9 2.8,4.5", "-1.4,6.4 0,6.2 1.4,6.4", "-2.4,2 -1.4,1.8"):
                s.stroke(bed if e.shows(1, 2) else "0,5 .4,5")
            if i % 2 == 0:
                s.moved(-5.4 - 0.7j, 0.9).rock(_HOODED)


def _stone_man(e: Easel) -> None:
    s = Side(e, by=cmath.rect(1, e.build.uniform(-0.06, 0.06)))
    e.cast_flat([1.8, 6j], 0, 0)
    for outline in (
        *("-1.7,0 -1.5,2.8 -.5,2.9 -.4,0", ".4,0 .4,2.9 1.4,2.8 1.7,0"),
        *("-1.8,2.7 -1.7,3.6 1.6,3.7 1.8,2.7", "-1.3,3.6 -1.2,4.9 1.2,5 1.4,3.6"),
        *("-2.8,4.9 -2.6,5.6 0,5.9 2.6,5.6 2.8,5", "-.7,5.7 -.8,6.8 0,7.3 .8,6.8 .7,5.7"),
    ):
        s.rock([p + complex(e.about(0.2, 1), e.about(0.1, 1)) for p in points(outline)])


def stone_men(e: Easel) -> None:
    """Two lines of piled figures, closing in on a brink."""
    for i in range(7, -1, -1):
        for right, size in ((13, 0.68**i * 0.8), (-13, 0.68**i)):
            with e.beside(
                right * size + 2 * (1 - size) + right / 20, 14 * (1 - size), size=size * 1.3
            ):
                _stone_man(e)


def pass_lamp(e: Easel) -> None:
    """A lamp tower between crags, among shapes that the frost has covered."""
    s = Side(e)
    s.rock("-13,1 -11.6,6 -9.6,9.4 -7.6,7 -6,3.6 -3,1")
    s.rock("3,1 6.6,4 8.4,7.6 10,8.2 11.6,4.6 13,1")
    opening(e, turned(e, "2.5,0 1.9,8", texture=stones), 3, 0, 1.3, 2.4)
    turned(e, "2,0 2.5,.6", (0, 0, 8))
    s.black("-1.6,8.1 -1.6,10.8 1.6,10.8 1.6,8.1", 0)
    fire(e, (0, 0, 8.4), 2.1, 2.3)
    for x in (-1.6, 1.6):
        s.limb([x + 8.1j, x + 10.8j], 0.45, 0.45)
    turned(e, "2.5,0 1,1.1 0,2.2", (0, 0, 11), tiles)
    for p in arc(0, 1, -14, 14, 2) + arc(0, 1, 166, 194, 2):
        s.stroke([9.6j + p * 2.8, 9.6j + p * e.about(5.4)])
    for p in points("-4,.2 4.4,0 -9.4,-.6 9.6,-.8 -6.6,-1.4 7,-1.8 -3,-2.6 3.2,-2.8"):
        e.cast_flat([0.7, 3j], *e.spot(p.real, p.imag / e.sin)[:2])
        one = s.moved(p, cmath.rect(e.about(0.55 - p.imag * 0.06), p.real * 0.012))
        one.mass(_HOODED, 0.8, 0)
        for x in (-1.3, 1.25):
            one.rib([x + 3.4j, x * 1.15 + 1.4j], 0.5, 0.05)
        one.stroke("-.9,3.6 -.1,2.6 -.3,.2", 0.2)
