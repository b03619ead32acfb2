"""Finding room for numbers and names. Nothing is lettered over anything else."""

import math
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from generator.drawing.hex_map.chart import ChartLabel, ChartSite
from generator.drawing.hex_map.grid import TALL, Hex, within_two
from generator.drawing.hex_map.plate import Plate
from generator.drawing.lettering import SMALLEST, has_letters, one_line, width_of
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box, points

NAME_FACES = {"settlement": "bold", "ruin": "book", "landmark": "italic"}
_TICK = 5.5  # the width of the mark beside a visited hex's number
_WIDEST = 4.4  # radii: a name stays among the hexes that `_near` looks at
# Where a number may step to, from the top of its hex, best first: in radii.
_ASIDE = points(
    "0,0 -.12,0 .12,0 0,.14 -.22,.14 .22,.14 0,.3 -.32,.3 .32,.3 0,.48 -.42,.48 .42,.48 0,.7"
)
_ABOUT = [complex(x * 0.4, y * 0.145) for x in range(-4, 5) for y in range(-11, 12)]


class Name(NamedTuple):
    lines: list[str]
    face: str
    size: float
    widths: list[float]

    def boxes(self, at: complex) -> list[Box]:
        """One for each line, set solid, with the first around `at`."""
        size = self.size
        return [Box.around(at + i * size * 1j, wide, size) for i, wide in enumerate(self.widths)]


Choice = tuple[float, Name, complex]  # what it costs, the name, and where


def _wrappings(text: str) -> list[list[str]]:
    """On one line, and on the two that are most alike."""
    breaks = [i + 1 for i, letter in enumerate(text[:-1]) if letter in " -" and i]
    middle = min(breaks, key=lambda i: abs(2 * i - len(text) - 1), default=0)
    return [[text], [text[:middle].strip(), text[middle:].strip()]] if middle else [[text]]


def _sizes(largest: float, step: float, smallest: float = SMALLEST) -> list[float]:
    count = int((largest - smallest) / step + 0.99)
    return [round(largest - step * i, 1) for i in range(count)] + [smallest]


def tick(pen: Pen, at: complex) -> None:
    pen.brush(
        [at - 1.7 - 0.2j, at - 0.5 + 1.9j, at + 0.4 - 0.6j, at + 2 - 2.6j], 0.6, 1.3, 0.9, 0.4
    )


