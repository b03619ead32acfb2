"""Walled towns known by an ornament: masks, gargoyles, garlands, glaze or a muffled bell."""

from generator.drawing.shapes import Line, arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import crenels, house, keep, tower, wall
from generator.drawing.vignettes.easel import DARK, Easel, Spot
from generator.drawing.vignettes.fittings import rays, sack
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import billow, rock
from generator.drawing.vignettes.plants import foliage
from generator.drawing.vignettes.skyline import street
from generator.drawing.vignettes.solids import beam, block, slab, slack, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    opening,
    seams,
    stones,
    tiles,
    worn,
)

_SPOUT = (
    "-.2,-1.3 .6,-.55 1.7,-.25 2.3,-.35 3.2,-.6 2.5,.1 3.5,.15 3.3,.6 2.6,.8 2.1,1.4 2,.7 "
    "1.2,.5 -.2,.6"
)
_GLINT = points("0,1 .14,.14 .8,0 .14,-.14 0,-1 -.14,-.14 -.8,0 -.14,.14")


def _mask(e: Easel, at: Spot, size: float, smile: float) -> None:
    with e.placed(*at, size=size):
        cast = Side(e, by=complex(1, e.build.uniform(-0.12, 0.12)))
        edge = "-1,1.3 0,1.1 1,1.3 1.05,0 .6,-1.1 0,-1.5 -.6,-1.1 -1.05,0"
        e.black([p + (0.16 + 0.14j) * e.unit for p in cast.loop(edge, 2)])
        cast.mass(edge, 0.16, 2)
        for side in (-1, 1):
            eye = points(f".16,{0.4 + smile / 10} .45,.66 .8,{0.36 - smile / 10} .45,.2")
            cast.black([complex(p.real * side, p.imag) for p in eye], 0)
        cast.stroke(".05,.35 .24,-.25 -.12,-.22", 0.08)
        corner = -0.72 + smile * 0.3
        cast.black(f"-.55,{corner} 0,-.55 .55,{corner} .25,-.95 -.25,-.95")


def mask_gate(e: Easel) -> None:
    """A plaster face hangs over the gate, and one on each gable."""
    for right, away, tall in ((-8.6, 3, 4.6), (8.4, 3, 4.8), (-4.6, 6, 6.6), (4.8, 6, 6.2)):
        with e.beside(right, away, turn=e.yaw + 68):
            gable = house(e, (4, 3.8, tall), None, tiles, 0.8, False)[2]
            for u in (0.9, 2.9):
                opening(e, gable, u, tall - 2.6, 0.6, 0.8, 0)
            _mask(e, (-2.4, 0, tall + 0.3), 1, e.build.choice((-1, 1)))
    with e.beside(0, -3, turn=e.yaw - 12):
        wall(e, (-11, 0, 0), crenels(22, 3))
        opening(e, block(e, (0, 0, 0), (5.4, 2.4, 9.6), worn)[0], 2.7, 0, 2.6, 3.2)
        block(e, (0, 0, 9.6), (6.2, 3.2, 2.8), tiles, 0.1)
        _mask(e, (0, -1.4, 6.6), 2.05, 1)


def _gargoyle(e: Easel, at: Spot, size: float, side: int) -> None:
    with e.placed(*at, size=size):
        carving = Side(e, by=1 + 0.14j, flip=side)
        carving.black(".2,.5 .1,2.2 .7,1.6 1.1,1.9 1.2,1.2 1.6,1.2 1.4,.4", 0)
        carving.mass(_SPOUT, 0.3, 0)
        carving.hole(2.55 + 0.48j, 0.14)


