"""Finding a place in a room for its number and each feature. Measured in squares."""

import cmath
import math
import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.floor_plan.chart import Chamber, line_of, point
from generator.drawing.floor_plan.fixtures import LONG
from generator.drawing.shapes import Box, crossings, distance, divide, inside, ring

NUMBER = 0.6  # the radius kept clear for a room's number
# The radius of each. A centerpiece grows with its room, up to twice this.
CENTERPIECES = {
    "pool": 1.0, "fountain": 0.75, "well": 0.65, "circle": 0.9, "dais": 0.8, "machine": 0.7,
    "tomb": 0.75, "table": 0.7, "bell": 0.5,
}  # fmt: skip
AT_THE_FAR_END = {"altar": 0.7, "throne": 0.6, "statue": 0.45}
STANDING = {"pit": 0.55, "cauldron": 0.5, "brazier": 0.42, "cart": 0.55, "boat": 0.9, "cage": 0.55}
# The radius of each, and how many there are in a large room.
AGAINST_A_WALL = {
    "coffins": (0.46, 7), "beds": (0.48, 4), "shelves": (0.5, 5), "rack": (0.5, 2),
    "forge": (0.7, 1), "hearth": (0.6, 1), "chest": (0.36, 1),
}  # fmt: skip
DEPTHS = {"shelves": 0.33, "rack": 0.4, "forge": 0.7, "hearth": 0.5, "chest": 0.65}  # of the radius
HEAPED = {"barrels": (0.27, 5), "crates": (0.36, 4), "web": (0.8, 2), "nest": (0.65, 1)}
STREWN = {
    "bones": (0.34, 3), "rubble": (0.62, 3), "mushrooms": (0.33, 7), "stalagmites": (0.38, 7),
    "crystals": (0.38, 5),
}  # fmt: skip
_SINGLES = CENTERPIECES | AT_THE_FAR_END | STANDING
FEATURES = (
    *CENTERPIECES, *AT_THE_FAR_END, *STANDING, *AGAINST_A_WALL, *HEAPED, *STREWN, *LONG,
    "pillars", "pews",
)  # fmt: skip


class Placed(NamedTuple):
    name: str
    at: complex
    radius: float
    turn: complex = 1  # for a long feature, from its middle to one end


class _Floor:
    """A room about its own middle, so that it is furnished alike wherever it is drawn."""

    def __init__(self, room: Chamber) -> None:
        frame = Box.holding(line_of(room["walls"]))
        self.middle, self.width, self.height = frame.middle, frame.width, frame.height
        self.walls = [self.near(p) for p in line_of(room["walls"])]
        edge = divide(self.walls, 0.25)
        self.inward = {(a + b) / 2: 1j * (b - a) / abs(b - a) for a, b in pairwise(edge)}
        self.grandeur = 1.35 if min(frame.width, frame.height) >= 7 else 1
        self.numbers = room["numbers"]
        self.facing = point(room["facing"])
        self.along = 1 + 0j if frame.width >= frame.height else 1j
        self.dice = random.Random(room["number"])
        grain = (
            4 if frame.width * frame.height < 26 else 2 if frame.width * frame.height < 200 else 1
        )
        rows = round(frame.height * grain / 2)
        spots = [
            complex(x, y) / grain
            for y in range(-rows, rows + 1)
            for left, right in crossings(self.walls, y / grain + 1e-6)
            for x in range(math.ceil(left * grain), math.floor(right * grain) + 1)
        ] or [0j]
        self.to_wall = {spot: round(distance(spot, edge), 2) for spot in spots}
        self.free = dict(self.to_wall)  # how large a thing could stand at each spot
        self.placed: list[Placed] = []
        self.doorways = [self.near(point(it)) for it in room["doorways"]]
        for doorway in self.doorways:
            self.take(doorway, 0.7)

    def near(self, place: complex) -> complex:
        offset = place - self.middle
        return complex(round(offset.real, 2), round(offset.imag, 2))

    def take(self, at: complex, radius: float) -> None:
        self.free = {p: min(room, abs(p - at) - radius) for p, room in self.free.items()}

    def put(self, name: str, at: complex, radius: float, turn: complex = 1) -> None:
        self.placed.append(Placed(name, at, radius, turn))
        self.take(at, radius)

    def find(self, radius: float, cost: Callable[[complex], float]) -> tuple[complex, float]:
        """The best spot for it; smaller, if the room is crowded."""
        radius = min(radius, max(self.free.values()))
        return min((p for p, room in self.free.items() if room >= radius), key=cost), max(
            radius, 0.2
        )

    def fits(self, radius: float) -> bool:
        return max(self.free.values()) >= radius

    def share(self, most: int) -> int:
        return max(min(2, most), min(most, round(most * self.width * self.height / 45)))

    def back_to_wall(self, at: complex) -> complex:
        """In a niche, that is its far wall."""
        walls = self.inward.items()
        _, inward = min(walls, key=lambda it: abs(it[0] - at) + abs((it[1] / self.along).real) / 9)
        return inward * -1j

    def snugness(self, at: complex) -> int:
        return 4 * sum(at + step not in self.to_wall for step in (1, -1, 1j, -1j))

    def anywhere(self) -> complex:
        return cmath.rect(max(self.width, self.height) / 2, self.dice.uniform(0, math.tau))


