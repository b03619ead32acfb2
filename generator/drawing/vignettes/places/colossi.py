"""Statues too big to see whole, by the part of each that is a thing."""

from generator.drawing.shapes import points, ring, smooth
from generator.drawing.vignettes.buildings import house, tower
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import doorway, stair
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, rubble
from generator.drawing.vignettes.plants import foliage, ivy, pine
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import block, rope, slab, slack, strap, wheel
from generator.drawing.vignettes.surfaces import opening, planks, tiles, worn
from generator.drawing.vignettes.terrain import dune


def buried_face(e: Easel) -> None:
    """In profile, with its brow to the left."""
    s = Side(e)
    e.cast_flat([10, 5j], 0, 0)
    s.mass(
        "-9,0 -9,0 -8.4,4 -6,5.5 -3.8,5.9 -3,5.6 -2.4,5.3 -1,6.3 1.5,8.2 2.3,8.2 2.6,7 2.7,5.9 "
        "3.4,5.9 4.2,6.5 4.7,6.2 4.8,5.5 5.1,6.1 5.8,6.2 6.1,5.2 6.7,5.1 7.8,5.9 9,5.2 9.3,3 "
        "9.4,1.6 11,1.2 11.4,0 11.4,0",
        1.1,
    )
    for band in (
        "-10.6,0 -11,3 -9.6,5.4 -8.4,5.4 -8,0",
        "-9,0 -9.4,4 -7.8,6.4 -6.2,6 -6.4,3 -6.8,0",
    ):
        s.mass(band, 0.7)
    s.stroke("-8.6,.6 -8.2,3.4 -6.8,5.6")
    s.stroke("-3.6,5.3 -4.4,4 -4.2,2.6 -3.4,1.6", 0.4)
    e.shade([s.loop("-3.2,5.2 -3.8,3.6 -3.2,2 -2.6,3 -2.2,4.8")], SHADE)
    e.shape(s.loop("-2.9,4.5 -3,3.4 -2.3,2.2 -1.5,3.4 -1.5,4.5 -2.2,4.7", 0), 0.8)
    s.hole(-2.25 + 4.15j, 0.5)
    s.stroke("1.4,6 .8,5.2 1.6,4.6 2.5,5")
    s.black("2.2,6.9 1.8,6 2.1,5.4 2.45,6")
    s.stroke("4.8,5.7 4.7,4.6 4.9,3.6", 0.3)
    s.stroke("1.8,4.4 3,3.2 4.6,2.8")
    s.stroke("9,3.4 8,1.6 5,.6", 0.15)
    e.swell(e.pen.roughen(s.on("-.4,4.4 .2,2.6 -.6,.6"), 0.25, 2), 0.1, 0.9, 0.2)
    dune(e, -6, -2, 14, 1.4)
    dune(e, 6, -3, 15, 1.7)


def raised_ax(e: Easel) -> None:
    """An arm above the treetops, held back by ivy."""
    s = Side(e)
    e.cast_flat([7, 5j], 0, 0)
    s.mass("-3.6,1 -3.6,1 -3,5 -1.2,7.6 -.7,9.4 1.5,9 1.2,7 .9,4 0,1 0,1", 0.9)
    s.limb("3.8,8.4 -5.4,13.6", 0.8, 0.8)
    head = s.moved(-4.2 + 12.9j, 0.87 - 0.49j)
    head.mass(
        "-.9,1.1 .9,1.1 .8,-1 1.3,-2.4 2.3,-3.4 1,-4.1 -.8,-4.2 -2.3,-3.5 -1.2,-2.3 -.8,-1", 0.5, 0
    )
    head.stroke("-1.8,-3 -.8,-3.5 .9,-3.5 1.8,-2.9")
    fist = s.moved(0.6 + 10.2j, 0.87 - 0.49j)
    fist.mass("-1.5,-1.6 -1.9,0 -1.5,1 1.7,1 1.8,-.8 1,-1.9", 0.5)
    for x in (1.3, 0.5, -0.3, -1.1):
        fist.moved(x).mass("-.42,-.6 -.45,1.3 .45,1.3 .42,-.6", 0.25)
    fist.mass("-1.7,-1.4 -2,-.2 -1,0 .2,-.3 .1,-.9 -.9,-.9", 0.25)
    for a, b in ((6.6 + 3j, 1.2 + 8j), (4.4 + 3j, 0.6 + 6j), (7.6 + 4j, 3.2 + 8.8j)):
        e.line(line := slack(e.flat([a])[0], e.flat([b])[0], 0.08), 0.7)
        ivy(e, line[0], line[-1], 0.5)
    ivy(e, e.flat([-3 + 3j])[0], e.flat([1 + 7.6j])[0], 0.8)
    for p in points("-6,2.6 7,3.2 3,2.2 -2,1.8 -7.6,.8 8,1 -4,.4 .6,.3 4.6,.4"):
        e.claim(e.flat([p - 2.4 - 1.2j, p + 2.4]))
        foliage(e, e.flat([p])[0], 5 * e.unit, 2.9 * e.unit)


