"""The bones of particular beasts, and what has been made of them."""

from itertools import pairwise

from generator.drawing.shapes import Line, points, smooth
from generator.drawing.vignettes.buildings import crenels, flag
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, rounded, spaced
from generator.drawing.vignettes.nature import mound, rubble, smoke
from generator.drawing.vignettes.plants import reeds, tree
from generator.drawing.vignettes.props import barrel, creel
from generator.drawing.vignettes.solids import block, limb, slab
from generator.drawing.vignettes.surfaces import boards, opening, planks


def _tusked_skull(s: Side, tusk: str) -> None:
    """Facing left, by the top of its neck."""
    s.rib([p + 0.2 + 0.6j + p.real * -0.13 for p in points(tusk)], 0.7, 0.65, 0.45, 0.08)
    s.mass("-.3,-.4 -.2,-2.2 -1,-3 -2.8,-3.3 -2.2,-2.3 -1.3,-1.6", 0.4)
    s.rib(tusk, 0.85, 0.8, 0.55, 0.08)
    s.mass(
        ".3,-.8 .4,1.2 -.6,2.7 -2.2,2.5 -3,.9 -3.1,-.3 -3.7,-1.4 -4.2,-2.8 "
        "-3,-3.2 -2.3,-1.7 -1,-1.4",
        0.65,
    )
    s.hole(-2.05 - 0.15j, 0.5, 1.15)
    s.black("-3,1 -2.6,.8 -2.85,-.2 -3.2,-.4")
    s.e.shade([s.loop("-1.4,.1 -.7,1.2 -.1,0 -.6,-.7 -1.4,-.7")], SHADE, 80)
    s.stroke("-2.8,-.8 -1.6,-1.1 -.2,-.7")
    s.stroke("-1.2,2.5 -1.5,1.9 -1.1,1.6 -1.4,1.1", 0.06)


def _foot(s: Side, x: float) -> None:
    for toe in (0.6, -0.7, -0.05):
        s.mass([x + p for p in (0.9j - 0.35, 0.9j + 0.35, toe + 0.35, toe - 0.4)], 0.2)


def _elephant(s: Side, is_kneeling: bool = False) -> None:
    """Facing left."""
    body = s.moved(-1.5j, 0.98 + 0.2j) if is_kneeling else s
    if is_kneeling:
        s.leg("3.6,7.2 2,3.8 3.4,.6", 0.6, True)
    else:
        s.leg("-1.2,7 -.2,3.8 -.5,.8", 0.6, True)
        s.leg("5,7.6 3.4,4.2 3.8,.8", 0.6, True)
        _foot(s, -0.5)
    _foot(s, 3.7)
    body.chest("-2.4,9.4 0,10 3.2,9.4", "-2.4,5.6 0,4.3 2,4.8 3.4,6.8", 7, 0.46)
    body.spine("-3.6,9.2 -1,10.3 2,10 5.4,8.8", 13, 0.7, 1, 0.6)
    body.spine("5.4,8.8 6.6,8 7,5", 8, 0.45, 0.15)
    body.mass("3.6,9.5 5,9.7 6,8.4 6.3,6.7 5.2,6.9 3.7,7.7", 0.5)
    body.hole(5.6 + 7.6j, 0.22)
    body.mass("-2.9,6.6 -2.7,9 -1.7,9.8 -.5,8.6 -2,6.6", 0.45)
    body.stroke("-2.4,7 -1.9,8.2 -1.7,9.3")
    if is_kneeling:
        s.leg("3.5,7.4 4.2,3.8 5.8,.7", 0.72)
        s.leg("-3.7,4.7 -4.4,.6 -.8,.5", 0.75)
        _tusked_skull(s.moved(-5.4 + 6.5j), "-3.5,-2.8 -4.4,-5.8 -8,-6.4 -10,-3.4 -8.8,-.6 -7,-.4")
    else:
        s.leg("5,7.5 4.8,4 5.9,.7", 0.72)
        s.leg("-2.5,6.9 -2,3.7 -2.9,.7", 0.75)
        _foot(s, -2.9)
        _tusked_skull(s.moved(-3.4 + 9.2j), "-3.5,-2.8 -4.4,-4.8 -7.4,-5.2 -9.2,-3")
    _foot(s, 5.9)