def _cross(floor: _Floor, name: str) -> None:
    """A stream or rails run from wall to wall; a chasm stops short."""
    way = floor.along if name == "rails" else floor.along * 1j * cmath.rect(1, 0.2)
    at, _ = floor.find(0.5, lambda p: abs(p - 0.22 * way * 1j * max(floor.width, floor.height)))
    level = [(p - at) / way for p in floor.walls]
    back, on = next((s for s in crossings(level, 1e-6) if s[0] <= 0 <= s[1]), (-0.5, 0.5))
    half = (on - back) / 2 + (-0.25 if name == "chasm" else 0.5)
    middle = at + way * (back + on) / 2
    floor.placed.append(Placed(name, middle, 0.42, way * max(half, 0.5)))
    for spot in divide([at + way * back, at + way * on], 0.6):
        floor.take(spot, 0.42)


def _walk(floor: _Floor) -> None:
    """Planks join its doorways. From a lone one, they stop short of the middle."""
    hub = sum(floor.doorways) / (len(floor.doorways) + 1)
    for doorway in (it for it in floor.doorways if abs(it - hub) > 0.3):
        floor.placed.append(Placed("planks", (doorway + hub) / 2, 0.42, (hub - doorway) / 2))
        for spot in divide([doorway, hub], 0.6):
            floor.take(spot, 0.3)


def _ranks(floor: _Floor, name: str) -> None:
    """Pillars or pews, in matching pairs across the room's length; pillars ring a round room."""
    length, breadth = max(floor.width, floor.height), min(floor.width, floor.height)
    is_pews, inner = name == "pews", floor.to_wall.get(0j, 1)
    radius, step = (0.5, 0.75) if is_pews else (0.28, 2 if length > 6 else 1.5)
    side = max(0.8, min(breadth / 2 - 1, inner - 1) if not is_pews else min(1.25, inner - 0.9))
    many = int((length - 2) / step) + 1
    rows = [(n - (many - 1) / 2) * step for n in range(many)]
    pairs = [[complex(x, y) * floor.along for y in (-side, side)] for x in rows]
    if not is_pews and length == breadth > 4 and len(floor.walls) > 5:
        spokes = ring(0, inner - 0.85, 16 if inner > 3 else 8)[1::2]
        pairs = [[spoke] for spoke in spokes]

    def has_room(at: complex) -> bool:
        nearest = min(floor.free, key=lambda p: abs(p - at))
        return floor.free[nearest] - abs(nearest - at) / 2 >= radius * 0.8

    clear = [at for pair in pairs if all(map(has_room, pair)) for at in pair]
    for at in clear[:12]:
        floor.put(name, at, radius, floor.along * 1j if is_pews else 1)
    for _ in range(0 if clear else 2):
        floor.put(name, *floor.find(radius, abs))


def _pairs(floor: _Floor, name: str) -> None:
    """Two or four of what usually stands alone, one toward each corner."""
    radius, corner = min(0.7, _SINGLES[name]), complex(floor.width, floor.height) / 4
    spots = [-corner, corner, -corner.conjugate(), corner.conjugate()]
    for n, spot in enumerate(spots[: 4 if floor.width * floor.height > 24 else 2]):
        if n < 2 or floor.fits(radius):
            floor.put(name, *floor.find(radius, partial(_gap, spot)))


