"""Statues so big that they have doors, cut in broad planes and much weathered."""

from generator.drawing.shapes import Box, arc, points
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, DIM, LIT, SHADE, Easel
from generator.drawing.vignettes.fittings import stair
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import block
from generator.drawing.vignettes.surfaces import arched, opening, tiles


def _hewn(s: Side, outline: str, depth: float = 0.7, tone: int = LIT, rounds: int = 0) -> None:
    """One piece of a statue, with a crack or two."""
    e, edge = s.e, s.mass(outline, depth, rounds)
    e.shade([edge], tone, -35)
    extent = Box.holding(edge)
    if e.shows(1, 4) and min(extent.width, extent.height) > 2.4 * e.unit:
        with e.pen.within(edge):
            for start in e.pen.dice.sample(edge, 2):
                end = start + (extent.middle - start) * e.any(0.35, 0.6)
                e.swell(e.pen.roughen([start, end], 0.35, 2), 0.9, 0.5, 0.1)


def _grooves(s: Side, tops: str, ends: str, count: int) -> None:
    count = count if s.e.shows(1, 5) else count // 2 + 1
    for a, b in zip(spaced(points(tops), count), spaced(points(ends), count), strict=True):
        s.e.swell(s.on([a, (a + b) / 2, b]), 0.2, 0.65, 0.45)


def _bearded(s: Side) -> None:
    """A head that looks left, by the root of its neck."""
    s.mass("-1,0 -1.35,1.55 -1.9,1.65 -1.4,2.5 -1.6,2.75 -1.4,3.5 0,3.8 1.2,3.4 1.1,0", 0.5, 0)
    s.black("-1.45,2.6 -.35,2.65 -.55,2.3 -1.1,2.15", 0)
    s.mass(".2,3.6 1.35,3.5 1.8,1.6 2,.1 .5,-.1 .3,1.8", 0.5, 0)
    _grooves(s, ".5,3.4 1,3.4", ".9,.1 1.5,.1", 3)
    s.mass("-1.45,1.45 -.7,1.4 .3,1.9 .5,.6 -.4,-.9 -1.7,-1.2 -1.75,.3", 0.35, 0)
    _grooves(s, "-1.3,.7 .1,1.2", "-1.4,-1.1 -.5,-.7", 4)
    s.stroke("-1.6,1.05 -1.1,1.05 -.7,.8", 0.14)


def _mask(s: Side, tone: int = LIT) -> None:
    """A full face with deep brows, by its chin."""
    edge = s.mass("-.7,0 -1.35,.8 -1.5,2.6 -1,3.5 1,3.5 1.5,2.6 1.35,.8 .7,0", 0.55, 0)
    s.e.shade([edge], tone, -35)
    s.black("-1.25,2.4 -.22,2.45 -.28,2 -.95,2.05", 0)
    s.black("1.3,2.4 .18,2.45 .25,1.3 -.4,1.25 0,1.05 .55,1.15 .5,1.95 1.05,2.05", 0)
    s.stroke("-.55,.66 0,.74 .6,.64", 0.14)


def _door(s: Side, sill: complex, width: float, height: float) -> None:
    s.e.shape(s.on(arched(sill.real, sill.imag, width * 1.4, height + width * 0.2)), 0.6)
    s.black(arched(sill.real, sill.imag, width, height), 0)


