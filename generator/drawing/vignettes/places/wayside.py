"""What a party might pass on any road, for the foot of a page."""

import cmath

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.buildings import broken
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, rock, rubble, smoke
from generator.drawing.vignettes.plants import ivy
from generator.drawing.vignettes.props import crow
from generator.drawing.vignettes.solids import beam, block, face, pole, rope, slab, turned
from generator.drawing.vignettes.surfaces import (
    arched,
    crack,
    planks,
    seams,
    stones,
    tiles,
    worn,
    writing,
)

_CROSS = "-.4,0 .4,0 .35,2.9 1.3,2.9 1.3,3.6 .35,3.6 .35,4.7 -.35,4.7 -.35,3.6 -1.3,3.6 -1.3,2.9"


def _pack(s: Side) -> None:
    """Buckled, with a blanket rolled on top."""
    s.e.cast_flat([2 * abs(s.by), 3j * abs(s.by)], *s.e.spot(s.at.real, s.at.imag / s.e.sin)[:2])
    s.mass("1.4,2.3 2.5,2.2 2.6,.5 1.4,.3", 0.4)
    s.mass("-1.9,-.1 -2.1,1.4 -1.5,3.8 1.4,3.8 2,1.4 1.9,-.1 0,-.25", 0.8)
    s.mass("-1.6,3.8 -1.9,2.2 -1.2,1.7 .9,1.7 1.6,2.2 1.4,3.8", 0.3)
    roll = s.mass("-2.2,3.5 -2.3,4.8 -1.6,4.9 1.4,4.8 2.2,4.8 2.2,3.4 1.4,3.4 -1.6,3.5", 0.45)
    s.e.shade([roll], DIM, 100, 2)
    s.mass(ring(2 + 4.1j, 0.55, 8, 1.3)[:-1], 0, 0)
    s.e.line(s.on([2 + 4.1j + cmath.rect(i * 0.035, i * 0.9) for i in range(12)]), 0.4)
    for x in (-1, 0.6):
        s.e.swell(s.on([x + p for p in (4.85j, 4.1j - 0.15, 3.4j, 0.7j - 0.1)]), *[s.unit / 4] * 2)
        s.e.shape(s.on(box(x - 0.3, 1.3, 0.46, 0.46)[:-1]), 0.6)


def milestone(e: Easel) -> None:
    """Leaning, beside a fingerpost."""
    with e.beside(2.6, 1):
        beam(e, (0, 0, 0), (0.3, 0, 8.6), 0.55)
        for z, way in ((7.1, 1), (5.6, -1)):
            with e.placed(0.2, -0.4, z, lean=e.about(4, 1)):
                board = points("-.7,0 3,0 3.8,.55 3,1.1 -.7,1.1")
                arm = slab(e, [complex(p.real * way, p.imag) for p in board], 0.15)
                left = min(0, way * 2.7)
                writing(e, arm, [left + 0.28j, left + 2.8 + 1.4j], 0.52)
        crow(e, (0.3, 0, 8.6), 1.2)
        rubble(e, 0, -0.8, 1.4, 5, 1.1)
    with e.beside(-3, -2, lean=-e.about(11), turn=10):
        front = slab(e, arched(0, -0.2, 3, 4.6), 1.2, worn)
        for cut in ("-.95,3.2 -.15,2.1", "-.15,3.2 -.95,2.1", ".3,3.2 .3,2.1", ".8,3.2 .8,2.1"):
            e.line(front.on(points(cut)), 0.9)
        writing(e, front, [-1 + 1j, 1.2 + 1.9j], 0.42)
        ivy(e, front.at(1.3), front.at(1.4 + 1.6j), 0.7)


def bivouac(e: Easel) -> None:
    """A tent, with supper on the fire."""
    s = Side(e)
    with e.beside(-4.4, 3, turn=-4):
        face(e, [(2.9, -2, 0), (2.9, 4, 0), (0, 4, 4.6), (0, 1, 4.35), (0, -2, 4.8)], seams)
        if front := face(e, [(-2.9, -2, 0), (2.9, -2, 0), (0, -2, 4.8)]):
            e.black(front.on(smooth(points("1.5,0 2.6,1.8 2.9,4.2 3.2,1.8 4.3,0"), 1)))
            for side in (-1, 1):
                flap = [2.9 + 4.2j, 2.9 + side * 1.3 + 1.5j, 2.9 + side * 1.9 + 0.7j]
                e.line(front.on(flap), 0.45)
        for y in (-2, 4):
            pole(e, (0, y, 4.5), (0, y, 5.6), 0.22)
        e.line([e.at(0, -2, 5), e.at(-3.4, -4, 0.2)], 0.4)
        pole(e, (-3.3, -4, 0), (-3.6, -4.1, 0.7), 0.2)
    with e.beside(5, -3):
        smoke(e, e.at(z=3.2), 5, 0.8)
        for right, away in ((0.6, 2), (-2.4, -0.4), (2.4, -0.6)):
            pole(e, e.spot(right, away), e.spot(-right * 0.16, 0, 5.6), 0.26)
        fire(e, (0, 0, 0), 2.4, 2.3)
        e.line(e.flat([4.8j, 3.6j]), 0.6)
        e.line(e.flat(arc(2.8j, 0.8, 0, 180)), 0.6)
        turned(e, ".45,0 .95,.35 1,.85 .8,1.25", (0, 0, 1.6), mouth=0.85)
        for right in (-1.4, 1.4, -0.5, 0.5):
            rock(e, e.spot(right, abs(right) - 2), 1, 0.6)
    s.limb("-.2,-.8 1,6", 0.2, 0.2)
    s.mass("1,5.8 .75,6.5 1.32,7.9 1.45,6.4", 0.3, 0)
    _pack(s.moved(-0.8 - 1.3j, 0.56 - 0.04j))


