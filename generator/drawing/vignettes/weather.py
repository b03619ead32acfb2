"""Weather marks, the size of a letter or two."""

from generator.drawing.shapes import Line, arc, points, ring, smooth
from generator.drawing.vignettes.easel import Easel


def _rays(e: Easel, at: complex, radius: float, reach: float, count: int = 12) -> None:
    for i, way in enumerate(arc(0, 1, 0, 360, count)[1:]):
        root, tip = e.flat([at + way * (radius + 0.8), at + way * (reach - i % 2 * 0.9)])
        e.pen.flick(root, tip, 1.0 * e.weight, 0.08)


def _disk(e: Easel, at: complex, radius: float) -> None:
    e.pen.shape(e.flat(ring(at, radius, 16)), 0.6 * e.weight)
    e.swell(e.flat(arc(at, radius - 0.2, 40, -140)), 0.1, 1.1, 0.1)


def _cloud(e: Easel, lift: complex, is_dark: bool = False) -> None:
    heaps = (
        arc(-4 + 1.9j, 1.9, 270, 85, 6)
        + arc(-0.6 + 3.4j, 2.9, 170, 15, 7)
        + arc(3.7 + 2.1j, 2.1, 120, -90, 7)
    )
    outline = e.flat([p + lift for p in heaps])
    e.pen.shape(outline, 0.5 * e.weight)
    if is_dark:
        e.pen.hatch(outline, -60, 1.05, 0.4)
        return
    for x in range(-3, 5):
        root, tip = e.flat([lift + x * 1.1, lift + x * 1.1 + (0.5 + 1j) * (1.3 + x * 0.15)])
        e.pen.flick(root, tip, 0.5 * e.weight)


def _stroke(e: Easel, line: Line, width: float = 0.9) -> None:
    e.swell(e.flat(line), 0.2, width, width * 0.8, 0.2)


def _flake(e: Easel, at: complex, radius: float) -> None:
    for way in arc(0, radius, 30, 150, 2):
        e.lines([e.flat([at - way, at + way])], 0.5)


def sun(e: Easel) -> None:
    _disk(e, 0, 2.9)
    _rays(e, 0, 2.9, 6.8)


def moon(e: Easel) -> None:
    e.pen.shape(
        e.flat(arc(-0.6, 5.2, 70, 330, 14) + arc(1.6 + 0.9j, 4.1, 305, 95, 12)), 0.5 * e.weight
    )
    e.swell(e.flat(arc(-0.6, 4.9, 150, 320)), 0.1, 1.1, 0.1)
    _flake(e, 3.4 + 1.6j, 1.6)


def cloud(e: Easel) -> None:
    _cloud(e, -3j)


def rain(e: Easel) -> None:
    _cloud(e, 0.2j)
    for x, long in ((-3.6, 4), (-1.2, 5.6), (1.2, 4.2), (3.6, 5.4)):
        root, tip = e.flat([x - 0.8j - (0.35 + 1j) * long, x - 0.8j])
        e.pen.flick(root, tip, 0.9 * e.weight)


def storm(e: Easel) -> None:
    _cloud(e, 0.3j, True)
    e.pen.shape(
        e.flat(points("-.6,-.3 2,-.3 .6,-2.4 2.4,-2.4 -2,-6.9 -.6,-3.7 -2.2,-3.7")), 0, "ink"
    )


def snow(e: Easel) -> None:
    _cloud(e, 0.2j)
    for at in (-3.8 - 2.8j, -4.8j, 3.8 - 2.8j):
        _flake(e, at, 1.7)


def hail(e: Easel) -> None:
    _cloud(e, 0.2j)
    for at in (-3.6 - 2j, -2.4 - 5.2j, 0.1 - 2.6j, 1.8 - 5.4j, 3.7 - 2.1j):
        e.pen.dot(e.flat([at])[0], 1.5 * e.unit)


def fog(e: Easel) -> None:
    for y, left, right in ((4.2, -4, 4), (1.4, -6.5, 5.4), (-1.4, -5, 6.5), (-4.2, -5.6, 3)):
        wave = [complex(left + (right - left) * i / 4, y + (-1) ** i * 0.5) for i in range(5)]
        _stroke(e, smooth(wave))


def wind(e: Easel) -> None:
    _stroke(e, [-6.6 + 1.2j, -3 + 1.6j, *arc(0.4 + 3.7j, 2.1, -90, 190)])
    _stroke(e, [-5.6 - 1j, 0 - 0.7j, *arc(4.8 + 0.9j, 1.6, -90, 150)])
    _stroke(e, [-6.4 - 3.4j, -3 - 2.9j, *arc(1.4 - 4.5j, 1.6, 90, -170)])


def heat(e: Easel) -> None:
    _disk(e, 2.2j, 2)
    _rays(e, 2.2j, 2, 4.8)
    for y in (-3.8, -5.9):
        _stroke(e, smooth([complex(i * 2 - 6, y + (-1) ** i * 0.8) for i in range(7)]), 0.8)


def frost(e: Easel) -> None:
    for way in arc(0, 1, 30, 330, 5):
        e.lines(
            [e.flat([0, way * 6.3]), e.flat([way * p for p in (5.2 + 1.6j, 3.5, 5.2 - 1.6j)])], 0.5
        )
    e.pen.shape(e.flat(arc(0, 1.6, 30, 330, 5)), 0.5 * e.weight)


def flood(e: Easel) -> None:
    for y, count in ((4.6, 2), (0.9, 3), (-2.8, 2)):
        for i in range(count):
            _stroke(e, arc(complex((i - (count - 1) / 2) * 4.3, y), 2.2, 190, 350), 1.0)


def damp(e: Easel) -> None:
    for at, size in ((-2.2 - 2.4j, 3.1), (3.8 + 1.2j, 1.8)):
        e.pen.shape(e.flat([at + 2.4j * size, *arc(at, size, 155, 385, 12)]), 0.5 * e.weight)
        e.swell(e.flat(arc(at, size * 0.68, 20, -100)), 0.1, 0.9, 0.1)


def strange(e: Easel) -> None:
    """A comet."""
    for end in (6.4 + 3.2j, 6.2 + 6.2j, 3.2 + 6.4j):
        root, tip = e.flat([-2.6 - 2.6j + end * 0.2, end])
        e.pen.flick(root, tip, 1.1 * e.weight, 0.1)
    star = [-2.6 - 2.6j + p * (4.2, 1.7)[i % 2] for i, p in enumerate(ring(0, 1, 14))]
    e.pen.shape(e.flat(star), 0.6 * e.weight)
    e.pen.dot(e.flat([-2.6 - 2.6j])[0], 1.3 * e.weight)


WEATHER = {
    subject.__name__: subject
    for subject in (
        *(sun, moon, cloud, rain, storm, snow, hail, fog, wind, heat, frost),
        *(flood, damp, strange),
    )
}
