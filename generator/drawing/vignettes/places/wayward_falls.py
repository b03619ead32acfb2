"""Waterfalls that are plaited, blown upward, stained with peat or used for laundry."""

from generator.drawing.shapes import Line, normals, points, smooth
from generator.drawing.vignettes.easel import DARK, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import billow, pond
from generator.drawing.vignettes.plants import bush, tuft


def _stream(s: Side, course: str, *widths: float) -> Line:
    """Streaked water, whose width passes through each of `widths`. Gives its outline."""
    e, path = s.e, spaced(smooth(points(course), 3), 24)
    halves = [p.imag / 2 for p in spaced([complex(i * 9, w) for i, w in enumerate(widths)], 24)]
    ribs = list(zip(path, normals(path), halves, strict=True))

    def thread(across: float) -> Line:
        return s.on([p + n * half * across for p, n, half in ribs])

    e.shape(outline := thread(-1) + thread(1)[::-1], 0.55)
    count = 2 + int(max(widths) * s.unit / 2.4)
    for i in range(1, count):
        run = thread(2 * i / count - 1)[int(e.any(0, 9)) : int(e.any(14, 27))]
        e.swell(run, 0.1, 0.55, 0.1)
    return outline


def _spray(s: Side, puffs: str, wide: float = 2.2) -> None:
    for p in [] if s.e.is_sketch else s.on(puffs):
        s.e.pen.shape(billow(s.e, p, wide * s.unit, wide * s.unit * 0.5, s.unit * 0.55), 0.45)


def plaited_falls(e: Easel) -> None:
    """Parted like hair, and braided down to its pool."""
    e.is_alone, s = True, Side(e)
    pond(e, 0, -1, 7.4, 0.2)
    s.rock("-8,0 -7.6,11 -4,13.4 0,13.8 4,13.5 7.4,11 8,0")
    s.black("-4,0 -4.2,11 -1.6,13.4 1.6,13.4 4.2,11 4,0", 0)
    s.rock("-10.4,0 -9.4,6.4 -7.6,10.6 -3.4,12.6 -3.7,8.6 -2.5,4.6 -2.4,0", 0.7)
    s.rock("2.4,0 2.6,4.4 3.7,8.4 3.4,12.4 6.8,11 9,6 10.4,0", 0.5)
    s.rock("-1.2,8 -2,10.6 -.6,12.6 .8,12.4 2,10.4 1.2,8", 0.7)
    for row in range(7):
        tress = s.moved(complex(0, 0.9 + row * 0.95), 0.8 + row * 0.04)
        _stream(tress._replace(flip=1 - row % 2 * 2), "1,1.3 1.15,.3 -.55,-.9", 0.5, 1.3, 0.9, 0.3)
    for side in (-1, 1):
        _stream(s._replace(flip=side), ".6,13.9 .7,12.9 2.9,12 2.2,9 .2,6.6", 1.3, 1.3, 1.3, 0.9)
    _spray(s, "-1.5,-.1 1.5,-.1 0,-.4")
    for foot in [] if e.is_sketch else s.on("-5.6,11.8 5.6,11.6"):
        bush(e, foot, e.unit * 1.9)


def upblown_falls(e: Easel) -> None:
    """It leaves the edge, turns in the wind and goes straight up."""
    e.is_stormy, e.is_alone, e.horizon, s = True, True, 0.2, Side(e)
    s.rock("-12,0 -11,5 -9,7.6 -3,7.8 .6,7.4 .2,5 -1,3 0,0", 0.66)
    e.shade([s.on("-2.4,7.4 .5,7.3 .2,5 -1,3 0,0 -2.6,0")], DARK)
    s.rock("-4,-.5 -3,2.4 -.6,2 2,.8 3,-.5")
    for p in s.on("-10,6.5 -9,7.6 -8,7.7 -7,7.7"):
        tuft(e, p, e.unit, 6)
    e.shape(s.on("2.4,5 1,12 4.6,14.4 9,12 5,5"), 0)
    _stream(s, "-5,7.7 -1,7.9 1,7.4 1.4,5 3.4,4.4 4,7.4", 0.3, 0.8, 0.9, 1.3)
    e.shape(s.on("3,6.8 3,8 5,8 4.8,6.4"), 0)
    for i in range(11):
        side = i / 5 - 1
        top = complex(4.8 + side * 2.6, 13.4 - side**2 * 1.6 - i % 3 * 0.7)
        jet = [3.7 + side * 0.55 + 6j, 4.2 + side * 0.8 + 9.4j, top, top + side * 1.3 - 0.2j]
        e.swell(s.on(jet, 3), 0.1, 0.65, 0.1)
        for _ in range(5):
            drop = top + complex(side * e.any(1, 2.6), e.any(-1.6, 1.2))
            e.lines([s.on([drop, drop + 0.14j])], 0.8)
    e.claim(s.on("11,15"))
    for gust in ("11,1 7,1.4 5.8,3.4 5.8,6", "11.4,2.6 8,2.8 7,4.4 7,7"):
        e.swell(s.on(gust, 3), 0.1, 0.9, 0.1)
