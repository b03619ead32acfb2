"""Places where clothes have been left out: on wet rocks, on a flagstaff and in the snow."""

import math
from itertools import pairwise

from generator.drawing.shapes import Line, arc, divide, inside, points, ring, smooth
from generator.drawing.vignettes.buildings import broken, column, crenels, drum, keep, wall
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, pond, ripples, stone
from generator.drawing.vignettes.plants import oak, reeds
from generator.drawing.vignettes.solids import prism, turned
from generator.drawing.vignettes.surfaces import crack, opening, stones, worn

_SPREAD = (
    "-.22,.04 0,-.12 .22,.04 .62,-.04 1.15,-.3 1.6,-.78 1.36,-1.02 1,-.68 .56,-.56 .54,-1.2 "
    ".68,-1.9 .3,-1.82 0,-1.98 -.3,-1.88 -.66,-1.95 -.54,-1.2 -.56,-.56 -1.05,-.55 -1.6,-.68 "
    "-1.68,-.36 -1.1,-.14 -.6,-.04"
)


def _soft(outline: str) -> Line:
    edge = points(outline)
    return smooth(divide([*edge, edge[0]], 0.3), 1)[:-1]


def _shirt(s: Side, stain: complex) -> None:
    """Spread on a rock that it has wetted, by its collar."""
    e, edge = s.e, _soft(_SPREAD)
    s.black([p + 0.05 - 0.07j for p in edge], 0)
    e.shape(cloth := s.on(edge), 0.55)
    if e.is_sketch:
        return
    for fold in ("0,-.12 .02,-.5", "-.45,-1 -.3,-1.4 -.34,-1.85", "-1.42,-.3 -1.38,-.6"):
        s.stroke(fold, 0.04)
    with e.pen.within(cloth):
        blot = [p * e.any(0.5, 1.3) for p in ring(0, 0.3, 9, 1.5)[:-1]]
        s.black([stain + p * (0.7 + 0.3j) for p in blot])
        s.stroke([stain, stain + 0.1 - 0.5j, stain + 0.05 - 1.1j], 0.13)
        for _ in range(6):
            e.pen.dot(s.on([stain - 0.15 + e.pen.shake(0.4)])[0], e.any(0.4, 0.9))


def _wet_rock(s: Side, outline: str) -> None:
    s.rock(outline, 0.7)
    s.e.shade([s.on(outline)], SHADE, 20, 1.5)


def _spill(s: Side, left: float, right: float) -> None:
    """A sheet of water over the lip of the ledge."""
    e = s.e

    def thread(x: float) -> Line:
        z = 4.1 - x * 0.08
        return s.on([x + 0.9 + (z + 0.8) * 1j, x - 0.3 + z * 1j, x - 0.5 + (z - 3.5) * 1j], 3)

    e.shape(thread(left) + thread(right)[::-1], 0.4)
    for x in () if e.is_sketch else divide([left, right], 1.7 / e.unit):
        start = int(e.any(0, 8))
        e.swell(thread(x.real)[start : start + int(e.any(7, 16))], 0.1, e.any(0.4, 0.9), 0.1)
    for x in () if e.is_sketch else divide([left, right], 1.1):
        foot = s.on([x - 0.5 + (0.6 - x.real * 0.08) * 1j])[0]
        e.pen.shape(billow(e, foot, 1.7 * e.unit, e.any(0.5, 0.9) * e.unit, 3), 0.4)


