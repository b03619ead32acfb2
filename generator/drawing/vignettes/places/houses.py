"""Deserted houses, each of its own build."""

from generator.drawing.shapes import arc, box, divide, points, smooth
from generator.drawing.vignettes.buildings import column, crenels, drum, house, keep
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import boot, chimney
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.solids import beam, block, face, hoop, slab, turned
from generator.drawing.vignettes.surfaces import (
    arched,
    boards,
    opening,
    planks,
    seams,
    stones,
    thatch,
    tiles,
    timbering,
    worn,
)
from generator.drawing.vignettes.terrain import waterside


def _balcony(e: Easel, half: float, y: float, z: float) -> None:
    block(e, (0, y + 0.4, z - 0.25), (half * 2, 0.8, 0.25))
    for p in divide([-half, half], 0.5):
        e.line([e.at(p.real, y, z), e.at(p.real, y, z + 0.8)], 0.5)
    beam(e, (-half, y, z + 0.8), (half, y, z + 0.8), 0.16)


def stern_house(e: Easel) -> None:
    with e.placed(turn=e.yaw - 22, lean=-5):
        hull = smooth(points(".3,0 3.4,.8 4.6,3.6 3.9,6.6 3.6,9.4"), 1)
        outline = [*hull, 2 + 10.2j, 10.5j, -2 + 10.2j, *(-p.conjugate() for p in hull[::-1])]
        with e.placed(0, 3, 9):
            chimney(e, (1, 1, 0), 3, 0.9, False)
        stern = slab(e, outline, 7, planks)
        for v, count in ((4.7, 5), (7.6, 4)):
            for i in range(count):
                opening(e, stern, (i - (count - 1) / 2) * 1.45, v, 1, 1.4, 0)
        _balcony(e, 4.4, -0.8, 3.8)
        block(e, (0, -0.2, 6.8), (8.2, 0.5, 0.3))
        opening(e, stern, -1.7, 0.8, 1.1, 2, 0)
        with e.placed(0.1, -1.7, 0, turn=70):
            slab(e, points("0,0 1.8,0 1.8,3.4 1.1,3.4 0,1.8"), 0.3, boards)
        for x, z in ((-3.3, 9.5), (0, 10.5), (3.3, 9.5)):
            lamp = turned(e, ".1,0 .1,.4 .35,.5 .5,1.3 0,1.8", (x, 0, z))
            opening(e, lamp, 0.7, 0.6, 0.4, 0.6, 0)
    rubble(e, 3, -2, 4, 5)


def swollen_house(e: Easel) -> None:
    belly = smooth(points("4.6,0 7.2,1.6 7,4.8 4.4,6.6"))
    skin = turned(e, belly)
    ups = divide([0, 6.6j], 0.5)
    for u in (3.6, 6.8, 10, 13.2, 16.4, 19.4):
        e.line(skin.on([u + v for v in ups]), 1.2)
    e.line(hoop(skin, 3.2), 1.2)
    for u in (5.2, 8.4, 11.6, 14.8, 17.9):
        opening(e, skin, u, 3.9, 1.3, 1.3, 0)
        sill, wide, tall = (0, 1.6, 2.6) if u == 11.6 else (1.4, 1.3, 1.2)
        opening(e, skin, u, sill, wide, tall, 0)
    with e.beside(0, -1, 5.9, turn=e.yaw - 14):
        house(e, (9, 5, 0.5), timbering, tiles, 0.62, is_home=False)
        for x in (-3, 3):
            with e.placed(x, 0, 3, lean=x * 5):
                chimney(e, (0, 0, 0), 2.2, 0.9, False)
    for i in range(14 * e.says("sweating")):
        bead = complex(3 + i * 1.25, e.about(3.1, 0.1) if i % 2 else e.about(1.1))
        e.swell(skin.on([bead, bead - 0.6j, bead - 0.8j]), 0.1, 0.4, 1.3)


