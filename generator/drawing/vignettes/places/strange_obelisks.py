"""Obelisks and spikes, each with what makes it strange."""

from generator.drawing.shapes import Line, arc, box, divide, points, ring
from generator.drawing.vignettes.buildings import steps
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, pond, rubble
from generator.drawing.vignettes.plants import reeds
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import block, turned
from generator.drawing.vignettes.surfaces import Skin, writing

_SIGNS = ("0,0 .5,1 1,0", "0,1 1,1 .5,1 .5,0", "0,0 0,1 1,.6 0,.3", "0,.5 .5,1 1,.5 .5,0 0,.5")


def _shaft(e: Easel, z: float, width: float, height: float) -> list[Skin | None]:
    skins = block(e, (0, 0, z), (width, width, height), None, 0.68)
    block(e, (0, 0, z + height), (width * 0.68, width * 0.68, width * 0.6), None, 0.02)
    return skins


def _white(e: Easel, line: Line, width: float) -> None:
    if not e.is_sketch:
        e.pen.line(line, width, color="paper")


def defaced_obelisk(e: Easel) -> None:
    """Black and lettered all over, but for one white gouge."""
    top = steps(e, (0, 0, 0), 6.4, 6.4, 2, 0.5)
    front, side, *_ = _shaft(e, top, 4.4, 11)
    for skin in filter(None, (front, side)):
        e.black(skin.on(points("0,0 4.4,0 3.7,11 .7,11")))
        for row in range(10):
            inset = 0.42 + row * 0.065
            for u in divide([inset, 3.9 - inset], 0.85):
                sign = points(e.build.choice(_SIGNS))
                cut = [
                    u + (0.5 + row * 1.05) * 1j + complex(p.real * 0.5, p.imag * 0.65) for p in sign
                ]
                _white(e, skin.on(cut), e.unit * (0.09 if skin is front else 0.05))
    if front:
        _white(e, front.on(points("4.4,0 3.7,11")), 0.8)
        scar = front.on(
            points(".5,4.5 1.4,4.2 2.4,4.5 3.7,4.2 3.9,5.4 3.6,6.6 2.2,6.4 .9,6.7 .5,5.8")
        )
        e.shape(scar if e.is_sketch else e.pen.roughen(scar, 0.3, 1), 0.4)
        e.lines([front.on([u + 4.8j, u + 0.4 + 6j]) for u in divide([0.9, 3], 0.45)], 0.5)
    with e.beside(-4.6, -1.4, turn=e.yaw - 10):
        ladder(e, (-1.4, 0, 0), (1.1, 0.6, 6.6))
    rubble(e, 0, -4.4, 2.6, 8, 0.6)


def dial_obelisk(e: Easel) -> None:
    """Its shadow lies across a ring of lids."""
    e.horizon, e.is_alone = 0.62, True
    s = Side(e)
    s.black("-5.6,3.9 -4.6,5.4 12,-.4 14.4,-2 10.6,-1.7", 0)
    with e.beside(-6, 4.3 / e.sin):
        top = steps(e, (0, 0, 0), 4, 4, 2, 0.4)
        for skin in _shaft(e, top, 2.2, 9)[:1]:
            writing(e, skin, [0.55 + 0.5j, 1.9 + 8.6j], 0.6)
    for p in sorted(arc(0, 1, 195, 372, 11), key=lambda p: -p.imag):
        with e.beside(p.real * 13 - 1, (3.6 + p.imag * 5.6) / e.sin, size=0.8 - p.imag * 0.5):
            turned(e, "1.1,0 1.1,.4")
            e.line(e.flat(arc(0.45j, 0.3, -20, 200, 6)), 0.9)


def streaming_obelisk(e: Easel) -> None:
    """Just risen from the mere, with the water pouring off it."""
    pond(e, 0, 0, 10.5, 0.24)
    s = Side(e)
    for radius in (4.4, 6, 7.6):
        e.swell(s.on(ring(0, radius, 24, 0.22)), 0.4, 0.3, 1.3, 0.4)
    front, *_ = _shaft(e, 0, 3.4, 11)
    for u, v, long in ((1, 11, 3), (1.7, 11, 5), (2.4, 11, 2), (0.8, 6, 3), (2.4, 6.6, 4)):
        if front:
            e.swell(front.on(divide([complex(u, v), complex(u, v - long)], 1)), 0.2, 0.4, 1.3)
    for side, z, reach in ((-1, 10.6, 2.8), (1, 10.4, 3), (-1, 6, 1.2), (1, 5.4, 1.2)):
        ts = [i / 10 for i in range(11)]
        x = 2.2 - z * 0.07
        strands = [
            s.on([complex(side * (x + t * (reach + k)), z * (1 - t * t)) for t in ts])
            for k in (-0.5, -0.1, 0.3, 0.7)
        ]
        e.shape(strands[0] + strands[-1][::-1], 0.01)
        for strand in strands:
            e.swell(strand, 0.3, 0.8, 0.3, 0.7)
    for p in points("-4.4,.2 4.6,.2 -2.6,-.3 2.8,-.3 -.9,-.6 1,-.6"):
        e.shape(billow(e, s.on([p])[0], 2.6 * e.unit, 1.3 * e.unit, 3), 0.55)
    for x in (-9.6, 9):
        reeds(e, s.on([x - 1j])[0], 3 * e.unit)


def pole_star_spike(e: Easel) -> None:
    """The whole sky is ruled with the paths of stars, round its point."""
    e.is_stormy = e.is_alone = True
    e.horizon = 0.12
    s = Side(e)
    hub = 11.6j
    if not e.is_sketch:
        page = e.pen.picture
        low = s.on([4.6j if page.width > page.height * 1.2 else 6.4j])[0].imag
        e.pen.clear(box(0, 0, page.width, low))
        night = ring(
            complex(page.width / 2, low / 2 + 1), page.width * 0.47, 28, low / page.width * 1.03
        )
        with e.pen.within(night):
            for radius in divide([1, 20], max(0.5, 2.6 / e.unit)):
                start, r = e.any(0, 90), radius.real
                while start < 400:
                    end = start + e.any(150, 420) / (r + 1)
                    e.swell(s.on(arc(hub, r, start, end)), 0.1, 0.6, 1.2)
                    start = end + 40 / r
    for i in range(0 if e.is_sketch else 13):
        p = arc(0, 1.8 + i * 0.75, i * 137.5, 0, 1)[0]
        star = s.moved(hub + complex(p.real * 1.25, p.imag * 0.32 - 1.9), e.any(0.55, 0.85))
        if not e.unit < star.on([0])[0].real < e.pen.picture.width - e.unit:
            continue
        e.shape(star.on(ring(0, 0.95, 10)), 0)
        star.black("0,1 .2,.2 1,0 .2,-.2 0,-1 -.2,-.2 -1,0 -.2,.2", 0)
    e.cast_flat([0.9, 11j], 0, 0)
    e.shape(s.on("-1.5,0 -.3,11.8 .3,11.8 1.5,0"), 0)
    e.shade([s.mass("-1,0 0,11.6 1,0", 0, 0)], DARK)
    s.black("-.1,-.1 0,11.6 1,0", 0)
    rubble(e, 0, -1, 2.6, 5)
