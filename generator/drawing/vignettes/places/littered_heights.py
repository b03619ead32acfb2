"""Crags and hilltops, with what is strewn under them or dug through them."""

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import tower
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import hollow, mound, rubble
from generator.drawing.vignettes.plants import bush, oak
from generator.drawing.vignettes.solids import beam, slab
from generator.drawing.vignettes.surfaces import opening


def _helm(s: Side) -> None:
    s.black("-.6,-.12 -.5,1.1 .4,1.3 .8,.8 .9,-.2", 0)
    s.mass("-.62,0 -.66,.7 -.45,1.2 0,1.5 .15,1.05 .35,1.25 .62,.8 .66,0 0,-.15", 0.3, 0)
    s.black("-.62,.72 -.2,.66 .35,.72 .35,.55 -.08,.48 -.08,.05 -.28,.05 -.28,.48 -.62,.55", 0)


def _cuirass(s: Side) -> None:
    """Split down the breast."""
    s.black("-.8,-.15 -.8,1.9 .9,1.95 1.05,1.1 .85,.5 1.1,-.2", 0)
    s.mass(
        "-.85,0 -.6,.5 -.85,1.2 -.65,1.45 -.8,1.9 -.4,2 -.2,1.7 .2,1.7 .4,2 .8,1.9 .65,1.45 "
        ".85,1.2 .6,.5 .85,0 0,-.15",
        0.3,
        0,
    )
    s.black("0,1.7 -.12,1.4 -.45,1.3 -.2,1.1 -.35,.8 -.05,.85 0,.5 .15,.9 .4,.95 .2,1.2 .3,1.4", 0)
    for line in ("-.6,.5 0,.35 .6,.5", "-.72,.25 0,.1 .72,.25"):
        s.stroke(line, 0.06)


def _shield(s: Side) -> None:
    s.mass([*arc(0, 1, 80, 380, 12), 0.5 + 0.2j, 0.55 + 0.5j, 0.25 + 0.35j], 0.2, 0)
    s.e.line(s.on(arc(0, 0.8, 85, 370, 12)), 0.4)
    for x in (-0.45, 0.0):
        s.stroke([x + 0.65j, x - 0.7j], 0.04)
    s.hole(0j, 0.24)


def armor_midden(e: Easel) -> None:
    """A cave under icicles, high above the rocks on which plate and helms have broken."""
    s = Side(e)
    s.rock("2,.6 3,10.6 6,10 7,7 8.8,6 10.6,.6", 0.45)
    s.rock("-7.6,.6 -6.6,6 -6.2,11 -4,11.6 -2.6,13 1.4,12.6 4,11.6 4.4,7 5.6,.4", 0.8)
    s.rock("-10.6,0 -9.4,4.6 -7,7 -5.6,4.4 -4.6,0", 0.5)
    hollow(e, s.on("-3.9,7.6 -3.8,9.6 -2.6,11.2 -.4,11.4 1.2,10 1.6,7.4"))
    for p in divide(points("-3.8,10 -2.6,11.3 -.4,11.5 1.3,10.2"), 0.62):
        e.shape(s.on([p - 0.24, p - e.about(1.2, 0.55) * 1j, p + 0.24]), 0.3)
    for p in divide(points("-4,7.3 1.6,7.1"), 0.5):
        e.shape(s.on([p - 0.2, p - e.about(1.2, 0.7) * 1j, p + 0.2]), 0.45)
    s.mass("-4.6,7.5 -3,7.9 -1.4,7.5 .6,7.8 2.2,7.3 1.4,6.9 -1,7.05 -2.6,6.9 -4,7.1", 0.2)
    for outline in ("-2,0 -1.4,2.6 .6,3.6 3,2.4 3.6,0", "-6.4,-.6 -5.6,2 -3.4,3.1 -1,2 0,-.6"):
        s.rock(outline, 0.4)
        e.shade([s.on(outline)], SHADE, 20, 2)
    s.rock("2.4,-.8 3,1.6 5,2.4 6.8,1.4 7.6,-.8", 0.1)
    s.limb("3.6,.4 5.2,4.6", 0.2, 0.18)
    s.mass("5.2,4.4 5,4.9 5.65,5.7 5.55,4.7", 0, 0)
    _shield(s.moved(4.6 + 0.4j, 1.2))
    _cuirass(s.moved(-3 - 0.6j, 1.3 + 0.4j))
    _helm(s.moved(1.3 + 0.2j, 1 - 0.45j))
    s.rock("-8,-1.2 -7.4,.6 -6,.9 -4.6,-1.2")
    s.rock("4.4,-1.4 5.4,0 7.2,.4 8.6,-1.4")
    s.rock(".4,-1.3 .9,0 2.2,.1 3.2,-1.3")
    _helm(s.moved(-0.7 - 1.6j, 1.15 + 0.2j))
    s.limb("-5.6,-1.9 -2.2,-1.3", 0.08, 0.3)
    s.stroke("-2.6,-.9 -2.4,-1.8", 0.22)
    rubble(e, 5, -5, 2, 3, 1)


