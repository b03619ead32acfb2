"""Chapels that are lit, guarded, gated, crusted or drowned."""

from generator.drawing.shapes import Line, arc, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import ripples
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.props import boat
from generator.drawing.vignettes.solids import beam, block, slab, slack, turned
from generator.drawing.vignettes.surfaces import arched, opening, seams, stones, tiles, turf, worn
from generator.drawing.vignettes.terrain import waterside


def _cross(e: Easel, at: Spot) -> None:
    for bar in ("0,0 0,1.7", "-.5,1.15 .5,1.15"):
        e.line(e.flat(points(bar), *at), 1.3)


def shining_church(e: Easel) -> None:
    """Roofless and dark, with light falling from its windows across the grass."""
    e.is_stormy, s = True, Side(e)
    with e.placed(turn=e.yaw - 14):
        with e.placed(-6.6, 0, turn=90):
            slab(e, points("0,0 6,0 6,6.4 3,11 0,6.4"), 0.7, stones, least=SHADE)
        with e.placed(8, 0, turn=90):
            slab(e, points("0,0 6,0 6,6.4 3,11 0,6.4"), 0.7, stones, least=DARK)
        top = points("-7,0 8,0 8,6.8 5.6,6.8 5.4,7.4 2,7.3 1.8,6.7 -1,6.8 -1.2,7.4 -7,7.5")
        nave = slab(e, top, 0.7, stones, least=DARK)
        with e.placed(-8.6, -0.6):
            ruin = points("-1.9,0 1.9,0 1.9,10.4 .9,10.4 .8,11.4 -.4,11.3 -.6,12.4 -1.9,12.4")
            tower = slab(e, ruin, 3, stones, least=DARK)
        e.shade([[e.at(x, y) for x, y in ((-11, -0.6), (9, 0), (11, -11), (-12, -11))]], DARK, 0, 5)
        for x in (-4.4, -1, 2.4, 5.8):
            spill = ((x - 0.9, -0.4), (x + 0.9, -0.4), (x * 1.25 + 1.5, -12), (x * 1.25 - 1.5, -12))
            e.shape([e.at(u, y) for u, y in spill], 0)
        lights = [(nave, complex(x, 1.5), 4.4) for x in (-4.4, -1, 2.4, 5.8)]
        for skin, sill, tall in (*lights, (tower, 6.4j, 3)):
            middle = sill + tall * 0.5j
            for p in () if e.is_sketch else arc(0, 1, 0, 340, 17):
                ray = complex(p.real * 1.8, p.imag * (tall / 2 + 1))
                e.pen.brush(skin.on([middle, middle + ray]), e.unit * 0.6, 0.2, color="paper")
            e.shape(skin.on(arched(sill.real, sill.imag, 1.8, tall, 1.5)), 0.8)
            e.line(skin.on([sill, sill + tall * 0.7j, sill + 0.5 + tall * 0.85j]), 0.4)
            e.line(skin.on([sill + tall * 0.7j, sill - 0.5 + tall * 0.85j]), 0.4)
    s.black(arc(2 + 11.6j, 1.2, 70, 290) + arc(2.7 + 11.6j, 1.15, 255, 105), 0)


def _stone_wolf(s: Side) -> None:
    """Seated, with its muzzle raised toward its own right."""
    s.mass("-2.3,0 -2.3,1.1 2,1.1 2,0", 0.3, 0)
    s.mass("-2.5,1.1 -2.5,1.5 2.2,1.5 2.2,1.1", 0.12, 0)
    body = (
        "-1.8,1.5 -2,2.4 -1.6,3.4 -.8,4.4 -.6,5.3 -.4,6 -.9,7 .1,6.7 .7,7 1.1,7 2.1,7.6 2.35,7.25 "
        "1.5,6.55 2.3,6.8 2.2,6.5 1.4,5.8 1.4,5.2 1.6,4.6 1.25,3.6 1.2,1.9 1.8,1.8 1.8,1.5"
    )
    e = s.e
    e.line([*(edge := s.mass(body, 0.45, 0)), edge[0]], 1)
    s.black(".1,1.55 -.1,2.7 .45,3.3 .6,1.55", 0)
    s.stroke("-1.1,3.3 -.1,3 -.2,2.2 -.8,1.9 .2,1.7", 0.1)
    s.stroke("-.4,5.5 .1,4.8 .3,5.1 .7,4.4 .9,4.9 1.4,4.6", 0.07)
    s.stroke(".5,6.45 .8,6.6 1,6.65", 0.16)
    s.limb("-1.7,1.9 -2.6,1.9 -2.7,.5", 0.5, 0.8, 0.1)


def wolf_flanked_dome(e: Easel) -> None:
    e.is_alone = e.is_stormy = True
    s = Side(e)
    with e.beside(0, 6, size=0.9):
        drum = turned(e, "6,0 6,5.4", texture=stones)
        opening(e, drum, drum.width / 2, 0, 3, 4.2)
        turned(e, "6.3,0 6.3,.5", (0, 0, 5.2), worn)
        shell = "-5.8,5.6 -5.2,8 -3.4,10 -1.2,10.9 -.6,9.8 1.6,10.2 2.2,9.2 3.8,9.4 5.2,7.8 5.8,5.6"
        edge = s.mass(shell + " 3,4.5 0,4.2 -3,4.5", 1.1, 0)
        if not e.is_sketch:
            with e.pen.within(edge):
                e.lines([s.on([x + 4j, x * 0.9 + 8j, 11.4j], 2) for x in (-5, -3, -1, 1, 3, 5)])
        s.black("-1.2,10.8 -1.9,9 -1,8.6 -1.2,7.4 .6,7.2 1,6.4 2.6,7 3.7,9.3 2.2,9.2 1.6,10.2", 0)
    for flip in (1, -1):
        _stone_wolf(Side(e, -8.8 - 1.6j, 1.25, flip))


