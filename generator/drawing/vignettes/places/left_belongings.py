"""Wild places where something has been left: an ax, knives or clothes."""

import cmath

from generator.drawing.shapes import divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import plume, pond, ripples, rock, rubble
from generator.drawing.vignettes.plants import gnarled, reeds
from generator.drawing.vignettes.props import blade
from generator.drawing.vignettes.solids import block, limb, pole
from generator.drawing.vignettes.surfaces import planks


def _shoot(e: Easel, root: complex, way: complex) -> None:
    twig = smooth([root, root + way * (0.6 - 0.12j), root + way * 0.9 + 0.5j])
    e.claim(e.flat(twig))
    e.swell(e.flat(twig), 1.2, 0.4)
    for i, p in enumerate(divide([twig[3], twig[-1]], 0.33)):
        leaf = way / abs(way) * cmath.rect(e.about(0.72, 0.2), (-1) ** i * e.about(0.8, 0.3))
        edge = e.flat([p + leaf * it for it in points("0,0 .3,.25 .65,.22 1,0 .65,-.22 .3,-.25")])
        if i % 3 == 2:
            e.shape(edge, 0.45)
        else:
            e.black(edge)


def sprouting_ax_bridge(e: Easel) -> None:
    """A humped trestle over dark water. The haft of the ax in its end post is in leaf."""
    e.is_stormy = e.is_alone = True
    pond(e, *e.spot(1.4, -1)[:2], 8.6, 0.26)
    ripples(e, e.at(*e.spot(1.4, 2)), 14 * e.unit, 2.8 * e.unit, 2)
    with e.placed(turn=e.yaw + 16):
        deck = [complex(x, 2.9 - ((x - 1) / 5.2) ** 2) for x in (i * 0.7 - 7 for i in range(24))]
        posts = deck[3::4]
        for y in (1.5, -1.5):
            for p in posts:
                pole(e, (p.real, y * 1.3, -0.4), (p.real, y, p.imag + 1.6), 0.4)
            limb(e, [e.at(p.real, y, p.imag + 1.4) for p in deck[3:]], 0.26, 0.26)
            for p in deck[::-1] if y > 0 else ():
                limb(e, [e.at(p.real, 1.7, p.imag), e.at(p.real, -1.6, p.imag)], 0.62, 0.68)
                e.black(e.flat(ring(0, 0.3, 7), p.real, -1.6, p.imag))
    with e.beside(-7, -4):
        block(e, (0, 0, 0), (2, 1.7, 1.9), planks, 0.92)
        ax = Side(e, 1.7j)
        for root, way in (
            (1.2 + 4.3j, -1.5 + 1.6j),
            (2.2 + 5j, 2.3 - 0.2j),
            (2.7 + 5.3j, -0.9 + 2j),
            (3.4 + 5.8j, 2.3 + 0.3j),
            (3.7 + 6j, -0.1 + 2.1j),
            (3.8 + 6.1j, 1.6 + 1.5j),
        ):
            _shoot(e, root + 0.6j, way)
        ax.limb("-1.7,1.4 .8,3.2 2.2,4 3.9,5.1", 0.55, 0.5, 0.62)
        ax.black("-1.7,2.3 -.7,3 0,2 .6,1.3 1.5,1 1.1,.3 .4,-.05 -.8,-.1 -.7,.7 -1,1.4", 0)
        ax.mass("1.5,1 1.1,.3 .4,-.05 -.8,-.1 -.72,.3 .2,.42 .8,.7 1.1,1.13", 0, 0)
    rubble(e, *e.spot(-7.6, -6)[:2], 1.8, 4, 1)
    reeds(e, e.at(*e.spot(8.6, -5)), 2.2 * e.unit)


def _folded(e: Easel, right: float, away: float, up: float, size: float) -> None:
    """A few garments in a pile, with a sleeve trailing from the topmost."""
    with e.beside(right, away, up, size=size):
        e.cast_flat([1.1, 0.9j], 0, 0)
        count = e.build.randint(2, 3)
        for i in range(count):
            at = complex(e.build.uniform(-0.14, 0.14), i * 0.24)
            cloth = Side(e, at, cmath.rect(1 - i * 0.05, e.build.uniform(-0.08, 0.08)))
            e.shape(cloth.on("-.95,.05 .4,-.12 1.1,.3 1.05,.52 -.2,.68 -.95,.3 -1.03,.18"), 0.55)
            cloth.stroke("-.9,.28 .4,.12 .4,.12 1.05,.5", 0.05)
            e.shade([cloth.on(".4,-.12 1.1,.3 1.05,.5 .4,.12")], DARK, fray=0)
        cloth.black("0,.62 .1,.38 .5,.56", 0)
        if e.maybe(0.65):
            cloth.black("-.75,.36 -.3,.3 -.4,-.4 -.85,-.95 -1.2,-.7 -.8,-.3", 0)


def clothes_ringed_spring(e: Easel) -> None:
    """Under its plume, with piles of clothes on the stones about it."""
    for right, away, wide, tall in ((2.6, 8.0, 3.8, 2.4), (5.4, 6, 2.8, 1.5), (-3.2, 7, 3, 1.1)):
        rock(e, e.spot(right, away), wide, tall)
    _folded(e, -3.3, 7, 0.9, 0.7)
    _folded(e, 5.3, 6, 1.2, 0.68)
    pond(e, 0, 0, 6, 0.3)
    ripples(e, e.at(*e.spot(0, 3)), 10 * e.unit, 2 * e.unit, 0.9)
    plume(e, e.at(*e.spot(-0.4, 0, 0.5)), 7.4, 5.2)
    reeds(e, e.at(*e.spot(7.2, -2)), 2.2 * e.unit)
    for right, away, tall, size in (
        (-6.8, 3, 0, 0.78),
        (-5.4, -5.6, 0.7, 0.95),
        (5.2, -5.6, 0.8, 0.9),
        (-2.4, -8.4, 0, 1.1),
        (2.4, -8.4, 0, 0.95),
    ):
        if tall:
            rock(e, e.spot(right, away), 2.9, tall * 1.2)
        _folded(e, right, away, tall * 0.8, size)
    rock(e, e.spot(0.4, -7.6), 1.1, 0.6)


def knife_oak_and_clothes(e: Easel) -> None:
    """Five knives in a dead trunk, and piles of clothes among the roots."""
    e.is_alone = True
    e.claim(e.flat(points("-6,0 0,10.4 6,0")))
    e.cast_flat([1.6, 6j], 0, 0)
    if not e.is_sketch:
        gnarled(e, e.at(), 12 * e.unit)
    for right, up, slant in (
        (-0.4, 2.9, 0.25 + 0.6j),
        (0.7, 3, 0.1 - 0.62j),
        (-0.1, 2.2, 0.08 + 0.64j),
        (0.8, 2, -0.02 - 0.58j),
        (-0.4, 1.3, -0.08 + 0.58j),
    ):
        blade(e, e.spot(right, 0, up), slant * 1.25)
    for right, away, size in ((4.2, -1, 0.85), (-4.2, -2.6, 0.9), (-1.6, -4.8, 1), (2, -4.2, 0.95)):
        _folded(e, right, away, 0, size)
