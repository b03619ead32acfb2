"""Things that stand by themselves in open country: two trees, a smoking crack and a flame."""

import cmath

from generator.drawing.shapes import points, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, rounded, spaced
from generator.drawing.vignettes.nature import billow, crag, smoke
from generator.drawing.vignettes.plants import foliage

_PEAR = points("0,.9 .25,.75 .3,.2 .65,-.2 .55,-.75 0,-.9 -.55,-.75 -.65,-.2 -.3,.2 -.25,.75")


def rock_palm(e: Easel) -> None:
    e.is_alone = True
    it = Side(e)
    crag(e, "3,0 5,3 8.6,2.6 11.6,0", e.spot(0, 2))
    crag(e, "-9.4,0 -7.6,2.6 -4.4,3 -2.8,4.6 2.4,4.5 5,3 7,0")
    crag(e, "-12,0 -11,1.5 -8.6,1.7 -7,0", e.spot(0, -2))
    it.black("-1,4.3 1,4.3 .4,3.2 .9,2.2 .2,1.2 .5,0 -.1,1.3 .4,2.2 -.4,3.1", 0)
    it.stroke("-.4,3.4 -2,2.6 -2.4,1.6 -4,.8", 0.2)
    trunk = points("0,3.9 -.2,9 0,14 .4,18")
    it.limb(trunk, 1.3, 0.85, 0.7, 0.6)
    for p in spaced(smooth(trunk), 16):
        it.stroke([p - 0.35, p - 0.15j, p + 0.35], 0.08)
    crown = it.moved(trunk[-1], 1.3)
    for tip in points(
        "-1.4,2.9 1.6,3 -3.6,2.1 3.8,2.2 -5,.4 5.1,.6 -4.7,-1.6 4.8,-1.4 -2.8,-3.2 3,-3.1"
    ):
        rib = spaced(smooth([0, tip * 0.55 + 1.3j, tip]), 13)
        ends = [p + tip * 0.1 - 1j * (1.1 - abs(i - 5) / 12) for i, p in enumerate(rib)]
        e.shape(crown.on(rib + ends[::-1]), 0)
        e.swell(crown.on(rib), 1.2, 1, 0.3)
        for a, b in list(zip(rib, ends, strict=True))[2:]:
            e.swell(crown.on([a, (a + b) / 2, b]), 0.26 * e.unit, 0.2 * e.unit, 0.1)
    for at in points("0,17.5 .8,17.5 .4,17"):
        it.hole(at, 0.45)


def scythe_pear(e: Easel) -> None:
    e.is_alone, e.horizon = True, 0.12
    it = Side(e)
    e.cast_flat([5, 4j], 0, 0)
    e.claim(it.on("-10.4,9 0,15 10.4,9"))
    for bough in ("0,5 -2,7.4 -6,9", "0,5 2,8 6,9.6", "0,5 -.4,7 .4,10"):
        it.limb(bough, 1.6, 1, 0.5)
    trunk = it.mass("-2.6,0 -1.2,.8 -1.2,3 -1.5,6.6 0,6 1.5,6.6 1,3 1.2,.8 2.4,0 0,-.3", 0.9)
    e.shade([trunk], DIM, 88, 2)
    it.black("-.4,1.6 .1,1.7 0,3 -.3,3.4 -.6,2.6")
    for at in points("-2.4,13.2 2.2,13.3 -5.8,11.8 6,11.9 0,11.6 -7.6,9.4 7.6,10 -3.2,9.8 3.2,10"):
        foliage(e, it.on([at])[0], 6 * e.unit, 3.7 * e.unit, 0.22)
    for at in points(
        "-9.4,7.4 -8,7 -6.4,7.3 -4.6,7.5 -3,7.6 -8.4,10 -6.4,12 -5.4,10 -3.4,13.4 -2.6,10.6 "
        "-.6,8.8 -.4,12 1.8,13.6 2,10.8 4.2,10 4.4,12.6 6.6,12 7,9.9 9,10"
    ):
        turn = cmath.rect(0.7, e.about(0.2, 2) - 0.2)
        pear = it.moved(at, turn)
        pear.black(_PEAR)
        pear.stroke("0,.8 .05,1.2 .25,1.7", 0.14)
        if e.shows(1, 5):
            e.shape(pear.loop("-.42,-.15 -.15,0 -.15,-.55 -.38,-.5"), 0)
    blade = "1,6.3 1,6.3 4,7 7.6,6.2 10,3.6 10,3.6 7,5.2 4,5.6 1.4,5.2 1.4,5.2"
    it.mass(blade, 0)
    it.black("1,6.3 1,6.3 4,7 7.6,6.2 10,3.6 10,3.6 7.2,5.6 4,6.05 1.3,5.6 1.3,5.6")
    it.limb("4.6,-.8 3.8,1.4 1.9,3.4 1,6.6", 0.5, 0.45)
    for grip in ("3.9,.9 5,1.5", "2.4,3 3.4,3.7"):
        it.stroke(grip, 0.4)


def smoking_rift(e: Easel) -> None:
    e.is_alone = e.is_stormy = True
    e.horizon = 0.55
    it = Side(e)
    far = points("-13,-1.6 -9.6,0 -7.4,-.3 -5,1.3 -2.6,1 0,2 3,1.5 5.4,2.5 8,2.1 12.6,3.6")
    near = points("8.4,1.4 6,1.2 4,-.2 1.4,0 -1.4,-1.1 -4.2,-.7 -6.8,-1.6 -9.4,-1")
    it.black(far + near, 0)
    wall = it.on(far[1:-1] + [p - 0.55j for p in far[-2:0:-1]])
    e.shape(wall, 0.6)
    e.shade([wall], SHADE, 88)
    for split in ("-4.2,-.6 -3.4,-1.7 -4.4,-2.4 -3,-3.2", "3.8,0 5.8,-.9 5.4,-1.6 8.4,-2.3"):
        e.swell(it.on(split), 2.2, 1.2, 0.2)
    e.claim(it.on("-3,-3 0,15.5"))
    for at in points("-6.4,-.6 6.4,1.8"):
        smoke(e, it.on([at])[0], 4.4, 0.6)
    puffs = "6,13.6 2.4,13.8 4,11.4 .2,11.6 2.2,9 -.6,8.4 1.3,6.4 -.6,5.4 .8,3.8 -.4,2.8 .2,1.5"
    for at in () if e.is_sketch else points(puffs):
        wide = (2 + at.imag * 0.27) * e.unit
        rounded(e, billow(e, it.on([at])[0], wide, wide * 0.75, wide / 2.8), wide * 0.2)