def laundry_ledge(e: Easel) -> None:
    """A low, wide fall, with stained shirts drying on the boulders of its pool."""
    s, e.horizon = Side(e), 0.75
    e.claim(s.on("-8,9"))
    if not e.is_sketch:
        oak(e, s.on("-7.4,3.6")[0], 5.6 * e.unit)
    pond(e, 0, 0, 8, 0.3)
    s.rock("2,3 2.6,5.2 4.6,5.7 7,5 8,3", 0.7)
    e.shape(s.on("-5,4 -3,5.3 3,5.1 4.6,3.4"), 0.4)
    ripples(e, s.on("0,5.1")[0], 7 * e.unit, e.unit * 0.6, 0.9)
    s.black("-5,.9 -5,4.2 4.6,3.4 4.6,.1", 0)
    for left, right in ((-3.5, -1.2), (-0.6, 1.9), (2.5, 3.3)):
        _spill(s, left, right)
    s.rock("-10,.6 -9.4,3.2 -7.6,4.7 -5,5 -4.2,4.2 -4.6,2.4 -4.3,.5")
    _wet_rock(s, "3.6,-.1 3.9,2.2 3.6,3.9 5.4,4.5 8.4,3.8 9.6,2 10,-.2")
    _shirt(s.moved(6.3 + 3.8j, 0.95 - 0.15j), 0.15 - 1.2j)
    _wet_rock(s, "-10,-2 -9.4,.4 -7.6,1.8 -5,1.6 -3.4,-.2 -3,-2.2")
    _shirt(s.moved(-6.8 + 1.2j, 1.25 + 0.25j), 0.12 - 0.6j)
    _wet_rock(s, "2,-3.2 2.4,-1.2 4,.3 6.8,.2 8.4,-1.4 8.8,-3.2")
    _shirt(s.moved(5.5 - 0.2j, 1.25 - 0.25j), -0.15 - 1j)
    s.rock("-4.6,-2.8 -4.2,-1.7 -3,-1.5 -2,-2.8")
    s.rock("1.2,-3.4 1.6,-2.5 2.6,-2.3 3.4,-3.5")
    reeds(e, s.on("9.6,-2.4")[0], 0 if e.is_sketch else 2.4 * e.unit)


def _scree(s: Side, outline: str, count: int) -> None:
    """A slope of loose stones, which are biggest at its foot."""
    e, edge = s.e, points(outline)
    e.shape(slope := s.on(edge), 0)
    if e.is_sketch:
        return
    top, low = max(p.imag for p in edge), min(p.imag for p in edge)
    e.shade([slope], DIM, -28, 3)
    spots = [complex(e.any(-12, 12), e.any(low, top)) for _ in range(int(count * e.unit**2 / 50))]
    spots = [p for p in spots if inside(edge, p)] + divide(edge[:-1], max(0.6, 3 / e.unit))
    for p in sorted(spots, key=lambda p: -p.imag):
        size = e.any(0.35, 1) * (0.6 + 0.6 * (top - p.imag) / (top - low)) + 1 / e.unit
        chip = points("-.6,0 -.5,.45 .05,.7 .5,.4 .65,-.1")
        stone(e, s.on([p - 0.2j + (q + e.pen.shake(0.15)) * size for q in chip]))


def _stiff_shirt(s: Side) -> None:
    """Tied to a staff by one cuff, and frozen as the wind left it."""
    e = s.e
    edge = _soft(
        "0,0 .7,.1 1.15,.16 1.38,-.04 1.6,.16 2.05,.08 2.6,.1 3.2,-.15 3.1,-.6 2.55,-.42 2.05,-.52 "
        "2.15,-1.2 2.45,-1.9 1.95,-1.88 1.55,-2.05 .95,-2 .85,-1.2 .75,-.52 0,-.48"
    )
    for p in points("1.1,-1.9 1.55,-1.95 1.9,-1.8 2.3,-1.8 2.7,-.4 3,-.5"):
        e.shape(s.on([p - 0.1, p + 0.05 - e.about(0.6, 0.35) * 1j, p + 0.1]), 0.35)
    e.shape(s.on(edge), 0.95)
    e.shade([s.on("2,-.3 1.7,-1 1.8,-1.9 2.4,-1.9 2.05,-.55 3.1,-.55 2.6,-.2")], SHADE, 60)
    for fold in (".8,-.55 1.2,-1.2 1.3,-1.95", "1.38,0 1.42,-.7", ".25,0 .25,-.48"):
        s.stroke(fold, 0.08)


def scree_redoubt(e: Easel) -> None:
    """A slide of stones has come over its wall, and a shirt stands out from its flagstaff."""
    s = Side(e)
    s.rock("-12,2 -11.4,7 -10,10.4 -8.2,11 -6.8,8.6 -5,7.6 -4,2", 0.55)
    s.stroke("0,7 .1,10 .3,13.6", 0.3)
    e.line(s.on("0,7 .3,13.5"), 1)
    front = keep(e, e.spot(0, 2), 4.6, 7)
    crack(e, front, 3 + 6.4j, 2.4 + 3j)
    _stiff_shirt(s.moved(0.3 + 13.3j, 1.15 - 0.08j))
    gate = wall(e, e.spot(-5.4, -0.4), crenels(11, 4.8), e.yaw - 16)
    opening(e, gate, 8, 0, 2, 3.2)
    tops = [broken(e, 5.6, *it) for it in ((5.8, 5.9, 5, 4.4), (5.8, 6.2, 5.6, 4.4))]
    opening(e, drum(e, 1.8, tops[0], tops[1], e.spot(6.4, -3)), 2.2, 2.4, 0.45, 1.3)
    _scree(s, "-12,4.6 -9,6.6 -5,4.8 -1,2.6 3,.5 7,-.7 10,-1.8 2,-2.2 -6,-1.6 -12,0", 520)