def tusker(e: Easel) -> None:
    """An elephant's skeleton: standing, perhaps with a tower on it, or kneeling."""
    e.cast_flat([7, 3j], 0, 0)
    _elephant(Side(e), e.says("knees|kneeling"))
    if e.says("tower"):
        with e.beside(0.7, 0, 10.5):
            _tower(e)
    rubble(e, 2, -2, 5, 4, 0.8)


def _tower(e: Easel) -> None:
    """Of timber, for archers."""
    front, side, *_ = block(e, (0, 0, 0), (3.8, 3, 2.8), boards, 0.94)
    for skin, u in ((front, 1.1), (front, 2.6), (side, 1.5)):
        opening(e, skin, u, 0.8, 0.45, 1.2, 0)
    flag(e, (0, 0, 3.6), 2.8)
    for x, y, turn, wide in ((-2.2, 1.6, 0, 4.4), (-2, -1.8, 90, 3.6), (2.2, -1.8, 90, 3.6)):
        with e.placed(x, y, 2.7, turn=turn):
            slab(e, [0, wide, *crenels(wide, 1.1)], 0.2, planks)
    with e.placed(-2.2, -1.8, 2.7):
        slab(e, [0, 4.4, *crenels(4.4, 1.1)], 0.2, planks)


def _elk(s: Side) -> None:
    """Facing right, and braced."""
    s.leg("-10.6,6.8 -9.4,4.6 -10.8,2.8 -10.4,.2", 0.4, True)
    s.leg("-5.6,5.8 -5.8,3 -6.6,.2", 0.36, True)
    s.chest("-9.2,7.6 -7.4,7.9 -5.6,8.1", "-9.2,5.8 -7.6,4.3 -5.6,4.8", 6, 0.36, -0.5)
    s.spine("-4.9,8.2 -6.6,8.2 -9,7.7 -12,7.4", 11, 0.6, 0.8, 0.4)
    s.spine("-5,8.1 -4,8.2 -3.2,9", 4, 0.6, 0.5)
    s.mass("-10,8.1 -11.4,7.7 -12.6,7.2 -12.2,6.4 -10.8,6.7", 0.3)
    s.mass("-6.4,8 -5.2,8.2 -4.6,5.8 -5.2,5.7", 0.3)
    s.leg("-11.3,6.9 -10.8,4.5 -12.6,2.9 -13.2,.3", 0.46)
    s.leg("-4.8,6 -5.2,4.5 -4.2,2.5 -3.9,.3", 0.44)
    for x in (-13.2, -10.4, -6.6, -3.9):
        s.black([x + p for p in points("-.3,.45 .2,.45 .55,-.1 -.35,-.1")], 0)
    s.mass("-3.5,8.6 -3.2,7.6 -1.2,6 -1,6.4 -2.4,8", 0.2)
    s.mass("-3.8,9 -3.1,10.1 -1.9,9.6 -1.4,8.2 -.4,6.7 -.9,6.3 -2.2,7.7 -3.2,8.1", 0.35)
    s.hole(-2.45 + 8.9j, 0.38)
    s.black("-1.3,7.7 -.6,6.8 -1.1,7", 0)


def _antler(s: Side) -> None:
    for tine in (
        *("-2.7,10.4 -1.4,10.2 -.5,10.8", "-2.6,11.2 -4,12 -4.3,13.6", "-2,12 -2.8,13.2 -2.6,15"),
        *("-1,12.7 -1.3,14 -.7,15.5", "0,13.1 .5,14.2 1.5,15", "-1.6,12.2 -.2,11.6 1.1,11.9"),
    ):
        s.rib(tine, 0.5, 0.36, 0.06)
    s.rib("-2.8,9.7 -2.8,11.6 -.4,13.2 2.4,13.4", 0.55, 0.7, 0.6, 0.1)


