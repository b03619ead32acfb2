"""Roads, their bridges, and the party's footprints."""

from collections import defaultdict

from generator.drawing.hex_map.courses import between, facing, gate, meeting, paced, winding
from generator.drawing.hex_map.figures import SIGNS
from generator.drawing.hex_map.grid import Hex
from generator.drawing.hex_map.plate import Plate
from generator.drawing.hex_map.rivers import Reach
from generator.drawing.pen import Pen
from generator.drawing.picture import PAPER
from generator.drawing.shapes import Box, Line, distance

Way = tuple[Hex, Line]


def find_ways(plate: Plate, kind: str) -> list[Way]:
    """A way passes through a hex in one curve, unless it forks, ends or calls at a settlement."""
    links, ways = plate.land.roads if kind == "road" else plate.land.track, []
    for at in plate.window.hexes(margin=1):
        if not plate.land.is_charted(at):
            continue
        gates = [gate(plate, kind, at, other) for other in links.get(at, [])]
        site = plate.land.site(at)
        is_a_stop = site is not None and (kind == "track" or site["kind"] == "settlement")
        if len(gates) == 2 and not is_a_stop:
            ways.append((at, winding(plate, (kind, at), gates[0], gates[1], 0.45)))
        elif gates:
            hub = plate.center(at) + plate.radius * (0.12 + 0.16j if kind == "road" else -0.05)
            ways += [(at, between(start, facing(hub, start.at), 7)) for start in gates]
    return ways


def ink_road(pen: Pen, line: Line, zoom: float = 1) -> None:
    size = min(1.0, 0.4 + 0.6 * zoom)
    for at, ahead in paced(line, 5.4 * size):
        pen.line([at - ahead * 1.35 * size, at + ahead * 1.35 * size], round(1.15 * size, 2))


def ink_track(pen: Pen, line: Line) -> None:
    """Left foot, right foot."""
    for at, ahead in paced(line, 5.6):
        for foot in (at + ahead * (-1.4 + 0.95j), at + ahead * (1.4 - 0.95j)):
            pen.line([foot - ahead * 0.25, foot + ahead * 0.25], 1.25)


def draw_roads(plate: Plate, roads: list[Way], rivers: list[Reach]) -> None:
    pen, reaches = plate.pen, defaultdict(list)
    for reach in rivers:
        reaches[reach.hex].append(reach)
    for _, line in roads:
        ink_road(pen, line, plate.zoom)
        plate.keep_clear(line[::2], 2.5)
        plate.roads.take_along(line[::2], 2.5)
    built: dict[Hex, Line] = defaultdict(list)
    for at, line in roads:
        for reach in reaches[at]:
            met = meeting(reach.line, line)
            if met and distance(met[1], built[at]) > 10 * plate.zoom:
                built[at].append(met[1])
                _bridge(plate, reach, line, *met)


def _bridge(plate: Plate, reach: Reach, road: Line, index: int, at: complex) -> None:
    """It lies between the road's way and straight across the river."""
    pen = plate.pen
    pen.turn_to("bridge", reach.hex)
    ahead = min(paced(road, 2), key=lambda place: abs(place.at - at)).inward
    across = facing(reach.line[index], reach.line[index + 1]).inward * 1j
    lie = facing(0, ahead + across * (1 if (ahead / across).real > 0 else -1))
    size = min(1.0, 0.3 + 0.55 * plate.zoom + max(reach.first, reach.last) / 25)
    pen.figure(SIGNS, "bridge", at, lie.inward * size)
    for mask in (plate.lines, plate.taken):
        mask.take(Box.around(at, 11 * size, 11 * size))


def draw_track(plate: Plate, track: list[Way]) -> None:
    for _, line in track:
        plate.pen.line(line[1:-1], 3, color=PAPER)
    for _, line in track:
        ink_track(plate.pen, line)
        plate.keep_clear(line, 3.5)
