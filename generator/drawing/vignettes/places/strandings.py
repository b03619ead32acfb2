"""Ships and wagons that will go no farther."""

import cmath

from generator.drawing.shapes import Line, box, points
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import pond
from generator.drawing.vignettes.plants import bough, foliage
from generator.drawing.vignettes.props import barrel, ladder
from generator.drawing.vignettes.solids import beam, block, chain, face, pole, slab, strap, wheel
from generator.drawing.vignettes.surfaces import boards, opening, planks, tiles
from generator.drawing.vignettes.terrain import dune

_CARRACK = "-5,0 -6.6,2 -7.2,5.2 -4,4.9 -3.6,3.5 0,3.1 4,3.4 4.4,4.3 7.4,4.8 6.4,2 4.4,0"
_SHIRT = "-.5,0 .5,0 1.1,-.6 .8,-.9 .5,-.6 .6,-1.8 -.5,-1.8 -.5,-.6 -.8,-.9 -1.1,-.6"
_HOSE = "-.5,0 .5,0 .8,-2 .3,-2 0,-.7 -.2,-2 -.7,-2"


def _planked(s: Side, outline: str, half: float = 7.4) -> Line:
    """A hull whose strakes rise toward both ends."""
    e = s.e
    edge = s.mass(outline, 0.9, 0)
    if not e.is_sketch:
        with e.pen.within(edge):
            e.shade([s.on("-7,2.2 0,1.3 7,2.2 7,0 -7,0")], SHADE, 20, 2)
            for i in range(8):
                v = i * 0.7 - 0.3
                strake = [complex(-half, v + 1.1), (v - 0.5) * 1j, complex(half, v + 1.1)]
                e.line(s.on(strake, 3), 1.1 if i == 4 else 0.35)
    return edge


def _sail(s: Side) -> None:
    """Full of wind, from the middle of its yard."""
    s.mass(
        "-2,0 -2,0 2,.2 2,.2 2.9,-1.6 2.3,-3.4 2.3,-3.4 .4,-2.7 -1.7,-3.5 -1.7,-3.5 -1.2,-1.6", 0.5
    )
    for x in (-1, 0, 1):
        s.stroke([x, x + 0.7 - 1.5j, x + 0.4 - 2.8j], 0.03)
    s.limb("-2.4,0 2.4,.2", 0.22, 0.22)


def washday_ship(e: Easel) -> None:
    """Under sail on dry sand, with a clothesline from her stern to a pole."""
    s, e.is_alone = Side(e, 4, cmath.rect(1, 0.04)), True
    e.cast_flat([7, 3j], *e.spot(4)[:2])
    s.limb("6,4 9.6,6", 0.4, 0.2)
    e.line(s.on("-7,5.2 -1.6,13 3.6,10.4 9.6,6"), 0.35)
    for top, size in ((3.6 + 10.4j, 0.95), (-1.6 + 13j, 1.35)):
        s.limb([top.real + 2j, top], 0.45, 0.2)
        _sail(s.moved(top - 1.6j, size))
    _planked(s, _CARRACK)
    for x in (-6.2, -5.1):
        s.black(box(x, 3.7, 0.6, 0.7), 0)
    dune(e, 4, -2, 17, 0.9)
    shore = Side(e)
    shore.limb("-14,-1 -14.2,6.2", 0.4, 0.3)
    e.line(shore.on("-14.2,5.8 -8.6,3.8 -3.2,5", 2), 0.6)
    for i, at in enumerate(points("-12.8,5.3 -10.8,4.8 -8.8,4.35 -6.8,4.35 -4.8,4.65")):
        hung, cloth = shore.moved(at, cmath.rect(1.05, i * 0.1 - 0.2)), (_SHIRT, _HOSE)[i % 2]
        if cloth == _HOSE:
            hung.black(cloth, 0)
        else:
            hung.mass(cloth, 0.15, 0)
    with e.beside(4, -4, turn=e.yaw):
        ladder(e, (0, 0, 0), (0.8, 3, 3.6), 0.9)
    barrel(e, e.spot(-6, -3), 1.5)


