"""What a look may add to a place: antlers, bells, bars, birds, and things hung up."""

import cmath

from generator.drawing.shapes import Line, arc, box, divide, points, smooth
from generator.drawing.vignettes.easel import SHADE, Easel, Spot
from generator.drawing.vignettes.nature import bird, smoke
from generator.drawing.vignettes.solids import block, turned
from generator.drawing.vignettes.surfaces import arched, opening, seams, stones


def antlers(e: Easel, at: Spot, size: float = 1) -> None:
    for side in (-size, size):
        for tine in (
            "0,0 .9,.6 1.5,1.5 1.4,2.8",
            ".6,.4 .4,1.3",
            "1.1,.9 2.2,1.4",
            "1.4,1.7 .8,2.4",
        ):
            line = e.flat([complex(p.real * side, p.imag * size) for p in points(tine)], *at)
            e.line(line, min(1.6, 0.45 + size * e.unit * 0.09))


def bell(e: Easel, top: complex, size: float = 1) -> None:
    form = points("0,0 .3,.12 .42,.7 .65,1 .12,1 0,1.25 -.12,1 -.65,1 -.42,.7 -.3,.12")
    e.black([top + p * size * e.unit for p in form])


def flock(e: Easel, middle: complex, spread: float, count: int = 7) -> None:
    """About a point on the paper."""
    for i in range(count):
        way = cmath.rect(spread * e.about(0.9, 0.25), i * 2.4)
        bird(e, middle + complex(way.real, way.imag * 0.45) * e.unit, e.unit * 0.6)


def hung(e: Easel, line: Line, step: float = 1, size: float = 0.5) -> None:
    """Small things on strings, such as boots, keys or rags, along a line on the paper."""
    for p in [] if e.is_sketch else divide(line, step * e.unit):
        end = p + e.any(0.3, 0.9) * e.unit * 1j
        e.lines([[p, end]], 0.3)
        e.swell(
            [end, end + size * e.unit * complex(e.any(-0.2, 0.4), 1.3)], 0.6, size * e.unit * 0.8
        )


def boot(e: Easel, heel: complex, size: float = 1) -> None:
    form = points("0,0 .7,0 .7,.2 .35,.35 .35,1 0,1")
    e.black(e.flat([heel + p * size for p in form]))


def sack(e: Easel, neck: complex, size: float = 1) -> None:
    """Full, and tied at the top."""
    bag = smooth(points("-.2,0 -1.3,-1.2 -1.7,-2.8 0,-3.5 1.7,-2.7 1.2,-1.1 .2,0"), 1)
    for part in (bag, points("-.2,0 -.6,.6 .6,.6 .2,0")):
        e.shape(e.flat([neck + p * size for p in part]), 0.8)
    e.shade([e.flat([neck + p * size for p in bag[len(bag) // 2 :]])], SHADE)
    e.lines([e.flat([neck, neck + p * size]) for p in points("-.6,-1.5 0,-1.9 .5,-1.3")], 0.45)


def rays(e: Easel, middle: complex, near: float, far: float, spread: float = 100) -> None:
    """Of light, to so many degrees on either side of straight up."""
    for p in arc(0, 1, 90 - spread, 90 + spread, 8):
        e.line(e.flat([middle + p * near, middle + p * e.about(far)]), 0.5)


def tent(e: Easel, at: Spot, size: float = 1) -> None:
    with e.placed(*at, size=size):
        opening(e, turned(e, "1.9,0 1.6,1.3 0,3", texture=seams), 2.4, 0, 0.8, 1.3)


def bars(e: Easel, corner: complex, width: float, height: float, color: str = "paper") -> None:
    """A grille across a dark opening, from its bottom left on the paper."""
    if e.is_sketch:
        return
    wide, tall, thick = width * e.unit, -1j * height * e.unit, max(0.5, e.unit * 0.13)
    for p in divide([corner, corner + wide], max(2.2, e.unit * 0.7)):
        e.pen.line([p, p + tall], thick, color=color)
    for share in (0.25, 0.65):
        e.pen.line([corner + tall * share, corner + tall * share + wide], thick, color=color)


def chimney(e: Easel, at: Spot, height: float, width: float = 0.8, is_lit: bool = True) -> None:
    block(e, at, (width, width, height), stones, 0.8)
    e.black(e.flat(box(-width * 0.55, height * 0.95, width * 1.1, 0.25), *at))
    if is_lit:
        smoke(e, e.at(at[0], at[1], at[2] + height + 0.3), 3.4, 0.6)


def doorway(e: Easel, at: Spot, width: float, height: float, point: float = 1) -> None:
    """Facing the reader, in a bank or a rock."""
    e.shape(e.flat(arched(0, 0, width * 1.55, height + width * 0.3, point), *at), 0.6)
    e.black(e.flat(arched(0, 0, width, height, point), *at))


def stair(e: Easel, foot: complex, top: complex, wide: float, narrow: float, count: int) -> None:
    """Seen from in front, between two points on the paper."""
    sides = [
        (foot + side * wide * e.unit / 2, top + side * narrow * e.unit / 2) for side in (-1, 1)
    ]
    (a, b), (c, d) = sides
    e.shape([a, b, d, c], 0.6)
    count = min(count, int(abs(top - foot) / 1.7) + 1)
    e.lines([[a + (b - a) * i / count, c + (d - c) * i / count] for i in range(count)], 0.55)


def heap(e: Easel, half: float, tall: float) -> None:
    """Flat stones of every size, laid dry."""
    core = points("-.8,.03 -.6,.45 -.15,.85 .15,.85 .6,.45 .8,.03")
    e.black(e.flat([complex(p.real * half, p.imag * tall) for p in core]))
    e.cast_flat([half, tall * 1j], 0, 0)
    z, jog = 0.0, e.build.uniform
    while z < tall * 0.92:
        reach, thick = half * (1 - (z / tall) ** 1.5), jog(0.55, 0.95)
        x = -reach + jog(-0.25, 0.25)
        while x < reach - 0.3:
            wide = min(jog(0.9, 2.3), reach + 0.3 - x)
            sag = half / 8 * (1 - ((x + wide / 2) / half) ** 2) * (1 - z / tall)
            flat = [complex(p.real * wide, p.imag * thick + jog(-0.1, 0.1)) for p in _FLAG]
            outline = e.flat([p + complex(x, z - sag) for p in flat])
            e.shape(outline, 0.6)
            e.shade([outline if x + wide / 2 > reach * 0.3 else outline[-4:]], SHADE)
            x += wide + 0.03
        z += thick * 0.95


_FLAG = points(".08,.05 0,.5 .12,.95 .6,1 .93,.88 1,.35 .88,0 .45,-.03")