def sheep_gate_chapel(e: Easel) -> None:
    """Under a shaggy roof, with a crook left at the door."""
    s = Side(e)
    was_ruin, e.is_ruin = e.is_ruin, False  # The turf has no hole in it.
    with e.placed(turn=e.yaw + 68):
        house(e, (11, 9, 3.6), stones, turf, 0.42, is_home=False)
    e.is_ruin = was_ruin
    with e.placed(turn=e.yaw - 22), e.placed(0, -5.5):
        front = slab(e, points("-4.5,0 4.5,0 4.5,3.6 0,7.4 -4.5,3.6"), 0.1, stones)
        opening(e, front, 0, 0, 4.6, 4.6)
        for side in (-1, 1):
            sod = [
                complex(side * p.real, p.imag) for p in points("0,8.1 2.8,6.2 5.5,3.6 5.2,2.8 0,7")
            ]
            e.shape(front.on(sod), 0.6)
            e.shade([front.on(sod)], SHADE, 85)
            for p in spaced(sod[:3], 10):
                tuft(e, front.at(p), e.unit * 0.9, 5)
        for p in spaced([e.at(0, 0, 7.8), e.at(0, 11, 7.6), e.at(5, 11, 3.4)], 20):
            tuft(e, p, e.unit * 0.8, 4)
        _cross(e, (0, 0, 8.2))
        for z in (0.5, 1.4, 2.3):
            beam(e, (-2.6, -0.5, z), (2.6, -0.5, z), 0.42, 0.15)
        beam(e, (-2.4, -0.7, 0.4), (2.4, -0.7, 2.4), 0.4, 0.15)
        for x in (-2.6, 2.6):
            beam(e, (x, -0.7, 0), (x, -0.7, 3), 0.45)
    e.claim(s.on([11j]))
    s.moved(1.2 - 0.6j, 0.8).rib(
        "-9,-1.6 -8.4,1.6 -8,4.2 -8.2,5.4 -9.4,5.4 -9.6,4.4 -9,3.8 -9.3,3.3", 0.34, 0.34
    )


def _scallop(s: Side) -> None:
    """Its hinge is downward."""
    lip: Line = [p * (1 - i % 2 * 0.1) for i, p in enumerate(arc(0, 1.4, 35, 145, 10))]
    s.mass("-.45,-.7 -.45,-.2 .45,-.2 .45,-.7", 0, 0)
    s.e.shape(s.on([-0.65j, *(p - 0.4j for p in lip)]), 0.9)
    s.e.lines([s.on([-0.6j, p - 0.4j]) for p in lip[1::2]], 0.45)


def _barnacle(s: Side) -> None:
    s.mass(ring(0, 0.7, 7)[:-1], 0.25, 0)
    s.hole(0.1j, 0.26)


def shell_crusted_chapel(e: Easel) -> None:
    s = Side(e)
    waterside(e, 0, -1, 10)
    s.rock("-9.6,-1 -8,.8 -6,.6 0,1 6.6,1.2 8,.2 9.6,-1", 0.8)
    turned(e, "7.2,0 5.8,3.4 3.4,7.2 0,10.4", (0, 0, 1.2), stones)
    for p in points("-6,2.6 5.2,3.4 -3,7 1.2,8.6 2.6,2 -2.4,4.6 -4.6,.4 4.4,.2 3.4,6.4 .8,5"):
        _barnacle(s.moved(p, e.about(0.8)))
    for p in points("-.6,8.8 -1.2,6.2 1.9,6.6 -4,4.4 3.2,3.8 -3.6,1.6 -6.6,1 6,1.2 3.2,.6"):
        _scallop(s.moved(p, complex(e.about(1.3 - p.imag * 0.03), e.about(0.7, 1) - 0.7)))
    e.shape(s.on(arched(-0.4, 0, 3, 4.2, 1.3)), 0.8)
    s.black(arched(-0.4, 0, 2.1, 3.6, 1.3), 0)
    e.line(s.on("0,10.4 0,12"), 1.2)
    e.line(s.on("-1,11.3 1,11.3"), 0.8)
    cock = (
        "0,11.8 .7,12.3 .8,12.9 1.2,13 .8,13.2 .6,13.6 .3,13.2 .1,12.6 -.3,12.7 -.6,13.4 -1.2,13.3"
    )
    s.black(cock + " -1.4,12.6 -.9,12.8 -.6,12.1", 0)


def gutter_moorings(e: Easel) -> None:
    """A roof and a bell turret above the flood, with boats tied to the eaves."""
    waterside(e, 0, -3, 13)
    with e.placed(turn=e.yaw - 14):
        house(e, (15, 6, 0.7), stones, tiles, 0.75, is_home=False)
        for skin in block(e, (-5, 0, 4.4), (2.2, 2, 3), stones)[:2]:
            opening(e, skin, 1.05, 1, 1, 1.6)
        block(e, (-5, 0, 7.4), (2.8, 2.6, 2), seams, 0.03)
        _cross(e, (-5, 0, 9.3))
        beam(e, (-8, -3.5, 0.4), (8, -3.5, 0.4), 0.45)
        for x, y in ((-9, -7), (9.6, -6), (-3.6, -10), (5.6, -11), (1.6, -15.6), (-7, -16)):
            ripples(e, e.at(x, y), 4.4 * e.unit, 0.6 * e.unit, 1.5)
            e.line(slack(e.at(x * 0.7 - 1, -3.6, 0.5), e.flat([1.1j - 2.2], x, y)[0], 0.1), 0.9)
            boat(e, (x, y, 0), 0.7)
