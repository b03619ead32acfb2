"""Strongholds and gates that have been shut, burned or overgrown."""

import cmath
import math
from itertools import pairwise

from generator.drawing.shapes import arc, box, divide, points, smooth
from generator.drawing.vignettes.buildings import broken, crenels, keep, shell, tower, wall
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import doorway
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import mound, rock, rubble
from generator.drawing.vignettes.props import bowl, stake
from generator.drawing.vignettes.solids import block, finish, hoop, slab, strap, turned
from generator.drawing.vignettes.surfaces import (
    Skin,
    arched,
    boards,
    opening,
    planks,
    stones,
    tiles,
)
from generator.drawing.vignettes.terrain import gorge


def _barred_door(e: Easel, skin: Skin | None, u: float) -> None:
    if skin:
        opening(e, skin, u, 0, 1.8, 2.7)
        for v in (0.7, 1.6):
            e.shape(skin.on(box(u - 1.4, v, 2.8, 0.32)), 0.5)


def blind_fort(e: Easel) -> None:
    """Round bastions with no opening, and paths that all lead to them."""
    e.horizon = 0.5
    for x in (-1, -0.5, 0.05, 0.55, 1):
        for side in (-1, 1):
            way = [
                complex(x * 5, 0),
                complex(x * 8 + 0.6, -0.9 + x * x * 0.5),
                complex(x * 10 + side * 0.5, -2.8 + x * x * 1.6 + side * x * 0.3),
            ]
            e.line(e.flat(smooth([way[0] + side * 0.15, way[1] + side * 0.3, way[2]])), 0.5)
    with e.placed(turn=e.yaw - 20):
        for x, y, tall in ((-3, 5, 8.4), (3.6, 5, 8.4), (-4.6, 1, 6.6), (4.6, 1, 6.6)):
            if x > 4:
                wall(e, (-3, 0.4, 0), crenels(6, 5.6))
            turned(e, [2.3, complex(1.9, tall)], (x, y, 0), stones)
            turned(e, "2.2,0 0,1.7", (x, y, tall), tiles)


def larder_hold(e: Easel) -> None:
    """Low and battered, with bowls left at its gate."""
    with e.placed(turn=e.yaw - 22):
        front = block(e, (0, 0, 0), (12, 7, 4.4), stones, 0.84)[0]
        shell(e, [crenels(10.2, 1.3), crenels(5.4, 1.3)] * 2, z=4.4)
        _barred_door(e, front, 6)
    for right in (-3.8, 1.6):
        for row, count in enumerate((3, 2, 1)):
            for i in range(count):
                bowl(e, e.spot(right + (i - count / 2 + 0.5) * 0.9, -7, row * 0.36), 0.45)


def _soot(e: Easel, skin: Skin | None, u: float, v: float, wide: float, tall: float) -> None:
    """Where flames came out of an opening."""
    if skin:
        stain = points("-.5,0 -.7,.5 -.45,.4 -.3,.9 -.1,.6 .1,1 .3,.55 .6,.8 .5,0")
        e.shade(
            [skin.on([complex(u + p.real * wide, v + p.imag * tall) for p in stain])], DARK, 80, 1.5
        )


def burned_gate(e: Easel) -> None:
    """One square tower, with no roof and no doors."""
    e.is_alone = True
    with e.placed(turn=e.yaw - 16):
        e.line(
            e.pen.roughen([e.at(p.real, p.imag) for p in arc(0, 8.6, 140, 400, 18)], 0.1, 1), 0.5
        )
        wall(
            e,
            (-3.6, 2.4, 0),
            broken(e, 7.2, 8, 9, 8.4, 7),
            holes=[arched(3, 0, 3, 4.4)],
            least=DARK,
        )
        wall(e, (3.6, -1.4, 0), broken(e, 4.4, 7.4, 7.8, 7), 90)
        front = wall(
            e, (-3.6, -2, 0), broken(e, 7.2, 8.6, 8.8, 7.6, 7.4), holes=[arched(3.6, 0, 3, 4.4)]
        )
        _soot(e, front, 3.6, 4.4, 3, 2.6)
        for u in (1.2, 6):
            _soot(e, front, u, 5.6, 1.3, 2)
            opening(e, front, u, 4.8, 0.6, 1.3)
    rubble(e, 5, -2, 1.6, 5)


