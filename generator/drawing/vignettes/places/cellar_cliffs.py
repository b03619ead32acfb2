"""A cave with a mason's arch."""

from generator.drawing.shapes import arc, divide, points
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.plants import bush
from generator.drawing.vignettes.solids import block, slab, strap, turned
from generator.drawing.vignettes.surfaces import Skin, arched, boards, worn
from generator.drawing.vignettes.terrain import cliff


def cheese_cellar_mouth(e: Easel) -> None:
    """Under beds of limestone, with its door ajar and cheeses stacked inside."""
    e.is_alone = True
    cliff(e, 7, 10.4)
    for bed in ("-6,7.8 -1.6,8.2", "-.4,7.2 4.4,7.5", "2.6,4.8 5,5"):
        ledge = e.pen.roughen(e.flat(points(bed)), 0.08, 2)
        e.swell(ledge, 0.3, 1.5, 0.9, 0.2)
        drips = [p + e.any(0.2, 0.8) * e.unit * 1j for p in divide(ledge, 3)]
        e.shade([ledge + drips[::-1]], SHADE, 80)
    with e.beside(-0.8, 0, 0.3, turn=e.yaw - 12):
        skin = Skin(lambda p: e.at(p.real, 0, p.imag), 4, 5)
        e.shape(gap := skin.on(arched(0, 0, 4.2, 5)))
        e.shade([gap], DARK)
        e.black(skin.on(arched(0.35, 0, 3.5, 4.7)))
        for x, count in ((-0.6, 3), (0.9, 1)):
            for i in range(count):
                turned(e, ".58,0 .62,.18 .58,.36", (x + i % 2 * 0.25, 0.3, i * 0.48))
        with e.placed(y=-0.3):
            for side in (-1, 1):
                for i in range(4):
                    wide = 0.75 + i % 2 * 0.4
                    block(e, (side * (2.1 + wide / 2), 0, i * 0.72), (wide, 0.5, 0.72), worn)
            for i in (8, 7, 6, 5, 4, 3, 2, 1, 0):
                inner = arc(2.9j, 2.1, i * 20, i * 20 + 20, 1)
                outer = arc(2.9j, 3.3 if i == 4 else e.about(2.95, 0.04), i * 20 + 20, i * 20, 1)
                slab(e, inner + outer, 0.4)
        block(e, (0, -1, -0.3), (5, 1.6, 0.3), worn)
        block(e, (0.1, -2.2, -0.6), (5.8, 1.2, 0.3), worn)
        with e.placed(2.1, -0.6, turn=-38):
            leaf = slab(e, [0, 2.1, *arc(2.1 + 2.9j, 2.1, 90, 180, 5)], 0.2, boards)
            e.shade([leaf.on([0, 2.1, *arc(2.1 + 2.9j, 2.1, 90, 180, 5)])], SHADE, 88)
            for v in (0.8j, 2.9j):
                strap(e, leaf, v, v + 1.9, 0.3)
    if not e.is_sketch:
        bush(e, e.flat([-6 - 0.3j])[0], 1.5 * e.unit)
    with e.beside(5.6, -2):
        rubble(e, 0, 0, 1.6, 4, 1.2)
