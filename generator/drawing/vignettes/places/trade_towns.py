"""Towns that are known by what stands in their streets."""

from itertools import pairwise

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import bars
from generator.drawing.vignettes.modeling import spaced
from generator.drawing.vignettes.nature import plume
from generator.drawing.vignettes.plants import oak
from generator.drawing.vignettes.props import barrel, creel
from generator.drawing.vignettes.skyline import belfry, street
from generator.drawing.vignettes.solids import block, slab
from generator.drawing.vignettes.surfaces import opening, stones, tiles, writing


def eel_town(e: Easel) -> None:
    """Smokehouse towers, and a tank in the square."""
    for right, tall in ((-6.4, 7.4), (0.4, 9), (6.8, 7)):
        with e.beside(right, 11, turn=e.yaw - 24):
            block(e, (0, 0, 0), (3, 3, tall), stones, 0.85)
            block(e, (0, 0, tall), (3.2, 3.2, 1.5), tiles, 0.4)
            for skin in filter(None, block(e, (0, 0, tall + 1.5), (1.3, 1.3, 1))[:2]):
                for v in (0.25, 0.65):
                    e.line(skin.on([v * 1j, 1.3 + v * 1j]), 1.2)
            plume(e, e.at(z=tall + 3), 2.8, 3.4)
            block(e, (0, 0, tall + 2.5), (1.9, 1.9, 0.6), taper=0.02)
    street(e, (-3.2, 3.6), 6, tall=3.4)
    street(e, (-9.6, 9.6), 1, tall=3.6)
    # Tipped toward the reader, who would otherwise not see into it.
    with e.beside(0, -8, turn=e.yaw - 8):
        e.cast([(6, -4, 0), (6, -4, 1.4), (6, 4, 1.4), (6, 4, 0)])
        rim = [
            e.at(x, y, z)
            for x, y, z in ((-6, -4, 1.3), (6, -4, 1.3), (5.2, 4, 3.2), (-5.2, 4, 3.2))
        ]
        e.shape(rim, 0.8)
        middle = sum(rim) / 4
        water = [middle + complex((p - middle).real * 0.92, (p - middle).imag * 0.76) for p in rim]
        e.shade([water], DIM, 0, 1)
        e.line([*water, water[0]], 0.9)
        for at, way in ((-3.2 + 0.3j, 1), (0.2 - 0.4j, -1), (3.3 + 0.3j, -1)):
            eel = smooth(points("-1.5,-.3 -.8,-.9 0,-.3 -.5,.5 .5,.9 1.1,-.1 1.9,.1"))
            line = [middle + (at + p * way) * e.unit for p in eel]
            e.swell(line, *(it * e.unit for it in (0.36, 0.5, 0.42, 0.36, 0.25, 0.03)))
        with e.placed(-6, -4):
            slab(e, box(0, 0, 12, 1.3)[:-1], 0.3, stones)
    creel(e, e.spot(-8, -10), 0.6)
    barrel(e, e.spot(7.8, -11), 1.5)


def grove_town(e: Easel) -> None:
    """Each tree has its own paling, and a board with its name."""
    e.is_alone = True
    belfry(e, 0, 14, 8)
    street(e, (-7.6, 7.6, -2.2, 2.4), 9, tall=3.6)
    for right, away, tall in ((-10.6, -3, 11), (10.6, -4, 11.6), (-4.8, -9, 8), (4.4, -11, 6.4)):
        with e.beside(right, away):
            e.claim(e.flat([-tall * 0.42, tall * 1j, tall * 0.42]))
            e.cast_flat([2, 4j], 0, 0)
            if not e.is_sketch:
                oak(e, e.at(), tall * e.unit, 0.72)
            feet = [complex(p.real, p.imag * 0.3) for p in arc(0, 2, 185, 355, 7)]
            e.shape(e.flat(feet + [p + 0.9j for p in feet[::-1]]), 0)
            e.line(e.flat([p + 0.8j for p in feet]), 0.9)
            for p in feet:
                e.shape(
                    e.flat([p + it for it in points("-.13,0 -.13,1.1 0,1.4 .13,1.1 .13,0")]), 0.5
                )
            with e.placed(*e.spot(-0.9, -2, 0.6), turn=e.yaw - 5):
                writing(e, slab(e, box(0, 0, 1.8, 0.8)[:-1], 0.08), [0.2 + 0.2j, 1.7 + 0.8j], 0.36)


