"""Sowing each hex with what its ground bears, wherever there is room."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.drawing.hex_map import plants, relief
from generator.drawing.hex_map.grid import Hex, around, lattice
from generator.drawing.hex_map.land import Land
from generator.drawing.hex_map.plate import Plate
from generator.drawing.pen import Pen
from generator.drawing.shapes import points


class Feature(NamedTuple):
    draw: Callable[[Pen, complex, float], None]
    least: float  # its height, in points, at the usual size of hex
    most: float
    spread: float  # half its width, as a share of its height
    taper: float = 0  # 1 if it narrows to a point


PEAK = Feature(relief.mountain, 24, 38, 0.64, 1)
CRAG = Feature(relief.mountain, 14, 22, 0.68, 1)
HILL = Feature(relief.hill, 6, 9.5, 1.45, 0.7)
TREE = Feature(plants.tree, 9.5, 13, 0.4)
PINE = Feature(plants.pine, 10.5, 15.5, 0.3, 0.8)
STUNTED = Feature(plants.pine, 6, 8.5, 0.3, 0.8)
SNAG = Feature(plants.snag, 8, 12, 0.3)
REEDS = Feature(plants.reeds, 3.8, 5.6, 1.1)
MERE = Feature(plants.mere, 3.6, 4.8, 1.9)
GRASS = Feature(plants.grass, 2, 3, 2)
FIELD = Feature(plants.field, 5.6, 6.6, 1.7)
MARRAM = Feature(plants.marram, 3.8, 5, 1.3)
DUNE = Feature(relief.dune, 4.8, 7, 1.9, 0.7)
MESA = Feature(relief.mesa, 10, 15, 1.1, 0.45)
SAND = Feature(relief.sand, 2.2, 3, 2)
BOULDER = Feature(relief.boulder, 2.2, 3.6, 1.4)
DRIFT = Feature(relief.drift, 2.8, 4, 2.2)
FROST = Feature(relief.frost, 3, 4, 0.6)
GULL = Feature(relief.gull, 2.2, 2.9, 1.4)
WAVE = Feature(relief.wave, 1.5, 2, 4)

# For each cover: its spots to a hex, and the chance of each feature at a spot.
COVERS: dict[str, tuple[int, dict[Feature, float]]] = {
    "mountains": (4, {CRAG: 0.22}),
    "hills": (7, {HILL: 0.92, TREE: 0.03}),
    "forest": (25, {TREE: 0.96}),
    "pines": (21, {PINE: 0.93}),
    "swamp": (12, {REEDS: 0.68, MERE: 0.07, SNAG: 0.05}),
    "plains": (7, {GRASS: 0.8, TREE: 0.03}),
    "farmland": (7, {GRASS: 0.6, FIELD: 0.16, TREE: 0.05}),
    "desert": (7, {DUNE: 0.36, MESA: 0.08, SAND: 0.42}),
    "tundra": (9, {DRIFT: 0.42, FROST: 0.3, STUNTED: 0.11, BOULDER: 0.08}),
    "coast": (9, {MARRAM: 0.5, GULL: 0.18, SAND: 0.14, BOULDER: 0.06}),
    "water": (3, {WAVE: 0.6}),
}
# The heart of a wide wood or range has fewer and larger things, which spares ink.
_AT_HEART = {
    **{"forest": (0.74, 1.18), "pines": (0.8, 1), "mountains": (0.86, 1)},
    **{"swamp": (0.8, 1), "desert": (0.9, 1.25), "hills": (0.9, 1.1)},
}
_LOW = 7  # points: what is lower than this hides nothing
# What stands behind a site, on either hand, so that its hex still shows its ground.
_BACKDROPS = {
    **{"hills": HILL, "forest": TREE, "pines": PINE, "swamp": REEDS},
    **{"desert": DUNE, "tundra": FROST, "coast": GULL},
}
_BESIDE_A_SITE = points("-.56,-.3 .56,-.3 -.76,.1 .76,.1")
_BETWEEN_NUMBERS = points("-.68,-.1 .68,-.1 0,.62")  # where a whole peak has room; in radii


class Sown(NamedTuple):
    feature: Feature
    at: complex
    size: float
    seed: int  # its own, so that it is the same whatever became of its neighbors


def cover_of(land: Land, hex_: Hex) -> str:
    ground, near = land.ground(hex_), around(hex_)
    if ground == "forest" and {"mountains", "tundra"} & set(map(land.ground, near)):
        return "pines"
    sites = filter(None, map(land.site, [hex_, *near]))
    if ground == "plains" and any(site["kind"] == "settlement" for site in sites):
        return "farmland"
    return ground


def _is_on_its_ground(plate: Plate, feature: Feature, at: complex, size: float) -> bool:
    """Waves keep to the water, the rest to the land, and all keep out of the unknown."""
    wide, top = feature.spread * size * 1.3 + 1, at - (size + 1) * 1j
    shoulder = wide * (1 - feature.taper)
    under = plate.grounds_under((at - wide + 2j, at + wide + 2j, top - shoulder, top + shoulder))
    is_wet = plate.ground_at(at) == "water"
    return "" not in under and (under == {"water"} if feature is WAVE else not is_wet)


class _Spot(NamedTuple):
    feature: Feature
    foot: complex
    size: float
    play: float  # how far it may be nudged
    is_backdrop: bool = False


def _is_crowded(land: Land, hex_: Hex) -> bool:
    """A site among many others, which full scenery would only hide."""
    return bool(land.site(hex_)) and sum(map(bool, map(land.site, around(hex_)))) > 2


def _growth(plate: Plate, hex_: Hex, cover: str) -> tuple[float, float]:
    """The share of a hex's spots that bear anything, and how large things grow there."""
    land = plate.land
    # On a small map things shrink less than the hex does, so there are fewer of them.
    scale = plate.zoom if cover == "mountains" else min(plate.zoom**0.62, 1.12)
    share = 0.55 if _is_crowded(land, hex_) else 1.0
    if set(map(land.ground, around(hex_))) == {land.ground(hex_)}:
        fewer, larger = _AT_HEART.get(cover, (1, 1))
        share *= fewer * (0.8 if plate.zoom < 0.75 else 1)  # A small page has less white to spend.
        scale *= larger
    return share, scale


