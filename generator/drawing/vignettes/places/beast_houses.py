"""Houses that are built of beasts, walk like them, or are besieged by them."""

import cmath

from generator.drawing.shapes import divide, points, smooth
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import chimney
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import billow
from generator.drawing.vignettes.solids import face
from generator.drawing.vignettes.surfaces import boards, opening, tiles, turf, worn

_MAMMOTH = (
    "0,2.2 .7,2.4 1.3,1.8 1.4,.8 1.9,.2 1.8,-.7 1.1,-1 1.15,-2.3 .35,-2.4 0,-1.5 "
    "-.35,-2.4 -1.15,-2.3 -1.1,-1 -1.8,-.7 -1.9,.2 -1.4,.8 -1.3,1.8 -.7,2.4"
)


def _mammoth_skull(e: Easel, at: complex, size: float, has_tusks: bool) -> None:
    skull = Side(e, at, size)
    skull.mass(_MAMMOTH, 0.4)
    skull.black("0,.35 .35,-.5 .2,-.9 0,-.7 -.2,-.9 -.35,-.5")
    skull.stroke("0,2.1 .06,1.5 -.04,.9", 0.06)
    for flip in (1, -1):
        half = Side(e, complex(at.real * flip, at.imag), size, flip)
        half.black(".6,.45 1.1,.65 1.6,.3 1.5,-.8 1.3,-.4 1.15,-1.2 1,-.4 .8,-.7", 0)
        if e.shows(size, 6):
            moss = billow(e, half.on("1.1,.05")[0], half.unit * 0.65, half.unit * 0.6, 1.5)
            e.shape(moss, 0.6)
            e.shade([moss], DARK)
        if has_tusks:
            half.limb(".75,-2.1 1,-3.6 2.6,-4.4 4.2,-3.4 4.4,-1.6 3.5,-.4", 0.75, 0.7, 0.5, 0.08)


def mammoth_hall(e: Easel) -> None:
    """A long wall of skulls, and the greatest with its tusks over the door."""
    side = Side(e)
    with e.placed(turn=e.yaw - 3):
        face(e, [(-11.6, 0, 5.4), (11.6, 0, 5.4), (9.6, 3, 7.8), (-9.6, 3, 7.8)], turf)
        e.cast([(-11, 0, 0), (11, 0, 0), (11, 3, 5), (-11, 3, 5)])
    side.gloom("-11,0 -11,0 -11,5.4 -11,5.4 11,5.4 11,5.4 11,0 11,0")
    for flip in (1, -1):
        for x, y in ((4, 4.3), (6.9, 4.3), (9.8, 4.3), (3.7, 1.5), (6.7, 1.5), (9.7, 1.5)):
            _mammoth_skull(e, complex(x * flip, y), 0.7, False)
        Side(e, flip=flip).limb("10.4,0 12.4,.6 13.4,3 12.6,5.6", 0.7, 0.6, 0.08)
    side.black("-1.7,0 -1.7,6 1.7,6 1.7,0", 0)
    _mammoth_skull(e, 8.2j, 1.3, True)


def _plumage(side: Side, line: str, *widths: float) -> None:
    """From the foot upward, so that each row of feathers laps the one below."""
    joints = spaced(smooth(points(line)), len(widths) + 1)
    for low, high, wide in zip(joints, joints[1:], widths, strict=False):
        down = (low - high) / abs(low - high)
        for across in sorted(divide([-wide / 2, wide / 2], 0.62), key=abs, reverse=True):
            by = down * cmath.rect(side.e.about(0.75 + wide * 0.13), across.real / wide * 0.8)
            feather = side.moved(high + across * down * 0.8j, by)
            edge = feather.mass("-.3,0 .3,.45 1.1,.35 1.7,0 1.7,0 1.1,-.35 .3,-.45", 0)
            side.e.shade([edge], SHADE * ((across * down * 1j).real > wide * 0.2), 70)
            if side.e.shows(1, 5):
                side.e.lines([feather.on(".5,0 1.3,0")], 0.3)


def feather_legged_house(e: Easel) -> None:
    """It squats on a grouse's shaggy legs, and its door swings out."""
    for at in (2.9 + 0.3j, -2.5 + 0j):
        leg = Side(e, at)
        leg.mass("-1.2,.2 1.2,3 -2.2,6.6 1.2,6.6 2.9,2.8 .4,.2", 0.3)
        e.cast_flat([2, 4j], *e.spot(at.real))
        for toe in ("-.4,.7 1.3,.2", "-.4,.7 -2.9,.6", "-.4,.7 -2.6,-.2", "-.4,.7 -1.2,-.6"):
            root, tip = points(toe)
            leg.limb(toe, 0.75, 0.45)
            claw = leg.moved(tip, (tip - root) / abs(tip - root))
            claw.black("0,.24 .9,0 0,-.24", 0)
        _plumage(leg, "-.3,.9 1.9,3", 0.6, 0.6, 0.7, 0.8)
        _plumage(leg, "1.9,2.9 .2,4.6 -.6,7", 1, 1.3, 1.8, 2.3, 2.6)
    with e.placed(0, 0, 6.6, turn=e.yaw - 22, lean=-5):
        front, end, _ = house(e, (8.6, 4, 3.3), worn, tiles, 0.6, is_home=False)
        chimney(e, (2.2, 0, 5.2), 1.6, is_lit=False)
        for skin, u in ((front, 5.2), (front, 7.2), (end, 2)):
            opening(e, skin, u, 1.2, 0.9, 1.1, 0)
        opening(e, front, 2.9, 0, 1.6, 2.6, 0)
        face(
            e,
            [(-3.7, -3.2, -0.9), (-2.2, -2, -0.1), (-2.4, -2, 2.5), (-3.9, -3.2, 1.7)],
            boards,
        )
