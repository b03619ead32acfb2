"""A dungeon's turns as boxes to cross off, for a pocket zine that has a panel to spare."""

from textwrap import wrap
from typing import TypedDict

from generator.drawing.pen import Pen
from generator.drawing.picture import Picture
from generator.drawing.shapes import Box

_ACROSS, _TOP, _LEADING = 6, 30, 8.6  # an hour to a row; points
_LETTER = 3.3  # points, on average


class Turn(TypedDict):
    turn: int
    comes: int | None  # a wanderer
    is_rest: bool


def turn_track(turns: list[Turn], rule: str, width: float, height: float) -> Picture:
    pen = Pen(width, height, "turns", "Turns")
    pen.write("Turns", 8j, "gothic", 12.5, align=0)
    pen.write("Ten minutes each. Bold: that wanderer comes.", 21j, "narrow", 7.4, align=0)
    lines = wrap(rule, int(width / _LETTER))
    rows = -(-len(turns) // _ACROSS)
    wide, tall = (width - 2) / _ACROSS, (height - _TOP - 6 - len(lines) * _LEADING) / rows
    for n, it in enumerate(turns):
        left, top = 0.5 + n % _ACROSS * wide, _TOP + n // _ACROSS * tall
        box = Box(left, top, left + wide, top + tall)
        pen.line(box.outline(), 0.5)
        pen.write(str(it["turn"]), complex(left + 2, top + 5), "narrow", 6.6, align=0)
        if it["comes"]:
            pen.write(str(it["comes"]), complex(box.right - 7, box.bottom - 7), "tag", 11)
        if it["is_rest"]:
            pen.line([complex(box.right, top), complex(box.right, box.bottom)], 1.8)
    for n, line in enumerate(lines):
        pen.write(line, (height - (len(lines) - n - 0.4) * _LEADING) * 1j, "narrow", 7.4, align=0)
    return pen.picture