def _spots(plate: Plate, hex_: Hex) -> Iterator[_Spot]:
    """What would grow where, if nothing were in the way."""
    pen, cover, radius = plate.pen, cover_of(plate.land, hex_), plate.radius
    center, roll, has_site = plate.center(hex_), pen.dice.random, bool(plate.land.site(hex_))
    (count, chances), (share, scale) = COVERS[cover], _growth(plate, hex_, cover)

    def size_of(feature: Feature) -> float:
        return (feature.least + (feature.most - feature.least) * roll()) * scale

    spots, gap = lattice(round(count * (plate.zoom / scale) ** 2))
    features, odds = [*chances, None], [*chances.values(), 1 / share - sum(chances.values())]
    for spot, feature in zip(spots, pen.dice.choices(features, odds, k=len(spots)), strict=True):
        if feature:
            size, middle = size_of(feature), center + spot * radius
            stray = middle + pen.shake(0.16 * radius)
            if count < 20 or plate.ground_at(stray) == "forest":  # A wood's edge is ragged.
                yield _Spot(feature, middle + 0.4j * size, size, gap * radius * 0.27)
    if cover == "mountains":
        for spot in _BETWEEN_NUMBERS[: 2 if has_site else 3]:
            size = size_of(PEAK) * (0.72 if has_site else 1)
            if roll() < share:
                yield _Spot(PEAK, center + spot * radius, size, 0.17 * radius, has_site)
    elif has_site and (behind := _BACKDROPS.get(cover)):
        most = 1 if _is_crowded(plate.land, hex_) else 4 if behind.spread < 1.2 else 2
        for spot in _BESIDE_A_SITE[:most]:
            is_solid = behind.most >= _LOW
            yield _Spot(behind, center + spot * radius, size_of(behind) * 0.85, 1.5, is_solid)


def _sow(plate: Plate, hex_: Hex) -> Iterator[Sown]:
    pen, near = plate.pen, [hex_, *around(hex_)]
    is_inland = not {"", "water"} & set(map(plate.land.ground, near))
    masks = [plate.taken, plate.figures] if any(map(plate.land.site, near)) else [plate.taken]
    pen.turn_to("terrain", hex_)
    first = pen.dice.getrandbits(30)
    for seed, (feature, foot, size, play, is_backdrop) in enumerate(_spots(plate, hex_), first):
        nudge = pen.shake(play)
        # Each try is a little smaller, and farther round the spot. The dice are not asked again,
        # so what is in one feature's way changes no other.
        for _ in range(8 if feature is PEAK else 3 if feature.spread < 0.5 else 5):
            at, half = foot + nudge, feature.spread * size
            if all(
                mask.has_room(at + 1j, half, size + 1.5, feature.taper)
                for mask in masks[: 1 if is_backdrop else 2]
            ) and (is_inland or _is_on_its_ground(plate, feature, at, size)):
                yield Sown(feature, at, size, seed)
                break
            size, nudge = size * 0.925, nudge / (abs(nudge) or 1) * play * (-0.8 + 0.73j)


def _token(plate: Plate, hex_: Hex) -> list[Sown]:
    """For a hex that lettering and rivers have left bare: one small thing, to show its ground."""
    feature = next(iter(COVERS[cover_of(plate.land, hex_)][1]))
    if plate.land.site(hex_) or feature is WAVE:
        return []
    spots = [plate.center(hex_) + it * plate.radius for it in sorted(lattice(37)[0], key=abs)]
    for size in (feature.least * share for share in (0.8, 0.65, 0.5)):
        for at in (it + 0.4j * size for it in spots):
            room = (at + 1j, feature.spread * size, size + 1, feature.taper)
            is_clear = plate.taken.has_room(*room) and plate.figures.has_room(*room)
            if is_clear and _is_on_its_ground(plate, feature, at, size):
                return [Sown(feature, at, size, hex_[0] * 100 + hex_[1])]
    return []


def draw_sown(pen: Pen, sown: list[Sown]) -> None:
    """Back to front, but low things first: a furrow over a mountain's foot would be a blot."""
    for feature, at, size, seed in sorted(sown, key=lambda s: (s.feature.most >= _LOW, s.at.imag)):
        pen.dice.seed(seed)
        feature.draw(pen, at, size)


def draw_terrain(plate: Plate) -> None:
    seen = plate.frame.grown(4)
    sown = [
        one
        for at in plate.in_sight
        for one in list(_sow(plate, at)) or _token(plate, at)
        if seen.left < one.at.real < seen.right
        and seen.top < one.at.imag < seen.bottom + one.size / 2
    ]
    draw_sown(plate.pen, sown)
