"""What a parish sets up among its graves, for the foot of a page."""

from generator.drawing.shapes import Line, arc, box, points, ring, smooth
from generator.drawing.vignettes.easel import DIM, Easel
from generator.drawing.vignettes.nature import mound, rubble
from generator.drawing.vignettes.plants import ivy
from generator.drawing.vignettes.props import headstone
from generator.drawing.vignettes.solids import beam, block, face, hoop, rope, slab, turned
from generator.drawing.vignettes.surfaces import arched, stones, tiles, worn, writing


def _mounds(e: Easel, places: str) -> None:
    """Each with a stone or a wooden cross at its head. The nearer are the larger."""
    for i, p in enumerate(points(places)):
        with e.beside(p.real, p.imag, size=1 - p.imag * 0.035):
            with e.beside(-1.9, 0.8, size=1.7):
                if i % 2:
                    with e.placed(lean=e.build.uniform(-12, 12)):
                        beam(e, (0, 0, 0), (0, 0, 1.7), 0.18)
                        beam(e, (-0.5, -0.1, 1.2), (0.5, -0.1, 1.2), 0.18)
                else:
                    headstone(e, 0, 0)
            mound(e, (0, 0, 0), 4.8, 1)


def bell_post(e: Easel) -> None:
    """For a burial ground that has no church."""
    e.horizon = 0.5
    _mounds(e, "-3.4,7 9,6")
    with e.beside(0, turn=e.yaw - 20):
        beam(e, (0, 0, 0), (0, 0, 5.4), 0.65)
        for side in (-1, 1):
            beam(e, (side * 0.2, 0, 4), (side * 1.4, 0, 5.3), 0.28)
        beam(e, (-1.8, 0, 5.4), (1.8, 0, 5.4), 0.4)
        for x in (-1.55, 1.55):
            beam(e, (x, 0, 5.6), (x, 0, 8.7), 0.32)
        beam(e, (-1.6, 0, 8.3), (1.6, 0, 8.3), 0.32)
        e.black(e.flat(ring(5.95j, 0.22, 8)))
        skin = turned(e, smooth(points("1.15,0 .7,.5 .65,1.6 .3,1.95 0,2")), (0, 0, 6.25))
        e.line(hoop(skin, 0.3), 0.5)
        face(e, [(2.3, -0.9, 8.3), (2.3, 1.2, 8.3), (0, 1.2, 10.2), (0, -0.9, 10.2)], tiles)
        with e.placed(0, -1):
            slab(e, points("-2.4,8.3 -2.1,8.1 0,9.8 2.1,8.1 2.4,8.3 0,10.3"), 0.12)
        rope(e, e.flat(smooth(points("1.1,8.1 2.1,7.6 2.2,4 1.6,2 .3,2.4 .5,1.2"))), 0.14)
        rubble(e, 0, -0.6, 1, 4, 0.9)
    _mounds(e, "5,-3 -7,-2")


def _iron(e: Easel, line: Line) -> None:
    """With a rim of paper, so that near bars part from far ones."""
    if not e.is_sketch:
        e.pen.line(line, 0.8 + e.unit * 0.16, color="paper")
    e.line(line, 0.6 + e.unit * 0.12)


def mort_safe(e: Easel) -> None:
    """It keeps thieves out, or something else in."""
    e.horizon, e.is_alone = 0.6, True
    with e.placed(size=1.25):
        _mounds(e, "-7.4,3 7.6,3")
    with e.beside(0, turn=e.yaw - e.about(30, 0.1)):
        with e.placed(-4.7, 0, turn=58):
            front = slab(e, arched(0, 0, 3.4, 6), 0.5, worn)
            writing(e, front, [-1 + 3.9j, 1.1 + 5.4j], 0.45)
        block(e, (0, 0, 0), (9, 4.6, 0.55), stones)
        rib = [2 + 0.55j, *arc(1.7j, 2, 0, 180, 10), -2 + 0.55j]
        xs = [i * 1.2 - 4.2 for i in range(8)]
        e.shape(earth := [e.at(p.real, 0, 0.55) - p.imag * e.unit * 1j for p in _EARTH], 0.5)
        e.shade([earth], DIM, -30, 4)
        for x in xs:
            _iron(e, [e.at(x, p.real, p.imag) for p in rib[0 if x > 4 else 3 :]])
        for p in (rib[6], rib[9], rib[11]):
            _iron(e, [e.at(x, p.real, p.imag) for x in (-4.3, 4.3)])
        for y, z in ((-1, 3.4), (0, 3.7), (1, 3.4)):
            _iron(e, [e.at(4.2, y, 0.55), e.at(4.2, y, z)])
        _iron(e, [e.at(4.2, y, 1.7) for y in (-2, 2)])
        with e.placed(0, -2.15, 0.6):
            e.line(e.flat(arc(0.9j, 0.3, 0, 180)), 1)
            e.shape(e.flat(box(-0.45, 0.1, 0.9, 0.8, 0.12)), 0.8)
            e.black(e.flat(ring(0.5j, 0.13, 6)))


_EARTH = smooth(points("-4.2,0 -3,1.1 0,1.3 3,1.1 4.4,0 3,-.4 -3,-.4 -4.2,0"))


def corpse_lantern(e: Easel) -> None:
    """A light is kept in its head all night, for the dead."""
    e.horizon = 0.5
    _mounds(e, "9.6,6 -4,7")
    block(e, (0, 0, 0), (3.8, 3.8, 0.5), stones)
    block(e, (0, 0, 0.5), (2.7, 2.7, 0.5), stones)
    shaft, *_ = block(e, (0, 0, 1), (1.6, 1.6, 4.6), stones, 0.9)
    block(e, (0, 0, 5.6), (1.6, 1.6, 0.5), taper=1.6)
    for i, pane in enumerate(block(e, (0, 0, 6.1), (2.3, 2.3, 2.5))[:2]):
        if pane:
            e.black(pane.on(arched(1.15, 0.3, 1.3, 1.9, 1.3)))
            if not i:
                e.shape(pane.on(points("1.15,.4 .8,.85 1.2,1.85 1.5,.85")), 0)
    block(e, (0, 0, 8.6), (2.9, 2.9, 0.25))
    block(e, (0, 0, 8.85), (2.7, 2.7, 1.7), tiles, 0.08)
    e.line(e.flat(points("0,10.2 0,11.3 0,10.9 -.4,10.9 .4,10.9")), 1)
    for side in (0, 180):
        for angle in (-22, 0, 22):
            e.line(e.flat([arc(7.1j, r, side + angle, 0, 1)[0] for r in (2.2, 3.4)]), 0.4)
    if shaft:
        ivy(e, shaft.at(0.1), shaft.at(0.3 + 2.6j), 0.6)
    _mounds(e, "-7.4,-2 6,-3.4")