def steam_town(e: Easel) -> None:
    """Steam comes up through the gratings in its streets."""
    belfry(e, 3, 12)
    street(e, (-6.6, 6.6, -2.2, 2.2), 7)
    street(e, (-9.6, 9.6), 0, tall=3.6)
    for right, away, tall in ((-0.6, -3, 8.6), (-6, -9, 6), (4.6, -11, 6.4)):
        with e.beside(right, away):
            e.shape(e.flat(points("-1.7,-.6 1.5,-.6 1.8,.5 -1.2,.5")), 0.6)
            e.black(e.flat(points("-1.3,-.4 1.25,-.4 1.45,.3 -1,.3")))
            bars(e, e.flat([-0.9 - 0.4j])[0], 2, 0.7)
            plume(e, e.at(z=0.3), tall, 3.8)


def ringed_town(e: Easel) -> None:
    """Inside a white line on the ground."""
    e.is_alone, e.horizon = True, 0.5
    outer, inner = (e.flat(ring(1j, r, 36, squash)) for r, squash in ((12.6, 0.27), (11.8, 0.245)))
    e.shape(ground := e.flat(ring(0.8j, 14.6, 24, 0.3)), 0)
    e.shade([ground, outer], SHADE, 0, 2)
    e.shade([inner], SHADE, 0, 0.3)
    for edge in (outer, inner):
        e.line(edge, 0.4)
    belfry(e, -1, 10, 10)
    street(e, (-7, 7, -3.4, 3.4), 6, tall=5)
    street(e, (-4.6, 4.6, 0), 0, tall=4.6)


def canopied_town(e: Easel) -> None:
    """Cloth is stretched from roof to roof."""
    belfry(e, 0, 14, 9)
    for away, up, half in ((8, 6, 5), (-3, 4.6, 7.6)):
        with e.beside(0, away):
            e.shade([e.flat(box(-half, 0.6, half * 2, up - 1))], SHADE, 80, 2)
            for side in (-1, 1):
                street(e, (side * (half + 1.2),), 0, tall=up - 0.6)
            for left in (-half, 0):
                hem = smooth(
                    [left + up * 1j, left + half / 2 + (up - 2) * 1j, left + half + up * 1j]
                )
                back = [complex(p.real * 0.86, p.imag + 1.8) for p in hem]
                e.shape(e.flat(hem + back[::-1]), 0.8)
                for i in range(0, len(hem) - 1, 2):
                    e.shade([e.flat([hem[i], hem[i + 1], back[i + 1], back[i]])], DARK, fray=0)
            e.line(e.flat([0, (up + 0.6) * 1j]), 1.1)
    barrel(e, e.spot(3, -4), 1.4)


def bunting_town(e: Easel) -> None:
    """Dressed for a visit, with a carpet out of the gate."""
    belfry(e, -3, 11)
    street(e, (-6.6, 6.6, -2.2, 2.2), 6, 1.4)
    with e.beside(0, -3, turn=e.yaw - 6):
        with e.placed(-10):
            skin = slab(e, box(0, 0, 20, 5)[:-1], 0.8)
        opening(e, skin, 10, 0, 2.8, 3.6, 1.2)
        for x in (-10.6, 10.6):
            opening(e, block(e, (x, 0, 0), (2.6, 2.6, 7), stones)[0], 1.3, 4.6, 0.5, 1.3)
            block(e, (x, 0, 7), (3.2, 3.2, 2.6), tiles, 0.02)
    for left in (0.8, 11.6):
        e.line(skin.on(swag := smooth([left + 4.7j, left + 3.8 + 3j, left + 7.6 + 4.7j])), 0.6)
        for i, (a, b) in enumerate(pairwise(spaced(swag, 8))):
            pennant = skin.on([a, b, (a + b) / 2 - 1.5j])
            e.shape(pennant, 0.5)
            if i % 2 == 0:
                e.black(pennant)
    gate = skin.at(10)
    rug = [gate + p * e.unit for p in points("-1.2,0 1.2,0 1.6,2.2 .8,1.9 .3,2.6 -.6,2.1 -2.8,2.5")]
    e.shape(rug, 0.7)
    e.shade([rug], DARK, 0, 0)
