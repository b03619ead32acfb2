"""Village mills, by their trades and what lies about them."""

from generator.drawing.shapes import arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, crag, mound, pond, ripples, rubble
from generator.drawing.vignettes.places.settlements import sails
from generator.drawing.vignettes.props import table
from generator.drawing.vignettes.solids import beam, block, hoop, pole, slab, turned, wheel
from generator.drawing.vignettes.surfaces import (
    Texture,
    boards,
    opening,
    planks,
    stones,
    thatch,
    tiles,
    timbering,
    turf,
)


def _cot(e: Easel, right: float, away: float, yaw: float, roof: Texture = thatch) -> None:
    with e.beside(right, away, turn=e.yaw - yaw, size=0.75):
        house(e, (4.6, 3.2, 2.3), stones, roof)


def _race_wheel(e: Easel, radius: float) -> None:
    """With paddles, about its hub."""
    e.black([e.at(p.real, 0.5, p.imag) for p in ring(0, radius * 0.9, 18)])
    for p in arc(0, radius, 0, 336, 14):
        beam(e, (p.real * 0.9, 0.4, p.imag * 0.9), (p.real * 1.18, 0.4, p.imag * 1.18), 0.25, 0.7)
    wheel(e, radius, 8, 0.25)
    for p in () if e.is_sketch else arc(0, radius * 0.8, 10, 145, 3):
        spoke = [e.at(p.real, 0, p.imag), e.at(-p.real, 0, -p.imag)]
        e.pen.line(spoke, max(0.5, radius * 0.07 * e.unit), color="paper")


def chalk_pit_mill(e: Easel) -> None:
    """On the brow of a down that has a white bite out of it."""
    s = Side(e)
    mound(e, (0, 0, 0), 25, 5.4)
    s.gloom("-2,-.3 -1.6,3 .6,4.7 4,4.6 7.4,2.4 9.4,-.3")
    s.rock("3.6,0 3.8,3.9 5.6,3.3 5.9,2.4 7.4,2.1 8.8,-.3", 0.85)
    s.rock("-.2,0 .2,2.4 .8,2.6 1,4.1 3.9,4.2 4.4,2 4.6,0", 0.9)
    rubble(e, *e.spot(4, -1.6)[:2], 3, 7, 1.3)
    with e.beside(-2, 0, 4.9, turn=e.yaw - 22):
        opening(e, turned(e, "1.9,0 1.2,5"), 2.5, 0, 0.9, 1.6)
        turned(e, smooth(points("1.5,0 1.4,1 0,1.8")), (0, 0, 5), tiles)
        with e.placed(0, -1.7, 5.4, size=0.85):
            sails(e, (5,) * 4)
    _cot(e, -9.6, -1, 25)
    _cot(e, -5.4, -4, -58, tiles)


def splinted_mill(e: Easel) -> None:
    """Each sail has been snapped, and bound up crooked."""
    with e.placed(turn=e.yaw - 18):
        for x, y in ((-2.2, 0), (2.2, 0), (0, -2.2)):
            beam(e, (x, y, 0), (0, 0, 4.4), 0.5)
        with e.placed(z=4, turn=90):
            skins = house(e, (4, 3.6, 4.4), planks, tiles, 0.6, False)
            for skin in filter(None, skins):
                e.shade([skin.on(box(0, 0, skin.width, 4.4))], DARK)
        for lean, kink in ((-52, 9), (38, -7), (128, 22), (218, -8)):
            with e.placed(0, -2.6, 8.4, lean=lean):
                for foot, bend, low, long in ((0, 0, 1, 3.7), (3.7, kink, 0.1, 3.2)):
                    with e.placed(z=foot, lean=bend):
                        cloth = slab(e, box(0, low, 1.5, long - low)[:-1], 0.05)
                        bars = divide([low * 1j, long * 1j], 0.6)
                        e.lines([cloth.on([v, v + 1.5]) for v in bars], 0.45)
                        e.line([e.at(), e.at(z=long)], 0.5 + e.unit * 0.13)
                with e.placed(-0.1, -0.2, 3.7, lean=kink / 2):
                    splint = slab(e, box(-0.5, -1.9, 0.8, 3.8)[:-1], 0.15)
                    for v in (-1.3, 0.8):
                        e.black(splint.on(box(-0.65, v, 1.2, 0.55)))
        e.black(e.flat(ring(0, 0.45, 8), 0, -2.6, 8.4))
    for right, away, yaw in ((-6.4, 1, 25), (7, 1, 30), (4, -4, -58), (-3.4, -5, 20)):
        _cot(e, right, away, yaw)