def gargoyle_town(e: Easel) -> None:
    """Stone spouts jut from every tower."""
    e.is_alone = True
    with e.beside(0, 5, turn=e.yaw - 20):
        for side in (-1, 1):
            for up, size in ((12, 1.35), (8.2, 1.05)):
                _gargoyle(e, (side * 2, 0, up), size, side)
        keep(e, (0, 0, 0), 3.6, 12.6)
    street(e, (-4.6, 4.4), 1, tall=3.8)
    with e.beside(0, -4, turn=e.yaw - 8):
        opening(e, wall(e, (-8, 0, 0), crenels(16, 3.4)), 8, 0, 2.2, 2.5)
        for side in (-1, 1):
            _gargoyle(e, (side * 9, 0, 4.8), 1.2, side)
            tower(e, (side * 8, 0, 0), 1.3, 5.6, False)


def muffled_belfry(e: Easel) -> None:
    """A great bell swaddled in sacking, and one thread of smoke."""
    with e.beside(-3.4, 6, turn=e.yaw - 12):
        block(e, (0, 0.6, 0), (7, 1.6, 6.4), stones)
        with e.placed(z=6.4):
            gable = points("-3.5,0 3.5,0 3.5,5.8 0,8.8 -3.5,5.8")
            front = slab(e, gable, 1.4, stones)
            e.black(front.on(arched(0, 0.2, 5.4, 6.4)))
            bell = Side(e)
            bell.rib("0,6.4 0,5", 0.4, 0.4)
            bell.mass("-.9,5.4 .9,5.4 1.4,4.4 1.4,2.8 2.6,1.3 0,1 -2.6,1.3 -1.4,2.8 -1.4,4.4", 0.4)
            for cord in ("-1.35,4.4 0,3.4 1.5,2.8", "1.35,4.4 0,3.3 -1.6,2.7", "-2,2 0,1.7 2,2"):
                e.line(bell.on(cord, 1), 0.8)
            bell.mass("-.6,1.2 .6,1.2 .5,.2 -.5,.2", 0.2)
            for side in (-1, 1):
                beam(e, (side * 4.1, 0.5, 5.5), (0, 0.5, 9), 0.4, 2)
    e.swell(e.flat(smooth(points("5,5 5.3,8 4.6,10 5.8,12 5.2,14 6.6,16"))), 1.2, 0.9, 0.2)
    street(e, (-8.6, 2.2, 8), 2, tall=3.4)
    with e.beside(0, -4, turn=e.yaw - 10):
        wall(e, (-11, 0, 0), crenels(22, 3))
        opening(e, keep(e, (4.6, 0, 0), 3.4, 3.6), 1.7, 0, 2, 2.6)


def incense_town(e: Easel) -> None:
    """Censers on its gate towers lay a haze over the roofs."""
    e.is_stormy = True
    with e.beside(0, 6):
        turned(e, "2.4,0 2.4,5.6", texture=worn)
        turned(e, smooth(points("2,0 2.9,1.4 1.8,3 .35,3.9 0,5")), (0, 0, 5.6), seams)
    street(e, (-8.4, 8.4), 3, tall=3.4)
    with e.beside(0, -3, turn=e.yaw - 12):
        opening(e, wall(e, (-11, 0, 0), crenels(22, 3.6)), 11, 0, 2.2, 2.7, 1.5)
        for x in (-4.4, 4.4):
            for skin in block(e, (x, 0, 0), (3, 3, 5.6), worn, 0.8)[:2]:
                opening(e, skin, 1.5, 3, 0.5, 1.4)
            turned(e, ".8,0 .3,.5 1.3,1 1.6,1.8", (x, 0, 5.6), mouth=0.85)
    for right, long in ((-4.3, 1.15), (4.3, 0.85)):
        with e.beside(right, -3, 7.4, size=long):
            for drift, thick in (
                ("0,0 -1.2,1.6 1,3 -2.6,4.4 -1,6 4,6 7,7 11,6.6", 1.5),
                ("-.3,0 -1.6,1.4 -3.4,1.4 -5,2.6 -7,2.2", 0.8),
            )[: 1 + (right < 0)]:
                _haze(e, e.flat(smooth(points(drift))), thick)


