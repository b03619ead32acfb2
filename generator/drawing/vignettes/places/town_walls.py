"""Towns that are known by their walls: what those are made of, bear or let out."""

from generator.drawing.shapes import Line, arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, house, stonework, tower
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import rays
from generator.drawing.vignettes.modeling import Side, rounded, spaced
from generator.drawing.vignettes.nature import billow, fire, ripples
from generator.drawing.vignettes.props import bowl
from generator.drawing.vignettes.skyline import skyline, street
from generator.drawing.vignettes.solids import beam, hoop, limb, slab, turned
from generator.drawing.vignettes.surfaces import Skin, arched, boards, opening, tiles, writing
from generator.drawing.vignettes.terrain import dune

_SHIRT = (
    "-.3,0 0,-.25 .3,0 .8,0 1.35,-1.5 .95,-1.65 .7,-.9 .8,-2.4 -.7,-2.5 -.7,-.9 -1,-1.7 "
    "-1.35,-1.5 -.8,0"
)
_GOWN = (
    "-.55,0 0,-.3 .55,0 .9,-.6 .5,-.7 .35,-1.2 1.2,-3.2 .2,-3.4 -.9,-3.2 -.35,-1.2 -.5,-.7 -.9,-.6"
)
_SHEET = "-.85,0 .85,0 .9,-1.5 1.1,-2.7 .4,-2.5 -.1,-2.8 -.7,-2.6 -.8,-1.4"


def _roofs(e: Easel, up: float = 2.4) -> None:
    with e.placed(z=up - 1):
        skyline(e)
    street(e, (-6.6, 6.6, -2.2, 2.2), 4, up)


def _curtain(e: Easel, tall: float = 5.4, is_plain: bool = False, is_roofed: bool = False) -> Skin:
    """One wall between two towers, nearly square to the reader. Its gate is 9 along it."""
    with e.beside(0, -4, turn=e.yaw - 9):
        tower(e, (-10.2, 0.4, 0), 1.4, tall + 1.4, is_roofed)
        with e.placed(-9):
            skin = slab(
                e, [0, 18, *crenels(18, tall, 0.9)], 0.6, None if is_plain else stonework(e)
            )
        opening(e, skin, 9, 0, 2.6, 3.4, 1.2)
        tower(e, (10.2, 0, 0), 1.4, tall + 1.4, is_roofed)
    return skin


def headstone_town(e: Easel) -> None:
    _roofs(e)
    with e.beside(0, -4, turn=e.yaw - 9):
        e.black([e.at(x, 0.3, z) for x, z in ((-10, 0), (10, 0), (10, 3.6), (-10, 3.6))])
        for row in (1, 0):
            for i in range(10 + (not row)):
                x, kind = i * 2 - 10 + row, e.build.randrange(4)
                with e.placed(x, row * 0.3 - 0.3, row * 2.3, lean=e.build.uniform(-4, 4)):
                    tall = e.about(2.9, 0.13)
                    stone = slab(e, arched(0, 0, 1.8, tall, 1.4 if kind == 1 else 1), 0.3)
                    if kind < 2:
                        e.line(stone.on([(tall - 1.5) * 1j, (tall - 0.45) * 1j]), 0.8)
                        e.line(stone.on([u + (tall - 0.8) * 1j for u in (-0.35, 0.35)]), 0.8)
                    writing(e, stone, [-0.55 + 0.5j, 0.7 + (1.5 if kind < 2 else 2.4) * 1j], 0.3)
        e.black([e.at(p.real, -0.8, p.imag) for p in box(-1.5, 0, 3, 3.4)])
        for u in (-1.7, 1.7):
            beam(e, (u, -2.6, 0), (u, -2.6, 3.2), 0.45)
        with e.placed(0, -1.8, 3.1, turn=90):
            house(e, (2.2, 4, 0.3), None, tiles, 0.55, False)


def mooring_town(e: Easel) -> None:
    """A sea wall with no sea."""
    _roofs(e)
    skin = _curtain(e, 6.2)
    for u in (2, 5.4, 12.6, 16):
        limb(e, skin.on(ring(u + 3.3j, 1, 14)), 0.36, 0.36)
        e.black(skin.on(box(u - 0.35, 4, 0.7, 0.8)))
        e.shade([skin.on(points(f"{u - 0.3},2.1 {u + 0.4},2.1 {u},.8"))], SHADE, 90)
    if e.says("dunes|sand"):
        dune(e, -9.4, -8, 13, 2.9)
        dune(e, 9.4, -8, 14, 2.5)


