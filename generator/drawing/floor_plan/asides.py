"""Short tables to roll on, lettered for the room that a page of a dungeon's key has left."""

from typing import TypedDict

from generator.drawing.lettering import width_of
from generator.drawing.pen import Pen
from generator.drawing.picture import Picture

_HEADING, _BETWEEN, _INDENT, _SIZE, _LEADING = 18.0, 10.0, 13.0, 8.5, 11.0  # points


class Aside(TypedDict):
    title: str
    when: str  # it is rolled
    rows: list[str]


def _wrapped(text: str, width: float) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", "narrow", _SIZE) > width - _INDENT:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def needs(tables: list[Aside], width: float) -> float:
    lines = sum(len(_wrapped(row, width)) for it in tables for row in it["rows"])
    return (_HEADING + _BETWEEN) * len(tables) - _BETWEEN + _LEADING * lines


def asides(tables: list[Aside], width: float, height: float) -> Picture:
    pen, y = Pen(width, height, "asides", tables[0]["title"]), 0.0
    slack = (height - needs(tables, width)) / sum(len(it["rows"]) for it in tables)
    for it in tables:
        start, die = width_of(it["title"], "gothic", 12.5) + 6, f"d{len(it['rows'])}"
        rate = f"{die}, {it['when']}"
        rate = rate if start + width_of(rate, "narrow", 7.4) < width else die
        pen.write(it["title"], (y + 8) * 1j, "gothic", 12.5, align=0)
        pen.write(rate, complex(start, y + 9.6), "narrow", 7.4, align=0)
        pen.line([(y + 16) * 1j, complex(width, y + 16)], 1.1)
        y += _HEADING
        for number, row in enumerate(it["rows"], 1):
            middle = y + (_LEADING + slack) / 2
            pen.write(str(number), middle * 1j, "tag", _SIZE, align=0)
            for n, line in enumerate(lines := _wrapped(row, width)):
                pen.write(line, complex(_INDENT, middle + n * _LEADING), "narrow", _SIZE, align=0)
            y += len(lines) * _LEADING + slack
        y += _BETWEEN
    return pen.picture
