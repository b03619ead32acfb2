"""Defenses that are not of plain stone: turf and living willow."""

import cmath
import math

from generator.drawing.shapes import Line, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.plants import foliage, tuft
from generator.drawing.vignettes.solids import beam, block, face, hoop, limb, turned
from generator.drawing.vignettes.surfaces import Skin, boards, opening, thatch, turf


def _scarp(e: Easel, skin: Skin) -> None:
    turf(e, skin)
    e.swell(e.pen.roughen(skin.on([0, skin.width]), 0.05, 3), 0.4, 1.6, 0.7, 1.3, 0.3)
    tops = divide([skin.height * 1j - 2, skin.width + 2 + skin.height * 1j], 1.6 / e.unit)
    e.lines([skin.on([p, p - skin.height * e.any(0.15, 0.6) * 1j]) for p in tops], 0.35)


def _trebuchet(e: Easel, at: Spot, size: float) -> None:
    with e.placed(*at, turn=e.yaw - 14, size=size):
        for y in (0.6, -0.6):
            beam(e, (-1.7, y, 0.1), (1.7, y, 0.1), 0.28)
            for x in (-1.2, 1.2):
                beam(e, (x, y, 0.1), (0, y, 2.6), 0.24)
            if y > 0:
                arm = [e.at(-1, 0, 1.9), e.at(2.9, 0, 4.9)]
                e.claim(arm)
                e.swell(arm, 0.42 * e.unit, 0.14 * e.unit)
                e.line(e.flat(smooth(points("0,0 .25,-.8 .1,-1.5")), 2.9, 0, 4.9), 0.4)
                e.black(e.flat(ring(0.1 - 1.6j, 0.22, 7), 2.9, 0, 4.9))
                e.black(e.flat(points("-.4,0 .4,0 .6,-1 0,-1.2 -.6,-1"), -0.9, 0, 2))


def turf_star_fort(e: Easel) -> None:
    """Seen from above, with every engine trained the same wrong way."""
    e.sin, e.cos = math.sin(0.52), math.cos(0.52)
    e.horizon, e.is_alone = 1.15, True

    def star(point: float, nook: float, z: float) -> list[Spot]:
        plan = [cmath.rect(nook if i % 2 else point, math.tau * i / 10 - 1.38) for i in range(10)]
        return [e.spot(p.real, p.imag, z) for p in plan]

    def on(spots: list[Spot]) -> Line:
        return [e.at(*it) for it in spots]

    e.claim(ditch := on(star(14.2, 8.2, 0)))
    e.shade([ditch], DARK, 0, 2)
    foot, brow, lip, yard = (
        star(13, 7.3, 0),
        star(10.6, 5.7, 1.9),
        star(7.6, 4.3, 1.9),
        star(7, 4, 0.9),
    )
    for i in sorted(range(10), key=lambda i: -e.seen(*foot[i])[1] - e.seen(*foot[i - 1])[1]):
        face(e, [foot[i - 1], foot[i], brow[i], brow[i - 1]], _scarp, SHADE * (i % 2 == 1))
    e.shape(e.pen.roughen(on(brow), 0.04, 2), 0.9)
    e.shape(on(lip), 0.5)
    if not e.is_sketch:
        with e.pen.within(on(lip)):
            e.shade([on(lip), on(yard)], DARK)
        for p in divide(on([*brow, brow[0]]), 5):
            tuft(e, p + e.pen.shake(1), e.unit * e.any(0.2, 0.5), 3)
    for right, away in ((4.4, 6.6), (-5.2, 6)):
        _trebuchet(e, e.spot(right, away, 1.9), 0.7)
    with e.beside(-0.8, 0, 1, size=0.55):
        opening(e, house(e, (5.4, 3.2, 2), boards, thatch, is_home=False)[0], 2.7, 0, 1.1, 1.7, 0)
    for right, away in ((7.8, -1), (-7.4, -3.4), (1.4, -7.6)):
        _trebuchet(e, e.spot(right, away, 1.9), 0.78)