def locked_stags(e: Easel) -> None:
    e.is_alone = True
    for flip in (1, -1):
        e.cast_flat([4.4, 3j], *e.spot(-8.4 * flip)[:2])
        _elk(Side(e, flip=flip, by=1 if flip > 0 else 0.95))
    _antler(Side(e, flip=-1, by=0.95))
    _antler(Side(e))


def roc_cage(e: Easel) -> None:
    """A bird's ribs, with a smaller skeleton shut in them."""
    s = Side(e)
    e.cast_flat([9, 4j], 0, 0)
    s.black("-6.4,0 -7.2,6 -4,10.2 2,10.6 7,7.6 8,0 0,0")
    _elephant(s.moved(1.6 + 0.3j, 0.56))
    for x, top, bow in (
        *((8, 7.4, 2), (6.4, 8.8, 2.3), (4.6, 9.8, 2.4), (2.8, 10.4, 2.2), (-0.6, 10.6, -0.2)),
        *((-2.6, 10.3, -2.2), (-3.8, 9.9, -2.8), (-5, 9, -3.2)),
    ):
        rib = [complex(x - bow * 0.3, top), complex(x + bow * 0.7, top * 0.75), x + bow + 2j]
        rib = [*rib, x + bow * 0.7 - 0.5j] if x != -0.6 else [rib[0], rib[1] - 1j]
        s.rib(rib, 0.7, 0.65, 0.3)
    s.spine("-5.6,9 -3,10.8 2,11 6.4,9 9.4,7.6 12.6,4", 20, 0.8, 0.8, 0.7, 0.3)
    s.spine("-10.4,3.2 -10.4,7 -8.4,8.4 -5.6,9", 9, 0.6, 0.7)
    s.mass("-12,3.4 -15,3.2 -17.4,1.8 -17.2,-1.2 -16.2,.7 -12,.4", 0.5)
    s.mass("-9,.2 -8.6,2.4 -10.4,3.8 -13.4,3.5 -13.2,1 -16,.1 -12,-.4", 0.7)
    s.black("-12.8,2.9 -10.2,2.7 -10.4,1.2 -12,1")
    s.black("-15.6,2 -13.9,2.6 -14,1.5")
    s.stroke("-15.4,.5 -12.4,.6 -10,.5")
    rubble(e, 5, -2, 4, 4)