def _portal(e: Easel) -> None:
    e.black([e.at(x, 0, z) for x, z in ((-1.8, 0), (1.8, 0), (1.5, 3.8), (-1.5, 3.8))])
    for y in (0, -1.1):
        for x in (-1.8, 1.8):
            beam(e, (x, y, 0), (x * 0.86, y, 3.6), 0.5)
        beam(e, (-2.3, y, 3.9), (2.3, y, 3.8), 0.6)
    for y in range(2, 6):
        beam(e, (-1.2, -y, 0), (1.2, -y + e.about(0.1, 2), 0), 0.14, 0.35)
    for x in (-0.7, 0.7):
        e.line([e.at(x, -0.5, 0.15), e.at(x, -5.6, 0.15)], 0.9)


def saddle_tunnels(e: Easel) -> None:
    """Two timbered mouths below the notch between two peaks, with the wind blowing out."""
    s = Side(e)
    s.rock("-1,2 1,6.4 3.4,8.4 4.6,11 6.4,12 8,9 9.4,8 12,1", 0.55)
    s.rock("-12,1 -10,6.6 -8.4,8.4 -6.8,12.8 -5,11.6 -3.6,8.6 -1,6.6 1,2", 0.55)
    s.rock("-2,.6 -1,5.6 2,6.6 5.6,6.4 7.6,4.6 9.4,.4", 0.82)
    with e.beside(3.8, 1.6, size=0.9):
        _portal(e)
    s.rock("-9.6,-.4 -8.4,3.8 -6.4,6 -3,6.4 -.8,4.8 .6,-.4", 0.8)
    with e.beside(-4.4, -1.6):
        _portal(e)
    rubble(e, 1.6, -4, 1.4, 5, 1.2)
    for mouth in () if e.is_sketch else (-4.6 + 1.2j, 3.8 + 1.6j):
        for rise, long in ((0.7, 4.2), (0, 5.4), (-0.6, 3.6)):
            end = mouth - long + (rise * 1.5 - 0.6) * 1j
            curl = [end + 0.4j + p * (1 - i / 12) for i, p in enumerate(arc(0, 0.4, 270, -90, 8))]
            gust = s.on([mouth + rise * 1j, mouth - long / 2 + (rise + 0.3) * 1j, *curl], 2)
            e.pen.brush(gust, 0.5, 1.8, 1.6, 1, color="paper")
            e.swell(gust, 0.1, 0.5, 0.7, 0.3)


def _print(s: Side) -> None:
    """Sunk in the soil and seen aslant, so that only its far wall is dark."""
    pads = [smooth(points("-.9,-.5 -.6,.3 0,.45 .6,.3 .9,-.5 0,-.7 -.9,-.5"), 1)]
    pads += [ring(p, 0.29, 8, 1.5) for p in points("-1.05,.65 -.42,1.2 .42,1.2 1.05,.65")]
    for pad in pads:
        laid = [complex(q.real, q.imag * 0.42) for q in (p * (0.75 + 0.66j) for p in pad)]
        s.e.shape(s.on([p * 1.06 - 0.07j for p in laid]), 0.35)
        s.black(laid, 0)


def lens_over_furrows(e: Easel) -> None:
    """A tower on a knoll turns its glass on plowland that something huge has crossed."""
    s, e.horizon = Side(e), 0.55
    field = s.on("-4,4.2 8,4.6 14,2.6 12,-1.4 -2,-1.8 -6,0")
    e.shape(field, 0)
    if not e.is_sketch:
        with e.pen.within(field):
            for x in divide([-22, 15], max(0.8, 5 / e.unit)):
                furrow = [x - 2j, x * 0.75 + 5 + 2j, x * 0.45 + 8.6 + 4.6j]
                e.swell(e.pen.wobble(s.on(furrow, 2), 0.3, 3), 0.1, 0.55, 0.35, 0.1)
        for p in divide(points("-1,4.2 7,4.6 13,3.4"), 1.1):
            bush(e, s.on([p])[0], e.any(0.6, 1.1) * e.unit)
        oak(e, s.on("10.4,4")[0], 3 * e.unit)
    for p, size in zip(
        points("2.6,3.4 5.4,3 4.4,1.8 8.6,1.3 6.6,-.6"), (0.6, 0.75, 0.9, 1.1, 1.35), strict=True
    ):
        _print(s.moved(p, size))
    mound(e, e.spot(-5, -5), 15, 4.6)
    with e.beside(-5.2, 0, 2.4):
        opening(e, tower(e, (0, 0, 0), 1.75, 5.8, False), 2.2, 0, 1, 1.9)
        with e.placed(z=9.6, turn=e.yaw + 32):
            beam(e, (2.3, 0, 0), (1.2, 0, -2.8), 0.3)
            with e.placed(tip=-14):
                slab(e, arc(0, 2.2, 0, 345, 23), 0.6, holes=[arc(0, 1.85, 0, 345, 23)])
                glass = [e.at(p.real, 0, p.imag) for p in arc(0, 1.85, 0, 345, 23)]
                e.shape(glass, 0.5)
                e.shade([glass[15:] + glass[:4]], SHADE, 50)
                e.shade([glass[12:] + glass[:6]], DIM, 50, 3)
                e.swell([e.at(p.real, 0, p.imag) for p in arc(0, 1.4, 95, 175, 6)], 0.1, 1, 0.1)
            beam(e, (-2.3, 0, 0), (-1.2, 0, -2.8), 0.3)
    s.rock("-8.6,1.5 -8.2,2.4 -7.3,2.7 -6.7,1.5")
    s.rock("-4.2,1.4 -3.9,2.2 -3.1,2.4 -2.5,1.4")
    e.claim(s.on("-9,-2"))
