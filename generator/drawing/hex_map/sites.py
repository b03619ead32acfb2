"""The figure of a ruin, settlement or landmark, and the ships and monsters of the open sea."""

from generator.drawing.hex_map.chart import DRAWINGS, ChartSite
from generator.drawing.hex_map.figures import BOOKS, SIGNS
from generator.drawing.hex_map.figures.variants import VARIANTS
from generator.drawing.hex_map.grid import TALL, Hex, around
from generator.drawing.hex_map.names import Lettering
from generator.drawing.hex_map.plate import Plate
from generator.drawing.pen import Pen
from generator.drawing.picture import PAPER, Mark, Style
from generator.drawing.shapes import Box

_HEIGHT = 23.5  # of a figure at its usual size, from its ground to its top
# Any other site at sea needs a rock to stand on.
_AFLOAT = ("wreck", "stilts", "bridge", "pool", "drowned-steeple")


def ink_site(pen: Pen, site: ChartSite, foot: complex, scale: float) -> list[Mark]:
    """The marks of a figure, not yet on the picture. Each has a build of its own."""
    kind = site["kind"] if site["kind"] in DRAWINGS else "landmark"
    is_known = site["drawing"] in DRAWINGS[kind] or site["drawing"] in VARIANTS
    drawing = site["drawing"] if is_known else DRAWINGS[kind][0]
    build = pen.dice.uniform(0.92, 1.08) * pen.dice.choice((1, 1, -1))
    with pen.aside() as marks:
        pen.figure(BOOKS[kind], drawing, foot, scale, build)
    return marks


def _extent(marks: list[Mark]) -> Box:
    return Box.holding([p for mark in marks for line in mark.lines for p in line])


def tiers(marks: list[Mark], extent: Box) -> list[Box]:
    """A figure as a stack of boxes, so that a neighbor's name can pass close by a spire."""
    parts, step = [_extent([mark]) for mark in marks], extent.height / 4
    boxes = []
    for top in (extent.top + i * step for i in range(4)):
        if level := [part for part in parts if part.top <= top + step and part.bottom >= top]:
            left, right = min(part.left for part in level), max(part.right for part in level)
            boxes.append(Box(left, top, right, top + step))
    return boxes


def haloed(marks: list[Mark]) -> list[Mark]:
    """With a rim of paper, which parts a figure from the river or shore behind it."""
    rims = [Mark(Style("", PAPER, 3.2, curved=m.style.curved), m.lines) for m in marks]
    return rims + marks


def _share(plate: Plate, site: ChartSite) -> float:
    """How much of its room a figure takes. A small hex has none to spare for scenery."""
    return 1.0 if plate.zoom < 0.75 else 0.97 if site["is_chief"] else 0.89


def place_site(plate: Plate, hex_: Hex, site: ChartSite) -> tuple[list[Mark], Box]:
    """Between the number and the name, and to one side if a river or shore is in the way."""
    tall = TALL * plate.radius
    name = min(11.5, 5 + 6 * plate.zoom)
    scale = min(1.35, (tall - 10 - name) / _HEIGHT) * _share(plate, site)
    foot = plate.center(hex_) + (min(tall / 2 - name - 2.2 * scale, 14 * scale)) * 1j

    def trouble(step: float) -> float:
        body = Box.around(foot + step * plate.radius - 8j * scale, 26 * scale, 18 * scale)
        return plate.lines.count(body) + abs(step) * 130 * scale

    foot += min((0, -0.12, 0.12, -0.24, 0.24), key=trouble) * plate.radius
    plate.pen.turn_to("site", hex_)
    with plate.pen.aside() as marks:
        if plate.land.ground(hex_) == "water" and site["drawing"] not in _AFLOAT:
            plate.pen.figure(SIGNS, "islet", foot, scale)
    marks += ink_site(plate.pen, site, foot, scale)
    for mark in marks:
        plate.figures.take(_extent([mark]))
    return marks, _extent(marks)._replace(bottom=foot.imag + 2.2 * scale)


def open_sea(plate: Plate) -> list[Hex]:
    """Empty water out of sight of land."""
    land = plate.land
    return [
        at
        for at in plate.own_hexes()
        if all(land.ground(near) == "water" for near in (at, *around(at))) and not land.site(at)
    ]


def draw_sea_life(plate: Plate, lettering: Lettering) -> list[Mark]:
    """A ship, and in a wider sea a serpent and a whale, each well away from the others."""
    pen, scale, sea = plate.pen, min(plate.zoom, 1.15), open_sea(plate)

    def luck(hex_: Hex) -> float:
        pen.turn_to("sea", hex_)
        return pen.dice.random()

    waiting = ["ship", "serpent", "whale"][: (len(sea) + 3) // 4]
    found: list[complex] = []
    with pen.aside() as marks:
        for at in sorted(sea, key=luck):
            foot = plate.center(at) + 0.42j * plate.radius
            box = Box.around(foot - 10j * scale, 46 * scale, 28 * scale)
            is_alone = all(abs(foot - other) > 3.2 * plate.radius for other in found)
            if waiting and is_alone and lettering.has_room(box):
                pen.figure(SIGNS, waiting.pop(0), foot, scale, 1 if luck(at) * 1e3 % 2 < 1 else -1)
                lettering.reserve(box)
                plate.taken.take(box)
                found.append(foot)
    return marks


def place_compass(plate: Plate, lettering: Lettering) -> tuple[complex, float] | None:
    """At sea if there is room, toward a corner."""
    radius, middle = plate.radius * 0.56, plate.frame.middle
    for at in sorted(open_sea(plate), key=lambda at: -abs(plate.center(at) + 9j - middle)):
        rose = plate.center(at) + 0.3j * plate.radius
        box = Box(
            rose.real - radius, rose.imag - radius - 9, rose.real + radius, rose.imag + radius
        )
        if radius > 13 and lettering.has_room(box):
            lettering.reserve(box)
            plate.taken.take(box)
            return rose, radius
    return None
