"""Landmarks that are known by the ruts, paths and prints on the ground about them."""

import cmath
from itertools import pairwise

from generator.drawing.shapes import Line, arc, divide, normals, points, ring, smooth
from generator.drawing.vignettes.buildings import steps
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import hollow, mound, rock
from generator.drawing.vignettes.places.towers import beacon
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.props import crow
from generator.drawing.vignettes.solids import block
from generator.drawing.vignettes.surfaces import worn, writing

_SOLE = "-1.6,0 -1.4,.5 -.4,.3 .5,.75 1.1,.6 1.1,-.5 .3,-.6 -.4,-.35 -1.3,-.45"


def _laid(e: Easel, plan: Line, eye: float) -> Line:
    """From a plan of the ground to the paper. The ground would vanish at the height `eye`."""
    return e.flat([complex(p.real * 10, p.imag * eye) / (10 + p.imag) for p in plan])


def _rut(e: Easel, line: Line, wide: float) -> None:
    """It thins as it goes, and breaks up as a pen line does."""
    if e.is_sketch:
        return
    line = e.pen.wobble(line, 0.35, 3)
    for i in range(0, len(line) - 1, 5):
        near = max(0.6, wide * e.unit * (1 - i / len(line)))
        e.swell(line[i : i + 7], near * 0.4, near * e.any(0.8, 1.3), near * 0.3)


def _cart_track(e: Easel, plan: str, eye: float, half: float = 1.1) -> None:
    middle = smooth(points(plan), 3)
    sides = [
        _laid(e, [p + n * half * side for p, n in zip(middle, normals(middle), strict=True)], eye)
        for side in (-1.5, -1, 1, 1.5)
    ]
    e.claim(sides[0] + sides[3])
    if e.is_sketch:
        return
    e.shade([sides[0] + sides[1][::-1]], SHADE, 0, 1.5)
    e.shade([sides[2] + sides[3][::-1]], SHADE, 0, 1.5)
    for rut in sides[1:3]:
        _rut(e, rut, 0.16)
    for i, p in enumerate(_laid(e, middle, eye)[1:14:2]):
        tuft(e, p, e.unit * (0.55 - i * 0.05))


def fork_obelisk(e: Easel) -> None:
    """Where a track parts three ways, with crows on it."""
    e.horizon, e.is_alone = 0.38, True
    for plan in ("0,2 -4,4 -20,16 -80,70", "3,2 7,4 22,16 84,70", "1,-1.4 1.4,4 5,14 26,70"):
        _cart_track(e, plan, 4.3, 1.2)
    with e.beside(-1.8, 9.6, size=1.05):
        z = steps(e, (0, 0, 0), 3.2, 3.2, 2)
        writing(e, block(e, (0, 0, z), (2, 2, 7), worn, 0.62)[0], [0.6 + 1j, 1.6 + 6j], 0.5)
        block(e, (0, 0, z + 7), (1.24, 1.24, 1.1), taper=0.02)
        for at in ((0, 0, z + 8), (-1.6, -1.4, 0.4)):
            crow(e, at, 0.8)


def footprint_cave(e: Easel) -> None:
    """Under a capstone. The prints are bare, and all lead out."""
    s, e.horizon = Side(e), 0.6
    e.cast_flat([6, 5j], 0, 0)
    hollow(e, s.on("-3,0 -3,4.6 3,4.6 3,0"))
    s.rock("-6,0 -5.4,3 -4.6,4.8 -2.4,4.6 -2,2 -2.4,-.2")
    s.rock("2.2,-.2 2,2.4 2.6,4.8 4.6,4.6 5.4,2.4 6,0")
    s.rock("-6.6,4.2 -6,6 -2,7.2 3.6,6.8 6.4,5.6 6.6,4.4", 0.8)
    for i, at in enumerate(points(".6,-.6 .4,-1.8 3.8,-2 4.4,-4")):
        by, side = cmath.rect(0.6 + i * 0.25, -0.5), (-1) ** i
        toes = [ring(p, 0.19, 6) for p in points("1.45,.65 1.55,.22 1.48,-.2 1.3,-.58")]
        for part in (smooth(points(f"{_SOLE} -1.6,0")), *toes):
            plan = (complex(p.real, p.imag * side) * by for p in part)
            dent = s.on([at + complex(p.real, p.imag * 0.55) for p in plan])
            e.shape(dent, 0.35)
            e.shade([dent], SHADE, 55, 0.8)
            if not e.is_sketch:
                with e.pen.within(dent):  # Its far wall is in shadow.
                    e.line([p + 0.4 + 0.4j for p in dent], 0.9)


