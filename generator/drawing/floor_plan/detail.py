"""One room of a level, with the mouths of its passages, to stand beside its words."""

from collections.abc import Iterator

from generator.drawing.floor_plan import legend, walls
from generator.drawing.floor_plan.chart import Chamber, Chart, Corridor, line_of, point
from generator.drawing.floor_plan.fixtures import flood
from generator.drawing.floor_plan.plan import furnish_room
from generator.drawing.pen import Pen
from generator.drawing.picture import Picture
from generator.drawing.shapes import Box, Line, distance, divide

_MOUTH = 1.3  # squares of each passage
_SQUARES_TO_A_SIDE = 8.5  # at least, so that a cell looks smaller than a hall


def _mouths(chart: Chart, room: Chamber) -> Iterator[tuple[Corridor, Line]]:
    edge = divide(line_of(room["walls"]), 0.25)
    for passage in chart["passages"]:
        for turn, end in zip((1, -1), passage["ends"], strict=True):
            at, onward = line_of(passage["line"])[::turn][:2]
            if end == "room" and at != onward and distance(at, edge) < 0.45:
                far = at + (onward - at) / abs(onward - at) * _MOUTH
                yield passage | {"ends": ["open", "room"]}, [far, at]


def room_plan(chart: Chart, number: int, width: float, height: float) -> Picture:
    """North is up, as on the level's map. It is no taller than the room needs."""
    room = next(it for it in chart["rooms"] if it["number"] == number)
    mouths = list(_mouths(chart, room))
    frame = Box.holding([*line_of(room["walls"]), *(far for _, (far, _) in mouths)]).grown(0.5)
    fit = min(width / frame.width, height / frame.height, max(width, height) / _SQUARES_TO_A_SIDE)
    square = max(0.4, int(min(fit, 19) * 5) / 5)
    pen = Pen(width, frame.height * square, chart["title"], f"Plan of room {number}")
    origin = complex(width, pen.picture.height) / 2 - frame.middle * square
    outline = [origin + p * square for p in line_of(room["walls"])]
    shell = walls.room_walls(pen, outline, chart["ground"])
    tunnels = [
        walls.tunnel(pen, passage, [origin + p * square for p in line], chart["ground"], square)
        for passage, line in mouths
    ]
    floors = walls.Cover([outline, *(it.sides for it in tunnels)], max(2.5, square / 5))
    walls.build(pen, [shell], tunnels, square)
    walls.flagstones(pen, [shell], tunnels, floors, origin, square)
    wet = [at for at in line_of(chart["water"]) if frame.meets(Box.around(at, 2, 2))]
    with pen.within(shell):
        flood(pen, wet, origin, square)
    furnish_room(pen, room | {"target": ""}, outline, origin, square)
    for door in chart["doors"]:
        if any(distance(point(door["at"]), divide(line, 0.25)) < 0.2 for _, line in mouths):
            at = origin + point(door["at"]) * square
            legend.door(pen, door["kind"], at, point(door["way"]), square)
    return pen.picture
