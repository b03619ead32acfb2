"""Stockaded towns that are known by their pales, or by what stands outside them."""

from generator.drawing.shapes import arc, box, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.skyline import street
from generator.drawing.vignettes.solids import beam, slab, wheel
from generator.drawing.vignettes.surfaces import (
    boards,
    opening,
    tiles,
    worn,
)


def lance_town(e: Easel) -> None:
    """Its stockade is of lances, some with their pennons."""
    street(e, (-6.6, 6.6, -2.2, 2.2), 5, 0.4)
    e.black(e.flat(box(-1.3, 0, 2.6, 3), *e.spot(0, -5)))
    for i in sorted(range(-19, 20), key=lambda i: -abs(i)):
        if abs(i) < 3:
            continue
        with e.beside(i * 0.56, i * i / 60 - 5):
            is_flown = i % 5 == 0 or abs(i) == 19
            tall = e.about(11.4, 0.12) if is_flown else e.about(4.6, 0.14)
            lance = Side(e, 0, complex(1, -i * 0.004 + e.build.uniform(-0.02, 0.02)))
            e.cast_flat([0.4, 4j], 0, 0)
            e.shape(lance.on([-0.24, 0.24, 0.08 + tall * 1j, -0.08 + tall * 1j]), 0.5)
            head = lance.moved(tall * 1j)
            head.black("0,-.2 .24,.25 0,1.2 -.24,.25", 0)
            if is_flown:
                pennon = head.on("0,-.3 1,-.1 2.6,-.7 1.5,-.85 2.3,-1.4 .9,-1.2 0,-1.4")
                if i % 2:
                    e.black(pennon)
                else:
                    e.shape(pennon, 0.6)
    for side in (-1, 1):
        for up in (1, 2.8):
            e.line([e.at(*e.spot(side * i * 0.56, i * i / 60 - 5, up)) for i in range(3, 20)], 0.9)


def _pales(e: Easel) -> None:
    """A town in a stockade, set back to leave room for what stands outside it."""
    street(e, (-6.6, 6.6, -2.2, 2.2), 8, 1)
    for i in sorted(range(-14, 15), key=lambda i: -abs(i)):
        tall, at = e.about(3.6, 0.1), e.spot(i * 0.7, i * i / 50)
        log = [-0.35, complex(-0.35, tall - 0.6), tall * 1j, complex(0.35, tall - 0.6), 0.35]
        e.cast_flat(log, *at)
        e.shape(e.flat(log, *at), 0.5)
        e.shade([e.flat([0.1, *log[2:]], *at)], SHADE, 35, 0)
    e.black(e.flat(box(-1, 0, 2, 2.6)))


def kennel_town(e: Easel) -> None:
    _pales(e)
    for right, away in ((-10, -4), (10.4, -4), (-4.4, -10), (4.8, -10)):
        with e.beside(right, away, turn=e.yaw + 62):
            if gable := house(e, (3, 2.8, 1.9), boards, tiles, 0.6, False)[2]:
                opening(e, gable, 1.4, 0, 1.5, 1.9)
                for side in (-1, 1):
                    curl = arc(
                        1.4 + side * 0.45 + (gable.height + 0.5) * 1j,
                        0.45,
                        90 + side * 150,
                        90 - side * 120,
                        7,
                    )
                    e.line(gable.on(curl), 0.9)


def wagon_town(e: Easel) -> None:
    """With its furniture loaded, ready to leave."""
    _pales(e)
    for side in (-1, 1):
        with e.beside(side * 10.4, -10, turn=e.yaw - 16, size=1.2):
            beam(e, (-side * 2.6, 0, 1.5), (-side * 5.2, 0, 0.1), 0.22)
            with e.placed(side * 1.2, 0, 2.4):
                press = slab(e, box(-1, 0, 2, 3)[:-1], 1, worn)
                for v in (0.3, 1.2, 2.1):
                    e.line(press.on(box(-0.75, v, 1.5, 0.65)))
                    e.black(press.on(ring((v + 0.33) * 1j, 0.12, 5)))
                e.line(press.on([-1.2 + 3j, 1.2 + 3j]), 1.2)
            with e.placed(-side * 1.4, -0.4, 2.4):
                chair = points(
                    "-.8,0 -.55,0 -.55,.9 .55,.9 .55,0 .8,0 .8,2.8 .55,2.8 .55,1.2 -.8,1.2"
                )
                e.shape([e.at(p.real, 0, p.imag) for p in box(-1.1, 0, 2.2, 3)], 0)
                slab(e, chair, 0.7)
            with e.placed(0, -0.9, 1.3):
                slab(e, points("-2.7,0 2.7,0 3,1.3 -3,1.3"), 0.2, boards)
            for x in (-1.7, 1.7):
                with e.placed(x, -1.3, 1.1):
                    wheel(e, 1.1, 8, 0.2)