def _striped(e: Easel, skin: Skin) -> None:
    for row in range(int(skin.height / 1.5) + 1):
        band = hoop(skin, row * 1.5) + hoop(skin, row * 1.5 + 0.7)[::-1]
        e.line([*band, band[0]], 0.35)
        e.shade([band], DARK, fray=0)


def striped_gate(e: Easel) -> None:
    """In courses of dark stone and light."""
    if e.says("gorge|gully|pass"):
        gorge(e, 5.4, 10, 4.4)
    with e.placed(turn=e.yaw - 10):
        for x in (-4, 4):
            turned(e, "1.5,0 1.2,8", (x, 0, 0), _striped)
            turned(e, smooth(points("1.2,0 1.8,1 .3,2.1 0,3")), (x, 0, 8))
            if x < 0:
                with e.placed(-2.9, -0.4):
                    front = slab(e, [0, 5.8, *crenels(5.8, 7.2, 0.65)], 1, _striped)
                e.shape(front.on(arched(2.8, 0, 3.6, 5.2, 1.4)))
                e.shape(door := front.on(arched(2.8, 0, 2.6, 4.5, 1.4)), 1)
                finish(e, front, [door], boards, DIM)
                for v in (1j, 2.7j):
                    strap(e, front, 1.5 + v, 4.1 + v, 0.25)


def _briar(e: Easel, line: str, width: float) -> None:
    """Crooked at every thorn."""
    s, jog = Side(e), e.build.uniform
    stem = [p + complex(jog(-0.3, 0.3), jog(-0.3, 0.3)) for p in spaced(smooth(points(line)), 12)]
    e.claim(s.on(stem))
    if e.is_sketch:
        return
    wide = width * e.unit
    e.pen.brush(s.on(stem), wide + 1.2, wide * 0.7 + 1.2, 1, color="paper")
    e.pen.brush(s.on(stem), wide, wide * 0.7, 0.3)
    for i, (a, b) in enumerate(pairwise(divide(stem, 0.7))):
        way = (b - a) / abs(b - a)
        e.black(s.on([a - way * 0.13, a + way * (0.2 + 0.6j * (-1) ** i), a + way * 0.13]))


def thorn_keep(e: Easel) -> None:
    """Bound in briars that reach its battlements."""
    e.is_alone = True
    for line in ("-4,0 -7.4,3 -6.4,7 -3,7", "4,0 7.6,2 6.6,6.4 3,7"):
        _briar(e, line, 0.26)
    if e.says("castle"):
        with e.placed(turn=e.yaw - 10):
            tower(e, (-3.4, 0, 0), 1.6, 7)
            opening(e, wall(e, (-2.2, -0.4, 0), crenels(4.6, 5.6)), 2.2, 0, 1.6, 2.6)
            tower(e, (3.4, 0, 0), 1.6, 5.6)
    else:
        keep(e, (0, 0, 0), 5, 9)
    for line in (
        "-5.6,-.6 -5,3.6 -1,4.4 2,5 3.6,7.4", "5.6,-.8 5.4,3 2,3.6 -3,6 -3.6,8",
        "-9,-.6 -7,2.6 -3,2 -1.6,-.6", "2,-1.2 3.6,2 7.4,2.4 9,-.4",
    ):  # fmt: skip
        _briar(e, line, 0.28)
    for p in points("-6.2,5.4 6.4,4.8") if e.says("armor") else ():
        s = Side(e, p, 0.7)
        e.line(s.on("0,1 0,0"), 0.4)
        s.mass("-.65,-1.6 -.6,-.3 0,0 .6,-.3 .65,-1.6 0,-1.8", 0.25, 0)
        e.line(s.on("-.5,-.75 .5,-.75 0,-.75 0,-1.4"), 0.7)


def _stakes(e: Easel, a: complex, b: complex) -> None:
    """Pointed logs, in runs of long and short, which makes battlements."""
    for i, p in enumerate(divide([a, b], 0.7)):
        stake(e, p, e.about(3.9 if i % 5 > 2 else 5.2, 0.03), 0, a.real == b.real)


