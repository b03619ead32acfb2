"""Laying a map out for its space: whole if its numbers stay legible, and otherwise in tiles."""

from itertools import pairwise

from generator.drawing.hex_map import legend
from generator.drawing.hex_map.chart import Chart
from generator.drawing.hex_map.grid import TALL, Window
from generator.drawing.hex_map.inking import ink
from generator.drawing.hex_map.land import Land
from generator.drawing.hex_map.overview import overview, overview_entries
from generator.drawing.hex_map.plate import BORDER, USUAL_RADIUS, Plate
from generator.drawing.picture import Picture

LEAST_RADIUS, GREATEST_RADIUS = 16.5, 44.0
_NARROWEST = 330.0  # for the legend's sake


def _radius(window: Window, room: complex) -> float:
    return min(room.real / window.size.real, room.imag / window.size.imag, GREATEST_RADIUS)


def _room(entries: list[legend.Entry], width: float, height: float) -> complex:
    """What is left for the hexes."""
    left = height - legend.legend_height(entries, width) - 2 * BORDER
    return complex(width - 2 * BORDER, max(left, 3 * LEAST_RADIUS)) - (0.02 + 0.02j)


def _cuts(first: int, count: int, most: int) -> list[tuple[int, int]]:
    """Even runs of at most `most`: the first of each, and how many."""
    parts = -(-count // max(most, 1))
    return [(a, b - a) for a, b in pairwise(first + count * i // parts for i in range(parts + 1))]


def _tiles(whole: Window, room: complex) -> list[Window]:
    """In reading order. A large page has larger hexes, which leave room for names."""
    radius = max(LEAST_RADIUS + 1, room.real / 23.5)
    across = _cuts(whole.left, whole.columns, int((room.real / radius - 0.5) / 1.5))
    down = _cuts(whole.top, whole.rows, int(room.imag / radius / TALL - 0.5))
    return [Window(left, top, columns, rows) for top, rows in down for left, columns in across]


def hex_map(chart: Chart, width: float, height: float) -> list[Picture]:
    """One picture, or an overview and then its tiles. None is larger than the space, in points."""
    land = Land(chart)
    room = _room(legend.entries(land, land.window), width, height)
    if (radius := _radius(land.window, room)) >= LEAST_RADIUS:
        return [ink(Plate(land, land.window, radius, width, "Hex map"))]
    tiles = _tiles(land.window, room)
    radius = min(_radius(tile, room) for tile in tiles)
    small = _radius(land.window, _room(overview_entries(land), width, height))
    pictures = [overview(Plate(land, land.window, small, width, "Overview of the maps"), tiles)]
    for number, tile in enumerate(tiles, 1):
        caption = f"Map {number} of {len(tiles)}"
        pictures.append(ink(Plate(land, tile, radius, width, caption), caption))
    return pictures


def hex_detail(chart: Chart, width: float, height: float) -> Picture:
    """A few hexes of a map that has its legend elsewhere."""
    land = Land(chart)
    radius = max(LEAST_RADIUS, _radius(land.window, complex(width, height) - 2 * BORDER * (1 + 1j)))
    return ink(Plate(land, land.window, radius, 0, "The hexes around"), has_legend=False)


def whole_hex_map(chart: Chart) -> Picture:
    """Untiled, and as large as it needs to be."""
    land = Land(chart)
    return ink(Plate(land, land.window, USUAL_RADIUS, _NARROWEST, "Hex map"))
