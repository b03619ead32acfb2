"""Tombs that are known by their dogs, oars, badges or honey."""

from generator.drawing.shapes import divide, points, smooth
from generator.drawing.vignettes.easel import DIM, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import mound
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.solids import hoop, turned
from generator.drawing.vignettes.surfaces import opening, stones


def oared_barrow(e: Easel) -> None:
    """A hull of turf with a curled stem and stern, and a bank of oars."""
    e.horizon, s = 0.6, Side(e)
    s.rock("-13,-3.4 -12.6,-.6 -11,.8 0,1.2 10,.8 12,-1 12.6,-3.4", 0.9)
    mound(e, (0, 0, 3), 18, 3.4)
    hull = s.mass("-11,7 -9,4.2 -4,3.3 4,3.3 9,4.2 11,7 10.4,2.6 7.6,0 0,-.3 -7.6,0 -10.4,2.6", 0.9)
    for p in spaced(hull[:10], 22):
        tuft(e, p, e.unit * 0.8, 4)
    for side in (-1, 1):
        post = "9.6,3 10.9,5.6 10.9,8.6 9.2,9 8.9,7.6 9.9,7.6"
        s._replace(flip=side).limb(post, 1.2, 0.9, 0.7, 0.4)
    for port in divide([-6.6 + 2.3j, 7.6 + 2.3j], 1.8):
        port += port.real**2 * 0.01j
        s.hole(port, 0.42)
        oar = s.moved(port, 1 - 0.42j)
        blade = "-.16,0 .16,0 .16,-2.8 .5,-3.3 .5,-5 0,-5.2 -.5,-5 -.5,-3.3 -.16,-2.8"
        oar.moved(0.2 - 0.15j).black(blade, 0)
        e.shape(oar.loop(blade, 0), 0.6)
        e.line(oar.on("0,-3 0,-4.8"), 0.3)


def oozing_hives(e: Easel) -> None:
    """Something thick creeps from under their doors, and spreads in glossy pools."""
    e.is_alone, e.horizon, s = True, 0.8, Side(e)
    ooze = (
        "-.9,.3 .9,.3 1,-.7 2.8,-1 3.4,-1.7 1.8,-2 2.4,-2.9 .2,-3.3 -1,-2.6 -3.2,-2.7 "
        "-3.6,-1.7 -1.8,-1.3 -1,-.7"
    )
    courses = stones if e.shows(1, 5) else None
    for right, up, size in ((-7.2, 2, 0.8), (7.4, 2.2, 0.75), (0, 0, 1.15)):
        with e.beside(right, 0, up, size=size):
            skin = turned(e, smooth(points("3.3,0 3.6,2.6 2.5,5.6 0,6.8"), 2), texture=courses)
            e.lines([hoop(skin, v) for v in (1.4, 2.8, 4.2, 5.4)], 0.4)
            opening(e, skin, skin.width * 0.47, 0, 1.9, 2.9)
            door = Side(e, -0.3 - 0.75j)
            door.black([p + 0.1 - 0.28j for p in points(ooze)], 2)
            pool = door.mass(ooze, 0.15, 2)
            e.shade([pool], DIM, 0, 3)
            for swirl in ("-.4,.1 -.4,-.9 -1.4,-1.6 -2.7,-1.9", ".4,.1 .4,-1 1.4,-1.4 2.4,-1.4"):
                door.stroke(swirl, 0.1)
    e.claim(s.on("0,-5"))