def boulder_giant(e: Easel) -> None:
    s = Side(e)
    e.cast_flat([5, 9j], 0, 0)
    for at, wide, tall in (
        *((-2.7, 3.2, 2.2), (2.7, 3.2, 2.3), (-2.5 + 1.9j, 2.5, 2), (2.4 + 2j, 2.6, 1.9)),
        *((-2.1 + 3.6j, 2.5, 1.8), (2.1 + 3.6j, 2.4, 1.8), (5j, 6.6, 1.7), (0.1 + 6.4j, 4.6, 1.9)),
        *((-7 + 9j, 1.9, 1.5), (7 + 9.1j, 1.9, 1.5)),
        *((-5.3 + 8.5j, 2.8, 1.3), (5.3 + 8.6j, 2.8, 1.3)),
        *((-3 + 8.2j, 2.9, 1.6), (3 + 8.2j, 2.9, 1.6), (7.9j, 4.6, 2.2), (9.9j, 2.4, 2.5)),
    ):  # fmt: skip
        form = points("-.42,0 -.53,.45 -.38,.92 .05,1.03 .42,.88 .53,.4 .42,0")
        s.rock(
            [at + complex(e.about(p.real) * wide, e.about(p.imag, 0.08) * tall) for p in form], 0.72
        )
    if e.says("hearth|fire"):
        fire(e, (0, 0, 0), 2.2, 3)
    rubble(e, *e.spot(0, -1.6)[:2], 1.4, 5, 0.7)


def timber_horse(e: Easel) -> None:
    """Carpenter's work, on a wheeled stage."""
    with e.placed(turn=e.yaw - 16):
        block(e, (0, 0, 0.7), (11, 4, 0.6), planks)
        for y in (0.6, -1.3):
            for leg in (
                "-4,0 -3.1,0 -3.3,2 -2.2,4.4 -4.3,4.4 -4.1,2",
                "2.2,0 3.1,0 3.2,4.4 1.6,4.4",
            ):
                with e.placed(0, y, 1.3):
                    slab(e, points(leg), 0.7, planks)
        for x in (-0.2, 0.1, 0.4):
            rope(e, smooth([e.at(-4.3, 0, 8), e.at(-5.6 + x, 0, 7.6), e.at(-5.7 + x, 0, 4.2)]), 0.2)
        with e.placed(0, -1.3, 5.2):
            body = points(
                "-4.2,0 3,0 3.8,1.6 4,4.4 4.7,4.3 6.2,3.2 7.1,4.1 4.9,6.6 4.7,7.7 4,6.8 2.8,6.2 "
                "1,3.3 -3.7,3.3 -4.6,2.2"
            )
            side = slab(e, body, 2, planks)
            for p in points("1,3.3 1.45,4 1.9,4.7 2.35,5.4 2.8,6.1 3.4,6.5"):
                e.black(side.on([p, p - 0.8 + 0.5j, p - 0.5 + 0.9j, p + 0.35 + 0.5j]))
            for u in (-2.7, 1):
                strap(e, side, u, u + 3.3j, 0.25)
            e.black(side.on(ring(4.8 + 5.6j, 0.24, 6)))
            opening(e, side, -0.8, 0, 1.1, 1.7, 0)
        ladder(e, (-1.9, -4, 0), (-1.3, -1.4, 5.3), 0.9)
        for x in (-4, 4):
            with e.placed(x, -2.4, 1.1):
                wheel(e, 1.1, 6)