def kneeling_king(e: Easel) -> None:
    """A ladder leans on him, to reach the door in his chest."""
    s = Side(e)
    e.cast_flat([7, 12j], 0, 0)
    _hewn(s, "1,12 3.4,11.4 5.2,7 6.4,1.6 0,1.4", 1.2, SHADE)
    _hewn(s, "-3,11.4 -4.6,10.6 -5.4,7.4 -4.9,4.6 -3.4,4.6 -3.6,7.6", 0.6, DIM)
    _hewn(s, "-4.2,.3 -5.2,.7 -5.3,2 -2.8,6.6 .4,6.6 -1,.3", 1.2)
    _hewn(s, "5.8,1.5 6.8,3.2 7.9,3.1 8.1,1.2 7.6,0 6,0 6.6,.7")
    _hewn(s, "-1.8,0 -2.7,.5 -2.8,1.8 -1,6.6 2.7,6.6 2.8,4.6 1,2.3 3.2,2.6 6.6,1.9 6.7,.7 2,0")
    _hewn(s, "-2.8,6 -3.7,9.4 -3.9,11.4 -1.6,12.4 1,12.5 2.8,11.6 2.3,8.6 2.5,6", 1)
    s.mass("-2.9,6.6 2.6,6.6 2.9,4.6 1.8,3.4 -1.4,3 -4.4,3.7", 0.7, 0)
    _grooves(s, "-2.5,6 2,6", "-3.8,3.7 -1.4,3.1 1.6,3.5", 8)
    s.mass("-3,5.9 -2.9,6.7 2.6,6.7 2.7,5.9", 0.3, 0)
    _door(s, -0.9 + 7j, 2, 3.2)
    _hewn(s, "1.4,11.6 2.6,12 3.8,11 4.4,7.4 2.9,4.8 1.7,5.3 2.5,7.8 1.5,9.8")
    s.mass("1.6,5.5 3,4.9 2.5,3.6 1.4,3.2 .8,4.2", 0.35, 0)
    _grooves(s, "1.6,4.5 2.2,4.3", "1.1,3.8 1.9,3.4", 3)
    head = s.moved(-0.6 + 12.1j, 1.05 + 0.2j)
    _bearded(head)
    head.mass("-1.6,3 -2.1,5.2 -1.2,4.2 -.7,5.4 -.1,4.2 .6,5.4 1,4.2 1.9,5.1 1.5,3", 0.35, 0)
    head.stroke("-1.7,3.6 0,3.55 1.6,3.6")
    with e.placed(turn=e.yaw):
        ladder(e, (-7.4, -1, 0), (-2.4, -1, 7.4), 0.9)
    rubble(e, *e.spot(5, -2)[:2], 4, 5)


def enthroned_peak(e: Easel) -> None:
    """A cross-legged god, with the mountain left rough behind him."""
    s = Side(e)
    e.cast_flat([11, 9j], 0, 0)
    s.rock("-13,0 -9.6,5 -8,9.6 -5.6,11 -3,15.6 -.4,18 2.6,15.4 5,13 7,9.6 9.4,6.6 13,0", 0.75)
    e.shade([s.on(arc(0.2 + 12.6j, 3.1, 0, 345, 16))], DARK)
    _hewn(s, "-3.4,3 -4.4,10 -1.2,11.4 1.2,11.4 4.4,10 3.4,3", 1.2)
    s.stroke("-2.4,10.7 0,8.6 2.4,10.7", 0.14)
    _hewn(s, "-9,0 -9.3,2.4 -7.4,3.9 0,2.6 7.4,3.9 9.3,2.4 9,0", 1)
    s.stroke("-7,1.8 -2,1.6 4,.2", 0.16)
    s.stroke("7,1.8 3,1.7 0,1.1", 0.16)
    for side in (s, Side(e, flip=-1)):
        _hewn(side, "3.4,10.4 4.9,10 5.7,8.6 6.3,5.8 7.4,4.2 5.8,3.6 4.4,5.2 3.6,8")
        side.mass("5.7,3.8 7.3,4.4 8.2,3.4 8.1,2 6.2,2", 0.4, 0)
        _grooves(side, "6.5,3.1 7.6,3.2", "6.7,2 7.7,2", 3)
    s.mass("-.9,14 -.7,15.5 0,16 .7,15.5 .9,14", 0.4, 0)
    s.mass("-1.9,11.4 -2,13.8 -1.2,14.9 1.2,14.9 2,13.8 1.9,11.4", 0.5, 0)
    _mask(s.moved(10.7j, 1.05))
    s.black("-3.8,2.8 -3.8,2.8 -3.7,7 0,8 3.7,7 3.8,2.8 3.8,2.8")
    with e.beside(2, 0, 2.9, size=0.66):
        for skin in block(e, (0, 0, 0), (2.6, 2.6, 6))[:2]:
            opening(e, skin, 1.3, 3.8, 0.8, 1.5)
        block(e, (0, 0, 6), (3.4, 3.4, 2.6), tiles, 0.02)
    with e.beside(-1, -1, 2.8, size=0.7, turn=10):
        house(e, (6, 3, 2.6), None, tiles)
    stair(e, s.on([-1.8 - 0.5j])[0], s.on([-1.2 + 2.3j])[0], 1.8, 1, 7)
