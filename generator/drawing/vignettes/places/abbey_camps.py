"""Abbeys and camps, each with its people's gear in front."""

from itertools import pairwise

from generator.drawing.shapes import arc, divide, points, ring
from generator.drawing.vignettes.buildings import flag, house
from generator.drawing.vignettes.easel import DIM, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.plants import reeds
from generator.drawing.vignettes.solids import chain, rope, slab, slack, turned
from generator.drawing.vignettes.surfaces import opening, stones, tiles


def _bellcote(e: Easel, x: float, y: float, tall: float, is_white: bool = False) -> None:
    with e.placed(x, y):
        edge = points("-1.7,0 1.7,0 1.7,.6 .8,.74 .8,.9 0,1 -.8,.9 -.8,.74 -1.7,.6")
        gable = [complex(p.real, p.imag * tall) for p in edge]
        skin = slab(e, gable, 0.6, None if is_white else stones)
        opening(e, skin, 0, 0, 1.3, 2.3, 1.3)
        opening(e, skin, 0, tall * 0.7, 0.7, 1.2)
        for bar in ([tall * 1j, (tall + 1.4) * 1j], [x + (tall + 0.9) * 1j for x in (-0.45, 0.45)]):
            e.line(skin.on(bar), 1)


def _raft(e: Easel, half: float) -> None:
    for y in (1.8, 0.9, 0, -0.9, -1.8):
        s = Side(e, complex(-y * 0.3, y * 0.26))
        s.limb([-half, half], 0.66, 0.66)
        s.mass(ring(half, 0.36, 7)[:-1], 0)
        s.hole(half, 0.09)


def raft_ring_abbey(e: Easel) -> None:
    """Log rafts are chained together on dark water, with tagged ropes over their sides."""
    e.ground, e.is_wet = "water", True
    page = e.pen.picture
    e.horizon = 0.72 if page.width > page.height * 1.2 else 1.25  # A cover keeps its horizon low.
    s = Side(e)
    moorings = points("0,5 -9.6,2.8 9.6,2.8 -6,-2.2 6,-2.2")
    for at in moorings:
        ripples(e, s.on([at - 0.6j])[0], 9 * e.unit, 1.8 * e.unit, 1.6)
    for run in (
        "-7,2.9 -4,4.6",
        "4,4.6 7,2.9",
        "-11.4,2.2 -8.6,-2",
        "12,2.2 9,-2",
        "-2.6,-2.4 3.4,-2.4",
    ):
        a, b = s.on(run)
        links = slack(a, b, 0.2)
        if not e.is_sketch:
            e.pen.line(links, e.unit * 1.1, color="paper")
        chain(e, links, 0.9)
    for i, at in enumerate(moorings):
        with e.beside(at.real, 0, at.imag / e.cos, turn=e.yaw - 20):
            _raft(e, 2.9 if i else 4.6)
            with e.placed(z=0.35, size=0.8 if i else 1):
                front, *_ = house(e, (4.2 if i else 6.8, 2.4, 2.3), None, tiles, 0.6, False)
                for u in (1, 2.1, 3.2) if i else (0.9, 5.9):
                    opening(e, front, u, 0.6, 0.55, 1.2)
                if not i:
                    _bellcote(e, 0, -1.6, 6, is_white=True)
    for x in (-7.6, -4.8, 5, 7.8):
        rope(e, s.on([x - 2.3j, x - 0.2 - 3.6j, x - 5.2j], 1), 0.2)
        e.line(s.on(ring(x - 5.2j, 0.8, 10, 0.25)), 0.5)
        s.moved(x - 3.4j).mass("0,0 .5,.1 1.3,-.4 .9,-1 .1,-.5", 0, 0)
    reeds(e, s.on("-13,-4.4")[0], 3 * e.unit)


def _striped_tent(e: Easel) -> None:
    for profile, z in (("2.5,0 2.4,2.3", 0.0), ("2.8,0 1,1.3 0,2.6", 2.3)):
        skin = turned(e, profile, (0, 0, z))
        ups = divide([0, skin.height * 1j], 0.45)
        for i in range(1, 11, 2):
            u, w = skin.width * i / 11, skin.width * (i + 1) / 11
            e.black(skin.on([u + v for v in ups] + [w + v for v in ups[::-1]]))
    flag(e, (0, 0, 4.7), 1.3)


def horse_ring_fair(e: Easel) -> None:
    """Striped tents stand behind a roped ring full of hoofprints."""
    e.is_alone, e.horizon = True, 0.6
    s = Side(e)
    for x, away, size in ((-3.4, 14, 1), (3.6, 14, 1.15), (-9.6, 8, 1), (10, 8, 1)):
        with e.beside(x, away, size=size):
            _striped_tent(e)
    track = s.on(ring(-1j, 9.4, 28, 0.36))
    e.shape(track, 0.3)
    e.shade([track, s.on(ring(-1j, 8.2, 28, 0.34))], DIM, 0, 2)
    for i, p in enumerate(arc(0, 1, 0, 340, 15)):
        at = complex(p.real * 6.2, p.imag * 1.9 - 1) + p * (i % 2 - 0.5) * 0.7
        shoe = [
            at + complex(q.real, q.imag * 0.7) for q in arc(0, 0.45 - p.imag * 0.1, -50, 230, 7)
        ]
        e.swell(s.on(shoe), 0.7, 1.3, 0.7)
    posts = [complex(p.real * 9.6, p.imag * 3.5 - 1) for p in arc(0, 1, 150, 390, 9)]
    for a, b in pairwise(s.on([p + 1.1j for p in posts])):
        e.line(slack(a, b, 0.15), 0.7)
    for p in posts:
        s.limb([p, p + 1.4j], 0.34, 0.34)