def _leg(s: Side) -> None:
    """A shin that fades out upward, on a foot turned outward."""
    s.mass("7,.5 7,1.9 9.6,1.5 10.9,1.1 10.9,.3", 0.3)
    leg = s.on(
        "2.2,12 1.6,9 2.7,5 2.7,3 1.8,1.2 2.2,-.1 4,0 5.6,.4 7.4,-.2 9.4,-.2 9.2,1.4 7,2.3 5.3,3.6 "
        "5.3,6 6.6,12",
        2,
    )
    s.e.shape(leg, 0)
    s.e.line(leg, 0.9)
    if not s.e.is_sketch:
        with s.e.pen.within(leg):
            s.e.shade([leg, [p - 1.2 * s.unit for p in leg]], SHADE, 55, 0.8)
    for x, y, size in ((9.5, 0.7, 1), (9, 0.3, 0.95), (8.4, -0.05, 0.9), (7.7, -0.35, 0.8)):
        s.moved(complex(x, y), size).mass("-.9,.8 .4,.6 1.3,.2 1.2,-.5 0,-.4 -1,0", 0.2)
    s.stroke("3.3,3.2 3.2,2.3 4,2.1", 0.15)
    s.e.swell(s.e.pen.roughen(s.on("4.4,10 3.8,8 4.3,6"), 0.25, 2), 0.1, 0.8, 0.1)


def door_between_feet(e: Easel) -> None:
    e.cast_flat([9, 6j], 0, 0)
    e.shape(robe := e.flat(points("-3,.5 -3,10 3,10 3,.5")), 0)
    e.shade([robe], DARK, 85, 1)
    doorway(e, (0, 0, 0.4), 1.8, 3.4)
    for flip in (-1, 1):
        _leg(Side(e, flip=flip))
    # Her hem ends the legs, and its folds run on up out of the picture.
    hem = smooth(points("-7.4,10.4 -6,9.4 -4,10 -2,8.6 0,8.2 2,8.6 4,10 6,9.4 7.4,10.4"))
    e.shape(e.flat([*hem, 7 + 13j, -7 + 13j]), 0)
    e.line(e.flat([-7 + 13j, *hem, 7 + 13j]), 0.9)
    for p in hem[2:-2:3]:
        top = complex(p.real * 0.92, e.about(12.6, 0.04))
        e.swell(e.flat([p, (p + top) / 2, top]), 0.9, 0.5, 0.1)
        e.shade([e.flat([p, p + 0.7 + 0.1j, top])], SHADE)


def lap_monastery(e: Easel) -> None:
    """Crossed legs of living rock, whose shoulders are lost in cloud."""
    s, e.is_alone = Side(e), True
    s.rock("-13,0 -10,5 -8,7 -5,12 -1.6,14 0,16 2,14 5,12 8,8 10.6,4.6 13,0", 0.8)
    e.shade([s.loop("-6,3 -4.4,11 4.4,11 6,3", 0)], DARK)
    s.mass("-4,2 -3,6.6 -4.4,12 4.4,12 3,6.6 4,2", 1.1)
    for flip in (-1, 1):
        side = Side(e, flip=flip)
        side.mass("-4,-.2 -4.4,1.2 -2,1.6 1,2.8 7,4.6 10,3.6 10.2,1 7,-.2", 1)
        side.stroke("7.4,2 4,2 1,1.4", 0.15)
        side.mass("3.4,12 5.8,12 6.8,8 7.8,5.2 9,4.4 9.4,2 7,1.8 6.6,3.4 6,3.2 6.2,5 4.6,7.6", 0.7)
        for x in (7.5, 8.1, 8.7):
            side.stroke([x - 0.1 + 3.6j, x + 0.1 + 3j, x + 2j])
    for p, half in ((1.6 + 12.8j, 6), (-2.6 + 12j, 7), (3 + 11.2j, 7)):
        wisp = points("-1,0 -.6,.6 -.3,.5 0,1.1 .3,.5 .6,.7 1,0 .3,-.5 -.4,-.4")
        e.shape(cloud := s.loop([p + complex(it.real * half, it.imag) for it in wisp], 2), 0)
        e.swell(cloud[: len(cloud) * 2 // 3], 0.2, 0.7, 0.2)
        e.swell(cloud[len(cloud) * 2 // 3 :], 0.1, 0.6, 0.1)
    with e.beside(0, 0, 3.2, turn=e.yaw - 16, size=0.62):
        tower(e, (-1, 2, 0), 1.3, 5.4)
        house(e, (8.4, 3, 3.6), worn, tiles, is_home=True)
    stair(e, e.flat([-0.6 - 0.6j])[0], e.flat([3j])[0], 1.5, 0.8, 9)
    for x in () if e.is_sketch else (-12, -10.6, 11.6):
        pine(e, e.flat([x - 0.6j])[0], 2.6 * e.unit)