def pike(e: Easel) -> None:
    """A fish's skeleton, with a mast in its jaws."""
    s = Side(e)
    e.cast_flat([11, 3j], 0, 0)
    for tip in points("15.6,7.4 15.8,6.2 15.4,5 15,3.8 15.4,2.6 15.9,1.4 15.6,.3"):
        s.rib([11.6 + 3.2j, (11.6 + 3.2j + tip) / 2 + 0.2, tip], 0.4, 0.3, 0.06)
    back = smooth(points("-2,6 2,6.2 7,4.6 12,3.2"))
    for i, p in enumerate(spaced(back, 14)[1:-1]):
        s.rib([p, p + 0.3 + 1j, p + 1.1 + (2.9 if 7 < i < 11 else 1.7) * 1j], 0.32, 0.06)
        if i > 7:
            s.rib([p, p + 0.2 - 1.2j, p + 1 - 2.4j], 0.32, 0.06)
    s.chest("-1.6,6 2,6 6.6,4.6", "-1,0 3,0 7.4,.6", 9, 0.42, -0.7)
    s.spine(back, 16, 0.8, 0.5)
    s.black("-4,6 -12,9 -11.6,5 -12.6,1 -3,.6")
    s.rib("-10.6,.8 -10.3,8.4", 0.75, 0.55)
    for x in (-9.2, -8.4):
        s.rib([-10.3 + 5.4j, x + 1j], 0.1, 0.1)
    s.mass("-11,5 -9.8,5 -9.5,5.9 -11.3,5.9", 0.3, 0)
    for gum, way in (("-13.2,1.3 -6,1.5", 0.2 + 1j), ("-12.6,9 -6,5.2", -0.25 - 1j)):
        for p in spaced(points(gum), 9):
            e.shape(s.on([p - 0.28, p + way * e.about(1.1, 0.4), p + 0.28]), 0.5)
    s.mass("-14.2,1.7 -10,1.3 -6,1.7 -4,3 -2.6,1 -4,-.2 -10,-.2 -13,.3", 0.5)
    s.mass("-13.6,9.4 -12,9.9 -8,8.7 -5,8.6 -2,7.2 -1,4 -2,1.2 -4.4,1.8 -5.4,4.8 -9,6.8", 0.8)
    s.black("-6.9,7.4 -5.4,7.9 -4.5,7 -5.4,6.1")
    s.black("-10.6,8.7 -8,7.9 -8.4,7.5")
    e.shade([s.on("-5.4,5.6 -4,6 -3.6,4.4 -4.2,2.2 -5.2,4.6")], SHADE)
    for line in (
        "-3.4,7.6 -2.8,4.6 -3.6,1.9",
        "-4.4,5.8 -3.8,4.4 -4.4,2.6",
        "-12,9.2 -9,7.8 -7,6.6",
    ):
        s.stroke(line, 0.13)
    for x in () if e.is_sketch else (-2.4, 8.6, 11):
        reeds(e, s.on([x - 0.4j])[0], 2.6 * e.unit)


def _awning(s: Side) -> None:
    """Striped, from the ribs out to two poles."""
    s.gloom("-1.4,4.4 2,4.4 2,0 -1.6,0")
    top, hem = spaced(points("-1,5.4 .6,5 2.2,5.3"), 8), spaced(points("-3,2.9 -1,2.4 1,2.7"), 8)
    for x in (hem[0], hem[-1]):
        s.limb([x.real - 0.6j, x + 0.4j], 0.16, 0.14)
    for i in range(7):
        scallop = (hem[i] + hem[i + 1]) / 2 - 0.45j
        edge = [top[i], (top[i] + hem[i]) / 2 + 0.25 - 0.2j, hem[i], scallop, hem[i + 1]]
        edge += [(top[i + 1] + hem[i + 1]) / 2 + 0.25 - 0.2j, top[i + 1]]
        s.e.shape(s.on(edge), 0.5)
        if i % 2:
            s.black(edge, 0)


def fishbone(e: Easel) -> None:
    """A backbone that runs off to the horizon, with awnings between its ribs."""
    bays = [
        Side(e, complex(30 * (1 - 0.88**i) - 12, 3 * (1 - 0.88**i)), 0.88**i) for i in range(17)
    ]
    for s in reversed(bays):
        e.cast_flat([2.4 * abs(s.by), 2j], *e.spot(s.at.real, s.at.imag / e.sin)[:2])
        s.limb("0,9.4 2.2,8 2.8,4 2.2,.7", 0.6, 0.6, 0.2)
        s.rib("0,10 .5,12 1.9,14.2", 0.9, 0.5, 0.08)
        s.mass("1.6,10 3.4,9.9 3.4,8.3 1.6,8.4 2,9.2", 0.4)
        s.mass("-.5,10.7 .6,10.3 1.8,10.5 1.8,8.3 .6,8.7 -.5,8.4", 0.5)
    for i, s in reversed(list(enumerate(bays))):
        if i in (0, 2, 3, 5, 7):
            _awning(s.moved(0.1))
        s.rib("0,9.2 -1.9,7.8 -2.4,3.6 -1.6,-.2", 0.8, 0.85, 0.6, 0.3)
    barrel(e, e.spot(-8.6, -3), 1.4)