def graves(e: Easel) -> None:
    """Old ones, and one that is hardly finished."""
    with e.beside(-1.6, 4, lean=e.about(7, 0.5), size=1.25):
        slab(e, points(f"{_CROSS} -.35,2.9"), 0.5, worn)
    for right, away, lean, tall, point in ((-5.8, 0, -12, 4, 1), (2.4, 3, 11, 3.6, 1.5)):
        with e.beside(right, away, lean=e.about(lean, 0.3)):
            front = slab(e, arched(0, -0.1, 2.4, tall, point), 0.55, worn)
            writing(e, front, [-0.75 + 1.2j, complex(0.9, tall - 0.8)], 0.42)
            crack(e, front, 1.2 + 1.4j, 0.2 + 0.4j)
    with e.beside(-2.2, -3.4, lean=-5):
        stub = slab(e, points("-1,0 1,0 1,1.5 .4,1.7 .1,2.3 -.4,2.2 -1,2.6"), 0.5, worn)
        writing(e, stub, [-0.65 + 0.6j, 0.8 + 1.9j], 0.4)
    s = Side(e, 3.6 - 1.2j)
    earth = s.mass("-4.2,0 -2.8,1.2 -1,1.8 1.4,1.7 3,1.1 4.4,0 2,-.5 -2,-.5", 0.9)
    e.shade([earth], DIM, -25, 4)
    spade = s.moved(1.3 + 1j, 1 - 0.24j)
    spade.limb("0,1 0,4.6", 0.3, 0.3)
    spade.limb("-.65,4.7 .65,4.7", 0.32, 0.32)
    spade.mass("-.7,0 -.75,1.5 -.2,1.5 0,1.9 .2,1.5 .75,1.5 .7,.3 .2,.1 -.2,.2", 0.4, 0)
    rubble(e, *e.spot(5, -6)[:2], 2.4, 5, 0.5)


def lych_gate(e: Easel) -> None:
    """Roofed, in what is left of a churchyard wall."""
    with e.beside(5.6, 4, lean=6, size=0.85):
        slab(e, points(f"{_CROSS} -.35,2.9"), 0.4)
    with e.placed(-8):
        left = slab(e, [0, 5.6, *broken(e, 5.6, 0.8, 2.2, 2.6, 2.6)], 0.9, stones)
    for x in (-2.2, 2.2):
        beam(e, (x, 1.9, 0), (x, 1.9, 5), 0.45)
    for z in (0.5, 2.2):
        beam(e, (-2, 0, z), (2, 0, z), 0.25)
    for i in range(6):
        x = i * 0.64 - 1.6
        beam(e, (x, -0.1, 0.2), (x, -0.1, 2.6 + abs(x) * 0.25), 0.24)
    e.shade([[e.at(x, -1, z) for x, z in ((-2.9, 4.8), (2.9, 4.8), (0, 8))]], DARK)
    for x in (-2.2, 2.2):
        beam(e, (x, -0.8, 3.5), (x * 0.45, -0.8, 4.9), 0.3)
        beam(e, (x, -0.8, 0), (x, -0.8, 5), 0.5)
    beam(e, (-2.8, -1, 5), (2.8, -1, 5), 0.45)
    beam(e, (0, -1, 5.2), (0, -1, 7.8), 0.35)
    face(e, [(3.3, -1.4, 4.6), (3.3, 2.6, 4.6), (0, 2.6, 8.2), (0, -1.4, 8.2)], tiles)
    with e.placed(0, -1.5):
        slab(e, points("-3.5,4.5 -3,4.4 0,7.6 3,4.4 3.5,4.5 0,8.4"), 0.15, planks)
    e.line(
        [e.at(x, -1.5, z) for x, z in ((0, 8.3), (0, 9.6), (0, 9.1), (-0.4, 9.1), (0.4, 9.1))], 1
    )
    with e.placed(2.5, -0.4):
        slab(e, [0, 5.6, *broken(e, 5.6, 2.6, 2.6, 2, 0.9)], 0.9, stones)
    ivy(e, left.at(3.6), left.at(4.2 + 2.6j), 1.2)
    rubble(e, 8.4, -1, 1.2, 3)