def circled_pillar(e: Easel) -> None:
    """A guide stoop, inside the trench that the lost have worn round it."""
    s, e.horizon = Side(e), 0.55
    outer, inner = (
        e.pen.roughen(s.on(ring(at, r, 20, 0.27)), 0.06, 1) for at, r in ((0, 7.4), (0.1j, 5.2))
    )
    e.shape(outer, 0.6)
    if not e.is_sketch:
        with e.pen.within(outer):
            e.shade([outer, [p + 0.65j * e.unit for p in outer]], DARK, 85)
    bank = [p + 0.4j * e.unit for p in inner]
    e.shape(bank, 0.4)
    e.shade([bank], DARK, 85)
    e.shape(inner, 0.6)
    for p in outer[::2] + inner[::3]:
        tuft(e, p, e.unit * 0.5)
    with e.placed(lean=4):
        for skin in block(e, (0, 0, 0), (2, 1.7, 6.6), worn, 0.85)[:2]:
            writing(e, skin, [0.4 + 2.6j, 1.7 + 6.2j], 0.45)
        block(e, (0, 0, 6.6), (1.7, 1.45, 0.5), taper=0.4)
    e.shade([s.on("1,.3 4.8,.2 4.2,-.3 .6,-.3")], SHADE, 0)


def rutted_stones(e: Easel) -> None:
    """Each has worn its own way down the hill."""
    s, e.horizon = Side(e), 0.5
    count = max(2, min(13, e.count("stones", 9)))
    mound(e, (0, 0, 0), 27, 4.4)
    for i in range(count):
        x = 14 * i / (count - 1) - 7
        foot = complex(x, 4 - x * x / 34)
        way = s.on([foot, foot + x * 0.1 - 0.9 - 1.6j, x * 1.2 - 1 + 0.4j, x * 1.35 - 3 - 1.4j], 2)
        e.claim(way)
        if not e.is_sketch:
            e.shade([way + [p + e.unit * 0.6 for p in way[::-1]]], SHADE, 10)
        _rut(e, way[::-1], 0.25)
        rock(e, e.spot(x, 0, foot.imag - 0.2), 1.25, e.about(4.4))


def furrowed_boulders(e: Easel) -> None:
    """Each at the end of the furrow that it has plowed."""
    s, e.horizon, e.is_alone = Side(e), 1, True
    feet = points("-1,4.6 8,3.8 2,2.4 9,.6 1,-1")[-min(5, e.count("boulders", 5)) :]
    for foot in feet:
        size = (8 - foot.imag) * 0.36
        far = complex(foot.real * 0.3 - 11, foot.imag * 0.7 + 2.4)
        wall, lip = ([foot + size * up, far + size * up * 0.4] for up in (0.32j, 0j))
        e.shape(furrow := s.on(wall + lip[::-1]), 0)
        e.shade([furrow], SHADE, 70, 0.8)
        _rut(e, s.on(wall), 0.14)
        for p in divide(lip, size * 0.4)[1::2]:
            s.moved(p - 0.1j, e.about(size * 0.08, 0.4)).rock("-1,0 -.5,.9 .4,.8 1,0")
        rock(e, e.spot(foot.real, 0, foot.imag - 0.2), size * 1.2, size)


def trodden_avenue(e: Easel) -> None:
    """Seen from one side of the track that runs down it."""
    e.horizon = 0.45
    _cart_track(e, "-3,0 4,12 60,110", 4.4, 1.3)
    for i in range(13, -1, -1):
        for x in (-9, 3.4):
            y = 1 + i * 3 + i * i * 0.35
            size = 10 / (10 + y)
            foot = e.spot((x + y * 0.58) * size, 4.4 * (1 - size) / e.sin)
            rock(e, foot, e.about(1.9) * size, e.about(8.4) * size)


def path_beacon(e: Easel) -> None:
    """On a hill, with paths running up to it from every side."""
    s = Side(e)
    mound(e, (0, 0, 0), 24, 4.6)
    for x in (-10, -6.4, -2.6, 1.4, 5, 8.6):
        way = divide([complex(x, -0.6 + abs(x) / 14), x * 0.2 + 4.3j], 1.8)
        way = [p + (-1) ** i * e.about(0.4, 0.6) for i, p in enumerate(way)]
        for side in (-0.25, 0.25):
            _rut(e, s.on([p + side * (1 - p.imag / 6) for p in way], 2), 0.12)
    with e.placed(z=4.5, size=0.62):
        beacon(e)


def hoofprint_ring(e: Easel) -> None:
    """Low stones, round turf that has been galloped bare."""
    s, e.horizon = Side(e), 1
    for radius in () if e.is_sketch else (2, 3.2, 4.4, 5.6):
        for a, b in pairwise(arc(0, radius, 0, 360, int(radius * min(6, e.unit * 0.6)))):
            shoe = [a + (b - a) / abs(b - a) * p for p in arc(0, 0.27, -125, 125, 5)]
            jog = e.pen.shake(0.15)
            e.lines([s.on([complex(p.real, p.imag * 0.32) + jog for p in shoe])], 0.7)
    for p in sorted(arc(0, 1, 30, 390, 9)[1:], key=lambda p: -p.imag):
        tall = e.about(3.2 if p.imag > -0.5 else 2)
        rock(e, e.spot(p.real * 7.6, p.imag * 9.6), e.about(1.35), tall)