def _basketry(e: Easel, skin: Skin) -> None:
    """Rods that pass before and behind upright stakes."""
    row, bay = max(0.55, 3 / e.unit), max(0.8, 4 / e.unit)
    rods = []
    for j in range(math.ceil(skin.height / row * 2)):
        for i in range(-(j % 2), math.ceil(skin.width / bay) + 1, 2):
            at = complex(i * bay, j * row / 2 + e.any(-0.04, 0.04))
            sweep = points("-.95,.45 -.55,0 0,-.14 .55,0 .95,.45")
            rods.append(skin.on([at + complex(p.real * bay, p.imag * row) for p in sweep]))
    for rod in rods:
        e.swell(rod, 0.15, 0.75, 0.15)


def _withy(e: Easel, root: complex, way: complex) -> None:
    """A shoot that arches over, hung with narrow leaves."""
    shoot = smooth([root, root + complex(way.real * 0.2, way.imag * 0.6), root + way], 3)
    e.claim(shoot)
    if e.is_sketch:
        return
    e.swell(shoot, 0.9, 0.25)
    for i, p in enumerate(shoot[6::2]):
        leaf = way / abs(way) * cmath.rect(e.unit * e.any(0.5, 0.8), 0.8 if i % 2 else -0.8)
        e.swell([p, p + leaf * 0.5, p + leaf + 0.5j], 0.1, 0.3 + e.unit * 0.1, 0.1)


def _basket_tower(e: Easel, at: Spot, radius: float, tall: float) -> None:
    x, y, z = at
    body = [radius * 1.25, radius + 1.4j, complex(radius * 0.94, tall - 1.4)]
    skin = turned(e, [*body, complex(radius * 1.16, tall)], at, _basketry)
    opening(e, skin, skin.width * 0.42, tall - 3, 0.5, 1.3)
    for p in points("0,1.1 -.55,.4 .55,.4"):
        crown = e.flat([complex(p.real * radius, tall + p.imag)], *at)[0]
        foliage(e, crown, radius * 1.3 * e.unit, radius * 0.9 * e.unit)
    limb(e, hoop(skin, tall), 0.36, 0.36)
    for i in (0, 1, 4, 6):
        way = complex((i - 3) * 0.5 + e.build.uniform(-0.3, 0.3), -e.about(3, 0.2)) * e.unit
        _withy(e, skin.at(complex(skin.width * i / 6, tall)), way)
    for u in (-1, -0.45, 0.3, 1):
        root = [complex(u * radius * 0.9, 1.1), u * radius * 1.2 - 0.3j]
        root += [u * radius * 1.6 - e.about(0.4, 0.6) * 1j, u * radius * 2 - e.about(0.9, 0.4) * 1j]
        limb(e, e.flat(smooth(root), x, y, z), 0.2, 0.5, 0.3, 0.08)


def living_wicker_fort(e: Easel) -> None:
    """Towers and walls of basketwork, rooted below and sprouting above."""
    e.is_alone = True
    with e.placed(turn=e.yaw - 22):
        _basket_tower(e, (-1.6, 4, 0), 2.3, 9)
        _basket_tower(e, (6, 6.4, 0), 1.4, 5.6)
        block(e, (5.6, 2, 0), (0.6, 8, 3.8), _basketry)
        _basket_tower(e, (-6, -2, 0), 1.6, 5.8)
        front = block(e, (0, -2.4, 0), (9, 0.6, 3.9), _basketry)[0]
        for p in divide([-4.2, 3.8], 0.9):
            beam(e, (p.real, -2.7, 3.8), (p.real, -2.7, e.about(4.6, 0.05)), 0.3)
        if front:
            door = smooth(points("3,0 2.9,2.2 4.2,3.4 5.5,2.2 5.4,0"))
            e.black(front.on(door))
            limb(e, front.on(door), 0.5, 0.3, 0.5)
        _basket_tower(e, (5.2, -2.4, 0), 1.7, 5.6)