def adventuring_gear(e: Easel) -> None:
    """Put down against a rock."""
    s = Side(e)
    rock(e, e.spot(0.6, 3), 8, 5.4)
    s.limb("8.4,-.4 -2.6,8.6", 0.34, 0.3)
    for band in (0.1, 0.9):
        at = 8.4 - 0.4j + (9j - 11) * band
        e.line(s.on([at - 0.12 - 0.14j, at + 0.12 + 0.14j]), 1.2)
    _pack(s.moved(-2.2 - 0.5j, 1 - 0.08j))
    with e.beside(-6.4, -4):
        block(e, (0, 0, 0), (1.5, 1.5, 0.3))
        for pane in block(e, (0, 0, 0.3), (1.25, 1.25, 1.8))[:2]:
            if pane:
                e.black(pane.on(box(0.16, 0.14, 0.93, 1.5)))
        e.shape(e.flat(points("0,.5 -.26,.9 0,1.7 .24,.9"), 0, -0.65), 0)
        block(e, (0, 0, 2.1), (1.6, 1.6, 0.8), taper=0.2)
        e.line(e.flat(ring(3.3j, 0.45, 10)), 0.8)
    e.cast_flat([2.2, 1j], *e.spot(3, -4)[:2])
    e.shape(s.on(ring(3 - 0.6j, 2.1, 12, 0.55)), 0)
    for turn in range(4):
        middle = complex(3 + e.about(0.15, 1), turn * 0.3 - 1.1)
        rope(e, s.on(ring(middle, 2 - turn * 0.1, 16, 0.36)), 0.3)
    rope(e, s.on("4.6,-1.4 5.8,-1.4 6,-2 7.4,-2", 2), 0.3)


def _paw(s: Side) -> None:
    """A print, foreshortened, that points away to the right."""
    parts = [smooth(points("0,-.7 -1.1,-.9 -.8,.3 0,.8 .8,.3 1.1,-.9 0,-.7"), 1)]
    for way in arc(0, 1, 36, 144, 3):
        parts.append([way * (1.5 + complex(p.real * 1.3, p.imag)) for p in ring(0, 0.34, 8)])
        parts.append([way * p for p in (2.1 - 0.13j, 2.9, 2.1 + 0.13j)])
    for part in parts:
        lying = (p * (0.87 - 0.5j) for p in part)
        s.black([complex(p.real, p.imag * 0.6) for p in lying], 0)


def spoor(e: Easel) -> None:
    """Somebody's ribs and helmet, and the tracks of what ate the rest."""
    s, e.horizon, e.is_alone = Side(e), 0.9, True
    for i, at in enumerate(points("2.4,-1.9 6,-.6 5.6,1.5 8.4,2.4 8,3.7 9.9,4.3")):
        _paw(s.moved(at, 0.82**i))
    e.cast_flat([3.4, 2j], *e.spot(-3.4, 2)[:2])
    for i, tall in enumerate((2.6, 3.4, 3.7, 3.4, 2.6)):
        x = i * 1.05 - 5.8
        far = [x + 0.6j, x + 1.5 + 1.2j, complex(x + 1.7, tall), complex(x + 0.9, tall + 0.6)]
        s.stroke(far, 0.3)
    s.spine("-7.6,.5 -4,.3 -1,.5 .8,1", 10, 0.5, 0.7, 0.4)
    for i, tall in enumerate((2.6, 3.5, 3.8, 1.7, 2.7)):
        x = i * 1.05 - 5.8
        near = [
            x + 0.3j,
            x - 1.2 + 0.8j,
            complex(x - 1.2, tall * 0.8),
            complex(x + 0.1, tall + 0.3),
        ]
        s.rib(near[: 3 if tall < 2 else 4], 0.42, 0.46, 0.2)
    s.leg("-8,-1.4 -5,-1.9", 0.34)
    e.cast_flat([1.3, 1.6j], *e.spot(-1.2, -9.5)[:2])
    helm = s.moved(-1.4 - 2.5j, cmath.rect(1, 0.3))
    helm.mass("-1.3,0 -1.3,1.2 -.8,2.1 0,2.7 .8,2.1 1.3,1.2 1.3,0 .5,-.2 -.6,-.2", 0.6, 0)
    helm.black("-1.05,1 .7,1 .7,.6 .2,.5 .1,-.2 -.6,-.2 -.65,.5 -1.05,.6", 0)
    helm.mass("-.38,1.2 -.08,1.2 -.12,.2 -.34,.2", 0, 0)
    e.shade([helm.on("-1.3,1.2 1.3,1.2 1.1,1.5 -1.1,1.5")], SHADE, 90)
    helm.stroke("0,2.6 -.2,1.9 -.22,1.3")