def cloth_town(e: Easel) -> None:
    """Dyed lengths, hung from the battlements to drip."""
    e.is_wet = True
    ditch = e.flat(smooth(points("-13,1 -13,-1.8 0,-3.2 13,-3.2 13,0")))
    e.shape(ditch, 0.8)
    e.shade([ditch], DARK, 0, 0)
    ripples(e, e.flat([-1j])[0], 25 * e.unit, 1.8 * e.unit, 3)
    _roofs(e)
    skin = _curtain(e, 6, is_plain=True)
    for u in (0.7, 4.3, 11.2, 14.8):
        low = e.build.uniform(0.5, 1.2)
        hem = [complex(u + i * 0.625, low + i % 2 * 0.14) for i in range(5)]
        e.shape(cloth := skin.on([*hem, u + 2.5 + 6.1j, u + 6.1j]), 0.7)
        e.black(cloth)
        for p in () if e.is_sketch else divide([u + 0.35, u + 2.15], 0.5):
            fold = skin.on([p + e.any(low + 0.2, 3) * 1j, p + e.any(-0.1, 0.1) + 5.9j])
            e.pen.brush(divide(fold, 2), 0.1, 0.13 * e.unit, 0.2, color="paper")
    bridge = [skin.at(9) + p * e.unit for p in points("-1.3,0 1.3,0 1.3,2.2 -2,2.1")]
    e.shape(bridge, 0.7)
    e.lines([[a, b] for a, b in zip(spaced(bridge[::3], 6), spaced(bridge[1:3], 6), strict=True)])


def washing_town(e: Easel) -> None:
    _roofs(e)
    skin = _curtain(e, 6, is_plain=True)
    for start, wash in ((0, (_SHIRT, _SHEET, _GOWN)), (10.4, (_SHEET, _GOWN, _SHIRT))):
        e.shade([skin.on(box(start, 0, 7.6, 5.1))], DARK, 20)
        e.line(skin.on(smooth([start + 5j, start + 3.8 + 4.2j, start + 7.6 + 5j])), 0.9)
        for i, form in enumerate(wash):
            peg, wind = complex(start + 1.4 + i * 2.4, 4.45 if i == 1 else 4.7), e.about(0.1, 1)
            e.shape(skin.on([peg + p - p.imag * wind for p in points(form)]), 0.7)
            e.lines(
                [skin.on([peg + u - 1.2j, peg + u * 1.8 + wind * 2 - 2.3j]) for u in (-0.2, 0.2)]
            )


def jar_town(e: Easel) -> None:
    _roofs(e, 1.6)
    _curtain(e, 4.8)
    for right, away, size in ((-8.6, -9, 1), (8.4, -9, 1.05), (-3.8, -11, 1.2), (3.6, -11, 1.1)):
        with e.beside(right, away, size=size):
            for side in (-1, 1):
                limb(e, e.flat(smooth([side * 0.4 + 3j, side * 1.4 + 3j, side + 2j])), 0.2, 0.2)
            belly = smooth(points(".5,0 1.3,1.2 1.2,2.2 .35,2.7 .65,3.4"))
            e.line(hoop(turned(e, belly, mouth=0.75), 1.9), 0.7)
            bowl(e, e.spot(1.7, -1.4), 0.6)


def hive_town(e: Easel) -> None:
    _roofs(e)
    skin = _curtain(e, 6, is_roofed=True)
    for u in (2, 5.4, 12.6, 16):
        e.black(skin.on(arched(u, 1, 2.8, 3.7)))
        skep = [u + 1j + complex(p.real, p.imag * 2.5) for p in arc(0, 1.1, 0, 180, 10)]
        rounded(e, skin.on(skep), 0.3 * e.unit)
        for a, b in zip(skep[1:4], skep[-2:-5:-1], strict=True):
            e.line(skin.on(smooth([a, (a + b) / 2 - 0.3j, b])), 0.5)
        e.black(skin.on(arched(u, 1, 0.55, 0.5)))
        e.shape(skin.on(box(u - 1.6, 0.65, 3.2, 0.35)), 0.6)


