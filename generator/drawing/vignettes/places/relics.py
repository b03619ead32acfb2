"""Old things that lie out on the ground, or are sinking into it."""

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, ripples
from generator.drawing.vignettes.places.wonders import bones
from generator.drawing.vignettes.plants import reeds, tuft
from generator.drawing.vignettes.solids import beam, block, panel, wheel
from generator.drawing.vignettes.surfaces import opening


def sunk_coach(e: Easel) -> None:
    """Black, and down to its axles."""
    with e.placed(turn=8, lean=-5):
        block(e, (-3.6, 0, 2.4), (2, 2.6, 0.4))
        block(e, (-3, 0, 2.8), (0.4, 2.6, 1))
        beam(e, (-9, 0, 0), (-2, 0, 1), 0.3)
        beam(e, (-4.2, -1, 0.4), (-3.8, -1, 2.4), 0.25)
        for skin in block(e, (0, 0, 0.6), (4.4, 2.6, 4.2), taper=1.2)[:2]:
            if skin:
                w, h = skin.width, skin.height * 1j
                e.shade([skin.on([0, w, w * 1.1 + h, h - w * 0.1])], DARK)
                for u in (0.7, 2.2, 3.7) if w > 3 else (1.3,):
                    e.shape(skin.on([u + p for p in points("-.65,2 .65,2 .65,3.8 -.65,3.8")]), 0.4)
                    opening(e, skin, u, 2.15, 1, 1.5, 0)
                panel(e, skin, w / 2 - 0.7, 0.2, 1.4, 1.7, True)
        block(e, (0, 0, 4.8), (5.9, 3.6, 0.5), taper=0.8)
        for x, radius in ((-3.2, 1.6), (2.4, 2.2)):
            with e.placed(x, -1.9, 0.2):
                wheel(e, radius, 12)
    # The moor closes over the lower half of each wheel.
    turf = [e.at(x, -2.4, z) for x, z in ((-7, -0.6), (-3, 0), (0, -0.2), (2.6, 0.3), (6, 0))]
    e.shape([*turf, turf[-1] + 1.4j * e.unit, e.at(2.4, -2, -2.5), e.at(-4, -2, -2.3)], 0)
    e.line(e.pen.roughen(turf, 0.08, 2), 0.8)
    for p in smooth(turf):
        tuft(e, p, e.unit * 0.7)


def log_causeway(e: Easel) -> None:
    """It runs out of sight, over one hump."""
    s, e.horizon, e.is_alone, e.is_wet = Side(e), 0.9, True, True
    for i in range(33, -1, -1):
        size = 1 / (1 + i * 0.1)
        hump = max(0.0, 1 - ((i - 13) / 6) ** 2) * 1.5
        at = complex(19 * (1 - size) - 6, 6 * (1 - size) + hump)
        log = s.moved(at, size * complex(1, e.build.uniform(-0.03, 0.03)))
        ripples(e, s.on([at + 3 * size - (hump + size) * 1j])[0], 6 * size * e.unit, 2, 1.4)
        if hump and i % 2:
            s.limb([at + 2.8 * size, at + 2.8 * size - (hump + 0.8) * 1j], 0.3, 0.3)
        end = e.about(3.6, 0.1)
        log.limb([-e.about(3.6, 0.1) + 0.4j, end - 0.4j], 0.8, 0.8)
        log.hole(end - 0.4j, 0.4)
    for p in () if e.is_sketch else points("-8,2.4 -3,4.4 4,0 7.6,1.8"):
        reeds(e, s.on([p])[0], (2.6 - p.imag * 0.25) * e.unit)


def feast_bones(e: Easel) -> None:
    """Behind the black hearths where it was cooked."""
    with e.beside(0, 4):
        bones(e)
    for at in points("-8,-.6 -4.6,-2.2 1,-3 6.6,-2.6"):
        s = Side(e, at)
        e.shade([s.on(ring(0, 1.4, 10, 0.32))], DARK, 0)
        for stick in ("-.7,-.1 .5,.6", ".7,0 -.3,.6"):
            e.line(s.on(stick), e.unit * 0.24)
        for p in sorted(arc(0, 1.4, 0, 320, 8), key=lambda p: -p.imag):
            s.moved(complex(p.real, p.imag * 0.35 - 0.1), 0.32).rock("-1,0 -.6,1 .4,1.1 1,0")


def chalk_bones(e: Easel) -> None:
    """Laid flat in the scar of a hillside."""
    s = Side(e)
    mound(e, (0, 0, 0), 27, 9)
    scar = e.pen.roughen(s.on("-9.4,0 -7,4 -3.4,7.2 2,7.6 6,4.8 9,0"), 0.08, 2)
    e.shape(scar, 0)
    e.swell(scar, 0.4, 1.6, 1.2, 0.4)
    e.shade([scar + [p + 0.7j * e.unit for p in scar[::-1]]], SHADE, 85)
    s.chest("-4.6,4.4 -2,5.6 2,4.8", "-4.2,1.8 -2,1 1.6,2.4", 8, 0.4, 0.5)
    s.spine("-7,2.4 -4.6,4.8 -1,5.8 3,4.6 5,2.4 7.4,1.2", 20, 0.45, 0.65, 0.25)
    for p in points("-7,0 -4,-.4 -2.6,-.2 2,-.4 5,-.1"):
        s.moved(p, e.about(0.7, 0.4)).rock("-1,0 -.6,1 .4,1.1 1,0")
