"""Villages that keep their doors off the ground."""

from generator.drawing.shapes import points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import reeds
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import beam, block, hoop, pole, turned
from generator.drawing.vignettes.surfaces import boards, opening, planks, stones, thatch, wicker
from generator.drawing.vignettes.terrain import dune, waterside


def sand_fishers(e: Easel) -> None:
    """Huts on braced piles, whose rods let lines down to the dunes."""
    e.is_alone, e.horizon = True, 0.25
    for right, away, size, way in ((-5, 7, 0.72, -1), (2, -1, 1, 1)):
        with e.beside(right, away, turn=e.yaw - 24, size=size):
            for y in (1, -1):
                for x in (-1, 1):
                    for z in (0.6, 4.8) if y < 0 else ():
                        out = x * (2.3 - z * 0.09)
                        beam(e, (out, -1.4, z), (x * 0.4 - out, -1.3, z + 4), 0.16)
                    pole(e, (x * 2.4, y * 1.5, 0), (x * 1.5, y * 1.2, 9.4), 0.36)
            block(e, (0, 0, 9.3), (5.2, 3.6, 0.3), planks)
            with e.placed(z=9.6):
                front = house(e, (3.6, 2.6, 2.2), boards, thatch, 0.55, False)[0]
                opening(e, front, 1.8, 0, 1, 1.6, 0)
            for reach, high in ((8.4, 12.4), (5.8, 10.2)):
                rod = [way * 2.2 + 9.6j, way * reach * 0.65 + high * 1j, way * reach + high * 1j]
                e.swell(e.flat(smooth(rod)), 0.3 * e.unit, 0.6)
                e.line(e.flat([rod[-1], rod[-1].real]), 0.55)
                e.black(e.flat(ring(rod[-1].real + 1.4j, 0.28, 8, 1.5)))
                e.line(e.flat(ring(rod[-1].real, 0.9, 10, 0.25)), 0.4)
    dune(e, 1, -3, 9, 1.2)


def pole_roosts(e: Easel) -> None:
    """Round huts, each on one slick pole, over rooted-up earth."""
    e.is_alone = True
    for right, away, tall, size in ((-6, 4, 6, 0.85), (6.4, 3, 5, 0.85), (0, -2, 7, 1)):
        with e.beside(right, away, turn=e.yaw, size=size):
            pole(e, (0, 0, 0), (0, 0, tall), 0.8)
            for x in (-2, 2):
                beam(e, (0, 0, tall - 2), (x, 0, tall), 0.26)
            turned(e, "2.6,0 2.6,.25", (0, 0, tall))
            opening(e, turned(e, "1.9,0 1.9,2.3", (0, 0, tall + 0.25), boards), 2.5, 0, 1, 1.5, 0)
            turned(e, "2.7,0 1.2,1.3 0,2.8", (0, 0, tall + 2.4), thatch)
    for i, p in enumerate(points("-7,.2 4,0 -3.6,-.7 7,-.9 1.6,-1.4 -6.4,-1.6")):
        s = Side(e, p, complex(1, 0.1 - i % 2 * 0.2))
        s.black("-2.6,0 -1,.25 1.2,.2 2.6,-.1 .6,-.35 -1.2,-.25")
        for u in (-1.5, -0.4, 0.8, 1.7):
            s.moved(u + 0.1j, e.about(0.55, 0.35)).rock("-1,0 -.6,.9 .3,1.1 1,0")


def high_door_cottages(e: Easel) -> None:
    """Blind stone below and a door upstairs, with hoofprints going by."""
    e.horizon = 0.5
    for right, away, yaw, size in ((8.4, 7, 25, 0.7), (-7.6, 5, 20, 0.72), (0, 0, 28, 1)):
        with e.beside(right, away, turn=e.yaw - yaw, size=size):
            front, side, _ = house(e, (5, 3.8, 6), stones, thatch, 0.7, False)
            opening(e, front, 1.7, 3.2, 1.3, 2.1)
            opening(e, front, 3.8, 4.1, 0.7, 0.8, 0)
            opening(e, side, 1.9, 4.4, 0.7, 0.9, 0)
            block(e, (-0.8, -2.3, 2.95), (2, 0.9, 0.25))
            block(e, (1.5, 0, 8.2), (0.8, 0.7, 1.3), stones)
            if size == 1:
                ladder(e, (-1.4, -4.2, 0), (-1.4, -2.7, 3.5))
    for i in range(10):
        s = Side(e, complex(i * 1.75 - 8.4, -1.3 - i % 2 * 0.75 - i * (9 - i) * 0.04))
        for way in (-1, 1):
            toe = points("-.5,.05 -.45,.3 0,.32 .6,.08")
            s.black([complex(p.real, p.imag * way) for p in toe])


def fish_trap_huts(e: Easel) -> None:
    """A wicker trap hangs under each floor, and the ladders are pulled up."""
    waterside(e, 0, 0, 10)
    for right, away, size in ((5, 4, 0.8), (-3, -2, 1)):
        with e.beside(right, away, turn=e.yaw - 16, size=size):
            for x in (-2.7, 2.7):
                pole(e, (x, 1.6, 0), (x, 1.6, 5), 0.32)
            e.line([e.at(z=5), e.at(z=3.6)], 0.9)
            form = smooth(points("1.6,0 1.6,1.2 1.1,2.6 .2,3.6 .4,3.9"), 1)
            trap = turned(e, form, (0, -0.6, 0.2), wicker)
            e.lines([hoop(trap, v) for v in (0.3, 1.5, 2.6)], 0.9)
            for i in range(1, 6):
                e.line(trap.on([complex(trap.width * i / 6, v) for v in (0, 1, 2, 3, 3.6)]), 0.55)
            for x in (-2.7, 2.7):
                pole(e, (x * 1.1, -1.8, 0), (x, -1.8, 5), 0.36)
            block(e, (0, 0, 4.9), (6.4, 4.4, 0.3), planks)
            with e.placed(0, 0.3, 5.2):
                house(e, (4.8, 3, 2.3), boards, thatch, 0.6)
            with e.placed(-2.2, -2.3, 5.3, lean=-62):
                ladder(e, (0, 0, -1), (0, 0, 4.6), 1)
    reeds(e, e.at(*e.spot(9, -4)), 0 if e.is_sketch else 3 * e.unit)