def wind_hammer(e: Easel) -> None:
    """Sails trip a great hammer, beside a stone that fell from the sky."""
    _cot(e, -10, 5, 25, turf)
    with e.beside(-5.4, 1, turn=e.yaw - 20):
        opening(e, block(e, (0, 0, 0), (4, 4, 6.6), boards, 0.5)[0], 1.6, 0, 1.1, 1.9, 0)
        block(e, (0, 0, 6.6), (2.6, 2.6, 1.4), tiles, 0.05)
        with e.placed(0, -1.6, 6.9, size=0.85):
            sails(e, (5,) * 4)
    with e.beside(0, -3, turn=e.yaw - 14):
        beam(e, (-2, 0.4, 0), (-2, 0.4, 3.2), 0.6)
        with e.placed(-2, 0, 2.4, lean=-18):
            beam(e, (-2, 0, 0), (3.6, 0, 0), 0.6)
            for skin in filter(None, block(e, (3.6, 0, -1.2), (1.5, 1.1, 2.3))[:2]):
                e.shade([skin.on(box(0, 0, skin.width, 2.3))], DARK)
        beam(e, (-2, -0.5, 0), (-2, -0.5, 3.2), 0.6)
        turned(e, "1.1,0 .9,.7", (1.9, 0, 0))
        e.black(e.flat(points("-.7,0 .7,0 .4,.4 1,.9 -1.6,.9 -.4,.4"), 1.9, 0, 0.7))
    s = Side(e, 7.4 - 0.6j)
    e.cast_flat([3.4, 5j], *e.spot(7.4, -2))
    lump = s.mass("-3,0 -3.8,1.8 -2.7,3 -2.6,4.8 -.6,5.9 .6,5 2.4,5 3,3 3.8,1.4 2.6,-.3", 2)
    e.shade([lump], DARK, 35, 0)
    for i, p in enumerate(points("-1.5,4 .9,3.9 -2.3,1.5 -.4,2.4 2,2.4 -.9,.7 1.3,.9")):
        e.shape(s.on(ring(p + 0.14 - 0.16j, wide := 0.75 - i % 3 * 0.17, 7, 0.8)), 0)
        s.hole(p, wide, 0.8)


def _chair(e: Easel) -> None:
    for x in (-0.8, 0.8):
        beam(e, (x, 0.7, 0), (x, 0.85, 3.7), 0.24)
        beam(e, (x * 1.1, -0.8, 0), (x, -0.7, 1.6), 0.24)
    for z in (2.5, 3.3):
        beam(e, (-0.8, 0.8, z), (0.8, 0.8, z), 0.3, 0.1)
    beam(e, (-0.85, -0.75, 0.6), (0.85, -0.75, 0.6), 0.14)
    block(e, (0, 0, 1.6), (2, 1.8, 0.25))


def chair_mill(e: Easel) -> None:
    """Its chairs are stacked as high as its roof."""
    e.is_alone = True
    with e.beside(-5, 4, turn=e.yaw - 22):
        house(e, (7, 4.6, 4.2), timbering, thatch, 0.65)
        with e.placed(-1.6, -3.2, 2.1):
            _race_wheel(e, 2.2)
        ripples(e, e.at(-1.6, -4), 7 * e.unit, e.unit, 1.6)
    for right, away, count in ((3, -2, 4), (6.6, -4, 2), (9.8, -6, 1)):
        for i in range(count):
            lean = i * (i % 2 * 4 - 2)
            with e.beside(right, away, i * 2.3, turn=e.yaw - 30, lean=lean, size=1.25):
                _chair(e)
    for right, away, wide in ((0, -6, 6), (-3.6, -8, 4)):
        s = Side(e, complex(right, away * e.sin), wide / 6)
        s.mass("-3.4,0 -1.6,.9 -.2,2 1.4,1.1 3.2,0 0,-.3", 0.3)
        for i, p in enumerate(points("-1.9,.3 -.8,.8 0,1.3 .2,.3 1.1,.7 2,.2 -3.8,-.3 3.6,-.4")):
            curl = enumerate(arc(0, 0.4, i * 70, i * 70 + 450, 9))
            e.line(s.on([p + q * (1 - j / 12) for j, q in curl]), 0.45)