def furrow_galley(e: Easel) -> None:
    """Its oars have plowed the ground behind it."""
    s, e.is_alone = Side(e), True
    e.cast_flat([9, 2j], 0, 0)
    s.limb("0,4 0,11.6", 0.5, 0.3)
    e.line(s.on("-8,5.6 0,11.4 8.6,5.4"), 0.35)
    s.limb("-5.4,8 0,10.4 5,11.6", 0.2, 0.6, 0.2)
    s.limb("-8.4,3 -11,6 -10.4,9 -8.4,8.8 -8.8,7.6", 1.8, 1, 0.5, 0.2)
    s.limb("8,3 9.6,6 9.2,8 10.2,8.4", 1.5, 0.8, 0.3)
    s.black("8,1.6 12.4,.7 12.4,.2 8,0", 0)
    s.mass("-6.4,0 -9,2 -10.4,5.8 -6,5.2 5,5.2 9.6,5.8 8.8,2.6 9.4,0", 0.6, 0)
    e.shade([s.on("-6.4,0 -9,2 0,1.6 8.8,2.2 9.4,0")], SHADE, 20)
    for deck in range(5):
        v = 0.8 + deck * 0.92
        e.line(s.on([complex(-7.6 - deck * 0.55, v + 0.7), (v + 0.2) * 1j, 9 + (v + 0.7) * 1j], 2))
        for p in spaced([-6.6 + deck % 2 * 0.6, 7 + deck % 2 * 0.6], 11):
            s.hole(p + (v + p.real**2 * 0.004) * 1j, 0.24)
    for i in range(7):
        port, blade = complex(7 - i * 1.9, 2.7), complex(4 - i * 2.1, -2.7 + i * 0.33)
        e.swell(e.pen.wobble(s.on([blade, blade - 5, blade.imag * 1j - 13]), 0.4), 1.4, 0.6, 0.1)
        s.rib([port, blade], 0.28, 0.28, 0.6)
        e.claim(s.on([blade, -13]))


def rotten_hulk(e: Easel) -> None:
    """Her ribs show, high in two swamp trees."""
    s, e.is_alone, e.is_stormy = Side(e), True, True
    pond(e, 0, 0, 9, 0.13)
    for x, lean in ((-4.2, -1), (4, 1)):
        for way in () if e.is_sketch else (lean * 2.6 - 1.2j, lean * 1.6 - 2.6j):
            bough(e, s.on([x + 4j])[0], way * e.unit, 0.7 * e.unit, 3)
        s.limb([x, x - lean * 0.4 + 2j, x + 4.4j, x - lean * 1.2 + 6j], 2.2, 1, 1, 0.7)
    ship = s.moved(4.8j, cmath.rect(1.15, 0.13))
    ship.limb("-1.4,2 -2,8.6", 0.5, 0.3)
    ship.mass("-4,7.4 0,8.2 0,6.4 -.6,7 -1.2,5.2 -2,6.6 -2.8,5.6 -3.2,6.6 -3.9,5", 0.3, 0)
    ship.limb("-4.4,7.3 .5,8.3", 0.25, 0.2)
    ship.limb("3,2 3.4,5.8", 0.5, 0.45)
    _planked(ship, _CARRACK)
    ship.black(
        "-3,3.4 0,3.1 3.6,3.4 3,2.4 3.8,1.8 2.2,1.6 2.6,.8 -1,.7 -.8,1.3 -2.8,1.3 -2,2 -3.4,2.4", 0
    )
    for x in (-1.9, -0.8, 0.3, 1.4, 2.4):
        ship.rib([x + 0.6j, x - 0.35 + 2j, x + e.about(4) * 1j], 0.4, 0.3)
    ship.black(box(-6, 3.6, 0.8, 0.8), 0)
    for p in points("-5.4,5 -3.4,4.9 -1.4,4.9 1,5.2 2.4,5.4 5.6,6.4"):
        for out in (-0.25, 0, 0.25):
            s.stroke([p + out, p + out * 0.6 - e.about(1.7, 0.5) * 1j], 0.12)
    for p in points("-5.6,5 4.8,5.6"):
        foliage(e, s.on([p])[0], 3.6 * e.unit, 1.5 * e.unit)


