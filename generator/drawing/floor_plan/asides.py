"""A short table to roll on, lettered for the room that a page of a dungeon's key has left."""

from generator.drawing.lettering import width_of
from generator.drawing.pen import Pen
from generator.drawing.picture import Picture

_TOP, _INDENT, _SIZE = 24.0, 13.0, 8.5  # points
_TIGHT, _LOOSE = 11.4, 16.5  # from line to line


def _wrapped(text: str, width: float) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", "narrow", _SIZE) > width - _INDENT:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def needs(rows: list[str], width: float) -> float:
    return _TOP + _TIGHT * sum(len(_wrapped(it, width)) for it in rows)


def aside(title: str, when: str, rows: list[str], width: float, height: float) -> Picture:
    wrapped = [_wrapped(it, width) for it in rows]
    slack = min(_LOOSE - _TIGHT, (height - needs(rows, width)) / len(rows))
    pen, y = Pen(width, needs(rows, width) + slack * len(rows), "aside", title), _TOP + slack / 2
    pen.write(title, 8j, "gothic", 12.5, align=0)
    start = width_of(title, "gothic", 12.5) + 6
    rate = f"d{len(rows)}, {when}"
    rate = rate if start + width_of(rate, "narrow", 7.4) < width else f"d{len(rows)}"
    pen.write(rate, start + 9.6j, "narrow", 7.4, align=0)
    pen.line([16j, width + 16j], 1.1)
    for number, lines in enumerate(wrapped, 1):
        pen.write(str(number), y * 1j, "tag", _SIZE, align=0)
        for line in lines:
            pen.write(line, complex(_INDENT, y), "narrow", _SIZE, align=0)
            y += _TIGHT
        y += slack
    return pen.picture
