"""Old things that lie out on the ground, or are sinking into it."""

from generator.drawing.shapes import arc, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound
from generator.drawing.vignettes.plants import tuft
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


def _ox_skull(s: Side) -> None:
    """From in front, propped on its muzzle."""
    for side in (-1, 1):
        horn = points("1,3.7 2.8,3.5 4,4.4 3.7,6.2")
        s.limb([complex(p.real * side, p.imag) for p in horn], 1, 0.8, 0.5, 0.05)
    half = points("0,4.4 1.4,4.3 1.5,3.4 1.95,2.7 1.3,1.9 .85,1 .75,-.3 .25,-.5")
    s.mass(half + [-p.conjugate() for p in half[:0:-1]], 0.4, 0)
    for side in (-1, 1):
        for hole in ("1.6,2.9 1,3.1 .65,2.5 1.15,2", ".1,1.2 .45,.3 .4,-.2 .08,0"):
            s.black([complex(p.real * side, p.imag) for p in points(hole)])
    s.stroke("0,4.2 .15,3.4 -.1,2.8 0,1.6", 0.06)


def feast_bones(e: Easel) -> None:
    """On its back with its ribs in the air, behind the hearths where it was cooked."""
    s, e.is_alone, e.horizon = Side(e), True, 0.3
    e.cast_flat([6, 2j], *e.spot(3, 3)[:2])
    for i, tall in reversed(list(enumerate((7.4, 8.4, 8.2, 7.2, 5.6)))):
        hoop = s.moved(complex(i * 1.9 - 0.4, 0.4 + i * 0.3), 1 - i * 0.07)
        for side in (-1, 1):
            rib = points(".3,0 3,.06 3.9,.5 2.9,.85 1.5,1")
            high = e.about(tall, 0.05)
            hoop.rib([complex(p.real * side, p.imag * high) for p in rib], 0.7, 0.85, 0.7, 0.2)
        hoop.mass("-.9,-.4 -.8,.6 .8,.6 .9,-.4", 0.3)
        tuft(e, hoop.on([2 - 0.3j])[0], e.unit)
    e.cast_flat([2.4, 3j], *e.spot(-7, -4)[:2])
    _ox_skull(s.moved(-6.4 - 1j, 1.05 - 0.22j))
    for at in points("1,-2 7.4,-1.2"):
        hearth = s.moved(at)
        e.black(hearth.on(ring(0, 1.4, 10, 0.32)))
        for p in sorted(arc(0, 1.7, 0, 315, 7), key=lambda p: -p.imag):
            hearth.moved(complex(p.real, p.imag * 0.38 - 0.2), 0.42).rock("-1,0 -.6,1 .4,1.1 1,0")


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
