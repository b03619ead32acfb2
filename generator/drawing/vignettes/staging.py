"""Fit a subject to its room, and draw it in order: country, shadow, subject, weeds."""

from collections.abc import Callable

from generator.drawing.pen import Pen
from generator.drawing.picture import PAPER, Style
from generator.drawing.shapes import Box, area, row_crossings
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.landscape import Landscape
from generator.drawing.vignettes.nature import ripples, stone
from generator.drawing.vignettes.plants import tuft

Subject = Callable[[Easel], None]


def _fullness(pen: Pen) -> float:
    size = (pen.picture.width * pen.picture.height) ** 0.5
    return min(1, max(0, (size - 65) / 220))


def _fit(e: Easel, subject: Subject, wide: float, tall: float, foot: float) -> Box:
    """Take these shares of the picture, at most. Gives the room taken."""
    e.sketch(subject)
    extent, picture = Box.holding(e.reach), e.pen.picture
    e.scale = min(picture.width * wide / extent.width, picture.height * tall / extent.height)
    bottom = complex(picture.width * 0.49, picture.height * foot)
    e.origin = bottom - complex(extent.middle.real, extent.bottom) * e.scale
    e.weight = 0.72 + _fullness(e.pen) * 0.36
    width, height = extent.width * e.scale, extent.height * e.scale
    return Box.around(bottom - height * 0.5j, width, height)


def _shadow(e: Easel) -> None:
    """Level strokes, through all the shadows that the sketch found."""
    gap, rows = 1.35, dict[int, list[tuple[float, float]]]()
    for shadow in e.shadows:
        for row, xs in row_crossings([[e.origin + p * e.scale for p in shadow]], gap).items():
            rows.setdefault(row, []).append((min(xs), max(xs)))
    for row, spans in rows.items():
        joined: list[list[float]] = []
        for left, right in sorted(spans):
            if joined and left < joined[-1][1] + 1:
                joined[-1][1] = max(joined[-1][1], right)
            else:
                joined.append([left, right])
        for left, right in joined:
            end = min(right + e.any(-2, 3), e.pen.picture.width - e.any(1, 6))
            if left < end and row * gap < e.pen.picture.height - 1:
                line = [
                    complex(x, row * gap + e.any(-0.2, 0.2)) for x in (left, (left + end) / 2, end)
                ]
                e.swell(line, 0.5, 0.6, 0.1)


def _stand(e: Easel, subject: Subject, room: Box) -> None:
    if e.ground == "water" and not e.is_wet:
        foot = complex(room.middle.real, room.bottom - room.height * 0.03)
        islet = (-0.56 + 0.03j, -0.48 - 0.07j, -0.2 - 0.12j, 0.3 - 0.11j, 0.5 - 0.05j, 0.56 + 0.03j)
        ripples(e, foot + room.height * 0.03j, room.width, room.height * 0.06, 1)
        stone(
            e,
            [foot + complex(p.real * room.width, p.imag * room.height * 1.6) for p in islet],
            0.85,
        )
    # A rim of paper parts it from the country behind.
    outlines = (it for it in e.outlines if abs(area(it)) * e.scale**2 > 4)
    rims = ([e.origin + p * e.scale for p in (*it, it[0])] for it in outlines)
    e.pen.paint(Style("", PAPER, round(2 + 2.4 * _fullness(e.pen), 1)), *rims)
    _shadow(e)
    subject(e)


def _weeds(e: Easel, room: Box) -> None:
    """Along the subject's foot."""
    if e.is_wet:
        return
    floor = [e.origin + p * e.scale for p in e.reach]
    floor = [p for p in floor if p.imag > room.bottom - room.width * 0.08]
    for _ in range(int(room.width / (22 if e.ground in ("desert", "tundra", "water") else 8))):
        x = e.any(room.left, room.right)
        if near := [p.imag for p in floor if abs(p.real - x) < room.width / 14]:
            tuft(e, complex(x, max(near) + 0.8), e.any(2, 3.2) + room.width / 60)


def outdoors(e: Easel, subject: Subject) -> None:
    pen, full = e.pen, _fullness(e.pen)
    room = _fit(e, subject, 0.84 - 0.14 * full, 0.8 - 0.14 * full, 0.91 - 0.08 * full)
    land = Landscape(
        e,
        room,
        room.bottom - min(room.height * e.horizon, pen.picture.height * e.horizon * 0.66),
        full,
    )
    land.behind()
    _stand(e, subject, room)
    _weeds(e, room)
    if full > 0.3:
        land.foreground(min(pen.picture.width, pen.picture.height * 1.3) * 0.055)


def cover(e: Easel, subject: Subject) -> None:
    pen, width, height = e.pen, e.pen.picture.width, e.pen.picture.height
    room = _fit(e, subject, 0.72, 0.54, 0.74)
    land = Landscape(e, room, height * min(0.59, 0.74 - e.horizon * 0.24), max(0.5, _fullness(pen)))
    land.behind(has_road=e.ground not in ("water", "swamp"))
    _stand(e, subject, room)
    _weeds(e, room)
    land.foreground(min(width, height) * 0.11)


def vista(e: Easel) -> None:
    """The country alone."""
    width, height = e.pen.picture.width, e.pen.picture.height
    e.scale, e.weight = height / 14, 0.95
    land = Landscape(
        e, Box(width * 0.4, height * 0.1, width * 0.6, height * 0.86), height * 0.56, 1
    )
    land.behind()
    land.foreground(min(width, height * 1.3) * 0.1)


def still_life(pen: Pen, subject: Subject) -> None:
    """On a floor of flagstones that are only hinted at."""
    e, full = Easel(pen, rise=22), _fullness(pen)
    room = _fit(e, subject, 0.74 - 0.06 * full, 0.82 - 0.1 * full, 0.9 - 0.04 * full)
    inner = Box(2, 2, pen.picture.width - 2, pen.picture.height - 2)
    for row in range(-3, 3):
        for column in range(-4, 4):
            x, y = column * 3.4 + row % 2 * 1.7, row * 2.6
            corners = [
                e.at(x + u, y + v) for u, v in ((e.any(0, 2), 0), (3.2, 0), (3.2, e.any(1, 2.4)))
            ]
            is_near = abs(corners[1].real - room.middle.real) < room.width * e.any(0.4, 0.9)
            if is_near and inner.holds(Box.holding(corners)) and e.any(0, 1) < 0.35 + full * 0.4:
                e.swell(e.pen.wobble(corners, 0.3), 0.1, 0.7, 0.1)
                e.lines([[p, p + 0.3] for p in (corners[1] + pen.shake(1.9) for _ in range(3))])
    _shadow(e)
    subject(e)


def mark(pen: Pen, subject: Subject) -> None:
    """For what is drawn `flat`, within 7 units of its middle."""
    e, picture = Easel(pen), pen.picture
    e.origin, e.scale = (
        complex(picture.width, picture.height) / 2,
        min(picture.width, picture.height) / 14,
    )
    e.weight = min(2, e.scale**0.5)
    subject(e)