def nest_fort(e: Easel) -> None:
    """A log wall, brimming with sticks and hung with bedding."""
    s, e.is_alone = Side(e), True
    with e.placed(turn=e.yaw - 22):
        with e.placed(-4.6, 2):
            for skin in block(e, (0, 0, 0), (2.8, 2.8, 8.6), planks)[:2]:
                opening(e, skin, 1.4, 7.2, 0.5, 0.9, 0)
            with e.placed(-1.7, -1.7, 8.6):
                slab(e, [0, 3.4, *crenels(3.4, 1.4, 0.7)], 3.2, boards)
        s.gloom("-6,3 -5,6.4 0,8 5,7.2 7.4,3")
        for i in range(44):
            x = math.sin(i * 2.4) * 5.2
            at = complex(x + 0.8, 7.7 - x * x * 0.05 - i / 44 * 2.2)
            way = cmath.rect(e.about(1.4, 0.3), e.build.uniform(-0.9, 0.9) - x * 0.08)
            s.rib([at - way, at - 0.2j, at + way], 0.2, 0.1)
        _stakes(e, 6.4 + 3j, 6.4 - 3j)
        _stakes(e, -6.4 - 3j, 6.4 - 3j)
        doorway(e, (0, -3.2, 0), 2, 2.6, 0)
        for x, long in ((-3.6, 3), (4.3, 3.4)):
            with e.placed(x, -3.3, 4.1):
                _blanket(s, long)


def _blanket(s: Side, long: float) -> None:
    hem = [complex(x, -long * v) for x, v in ((1.3, 0.7), (0.6, 0.86), (0, 0.84), (-1.1, 1))]
    s.e.shape(s.on([-1, -0.6 + 0.3j, 0.6 + 0.25j, 1, *hem]), 0.9)
    for share in (0.62, 0.82):
        s.e.line(s.on([complex(p.real * 0.92, p.imag * share) for p in hem]), 0.3 * s.unit)
    for p in divide(hem, 0.3):
        s.e.line(s.on([p, p - 0.35j]), 0.4)


def earthwork_fort(e: Easel) -> None:
    """A broken tower behind banks, with a gap for the road."""
    e.horizon = 0.5
    mound(e, e.spot(0, 8), 22, 2.4)
    with e.placed(z=1, turn=e.yaw - 22):
        wall(e, (-5.6, 0, 0), broken(e, 5, 2.4, 3.6, 3.6, 4))
        tops = [crenels(4, 7), broken(e, 3.4, 7, 6.4, 5.4)]
        front, _ = shell(e, tops * 2)
        opening(e, front, 2, 0, 1.3, 2.2)
        opening(e, front, 2, 4, 0.5, 1.3)
        wall(e, (2, 0, 0), broken(e, 4.4, 3.8, 3.6, 2))
    for right, away, wide in ((-5.6, -2, 9), (5.2, -2, 9), (-7, -7, 10), (6, -7, 10)):
        mound(e, e.spot(right, away), wide, 1.9)
    for x in (-0.8, 0.2):
        e.line(e.flat(smooth([x + 0.3j, x * 1.4 - 1j, x * 2.6 - 2.8j])), 0.5)


def border_peel(e: Easel) -> None:
    """A tower house with bare gables, among boulders."""
    wall(e, (-2.6, 2, 0), broken(e, 5.2, 8.4, 8.4, 8), least=DARK)
    gable = points(
        "4.4,8.4 3.8,8.4 3.8,9.3 3.2,9.3 3.2,10.2 2.6,10.2 2.6,11.6 1.8,11.6 "
        "1.8,10.2 1.2,10.2 1.2,9.3 .6,9.3 .6,8.4 0,8.4"
    )
    wall(e, (-2, -2, 0), gable, 90, least=SHADE)
    opening(e, wall(e, (2.6, -2, 0), gable, 90), 2.2, 6, 0.6, 1.2, 0)
    front = wall(e, (-2.6, -2.6, 0), broken(e, 5.2, 8.4, 8.2, 7, 7.8))
    opening(e, front, 2.6, 0, 1.2, 2.2)
    for u, v in ((1.3, 5.8), (3.8, 4.6)):
        opening(e, front, u, v, 0.7, 1, 0)
        for drip in (-0.3, 0, 0.3) if e.says("stains") else ():
            e.swell(
                front.on([complex(u + drip, v), complex(u + drip, v - e.any(1.5, 3.4))]), 1.1, 0.1
            )
    for right, away, size in (
        (-6, 2, 2.2),
        (6.6, 1, 2.6),
        (-7.4, -4, 2.6),
        (4.4, -5, 2),
        (-3.6, -6, 1.5),
    ):
        rock(e, e.spot(right, away), size, size * 0.75)