def horn_town(e: Easel) -> None:
    """Great horns to be blown, one to a tower."""
    with e.beside(0.4, 9):
        tower(e, (0, 0, 0), 1.5, 10.4, False)
    street(e, (-6.2, 6.2, -2.2, 2.2), 4, 1)
    _curtain(e, 4.4)
    for right, away, up, facing in ((0.4, 9, 11.8, 1), (-10, -2.4, 7.2, -1), (10, -5.4, 7.2, 1)):
        with e.beside(right, away, up):
            horn = Side(e, flip=facing)
            e.line(horn.on("-.6,-.2 0,1 .6,-.2"), 1)
            horn.limb("-2.2,1.9 -1.2,.7 .8,.9 2.4,2.6", 0.2, 0.45, 0.8, 1.1, 2.1)
            mouth = [2.4 + 2.6j + p * (0.7 - 0.7j) for p in ring(0, 1.15, 12, 0.4)]
            e.shape(horn.on(mouth), 0.7)
            e.black(horn.on([2.4 + 2.6j + (p - 2.4 - 2.6j) * 0.75 for p in mouth]))


def bull_town(e: Easel) -> None:
    """Pairs of horns along its battlements."""
    street(e, (-2.2, 2.2), 6, 2.4, 4.6)
    skin = _curtain(e, 5.6)
    horn = smooth(points("0,0 .9,0 1.15,.7 .8,1.3"))
    for p in [*(u + 5.8j for u in (1.7, 4.4, 13.6, 16.3)), 9 + 3.9j, -1.2 + 8.9j, 19.2 + 8.8j]:
        for side in (-1, 1):
            sweep = skin.on([p + complex(it.real * side, it.imag) for it in horn])
            e.claim(sweep)
            if not e.is_sketch:  # A rim of paper parts it from the roofs.
                e.pen.brush(sweep, 0.5 * e.unit, 1.1 * e.unit, 0.7 * e.unit, color="paper")
                e.pen.brush(sweep, 0.45 * e.unit, 0.36 * e.unit, 0.2)
    for right in (-9, -5, 5, 9) if e.says("posts?") else ():
        turned(e, ".45,0 .42,2", e.spot(right, -12), boards)


def cresset_town(e: Easel) -> None:
    """Lit by fires in iron cages."""
    _roofs(e, 1.4)
    _curtain(e, 4.6)
    for right, away, up in ((-10, -2.4, 7.4), (10, -5.6, 7.6), (-4.6, -8, 1.8), (4.6, -9, 1.8)):
        with e.beside(right, away):
            e.line(e.flat([(up - 1.8) * 1j, up * 1j]), 1.3)
            with e.placed(z=up):
                e.shape(e.flat(ring(1.6j, 2.1, 12)), 0)
                rays(e, 1.6j, 2.1, 3, 110)
                fire(e, (0, 0, 0.3), 2.3, 3.9)
                for x in (-1.3, -0.45, 0.45, 1.3):
                    e.line(e.flat(smooth([0, x + 0.1j, x * 1.1 + 1.7j])), 0.9)
                e.line(e.flat(smooth([-1.4 + 1.4j, 1j, 1.4 + 1.4j])), 0.9)


def fog_town(e: Easel) -> None:
    """What pours out of its gate rolls away over the ground."""
    _roofs(e, 1.8)
    _curtain(e, 5, is_plain=True)
    for right, away, wide in ((0, -4.6, 2.6), (1.4, -7, 4.4), (-2.6, -9, 5), (5, -10, 6),
                              (-7, -12, 6), (9.6, -13, 6), (0.4, -14, 8)):  # fmt: skip
        middle = e.at(*e.spot(right, away, 0.7))
        e.claim(ring(middle, wide * 0.6 * e.unit, 4, 0.4))
        if not e.is_sketch:
            puff = billow(e, middle, wide * e.unit, (1 + wide / 6) * e.unit, 1.5 * e.unit)
            e.pen.shape(puff, 0.5, curved=True)
            under = puff[: len(puff) * 2 // 5]
            e.shade([under + [p - 0.6j * e.unit for p in under[::-1]]], DIM, 20, 1)


def stream_town(e: Easel) -> None:
    """A stream runs out under its gate."""
    _roofs(e, 1.8)
    gate, e.is_wet = _curtain(e, 5).at(9), True

    def course(side: float) -> Line:
        bends = ((0, 1.2), (0.6 + 0.9j, 1.8), (-3.4 + 1.9j, 2.6), (3 + 3.3j, 3.6), (1 + 4.4j, 5))
        return smooth([gate + (p + side * half) * e.unit for p, half in bends])

    e.shape(course(-1) + course(1)[::-1], 0)
    for side in (-1, 1):
        e.line(course(side), 1)
    for lane in (-0.7, -0.4, -0.1, 0.25, 0.6):
        line = course(lane)
        for i in range(int(e.about(2, 1)), len(line) - 3, 6):
            e.swell(line[i : i + 6], 0.1, 0.9, 0.1)
