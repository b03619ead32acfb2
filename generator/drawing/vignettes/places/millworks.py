"""Mills, by the machine that each one drives."""

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, ripples
from generator.drawing.vignettes.solids import beam, block, pole, slab, turned, wheel
from generator.drawing.vignettes.surfaces import boards, opening, planks, tiles
from generator.drawing.vignettes.terrain import waterside


def sawmill(e: Easel) -> None:
    """An open shed, with a log on its way to the blade."""
    with e.placed(turn=e.yaw - 18):
        with e.placed(-4.6, 2):
            slab(e, box(0, 0, 9.2, 5)[:-1], 0.2, boards, least=DARK)
        saw = [p * (1 - i % 2 * 0.16) + 0.8 + 2.2j for i, p in enumerate(arc(0, 2.3, 0, 352, 43))]
        e.shape([e.at(p.real, -1, p.imag) for p in saw], 0.6)
        e.black([e.at(p.real, -1, p.imag) for p in ring(0.8 + 2.2j, 0.25, 8)])
        for x in (-7.6, -3, 3.4):
            block(e, (x, -1.4, 0), (0.5, 1.4, 1))
        block(e, (-2.2, -1.4, 1), (12.4, 1.6, 0.35), planks)
        pole(e, (-9, -1.4, 2), (-1.3, -1.4, 2), 1.3, 0.95)
        for x in (-4.4, 4.4):
            beam(e, (x, -2.2, 0), (x, -2.2, 5.4), 0.4)
        with e.placed(z=5.4):
            house(e, (9.2, 4.4, 0.3), boards, tiles, 0.5, False)
    mound(e, e.spot(3, -6), 4.4, 1.2)
    for p in points("6.4,0 7.5,0 8.6,0 6.95,.95 8.05,.95"):
        s = Side(e, p - 0.6j)
        s.limb([0, 1.6 + 1j], 1.1, 1)
        s.mass(ring(0, 0.56, 10)[:-1], 0, 0)
        e.line(s.on(ring(0, 0.26, 8)), 0.35)


def sieve_mill(e: Easel) -> None:
    """On piles in the tideway."""
    waterside(e, 0, -1, 10)
    with e.placed(turn=e.yaw - 20):
        for x, y in ((-6, 2), (-1, 2), (-6, -1.6), (-3.6, -1.6), (-1, -1.6)):
            pole(e, (x, y, 0), (x, y, 2.4), 0.45)
        with e.placed(-3.2, 0, 2.4):
            block(e, (0, 0, -0.3), (7.4, 4.8, 0.3))
            house(e, (6.4, 4, 3.6), boards, tiles)
        with e.placed(3, -3, 3.5):
            rim = arc(0, 3.9, 0, 345, 23)
            slab(e, rim, 1.3)
            mesh = [e.at(p.real * 0.88, 0, p.imag * 0.88) for p in rim]
            e.shape(mesh)
            if not e.is_sketch:
                for angle in (40, 130):
                    e.pen.hatch(mesh, angle, max(1.9, e.unit * 0.36), 0.35)
            for p in (3.6 + 0.9j, 3.6j - 0.9):
                beam(e, (p.real, -0.1, p.imag), (-p.real, -0.1, -p.imag), 0.3)
            e.black([e.at(p.real, -0.3, p.imag) for p in ring(0, 0.4, 8)])
        foot = e.at(3, -3)
        e.shape([foot + p * e.unit for p in points("-3,-.2 3.6,-.2 3.6,.7 -3,.7")], 0)
        ripples(e, foot - 0.2j * e.unit, 7 * e.unit, 1.2 * e.unit, 1.8)


def wind_pump(e: Easel) -> None:
    """A fan of vanes on a trestle, over a pit."""
    e.cast_flat([3, 4j], 0, 0)
    turned(e, "5,0 4,.6")
    e.shade([ring(e.at(z=0.6), 3.9 * e.unit, 16, e.sin)], DARK, 10)
    for y in (1, -1):
        for side in (-1, 1):
            beam(e, (side * 2.2, y * 2.2, 0.4), (side * 0.6, y * 0.6, 6), 0.34)
            beam(e, (side * 2, y * 2, 1), (-side * 1.3, y * 1.3, 3.6), 0.18)
        if y > 0:
            pole(e, (0, 0, 0.4), (0, 0, 6), 0.3)
    block(e, (0, 0, 5.6), (2, 2, 0.3), planks)
    with e.placed(0, -1, 7, turn=e.yaw - 24):
        beam(e, (0, 0, 0), (3.6, 3, 0), 0.2)
        for p in arc(0, 1, 10, 334, 9):
            vane = [p * it for it in (0.9 - 0.12j, 3.3 - 0.55j, 3.3 + 0.55j, 0.9 + 0.12j)]
            e.shape([e.at(it.real, 0, it.imag) for it in vane], 0.9)
            e.line([e.at(), e.at(p.real * 3.3, 0, p.imag * 3.3)], 0.6)
            if e.says("strips|rags") and p.real > -0.9:
                tip = e.at(p.real * 3.3, 0, p.imag * 3.3)
                strip = smooth([tip + it * e.unit for it in points("0,0 .7,.7 1.3,.4 2.2,1.2")])
                e.shape(strip + [it + 0.32j * e.unit for it in strip[::-1]], 0.4)


def treadmill(e: Easel) -> None:
    """A drum wide enough to walk in, against a tarred house."""
    with e.placed(turn=e.yaw - 24):
        with e.placed(-4.6, 0.6, turn=90):
            skins = house(e, (5, 5, 5.6), boards, tiles, 0.7, False)
        for skin in filter(None, skins) if e.says("black|tarred") else ():
            e.shade([skin.on(box(0, 0, skin.width, 5.4))], DARK)
        opening(e, skins[2], 2.5, 0, 1.3, 2.4, 0)
        with e.placed(3, 1.2, 4.4):
            wheel(e, 4.1, 4, 0.25)
            for p in arc(0, 3.9, 150, 495, 23):
                beam(e, (p.real, 0, p.imag), (p.real, -3, p.imag), 0.3)
            with e.placed(0, -3):
                wheel(e, 4.1, 4, 0.25)
                for x in (-2.6, 2.6):
                    beam(e, (0, -0.4, 0), (x, -0.8, -4.4), 0.45)