def _coat(s: Side, turn: complex, is_dark: bool) -> None:
    """Dropped on the snow, and so foreshortened."""

    def laid(line: Line) -> Line:
        return [complex(q.real, q.imag * 0.66) for q in ((p + 1j) * turn for p in line)]

    edge = laid(_soft(_SPREAD))
    s.black([p + 0.06 - 0.1j for p in edge], 0)
    s.e.shape(cloth := s.on(edge), 0.55)
    s.e.shade([cloth], DARK * is_dark, 20, 0)
    for fold in ("0,-.1 .08,-1 -.05,-1.9", "-.5,-.6 -.25,-1.1 -.35,-1.8", "-.3,0 0,-.4 .3,0"):
        s.stroke(laid(points(fold)), 0.08)


def _boot(s: Side) -> None:
    s.black("0,0 .75,0 .72,.2 .36,.32 .42,.95 -.06,.9 .05,.4", 0)
    s.mass("-.12,.72 .48,.76 .5,1 -.12,.98", 0, 0)


def _colonnade(e: Easel) -> None:
    turned(e, "5.9,0 5.9,.5", texture=stones)
    feet = [complex(*e.spot(p.real, p.imag)[:2]) for p in arc(0, 4.8, 2, 362, 9)]
    for is_near in (False, True):
        for p in sorted(feet[:-1], key=lambda p: -e.seen(p.real, p.imag, 0)[1]):
            if (e.seen(p.real, p.imag, 0)[1] < e.seen(0, 0, 0)[1]) == is_near:
                column(e, (p.real, p.imag, 0.5), 5.4)
        for a, b in pairwise(feet[4:] if is_near else feet[:5]):
            plan = [a * 0.88, a * 1.12, b * 1.12, b * 0.88]
            low, high = ([(p.real, p.imag, z) for p in plan] for z in (6.15, 6.9))
            prism(e, low, high, worn)


def snowbound_rotunda(e: Easel) -> None:
    """A ring of columns above a drifted slope, with clothes shed all along the track to it."""
    s, e.horizon = Side(e), 0.7
    with e.beside(3.4, 0, 4.1, size=1):
        _colonnade(e)
    crest = smooth(points("-12,.4 -7,2 -3,4.6 -1,3.6 2,2.9 5,3 8,4.2 10,3 13,.6"))
    e.shape(s.on([*crest, 10 - 2j, -10 - 2j]), 0)
    e.swell(s.on(crest), 0.2, 0.8, 0.6, 1, 0.2)
    e.shade([s.on("8,3.8 10,2.9 12.6,.7 9,.4 6,1 8,2", 1)], SHADE, -25, 3)
    e.shade([s.on("-3,4.1 -1,3.4 .4,3 -2.6,2.4 -5.6,1.2 -3.6,2.8", 1)], SHADE, -25, 2)
    track = smooth(points("2.4,2.8 3.6,1.6 -1,.6 -2,-.8 -4,-1.8"), 3)
    for i, p in enumerate(track[1::2]):
        s.hole(p + math.cos(i * math.pi) * (0.12 + 0.14j), 0.13 + i * 0.008, 0.45)
    for at, size, turn, is_dark in (
        (0.6 + 2.1j, 0.55, 0.9 + 0.4j, True),
        (5.2 + 1.6j, 0.7, 0.9 - 0.4j, False),
        (-3.2 + 1j, 0.85, 0.95 - 0.3j, False),
        (2.2 - 0.3j, 1, 0.9 + 0.45j, True),
        (-7 - 0.5j, 1.1, 0.95 + 0.3j, True),
    ):
        _coat(s.moved(at, size), turn, is_dark)
    for drift in ("-9.4,-1.3 -7,-.8 -4.6,-1.5", "1.4,-1.2 3.2,-.5 5.6,-1.2"):
        e.shape(s.on(drift, 2), 0)
        s.stroke(smooth(points(drift), 1), 0.08)
    _boot(s.moved(-3.9 - 0.7j, 0.85 + 0.1j))
    _boot(s.moved(-0.1 - 1.4j, 0.25 + 0.85j))