def pesthouse(e: Easel) -> None:
    """One long ward at the water's edge."""
    waterside(e, 0, -1, 13)
    Side(e).rock("-14,-1.8 -13,.6 -9,1.4 10,.6 12,-1.2 13.4,-2.8", 0.9)
    with e.placed(turn=e.yaw - 18):
        front, end, _ = house(e, (19, 4, 3.4), worn, tiles, 0.6, is_home=False)
        for i in range(11):
            opening(e, front, 1.25 + i * 1.65, *((0, 1.2, 2.4) if i == 5 else (1.1, 0.6, 1.4)))
        opening(e, end, 2, 1.2, 0.8, 1.8)
        for skin in block(e, (0, 0, 5.5), (1.4, 1.4, 1.5))[:2]:
            opening(e, skin, 0.7, 0.4, 0.6, 0.9)
        block(e, (0, 0, 7), (1.9, 1.9, 1.1), tiles, 0.02)
        if e.says("flag"):
            e.line(e.flat([0, 10.4j], -7, -3.4), 0.9)
            cloth = smooth(points("0,10.3 1.2,10.7 2.4,9.9 3.8,10.3"))
            e.shape(e.flat(cloth + [p - 2.2j for p in cloth[::-1]], -7, -3.4), 0.7)
            e.shade([e.flat(points("1.6,10.3 2.6,10.1 2.6,7.9 1.6,8.1"), -7, -3.4)], SHADE)
    rubble(e, *e.spot(-4, -9)[:2], 4, 7, 1.2)


def drifted_palace(e: Easel) -> None:
    """Domes and drawn blinds. The sand is over one balcony, and half way up the door."""
    with e.placed(turn=e.yaw - 20):
        front, side, *_ = block(e, (0, 0, 0), (12, 5, 7.4), worn)
        for skin in filter(None, (front, side)):
            for u in range(1, int(skin.width), 2):
                e.shape(blind := skin.on(arched(u + 0.05, 4.4, 1.15, 2.4, 1.6)), 0.8)
                e.shade([blind], SHADE, 0, 0)
                opening(e, skin, u + 0.05, 0, 1.25, 3.1, 1.4)
        block(e, (0, 0, 7.4), (12.8, 5.8, 0.35))
        for x, size in ((-4.6, 0.55), (0, 1), (4.6, 0.55)):
            with e.placed(x, 0, 7.75, size=size):
                turned(e, smooth(points("1.7,0 2.7,1.5 1.6,2.9 .2,3.5 0,4.6")), texture=seams)
        for x in (-4, 0, 4):
            with e.placed(x):
                _balcony(e, 1.7, -3.3, 4)
    s = Side(e)
    crest = s.on("-14,0 -10,2 -6.6,5.8 -4,4.4 -1,1.6 2,.2 4.4,.4 6.8,2.6 9,1 13,-.6", 2)
    e.shape([*crest, *s.on("9,-2 -9,-2")], 0)
    e.swell(crest, 0.3, 1, 1, 0.9, 0.3)
    ridge = s.on("-6.4,5.2 -5,3 -6,1 -2.6,-1.4", 2)
    e.swell(ridge, 0.7, 0.5, 0.1)
    e.shade([ridge + s.on("1,-.6 -1.4,1.6 -4,4.1")], DIM, -30, 2)
    for _ in range(0 if e.is_sketch else int(e.unit * 30)):
        p = e.pen.dice.choice(crest) + complex(e.any(-0.5, 0.5), e.any(0.3, 1.3) ** 2) * e.unit
        e.pen.dot(p, 0.4)


def chalet(e: Easel) -> None:
    with e.placed(turn=e.yaw + 72):
        _, _, gable = house(e, (7, 10, 4.6), stones, planks, 0.3, is_home=False)
    with e.placed(turn=e.yaw - 18):
        for u in (1.6, 3.8, 6.2, 8.4):
            opening(e, gable, u, 3.7, 0.9, 1.1, 0)
        opening(e, gable, 5, 5.6, 0.9, 0.9, 0)
        opening(e, gable, 5, 0.5, 1.2, 2, 0)
        chimney(e, (2.2, 0, 6), 2.4, 0.9, False)
        block(e, (0, -4.6, 0), (11, 2.2, 0.5), planks)
        for x in (-5.0, 5.0):
            beam(e, (x, -4.3, 0.5), (x, -4.3, 2.8), 0.3)
        _balcony(e, 5.2, -4.4, 2.9)
        for x in (-4.6, -3.4, -2.2, 1.8, 3, 4.2) if e.says("boots") else ():
            with e.placed(x, -5.4, 0.5):
                boot(e, 0j, 1.15)


def furnace_house(e: Easel) -> None:
    e.is_alone = True
    if e.says("nothing grows"):
        e.ground = "tundra"  # The barest country there is: stones, and no bushes or turf.
    house(e, (7.6, 4.6, 4.2), stones, tiles)
    with e.beside(6.2, -1):
        kiln = turned(
            e, smooth(points("2.5,0 2.5,2.6 1,4.6 .85,7 .7,12"), 1), texture=stones, mouth=0.8
        )
        opening(e, kiln, 3.2, 0, 1.6, 1.8)
        for v in (2.6, 6, 9, 11.6):
            e.line(hoop(kiln, v), 1.1)
    rubble(e, -1, -5, 4, 7)


