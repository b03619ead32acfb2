"""What a place stands on, in or between: cliffs, gorges, knolls and open water."""

from generator.drawing.shapes import Line, points, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.nature import pond, stone
from generator.drawing.vignettes.solids import turned
from generator.drawing.vignettes.surfaces import Skin, turf


def cliff(e: Easel, half: float, tall: float) -> None:
    """A broad face between buttresses, for things to be cut into or hung on."""

    def sized(outline: str, side: int = 1) -> Line:
        edge = points(outline)[::side]
        return e.flat([complex(p.real * half * side, p.imag * e.about(tall, 0.06)) for p in edge])

    side = e.build.choice((-1, 1))
    stone(e, sized(".3,.02 .5,.84 .95,.8 1.05,.56 1.25,.5 1.45,.02", side), 0.5)
    stone(e, sized("-1.05,0 -.95,.5 -.9,.92 -.55,.94 -.45,1.05 .2,1 .72,.98 .8,.6 .95,0"), 0.85)
    stone(e, sized(".72,-.02 .8,.45 1,.58 1.15,.3 1.35,-.02", -side), 0.55)
    for x in (-0.62, -0.45, 0.5):
        top = complex(x * half, tall * e.about(0.88, 0.05))
        fault = e.pen.roughen(e.flat([top, top - tall * e.about(0.3, 0.4) * 1j]), 0.12, 2)
        e.swell(fault, 0.9, 0.6, 0.1)
        e.shade([[*fault, fault[0] + e.unit * 0.8]], SHADE)


def gorge(e: Easel, gap: float, tall: float, wide: float = 5.6) -> None:
    """Two bluffs whose brinks are `gap` to either side."""
    bluff = points("-.3,0 .06,.35 -.03,.7 0,1 .6,1.05 .9,.98 1,.5 1.1,0")
    for side in (-1, 1):
        shape = [complex(side * (gap + e.about(p.real * wide)), p.imag * tall) for p in bluff]
        stone(e, e.flat(shape[::side]), 0.55 if side < 0 else 0.7)


def chasm(e: Easel, gap: float, tall: float) -> None:
    """The far walls of a gorge, to be drawn before whatever spans it."""
    for side, tone in ((1, DIM), (-1, SHADE)):
        wall = points("-.15,.1 .2,.4 .35,.72 1.2,.9 1.2,.1")
        edge = e.flat([complex(p.real * side * gap, p.imag * tall) for p in wall])
        e.shape(edge, 0)
        e.line(e.pen.roughen(edge[:4], 0.12, 1), 0.6)
        e.shade([edge], tone, 82, 2)


def perch(e: Easel, half: float, tall: float) -> None:
    """A crag with a level top, `half` to either side, to build on."""
    edge = points("-1.5,0 -1.25,.4 -1.1,.85 -.9,1.06 .9,1.06 1.12,.8 1.2,.4 1.55,0")
    shape = [complex(e.about(p.real * half, 0.06), p.imag * tall) for p in edge]
    e.cast_flat(shape, 0, 0)
    stone(e, e.flat(shape), 0.68)


def waterside(e: Easel, x: float, y: float, radius: float) -> None:
    """On a mere, or in the sea itself where there is one."""
    e.ground = "water" if e.ground == "coast" else e.ground
    pond(e, x, y, radius, 0.26)


def dune(e: Easel, right: float, away: float, width: float, height: float) -> None:
    """Or a drift of snow. It buries the foot of what is behind it."""
    crest = smooth(points("-.5,0 -.25,.35 0,1.1 .15,.9 .32,.3 .5,0"))
    line = e.flat([complex(p.real * width, p.imag * height) for p in crest], *e.spot(right, away))
    e.shape([*line, (line[0] + line[-1]) / 2 + 0.8j * e.unit], 0)
    e.line(line, 0.7)
    e.shade([[*line[10:], line[14].real + line[-1].imag * 1j]], DIM, -25, 2)


def slope(e: Easel, half: float, tall: float) -> None:
    """A hillside that rises to the right."""
    crest = smooth(points("-1.1,0 -.6,.25 .3,.8 .8,1.05 1.05,.6 1.25,0"))
    line = e.flat([complex(p.real * half, p.imag * tall) for p in crest])
    e.shape(line, 0)
    e.line(line, 0.8)
    e.shade([[*line[13:], line[15].real + line[0].imag * 1j]], DIM, -55, 2)


def bank(e: Easel, radius: float, height: float, z: float = 0) -> Skin:
    """A round earthwork with a level top."""
    cover = None if e.says("glass") else turf
    return turned(e, [radius + height * 0.9, complex(radius, height)], (0, 0, z), cover)
