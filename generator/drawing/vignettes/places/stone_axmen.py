"""A colossus among the treetops."""

from generator.drawing.shapes import points
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import ivy, oak, pine


def ivy_bound_colossus(e: Easel) -> None:
    """Hewn in blocks and seen from behind, with ivy strung from his lifted arm to the trees."""
    e.horizon, e.is_alone = 0.25, True
    e.claim(e.flat(points("-8,0 9,0")))
    if not e.is_sketch:
        pine(e, e.at(*e.spot(-5.6, 4)), 6 * e.unit)
        oak(e, e.at(*e.spot(6.6, 3)), 5.4 * e.unit)
    man = Side(e)
    man.rock("-2.9,0 -2.5,2.6 -1.8,5.4 0,5.4 -.9,2.6 -1.3,0")
    man.rock("1.1,0 .8,2.6 0,5.4 1.9,5.4 2.3,2.6 2.7,0")
    man.rock("-3.3,5.6 -3.6,6.3 -3.4,6.9 -3.8,8.2 -3.2,10 -1.9,10.4 -2.5,8.1 -2.5,6.8 -2.3,5.8")
    man.limb("4.3,12.4 2,14.1 -1.6,16", 0.46, 0.42, 0.5)
    blade = man.mass("-1.2,16.4 -.1,15.9 -.6,14.9 -.6,13.5 -1.7,13.6 -2.9,14.6 -1.7,15.3", 0.4, 0)
    e.shade([blade], DARK, fray=0)
    man.mass("-.6,13.5 -1.7,13.6 -2.9,14.6 -2.45,14.85 -1.55,14.05 -.6,13.95", 0, 0)
    man.rock("1.4,9 1.4,10.3 3,10.9 2.9,12.7 3.8,12.9 4.5,11.4 4.5,10.1 2.6,8.9")
    man.rock("2.7,12.6 2.5,13.5 3.2,14 4,13.4 3.9,12.6")
    man.rock("-2.4,4.2 -1.7,6.9 1.6,6.9 2.4,4.2", 0.66)
    man.rock("-1.65,6.7 -2.2,8.4 -2.7,10.1 -1,10.8 .8,10.9 2.4,10.4 2.2,8.6 1.55,6.7", 0.66)
    man.rock(
        "-.9,10.6 -1.3,10.9 -1.2,11.4 -1.35,11.6 -1,12.4 -.3,12.8 .5,12.4 .8,11.5 .6,10.6", 0.55
    )
    man.black("-1,10.7 .8,10.8 1.4,10.5 .2,10.2", 0)
    for flank in (
        "2.4,10.3 2.2,8.6 1.55,6.7 2.4,4.2 1,4.2 .6,6.8 1.2,8.8",
        "-2.2,4.2 2.2,4.2 2.3,3 -2.2,3.7",
    ):
        e.shade([man.on(flank)], SHADE, 25)
    man.black("-1.7,6.5 0,6.3 1.65,6.5 1.6,6.9 0,6.75 -1.7,6.95", 0)
    for fold in ("-1,6.2 -1.4,4.2", "-.1,6.2 -.2,4.1", "-.1,10 0,8.6 -.1,7.2"):
        man.stroke(fold, 0.12)
    for vine in ("4.2,11.6 5.6,7.6 8,4", "3.8,10 4,7 4.4,2", "4.3,11 5.2,8 6,4"):
        line = man.on(vine, 2)
        e.swell(line, 0.8, 1.1, 1.4)
        for a, b in zip(line[::2], line[2::2], strict=False):
            ivy(e, b, a, 1)
            ivy(e, a, b, 0.7)
    for a, b in (man.on("4,9.6 3.6,12.4"), man.on("-2,1 -1.2,7")):
        ivy(e, a, b, 1.25)
    if not e.is_sketch:
        for right, away, tall in ((-3.6, -2, 4.2), (3.8, -2, 4.4), (0, -3, 3)):
            oak(e, e.at(*e.spot(right, away)), tall * e.unit, 1.05)
    e.claim([e.at(*e.spot(0, -3))])
