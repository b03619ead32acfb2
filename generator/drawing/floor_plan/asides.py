"""Short tables to roll on, lettered for the room that a page of a dungeon's key has left."""

from typing import TypedDict

from generator.drawing.lettering import width_of
from generator.drawing.pen import Pen
from generator.drawing.picture import Picture
from generator.drawing.shapes import Box

_HEADING, _BETWEEN, _INSET, _INDENT, _SIZE, _LEADING = 18.0, 8.0, 5.0, 16.0, 8.5, 10.8  # points


class Aside(TypedDict):
    title: str
    when: str  # it is rolled
    rows: list[str]


def _wrapped(text: str, width: float) -> list[str]:
    lines = [""]
    for word in text.split():
        if (
            lines[-1]
            and width_of(f"{lines[-1]} {word}", "narrow", _SIZE) > width - _INDENT - _INSET
        ):
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def needs(tables: list[Aside], width: float) -> float:
    lines = sum(len(_wrapped(row, width)) for it in tables for row in it["rows"])
    return (_HEADING + _BETWEEN + _INSET) * len(tables) - _BETWEEN + _LEADING * lines


def asides(tables: list[Aside], width: float, height: float) -> Picture:
    """Each is in a box, to show that it is no part of the room above."""
    pen, y = Pen(width, height, "asides", tables[0]["title"]), 0.5
    slack = (height - 1 - needs(tables, width)) / sum(len(it["rows"]) for it in tables)
    for it in tables:
        start, die = _INSET + width_of(it["title"], "gothic", 11.2) + 6, f"d{len(it['rows'])}"
        rate, top = f"{die}, {it['when']}", y
        rate = rate if start + width_of(rate, "narrow", 7.4) < width - _INSET else die
        pen.write(it["title"], complex(_INSET, y + 10), "gothic", 11.2, align=0)
        pen.write(rate, complex(start, y + 11.2), "narrow", 7.4, align=0)
        y += _HEADING
        for number, row in enumerate(it["rows"], 1):
            middle = y + (_LEADING + slack) / 2
            pen.write(str(number), complex(_INSET, middle), "tag", _SIZE, align=0)
            for n, line in enumerate(lines := _wrapped(row, width)):
                pen.write(line, complex(_INDENT, middle + n * _LEADING), "narrow", _SIZE, align=0)
            y += len(lines) * _LEADING + slack
        pen.line(Box(0.5, top, width - 0.5, y + _INSET).outline(), 0.5)
        y += _INSET + _BETWEEN
    return pen.picture