def whale_house(e: Easel) -> None:
    """Ribs under sailcloth, with a stove going."""
    bow = smooth(points("3.3,0 4.2,2.6 2.8,5.4 0,6.6"))

    def rib(y: float, side: int = 1) -> Line:
        size = 1 - (y / 19) ** 2
        return [e.at(p.real * side * size, y, p.imag * size) for p in bow]

    with e.placed(turn=-24):
        e.cast([(4, 0, 0), (3, 14, 0), (0, 14, 3), (0, 0, 6)])
        for y in (14.4, 12.8, 11.2):
            for side in (-1, 1):
                limb(e, rib(y, side), 0.55, 0.5, 0.3)
        Side(e).spine(
            [
                (e.at(0, y, 6.6 - y * y / 55) - e.origin).conjugate() / e.unit
                for y in (9, 13, 16, 19)
            ],
            11,
            0.7,
            0.35,
        )
        for far, near in pairwise((9.6, 7.2, 4.8, 2.4, 0)):
            a, b = rib(far)[3:], rib(near)[3:]
            hem = (a[0] + b[0]) / 2 - e.about(0.5, 0.6) * e.unit * 1j
            e.black(rib(far) + rib(near)[::-1])
            limb(e, rib(far)[:6], 0.6, 0.7)
            e.shape([*a, (a[-1] + b[-1]) / 2 + 0.3j * e.unit, *b[::-1], hem])
            e.shade(
                [b + [p + (q - p) * 0.42 for p, q in zip(b, a, strict=True)][::-1]], SHADE, 20, 2
            )
            e.lines([[a[i], (a[i] + b[i]) / 2 + 0.3j * e.unit, b[i]] for i in (3, 7)])
            if e.maybe(0.6):
                patch = [
                    b[i] + (a[i] - b[i]) * t for i, t in ((4, 0.5), (4, 0.9), (6, 0.9), (6, 0.5))
                ]
                e.shape(patch, 0.45)
                e.shade([patch], DIM, 80)
        e.black(rib(0) + rib(0, -1)[::-1])
        flap = [*rib(0, -1), e.at(-0.4, 0, 4), e.at(-2, 0, 1.8), e.at(-1.6, 0, 0)]
        rounded(e, flap, e.unit * 0.5)
        for side in (-1, 1):
            limb(e, [*rib(0, side), e.at(-side * 0.9, 0, 7.3)], 0.9, 0.8, 0.6, 0.2)
        top = e.at(1.4, 5.6, 5.4)
        pipe = [top + p * e.unit for p in (0, -1.6j, 0.4 - 2.1j, 0.4 - 3.1j)]
        e.swell(pipe, 0.55 * e.unit, 0.5 * e.unit)
        e.black([pipe[-1] + p * e.unit for p in (-0.6, -0.5j, 0.6)])
        smoke(e, pipe[-1] - 0.6j * e.unit, 3, 0.7)
        creel(e, (5.4, 3, 0), 0.6)
        rubble(e, 5.6, 8, 2.4, 7, 0.7)


def girdled_hill(e: Easel) -> None:
    """A spine, wound three times round it."""
    s = Side(e)
    e.claim(s.on([14.4j]))
    for p in () if e.is_sketch else s.on("-2.4,10 -.4,10.6"):
        tree(e, p, e.any(2.8, 3.6) * e.unit)
    mound(e, (0, 0, 0), 27, 11)
    for coil, count, size in (
        ("-6,8.6 -4.6,7.2 1,7.6 4.4,9.4 2,11.2", 11, 0.7),
        ("-8.8,5.4 -6.6,3.4 2,3.8 8.6,6.2", 13, 0.9),
        ("-11.6,1.6 -8,-.4 -2,-.6 6,0 11.4,2.4", 16, 1.1),
    ):
        line = smooth(points(coil))
        under = [p + (0.3 - 1.7j) * size for p in line[::-1]]
        e.shade([s.on(line + under)], DARK, fray=2)
        for p in spaced(line, count)[:-1]:
            s.rib([p, p - (0.3 + e.about(1)) * 1j * size, p + (0.7 - 1.8j) * size], 0.5, 0.1)
        s.spine(line, count, size, size)
