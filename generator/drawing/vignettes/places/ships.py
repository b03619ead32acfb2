"""Ships that are whole, wherever they have come to rest."""

import cmath
import math
from functools import partial

from generator.drawing.shapes import Line, box, points, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, LIT, SHADE, Easel
from generator.drawing.vignettes.looks import number_in
from generator.drawing.vignettes.nature import smoke
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import finish, limb
from generator.drawing.vignettes.surfaces import Skin, arched, boards, planks, thatch
from generator.drawing.vignettes.terrain import dune, waterside

_HULL = points("-7.4,4.6 -4.4,4.2 -4.2,3.1 0,2.7 4.6,3 5,3.9 7.6,4.3 6.6,1.8 4.6,0 -5.4,0 -6.8,1.8")
_SAIL = points("-1.9,0 1.9,.2 2.5,-1.7 2,-3.5 0,-3.1 -1.8,-3.6 -1.4,-1.7")
_DECK = 1.1
_LATEEN = points("-5,-5.4 4,1.4 3.6,-2.6 2.4,-6 -1,-5.4")


def _heeled(e: Easel, up: float, tilt: float, line: Line, shift: complex = 0) -> Line:
    return e.flat([(p + shift) * cmath.rect(1, math.radians(tilt)) + up * 1j for p in line])


def _hull(e: Easel, up: float, tilt: float) -> None:
    on = partial(_heeled, e, up, tilt)
    e.shape(on(_HULL), 0.85)
    e.shade([on(points("-6.6,1.5 0,.9 6.4,1.6 4.6,0 -5.4,0"))], DARK, 10)
    keel = Skin(lambda p: on([p - 7.4 + 0.02j * (p.real - 7.4) ** 2])[0], 15, 4.6)
    finish(e, keel, [on(_HULL)], planks, LIT)
    e.line(on(smooth([-6.8 + 3j, 2.1j, 6.8 + 3.1j])), 1)
    for x in range(-5, 6, 2) if e.says("warship|galley|decked") else (-6, -5):
        e.black(on(box(x - 0.25, 1.5 + x * x * 0.014, 0.5, 0.5)))


def _upper_decks(e: Easel, up: float, tilt: float, count: int) -> None:
    """Each with its row of ports, above the one that every hull has."""
    on = partial(_heeled, e, up, tilt)
    for deck in range(count, 0, -1):
        half, floor = 6.2 - deck * 0.3, 1.9 + deck * _DECK
        e.shape(on(box(-half, 2, half * 2, floor + _DECK - 2.2)), 0.6)
        for x in range(-4, 5, 2):
            e.black(on(box(x - 0.25, floor + 0.1, 0.5, 0.45)))


def _ship(e: Easel, up: float = 0, tilt: float = 0, masts: int = 3, is_set: bool = False) -> None:
    """Side on, with its bow to the right."""
    on = partial(_heeled, e, up, tilt)
    tops = {0: [], 1: [11j], 2: [-2 + 11j, 3 + 9.6j]}.get(masts, [-4.6 + 9j, 11.6j, 4.4 + 9.8j])
    decks = max(0, min(6, number_in(e.look, "#-decked")) - 1)
    tops = [top + decks * 0.5j for top in tops]
    if tops:
        e.line(on([-7.2 + 4.6j, *tops, 10 + 5.6j]), 0.3)
        e.line(on([6.6 + 3.9j, 10 + 5.6j]), 1)
    for top in tops:
        limb(e, on([top.real + 2j, top]), 0.4, 0.2)
        sail, yard = _LATEEN if e.says("dhow") else _SAIL, top - 1.2j
        if is_set:
            e.shape(on(sail, yard), 0.55)
            for t in (0.25, 0.5, 0.75) if e.shows(1, 5) else ():
                seam = [a + (b - a) * t for a, b in ((sail[0], sail[1]), (sail[-1], sail[2]))]
                e.lines([on(seam, yard)], 0.3)
            e.shade([on([*sail[1:4], sail[2] - 0.9], yard)], SHADE, 80)
        else:
            e.lines([on([top - 1j, top.real + x + 2.8j]) for x in (-1.3, -0.7, 0.7, 1.3)], 0.3)
        e.line(on(sail[:2], yard), 1.1)
    _upper_decks(e, up, tilt, decks)
    _hull(e, up, tilt)
    for x in range(-4, 5) if e.says("oars|galley") else ():
        e.line(on([x + 1.4j, x - 2.4 - 1.4j]), 0.8)
    if not tops:
        e.shape(on(box(-3.4, 2.9, 5.4, 2.1)), 0.6)
        e.black(on(points("-4,5 -3,6 1.6,6 2.6,5")))
        for u in (-2.4, -0.7, 1):
            e.black(on(arched(u, 3.1, 0.8, 1.5)))


def ship(e: Easel) -> None:
    is_high, is_roofed = e.says("crest"), e.says("roofed over")
    e.cast_flat([6, 3j], 0, 0)
    masts = 1 if e.says("dhow|galley") else 3
    _ship(e, 2.4 * is_high, e.build.uniform(1, 6), masts, e.says("sails|sailing") and not is_roofed)
    if is_roofed:
        e.shape(awning := e.flat(points("-7.6,2.8 -6,6.2 5.6,5.8 7,2.4")))
        e.shade([awning], SHADE, 85, 6)
        e.lines([e.flat([x + 2.7j, x * 0.85 + 6j]) for x in range(-5, 6, 2)], 0.5)
    if not e.says("oars|galley"):
        dune(e, -1, -2, 20, 3.4 if is_high else 0.9)


def barge(e: Easel) -> None:
    waterside(e, 0, 0, 9)
    _ship(e, 0.2, -15, 0)
    dune(e, 4.6, -6, 11, 2)


def boat_houses(e: Easel) -> None:
    """Hulls on props, with doors cut in them, and in a town set one on another."""
    is_stacked = e.says("stacked")
    far = ((1, 4, 5.4, -6), (-1.6, 3, 2.6, 4)) if is_stacked else ()
    for right, away, up, tilt in (*far, (-5.4, -1, 0, -3), (5.8, -4, 0, 3)):
        with e.beside(right, away, up, size=e.about(0.7, 0.06)):
            e.cast_flat([6, 3j], 0, 0)
            if up > 5 or (not up and (right < 0 or not is_stacked)):
                smoke(e, e.flat([1 + 7.4j])[0], 4, 0.6)
                with e.placed(z=2.2, turn=e.yaw - 22):
                    house(e, (5.6, 3, 2.3), boards, thatch)
            _hull(e, 0, tilt)
            e.black(e.flat(arched(-1.4, 0.1, 1.3, 2.1)))
            for side in (-1, 1):
                e.line(e.flat([side * 7.4 - up * 1.3j, side * 6 + 1.9j]), 1)
    if is_stacked:
        with e.beside(-0.6, -3, turn=e.yaw):
            ladder(e, (0, 0, 0), (1.2, 0, 7.6), 0.8)