def _haze(e: Easel, path: Line, thick: float) -> None:
    e.claim([p - thick * e.unit * 0.5j for p in path])
    for i, p in reversed(list(enumerate([] if e.is_sketch else spaced(path, int(thick * 10))))):
        wide = thick * e.unit * min(2, 0.55 + i * 0.2) * e.any(0.85, 1.15)
        puff = billow(e, p, wide * 1.2, wide * 0.65, max(3, wide / 3))
        e.pen.shape(puff, 0.45, curved=True)
        e.swell(puff[: len(puff) // 2], 0.3, 1.1, 0.3)


def _glaze(e: Easel, skin: Skin) -> None:
    e.black(skin.on(box(0, 0, skin.width, skin.height)))
    for u, wide in ((0.1, 0.55), (0.3, 0.16), (0.62, 0.22)):
        streak = [skin.width * u + 0.2j, skin.width * u + 1.3 + (skin.height - 0.2) * 1j]
        e.pen.brush(skin.on(streak), 0.2, wide * e.unit, 0.3, color="paper")


def glazed_town(e: Easel) -> None:
    """Dark glassy roofs flash behind a wall of slag lumps."""
    e.is_stormy = True
    for right, away, tall, turn in (
        (-0.6, 9, 7.6, -30), (-5.6, 5, 5, 50), (5, 5, 5.2, -24), (-7.4, 0, 3, -20), (7.6, 0, 3, 55)
    ):  # fmt: skip
        with e.beside(right, away, turn=e.yaw + turn):
            house(e, (4.2, 3.2, tall), stones, _glaze, 0.8)
    for at, size in ((-2.8 + 10.6j, 2.5), (6.6 + 7.6j, 1.7)):
        for p in arc(0, size, 45, 315, 3):
            e.line(e.flat([at + p * 0.3, at + p * 0.8]), 0.5)
        e.shape(e.flat([at + p * size for p in _GLINT]), 0.5)
    for up, half in ((1.3, 9), (0, 10)):
        for p in divide([-half, half], 2):
            rock(e, e.spot(p.real, -4, up), e.about(2.7), e.about(1.7))
    with e.beside(0, -5, turn=e.yaw - 14):
        opening(e, block(e, (0, 0, 0), (4, 1.6, 4.4), stones, 0.85)[0], 2, 0, 2, 3, 1.4)


def garland_gate(e: Easel) -> None:
    """A shining gate in mud walls hung with garlands, and a measuring post before it."""
    e.is_stormy = True
    street(e, (-5.4, 5.4), 8, tall=5.6)
    street(e, (-9, 8.8), 3, tall=4.2)
    rays(e, 7.4j, 4.6, 7, 80)
    with e.beside(0, -2, turn=e.yaw - 12):
        rampart = wall(e, (-11.5, 0, 0), crenels(23, 4.2))
        for u in (0.3, 4.1, 15.4, 19.1):
            swag = slack(rampart.at(u + 3.1j), rampart.at(u + 3.7 + 3.1j), 0.6)
            e.swell(swag, 0.8, e.unit * 0.6, 0.8)
            for p in [] if e.is_sketch else spaced(swag, 6):
                e.shape(ring(p, e.unit * 0.24, 6), 0.4)
        for x in (-12.4, 12.4):
            tower(e, (x, 0, 0), 1.2, 4.8, False)
        with e.placed(y=-1):
            gate = slab(e, [-3.6, 3.6, *arc(7.4j, 3.6, 0, 180, 10)], 1, worn)
            for p in arc(0, 1, 0, 180, 10):
                e.black(
                    gate.on([6.6j + p * it for it in (2.5 - 0.3j, 3.5 + p.imag * 0.6, 2.5 + 0.3j)])
                )
            e.shape(leaves := gate.on(arched(0, 0, 4.6, 8.8)), 1.2)
            e.shade([leaves], DARK, 45)
            for side in (-1, 1):
                for v in (1.2, 3.2, 5.2, 7):
                    e.shape(gate.on(ring(side * 1.1 + v * 1j, 0.62, 8)), 0.5)
                    e.black(gate.on(ring(side * 1.1 + v * 1j, 0.2, 5)))
            e.line(gate.on([0, 8.8j]), 1.2)
    with e.beside(7.8, -9, turn=e.yaw - 15):
        block(e, (0, 0, 0), (2.4, 1.8, 0.4))
        if post := block(e, (0.6, 0, 0.4), (0.7, 0.4, 4.6))[0]:
            e.lines([post.on([v * 0.6j, 0.45 + v * 0.6j]) for v in range(1, 8)], 0.6)
        beam(e, (-1, 0, 4), (0.3, 0, 4), 0.3)
        foliage(e, e.at(0.6, 0, 5.1), e.unit * 1.4, e.unit)


def hoofprint_steps(e: Easel) -> None:
    """A cathedral between two gates, with hoofprints up its stair."""
    street(e, (-6.6, 6.8), 6, tall=4.6)
    with e.beside(0, 0, turn=e.yaw - 10):
        for side in (-1, 1):
            wall(e, (side * 6.5 - 3, 1, 0), crenels(6, 3.4))
            opening(e, keep(e, (side * 10, 0, 0), 3.4, 4.6), 1.7, 0, 2, 3)
            belfry = block(e, (side * 3.3, 1.4, 0), (2.2, 2.4, 11), stones)
            for skin in belfry[:2]:
                opening(e, skin, 1.1, 8.4, 0.8, 2, 1.5)
            block(e, (side * 3.3, 1.4, 11), (2.6, 2.8, 3.6), tiles, 0.02)
        west = slab(e, points("-2.3,0 2.3,0 2.3,9.4 0,12 -2.3,9.4"), 0.4)
        opening(e, west, 0, 3.4, 2.2, 3.4, 1.5)
        e.black(west.on(ring(8.7j, 1.2, 12)))
        for p in [] if e.is_sketch else arc(0, 1.05, 0, 135, 3):
            e.pen.line(west.on([8.7j - p, 8.7j + p]), 0.5, color="paper")
        for i in range(4):
            riser = block(e, (0, -0.8 - i * 1.4, 0), (6 + i * 1.8, 1.4, 3.4 - i * 0.85))[0]
            if riser:
                hoof = complex(riser.width / 2 + (-1) ** i * 0.8, riser.height - 0.3)
                shoe = [hoof + (p.real + p.imag * 0.8j) for p in arc(0, 0.52, -45, 225, 8)]
                e.swell(riser.on(shoe), e.unit * 0.18, e.unit * 0.3, e.unit * 0.18)


def wool_lofts(e: Easel) -> None:
    """A woolsack swings from a hoist, and fluff drifts off the stack below."""
    with e.beside(6.6, 8, turn=e.yaw - 20):
        front = house(e, (8, 4, 5.6), None, tiles, is_home=False)[0]
        for u in (1.4, 4, 6.6):
            opening(e, front, u, 0, 1.6, 2.4)
            opening(e, front, u, 3.4, 0.8, 1, 0)
    with e.beside(-5.6, 0, turn=e.yaw - 36):
        front, gable, _ = house(e, (5.6, 4.6, 9), stones, tiles, is_home=False)
        for v in (0, 3.2, 6.2):
            opening(e, gable, 2.3, v, 1.6, 2.2)
            for u in (1.5, 4.1):
                opening(e, front, u, v + 1, 0.7, 0.9, 0)
    with e.beside(-2, -2, turn=e.yaw):
        beam(e, (0, 0, 7.8), (2.6, 0, 10.6), 0.3)
        beam(e, (-0.6, 0, 10.6), (5.4, 0, 10.6), 0.45)
        e.line(e.flat([4.8 + 10.6j, 4.8 + 8.6j]), 0.9)
        sack(e, 4.8 + 8.6j, 1)
    with e.beside(2, -6):
        for neck in points("1.4,4.2 -.6,2.6 3.4,2.6 1.3,2.3 6.4,2.5"):
            sack(e, neck, 0.75)
    for p in e.flat(points("6.4,9.8 8.6,11.4 10.8,10 -9.6,-.6 -3,-1.4 11,-.4")):
        foliage(e, p, e.unit * 1.3, e.unit * 0.8, 0.1)
