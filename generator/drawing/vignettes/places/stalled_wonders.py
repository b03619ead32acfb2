"""Great conveyances that have stopped: a walking tower, a barge, a coach and a warship."""

from itertools import pairwise

from generator.drawing.shapes import Line, arc, box, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import flag, tower
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import pond, ripples
from generator.drawing.vignettes.plants import bush, foliage, ivy, reeds
from generator.drawing.vignettes.solids import slab, slack, turned, wheel
from generator.drawing.vignettes.surfaces import arched, opening


def _iron_leg(s: Side, joints: str, toe: complex = 1) -> None:
    e, (hip, knee, ankle) = s.e, points(joints)
    s.moved(ankle, toe).black("-1.5,-.8 -1,-.1 0,.4 1,-.1 1.6,-.8 .6,-.5 0,-.9 -.6,-.5", 0)
    for (a, b), wide, thin in zip(
        pairwise((hip, knee, ankle)), (0.66, 0.56), (0.48, 0.28), strict=True
    ):
        across = (b - a) / abs(b - a) * 1j
        plate = [a + across * wide, b + across * thin, b - across * thin, a - across * wide]
        e.shape(s.on(plate), 0.6)
        s.black(plate, 0)
        for p in divide([a, b], 0.8)[1:-1] if e.shows(1, 4) else ():
            e.shape(s.on(ring(p, 0.13, 6)[:-1]), 0)
    s.mass(ring(knee, 0.78, 10)[:-1], 0.2)
    s.hole(knee, 0.28)


def striding_tower(e: Easel) -> None:
    """Three black legs stand in the water, and the fourth drips."""
    e.is_alone, e.horizon = True, 0.14
    s = Side(e)
    pond(e, 0, 0, 10.5, 0.13)
    _iron_leg(s, "-1,7.6 -2.6,4.2 -2.4,1")
    _iron_leg(s, "1,7.6 3.2,4.4 2.4,.4")
    _iron_leg(s, "-2,7.8 -6,6.2 -7.4,.3")
    _iron_leg(s, "2,7.8 6.6,9.6 8.6,5.4", 1 + 0.45j)
    for x, z in ((7.8, 3.6), (8.8, 3.9), (9.8, 4.4), (8.4, 2.2), (9.5, 2.5)):
        e.swell(s.on(divide([complex(x, z), complex(x, z - 0.8)], 0.3)), 0.1, 0.5, 1.2)
    turned(e, "1.4,0 3,1 3,1.5", (0, 0, 7))
    skin = tower(e, (0, 0, 8.5), 2.45, 6, is_roofed=False)
    opening(e, skin, skin.width * 0.4, 0, 1.2, 2)
    reeds(e, s.on("-10,-.6")[0], 2.6 * e.unit)


def _swag(e: Easel, a: complex, b: complex, sag: float) -> None:
    for p in spaced(slack(a, b, sag), 15):
        e.black([p + (q - p) * e.any(0.5, 1.3) for q in ring(p, 0.3 * e.unit, 7)])
    e.swell(divide([a, a + 2.4j * e.unit], 2), e.unit * 0.25, e.unit * 0.45, 0.1)
    e.shape(ring(a, 0.4 * e.unit, 7)[:-1], 0.6)
    e.black(ring(a, 0.14 * e.unit, 5))


def _scroll(s: Side, at: complex, radius: float) -> None:
    curl = [at + p * (1 - i / 19) for i, p in enumerate(arc(0, radius, -90, 450, 16))]
    s.e.line(s.on(curl), 0.6)


