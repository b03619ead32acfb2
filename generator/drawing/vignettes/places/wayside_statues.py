"""Statues in stone and bronze, of hooded figures and of beasts."""

from generator.drawing.shapes import Line, arc, points, ring, smooth
from generator.drawing.vignettes.buildings import column, steps
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import rays
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, pond, ripples, rock
from generator.drawing.vignettes.plants import reeds, tuft
from generator.drawing.vignettes.solids import block, turned
from generator.drawing.vignettes.surfaces import stones, worn


def _cast(s: Side, outline: str | Line, depth: float, tone: int) -> None:
    s.e.shade([s.mass(outline, depth)], tone, 70)


def _robed(s: Side, tone: int = 0) -> None:
    """Twelve units tall and facing right, with the face lost in a hood."""
    gown = (
        "-2.6,0 -2.6,0 -1.8,2.6 -1.4,5.6 -.8,7.2 -1,9.4 .7,9.4 1.4,8.3 .9,7.1 1.4,4.6 1.9,0 1.9,0"
    )
    _cast(s, gown, 0.8, tone)
    for fold in ("-.6,6.7 -1,3 -1.8,.1", "-.1,6.6 -.2,3 -.7,.1", ".4,6.7 .6,3.4 .5,.1"):
        s.stroke(fold, 0.2)
    s.stroke("-.9,7.1 0,6.8 1,7.1", 0.3)
    veil = (
        "-.1,12.1 .9,11.8 1.1,11 .8,9.9 .5,9.3 -.5,8 -1.6,6.6 "
        "-3.3,5.4 -3.3,5.4 -1.9,8.4 -1.1,9.9 -1.1,11.4"
    )
    _cast(s, veil, 0.35, tone)
    s.black("1.05,11.3 .3,11.3 0,10.4 .55,9.6 .95,10.1")
    s.stroke("-.5,11.2 -.6,9.4 -2.4,6.6", 0.14)


def watching_woman(e: Easel) -> None:
    """On a knoll, with a hand at her brow."""
    mound(e, (0, 0, 0), 19, 2.2)
    block(e, (0, 0, 1.4), (4.6, 3, 0.8), worn)
    s = Side(e, 0.2 + 2.1j)
    _robed(s)
    s.mass("-.3,9.2 .6,9.5 2.3,9.2 2.1,10 1.5,11.1 2.1,11.2 3.3,9 2.8,8.3 1.2,7.6 0,8.1", 0.3)
    s.mass(".6,11.3 .8,11.75 1.8,11.7 2.9,11.4 2.9,11.2 2,11 1.4,11.1", 0.1)
    for x in (-4.6, 4.2):
        rock(e, e.spot(x, -1, 0.6), 1.7, 1)
        tuft(e, e.at(*e.spot(x * 0.6, -1, 1.2)), e.unit * 1.2, 6)


def pointing_bronze(e: Easel) -> None:
    """On a pivot, on a column."""
    top = steps(e, (0, 0, 0), 5.2, 5.2, 2, 0.5)
    with e.placed(z=top, size=2):
        column(e, (0, 0, 0), 2.9)
    turned(e, ".3,0 .3,.7", (0, 0, 7.3))
    turned(e, "1.9,0 2,.3", (0, 0, 7.9))
    s = Side(e, 0.2 + 8.2j, 0.8)
    _robed(s, SHADE)
    s.mass("4.4,9.1 4.5,9.7 5.4,9.8 6.7,9.8 6.7,9.5 5.6,9.45 5.5,9", 0.1)
    _cast(s, "-.3,9 .3,9.6 4.7,9.8 4.7,9.8 4.4,7.3 4.4,7.3 2.8,8.4 .3,8.1", 0.3, SHADE)
    for radius in (3.2, 4.1):
        for start in (140, -50):
            sweep = [complex(p.real, p.imag * 0.3 + 8.5) for p in arc(0, radius, start, start + 90)]
            e.swell(e.flat(sweep), 0.1, 1, 0.1)