class Lettering:
    """Numbers come first, but a plain one steps aside for a name if it has somewhere to go."""

    def __init__(self, plate: Plate) -> None:
        self.plate = plate
        self.fixed: dict[Hex, list[Box]] = defaultdict(list)
        self.names: list[tuple[Name, list[Box]]] = []
        self.numbers: dict[Hex, Box] = {}
        for at in plate.own_hexes():
            if plate.land.hexes[at]["number"] and (spot := self._number_spot(at, [])):
                self.numbers[at] = spot

    def _is_keyed(self, hex_: Hex) -> bool:
        site = self.plate.land.site(hex_)
        return site is not None and site["is_keyed"]

    def _number_spot(self, hex_: Hex, avoid: list[Box]) -> Box | None:
        plate, entry = self.plate, self.plate.land.hexes[hex_]
        if self._is_keyed(hex_):
            width, height = (
                width_of(entry["number"], "tag", self._tag_size) + 4,
                self._tag_size + 1.4,
            )
        else:
            width, height = width_of(entry["number"], "narrow", SMALLEST) + 1.8, 6.6
        width += _TICK * entry["visited"]
        top = plate.center(hex_) - (TALL / 2 * plate.radius - height / 2 - 0.7) * 1j
        if plate.fold and Box.around(top, width, height).meets(plate.fold):
            fold = plate.fold.middle.real
            clear = math.copysign((plate.fold.width + width) / 2, top.real - fold)
            top = complex(fold + clear, top.imag)
        best, least = None, 1e9
        for step in _ASIDE[: 1 if entry["site"] else None]:
            box = Box.around(top + step * plate.radius, width, height)
            spills = abs(step.real) + width / 2 / plate.radius > 0.56 + step.imag * 0.58
            spills |= bool(plate.fold and box.meets(plate.fold))
            if (step and spills) or any(map(box.meets, avoid)):
                continue
            crossed = plate.lines.count(box)
            if (cost := crossed + abs(step) * 9) < least:
                best, least = box, cost
            if not crossed:
                break
        return best

    @property
    def _tag_size(self) -> float:
        return 7 if self.plate.zoom > 0.85 else SMALLEST

    def reserve(self, box: Box) -> None:
        self.fixed[self.plate.grid.hex_at(box.middle)].append(box)

    def _near(self, hex_: Hex) -> tuple[list[Box], list[Hex]]:
        """What is lettered within reach of a name in this hex: boxes, and hexes with numbers."""
        column, row = hex_
        hexes = [(column + x, row + y) for x in range(-4, 5) for y in range(-2, 3)]
        boxes = [box for at in hexes for box in self.fixed.get(at, [])]
        boxes += filter(None, [self.plate.fold])
        return boxes, [at for at in hexes if at in self.numbers]

    def has_room(self, box: Box) -> bool:
        fixed, numbered = self._near(self.plate.grid.hex_at(box.middle))
        others = fixed + [self.numbers[at] for at in numbered]
        return self.plate.frame.holds(box) and not any(map(box.meets, others))

    def _settle(self, hex_: Hex, choices: list[Choice], ground: str = "") -> bool:
        """Letter the choice that is least trouble, if any is possible: over `ground`, if given."""
        plate, (fixed, numbered) = self.plate, self._near(hex_)
        best, least = None, 1e9
        for cost, name, middle in sorted(choices, key=itemgetter(0)):
            if cost >= least:
                break
            boxes = name.boxes(middle)
            if not all(map(plate.frame.holds, boxes)) or any(
                any(map(box.meets, fixed)) for box in boxes
            ):
                continue
            if ground and any(map(plate.roads.count, boxes)):
                continue
            pushed = [at for at in numbered for box in boxes if box.meets(self.numbers[at])]
            cost += 3 * len(pushed) + sum(map(plate.lines.count, boxes)) / 45
            if ground and cost < least:
                under = plate.grounds_under(p for box in boxes for p in box.outline()[:4])
                cost += math.inf if "" in under else 2 * len(under - {ground})
            if cost < least:
                moves = {
                    at: spot for at in pushed if (spot := self._number_spot(at, fixed + boxes))
                }
                if len(moves) == len(set(pushed)):
                    best, least = (name, boxes, moves), cost
        if best:
            name, boxes, moves = best
            self.numbers |= moves
            self.names.append((name, boxes))
            for box in boxes:
                self.reserve(box)
                plate.taken.take(box)
        return bool(best)

    def _settings(
        self, text: str, face: str, sizes: list[float], gap: float = 3
    ) -> Iterator[tuple[float, Name]]:
        """The ways to set a name, each with what it loses by being wrapped or small."""
        for lines in _wrappings(text):
            for size in sizes:
                name = Name(lines, face, size, [width_of(line, face, size) + gap for line in lines])
                if max(name.widths) < _WIDEST * self.plate.radius:
                    yield (1 - size / sizes[0]) * 13 + (len(lines) - 1) * 2.2, name

    def name_site(self, hex_: Hex, site: ChartSite, figure: Box) -> None:
        """Under its figure, beside it or over its number."""
        text, zoom, radius = one_line(site["name"]), self.plate.zoom, self.plate.radius
        face, largest = NAME_FACES.get(site["kind"], "book"), min(9.5, 3.6 + 5.1 * zoom)
        if site["is_chief"]:
            face, largest = "gothic" if has_letters("gothic", text) else "bold", largest * 1.35
        choices = []
        for cost, name in self._settings(text, face, _sizes(largest, 0.7)) if text else ():
            half = max(name.widths) / 2
            cost += max(0, half / radius - 1.1) * 7  # for straying over other hexes
            under = complex(figure.middle.real, figure.bottom + name.size * 0.5 + 0.1)
            for share in (0, -0.1, 0.1, -0.2, 0.2, -0.32, 0.32, -0.46, 0.46, -0.6, 0.6):
                choices.append((cost + abs(share) * 7, name, under + share * half))
            clear_of_fold = under.real
            if (fold := self.plate.fold) and abs(under.real - fold.middle.real) < radius:
                clear = math.copysign(fold.width / 2 + half + 0.1, under.real - fold.middle.real)
                clear_of_fold = fold.middle.real + clear
                choices.append((cost + 4, name, complex(clear_of_fold, under.imag)))
            if hex_ in self.numbers and not self.plate.land.site((hex_[0], hex_[1] - 1)):
                over = self.numbers[hex_].top - (len(name.lines) - 0.5) * name.size - 0.6
                choices += [
                    (cost + 40, name, complex(x, over)) for x in (under.real, clear_of_fold)
                ]
            level = figure.middle + (2 - len(name.lines)) * name.size * 0.5j
            for side in (-1, 1) if half < radius else ():
                choices.append((cost + 10, name, level + side * (figure.width / 2 + half + 0.1)))
        if not self._settle(hex_, choices):
            self._name_across(hex_, figure, text, face, _sizes(largest, 0.7)[-1:])

    def _name_across(
        self, hex_: Hex, figure: Box, text: str, face: str, sizes: list[float]
    ) -> None:
        """A last resort: over the foot of its own figure."""
        own = self.fixed[hex_]
        self.fixed[hex_] = [it for it in own if not figure.grown(1).holds(it)]
        choices = [
            (cost + up + abs(aside), name, complex(figure.middle.real + aside, figure.bottom - up))
            for cost, name in (self._settings(text, face, sizes) if text else ())
            for up in (-2, 0, 2, 4, 6)
            for aside in (0, -3, 3, -6, 6, -10, 10, -14, 14)
        ]
        self._settle(hex_, choices)
        self.fixed[hex_] += [it for it in own if it not in self.fixed[hex_]]

    def name_land(self, label: ChartLabel) -> None:
        """Over its own kind of ground, off the roads, as near to its hex as there is room."""
        plate, hex_, text = self.plate, (label["column"], label["row"]), one_line(label["text"])
        ground, center = plate.land.ground(hex_), plate.center(hex_)
        largest = min(14.0, 2 + 11 * plate.zoom)
        if not (text and ground and plate.window.holds(hex_)):
            return
        own = {at for at in within_two(hex_) if plate.land.ground(at) == ground}
        spots = [p for p in _ABOUT if plate.grid.hex_at(center + p * plate.radius) in own]
        for sizes, gap in ((_sizes(largest, 2, min(largest, 9)), 9), ([min(largest, 7.5)], 3)):
            choices = [
                (cost + abs(spot) * 1.5, name, center + spot * plate.radius)
                for cost, name in self._settings(text, "italic", sizes, gap)
                for spot in spots
            ]
            if self._settle(hex_, choices, ground):
                break

    def claim_numbers(self) -> None:
        for box in self.numbers.values():
            self.plate.taken.take(box)

    def draw(self) -> None:
        pen = self.plate.pen
        cleared = [*self.numbers.values(), *(box for _, boxes in self.names for box in boxes)]
        pen.clear(*(box.outline(1.6) for box in cleared))
        for at, box in self.numbers.items():
            entry = self.plate.land.hexes[at]
            middle = box.middle - _TICK / 2 * entry["visited"]
            if self._is_keyed(at):
                pen.tag(entry["number"], middle, self._tag_size)
            else:
                pen.write(entry["number"], middle, "narrow", SMALLEST)
            if entry["visited"]:
                tick(pen, complex(box.right - _TICK / 2, middle.imag))
        for name, boxes in self.names:
            for line, box in zip(name.lines, boxes, strict=True):
                pen.write(line, box.middle - 0.08j * name.size, name.face, name.size)