def garlanded_barge(e: Easel) -> None:
    """Her carved stern is in the air, and black swags hang along her side."""
    e.is_alone = True
    pond(e, 0, 0, 13, 0.13)
    s = Side(e, 1.6j, 1 - 0.27j)
    s.limb("-8.6,2.6 -11,4.6 -11,7.4 -9.2,8", 1.8, 1, 0.7)
    s.mass(ring(-9 + 7.2j, 1.15, 10)[:-1], 0.3)
    _scroll(s, -9 + 7.2j, 0.9)
    s.gloom(box(-6, 2.6, 8, 4.4))
    for x in (-6, -3.4, -0.7, 2):
        s.limb([x + 2.6j, x + 7j], 0.55, 0.5)
        s.mass([x - 0.1 + 7j, x + 1.2 + 7j, x + 0.3 + 5j, x + 0.4 + 3j, x - 0.1 + 3j], 0.2)
    s.mass("-7,7 -5.4,8.6 -3,8.9 -2,10 -1,8.9 1.6,8.6 3.4,7 3.4,7 -7,7", 0.5)
    for x in range(-7, 3):
        s.mass(arc(x + 0.7 + 7j, 0.52, 180, 360, 5), 0.1, 0)
    s.mass(ring(-2 + 10j, 0.4, 7)[:-1], 0.1)
    hull = "-10.2,4.2 -10.2,4.2 -6,3.2 3,3 10,3.6 10,3.6 8.6,.6 3,-1 -5.6,-1.2 -9,.6"
    s.mass(hull, 1)
    s.stroke("-9.9,3.2 -6,2.2 3,2 9.6,2.6", 0.14)
    for p in spaced(points("-9.2,3.5 -6,2.7 3,2.5 9,3"), 17):
        _scroll(s, p, 0.42)
    for a, b in pairwise(s.on("-9.2,2.6 -5.2,2 -1.2,1.9 2.8,1.9 6.6,2.2")):
        _swag(e, a, b, 0.62)
    mud = Side(e)
    lip = mud.on("-3,-.9 1,.1 5,.5 8,1.7 10.6,2.4 12,.9 14,-.2", 2)
    bank = [*lip, *mud.on("11,-2.4 3,-2.2")]
    e.shape(bank, 0)
    e.shade([bank], SHADE, 0, 4)
    e.swell(lip, 0.3, 1.5, 1.2, 0.3)
    for p in points("12,-.6 -11,-1"):
        reeds(e, mud.on([p])[0], 3.4 * e.unit)


def manor_coach(e: Easel) -> None:
    """Two stories and a crown, on three pairs of ivied wheels."""
    e.is_alone = True
    s = Side(e)
    with e.placed(turn=e.yaw - 16):
        for x in (-5.8, 0, 5.8):
            with e.placed(x, 4.6, 2.5):
                wheel(e, 2.5, 8, 0.4)
        body = smooth(points("-7.4,10.4 -7,8 -7.6,5.4 -5,3.2 5,3.2 7.6,5.4 7,8 7.4,10.4"))
        side = slab(e, body, 4)
        for x in (-5.2, -2.7, 0, 2.7, 5.2):
            opening(e, side, x, 8, 1.2, 1.8)
            if x:
                opening(e, side, x, 5.6, 1.1, 1.4, 0)
        e.line(side.on(arched(0, 4.8, 2.2, 2.6)), 0.9)
        e.black(side.on(points("-.6,6.8 .6,6.8 .6,6 0,5.4 -.6,6")))
        for v in (7.45, 7.7):
            e.line(side.on([-7.1 + v * 1j, 7.1 + v * 1j]), 0.6)
        with e.placed(y=-0.3):
            roof = smooth(points("-8,10.4 -7.4,11.3 -3,11.5 0,12.6 3,11.5 7.4,11.3 8,10.4"))
            crest = slab(e, roof, 4.4)
        for x in range(-7, 8):
            e.line(crest.on(arc(x + 10.9j, 0.33, -90, 270, 7)), 0.6)
        for x in (-7.4, 7.4):
            turned(e, ".2,0 .55,.6 .2,1.1 0,1.9", (x, 0, 11))
        with e.placed(0, 1.6, 12.3):
            s.mass("-1.3,0 -1.9,2 -.8,1.1 0,2.4 .8,1.1 1.9,2 1.3,0", 0.4, 0)
            for p in points("-1.9,2.1 0,2.5 1.9,2.1"):
                s.hole(p, 0.25)
        with e.placed(-7.2, 0, 4.6):
            s.limb("0,0 -2,-.4 -3.4,1.4 -2.4,2.8 -1.6,2 -2.2,1.5", 0.7, 0.5, 0.25)
            s.limb("-1.4,-.4 -6,-4.4", 0.45, 0.3)
        for x in (-5.8, 0, 5.8):
            with e.placed(x, -0.7, 2.6):
                wheel(e, 2.65, 10, 0.4)
            ivy(e, e.at(x + 1.4, -0.8), e.at(x - 0.6, -0.8, 5), 1.5)
            bush(e, e.at(x + 2, -1.2), 1.5 * e.unit)
        ivy(e, e.at(7.4, 0, 2), e.at(7, 0, 10), 1.4)
        foliage(e, e.at(8.4, 0, 0.8), 2.6 * e.unit, 1.8 * e.unit)