def stilted_saint(e: Easel) -> None:
    """High over the reeds, holding out a ladle."""
    pond(e, 0, 0, 11, 0.14)
    s = Side(e)
    for foot, x in ((-3.4, -0.9), (3, 0.7)):
        ripples(e, s.on([foot])[0], 3 * e.unit, e.unit, 1)
        s.limb([foot, x + 11j], 0.55, 0.42)
        s.black([foot + (x - foot) * 0.77 + p for p in points("0,7.7 1.1,8.7 1.1,9 0,9")], 0)
    saint = s.moved(9.4j, 0.72)
    saint.mass(ring(10.9j, 2.1, 14)[:-1], 0)
    e.line(saint.on(ring(10.9j, 2.1, 18)), 1.3)
    _robed(saint, SHADE)
    e.swell(saint.on("3,8.4 6,9.1 9,9.8"), 1.4, 1.4)
    saint.black([10.3 + 9.9j + p * (1 + 0.1j) for p in arc(0, 1.5, 180, 360)], 0)
    saint.mass([10.3 + 9.9j + p * (1 + 0.1j) for p in ring(0, 1.55, 10, 0.3)[:-1]], 0)
    _cast(saint, "-.3,9 .4,9.6 2,8.8 3.9,9 3.9,9 3.6,6.6 3.6,6.6 1.6,7.5 0,8", 0.3, SHADE)
    saint.mass(ring(4.2 + 8.65j, 0.5, 6)[:-1], 0.1)
    for x in (-8, -6, 6.5):
        reeds(e, s.on([x - 0.5j])[0], 2.6 * e.unit)


def bronze_ram(e: Easel) -> None:
    """Couched on a plinth, with a shining brow."""
    with e.placed(turn=e.yaw - 10):
        block(e, (0, 0, 0), (14, 4.4, 1.3), stones)
    s = Side(e, 1.2j, 1, -1)
    fleece = "-6.2,0 -6.7,2.8 -5.4,5.2 -2,5.2 .4,5.6 2,8 4.6,7.6 5.2,4 4.8,1.4 3.6,0"
    _cast(s, fleece, 1.3, DIM)
    for row in range(4):
        for i in range(10):
            at = complex(-5.2 + i + row % 2 * 0.5, 1.5 + row * 0.95)
            e.swell(s.on(arc(at, 0.42, 150, 400, 7)), 0.2, 1.1, 0.2)
    _cast(s, "2,1.9 4,2 6.4,1.3 6.6,.1 5,0 2.4,0 2.3,.7 4.6,.8", 0.3, DIM)
    _cast(s, "-5.8,1 -4,1.2 -1,.8 -.6,0 -.6,0 -5.8,0", 0.3, DIM)
    s.mass("3,8.6 4.8,9.3 6.4,8.4 7.7,6.4 7.9,5.4 7,4.9 5.6,5.4 3.6,5.8", 0.3)
    e.shade([s.on("4,6 5.8,7.1 7.3,6.8 7.7,5.6 7,5.1 5.6,5.5")], SHADE)
    s.black("5.7,7.6 6.1,7.6 6.4,7.2 5.9,7.25", 0)
    s.stroke("7.7,5.6 7.1,5.6 6.6,5.9", 0.14)
    turns = arc(0, 1, 35, 470, 26)
    outer = [3.3 + 7.3j + p * (2.9 - i * 0.075) for i, p in enumerate(turns)]
    inner = [3.3 + 7.3j + p * (1.45 - i * 0.022) for i, p in enumerate(turns)]
    s.gloom(inner[:22])
    s.mass(outer + inner[::-1], 0.35, 0)
    for a, b in zip(outer, inner, strict=True):
        e.swell(s.on(smooth([a, (a + b) / 2 + (a - b) * 0.15j, b], 1)), 0.9, 0.5, 0.2)
    rays(e, -6.6 + 9.5j, 0.7, 2.2, 70)
