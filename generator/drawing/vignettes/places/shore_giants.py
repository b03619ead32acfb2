"""Great figures of stone and bronze that face the sea."""

from generator.drawing.shapes import Line, divide, points, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, ripples, rock
from generator.drawing.vignettes.solids import block, panel, slab, turned
from generator.drawing.vignettes.surfaces import crack, opening, seams, stones, worn
from generator.drawing.vignettes.terrain import waterside


def _breakers(e: Easel, line: str, size: float) -> None:
    for p in [] if e.is_sketch else divide(e.flat(points(line)), size * e.unit * 0.7):
        wide = size * e.unit * e.any(0.7, 1.6)
        foam = billow(e, p + e.pen.shake(wide * 0.15), wide, wide * e.any(0.4, 0.8), 2.6)
        e.shape(foam, 0)
        e.line(foam[len(foam) // 2 :], 0.45)
        e.lines(
            [[q, q + 0.3] for q in (p - wide * 0.4j + e.pen.shake(wide * 0.6) for _ in foam[::4])]
        )


def _folds(s: Side, *folds: str) -> None:
    for fold in folds:
        s.stroke(fold, 0.13)
        line = s.on(fold, 1)
        s.e.shade([[*line, line[-1] + 0.5 * s.unit]], SHADE, 70)


def throne_in_surf(e: Easel) -> None:
    """Seen from behind his shoulder, as he forbids the waves."""
    waterside(e, 0, 0, 9)
    s = Side(e)
    ripples(e, e.at(z=-1), 14 * e.unit, 2 * e.unit, 1)
    s.mass("1.6,0 1.6,5.2 4,5.9 4.7,5.4 4.6,1.6 5.6,1 5.6,0", 1.4, 0)
    s.mass("-1,0 -1,5.6 1.4,5.5 3.3,5.3 3.9,4.7 3.7,1.2 4.9,.6 4.9,-.3", 0.8, 0)
    _folds(s, "3.2,4.8 2.7,2.8 2.8,.4", "2.4,4.9 2,3 2.2,.4")
    arm = s.mass("0,9.4 2.6,9 5.1,9.2 5.1,8.3 4.5,6.7 3.4,7.3 0,7.4", 0.9, 0)
    e.shade([arm], DIM, 80)
    _folds(s, "4.4,8.9 4.2,8 4,7.1", "3.2,8.8 3.1,8 2.8,7.4")
    thumb = "5.1,8.5 5.1,9.1 5.4,9.2 5.05,9.8 5.25,9.95 5.55,9.6"
    s.mass(f"{thumb} 5.6,10.7 6,10.8 6.25,10.5 6.25,9 5.9,8.55", 0.22, 0)
    s.stroke("5.9,10.7 5.9,9.8", 0.05)
    s.mass("-2.8,4.6 -2.8,8.6 -2.2,9.6 -.4,10 .9,9.4 1.5,8 1.3,6.2 2,5.2 1,4.4", 1.1, 0)
    _folds(s, "-.4,9.4 .3,7.4 .2,5", "-1,9.2 -.6,7 -.7,5")
    s.mass("-.4,11.5 .55,11.5 .55,11.1 .8,10.6 .55,10.5 .9,9.6 .7,8.8 -.4,9.9", 0.8, 0)
    s.black("-.1,11.4 .55,11.4 .5,10.95 .1,10.8", 0)
    s.mass("-1.6,11.6 .1,11.6 0,10.5 .2,9.7 -.8,9.4 -1.95,9.7", 0.5, 0)
    for x in (-1.3, -0.9, -0.5):
        s.stroke([x + 11.3j, x - 0.05 + 10.4j, x * 1.2 + 9.6j], 0.07)
    rim = "-1.95,12.7 -1.4,12.15 -1,12.7 -.55,12.1 -.2,12.35 .15,12.15 .8,12.75"
    s.mass(f"-1.7,11.4 {rim} .6,11.4 -.5,11.25", 0.45, 0)
    s.stroke("-1.75,11.8 -.5,11.6 .65,11.8", 0.07)
    with e.beside(-0.9, -1, turn=e.yaw + 38):
        block(e, (0.2, 0, -0.3), (5.8, 5, 1), stones)
        side = block(e, (0.5, 0, 0.7), (3.6, 3.8, 4), worn)[0]
        panel(e, side, 0.5, 0.9, 2.6, 2.5)
        block(e, (0.6, -1.7, 4.7), (3.8, 0.8, 0.5), worn)
        with e.placed(-1.3, 0, 0.7, turn=-90), e.placed(y=-0.9):
            edge = points("-2,0 2,0 2,7.3 1.4,7.3 1.2,6.9 0,7.8 -1,7.1 -1.5,6.3 -2,6.1")
            back = slab(e, edge, 0.9, stones)
            crack(e, back, -1 + 7j, 0.2 + 3j)
    rock(e, e.spot(-6, -2), 3, 1.9)
    rock(e, e.spot(-4.4, -5), 2, 1.1)
    _breakers(e, "6.6,2 6,1 7.4,.6 5,.1 3,-.5 0,-1.1", 1.4)


def _bronze(s: Side, outline: str, depth: float, plates: str = "") -> Line:
    """Dark with age, and streaked down from its riveted seams."""
    e, edge = s.e, s.mass(outline, depth)
    if e.is_sketch:
        return edge
    with e.pen.within(edge):
        e.shade([[p + 0.7 * s.unit for p in edge]], SHADE, 88, 2)
        for plate in filter(None, plates.split(";")):
            seam = s.on(plate, 2)
            e.pen.line([p + 0.7j for p in seam], 1, color="paper")
            e.line(seam, 0.7)
            for p in divide(seam, 3)[::2]:
                e.swell([p, p + e.any(0.2, 1.3) * s.unit * 1j], 0.9, 0.1)
    return edge


def bronze_wader(e: Easel) -> None:
    """He has his back to the shore, and a ladder climbs it to the door in his hat."""
    waterside(e, 0, 0, 9)
    s = Side(e)
    ripples(e, e.at(z=-0.4), 14 * e.unit, 2 * e.unit, 1)
    s.limb("4.6,0 5.6,6 6.7,12.4", 0.36, 0.28)
    s.black("6.95,14 6.3,12.2 6.65,12.5 6.7,11.8 6.85,12.5 7.2,12.1", 0)
    net = s.loop("5.2,3.8 5.8,3.8 6.6,2 8.4,.2 6,-.2 4.4,0 5,2")
    e.shape(net, 0.5)
    for angle in (50, 125):
        e.shade([net], DIM, angle, 0)
    _bronze(s, "1.6,6.8 3.2,6.4 4.2,4.4 5.2,4.6 5.7,3.4 4,2.4 3,2.9 1.4,4.6", 0.8)
    _bronze(s, "4.7,4.7 5.9,4.9 6,3.5 4.8,3.4", 0.5)
    _bronze(s, "-2,6.9 -3.9,6.3 -4.8,3.4 -4.7,-.3 -3.3,-.3 -3.2,3 -2,4", 0.7, "-5,3 -4,2.6 -3,3")
    coat = "-3,-.3 -3.1,0 -2.6,2.4 -3.3,6.2 -1.4,7.4 1,7.4 3,6.3 2.4,2.4 3,0 2.9,-.3"
    _bronze(s, coat, 1.7, "-3.2,5.6 0,4.8 3,5.6;-3,2 0,1.4 3,2")
    s.black("-1.3,7 -1.5,9 1.6,9 1.6,8.3 1.95,7.8 1.6,7.7 1.9,6.8 1.4,6.2 .6,6.9", 0)
    s.mass("-1.9,6.7 -1.7,7.7 -.4,7.4 .9,7.5 1,6.6 -.4,6.3", 0.4, 0)
    brim = "-3.7,7.4 -2.8,8.6 -1.4,9.5 1.6,9.7 3.4,9.4 3,8.8 .6,8.3 -1.6,7.5"
    e.black([p + 0.3j * e.unit for p in s.loop(brim)])
    s.mass(brim, 0.3)
    with e.beside(0, 0, 9.2, lean=-4):
        hat = turned(e, "1.9,0 1.75,1.2 1.5,2.4 1,2.9 0,3.1", texture=seams)
        opening(e, hat, hat.width * 0.4, 0.05, 1.05, 2)
    rails = [smooth([p + x for p in points("-1.5,0 -1.2,4 -1.2,7 -.9,8.8")]) for x in (0, 0.6)]
    if not e.is_sketch:
        e.shape(e.flat(rails[0] + rails[1][::-1]), 0.6)
        rungs = divide(e.flat(rails[0]), 2.6)
        e.lines([[p, p + 0.6 * e.unit] for p in rungs], 0.6)
    rock(e, e.spot(-7.6, -1), 2.8, 1.6)
    _breakers(e, "-5.8,.7 -4,0 0,-.4 3,-.1 5.8,.5", 1.4)
