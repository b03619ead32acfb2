"""One map in the making: its pen, its part of the land, and the ground that is spoken for."""

from collections import defaultdict
from collections.abc import Iterable

from generator.drawing.hex_map.grid import Grid, Hex, Window
from generator.drawing.hex_map.land import Land
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box, Line, divide

USUAL_RADIUS = 29.0  # Figures are drawn for this size, which is twelve columns across Letter.
BORDER = 6.0  # from the picture's edge to the outermost hexes
_SHIFT = 4096  # Ink beyond the picture's left edge still needs bits.


class Mask:
    """Ground in squares of a point. Each row is the bits of one number."""

    def __init__(self) -> None:
        self.rows: dict[int, int] = defaultdict(int)

    @staticmethod
    def _bits(left: float, right: float) -> int:
        return ((2 << int(right - left)) - 1) << int(left + _SHIFT)

    def take(self, box: Box) -> None:
        bits = self._bits(box.left, box.right)
        for row in range(int(box.top), int(box.bottom) + 1):
            self.rows[row] |= bits

    def take_along(self, line: Line, width: float) -> None:
        for p in divide(line, max(width, 2.5)):
            self.take(Box.around(p, width, width))

    def count(self, box: Box) -> int:
        """Roughly how much of a box is taken."""
        bits, rows = self._bits(box.left, box.right), self.rows
        return sum([(rows[y] & bits).bit_count() for y in range(int(box.top), int(box.bottom) + 1)])

    def has_room(self, foot: complex, half: float, height: float, taper: float = 0) -> bool:
        """For something that stands on `foot`, and narrows to a point if `taper` is 1."""
        x, y, rows = foot.real, int(foot.imag), self.rows
        for up in range(0, int(height) + 1, 2):
            reach = half * (1 - taper * up / (height + 1))
            if rows[y - up] & self._bits(x - reach, x + reach):
                return False
        return True


class Plate:
    def __init__(self, land: Land, window: Window, radius: float, width: float, title: str) -> None:
        """The map is centered in `width`, if that is more than it needs."""
        size = window.size * radius + 2 * BORDER * (1 + 1j)
        width = max(width, size.real)
        left = (width - size.real) / 2
        self.land, self.window, self.radius = land, window, radius
        self.pen = Pen(round(width, 2), size.imag, land.chart["hand"], title)
        self.edge = Box(left, 0, left + size.real, size.imag)
        self.frame = self.edge.grown(-4)
        self.grid = Grid(radius, complex(left + BORDER, BORDER) - window.corner * radius)
        self.center = self.grid.center
        self.zoom = radius / USUAL_RADIUS
        self.fold: Box | None = None  # where a booklet creases it, which has no lettering
        self.lines = Mask()  # shores, rivers and roads, which lettering would rather not cross
        self.roads = Mask()  # which the name of an area may never cross
        self.taken = Mask()  # those and all else that the terrain must leave clear
        self.figures = Mask()  # the sites, which only their own backdrop may stand behind
        self.in_sight = [at for at in window.hexes(margin=1) if land.ground(at)]

    def ground_at(self, point: complex) -> str:
        return self.land.ground(self.grid.hex_at(point))

    def grounds_under(self, points: Iterable[complex]) -> set[str]:
        return set(map(self.ground_at, points))

    def keep_clear(self, line: Line, width: float) -> None:
        self.lines.take_along(line, width)
        self.taken.take_along(line, width + 1)

    def own_hexes(self) -> list[Hex]:
        """Those that have their numbers on this map."""
        return [at for at in self.window.hexes() if at in self.land.hexes]