def sky_anchored_ship(e: Easel) -> None:
    """Caught between two peaks, with her chain going up into a cloud."""
    s, e.is_alone, e.is_stormy = Side(e), True, True
    ship = s.moved(4.4j, cmath.rect(0.85, 0.12))
    ship.limb("-1.6,2 -1.6,10", 0.5, 0.25)
    _sail(ship.moved(-1.6 + 8.8j, 1.1))
    _planked(ship, _CARRACK)
    for x in (-2.6, -0.6, 1.4):
        ship.hole(x + 1.7j, 0.35)
    s.rock("-14,0 -11.6,5.6 -10.4,6.4 -8.4,12 -6.6,8.6 -5,4.6 -3.4,3 -1.6,0", 0.5)
    s.rock("1,0 3.4,3.4 5,5.4 6.4,8.2 8.2,11 10,6.6 11.4,5.4 14,0", 0.6)
    chain(e, s.on("3.8,8.2 3.8,16"), 0.85)
    e.claim(s.on([17.6j]))
    for p in points("1.4,16.2 6.4,16.3 3.8,16.5"):
        foliage(e, s.on([p])[0], 4.6 * e.unit, 2 * e.unit, 0.3)


def kerchief_wagon(e: Easel) -> None:
    """Down on its broken axle, with a kerchief flying from the window."""
    pole(e, (-3, 0, 2.6), (-8.6, -0.6, 0), 0.35)
    with e.placed(z=1.3, lean=12):
        with e.placed(-2.4, 1.6, 0.1):
            wheel(e, 1.9)
        beam(e, (2.6, 0, -0.2), (2.9, -3.6, -0.5), 0.45)
        front, end, *_ = block(e, (0, 0, 0.3), (7.4, 3.6, 4.4), boards, 1.06)
        for v in (0.3, 1.7):
            strap(e, front, v * 1j, 7.4 + v * 1j, 0.2)
        opening(e, front, 4.4, 2.1, 2.2, 1.7, 0)
        opening(e, end, 1.8, 0.3, 1.4, 3.3, 0)
        with e.placed(4.3, 0, 4.7, turn=90):
            slab(e, points("-2.4,0 2.4,0 1.3,1 -1.3,1"), 8.6, planks)
        face(e, [(-4.3, -2.4, 4.7), (4.3, -2.4, 4.7), (4.3, -1.3, 5.7), (-4.3, -1.3, 5.7)], tiles)
        face(
            e, [(-4.3, -1.3, 5.7), (4.3, -1.3, 5.7), (4.3, 1.3, 5.7), (-4.3, 1.3, 5.7)], planks, DIM
        )
        with e.placed(-2.4, -2.3, 0.1):
            wheel(e, 1.9, 10)
        sill = e.at(-0.1, -1.9, 2.9)
    cloth = points("0,0 -1,-1.4 -2.6,-2.2 -4.6,-1.6 -6.4,-2.4 -5,-.4 -3.6,.9 -2.2,-.1")
    flying = [sill + p * e.unit * 0.52 for p in cloth]
    e.shape([p + (p - sum(flying) / len(flying)) * 0.2 for p in flying], 0)
    e.black(flying)
    for p in () if e.is_sketch else points("-1.4,-.8 -2.5,-1.4 -3,-.5 -4,-1 -3.8,0 -5,-1.3"):
        e.pen.line([dot := sill + p * e.unit * 0.52, dot + 0.06], e.unit * 0.16, color="paper")
    with e.beside(5.6, -4, 0.5, tip=68, turn=e.yaw):
        wheel(e, 1.9, 10)