def tweed_mill(e: Easel) -> None:
    """A web of checked cloth lies along a table, with bolts of it at the end."""
    with e.beside(-4, 7, turn=e.yaw - 22):
        house(e, (9, 4.6, 5), stones, tiles, 0.55)
        with e.placed(-3.6, -3.2, 2.3):
            _race_wheel(e, 2.4)
        ripples(e, e.at(-3.6, -4), 7 * e.unit, e.unit, 1.6)
    with e.beside(3.6, -7, turn=e.yaw - 14):
        table(e, 13, 3, 3)
        e.shape([e.at(x, y, 3.05) for x, y in ((-5, -1.6), (4.6, -1.6), (4.6, 1.5), (-5, 1.5))])
        with e.placed(0, -1.6):
            hem = smooth(points("-5,3.05 -5.1,1 -3,1.5 -1,.7 1.4,1.4 3,.3 4.7,.8 4.6,3.05"), 1)
            cloth = slab(e, hem, 0.05)
        drape = ((1.5, 3.05), (-1.6, 3.05), (-1.6, 1.2))
        e.lines([[e.at(x, y, z) for y, z in drape] for x in range(-4, 5)], 0.2 * e.unit)
        e.lines([cloth.on([v - 5, v + 4.6]) for v in (1.8j, 2.55j)], 0.2 * e.unit)
        for x, z in ((5, 3.6), (6.1, 3.6), (5.5, 4.5)):
            pole(e, (x, 1.4, z), (x, -1.4, z), 1.1, 1)
            e.shape(e.flat(ring(0, 0.58, 10), x, -1.4, z), 0.6)
            e.line(e.flat(arc(0, 0.28, 0, 300, 6), x, -1.4, z))


def torrent_mill(e: Easel) -> None:
    """A fall drops on its wheel, and the mud below it glints."""
    crag(e, "-10,0 -9,6 -7.6,10.6 -5,12 -3.4,11 -3,0", e.spot(0, 3))
    crag(e, "-2,0 -1.6,11 0,12.4 2.4,10.4 3.6,7 5,0", e.spot(0, 3))
    s = Side(e)
    s.black("-4.6,11.4 -.8,11.4 .2,1 -5.8,1", 0)
    e.shape(s.on("-4,11.7 -1.4,11.7 -1,8 -.6,0 -5.2,0 -4.4,8"), 0.5)
    for i in range(9):
        x, top = i * 0.62 % 1 - 0.5, 11.6 - i % 3 * 2.2
        s.stroke([complex(x * 2.3 - 2.7, top), complex(x * 3.2 - 2.7, top - 3.6)], 0.17)
    with e.beside(4, -1, turn=e.yaw - 22):
        house(e, (7, 4.4, 4.2), stones, tiles, 0.55)
    with e.beside(-2.2, -3, 2.9, turn=e.yaw - 22):
        _race_wheel(e, 2.7)
    ripples(e, e.at(*e.spot(-2, -5)), 11 * e.unit, 1.2 * e.unit, 1.4)
    for p in [] if e.is_sketch else points("-5.4,0 -.2,-.6 -3.8,-.6 -2,-.8"):
        e.shape(billow(e, e.flat([p])[0], 2.4 * e.unit, 1.2 * e.unit, 3), 0.5)
    for p in points("2.6,-1.9 5.4,-2.2 8,-1.3 -7.4,-1.4"):
        star = [p + q * (0.16 if i % 2 else 0.8) for i, q in enumerate(arc(0, 1, 0, 315, 7))]
        s.black(star, 0)


def dye_mill(e: Easel) -> None:
    """Dark lengths of cloth drip from a rack, over vats and ponds."""
    with e.beside(-5.6, 3, turn=e.yaw + 62):
        house(e, (5, 5, 4.2), None, thatch, 0.7)
    with e.beside(-7.4, -1.6, 2.1, turn=e.yaw - 22):
        _race_wheel(e, 2.2)
    with e.beside(4.4, 1, turn=e.yaw - 14):
        for x in (-4.6, 4.6):
            pole(e, (x, 0, 0), (x, 0, 9), 0.4)
        pole(e, (-5.4, 0, 8.2), (5.4, 0, 8.2), 0.35)
        for i, low in enumerate((2.4, 3.6, 1.8, 3)):
            edge = smooth([8.5j, complex(-0.1, low + 2.4), complex(0.5, low)])
            outline = edge + [p + 1.5 for p in edge[::-1]]
            e.shape(cloth := [e.at(p.real - 4 + i * 2.1, -0.3, p.imag) for p in outline])
            if i != 2:
                e.shade([cloth], SHADE if i else DARK, 85)
            else:
                e.black(cloth)
    for right, away, radius in ((-6.0, -6, 4.4), (3.0, -9, 3.8)):
        pond(e, *e.spot(right, away)[:2], radius, 0.2)
        e.shade([ring(e.at(*e.spot(right, away)), radius * 0.85 * e.unit, 14, 0.19)], DIM, 0, 2)
    for right, away in ((-0.4, -3), (8.6, -5)):
        vat = turned(e, "1.3,0 1.5,1.7", e.spot(right, away), boards, 0.85)
        e.lines([hoop(vat, v) for v in (0.4, 1.2)], 0.7)