def patchwork_house(e: Easel) -> None:
    """Each wing is from another country."""
    with e.placed(turn=e.yaw - 16):
        with e.placed(-7.6):
            house(e, (4.6, 3.6, 2.6), boards, thatch)
        keep(e, (-3.8, 0.4, 0), 3.2, 6.6)
        with e.placed(-0.2, -0.4, turn=90):
            house(e, (4.6, 4, 4.6), timbering, tiles, 0.9)
        front = block(e, (4.4, 0, 0), (5, 4, 4), worn)[0]
        opening(e, front, 2, 0, 1.3, 2.6, 1.6)
        turned(e, smooth(points("1.4,0 2.4,1.5 1.4,2.8 .2,3.3 0,4.4")), (4.4, 0, 4.3), seams)
        for x in (2.7, 6.3):
            column(e, (x, -2.8, 0), 3.4)
        block(e, (4.5, -2.6, 3.65), (5.2, 1.6, 0.5))
        for level in range(3):
            wide = 2.6 - level * 0.45
            opening(
                e,
                block(e, (8.8, 0, level * 2.4), (wide, wide, 1.8), boards)[0],
                wide / 2,
                0.4,
                0.6,
                1,
                0,
            )
            block(
                e,
                (8.8, 0, level * 2.4 + 1.7),
                (wide + 1.6, wide + 1.6, 0.8),
                tiles,
                0.45 if level < 2 else 0.02,
            )


def paper_keep(e: Easel) -> None:
    """Built as wasps build."""
    e.is_alone = True
    for x, tall in ((-8.4, 7), (-6.6, 5), (7.4, 7.6)):
        s = Side(e, x)
        s.limb([0.5j * tall, 1.2 + 0.8j * tall], 0.3, 0.1)
        s.limb([0.65j * tall, -1 + 0.9j * tall], 0.3, 0.1)
        s.limb([0, 0.2 + tall * 1j], 0.7, 0.25)
    skin = turned(e, smooth(points("3.4,0 5.4,2.4 5,6 3,8.4 2.8,9")))
    for i in range(1, 11):
        band = [
            complex(skin.width * j / 24, i * 0.8 + j % 3 * 0.12 + e.any(-0.1, 0.1))
            for j in range(25)
        ]
        e.line(skin.on(band), 0.6)
        e.shade([skin.on(band + [p - 0.35j for p in band[::-1]])], SHADE * (i % 2), 80, 0)
    opening(e, skin, 7, 0, 2, 2.4)
    top = crenels(9, 1.5)
    drum(e, 2.9, top, top, (0, 0, 8.7), 1)


def porch_cottage(e: Easel) -> None:
    """Crooked and thatched, with more chimneys than it has rooms."""
    with e.placed(turn=e.yaw - 18, lean=3):
        house(e, (10, 4.4, 3.8), timbering, thatch, 0.6, is_home=False)
        count = min(12, e.count("chimneys", 2))
        for i in range(count):
            x = 9.6 * (i + 0.5) / count - 4.8
            with e.placed(
                x, -1.2 * (i % 2), 6.2 - i % 2 * 1.4, lean=x * 2 + e.build.uniform(-6, 6)
            ):
                chimney(e, (0, 0, 0), e.about(1.9, 0.3), 0.55, False)
        block(e, (0, -3.3, 0), (10.4, 2.2, 0.4), planks)
        e.shape(gloom := [e.at(p.real, -2.2, p.imag) for p in box(-5, 0.4, 10, 3)])
        e.shade([gloom], DARK)
        e.black([e.at(p.real, -2.2, p.imag) for p in box(-0.6, 0.4, 1.2, 2.2)])
        for x in (-3.9, -2, 2, 3.9) if e.says("cradles") else ():
            with e.placed(x, -4, 0.5):
                slab(e, points("-.6,.2 .6,.2 .75,.8 -.1,.8 -.15,1.3 -.55,1.3 -.8,.9"), 0.5)
                e.line([e.at(p.real, 0, p.imag) for p in arc(1.3j, 1.3, 230, 310, 5)], 1)
        for x in (-5, -1, 1, 5):
            beam(e, (x, -4.2, 0.4), (x, -4.2, 2.9), 0.22)
        face(e, [(-5.4, -4.5, 2.9), (5.4, -4.5, 2.9), (5.4, -2.4, 3.6), (-5.4, -2.4, 3.6)], thatch)