def _gap(a: complex, b: complex) -> float:
    return abs(a - b)


def _several(floor: _Floor, name: str, radius: float, most: int) -> None:
    toward = floor.anywhere()
    said = None if name in STREWN else floor.numbers.get(name)
    for n in range(said if isinstance(said, int) else 1 if said == "one" else floor.share(most)):
        if n and not floor.fits(radius):
            return
        if name in STREWN or name in ("coffins", "web"):
            toward = floor.anywhere()
        hug = 2 if name in STREWN else 30 if name in AGAINST_A_WALL else 6
        costs = {p: hug * max(radius, gap) + abs(p - toward) for p, gap in floor.to_wall.items()}
        for p in (p for p in costs if name == "coffins" and 0.4 < floor.to_wall[p] < 0.6):
            costs[p] -= floor.snugness(p)
        at, size = floor.find(radius, costs.__getitem__)
        turn = floor.back_to_wall(at) if name in AGAINST_A_WALL else 1
        if name in DEPTHS and floor.to_wall[at] < size + 0.5:
            against = at - turn * 1j * max(0, floor.to_wall[at] - size * DEPTHS[name] - 0.14)
            corners = (against + turn * size * complex(x, -DEPTHS[name]) for x in (-1.1, 1.1))
            at = against if all(inside(floor.walls, corner) for corner in corners) else at
        if name in ("crates", "bones"):
            turn = cmath.rect(1, floor.dice.uniform(-0.4, 0.4))
        floor.put(name, at, size * (floor.dice.uniform(0.8, 1) if name in STREWN else 1), turn)


def _place(floor: _Floor, name: str) -> None:
    if name == "trap":  # A sign for the GM, and no thing: beside the number, and never shrunk.
        number = next(it.at for it in floor.placed if it.name == "number")
        floor.put(name, floor.find(NUMBER, partial(_gap, number))[0], NUMBER)
    elif name == "planks":
        _walk(floor)
    elif name in LONG:
        _cross(floor, name)
    elif name in ("pillars", "pews") and floor.numbers.get(name) == "one":
        floor.put(name, *floor.find(0.5, abs))
    elif name in ("pillars", "pews"):
        _ranks(floor, name)
    elif floor.numbers.get(name) == "many" and name in _SINGLES:
        _pairs(floor, name)
    elif name in CENTERPIECES:
        least = min(floor.width, floor.height)
        radius = CENTERPIECES[name] * min(1.7 if name in ("tomb", "table") else 2, least / 4.2)
        turn = {"tomb": floor.along * -1j, "table": floor.along}.get(name, 1)
        floor.put(name, *floor.find(max(radius, 0.5), abs), turn)
    elif name in AT_THE_FAR_END:
        end = floor.facing * (max(floor.width, floor.height) / 2 - 1.5)

        def across(p: complex) -> float:
            return abs(p - end) + 2 * abs((p / floor.facing).imag)

        turn = 1 if name == "statue" else floor.facing * 1j
        floor.put(name, *floor.find(AT_THE_FAR_END[name] * floor.grandeur, across), turn)
    elif name in STANDING:
        toward = floor.anywhere() * 0.4
        floor.put(name, *floor.find(STANDING[name] * floor.grandeur, partial(_gap, toward)))
    else:
        _several(floor, name, *(AGAINST_A_WALL | HEAPED | STREWN)[name])


def furnish(room: Chamber) -> list[Placed]:
    """Stairs, the room's first feature if that wants the middle, its number, and the rest."""
    floor, features = _Floor(room), list(room["features"])
    for column in room["columns"]:
        floor.put("pillars", floor.near(point(column)), 0.24)
    for stair in room["stairs"]:
        floor.put(stair["way"], floor.near(point(stair["at"])), 0.58)
    first, is_roomy = "".join(features[:1]), min(floor.width, floor.height) > 4
    if first == "planks" or (first in (*CENTERPIECES, *LONG) and is_roomy):
        _place(floor, features.pop(0))
    is_tight = bool(features) and min(floor.width, floor.height) <= 4
    aside = -floor.along * 0.8 if is_tight else 0
    floor.put("number", floor.find(NUMBER, lambda p: abs(p - aside))[0], NUMBER)
    for name in features:
        _place(floor, name)
    return [thing._replace(at=thing.at + floor.middle) for thing in floor.placed]