def _gunports(s: Side, run: Line, count: int) -> None:
    s.e.line(s.on([p - 0.55j for p in run]), 0.7)
    for p in spaced(run, count + 2)[1:-1]:
        s.black(box(p.real - 0.28, p.imag - 0.26, 0.56, 0.56)[:-1], 0)


def cliffbound_warship(e: Easel) -> None:
    """Bow and stern are jammed in the rock, with the sea far under her keel."""
    e.ground, e.is_wet, e.horizon = "water", True, 0.14
    s = Side(e)
    for x, tall in ((-4, 17), (0.2, 19.4), (4.2, 17.6)):
        for dx in (-1.5, -0.8, 0.8, 1.5):
            e.line(s.on([x + dx + 10j, complex(x, tall - 2.4)]), 0.35)
        s.limb([x + 10j, complex(x, tall)], 0.45, 0.25)
        sail = s.moved(complex(x, tall - 1.2))
        sail.mass("-1.7,0 1.7,0 1.9,-2.8 1.2,-1.8 .7,-3 0,-2 -.7,-2.6 -1.1,-1.7 -1.7,-2.9", 0.4, 0)
        sail.stroke("-2.1,0 0,0 2.1,0", 0.3)
    flag(e, e.spot(0.2, 0, 18.6), 1.4)
    hull = (
        "-8.4,13 -4.8,12.5 -4.6,11.4 0,10.9 4.6,11.3 4.8,12 8.4,12.6 "
        "7.6,8 5.6,5.4 0,4.9 -6,5.3 -7.6,8"
    )
    s.mass(hull, 0.7, 0)
    e.shade([s.on("-6.6,6.4 0,5.9 6.4,6.5 5.6,5.4 0,4.9 -6,5.3")], DARK)
    for deck in range(4):
        z, half = 6.8 + deck * 1.12, 6.7 + deck * 0.4
        _gunports(s, smooth([complex(-half, z + 0.6), (z - 0.2) * 1j, complex(half, z + 0.6)]), 9)
    s.rock("-15,0 -14.4,8 -14,14 -11,14.6 -8.2,13.8 -7.6,10 -6.2,6.4 -5.6,4.6 -6.4,2.6 -5.4,0", 0.6)
    s.rock("5.4,0 6.2,2.4 5.4,4.8 6.6,7 7.6,10.4 8.2,13.2 11,14 14,13.4 14.4,7 15,0", 0.55)
    for side in (-1, 1):
        ripples(e, s.on([side * 10])[0], 12 * e.unit, 1.5 * e.unit, 1.2)
        for z in (3, 7, 11):
            ledge = [complex(side * x, z + dz) for x, dz in ((8.4, 0), (11, 0.4), (14.2, 0.1))]
            s.stroke(ledge, 0.16)
            e.shade([s.on(ledge + [p - 0.9j for p in ledge[::-1]])], DIM, 85)
