"""Windmills that have been put to some other use."""

from generator.drawing.shapes import box, points, ring, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.fittings import flock
from generator.drawing.vignettes.places.settlements import sails
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import beam, chain, hoop, slack, turned, wheel
from generator.drawing.vignettes.surfaces import opening, planks, stones, tiles
from generator.drawing.vignettes.terrain import dune, perch


def _tower_mill(e: Easel) -> None:
    skin = turned(e, "2.7,0 1.7,6.6", texture=stones)
    if e.says("black|tarred"):
        e.shade([hoop(skin, 0) + hoop(skin, 6.6)[::-1]], DARK)
    opening(e, skin, 3.6, 0, 1.1, 2)
    turned(e, smooth(points("2,0 1.9,1.2 0,2.1")), (0, 0, 6.6), tiles)
    with e.placed(0, -2.3, 7.2):
        sails(e, (5.2,) * 4)


def chained_mill(e: Easel) -> None:
    perch(e, 7, 2)
    with e.placed(z=2, lean=4):
        for right in (-8.6, -5.4, 5.6, 8.6):
            top, foot = e.flat([right * 0.2 + (5.6j if abs(right) > 6 else 3.6j), right - 0.8j])
            chain(e, slack(top, foot, 0.04), 0.75)
            e.line([foot - 0.5j * e.unit, foot + 0.5j * e.unit], 1.6)
        _tower_mill(e)
    if e.says("shaft"):
        turned(e, "1.8,0 1.8,.7", e.spot(-2.6, -4), stones, 0.8)


def bucket_mill(e: Easel) -> None:
    _tower_mill(e)
    with e.beside(7, -1, turn=e.yaw - 10):
        turned(e, "2.3,0 2.3,.9", texture=stones, mouth=0.8)
        beam(e, (-5, 0.5, 5.4), (0, 0.5, 7.4), 0.35)
        beam(e, (2.9, 0.5, 0), (0, 0.5, 7.4), 0.35)
        with e.placed(z=7.4):
            wheel(e, 1.1, 6, 0.2)
        for x in (-1.1, 1.1):
            e.line([e.at(x, 0, 7.4), e.at(x, 0, 0.9)], 0.7)
            for z in (1.6, 3.3, 5):
                turned(e, ".35,0 .55,.9", (x, 0, z + x * 0.3), mouth=0.85)


def post_mill(e: Easel) -> None:
    """A boarded box on a trestle. Ravens circle it, or snow pours from its loft."""
    for x, y in ((0, 2.6), (-2.6, 0), (2.6, 0), (0, -2.6)):
        beam(e, (x, y, 0), (0, 0, 2.8), 0.4)
    beam(e, (0, 0, 0), (0, 0, 3), 0.6)
    with e.placed(z=2.6, turn=90):
        side, _, front = house(e, (4.2, 3.4, 4.6), planks, tiles, is_home=False)
        for skin in filter(None, (front, side)) if e.says("black|tarred") else ():
            e.shade([skin.on(box(0, 0, skin.width, 4.6))], DARK)
        opening(e, side, 2.4, 2.6, 1.2, 1.4, 0)
    if side and e.says("snow"):
        loft = side.at(2.4 + 3j)
        near, far = (
            smooth(
                [
                    loft + up * e.unit,
                    loft + (up + reach * 0.8) * e.unit,
                    loft + (reach + 4.6j) * e.unit,
                ],
                3,
            )
            for up, reach in ((0.5j, 2.6), (-0.5j, 5.6))
        )
        e.shape(near + far[::-1], 0)
        for share in (0, 0.35, 0.7, 1):
            fall = [a + (b - a) * share for a, b in zip(near, far, strict=True)]
            e.swell(fall, 0.6, 0.4, 0.1)
            e.lines([ring(p + e.pen.shake(e.unit * 0.7), e.unit * 0.1, 5) for p in fall[6::2]])
        dune(e, 6, -2, 10, 2.6)
    else:
        ladder(e, (4.6, 1, 0), (1.7, 1, 2.8), 0.8)
    with e.placed(0, -2.6, 6.8):
        is_torn = e.says("broken|ragged")
        sails(e, (5.4, 5.4, 4.2, 3) if is_torn else (5.4,) * 4, is_torn)
    if e.says("ravens|crows"):
        flock(e, e.at(z=10), 8, 10)
